//! A voyage: its map, what each game gives the other, the cards, and resuming.

mod common;

use std::collections::BTreeSet;
use std::fs;

use pegnova::content::Source;
use pegnova::content::voyage::StopKind;
use pegnova::math::{seconds, vec2};
use pegnova::replay::{Recording, Replay};
use pegnova::run::{Daily, Progress, RunChoices};
use pegnova::sim::voyage::{JourneyState, Voyage};
use pegnova::sim::{Button, Carry, Game, Outcome, Setup};
use serde_json::{Value, json};

use common::*;

/// The angle of a shot that hits the peg under the launcher, on the boards of a `short` voyage.
const HIT: f32 = 0.0;
/// The angle of a shot that hits nothing there.
const MISS: f32 = 60.0;

fn on_seed(seed: u64) -> Setup {
    Setup {
        seed,
        ..built_in("voyage")
    }
}

/// The boards, skirmishes and boss that a `short` voyage is made of.
fn tiny_pieces() -> Value {
    let medals = vec![json!({"time": 0, "item": "medal", "at": [270, 620]}); 5];
    json!({
        "format": 1,
        "board_pieces": {
            "one": {"name": "One", "pegs": [{"places": [[402, 200], [20, 20]]}]},
            "shell": {"name": "Shell", "pegs": [{"at": [402, 200]}]},
        },
        "skirmish_pieces": {
            "calm": {"duration": 1, "timeline": medals},
            "fierce": {"name": "Fierce", "duration": 1},
        },
        "bosses": {
            "paper": {"name": "Paper", "body": {}, "phases": [{"hp": 1, "time": 1}]},
        },
    })
}

/// A voyage of two-second skirmishes and one-peg boards, through stops of these kinds and then a
/// boss. The keys are laid over the level, and over its only sector.
fn short(kinds: &[&str], level_keys: Value, sector_keys: Value) -> Play {
    let steps: Vec<_> = kinds
        .iter()
        .map(|kind| json!({"pool": [kind], "stops": [1, 1]}))
        .collect();
    let sector = json!({
        "steps": steps,
        "balls": 1,
        "stars": 1,
        "skirmish_length": 1,
        "skirmishes": ["calm"],
        "bosses": ["paper"],
    });
    let level = json!({
        "format": 1,
        "mode": "voyage",
        "cards": ["magnet", "charged", "pierce"],
        "repair": {"lives": 1},
        "boards": {"pieces": [["shell"]]},
        "sectors": [merged(sector, sector_keys)],
    });

    let sources = [
        Source::new("pieces.json", tiny_pieces().to_string()),
        Source::new("short.json", merged(level, level_keys).to_string()),
    ];
    let library = LIBRARY
        .overlaid(&sources)
        .unwrap_or_else(|errors| panic!("{}", errors[0]));
    Play::new(&RunChoices::default().setup(&library, "short", 0).unwrap())
}

fn voyage(play: &Play) -> &Voyage {
    play.game.voyage().unwrap()
}

/// Takes the first card and the first lane.
fn move_on(play: &mut Play) {
    play.until("stop_start", idle().choosing(0));
}

/// Launches, and waits for the stop to end.
fn shoot(play: &mut Play, angle: f32) {
    play.launch(angle);
    while voyage(play).journey().state == JourneyState::Playing {
        play.step(idle());
    }
}

#[test]
fn a_thousand_seeds_give_connected_maps_with_real_choices() {
    let mut setup = on_seed(0);
    let mut different_maps = BTreeSet::new();

    for seed in 0..1_000 {
        setup.seed = seed;
        let game = Game::new(&setup);
        let map = game.voyage().unwrap().map();

        let boss_steps: Vec<_> = (0..map.len())
            .filter(|step| map[*step].stops[0].kind == StopKind::Boss)
            .collect();
        assert_eq!(map[0].stops.len(), 1, "seed {seed}");
        assert_eq!(boss_steps, [3, 7, 12], "seed {seed}");

        for (step, next) in map.iter().zip(&map[1..]) {
            let mut led_to: Vec<usize> = Vec::new();
            for stop in &step.stops {
                assert!(!stop.lanes.is_empty(), "seed {seed} has a dead end");
                led_to.extend(stop.lanes.clone());
            }
            assert!(led_to.is_sorted(), "seed {seed} has lanes that cross");

            // Between them, the lanes lead to every stop of the next step and to no other.
            led_to.dedup();
            let every_row: Vec<_> = (0..next.stops.len()).collect();
            assert_eq!(led_to, every_row, "seed {seed}");
        }

        for step in map {
            let offers: BTreeSet<_> = step
                .stops
                .iter()
                .map(|stop| json!([stop.kind, stop.reward]).to_string())
                .collect();
            assert_eq!(
                offers.len(),
                step.stops.len(),
                "seed {seed} has twins side by side"
            );
        }

        different_maps.insert(json!(map).to_string());
    }

    assert_eq!(different_maps.len(), 1_000);
}

