//! Turns a frame's input into the command for each tick.

use std::collections::VecDeque;

use pegnova::math::{TICK_SECONDS, Vec2, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Button, Command, Game};

use super::{Action, Input, Source};

/// How fast the arrows turn the launcher, in degrees a second, and how far a notch of the wheel does.
const TURN_RATE: f32 = 70.0;
const FINE_TURN_RATE: f32 = 7.0;
const WHEEL_DEGREES: f32 = 0.1;
/// The arrows reach their full rate after this long, so that a tap is a small step.
const TURN_RAMP_SECONDS: f32 = 0.3;

const LATCHED: [(Action, Button); 5] = [
    (Action::Fire, Button::Fire),
    (Action::Autofire, Button::Autofire),
    (Action::Bomb, Button::Bomb),
    (Action::Hyper, Button::Hyper),
    (Action::Teleport, Button::Teleport),
];

/// Keeps a button's changes until ticks take them, so that a tap within one frame still counts.
#[derive(Default)]
struct Latch {
    /// What is holding it, of those presses that began during play.
    sources: Vec<Source>,
    changes: VecDeque<bool>,
    held: bool,
}

#[derive(Default)]
pub struct Controls {
    latches: [Latch; LATCHED.len()],
    direction: Vec2,
    focused: bool,
    /// The cursor's place on the field, and whether that is what aims.
    cursor: Option<Vec2>,
    cursor_aims: bool,
    aim: f32,
    turning_seconds: f32,
    cancel: bool,
}

impl Controls {
    /// Takes in a frame of play. `to_field` places the pointer, unless it is over a button.
    pub fn read(&mut self, input: &Input, game: &Game, to_field: impl Fn(Vec2) -> Option<Vec2>) {
        for &(source, down, pointer) in &input.edges {
            let on_button = matches!(source, Source::Mouse(_)) && pointer.and_then(&to_field).is_none();
            for (latch, _) in
                self.latches.iter_mut().zip(LATCHED).filter(|(_, (action, _))| source.does(*action))
            {
                let before = !latch.sources.is_empty();
                latch.sources.retain(|held| *held != source);
                latch.sources.extend((down && !on_button).then_some(source));
                latch.changes.extend((before == latch.sources.is_empty()).then_some(!before));
            }
        }

        let wants = |action| f32::from(input.held(action) || input.pressed(action));
        self.direction =
            vec2(wants(Action::Right) - wants(Action::Left), wants(Action::Down) - wants(Action::Up));
        self.focused = input.held(Action::Focus);
        // On a board, the pointer aims from the start, wherever the menu left it.
        let first_sight = self.cursor.is_none() && game.board().is_some();
        self.cursor = input.pointer.and_then(&to_field).or(self.cursor);
        self.cursor_aims |= first_sight
            || input.pointer_moved
            || input.presses().any(|source| source == Source::CLICK) && game.stage().is_some();
        match game {
            Game::Board(board) => {
                if board.def().is_large() {
                    self.direction.x -= wants(Action::PanRight) - wants(Action::PanLeft);
                }
                self.aim_launcher(board, input.wheel);
            }
            // Firing from the keyboard hands the aim back to the ship.
            Game::Stage(_) => self.cursor_aims &= !input.presses().any(|it| it.does(Action::Confirm)),
        }
    }

    fn aim_launcher(&mut self, board: &Board, wheel: f32) {
        if let Some(cursor) = self.cursor.filter(|_| self.cursor_aims) {
            self.aim = board.aim_through(cursor);
        }
        self.aim += wheel * WHEEL_DEGREES;
        self.cursor_aims &= self.direction.x == 0.0 && wheel == 0.0;
    }

    /// Lets go of everything without firing, as play stops.
    pub fn interrupt(&mut self) {
        self.latches = Default::default();
        (self.direction, self.cancel) = (Vec2::ZERO, true);
    }

    pub fn command(&mut self, game: &Game) -> Command {
        if std::mem::take(&mut self.cancel) {
            return Command::default().with(Button::Cancel);
        }
        let mut command = Command::default();
        for (latch, (_, button)) in self.latches.iter_mut().zip(LATCHED) {
            latch.held = latch.changes.pop_front().unwrap_or(latch.held);
            command = command.holding(button, latch.held);
        }
        match game {
            Game::Board(board) => self.on_board(command, board),
            Game::Stage(stage) => self.in_stage(command, stage),
        }
    }

    fn on_board(&mut self, command: Command, board: &Board) -> Command {
        self.turning_seconds =
            if self.direction.x == 0.0 { 0.0 } else { self.turning_seconds + TICK_SECONDS };
        let ramp = (0.25 + self.turning_seconds / TURN_RAMP_SECONDS).min(1.0);
        let rate = if self.focused { FINE_TURN_RATE } else { TURN_RATE * ramp };
        let limit = board.def().physics.aim_limit.0;
        if board.is_ready() {
            self.aim = (self.aim + self.direction.x * rate * TICK_SECONDS).clamp(-limit, limit);
        }
        // What the board would ignore is left out, which keeps replays small.
        command
            .aimed(board.is_ready().then_some(self.aim))
            .pointing(self.cursor.filter(|_| command.holds(Button::Teleport)))
    }

    fn in_stage(&self, command: Command, stage: &Stage) -> Command {
        let cursor = self.cursor.filter(|_| self.cursor_aims && stage.def().arena);
        command
            .with(Button::Autofire)
            .holding(Button::Focus, self.focused)
            .moving(self.direction)
            .pointing(cursor)
    }

    /// The place that the cursor is aiming at, if it is.
    pub fn aiming_cursor(&self) -> Option<Vec2> {
        self.cursor.filter(|_| self.cursor_aims)
    }
}
