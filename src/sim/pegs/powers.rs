//! What a gun's traits mean for a ball in flight.

use std::sync::Arc;

use super::{Ball, Board, Peg};
use crate::math::{TICK_SECONDS, Vec2, steer, ticks};
use crate::sim::Event;
use crate::sim::weapons::{FRAGMENT_SIZE, Gun};

/// A ball is slower than a shot, so it turns at this share of the rate.
const HOMING_SHARE: f32 = 0.35;
/// A fragment lasts this long for each whole share of damage.
const FRAGMENT_SECONDS: f32 = 2.0;
const FRAGMENT_LEAST_SPEED: f32 = 320.0;
/// How far beyond its own edge a fireball burns.
const FIRE_REACH: f32 = 9.0;

/// What a ball can do besides bounce.
#[derive(Clone, Debug)]
pub struct Powers {
    pub gun: Arc<Gun>,
    /// How many hits it counts as.
    pub hits: u32,
    /// How long a fragment has left. A whole ball has no limit.
    pub fragment_ticks: Option<u32>,
    /// It is a fireball, as every ball is during the hyper.
    pub burning: bool,
    pub(super) bounces: u32,
    /// Its volley within the shot.
    pub(super) volley: u32,
    pierces: u32,
    splits: bool,
    /// A peg cannot take part of a hit, so blast and lightning save up their shares, and go off at 1.
    blast_credit: f32,
    lightning_credit: f32,
    /// The pegs that it is on its way through.
    pub(super) inside: Vec<usize>,
}

impl Powers {
    pub(super) fn new(gun: &Arc<Gun>, charge: u32, volley: u32) -> Self {
        let hits = ((gun.damage * gun.scale(charge)).round() as u32).max(1);
        Self {
            hits,
            volley,
            fragment_ticks: None,
            burning: false,
            bounces: gun.traits.bounces,
            // A heavy ball ploughs on through a peg for each hit that it has to spare.
            pierces: gun.traits.pierces.saturating_add(hits - 1),
            splits: gun.traits.fragments > 0,
            blast_credit: 1.0,
            lightning_credit: 1.0,
            inside: Vec::new(),
            gun: gun.clone(),
        }
    }

    /// Whether the ball goes through a peg. A train digs on through what its earlier volleys lit.
    pub(super) fn passes(&self, index: usize, peg: &Peg) -> bool {
        let own_way = if peg.hits_left > 0 {
            self.pierces > 0
        } else {
            peg.lit_by_volley < self.volley
        };
        own_way || self.burning || self.inside.contains(&index)
    }
}

/// Spends a whole credit if there is one, and adds a share toward the next.
fn goes_off(credit: &mut f32, share: f32) -> bool {
    let due = *credit >= 1.0;
    *credit = (*credit - f32::from(due) + share).min(2.0);
    due
}

