//! A preview, in an editor or on a card: a small game, played over and over by a fixed routine or by hand.

use std::sync::Arc;

use pegnova::content::{Level, Pack};
use pegnova::math::{Vec2, seconds, ticks, vec2};
use pegnova::play::Clock;
use pegnova::sim::{Button, Command, Drill, Event, Game, LevelView, Outcome, Setup};

use crate::app::gfx::{Canvas, Rect, Style, Transform};
use crate::app::skin::{CAPTION, EDGE, INK, NIGHT};
use crate::app::slice::work_for;
use crate::app::view::{self, BoardView, Effects, Moment, sky};

/// Fire is held for this long, which charges most guns well, and then let go.
const HOLD_TICKS: u32 = ticks(1.6);
/// A launcher that does not charge needs only a moment.
const TAP_TICKS: u32 = ticks(0.3);
/// On the board, the launcher takes each of these aims in turn.
const ANGLES: [f32; 3] = [12.0, -24.0, 38.0];
/// On the range, the ship sways from side to side at up to this share of its speed.
const SWAY: f32 = 0.3;
const SWAY_RADIANS_PER_SECOND: f32 = 1.1;

/// A ship that is led by hand slows down this near to its target.
const SLOWING_DISTANCE: f32 = 12.0;
/// Over a narrower field, the heading still has this much room.
const LEAST_HEADING_WIDTH: f32 = 200.0;
/// A preview slows down, rather than take more of a frame than this.
const PLAY_SECONDS: f32 = 0.012;

pub struct GamePreview {
    setup: Setup,
    game: Game,
    clock: Clock,
    effects: Effects,
    board_view: BoardView,
    /// Damage on the range, and hits on the board.
    total: f32,
    /// How many of the board's turns have ended.
    turns: usize,
    /// How long fire has been held.
    held_ticks: u32,
    /// In a stage, what flies the ship in place of the routine.
    pub hand: Option<Hand>,
    /// How often a relic has acted.
    pub relic_acts: u32,
}

/// An author's hold on the ship.
#[derive(Clone, Copy)]
pub struct Hand {
    /// The place on the field that it flies to.
    pub target: Option<Vec2>,
    pub fires: bool,
}

impl GamePreview {
    pub fn new(setup: Setup, pack: &Pack) -> Self {
        let always_safe = Drill::Rehearsal {
            first_tick: 0,
            safe_ticks: u32::MAX,
        };
        let is_voyage = matches!(setup.content.level, Level::Voyage(_));
        let setup = Setup {
            drill: setup.drill.or((!is_voyage).then_some(always_safe)),
            ..setup
        };
        Self::start(setup, Effects::new(Arc::new(pack.clone())))
    }

    #[must_use]
    pub fn without_popups(mut self) -> Self {
        self.effects.shows_popups = false;
        self
    }

    fn start(setup: Setup, effects: Effects) -> Self {
        Self {
            game: Game::new(&setup),
            setup,
            clock: Clock::default(),
            effects,
            board_view: BoardView::default(),
            total: 0.0,
            turns: 0,
            held_ticks: 0,
            hand: None,
            relic_acts: 0,
        }
    }

    pub fn play(&mut self, frame_seconds: f32) {
        let mut ticks_due = self.clock.advance(frame_seconds);
        work_for(PLAY_SECONDS, || {
            if ticks_due == 0 {
                return false;
            }
            ticks_due -= 1;
            self.step();
            true
        });
        self.effects.update(frame_seconds);
    }

    /// Lets this much of the game go by unseen, with no hand on the ship.
    pub fn skip(&mut self, skipped_seconds: f32) {
        for _ in 0..ticks(skipped_seconds) {
            self.game.step(Command::default());
        }
    }

