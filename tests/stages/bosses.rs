//! Bosses, and practice.

use pegnova::sim::{Button, Drill, Outcome, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// A boss of two phases, with one part in front of it and then two more at its sides.
fn fight(first_patterns: Value) -> Setup {
    let sideways = json!({"steps": [{"fire": {"direction": {"absolute": 90}}}]});
    let boss = json!({
        "name": "Test",
        "body": {"radius": 40, "score": 5000},
        "parts": [
            {"enemy": "dummy", "offset": [0, 100]},
            {"enemy": "dummy", "offset": [120, 0], "mirror": true, "from_phase": 1},
        ],
        "phases": [
            {"hp": 5, "time": 6, "bonus": 700, "patterns": first_patterns},
            {"hp": 5, "time": 6, "bonus": 900, "patterns": [sideways]},
        ],
    });

    setup_of(&stage_json(json!({
        "duration": null,
        "bosses": {"boss": boss},
        "timeline": [{"time": 2, "boss": "boss", "at": [270, 150]}],
    })))
}

#[test]
fn a_boss_falls_part_by_part_and_phase_by_phase_and_that_wins() {
    let mut play = Play::new(&fight(json!([])));

    play.run(3.7, hold(Button::Fire));
    play.until("phase_start", idle());
    assert_eq!(play.count("hit"), 0, "it is safe while it enters");

    play.until("kill", hold(Button::Fire));
    let boss = play.stage().boss().unwrap();
    assert_eq!(boss.health, 1.0, "the part shields it");

    play.run(30.0, hold(Button::Fire));
    assert_eq!(play.numbers("phase_end", "bonus"), [700.0, 900.0]);
    assert_eq!(
        play.numbers("kill", "points"),
        [100.0, 5_000.0, 100.0, 100.0]
    );
    assert_eq!(play.game.outcome(), Outcome::Won);
}

#[test]
fn an_ally_that_goes_down_with_its_boss_is_no_kill() {
    let boss = json!({
        "name": "Jailer",
        "body": {"radius": 40, "score": 5000},
        "parts": [{"enemy": {"ally": true, "score": 100}, "offset": [200, 0]}],
        "phases": [{"hp": 5, "time": 6}],
    });
    let mut play = stage(json!({
        "duration": null,
        "bosses": {"boss": boss},
        "timeline": [{"time": 0, "boss": "boss", "at": [270, 150]}],
    }));

    play.run(15.0, hold(Button::Fire));

    assert_eq!(play.numbers("kill", "points"), [5_000.0]);
    assert_eq!(play.count("mistake"), 0);
}

#[test]
fn a_phase_that_times_out_or_costs_a_life_pays_no_bonus() {
    let mut timed_out = Play::new(&fight(json!([])));
    timed_out.wait(40.0);

    let start = timed_out.numbers("phase_start", "tick")[0];
    let end = timed_out.numbers("phase_end", "tick")[0];
    assert_eq!(end - start, 720.0);
    assert_eq!(timed_out.ledger().score(), 0);
    assert_eq!(timed_out.game.outcome(), Outcome::Won);

    let aimed_shot = json!([{"steps": [{"fire": {"speed": 600}}]}]);
    let mut died = Play::new(&fight(aimed_shot));
    died.until("death", idle()).run(30.0, hold(Button::Fire));

    assert_eq!(died.numbers("phase_end", "bonus"), [0.0, 900.0]);
}

#[test]
fn practice_starts_at_its_phase_and_counts_hits_in_place_of_death() {
    let stream = json!({"repeat": {"steps": [{"fire": {"speed": 600}}, {"wait": 0.2}]}});
    let practise = |phase| {
        Play::new(&Setup {
            drill: Some(Drill::Practice { phase }),
            ..fight(json!([{"steps": [stream]}]))
        })
    };

    let mut play = practise(1);
    play.wait(3.0);
    assert_eq!(play.numbers("phase_start", "phase"), [1.0]);

    let mut play = practise(0);
    play.wait(8.0);
    assert!(play.stage().player().tally.hits_taken >= 4);
    assert_eq!(play.count("death"), 0);
    assert_eq!(play.ledger().lives(), 3);
}

#[test]
fn a_ship_that_sits_still_and_fires_loses_stage_two() {
    for seed in 0..5 {
        let mut play = Play::new(&Setup {
            seed,
            ..built_in("strike-02")
        });

        play.run(240.0, hold(Button::Autofire));

        assert_eq!(play.game.outcome(), Outcome::Lost);
    }
}

#[test]
fn stage_one_prompts_and_hands_out_a_powerup_within_fifteen_seconds() {
    let mut play = Play::new(&built_in("strike-01"));

    play.run(15.0, hold(Button::Autofire));

    assert!(play.count("prompt") >= 2);
    assert_eq!(play.count("powerup"), 1);
}
