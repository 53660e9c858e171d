//! Whole runs of the built-in voyage, and the wildest builds that it allows.

use std::collections::BTreeSet;
use std::sync::Arc;

use pegnova::bot::{Bot, BotKind};
use pegnova::content::Level;
use pegnova::content::voyage::StopKind;
use pegnova::math::ticks;
use pegnova::replay::{Recording, Replay};
use pegnova::run::RunChoices;
use pegnova::sim::shooter::MAX_SHOTS;
use pegnova::sim::voyage::JourneyState;
use pegnova::sim::{Button, Game, LevelView, Outcome};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;

use crate::common::*;
use crate::short::*;

const MOST_BALLS: usize = 64;
const MOST_REMNANTS: usize = 64;
const LONGEST_TURN_TICKS: u32 = ticks(60.0);

#[test]
fn a_bot_fuses_finds_relics_trades_and_answers_in_ordinary_runs() {
    let mut unseen = BTreeSet::from(["fuse", "relic", "trade", "signal"]);

    for seed in 0..3 {
        let mut play = Play::new(&on_seed(seed));
        let mut bot = Bot::of_kind(BotKind::Regular, seed);
        while play.game.outcome() == Outcome::Running && !unseen.is_empty() {
            let command = bot.command(&play.game);
            play.step(command);
            unseen.retain(|name| play.count(name) == 0);
            play.log.clear();
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn no_route_can_run_out_of_fresh_pieces() {
    let play = Play::new(&on_seed(0));
    let def = voyage(&play).def();
    assert!(def.fresh_pieces);
    let mut every_piece = Vec::new();

    for sector in &def.sectors {
        let most_stops = |kinds: &[StopKind]| {
            let steps = sector.steps.iter();
            steps
                .filter(|step| kinds.iter().any(|kind| step.pool.contains(kind)))
                .count()
        };
        let skirmishes = most_stops(&[StopKind::Skirmish, StopKind::EliteSkirmish]);
        assert!(
            sector.skirmishes.len() >= skirmishes * sector.skirmish_length.0 as usize,
            "{}",
            sector.name
        );
        assert!(
            sector.elites.len() >= most_stops(&[StopKind::EliteSkirmish]),
            "{}",
            sector.name
        );

        let lists = if sector.board_pieces.is_empty() {
            &def.boards.pieces
        } else {
            &sector.board_pieces
        };
        let boards = most_stops(&[StopKind::Board, StopKind::EliteBoard]);
        assert!(
            lists.iter().all(|list| list.len() >= boards),
            "{}",
            sector.name
        );

        every_piece.extend(
            sector
                .skirmishes
                .iter()
                .chain(&sector.elites)
                .chain(lists.iter().flatten()),
        );
    }

    let count = every_piece.len();
    assert_eq!(
        BTreeSet::from_iter(every_piece).len(),
        count,
        "a piece is in two lists"
    );
}

#[test]
fn a_piece_comes_again_only_when_none_is_fresh() {
    let keys = json!({"cards": [], "fresh_pieces": true, "boards": {"pieces": [["one", "shell", "crowd"]]}});
    let library = short_library(
        &["board"; 4],
        merged(keys, json!({"rules": {"lives": {"start": 9}}})),
        json!({}),
    );

    for seed in 0..8 {
        let mut play = Play::new(
            &RunChoices::default()
                .setup(&library, "short", seed)
                .unwrap(),
        );
        let mut names = BTreeSet::new();
        for _ in 0..3 {
            assert!(
                names.insert(play.game.level().name().to_string()),
                "seed {seed}"
            );
            shoot_out(&mut play, MISS);
            move_on(&mut play);
        }
        assert!(names.contains(play.game.level().name()));
    }
}

#[test]
fn no_star_takes_more_than_five_hits() {
    let play = Play::new(&on_seed(0));
    let sectors = &voyage(&play).def().sectors;
    assert!(sectors.iter().all(|sector| sector.star_hits.0 <= 5));

    for (id, piece) in LIBRARY.pack().board_pieces.iter() {
        for group in json!(piece.pegs).as_array().unwrap() {
            let hits = group["hits"].as_u64().unwrap();
            assert!(hits <= 5 || group["star"] == "never", "{id}");
        }
    }
}

/// A skirmish, a board and a skirmish of one sector, with these aboard.
fn loaded(sector: usize, powerups: &[String], relics: &[String], seed: u64) -> Game {
    let mut setup = one_sector(sector, &["skirmish", "board", "skirmish"], powerups, seed);
    if let Level::Voyage(def) = &mut setup.content.level {
        Arc::make_mut(def).sectors[0].skirmish_length.0 = 1;
    }

    let mut journey = json!(Game::new(&setup).voyage().unwrap().journey());
    journey["relics"] = relics.iter().map(|id| json!({"id": id})).collect();
    let saved = merged(
        json!(Recording::new(setup).replay()),
        json!({"journey": journey}),
    );
    let replay = Replay::read("saved", saved.to_string().as_bytes()).unwrap();
    resumed(&replay).unwrap().game().clone()
}

/// Plays as far as the boss with every button in use, and checks each tick.
fn play_wildly(mut game: Game, aim: f32) {
    let mut turn_start = 0;

    while game.voyage().unwrap().stop().kind != StopKind::Boss {
        let tick = game.tick();
        let sweep = pegnova::math::up(tick as f32);
        let command = hold(Button::Autofire)
            .holding(Button::Fire, !tick.is_multiple_of(200))
            .holding(Button::Hyper, tick.is_multiple_of(500));
        let command = match game.board() {
            Some(_) => command.aimed(aim + 30.0 * sweep.x),
            None => command.moving(sweep),
        };
        game.step(command.choosing(0));

        let is_playing = game.voyage().unwrap().journey().state == JourneyState::Playing;
        assert_eq!(game.outcome(), Outcome::Running);
        match game.level() {
            LevelView::Board(board) if is_playing && !board.is_ready() => {
                assert!(
                    board.balls().len() <= MOST_BALLS && board.remnants().len() <= MOST_REMNANTS
                );
                assert!(
                    tick - turn_start < LONGEST_TURN_TICKS,
                    "a turn does not end"
                );
            }
            LevelView::Stage(stage) => {
                assert!(
                    stage.shots().len() <= MAX_SHOTS && stage.remnants().len() <= MOST_REMNANTS
                );
                turn_start = tick;
            }
            LevelView::Board(_) => turn_start = tick,
        }
        assert!(tick < ticks(900.0), "a stop does not end");
    }
}

fn parts() -> Vec<String> {
    let pack = LIBRARY.pack();
    pack.powerups
        .keys()
        .chain(pack.fusions.keys())
        .cloned()
        .collect()
}

fn relics() -> Vec<String> {
    LIBRARY.pack().relics.keys().cloned().collect()
}

#[test]
fn everything_at_once_ends_its_turns_and_stays_in_bounds() {
    let full_stacks = [parts(), parts(), parts(), parts()].concat();
    play_wildly(loaded(2, &full_stacks, &relics(), 0), 10.0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_build_panics_grows_without_bound_or_has_an_endless_turn(
        stacks in prop::collection::vec((select(parts()), 1..=4usize), 1..=6),
        relics in subsequence(relics(), 0..=10),
        sector in 0..3usize,
        seed in 0..1_000u64,
        aim in -40.0f32..40.0,
    ) {
        let powerups: Vec<String> = stacks.into_iter().flat_map(|(id, copies)| vec![id; copies]).collect();
        play_wildly(loaded(sector, &powerups, &relics, seed), aim);
    }
}
