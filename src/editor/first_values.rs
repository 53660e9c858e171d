//! What a key holds when it has just been given: what `kit.json` suggests, or else the least that
//! the schema asks for.

use serde_json::{Map, Value, json};

use super::kit::KIT;
use super::schema::{Node, Shape, Variant};
use super::value::{number, point};
use crate::content::Pack;
use crate::math::Vec2;

/// `key` is empty for an entry of a list or a map.
pub fn first_value(node: Node, key: &str, pack: &Pack) -> Value {
    let suggested = &KIT["first_values"][key];
    match node.shape() {
        Shape::Text if suggested.is_string() => suggested.clone(),
        Shape::Point | Shape::List(_) if suggested.is_array() => suggested.clone(),
        Shape::Object(_) | Shape::Choice(_) if suggested.is_object() => suggested.clone(),
        Shape::Number { min, max, .. } => number(suggested.as_f64().unwrap_or(1.0).clamp(min, max)),
        Shape::Switch => true.into(),
        Shape::Point => point(Vec2::ZERO),
        Shape::Text => "New".into(),
        Shape::Formula => 1.into(),
        Shape::Color => "#45deff".into(),
        Shape::File(_) => "".into(),
        Shape::Id(section) | Shape::Named(section, _) => {
            let first_id = pack.ids(section).first().copied();
            first_id.unwrap_or_default().into()
        }
        Shape::Choice(variants) => first_value_of_variant(variants[0], pack),
        Shape::List(inner) => {
            let length = node.length().unwrap_or(0);
            (0..length).map(|_| first_value(inner, key, pack)).collect()
        }
        Shape::Map(_) => Map::new().into(),
        // The schema lets a path leave out its legs, but it would go nowhere.
        Shape::Object(keys) => keys
            .into_iter()
            .filter(|(key, _)| node.requires(key) || *key == "legs")
            .map(|(key, inner)| (key, first_value(inner, key, pack)))
            .collect(),
    }
}

pub fn first_value_of_variant(Variant { name, inner }: Variant, pack: &Pack) -> Value {
    match inner {
        Some(inner) => json!({ name: first_value(inner, name, pack) }),
        None => name.into(),
    }
}
