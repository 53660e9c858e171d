//! The gauge, and the hyper that it runs.

use super::Ledger;
use crate::content::rules::GaugeActivation;
use crate::math::TICKS_PER_SECOND;
use crate::sim::Event;

/// The gauge is kept in steps fine enough that a tick's drain is a whole number of them.
fn units(amount: f32) -> u64 {
    (f64::from(amount) * 1_000.0).round() as u64 * u64::from(TICKS_PER_SECOND)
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
        let needed = rules
            .minimum
            .filter(|_| rules.activation == GaugeActivation::Button)
            .unwrap_or(rules.max);
        !self.hyper && self.gauge_units >= units(needed.0).max(1)
    }

    pub(crate) fn fill_gauge(&mut self, amount: f32) {
        let rules = &self.rules.gauge;
        if rules.enabled && !(self.hyper && rules.locked_while_active) {
            self.gauge_units =
                (self.gauge_units + units(amount.min(rules.max.0))).min(units(rules.max.0));
        }
    }

    /// Starts the hyper if it is ready, and is automatic or its button was `pressed`.
    pub(crate) fn try_hyper(&mut self, pressed: bool, events: &mut Vec<Event>) -> bool {
        let rules = &self.rules.gauge;
        let starts =
            self.hyper_ready() && (pressed || rules.activation == GaugeActivation::Automatic);
        if starts {
            self.hyper = true;
            self.protect(rules.invincibility.ticks(), rules.enemy_ceasefire.ticks());
            events.push(Event::HyperStart);
        }
        starts
    }

    pub(super) fn drain_gauge(&mut self, events: &mut Vec<Event>) {
        if self.hyper {
            let drain = units(self.rules.gauge.drain.0) / u64::from(TICKS_PER_SECOND);
            self.gauge_units = self.gauge_units.saturating_sub(drain);
            if self.gauge_units == 0 {
                self.hyper = false;
                events.push(Event::HyperEnd);
            }
        }
    }
}
