//! What the Workshop offers, which is all in `kit.json`.

use std::sync::LazyLock;

use serde_json::Value;

use super::value::parse;

/// | Key | Holds |
/// | --- | --- |
/// | `new` | The draft that each kind starts as |
/// | `elements` | The kinds of thing on a level's field |
/// | `tools` | The tools for a board, and for a stage |
/// | `needs` | For a key of an element, the keys that it shows beside in a form |
/// | `first_values` | What a key holds when it has just been given |
/// | `first_entries` | What is added to a list |
/// | `previews` | The levels that things are tried out on |
/// | `showcases` | For each kind of definition, which level shows it, and `with` what changes. `$id` is its id |
pub static KIT: LazyLock<Value> = LazyLock::new(|| parse(include_bytes!("kit.json")));
