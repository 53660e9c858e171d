//! Every bot between the stops of a voyage: which card to take, and which lane.
//!
//! Each choice gets an appeal, and the highest wins. One that a bot has no view on gets a random
//! appeal from 0 to 1.

use super::BotKind;
use crate::content::powerup::WeaponSet;
use crate::content::voyage::StopKind;
use crate::sim::Rng;
use crate::sim::voyage::{JourneyState, Voyage};
use crate::sim::weapons::{Gun, Loadout};

/// A bot takes a repair when it is down to this many lives.
const FEW_LIVES: u32 = 2;

/// Appeals above and below any random one.
const SOUGHT: f32 = 2.0;
const SHUNNED: f32 = -1.0;

/// This much homing range or blast radius is taken to double a gun's firepower.
const DOUBLING_REACH: f32 = 200.0;
/// The share that each bounce, pierce, jump or fragment is taken to add.
const GAIN_PER_EXTRA_HIT: f32 = 0.15;

/// The index of the card or the lane to take.
pub(super) fn choose(voyage: &Voyage, bot: BotKind, rng: &mut Rng) -> u8 {
    let appeals = match voyage.journey().state {
        JourneyState::Picking => card_appeals(voyage, bot, rng),
        JourneyState::Routing => lane_appeals(voyage, bot, rng),
        _ => Vec::new(),
    };

    let best = (0..appeals.len()).max_by(|&a, &b| appeals[a].total_cmp(&appeals[b]));
    best.unwrap_or(0) as u8
}

fn card_appeals(voyage: &Voyage, bot: BotKind, rng: &mut Rng) -> Vec<f32> {
    let mut appeals = Vec::new();
    for powerup in voyage.cards() {
        let appeal = match bot {
            BotKind::Best | BotKind::Expert => firepower_with(voyage, powerup),
            _ => rng.unit(),
        };
        appeals.push(appeal);
    }
    appeals
}

fn lane_appeals(voyage: &Voyage, bot: BotKind, rng: &mut Rng) -> Vec<f32> {
    let journey = voyage.journey();
    let next_column = &voyage.map()[journey.route.len()];
    let lanes = voyage.stop().lanes.clone();

    let mut appeals = Vec::new();
    for stop in &next_column.stops[lanes] {
        let appeal = match stop.kind {
            StopKind::Repair if journey.carry.lives <= FEW_LIVES && bot != BotKind::Novice => {
                SOUGHT
            }
            kind if kind.is_elite() && bot == BotKind::Best => SHUNNED,
            _ => rng.unit(),
        };
        appeals.push(appeal);
    }
    appeals
}

/// A rough measure of the gun that one more powerup would give.
fn firepower_with(voyage: &Voyage, powerup: String) -> f32 {
    let pack = &voyage.setup().content.pack;
    let mut powerups = voyage.journey().powerups.clone();
    powerups.push(powerup);
    let gun = Gun::build(
        &WeaponSet::default(),
        None,
        &Loadout::of(&powerups, pack),
        pack,
    );

    let traits = &gun.traits;
    let extra_hits = traits.bounces + traits.pierces + traits.jumps + traits.fragments;
    let reach = traits.homing_range + traits.blast_radius;

    let muzzle_factor = (gun.muzzles.len() as f32).sqrt();
    let reach_factor = 1.0 + reach / DOUBLING_REACH;
    let hit_factor = 1.0 + GAIN_PER_EXTRA_HIT * extra_hits as f32;
    muzzle_factor * reach_factor * hit_factor / gun.interval_ticks as f32
}
