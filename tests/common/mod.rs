//! Builds small scenarios from JSON, and plays them.
#![allow(dead_code, reason = "each test program uses its own part of this")]

mod storage;
mod tab;

use std::sync::LazyLock;

use pegnova::content::{Library, Source};
use pegnova::math::{ticks, vec2};
use pegnova::run::RunChoices;
use pegnova::sim::pegs::{Ball, Board};
use pegnova::sim::rules::Ledger;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Button, Command, Game, Outcome, Setup};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

#[allow(unused_imports, reason = "not every test program stores things")]
pub use {storage::MemoryStorage, tab::*};

/// How long a test waits for an event. The longest turn on any board is shorter.
const PATIENCE_TICKS: u32 = ticks(70.0);

/// How many of the latest events a failed wait shows.
const EVENTS_SHOWN: usize = 6;

pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::built_in);

pub fn idle() -> Command {
    Command::default()
}

pub fn hold(button: Button) -> Command {
    idle().with(button)
}

/// `base` with `more` laid over it, object within object.
pub fn merged(mut base: Value, more: Value) -> Value {
    let (Some(into), Some(from)) = (base.as_object_mut(), more.as_object()) else {
        return more;
    };

    for (key, value) in from {
        let old = into.remove(key).unwrap_or_default();
        into.insert(key.clone(), merged(old, value.clone()));
    }
    base
}

/// The setup for a level written as JSON, which may use anything that is built in.
pub fn setup_of(level: &Value) -> Setup {
    setup_holding(level, None)
}

fn setup_holding(level: &Value, powerups: Option<Vec<String>>) -> Setup {
    let source = Source::new("test.json", level.to_string());
    let library = LIBRARY
        .overlaid(&[source])
        .unwrap_or_else(|errors| panic!("{}", errors[0]));

    let choices = RunChoices {
        powerups,
        ..RunChoices::default()
    };
    choices.setup(&library, "test", 0).unwrap()
}

/// A game of a level written as JSON, whose player holds one powerup with these effects.
pub fn with_effects(effects: Value, level: &Value) -> Play {
    let pack = json!({"format": 1, "powerups": {"probe": {"name": "Probe", "effects": effects}}});
    let sources = [
        Source::new("probe.json", pack.to_string()),
        Source::new("test.json", level.to_string()),
    ];
    let library = LIBRARY
        .overlaid(&sources)
        .unwrap_or_else(|errors| panic!("{}", errors[0]));

    let choices = RunChoices {
        powerups: Some(vec!["probe".into()]),
        ..RunChoices::default()
    };
    Play::new(&choices.setup(&library, "test", 0).unwrap())
}

pub fn built_in(id: &str) -> Setup {
    RunChoices::default().setup(&LIBRARY, id, 0).unwrap()
}

/// The endless voyage is left out, as it cannot be won.
pub fn level_ids(prefix: &str) -> Vec<&'static str> {
    LIBRARY
        .level_ids()
        .filter(|id| id.starts_with(prefix) && *id != "voyage-endless")
        .collect()
}

/// A board with one bucket, and unless it says otherwise one peg out of the way.
pub fn board(keys: Value) -> Play {
    armed_board(&[], keys)
}

pub fn board_json(keys: Value) -> Value {
    let base = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [20, 20]}], "buckets": [100]});
    merged(base, keys)
}

/// A [`board`] whose player starts with these powerups.
pub fn armed_board(powerups: &[&str], keys: Value) -> Play {
    let level = board_json(keys);
    let powerups = powerups.iter().map(|id| id.to_string()).collect();
    Play::new(&setup_holding(&level, Some(powerups)))
}

/// A stage with the plainest rules, and a `dummy` and a `rock` to shoot at.
///
/// The ship is at [270, 620].
pub fn stage_json(keys: Value) -> Value {
    let base = json!({
        "format": 1,
        "mode": "shooter",
        "duration": 600,
        "rules": {},
        "enemies": {"dummy": {"score": 100}, "rock": {"hp": 1000}},
    });
    merged(base, keys)
}

pub fn stage(keys: Value) -> Play {
    Play::new(&setup_of(&stage_json(keys)))
}

/// A game, and its events so far as `pegnova sim` would print them.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    pub log: Vec<Value>,
}

impl Play {
    pub fn new(setup: &Setup) -> Self {
        Self {
            game: Game::new(setup),
            log: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        self.game.board().unwrap()
    }

    pub fn stage(&self) -> &Stage {
        self.game.stage().unwrap()
    }

    pub fn ledger(&self) -> &Ledger {
        self.game.ledger()
    }

    /// The first of the balls in play on a board.
    #[track_caller]
    pub fn first_ball(&self) -> &Ball {
        &self.board().balls()[0]
    }

    /// How many balls the player has yet to launch.
    pub fn balls_left(&self) -> u32 {
        self.board().player().balls_left
    }

    pub fn step(&mut self, command: Command) -> &mut Self {
        let tick = self.game.tick();
        for event in self.game.step(command) {
            self.log.push(merged(json!(event), json!({"tick": tick})));
        }
        self
    }

    pub fn run(&mut self, seconds: f32, command: Command) -> &mut Self {
        for _ in 0..ticks(seconds) {
            self.step(command);
        }
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.run(seconds, idle())
    }

    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.step(hold(button)).step(idle())
    }

    /// Plays on until the next event of this name, and panics if none comes.
    pub fn until(&mut self, name: &str, command: Command) -> &mut Self {
        for _ in 0..PATIENCE_TICKS {
            let seen = self.log.len();
            self.step(command);

            let fresh = &self.log[seen..];
            if fresh.iter().any(|event| event["event"] == name) {
                return self;
            }
        }

        let latest = &self.log[self.log.len().saturating_sub(EVENTS_SHOWN)..];
        panic!("no `{name}` event came; the last were {latest:?}");
    }

    /// Presses and releases fire, aimed this many degrees to the right of straight down.
    pub fn launch(&mut self, angle: f32) -> &mut Self {
        self.step(hold(Button::Fire).aimed(angle))
            .step(idle().aimed(angle))
    }

    /// Launches, and plays until the launcher is free or the game is over.
    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.launch(angle).until("turn_end", idle());
        while self.board().is_rippling() && self.game.outcome() == Outcome::Running {
            self.step(idle());
        }
        self
    }

    /// Moves the live ball by Lindslay Mode, and lets it drop from rest.
    pub fn drop_at(&mut self, x: f32, y: f32) -> &mut Self {
        self.step(hold(Button::Teleport).pointing(vec2(x, y)))
            .step(idle())
    }

    pub fn events(&self, name: &str) -> Vec<&Value> {
        self.log
            .iter()
            .filter(|event| event["event"] == name)
            .collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.events(name).len()
    }

    /// One numeric field of every event of this name.
    pub fn numbers(&self, name: &str, field: &str) -> Vec<f64> {
        self.events(name)
            .iter()
            .map(|event| event[field].as_f64().unwrap())
            .collect()
    }
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!(
        (found - expected).abs() <= tolerance,
        "found {found}, expected {expected} ± {tolerance}"
    );
}

#[track_caller]
pub fn assert_documented(row: &str) {
    let page = include_str!("../../docs/difficulty.md");
    assert!(page.contains(row), "docs/difficulty.md should have: {row}");
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}
