//! Numbers, as the player's language writes them.

use super::wording::{fill, tr};
use crate::in_context;

/// A number with its thousands set apart, such as 12,400.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(&tr(in_context!("between the thousands of a number", ",")))
}

/// A number as Rust has written it, such as 2.5, with the language's own decimal mark.
pub fn decimal(number: impl ToString) -> String {
    let mark = tr(in_context!("before the decimals of a number", "."));
    number.to_string().replace('.', &mark)
}

/// Such as "25%" for 0.25.
pub fn percent(share: f32) -> String {
    let number = format!("{:.0}", 100.0 * share);
    fill(
        in_context!("a percentage", "{number}%"),
        &[("number", &number)],
    )
}
