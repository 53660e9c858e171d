//! The commands, run as a script would run them: from another folder, with no display.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write(
            "board.json",
            include_str!("fixtures/format-1/two-pegs.json"),
        );
        folder.write("range.json", include_str!("fixtures/format-1/range.json"));
        folder.write(
            "fire.json",
            r#"[{"tick": 0, "angle": 20, "hold": ["fire"]}, {"tick": 5, "hold": []}]"#,
        );
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The exit code, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegnova"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        let output = command.output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    #[track_caller]
    fn lines(&self, arguments: &str) -> Vec<Value> {
        let (code, out, errors) = self.run(arguments);
        assert_eq!((code, errors.as_str()), (0, ""));
        out.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, expected_code: i32, cause: &str) {
        let (code, out, errors) = self.run(arguments);
        assert!(
            code == expected_code && out.is_empty() && errors.contains(cause),
            "{arguments}: exit {code}, {out}{errors}"
        );
    }
}

fn fields(line: &Value, names: &str) -> Value {
    names.split(' ').map(|name| line[name].clone()).collect()
}

#[test]
fn list_gives_one_id_a_line_and_takes_an_overlay() {
    let folder = Folder::new();
    let (code, out, _) = folder.run("list");
    assert_eq!(
        (code, out.lines().next(), out.lines().last()),
        (0, Some("classic-01"), Some("voyage"))
    );
    assert!(
        folder
            .run("list --content .")
            .1
            .lines()
            .any(|id| id == "range")
    );
}

#[test]
fn check_accepts_good_content_and_reports_every_bad_file() {
    let folder = Folder::new();
    assert_eq!(folder.run("check").0, 0);
    assert_eq!(
        folder.run("check ."),
        (0, "ok: 3 files\n".into(), String::new())
    );
    folder.write("more/a.json", "{\"format\": 1,\n\"livs\": {}}");
    folder.write("more/b.json", "nonsense");
    folder.assert_fails(
        "check more",
        1,
        "a.json:2: livs: unknown key `livs`; did you mean `lives`?",
    );
    folder.assert_fails("check more", 1, "b.json:1:");
    folder.assert_fails("check absent.json", 1, "absent.json: cannot read it");
}

#[test]
fn sim_plays_an_input_file_on_a_board_and_stops_when_that_is_used_up() {
    let lines = Folder::new().lines("sim board.json --input fire.json");
    assert_eq!(
        fields(&lines[0], "tick event angle"),
        json!([5, "launch", 20.0])
    );
    let [.., bucket, turn_end, end] = &lines[..] else {
        panic!("too few lines")
    };
    assert_eq!(
        (&bucket["event"], &turn_end["event"]),
        (&json!("bucket"), &json!("turn_end"))
    );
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
        "sim range.json --input fire.json --rules default.json --powerups triple,triple,homing --ticks 200",
    );
    assert_eq!(
        lines.iter().filter(|line| line["event"] == "shot").count(),
        5
    );
    let end = fields(
        lines.last().unwrap(),
        "tick outcome score lives bombs power weapon_set",
    );
    assert_eq!(end, json!([200, "running", 100, 7, 0, 0.5, 0]));
    assert_eq!(
        fields(
            folder.lines("sim range.json --rules hyper").last().unwrap(),
            "tick outcome"
        ),
        json!([1_200, "won"])
    );
}

#[test]
fn a_recording_verifies_to_the_same_end_line_even_after_its_level_is_gone() {
    let folder = Folder::new();
    let end = folder
        .lines("sim board.json --bot best --seed 4 --record a.replay")
        .pop()
        .unwrap();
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
        assert!(
            Folder::new()
                .run(&format!("schema {kind}"))
                .1
                .contains(&format!("\"{key}\": {{")),
            "{kind}"
        );
    }
}

