//! A player, and all that is theirs in either game: ship, score, lives, powerups and gun.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::PlayerId;
use super::rules::Ledger;
use super::weapons::{Deeds, FireControl, Gun, Loadout};
use super::{Button, Carry, Command, Setup, Ship};
use crate::content::Pack;

use crate::content::powerup::{Modifier, WeaponSet};
use crate::content::ship::ShipModel;
use crate::math::Vec2;

/// What a player has done in this level, for the figures at its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub kills: u32,
    pub best_chain: u32,
    pub medals: u32,
    pub grazes: u32,
    pub secrets: u32,
    /// Mid-bosses that were beaten quickly.
    pub quick_kills: u32,
    /// Deaths, or in a drill the hits that would have been.
    pub hits_taken: u32,
    /// Forbidden pegs lit, and allies destroyed.
    pub mistakes: u32,
    pub deeds: Deeds,

    /// The shots played on a board.
    pub shots: u32,
    pub pegs_lit: u32,
    pub stars_lit: u32,
    /// The most pegs lit by one shot.
    pub best_shot: u32,
    pub catches: u32,
    /// How often each trick shot was made, by its name.
    pub tricks: BTreeMap<String, u32>,
    /// Lindslay Mode was used, so the attempt sets no record.
    pub assisted: bool,
}

/// What a level gives a player to start with, unless the setup brings something else.
#[derive(Clone, Default)]
pub(super) struct Outfit<'a> {
    /// Where the ship starts.
    pub at: Vec2,
    pub power: f32,
    pub powerups: &'a [String],
    pub balls: u32,
    /// The gun before powerups. Left out, the player's power chooses it.
    pub fixed_weapon: Option<WeaponSet>,
}

/// What a player takes into the next level of a campaign or a voyage.
#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    pub carry: Carry,
    pub powerups: Vec<String>,
}

/// A powerup from a power peg, which lasts a few shots.
#[derive(Clone, Debug)]
struct Loan {
    powerup: String,
    shots_left: u32,
}

/// Effects that last a while in a stage, or for one shot on a board.
#[derive(Clone, Debug)]
struct Surge {
    effects: Vec<Modifier>,
    ticks_left: u32,
}

/// One player in one level.
#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub ship: Ship,
    pub ledger: Ledger,
    pub tally: Tally,
    pub fire_control: FireControl,
    /// On a board, the balls not yet launched.
    pub balls_left: u32,
    /// The ship that the rules name, if they name one.
    pub model: Option<Arc<ShipModel>>,

    pack: Arc<Pack>,
    /// The powerups that stay until a death takes them.
    kept: Loadout,
    /// The powerups that stay for a few shots.
    loans: Vec<Loan>,
    /// Effects that last the whole level, and those that last a moment.
    fittings: Vec<Modifier>,
    surges: Vec<Surge>,

    gun: Arc<Gun>,
    /// The gun before powerups, if the level sets it. Otherwise the player's power does.
    fixed_weapon: Option<Arc<WeaponSet>>,
    /// The id of the weapon set that the gun was built from.
    gun_weapon_id: Option<String>,
    /// The powerups have changed since the gun was built.
    gun_is_stale: bool,

    command: Command,
    previous_command: Command,
    /// The score carried into this level.
    starting_score: u64,
}

impl Player {
    pub(super) fn new(id: PlayerId, setup: &Setup, outfit: Outfit) -> Self {
        let pack = setup.content.pack.clone();

        let mut ledger = Ledger::new(setup.content.rules.clone(), outfit.power);
        if let Some(carry) = &setup.carry {
            ledger.resume(carry);
        }

        let powerups = setup.powerups.as_deref().unwrap_or(outfit.powerups);
        let kept = Loadout::of(powerups, &pack);
        let fixed_weapon = outfit.fixed_weapon.map(Arc::new);
        let model = ledger
            .rules()
            .ship
            .model
            .as_ref()
            .map(|id| pack.ships[id].clone());

        Self {
            id,
            ship: Ship {
                at: outfit.at,
                previous: outfit.at,
                ..Ship::default()
            },
            tally: Tally::default(),
            fire_control: FireControl::default(),
            balls_left: outfit.balls,
            gun: build_gun(
                fixed_weapon.as_deref(),
                model.as_deref(),
                &[],
                &ledger,
                &kept,
                &pack,
            ),
            fixed_weapon,
            model,
            gun_weapon_id: ledger.weapon_id().cloned(),
            gun_is_stale: false,
            command: Command::default(),
            previous_command: Command::default(),
            starting_score: ledger.score(),
            loans: Vec::new(),
            fittings: Vec::new(),
            surges: Vec::new(),
            kept,
            ledger,
            pack,
        }
    }

    /// Call it once, at the start of each tick.
    pub(super) fn give_command(&mut self, command: Command) {
        self.previous_command = self.command;
        self.command = command;
    }

    /// The command for this tick.
    pub(super) fn command(&self) -> Command {
        self.command
    }

    /// Whether `button` went down in this tick.
    pub(super) fn presses(&self, button: impl Into<Button>) -> bool {
        self.command.presses(button.into(), self.previous_command)
    }

    /// Whether anything can hurt the ship now.
    pub(super) fn can_be_hit(&self) -> bool {
        self.ledger.safe_ticks() == 0 && !self.ship.is_dying()
    }

