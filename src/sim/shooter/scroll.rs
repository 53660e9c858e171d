//! How far the ground has gone by at each moment of a stage's timeline, and what is on it.
//!
//! A place on the ground is where it would be on the field before any scrolling, so what is further
//! ahead has a lower y.

use crate::content::stage::StageDef;
use crate::content::world::Landmark;
use crate::math::{Vec2, vec2};

/// How long the ground takes to come to a section's speed.
const EASE_SECONDS: f32 = 2.0;

/// A time over which the ground keeps one world and one speed.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub start_seconds: f32,
    /// How far the ground has gone by then.
    pub start_distance: f32,
    pub world: Option<String>,
    speed_before: f32,
    speed: f32,
}

impl Stretch {
    fn distance_at(&self, seconds: f32) -> f32 {
        let elapsed = (seconds - self.start_seconds).max(0.0);
        let easing = elapsed.min(EASE_SECONDS);
        let seconds_at_old_speed = easing - easing * easing / (2.0 * EASE_SECONDS);

        self.start_distance
            + self.speed * elapsed
            + (self.speed_before - self.speed) * seconds_at_old_speed
    }
}

/// A landmark, with both its ends on the ground.
#[derive(Clone, Debug)]
pub struct PlacedLandmark {
    pub def: Landmark,
    pub from: Vec2,
    pub to: Vec2,
    pub flipped: bool,
}

#[derive(Debug)]
pub struct Scroll {
    /// In order of time. The first starts the stage.
    stretches: Vec<Stretch>,
    landmarks: Vec<PlacedLandmark>,
}

impl Scroll {
    pub(super) fn new(def: &StageDef) -> Self {
        let mut scroll = Self {
            stretches: stretches_of(def),
            landmarks: Vec::new(),
        };
        scroll.place_landmarks(def);
        scroll
    }

    fn place_landmarks(&mut self, def: &StageDef) {
        for cue in &def.timeline {
            let Some(landmark) = &cue.landmark else {
                continue;
            };
            let from = cue.at.unwrap_or_default().0 - vec2(0.0, self.distance_at(cue.time.0));
            let ends = [from, from + landmark.by.0];

            for &flipped in cue.sides() {
                let [from, to] = if flipped {
                    ends.map(|end| end.with_x(def.size.0.x - end.x))
                } else {
                    ends
                };
                self.landmarks.push(PlacedLandmark {
                    def: landmark.clone(),
                    from,
                    to,
                    flipped,
                });
            }
        }
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    pub fn landmarks(&self) -> &[PlacedLandmark] {
        &self.landmarks
    }

    pub fn distance_at(&self, seconds: f32) -> f32 {
        let begun = self
            .stretches
            .partition_point(|stretch| stretch.start_seconds <= seconds);
        self.stretches[begun.saturating_sub(1)].distance_at(seconds)
    }
}

fn stretches_of(def: &StageDef) -> Vec<Stretch> {
    let in_force = |speed: f32| if def.arena { 0.0 } else { speed };
    let mut last = Stretch {
        start_seconds: 0.0,
        start_distance: 0.0,
        world: def.world.clone(),
        speed_before: in_force(def.scroll.0),
        speed: in_force(def.scroll.0),
    };
    let mut stretches = Vec::new();

    for (seconds, section) in def.sections() {
        let next = Stretch {
            start_seconds: seconds,
            start_distance: last.distance_at(seconds),
            world: section.world.clone().or(last.world.clone()),
            speed_before: last.speed,
            speed: section
                .scroll
                .map_or(last.speed, |scroll| in_force(scroll.0)),
        };
        if seconds > last.start_seconds {
            stretches.push(last);
        }
        last = next;
    }

    stretches.push(last);
    stretches
}