#[test]
fn bad_content_exits_1_and_bad_usage_exits_2() {
    let folder = Folder::new();
    folder.assert_fails("sim clasic-01", 1, "did you mean `classic-01`");
    folder.assert_fails(
        "sim strike-01 --powerups tripel",
        1,
        "did you mean `triple`",
    );
    folder.assert_fails("sim strike-01 --rules Chain", 1, "did you mean `chain`");
    folder.assert_fails(
        "sim strike-01 --rules board.json",
        1,
        "expected rules, but this is a level",
    );
    folder.assert_fails(
        "sim classic-01 --record no/such/folder.replay",
        1,
        "cannot write",
    );
    folder.assert_fails("sim strike-01 --difficulty brutal", 2, "easy, normal, hard");
    folder.assert_fails(
        "sim strike-01 --bot best --input fire.json",
        2,
        "cannot be used with",
    );
    folder.assert_fails("frobnicate", 2, "unrecognized subcommand");
    if cfg!(target_os = "linux") {
        folder.assert_fails("play classic-01", 1, "no display");
    }
}

#[test]
fn render_writes_a_wav_file_and_reports_its_level() {
    let folder = Folder::new();
    let report = folder.lines("render peg peg.wav").remove(0);
    let mut wav = hound::WavReader::open(folder.0.path().join("peg.wav")).unwrap();
    let seconds = f64::from(wav.duration()) / f64::from(wav.spec().sample_rate);
    let peak = wav
        .samples::<i16>()
        .map(|sample| sample.unwrap().abs())
        .max()
        .unwrap();
    assert!((report["seconds"].as_f64().unwrap() - seconds).abs() < 0.01);
    assert!(
        (report["peak_db"].as_f64().unwrap() - 20.0 * (f64::from(peak) / 32_767.0).log10()).abs()
            < 0.1
    );
    folder.assert_fails("render slingshott a.wav", 1, "did you mean `slingshot`");
    folder.assert_fails("render peg no/such/folder.wav", 1, "cannot write");
}

#[test]
fn a_file_goes_to_a_share_code_and_back() {
    let folder = Folder::new();
    let (status, code, _) = folder.run("share board.json");
    let (start, rest) = code.trim().split_at(30);
    let (_, text, _) = folder.run(&format!("share --decode {start} {rest}"));
    let original: Value =
        serde_json::from_str(include_str!("fixtures/format-1/two-pegs.json")).unwrap();
    assert_eq!(
        (status, serde_json::from_str::<Value>(&text).unwrap()),
        (0, original)
    );
    let cut = folder.run(&format!("share --decode {start}"));
    assert_eq!(
        cut,
        (
            1,
            String::new(),
            "error: the share code: it is cut short; copy all of it\n".into()
        )
    );
    assert_eq!(
        [
            folder.run("share").0,
            folder.run("share fire.json").0,
            folder.run("share strike-01").0
        ],
        [2, 1, 0]
    );
}

#[test]
fn a_game_of_ones_own_needs_a_plain_id_and_there_is_only_one() {
    let folder = Folder::new();
    let game = |id: &str| {
        json!({"format": 1, "game": {id: {"title": "Mine", "campaigns": ["classic"]}}}).to_string()
    };
    assert!(
        folder
            .run("--content . about")
            .2
            .contains("the content names no game")
    );
    folder.write("game.json", &game("../up"));
    assert!(
        folder
            .run("--content . about")
            .2
            .contains("expected an id of 1 to 40")
    );
    folder.write("game.json", &game("mine"));
    assert!(
        folder
            .run("--content . about")
            .1
            .starts_with(r#"{"id":"mine","title":"Mine""#)
    );
    folder.write("other.json", &game("other"));
    assert!(folder.run("--content . about").2.contains("only one game"));
}

#[test]
fn a_level_without_its_leading_zero_suggests_the_one_that_was_meant() {
    assert!(
        Folder::new()
            .run("sim classic-1")
            .2
            .contains("did you mean `classic-01`")
    );
}