    /// How fast the ship flies, in units a second.
    pub fn speed(&self, focused: bool) -> f32 {
        let rules = &self.ledger.rules().ship;
        match (&self.model, focused) {
            (Some(model), true) => rules.focus_speed.0 * model.focus_speed.0,
            (Some(model), false) => rules.speed.0 * model.speed.0,
            (None, true) => rules.focus_speed.0,
            (None, false) => rules.speed.0,
        }
    }

    /// What holding still multiplies its damage by.
    pub(super) fn steadiness(&self) -> f32 {
        1.0 + self.gun.traits.steady_share * self.ship.share_steady()
    }

    /// How many hits its shields can still take.
    pub fn shields(&self) -> u32 {
        self.gun
            .traits
            .shields
            .saturating_sub(self.ship.shields_broken)
    }

    /// The points made in this level, without those carried into it.
    pub fn score_gained(&self) -> u64 {
        self.ledger.score().saturating_sub(self.starting_score)
    }

    /// What the next level starts from. Lent powerups stay behind.
    pub fn hand_over(&self) -> Handover {
        Handover {
            carry: self.ledger.carry(),
            powerups: self.kept.ids().to_vec(),
        }
    }

    /// Every powerup held, kept or lent.
    pub fn loadout(&self) -> Loadout {
        let mut loadout = self.kept.clone();
        for loan in &self.loans {
            loadout.add(&loan.powerup, &self.pack);
        }
        loadout
    }

    /// How many more shots a lent powerup lasts.
    pub fn shots_left(&self, powerup: &str) -> Option<u32> {
        self.loans
            .iter()
            .filter(|loan| loan.powerup == powerup)
            .map(|loan| loan.shots_left)
            .max()
    }

    pub(super) fn gain_powerup(&mut self, powerup: &str) {
        self.kept.add(powerup, &self.pack);
        self.gun_is_stale = true;
    }

    pub(super) fn borrow_powerup(&mut self, powerup: &str, shots: u32) {
        self.loans.push(Loan {
            powerup: powerup.into(),
            shots_left: shots,
        });
        self.gun_is_stale = true;
    }

    /// Counts a shot against every lent powerup. Spent ones go at the next refit.
    pub(super) fn spend_loans(&mut self) {
        for loan in &mut self.loans {
            loan.shots_left -= 1;
            self.gun_is_stale = true;
        }
    }

    /// Adds effects to the gun for the whole level.
    pub(super) fn fit(&mut self, effects: &[Modifier]) {
        self.fittings.extend_from_slice(effects);
        self.gun_is_stale = true;
        self.refit();
    }

    /// Adds effects for a while. The same ones again only start that time anew.
    pub(super) fn surge(&mut self, effects: &[Modifier], ticks_left: u32) {
        self.surges.retain(|surge| surge.effects != effects);
        self.surges.push(Surge {
            effects: effects.into(),
            ticks_left,
        });
        self.gun_is_stale = true;
    }

    /// Counts this many ticks against every surge. Spent ones leave the gun at the next refit.
    pub(super) fn age_surges(&mut self, ticks: u32) {
        for surge in &mut self.surges {
            surge.ticks_left = surge.ticks_left.saturating_sub(ticks);
            self.gun_is_stale |= surge.ticks_left == 0;
        }
        self.surges.retain(|surge| surge.ticks_left > 0);
    }

    /// Takes a life, and whatever else the rules say.
    pub(super) fn die(&mut self) {
        self.ledger.die();

        let copies_lost = self.ledger.rules().ship.powerups_lost_on_death.0;
        self.kept.lose_newest(copies_lost as usize);
        self.gun_is_stale = true;
        self.fire_control = FireControl::default();
    }

    /// The gun as of the last refit, with every powerup applied.
    pub fn gun(&self) -> &Arc<Gun> {
        &self.gun
    }

    /// From 0 to 3; the whole part is the level.
    pub fn charge(&self) -> f32 {
        self.fire_control.charge(&self.gun)
    }

    /// Rebuilds the gun if its weapon set or the powerups have changed.
    pub(super) fn refit(&mut self) {
        let weapon_id = self.ledger.weapon_id();
        if !self.gun_is_stale && self.gun_weapon_id.as_ref() == weapon_id {
            return;
        }
        self.gun_weapon_id = weapon_id.cloned();
        self.gun_is_stale = false;

        self.loans.retain(|loan| loan.shots_left > 0);
        let fixed_weapon = self.fixed_weapon.as_deref();
        let surging = self.surges.iter().flat_map(|surge| &surge.effects);
        let extras: Vec<Modifier> = self.fittings.iter().chain(surging).cloned().collect();
        self.gun = build_gun(
            fixed_weapon,
            self.model.as_deref(),
            &extras,
            &self.ledger,
            &self.loadout(),
            &self.pack,
        );
    }
}

fn build_gun(
    fixed_weapon: Option<&WeaponSet>,
    model: Option<&ShipModel>,
    extras: &[Modifier],
    ledger: &Ledger,
    loadout: &Loadout,
    pack: &Pack,
) -> Arc<Gun> {
    let weapon = match (fixed_weapon, ledger.weapon_id()) {
        (Some(weapon), _) => weapon,
        (None, Some(id)) => &pack.weapons[id],
        (None, None) => &WeaponSet::default(),
    };
    Arc::new(Gun::build(weapon, model, extras, loadout, pack))
}
