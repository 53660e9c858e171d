//! What an attempt puts on record, and when.

use pegnova::bot::{self, BotKind, Skill};
use pegnova::content::Source;
use pegnova::editor::Catalog;
use pegnova::math::TICK_SECONDS;
use pegnova::play::Attempt;
use pegnova::replay::{Ranking, Recording};
use pegnova::run::{Run, RunChoices};
use pegnova::save::Slot;
use pegnova::sim::{EndReason, Setup};
use serde_json::{Value, json};

use crate::common::*;

fn play_for(attempt: &mut Attempt, seconds: f32) {
    attempt.advance(seconds, |_, _| true);
}

fn alone(setup: Setup, bot: Option<BotKind>) -> Attempt {
    let run = Run::alone(&setup.content.id, RunChoices::default());
    Attempt::new(run, Recording::new(setup), bot)
}

#[test]
fn a_win_is_on_record_with_its_awards_and_replay_from_the_winning_hit() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    let mut attempt = tab.start("quick-1");

    tab.play_to_winning_hit(&mut attempt);
    assert!(!attempt.recording.is_over());
    assert!(!attempt.has_stake());

    let later = Tab::open(&storage);
    let record = later.store.save.progress.record("quick-1").unwrap();
    assert!(record.won && record.beat_par && record.swept);
    assert_eq!(later.run_from("quick-2").total_so_far(), 10);

    let (slot, key) = later.store.replays().remove(0);
    assert_eq!(slot, Slot::Best);
    assert_eq!(
        later.store.replay(&key).unwrap().verify().unwrap().score,
        10
    );
}

#[test]
fn a_win_that_is_watched_to_its_end_is_still_a_new_best() {
    let mut tab = Tab::fresh();
    assert!(tab.win(tab.start("quick-1")).has_set_best());
    assert!(!tab.win(tab.start("quick-1")).has_set_best());
}

#[test]
fn a_stage_is_won_as_its_boss_falls() {
    let stage = stage_json(json!({
        "bosses": {"weak": {"name": "Weak", "body": {"radius": 40}, "phases": [{"hp": 1, "time": 30}]}},
        "timeline": [{"time": 0, "boss": "weak", "at": [270, 200]}],
    }));
    let won = bot::play(setup_of(&stage), Skill::Casual).replay();
    let mut playback = won.input.play();
    let mut attempt = alone(won.setup.clone(), None);

    while !attempt.game().level().goal().is_won_or_sure() {
        let tick = attempt.game().tick();
        attempt.recording.step(playback.command(tick));
    }
    let mut tab = Tab::fresh();
    while attempt.secure(&mut tab.store) {}

    assert!(attempt.game().tick() < won.end.tick);
    assert_eq!(tab.best_score("test"), Some(won.end.score));
}

#[test]
fn a_campaign_resumes_at_the_level_reached_and_its_total_is_a_record() {
    let storage = MemoryStorage::default();
    let campaign = &QUICK_LIBRARY.pack().campaigns["quick"];
    let mut first = Tab::open(&storage);
    let mut attempt = first.start("quick-1");
    attempt.mark_slowed();
    first.win(attempt);

    for (level, total) in [("quick-2", 10), ("quick-3", 30)] {
        let mut tab = Tab::open(&storage);
        let run = tab.store.save.runs.of(campaign).next().unwrap();
        assert_eq!((run.level(), run.total_so_far()), (level, total));
        tab.win(tab.start_run(run, 0));
    }

    // The first tab still remembers the run at its second level.
    first.store.refresh();
    let save = storage.open().save;
    let best = save.progress.totals(campaign).unwrap().highest().unwrap();
    assert_eq!((best.score, best.slowed), (60, true));
    assert_eq!(save.runs.of(campaign).count(), 0);
}

#[test]
fn replaying_an_early_level_leaves_the_longer_run_waiting() {
    let mut tab = Tab::fresh();
    for level in ["quick-1", "quick-2", "quick-1"] {
        tab.win(tab.start(level));
    }

    assert_eq!(tab.run_from("quick-3").total_so_far(), 30);
    assert_eq!(tab.run_from("quick-2").total_so_far(), 10);
}

