//! What a gun's traits have given one ball, and how much of that it has used.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Peg;
use crate::sim::weapons::{Gun, MAX_MOONS};

/// An effect never has more than this many hits saved up.
const MOST_SAVED_HITS: f32 = 2.0;

/// What a ball can do besides bounce.
#[derive(Clone, Debug)]
pub struct Powers {
    /// The gun that launched it.
    pub gun: Arc<Gun>,
    /// How many hits it counts as.
    pub hits: u32,
    /// How long a fragment has left. A whole ball has no limit.
    pub fragment_ticks: Option<u32>,
    /// It is a fireball, as every ball is during the hyper.
    pub burning: bool,
    /// How many of the gun's bounces it has left.
    pub(super) bounces: u32,
    /// Its volley within the shot.
    pub(super) volley: u32,
    /// It has thrown its fragments already.
    pub(super) has_split: bool,
    /// The pegs that it is on its way through.
    pub(super) inside: Vec<usize>,
    pub(super) age_ticks: u32,
    /// How many more times it turns back, and how long it has left of the climb that it is on.
    pub(super) returns: u32,
    pub(super) climb_ticks: u32,
    pub(super) caroms: u32,
    /// The age from which each of its moons can hit another peg.
    pub(super) moon_ready_ticks: [u32; MAX_MOONS],
    /// How many more unlit pegs it can go through.
    pierces: u32,
    /// For each effect, the shares of a hit that it has saved up.
    saved_hits: BTreeMap<&'static str, f32>,
}

impl Powers {
    pub(super) fn new(gun: &Arc<Gun>, charge: u32, volley: u32) -> Self {
        let damage = gun.damage * gun.scale(charge) * (1.0 + gun.traits.steady_share);
        let hits = (damage.round() as u32).max(1);

        Self {
            gun: gun.clone(),
            hits,
            fragment_ticks: None,
            burning: false,
            bounces: gun.traits.bounces.saturating_add(gun.traits.shields),
            volley,
            has_split: false,
            inside: Vec::new(),
            age_ticks: 0,
            returns: gun.traits.returns,
            climb_ticks: 0,
            caroms: gun.traits.caroms,
            moon_ready_ticks: [0; MAX_MOONS],
            // A heavy ball ploughs on through a peg for each hit that it has to spare.
            pierces: gun.traits.pierces.saturating_add(hits - 1),
            saved_hits: BTreeMap::new(),
        }
    }

    pub(super) fn of_fragment(parent: &Self, life_ticks: u32) -> Self {
        Self {
            hits: 1,
            fragment_ticks: Some(life_ticks),
            bounces: 0,
            returns: 0,
            climb_ticks: 0,
            caroms: 0,
            ..parent.clone()
        }
    }

    /// Whether the ball goes through a peg. A train digs on through what its earlier volleys lit.
    pub(super) fn passes(&self, index: usize, peg: &Peg) -> bool {
        if self.burning || self.inside.contains(&index) {
            return true;
        }
        if peg.hits_left > 0 {
            self.pierces > 0 || peg.frozen
        } else {
            peg.lit_by_volley < self.volley
        }
    }

    pub(super) fn gain_weight(&mut self) {
        self.hits = self.hits.saturating_add(1);
        self.pierces = self.pierces.saturating_add(1);
    }

    /// A fireball goes through pegs for nothing.
    pub(super) fn spend_pierce(&mut self) {
        if !self.burning {
            self.pierces = self.pierces.saturating_sub(1);
        }
    }

    /// Adds a share toward an effect's next hit, and returns whether it had a whole one to spend.
    /// Each effect starts with one, so it goes off at a ball's first peg.
    pub(super) fn save_up(&mut self, effect: &'static str, share: f32) -> bool {
        let saved = self.saved_hits.entry(effect).or_insert(1.0);

        let is_due = *saved >= 1.0;
        if is_due {
            *saved -= 1.0;
        }
        *saved = (*saved + share).min(MOST_SAVED_HITS);
        is_due
    }
}
