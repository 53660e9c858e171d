//! Deleting and copying the selected elements, each of which goes by its pointer.

use serde_json::Value;

use super::Move;
use super::value::{field_size, has, parent, push, remove};

pub fn delete(level: &mut Value, selection: &[String]) {
    // Sorting by length first puts `/pegs/9` before `/pegs/10`.
    let mut pointers: Vec<&String> = selection.iter().collect();
    pointers.sort_by_key(|pointer| (pointer.len(), *pointer));

    // Later entries go first, so that the pointers of the others hold.
    for pointer in pointers.into_iter().rev() {
        remove(level, pointer);
    }
}

/// Adds a copy of each, and returns their pointers. What a level has only one of stands for its
/// own copy.
pub fn duplicate(level: &mut Value, selection: &[String]) -> Vec<String> {
    let mut copies = Vec::new();
    for pointer in selection {
        let Some(element) = level.pointer(pointer).cloned() else {
            continue;
        };
        let Some((list, _)) = parent(pointer) else {
            continue;
        };

        let is_only_one = list.is_empty() || has(&element, "boss");
        let copy = if is_only_one {
            pointer.clone()
        } else {
            push(level, list, element)
        };
        copies.push(copy);
    }
    copies
}

/// Adds an image of each on the other side of the field, and returns their pointers.
pub fn mirror(level: &mut Value, selection: &[String]) -> Vec<String> {
    let copies = duplicate(level, selection);
    let middle = field_size(level).x / 2.0;
    Move::Flip { x: middle }.apply(level, &copies);
    copies
}
