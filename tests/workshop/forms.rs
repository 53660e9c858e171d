//! Forms come from the schema, and what their controls write is valid.

use pegnova::content::rules::Rules;
use pegnova::editor::{Draft, Form, Kind, Property, Review, Widget};
use serde_json::{Value, json};

use crate::common::*;

fn property(draft: &Draft, holder: &str, key: &str) -> Property {
    let mut properties = Form::opened().properties(draft, holder).into_iter();
    properties
        .find(|property| property.pointer == format!("{holder}{key}"))
        .unwrap_or_else(|| panic!("no row for {key}"))
}

fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    match value.as_object() {
        Some(keys) => keys
            .iter()
            .flat_map(|(key, inner)| leaves(inner, &format!("{pointer}/{key}")))
            .collect(),
        None => vec![pointer.into()],
    }
}

#[test]
fn every_key_of_the_rules_has_help_and_a_control_that_changes_it_alone() {
    let (pack, start) = (
        LIBRARY.pack(),
        Draft::copy_of(&LIBRARY, Kind::Rules, "default").unwrap(),
    );
    let read = |draft: &Draft| json!(serde_json::from_value::<Rules>(draft.value.clone()).unwrap());
    let keys: Vec<_> = leaves(&json!(Rules::default()), "")
        .into_iter()
        .filter(|key| key.matches('/').count() > 1)
        .collect();
    assert!(keys.len() > 60);
    for key in &keys {
        let (property, mut draft) = (property(&start, "", key), start.clone());
        assert!(property.help.len() > 5, "{key}");
        match &property.widget {
            Widget::Switch(on) => property.set(&mut draft.value, (!on).into()),
            Widget::Number(_) => property.nudge(&mut draft.value, true),
            Widget::Unset => property.give(&mut draft.value, pack),
            Widget::Group { .. } => drop(property.add(&mut draft.value, pack)),
            Widget::Menu(now) => {
                let (other, _) = property
                    .options(pack)
                    .into_iter()
                    .rfind(|(option, _)| Some(option) != now.as_ref())
                    .unwrap();
                property.choose(&mut draft.value, &other, pack);
            }
            other => panic!("{key} has {other:?}"),
        }
        let changed: Vec<_> = keys
            .iter()
            .filter(|key| read(&draft).pointer(key) != read(&start).pointer(key))
            .collect();
        assert_eq!(changed, [key]);
        assert_eq!(Review::new(&draft, "it", &LIBRARY).library.err(), None);
    }
}

#[test]
fn every_effect_that_the_lab_offers_starts_out_valid() {
    let mut draft = Draft::new(Kind::Powerup);
    let effect = property(&draft, &draft.body(), "/effects/0");
    assert_eq!(effect.options(LIBRARY.pack()).len(), 15);
    for (option, _) in effect.options(LIBRARY.pack()) {
        property(&draft, &draft.body(), "/effects/0").choose(
            &mut draft.value,
            &option,
            LIBRARY.pack(),
        );
        assert!(
            draft
                .value
                .pointer(&format!("{}/{option}", effect.pointer))
                .is_some()
        );
        assert_eq!(Review::new(&draft, "it", &LIBRARY).library.err(), None);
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
        for property in Form::opened()
            .properties(&start, holder)
            .into_iter()
            .filter(|property| property.widget == Widget::Unset)
        {
            let mut draft = start.clone();
            property.give(&mut draft.value, LIBRARY.pack());
            assert_eq!(
                Review::new(&draft, "it", &LIBRARY).library.err(),
                None,
                "{}",
                property.pointer
            );
        }
    }
}

#[test]
fn custom_starts_as_a_copy_and_a_default_list_is_kept_when_one_entry_changes() {
    let mut draft = Draft::copy_of_level(&LIBRARY, "strike-01").unwrap();
    let rules = property(&draft, "", "/rules");
    rules.choose(
        &mut draft.value,
        &rules.options(LIBRARY.pack()).pop().unwrap().0,
        LIBRARY.pack(),
    );
    assert!(draft.value["rules"].is_object());
    assert_eq!(
        json!(setup_of(&draft.value).content.rules),
        json!(LIBRARY.pack().presets["default"])
    );

    let mut draft = Draft::new(Kind::Rules);
    property(&draft, "", "/scoring/medals/types").add(&mut draft.value, LIBRARY.pack());
    property(&draft, "", "/scoring/medals/types/1")
        .enter(&mut draft.value, " 250 ")
        .unwrap();
    assert_eq!(
        draft.value["scoring"]["medals"],
        json!({"types": [100, 250]})
    );
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    let mut draft = Draft::new(Kind::Board);
    for text in ["0", "2.5", "many", "NaN", ""] {
        let refusal = property(&draft, "", "/balls").enter(&mut draft.value, text);
        assert_eq!(
            refusal.unwrap_err(),
            "Balls: expected a whole number from 1 to 5000"
        );
    }
    assert_eq!(draft, Draft::new(Kind::Board));
}
