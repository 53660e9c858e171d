//! One of the lab's two proving grounds, played over and over by a fixed routine.

use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::math::{Vec2, seconds, ticks, vec2};
use pegnova::sim::{Button, Command, Drill, Event, Game, LevelView, Outcome, Setup};

use crate::app::gfx::{Rect, Style, Transform};
use crate::app::skin::{CAPTION, EDGE, INK, NIGHT};
use crate::app::ui::Frontend;
use crate::app::view::{self, BoardView, Effects, Moment, sky};
use pegnova::play::Clock;

/// Fire is held for this long, which charges most guns well, and then let go.
const HOLD_TICKS: u32 = ticks(1.6);
const ANGLES: [f32; 3] = [12.0, -24.0, 38.0];

pub struct PowerupPreview {
    setup: Setup,
    game: Game,
    clock: Clock,
    effects: Effects,
    board: BoardView,
    /// Damage on the range, and hits on the board.
    total: f32,
    turns: usize,
    held_ticks: u32,
}

impl PowerupPreview {
    pub fn new(setup: Setup, pack: &Pack) -> Self {
        Self::with(
            Setup {
                drill: Some(Drill::Rehearsal {
                    safe_ticks: u32::MAX,
                }),
                ..setup
            },
            Arc::new(pack.clone()),
        )
    }

    fn with(setup: Setup, pack: Arc<Pack>) -> Self {
        let (game, effects) = (Game::new(&setup), Effects::new(pack));
        Self {
            setup,
            game,
            clock: Clock::default(),
            effects,
            board: BoardView::default(),
            total: 0.0,
            turns: 0,
            held_ticks: 0,
        }
    }

    fn command(&mut self) -> Command {
        let field = self.game.level();
        let free = self.game.board().is_none_or(|board| board.is_ready());
        self.held_ticks = if free && self.held_ticks < HOLD_TICKS {
            self.held_ticks + 1
        } else {
            0
        };
        let command = Command::default().holding(Button::Fire, self.held_ticks > 0);
        match field {
            LevelView::Board(_) => command.aimed(ANGLES[self.turns % ANGLES.len()]),
            LevelView::Stage(_) => command
                .with(Button::Autofire)
                .moving(vec2(0.3 * (seconds(field.tick()) * 1.1).cos(), 0.0)),
        }
    }

    fn step(&mut self) {
        if self.game.outcome() != Outcome::Running {
            *self = Self::with(self.setup.clone(), self.effects.pack().clone());
        }
        let command = self.command();
        let events = self.game.step(command).to_vec();
        self.game
            .board()
            .into_iter()
            .for_each(|board| self.board.follow(board, &events));
        for event in &events {
            view::react(&mut self.effects, event, &self.game);
            match event {
                Event::Hit { damage, .. } => self.total += damage,
                Event::PegHit { .. } => self.total += 1.0,
                Event::TurnEnd => self.turns += 1,
                _ => {}
            }
        }
    }

    /// Plays on and draws. Returns the figure that it shows.
    pub fn run(&mut self, frontend: &mut Frontend, area: Rect) -> String {
        (0..self.clock.advance(frontend.seconds)).for_each(|_| self.step());
        self.effects.update(frontend.seconds);
        let (level, canvas) = (self.game.level(), &mut frontend.canvas);
        let (whole, moment) = (
            Rect::of_size(level.size()),
            Moment {
                tick: level.tick(),
                blend: self.clock.blend(),
            },
        );
        let (head, room) = area.split_top(22.0, 2.0);
        let field = room.fit(level.size());
        canvas.within(field, Transform::IDENTITY, |canvas| {
            sky::draw(
                canvas,
                self.effects.pack(),
                level.backdrop(),
                field,
                Vec2::ZERO,
                0.0,
            )
        });
        canvas.fill(field, NIGHT.fade(0.2));
        canvas.within(
            field,
            Transform::showing(whole, field),
            |canvas| match level {
                LevelView::Board(board) => {
                    self.board
                        .draw(canvas, board, moment, &self.effects, whole, true)
                }
                LevelView::Stage(stage) => {
                    view::draw_stage(canvas, stage, moment, Some(&self.effects), 0.0)
                }
            },
        );
        canvas.rounded_outline(field.inset(-1.0), 2.0, 1.5, EDGE);
        let reading = format!(
            "{:.0} {}",
            self.total,
            if self.game.board().is_some() {
                "hits"
            } else {
                "damage"
            }
        );
        let head = Rect::around(head.centre(), head.size().with_x(field.width().max(200.0)));
        canvas.text(&level.name().to_uppercase(), head.at(0.0, 0.5), CAPTION);
        canvas.text(&reading, head.at(1.0, 0.5), Style::new(14.0, INK).right());
        reading
    }
}
