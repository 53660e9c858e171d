//! Copies, share codes, and what a shared level carries with it.

use pegnova::content::share_code;
use std::fs;

use pegnova::content::{Library, Source};
use pegnova::editor::{self, Draft, History, Kind, Move};
use pegnova::math::vec2;
use pegnova::replay::Replay;
use serde_json::json;

use crate::common::*;

fn received(text: &str) -> Draft {
    Draft::import(&share_code::decode(text).unwrap(), &LIBRARY).unwrap()
}

#[test]
fn every_built_in_level_comes_through_the_editor_and_a_code_with_its_content_and_its_hash() {
    for id in level_ids("") {
        let mut history = History::new(Draft::copy_of_level(&LIBRARY, id).unwrap());
        let all: Vec<_> = editor::elements(&history.draft().value)
            .into_iter()
            .map(|it| it.pointer)
            .collect();
        history.edit(|level| Move::By(vec2(7.0, 3.0)).apply(level, &all));
        history.undo();
        let shared = history.draft().portable(&LIBRARY, &LIBRARY).unwrap();
        for bytes in [
            shared.to_text().into_bytes(),
            received(&shared.to_code()).source(id).bytes,
        ] {
            let library = LIBRARY
                .overlaid(&[Source::new("copy.json", bytes)])
                .unwrap();
            let (copy, own) = (
                library.bundle("copy", None, &[]).unwrap(),
                built_in(id).content,
            );
            assert!(
                json!([&copy.level, &copy.rules, &copy.pack])
                    == json!([&own.level, &own.rules, &own.pack]),
                "{id}"
            );
        }
        let mut replay =
            Replay::read(id, &fs::read(format!("tests/replays/{id}.replay")).unwrap()).unwrap();
        replay.setup.content = setup_of(&received(&shared.to_code()).value).content;
        assert_eq!(replay.verify().unwrap().hash, replay.end.hash, "{id}");
    }
}

#[test]
fn every_preset_and_powerup_comes_through_a_code() {
    let pack = LIBRARY.pack();
    let through = |kind, id| {
        LIBRARY
            .overlaid(&[
                received(&Draft::copy_of(&LIBRARY, kind, id).unwrap().to_code()).source("copy"),
            ])
            .unwrap()
    };
    pack.presets.iter().for_each(|(id, own)| {
        assert_eq!(
            json!(through(Kind::Rules, id).pack().presets["copy"]),
            json!(own)
        )
    });
    pack.powerups
        .iter()
        .for_each(|(id, own)| assert_eq!(through(Kind::Powerup, id).pack().powerups["copy"], *own));
}

fn authors_library() -> Library {
    let pack = json!({"format": 1,
        "powerups": {"spiky": {"name": "Spiky", "icon": "spike", "effects": [{"damage": {"multiply": 1.1}}]}},
        "sprites": {"spike": {"layers": [{"circle": 9}]}, "unused": {"layers": [{"circle": 2}]}},
        "enemies": {"drone": {"hp": 1, "score": 777, "drops": ["spiky"]}},
        "weapons": {"pea": {"damage": 3}},
        "effects": {"puff": {"shake": 2}}});
    let rules = json!({"format": 1, "lives": {"start": 7, "extend_effect": "puff"}, "items": {"power": {"weapon_sets": ["pea"]}}});
    LIBRARY
        .overlaid(&[
            Source::new("pack.json", pack.to_string()),
            Source::new("house.json", rules.to_string()),
        ])
        .unwrap()
}

