//! Forms come from the schema, and what their controls write is valid.

use pegnova::content::Error;
use pegnova::content::rules::Rules;
use pegnova::editor::{Draft, Form, Kind, Property, Review, Widget};
use serde_json::{Value, json};

use crate::common::*;

/// The row for `key`, in the form of the object at `holder`. Both are JSON pointers.
fn property(draft: &Draft, holder: &str, key: &str) -> Property {
    let pointer = format!("{holder}{key}");
    Form::opened()
        .properties(draft, holder)
        .into_iter()
        .find(|property| property.pointer == pointer)
        .unwrap_or_else(|| panic!("no row for {key}"))
}

fn fault(draft: &Draft) -> Option<Error> {
    Review::new(draft, "it", &LIBRARY).library.err()
}

/// The pointer of everything in a value that is not an object.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let Some(keys) = value.as_object() else {
        return vec![pointer.into()];
    };
    keys.iter()
        .flat_map(|(key, inner)| leaves(inner, &format!("{pointer}/{key}")))
        .collect()
}

/// The rules that a draft gives, with every default filled in.
fn full_rules(draft: &Draft) -> Value {
    let rules: Rules = serde_json::from_value(draft.value.clone()).unwrap();
    json!(rules)
}

/// Uses a row's widget to give it some other value.
fn change(property: &Property, file: &mut Value) {
    let pack = LIBRARY.pack();
    match &property.widget {
        Widget::Switch(on) => property.set(file, (!on).into()),
        Widget::Number(_) => property.nudge(file, true),
        Widget::Unset => property.give(file, pack),
        Widget::Group { .. } => {
            property.add(file, pack);
        }
        Widget::Menu(chosen) => {
            let (other, _) = property
                .options(pack)
                .into_iter()
                .rfind(|(option, _)| Some(option) != chosen.as_ref())
                .unwrap();
            property.choose(file, &other, pack);
        }
        other => panic!("{} has {other:?}", property.pointer),
    }
}

#[test]
fn every_key_of_the_rules_has_help_and_a_control_that_changes_it_alone() {
    let start = Draft::copy_of(&LIBRARY, Kind::Rules, "default").unwrap();
    let before = full_rules(&start);

    // Only the keys inside a section are rules.
    let mut keys = leaves(&json!(Rules::default()), "");
    keys.retain(|key| key.matches('/').count() > 1);
    assert!(keys.len() > 60);

    for key in &keys {
        let property = property(&start, "", key);
        assert!(property.help.len() > 5, "{key}");

        let mut draft = start.clone();
        change(&property, &mut draft.value);

        let after = full_rules(&draft);
        let changed: Vec<_> = keys
            .iter()
            .filter(|key| after.pointer(key) != before.pointer(key))
            .collect();
        assert_eq!(changed, [key]);
        assert_eq!(fault(&draft), None);
    }
}

#[test]
fn every_effect_that_the_lab_offers_starts_out_valid() {
    let pack = LIBRARY.pack();
    let first_effect = |draft: &Draft| property(draft, &draft.body(), "/effects/0");
    let mut draft = Draft::new(Kind::Powerup);
    let options = first_effect(&draft).options(pack);
    assert_eq!(options.len(), 38);

    for (option, _) in options {
        let effect = first_effect(&draft);
        effect.choose(&mut draft.value, &option, pack);

        let written = format!("{}/{option}", effect.pointer);
        assert!(draft.value.pointer(&written).is_some());
        assert_eq!(fault(&draft), None);
    }
}

#[test]
fn every_optional_setting_of_a_level_starts_out_valid() {
    for (id, holder) in [
        ("classic-01", ""),
        ("classic-01", "/pegs/0"),
        ("strike-01", ""),
        ("strike-01", "/timeline/1"),
    ] {
        let start = Draft::copy_of_level(&LIBRARY, id).unwrap();
        let mut unset = Form::opened().properties(&start, holder);
        unset.retain(|property| property.widget == Widget::Unset);

        for property in unset {
            let mut draft = start.clone();
            property.give(&mut draft.value, LIBRARY.pack());

            assert_eq!(fault(&draft), None, "{}", property.pointer);
        }
    }
}

#[test]
fn custom_rules_start_as_a_copy() {
    let pack = LIBRARY.pack();
    let mut draft = Draft::copy_of_level(&LIBRARY, "strike-01").unwrap();
    let rules = property(&draft, "", "/rules");
    let (custom, _) = rules.options(pack).pop().unwrap();

    rules.choose(&mut draft.value, &custom, pack);

    assert!(draft.value["rules"].is_object());
    let played_with = setup_of(&draft.value).content.rules;
    assert_eq!(json!(played_with), json!(pack.presets["default"]));
}

#[test]
fn a_default_list_is_kept_when_one_entry_changes() {
    let mut draft = Draft::new(Kind::Rules);

    let list = property(&draft, "", "/scoring/medals/types");
    list.add(&mut draft.value, LIBRARY.pack());
    let entry = property(&draft, "", "/scoring/medals/types/1");
    entry.enter(&mut draft.value, " 250 ").unwrap();

    let medals = &draft.value["scoring"]["medals"];
    assert_eq!(*medals, json!({"types": [100, 250]}));
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    let mut draft = Draft::new(Kind::Board);

    for text in ["0", "2.5", "many", "NaN", ""] {
        let balls = property(&draft, "", "/balls");
        let refusal = balls.enter(&mut draft.value, text).unwrap_err();
        assert_eq!(refusal, "Balls: expected a whole number from 1 to 5000");
    }

    assert_eq!(draft, Draft::new(Kind::Board));
}
