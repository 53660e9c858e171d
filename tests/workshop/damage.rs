//! Damages a file at random: its bytes, or what its JSON says.

use std::sync::LazyLock;

use pegnova::sim::Rng;
use serde_json::{Map, Value, json};

use crate::monkey::any;

/// How many entries of a list can be picked. Long lists would otherwise take nearly all the damage.
const ENTRIES_IN_REACH: usize = 12;

/// Text that upsets a parser.
const STRAY_TEXT: [&str; 8] = ["\"", "{", "]", "/*", "\\", "\u{feff}", "-", "é"];

static ODD_VALUES: LazyLock<Value> =
    LazyLock::new(|| json!([null, true, "", "drone", [], {}, [[]], [0, 0], [{}], "1/0"]));

static ODD_NUMBERS: LazyLock<Value> = LazyLock::new(|| {
    json!([
        0,
        0,
        1,
        2,
        -1,
        0.02,
        0.1,
        0.5,
        99,
        200,
        360,
        1500,
        5000,
        20000,
        -20000,
        1e9,
        1e30,
        u32::MAX,
        u64::MAX
    ])
});

/// Damages the bytes or, more often, leaves good JSON that says something else.
pub fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let at = rng.bits() as usize % bytes.len();

    if let Ok(mut value) = serde_json::from_slice::<Value>(bytes)
        && rng.unit() < 0.85
    {
        let changes = 1 + rng.bits() % 3;
        for _ in 0..changes {
            change_one_value(&mut value, rng);
        }
        return value.to_string().into();
    }

    let mut bytes = bytes.to_vec();
    damage_bytes(&mut bytes, at, rng);
    bytes
}

fn damage_bytes(bytes: &mut Vec<u8>, at: usize, rng: &mut Rng) {
    match rng.bits() % 4 {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.bits() as u8,
        2 => {
            let end = (at + 9).min(bytes.len());
            bytes.drain(at..end);
        }
        _ => {
            let stray = any(rng, &STRAY_TEXT).unwrap();
            bytes.splice(at..at, stray.bytes());
        }
    }
}

fn change_one_value(file: &mut Value, rng: &mut Rng) {
    let all = pointers(file, "");
    let source = any(rng, &all).unwrap();
    let target = any(rng, &all).unwrap();

    let from_elsewhere = file.pointer(source).cloned().unwrap_or_default();
    if let Some(place) = file.pointer_mut(target) {
        *place = replacement(place, from_elsewhere, rng);
    }
}

/// A value of the same type as `old`, or one from elsewhere in the file, or an odd one.
fn replacement(old: &Value, from_elsewhere: Value, rng: &mut Rng) -> Value {
    let roll = rng.unit();
    match old {
        Value::Number(_) if roll < 0.9 => any_entry(&ODD_NUMBERS, rng),
        Value::Bool(on) if roll < 0.9 => json!(!on),
        Value::Array(list) if roll < 0.5 => resampled(list, rng),
        Value::Object(keys) if roll < 0.6 => thinned(keys, rng),
        _ if roll < 0.8 => from_elsewhere,
        _ => any_entry(&ODD_VALUES, rng),
    }
}

fn any_entry(list: &Value, rng: &mut Rng) -> Value {
    any(rng, list.as_array().unwrap()).unwrap().clone()
}

/// A list in which each entry is missing, there once or there twice.
fn resampled(list: &[Value], rng: &mut Rng) -> Value {
    let mut kept = Vec::new();
    for entry in list.iter().chain(list) {
        if rng.unit() < 0.5 {
            kept.push(entry.clone());
        }
    }
    Value::Array(kept)
}

/// An object with some of its keys missing.
fn thinned(keys: &Map<String, Value>, rng: &mut Rng) -> Value {
    let mut kept = Map::new();
    for (key, inner) in keys {
        if rng.unit() < 0.8 {
            kept.insert(key.clone(), inner.clone());
        }
    }
    Value::Object(kept)
}

/// The pointer of everything in reach inside a value, and last its own.
pub fn pointers(value: &Value, pointer: &str) -> Vec<String> {
    let mut found = Vec::new();
    match value {
        Value::Array(list) => {
            for (index, inner) in list.iter().take(ENTRIES_IN_REACH).enumerate() {
                found.extend(pointers(inner, &format!("{pointer}/{index}")));
            }
        }
        Value::Object(keys) => {
            for (key, inner) in keys {
                found.extend(pointers(inner, &format!("{pointer}/{key}")));
            }
        }
        _ => {}
    }

    found.push(pointer.into());
    found
}
