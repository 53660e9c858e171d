//! Bad content names its file, line, key path and cause.

use pegnova::content::Source;
use pegnova::replay::Script;

use crate::common::*;

/// Asserts that the first error in a file has each of these parts.
#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    let errors = LIBRARY
        .overlaid(&[Source::new("bad.json", text)])
        .expect_err("it should be refused");

    let message = errors[0].to_string();
    for part in parts {
        assert!(message.contains(part), "`{part}` is not in: {message}");
    }
}

/// A board whose keys start on line 3, after a comment that spans a line break.
fn pegs(keys: &str) -> String {
    format!("{{\"format\": 1, \"mode\": \"pegs\",\n/* two\nlines */ {keys}}}")
}

/// A five-second stage whose keys start on line 2.
fn shooter(keys: &str) -> String {
    format!("{{\"format\": 1, \"mode\": \"shooter\", \"duration\": 5,\n{keys}}}")
}

#[test]
fn a_misspelt_or_wrong_case_name_gets_the_nearest_valid_one() {
    assert_refused(
        &pegs(r#""pegs": [{"at": [1, 2], "raduis": 3}]"#),
        &["bad.json:3: pegs[0].raduis:", "did you mean `radius`"],
    );
    assert_refused(
        &pegs(r#""PEGS": []"#),
        &["bad.json:3:", "did you mean `pegs`"],
    );
    assert_refused(
        r#"{"format": 1, "mode": "Shooter"}"#,
        &["mode:", "did you mean `shooter`"],
    );
    assert_refused(r#"{"Format": 1}"#, &["did you mean `format`"]);
    assert_refused(
        r#"{"format": 1, "Mode": "pegs", "pegs": []}"#,
        &["did you mean `mode`"],
    );
    assert_refused(
        r#"{"format": 1, "scorng": {}}"#,
        &["did you mean `scoring`"],
    );
    assert_refused(
        r#"{"format": 1, "gauge": {"activation": "auto_matic"}}"#,
        &["gauge.activation:", "did you mean `automatic`"],
    );

    let effect = r#"{"format": 1, "powerups": {"x": {"name": "X", "effects": [{"bounse": {}}]}}}"#;
    assert_refused(effect, &["powerups.x.effects[0]", "did you mean `bounce`"]);
}

#[test]
fn what_could_never_be_reached_is_refused() {
    for (element, message) in [
        (
            r#""pickups": [{"at": [9, 9]}, {"at": [9, 721]}]"#,
            "pickups[1]: a pickup at [9, 721] is off",
        ),
        (
            r#""portals": [{"from": [9, 9], "to": [-1, 9]}]"#,
            "portals[0]: a portal at [-1, 9] is off",
        ),
        (
            r#""checkpoints": {"at": [[9, 9], [801, 9]]}"#,
            "checkpoints.at: a checkpoint at [801, 9] is off",
        ),
        (
            r#""gates": [{"id": "a", "line": {"from": [1, 1], "to": [50, 1]}}],
               "buttons": [{"at": [9, -5], "opens": "a"}]"#,
            "buttons[0]: a button at [9, -5] is off",
        ),
    ] {
        let keys = format!(r#""pegs": [{{"at": [1, 2]}}], {element}"#);
        assert_refused(&pegs(&keys), &[message]);
    }

    assert_refused(
        &shooter(r#""timeline": [{"time": 5, "prompt": "Last"}, {"time": 6, "prompt": "Late"}]"#),
        &["timeline[1].time: expected at most 5"],
    );
}

#[test]
fn a_wrong_value_says_what_was_expected() {
    assert_refused(
        &pegs(r#""balls": 2.5"#),
        &[":3: balls: found 2.5, expected a whole number from 1 to 5000"],
    );
    assert_refused(
        &pegs(r#""pegs": [{"at": [1, 2], "radius": "big"}]"#),
        &["pegs[0].radius:", "expected a length"],
    );
    assert_refused(
        &pegs(r#""pegs": [{"at": [1]}]"#),
        &["pegs[0].at:", "expected two numbers"],
    );
    assert_refused(
        &pegs("\"pegs\": [{\"at\": [1, 2]},\n{\"at\": [900, 2]}]"),
        &[":4: pegs[1]:", "off the 800×720 board"],
    );
    assert_refused(
        &pegs(r#""pegs": [{}]"#),
        &["pegs[0]: expected exactly one of `at`"],
    );
    assert_refused(
        &pegs(r#""pegs": [{"line": {"from": [1, 2]}}]"#),
        &["pegs[0].line:", "missing key `to`"],
    );
    assert_refused(
        r#"{"format": 1, "scoring": {"chain": {"enabled": true}}}"#,
        &["scoring.chain:", "`interval` or `per_turn`"],
    );
    assert_refused(
        r#"{"format": 1, "gauge": {"enabled": true, "max": 5}}"#,
        &["gauge.drain:", "needs `max` and `drain`"],
    );
    assert_refused(
        r#"{"format": 1, "patterns": {"p": {"steps": [{"wait": "1 + * 2"}]}}}"#,
        &["steps[0].wait:", "from `* 2`"],
    );
}

#[test]
fn a_list_is_never_read_as_an_object() {
    let expected = "found a list, expected an object";

    assert_refused(&pegs(r#""pegs": [[400, 300]]"#), &["pegs[0]:", expected]);
    assert_refused(r#"{"format": 1, "lives": [1, 9]}"#, &["lives:", expected]);
    assert_refused(
        &shooter(r#""rules": {"ship": [1]}"#),
        &["rules.ship:", expected],
    );
    assert_refused(
        &shooter(r#""patterns": {"p": {"steps": [{"repeat": [1, []]}]}}"#),
        &[expected],
    );
    assert_refused(
        r#"{"format": 1, "lives": {"extends": 1000}}"#,
        &["lives.extends:", "exactly one key"],
    );
}

#[test]
fn broken_syntax_and_duplicate_keys_are_placed() {
    assert_refused(
        &pegs("\"balls\": 1,\n\"balls\": 2"),
        &[":4: balls: duplicate key `balls`"],
    );
    assert_refused(
        &shooter(r#""enemies": {"a": {}, "a": {}}"#),
        &[":2: enemies.a: duplicate key"],
    );
    assert_refused(
        &pegs("\"balls\": 1\n\"name\": \"x\""),
        &[":4:", "expected `,`"],
    );
    assert_refused(&pegs("\"buckets\": [,]"), &[":3: buckets[0]:"]);
    assert_refused("", &["ends too soon"]);
    assert_refused("{\n/* open", &[":2: this comment is never closed"]);
}

#[test]
fn dangling_references_and_cycles_are_errors() {
    let cue = "\"timeline\": [\n{\"enemy\": \"Drone\", \"at\": [0, 0]}]";
    assert_refused(
        &shooter(cue),
        &[":3: timeline[0].enemy: unknown enemy `Drone`; did you mean `drone`"],
    );

    assert_refused(
        &shooter(r#""enemies": {"a": {"drops": ["medl"]}}"#),
        &["enemies.a.drops[0]:", "did you mean `medal`"],
    );

    let button = r#""pegs": [{"at": [1, 2]}], "buttons": [{"at": [9, 9], "opens": "x"}]"#;
    assert_refused(&pegs(button), &["buttons[0].opens: unknown gate `x`"]);

    assert_refused(
        &shooter(r#""patterns": {"p": {"steps": [{"wait": "rnak"}]}}"#),
        &["did you mean `rank`"],
    );

    let call =
        r#""patterns": {"p": {"steps": [{"call": {"pattern": "fan", "with": {"sped": 1}}}]}}"#;
    assert_refused(&shooter(call), &["call.with.sped:", "did you mean `speed`"]);

    let cycle =
        r#""patterns": {"p": {"steps": [{"spawn": "e"}]}}, "enemies": {"e": {"pattern": "p"}}"#;
    assert_refused(
        &shooter(cycle),
        &[":2:", "a cycle of references: p -> e -> p"],
    );
}

#[test]
fn limits_are_refused() {
    assert_refused(&pegs(&" ".repeat(4 << 20)), &["over the limit of 4 MB"]);
    assert_refused(&"[".repeat(100_000), &["limit of 64 levels"]);

    let grid =
        r#""pegs": [{"grid": {"from": [0, 0], "step": [0, 0], "columns": 5000, "rows": 5000}}]"#;
    assert_refused(&pegs(grid), &["25000000 pegs is over the limit of 5,000"]);
}

#[test]
fn a_newer_format_says_so_before_anything_else() {
    assert_refused(
        r#"{"mode": "holograms", "format": 2}"#,
        &["format 2 is newer than this version"],
    );
}

#[test]
fn two_files_cannot_define_the_same_id() {
    let pack = r#"{"format": 1, "enemies": {"x": {}}}"#;
    let sources = [Source::new("a.json", pack), Source::new("b.json", pack)];

    let errors = LIBRARY.overlaid(&sources).unwrap_err();

    assert_eq!(
        errors[0].to_string(),
        "b.json: enemy `x` is also defined in a.json"
    );
}

#[test]
fn an_input_file_is_checked_as_closely() {
    let refusal = |text: &str| {
        let error = Script::read("in.json", text.as_bytes()).unwrap_err();
        error.to_string()
    };

    let out_of_order = refusal("[{\"tick\": 5},\n{\"tick\": 2}]");
    assert!(out_of_order.starts_with("in.json:2: [1].tick: expected tick 5 or later"));

    let wrong_case = refusal(r#"[{"tick": 0, "hold": ["Fire"]}]"#);
    assert!(wrong_case.contains("did you mean `fire`"));
}
