//! Turns a frame's input into the command for each tick.

use super::latches::Latches;
use super::mouse_flight::{MouseFlight, MouseFrame};
use super::thumbs::Thumbs;
use super::{Action, Control, Device, Input, Spot};
use crate::math::{TICK_SECONDS, Vec2, degrees_from_up, vec2};
use crate::save::Settings;
use crate::sim::pegs::Board;
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Game, LevelView};

/// How fast the arrows turn the launcher, in degrees a second.
const TURN_RATE: f32 = 70.0;
const FINE_TURN_RATE: f32 = 7.0;
/// How far a notch of the wheel turns it.
const WHEEL_DEGREES: f32 = 0.1;
/// The arrows start at this share of their rate, so that a tap is a small turn.
const STARTING_SHARE: f32 = 0.25;
/// From there they speed up as if to gain the whole rate in this long.
const TURN_RAMP_SECONDS: f32 = 0.3;

/// Reads the input once a frame, and gives out a command once a tick.
#[derive(Default)]
pub struct CommandBuilder {
    latches: Latches,
    thumbs: Thumbs,
    mouse_flight: MouseFlight,
    /// From the keys or the d-pad.
    direction: Vec2,
    left_stick: Vec2,
    right_stick: Vec2,
    /// The launcher turns slowly.
    aims_finely: bool,
    always_fire: bool,
    /// The cursor's last place on the field.
    cursor: Option<Vec2>,
    /// The cursor is what aims, as it was used last.
    cursor_aims: bool,
    /// The launcher's angle, in degrees from straight down.
    aim: f32,
    /// How long the keys or the stick have been turning the launcher.
    turning_seconds: f32,
}

impl CommandBuilder {
    /// Takes in a frame of play. `spot` says what is at a place of the interface, and `scale` is
    /// the field units in one of the interface.
    pub fn read(
        &mut self,
        input: &Input,
        settings: &Settings,
        game: &Game,
        spot: impl Fn(Vec2) -> Spot,
        scale: f32,
    ) {
        self.latches.toggled = toggled_buttons(settings, game);
        self.latches.read(input, &spot);
        self.thumbs.read(input, &spot, scale);
        self.read_steering(input);
        self.read_cursor(input, game, &spot);
        self.always_fire = settings.always_fire || input.device == Device::Touch;

        match game.level() {
            LevelView::Board(board) => self.read_for_board(input, settings, board),
            LevelView::Stage(stage) => {
                self.thumbs.keep_clear(stage.player().ship.at, scale);
                self.read_for_stage(input, settings, stage);
            }
        }
    }

    fn read_steering(&mut self, input: &Input) {
        self.direction = vec2(
            input.axis(Action::Left, Action::Right),
            input.axis(Action::Up, Action::Down),
        );
        [self.left_stick, self.right_stick] = input.sticks;

        let uses_d_pad = input.device == Device::Gamepad && self.direction.x != 0.0;
        self.aims_finely =
            input.held(Action::Focus) || self.latches.holds(Button::Focus) || uses_d_pad;
    }

    fn read_cursor(&mut self, input: &Input, game: &Game, spot: &impl Fn(Vec2) -> Spot) {
        // On a board, the pointer aims from the start, wherever the menu left it.
        let is_new_board = game.board().is_some() && self.cursor.is_none();
        let clicked_in_stage =
            game.stage().is_some() && input.presses().any(|control| control == Control::CLICK);

        if input.pointer_moved {
            self.cursor_aims = true;
        } else if input.device != Device::Keyboard {
            self.cursor_aims = false;
        } else if is_new_board || clicked_in_stage {
            self.cursor_aims = true;
        }

        if let Some(pointer) = input.pointer
            && let Some(place) = spot(pointer).place()
        {
            self.cursor = Some(place);
        }
    }

    fn read_for_board(&mut self, input: &Input, settings: &Settings, board: &Board) {
        // The keys that pan a large board must not turn its launcher as well.
        if board.def().is_large() {
            self.direction.x -= input.axis(Action::PanLeft, Action::PanRight);
        }

        if let Some(target) = self.thumbs.target.or(self.aiming_cursor()) {
            self.aim = if settings.straight_aim {
                board.aim_at(target)
            } else {
                board.aim_through(target)
            };
        }
        if self.thumbs.lifted {
            self.latches.tap(Button::Fire);
        }

        self.aim += input.wheel * WHEEL_DEGREES;
        if self.direction.x != 0.0 || input.wheel != 0.0 {
            self.cursor_aims = false;
        }
    }

