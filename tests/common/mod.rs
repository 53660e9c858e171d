//! Builds small scenarios from JSON, and plays them.
#![allow(dead_code, reason = "each test program uses its own part of this")]

mod storage;

use std::sync::LazyLock;

use pegnova::content::{Library, Source};
use pegnova::math::ticks;
use pegnova::run::RunChoices;
use pegnova::sim::pegs::Board;
use pegnova::sim::rules::Ledger;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Button, Command, Game, Outcome, Setup};
use serde_json::{Value, json};

#[allow(unused_imports, reason = "not every test program stores things")]
pub use storage::MemoryStorage;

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

pub fn setup_of(level: &Value) -> Setup {
    setup_holding(level, None)
}

fn setup_holding(level: &Value, powerups: Option<Vec<String>>) -> Setup {
    let source = Source::new("test.json", level.to_string());
    let library = LIBRARY
        .overlaid(&[source])
        .unwrap_or_else(|errors| panic!("{}", errors[0]));
    RunChoices {
        powerups,
        ..RunChoices::default()
    }
    .setup(&library, "test", 0)
    .unwrap()
}

pub fn built_in(id: &str) -> Setup {
    RunChoices::default().setup(&LIBRARY, id, 0).unwrap()
}

pub fn level_ids(prefix: &str) -> Vec<&'static str> {
    LIBRARY
        .level_ids()
        .filter(|id| id.starts_with(prefix))
        .collect()
}

/// A board with one bucket, and unless it says otherwise one peg out of the way.
pub fn board(keys: Value) -> Play {
    armed_board(&[], keys)
}

pub fn armed_board(powerups: &[&str], keys: Value) -> Play {
    let base = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [20, 20]}], "buckets": [100]});
    Play::new(&setup_holding(
        &merged(base, keys),
        Some(powerups.iter().map(|id| id.to_string()).collect()),
    ))
}

/// A stage with the plainest rules, and a `dummy` and a `rock` to shoot at. The ship is at [270, 620].
pub fn stage_json(keys: Value) -> Value {
    let enemies = json!({"dummy": {"score": 100}, "rock": {"hp": 1000}});
    merged(
        json!({"format": 1, "mode": "shooter", "duration": 600, "rules": {}, "enemies": enemies}),
        keys,
    )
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

    pub fn step(&mut self, command: Command) -> &mut Self {
        let tick = self.game.tick();
        let events = self.game.step(command).iter();
        self.log
            .extend(events.map(|event| merged(json!(event), json!({"tick": tick}))));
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

    /// Plays on until the next event of this name, which must come within 70 s.
    pub fn until(&mut self, name: &str, command: Command) -> &mut Self {
        for _ in 0..ticks(70.0) {
            let seen = self.log.len();
            if self.step(command).log[seen..]
                .iter()
                .any(|event| event["event"] == name)
            {
                return self;
            }
        }
        panic!(
            "no `{name}` event came; the last were {:?}",
            &self.log[self.log.len().saturating_sub(6)..]
        );
    }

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
        self.step(hold(Button::Teleport).pointing(pegnova::math::vec2(x, y)))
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

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}
