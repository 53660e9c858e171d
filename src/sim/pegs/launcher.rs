//! Aiming, charging and launching.

use super::{Board, Powers, Turn};
use crate::content::board::BoardDef;
use crate::content::powerup::WeaponSet;
use crate::content::units::{Length, Period};
use crate::math::{TICKS_PER_SECOND, Vec2, degrees_from_down, down, ticks, up, vec2};
use crate::sim::weapons::{FRAGMENT_SIZE, Gun, Muzzle};
use crate::sim::{Angle, Button, Event};
use std::sync::Arc;

/// How far from its pivot the launcher lets go of the ball.
const MUZZLE_DISTANCE: f32 = 34.0;

/// A launcher has no rate of fire, so each gain of this much sends one more ball after the shot.
const RATE_PER_FOLLOW_UP: f32 = 0.25;
const MOST_FOLLOW_UPS: u32 = 8;
const FOLLOW_UP_TICKS: u32 = ticks(0.3);

/// Each option throws a spark this much further to the side than the one within it.
const SPARK_DEGREES: f32 = 7.0;
const SPARK_TICKS: u32 = ticks(0.9);

/// A shot from the back of the ship comes round the other way: it rises from this far above the
/// capture line, this many times as fast.
const REAR_HEIGHT: f32 = 50.0;
const REAR_SPEED: f32 = 1.6;

const LEAST_BALL_RADIUS: f32 = 3.0;
const MOST_BALL_RADIUS: f32 = 24.0;
/// However heavy a ball is, it fits a bucket with this much room on each side.
const BUCKET_CLEARANCE: f32 = 8.0;

/// Nearer to the pivot than this, the launcher points straight at a target and follows no arc.
const LEAST_ARC_DISTANCE: f32 = 1.5 * MUZZLE_DISTANCE;
/// How many times the search for an arc halves its range of angles.
const ARC_SEARCH_ROUNDS: u32 = 20;

/// The gun that a board's launcher is, before any powerup: one ball a second.
pub(super) fn weapon(def: &BoardDef) -> WeaponSet {
    WeaponSet {
        interval: Period(1.0),
        radius: Length(def.physics.ball_radius.0),
        speed: def.physics.launch_speed,
        ..WeaponSet::default()
    }
}

/// How many single balls follow a shot's volleys.
fn follow_ups(gun: &Gun) -> u32 {
    let gain = TICKS_PER_SECOND as f32 / gun.interval_ticks as f32 - 1.0;
    ((gain / RATE_PER_FOLLOW_UP) as u32).min(MOST_FOLLOW_UPS)
}

/// How one ball sets off.
struct Launch {
    /// In degrees from straight down.
    angle: f32,
    at: Vec2,
    velocity: Vec2,
}

impl Board {
    /// The launcher's angle in degrees from straight down.
    pub fn aim(&self) -> f32 {
        self.player().ship.aim
    }

    /// Whether a ball can be launched.
    pub fn is_ready(&self) -> bool {
        self.turn.is_none() && self.player().balls_left > 0 && !self.goal.is_met()
    }

    /// Whether letting go of `fire` will launch.
    pub fn is_armed(&self) -> bool {
        self.armed
    }

    pub(super) fn work_launcher(&mut self) {
        if self.is_ready() {
            self.turn_launcher();
        }
        self.pull_or_release();
        self.feed_balls();
    }

    fn turn_launcher(&mut self) {
        let command = self.player().command();
        let aim = match (command.angle(), command.cursor()) {
            (Some(angle), _) => angle,
            (None, Some(cursor)) => self.aim_through(cursor),
            (None, None) => return,
        };
        self.players[self.at_launcher].ship.aim = self.within_limit(aim);
    }

    /// Pressing `fire` arms the launcher and charges it, and letting go launches.
    fn pull_or_release(&mut self) {
        let is_ready = self.is_ready();
        let player = &mut self.players[self.at_launcher];
        let still_held = self.armed && player.command().holds(Button::Fire);

        if player.command().holds(Button::Cancel) || !is_ready {
            self.armed = false;
            player.fire_control.cancel();
        } else if player.presses(Button::Fire) || still_held {
            self.armed = true;
            let gun = player.gun().clone();
            player.fire_control.hold(&gun, &mut self.events);
        } else if self.armed {
            self.armed = false;
            self.start_turn();
        }
    }

    fn start_turn(&mut self) {
        let player = &mut self.players[self.at_launcher];
        let gun = player.gun().clone();

        player.balls_left -= 1;
        player.tally.shots += 1;
        player.ledger.start_turn();
        player.spend_loans();
        player.age_surges(u32::MAX);
        player.fire_control.release(&gun);

        self.turn = Some(Turn {
            starting_score: player.ledger.score(),
            follow_ups: follow_ups(&gun),
            ..Turn::default()
        });
    }

    /// Sends off whatever part of the shot is due.
    fn feed_balls(&mut self) {
        let Some(turn) = &mut self.turn else {
            return;
        };
        let player = &mut self.players[self.at_launcher];
        let gun = player.gun().clone();

        if let Some(charge) = player.fire_control.next_volley(&gun) {
            player.tally.deeds.add_volley(&gun, charge);
            self.launch_volley(&gun.muzzles, charge);
        } else if turn.follow_ups > 0 && self.tick - turn.last_volley_tick >= FOLLOW_UP_TICKS {
            turn.follow_ups -= 1;
            self.launch_volley(&[Muzzle::STRAIGHT], 0);
        }
    }

