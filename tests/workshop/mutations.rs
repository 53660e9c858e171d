//! Damaged files, codes, saves, drafts and replays give a message or work. None panics, hangs or is
//! lost.

use std::fs;
use std::io::Read;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

use flate2::read::GzDecoder;
use pegnova::content::{Library, Source, share_code};
use pegnova::editor::{Draft, History, Preview, Review};
use pegnova::replay::{Recording, Replay};
use pegnova::save::Storage;
use pegnova::sim::{Button, Game, Rng, Setup};

use crate::common::*;
use crate::damage::mutated;
use crate::monkey::{self, any};

/// What a case damages.
#[derive(Clone, Copy)]
enum Target {
    File,
    Code,
    Save,
    Replay,
}

impl Target {
    fn of_seed(seed: u64) -> Self {
        match seed % 8 {
            0..=3 => Self::File,
            4 => Self::Code,
            5 => Self::Save,
            _ => Self::Replay,
        }
    }
}

/// The good input that cases start from.
struct Originals {
    files: Vec<Source>,
    save: Vec<u8>,
    /// Each replay once compressed, and twice as plain JSON, in which damage gets further.
    replays: Vec<Vec<u8>>,
}

impl Originals {
    fn load() -> Self {
        let packed = ["board.replay", "stage.replay", "voyage.replay"].map(fixture);
        let plain = packed.each_ref().map(|bytes| unpacked(bytes));

        Self {
            files: Library::built_in_sources(),
            save: fixture("save.json"),
            replays: [packed, plain.clone(), plain].concat(),
        }
    }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/format-1/{name}")).unwrap()
}

fn unpacked(gzip: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    GzDecoder::new(gzip).read_to_end(&mut text).unwrap();
    text
}

fn play_a_while(mut game: Game) {
    for tick in 0..360 {
        let command = idle()
            .holding(Button::Fire, tick % 40 < 20)
            .holding(Button::Bomb, tick == 200)
            .choosing(0);
        game.step(command);
    }
}

/// Previews a draft, edits it, undoes the edits, and tries to share it.
pub fn edit_a_while(draft: &Draft, rng: &mut Rng) {
    const EDITS: usize = 4;

    let review = Review::new(draft, "it", &LIBRARY);
    if let Some(setup) = &review.sketch {
        let mut preview = Preview::default();
        while preview.step_toward(setup, 60) {}
        assert!(preview.game().unwrap().tick() > 0);
    }

    let mut history = History::new(draft.clone());
    for _ in 0..EDITS {
        monkey::edit(&mut history, &review.pack, rng);
    }
    for _ in 0..EDITS {
        history.undo();
    }
    assert_eq!(history.draft(), draft);

    if draft.portable(&LIBRARY, &LIBRARY).is_ok() {
        assert!(review.library.is_ok(), "a faulty draft can be shared");
    }
}

/// A level with a random powerup, which uses the file `file_id` if that is a level or rules.
fn setup_using(library: &Library, file_id: &str, rng: &mut Rng) -> Setup {
    let level = if library.level(file_id).is_ok() {
        file_id
    } else {
        *any(rng, &level_ids("")).unwrap()
    };

    let pack = library.pack();
    let preset = pack.presets.contains_key(file_id).then_some(file_id);
    let powerups: Vec<_> = pack.powerups.keys().collect();
    let held = vec![any(rng, &powerups).unwrap().to_string()];

    let bundle = library.bundle(level, preset, &held).unwrap();
    Setup {
        powerups: Some(held),
        ..Setup::new(bundle)
    }
}

/// Opens a file as a draft and as content. Returns whether it was accepted as content.
fn try_file(source: &Source, rng: &mut Rng) -> bool {
    if let Ok(draft) = Draft::read(source) {
        edit_a_while(&draft, rng);
    }

    match LIBRARY.overlaid(slice::from_ref(source)) {
        Ok(library) => {
            let setup = setup_using(&library, source.id(), rng);
            play_a_while(Game::new(&setup));
            true
        }
        Err(errors) => {
            for error in &errors {
                assert!(!error.message.is_empty(), "{errors:?}");
                assert!(!error.file.is_empty(), "{errors:?}");
            }
            false
        }
    }
}

