//! Deleting and copying the selected elements, each of which goes by its pointer.

use serde_json::Value;

use super::Move;
use super::element_kinds::settings_of;
use super::gates::tell_copies_apart;
use super::value::{entries, field_size, get, has, parent, push, remove};

pub(super) fn delete(level: &mut Value, selection: &[String]) {
    // Sorting by length first puts `/pegs/9` before `/pegs/10`.
    let mut pointers: Vec<&String> = selection.iter().collect();
    pointers.sort_by_key(|pointer| (pointer.len(), *pointer));

    // Later entries go first, so that the pointers of the others hold.
    for pointer in pointers.into_iter().rev() {
        remove(level, pointer);

        // What checkpoints share goes with the last of them.
        let settings = settings_of(pointer);
        if let Some((list, _)) = parent(pointer)
            && settings != *pointer
            && entries(get(level, list)).is_empty()
        {
            remove(level, &settings);
        }
    }
}

/// A stage has only one boss.
pub fn can_be_copied(level: &Value, pointer: &str) -> bool {
    !has(get(level, pointer), "boss")
}

/// Adds a copy of each that can have one, and returns their pointers.
pub fn duplicate(level: &mut Value, selection: &[String]) -> Vec<String> {
    let mut copies = Vec::new();

    for pointer in selection {
        if let Some(element) = level.pointer(pointer).cloned()
            && let Some((list, _)) = parent(pointer)
            && can_be_copied(level, pointer)
        {
            copies.push(push(level, list, element));
        }
    }

    tell_copies_apart(level, &copies);
    copies
}

/// Adds an image of each on the other side of the field, and returns their pointers.
pub fn mirror(level: &mut Value, selection: &[String]) -> Vec<String> {
    let copies = duplicate(level, selection);
    let middle = field_size(level).x / 2.0;
    Move::Flip { x: middle }.apply(level, &copies);
    copies
}