#[test]
fn neither_a_bot_nor_a_test_leaves_any_mark() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();

    for setup in [setup_of(&quick_board(10)), built_in("voyage")] {
        let test = Attempt::test(Recording::new(setup.clone()), None);
        for mut attempt in [alone(setup, Some(BotKind::Casual)), test] {
            shoot(&mut attempt);
            play_for(&mut attempt, 10.0);
            while attempt.secure(&mut store) {}
            attempt.record(&mut store);
        }
    }

    store.sync();
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn play_waits_for_the_answer_to_a_continue() {
    let stage = stage_json(json!({
        "rules": {"lives": {"start": 1, "continues": 1}},
        "timeline": [{"time": 0, "enemy": "rock", "at": [270, 620]}],
    }));

    for (taken, end_reason) in [(true, None), (false, Some(EndReason::OutOfLives))] {
        let mut attempt = alone(setup_of(&stage), None);
        play_for(&mut attempt, 5.0);
        assert!(attempt.asks_to_continue());
        assert_eq!(attempt.game().tick(), 1);

        attempt.answer_continue(taken);
        play_for(&mut attempt, 1.5 * TICK_SECONDS);
        assert_eq!(attempt.game().level().goal().end_reason(), end_reason);
        assert_eq!(attempt.game().ledger().continues_used(), u32::from(taken));
    }
}

/// The ranking of a level, with one file laid over the content at launch.
fn ranking(level: &str, file: Option<(&str, Value)>, choices: RunChoices) -> Ranking {
    let sources = Vec::from_iter(file.map(|(name, file)| Source::new(name, file.to_string())));
    let mut tab = Tab::fresh();
    tab.catalog = Catalog::new(LIBRARY.overlaid(&sources).unwrap(), &tab.store);

    let run = Run::from_level(tab.catalog.library(), level, choices);
    tab.start_run(run, 0).recording.marks.ranking
}

#[test]
fn altered_content_rules_or_powerups_set_no_record_under_a_built_in_id() {
    let plain = RunChoices::default;
    let under = |preset: &str| RunChoices {
        preset: Some(preset.into()),
        ..plain()
    };
    let armed = RunChoices {
        powerups: Some(vec!["triple".into()]),
        ..plain()
    };
    let weak_skimmer = json!({"format": 1, "enemies": {"skimmer": {"hp": 0.5}}});
    let many_lives = json!({"format": 1, "name": "Medal", "lives": {"start": 99}});

    for (level, file, choices) in [
        (
            "classic-01",
            Some(("classic-01.json", quick_board(1_000_000))),
            plain(),
        ),
        (
            "strike-01",
            Some(("pack.json", weak_skimmer.clone())),
            plain(),
        ),
        (
            "strike-01",
            Some(("medal.json", many_lives.clone())),
            under("medal"),
        ),
        ("strike-01", Some(("mine.json", many_lives)), under("mine")),
        ("classic-01", None, under("nebula")),
        ("classic-01", None, armed),
    ] {
        assert_eq!(
            ranking(level, file.clone(), choices),
            Ranking::Unranked,
            "{level}, {file:?}"
        );
    }

    assert_eq!(ranking("strike-01", None, under("medal")), Ranking::Level);
    assert_eq!(
        ranking("classic-01", Some(("pack.json", weak_skimmer)), plain()),
        Ranking::Level
    );
}

#[test]
fn an_unranked_win_unlocks_nothing_and_keeps_only_its_latest_replay() {
    let mut tab = Tab::fresh();
    let mut attempt = tab.start("quick-1");
    attempt.recording.marks.ranking = Ranking::Unranked;
    tab.win(attempt);

    let fresh = Tab::fresh().store.save;
    assert_eq!(tab.store.save.progress, fresh.progress);
    assert_eq!(tab.store.save.runs, fresh.runs);
    assert!(matches!(tab.store.replays()[..], [(Slot::Latest, _)]));
}
