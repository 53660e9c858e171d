//! The play screen's picture: sky, field and HUD.

use pegnova::theme::sprites;
use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::math::{Vec2, vec2};
use pegnova::save::Settings;
use pegnova::sim::{Event, Game, LevelView, Setup};

use crate::app::gfx::{Canvas, Color, Rect, Transform};
use crate::app::skin::{CYAN, EDGE, NIGHT, STEEL};
use crate::app::ui::Frontend;
use crate::app::ui::hud::{Extras, Places, Row};
use crate::app::ui::layout::Layout;
use crate::app::ui::{Counter, approach};
use crate::app::view::camera::Camera;
use crate::app::view::{self, BoardView, Effects, Moment, hud, sky};
use pegnova::input::{Action, Input};

/// How fast the stars of a scrolling stage go by.
const SCROLL_SPEED: f32 = 190.0;
/// A pointer this near the bottom or a side of a large board pans it, as a share of the field.
const PAN_EDGE: f32 = 0.06;
/// One frame's worth of what there is to show.
pub struct Shown<'a> {
    pub setup: &'a Setup,
    pub game: &'a Game,
    pub moment: Moment,
    /// The lines over the level's name, and under the score.
    pub caption: String,
    pub note: String,
    /// The aim guide shows.
    pub aiming: bool,
    pub cursor: Option<Vec2>,
    /// A person is playing, so the HUD names their controls.
    pub prompts: bool,
}

/// A line of advice, or the warning of a boss.
pub struct Notice {
    pub text: String,
    pub warning: bool,
    pub age: f32,
}

pub struct PlayView {
    pub effects: Effects,
    pub camera: Camera,
    pub notice: Option<Notice>,
    /// Where the field was last drawn.
    pub field: Rect,
    board: BoardView,
    pub score: Counter,
    map: Option<Rect>,
    /// The stage's enemies are being baked, ahead of their entrance.
    expects_cast: bool,
    bank: f32,
    time: f32,
}

impl PlayView {
    pub fn new(frontend: &mut Frontend, setup: &Setup, game: &Game) -> Self {
        let content = &setup.content;
        let mut pack = Pack::clone(&frontend.pack);
        pack.overlay(&content.pack);
        frontend.canvas.learn_sprites(&pack);
        frontend.audio.pack = Arc::new(pack);
        Self {
            effects: Effects::new(frontend.audio.pack.clone()),
            camera: Camera::new(game.level()),
            notice: None,
            field: frontend.canvas.screen(),
            board: BoardView::default(),
            score: Counter(game.ledger().score()),
            map: None,
            expects_cast: false,
            bank: 0.0,
            time: 0.0,
        }
    }

    /// From the field to the interface.
    pub fn transform(&self) -> Transform {
        Transform::showing(self.camera.view(), self.field)
    }

    /// How fast play should go for the drama of it: 0 in a freeze.
    pub fn pace(&self) -> f32 {
        if self.effects.freeze_seconds > 0.0 {
            0.0
        } else {
            self.camera.slow_motion.pace()
        }
    }

    /// Forgets what was in the air, as a replay jumps to another moment or a voyage to another stop.
    pub fn cut_to(&mut self, game: &Game) {
        self.camera.cut_to(game.level());
        self.effects = Effects::new(self.effects.pack().clone());
        (self.board, self.score, self.notice) =
            (BoardView::default(), Counter(game.ledger().score()), None);
        game.board()
            .into_iter()
            .for_each(|board| self.board.follow(board, &[]));
    }

    /// Takes in one tick, and plays its sounds.
    pub fn follow(&mut self, frontend: &mut Frontend, game: &Game, events: &[Event]) {
        if game.level().tick() == 0 {
            self.cut_to(game);
        }
        game.board()
            .into_iter()
            .for_each(|board| self.board.follow(board, events));
        for event in events {
            view::react(&mut self.effects, event, game);
            frontend
                .audio
                .event(event, self.camera.view().min.x, self.camera.window().x);
            let (text, warning) = match event {
                Event::Prompt { text } => (
                    frontend.input.fill_prompt(text, game.ledger().rules()),
                    false,
                ),
                Event::Powerup { powerup, .. } => {
                    let powerup = &self.effects.pack().powerups[powerup];
                    (
                        if game.board().is_some() {
                            &powerup.on_ball
                        } else {
                            &powerup.description
                        }
                        .clone(),
                        false,
                    )
                }
                Event::BossAppears { name } => (name.clone(), true),
                _ => continue,
            };
            self.notice = Some(Notice {
                text,
                warning,
                age: 0.0,
            })
            .filter(|notice| !notice.text.is_empty());
        }
    }

    pub fn update(&mut self, frontend: &mut Frontend, game: &Game) {
        let (seconds, input) = (frontend.seconds, &frontend.input);
        self.time += seconds;
        self.effects.update(seconds);
        self.score.follow(game.ledger().score(), seconds);
        self.notice
            .iter_mut()
            .for_each(|notice| notice.age += seconds);
        match game.level() {
            LevelView::Stage(stage) => {
                let lean = if stage.def().arena {
                    0.0
                } else {
                    (stage.player().ship.at - stage.player().ship.previous).x * 0.4
                };
                self.bank = approach(self.bank, lean.clamp(-1.0, 1.0), 14.0, seconds);
            }
            LevelView::Board(board) => {
                self.look_around(input, board.def().size.0, seconds);
                self.camera.update(board, seconds);
                self.camera
                    .slow_motion
                    .update(board, seconds)
                    .into_iter()
                    .for_each(|sound| frontend.audio.play(sound));
            }
        }
    }

