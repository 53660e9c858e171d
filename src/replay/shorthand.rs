//! A board's input with only what had an effect: a few changes a shot, however the aim wandered.

use super::Script;
use crate::sim::pegs::Board;
use crate::sim::{Button, Command, Event};

/// Past any launcher's limit, so that it stops exactly there.
const HARD_OVER_DEGREES: f32 = 179.0;

#[derive(Clone, Default)]
pub(super) struct Shorthand {
    pub script: Script,
    /// The tick before, as it was written down and as it was played.
    last: Command,
    given: Command,
    shots_played: u32,
}

impl Shorthand {
    /// Notes the tick that `board` has just run, given `command`.
    pub fn note(&mut self, board: &Board, command: Command, events: &[Event], is_last: bool) {
        let has_launched = board.shots_played() > self.shots_played;
        let was_called_off = self.last.holds(Button::Fire) && !board.is_armed() && !has_launched;
        self.shots_played = board.shots_played();

        let mut brief = Command::default()
            .aimed(self.last.angle())
            .holding(Button::Fire, board.is_armed())
            .holding(Button::Cancel, was_called_off);
        if has_launched || is_last {
            brief = brief.aimed(angle_for(board));
        }

        // Rules may give the hyper and the laser one button, so the press is copied as it was.
        let was_pressed_to_effect = events.iter().any(|event| {
            matches!(
                event,
                Event::HyperStart | Event::HyperEnd | Event::Laser { .. } | Event::Bomb { .. }
            )
        });
        let rules = board.player().ledger.rules();
        for button in [rules.gauge.button, rules.items.bombs.button].map(Button::from) {
            if was_pressed_to_effect && command.presses(button, self.given) {
                brief = brief.with(button);
            }
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::Teleport { .. }))
        {
            brief = brief.with(Button::Teleport).pointing(command.cursor());
        }

        self.script.record(board.tick() - 1, self.last, brief);
        self.last = brief;
        self.given = command;
    }
}

/// The angle to ask for, for the launcher to point as it does.
fn angle_for(board: &Board) -> f32 {
    let aim = board.aim();
    if aim.abs() == board.def().physics.aim_limit.0 {
        HARD_OVER_DEGREES.copysign(aim)
    } else {
        aim
    }
}