#[test]
fn medals_buy_balls_for_the_next_board_only() {
    for (most_balls, balls) in [(9, 3), (1, 2)] {
        let trade = json!({"medals": {"per_ball": 2, "most_balls": most_balls}});
        let mut play = short(&["skirmish", "board", "board"], trade, json!({}));

        move_on(&mut play);
        assert_eq!(play.board().player().balls_left, balls);

        shoot(&mut play, HIT);
        move_on(&mut play);
        assert_eq!(play.board().player().balls_left, 1);
    }
}

#[test]
fn buckets_stars_and_the_reward_pay_the_ship_and_the_score_is_one() {
    let keys = json!({
        "cards": ["triple"],
        "boards": {
            "buckets": [{"score": 100, "gives": {"bombs": 1, "gauge": 15}}],
            "star": {"power": 0.5},
        },
        "rewards": [{"power": 1}],
    });
    let mut play = short(&["skirmish", "board", "skirmish"], keys, json!({}));
    move_on(&mut play);
    let skirmish_score = play.ledger().score();
    assert!(skirmish_score > 0);

    shoot(&mut play, HIT);
    move_on(&mut play);

    let player = play.stage().player();
    let ledger = &player.ledger;
    assert_eq!(play.count("bucket"), 3);
    assert_eq!(ledger.bombs(), 3, "only the first of three balls pays");
    assert_eq!(ledger.gauge(), 15.0);
    assert_eq!(ledger.power(), 2.5);
    assert_eq!(ledger.score(), skirmish_score + 10 + 300);
    assert_eq!(
        player.gun().muzzles.len(),
        3 + 4,
        "the trident, and two copies of triple"
    );
}

#[test]
fn a_failed_board_costs_a_life_and_its_reward_and_the_last_life_ends_the_run() {
    let keys = json!({"rules": {"lives": {"start": 2}}, "rewards": [{"bombs": 1}]});
    let mut play = short(&["board", "board"], keys, json!({}));

    shoot(&mut play, MISS);
    let journey = voyage(&play).journey();
    assert_eq!(journey.state, JourneyState::Picking);
    assert_eq!(journey.carry.lives, 1);
    assert_eq!(journey.carry.bombs, 0);
    assert!(!journey.route[0].won);

    move_on(&mut play);
    shoot(&mut play, MISS);
    assert_eq!(play.game.outcome(), Outcome::Lost);
}

#[test]
fn a_repair_gives_a_life_and_a_card_without_play() {
    let mut play = short(&["skirmish", "repair"], json!({}), json!({}));

    move_on(&mut play);

    let journey = voyage(&play).journey();
    assert_eq!(journey.state, JourneyState::Picking);
    assert_eq!(journey.carry.lives, 4);
}

#[test]
fn an_elite_stop_is_harder_and_pays_from_its_own_rewards() {
    let keys = json!({
        "boards": {"pieces": [["one"]]},
        "elite": {"toughness": 2, "stars": 1, "rewards": [{"lives": 2}]},
    });
    let sector = json!({"toughness": 1.5, "elites": ["fierce"]});

    let mut play = short(&["elite_skirmish", "elite_board"], keys, sector);
    assert_eq!(play.game.level().name(), "Fierce");
    assert_eq!(play.stage().def().toughness.0, 3.0);

    move_on(&mut play);
    assert_eq!(play.board().stars_left(), Some(2));
    assert_eq!(play.ledger().lives(), 5);
}