#[test]
fn a_level_carries_the_custom_rules_powerups_and_enemies_that_it_uses_and_no_others() {
    let library = authors_library();
    let stage = json!({"format": 1, "mode": "shooter", "rules": "house", "duration": 9, "timeline": [{"enemy": "drone", "at": [270, 300]}]});
    let board = json!({"format": 1, "mode": "pegs", "rules": "house", "pegs": [{"at": [400, 300], "grants": "spiky"}]});
    for (kind, value) in [(Kind::Stage, stage), (Kind::Board, board)] {
        let draft = Draft { kind, value };
        let friends = received(&draft.portable(&library, &LIBRARY).unwrap().to_code());
        assert_eq!(
            friends.value["sprites"],
            json!({"spike": {"layers": [{"circle": 9}]}})
        );
        let own = library
            .overlaid(&[draft.source("it")])
            .unwrap()
            .bundle("it", None, &[])
            .unwrap();
        let theirs = setup_of(&friends.value).content;
        assert_eq!(
            (&theirs.rules, &theirs.pack.powerups, &theirs.pack.enemies),
            (&own.rules, &own.pack.powerups, &own.pack.enemies)
        );
        assert_eq!(
            (&theirs.pack.weapons, &theirs.pack.effects),
            (&own.pack.weapons, &own.pack.effects)
        );
    }
    let powerup = Draft::copy_of(&library, Kind::Powerup, "spiky")
        .unwrap()
        .portable(&library, &LIBRARY)
        .unwrap();
    assert!(received(&powerup.to_code()).value["sprites"]["spike"].is_object());
    let refusal = Draft::copy_of(&library, Kind::Rules, "house")
        .unwrap()
        .portable(&library, &LIBRARY)
        .unwrap_err();
    assert!(
        refusal
            .message
            .starts_with("the weapon set `pea` is not built in"),
        "{refusal}"
    );
}

fn sample() -> String {
    Draft::copy_of_level(&LIBRARY, "classic-01")
        .unwrap()
        .to_code()
}

#[test]
fn a_code_survives_spaces_line_breaks_and_quoting() {
    let chunks: Vec<String> = sample()
        .as_bytes()
        .chunks(5)
        .map(|chunk| String::from_utf8_lossy(chunk).into())
        .collect();
    for gap in [" ", "\r\n", "\n> ", "\t", "\u{a0}", "\u{200b}"] {
        assert_eq!(
            received(&format!(
                "My Pegnova board: `{}` have fun\n",
                chunks.join(gap)
            )),
            received(&sample())
        );
    }
}

#[test]
fn a_code_cut_anywhere_or_altered_anywhere_says_so() {
    let (text, refusal) = (sample(), |text: &str| {
        share_code::decode(text).unwrap_err().message
    });
    for at in "pegnova1:".len()..text.len() {
        assert!(refusal(&text[..at]).contains("cut short"), "cut at {at}");
        let altered = format!(
            "{}{}{}",
            &text[..at],
            if &text[at..=at] == "A" { "B" } else { "A" },
            &text[at + 1..]
        );
        // The first letters hold the length, and a greater one cannot be told from a cut.
        assert!(
            refusal(&altered).contains("altered")
                || at < 15 && refusal(&altered).contains("cut short"),
            "altered at {at}"
        );
    }
    assert!(refusal(&text[3..]).contains("start with `pegnova1:`"));
    assert!(refusal(&text.replace("pegnova1", "pegnova2")).contains("format 2 is newer"));
}

#[test]
fn a_code_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(
        share_code::decode(&share_code::encode(&vec![b' '; 4 << 20]))
            .unwrap()
            .bytes
            .len(),
        4 << 20
    );
    let bomb = share_code::encode(&vec![b' '; 64 << 20]);
    assert!(
        bomb.len() < 100_000
            && share_code::decode(&bomb)
                .unwrap_err()
                .message
                .contains("limit of 4 MB")
    );
}

#[test]
fn the_format_1_code_still_opens() {
    let draft = received(&fs::read_to_string("tests/fixtures/format-1/two-pegs.code").unwrap());
    assert_eq!(
        draft,
        Draft::read(&Source::new(
            "",
            fs::read("tests/fixtures/format-1/two-pegs.json").unwrap()
        ))
        .unwrap()
    );
}
