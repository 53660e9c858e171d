//! When a gun fires: its rate, its charge, and the line of volleys that a charge can release.

use super::Gun;
use crate::sim::{Button, Command, Event};

pub const MAX_CHARGE: u32 = 3;

/// The state of the fire button.
#[derive(Clone, Debug, Default)]
pub struct FireControl {
    cooldown_ticks: u32,
    held_ticks: u32,
    /// A tap came during the cooldown, and fires when that ends.
    tapped: bool,
    /// Charged volleys still to come, their level, and the ticks until the next.
    volleys_left: u32,
    released_level: u32,
    gap_ticks: u32,
}

impl FireControl {
    /// The charge, from 0 to [`MAX_CHARGE`]; its whole part is the level.
    pub fn charge(&self, gun: &Gun) -> f32 {
        (self.held_ticks as f32 / gun.charge_ticks as f32).min(MAX_CHARGE as f32)
    }

    /// Builds the charge by a tick, if the gun has one.
    pub(crate) fn hold(&mut self, gun: &Gun, events: &mut Vec<Event>) {
        let level = self.charge(gun) as u32;
        self.held_ticks += u32::from(gun.charges());
        if self.charge(gun) as u32 > level {
            events.push(Event::Charge { level: level + 1 });
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.held_ticks = 0;
    }

    /// Turns the charge into a line of volleys.
    pub(crate) fn release(&mut self, gun: &Gun) {
        self.released_level = self.charge(gun) as u32;
        self.volleys_left = 1 + self.released_level * gun.volleys_per_level;
        (self.held_ticks, self.gap_ticks) = (0, 0);
    }

    pub(crate) fn has_volleys(&self) -> bool {
        self.volleys_left > 0
    }

    /// Call it once a tick. Returns the charge level of a released volley that is due.
    pub(crate) fn next_volley(&mut self, gun: &Gun) -> Option<u32> {
        self.gap_ticks = self.gap_ticks.saturating_sub(1);
        (self.has_volleys() && self.gap_ticks == 0).then(|| {
            (self.volleys_left, self.gap_ticks) = (self.volleys_left - 1, gun.volley_gap_ticks);
            self.released_level
        })
    }

    /// Returns the charge level of each volley to fire this tick.
    pub(crate) fn step(
        &mut self,
        command: Command,
        gun: &Gun,
        events: &mut Vec<Event>,
    ) -> impl Iterator<Item = u32> + use<> {
        let fire = command.holds(Button::Fire);
        if command.holds(Button::Cancel) || !gun.charges() {
            self.cancel();
        } else if fire {
            self.hold(gun, events);
        } else if self.charge(gun) >= 1.0 {
            self.release(gun);
        } else {
            self.tapped |= std::mem::take(&mut self.held_ticks) > 0;
        }

        self.cooldown_ticks = self.cooldown_ticks.saturating_sub(1);
        let wanted = self.tapped || command.holds(Button::Autofire) || fire && !gun.charges();
        let plain = wanted && self.cooldown_ticks == 0;
        if plain {
            (self.cooldown_ticks, self.tapped) = (gun.interval_ticks, false);
        }

        plain.then_some(0).into_iter().chain(self.next_volley(gun))
    }
}
