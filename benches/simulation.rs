//! How fast the simulation runs. Each figure is the median of five runs.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use pegnova::content::Library;
use pegnova::math::seconds;
use pegnova::replay::Replay;
use pegnova::sim::{Command, Drill, Game, Setup};

fn median_seconds(mut work: impl FnMut()) -> f64 {
    let mut times = [(); 5].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    });
    times.sort_by(f64::total_cmp);
    times[2]
}

fn main() {
    println!(
        "loading the built-in content: {:.1} ms",
        1e3 * median_seconds(|| drop(black_box(Library::built_in())))
    );
    let library = Library::built_in();
    for id in library.level_ids() {
        let replay =
            Replay::read(id, &fs::read(format!("tests/replays/{id}.replay")).unwrap()).unwrap();
        let time = median_seconds(|| assert!(replay.verify().is_ok()));
        println!(
            "verifying {id}: {:.0} × real time",
            f64::from(seconds(replay.end.tick)) / time
        );
    }
    for bullets in [10_000, 100_000] {
        let setup = Setup::new(library.bundle("strike-01", None, &[]).unwrap());
        let mut game = Game::new(&Setup {
            drill: Some(Drill::Stress { bullets }),
            ..setup
        });
        let time =
            median_seconds(|| (0..120).for_each(|_| _ = black_box(game.step(Command::default()))));
        println!(
            "a tick with {bullets} bullets: {:.0} µs",
            time / 120.0 * 1e6
        );
    }
}
