//! What the language in force makes of texts and numbers.

use std::sync::Arc;

use pegnova::bot::{Bot, BotKind};
use pegnova::content::Library;
use pegnova::language::{
    self, Translation, capitals, decimal, grouped, in_context, in_english, listed, percent, tr,
    tr_count,
};
use pegnova::replay::Recording;
use pegnova::sim::Setup;

use crate::harvest::read;

fn built_in(tag: &str) -> Arc<Translation> {
    let file = read(&format!("assets/languages/{tag}.po"));
    Arc::new(Translation::read(tag, file.as_bytes()).unwrap())
}

fn numbers() -> [String; 4] {
    [
        grouped(999),
        grouped(1_284_600),
        decimal(2.5),
        percent(0.25),
    ]
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    assert_eq!(numbers(), ["999", "1,284,600", "2.5", "25%"]);

    language::set(vec![built_in("de")]);
    assert_eq!(numbers(), ["999", "1.284.600", "2,5", "25 %"]);
    assert_eq!(in_english(|| grouped(1_000)), "1,000");
    assert_eq!(grouped(1_000), "1.000");
}

#[test]
fn each_language_has_its_own_plurals() {
    let bombs = |count: u64| tr_count!(count, "{count} bomb", "{count} bombs");
    assert_eq!(
        [0, 1, 2_000].map(bombs),
        ["0 bombs", "1 bomb", "2,000 bombs"]
    );

    language::set(vec![built_in("pt-BR")]);
    assert_eq!(
        [0, 1, 2_000].map(bombs),
        ["0 bomba", "1 bomba", "2.000 bombas"]
    );

    language::set(vec![built_in("ja")]);
    assert_eq!(bombs(1).replace('1', "2"), bombs(2));
    assert_eq!(listed(["a", "", "b"]), "a、b");
}

#[test]
fn values_are_translated_and_an_authors_braces_stay_text() {
    language::set(vec![built_in("de")]);
    assert_eq!(tr!("Duel · {player}", player = "You"), "Duell · Du");
    assert_eq!(
        tr!("{first} {second}", first = "{second}", second = "{"),
        "{second} {"
    );
    assert_eq!(capitals("Back"), "ZURÜCK");
}

#[test]
fn a_context_picks_a_meaning_and_never_shows() {
    let on_a_replay = in_context!("a replay that is paused", "Play");
    assert_eq!(tr(on_a_replay), "Play");

    language::set(vec![built_in("de")]);
    assert_eq!([tr("Play"), tr(on_a_replay)], ["Spielen", "Abspielen"]);
}

#[test]
fn an_authors_words_come_first_and_the_games_fill_the_gaps() {
    let authors = Translation::read("de", b"msgid \"Play\"\nmsgstr \"Los\"").unwrap();
    language::set(vec![Arc::new(authors), built_in("de")]);
    assert_eq!(["Play", "Back", "Moth"].map(tr), ["Los", "Zurück", "Moth"]);
}

/// The language in force is the library's one global, and a voyage words its stops as it plays.
#[test]
fn the_language_changes_nothing_in_a_game() {
    let replay_of_a_voyage = || {
        let setup = Setup::new(Library::stock().bundle("voyage", None, &[]).unwrap());
        let mut bot = Bot::of_kind(BotKind::Regular, 0);
        let mut recording = Recording::new(setup);
        while recording.game().voyage().unwrap().journey().route.len() < 2 {
            recording.step(bot.command(recording.game()));
        }
        recording.replay().to_bytes()
    };

    let in_english = replay_of_a_voyage();
    language::set(vec![built_in("de")]);
    assert!(replay_of_a_voyage() == in_english);
}
