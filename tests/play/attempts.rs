//! What an attempt puts on record, and how a voyage is taken up again.

use pegnova::bot::Skill;
use pegnova::math::TICK_SECONDS;
use pegnova::play::{Attempt, Opening, VoyageStart};
use pegnova::replay::Recording;
use pegnova::save::Storage;
use pegnova::sim::{Button, EndReason, Outcome, Setup};
use serde_json::json;

use crate::common::*;

/// A board that the ball now in flight will win.
fn winning_shot() -> Recording {
    let board = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [404, 200], "score": 70}]});
    let mut recording = Recording::new(setup_of(&board));
    recording.step(hold(Button::Fire));
    recording.step(idle());
    recording
}

fn play_for(attempt: &mut Attempt, seconds: f32) {
    attempt.advance(seconds, |_, _| {});
}

#[test]
fn a_persons_win_sets_a_record_and_keeps_its_replays() {
    let mut store = MemoryStorage::default().open();
    let mut attempt = Attempt::new(winning_shot(), None);

    assert!(!attempt.record(&mut store));
    assert!(!store.save.progress.record("test").unwrap().won);

    attempt.mark_slowed();
    play_for(&mut attempt, 30.0);
    assert!(attempt.record(&mut store));

    let best = store
        .save
        .progress
        .record("test")
        .unwrap()
        .highest()
        .unwrap();
    assert_eq!((best.score, best.slowed), (70, true));
    assert_eq!(store.replays().len(), 2);
}

#[test]
fn neither_a_bot_nor_a_test_leaves_any_mark() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();

    for start in [winning_shot(), Recording::new(built_in("voyage"))] {
        let by_bot = Attempt::new(start.clone(), Some(Skill::Casual));
        for mut attempt in [by_bot, Attempt::test(start, None)] {
            play_for(&mut attempt, 10.0);
            assert!(!attempt.record(&mut store));
        }
    }
    store.sync();
    assert_eq!(storage.list(), []);
}

#[test]
fn play_waits_for_the_answer_to_a_continue() {
    let stage = stage_json(json!({
        "rules": {"lives": {"start": 1, "continues": 1}},
        "timeline": [{"time": 0, "enemy": "rock", "at": [270, 620]}],
    }));

    for (taken, end_reason) in [(true, None), (false, Some(EndReason::OutOfLives))] {
        let mut attempt = Attempt::new(Recording::new(setup_of(&stage)), None);
        play_for(&mut attempt, 5.0);
        assert!(attempt.asks_to_continue());
        assert_eq!(attempt.game().tick(), 1);

        attempt.answer_continue(taken);
        play_for(&mut attempt, 1.5 * TICK_SECONDS);
        assert_eq!(attempt.game().level().goal().end_reason(), end_reason);
        assert_eq!(attempt.game().ledger().continues_used(), u32::from(taken));
    }
}

#[test]
fn a_saved_voyage_opens_on_what_it_was_waiting_for() {
    let mut store = MemoryStorage::default().open();
    let mut reopen = |recording: &Recording| {
        Attempt::new(recording.clone(), None).save_voyage(&mut store);
        let resumed = Attempt::new(store.voyage().unwrap().unwrap(), None);
        assert_eq!(resumed.game().hash(), recording.game().hash());
        resumed.opening()
    };

    let mut attempt = Attempt::new(Recording::new(built_in("voyage")), Some(Skill::Casual));
    assert_eq!(reopen(&attempt.recording), Opening::Intro);

    play_for(&mut attempt, 3.0);
    assert_eq!(reopen(&attempt.recording), Opening::Paused);

    play_for(&mut attempt, 600.0);
    assert_eq!(attempt.game().outcome(), Outcome::Running);
    assert_eq!(reopen(&attempt.recording), Opening::Choice);
}

#[test]
fn only_the_same_voyage_on_the_same_seed_resumes_unasked() {
    let saved = || {
        Some(Recording::new(Setup {
            seed: 7,
            ..built_in("voyage")
        }))
    };
    let decide = |saved, level, seed| match VoyageStart::decide(saved, level, seed) {
        VoyageStart::Resume(_) => "resume",
        VoyageStart::Fresh => "fresh",
        VoyageStart::AskFirst(_) => "ask",
    };

    assert_eq!(decide(None, "voyage", Some(7)), "fresh");
    assert_eq!(decide(saved(), "voyage", None), "resume");
    assert_eq!(decide(saved(), "voyage", Some(7)), "resume");
    assert_eq!(decide(saved(), "voyage", Some(8)), "ask");
    assert_eq!(decide(saved(), "another", None), "ask");
}
