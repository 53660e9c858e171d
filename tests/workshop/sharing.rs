//! Copies, share codes, and what a shared level carries with it.

use std::fs;

use pegnova::content::{Bundle, Library, Source, share_code};
use pegnova::editor::{self, Draft, History, Kind, Move};
use pegnova::math::vec2;
use pegnova::replay::Replay;
use serde_json::{Value, json};

use crate::common::*;

const MEGABYTE: usize = 1 << 20;

/// What a friend with only the built-in content gets from a code.
fn received(code: &str) -> Draft {
    let source = share_code::decode(code).unwrap();
    Draft::import(&source, &LIBRARY).unwrap()
}

fn refusal(code: &str) -> String {
    share_code::decode(code).unwrap_err().message
}

fn sample_code() -> String {
    let draft = Draft::copy_of_level(&LIBRARY, "classic-01").unwrap();
    draft.to_code()
}

/// A copy of a built-in level, after everything in it was moved and the move undone.
fn edited_and_undone(id: &str) -> Draft {
    let mut history = History::new(Draft::copy_of_level(&LIBRARY, id).unwrap());
    let everything: Vec<_> = editor::elements(&history.draft().value)
        .into_iter()
        .map(|element| element.pointer)
        .collect();

    history.edit(|level| Move::By(vec2(7.0, 3.0)).apply(level, &everything));
    history.undo();
    history.draft().clone()
}

/// What a bundle holds, apart from its id.
fn contents(bundle: &Bundle) -> Value {
    json!([&bundle.level, &bundle.rules, &bundle.pack])
}

#[test]
fn every_built_in_level_comes_through_the_editor_and_a_code_with_its_content_and_its_hash() {
    for id in level_ids("") {
        let shared = edited_and_undone(id).portable(&LIBRARY, &LIBRARY).unwrap();
        let from_code = received(&shared.to_code());

        let original = contents(&built_in(id).content);
        for bytes in [shared.to_text().into_bytes(), from_code.source(id).bytes] {
            let source = Source::new("copy.json", bytes);
            let library = LIBRARY.overlaid(&[source]).unwrap();
            let copy = library.bundle("copy", None, &[]).unwrap();
            assert!(contents(&copy) == original, "{id}");
        }

        let bytes = fs::read(format!("tests/replays/{id}.replay")).unwrap();
        let mut replay = Replay::read(id, &bytes).unwrap();
        replay.setup.content = setup_of(&from_code.value).content;
        assert_eq!(replay.verify().unwrap().hash, replay.end.hash, "{id}");
    }
}

#[test]
fn every_preset_and_powerup_comes_through_a_code() {
    let library_with_copy = |kind, id| {
        let code = Draft::copy_of(&LIBRARY, kind, id).unwrap().to_code();
        let source = received(&code).source("copy");
        LIBRARY.overlaid(&[source]).unwrap()
    };

    for (id, original) in LIBRARY.pack().presets.iter() {
        let library = library_with_copy(Kind::Rules, id);
        assert_eq!(json!(library.pack().presets["copy"]), json!(original));
    }

    for (id, original) in LIBRARY.pack().powerups.iter() {
        let library = library_with_copy(Kind::Powerup, id);
        assert_eq!(library.pack().powerups["copy"], *original);
    }
}

/// The built-in content, with a pack of the author's own and their rules, `house`.
fn authors_library() -> Library {
    let pack = json!({
        "format": 1,
        "powerups": {
            "spiky": {"name": "Spiky", "icon": "spike", "effects": [{"damage": {"multiply": 1.1}}]},
        },
        "sprites": {
            "spike": {"layers": [{"circle": 9}]},
            "unused": {"layers": [{"circle": 2}]},
        },
        "enemies": {"drone": {"hp": 1, "score": 777, "drops": ["spiky"]}},
        "weapons": {"pea": {"damage": 3}},
        "effects": {"puff": {"shake": 2}},
    });
    let rules = json!({
        "format": 1,
        "lives": {"start": 7, "extend_effect": "puff"},
        "items": {"power": {"weapon_sets": ["pea"]}},
    });

    let sources = [
        Source::new("pack.json", pack.to_string()),
        Source::new("house.json", rules.to_string()),
    ];
    LIBRARY.overlaid(&sources).unwrap()
}

