//! What is shared changes nothing else, and is within every budget or is refused.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use pegnova::content::{Error, Source, share_code};
use pegnova::play::Imported;
use pegnova::replay::{Recording, Replay};
use pegnova::sim::Button;
use serde_json::{Value, json};

use crate::common::*;

fn fixture(name: &str) -> Source {
    Source::new(
        name,
        fs::read(format!("tests/fixtures/harmful/{name}")).unwrap(),
    )
}

fn level_in(name: &str) -> Value {
    serde_json::from_slice(&fixture(name).bytes).unwrap()
}

fn refusal(files: &[Value]) -> Error {
    let numbered = files.iter().enumerate();
    let sources: Vec<_> = numbered
        .map(|(index, file)| Source::new(format!("{index}.json"), file.to_string()))
        .collect();
    LIBRARY.overlaid(&sources).unwrap_err().remove(0)
}

/// Every definition that the game was launched with is as it was, and so are its menus and music.
#[track_caller]
fn assert_untouched(tab: &Tab) {
    let before = json!(tab.catalog.base().pack());
    let after = json!(tab.catalog.library().pack());

    assert_eq!(merged(after.clone(), before.clone()), after);
    for section in ["game", "campaigns", "tracks"] {
        assert_eq!(after[section], before[section]);
    }
}