#[test]
fn the_cards_differ_leave_out_full_stacks_and_wait_for_a_real_choice() {
    let mut play = short(&["skirmish", "skirmish"], json!({}), json!({}));

    play.until("offer", idle());
    let cards = voyage(&play).cards();
    assert_eq!(BTreeSet::from_iter(&cards).len(), 3);

    // There is no fourth card.
    play.run(1.0, idle().choosing(3));
    assert_eq!(voyage(&play).journey().state, JourneyState::Picking);

    // One copy of this card fills its stack. After it, there is no second lane.
    let charged = cards.iter().position(|id| id == "charged").unwrap();
    play.step(idle().choosing(charged as u8));
    play.run(1.0, idle().choosing(1));
    assert_eq!(voyage(&play).journey().state, JourneyState::Routing);

    move_on(&mut play);
    play.until("offer", idle());
    let mut cards = voyage(&play).cards();
    cards.sort();
    assert_eq!(cards, ["magnet", "pierce"]);
}

#[test]
fn the_last_boss_is_a_board_until_its_armour_breaks_and_then_a_stage() {
    let sector = json!({"armour": "shell"});
    let mut play = short(&["skirmish"], json!({"cards": []}), sector);

    move_on(&mut play);
    assert_eq!(play.game.level().name(), "Shell");

    shoot(&mut play, MISS);
    play.step(idle().choosing(0));
    assert_eq!(play.game.level().name(), "Shell");
    assert_eq!(play.ledger().lives(), 2);

    shoot(&mut play, HIT);
    play.step(idle().choosing(0));
    assert_eq!(play.game.level().name(), "Paper");

    play.until("stop_end", hold(Button::Fire));
    assert_eq!(play.game.outcome(), Outcome::Won);
}

#[test]
fn lindslay_mode_is_off() {
    let mut play = short(&["board"], json!({}), json!({}));

    play.launch(MISS);
    play.step(hold(Button::Teleport).pointing(vec2(400.0, 150.0)));

    assert_eq!(play.count("teleport"), 0);
    assert!(!play.board().player().tally.assisted);
}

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

    assert!(resumes > 3 * 12, "{resumes}");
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

    assert!(can_resume(&json!({"route": visits(13)})));

    for change in [
        json!({"route": []}),
        json!({"route": visits(14)}),
        json!({"route": visits(13), "phase": "routing"}),
        json!({"route": [{"row": 1, "won": true}]}),
        json!({"powerups": ["nothing"]}),
        json!({"tick": 1}),
        json!({"carry": {"lives": 0}}),
    ] {
        assert!(!can_resume(&change), "{change}");
    }
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    for (unix_seconds, date) in [
        (0, "1970-01-01"),
        (1_709_251_199, "2024-02-29"),
        (1_709_251_200, "2024-03-01"),
        (1_798_761_599, "2026-12-31"),
    ] {
        let day = Daily::at(unix_seconds);

        assert_eq!(day.to_string(), date);
        assert_eq!(day.seed().to_string(), date.replace('-', ""));
        assert_eq!(Daily::of_seed(day.seed()), Some(day));
    }

    for not_a_date in [999_999, 20_230_229, 20_261_301, 20_261_200, u64::MAX] {
        assert_eq!(Daily::of_seed(not_a_date), None, "{not_a_date}");
    }
}

/// Notes a run with one life before it starts and after it is lost. Returns its score.
fn note_lost_run(progress: &mut Progress, seed: u64) -> u64 {
    let mut setup = on_seed(seed);
    setup.carry = Some(Carry {
        lives: 1,
        ..Carry::default()
    });
    let mut run = Recording::new(setup);
    assert!(!progress.note(&run), "an unfinished run sets no record");

    // The trigger is tapped on a board, and held in a stage.
    while !run.is_over() {
        let is_firing = run.game().tick().is_multiple_of(2) || run.game().stage().is_some();
        run.step(idle().holding(Button::Fire, is_firing).choosing(0));
    }

    assert_eq!(run.game().outcome(), Outcome::Lost);
    assert!(progress.note(&run), "a lost run sets a record");
    run.game().ledger().score()
}

#[test]
fn a_lost_run_sets_a_record_and_a_daily_keeps_its_own() {
    let mut progress = Progress::default();

    note_lost_run(&mut progress, 7);
    assert!(progress.record("voyage 2026-12-25").is_none());

    let score = note_lost_run(&mut progress, 20_261_225);
    let daily = progress.record("voyage 2026-12-25").unwrap();
    assert_eq!(daily.highest().unwrap().score, score);
    assert!(!progress.is_won("voyage"));
}
