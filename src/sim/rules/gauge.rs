//! The gauge, and the hyper that it runs.

use super::Ledger;
use crate::content::rules::GaugeActivation;
use crate::math::TICKS_PER_SECOND;
use crate::sim::Event;

/// The gauge is kept in units so fine that a tick's drain is a whole number of them.
fn units(amount: f32) -> u64 {
    let thousandths = (f64::from(amount) * 1_000.0).round() as u64;
    thousandths * u64::from(TICKS_PER_SECOND)
}

impl Ledger {
    pub fn gauge(&self) -> f64 {
        self.gauge_units as f64 / units(1.0) as f64
    }

    pub fn hyper(&self) -> bool {
        self.hyper
    }

    /// Whether the gauge holds enough to start the hyper.
    pub fn hyper_ready(&self) -> bool {
        let rules = &self.rules.gauge;
        let needed = match rules.activation {
            GaugeActivation::Button => rules.minimum.unwrap_or(rules.max),
            GaugeActivation::Automatic => rules.max,
        };
        !self.hyper && self.gauge_units >= units(needed.0).max(1)
    }

    pub(crate) fn fill_gauge(&mut self, amount: f32) {
        let rules = &self.rules.gauge;
        let is_locked = self.hyper && rules.locked_while_active;
        if !rules.enabled || is_locked {
            return;
        }

        let gain = units(amount.min(rules.max.0));
        self.gauge_units = (self.gauge_units + gain).min(units(rules.max.0));
    }

    /// Starts the hyper if it is ready, and is automatic or its button was `pressed`.
    pub(crate) fn try_hyper(&mut self, pressed: bool, events: &mut Vec<Event>) -> bool {
        let rules = &self.rules.gauge;
        let is_wanted = pressed || rules.activation == GaugeActivation::Automatic;
        if !is_wanted || !self.hyper_ready() {
            return false;
        }

        self.hyper = true;
        self.protect(rules.invincibility.ticks(), rules.enemy_ceasefire.ticks());
        events.push(Event::HyperStart);
        true
    }

    pub(super) fn drain_gauge(&mut self, events: &mut Vec<Event>) {
        if !self.hyper {
            return;
        }

        let drain = units(self.rules.gauge.drain.0) / u64::from(TICKS_PER_SECOND);
        self.gauge_units = self.gauge_units.saturating_sub(drain);
        if self.gauge_units == 0 {
            self.hyper = false;
            events.push(Event::HyperEnd);
        }
    }
}
