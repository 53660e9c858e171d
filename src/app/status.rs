//! What the game tells scripts about itself: `window.pegnova.status()`, and `--status-file`.

use pegnova::input::Device;
use pegnova::language::english;
use pegnova::math::Vec2;
use pegnova::save::Quality;
use pegnova::sim::{Game, LevelView, Outcome, StateHash};
use serde::Serialize;

use super::gfx::{Rect, Transcript};

/// A rectangle in CSS pixels.
#[derive(Clone, Copy, Default, Serialize)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

/// Something on the screen that can be pressed.
#[derive(Clone, Serialize)]
struct Button {
    label: String,
    hint: Option<String>,
    enabled: bool,
    /// Whether Enter or a gamepad's A would press it.
    focused: bool,
    #[serde(flatten)]
    area: Area,
}

/// A line of text as it is on the screen.
#[derive(Clone, Serialize)]
struct Line {
    text: String,
    #[serde(flatten)]
    area: Area,
}

/// What the player can read, in their language.
#[derive(Clone, Serialize)]
struct Writing {
    lines: Vec<Line>,
    /// Each text that there was not room for, or not for all of.
    cut: Vec<String>,
}

/// Made afresh each frame. What does not apply to the scene is `null`.
#[derive(Clone, Default, Serialize)]
pub struct Status {
    pub scene: &'static str,
    /// How many frames have been drawn.
    frame: u64,
    /// The id of the level in play.
    pub level: Option<String>,
    pub tick: u32,
    pub score: u64,
    /// In a duel, whose shot it is, from 0.
    pub player: Option<usize>,
    /// In a race, what the ghost has made so far.
    pub ghost_score: Option<u64>,
    /// The running total of the campaign.
    pub total: u64,
    pub outcome: Option<Outcome>,
    /// Of the final state, once the game is over.
    pub hash: Option<StateHash>,
    pub balls: Option<u32>,
    pub pegs_left: Option<u32>,
    pub stars_left: Option<u32>,
    /// The share of its usual speed that play is going at.
    pub pace: Option<f32>,
    /// Whether the launcher is free.
    pub ready: Option<bool>,
    pub assisted: Option<bool>,
    pub lives: Option<u32>,
    /// On a voyage, how many stops have been reached.
    pub stop: Option<usize>,
    pub kills: Option<u32>,
    pub bullets: usize,
    pub bombs: Option<u32>,
    /// In a stage: how many of its sections have begun, and the name of any boss that is being fought.
    pub section: Option<usize>,
    pub boss: Option<String>,
    /// The phase of that boss, from 0.
    pub phase: Option<usize>,
    /// The grade of a stage that has been won.
    pub grade: Option<char>,
    /// Where the ship or the launcher is, in field units.
    pub ship: Option<Vec2>,
    /// In degrees from straight ahead.
    pub aim: Option<f32>,
    /// The name of the track that is playing.
    pub music: Option<String>,
    /// How much of that track has been made, which is a little more than has been heard.
    pub music_seconds: f32,
    /// How finely the game is being drawn.
    pub quality: Quality,
    /// What the player last used.
    pub device: Device,
    /// The short message on show over the scene.
    pub notice: Option<String>,
    /// The banner or error on show.
    pub message: Option<String>,
    /// What is wrong with the draft in the editor, or with the content last saved to the disk.
    pub problem: Option<String>,
    /// Why something is not saved, for as long as it is not.
    pub unsaved: Option<String>,
    /// Where the field is on the screen.
    field: Option<Area>,
    buttons: Vec<Button>,
    /// The tag of the language in use.
    pub language: String,
    /// Only with `transcript=1`.
    transcript: Option<Writing>,
    /// CSS pixels in a unit of the interface.
    #[serde(skip)]
    css_per_unit: f32,
}

impl Status {
    pub fn begin_frame(&mut self, css_per_unit: f32) {
        *self = Self {
            css_per_unit,
            frame: self.frame + 1,
            ..Self::default()
        };
    }

    /// Hands over this frame's, and keeps only the count of frames.
    #[cfg(target_arch = "wasm32")]
    pub fn take(&mut self) -> Self {
        let status = std::mem::take(self);
        self.frame = status.frame;
        status
    }

    fn area(&self, rect: Rect) -> Area {
        let min = rect.min * self.css_per_unit;
        let size = rect.size() * self.css_per_unit;
        Area {
            x: min.x,
            y: min.y,
            width: size.x,
            height: size.y,
        }
    }

    /// Takes down how a game of the level with this id stands.
    pub fn describe(&mut self, level: &str, game: &Game) {
        self.level = Some(level.into());
        self.tick = game.tick();
        self.score = game.ledger().score();
        self.total = self.score;
        self.outcome = Some(game.outcome());

        let is_over = game.outcome() != Outcome::Running;
        self.hash = if is_over { Some(game.hash()) } else { None };

        if let Some(voyage) = game.voyage() {
            let journey = voyage.journey();
            self.stop = Some(journey.route.len());
            self.lives = Some(journey.carry.lives);
        }

        match game.level() {
            LevelView::Board(board) => {
                let player = board.player();
                self.balls = Some(player.balls_left);
                self.pegs_left = Some(board.pegs_left());
                self.stars_left = board.stars_left();
                self.ready = Some(board.is_ready());
                self.assisted = Some(player.tally.assisted);
                self.ship = Some(board.def().launcher());
                self.aim = Some(board.aim());
            }
            LevelView::Stage(stage) => {
                let player = stage.player();
                self.lives = Some(player.ledger.lives());
                self.kills = Some(player.tally.kills);
                self.bullets = stage.bullets().len();
                self.section = Some(stage.sections_reached());
                self.boss = stage.boss().map(|fight| fight.def.name.clone());
                self.phase = stage.boss().map(|fight| fight.phase);
                if stage.goal().outcome() == Outcome::Won {
                    self.grade = Some(stage.grade().letter);
                }
                self.bombs = Some(player.ledger.bombs());
                self.ship = Some(player.ship.at);
                self.aim = Some(player.ship.aim);
            }
        }
    }

    pub fn set_transcript(&mut self, Transcript { lines, cut }: Transcript) {
        let line = |(text, area)| Line {
            text,
            area: self.area(area),
        };
        let lines = lines.into_iter().map(line).collect();
        self.transcript = Some(Writing { lines, cut });
    }

    pub fn set_field(&mut self, field: Rect) {
        self.field = Some(self.area(field));
    }

    pub fn add_button(&mut self, label: &str, hint: Option<&str>, area: Rect, enabled: bool) {
        self.buttons.push(Button {
            label: english(label).into(),
            hint: hint.map(Into::into),
            enabled,
            focused: false,
            area: self.area(area),
        });
    }

    pub fn focus_latest_button(&mut self) {
        if let Some(button) = self.buttons.last_mut() {
            button.focused = true;
        }
    }

    /// Gives a hint to the latest button with this label.
    pub fn hint_button(&mut self, label: &str, hint: &str) {
        if let Some(button) = self
            .buttons
            .iter_mut()
            .rfind(|button| button.label == label)
        {
            button.hint = Some(hint.into());
        }
    }

    /// Forgets the buttons so far, as a dialog covers them.
    pub fn cover_buttons(&mut self) {
        self.buttons.clear();
    }
}
