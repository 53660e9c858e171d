//! Two players on one board.

use pegnova::bot::{self, Skill};
use pegnova::replay::Replay;
use pegnova::sim::{Drill, Outcome, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// The one star is out of reach unless the pegs say otherwise.
fn duel(keys: Value) -> Play {
    let base = json!({
        "format": 1,
        "mode": "pegs",
        "balls": 4,
        "stars": 1,
        "pegs": [{"at": [20, 20], "star": "always"}],
    });
    Play::new(&as_duel(setup_of(&merged(base, keys))))
}

fn as_duel(setup: Setup) -> Setup {
    Setup {
        drill: Some(Drill::Duel),
        ..setup
    }
}

fn end_line(play: &Play) -> Value {
    json!(play.game.summary())
}

#[test]
fn turns_alternate_even_when_a_ball_is_caught() {
    let mut play = duel(json!({"catcher": {"width": 800}, "prizes": {"spare_ball": 500}}));

    for _ in 0..4 {
        assert_eq!(play.game.outcome(), Outcome::Running);
        play.turn(0.0);
    }

    assert_eq!(play.count("catch"), 4);
    assert_eq!(play.numbers("turn_start", "player"), [0.0, 1.0, 0.0, 1.0]);
    assert_ne!(play.game.outcome(), Outcome::Running);
    assert_eq!(end_line(&play)["winner"], Value::Null, "it is a draw");
}

#[test]
fn a_shot_without_a_star_loses_a_share_and_the_higher_score_wins() {
    let pegs = json!([
        {"at": [403, 300], "score": 1000},
        {"at": [403, 500], "score": 1000, "star": "always"},
        {"at": [20, 20], "star": "always"},
    ]);
    let prizes = json!({"duel_forfeit": 0.4, "star_score": 0});
    let mut play =
        duel(json!({"pegs": pegs, "stars": 2, "balls": 2, "prizes": prizes, "rules": {}}));

    play.turn(0.0).turn(0.0);

    assert_eq!(play.numbers("forfeit", "points"), [400.0]);
    assert_eq!(end_line(&play)["scores"], json!([600, 1000]));
    assert_eq!(end_line(&play)["winner"], 1);
}

#[test]
fn a_bot_plays_both_sides_and_the_duel_verifies() {
    let replay = bot::play(as_duel(built_in("nebula-01")), Skill::Casual).replay();

    let reread = Replay::read("duel", &replay.to_bytes()).unwrap();
    let scores = reread.verify().unwrap().scores.unwrap();

    assert!(scores.iter().all(|score| *score > 0), "{scores:?}");
    assert_eq!(Some(scores), replay.end.scores);
}
