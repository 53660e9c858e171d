//! Reading and writing JSON by pointer. A draft can hold anything, so nothing here assumes a shape.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::content::MAX_FILE_BYTES;
use crate::content::board::BoardDef;
use crate::content::json::Json;
use crate::content::stage::StageDef;
use crate::math::{Vec2, vec2};

/// A number as a person would write it: to three decimals, and plain if it is whole.
pub fn number(value: impl Into<f64>) -> Value {
    let rounded = (value.into() * 1_000.0).round() / 1_000.0;
    if rounded.fract() == 0.0 && rounded.abs() < 9e15 {
        json!(rounded as i64)
    } else {
        json!(rounded)
    }
}

/// A length or an angle, to a tenth.
pub fn measure(value: f32) -> Value {
    number((f64::from(value) * 10.0).round() / 10.0)
}

pub fn point(at: Vec2) -> Value {
    json!([measure(at.x), measure(at.y)])
}

pub fn as_f32(value: &Value) -> Option<f32> {
    value.as_f64().map(|number| number.clamp(-1e9, 1e9) as f32)
}

pub fn as_point(value: &Value) -> Option<Vec2> {
    let [x, y] = &value.as_array()?[..] else {
        return None;
    };
    Some(vec2(as_f32(x)?, as_f32(y)?))
}

/// The entries of a list; none for anything else.
pub fn entries(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn parse(text: &[u8]) -> Value {
    serde_json::from_slice(text).unwrap_or_default()
}

/// Parses what the game has written, with `5.0` as `5`.
pub fn parse_plainly(text: &[u8]) -> Value {
    parse(Json::trusted("", text).text().as_bytes())
}

pub fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    Json::read("", value.to_string().as_bytes(), MAX_FILE_BYTES)
        .ok()?
        .parse()
        .ok()
}

pub fn get<'a>(root: &'a Value, pointer: &str) -> &'a Value {
    root.pointer(pointer).unwrap_or(&Value::Null)
}

pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The pointer of what holds a value, and its key there.
pub fn parent(pointer: &str) -> Option<(&str, String)> {
    pointer
        .rsplit_once('/')
        .map(|(holder, key)| (holder, key.replace("~1", "/").replace("~0", "~")))
}

/// The place at `pointer`, with objects made on the way as needed.
pub fn slot<'a>(root: &'a mut Value, pointer: &str) -> &'a mut Value {
    let Some((holder, key)) = parent(pointer) else {
        return root;
    };
    let holder = slot(root, holder);
    if let Some(index) = key
        .parse::<usize>()
        .ok()
        .filter(|index| *index < entries(holder).len())
    {
        return &mut holder[index];
    }
    if !holder.is_object() {
        *holder = Map::new().into();
    }
    &mut holder[key]
}

/// Adds to the list at `pointer`, and returns the pointer of the new entry.
pub fn push(root: &mut Value, pointer: &str, entry: Value) -> String {
    let index = entries(get(root, pointer)).len();
    match slot(root, pointer) {
        Value::Array(list) => list.push(entry),
        other => *other = vec![entry].into(),
    }
    format!("{pointer}/{index}")
}

pub fn remove(root: &mut Value, pointer: &str) -> Option<Value> {
    let (holder, key) = parent(pointer)?;
    match root.pointer_mut(holder)? {
        Value::Object(keys) => keys.shift_remove(&key),
        Value::Array(list) => key
            .parse()
            .ok()
            .filter(|index| *index < list.len())
            .map(|index| list.remove(index)),
        _ => None,
    }
}

/// The width and height of a level's field.
pub fn field_size(level: &Value) -> Vec2 {
    let usual = if level["mode"] == "pegs" {
        BoardDef::default().size.0
    } else {
        StageDef::default().size.0
    };
    as_point(&level["size"])
        .unwrap_or(usual)
        .clamp(Vec2::splat(200.0), Vec2::splat(5_000.0))
}
