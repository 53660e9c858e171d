//! The languages that come with the game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fontdue::Font;
use pegnova::language::{BUILT_IN, Message, Translation};

use crate::harvest::{Harvest, read};

const TEMPLATE: &str = "assets/languages/pegnova.pot";

fn translated_tags() -> impl Iterator<Item = &'static str> {
    BUILT_IN[1..].iter().map(|(tag, _)| *tag)
}

fn messages_of(tag: &str) -> BTreeMap<String, Message> {
    let messages = Message::read_all(&read(&format!("assets/languages/{tag}.po"))).unwrap();
    messages
        .into_iter()
        .skip(1)
        .map(|it| (it.key(), it))
        .collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
#[ignore = "`make languages` runs it"]
fn write_the_template() {
    fs::write(TEMPLATE, Harvest::of_game().template.to_string()).unwrap();
}

#[test]
fn the_template_has_every_text_of_the_game() {
    let harvest = Harvest::of_game();
    assert_eq!(harvest.unmarked, [""; 0], "use `tr!` for these");
    assert!(
        harvest.template.to_string() == read(TEMPLATE),
        "run `make languages`"
    );
}

#[test]
fn every_language_has_every_text_with_its_placeholders() {
    let wanted = Message::read_all(&read(TEMPLATE)).unwrap();
    let mut faults = Vec::new();

    for tag in translated_tags() {
        let messages = messages_of(tag);
        for original in &wanted[1..] {
            let english = original
                .english_plural
                .as_ref()
                .unwrap_or(&original.english);
            let is_whole = messages.get(&original.key()).is_some_and(|message| {
                let last = message.forms.last().unwrap();
                !message.is_fuzzy
                    && !message.forms.contains(&String::new())
                    && placeholders(last) == placeholders(english)
            });
            if !is_whole {
                faults.push(format!("{tag}: {english}"));
            }
        }
        assert_eq!(
            messages.len(),
            wanted.len() - 1,
            "{tag}: run `make languages`"
        );
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_language_is_read_under_its_own_tag_and_name() {
    for (tag, name) in &BUILT_IN[1..] {
        let file = read(&format!("assets/languages/{tag}.po"));
        let translation = Translation::read("unnamed", file.as_bytes()).unwrap();
        assert_eq!(
            (translation.tag.as_str(), translation.name()),
            (*tag, *name)
        );
    }
}

/// A text may be looked up again after it has been translated, as when it is put into another.
#[test]
fn no_translation_is_the_english_for_something_else() {
    let mut clashes = Vec::new();
    for tag in translated_tags() {
        let messages = messages_of(tag);
        for message in messages.values() {
            let once = &message.forms[0];
            if let Some(twice) = messages.get(once).map(|again| &again.forms[0])
                && twice != once
            {
                clashes.push(format!("{tag}: {} > {once} > {twice}", message.english));
            }
        }
    }
    assert_eq!(clashes, [""; 0]);
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    let font =
        |path: &str| Some(Font::from_bytes(fs::read(path).ok()?, Default::default()).unwrap());

    for tag in translated_tags() {
        let paths = [
            "assets/fonts/Oxanium-SemiBold.ttf".into(),
            format!("assets/languages/{tag}.otf"),
        ];
        let fonts: Vec<Font> = paths.iter().filter_map(|path| font(path)).collect();

        let text: String = messages_of(tag)
            .into_values()
            .flat_map(|message| message.forms)
            .collect();
        let mut lacking: BTreeSet<char> = text.chars().chain(text.to_uppercase().chars()).collect();
        lacking.retain(|letter| {
            !letter.is_control() && !fonts.iter().any(|font| font.has_glyph(*letter))
        });
        assert!(
            lacking.is_empty(),
            "{tag} lacks {lacking:?}: run `make languages`"
        );
    }
}
