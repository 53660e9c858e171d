//! The commands, run as a script would run them: from another folder, with no display.

use std::fs;
use std::process::Command;

use hound::WavReader;
use pegnova::content::{Source, archive};
use serde_json::{Value, json};
use tempfile::TempDir;

const BOARD: &str = include_str!("fixtures/format-1/two-pegs.json");
const STAGE: &str = include_str!("fixtures/format-1/range.json");
const ONE_SHOT: &str = r#"[{"tick": 0, "angle": 20, "hold": ["fire"]}, {"tick": 5, "hold": []}]"#;

/// How a command ended, and what it printed.
struct Output {
    code: i32,
    stdout: String,
    stderr: String,
}

/// A temporary folder to run commands in. It starts with a board, a stage and an input file.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("board.json", BOARD);
        folder.write("range.json", STAGE);
        folder.write("fire.json", ONE_SHOT);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn run(&self, arguments: &str) -> Output {
        let output = Command::new(env!("CARGO_BIN_EXE_pegnova"))
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();

        Output {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The lines of JSON from a command that must succeed without a warning.
    #[track_caller]
    fn lines(&self, arguments: &str) -> Vec<Value> {
        let output = self.run(arguments);
        assert_eq!(output.stderr, "");
        assert_eq!(output.code, 0);

        let lines = output.stdout.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, expected_code: i32, cause: &str) {
        let Output {
            code,
            stdout,
            stderr,
        } = self.run(arguments);

        let report = format!("{arguments}: exit {code}, {stdout}{stderr}");
        assert_eq!(code, expected_code, "{report}");
        assert!(stdout.is_empty(), "{report}");
        assert!(stderr.contains(cause), "{report}");
    }
}

/// A list of the values that a line has under these keys, which are separated by spaces.
fn fields(line: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| line[key].clone()).collect()
}

#[test]
fn list_gives_one_id_a_line_and_takes_an_overlay() {
    let folder = Folder::new();

    let plain = folder.run("list");
    assert_eq!(plain.code, 0);
    assert_eq!(plain.stdout.lines().next(), Some("challenge-01"));
    assert_eq!(plain.stdout.lines().last(), Some("voyage-endless"));

    let overlaid = folder.run("list --content .");
    assert!(overlaid.stdout.lines().any(|id| id == "range"));
}

#[test]
fn list_takes_a_kind() {
    let folder = Folder::new();

    for (kind, count, one) in [
        ("powerups", 25, "ember"),
        ("fusions", 14, "wildfire"),
        ("relics", 30, "sling"),
        ("signals", 12, "wreck"),
        ("ships", 3, "lance"),
    ] {
        let listed = folder.run(&format!("list {kind}")).stdout;
        assert_eq!(listed.lines().count(), count, "{kind}");
        assert!(listed.lines().any(|id| id == one), "{kind}");
    }
    assert_eq!(folder.run("list hats").code, 2);
}

