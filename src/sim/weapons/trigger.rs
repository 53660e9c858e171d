//! When a gun fires: its rate, its charge, and the line of volleys that a charge can release.

use super::Gun;
use crate::sim::{Button, Command, Event};

pub const MAX_CHARGE: u32 = 3;

/// The state of the fire button.
#[derive(Clone, Debug, Default)]
pub struct Trigger {
    cooldown_ticks: u32,
    held_ticks: u32,
    /// A tap came during the cooldown, and fires when that ends.
    tapped: bool,
    /// Charged volleys still to come, their level, and the ticks until the next.
    volleys_left: u32,
    released_level: u32,
    gap_ticks: u32,
}

impl Trigger {
    /// The charge, from 0 to [`MAX_CHARGE`]; its whole part is the level.
    pub fn charge(&self, gun: &Gun) -> f32 {
        (self.held_ticks as f32 / gun.charge_ticks as f32).min(MAX_CHARGE as f32)
    }

    /// Returns the charge level of each volley to fire this tick.
    pub(crate) fn step(
        &mut self,
        command: Command,
        gun: &Gun,
        events: &mut Vec<Event>,
    ) -> impl Iterator<Item = u32> + use<> {
        let (fire, level) = (command.holds(Button::Fire), self.charge(gun) as u32);
        if command.holds(Button::Cancel) || !gun.charges() {
            self.held_ticks = 0;
        } else if fire {
            self.held_ticks += 1;
            if self.charge(gun) as u32 > level {
                events.push(Event::Charge { level: level + 1 });
            }
        } else if std::mem::take(&mut self.held_ticks) > 0 {
            if level == 0 {
                self.tapped = true;
            } else {
                (self.volleys_left, self.released_level) = (1 + level * gun.volleys_per_level, level);
                self.gap_ticks = 0;
            }
        }

        self.cooldown_ticks = self.cooldown_ticks.saturating_sub(1);
        let wanted = self.tapped || command.holds(Button::Autofire) || fire && !gun.charges();
        let plain = wanted && self.cooldown_ticks == 0;
        if plain {
            (self.cooldown_ticks, self.tapped) = (gun.interval_ticks, false);
        }

        self.gap_ticks = self.gap_ticks.saturating_sub(1);
        let charged = self.volleys_left > 0 && self.gap_ticks == 0;
        if charged {
            (self.volleys_left, self.gap_ticks) = (self.volleys_left - 1, gun.volley_gap_ticks);
        }
        plain.then_some(0).into_iter().chain(charged.then_some(self.released_level))
    }
}
