//! What a draft comes to: the content that it makes, and what is wrong with it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::element_kinds::settings_of;
use super::elements::is_out_of_reach;
use super::settle::Wishes;
use super::value::{entries, number, point, push, remove, slot};
use super::{Draft, Kind, limits};
use crate::content::{Error, Library, Pack};
use crate::math::vec2;
use crate::sim::Setup;

/// A sketch gives up after leaving out this many faulty parts.
const MOST_FAULTS: usize = 12;

pub struct Review {
    /// The library with the draft in it, or the first thing that is wrong.
    pub library: Result<Library, Error>,
    /// The pointer of that fault.
    fault: Option<String>,
    /// The pointers of the bosses and items that the ship cannot reach.
    pub out_of_reach: BTreeSet<String>,
    /// A level with its faulty parts left out, so that it can be drawn while it cannot be played.
    pub sketch: Option<Setup>,
    /// All that the draft can refer to.
    pub pack: Pack,
}

impl Review {
    pub fn new(draft: &Draft, id: &str, library: &Library) -> Self {
        let whole = draft.added_to(library, id);
        let mut pack = whole.as_ref().unwrap_or(library).pack().clone();

        let mut sketch = None;
        if draft.kind.is_level() {
            let mended = match whole {
                Ok(_) => None,
                Err(_) => mend(draft.clone(), id, library),
            };
            if let Some(drawable) = whole.as_ref().ok().or(mended.as_ref()) {
                if let Ok(level) = drawable.level(id) {
                    pack.overlay(&level.own_pack());
                }
                sketch = drawable.bundle(id, None, &[]).ok().map(Setup::new);
            }
        }

        Self {
            out_of_reach: out_of_reach(&draft.value),
            fault: whole.as_ref().err().map(pointer_of),
            library: whole,
            sketch,
            pack,
        }
    }

    /// The pointer of what is wrong, or else of the first thing that is out of reach.
    pub fn trouble(&self) -> Option<&String> {
        self.fault.as_ref().or(self.out_of_reach.first())
    }

    /// Whether what is wrong is at `pointer`, or inside what is there.
    pub fn faults(&self, pointer: &str) -> bool {
        let Some(fault) = &self.fault else {
            return false;
        };
        format!("{fault}/").starts_with(&format!("{pointer}/"))
    }

    /// Whether an element is at fault, or is somewhere that it should not be.
    pub fn marks(&self, element: &str) -> bool {
        self.out_of_reach.contains(element)
            || (self.fault.is_some() && self.faults(&settings_of(element)))
    }
}

fn out_of_reach(level: &Value) -> BTreeSet<String> {
    let cues = entries(&level["timeline"]).iter().enumerate();
    cues.filter(|(_, cue)| is_out_of_reach(level, cue))
        .map(|(index, _)| format!("/timeline/{index}"))
        .collect()
}

/// Turns a key path such as `pegs[2].at` into `/pegs/2/at`.
fn pointer_of(error: &Error) -> String {
    let keys = error.path.replace(['.', '['], "/").replace(']', "");
    format!("/{keys}")
}

/// The library with as much of a faulty level in it as can be made valid.
fn mend(mut draft: Draft, id: &str, library: &Library) -> Option<Library> {
    add_essentials(&mut draft);

    for _ in 0..MOST_FAULTS {
        let error = match draft.added_to(library, id) {
            Ok(library) => return Some(library),
            Err(error) => error,
        };
        let before = draft.value.clone();
        remove_part(&mut draft.value, &pointer_of(&error))?;
        Wishes::guessed_from(&before).settle(&before, &mut draft.value);
    }
    None
}

/// Supplies what a level cannot do without, in a form that does not show.
fn add_essentials(draft: &mut Draft) {
    match draft.kind {
        Kind::Board => {
            let behind_launcher = vec2(draft.size().x / 2.0, 0.0);
            let peg = json!({"at": point(behind_launcher), "radius": 2, "star": "never"});
            push(&mut draft.value, "/pegs", peg);
        }
        Kind::Stage => *slot(&mut draft.value, "/duration") = number(limits::longest_stage()),
        Kind::Powerup | Kind::Rules | Kind::Voyage | Kind::Definition(_) => {}
    }
}

/// For a fault at `/pegs/2/at`, takes out `/pegs/2`, or failing that `/pegs`.
fn remove_part(level: &mut Value, fault: &str) -> Option<Value> {
    let first_keys = |count: usize| {
        // What comes before the first slash is empty, and no key.
        let pieces: Vec<&str> = fault.split('/').take(1 + count).collect();
        pieces.join("/")
    };

    if let Some(entry) = remove(level, &first_keys(2)) {
        return Some(entry);
    }
    remove(level, &first_keys(1))
}
