//! JSON laid out for people: whatever fits on one line stays on one.

use serde_json::Value;

const WIDTH: usize = 120;

pub fn readable(value: &Value) -> String {
    block(value, "", WIDTH) + "\n"
}

/// An entry of a list or an object, with what goes before it.
type Part<'a> = (String, &'a Value);

/// Its parts, and the brackets around them.
fn parts(value: &Value) -> Option<(Vec<Part<'_>>, [char; 2])> {
    match value {
        Value::Array(list) => Some((
            list.iter().map(|entry| (String::new(), entry)).collect(),
            ['[', ']'],
        )),
        Value::Object(keys) => Some((
            keys.iter()
                .map(|(key, it)| (format!("{}: ", Value::from(key.as_str())), it))
                .collect(),
            ['{', '}'],
        )),
        _ => None,
    }
}

fn line(value: &Value) -> String {
    let Some((parts, [open, close])) = parts(value) else {
        return value.to_string();
    };
    let parts: Vec<String> = parts
        .into_iter()
        .map(|(key, part)| key + &line(part))
        .collect();
    format!("{open}{}{close}", parts.join(", "))
}

/// `taken` is how much of the first line is used already.
fn block(value: &Value, indent: &str, taken: usize) -> String {
    let flat = line(value);
    let Some((parts, [open, close])) = parts(value).filter(|_| taken + flat.len() > WIDTH) else {
        return flat;
    };
    let inner = format!("{indent}  ");
    let lay_out = |(key, part): Part| {
        format!(
            "{inner}{key}{}",
            block(part, &inner, inner.len() + key.len())
        )
    };
    format!(
        "{open}\n{}\n{indent}{close}",
        parts
            .into_iter()
            .map(lay_out)
            .collect::<Vec<_>>()
            .join(",\n")
    )
}
