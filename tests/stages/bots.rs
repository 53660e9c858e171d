//! The bots that stand in for people fail as people do.

use pegnova::bot::{BotKind, Rating};
use serde_json::{Value, json};

use crate::common::*;

const PEOPLE: [BotKind; 3] = [BotKind::Novice, BotKind::Regular, BotKind::Expert];

/// Half a minute under two guns that cannot be destroyed, which each fire this many bullets a
/// second.
fn barrage(speed: u32, rate: u32, bombs: u32) -> Value {
    let fire = json!({"direction": {"aim": "70 * rand - 35"}, "speed": speed, "count": 1});
    let steps = json!([{"repeat": {"steps": [{"fire": fire}, {"wait": 1.0 / f64::from(rate)}]}}]);

    stage_json(json!({
        "duration": 30,
        "rules": {
            "lives": {"start": 99},
            "ship": {"respawn_safety": 0.5, "bomb_grace": 0.15},
            "items": {"bombs": {"start": bombs, "invincibility": 1}},
        },
        "enemies": {"gun": {"hp": 1e6, "pattern": {"steps": steps}}},
        "timeline": [{"time": 0, "enemy": "gun", "at": [130, 60], "mirror": true}],
    }))
}

fn rate(kind: BotKind, level: &Value, games: u32) -> Rating {
    kind.rate(&setup_of(level), games, |_| {})
}

fn deaths(kind: BotKind, speed: u32, bullets_a_second: u32) -> f64 {
    rate(kind, &barrage(speed, bullets_a_second, 0), 8)
        .mean_deaths
        .unwrap()
}

#[test]
fn deaths_rank_by_skill() {
    for (speed, density) in [(160, 30), (300, 15), (380, 30)] {
        let [novice, regular, expert] = PEOPLE.map(|kind| deaths(kind, speed, density));
        assert!(
            novice > regular && regular > expert,
            "{novice} {regular} {expert}"
        );
    }
}

#[test]
fn deaths_rise_with_speed_and_with_density() {
    for kind in PEOPLE {
        let usual = deaths(kind, 200, 20);
        let faster = deaths(kind, 420, 20);
        let denser = deaths(kind, 200, 60);
        assert!(
            faster > usual && denser > usual,
            "{kind:?}: {usual} {faster} {denser}"
        );
    }
}

#[test]
fn people_use_some_bombs_and_die_holding_others() {
    let mut setup = setup_of(&barrage(300, 40, 50));

    let mut bombs_used = 0;
    let mut deaths = 0;
    for kind in PEOPLE {
        for seed in 0..3 {
            setup.seed = seed;
            let recording = kind.play(setup.clone());
            bombs_used += 50 - recording.game().player().ledger.bombs();
            deaths += recording.game().player().tally.hits_taken;
        }
    }
    assert!((1..deaths).contains(&bombs_used), "{bombs_used}");
}

#[test]
fn scores_on_a_board_rank_by_skill() {
    let board = built_in("nebula-17");
    let [novice, _, expert] = PEOPLE.map(|kind| kind.rate(&board, 5, |_| {}).median_score);
    assert!(novice < expert, "{novice} {expert}");
}

#[test]
fn pacing_counts_quiet_seconds_and_kills_up_to_the_boss() {
    let three_shots = json!([{"repeat": {"times": 3, "steps": [{"fire": {"direction": {"absolute": 90}}}, {"wait": 1}]}}]);
    let level = stage_json(json!({
        "enemies": {"gun": {"hp": 1e6, "pattern": {"steps": three_shots}}},
        "timeline": [
            {"time": 0.5, "enemy": "gun", "at": [40, 20]},
            {"time": 0, "enemy": "dummy", "at": [270, 520], "formation": {"ranks": 2, "every": 0.1}},
            {"time": 10.5, "boss": "sentinel", "at": [270, 150]},
        ],
    }));

    let rating = rate(BotKind::Regular, &level, 1);
    assert_eq!(rating.quiet_share, Some(0.7));
    assert_eq!(rating.kills_per_second, Some(0.2));
}
