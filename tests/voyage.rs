//! A voyage: its map, what each game gives the other, the cards, and resuming.

mod common;

use std::collections::BTreeSet;

use common::*;
use pegnova::content::Source;
use pegnova::content::voyage::StopKind;
use pegnova::math::{seconds, vec2};
use pegnova::replay::{Recording, Replay};
use pegnova::run::{Daily, Progress, RunChoices};
use pegnova::sim::voyage::{JourneyState, Voyage};
use pegnova::sim::{Button, Game, Outcome, Setup};
use serde_json::{Value, json};

fn on_seed(seed: u64) -> Setup {
    Setup {
        seed,
        ..built_in("voyage")
    }
}

#[test]
fn a_thousand_seeds_give_connected_maps_with_real_choices() {
    let (setup, mut different) = (on_seed(0), BTreeSet::new());
    for seed in 0..1_000 {
        let game = Game::new(&Setup {
            seed,
            ..setup.clone()
        });
        let map = game.voyage().unwrap().map();
        let bosses: Vec<_> = (0..map.len())
            .filter(|step| map[*step].stops[0].kind == StopKind::Boss)
            .collect();
        assert_eq!(
            (map[0].stops.len(), bosses),
            (1, vec![3, 7, 12]),
            "seed {seed}"
        );
        for pair in map.windows(2) {
            // In order, so that lanes never cross; and between them they lead to every stop and no other.
            let mut led_to: Vec<usize> = pair[0]
                .stops
                .iter()
                .flat_map(|stop| stop.lanes.clone())
                .collect();
            assert!(
                pair[0].stops.iter().all(|stop| !stop.lanes.is_empty()) && led_to.is_sorted(),
                "seed {seed}"
            );
            led_to.dedup();
            assert_eq!(
                led_to,
                (0..pair[1].stops.len()).collect::<Vec<_>>(),
                "seed {seed}"
            );
        }
        for step in map {
            let kinds: BTreeSet<_> = step
                .stops
                .iter()
                .map(|stop| json!([stop.kind, stop.reward]).to_string())
                .collect();
            assert_eq!(
                kinds.len(),
                step.stops.len(),
                "seed {seed} has twins side by side"
            );
        }
        different.insert(json!(map).to_string());
    }
    assert_eq!(different.len(), 1_000);
}

