//! A ball in play.

use rapier2d::prelude::RigidBodyHandle;

use super::rescue::StallWatch;
use super::tricks::BallHistory;
use super::{Board, Peg, Powers};
use crate::math::Vec2;
use crate::sim::PlayerId;

/// The most balls in play at once.
pub const MAX_BALLS: usize = 64;
/// A touch this soon after the last on the same solid is the same contact.
const SAME_CONTACT_TICKS: u32 = 10;

/// A ball in play.
#[derive(Clone, Debug)]
pub struct Ball {
    /// Counts up from 0 through the attempt.
    pub id: u32,
    pub owner: PlayerId,
    pub radius: f32,
    pub powers: Powers,
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub velocity: Vec2,
    /// It still has a laser of its own, from the board or from a beam.
    pub laser_ready: bool,

    /// `None` once a bucket has captured it.
    pub(super) body: Option<RigidBodyHandle>,
    /// Oldest first. They are remembered so that each counts once.
    pub(super) contacts: Vec<Contact>,
    /// Moving solids pass through it, because one was crushing it.
    pub(super) pinched: bool,
    /// It came out of a portal, and has not yet left its mouth.
    pub(super) in_portal: bool,
    /// The checkpoint that it is inside.
    pub(super) in_checkpoint: Option<usize>,
    pub(super) stall_watch: StallWatch,
    pub(super) history: BallHistory,
    /// The ticks since a bucket captured it.
    pub(super) settling_ticks: u32,
}

/// A solid that a ball has touched lately.
#[derive(Clone, Debug)]
pub(super) struct Contact {
    pub solid: usize,
    last_tick: u32,
}

/// Who a hit on a peg is credited to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hitter {
    pub player: PlayerId,
    /// The volley of the shot that made the hit.
    pub volley: u32,
}

impl Ball {
    pub(super) fn hitter(&self) -> Hitter {
        Hitter {
            player: self.owner,
            volley: self.powers.volley,
        }
    }

    /// Whether a solid is a peg that it goes through.
    pub(super) fn passes(&self, solid: usize, pegs: &[Peg]) -> bool {
        pegs.get(solid)
            .is_some_and(|peg| self.powers.passes(solid, peg))
    }

    pub fn is_flying(&self) -> bool {
        self.body.is_some()
    }

    pub(super) fn is_fragment(&self) -> bool {
        self.powers.fragment_ticks.is_some()
    }

    /// Remembers a touch on a solid, and returns whether it began a new contact.
    pub(super) fn note_touch(&mut self, solid: usize, tick: u32) -> bool {
        let contacts = &mut self.contacts;
        contacts.retain(|contact| tick - contact.last_tick <= SAME_CONTACT_TICKS);

        if let Some(contact) = contacts.iter_mut().find(|contact| contact.solid == solid) {
            contact.last_tick = tick;
            return false;
        }
        contacts.push(Contact {
            solid,
            last_tick: tick,
        });
        true
    }

    /// Moves it without passing through what lies between.
    pub(super) fn jump(&mut self, to: Vec2, velocity: Vec2) {
        self.at = to;
        self.previous = to;
        self.velocity = velocity;
    }
}

impl Board {
    /// Returns whether there was room for it.
    pub(super) fn add_ball(
        &mut self,
        owner: PlayerId,
        at: Vec2,
        velocity: Vec2,
        radius: f32,
        powers: Powers,
    ) -> bool {
        if self.balls.len() >= MAX_BALLS {
            return false;
        }

        let laser_ready = self.def.laser.is_some() || powers.gun.has_beam();
        let body = self.physics.add_ball(radius);
        self.balls.push(Ball {
            id: self.next_ball_id,
            owner,
            at,
            previous: at,
            velocity,
            radius,
            powers,
            laser_ready,
            body: Some(body),
            contacts: Vec::new(),
            pinched: false,
            in_portal: false,
            in_checkpoint: None,
            stall_watch: StallWatch::new(at),
            history: BallHistory::default(),
            settling_ticks: 0,
        });
        self.next_ball_id += 1;
        true
    }

    pub(super) fn remove_ball(&mut self, index: usize) {
        let ball = self.balls.remove(index);
        if let Some(body) = ball.body {
            self.physics.remove_ball(body);
        }
    }

    /// The places in the list of those balls that no bucket has captured.
    pub(super) fn flying_balls(&self) -> Vec<usize> {
        (0..self.balls.len())
            .filter(|&index| self.balls[index].is_flying())
            .collect()
    }
}
