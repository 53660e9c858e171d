//! Saving a voyage, and taking it up again in one tab or two.

use pegnova::bot::{Bot, Skill};
use pegnova::play::{Attempt, Opening, VoyageStart};
use pegnova::replay::{Replay, Resumption};
use pegnova::run::Daily;
use pegnova::save::{Storage, Superseded};
use pegnova::sim::Button;
use serde_json::json;

use crate::common::*;

fn start_saved(tab: &mut Tab, seed: u64) -> Attempt {
    let mut attempt = tab.start_run(tab.run_from("voyage"), seed);
    attempt.record(&mut tab.store);
    attempt
}

fn resume_first(tab: &mut Tab) -> Attempt {
    let saved = tab.store.voyages().remove(0);
    tab.resume(saved)
}

fn saved_ticks(storage: &MemoryStorage) -> Vec<u32> {
    storage
        .open()
        .voyages()
        .iter()
        .map(|saved| saved.replay.end.tick)
        .collect()
}

fn play_and_save(tab: &mut Tab, attempt: &mut Attempt, seconds: f32) {
    attempt.advance(seconds, |_, _| true);
    attempt.save_voyage(&mut tab.store);
}

/// Taps the trigger and takes every first choice, until the voyage is over.
fn play_to_the_end(attempt: &mut Attempt) {
    while !attempt.recording.is_over() {
        let is_firing = attempt.game().tick().is_multiple_of(2);
        attempt
            .recording
            .step(idle().holding(Button::Fire, is_firing).choosing(0));
    }
}

fn play_out(tab: &mut Tab, attempt: &mut Attempt) {
    play_to_the_end(attempt);
    attempt.record(&mut tab.store);
}

#[test]
fn a_saved_voyage_opens_on_what_it_was_waiting_for() {
    let mut tab = Tab::fresh();
    let mut attempt = start_saved(&mut tab, 0);
    let mut reopen = |attempt: &mut Attempt| {
        attempt.save_voyage(&mut tab.store);
        let resumed = resume_first(&mut tab);
        assert_eq!(resumed.game().hash(), attempt.game().hash());
        resumed.opening()
    };
    assert_eq!(reopen(&mut attempt), Opening::Intro);

    attempt.advance(3.0, |_, _| true);
    assert_eq!(reopen(&mut attempt), Opening::Paused);

    let mut bot = Bot::new(Skill::Casual, 0);
    while !attempt.is_between_stops() {
        attempt.recording.step(bot.command(attempt.game()));
    }
    assert_eq!(reopen(&mut attempt), Opening::Choice);
}

#[test]
fn only_the_same_voyage_on_the_same_seed_resumes_unasked() {
    let mut tab = Tab::fresh();
    start_saved(&mut tab, 7);
    let saved = tab.store.voyages();
    let decide = |saved, level, seed| match VoyageStart::decide(saved, level, seed) {
        VoyageStart::Resume(_) => "resume",
        VoyageStart::Fresh => "fresh",
        VoyageStart::AskFirst => "ask",
    };

    assert_eq!(decide(&[], "voyage", Some(7)), "fresh");
    assert_eq!(decide(&saved, "voyage", None), "resume");
    assert_eq!(decide(&saved, "voyage", Some(7)), "resume");
    assert_eq!(decide(&saved, "voyage", Some(8)), "ask");
    assert_eq!(decide(&saved, "another", None), "ask");
}

#[test]
fn a_reload_undoes_neither_a_spent_ball_nor_a_death() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    let mut attempt = start_saved(&mut tab, 0);
    let reloaded = || resume_first(&mut Tab::open(&storage));

    let lives = attempt.game().ledger().lives();
    tab.play_until(&mut attempt, |attempt| {
        attempt.game().ledger().lives() < lives
    });
    assert_eq!(reloaded().game().ledger().lives(), lives - 1);

    let mut bot = Bot::new(Skill::Best, 0);
    while attempt.game().board().is_none() {
        attempt.recording.step(bot.command(attempt.game()));
    }
    shoot(&mut attempt);
    tab.play_until(&mut attempt, |attempt| {
        attempt.game().board().unwrap().is_ready()
    });

    let score = |attempt: &Attempt| attempt.game().board().unwrap().player().score_gained();
    assert!(score(&attempt) > 0);
    assert_eq!(score(&reloaded()), score(&attempt));
}

#[test]
fn a_voyage_is_recorded_however_often_it_is_saved_as_it_ends() {
    let mut tab = Tab::fresh();
    let mut attempt = start_saved(&mut tab, 0);
    play_to_the_end(&mut attempt);

    attempt.save_voyage(&mut tab.store);
    attempt.record(&mut tab.store);
    attempt.save_voyage(&mut tab.store);

    assert!(!attempt.is_superseded());
    assert!(tab.best_score("voyage").is_some());
}

