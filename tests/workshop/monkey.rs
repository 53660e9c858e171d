//! Makes any edit that the editors can, at random.

use pegnova::content::Pack;
use pegnova::editor::{self, Form, History, Move, Presence, Property, Widget};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::Rng;
use serde_json::Value;

#[derive(Clone, Copy)]
enum Edit {
    Place,
    Drag,
    Turn,
    Flip,
    Mirror,
    Duplicate,
    Delete,
    Retime,
    ExtendPath,
    DragHandle,
    UseForm,
}

/// The edits of a level. One that is listed more than once is made more often.
const LEVEL_EDITS: [Edit; 14] = [
    Edit::Place,
    Edit::Place,
    Edit::Place,
    Edit::Drag,
    Edit::Turn,
    Edit::Flip,
    Edit::Mirror,
    Edit::Duplicate,
    Edit::Delete,
    Edit::Retime,
    Edit::ExtendPath,
    Edit::DragHandle,
    Edit::UseForm,
    Edit::UseForm,
];

/// What an author might type into any row of a form.
const TYPED: [&str; 6] = ["0", "7", "0.25", "300, 400", "Ünï \"x\"", "1e99"];

/// A random entry of a list. It takes one draw even if the list is empty.
pub fn any<'a, T>(rng: &mut Rng, list: &'a [T]) -> Option<&'a T> {
    let index = rng.bits() as usize % list.len().max(1);
    list.get(index)
}

/// A place on a board, or a little way off it.
fn random_place(rng: &mut Rng) -> Vec2 {
    vec2(rng.between(-40.0, 840.0), rng.between(-40.0, 760.0))
}

/// From one to four places.
pub fn random_stroke(rng: &mut Rng) -> Vec<Vec2> {
    let length = 1 + rng.bits() % 4;
    let mut stroke = Vec::new();
    for _ in 0..length {
        stroke.push(random_place(rng));
    }
    stroke
}

/// The pointers of up to three elements.
pub fn random_selection(level: &Value, rng: &mut Rng) -> Vec<String> {
    let elements = editor::elements(level);
    let mut selection = Vec::new();
    for _ in 0..3 {
        if let Some(element) = any(rng, &elements) {
            selection.push(element.pointer.clone());
        }
    }

    selection.sort();
    selection.dedup();
    selection
}

/// Makes one edit, which may turn out to change nothing.
pub fn edit(history: &mut History, pack: &Pack, rng: &mut Rng) {
    let draft = history.draft().clone();
    let selection = random_selection(&draft.value, rng);
    let at = random_place(rng);
    let stroke = random_stroke(rng);

    // The object whose form is open: a selected element, or the draft itself.
    let holder = match selection.first() {
        Some(element) if rng.unit() < 0.5 => editor::settings_of(element),
        _ => draft.body(),
    };

    // An editor shows these whatever comes next, so neither may panic.
    let handles = editor::handles(&draft.value, &holder, pack);
    editor::trace_path(&draft.value, &holder, pack);

    let edit = if draft.kind.is_level() {
        *any(rng, &LEVEL_EDITS).unwrap()
    } else {
        Edit::UseForm
    };
    match edit {
        Edit::Place => use_any_tool(history, &stroke, pack, rng),
        Edit::Drag => {
            for to in stroke {
                let step = Move::By((to - at) / 9.0);
                history.drag(|level| step.apply(level, &selection));
            }
            history.finish_drag();
        }
        Edit::Turn => {
            let turn = Move::Turn {
                around: at,
                degrees: 15.0,
            };
            history.edit(|level| turn.apply(level, &selection));
        }
        Edit::Flip => {
            let flip = Move::Flip { x: at.x };
            history.edit(|level| flip.apply(level, &selection));
        }
        Edit::Mirror => {
            history.edit(|level| editor::mirror(level, &selection));
        }
        Edit::Duplicate => {
            history.edit(|level| editor::duplicate(level, &selection));
        }
        Edit::Delete => {
            history.select(selection);
            history.delete_selected();
        }
        Edit::Retime => {
            let seconds = rng.between(-20.0, 20.0);
            history.edit(|level| editor::retime(level, &selection, seconds));
        }
        Edit::ExtendPath => {
            let extended = history.edit(|level| editor::extend_path(level, &selection, at));
            if selection.is_empty() {
                assert!(!extended);
            }
        }
        Edit::DragHandle => {
            if let Some(handle) = any(rng, &handles) {
                history.edit(|level| handle.drag(level, at, pack));
            }
        }
        Edit::UseForm => {
            let properties = Form::opened().properties(&draft, &holder);
            if let Some(property) = any(rng, &properties) {
                history.edit(|file| use_row(property, file, pack, rng));
            }
        }
    }
}

pub fn use_any_tool(history: &mut History, stroke: &[Vec2], pack: &Pack, rng: &mut Rng) {
    let tools = editor::tools(history.draft().kind);
    let Some(tool) = any(rng, &tools) else {
        return;
    };

    let choices = tool.choices(pack);
    let choice = any(rng, &choices).map_or("", |choice| &choice.id);
    let seconds = rng.between(0.0, 60.0);
    history.edit(|level| tool.place(level, stroke, choice, seconds));
}

/// Does one of the things that a row of a form offers.
fn use_row(property: &Property, file: &mut Value, pack: &Pack, rng: &mut Rng) {
    let can_clear = matches!(
        property.presence,
        Presence::Entry | Presence::Optional(true)
    );
    if can_clear && rng.unit() < 0.3 {
        property.clear(file);
        return;
    }

    match &property.widget {
        Widget::Unset => property.give(file, pack),
        Widget::Switch(on) => property.set(file, (!on).into()),
        Widget::Number(_) if rng.unit() < 0.7 => {
            let up = rng.unit() < 0.5;
            property.nudge(file, up);
        }
        Widget::Menu(_) => {
            if let Some((option, _)) = any(rng, &property.options(pack)) {
                property.choose(file, option, pack);
            }
        }
        Widget::Group { .. } => {
            property.add(file, pack);
        }
        _ => {
            // A refusal is as good an outcome as any.
            let text = any(rng, &TYPED).unwrap();
            let _ = property.enter(file, text);
        }
    }
}
