//! A case for every key of a rules file, which shows what that key does.

use serde_json::{Value, json};

use crate::common::merged;

pub struct Case {
    /// The key's path in a rules file, with dots between its parts.
    pub key: &'static str,
    pub value: Value,
    /// The other rules that the key needs in order to show.
    pub rules: Value,
    /// What is played, in the words of [`crate::script`].
    pub script: &'static str,
    /// What to read afterwards, with [`crate::script::observe`].
    pub observed: &'static str,
    pub expected: Value,
}

/// A list of cases, each written `key = value, under rules: script gives observed = expected;`.
macro_rules! cases {
    ($(
        $key:literal = $value:tt, under $rules:ident $arguments:tt:
            $script:literal gives $observed:literal = $expected:tt;
    )*) => {
        vec![$(Case {
            key: $key,
            value: json!($value),
            rules: $rules $arguments,
            script: $script,
            observed: $observed,
            expected: json!($expected),
        }),*]
    };
}

pub fn all_cases() -> Vec<Case> {
    let groups = [
        chain_cases(),
        multiplier_cases(),
        medal_cases(),
        life_cases(),
        bomb_cases(),
        power_cases(),
        gauge_cases(),
        ship_cases(),
    ];
    groups.into_iter().flatten().collect()
}

fn chain_cases() -> Vec<Case> {
    cases! {
        "scoring.chain.enabled" = true, under chain_not_enabled():
            "kill kill kill" gives "kill.points" = [100, 200, 300];

        "scoring.chain.interval" = 0.5, under chain():
            "kill 0.25 kill 0.3 kill" gives "kill.points" = [100, 200, 100];

        "scoring.chain.max" = 2, under chain():
            "kill kill 0.5 kill 0.5 kill" gives "kill.points" = [100, 200, 200, 200];

        "scoring.chain.add_total" = true, under chain():
            "kill kill kill 2 kill" gives "kill.points" = [100, 400, 900, 100];

        "scoring.chain.hits_keep_alive" = true, under chain():
            "kill 0.5 hit 0.5 kill" gives "kill.points" = [100, 200];
    }
}

fn multiplier_cases() -> Vec<Case> {
    cases! {
        "scoring.multiplier.max" = 2, under chain():
            "kill kill kill" gives "kill.points" = [100, 200, 200];

        "scoring.multiplier.bomb_resets" = true, under merged(chain(), two_bombs()):
            "kill kill !bomb kill kill" gives "kill.points" = [100, 200, 100, 200];

        "scoring.multiplier.next_level_resets" = true, under rising_medals():
            "medal medal next" gives "multiplier" = 1;

        "scoring.multiplier.death_resets" = true, under rising_medals():
            "medal medal die kill" gives "kill.points" = [100];
    }
}

fn medal_cases() -> Vec<Case> {
    cases! {
        "scoring.medals.types" = [500, 20, 70], under medals(json!({"increment_type": true})):
            "medal medal medal medal" gives "medal.points" = [20, 70, 500, 500];

        "scoring.medals.max_value" = 250, under medals(json!({"increment_score": true})):
            "medal medal medal" gives "medal.points" = [100, 200, 250];

        "scoring.medals.increment_type" = true, under medals(json!({"types": [1, 2]})):
            "medal medal medal" gives "medal.points" = [1, 2, 2];

        "scoring.medals.increment_score" = true, under plain():
            "medal medal medal" gives "medal.points" = [100, 200, 300];

        "scoring.medals.add_total_to_score" = true, under medals(json!({"increment_score": true})):
            "medal medal medal" gives "medal.points" = [100, 300, 600];

        "scoring.medals.increment_multiplier" = true, under plain():
            "medal medal medal" gives "medal.points" = [100, 200, 300];

        "scoring.medals.add_score_to_multiplier" = true, under plain():
            "medal medal medal" gives "medal.points" = [100, 10_100, 30_100];

        "scoring.medals.miss_breaks" = true,
        under merged(rising_medals(), medals(json!({"increment_score": true}))):
            "medal medal miss medal" gives "medal.points" = [100, 400, 100];

        "scoring.medals.death_resets" = true, under medals(json!({"increment_score": true})):
            "medal medal die medal" gives "medal.points" = [100, 200, 100];
    }
}

