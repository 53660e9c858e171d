//! Enemy lasers: a thin line as a warning, then a beam that burns.

use std::mem;

use super::Stage;
use super::runner::Firer;
use crate::math::{TICK_SECONDS, Vec2, down, nearest_on_segment, ticks};
use crate::sim::{Culprit, Event};

const MAX_BEAMS: usize = 64;
/// The player always has this long to get out of the way.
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
    /// How much longer it burns, once the warning is over.
    pub burn_ticks: u32,
    /// How fast it turns while it burns, in degrees a second.
    pub sweep: f32,
    /// Where it points, from straight down.
    degrees: f32,
    /// The id of the enemy that fired it, unless a bullet did.
    enemy: Option<u32>,
    /// Where it starts, from the centre of that enemy.
    offset: Vec2,
}

/// A pattern's laser, with its formulas worked out. Each field is as in [`Beam`].
pub(super) struct BeamOptions {
    pub offset: Vec2,
    pub degrees: f32,
    pub sweep: f32,
    pub width: f32,
    pub warning_ticks: u32,
    pub burn_ticks: u32,
}

impl Beam {
    pub(super) fn new(firer: &Firer, options: BeamOptions) -> Self {
        let from = firer.at + options.offset;
        Self {
            from,
            to: from,
            width: options.width,
            warning_ticks: options.warning_ticks.max(LEAST_WARNING_TICKS),
            burn_ticks: options.burn_ticks,
            sweep: options.sweep,
            degrees: options.degrees,
            enemy: firer.enemy,
            offset: options.offset,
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
        for mut beam in mem::take(&mut self.beams) {
            let lives_on = self.step_beam(&mut beam);
            if lives_on {
                self.beams.push(beam);
            }
        }
    }

    /// Returns whether the beam lives on.
    fn step_beam(&mut self, beam: &mut Beam) -> bool {
        if let Some(id) = beam.enemy {
            let Some(enemy) = self.enemies.iter().find(|enemy| enemy.id == id) else {
                return false;
            };
            beam.from = enemy.at + beam.offset;
        }
        beam.to = self.end_of_beam(beam);

        if beam.warning_ticks > 0 {
            beam.warning_ticks -= 1;
            if beam.warning_ticks == 0 {
                self.events.push(Event::BeamFire { at: beam.from });
            }
            return true;
        }

        beam.degrees += beam.sweep * TICK_SECONDS;
        self.burn_ships(beam);
        beam.burn_ticks = beam.burn_ticks.saturating_sub(1);
        beam.burn_ticks > 0
    }

    /// The first wall in its way, or else a point beyond the field.
    fn end_of_beam(&self, beam: &Beam) -> Vec2 {
        let field_diagonal = self.def.size.0.length();
        let far = beam.from + down(beam.degrees) * field_diagonal;

        match self.walls.sweep(beam.from, far) {
            Some(impact) => impact.at,
            None => far,
        }
    }

    fn burn_ships(&mut self, beam: &Beam) {
        let reach = beam.width * HOT_SHARE / 2.0 + self.rules.ship.hitbox.0;

        for player in self.players.iter_mut() {
            let ship = &mut player.ship;
            let nearest = nearest_on_segment(beam.from, beam.to, ship.at);
            if nearest.distance(ship.at) < reach {
                ship.struck_by = Some(Culprit::Beam {
                    from: beam.from,
                    to: beam.to,
                    at: nearest,
                });
            }
        }
    }
}