    fn step(&mut self) {
        if self.game.outcome() != Outcome::Running {
            let mut effects = Effects::new(self.effects.pack().clone());
            effects.shows_popups = self.effects.shows_popups;
            *self = Self {
                hand: self.hand,
                ..Self::start(self.setup.clone(), effects)
            };
        }

        let command = self.next_command();
        let events = self.game.step(command).to_vec();

        if let Some(board) = self.game.board() {
            self.board_view.follow(board, &events);
        }
        for event in &events {
            view::react(&mut self.effects, event, &self.game);
            match event {
                Event::Hit { damage, .. } => self.total += damage,
                Event::PegHit { .. } => self.total += 1.0,
                Event::TurnEnd => self.turns += 1,
                Event::RelicActs { .. } => self.relic_acts += 1,
                _ => {}
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn next_command(&mut self) -> Command {
        if self
            .game
            .voyage()
            .is_some_and(|voyage| voyage.is_choosing())
        {
            return Command::default().choosing(0);
        }

        let Some(Hand { target, fires }) = self.hand else {
            return self.routine_command();
        };
        let ship = self.game.player().ship.at;
        let way = target.map_or(Vec2::ZERO, |target| (target - ship) / SLOWING_DISTANCE);
        let command = if fires {
            self.routine_command()
        } else {
            Command::default()
        };
        command.moving(way.clamp_length_max(1.0))
    }

    fn routine_command(&mut self) -> Command {
        let can_fire = self.game.board().is_none_or(|board| board.is_ready());
        let is_tapping = self.game.board().is_some() && !self.game.player().gun().charges();
        let hold_ticks = if is_tapping { TAP_TICKS } else { HOLD_TICKS };
        if can_fire && self.held_ticks < hold_ticks {
            self.held_ticks += 1;
        } else {
            self.held_ticks = 0;
        }
        let command = Command::default().holding(Button::Fire, self.held_ticks > 0);

        let level = self.game.level();
        match level {
            LevelView::Board(_) => command.aimed(ANGLES[self.turns % ANGLES.len()]),
            LevelView::Stage(_) => {
                let sway = SWAY * (seconds(level.tick()) * SWAY_RADIANS_PER_SECOND).cos();
                command.with(Button::Autofire).moving(vec2(sway, 0.0))
            }
        }
    }

    /// The total so far, in words.
    pub fn reading(&self) -> String {
        let noun = match self.game.level() {
            LevelView::Board(_) => "hits",
            LevelView::Stage(_) => "damage",
        };
        format!("{:.0} {noun}", self.total)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (head, room) = area.split_top(22.0, 2.0);
        let field = room.fit(self.game.level().size());
        let heading_width = field.width().max(LEAST_HEADING_WIDTH);
        let heading = Rect::around(head.centre(), head.size().with_x(heading_width));

        self.draw_field(canvas, field);
        self.draw_heading(canvas, heading);
    }

    /// With no heading, and as large as fits.
    pub fn draw_field(&mut self, canvas: &mut Canvas, area: Rect) {
        let field = area.fit(self.game.level().size());
        self.draw_backdrop(canvas, field);
        self.draw_level(canvas, field);
        canvas.rounded_outline(field.inset(-1.0), 2.0, 1.5, EDGE);
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, field: Rect) {
        let pack = self.effects.pack();
        let backdrop = self.game.level().backdrop();
        canvas.within(field, Transform::IDENTITY, |canvas| {
            sky::draw(canvas, pack, backdrop, field, Vec2::ZERO, 0.0);
        });
        canvas.fill(field, NIGHT.fade(0.2));
    }

    fn draw_level(&mut self, canvas: &mut Canvas, field: Rect) {
        let level = self.game.level();
        let whole = Rect::of_size(level.size());
        let transform = Transform::showing(whole, field);
        let effects = &self.effects;
        let moment = Moment {
            tick: level.tick(),
            blend: self.clock.blend(),
        };

        canvas.within(field, transform, |canvas| match level {
            LevelView::Board(board) => {
                let is_aiming = true;
                self.board_view
                    .draw(canvas, board, moment, effects, whole, is_aiming);
            }
            LevelView::Stage(stage) => {
                let dressing = view::Dressing {
                    effects: Some(effects),
                    ..Default::default()
                };
                view::draw_stage(canvas, stage, moment, dressing);
            }
        });
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let name = self.game.level().name().to_uppercase();
        canvas.text(&name, area.at(0.0, 0.5), CAPTION);

        let style = Style::new(14.0, INK).right();
        canvas.text(&self.reading(), area.at(1.0, 0.5), style);
    }
}
