//! What a pilot sees of a stage at one moment, and how near a path through that comes to danger.
//!
//! Times here are in seconds after that moment.

use crate::math::{Vec2, clockwise, nearest_on_segment, seconds};
use crate::sim::shooter::{Beam, Bullet, Enemy, Item, ItemKind, Stage};

/// How far from the ship a pilot pays attention to bullets.
const ATTENTION_RANGE: f32 = 420.0;

/// How much a pilot wants a medal or some gauge, and how much any other item.
const COMMON_ITEM_WORTH: f32 = 1.0;
const RARE_ITEM_WORTH: f32 = 3.0;

/// A pilot keeps clear of a beam for this long after it should have burnt out.
const BEAM_CAUTION_SECONDS: f32 = 0.15;
/// A warning line cannot hurt yet, so it seems this much further off. It is still worth avoiding.
const WARNING_GAP: f32 = 8.0;

/// Something that is taken to fly straight on.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

impl Mover {
    fn of_bullet(bullet: &Bullet) -> Self {
        Self {
            at: bullet.at,
            velocity: bullet.velocity,
            radius: bullet.kind.radius(),
        }
    }

    fn of_enemy(enemy: &Enemy) -> Self {
        Self {
            at: enemy.at,
            velocity: enemy.velocity(),
            radius: enemy.def.radius.0,
        }
    }

    /// Where it will be.
    pub fn after(self, time: f32) -> Vec2 {
        self.at + self.velocity * time
    }

    /// How near its edge comes to a ship that flies `leg`.
    fn gap_to(self, leg: Leg) -> f32 {
        // As seen from the ship, it moves along a straight line.
        let first_offset = self.after(leg.start) - leg.from;
        let last_offset = self.after(leg.end) - leg.to;
        nearest_on_segment(first_offset, last_offset, Vec2::ZERO).length() - self.radius
    }
}

/// An item that a pilot might fetch.
#[derive(Clone, Copy)]
pub(super) struct Loot {
    pub mover: Mover,
    /// How much the pilot wants it.
    pub worth: f32,
}

impl Loot {
    fn of(item: &Item) -> Self {
        let mover = Mover {
            at: item.at,
            velocity: item.velocity,
            radius: 0.0,
        };
        let worth = match item.kind {
            ItemKind::Medal(_) | ItemKind::Gauge(_) => COMMON_ITEM_WORTH,
            _ => RARE_ITEM_WORTH,
        };
        Self { mover, worth }
    }
}

/// A straight part of the ship's path: at `from` at the time `start`, and at `to` at `end`.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: Vec2,
    pub to: Vec2,
    pub start: f32,
    pub end: f32,
}

#[derive(Clone)]
pub(super) struct Snapshot {
    /// When it was taken.
    pub tick: u32,
    /// The bullets near the ship, and every enemy that flies.
    pub threats: Vec<Mover>,
    beams: Vec<Beam>,
    /// The enemies that can be shot.
    pub targets: Vec<Mover>,
    /// The items that are not already on their way to a ship.
    pub loot: Vec<Loot>,
}

impl Snapshot {
    pub fn of(stage: &Stage) -> Self {
        let ship = stage.player().ship.at;

        let mut threats = Vec::new();
        for bullet in stage.bullets().iter() {
            if bullet.at.distance(ship) < ATTENTION_RANGE {
                threats.push(Mover::of_bullet(&bullet));
            }
        }

        let mut targets = Vec::new();
        for enemy in stage.enemies() {
            let body = Mover::of_enemy(enemy);
            if !enemy.def.ground && !enemy.def.ally {
                threats.push(body);
            }
            if stage.is_target(enemy) && enemy.draws_fire() {
                targets.push(body);
            }
        }

        let loose_items = stage.items().iter().filter(|item| !item.pulled);
        Self {
            tick: stage.tick(),
            threats,
            beams: stage.beams().to_vec(),
            targets,
            loot: loose_items.map(Loot::of).collect(),
        }
    }

    /// Forgets threats that cannot come within `reach` of `at` between two times.
    pub fn forget_far_threats(&mut self, at: Vec2, reach: f32, start: f32, end: f32) {
        self.threats.retain(|threat| {
            let nearest = nearest_on_segment(threat.after(start), threat.after(end), at);
            nearest.distance(at) < reach + threat.radius
        });
    }

    /// For each threat and each beam, the least gap to a ship that flies `leg`.
    pub fn gaps(&self, leg: Leg) -> impl Iterator<Item = f32> {
        let to_threats = self.threats.iter().map(move |threat| threat.gap_to(leg));
        let to_beams = self
            .beams
            .iter()
            .filter_map(move |beam| beam_gap(beam, leg));
        to_threats.chain(to_beams)
    }
}

/// The gap between a beam and the end of `leg`, unless the beam is gone by then.
fn beam_gap(beam: &Beam, leg: Leg) -> Option<f32> {
    let seconds_burnt = leg.end - seconds(beam.warning_ticks);
    if seconds_burnt >= seconds(beam.burn_ticks) + BEAM_CAUTION_SECONDS {
        return None;
    }

    let rotation = clockwise(-beam.sweep * seconds_burnt.max(0.0));
    let tip = beam.from + rotation.rotate(beam.to - beam.from);
    let nearest = nearest_on_segment(beam.from, tip, leg.to);
    let gap = nearest.distance(leg.to) - beam.width / 2.0;

    let is_warning = seconds_burnt < 0.0;
    if is_warning {
        Some(gap.max(0.0) + WARNING_GAP)
    } else {
        Some(gap)
    }
}