fn life_cases() -> Vec<Case> {
    cases! {
        "lives.start" = 1, under plain():
            "die" gives "outcome" = "lost";

        "lives.max" = 4, under plain():
            "life life" gives "lives" = 4;

        "lives.extends" = {"every": 30}, under plain():
            "kill kill" gives "#extend" = 6;

        "lives.extends" = {"at": [50, 100, 250]}, under plain():
            "kill kill" gives "lives" = 5;

        "lives.extend_effect" = "halo", under plain():
            "life" gives "extend.effect" = ["halo"];

        "lives.extend_sound" = "win", under plain():
            "life" gives "extend.sound" = ["win"];

        "lives.continues" = 1, under merged(lives(json!({"start": 2})), two_bombs()):
            "!bomb die 3 die 1" gives "bombs" = 2;

        "lives.continues" = 1, under lives(json!({"start": 1})):
            "die 3.25 die 1" gives "continues" = 1;

        "lives.continue_resets_score" = true, under lives(json!({"start": 1, "continues": 1})):
            "kill die 1" gives "score" = 0;
    }
}

fn bomb_cases() -> Vec<Case> {
    cases! {
        "items.bombs.activation" = "collision", under plain():
            "bomb" gives "#bomb" = 1;

        "items.bombs.button" = "teleport", under two_bombs():
            "!bomb !teleport 0.25 !teleport" gives "bombs" = 0;

        "items.bombs.start" = 1, under plain():
            "!bomb 0.25 !bomb" gives "#bomb" = 1;

        "items.bombs.max" = 3, under two_bombs():
            "bomb bomb" gives "bombs" = 3;

        "items.bombs.cooldown" = 0.75, under two_bombs():
            "!bomb 0.25 !bomb 0.25 !bomb" gives "bomb.tick" = [0, 120];

        "items.bombs.power" = 40, under two_bombs():
            "target !bomb" gives "hp" = 960.0;

        "items.bombs.explosion" = "nova", under two_bombs():
            "!bomb" gives "bomb.effect" = ["nova"];

        "items.bombs.cancel.enabled" = true, under two_bombs():
            "volley !bomb" gives "bullets" = 0;

        "items.bombs.cancel.item" = "medal", under cancelling_bombs():
            "volley !bomb 2" gives "#medal" = 3;

        "items.bombs.cancel.effect" = "halo", under cancelling_bombs():
            "volley !bomb" gives "cancel.effect" = ["halo"];

        "items.bombs.cancel.sound" = "cancel", under cancelling_bombs():
            "volley !bomb" gives "cancel.sound" = ["cancel"];

        "items.bombs.death_resets" = true, under two_bombs():
            "bomb die" gives "bombs" = 2;

        "items.bombs.invincibility" = 1, under two_bombs():
            "!bomb die 0.5 die" gives "death.tick" = [138];

        "items.bombs.enemy_ceasefire" = 1, under two_bombs():
            "!bomb volley 0.5 volley" gives "bullets" = 3;
    }
}

fn power_cases() -> Vec<Case> {
    cases! {
        "items.power.weapon_sets" = ["pulse", "twin"], under plain():
            "kill power:0.5 kill power:9 kill" gives "#shot" = 4;

        "items.power.max" = 1.5, under three_weapon_sets():
            "power power" gives "power" = 1.5;

        "items.power.on_death" = "decrement", under three_weapon_sets():
            "power:1.5 die 3 die" gives "power" = 0.0;

        "items.power.on_death" = "decrement", under three_weapon_sets():
            "power:2.5 die" gives "weapon_set" = 1;

        "items.power.on_death" = "reset", under three_weapon_sets():
            "power:2.5 die" gives "power" = 0.0;

        "items.power.effect" = "halo", under three_weapon_sets():
            "power:0.5 power:0.5 power:0.5" gives "weapon_set.effect" = ["halo"];
    }
}

