//! Looks texts up in the language in force, and puts values into them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

use super::po::CONTEXT_MARK;
use super::translation::Translation;

thread_local! {
    /// A text comes from the first of these that has it.
    static IN_FORCE: RefCell<Vec<Arc<Translation>>> = const { RefCell::new(Vec::new()) };
}

/// Translates a template, and puts in its values, which are translated too.
///
/// ```
/// let stop = 3;
/// assert_eq!(pegnova::tr!("Stop {stop} of {stops}", stop, stops = 12), "Stop 3 of 12");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::fill(
            $template,
            &[$((stringify!($name), &$crate::tr!(@value $name $($value)?))),*],
        )
    };
}

/// Like [`tr!`], in the form that goes with a number. That number is `{count}`.
///
/// ```
/// assert_eq!(pegnova::tr_count!(1_200, "One peg", "{count} pegs"), "1,200 pegs");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! tr_count {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $count as u64;
        $crate::language::fill_counted(
            count,
            [$one, $many],
            &[
                ("count", &$crate::language::grouped(count)),
                $((stringify!($name), &$crate::tr!(@value $name $($value)?))),*
            ],
        )
    }};
}

/// A fixed text that has a second meaning, and so needs a translation of its own. Only the text shows.
#[doc(hidden)]
#[macro_export]
macro_rules! in_context {
    ($context:literal, $text:literal) => {
        concat!($context, '\u{4}', $text)
    };
}

/// The name of each placeholder, with what goes there.
type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// With none, the language is English.
pub fn set(translations: Vec<Arc<Translation>>) {
    IN_FORCE.set(translations);
}

/// Nothing that `work` draws or words is translated.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let translations = IN_FORCE.take();
    let result = work();
    set(translations);
    result
}

fn look_up(find: impl Fn(&Translation) -> Option<&str>) -> Option<String> {
    IN_FORCE.with_borrow(|translations| {
        let found = translations.iter().find_map(|it| find(it));
        found.map(String::from)
    })
}

/// A text in the player's language, or as it is if it has no translation.
pub fn tr(text: &str) -> Cow<'_, str> {
    if let Some(translated) = look_up(|translation| translation.text(text)) {
        return translated.into();
    }
    english(text).into()
}

/// A text without any context.
pub fn english(text: &str) -> &str {
    text.split_once(CONTEXT_MARK)
        .map_or(text, |(_context, english)| english)
}

/// A text in the player's language, in capital letters.
pub fn capitals(text: &str) -> String {
    tr(text).to_uppercase()
}

/// What [`tr!`] calls.
pub fn fill(template: &str, values: Values) -> String {
    with_values(&tr(template), values)
}

/// What [`tr_count!`] calls.
pub fn fill_counted(count: u64, [one, many]: [&str; 2], values: Values) -> String {
    let english = if count == 1 { one } else { many };
    let translated = look_up(|translation| translation.counted(one, count));
    with_values(translated.as_deref().unwrap_or(english), values)
}

/// Braces within a value, or around an unknown name, stay as they are.
fn with_values(template: &str, values: Values) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();

    for piece in pieces {
        let placed = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(own, _)| *own == name)?;
            Some((value.to_string(), rest))
        });
        match placed {
            Some((value, rest)) => text.extend([&tr(&value), rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

/// Translates each part, and leaves out those that are empty.
pub fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, between: &str) -> String {
    let mut said = Vec::new();
    for part in parts {
        if !part.as_ref().is_empty() {
            said.push(tr(part.as_ref()).into_owned());
        }
    }
    said.join(&tr(between))
}

/// Such as "+1 life, +2 bombs".
pub fn listed(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(parts, in_context!("between the things in a list", ", "))
}
