//! Bosses, and practice.

use pegnova::sim::{Button, Drill, Outcome, Setup};
use serde_json::{Value, json};

use crate::common::*;

fn fight(first_patterns: Value) -> Setup {
    let phases = json!([
        {"hp": 5, "time": 6, "bonus": 700, "patterns": first_patterns},
        {"hp": 5, "time": 6, "bonus": 900, "patterns": [{"steps": [{"fire": {"direction": {"absolute": 90}}}]}]},
    ]);
    let parts = json!([{"enemy": "dummy", "offset": [0, 100]}, {"enemy": "dummy", "offset": [120, 0], "mirror": true, "from_phase": 1}]);
    let boss = json!({"name": "Test", "body": {"radius": 40, "score": 5000}, "parts": parts, "phases": phases});
    setup_of(&stage_json(
        json!({"duration": null, "bosses": {"boss": boss}, "timeline": [{"time": 2, "boss": "boss", "at": [270, 150]}]}),
    ))
}

#[test]
fn a_boss_falls_part_by_part_and_phase_by_phase_and_that_wins() {
    let mut play = Play::new(&fight(json!([])));
    assert_eq!(
        play.run(3.7, hold(Button::Fire))
            .until("phase_start", idle())
            .count("hit"),
        0,
        "it is safe while it enters"
    );
    assert_eq!(
        play.until("kill", hold(Button::Fire))
            .stage()
            .boss()
            .unwrap()
            .health,
        1.0,
        "the part shields it"
    );
    play.run(30.0, hold(Button::Fire));
    assert_eq!(play.numbers("phase_end", "bonus"), [700.0, 900.0]);
    assert_eq!(
        (play.numbers("kill", "points"), play.game.outcome()),
        (vec![100.0, 5_000.0, 100.0, 100.0], Outcome::Won)
    );
}

#[test]
fn a_phase_that_times_out_or_costs_a_life_pays_no_bonus() {
    let mut play = Play::new(&fight(json!([])));
    play.wait(40.0);
    assert_eq!(
        play.numbers("phase_end", "tick")[0] - play.numbers("phase_start", "tick")[0],
        720.0
    );
    assert_eq!(
        (play.ledger().score(), play.game.outcome()),
        (0, Outcome::Won)
    );

    let mut play = Play::new(&fight(json!([{"steps": [{"fire": {"speed": 600}}]}])));
    play.until("death", idle()).run(30.0, hold(Button::Fire));
    assert_eq!(play.numbers("phase_end", "bonus"), [0.0, 900.0]);
}

#[test]
fn practice_starts_at_its_phase_and_counts_hits_in_place_of_death() {
    let stream =
        json!([{"steps": [{"repeat": {"steps": [{"fire": {"speed": 600}}, {"wait": 0.2}]}}]}]);
    let practise = |phase| {
        Play::new(&Setup {
            drill: Some(Drill::Practice { phase }),
            ..fight(stream.clone())
        })
    };
    assert_eq!(practise(1).wait(3.0).numbers("phase_start", "phase"), [1.0]);
    let mut play = practise(0);
    play.wait(8.0);
    assert!(play.stage().player().tally.hits_taken >= 4);
    assert_eq!((play.count("death"), play.ledger().lives()), (0, 3));
}

#[test]
fn a_ship_that_sits_still_and_fires_loses_stage_two() {
    for seed in 0..5 {
        let mut play = Play::new(&Setup {
            seed,
            ..built_in("strike-02")
        });
        assert_eq!(
            play.run(240.0, hold(Button::Autofire)).game.outcome(),
            Outcome::Lost
        );
    }
}

#[test]
fn stage_one_prompts_and_hands_out_a_powerup_within_fifteen_seconds() {
    let mut play = Play::new(&built_in("strike-01"));
    play.run(15.0, hold(Button::Autofire));
    assert!(play.count("prompt") >= 2 && play.count("powerup") == 1);
}
