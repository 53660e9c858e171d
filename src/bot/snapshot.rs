//! What a pilot sees of a stage at one moment, and how dangerous a flight through that looks.

use crate::math::{Vec2, clockwise, nearest_on_segment, seconds};
use crate::sim::shooter::{Beam, ItemKind, Stage};

/// How far from the ship a pilot pays attention to bullets.
const ATTENTION: f32 = 420.0;

/// Something that is taken to fly straight on.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

impl Mover {
    pub fn after(self, time: f32) -> Vec2 {
        self.at + self.velocity * time
    }
}

#[derive(Clone)]
pub(super) struct Snapshot {
    pub tick: u32,
    threats: Vec<Mover>,
    beams: Vec<Beam>,
    pub targets: Vec<Mover>,
    /// Items, each with how much a pilot wants it.
    pub items: Vec<(Mover, f32)>,
}

impl Snapshot {
    pub fn of(stage: &Stage) -> Self {
        let near = stage
            .bullets()
            .iter()
            .filter(|bullet| bullet.at.distance(stage.player().ship.at) < ATTENTION);
        let bullets = near.map(|it| Mover {
            at: it.at,
            velocity: it.velocity,
            radius: it.kind.radius(),
        });
        let body = |it: &crate::sim::shooter::Enemy| Mover {
            at: it.at,
            velocity: it.velocity(),
            radius: it.def.radius.0,
        };
        let items = stage
            .items()
            .iter()
            .filter(|item| !item.pulled)
            .map(|item| {
                let worth = if matches!(item.kind, ItemKind::Medal(_) | ItemKind::Gauge(_)) {
                    1.0
                } else {
                    3.0
                };
                (
                    Mover {
                        at: item.at,
                        velocity: item.velocity,
                        radius: 0.0,
                    },
                    worth,
                )
            });
        Self {
            tick: stage.tick(),
            threats: bullets.chain(stage.enemies().iter().map(body)).collect(),
            beams: stage.beams().to_vec(),
            targets: stage
                .enemies()
                .iter()
                .filter(|enemy| stage.is_target(enemy))
                .map(body)
                .collect(),
            items: items.collect(),
        }
    }

    /// Forgets threats that cannot come within `reach` of `at` between two times.
    pub fn narrow(&mut self, at: Vec2, reach: f32, [start, end]: [f32; 2]) {
        self.threats.retain(|it| {
            nearest_on_segment(it.after(start), it.after(end), at).distance(at) < reach + it.radius
        });
    }

    /// For each threat, the least gap to a ship that flies straight between two places and times.
    pub(crate) fn gaps(
        &self,
        [from, to]: [Vec2; 2],
        [start, end]: [f32; 2],
    ) -> impl Iterator<Item = f32> {
        let movers = self.threats.iter().map(move |it| {
            nearest_on_segment(it.after(start) - from, it.after(end) - to, Vec2::ZERO).length()
                - it.radius
        });
        let beams = self.beams.iter().filter_map(move |beam| {
            let burning = end - seconds(beam.warning_ticks);
            let tip =
                beam.from + clockwise(-beam.sweep * burning.max(0.0)).rotate(beam.to - beam.from);
            let gap = nearest_on_segment(beam.from, tip, to).distance(to) - beam.width / 2.0;
            // A warning line is worth keeping away from, though it cannot hurt yet.
            (burning < seconds(beam.burn_ticks) + 0.15).then_some(if burning < 0.0 {
                gap.max(0.0) + 8.0
            } else {
                gap
            })
        });
        movers.chain(beams)
    }
}
