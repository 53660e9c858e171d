//! Voyages that take seconds, and ways to steer them.

use std::sync::Arc;

use pegnova::content::{Level, Library, Source};
use pegnova::run::RunChoices;
use pegnova::sim::Setup;
use pegnova::sim::voyage::{Choice, JourneyState, Voyage};
use serde_json::{Value, json};

use crate::common::*;

/// The angle of a shot that hits the peg under the launcher, on the boards of a `short` voyage.
pub const HIT: f32 = 0.0;
/// The angle of a shot that hits nothing there.
pub const MISS: f32 = 60.0;

pub fn on_seed(seed: u64) -> Setup {
    Setup {
        seed,
        ..built_in("voyage")
    }
}

/// The built-in voyage cut down to stops of these kinds in one sector, with lives to spare.
pub fn one_sector(sector: usize, kinds: &[&str], powerups: &[String], seed: u64) -> Setup {
    let choices = RunChoices {
        powerups: Some(powerups.into()),
        ..RunChoices::default()
    };
    let mut setup = choices.setup(&LIBRARY, "voyage", seed).unwrap();
    Arc::make_mut(&mut setup.content.rules).lives =
        serde_json::from_str(r#"{"start": 99}"#).unwrap();

    let Level::Voyage(def) = &mut setup.content.level else {
        unreachable!();
    };
    let def = Arc::make_mut(def);
    def.sectors = vec![def.sectors[sector].clone()];
    def.sectors[0].steps = serde_json::from_value(steps_of(kinds)).unwrap();
    setup
}

fn steps_of(kinds: &[&str]) -> Value {
    kinds
        .iter()
        .map(|kind| json!({"pool": [kind], "stops": [1, 1]}))
        .collect()
}

/// The boards, skirmishes and boss that a `short` voyage is made of.
pub fn tiny_pieces() -> Value {
    let medals = vec![json!({"time": 0, "item": "medal", "at": [270, 620]}); 5];
    json!({
        "format": 1,
        "board_pieces": {
            "one": {"name": "One", "pegs": [{"places": [[402, 200], [20, 20]]}]},
            "crowd": {"name": "Crowd", "pegs": [
                {"at": [402, 200]},
                {"line": {"from": [600, 20], "to": [780, 20]}, "count": 6, "star": "never"},
            ]},
            "shell": {"name": "Shell", "pegs": [{"at": [402, 200]}]},
        },
        "skirmish_pieces": {
            "calm": {"duration": 1, "timeline": medals},
            "fierce": {"name": "Fierce", "duration": 1},
        },
        "relics": {
            "tithe": {"name": "Tithe", "when": {"on": "medal", "every": 2, "most": 9, "gives": {"balls": 1}}},
            "purse": {"name": "Purse", "gives": {"credits": 10}, "takes": {"lives": 9}},
        },
        "bosses": {
            "paper": {"name": "Paper", "body": {}, "phases": [{"hp": 1, "time": 1}]},
        },
    })
}

/// A voyage of two-second skirmishes and one-peg boards, through stops of these kinds and then a
/// boss. The keys are laid over the level, and over its only sector.
pub fn short(kinds: &[&str], level_keys: Value, sector_keys: Value) -> Play {
    let library = short_library(kinds, level_keys, sector_keys);
    Play::new(&RunChoices::default().setup(&library, "short", 0).unwrap())
}

pub fn short_library(kinds: &[&str], level_keys: Value, sector_keys: Value) -> Library {
    let sector = json!({
        "steps": steps_of(kinds),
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
    LIBRARY
        .overlaid(&sources)
        .unwrap_or_else(|errors| panic!("{}", errors[0]))
}

pub fn voyage(play: &Play) -> &Voyage {
    play.game.voyage().unwrap()
}

/// Takes the first card and the first lane.
pub fn move_on(play: &mut Play) {
    play.until("stop_start", idle().choosing(0));
}

/// Launches, and waits for the stop to end.
pub fn shoot_out(play: &mut Play, angle: f32) {
    play.launch(angle);
    while voyage(play).journey().state == JourneyState::Playing {
        play.step(idle());
    }
}

/// Keeps still until there is something to choose.
pub fn sit_out(play: &mut Play) {
    while state(play) == JourneyState::Playing {
        play.step(idle());
    }
}

pub fn state(play: &Play) -> JourneyState {
    voyage(play).journey().state
}

#[track_caller]
pub fn choose(play: &mut Play, choice: Choice) {
    let choices = voyage(play).choices();
    let index = choices.iter().position(|other| *other == choice);
    let index = index.unwrap_or_else(|| panic!("{choice:?} is not among {choices:?}"));
    play.step(idle().choosing(index as u8));
}

/// Plays a skirmish, and takes this card after it.
#[track_caller]
pub fn earn(play: &mut Play, card: &str) {
    if state(play) == JourneyState::Routing {
        move_on(play);
    }
    sit_out(play);
    choose(play, Choice::Card(card.into()));
}

/// The ids of the powerups held, once for each copy.
pub fn held(play: &Play) -> &[String] {
    &voyage(play).journey().powerups
}

pub fn credits(play: &Play) -> u32 {
    voyage(play).journey().credits
}
