//! Levels whose every value is allowed, and many of them extreme, go through all that needs no
//! window. `tests/browser/harmless.test.mjs` draws such levels.

use std::fs;
use std::ops::Range;

use pegnova::audio::{Clips, render_replay};
use pegnova::bot::Survey;
use pegnova::content::Source;
use pegnova::editor::Draft;
use pegnova::replay::{Recording, Replay};
use pegnova::sim::{Button, Rng};
use serde_json::{Value, json};

use crate::common::*;
use crate::damage::pointers;
use crate::monkey::any;
use crate::mutations::edit_a_while;

/// The ends of the ranges that numbers have.
const EXTREMES: [f64; 16] = [
    0.0, 0.02, 0.1, 1.0, 2.0, 24.0, 64.0, 100.0, 200.0, 2_000.0, 3_600.0, -3_600.0, 5_000.0,
    20_000.0, -20_000.0, 1e9,
];

fn source_of(level: &Value) -> Source {
    Source::new("wild.json", level.to_string())
}

/// Tries extreme numbers all over a level, and keeps those that leave it valid.
fn wild_level(rng: &mut Rng) -> Value {
    let name = any(rng, &["board", "stage"]).unwrap();
    let text = fs::read(format!("tests/fixtures/wild/{name}.json")).unwrap();
    let mut level: Value = serde_json::from_slice(&text).unwrap();

    let mut numbers = pointers(&level, "");
    numbers.retain(|pointer| level.pointer(pointer).is_some_and(Value::is_number));

    let mut kept = 0;
    while kept < 20 {
        let mut wilder = level.clone();
        *wilder.pointer_mut(any(rng, &numbers).unwrap()).unwrap() = json!(any(rng, &EXTREMES));
        if LIBRARY.overlaid(&[source_of(&wilder)]).is_ok() {
            level = wilder;
            kept += 1;
        }
    }
    level
}

fn try_everything(level: &Value, rng: &mut Rng) {
    let setup = setup_of(level);
    let mut recording = Recording::new(setup.clone());
    for tick in 0..240 {
        recording.step(hold(Button::Autofire).holding(Button::Fire, tick % 40 < 20));
    }

    let replay = Replay::read("wild", &recording.replay().to_bytes()).unwrap();
    assert!(replay.verify().is_ok());

    let is_in_range = |sample: &f32| (-1.0..=1.0).contains(sample);
    render_replay(&replay, LIBRARY.pack(), &Clips::new(), |frame| {
        assert!(frame.iter().all(is_in_range), "{frame:?}")
    });

    let mut survey = Survey::new(setup, 1);
    for _ in 0..150 {
        survey.step();
    }

    edit_a_while(&Draft::read(&source_of(level)).unwrap(), rng);
}

fn try_seeds(seeds: Range<u64>) {
    for seed in seeds {
        let rng = &mut Rng::new(seed);
        let level = wild_level(rng);

        // This is shown only if the test fails.
        println!("seed {seed}: {level}");
        try_everything(&level, rng);
    }
}

#[test]
fn wild_levels_play_verify_sound_and_edit() {
    try_seeds(0..30);
}

#[test]
#[ignore = "takes minutes; `make test-full` runs it"]
fn wild_levels_play_verify_sound_and_edit_over_a_long_run() {
    try_seeds(30..500);
}