#[test]
fn sim_takes_a_tier_and_the_endless_voyage() {
    let folder = Folder::new();

    assert!(
        folder
            .run("sim voyage --ticks 1")
            .stdout
            .contains(r#""lives":3"#)
    );
    assert!(
        folder
            .run("sim voyage-endless --tier 10 --ticks 1")
            .stdout
            .contains(r#""lives":2"#)
    );
    assert_eq!(folder.run("sim voyage --tier 11").code, 1);
}

#[test]
fn check_accepts_good_content_and_reports_every_bad_file() {
    let folder = Folder::new();
    assert_eq!(folder.run("check").code, 0);

    let good = folder.run("check .");
    assert_eq!(good.code, 0);
    assert_eq!(good.stdout, "ok: 3 files\n");
    assert_eq!(good.stderr, "");

    folder.write("more/a.json", "{\"format\": 1,\n\"livs\": {}}");
    folder.write("more/b.json", "nonsense");
    let misspelt = "a.json:2: livs: unknown key `livs`; did you mean `lives`?";
    folder.assert_fails("check more", 1, misspelt);
    folder.assert_fails("check more", 1, "b.json:1:");
    folder.assert_fails("check absent.json", 1, "absent.json: cannot read it");
}

#[test]
fn sim_plays_an_input_file_on_a_board_and_stops_when_that_is_used_up() {
    let lines = Folder::new().lines("sim board.json --input fire.json");

    let [.., bucket, turn_end, end] = &lines[..] else {
        panic!("too few lines")
    };
    assert_eq!(
        fields(&lines[0], "tick event angle"),
        json!([5, "launch", 20.0])
    );
    assert_eq!(bucket["event"], "bucket");
    assert_eq!(turn_end["event"], "turn_end");
    assert_eq!(
        fields(end, "event outcome score multiplier balls pegs_left"),
        json!(["end", "running", bucket["points"], 1, 4, 2])
    );
}

#[test]
fn sim_takes_rules_powerups_and_a_tick_limit_in_a_stage() {
    let folder = Folder::new();
    folder.write("default.json", r#"{"format": 1, "lives": {"start": 7}}"#);

    let lines = folder.lines(
        "sim range.json --input fire.json --rules default.json \
         --powerups triple,triple,homing --ticks 200",
    );
    let shots = lines.iter().filter(|line| line["event"] == "shot");
    let end = lines.last().unwrap();
    assert_eq!(shots.count(), 5);
    assert_eq!(
        fields(end, "tick outcome score lives bombs power weapon_set"),
        json!([200, "running", 100, 7, 0, 0.5, 0])
    );

    let lines = folder.lines("sim range.json --rules hyper");
    let end = lines.last().unwrap();
    assert_eq!(fields(end, "tick outcome"), json!([1_200, "won"]));
}

#[test]
fn a_recording_verifies_to_the_same_end_line_even_after_its_level_is_gone() {
    let folder = Folder::new();
    let mut lines = folder.lines("sim board.json --bot best --seed 4 --record a.replay");
    let end = lines.pop().unwrap();
    assert_eq!(end["outcome"], "won");

    folder.write("board.json", "gone");

    assert_eq!(folder.lines("verify a.replay a.replay"), [end.clone(), end]);
    folder.assert_fails("verify range.json", 1, "not a replay");
}

#[test]
fn rate_prints_one_line_and_is_repeatable() {
    let folder = Folder::new();

    let lines = folder.lines("rate board.json --games 3");

    assert_eq!(
        fields(&lines[0], "games win_rate pegs unreached_pegs"),
        json!([3, 1.0, 2, []])
    );
    assert_eq!(folder.lines("rate board.json --games 3"), lines);
}

#[test]
fn schema_describes_the_keys_of_each_kind() {
    for (kind, key) in [
        ("level", "buckets"),
        ("rules", "bomb_grace"),
        ("powerups", "max_stack"),
        ("input", "hold"),
    ] {
        let schema = Folder::new().run(&format!("schema {kind}")).stdout;

        assert!(schema.contains(&format!("\"{key}\": {{")), "{kind}");
    }
}

#[test]
fn bad_content_exits_1() {
    let folder = Folder::new();

    for (arguments, cause) in [
        ("sim clasic-01", "did you mean `classic-01`"),
        ("sim strike-01 --powerups tripel", "did you mean `triple`"),
        ("sim strike-01 --rules Chain", "did you mean `chain`"),
        (
            "sim strike-01 --rules board.json",
            "expected rules, but this is a level",
        ),
        (
            "sim classic-01 --record no/such/folder.replay",
            "cannot write",
        ),
    ] {
        folder.assert_fails(arguments, 1, cause);
    }

    if cfg!(target_os = "linux") {
        folder.assert_fails("play classic-01", 1, "no display");
    }
}

#[test]
fn bad_usage_exits_2() {
    let folder = Folder::new();

    for (arguments, cause) in [
        ("sim strike-01 --difficulty brutal", "easy, normal, hard"),
        (
            "sim strike-01 --bot best --input fire.json",
            "cannot be used with",
        ),
        ("frobnicate", "unrecognized subcommand"),
    ] {
        folder.assert_fails(arguments, 2, cause);
    }
}

#[test]
fn render_writes_a_wav_file_and_reports_its_level() {
    let folder = Folder::new();

    let report = folder.lines("render peg peg.wav").remove(0);

    let mut wav = WavReader::open(folder.0.path().join("peg.wav")).unwrap();
    let seconds = f64::from(wav.duration()) / f64::from(wav.spec().sample_rate);
    assert!((report["seconds"].as_f64().unwrap() - seconds).abs() < 0.01);

    let amplitudes = wav.samples::<i16>().map(|sample| sample.unwrap().abs());
    let peak = f64::from(amplitudes.max().unwrap()) / f64::from(i16::MAX);
    let peak_db = 20.0 * peak.log10();
    assert!((report["peak_db"].as_f64().unwrap() - peak_db).abs() < 0.1);

    folder.assert_fails("render slingshott a.wav", 1, "did you mean `slingshot`");
    folder.assert_fails("render peg no/such/folder.wav", 1, "cannot write");
}

#[test]
fn a_file_goes_to_a_share_code_and_back() {
    let folder = Folder::new();
    let shared = folder.run("share board.json");
    assert_eq!(shared.code, 0);
    let (start, rest) = shared.stdout.trim().split_at(30);

    let whole = folder.run(&format!("share --decode {start} {rest}"));
    let decoded: Value = serde_json::from_str(&whole.stdout).unwrap();
    let original: Value = serde_json::from_str(BOARD).unwrap();
    assert_eq!(decoded, original);

    let cut = folder.run(&format!("share --decode {start}"));
    assert_eq!(cut.code, 1);
    assert_eq!(cut.stdout, "");
    assert_eq!(
        cut.stderr,
        "error: the share code: it is cut short; copy all of it\n"
    );

    assert_eq!(folder.run("share").code, 2);
    assert_eq!(folder.run("share fire.json").code, 1);
    assert_eq!(folder.run("share strike-01").code, 0);
}

#[test]
fn a_game_of_ones_own_needs_a_plain_id_and_there_is_only_one() {
    let folder = Folder::new();
    let about = || folder.run("--content . about");
    let game = |id: &str| {
        let game = json!({"title": "Mine", "campaigns": ["classic"]});
        json!({"format": 1, "game": {id: game}}).to_string()
    };
    assert!(about().stderr.contains("the content names no game"));

    folder.write("game.json", &game("../up"));
    assert!(about().stderr.contains("expected an id of 1 to 40"));

    folder.write("game.json", &game("mine"));
    assert!(about().stdout.starts_with(r#"{"id":"mine","title":"Mine""#));

    folder.write("other.json", &game("other"));
    assert!(about().stderr.contains("only one game"));
}

#[test]
fn a_level_without_its_leading_zero_suggests_the_one_that_was_meant() {
    let output = Folder::new().run("sim classic-1");

    assert!(output.stderr.contains("did you mean `classic-01`"));
}

#[test]
fn sim_plays_a_duel_whose_replay_verifies_and_shares() {
    let folder = Folder::new();

    let lines = folder.lines("sim nebula-01 --duel --bot casual --record duel.replay");

    let turns = lines.iter().filter(|line| line["event"] == "turn_start");
    let players: Vec<&Value> = turns.map(|line| &line["player"]).collect();
    assert_eq!(players[..4], [0, 1, 0, 1]);
    let end = lines.last().unwrap();
    assert_eq!(end["scores"].as_array().unwrap().len(), 2);

    let code = folder.run("share duel.replay").stdout;
    assert_eq!(&folder.lines("verify duel.replay")[0], end);
    assert_eq!(&folder.lines(&format!("verify {code}"))[0], end);
}

const GAME: &str = include_str!("fixtures/format-1/game.json");
const PICTURE: &[u8] = include_bytes!("fixtures/media/palette.png");
const TONE: &[u8] = include_bytes!("fixtures/media/tagged.mp3");

/// With a game in `own/`, which has a picture and a tune, and something like a site in `site/`.
fn folder_with_game() -> Folder {
    let folder = Folder::new();
    let media = json!({"format": 1, "sprites": {"ship": {"image": "Mon Héros.png"}}, "tracks": {"tune": {"file": "tune.mp3"}}});
    folder.write("own/game.json", GAME);
    folder.write("own/moon-1.json", BOARD);
    folder.write("own/art/media.json", &media.to_string());
    folder.write("own/sketch.png", "not a picture, and not used");
    folder.write("site/index.html", include_str!("../web/index.html"));
    folder.write("site/pegnova.wasm", "wasm");

    fs::write(folder.0.path().join("own/art/mon héros.PNG"), PICTURE).unwrap();
    fs::write(folder.0.path().join("own/tune.mp3"), TONE).unwrap();
    folder
}

#[test]
fn check_names_a_missing_or_broken_file_and_render_plays_one() {
    let folder = folder_with_game();
    assert_eq!(folder.run("check own").stdout, "ok: 5 files\n");
    assert_eq!(
        folder.lines("--content own render tune tune.wav")[0]["seconds"],
        0.25
    );

    let picture = folder.0.path().join("own/art/mon héros.PNG");
    fs::write(&picture, &PICTURE[..60]).unwrap();
    folder.assert_fails("check own", 1, "art/mon héros.PNG: it is damaged");
    folder.assert_fails(
        "export own game.zip --site site",
        1,
        "art/mon héros.PNG: it is damaged",
    );

    fs::remove_file(&picture).unwrap();
    folder.assert_fails(
        "check own",
        1,
        "sprites.ship.image: the file `Mon Héros.png` is missing",
    );

    #[cfg(unix)]
    {
        fs::write(folder.0.path().join("private.png"), PICTURE).unwrap();
        std::os::unix::fs::symlink("../../private.png", &picture).unwrap();
        folder.assert_fails("check own", 1, "a link that leaves the project");
    }
}

#[test]
fn export_zips_the_site_with_only_what_the_game_uses() {
    let folder = folder_with_game();
    assert!(
        folder
            .run("export own game.zip --site site")
            .stdout
            .contains("itch.io")
    );

    let unzipped = |bytes: Vec<u8>| archive::unpack(&Source::new("zip", bytes)).unwrap();
    let names = |files: &[Source]| Vec::from_iter(files.iter().map(|file| file.name.clone()));
    let site = unzipped(fs::read(folder.0.path().join("game.zip")).unwrap());
    assert_eq!(
        names(&site),
        ["content.zip", "icon.png", "index.html", "pegnova.wasm"]
    );
    assert_eq!(
        names(&unzipped(site[0].bytes.clone())),
        [
            "art/media.json",
            "art/mon héros.PNG",
            "game.json",
            "moon-1.json",
            "tune.mp3"
        ]
    );

    folder.assert_fails("export own game.zip", 1, "give --site DIR");
    folder.assert_fails("export own game.zip --site own", 1, "expected a built site");
    folder.assert_fails("export board.json game.zip --site site", 1, "names no game");
}

#[test]
fn import_prints_a_stage_that_fires() {
    let folder = Folder::new();
    folder.write("curl.xml", include_str!("fixtures/format-1/pattern.xml"));
    folder.write("stage.json", &folder.run("import curl.xml").stdout);

    let events = folder.lines("sim stage.json --ticks 10");
    assert_eq!(
        events
            .iter()
            .filter(|event| event["event"] == "enemy_fire")
            .count(),
        8
    );
    folder.assert_fails("import board.json", 1, "not well-formed XML");
}
