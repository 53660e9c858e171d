//! Games as share codes, and the ghosts that play them.

mod common;

use std::collections::BTreeMap;
use std::fs::{self, File};

use flate2::Compression;
use flate2::write::GzEncoder;
use pegnova::bot::BotKind;
use pegnova::content::share_code;
use pegnova::replay::{Ghost, Replay, Rival, Verification};
use pegnova::sim::{Game, Outcome, Setup};
use serde_json::{Value, json};

use common::*;

const CHAT_MESSAGE_LETTERS: usize = 1_500;

fn stored(path: &str) -> Replay {
    Replay::read(path, &fs::read(path).unwrap()).unwrap()
}

fn winning_replay(id: &str) -> Replay {
    stored(&format!("tests/replays/{id}.replay"))
}

fn played_by_a_regular(setup: Setup) -> Replay {
    BotKind::Regular.play(setup).replay()
}

fn code_of(replay: &Replay) -> String {
    let rival = Verification::new(replay.clone()).finish().unwrap();
    rival.code().unwrap()
}

fn open(code: &str) -> Result<Replay, String> {
    let claim = share_code::decode(code)
        .and_then(|file| Rival::read_claim(&file))
        .map_err(|error| error.to_string())?;
    Ok(Verification::new(claim).finish()?.replay)
}

/// A well-formed code whose contents were changed.
fn altered(code: &str, edit: impl FnOnce(&mut Value)) -> String {
    let file = share_code::decode(code).unwrap();
    let mut value = serde_json::from_slice(&file.bytes).unwrap();
    edit(&mut value);
    share_code::encode(value.to_string().as_bytes())
}

#[test]
fn a_code_for_any_nebula_board_fits_a_chat_message_and_opens_to_the_same_end() {
    for id in level_ids("nebula-") {
        let replay = played_by_a_regular(built_in(id));

        let code = code_of(&replay);

        assert!(code.len() <= CHAT_MESSAGE_LETTERS, "{id}: {}", code.len());
        assert_eq!(open(&code).unwrap().end, replay.end, "{id}");
    }
}

#[test]
fn a_code_holds_the_board_as_it_was_played() {
    let text = fs::read_to_string("levels/nebula/nebula-01.json").unwrap();
    let retuned = merged(serde_json::from_str(&text).unwrap(), json!({"balls": 2}));
    let mut setup = setup_of(&retuned);
    setup.content.id = "nebula-01".into();
    let replay = played_by_a_regular(setup);

    let code = code_of(&replay);

    assert!(code.len() <= CHAT_MESSAGE_LETTERS, "{}", code.len());
    assert_eq!(json!(open(&code).unwrap().setup), json!(replay.setup));
}

#[test]
fn a_baseline_never_changes() {
    let mut checksum = flate2::Crc::new();
    checksum.update(&fs::read("assets/baselines/1.gz").unwrap());

    assert_eq!(
        checksum.sum(),
        0x552d_086d,
        "codes that people have depend on it"
    );
}

#[test]
fn a_code_that_was_made_earlier_still_opens() {
    let code = fs::read_to_string("tests/fixtures/format-2/rival.txt").unwrap();

    let end = open(&code).unwrap().end;

    assert_eq!((end.outcome, end.score), (Outcome::Won, 120_030));
}

#[test]
fn an_altered_code_is_refused_with_the_reason() {
    let replay = winning_replay("nebula-01");
    let code = code_of(&replay);
    let refusal = |edit: fn(&mut Value)| open(&altered(&code, edit)).unwrap_err();

    let boast = refusal(|file| file["end"]["score"] = json!(9_999_999));
    let true_score = replay.end.score;
    assert!(boast.contains("claims 9999999 points"), "{boast}");
    assert!(boast.contains(&format!("makes {true_score}")), "{boast}");

    let no_shots = refusal(|file| file["input"] = json!([]));
    assert!(no_shots.contains("altered"), "{no_shots}");

    let future = refusal(|file| file["baseline"] = json!(99));
    assert!(future.contains("update the game"), "{future}");

    let doubling =
        refusal(|file| file["changes"] = json!([{"op": "copy", "from": "", "path": "/a"}]));
    assert!(doubling.contains("never writes"), "{doubling}");
}

#[test]
fn a_ghost_in_a_stage_flies_where_the_rival_did() {
    let replay = winning_replay("strike-01");
    let mut ghost = Ghost::new(&replay);
    let mut rival = Game::new(&replay.setup);
    let mut input = replay.input.play();
    let mut own = Game::new(&replay.setup);

    for tick in 0..1_200 {
        rival.step(input.command(tick));
        own.step(idle());
        ghost.keep_up_with(&own);
    }

    assert!(ghost.score() > 0);
    assert_eq!(ghost.game().summary(), rival.summary());
}

#[test]
fn a_ghost_on_a_board_plays_a_shot_for_each_of_the_players() {
    let replay = winning_replay("nebula-01");
    let mut ghost = Ghost::new(&replay);
    let mut own = Play::new(&replay.setup);
    let mut watch = |own: &Play| {
        for _ in 0..6_000 {
            ghost.keep_up_with(&own.game);
        }
        (ghost.game().board().unwrap().shots_played(), ghost.score())
    };

    assert_eq!(watch(&own), (0, 0));

    let (shots, score) = watch(own.turn(0.0));
    assert_eq!(shots, 1);
    assert!(0 < score && score < replay.end.score, "{score}");
}

#[test]
#[ignore = "writes the built-in boards, as they stand, to the next free file in assets/baselines/"]
fn write_a_new_baseline() {
    let mut boards = BTreeMap::new();
    for id in level_ids("") {
        let setup = built_in(id);
        if Game::new(&setup).board().is_some() {
            boards.insert(id, setup.content);
        }
    }

    let number = fs::read_dir("assets/baselines").unwrap().count() + 1;
    let file = File::create_new(format!("assets/baselines/{number}.gz")).unwrap();
    let mut packed = GzEncoder::new(file, Compression::best());
    serde_json::to_writer(&mut packed, &boards).unwrap();
    packed.finish().unwrap();
}
