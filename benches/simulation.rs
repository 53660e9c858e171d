//! How fast the simulation runs. Each figure is the median of five runs.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use pegnova::content::{Library, Source};
use pegnova::editor::Catalog;
use pegnova::math::seconds;
use pegnova::replay::Replay;
use pegnova::save::{SaveStore, Storage};
use pegnova::sim::{Command, Drill, Game, Outcome, Setup};
use serde_json::{Value, json};

const RUNS: usize = 5;
/// How many ticks one run among bullets lasts.
const STRESS_TICKS: u32 = 120;

fn main() {
    time_loading();

    let library = Library::built_in();
    for id in library.level_ids().filter(|id| *id != "voyage-endless") {
        time_verifying(id);
    }
    for bullets in [10_000, 100_000] {
        time_bullets(&library, bullets);
    }

    time_growth("a timeline, checked and played", 500, |cues| {
        play_timeline(&library, cues)
    });
    time_growth("a folder of levels, checked", 300, |files| {
        check_files(&library, files)
    });
    time_growth("stored drafts, loaded", 100, |drafts| {
        load_drafts(&library, drafts)
    });
}

fn time_loading() {
    let time = median_seconds(|| drop(black_box(Library::built_in())));

    let milliseconds = 1e3 * time;
    println!("loading the built-in content: {milliseconds:.1} ms");
}

fn time_verifying(id: &str) {
    let bytes = fs::read(format!("tests/replays/{id}.replay")).unwrap();
    let replay = Replay::read(id, &bytes).unwrap();

    let time = median_seconds(|| assert!(replay.verify().is_ok()));

    let speed = f64::from(seconds(replay.end.tick)) / time;
    println!("verifying {id}: {speed:.0} × real time");
}

fn time_bullets(library: &Library, bullets: usize) {
    let bundle = library.bundle("strike-01", None, &[]).unwrap();
    let mut game = Game::new(&Setup {
        drill: Some(Drill::Stress { bullets }),
        ..Setup::new(bundle)
    });

    let time = median_seconds(|| {
        for _ in 0..STRESS_TICKS {
            black_box(game.step(Command::default()));
        }
    });

    let microseconds = time / f64::from(STRESS_TICKS) * 1e6;
    println!("a tick with {bullets} bullets: {microseconds:.0} µs");
}

/// Shows what ten times the work costs.
fn time_growth(what: &str, count: usize, work: impl Fn(usize)) {
    let small = 1e3 * median_seconds(|| work(count));
    let large = 1e3 * median_seconds(|| work(10 * count));

    let growth = large / small;
    println!("{what}: {small:.1} ms for {count}, {large:.1} ms for ten times that (× {growth:.1})");
}

/// A stage with a wave every tenth of a second.
fn play_timeline(library: &Library, cues: usize) {
    let cue =
        |index: usize| json!({"time": index as f32 / 10.0, "enemy": "drone", "at": [40, -20]});
    let timeline: Value = (0..cues).map(cue).collect();
    let stage = json!({"format": 1, "mode": "shooter", "duration": cues / 10, "rules": {"lives": {"start": 5000}}, "timeline": timeline});

    let library = library
        .overlaid(&[Source::new("long.json", stage.to_string())])
        .unwrap();
    let mut game = Game::new(&Setup::new(library.bundle("long", None, &[]).unwrap()));
    while game.outcome() == Outcome::Running {
        game.step(Command::default());
    }
}

/// Every other file is a pack, so that the shared definitions grow with the levels.
fn small_file(index: usize) -> Vec<u8> {
    let file = if index.is_multiple_of(2) {
        json!({"format": 1, "mode": "pegs", "pegs": [{"at": [400, 300]}]})
    } else {
        json!({"format": 1, "powerups": {format!("p{index}"): {"name": "P", "effects": [{"pierce": {"count": 1}}]}}})
    };
    file.to_string().into()
}

fn check_files(library: &Library, count: usize) {
    let sources: Vec<Source> = (0..count)
        .map(|index| Source::new(format!("{index}.json"), small_file(index)))
        .collect();
    black_box(library.overlaid(&sources).unwrap());
}

/// Holds this many drafts, and nothing else.
struct DraftStorage(usize);

impl Storage for DraftStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let index = key
            .trim_start_matches("my-")
            .trim_end_matches(".json")
            .parse();
        Ok(index.ok().map(small_file))
    }

    fn set(&mut self, _: &str, _: &[u8]) -> Result<(), String> {
        Err("it is only for reading".into())
    }

    fn remove(&mut self, _: &str) {}

    fn list(&self) -> Vec<(String, usize)> {
        (0..self.0)
            .map(|index| (format!("my-{index}.json"), 0))
            .collect()
    }
}

fn load_drafts(library: &Library, count: usize) {
    let store = SaveStore::open(Box::new(DraftStorage(count)));
    black_box(Catalog::new(library.clone(), &store));
}

fn median_seconds(mut work: impl FnMut()) -> f64 {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        work();
        times.push(start.elapsed().as_secs_f64());
    }

    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}