/// A voyage of two-second skirmishes and one-peg boards, through stops of these kinds and then a boss.
fn short(kinds: &[&str], keys: Value, sector: Value) -> Play {
    let medals = vec![json!({"time": 0, "item": "medal", "at": [270, 620]}); 5];
    let pack = json!({
        "format": 1,
        "board_pieces": {"one": {"name": "One", "pegs": [{"places": [[402, 200], [20, 20]]}]}, "shell": {"name": "Shell", "pegs": [{"at": [402, 200]}]}},
        "skirmish_pieces": {"calm": {"duration": 1, "timeline": medals}, "fierce": {"name": "Fierce", "duration": 1}},
        "bosses": {"paper": {"name": "Paper", "body": {}, "phases": [{"hp": 1, "time": 1}]}}
    });
    let steps: Vec<_> = kinds
        .iter()
        .map(|kind| json!({"pool": [kind], "stops": [1, 1]}))
        .collect();
    let base = json!({"steps": steps, "balls": 1, "stars": 1, "skirmish_length": 1, "skirmishes": ["calm"], "bosses": ["paper"]});
    let level = json!({
        "format": 1, "mode": "voyage", "cards": ["magnet", "charged", "pierce"], "repair": {"lives": 1},
        "boards": {"pieces": [["shell"]]}, "sectors": [merged(base, sector)]
    });
    let sources = [
        Source::new("pieces.json", pack.to_string()),
        Source::new("short.json", merged(level, keys).to_string()),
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
fn move_on(play: &mut Play) -> &mut Play {
    play.until("stop_start", idle().choosing(0))
}

fn shoot(play: &mut Play, angle: f32) -> &mut Play {
    play.launch(angle);
    while voyage(play).journey().state == JourneyState::Playing {
        play.step(idle());
    }
    play
}

#[test]
fn medals_buy_balls_for_the_next_board_only() {
    for (most_balls, balls) in [(9, 3), (1, 2)] {
        let trade = json!({"medals": {"per_ball": 2, "most_balls": most_balls}});
        let mut play = short(&["skirmish", "board", "board"], trade, json!({}));
        assert_eq!(move_on(&mut play).board().player().balls_left, balls);
        assert_eq!(
            move_on(shoot(&mut play, 0.0)).board().player().balls_left,
            1
        );
    }
}

#[test]
fn buckets_stars_and_the_reward_pay_the_ship_and_the_score_is_one() {
    let boards = json!({"buckets": [{"score": 100, "gives": {"bombs": 1, "gauge": 15}}], "star": {"power": 0.5}});
    let mut play = short(
        &["skirmish", "board", "skirmish"],
        json!({"cards": ["triple"], "boards": boards, "rewards": [{"power": 1}]}),
        json!({}),
    );
    let flown = move_on(&mut play).ledger().score();
    let ledger = move_on(shoot(&mut play, 0.0))
        .stage()
        .player()
        .ledger
        .clone();
    assert_eq!(
        (ledger.bombs(), ledger.gauge(), ledger.power()),
        (3, 15.0, 2.5),
        "only the first of three balls pays"
    );
    assert_eq!(
        (flown > 0, play.count("bucket"), ledger.score()),
        (true, 3, flown + 10 + 300)
    );
    assert_eq!(
        play.stage().player().gun().muzzles.len(),
        3 + 4,
        "the trident, and two copies of triple"
    );
}

#[test]
fn a_failed_board_costs_a_life_and_its_reward_and_the_last_life_ends_the_run() {
    let keys = json!({"rules": {"lives": {"start": 2}}, "rewards": [{"bombs": 1}]});
    let mut play = short(&["board", "board"], keys, json!({}));
    let journey = voyage(shoot(&mut play, 60.0)).journey().clone();
    assert_eq!(
        (
            journey.state,
            journey.carry.lives,
            journey.carry.bombs,
            journey.route[0].won
        ),
        (JourneyState::Picking, 1, 0, false)
    );
    assert_eq!(
        shoot(move_on(&mut play), 60.0).game.outcome(),
        Outcome::Lost
    );
}

#[test]
fn a_repair_gives_a_life_and_a_card_without_play() {
    let mut play = short(&["skirmish", "repair"], json!({}), json!({}));
    let journey = voyage(move_on(&mut play)).journey();
    assert_eq!(
        (journey.state, journey.carry.lives),
        (JourneyState::Picking, 4)
    );
}

#[test]
fn an_elite_stop_is_harder_and_pays_from_its_own_rewards() {
    let elite = json!({"boards": {"pieces": [["one"]]}, "elite": {"toughness": 2, "stars": 1, "rewards": [{"lives": 2}]}});
    let mut play = short(
        &["elite_skirmish", "elite_board"],
        elite,
        json!({"toughness": 1.5, "elites": ["fierce"]}),
    );
    assert_eq!(
        (play.game.level().name(), play.stage().def().toughness.0),
        ("Fierce", 3.0)
    );
    assert_eq!(
        (
            move_on(&mut play).board().stars_left(),
            play.ledger().lives()
        ),
        (Some(2), 5)
    );
}

#[test]
fn the_cards_differ_leave_out_full_stacks_and_wait_for_a_real_choice() {
    let mut play = short(&["skirmish", "skirmish"], json!({}), json!({}));
    let cards = voyage(play.until("offer", idle())).cards();
    assert_eq!(cards.iter().collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(
        voyage(play.run(1.0, idle().choosing(3))).journey().state,
        JourneyState::Picking
    );
    play.step(idle().choosing(cards.iter().position(|id| id == "charged").unwrap() as u8));
    assert_eq!(
        voyage(play.run(1.0, idle().choosing(1))).journey().state,
        JourneyState::Routing
    );
    let mut cards = voyage(move_on(&mut play).until("offer", idle())).cards();
    cards.sort();
    assert_eq!(cards, ["magnet", "pierce"]);
}

#[test]
fn the_last_boss_is_a_board_until_its_armour_breaks_and_then_a_stage() {
    let mut play = short(
        &["skirmish"],
        json!({"cards": []}),
        json!({"armour": "shell"}),
    );
    assert_eq!(move_on(&mut play).game.level().name(), "Shell");
    assert_eq!(
        (
            shoot(&mut play, 60.0)
                .step(idle().choosing(0))
                .game
                .level()
                .name()
                .to_owned(),
            play.ledger().lives()
        ),
        ("Shell".into(), 2)
    );
    assert_eq!(
        shoot(&mut play, 0.0)
            .step(idle().choosing(0))
            .game
            .level()
            .name(),
        "Paper"
    );
    assert_eq!(
        play.until("stop_end", hold(Button::Fire)).game.outcome(),
        Outcome::Won
    );
}

#[test]
fn lindslay_mode_is_off() {
    let mut play = short(&["board"], json!({}), json!({}));
    play.launch(60.0)
        .step(hold(Button::Teleport).pointing(vec2(400.0, 150.0)));
    assert_eq!(
        (play.count("teleport"), play.board().player().tally.assisted),
        (0, false)
    );
}

#[test]
fn a_run_resumed_at_every_stop_and_within_them_ends_as_one_played_straight_through() {
    let whole = Replay::read(
        "voyage",
        &std::fs::read("tests/replays/voyage.replay").unwrap(),
    )
    .unwrap();
    let (mut run, mut playback, mut resumes) =
        (Recording::new(whole.setup.clone()), whole.input.play(), 0);
    while !run.is_over() {
        let events = run.step(playback.command(run.game().tick()));
        let (voyage, tick) = (run.game().voyage().unwrap(), run.game().tick());
        if !run.is_over() && (voyage.journey().tick == tick || tick % 5_000 == 0) {
            let before = run.game().summary();
            run = Recording::resume(Replay::read("saved", &run.replay().to_bytes()).unwrap())
                .unwrap();
            assert_eq!(run.game().summary(), before, "after {events:?}");
            resumes += 1;
        }
    }
    assert!(
        resumes > 3 * 12 && seconds(whole.end.tick) > 500.0,
        "{resumes}"
    );
    assert!(run.replay() == whole);
}

#[test]
fn a_saved_run_that_does_not_fit_its_map_is_refused() {
    let saved = json!(Recording::new(on_seed(1)).replay());
    let resume = |change: Value| {
        let text = merged(saved.clone(), json!({"journey": change})).to_string();
        Recording::resume(Replay::read("saved", text.as_bytes()).unwrap()).is_some()
    };
    let visits = |count: usize| vec![json!({"row": 0, "won": true}); count];
    assert!(resume(json!({"route": visits(13)})));
    for change in [
        json!({"route": []}),
        json!({"route": visits(14)}),
        json!({"route": visits(13), "phase": "routing"}),
        json!({"route": [{"row": 1, "won": true}]}),
        json!({"powerups": ["nothing"]}),
        json!({"tick": 1}),
    ] {
        assert!(!resume(change.clone()), "{change}");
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
        assert_eq!(
            (day.to_string(), day.seed().to_string()),
            (date.into(), date.replace('-', ""))
        );
        assert_eq!(Daily::of_seed(day.seed()), Some(day));
    }
    assert_eq!(
        [999_999, 20_230_229, 20_261_301, 20_261_200, u64::MAX].map(Daily::of_seed),
        [None; 5]
    );
}

#[test]
fn a_lost_run_sets_a_record_and_a_daily_keeps_its_own() {
    let mut progress = Progress::default();
    for seed in [7, 20_261_225] {
        let carry = Some(pegnova::sim::Carry {
            lives: 1,
            ..Default::default()
        });
        let mut run = Recording::new(Setup {
            carry,
            ..on_seed(seed)
        });
        assert!(!progress.note(&run, false), "an unfinished run sets none");
        while !run.is_over() {
            let pull = run.game().tick().is_multiple_of(2) || run.game().stage().is_some();
            run.step(idle().holding(Button::Fire, pull).choosing(0));
        }
        assert!(progress.note(&run, false) && run.game().outcome() == Outcome::Lost);
        let daily = progress
            .record("voyage 2026-12-25")
            .map(|record| record.highest().unwrap().score);
        assert_eq!(daily, (seed != 7).then_some(run.game().ledger().score()));
    }
    assert!(!progress.is_won("voyage"));
}