impl Board {
    /// The nearest unlit peg within `range` that `wanted` accepts.
    fn nearest_peg(&self, at: Vec2, range: f32, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let measure = |peg: usize| (peg, self.solids[peg].centre(self.tick).distance(at));
        let near = self
            .unlit_pegs()
            .filter(|peg| wanted(*peg))
            .map(measure)
            .filter(|(_, gap)| *gap < range);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(peg, _)| peg)
    }

    /// Before the balls move: fire, homing and the magnet.
    pub(super) fn steer_balls(&mut self) {
        for index in self.flying_balls() {
            self.balls[index].powers.burning = self.ledger.hyper();
            let Ball { at, ref powers, .. } = self.balls[index];
            let (gun, volley) = (powers.gun.clone(), powers.volley);
            let traits = &gun.traits;
            if traits.homing_range > 0.0
                && let Some(goal) =
                    self.nearest_peg(at, traits.homing_range, |peg| self.is_required(peg))
            {
                let (way, ball) = (
                    self.solids[goal].centre(self.tick) - at,
                    &mut self.balls[index],
                );
                ball.velocity = steer(
                    ball.velocity,
                    way,
                    traits.turn_rate * HOMING_SHARE * TICK_SECONDS,
                );
            }
            if traits.magnet_range > 0.0 {
                self.draw_to_catcher(index, traits.magnet_range);
                let is_power = |peg| self.peg_def(peg).grants.is_some();
                if let Some(peg) = self.nearest_peg(at, traits.magnet_range, is_power) {
                    self.zap(at, peg, volley);
                }
            }
        }
    }

    /// After the balls move: hits the pegs that they have entered without bouncing.
    pub(super) fn pass_through_pegs(&mut self) {
        for index in self.flying_balls() {
            let ball = &self.balls[index];
            let reach = ball.radius + if ball.powers.burning { FIRE_REACH } else { 0.0 };
            let near = ball
                .body
                .into_iter()
                .flat_map(|body| self.physics.near(body));
            let mut inside: Vec<usize> = near
                .filter(|&solid| ball.passes(solid, &self.pegs))
                .filter(|&peg| self.solids[peg].surface(self.tick + 1, ball.at).distance < reach)
                .collect();
            inside.sort_unstable();
            let before = std::mem::replace(&mut self.balls[index].powers.inside, inside.clone());
            for peg in inside.into_iter().filter(|peg| !before.contains(peg)) {
                if self.pegs[peg].hits_left > 0 {
                    let powers = &mut self.balls[index].powers;
                    powers.pierces = powers.pierces.saturating_sub((!powers.burning).into());
                    self.strike(index, peg);
                }
            }
        }
    }

    /// A ball hits an unlit peg, with all that its traits add.
    pub(super) fn strike(&mut self, index: usize, peg: usize) {
        let ball = &mut self.balls[index];
        ball.stall_watch.reset();
        let Powers {
            hits,
            volley,
            burning,
            ..
        } = ball.powers;
        let (gun, at) = (ball.powers.gun.clone(), self.solids[peg].centre(self.tick));
        let traits = &gun.traits;
        let blasts = traits.blast_radius > 0.0
            && goes_off(&mut ball.powers.blast_credit, traits.blast_share);
        let leaps =
            traits.jumps > 0 && goes_off(&mut ball.powers.lightning_credit, traits.jump_share);
        let splits = std::mem::take(&mut ball.powers.splits);

        if burning {
            self.destroy_peg(peg)
        } else {
            self.hit_peg(peg, hits, volley)
        }
        self.judge_strike(index, peg);
        if blasts {
            self.events.push(Event::Splash {
                at,
                radius: traits.blast_radius,
            });
            let reached = |other: &usize| {
                self.solids[*other].surface(self.tick, at).distance < traits.blast_radius
            };
            for other in self
                .unlit_pegs()
                .filter(|other| *other != peg)
                .filter(reached)
                .collect::<Vec<_>>()
            {
                self.hit_peg(other, 1, volley);
            }
        }
        let mut struck = vec![peg];
        while leaps && struck.len() <= traits.jumps as usize {
            let from = self.solids[struck[struck.len() - 1]].centre(self.tick);
            let Some(next) = self.nearest_peg(from, traits.jump_range, |it| !struck.contains(&it))
            else {
                break;
            };
            self.zap(from, next, volley);
            struck.push(next);
        }
        if splits {
            self.split(index);
        }
    }

    fn zap(&mut self, from: Vec2, peg: usize, volley: u32) {
        self.events.push(Event::Lightning {
            from,
            to: self.solids[peg].centre(self.tick),
        });
        self.hit_peg(peg, 1, volley);
    }

    fn split(&mut self, index: usize) {
        let parent = self.balls[index].clone();
        let traits = &parent.powers.gun.traits;
        let velocity = parent.velocity.normalize_or(Vec2::NEG_Y)
            * parent.velocity.length().max(FRAGMENT_LEAST_SPEED);
        let powers = Powers {
            fragment_ticks: Some(ticks(FRAGMENT_SECONDS * traits.fragment_share).max(1)),
            hits: 1,
            bounces: 0,
            ..parent.powers.clone()
        };
        for turn in traits.fragment_turns() {
            self.add_ball(
                parent.at,
                turn.rotate(velocity),
                parent.radius * FRAGMENT_SIZE,
                powers.clone(),
            );
        }
    }
}
