//! Every key of a rules file. Each case checks a result, and that the result changes without the key.

use std::collections::BTreeSet;

use pegnova::math::Vec2;
use pegnova::sim::{Button, Game, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// Plays a short script under `rules`, with plain rules for whatever they leave out.
///
/// Its words, each taking 0.25 s unless it is a number of seconds to wait: `kill`, `hit` (a shot that does
/// not kill), `die`, `graze`, `miss` (a medal), `volley` (far bullets), an item's id with an optional
/// `:amount`, a button's name after `!`, `fly`, `creep`, and last of all `next` (level).
fn run(rules: &Value, script: &str) -> Play {
    let (mut timeline, mut time) = (Vec::new(), 0.0);
    let length = |word: &str| word.parse::<f32>().unwrap_or(0.25);
    for word in script.split(' ') {
        // Something that fires once, from far above the ship, and is gone at once.
        let shooter = |x: f32, fire: Value| json!({"enemy": "rock", "at": [x, 500], "path": {"legs": [{"time": 0.02}, {"time": 0.02, "by": [0, -900]}]}, "pattern": {"steps": [{"fire": fire}]}});
        let straight = json!({"direction": {"absolute": 0}, "speed": 720});
        let (item, amount) = word.split_once(':').unwrap_or((word, "1"));
        let cue = match item {
            "kill" => json!({"enemy": "dummy", "at": [270, 540]}),
            "hit" => {
                json!({"enemy": "rock", "at": [270, 540], "path": {"legs": [{"time": 0.15}, {"time": 0.02, "by": [900, 0]}]}})
            }
            "die" => shooter(270.0, straight),
            "graze" => shooter(290.0, straight),
            "volley" => shooter(
                40.0,
                json!({"direction": {"absolute": 180}, "count": 3, "spread": 2, "speed": 10}),
            ),
            "target" => json!({"enemy": "rock", "at": [40, 40]}),
            "miss" => json!({"item": "medal", "at": [40, 730]}),
            "medal" | "bomb" | "power" | "gauge" | "life" | "triple" | "rapid" => {
                json!({"item": item, "amount": amount.parse::<f32>().unwrap(), "at": [270, 620]})
            }
            _ => Value::Null,
        };
        timeline.extend((!cue.is_null()).then(|| merged(cue, json!({"time": time}))));
        time += length(word);
    }
    let setup = setup_of(&stage_json(json!({"rules": rules, "timeline": timeline})));
    let mut play = Play::new(&setup);
    for word in script.split(' ') {
        match word {
            "kill" | "hit" => play.step(hold(Button::Fire)).wait(0.25 - 1.0 / 120.0),
            "fly" => play.run(0.25, idle().moving(Vec2::X)),
            "creep" => play.run(0.25, hold(Button::Focus).moving(Vec2::X)),
            "next" => {
                play.game = Game::new(&Setup {
                    carry: Some(play.ledger().carry()),
                    ..setup.clone()
                });
                &mut play
            }
            _ if word.starts_with('!') => play.run(
                0.25,
                hold(serde_json::from_value(json!(word[1..])).unwrap()),
            ),
            _ => play.run(length(word), hold(Button::Continue)),
        };
    }
    play
}

/// Reads `event.field` for each such event, `#event` for how many, or a field of the `end` line or the state.
fn observe(play: &Play, what: &str) -> Value {
    let (ledger, stage) = (play.ledger(), play.stage());
    let state = json!({
        "chain": ledger.chain(), "gauge": ledger.gauge(), "bullets": stage.bullets().len(), "x": stage.player().ship.at.x.round(),
        "hp": stage.enemies().first().map(|enemy| enemy.hp), "loadout": stage.player().loadout().ids(),
    });
    match (what.strip_prefix('#'), what.split_once('.')) {
        (Some(event), _) => json!(play.count(event)),
        (_, Some((event, field))) => play
            .events(event)
            .iter()
            .map(|it| it[field].clone())
            .collect(),
        _ => merged(json!(play.game.summary()), state)[what].clone(),
    }
}

/// Each case: the key and its value, the other rules, the script, what to observe, and what that should be.
fn cases() -> Vec<(
    &'static str,
    Value,
    Value,
    &'static str,
    &'static str,
    Value,
)> {
    let none = || json!({});
    let chain =
        |more| json!({"scoring": merged(json!({"chain": {"enabled": true, "interval": 1}}), more)});
    let medals = |keys: Value| json!({"scoring": {"medals": keys}});
    let rising =
        |more| json!({"scoring": merged(json!({"medals": {"increment_multiplier": true}}), more)});
    let lives = |keys: Value| json!({"lives": keys});
    let bombs = |more| json!({"items": {"bombs": merged(json!({"start": 2}), more)}});
    let cancel = || bombs(json!({"cancel": {"enabled": true}}));
    let sets = || json!({"items": {"power": {"weapon_sets": ["pulse", "twin", "trident"]}}});
    let gauge =
        |more| json!({"gauge": merged(json!({"enabled": true, "max": 10, "drain": 5}), more)});
    let manual = || gauge(json!({"activation": "button"}));
    let (kills, three_medals) = ("kill kill kill", "medal medal medal");
    macro_rules! table {
        ($($key:literal = $value:tt, $rules:expr, $script:expr, $what:literal => $expected:tt;)*) => {
            vec![$(($key, json!($value), $rules, $script, $what, json!($expected))),*]
        };
    }
    table! {
        "scoring.chain.enabled" = true, json!({"scoring": {"chain": {"interval": 1}}}), kills, "kill.points" => [100, 200, 300];
        "scoring.chain.interval" = 0.5, chain(none()), "kill 0.25 kill 0.3 kill", "kill.points" => [100, 200, 100];
        "scoring.chain.max" = 2, chain(none()), "kill kill 0.5 kill 0.5 kill", "kill.points" => [100, 200, 200, 200];
        "scoring.chain.add_total" = true, chain(none()), "kill kill kill 2 kill", "kill.points" => [100, 400, 900, 100];
        "scoring.chain.hits_keep_alive" = true, chain(none()), "kill 0.5 hit 0.5 kill", "kill.points" => [100, 200];
        "scoring.multiplier.max" = 2, chain(none()), kills, "kill.points" => [100, 200, 200];
        "scoring.multiplier.bomb_resets" = true, merged(chain(none()), bombs(none())), "kill kill !bomb kill kill", "kill.points" => [100, 200, 100, 200];
        "scoring.multiplier.next_level_resets" = true, rising(none()), "medal medal next", "multiplier" => 1;
        "scoring.multiplier.death_resets" = true, rising(none()), "medal medal die kill", "kill.points" => [100];
        "scoring.medals.types" = [500, 20, 70], medals(json!({"increment_type": true})), "medal medal medal medal", "medal.points" => [20, 70, 500, 500];
        "scoring.medals.max_value" = 250, medals(json!({"increment_score": true})), three_medals, "medal.points" => [100, 200, 250];
        "scoring.medals.increment_type" = true, medals(json!({"types": [1, 2]})), three_medals, "medal.points" => [1, 2, 2];
        "scoring.medals.increment_score" = true, none(), three_medals, "medal.points" => [100, 200, 300];
        "scoring.medals.add_total_to_score" = true, medals(json!({"increment_score": true})), three_medals, "medal.points" => [100, 300, 600];
        "scoring.medals.increment_multiplier" = true, none(), three_medals, "medal.points" => [100, 200, 300];
        "scoring.medals.add_score_to_multiplier" = true, none(), three_medals, "medal.points" => [100, 10_100, 30_100];
        "scoring.medals.miss_breaks" = true, rising(json!({"medals": {"increment_score": true}})), "medal medal miss medal", "medal.points" => [100, 400, 100];
        "scoring.medals.death_resets" = true, medals(json!({"increment_score": true})), "medal medal die medal", "medal.points" => [100, 200, 100];
        "lives.start" = 1, none(), "die", "outcome" => "lost";
        "lives.max" = 4, none(), "life life", "lives" => 4;
        "lives.extends" = {"every": 30}, none(), "kill kill", "#extend" => 6;
        "lives.extends" = {"at": [50, 100, 250]}, none(), "kill kill", "lives" => 5;
        "lives.extend_effect" = "halo", none(), "life", "extend.effect" => ["halo"];
        "lives.extend_sound" = "win", none(), "life", "extend.sound" => ["win"];
        "lives.continues" = 1, merged(lives(json!({"start": 2})), bombs(none())), "!bomb die 3 die 1", "bombs" => 2;
        "lives.continues" = 1, lives(json!({"start": 1})), "die 3.25 die 1", "continues" => 1;
        "lives.continue_resets_score" = true, lives(json!({"start": 1, "continues": 1})), "kill die 1", "score" => 0;
        "items.bombs.activation" = "collision", none(), "bomb", "#bomb" => 1;
        "items.bombs.button" = "teleport", bombs(none()), "!bomb !teleport 0.25 !teleport", "bombs" => 0;
        "items.bombs.start" = 1, none(), "!bomb 0.25 !bomb", "#bomb" => 1;
        "items.bombs.max" = 3, bombs(none()), "bomb bomb", "bombs" => 3;
        "items.bombs.cooldown" = 0.75, bombs(none()), "!bomb 0.25 !bomb 0.25 !bomb", "bomb.tick" => [0, 120];
        "items.bombs.power" = 40, bombs(none()), "target !bomb", "hp" => 960.0;
        "items.bombs.explosion" = "nova", bombs(none()), "!bomb", "bomb.effect" => ["nova"];
        "items.bombs.cancel.enabled" = true, bombs(none()), "volley !bomb", "bullets" => 0;
        "items.bombs.cancel.item" = "medal", cancel(), "volley !bomb 2", "#medal" => 3;
        "items.bombs.cancel.effect" = "halo", cancel(), "volley !bomb", "cancel.effect" => ["halo"];
        "items.bombs.cancel.sound" = "cancel", cancel(), "volley !bomb", "cancel.sound" => ["cancel"];
        "items.bombs.death_resets" = true, bombs(none()), "bomb die", "bombs" => 2;
        "items.bombs.invincibility" = 1, bombs(none()), "!bomb die 0.5 die", "death.tick" => [138];
        "items.bombs.enemy_ceasefire" = 1, bombs(none()), "!bomb volley 0.5 volley", "bullets" => 3;
        "items.power.weapon_sets" = ["pulse", "twin"], none(), "kill power:0.5 kill power:9 kill", "#shot" => 4;
        "items.power.max" = 1.5, sets(), "power power", "power" => 1.5;
        "items.power.on_death" = "decrement", sets(), "power:1.5 die 3 die", "power" => 0.0;
        "items.power.on_death" = "decrement", sets(), "power:2.5 die", "weapon_set" => 1;
        "items.power.on_death" = "reset", sets(), "power:2.5 die", "power" => 0.0;
        "items.power.effect" = "halo", sets(), "power:0.5 power:0.5 power:0.5", "weapon_set.effect" => ["halo"];
        "gauge.enabled" = true, json!({"gauge": {"max": 10, "drain": 5}}), "gauge:9 gauge", "hyper_start.tick" => [30];
        "gauge.max" = 4, manual(), "gauge:9", "gauge" => 4.0;
        "gauge.drain" = 20, gauge(none()), "gauge:10 3", "hyper_end.tick" => [60];
        "gauge.locked_while_active" = true, gauge(none()), "gauge:10 0.75 gauge:5 3", "hyper_end.tick" => [240];
        "gauge.activation" = "button", gauge(none()), "gauge:9 !hyper gauge !hyper", "hyper_start.tick" => [90];
        "gauge.button" = "focus", manual(), "gauge:10 !hyper !focus", "hyper_start.tick" => [60];
        "gauge.minimum" = 4, manual(), "gauge:3 !hyper gauge !hyper", "hyper_start.tick" => [90];
        "gauge.autofire" = true, gauge(none()), "gauge:10 4", "#shot" => 20;
        "gauge.weapon_set" = "trident", gauge(none()), "gauge:10 hit 2 hit", "#shot" => 4;
        "gauge.multiplier" = 2.5, merged(gauge(none()), chain(none())), "gauge:10 kill kill 2 kill", "kill.points" => [250, 500, 100];
        "gauge.hit_points" = 7, merged(gauge(none()), rising(none())), "medal hit gauge:10 hit hit", "score" => 114;
        "gauge.kill_points" = 7, merged(gauge(none()), chain(none())), "kill gauge:10 kill", "kill.points" => [100, 207];
        "gauge.hit_item" = "life", gauge(none()), "hit gauge:10 hit 3", "lives" => 4;
        "gauge.cancel_bullets" = true, gauge(none()), "volley gauge:10", "bullets" => 0;
        "gauge.cancel_item" = "medal", gauge(json!({"cancel_bullets": true})), "volley gauge:10 2", "#medal" => 3;
        "gauge.enemy_ceasefire" = 1, gauge(none()), "gauge:10 volley 0.5 volley", "bullets" => 3;
        "gauge.invincibility" = 1, gauge(none()), "gauge:10 die 0.5 die", "death.tick" => [138];
        "ship.respawn_safety" = 0.4, none(), "die die die", "death.tick" => [18, 78];
        "ship.bomb_grace" = 0.15, bombs(none()), "die !bomb 1 die 0.25", "death.tick" => [216];
        "ship.graze_points" = 15, none(), "graze graze", "score" => 30;
        "ship.graze_gauge" = 2, gauge(none()), "graze graze", "gauge" => 4.0;
        "ship.powerups_lost_on_death" = 2, none(), "triple rapid triple die", "loadout" => ["triple"];
        "ship.speed" = 400, none(), "fly", "x" => 370.0;
        "ship.focus_speed" = 40, none(), "creep", "x" => 280.0;
        "ship.hitbox" = 18, none(), "graze", "#death" => 1;
        "ship.graze_radius" = 10, none(), "graze", "#graze" => 0;
    }
}

#[test]
fn each_key_has_its_effect_and_without_it_the_result_differs() {
    let mut wrong = Vec::new();
    for (key, value, rules, script, what, expected) in cases() {
        let with_key = merged(
            rules.clone(),
            key.rsplit('.')
                .fold(value, |value, key| json!({key: value})),
        );
        let [with, without] = [with_key, rules].map(|rules| observe(&run(&rules, script), what));
        wrong.extend(
            (with != expected).then(|| format!("{key}: found {with}, expected {expected}")),
        );
        wrong.extend((without == expected).then(|| format!("{key}: the same without the key")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_key_has_a_case_and_a_line_in_the_manual() {
    fn leaves(prefix: &str, value: &Value) -> Vec<String> {
        let inner = |(key, value): (&String, &Value)| {
            leaves(format!("{prefix}.{key}").trim_start_matches('.'), value)
        };
        value.as_object().map_or(vec![prefix.into()], |keys| {
            keys.iter().flat_map(inner).collect()
        })
    }
    let all = leaves("", &json!(pegnova::content::rules::Rules::default()));
    let keys: BTreeSet<&str> = all
        .iter()
        .map(String::as_str)
        .filter(|key| key.contains('.'))
        .collect();
    // `per_turn` needs a board, and has the test below.
    assert_eq!(
        keys,
        cases()
            .iter()
            .map(|case| case.0)
            .chain(["scoring.chain.per_turn"])
            .collect()
    );
    let manual = include_str!("../../docs/rules.md");
    for key in keys {
        assert!(
            manual.contains(&format!("`{}`", key.split_once('.').unwrap().1)),
            "docs/rules.md lacks {key}"
        );
    }
}

#[test]
fn on_a_board_a_chain_per_turn_lasts_for_the_shot() {
    let points = |per_turn: bool| {
        let rules = json!({"scoring": {"chain": {"enabled": true, "interval": 0.05, "per_turn": per_turn}}});
        let mut play = board(
            json!({"rules": rules, "pegs": [{"line": {"from": [100, 500], "to": [700, 500]}, "count": 4}]}),
        );
        play.launch(0.0)
            .drop_at(104.0, 400.0)
            .until("peg_hit", idle())
            .drop_at(304.0, 400.0)
            .until("peg_hit", idle());
        play.drop_at(20.0, 600.0)
            .until("turn_end", idle())
            .launch(0.0)
            .drop_at(504.0, 400.0)
            .until("peg_hit", idle());
        play.numbers("peg_hit", "points")
    };
    assert_eq!(
        (points(true), points(false)),
        (vec![10.0, 20.0, 10.0], vec![10.0; 3])
    );
}

#[test]
fn left_out_there_are_three_lives_no_bombs_no_chain_and_one_bullet_of_damage_one() {
    let play = run(&json!({}), "kill kill kill !bomb");
    assert_eq!(
        (
            play.numbers("kill", "points"),
            play.numbers("shot", "damage")
        ),
        (vec![100.0; 3], vec![1.0; 3])
    );
    assert_eq!((play.ledger().lives(), play.count("bomb")), (3, 0));
}

#[test]
fn in_every_preset_a_chain_builds_the_multiplier_again_after_a_death() {
    for (id, rules) in LIBRARY
        .pack()
        .presets
        .iter()
        .filter(|(_, rules)| rules.scoring.chain.interval.0 > 0.0)
    {
        let play = run(
            &json!(rules),
            &format!("{} die 0.25 kill kill", ["kill"; 14].join(" ")),
        );
        assert_eq!(
            (play.count("death"), play.ledger().multiplier()),
            (1, 3),
            "{id}"
        );
    }
}

#[test]
fn ten_tenths_of_power_make_exactly_one() {
    let play = run(
        &json!({"items": {"power": {"weapon_sets": ["pulse", "twin"]}}}),
        &["power:0.1"; 10].join(" "),
    );
    assert_eq!(
        (play.ledger().power(), play.ledger().weapon_set()),
        (1.0, 1)
    );
}

#[test]
fn scores_and_lives_saturate() {
    let medals =
        json!({"types": [u64::MAX / 2], "increment_score": true, "add_score_to_multiplier": true});
    let play = run(
        &json!({"scoring": {"medals": medals}, "lives": {"extends": {"every": 1}}}),
        "medal medal medal kill",
    );
    assert_eq!(
        (play.ledger().score(), play.ledger().lives()),
        (u64::MAX, u32::MAX)
    );
}
