//! The numbers of a gun that a card changes, before and after.

use pegnova::content::Pack;
use pegnova::content::powerup::WeaponSet;
use pegnova::language::{decimal, in_context, percent, tr};
use pegnova::math::seconds;
use pegnova::sim::weapons::{Gun, Loadout};

/// Each number of a plain gun with these powerups, by name.
fn readings(powerups: &[String], pack: &Pack) -> Vec<(&'static str, String)> {
    let plain = WeaponSet::default();
    let gun = Gun::build(&plain, None, &[], &Loadout::of(powerups, pack), pack);
    let traits = &gun.traits;

    let whole = |number: f32| format!("{number:.0}");
    let tenths = |number: f32| decimal(format!("{number:.1}"));
    vec![
        ("Burst", traits.burst_count.to_string()),
        ("Aftershock", percent(traits.aftershock_share)),
        ("Shock", percent(traits.arc_share)),
        ("Finish under", percent(traits.cull_share)),
        ("Wipe reach", whole(traits.erase_radius)),
        ("Gauge a kill", tenths(traits.siphon)),
        ("Beam width", whole(traits.beam_width)),
        ("Shields", traits.shields.to_string()),
        ("Wingmen", traits.options.to_string()),
        (
            in_context!("how many a gun fires at once", "Shots"),
            (1 + traits.extra_shots).to_string(),
        ),
        ("Shots astern", traits.rear_shots.to_string()),
        ("Pellets", traits.pellets.to_string()),
        ("Twin", percent(traits.mirror_share)),
        ("Burn", percent(traits.burn_share)),
        ("Frost reach", whole(traits.frost_radius)),
        ("Moons", traits.moons.to_string()),
        ("Vortex reach", whole(traits.vortex_radius)),
        ("Mines a second", tenths(traits.mine_rate)),
        ("On the mark", percent(1.0 + traits.mark_share)),
        ("Returns", traits.returns.to_string()),
        ("Full grown", percent(1.0 + traits.growth)),
        ("When still", percent(1.0 + traits.steady_share)),
        ("Caroms", traits.caroms.to_string()),
        ("Full charge", percent(gun.scale(3))),
        ("Longest train", (1 + 3 * gun.volleys_per_level).to_string()),
        ("Rebounds", traits.bounces.to_string()),
        ("Seeking range", whole(traits.homing_range)),
        ("Fragments", traits.fragments.to_string()),
        ("Blast reach", whole(traits.blast_radius)),
        ("Leaps", traits.jumps.to_string()),
        ("Pull", whole(traits.magnet_range)),
        ("Volleys a second", whole(1.0 / seconds(gun.interval_ticks))),
        ("Damage", percent(gun.damage / plain.damage.0)),
        ("Pierces", traits.pierces.to_string()),
        ("Size", percent(gun.radius / plain.radius.0)),
        ("Speed", percent(gun.speed / plain.speed.0)),
    ]
}

/// A line such as "Shots 1 » 3" for each number that differs.
pub fn changes(before: &[String], after: &[String], pack: &Pack) -> Vec<String> {
    let pairs = readings(before, pack)
        .into_iter()
        .zip(readings(after, pack));
    let changed = pairs.filter(|(old, new)| old != new);
    changed
        .map(|((name, old), (_, new))| tr!("{name} {old} » {new}", name, old, new))
        .collect()
}