#[test]
fn an_older_tab_neither_takes_a_run_back_nor_revives_it() {
    let storage = MemoryStorage::default();
    let mut older = Tab::open(&storage);
    let mut newer = Tab::open(&storage);
    let mut stale = start_saved(&mut older, 1);
    let mut also_stale = resume_first(&mut older);
    let seen_in_lobby = older.store.voyages().remove(0);

    let mut live = resume_first(&mut newer);
    play_and_save(&mut newer, &mut live, 1.0);
    play_and_save(&mut older, &mut stale, 5.0);
    assert!(stale.is_superseded());
    assert_eq!(older.store.abandon_voyage(&seen_in_lobby), Err(Superseded));
    assert_eq!(saved_ticks(&storage), [120]);

    play_out(&mut newer, &mut live);
    play_and_save(&mut older, &mut also_stale, 1.0);
    assert!(also_stale.is_superseded());
    assert_eq!(saved_ticks(&storage), [0_u32; 0]);
}

#[test]
fn two_runs_are_both_kept_and_an_old_export_brings_none_back() {
    let storage = MemoryStorage::default();
    let mut first = Tab::open(&storage);
    let mut second = Tab::open(&storage);
    let mut one = start_saved(&mut first, 1);
    let mut other = start_saved(&mut second, 1);
    let export = first.store.export();

    play_and_save(&mut second, &mut other, 1.0);
    play_out(&mut first, &mut one);
    first.store.import("export", &export).unwrap();

    assert_eq!(saved_ticks(&storage), [120]);
}

#[test]
fn a_stop_that_no_longer_plays_the_same_starts_again() {
    let mut tab = Tab::fresh();
    let mut attempt = tab.start("voyage");
    shoot(&mut attempt);
    attempt.advance(3.0, |_, _| true);

    let saved = json!(attempt.recording.replay());
    let resume = |change| {
        let text = merged(saved.clone(), change).to_string();
        Resumption::new(&Replay::read("", text.as_bytes()).unwrap())
            .unwrap()
            .finish()
    };
    assert!(!resume(json!({})).has_restarted);

    let other_way = json!([{"tick": 0, "move": [1, 0]}]);
    let restarted = resume(json!({"input": other_way}));
    assert!(restarted.has_restarted);
    assert_eq!(restarted.recording.game().tick(), 0);

    attempt.recording = restarted.recording;
    play_out(&mut tab, &mut attempt);
    assert!(attempt.recording.replay().verify().is_ok());
}

#[test]
fn slowed_survives_a_resume() {
    let mut tab = Tab::fresh();
    let mut attempt = start_saved(&mut tab, 1);
    attempt.mark_slowed();
    play_and_save(&mut tab, &mut attempt, 1.0);

    let mut resumed = resume_first(&mut tab);
    play_out(&mut tab, &mut resumed);

    let record = tab.store.save.progress.record("voyage").unwrap();
    assert!(record.highest().unwrap().slowed);
    assert!(resumed.recording.replay().slowed);
}

#[test]
fn a_daily_counts_only_if_it_began_on_its_day() {
    let mut tab = Tab::fresh();

    for (days_ahead, counts) in [(1, false), (0, true)] {
        let day = Daily::at(NOW + days_ahead * 86_400);
        let mut attempt = start_saved(&mut tab, day.seed());
        play_out(&mut tab, &mut attempt);

        assert_eq!(tab.best_score(&day.record_id("voyage")).is_some(), counts);
    }
}

#[test]
fn a_voyage_that_cannot_be_resumed_is_set_aside_and_a_newer_one_left_alone() {
    let finished = include_bytes!("../fixtures/format-1/voyage.replay");

    for bytes in [finished.as_slice(), b"rubbish"] {
        let storage = MemoryStorage::holding("voyage.run", bytes);
        let mut store = storage.open();
        assert!(store.voyages().is_empty());
        assert!(store.take_notices()[0].contains("set aside"));
        assert_eq!(storage.get("damaged-voyage-1.run").unwrap().unwrap(), bytes);
    }

    let newer = br#"{"format": 99, "simulation": 9}"#;
    let storage = MemoryStorage::holding("voyage.run", newer);
    start_saved(&mut Tab::open(&storage), 1);
    assert_eq!(storage.get("voyage.run").unwrap().unwrap(), newer);
    assert_eq!(saved_ticks(&storage), [0]);
}
