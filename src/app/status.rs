//! What the game tells scripts about itself: `window.pegnova.status()`, and `--status-file`.

use pegnova::math::Vec2;
use pegnova::sim::{Game, LevelView, Outcome, StateHash};
use serde::Serialize;

use super::gfx::Rect;
use pegnova::input::Device;

/// A rectangle in CSS pixels.
#[derive(Clone, Copy, Default, Serialize)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[derive(Clone, Serialize)]
struct Button {
    label: String,
    hint: Option<String>,
    enabled: bool,
    #[serde(flatten)]
    area: Area,
}

/// Made afresh each frame. What does not apply to the scene is `null`.
#[derive(Clone, Default, Serialize)]
pub struct Status {
    pub scene: &'static str,
    /// How many frames have been drawn.
    frame: u64,
    pub level: Option<String>,
    pub tick: u32,
    pub score: u64,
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
    pub ship: Option<Vec2>,
    /// In degrees from straight ahead.
    pub aim: Option<f32>,
    pub music: Option<String>,
    /// How much of that track has been made, which is a little more than has been heard.
    pub music_seconds: f32,
    pub device: Device,
    /// The short message on show over the scene.
    pub notice: Option<String>,
    /// The banner or error on show.
    pub message: Option<String>,
    /// What is wrong with the draft in the editor, or with the content that was last saved to the disk.
    pub problem: Option<String>,
    field: Option<Area>,
    buttons: Vec<Button>,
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
        std::mem::replace(
            self,
            Self {
                frame: self.frame,
                ..Self::default()
            },
        )
    }

    fn area(&self, rect: Rect) -> Area {
        let (min, size) = (
            rect.min * self.css_per_unit,
            rect.size() * self.css_per_unit,
        );
        Area {
            x: min.x,
            y: min.y,
            width: size.x,
            height: size.y,
        }
    }

    pub fn describe(&mut self, level: &str, game: &Game) {
        self.level = Some(level.into());
        (self.tick, self.score, self.outcome) =
            (game.tick(), game.ledger().score(), Some(game.outcome()));
        self.total = self.score;
        if let Some(journey) = game.voyage().map(|voyage| voyage.journey()) {
            (self.stop, self.lives) = (Some(journey.route.len()), Some(journey.carry.lives));
        }
        self.hash = (game.outcome() != Outcome::Running).then(|| game.hash());
        match game.level() {
            LevelView::Board(board) => {
                (self.balls, self.pegs_left) =
                    (Some(board.player().balls_left), Some(board.pegs_left()));
                self.stars_left = board.stars_left();
                (self.ready, self.assisted) =
                    (Some(board.is_ready()), Some(board.player().tally.assisted));
                (self.ship, self.aim) = (Some(board.def().launcher()), Some(board.aim()));
            }
            LevelView::Stage(stage) => {
                (self.lives, self.kills) = (
                    Some(stage.player().ledger.lives()),
                    Some(stage.player().tally.kills),
                );
                (self.bullets, self.bombs) =
                    (stage.bullets().len(), Some(stage.player().ledger.bombs()));
                (self.ship, self.aim) =
                    (Some(stage.player().ship.at), Some(stage.player().ship.aim));
            }
        }
    }

    pub fn set_field(&mut self, field: Rect) {
        self.field = Some(self.area(field));
    }

    pub fn add_button(&mut self, label: &str, hint: Option<&str>, area: Rect, enabled: bool) {
        self.buttons.push(Button {
            label: label.into(),
            hint: hint.map(Into::into),
            enabled,
            area: self.area(area),
        });
    }

    /// Forgets the buttons so far, as a dialog covers them.
    pub fn cover_buttons(&mut self) {
        self.buttons.clear();
    }
}
