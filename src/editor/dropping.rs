//! Where a picture or a recording goes, when it is dropped on a draft that is open.

use serde_json::{Value, json};

use super::Draft;
use super::value::{child, field_size, measure, point, push, slot};
use crate::content::Section;
use crate::content::media::MediaKind;

/// A picture that is dropped on a board has a radius of this share of its shorter side.
const SCENERY_SHARE: f32 = 0.33;

impl Draft {
    /// The pointer of the key that takes a file like this, if it has one.
    pub fn place_for_file(&self, name: &str) -> Option<String> {
        let key = match (self.kind.section(), MediaKind::of_name(name)?) {
            (Section::Sprite | Section::Backdrop, MediaKind::Picture) => "image",
            (Section::Sound | Section::Track, MediaKind::Recording) => "file",
            _ => return None,
        };
        Some(child(&self.body(), key))
    }
}

pub fn put_file(file: &mut Value, pointer: &str, name: &str) {
    *slot(file, pointer) = name.into();
}

/// Puts a sprite in the middle of a board, and returns its pointer.
pub fn add_scenery(level: &mut Value, sprite: &str) -> String {
    let size = field_size(level);
    let radius = measure((SCENERY_SHARE * size.min_element()).round());
    push(
        level,
        "/scenery",
        json!({"sprite": sprite, "at": point(size / 2.0), "radius": radius}),
    )
}
