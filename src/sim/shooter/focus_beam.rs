//! The beam that a gun can fire in focus. It is a shot that flies its whole way in one tick, so it
//! bends, bounces, pierces and bursts as the gun's shots do.

use super::Stage;
use super::shot_flight::grown_by;
use super::shots::{NOSE, Shot};
use crate::math::{Vec2, up};
use crate::sim::{Event, PlayerId};

/// It is followed in strides of this length, and for no more than this many.
const STRIDE: f32 = 20.0;
const MOST_STRIDES: usize = 70;
const WIDEST: f32 = 120.0;

/// The way that a beam goes in this tick.
pub(super) struct FocusBeam {
    pub points: Vec<Vec2>,
    /// It as a shot, as it leaves the ship.
    shot: Shot,
    touches: Vec<Touch>,
}

struct Touch {
    /// The place in the list of the enemy that it meets.
    enemy: usize,
    at: Vec2,
    direction: Vec2,
    /// How long a shot would take to get here.
    seconds: f32,
}

impl Stage {
    pub(super) fn trace_beam(&self, id: PlayerId) -> FocusBeam {
        let player = &self.players[id];
        let gun = player.gun();
        let ship = &player.ship;

        let shot = Shot {
            radius: gun.traits.beam_width.min(WIDEST) / 2.0,
            damage: gun.forward_damage() * gun.traits.beam_share * player.steadiness(),
            ..self.new_shot(id, ship.at, ship.aim, 0)
        };
        let mut tip = shot.clone();
        let mut beam = FocusBeam {
            points: vec![ship.at + up(ship.aim) * NOSE],
            shot,
            touches: Vec::new(),
        };

        for stride in 0..MOST_STRIDES {
            let seconds = stride as f32 * STRIDE / gun.speed;
            let goes_on = self.lengthen_beam(&mut tip, seconds, &mut beam.touches);
            beam.points.push(tip.at);
            if !goes_on {
                break;
            }
        }
        beam
    }

    /// Moves the tip on by a stride, and returns whether it goes further.
    fn lengthen_beam(&self, tip: &mut Shot, seconds: f32, touches: &mut Vec<Touch>) -> bool {
        self.steer_to_target(tip, STRIDE / tip.gun.speed);
        self.steer_to_mark(tip, STRIDE / tip.gun.speed);
        tip.previous = tip.at;
        tip.at += tip.direction * STRIDE;
        let wall_normal = self.stop_at_wall(tip);

        if let Some(enemy) = self.enemy_in_way_of(tip) {
            touches.push(Touch {
                enemy,
                at: tip.at,
                direction: tip.direction,
                seconds,
            });
            tip.add_victim(self.enemies[enemy].id);
            if !self.beam_goes_on(tip) {
                return false;
            }
        }

        if let Some(normal) = wall_normal {
            if tip.bounces_left == 0 || normal == Vec2::ZERO {
                return false;
            }
            tip.bounce(normal);
        }
        self.outside(tip.at) == 0.0
    }

    /// Spends whatever takes the tip past an enemy. A beam never turns back, but it does cut
    /// through all that a boomerang would.
    fn beam_goes_on(&self, tip: &mut Shot) -> bool {
        if tip.returns_left > 0 || self.glance_off(tip) {
            return true;
        }
        if tip.pierces_left == 0 {
            return false;
        }

        tip.pierces_left -= 1;
        true
    }

    /// Deals a volley's worth of damage along a beam, and lights the pegs that it crosses.
    pub(super) fn pulse_beam(&mut self, beam: &FocusBeam) {
        let mut shot = beam.shot.clone();
        self.events.push(Event::BeamPulse {
            damage: shot.damage,
        });

        for touch in &beam.touches {
            shot.at = touch.at;
            shot.direction = touch.direction;
            shot.damage = beam.shot.damage * grown_by(shot.gun.traits.growth, touch.seconds);
            self.strike(&mut shot, touch.enemy);
        }
        for &point in &beam.points {
            self.light_pegs_near(point, shot.radius, shot.owner);
        }
    }
}
