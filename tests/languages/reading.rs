//! Reading PO files, as tools and people save them.

use pegnova::content::Source;
use pegnova::language::{BUILT_IN, Translation, best_match};
use proptest::prelude::*;

use crate::harvest::read;

fn polish() -> String {
    read("tests/fixtures/format-1/pl.po")
}

fn error_in(file: impl Into<Vec<u8>>) -> String {
    Source::new("fr.po", file)
        .translation()
        .unwrap_err()
        .to_string()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let saved = [
        polish(),
        polish().replace('\n', "\r\n"),
        format!("\u{feff}{}", polish()),
        polish().replace("\n\n", "\n"),
        polish().replace('\n', " \t\n  "),
        polish().trim_end().to_owned(),
    ];

    for file in saved {
        let translation = Translation::read("unnamed", file.as_bytes()).unwrap();
        assert_eq!(
            (translation.tag.as_str(), translation.name()),
            ("pl-PL", "Polski")
        );
        assert_eq!(translation.text("Moth Patrol"), Some("Patrol \"Ćma\""));
        assert_eq!(translation.text("Back"), Some("Wstecz"));

        // A guess, a blank, and what is no longer in use are not translations.
        assert_eq!(
            ["Options", "Help", "Gone"].map(|key| translation.text(key)),
            [None; 3]
        );
    }
}

#[test]
fn plurals_follow_the_rule_in_the_header() {
    let translation = Translation::read("pl", polish().as_bytes()).unwrap();
    let noun = |count| &translation.counted("{count} ball", count).unwrap()["{count} ".len()..];
    assert_eq!(
        [0, 1, 2, 5, 12, 22, 112].map(noun),
        ["kul", "kula", "kule", "kul", "kul", "kule", "kul"]
    );
}

#[test]
fn a_file_with_no_header_goes_by_its_name() {
    let tag_of = |name: &str| {
        Source::new(name, "msgid \"a\"\nmsgstr \"b\"")
            .translation()
            .map(|it| it.tag)
    };
    assert_eq!(tag_of("languages/pt_br.po").unwrap(), "pt-BR");
    assert_eq!(tag_of("zh_CN.PO").unwrap(), "zh-Hans");
    assert!(
        tag_of("my words.po")
            .unwrap_err()
            .message
            .contains("expected a language such as fr")
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    let header = |rule: &str| format!("msgid \"\"\nmsgstr \"Plural-Forms: {rule}\\n\"");
    let cases = [
        (
            "msgid \"a\"\nmsgstr “b”".into(),
            "fr.po:2: expected `msgid` or the next `msgstr`, and a text in straight quotes",
        ),
        (
            "msgid \"a\"\nmsgstr \"say \"b\"\"".into(),
            "fr.po:2: expected a text in straight quotes",
        ),
        (
            "msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"".into(),
            "fr.po:3: expected a `msgstr` for the message before",
        ),
        (
            "\nmsgstr \"b\"".into(),
            "fr.po:2: expected a `msgid` before this",
        ),
        (
            "msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"".into(),
            "fr.po:4: this message has no `msgstr`",
        ),
        (
            "\nmsgid \"{fire}\"\nmsgstr \"{feu}\"".into(),
            "fr.po:2: `{feu}` is not in the original",
        ),
        (
            header("nplurals=2; plural=(n >;"),
            "fr.po:1: expected `Plural-Forms`",
        ),
        (
            header(&format!("plural={}n", "!".repeat(100_000))),
            "fr.po:1: expected `Plural-Forms`",
        ),
        (" ".repeat(3 << 20), "fr.po:1: it is over the limit of 2 MB"),
    ];

    for (file, expected) in cases {
        let error = error_in(file);
        assert!(error.starts_with(expected), "{error}");
    }
    assert_eq!(
        error_in(*b"msgid \"a\"\nmsgstr \"\xe9\""),
        "fr.po:1: save it as UTF-8"
    );
}

#[test]
fn a_system_gets_the_nearest_language() {
    let offered = BUILT_IN.map(|(tag, _)| tag);
    let wanted = [
        "de-AT",
        "pt",
        "pt_PT",
        "ES-419",
        "zh-Hans-CN",
        "ja-JP",
        "fr",
        "",
        "../de",
    ];
    let given = wanted.map(|tag| best_match(tag, &offered).unwrap_or("none"));
    assert_eq!(
        given,
        [
            "de", "pt-BR", "pt-BR", "es", "zh-Hans", "ja", "none", "none", "none"
        ]
    );

    assert_eq!(best_match("pt-pt", &["pt-BR", "pt-PT"]), Some("pt-PT"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_at_a_line_that_it_has(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\"\\\n#[]{}()?:%0n \xff"[..])), 1..4),
    ) {
        let mut bytes = polish().into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }

        let line_count = bytes.split(|byte| *byte == b'\n').count();
        match Translation::read("pl", &bytes) {
            Ok(translation) => (0..30).for_each(|count| { translation.counted("{count} ball", count); }),
            Err(error) => prop_assert!((1..=line_count).contains(&error.line)),
        }
    }
}
