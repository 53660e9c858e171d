//! JSON laid out for people: whatever fits on one line stays on one.

use serde_json::Value;

const WIDTH: usize = 120;

pub fn readable(value: &Value) -> String {
    // With the first line counted as full, the outermost brackets always open out.
    block(value, "", WIDTH) + "\n"
}

/// A list or an object.
struct Container<'a> {
    open: char,
    parts: Vec<Part<'a>>,
    close: char,
}

/// An entry of a list or an object.
struct Part<'a> {
    /// In an object, its quoted key and a colon.
    prefix: String,
    value: &'a Value,
}

impl<'a> Container<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        let unnamed = |value| Part {
            prefix: String::new(),
            value,
        };
        let named = |(key, value): (&String, &'a Value)| Part {
            prefix: format!("{}: ", Value::from(key.as_str())),
            value,
        };

        match value {
            Value::Array(list) => Some(Self {
                open: '[',
                parts: list.iter().map(unnamed).collect(),
                close: ']',
            }),
            Value::Object(keys) => Some(Self {
                open: '{',
                parts: keys.iter().map(named).collect(),
                close: '}',
            }),
            _ => None,
        }
    }
}

/// A value on one line, however long.
fn line(value: &Value) -> String {
    let Some(Container { open, parts, close }) = Container::of(value) else {
        return value.to_string();
    };
    let parts: Vec<String> = parts
        .into_iter()
        .map(|part| part.prefix + &line(part.value))
        .collect();
    format!("{open}{}{close}", parts.join(", "))
}

/// A value on as many lines as it needs. `taken` is how much of the first is used already.
fn block(value: &Value, indent: &str, taken: usize) -> String {
    let flat = line(value);
    if taken + flat.len() <= WIDTH {
        return flat;
    }
    let Some(Container { open, parts, close }) = Container::of(value) else {
        return flat;
    };

    let inner_indent = format!("{indent}  ");
    let mut lines = Vec::new();
    for part in parts {
        let start = format!("{inner_indent}{}", part.prefix);
        let rest = block(part.value, &inner_indent, start.len());
        lines.push(start + &rest);
    }
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}
