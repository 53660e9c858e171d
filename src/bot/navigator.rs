//! Both bots between the stops of a voyage: which card to take, and which lane.

use super::Skill;
use crate::content::powerup::WeaponSet;
use crate::content::voyage::StopKind;
use crate::sim::Rng;
use crate::sim::voyage::{JourneyState, Voyage};
use crate::sim::weapons::{Gun, Loadout};

/// The casual bot chooses at random, but takes a repair when it is down to this many lives.
const FEW_LIVES: u32 = 2;

pub(super) fn choose(voyage: &Voyage, skill: Skill, rng: &mut Rng) -> u8 {
    let journey = voyage.journey();
    let appeals: Vec<f32> = match journey.state {
        JourneyState::Picking => {
            let appeal = |id| {
                if skill == Skill::Best {
                    firepower(voyage, id)
                } else {
                    rng.unit()
                }
            };
            voyage.cards().into_iter().map(appeal).collect()
        }
        JourneyState::Routing => {
            let ahead = &voyage.map()[journey.route.len()].stops[voyage.stop().lanes.clone()];
            let mut appeal = |kind: StopKind| match kind {
                StopKind::Repair if journey.carry.lives <= FEW_LIVES => 2.0,
                _ if kind.is_elite() && skill == Skill::Best => -1.0,
                _ => rng.unit(),
            };
            ahead.iter().map(|stop| appeal(stop.kind)).collect()
        }
        _ => Vec::new(),
    };
    (0..appeals.len())
        .max_by(|a, b| appeals[*a].total_cmp(&appeals[*b]))
        .unwrap_or(0) as u8
}

/// A rough measure of the gun that one more powerup would give.
fn firepower(voyage: &Voyage, id: String) -> f32 {
    let (ids, pack) = (
        [voyage.journey().powerups.clone(), vec![id]].concat(),
        &voyage.setup().content.pack,
    );
    let gun = Gun::build(&WeaponSet::default(), &Loadout::of(&ids, pack), pack);
    let extras = gun.traits.bounces + gun.traits.pierces + gun.traits.jumps + gun.traits.fragments;
    let reach = (gun.traits.homing_range + gun.traits.blast_radius) / 200.0;
    (gun.muzzles.len() as f32).sqrt() * (1.0 + reach) * (1.0 + 0.15 * extras as f32)
        / gun.interval_ticks as f32
}
