//! The play screen's picture: sky, field and HUD.

use std::sync::Arc;

use pegnova::math::{Vec2, vec2};
use pegnova::sim::{Event, Game};

use super::session::Session;
use super::{Phase, Play, Request};
use crate::app::Context;
use crate::app::gfx::{Canvas, Rect, Transform};
use crate::app::input::Action;
use crate::app::ui::hud::Row;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::{CYAN, EDGE, NIGHT, STEEL};
use crate::app::ui::{Counter, Item, Menu, approach, grouped};
use crate::app::view::camera::Camera;
use crate::app::view::{self, BoardView, Effects, hud, sky};

/// How fast the stars of a scrolling stage go by.
const SCROLL_SPEED: f32 = 190.0;
/// A pointer this near the bottom or a side of a large board pans it, as a share of the field.
const PAN_EDGE: f32 = 0.06;
const FAST_FORWARD_ITEM: usize = 2;

/// A line of advice, or the warning of a boss.
pub struct Notice {
    pub text: String,
    pub warning: bool,
    pub age: f32,
}

pub struct Picture {
    pub effects: Effects,
    pub camera: Camera,
    pub notice: Option<Notice>,
    /// Where the field was last drawn.
    pub field: Rect,
    board: BoardView,
    score: Counter,
    buttons: Menu,
    /// The buttons and the minimap, where a click is not a shot.
    covered: Vec<Rect>,
    map: Option<Rect>,
    bank: f32,
    time: f32,
}

impl Picture {
    pub fn new(context: &mut Context, session: &Session) -> Self {
        let content = &session.setup().content;
        let mut pack = context.launch.library.pack().clone();
        pack.overlay(&content.pack);
        context.canvas.learn_sprites(&pack);
        Self {
            effects: Effects::new(Arc::new(pack)),
            camera: Camera::new(&content.level),
            notice: None,
            field: context.canvas.screen(),
            board: BoardView::default(),
            score: Counter(session.game().ledger().score()),
            buttons: Menu::pointer_only(),
            covered: Vec::new(),
            map: None,
            bank: 0.0,
            time: 0.0,
        }
    }

    /// The place on the field under a pointer, unless a button is in the way.
    pub fn to_field(&self, pointer: Vec2) -> Option<Vec2> {
        let free = !self.covered.iter().any(|area| area.contains(pointer));
        free.then(|| Transform::showing(self.camera.view(), self.field).undo(pointer))
    }

    pub fn fast_forward_held(&self) -> bool {
        self.buttons.held() == Some(FAST_FORWARD_ITEM)
    }

    /// Takes in one tick.
    pub fn follow(&mut self, game: &Game, events: &[Event]) {
        game.board().into_iter().for_each(|board| self.board.follow(board));
        for event in events {
            view::react(&mut self.effects, event, game);
            let (text, warning) = match event {
                Event::Prompt { text } => (hud::name_controls(text, game.ledger().rules()), false),
                Event::Powerup { powerup, .. } => {
                    (self.effects.pack().powerups[powerup].description.clone(), false)
                }
                Event::BossAppears { name } => (name.clone(), true),
                _ => continue,
            };
            self.notice = Some(Notice { text, warning, age: 0.0 }).filter(|notice| !notice.text.is_empty());
        }
    }

    pub fn update(&mut self, context: &Context, game: &Game) {
        let (seconds, input) = (context.seconds, &context.input);
        self.time += seconds;
        self.effects.update(seconds);
        self.score.follow(game.ledger().score(), seconds);
        self.notice.iter_mut().for_each(|notice| notice.age += seconds);
        match game {
            Game::Stage(stage) => {
                let lean =
                    if stage.def().arena { 0.0 } else { (stage.ship().at - stage.ship().previous).x * 0.4 };
                self.bank = approach(self.bank, lean.clamp(-1.0, 1.0), 14.0, seconds);
            }
            Game::Board(board) => {
                let held = |action| f32::from(input.held(action));
                let keys = vec2(
                    held(Action::PanRight) - held(Action::PanLeft),
                    held(Action::Down) - held(Action::Up),
                );
                let share = input
                    .pointer
                    .filter(|at| self.field.contains(*at))
                    .map(|at| (at - self.field.centre()) / self.field.size());
                let edges = share.map_or(Vec2::ZERO, |share| (share / (0.5 - PAN_EDGE)).trunc());
                self.camera.pan(keys + edges * 0.6, seconds);
                if let Some((map, at)) =
                    self.map.zip(input.pointer).filter(|(map, at)| map.contains(*at) && input.pointer_held())
                {
                    self.camera.look_at((at - map.min) / map.size() * board.def().size.0);
                }
                self.camera.update(board, seconds);
            }
        }
    }