    fn look_around(&mut self, input: &Input, board_size: Vec2, seconds: f32) {
        let held = |action| f32::from(input.held(action));
        let keys = vec2(
            held(Action::PanRight) - held(Action::PanLeft),
            held(Action::Down) - held(Action::Up),
        );
        let pointers = input.pointer.into_iter().chain(input.pressed_places());
        let share = pointers
            .filter(|at| self.field.contains(*at))
            .map(|at| (at - self.field.centre()) / self.field.size())
            .last();
        let edges = share.map_or(Vec2::ZERO, |share| (share / (0.5 - PAN_EDGE)).trunc());
        self.camera
            .pan(keys + input.sticks[1] + edges * 0.6, seconds);
        if let Some(map) = self.map
            && let Some(at) = input.pressed_places().find(|at| map.contains(*at))
        {
            self.camera
                .look_at((at - map.min) / map.size() * board_size);
        }
    }

    /// Draws the field and the HUD within `area`, and returns where the HUD left room.
    pub fn draw(
        &mut self,
        frontend: &mut Frontend,
        settings: &Settings,
        shown: Shown,
        area: Rect,
        extras: Extras,
    ) -> Places {
        let layout = Layout::new(area, self.camera.window());
        self.field = layout.field;
        frontend.status.set_field(layout.field);
        frontend.status.pace = Some(self.pace());
        frontend
            .status
            .describe(&shown.setup.content.id, shown.game);
        self.draw_field(&mut frontend.canvas, &shown, settings);

        let title = Row::Title {
            caption: shown.caption,
            name: shown.game.level().name().into(),
        };
        let heading = vec![
            title,
            Row::Score {
                score: self.score.0,
                note: shown.note,
            },
        ];
        let hud = hud::describe(
            shown.game,
            heading,
            shown.prompts.then_some(&frontend.input),
        );
        let places = hud.draw(&mut frontend.canvas, &layout, extras);
        self.map = places.map;
        if let Some((board, map)) = shown.game.board().zip(places.map) {
            self.camera
                .draw_minimap(&mut frontend.canvas, board, shown.moment, map);
        }
        places
    }

    fn draw_field(&mut self, canvas: &mut Canvas, shown: &Shown, settings: &Settings) {
        let (screen, field, view) = (canvas.screen(), self.field, self.camera.view());
        let (
            &Shown {
                game,
                moment,
                aiming,
                ..
            },
            level,
        ) = (shown, shown.game.level());
        let travel = match game.stage().filter(|stage| !stage.def().arena) {
            Some(_) => vec2(0.0, -SCROLL_SPEED * self.time),
            None => (view.centre() - level.size() / 2.0) * 0.6 + vec2(5.0 * self.time, 0.0),
        };
        sky::draw(
            canvas,
            self.effects.pack(),
            level.backdrop(),
            screen,
            travel,
            self.time,
        );
        let (above, below) = (
            Rect {
                max: screen.max.with_y(field.min.y),
                ..screen
            },
            Rect {
                min: vec2(0.0, field.max.y),
                ..screen
            },
        );
        let (left, right) = (
            Rect {
                min: field.min.with_x(0.0),
                max: field.at(0.0, 1.0),
            },
            Rect {
                min: field.at(1.0, 0.0),
                max: field.max.with_x(screen.max.x),
            },
        );
        [above, below, left, right]
            .into_iter()
            .for_each(|outside| canvas.fill(outside, NIGHT.fade(0.68)));

        if settings.dimming.0 > 0.0 {
            canvas.fill(field, NIGHT.fade(0.9 * settings.dimming.0));
        }
        canvas.within(
            field,
            Transform::showing(view.shifted(self.effects.shake() * settings.shake.0), field),
            |canvas| match game.level() {
                LevelView::Board(board) => {
                    self.board
                        .draw(canvas, board, moment, &self.effects, view, aiming);
                    game.voyage()
                        .into_iter()
                        .for_each(|voyage| view::voyage::draw_bucket_goods(canvas, voyage, board));
                }
                LevelView::Stage(stage) => {
                    canvas.fill(view.inset(-50.0), NIGHT.fade(0.22));
                    if !std::mem::replace(&mut self.expects_cast, true) {
                        view::expect_cast(canvas, stage.pack());
                    }
                    view::draw_stage(canvas, stage, moment, Some(&self.effects), self.bank);
                    if let Some(cursor) = shown.cursor.filter(|_| stage.def().arena) {
                        canvas.sprite_with(sprites::CROSSHAIR, cursor, 12.0, Vec2::X, CYAN);
                    }
                }
            },
        );
        if self.effects.flash() > 0.0 {
            canvas.fill(
                field,
                Color::WHITE.light(self.effects.flash() * settings.flash.0),
            );
        }
        canvas.rounded_outline(field.inset(-2.0), 2.0, 2.0, EDGE.mix(STEEL, 0.18));
        game.stage()
            .into_iter()
            .for_each(|stage| hud::draw_boss_bar(canvas, stage, field));
    }
}
