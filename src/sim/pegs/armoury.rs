//! The launcher's gun: built as the shooter's is, from the powerups brought to the board and won on it.

use std::sync::Arc;

use crate::content::Pack;
use crate::content::board::BoardDef;
use crate::content::powerup::WeaponSet;
use crate::content::units::{Length, Period};
use crate::math::TICKS_PER_SECOND;
use crate::sim::Setup;
use crate::sim::weapons::{FireControl, Gun, Loadout};

/// A launcher has no rate of fire, so each gain of this much in the rate sends one more ball after the shot.
const RATE_PER_FOLLOW_UP: f32 = 0.25;
const MOST_FOLLOW_UPS: u32 = 8;

/// What the launcher fires with.
#[derive(Clone)]
pub struct Armoury {
    pack: Arc<Pack>,
    set: WeaponSet,
    /// Powerups that last the whole board.
    brought: Vec<String>,
    /// Powerups from power pegs, each with the shots that it has left.
    granted: Vec<(String, u32)>,
    gun: Arc<Gun>,
    pub(super) fire_control: FireControl,
}

impl Armoury {
    pub(super) fn new(def: &BoardDef, setup: &Setup) -> Self {
        let (pack, brought) = (
            setup.content.pack.clone(),
            setup.powerups.clone().unwrap_or_default(),
        );
        let set = WeaponSet {
            interval: Period(1.0),
            radius: Length(def.physics.ball_radius.0),
            speed: def.physics.launch_speed,
            ..WeaponSet::default()
        };
        let gun = Arc::new(Gun::build(&set, &Loadout::of(&brought, &pack), &pack));
        Self {
            pack,
            set,
            brought,
            granted: Vec::new(),
            gun,
            fire_control: FireControl::default(),
        }
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn gun(&self) -> &Arc<Gun> {
        &self.gun
    }

    /// From 0 to 3; the whole part is the level.
    pub fn charge(&self) -> f32 {
        self.fire_control.charge(&self.gun)
    }

    pub fn loadout(&self) -> Loadout {
        let granted = self.granted.iter().map(|(id, _)| id);
        Loadout::of(
            &self
                .brought
                .iter()
                .chain(granted)
                .cloned()
                .collect::<Vec<_>>(),
            &self.pack,
        )
    }

    /// How many more shots a granted powerup lasts.
    pub fn shots_left(&self, powerup: &str) -> Option<u32> {
        self.granted
            .iter()
            .filter(|(id, _)| id == powerup)
            .map(|(_, shots)| *shots)
            .max()
    }

    pub(super) fn grant(&mut self, powerup: &str, shots: u32) {
        self.granted.push((powerup.into(), shots));
    }

    /// Spends a shot, and returns how many single balls follow its volleys.
    pub(super) fn fire(&mut self) -> u32 {
        self.granted.iter_mut().for_each(|(_, shots)| *shots -= 1);
        self.fire_control.release(&self.gun);
        let gain = TICKS_PER_SECOND as f32 / self.gun.interval_ticks as f32 - 1.0;
        ((gain / RATE_PER_FOLLOW_UP) as u32).min(MOST_FOLLOW_UPS)
    }

    /// Rebuilds the gun between shots.
    pub(super) fn refit(&mut self) {
        if !self.granted.is_empty() {
            self.granted.retain(|(_, shots)| *shots > 0);
            self.gun = Arc::new(Gun::build(&self.set, &self.loadout(), &self.pack));
        }
    }
}
