//! Turns a frame's input into the command for each tick.

use std::collections::VecDeque;

use crate::math::{TICK_SECONDS, Vec2, degrees_from_up, vec2};
use crate::save::Settings;
use crate::sim::pegs::Board;
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Game, LevelView};

use super::thumbs::Thumbs;
use super::{Action, Change, Control, Device, Edge, Input};

/// How fast the arrows turn the launcher, in degrees a second, and how far a notch of the wheel does.
const TURN_RATE: f32 = 70.0;
const FINE_TURN_RATE: f32 = 7.0;
const WHEEL_DEGREES: f32 = 0.1;
/// The arrows reach their full rate after this long, so that a tap is a small step.
const TURN_RAMP_SECONDS: f32 = 0.3;

const LATCHED: [(Action, Button); 6] = [
    (Action::Fire, Button::Fire),
    (Action::Autofire, Button::Autofire),
    (Action::Focus, Button::Focus),
    (Action::Bomb, Button::Bomb),
    (Action::Hyper, Button::Hyper),
    (Action::Teleport, Button::Teleport),
];

/// What is under a finger or the mouse.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// This place on the field, or beyond its edge.
    LevelView(Vec2),
    /// An on-screen button for the game itself.
    Button(Action),
    /// Some other part of the interface.
    Covered,
}

impl Spot {
    pub(super) fn place(self) -> Option<Vec2> {
        if let Self::LevelView(place) = self {
            Some(place)
        } else {
            None
        }
    }
}

/// Keeps a button's changes until ticks take them, so that a tap within one frame still counts.
#[derive(Default)]
struct Latch {
    /// What is holding it, of those presses that began during play.
    controls: Vec<Control>,
    changes: VecDeque<bool>,
    held: bool,
}

impl Latch {
    fn set(&mut self, control: Control, down: bool) {
        let before = !self.controls.is_empty();
        self.controls.retain(|held| *held != control);
        self.controls.extend(down.then_some(control));
        self.changes
            .extend((before == self.controls.is_empty()).then_some(!before));
    }
}

#[derive(Default)]
pub struct CommandBuilder {
    latches: [Latch; LATCHED.len()],
    thumbs: Thumbs,
    /// From the keys or the d-pad, and from the two sticks.
    direction: Vec2,
    sticks: [Vec2; 2],
    fine: bool,
    always_fire: bool,
    /// The cursor's place on the field, and whether that is what aims.
    cursor: Option<Vec2>,
    cursor_aims: bool,
    aim: f32,
    turning_seconds: f32,
    cancel: bool,
}

impl CommandBuilder {
    /// Takes in a frame of play. `scale` is the field units in one of the interface.
    pub fn read(
        &mut self,
        input: &Input,
        settings: &Settings,
        game: &Game,
        spot: impl Fn(Vec2) -> Spot,
        scale: f32,
    ) {
        input
            .edges
            .iter()
            .for_each(|edge| self.latch(input, *edge, &spot));
        self.thumbs.read(input, &spot, scale);

        let wants = |action| f32::from(input.held(action) || input.pressed(action));
        self.direction = vec2(
            wants(Action::Right) - wants(Action::Left),
            wants(Action::Down) - wants(Action::Up),
        );
        self.sticks = input.sticks;
        self.fine =
            input.held(Action::Focus) || input.device == Device::Gamepad && self.direction.x != 0.0;
        self.always_fire = settings.always_fire || input.device == Device::Touch;
        // On a board, the pointer aims from the start, wherever the menu left it.
        let first_sight = self.cursor.is_none() && game.board().is_some();
        self.cursor = input
            .pointer
            .and_then(|at| spot(at).place())
            .or(self.cursor);
        let clicked =
            input.presses().any(|control| control == Control::CLICK) && game.stage().is_some();
        self.cursor_aims = input.pointer_moved
            || input.device == Device::Keyboard && (self.cursor_aims || first_sight || clicked);
        match game.level() {
            LevelView::Board(board) => {
                if board.def().is_large() {
                    self.direction.x -= wants(Action::PanRight) - wants(Action::PanLeft);
                }
                self.aim_launcher(board, input.wheel, settings.straight_aim);
            }
            // Firing from the keyboard hands the aim back to the ship.
            LevelView::Stage(_) => {
                self.cursor_aims &= !input
                    .presses()
                    .any(|it| it != Control::CLICK && input.does(it, Action::Fire));
            }
        }
    }

