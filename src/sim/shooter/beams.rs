//! Enemy lasers: a thin line as a warning, then a beam that burns.

use super::Stage;
use super::runner::Firer;
use crate::math::{TICK_SECONDS, Vec2, down, nearest_on_segment, ticks};
use crate::sim::Event;

const MAX_BEAMS: usize = 64;
const LEAST_WARNING_TICKS: u32 = ticks(0.4);
/// The share of the drawn width that burns.
const HOT_SHARE: f32 = 0.7;

/// An enemy laser. It follows the enemy that fired it, ends with it, and stops at a wall.
#[derive(Clone, Debug)]
pub struct Beam {
    pub from: Vec2,
    pub to: Vec2,
    pub width: f32,
    /// It burns once this reaches 0.
    pub warning_ticks: u32,
    pub burn_ticks: u32,
    /// How fast it turns while it burns, in degrees a second.
    pub sweep: f32,
    degrees: f32,
    enemy: Option<u32>,
    offset: Vec2,
}

impl Beam {
    pub(super) fn new(
        firer: &Firer,
        offset: Vec2,
        degrees: f32,
        sweep: f32,
        width: f32,
        [warning, burn]: [u32; 2],
    ) -> Self {
        let (from, warning_ticks) = (firer.at + offset, warning.max(LEAST_WARNING_TICKS));
        Self {
            from,
            to: from,
            width,
            warning_ticks,
            burn_ticks: burn,
            sweep,
            degrees,
            enemy: firer.enemy,
            offset,
        }
    }
}

impl Stage {
    pub fn beams(&self) -> &[Beam] {
        &self.beams
    }

    pub(super) fn add_beam(&mut self, beam: Beam) {
        if self.beams.len() < MAX_BEAMS {
            self.events.push(Event::BeamWarning { at: beam.from });
            self.beams.push(beam);
        }
    }

    pub(super) fn burn_beams(&mut self) {
        let hitbox = self.rules.ship.hitbox.0;
        self.beams.retain_mut(|beam| {
            if let Some(id) = beam.enemy {
                let Some(enemy) = self.enemies.iter().find(|enemy| enemy.id == id) else {
                    return false;
                };
                beam.from = enemy.at + beam.offset;
            }
            let far = beam.from + down(beam.degrees) * self.def.size.0.length();
            beam.to = self
                .walls
                .sweep(beam.from, far)
                .map_or(far, |impact| impact.at);
            if beam.warning_ticks > 0 {
                beam.warning_ticks -= 1;
                if beam.warning_ticks == 0 {
                    self.events.push(Event::BeamFire { at: beam.from });
                }
                return true;
            }
            beam.degrees += beam.sweep * TICK_SECONDS;
            let reach = beam.width * HOT_SHARE / 2.0 + hitbox;
            for player in self.players.iter_mut() {
                let ship = &mut player.ship;
                if nearest_on_segment(beam.from, beam.to, ship.at).distance(ship.at) < reach {
                    ship.struck = true;
                }
            }
            beam.burn_ticks = beam.burn_ticks.saturating_sub(1);
            beam.burn_ticks > 0
        });
    }
}
