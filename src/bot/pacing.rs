//! How busy a stage is, from its start to its boss.

use crate::math::TICKS_PER_SECOND;
use crate::sim::Event;

/// Adds up the whole seconds of any number of games.
#[derive(Default)]
pub(super) struct Pacing {
    seconds: u32,
    /// Those in which no enemy fired.
    quiet_seconds: u32,
    kills: u32,
    /// The second that is being counted, until the boss appears.
    current: Option<Second>,
}

#[derive(Default)]
struct Second {
    ticks: u32,
    has_fire: bool,
    kills: u32,
}

impl Pacing {
    pub fn start_game(&mut self) {
        self.current = Some(Second::default());
    }

    /// Takes in the events of one tick.
    pub fn follow(&mut self, events: &[Event]) {
        let Some(mut second) = self.current.take() else {
            return;
        };

        for event in events {
            match event {
                Event::BossAppears { .. } => return,
                Event::EnemyFire { .. } | Event::BeamFire { .. } => second.has_fire = true,
                Event::Kill { .. } => second.kills += 1,
                _ => {}
            }
        }

        second.ticks += 1;
        if second.ticks == TICKS_PER_SECOND {
            self.seconds += 1;
            self.quiet_seconds += u32::from(!second.has_fire);
            self.kills += second.kills;
            second = Second::default();
        }
        self.current = Some(second);
    }

    pub fn quiet_share(&self) -> Option<f64> {
        self.per_second(self.quiet_seconds)
    }

    pub fn kills_per_second(&self) -> Option<f64> {
        self.per_second(self.kills)
    }

    /// To three decimal places.
    fn per_second(&self, total: u32) -> Option<f64> {
        if self.seconds == 0 {
            return None;
        }
        let rate = f64::from(total) / f64::from(self.seconds);
        Some((rate * 1e3).round() / 1e3)
    }
}