    fn draw_field(&mut self, canvas: &mut Canvas, session: &Session, aiming: bool) {
        let (screen, field, view) = (canvas.screen(), self.field, self.camera.view());
        let (game, moment, level) = (session.game(), session.moment(), &session.setup().content.level);
        let travel = match game.stage().filter(|stage| !stage.def().arena) {
            Some(_) => vec2(0.0, -SCROLL_SPEED * self.time),
            None => (view.centre() - level.size() / 2.0) * 0.6 + vec2(5.0 * self.time, 0.0),
        };
        sky::draw(canvas, self.effects.pack(), level.backdrop(), screen, travel, self.time);
        let (above, below) = (
            Rect { max: screen.max.with_y(field.min.y), ..screen },
            Rect { min: vec2(0.0, field.max.y), ..screen },
        );
        let (left, right) = (
            Rect { min: field.min.with_x(0.0), max: field.at(0.0, 1.0) },
            Rect { min: field.at(1.0, 0.0), max: field.max.with_x(screen.max.x) },
        );
        [above, below, left, right].into_iter().for_each(|outside| canvas.fill(outside, NIGHT.fade(0.68)));

        canvas.within(field, Transform::showing(view.shifted(self.effects.shake()), field), |canvas| {
            match game {
                Game::Board(board) => self.board.draw(canvas, board, moment, &self.effects, view, aiming),
                Game::Stage(stage) => {
                    canvas.fill(view.inset(-50.0), NIGHT.fade(0.22));
                    view::draw_stage(canvas, stage, moment, Some(&self.effects), self.bank);
                    if let Some(cursor) = session.aiming_cursor().filter(|_| stage.def().arena) {
                        canvas.sprite_with("crosshair", cursor, 12.0, Vec2::X, CYAN);
                    }
                }
            }
        });
        canvas.rounded_outline(field.inset(-2.0), 2.0, 2.0, EDGE.mix(STEEL, 0.18));
        game.stage().into_iter().for_each(|stage| hud::draw_boss_bar(canvas, stage, field));
    }
}

impl Play {
    /// The line over the level's name, such as "Classic 3".
    pub(super) fn caption(&self) -> String {
        let setup = self.session.setup();
        let place = match self.run() {
            None => "Replay".into(),
            Some(_) if setup.drill.is_some() => "Practice".into(),
            Some(run) if run.campaign().name.is_empty() => "Custom".into(),
            Some(run) => format!("{} {}", run.campaign().name, run.index() + 1),
        };
        match self.session.game() {
            Game::Stage(_) => format!("{place} · {}", setup.difficulty.name()),
            Game::Board(board) if board.assisted() => format!("{place} · assisted"),
            Game::Board(_) => place,
        }
    }

    /// Draws the field and the HUD, and returns what the HUD's buttons asked for.
    pub(super) fn draw(&mut self, context: &mut Context) -> Option<Request> {
        let layout = Layout::new(context.canvas.screen(), self.picture.camera.window());
        self.picture.field = layout.field;
        context.status.set_field(layout.field);
        self.picture.draw_field(&mut context.canvas, &self.session, self.phase == Phase::Playing);

        let (setup, game, score) = (self.session.setup(), self.session.game(), self.picture.score.0);
        let best = context
            .progress
            .record(&setup.content.id)
            .and_then(|it| it.best(setup.difficulty, &setup.content.rules.name));
        let note = match (self.run(), game, best) {
            (Some(run), Game::Board(_), _) => format!("Total {}", grouped(run.total(score))),
            (_, _, Some((best, continued))) => {
                format!("Best {}{}", grouped(best), if continued { " (continued)" } else { "" })
            }
            _ => setup.content.rules.name.clone(),
        };
        let title = Row::Title { caption: self.caption(), name: setup.content.level.name().into() };
        let can_hurry = game.board().is_some() || !self.session.is_person();
        let places = hud::describe(game, vec![title, Row::Score { score, note }]).draw(
            &mut context.canvas,
            &layout,
            can_hurry,
        );
        let picture = &mut self.picture;
        if let Some((board, map)) = game.board().zip(places.map) {
            picture.camera.draw_minimap(&mut context.canvas, board, self.session.moment(), map);
        }

        let live = matches!(self.phase, Phase::Intro | Phase::Playing);
        let leavable = live || matches!(self.phase, Phase::Result { .. }) && game.board().is_some();
        let mut items = vec![
            Item { enabled: leavable, ..Item::new(Some(Request::Back), places.buttons[0], "Back") },
            Item { enabled: live, ..Item::new(Some(Request::Pause), places.buttons[1], "Pause") },
        ];
        let label = if places.fast_forward.width() > 150.0 { "Fast-forward (F)" } else { "Fast" };
        items
            .extend(can_hurry.then(|| Item { enabled: live, ..Item::new(None, places.fast_forward, label) }));
        picture.map = places.map;
        picture.covered = items.iter().map(|item| item.area).chain(places.map).collect();
        picture.buttons.run(context, &items).flatten()
    }
}
