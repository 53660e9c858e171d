//! The instant that a frame shows, which mostly falls between two ticks.

use pegnova::math::{TICK_SECONDS, Vec2};

/// The instant being drawn.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The latest tick.
    pub tick: u32,
    /// How far the instant is from the tick before, at 0, to the latest, at 1.
    pub blend: f32,
}

impl Moment {
    /// The very end of a tick, for a level that stands still.
    pub(super) fn end_of(tick: u32) -> Self {
        Self { tick, blend: 1.0 }
    }

    /// Where a thing is now, given its places at the last two ticks.
    pub(super) fn between(self, previous: Vec2, latest: Vec2) -> Vec2 {
        previous.lerp(latest, self.blend)
    }

    /// Where a thing is now, if it keeps a velocity in place of its previous place.
    pub(super) fn behind(self, latest: Vec2, velocity: Vec2) -> Vec2 {
        latest - velocity * self.seconds_behind()
    }

    /// How long before the latest tick this is.
    pub(super) fn seconds_behind(self) -> f32 {
        (1.0 - self.blend) * TICK_SECONDS
    }

    /// The time since the level began, in ticks.
    pub(super) fn ticks(self) -> f64 {
        (f64::from(self.tick) - 1.0 + f64::from(self.blend)).max(0.0)
    }

    /// The time since the level began, in seconds.
    pub(super) fn seconds(self) -> f32 {
        self.ticks() as f32 * TICK_SECONDS
    }

    /// 1 at `tick`, fading to 0 over `seconds`. With no tick, it is 0.
    pub(super) fn fade_since(self, tick: Option<u32>, seconds: f32) -> f32 {
        let Some(tick) = tick else {
            return 0.0;
        };
        let elapsed = (self.tick - tick) as f32 * TICK_SECONDS;
        (1.0 - elapsed / seconds).max(0.0)
    }
}