    fn read_for_stage(&mut self, input: &Input, settings: &Settings, stage: &Stage) {
        let may_fly = settings.mouse_flies && input.device == Device::Keyboard;
        self.mouse_flight.read(MouseFrame {
            cursor: if may_fly { self.cursor } else { None },
            pointer: input.pointer.unwrap_or_default(),
            is_clicking: input.held_at(Control::CLICK).is_some(),
            is_steered: self.direction != Vec2::ZERO || self.left_stick != Vec2::ZERO,
            is_arena: stage.def().arena,
        });
        // A mouse that is flying the ship leaves the aim to it.
        if self.mouse_flight.target.is_some() {
            self.cursor_aims = false;
        }

        // So does firing from the keyboard.
        let is_fire_key = |control| control != Control::CLICK && input.does(control, Action::Fire);
        if input.presses().any(is_fire_key) {
            self.cursor_aims = false;
        }
    }

    /// Lets go of everything without firing, as play stops.
    pub fn interrupt(&mut self) {
        self.latches.cancel();
        self.thumbs = Thumbs::default();
        self.mouse_flight.let_go();
        self.direction = Vec2::ZERO;
    }

    /// The command for the next tick.
    pub fn command(&mut self, game: &Game) -> Command {
        let buttons = self.latches.next_command();
        match game.level() {
            LevelView::Board(board) => self.on_board(buttons, board),
            LevelView::Stage(stage) => self.in_stage(buttons, stage),
        }
    }

    fn on_board(&mut self, mut command: Command, board: &Board) -> Command {
        // Squaring the stick gives fine aim near its centre.
        let turn = self.direction.x + self.left_stick.x * self.left_stick.x.abs();
        if turn == 0.0 {
            self.turning_seconds = 0.0;
        } else {
            self.turning_seconds += TICK_SECONDS;
        }

        // What the board would ignore is left out, which keeps replays small.
        if board.is_ready() {
            let limit = board.def().physics.aim_limit.0;
            self.aim = (self.aim + turn * self.turn_rate() * TICK_SECONDS).clamp(-limit, limit);
            command = command.aimed(self.aim);
        }
        if command.holds(Button::Teleport) {
            command = command.pointing(self.cursor);
        }
        command
    }

    fn turn_rate(&self) -> f32 {
        if self.aims_finely {
            return FINE_TURN_RATE;
        }
        let share = STARTING_SHARE + self.turning_seconds / TURN_RAMP_SECONDS;
        TURN_RATE * share.min(1.0)
    }

    fn in_stage(&mut self, mut command: Command, stage: &Stage) -> Command {
        if self.always_fire && !stage.has_ally_in_line() {
            command = command.with(Button::Autofire);
        }

        let player = stage.player();
        let dragged = self
            .thumbs
            .take_movement(player.speed(false) * TICK_SECONDS);
        let reach = player.speed(command.holds(Button::Focus)) * TICK_SECONDS;
        let led = self.mouse_flight.movement(player.ship.at, reach);
        command = command.moving(self.direction + self.left_stick + dragged + led);

        // Only in an arena does the ship aim.
        if stage.def().arena {
            let way = self.thumbs.aim.or(self.right_stick.try_normalize());
            let degrees = way.map(|way| degrees_from_up(way).round());
            command = command.aimed(degrees).pointing(self.aiming_cursor());
        }
        command
    }

    /// The place that the cursor is aiming at, if it is.
    pub fn aiming_cursor(&self) -> Option<Vec2> {
        if self.cursor_aims { self.cursor } else { None }
    }
}

/// The buttons that one press holds, and the next lets go. Fire is held only to charge.
fn toggled_buttons(settings: &Settings, game: &Game) -> &'static [Button] {
    match (settings.toggles_holds, game.player().gun().charges()) {
        (false, _) => &[],
        (true, false) => &[Button::Autofire, Button::Focus],
        (true, true) => &[Button::Autofire, Button::Focus, Button::Fire],
    }
}
