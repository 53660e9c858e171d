//! Recorded games: each level has a winning one, and a changed one is caught.

mod common;

use std::fs;
use std::io::{Read, Write};

use common::*;
use pegnova::bot::{self, Skill};
use pegnova::replay::{Recording, Replay, SeekableReplay};
use pegnova::sim::{Button, Outcome, Setup};
use serde_json::{Value, json};

fn path(id: &str) -> String {
    format!("tests/replays/{id}.replay")
}

fn stored(id: &str) -> Replay {
    Replay::read(id, &fs::read(path(id)).expect("run `make replays`")).unwrap()
}

/// Whether a replay wins with no continue, and uses all that its board offers.
fn is_showcase(replay: &Replay) -> bool {
    let mut seen = Vec::new();
    let end = replay
        .verify_watching(|_, event| seen.push(json!(event)["event"].clone()))
        .unwrap();
    let offers = &json!(replay.setup.content.level)["board"];
    let offered = |key: &str| !offers[key].is_null() && offers[key] != json!([]);
    let uses = [
        ("pickups", "pickup"),
        ("checkpoints", "checkpoints_done"),
        ("laser", "laser"),
    ];
    end.outcome == Outcome::Won
        && end.continues.unwrap_or(0) == 0
        && uses
            .iter()
            .all(|(key, event)| !offered(key) || seen.contains(&json!(event)))
}

#[test]
fn every_level_as_it_now_is_has_a_winning_replay() {
    for id in level_ids("") {
        let replay = stored(id);
        assert!(is_showcase(&replay), "{id}");
        let today = Replay::read(id, &Recording::new(built_in(id)).replay().to_bytes()).unwrap();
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
        let mut replays = (0..40).map(|seed| {
            bot::play(
                Setup {
                    seed,
                    ..built_in(id)
                },
                Skill::Best,
            )
            .replay()
        });
        let replay = replays
            .find(is_showcase)
            .unwrap_or_else(|| panic!("the best bot cannot win {id}"));
        fs::write(path(id), replay.to_bytes()).unwrap();
    }
}

fn edited(id: &str, edit: impl FnOnce(&mut Value)) -> Result<Replay, pegnova::content::Error> {
    let mut text = String::new();
    flate2::read::GzDecoder::new(fs::File::open(path(id)).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    let mut value = serde_json::from_str(&text).unwrap();
    edit(&mut value);
    Replay::read("edited", value.to_string().as_bytes())
}

#[test]
fn a_tampered_replay_names_the_first_checked_tick_that_differs() {
    let tick = |edit: fn(&mut Value)| {
        edited("strike-01", edit)
            .unwrap()
            .verify()
            .unwrap_err()
            .tick
    };
    assert_eq!(tick(|it| it["hashes"][4] = json!("0")), 600);
    assert_eq!(
        tick(|it| it["setup"]["content"]["level"]["stage"]["start"] = json!([10, 700])),
        120
    );
    assert_eq!(
        tick(|it| it["input"]
            .as_array_mut()
            .unwrap()
            .retain(|change| change["tick"].as_u64() < Some(1_000)))
            / 240,
        4
    );
    assert_eq!(
        tick(|it| it["end"]["score"] = json!(1)),
        stored("strike-01").end.tick
    );
}

#[test]
fn a_bad_replay_is_refused_with_the_reason() {
    let refusal = |edit: fn(&mut Value)| edited("strike-01", edit).unwrap_err().to_string();
    assert!(refusal(|it| it["format"] = json!(9)).contains("format 9 is newer"));
    assert!(refusal(|it| it["end"]["tick"] = json!(2_000_000)).contains("4 hours"));
    assert!(
        refusal(|it| it["setup"]["content"]["pack"]["paths"] = json!({})).contains("unknown path")
    );
    let bytes = fs::read(path("strike-01")).unwrap();
    assert!(
        Replay::read("cut", &bytes[..bytes.len() / 2])
            .unwrap_err()
            .message
            .contains("damaged or cut short")
    );
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![b' '; 65 << 20]).unwrap();
    assert!(
        Replay::read("big", &bomb.finish().unwrap())
            .unwrap_err()
            .message
            .contains("limit of 64 MB")
    );
}

#[test]
fn a_replay_from_another_simulation_opens_with_its_result_and_says_why_it_differs() {
    let old = edited("classic-01", |it| {
        (it["simulation"], it["hashes"][0]) = (json!(0), json!("0"))
    })
    .unwrap();
    assert_eq!(old.end.outcome, Outcome::Won);
    assert!(
        old.verify()
            .unwrap_err()
            .to_string()
            .contains("recorded on simulation 0")
    );
}

#[test]
fn every_part_of_a_command_survives_being_stored() {
    for id in ["classic-07", "strike-03"] {
        let (mut recording, mut rng) = (Recording::new(built_in(id)), pegnova::sim::Rng::new(3));
        for _ in 0..1_500 {
            let place = pegnova::math::down(rng.between(0.0, 360.0));
            let command = Button::ALL
                .into_iter()
                .fold(idle(), |command, it| command.holding(it, rng.unit() < 0.2));
            let angle = (rng.unit() < 0.5).then(|| rng.between(-400.0, 400.0));
            recording.step(
                command
                    .moving(place)
                    .aimed(angle)
                    .pointing((rng.unit() < 0.5).then_some(place * 700.0)),
            );
        }
        let replay = Replay::read(id, &recording.replay().to_bytes()).unwrap();
        assert_eq!(replay.verify(), Ok(recording.game().summary()));
    }
}

#[test]
fn winding_a_tape_either_way_gives_the_state_that_playing_does() {
    for id in ["classic-06", "strike-01"] {
        let (mut played, mut wound) = (
            SeekableReplay::new(stored(id)),
            SeekableReplay::new(stored(id)),
        );
        let mut hashes = vec![played.game().hash()];
        while !played.is_over() {
            played.step();
            hashes.push(played.game().hash());
        }
        for tick in [900, 1, hashes.len() - 1, 601, 600, 0, 1_000] {
            while !wound.wind(tick as u32, 250) {}
            assert_eq!(wound.game().hash(), hashes[tick], "{id} at {tick}");
        }
    }
}