    fn launch_volley(&mut self, muzzles: &[Muzzle], charge: u32) {
        let Some(turn) = &mut self.turn else {
            return;
        };
        let volley = turn.volleys;
        turn.volleys += 1;
        turn.last_volley_tick = self.tick;

        let gun = self.player().gun().clone();
        let radius = self.ball_radius(&gun, charge);

        for muzzle in muzzles.iter().chain(&self.mirrored(muzzles, &gun)) {
            let Launch {
                angle,
                at,
                velocity,
            } = self.launch_from(muzzle, radius, gun.speed);
            let powers = Powers::new(&gun, charge, volley);
            if self.add_ball(self.at_launcher, at, velocity, radius, powers) {
                self.events.push(Event::Launch { angle, at, volley });
            }
        }

        if volley == 0 {
            self.throw_sparks(&gun);
        }
    }

    /// The muzzles that a twin adds: the nearest to straight ahead, aimed to the other side.
    fn mirrored(&self, muzzles: &[Muzzle], gun: &Gun) -> Vec<Muzzle> {
        let mut forward: Vec<&Muzzle> = muzzles
            .iter()
            .filter(|muzzle| muzzle.faces_forward())
            .collect();
        forward.sort_by(|a, b| a.degrees.abs().total_cmp(&b.degrees.abs()));

        let count = (forward.len() as f32 * gun.traits.mirror_share).ceil() as usize;
        forward
            .into_iter()
            .take(count)
            .map(|muzzle| Muzzle {
                mirrored: true,
                ..*muzzle
            })
            .collect()
    }

    /// A spark is a small ball that soon burns out, as a fragment does.
    fn throw_sparks(&mut self, gun: &Arc<Gun>) {
        let radius = self.ball_radius(gun, 0) * FRAGMENT_SIZE;

        let of_options = (0..gun.traits.options).map(|option| {
            let side = if option % 2 == 0 { -1.0 } else { 1.0 };
            side * SPARK_DEGREES * (option / 2 + 1) as f32
        });

        for degrees in of_options.chain(gun.traits.pellet_angles(0)) {
            let muzzle = Muzzle::angled(degrees);
            let Launch { at, velocity, .. } = self.launch_from(&muzzle, radius, gun.speed);

            let powers = Powers::of_fragment(&Powers::new(gun, 0, 0), SPARK_TICKS);
            self.add_ball(self.at_launcher, at, velocity, radius, powers);
        }
    }

    /// Charging makes a ball larger, but never too large for a bucket.
    fn ball_radius(&self, gun: &Gun, charge: u32) -> f32 {
        let wanted = gun.radius * gun.scale(charge).sqrt();
        let fits_bucket = self.def.bucket_width() / 2.0 - BUCKET_CLEARANCE;
        wanted.clamp(LEAST_BALL_RADIUS, fits_bucket.min(MOST_BALL_RADIUS))
    }

    fn launch_from(&self, muzzle: &Muzzle, radius: f32, speed: f32) -> Launch {
        let pivot = self.def.launcher();
        if muzzle.faces_forward() {
            let side = if muzzle.mirrored { -1.0 } else { 1.0 };
            let angle = side * (self.aim() + muzzle.degrees);
            return Launch {
                angle,
                at: pivot + down(angle) * MUZZLE_DISTANCE,
                velocity: down(angle) * speed,
            };
        }

        let lean = self.aim() / 2.0 + 180.0 - muzzle.degrees;
        let low = vec2(pivot.x, self.capture_line() - REAR_HEIGHT);
        Launch {
            angle: 180.0 - lean,
            at: self.clear_place_near(low, radius),
            velocity: up(lean) * speed * REAR_SPEED,
        }
    }

    fn within_limit(&self, aim: f32) -> f32 {
        let limit = self.def.physics.aim_limit.0;
        // Adding zero turns -0 into 0.
        Angle::from_degrees(aim).degrees().clamp(-limit, limit) + 0.0
    }

    /// The angle that points straight at `target`.
    pub fn aim_at(&self, target: Vec2) -> f32 {
        self.within_limit(degrees_from_down(target - self.def.launcher()))
    }

    /// The angle whose arc passes through `target` under gravity alone, or comes nearest to it.
    pub fn aim_through(&self, target: Vec2) -> f32 {
        let offset = target - self.def.launcher();
        let flies_straight = self.player().gun().traits.straight_ticks > 0;
        if offset.length() < LEAST_ARC_DISTANCE || flies_straight {
            return self.aim_at(target);
        }

        // The wider the aim, the higher the arc is as it passes the target.
        let mut too_narrow = 0.0;
        let mut too_wide = self.def.physics.aim_limit.0;
        for _ in 0..ARC_SEARCH_ROUNDS {
            let aim = f32::midpoint(too_narrow, too_wide);
            if self.depth_of_arc(aim, offset.x.abs()) > offset.y {
                too_narrow = aim;
            } else {
                too_wide = aim;
            }
        }
        self.within_limit(too_narrow.copysign(offset.x))
    }

    /// How far below the pivot a ball launched at `aim` is, once it is this far to the side.
    fn depth_of_arc(&self, aim: f32, sideways: f32) -> f32 {
        let direction = down(aim);
        // The floor keeps a shot straight down from dividing by zero.
        let reach = sideways / direction.x.max(1e-6);
        let time = (reach - MUZZLE_DISTANCE).max(0.0) / self.player().gun().speed;
        let fall = self.def.physics.gravity.0 * time * time / 2.0;
        reach * direction.y + fall
    }
}