#[test]
fn no_pack_changes_the_game_however_it_comes() {
    let everything = json!({
        "format": 1,
        "powerups": {"triple": {"name": "Not triple", "effects": [{"damage": {"add": 99}}]}},
        "enemies": {"drone": {"hp": 0.1}},
        "campaigns": {"first": {"name": "First", "levels": ["strike-01"]}},
        "tracks": json!(LIBRARY.pack().tracks).as_object().unwrap().values().map(|track| ("extra", track.clone())).collect::<Value>(),
    });
    let sources = [
        fixture("powerup-that-replaces-the-game.json"),
        fixture("powerup-with-giant-ship.json"),
        Source::new("triple.json", everything.to_string()),
        Source::new("default.json", r#"{"format": 1, "lives": {"start": 99}}"#),
    ];

    for source in sources {
        let storage = MemoryStorage::default();
        let mut tab = Tab::open(&storage);

        tab.import(&source).unwrap();
        assert_untouched(&tab);
        tab.importer()
            .text(&share_code::encode(&source.bytes))
            .unwrap();
        assert_untouched(&tab);

        let later = Tab::open(&storage);
        assert_eq!(later.catalog.fault(&later.store.draft_ids()[0]), None);
        assert_untouched(&later);
    }
}

#[test]
fn each_powerup_keeps_its_own_sprite_whatever_that_is_called() {
    let mut tab = Tab::fresh();

    for (sprite, radius) in [("ship", 3), ("mine", 4), ("mine", 5)] {
        let id = tab.add_draft(&json!({
            "format": 1,
            "powerups": {"x": {"name": "X", "icon": sprite, "effects": [{"pierce": {"count": 1}}]}},
            "sprites": {sprite: {"layers": [{"circle": radius}]}},
        }));

        let pack = tab.catalog.library().pack();
        let icon = &pack.sprites[&pack.powerups[&id].icon];
        assert_near(icon.layers[0].circle.unwrap().0, radius.into(), 0.0);
    }
    assert_untouched(&tab);
}

#[test]
fn a_pack_cannot_take_the_place_of_another_draft() {
    let mut tab = Tab::fresh();
    let rules = tab.add_draft(&json!({"format": 1, "name": "Mine", "lives": {"start": 2}}));
    let thief = json!({
        "format": 1,
        "powerups": {"x": {"name": "X", "effects": [{"pierce": {"count": 1}}]}},
        "presets": {&rules: {"name": "Theirs"}},
    });

    tab.add_draft(&thief);
    tab.import(&Source::new("pack.json", thief.to_string()))
        .unwrap();
    tab.import(&Source::new(
        format!("{rules}.json"),
        r#"{"format": 1, "lives": {}}"#,
    ))
    .unwrap();

    assert_eq!(tab.catalog.library().pack().presets[&rules].name, "Mine");
}

#[test]
fn a_code_opens_from_a_message_in_any_encoding() {
    let utf16 = |source: Source| {
        let text = format!("\u{feff}{}", String::from_utf8(source.bytes).unwrap());
        Source::new(
            "code.txt",
            Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
        )
    };
    let in_chat = fixture("code-in-chat.txt");
    let in_quotes = fixture("code-in-quotes.txt");
    let after_words = [
        b"[12:04] Try pegnova2: no, pegnova1: this one\n",
        in_quotes.bytes.as_slice(),
    ]
    .concat();
    let mut tab = Tab::fresh();

    for source in [
        in_chat.clone(),
        utf16(in_chat),
        in_quotes,
        Source::new("log", after_words),
    ] {
        assert!(
            matches!(tab.import(&source), Ok(Imported::Level { .. })),
            "{}",
            source.name
        );
    }
    assert_eq!(tab.draft_names().len(), 1);
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let curly = fixture("curly-quotes.json").bytes;
    for (text, words) in [
        (String::from_utf8(curly).unwrap().as_str(), "curly quote “"),
        (
            "{\"format\": 1, \"name\": \"Open”,\n\"mode\": \"pegs\"}",
            "curly quote ”",
        ),
        ("{\"format\":\u{a0}1}", "no-break space"),
        (
            "{\"name\": \"é “fine”\",\u{200b}\"format\": 1}",
            "invisible mark",
        ),
    ] {
        let error = LIBRARY
            .overlaid(&[Source::new("it.json", text)])
            .unwrap_err()
            .remove(0);
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn the_replay_of_the_deepest_level_verifies() {
    let mut recording = Recording::new(setup_of(&level_in("deep-level.json")));
    while !recording.is_over() {
        recording.step(idle());
    }

    let replay = Replay::read("deep", &recording.replay().to_bytes()).unwrap();
    assert!(replay.verify().is_ok());
}

#[test]
fn a_replay_or_a_level_of_empty_objects_is_refused_before_it_is_built() {
    let replay = json!(Recording::new(setup_of(&quick_board(1))).replay());
    let marked = merged(
        replay,
        json!({"setup": {"content": {"level": {"board": {"pegs": "HERE"}}}}}),
    );
    let objects = |count: usize| format!("[{}{{}}]", "{},".repeat(count));

    for (count, limit) in [(500_000, "400000 objects"), (3_000_000, "2200000 objects")] {
        let text = marked.to_string().replace("\"HERE\"", &objects(count));
        let mut writer = GzEncoder::new(Vec::new(), Compression::fast());
        writer.write_all(text.as_bytes()).unwrap();

        let error = Replay::read("bomb", &writer.finish().unwrap()).unwrap_err();
        assert!(error.message.contains(limit), "{error}");
    }

    let level = format!(
        r#"{{"format": 1, "mode": "pegs", "pegs": {}}}"#,
        objects(200_000)
    );
    let error = Tab::fresh()
        .import(&Source::new("it.json", level))
        .unwrap_err();
    assert!(error.message.contains("100000 objects"), "{error}");
}

#[test]
fn long_ids_and_crowded_timelines_are_refused() {
    let long_id = stage_json(json!({"enemies": {"x".repeat(257): {}}}));
    assert!(refusal(&[long_id]).message.contains("at most 256"));

    let wave = json!({"enemy": "dummy", "at": [1, 1], "formation": "full", "mirror": true});
    let crowded = |waves: usize| {
        stage_json(json!({"formations": {"full": {"ranks": 200}}, "timeline": vec![&wave; waves]}))
    };
    setup_of(&crowded(250));
    assert!(refusal(&[crowded(251)]).message.contains("100400 members"));
}

#[test]
fn a_voyage_is_held_to_the_limits_of_what_it_puts_together() {
    let voyage = json!(LIBRARY.level("voyage").unwrap())["voyage"].clone();
    let grid = json!({"from": [100, 100], "step": [5, 5], "columns": 60, "rows": 50});
    let wave = json!({"enemy": "drone", "at": [1, 1], "mirror": true, "formation": {"ranks": 200}});
    let pieces = json!({
        "format": 1,
        "board_pieces": {"dense": {"pegs": [{"grid": grid}]}},
        "skirmish_pieces": {"busy": {"timeline": vec![wave; 200]}},
    });

    let dense = merged(
        voyage.clone(),
        json!({"boards": {"pieces": [["dense"], ["dense"]]}}),
    );
    assert!(
        refusal(&[pieces.clone(), dense])
            .message
            .contains("6000 pegs")
    );

    let mut busy = voyage;
    busy["sectors"][0] = merged(
        busy["sectors"][0].clone(),
        json!({"skirmishes": ["busy", "busy"], "skirmish_length": 2}),
    );
    assert!(refusal(&[pieces, busy]).message.contains("160000 members"));
}

#[test]
fn a_tick_with_every_effect_keeps_to_its_budget() {
    let mut game = Play::new(&setup_of(&level_in("every-effect.json"))).game;
    let mut most_leaps = 0;

    for _ in 0..120 {
        let events = json!(game.step(hold(Button::Autofire)));
        let leaps = events
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["event"] == "lightning");
        most_leaps = most_leaps.max(leaps.count());
    }

    // Each leap looks through all 400 enemies.
    assert!((100..=250).contains(&most_leaps), "{most_leaps}");
}

#[test]
fn a_ball_never_gets_into_a_sealed_box() {
    let sealed = level_in("sealed-box.json");

    // The last of these boxes grinds along the wall, and so crushes a ball against it.
    for (period, width) in [(2.0, 800), (0.3, 800), (0.05, 800), (1.0, 545)] {
        let mut level = merged(sealed.clone(), json!({"size": [width, 720]}));
        for ramp in level["ramps"].as_array_mut().unwrap() {
            ramp["motion"]["spin"]["period"] = period.into();
        }

        for shot in 0..60_u16 {
            let mut play = Play::new(&setup_of(&level));
            play.wait(0.35).turn(f32::from(shot) - 24.0);
            assert_eq!(play.count("pickup"), 0, "period {period}, shot {shot}");
        }
    }
}
