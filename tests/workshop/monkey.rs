//! Makes any edit that the editors can, at random.

use pegnova::content::Pack;
use pegnova::editor::{self, Form, History, Move, Presence, Property, Widget};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::Rng;
use serde_json::Value;

pub fn any<'a, T>(rng: &mut Rng, list: &'a [T]) -> Option<&'a T> {
    list.get(rng.bits() as usize % list.len().max(1))
}

fn place(rng: &mut Rng) -> Vec2 {
    vec2(rng.between(-40.0, 840.0), rng.between(-40.0, 760.0))
}

pub fn edit(history: &mut History, pack: &Pack, rng: &mut Rng) {
    let draft = history.draft().clone();
    let elements = editor::elements(&draft.value);
    let mut selection: Vec<String> = (0..3)
        .filter_map(|_| Some(any(rng, &elements)?.pointer.clone()))
        .collect();
    selection.sort();
    selection.dedup();
    let (at, stroke) = (
        place(rng),
        (0..1 + rng.bits() % 4)
            .map(|_| place(rng))
            .collect::<Vec<_>>(),
    );
    let holder = selection
        .first()
        .filter(|_| rng.unit() < 0.5)
        .cloned()
        .unwrap_or(draft.body());
    let handles = editor::handles(&draft.value, &holder, pack);
    editor::trace_path(&draft.value, &holder, pack);
    match if draft.kind.is_level() {
        rng.bits() % 14
    } else {
        13
    } {
        0..=2 => {
            let Some(tool) = any(rng, &editor::tools(draft.kind)).copied() else {
                return;
            };
            let pick = any(rng, &tool.picks(pack))
                .map(|(id, ..)| id.clone())
                .unwrap_or_default();
            history.edit(|level| tool.place(level, &stroke, &pick, rng.between(0.0, 60.0)));
        }
        3 => {
            stroke.iter().for_each(|to| {
                history.drag(|level| Move::By((*to - at) / 9.0).apply(level, &selection))
            });
            history.finish_drag();
        }
        4 => history.edit(|level| {
            Move::Turn {
                around: at,
                degrees: 15.0,
            }
            .apply(level, &selection)
        }),
        5 => history.edit(|level| Move::Flip { x: at.x }.apply(level, &selection)),
        6 => drop(history.edit(|level| editor::mirror(level, &selection))),
        7 => drop(history.edit(|level| editor::duplicate(level, &selection))),
        8 => history.edit(|level| editor::delete(level, &selection)),
        9 => history.edit(|level| editor::retime(level, &selection, rng.between(-20.0, 20.0))),
        10 => assert!(
            history.edit(|level| !editor::extend_path(level, &selection, at))
                || !selection.is_empty()
        ),
        11 => any(rng, &handles)
            .into_iter()
            .for_each(|handle| history.edit(|level| handle.drag(level, at, pack))),
        _ => {
            let properties = Form::opened().properties(&draft, &holder);
            any(rng, &properties)
                .into_iter()
                .for_each(|property| history.edit(|file| work(property, file, pack, rng)));
        }
    }
}

fn work(property: &Property, file: &mut Value, pack: &Pack, rng: &mut Rng) {
    match (&property.widget, property.presence) {
        (_, Presence::Entry | Presence::Optional(true)) if rng.unit() < 0.3 => property.clear(file),
        (Widget::Unset, _) => property.give(file, pack),
        (Widget::Switch(on), _) => property.set(file, (!on).into()),
        (Widget::Number(_), _) if rng.unit() < 0.7 => property.nudge(file, rng.unit() < 0.5),
        (Widget::Menu(_), _) => {
            any(rng, &property.options(pack))
                .into_iter()
                .for_each(|(option, _)| property.choose(file, option, pack));
        }
        (Widget::Group { .. }, _) => drop(property.add(file, pack)),
        _ => drop(property.enter(
            file,
            any(rng, &["0", "7", "0.25", "300, 400", "Ünï \"x\"", "1e99"]).unwrap(),
        )),
    }
}
