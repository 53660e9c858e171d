//! How fast the simulation runs. Each figure is the median of five runs.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use pegnova::content::Library;
use pegnova::math::seconds;
use pegnova::replay::Replay;
use pegnova::sim::{Command, Drill, Game, Setup};

const RUNS: usize = 5;
/// How many ticks one run among bullets lasts.
const STRESS_TICKS: u32 = 120;

fn main() {
    time_loading();

    let library = Library::built_in();
    for id in library.level_ids() {
        time_verifying(id);
    }
    for bullets in [10_000, 100_000] {
        time_bullets(&library, bullets);
    }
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
