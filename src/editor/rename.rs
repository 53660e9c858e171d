//! Gives one of a draft's own definitions another id, and has all that names it follow.

use std::mem;

use serde_json::Value;

use super::Kind;
use super::references::{redirect, references};
use super::value::parent;
use crate::content::audit::LONGEST_ID;
use crate::content::{Pack, Section};

/// Changes the key that `pointer` ends in, or says why it cannot be that. `pack` is all that the
/// draft can refer to.
pub fn rename(
    kind: Kind,
    file: &mut Value,
    pointer: &str,
    new_id: &str,
    pack: &Pack,
) -> Result<(), String> {
    let new_id = new_id.trim();
    let Some((holder, old_id)) = parent(pointer) else {
        return Ok(());
    };
    let Some(Value::Object(keys)) = file.pointer_mut(holder) else {
        return Ok(());
    };
    if new_id == old_id {
        return Ok(());
    }

    // Other maps, such as a pattern's parameters, hold no definitions.
    let section = Section::with_key(
        holder
            .trim_start_matches("/definitions")
            .trim_start_matches('/'),
    );
    if new_id.is_empty() || new_id.len() > LONGEST_ID {
        return Err(format!("A name takes 1 to {LONGEST_ID} letters"));
    }
    if keys.contains_key(new_id)
        || section.is_some_and(|section| pack.ids(section).contains(&new_id))
    {
        return Err(format!("Something else is called {new_id}"));
    }

    for (key, value) in mem::take(keys) {
        let key = if key == old_id { new_id.into() } else { key };
        keys.insert(key, value);
    }
    if let Some(section) = section {
        let references = references(kind, file, "");
        redirect(file, &references, section, [&old_id, new_id]);
    }
    Ok(())
}