#[test]
fn a_level_carries_the_custom_rules_powerups_and_enemies_that_it_uses_and_no_others() {
    let library = authors_library();
    let stage = json!({
        "format": 1,
        "mode": "shooter",
        "rules": "house",
        "duration": 9,
        "timeline": [{"enemy": "drone", "at": [270, 300]}],
    });
    let board = json!({
        "format": 1,
        "mode": "pegs",
        "rules": "house",
        "pegs": [{"at": [400, 300], "grants": "spiky"}],
    });

    for (kind, value) in [(Kind::Stage, stage), (Kind::Board, board)] {
        let draft = Draft { kind, value };

        let shared = draft.portable(&library, &LIBRARY).unwrap();
        let friends_copy = received(&shared.to_code());

        let sprites = &friends_copy.value["sprites"];
        assert_eq!(*sprites, json!({"spike": {"layers": [{"circle": 9}]}}));

        let with_draft = library.overlaid(&[draft.source("it")]).unwrap();
        let authors = with_draft.bundle("it", None, &[]).unwrap();
        let friends = setup_of(&friends_copy.value).content;
        assert_eq!(friends.rules, authors.rules);
        assert_eq!(friends.pack.powerups, authors.pack.powerups);
        assert_eq!(friends.pack.enemies, authors.pack.enemies);
        assert_eq!(friends.pack.weapons, authors.pack.weapons);
        assert_eq!(friends.pack.effects, authors.pack.effects);
    }
}

#[test]
fn a_powerup_carries_its_custom_icon() {
    let library = authors_library();
    let powerup = Draft::copy_of(&library, Kind::Powerup, "spiky").unwrap();

    let shared = powerup.portable(&library, &LIBRARY).unwrap();

    assert!(received(&shared.to_code()).value["sprites"]["spike"].is_object());
}

#[test]
fn rules_that_need_a_custom_weapon_carry_it_and_still_serve_as_rules() {
    let library = authors_library();
    let rules = Draft::copy_of(&library, Kind::Rules, "house").unwrap();
    let shared = rules.portable(&library, &LIBRARY).unwrap();

    let mut friends = LIBRARY.clone();
    let preset = friends
        .add_rules(&share_code::decode(&shared.to_code()).unwrap())
        .unwrap();

    let bundle = friends.bundle("strike-01", Some(&preset), &[]).unwrap();
    assert_eq!(bundle.pack.weapons["pea"], library.pack().weapons["pea"]);
}

#[test]
fn a_code_survives_spaces_line_breaks_and_quoting() {
    let code = sample_code();
    let chunks: Vec<_> = code
        .as_bytes()
        .chunks(5)
        .map(String::from_utf8_lossy)
        .collect();

    for gap in [" ", "\r\n", "\n> ", "\t", "\u{a0}", "\u{200b}"] {
        let message = format!("My Pegnova board: `{}` have fun\n", chunks.join(gap));

        assert_eq!(received(&message), received(&code));
    }
}

fn with_letter_altered(code: &str, at: usize) -> String {
    let other = if &code[at..=at] == "A" { "B" } else { "A" };
    let mut altered = code.to_owned();
    altered.replace_range(at..=at, other);
    altered
}

#[test]
fn a_code_cut_anywhere_or_altered_anywhere_says_so() {
    // The letters before this hold the length, and a greater one cannot be told from a cut.
    const END_OF_LENGTH: usize = 15;
    let code = sample_code();

    for at in "pegnova1:".len()..code.len() {
        assert!(refusal(&code[..at]).contains("cut short"), "cut at {at}");

        let message = refusal(&with_letter_altered(&code, at));
        let looks_cut = at < END_OF_LENGTH && message.contains("cut short");
        assert!(message.contains("altered") || looks_cut, "altered at {at}");
    }

    assert!(refusal(&code[3..]).contains("start with `pegnova1:`"));
    assert!(refusal(&code.replace("pegnova1", "pegnova2")).contains("format 2 is newer"));
}

#[test]
fn a_code_that_unpacks_past_the_limit_is_refused() {
    let at_the_limit = share_code::encode(&vec![b' '; 4 * MEGABYTE]);
    let decoded = share_code::decode(&at_the_limit).unwrap();
    assert_eq!(decoded.bytes.len(), 4 * MEGABYTE);

    let far_over = share_code::encode(&vec![b' '; 64 * MEGABYTE]);
    assert!(far_over.len() < 100_000);
    assert!(refusal(&far_over).contains("limit of 4 MB"));
}

#[test]
fn the_format_1_code_still_opens() {
    let code = fs::read_to_string("tests/fixtures/format-1/two-pegs.code").unwrap();
    let file = fs::read("tests/fixtures/format-1/two-pegs.json").unwrap();

    let original = Draft::read(&Source::new("", file)).unwrap();

    assert_eq!(received(&code), original);
}
