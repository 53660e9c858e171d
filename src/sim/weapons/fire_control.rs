//! When a gun fires: its rate, its charge, and the line of volleys that a charge can release.

use super::Gun;
use crate::sim::{Button, Command, Event};

/// The highest level of charge.
pub const MAX_CHARGE: u32 = 3;

/// The state of the fire button.
#[derive(Clone, Debug, Default)]
pub struct FireControl {
    /// The ticks until another plain volley may fire.
    cooldown_ticks: u32,
    /// How long the charge has been building.
    held_ticks: u32,
    /// A tap came during the cooldown, and fires when that ends.
    tapped: bool,

    /// Released volleys that are still to come.
    volleys_left: u32,
    /// The level of charge that they were released at.
    released_level: u32,
    /// The ticks until the next of them.
    gap_ticks: u32,
}

impl FireControl {
    /// The charge, from 0 to [`MAX_CHARGE`]; its whole part is the level.
    pub fn charge(&self, gun: &Gun) -> f32 {
        (self.held_ticks as f32 / gun.charge_ticks as f32).min(MAX_CHARGE as f32)
    }

    fn level(&self, gun: &Gun) -> u32 {
        self.charge(gun) as u32
    }

    /// Builds the charge by a tick, if the gun has one.
    pub(crate) fn hold(&mut self, gun: &Gun, events: &mut Vec<Event>) {
        if !gun.charges() {
            return;
        }

        let before = self.level(gun);
        self.held_ticks += 1;
        if self.level(gun) > before {
            events.push(Event::Charge { level: before + 1 });
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.held_ticks = 0;
    }

    /// Turns the charge into a line of volleys.
    pub(crate) fn release(&mut self, gun: &Gun) {
        self.released_level = self.level(gun);
        self.volleys_left = 1 + self.released_level * gun.volleys_per_level;
        self.held_ticks = 0;
        self.gap_ticks = 0;
    }

    pub(crate) fn has_volleys(&self) -> bool {
        self.volleys_left > 0
    }

    /// Call it once a tick. Returns the charge level of a released volley that is due.
    pub(crate) fn next_volley(&mut self, gun: &Gun) -> Option<u32> {
        self.gap_ticks = self.gap_ticks.saturating_sub(1);
        if !self.has_volleys() || self.gap_ticks > 0 {
            return None;
        }

        self.volleys_left -= 1;
        self.gap_ticks = gun.volley_gap_ticks;
        Some(self.released_level)
    }

    /// Returns the charge level of each volley to fire this tick.
    pub(crate) fn step(
        &mut self,
        command: Command,
        gun: &Gun,
        events: &mut Vec<Event>,
    ) -> impl Iterator<Item = u32> + use<> {
        self.charge_or_release(command, gun, events);

        let plain = self.next_plain_volley(command, gun);
        let released = self.next_volley(gun);
        plain.into_iter().chain(released)
    }

    fn charge_or_release(&mut self, command: Command, gun: &Gun, events: &mut Vec<Event>) {
        if command.holds(Button::Cancel) || !gun.charges() {
            self.cancel();
        } else if command.holds(Button::Fire) {
            self.hold(gun, events);
        } else if self.charge(gun) >= 1.0 {
            self.release(gun);
        } else if self.held_ticks > 0 {
            // Letting go before the first level is a tap.
            self.held_ticks = 0;
            self.tapped = true;
        }
    }

    /// Runs the cooldown. Returns a charge level of 0 if an uncharged volley is wanted and due.
    fn next_plain_volley(&mut self, command: Command, gun: &Gun) -> Option<u32> {
        self.cooldown_ticks = self.cooldown_ticks.saturating_sub(1);

        let holds_plain_fire = command.holds(Button::Fire) && !gun.charges();
        let is_wanted = self.tapped || command.holds(Button::Autofire) || holds_plain_fire;
        if !is_wanted || self.cooldown_ticks > 0 {
            return None;
        }

        self.cooldown_ticks = gun.interval_ticks;
        self.tapped = false;
        Some(0)
    }
}
