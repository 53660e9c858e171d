//! Copying elements, to paste in the same level or in another.

use serde_json::{Value, json};

use super::cues::{CueInfo, is_in_timeline, retime};
use super::gates::tell_copies_apart;
use super::references::references;
use super::tools::{add_checkpoint, add_cue};
use super::value::{entries, get, parent, push, slot};
use super::{Draft, GRID, Kind, Move};
use crate::math::Vec2;

/// How far pasted elements are moved, where they would hide those that they were copied from.
const STEP_ASIDE: Vec2 = Vec2::splat(3.0 * GRID);
const MOST_STEPS_ASIDE: usize = 20;

/// Elements that have been copied.
#[derive(Clone)]
pub struct Clipping {
    /// The kind of level that they belong in.
    pub kind: Kind,
    /// Each with the pointer of its list.
    elements: Vec<(String, Value)>,
    /// What they use of their level's own definitions, each with its pointer.
    definitions: Vec<(String, Value)>,
    /// What their level's checkpoints share.
    checkpoints: Value,
}

impl Clipping {
    pub fn of(draft: &Draft, selection: &[String]) -> Self {
        let level = &draft.value;
        let with_list = |pointer: &String| {
            Some((
                parent(pointer)?.0.to_owned(),
                level.pointer(pointer)?.clone(),
            ))
        };

        Self {
            kind: draft.kind,
            elements: selection.iter().filter_map(with_list).collect(),
            definitions: definitions_used(draft, selection),
            checkpoints: level["checkpoints"].clone(),
        }
    }

    /// Adds the elements to a level, and returns their pointers. The first cue comes at `seconds`.
    pub fn paste(&self, level: &mut Value, seconds: f32) -> Vec<String> {
        for (pointer, definition) in &self.definitions {
            if get(level, pointer).is_null() {
                *slot(level, pointer) = definition.clone();
            }
        }

        let pasted: Vec<String> = self
            .elements
            .iter()
            .map(|(list, element)| self.add(level, list, element))
            .collect();
        tell_copies_apart(level, &pasted);

        let times = self
            .elements
            .iter()
            .filter_map(|(_, cue)| Some(CueInfo::of(cue)?.time));
        if let Some(first_time) = times.reduce(f32::min) {
            retime(level, &pasted, seconds - first_time);
        }
        for _ in 0..MOST_STEPS_ASIDE {
            if pasted.iter().any(|pointer| has_twin(level, pointer)) {
                Move::By(STEP_ASIDE).apply(level, &pasted);
            }
        }
        pasted
    }

    fn add(&self, level: &mut Value, list: &str, element: &Value) -> String {
        if list.starts_with("/checkpoints") {
            let mut checkpoints = self.checkpoints.clone();
            *slot(&mut checkpoints, "/at") = json!([element]);
            add_checkpoint(level, checkpoints)
        } else if is_in_timeline(&format!("{list}/")) {
            add_cue(level, element.clone())
        } else {
            push(level, list, element.clone())
        }
    }
}

/// Whether another entry of an element's list is just the same.
fn has_twin(level: &Value, pointer: &str) -> bool {
    let element = get(level, pointer);
    let (list, _) = parent(pointer).unwrap_or_default();
    entries(get(level, list))
        .iter()
        .filter(|other| *other == element)
        .count()
        > 1
}

fn definitions_used(draft: &Draft, selection: &[String]) -> Vec<(String, Value)> {
    let mut definitions: Vec<(String, Value)> = Vec::new();
    let mut unsearched = selection.to_vec();

    while let Some(user) = unsearched.pop() {
        for reference in references(draft.kind, &draft.value, &user) {
            if let Some(pointer) = reference.carried_in(&draft.value)
                && !definitions.iter().any(|(known, _)| *known == pointer)
            {
                definitions.push((pointer.clone(), get(&draft.value, &pointer).clone()));
                unsearched.push(pointer);
            }
        }
    }
    definitions
}
