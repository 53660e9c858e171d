//! The rules file: what each key does, what holds without any, and the presets.

use std::collections::BTreeSet;

use pegnova::content::rules::Rules;
use serde_json::{Value, json};

use crate::common::*;
use crate::rule_keys::all_cases;
use crate::script::{observe, run};

/// The rules that set only `key`, a path with dots between its parts.
fn rules_setting(key: &str, value: Value) -> Value {
    let mut rules = value;
    for part in key.rsplit('.') {
        rules = json!({part: rules});
    }
    rules
}

#[test]
fn each_key_has_its_effect_and_without_it_the_result_differs() {
    let mut failures = Vec::new();

    for case in all_cases() {
        let key = case.key;
        let expected = case.expected;
        let rules_with_key = merged(case.rules.clone(), rules_setting(key, case.value));

        let with_key = observe(&run(&rules_with_key, case.script), case.observed);
        let without_key = observe(&run(&case.rules, case.script), case.observed);

        if with_key != expected {
            failures.push(format!("{key}: found {with_key}, expected {expected}"));
        }
        if without_key == expected {
            failures.push(format!("{key}: the same without the key"));
        }
    }

    assert!(failures.is_empty(), "{failures:#?}");
}

/// The dotted path of everything in `value` that is not an object. `path` leads to `value` itself.
fn leaf_paths(path: &str, value: &Value) -> Vec<String> {
    let Some(object) = value.as_object() else {
        return vec![path.to_owned()];
    };

    let mut paths = Vec::new();
    for (key, inner) in object {
        let inner_path = format!("{path}.{key}");
        paths.extend(leaf_paths(inner_path.trim_start_matches('.'), inner));
    }
    paths
}

#[test]
fn every_key_has_a_case_and_a_line_in_the_manual() {
    let paths = leaf_paths("", &json!(Rules::default()));
    let keys: BTreeSet<&str> = paths
        .iter()
        .map(String::as_str)
        .filter(|path| path.contains('.'))
        .collect();

    let mut tested: BTreeSet<&str> = all_cases().iter().map(|case| case.key).collect();
    // This one needs a board, and has the test below.
    tested.insert("scoring.chain.per_turn");
    // This one needs a boss, and is tested with the mid-bosses.
    tested.insert("scoring.cancel_points");
    assert_eq!(keys, tested);

    let manual = include_str!("../../docs/rules.md");
    for key in keys {
        let (_section, name) = key.split_once('.').unwrap();
        assert!(
            manual.contains(&format!("`{name}`")),
            "docs/rules.md lacks {key}"
        );
    }
}

#[test]
fn on_a_board_a_chain_per_turn_lasts_for_the_shot() {
    let points = |per_turn: bool| {
        let chain = json!({"enabled": true, "interval": 0.05, "per_turn": per_turn});
        let mut play = board(json!({
            "rules": {"scoring": {"chain": chain}},
            "pegs": [{"line": {"from": [100, 500], "to": [700, 500]}, "count": 4}],
        }));

        play.launch(0.0);
        play.drop_at(104.0, 400.0).until("peg_hit", idle());
        play.drop_at(304.0, 400.0).until("peg_hit", idle());
        play.drop_at(20.0, 600.0).until("turn_end", idle());

        play.launch(0.0);
        play.drop_at(504.0, 400.0).until("peg_hit", idle());

        play.numbers("peg_hit", "points")
    };

    assert_eq!(points(true), [10.0, 20.0, 10.0]);
    assert_eq!(points(false), [10.0; 3]);
}

#[test]
fn left_out_there_are_three_lives_no_bombs_no_chain_and_one_bullet_of_damage_one() {
    let play = run(&json!({}), "kill kill kill !bomb");

    assert_eq!(play.numbers("kill", "points"), [100.0; 3]);
    assert_eq!(play.numbers("shot", "damage"), [1.0; 3]);
    assert_eq!(play.ledger().lives(), 3);
    assert_eq!(play.count("bomb"), 0);
}

#[test]
fn in_every_preset_a_chain_builds_the_multiplier_again_after_a_death() {
    let long_chain = ["kill"; 14].join(" ");
    let script = format!("{long_chain} die 0.25 kill kill");

    for (id, rules) in LIBRARY.pack().presets.iter() {
        let has_timed_chain = rules.scoring.chain.interval.0 > 0.0;
        if !has_timed_chain {
            continue;
        }

        let play = run(&json!(rules), &script);

        assert_eq!(play.count("death"), 1, "{id}");
        assert_eq!(play.ledger().multiplier(), 3, "{id}");
    }
}

#[test]
fn ten_tenths_of_power_make_exactly_one() {
    let rules = json!({"items": {"power": {"weapon_sets": ["pulse", "twin"]}}});

    let play = run(&rules, &["power:0.1"; 10].join(" "));

    assert_eq!(play.ledger().power(), 1.0);
    assert_eq!(play.ledger().weapon_set(), 1);
}

#[test]
fn scores_and_lives_saturate() {
    let medals = json!({
        "types": [u64::MAX / 2],
        "increment_score": true,
        "add_score_to_multiplier": true,
    });
    let rules = json!({"scoring": {"medals": medals}, "lives": {"extends": {"every": 1}}});

    let play = run(&rules, "medal medal medal kill");

    assert_eq!(play.ledger().score(), u64::MAX);
    assert_eq!(play.ledger().lives(), u32::MAX);
}
