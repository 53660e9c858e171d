//! Puts an error into the words that the Workshop's forms use.

use super::label::{capitalised, label};

/// `path` is a key path, such as `pegs[2].radius`.
pub fn in_words(path: &str, message: &str) -> String {
    let message = quoting_labels(&rephrased(message));
    match place_in_words(path) {
        place if place.is_empty() => capitalised(&message),
        place => format!("{place}: {message}"),
    }
}

/// The kind and the id of what a message says is unknown.
pub fn unknown_in(message: &str) -> Option<(&str, &str)> {
    let (noun, rest) = message.strip_prefix("unknown ")?.split_once(" `")?;
    Some((noun, rest.split('`').next()?))
}

/// `pegs[2].radius` is "Pegs 3, Radius", since a form counts from 1.
fn place_in_words(path: &str) -> String {
    let in_words = |step: &str| {
        let mut pieces = step.split(['[', ']']).filter(|piece| !piece.is_empty());
        let mut words = label(pieces.next().unwrap_or_default());
        for index in pieces.filter_map(|piece| piece.parse::<usize>().ok()) {
            words += &format!(" {}", index + 1);
        }
        words
    };
    let steps: Vec<String> = path.split('.').map(in_words).collect();
    steps.join(", ")
}

fn rephrased(message: &str) -> String {
    match unknown_in(message) {
        Some(("gate", _)) => return "this button has no gate".into(),
        Some((noun, "")) => return format!("choose a {noun}"),
        Some((noun, id)) => return format!("there is no {noun} called “{id}”"),
        None => {}
    }

    if let Some((found, wanted)) = message
        .strip_prefix("found ")
        .and_then(|it| it.split_once(", expected "))
    {
        return format!("{found} will not do; it needs {wanted}");
    }
    match message.strip_prefix("expected ") {
        Some(wanted) => format!("it needs {wanted}"),
        None => message.replace("missing key ", "it needs "),
    }
}

/// A key between backticks becomes its label, and anything else there stays as it is.
fn quoting_labels(message: &str) -> String {
    let mut words = String::new();
    for (index, piece) in message.split('`').enumerate() {
        let is_key = piece
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        match index % 2 {
            0 => words += piece,
            _ if is_key => words += &label(piece),
            _ => words += &format!("“{piece}”"),
        }
    }
    words
}