/// Damages a file before it is made a code, or the code after. Returns whether it was accepted.
fn try_code(file: &Source, rng: &mut Rng) -> bool {
    if rng.unit() < 0.5 {
        let code = share_code::encode(&mutated(&file.bytes, rng));
        return try_file(&share_code::decode(&code).unwrap(), rng);
    }

    let code = share_code::encode(&file.bytes);
    let damaged = mutated(code.as_bytes(), rng);
    let Ok(decoded) = share_code::decode(&String::from_utf8_lossy(&damaged)) else {
        return false;
    };
    assert_eq!(decoded.bytes, file.bytes);
    true
}

/// Stores the same bytes as the save and as a draft. Returns whether they read as a save; if they
/// do not, neither copy may go missing.
fn try_save(bytes: &[u8]) -> bool {
    let mut memory = MemoryStorage::holding("save.json", bytes);
    memory.set("my-1.json", bytes).unwrap();

    let mut store = memory.open();
    let notices = store.take_notices();
    let accepted = notices
        .iter()
        .all(|notice| notice.starts_with("These options"));

    assert_eq!(store.drafts(), [("my-1".into(), bytes.into())]);
    if !accepted {
        let values = memory.values.borrow();
        let copies = values.values().filter(|kept| *kept == bytes);
        assert_eq!(copies.count(), 2);
    }

    store.note(&Recording::new(built_in("classic-01")));
    accepted
}

/// Plays, verifies and resumes a replay. Returns whether it could be read.
fn try_replay(bytes: &[u8]) -> bool {
    const MOST_TICKS_TO_VERIFY: u32 = 20_000;

    let mut replay = match Replay::read("it", bytes) {
        Ok(replay) => replay,
        Err(error) => {
            assert!(!error.message.is_empty());
            return false;
        }
    };
    play_a_while(Game::new(&replay.setup));

    // It may well differ from its hashes. It only has to come to an end.
    replay.end.tick = replay.end.tick.min(MOST_TICKS_TO_VERIFY);
    let _ = replay.verify();

    if let Some(recording) = resumed(&replay) {
        play_a_while(recording.game().clone());
    }
    true
}

/// Runs the case that a seed gives. Returns whether its damaged input was accepted.
fn try_seed(seed: u64, originals: &Originals) -> bool {
    let rng = &mut Rng::new(seed);
    let file = any(rng, &originals.files).unwrap();

    match Target::of_seed(seed) {
        Target::File => {
            let damaged = Source::new(&file.name, mutated(&file.bytes, rng));
            try_file(&damaged, rng)
        }
        Target::Code => try_code(file, rng),
        Target::Save => try_save(&mutated(&originals.save, rng)),
        Target::Replay => {
            let replay = any(rng, &originals.replays).unwrap();
            try_replay(&mutated(replay, rng))
        }
    }
}

fn fuzz(seeds: Range<u64>) {
    let originals = Originals::load();
    let cases = seeds.end - seeds.start;

    // One count for each `Target`.
    let mut accepted = [0; 4];
    let mut failures = Vec::new();
    for seed in seeds {
        match catch_unwind(AssertUnwindSafe(|| try_seed(seed, &originals))) {
            Ok(true) => accepted[Target::of_seed(seed) as usize] += 1,
            Ok(false) => {}
            Err(_) => failures.push(seed),
        }
    }

    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
    println!("of {cases} cases, these files, codes, saves and replays were accepted: {accepted:?}");
    assert!(
        accepted.iter().all(|count| *count > 0),
        "the mutations should get past the readers too: {accepted:?}"
    );
}

#[test]
fn mutated_input_gives_a_message_or_works() {
    fuzz(0..800);
}

#[test]
#[ignore = "takes minutes; `make test-full` runs it"]
fn mutated_input_gives_a_message_or_works_over_a_long_run() {
    fuzz(800..40_000);
}
