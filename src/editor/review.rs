//! What a draft comes to: the content that it makes, and what is wrong with it.

use serde_json::json;

use super::value::{point, push, remove, slot};
use super::{Draft, Kind};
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
    /// A level with its faulty parts left out, so that it can be drawn while it cannot be played.
    pub sketch: Option<Setup>,
    /// All that the draft can refer to.
    pub pack: Pack,
}

pub(super) fn add(library: &Library, id: &str, draft: &Draft) -> Result<Library, Error> {
    // A draft is no file that the author can open, so only the key path says where.
    let unfiled = |mut errors: Vec<Error>| Error {
        file: String::new(),
        line: None,
        ..errors.remove(0)
    };
    library.overlaid(&[draft.source(id)]).map_err(unfiled)
}

fn pointer(error: &Error) -> String {
    format!("/{}", error.path.replace(['.', '['], "/").replace(']', ""))
}

impl Review {
    /// Whether what is wrong is at `pointer`, or inside what is there.
    pub fn faults(&self, pointer: &str) -> bool {
        self.fault
            .as_ref()
            .is_some_and(|fault| format!("{fault}/").starts_with(&format!("{pointer}/")))
    }

    pub fn new(draft: &Draft, id: &str, library: &Library) -> Self {
        let whole = add(library, id, draft);
        let mended = if whole.is_err() && draft.kind.is_level() {
            mend(draft.clone(), id, library)
        } else {
            None
        };
        let drawn = whole
            .as_ref()
            .ok()
            .or(mended.as_ref())
            .filter(|_| draft.kind.is_level());
        let mut pack = whole.as_ref().unwrap_or(library).pack().clone();
        if let Some(level) = drawn.and_then(|library| library.level(id).ok()) {
            pack.overlay(&level.own_pack());
        }
        let sketch = drawn
            .and_then(|library| library.bundle(id, None, &[]).ok())
            .map(Setup::new);
        Self {
            fault: whole.as_ref().err().map(pointer),
            library: whole,
            sketch,
            pack,
        }
    }
}

fn mend(mut draft: Draft, id: &str, library: &Library) -> Option<Library> {
    if draft.kind == Kind::Board {
        // A board needs a peg, so there is one out of sight behind the launcher.
        let hidden =
            json!({"at": point(vec2(draft.size().x / 2.0, 0.0)), "radius": 2, "star": "never"});
        push(&mut draft.value, "/pegs", hidden);
    } else if draft.kind == Kind::Stage {
        *slot(&mut draft.value, "/duration") = json!(14_400);
    }
    for _ in 0..MOST_FAULTS {
        match add(library, id, &draft) {
            Ok(library) => return Some(library),
            Err(error) => {
                let pointer = pointer(&error);
                let part: Vec<&str> = pointer.split('/').take(3).collect();
                remove(&mut draft.value, &part.join("/"))
                    .or_else(|| remove(&mut draft.value, &part[..2].join("/")))?;
                draft = draft.settled();
            }
        }
    }
    None
}
