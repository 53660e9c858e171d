//! Taking a voyage up again.

use std::fs;

use pegnova::math::seconds;
use pegnova::replay::{Recording, Replay};
use serde_json::{Value, json};

use crate::common::*;
use crate::short::*;

#[test]
fn a_run_resumed_at_every_stop_and_within_them_ends_as_one_played_straight_through() {
    let bytes = fs::read("tests/replays/voyage.replay").unwrap();
    let mut whole = Replay::read("voyage", &bytes).unwrap();
    whole.simulation = pegnova::sim::VERSION;
    let mut run = Recording::new(whole.setup.clone());
    let mut playback = whole.input.play();
    let mut resumes = 0;

    while !run.is_over() {
        let events = run.step(playback.command(run.game().tick()));

        let tick = run.game().tick();
        let journey_moved_on = run.game().voyage().unwrap().journey().tick == tick;
        let is_resume_due = journey_moved_on || tick.is_multiple_of(5_000);
        if is_resume_due && !run.is_over() {
            let before = run.game().summary();
            let saved = Replay::read("saved", &run.replay().to_bytes()).unwrap();
            run = resumed(&saved).unwrap();
            assert_eq!(run.game().summary(), before, "after {events:?}");
            resumes += 1;
        }
    }

    assert!(resumes > 3 * 19, "{resumes}");
    assert!(seconds(whole.end.tick) > 500.0);
    assert!(run.replay() == whole);
}

#[test]
fn a_saved_run_that_does_not_fit_its_map_is_refused() {
    let saved = json!(Recording::new(on_seed(1)).replay());
    let can_resume = |change: &Value| {
        let text = merged(saved.clone(), json!({"journey": change})).to_string();
        let replay = Replay::read("saved", text.as_bytes()).unwrap();
        resumed(&replay).is_some()
    };
    let visits = |count: usize| vec![json!({"row": 0, "won": true}); count];

    assert!(can_resume(&json!({"route": visits(23)})));

    for change in [
        json!({"route": []}),
        json!({"route": visits(24)}),
        json!({"route": visits(23), "phase": "routing"}),
        json!({"route": [{"row": 1, "won": true}]}),
        json!({"powerups": ["nothing"]}),
        json!({"relics": [{"id": "nothing"}]}),
        json!({"call": {"stock": [{"relic": "triple"}]}}),
        json!({"phase": "swapping"}),
        json!({"phase": "hailing"}),
        json!({"phase": "answered", "call": {"answer": [9, true]}}),
        json!({"tick": 1}),
        json!({"carry": {"lives": 0}}),
    ] {
        assert!(!can_resume(&change), "{change}");
    }
}
