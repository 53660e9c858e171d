//! Reading and writing JSON by pointer. A draft can hold anything, so nothing here assumes a shape.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::content::board::BoardDef;
use crate::content::json::{Json, Limits};
use crate::content::stage::StageDef;
use crate::math::{Vec2, vec2};

/// Every whole number below this has an `f64` of its own.
const LARGEST_EXACT: f64 = 9e15;
/// Numbers are read as no larger than this, so that sums and products of them stay finite.
const LARGEST_READ: f64 = 1e9;

/// Whatever a draft says, its field is taken to have sides in this range.
const SHORTEST_SIDE: f32 = 200.0;
const LONGEST_SIDE: f32 = 5_000.0;

/// A number as a person would write it: to three decimals, and plain if it is whole.
pub fn number(value: impl Into<f64>) -> Value {
    let rounded = (value.into() * 1_000.0).round() / 1_000.0;
    if rounded.fract() == 0.0 && rounded.abs() < LARGEST_EXACT {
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
    let number = value.as_f64()?;
    Some(number.clamp(-LARGEST_READ, LARGEST_READ) as f32)
}

pub fn as_point(value: &Value) -> Option<Vec2> {
    let [x, y] = entries(value) else {
        return None;
    };
    Some(vec2(as_f32(x)?, as_f32(y)?))
}

/// The entries of a list; none for anything else.
pub fn entries(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Those entries of a list that are points.
pub fn points(list: &Value) -> Vec<Vec2> {
    entries(list).iter().filter_map(as_point).collect()
}

/// Each key of an object with its value; none for anything else.
pub fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

pub fn first_key(value: &Value) -> Option<&str> {
    let (key, _) = members(value).next()?;
    Some(key)
}

/// Whether an object gives a value for `key`.
pub fn has(object: &Value, key: &str) -> bool {
    !object[key].is_null()
}

/// Null for text that is not JSON.
pub fn parse(text: &[u8]) -> Value {
    serde_json::from_slice(text).unwrap_or_default()
}

/// Parses what the game has written, with `5.0` as `5`.
pub fn parse_plainly(text: &[u8]) -> Value {
    parse(Json::trusted("", text).text().as_bytes())
}

/// A value as the game would read it, if it would.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    let text = value.to_string();
    let json = Json::read("", text.as_bytes(), Limits::CONTENT).ok()?;
    json.parse().ok()
}

/// Null where there is nothing.
pub fn get<'a>(root: &'a Value, pointer: &str) -> &'a Value {
    root.pointer(pointer).unwrap_or(&Value::Null)
}

/// The pointer of `key` within what is at `pointer`.
pub fn child(pointer: &str, key: &str) -> String {
    let escaped = key.replace('~', "~0").replace('/', "~1");
    format!("{pointer}/{escaped}")
}

/// The pointer of what holds a value, and its key there.
pub fn parent(pointer: &str) -> Option<(&str, String)> {
    let (holder, escaped) = pointer.rsplit_once('/')?;
    let key = escaped.replace("~1", "/").replace("~0", "~");
    Some((holder, key))
}

/// The place at `pointer`, with objects made on the way as needed.
pub fn slot<'a>(root: &'a mut Value, pointer: &str) -> &'a mut Value {
    let Some((holder, key)) = parent(pointer) else {
        return root;
    };
    let holder = slot(root, holder);

    if let Some(index) = index_in(entries(holder), &key) {
        return &mut holder[index];
    }
    if !holder.is_object() {
        *holder = Map::new().into();
    }
    &mut holder[key]
}

/// The index that a key stands for, if the list has such an entry.
fn index_in(list: &[Value], key: &str) -> Option<usize> {
    key.parse().ok().filter(|index| *index < list.len())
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

/// Takes out the value at `pointer`, leaving the others in their order.
pub fn remove(root: &mut Value, pointer: &str) -> Option<Value> {
    let (holder, key) = parent(pointer)?;
    match root.pointer_mut(holder)? {
        Value::Object(keys) => keys.shift_remove(&key),
        Value::Array(list) => {
            let index = index_in(list, &key)?;
            Some(list.remove(index))
        }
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
    let size = as_point(&level["size"]).unwrap_or(usual);
    size.clamp(Vec2::splat(SHORTEST_SIDE), Vec2::splat(LONGEST_SIDE))
}
