//! Recorded games: each level has a winning one, and a changed one is caught.

mod common;

use std::fs::{self, File};
use std::io::{self, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use pegnova::bot::{self, Skill};
use pegnova::content::Error;
use pegnova::math::down;
use pegnova::replay::{Recording, Replay, SeekableReplay};
use pegnova::sim::{Button, Command, Outcome, Rng, Setup};
use serde_json::{Value, json};

use common::*;

/// Each key of a board that offers something, and the event which shows that it was used.
const OFFERS: [(&str, &str); 3] = [
    ("pickups", "pickup"),
    ("checkpoints", "checkpoints_done"),
    ("laser", "laser"),
];

fn path(id: &str) -> String {
    format!("tests/replays/{id}.replay")
}

fn stored(id: &str) -> Replay {
    let bytes = fs::read(path(id)).expect("run `make replays`");
    Replay::read(id, &bytes).unwrap()
}

/// A stored replay, read after a change to its JSON.
fn edited(id: &str, edit: impl FnOnce(&mut Value)) -> Result<Replay, Error> {
    let file = File::open(path(id)).unwrap();
    let text = io::read_to_string(GzDecoder::new(file)).unwrap();
    let mut value = serde_json::from_str(&text).unwrap();

    edit(&mut value);
    Replay::read("edited", value.to_string().as_bytes())
}

/// Whether a replay wins with no continue, and uses all that its board offers.
fn is_thorough_win(replay: &Replay) -> bool {
    let mut seen = Vec::new();
    let end = replay
        .verify_watching(|_, event| seen.push(json!(event)["event"].clone()))
        .unwrap();
    if end.outcome != Outcome::Won || end.continues.unwrap_or(0) > 0 {
        return false;
    }

    let board = &json!(replay.setup.content.level)["board"];
    // A goal of its own can be met long before the board has shown all that it has.
    if !board["goal"].is_null() {
        return true;
    }

    OFFERS.into_iter().all(|(key, event)| {
        let is_offered = !board[key].is_null() && board[key] != json!([]);
        !is_offered || seen.contains(&json!(event))
    })
}

fn find_thorough_win(id: &str) -> Replay {
    for seed in 0..40 {
        let setup = Setup {
            seed,
            ..built_in(id)
        };
        let replay = bot::play(setup, Skill::Best).replay();
        if is_thorough_win(&replay) {
            return replay;
        }
    }
    panic!("the best bot cannot win {id}");
}

#[test]
fn every_level_as_it_now_is_has_a_winning_replay() {
    for id in level_ids("") {
        let replay = stored(id);
        assert!(is_thorough_win(&replay), "{id}");

        // Today's content is stored and read too, so that like is compared with like.
        let bytes = Recording::new(built_in(id)).replay().to_bytes();
        let today = Replay::read(id, &bytes).unwrap();
        assert!(
            replay.setup.content == today.setup.content,
            "{id} has changed; run `make replays`"
        );
    }
}

#[test]
#[ignore = "rewrites the stored replays, when `make replays` runs it"]
fn record_winning_replays() {
    for id in level_ids("") {
        let replay = find_thorough_win(id);
        fs::write(path(id), replay.to_bytes()).unwrap();
    }
}

#[test]
fn a_tampered_replay_names_the_first_checked_tick_that_differs() {
    let first_difference = |edit: fn(&mut Value)| {
        let replay = edited("strike-01", edit).unwrap();
        replay.verify().unwrap_err().tick
    };

    let wrong_hash = first_difference(|replay| replay["hashes"][4] = json!("0"));
    assert_eq!(wrong_hash, 600);

    let moved_start = first_difference(|replay| {
        replay["setup"]["content"]["level"]["stage"]["start"] = json!([10, 700]);
    });
    assert_eq!(moved_start, 120);

    let input_cut_short = first_difference(|replay| {
        let input = replay["input"].as_array_mut().unwrap();
        input.retain(|change| change["tick"].as_u64() < Some(1_000));
    });
    assert!((960..1_200).contains(&input_cut_short), "{input_cut_short}");

    let wrong_score = first_difference(|replay| replay["end"]["score"] = json!(1));
    assert_eq!(wrong_score, stored("strike-01").end.tick);
}

#[test]
fn a_bad_replay_is_refused_with_the_reason() {
    let refusal = |edit: fn(&mut Value)| edited("strike-01", edit).unwrap_err().to_string();

    let too_new = refusal(|replay| replay["format"] = json!(9));
    assert!(too_new.contains("format 9 is newer"));

    let too_long = refusal(|replay| replay["end"]["tick"] = json!(2_000_000));
    assert!(too_long.contains("4 hours"));

    let dangling = refusal(|replay| replay["setup"]["content"]["pack"]["paths"] = json!({}));
    assert!(dangling.contains("unknown path"));

    let bytes = fs::read(path("strike-01")).unwrap();
    let cut = Replay::read("cut", &bytes[..bytes.len() / 2]).unwrap_err();
    assert!(cut.message.contains("damaged or cut short"));

    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![b' '; 65 << 20]).unwrap();
    let too_big = Replay::read("big", &encoder.finish().unwrap()).unwrap_err();
    assert!(too_big.message.contains("limit of 64 MB"));
}

#[test]
fn a_replay_from_another_simulation_opens_with_its_result_and_says_why_it_differs() {
    let old = edited("classic-01", |replay| {
        replay["simulation"] = json!(0);
        replay["hashes"][0] = json!("0");
    })
    .unwrap();

    assert_eq!(old.end.outcome, Outcome::Won);
    let difference = old.verify().unwrap_err().to_string();
    assert!(difference.contains("recorded on simulation 0"));
}

fn random_command(rng: &mut Rng) -> Command {
    let direction = down(rng.between(0.0, 360.0));
    let mut command = idle().moving(direction);

    for button in Button::ALL {
        command = command.holding(button, rng.unit() < 0.2);
    }
    if rng.unit() < 0.5 {
        command = command.aimed(rng.between(-400.0, 400.0));
    }
    if rng.unit() < 0.5 {
        command = command.pointing(direction * 700.0);
    }
    command
}

#[test]
fn every_part_of_a_command_survives_being_stored() {
    for id in ["classic-07", "strike-03"] {
        let mut recording = Recording::new(built_in(id));
        let mut rng = Rng::new(3);
        for _ in 0..1_500 {
            recording.step(random_command(&mut rng));
        }

        let replay = Replay::read(id, &recording.replay().to_bytes()).unwrap();

        assert_eq!(replay.verify(), Ok(recording.game().summary()));
    }
}

#[test]
fn winding_a_replay_either_way_gives_the_state_that_playing_does() {
    const TICKS_PER_CALL: u32 = 250;

    for id in ["classic-06", "strike-01"] {
        let mut played = SeekableReplay::new(stored(id));
        let mut hashes = vec![played.game().hash()];
        while !played.is_over() {
            played.step();
            hashes.push(played.game().hash());
        }

        let mut wound = SeekableReplay::new(stored(id));
        for tick in [900, 1, hashes.len() - 1, 601, 600, 0, 1_000] {
            while !wound.wind(tick as u32, TICKS_PER_CALL) {}
            assert_eq!(wound.game().hash(), hashes[tick], "{id} at {tick}");
        }
    }
}