    fn latch(
        &mut self,
        input: &Input,
        Edge {
            control,
            change,
            at,
        }: Edge,
        spot: &impl Fn(Vec2) -> Spot,
    ) {
        let under = at
            .filter(|_| matches!(control, Control::Mouse(_) | Control::Finger(_)))
            .map(spot);
        for (latch, (action, button)) in self.latches.iter_mut().zip(LATCHED) {
            let meant = match under {
                Some(Spot::Button(labelled)) => labelled == action,
                Some(Spot::Covered) => false,
                _ => input.does(control, action),
            };
            self.cancel |=
                change == Change::Cancel && button == Button::Fire && latch.controls == [control];
            latch.set(control, change == Change::Down && meant);
        }
    }

    fn aim_launcher(&mut self, board: &Board, wheel: f32, straight: bool) {
        if let Some(target) = self.thumbs.target.or(self.aiming_cursor()) {
            self.aim = if straight {
                board.aim_at(target)
            } else {
                board.aim_through(target)
            };
        }
        if self.thumbs.lifted {
            [true, false]
                .into_iter()
                .for_each(|down| self.latches[0].set(Control::Finger(u64::MAX), down));
        }
        self.aim += wheel * WHEEL_DEGREES;
        self.cursor_aims &= self.direction.x == 0.0 && wheel == 0.0;
    }

    /// Lets go of everything without firing, as play stops.
    pub fn interrupt(&mut self) {
        (self.latches, self.thumbs) = Default::default();
        (self.direction, self.cancel) = (Vec2::ZERO, true);
    }

    pub fn command(&mut self, game: &Game) -> Command {
        let mut command =
            Command::default().holding(Button::Cancel, std::mem::take(&mut self.cancel));
        for (latch, (_, button)) in self.latches.iter_mut().zip(LATCHED) {
            // A button is let go of for the tick of a cancel, and takes up its changes after.
            if !command.holds(Button::Cancel) || latch.changes.front() == Some(&false) {
                latch.held = latch.changes.pop_front().unwrap_or(latch.held);
            }
            command = command.holding(button, latch.held);
        }
        match game.level() {
            LevelView::Board(board) => self.on_board(command, board),
            LevelView::Stage(stage) => self.in_stage(command, stage),
        }
    }

    fn on_board(&mut self, command: Command, board: &Board) -> Command {
        // Squaring the stick gives fine aim near its centre.
        let turn = self.direction.x + self.sticks[0].x * self.sticks[0].x.abs();
        self.turning_seconds = if turn == 0.0 {
            0.0
        } else {
            self.turning_seconds + TICK_SECONDS
        };
        let ramp = (0.25 + self.turning_seconds / TURN_RAMP_SECONDS).min(1.0);
        let rate = if self.fine {
            FINE_TURN_RATE
        } else {
            TURN_RATE * ramp
        };
        let limit = board.def().physics.aim_limit.0;
        if board.is_ready() {
            self.aim = (self.aim + turn * rate * TICK_SECONDS).clamp(-limit, limit);
        }
        // What the board would ignore is left out, which keeps replays small.
        command
            .aimed(board.is_ready().then_some(self.aim))
            .pointing(self.cursor.filter(|_| command.holds(Button::Teleport)))
    }

    fn in_stage(&mut self, command: Command, stage: &Stage) -> Command {
        let dragged = self
            .thumbs
            .movement(stage.player().ledger.rules().ship.speed.0 * TICK_SECONDS);
        let pointed = self
            .thumbs
            .aim
            .or(self.sticks[1].try_normalize())
            .filter(|_| stage.def().arena);
        command
            .holding(
                Button::Autofire,
                self.always_fire || command.holds(Button::Autofire),
            )
            .moving(self.direction + self.sticks[0] + dragged)
            .aimed(pointed.map(|way| degrees_from_up(way).round()))
            .pointing(self.aiming_cursor().filter(|_| stage.def().arena))
    }

    /// The place that the cursor is aiming at, if it is.
    pub fn aiming_cursor(&self) -> Option<Vec2> {
        self.cursor.filter(|_| self.cursor_aims)
    }
}