fn gauge_cases() -> Vec<Case> {
    cases! {
        "gauge.enabled" = true, under gauge_not_enabled():
            "gauge:9 gauge" gives "hyper_start.tick" = [30];

        "gauge.max" = 4, under manual_gauge():
            "gauge:9" gives "gauge" = 4.0;

        "gauge.drain" = 20, under gauge():
            "gauge:10 3" gives "hyper_end.tick" = [60];

        "gauge.locked_while_active" = true, under gauge():
            "gauge:10 0.75 gauge:5 3" gives "hyper_end.tick" = [240];

        "gauge.activation" = "button", under gauge():
            "gauge:9 !hyper gauge !hyper" gives "hyper_start.tick" = [90];

        "gauge.button" = "focus", under manual_gauge():
            "gauge:10 !hyper !focus" gives "hyper_start.tick" = [60];

        "gauge.minimum" = 4, under manual_gauge():
            "gauge:3 !hyper gauge !hyper" gives "hyper_start.tick" = [90];

        "gauge.autofire" = true, under gauge():
            "gauge:10 4" gives "#shot" = 20;

        "gauge.weapon_set" = "trident", under gauge():
            "gauge:10 hit 2 hit" gives "#shot" = 4;

        "gauge.multiplier" = 2.5, under merged(gauge(), chain()):
            "gauge:10 kill kill 2 kill" gives "kill.points" = [250, 500, 100];

        "gauge.hit_points" = 7, under merged(gauge(), rising_medals()):
            "medal hit gauge:10 hit hit" gives "score" = 114;

        "gauge.kill_points" = 7, under merged(gauge(), chain()):
            "kill gauge:10 kill" gives "kill.points" = [100, 207];

        "gauge.hit_item" = "life", under gauge():
            "hit gauge:10 hit 3" gives "lives" = 4;

        "gauge.cancel_bullets" = true, under gauge():
            "volley gauge:10" gives "bullets" = 0;

        "gauge.cancel_item" = "medal",
        under merged(gauge(), json!({"gauge": {"cancel_bullets": true}})):
            "volley gauge:10 2" gives "#medal" = 3;

        "gauge.enemy_ceasefire" = 1, under gauge():
            "gauge:10 volley 0.5 volley" gives "bullets" = 3;

        "gauge.invincibility" = 1, under gauge():
            "gauge:10 die 0.5 die" gives "death.tick" = [138];
    }
}

fn ship_cases() -> Vec<Case> {
    cases! {
        "ship.respawn_safety" = 0.4, under plain():
            "die die die" gives "death.tick" = [18, 78];

        "ship.bomb_grace" = 0.15, under two_bombs():
            "die !bomb 1 die 0.25" gives "death.tick" = [216];

        "ship.graze_points" = 15, under plain():
            "graze graze" gives "score" = 30;

        "ship.graze_gauge" = 2, under gauge():
            "graze graze" gives "gauge" = 4.0;

        "ship.powerups_lost_on_death" = 2, under plain():
            "triple rapid triple die" gives "loadout" = ["triple"];

        "ship.speed" = 400, under plain():
            "fly" gives "x" = 370.0;

        "ship.model" = "lance", under plain():
            "fly" gives "x" = 357.0;

        "ship.graze_keeps_chain" = true, under chain():
            "kill 0.5 graze 0.25 kill" gives "kill.points" = [100, 200];

        "ship.focus_speed" = 40, under plain():
            "creep" gives "x" = 280.0;

        "ship.hitbox" = 18, under plain():
            "graze" gives "#death" = 1;

        "ship.graze_radius" = 10, under plain():
            "graze" gives "#graze" = 0;
    }
}

// The rules that cases are played under.

fn plain() -> Value {
    json!({})
}

fn chain() -> Value {
    json!({"scoring": {"chain": {"enabled": true, "interval": 1}}})
}

fn chain_not_enabled() -> Value {
    json!({"scoring": {"chain": {"interval": 1}}})
}

fn medals(keys: Value) -> Value {
    json!({"scoring": {"medals": keys}})
}

/// Each medal raises the multiplier.
fn rising_medals() -> Value {
    medals(json!({"increment_multiplier": true}))
}

fn lives(keys: Value) -> Value {
    json!({"lives": keys})
}

fn two_bombs() -> Value {
    json!({"items": {"bombs": {"start": 2}}})
}

fn cancelling_bombs() -> Value {
    json!({"items": {"bombs": {"start": 2, "cancel": {"enabled": true}}}})
}

fn three_weapon_sets() -> Value {
    json!({"items": {"power": {"weapon_sets": ["pulse", "twin", "trident"]}}})
}

fn gauge() -> Value {
    json!({"gauge": {"enabled": true, "max": 10, "drain": 5}})
}

fn gauge_not_enabled() -> Value {
    json!({"gauge": {"max": 10, "drain": 5}})
}

fn manual_gauge() -> Value {
    merged(gauge(), json!({"gauge": {"activation": "button"}}))
}
