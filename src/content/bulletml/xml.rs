//! From the bytes of an XML file to its tree.

use roxmltree::{Document, ParsingOptions};

use crate::content::error::{NAME_CHARS, excerpt};
use crate::content::{Error, Source};

const MAX_BYTES: usize = 1 << 20;
/// The parser takes a call for each level.
const MAX_DEPTH: usize = 200;
/// The declaration is within this many bytes of the start.
const HEAD_BYTES: usize = 200;

/// Turns bytes into text, given the name of their encoding. `None` for a name that it does not know.
pub type Decoder = fn(&[u8], &str) -> Option<String>;

/// The file's text, with comments blanked out and every line in its place.
pub fn text_of(source: &Source, decode: Decoder) -> Result<String, Error> {
    let refuse = |message: String| Error::new(&source.name, message);
    if source.bytes.len() > MAX_BYTES {
        return Err(refuse(format!(
            "the file is over the limit of {} MB",
            MAX_BYTES >> 20
        )));
    }

    let encoding = declared_encoding(&source.bytes);
    let Some(text) = decode(&source.bytes, &encoding) else {
        return Err(refuse(format!(
            "unknown encoding `{}`",
            excerpt(&encoding, NAME_CHARS)
        )));
    };

    let text = without_remarks(&text);
    if depth(&text) > MAX_DEPTH {
        return Err(refuse(format!(
            "its elements nest over the limit of {MAX_DEPTH} deep"
        )));
    }
    Ok(text)
}

pub fn parse<'a>(file: &str, text: &'a str) -> Result<Document<'a>, Error> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).map_err(|error| Error {
        line: Some(error.pos().row as usize),
        ..Error::new(
            file,
            format!(
                "it is not well-formed XML: {}",
                excerpt(&error.to_string(), 200)
            ),
        )
    })
}

/// As XML has it: the byte order mark, or else the declaration, or else UTF-8.
fn declared_encoding(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, ..] | [b'<', 0, ..] => return "utf-16le".into(),
        [0xFE, 0xFF, ..] | [0, b'<', ..] => return "utf-16be".into(),
        _ => {}
    }

    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let declaration = head
        .trim_start()
        .strip_prefix("<?xml")
        .and_then(|rest| rest.split("?>").next());
    let named = declaration.and_then(|it| it.split_once("encoding")?.1.split(['"', '\'']).nth(1));

    // A declaration that could be read this way is not in UTF-16, whatever it says.
    let named = named.filter(|name| !name.to_lowercase().starts_with("utf-16"));
    named.unwrap_or("utf-8").into()
}

/// The games that these files come from allow `--` in a comment, and a declaration that is not
/// the very first thing. A strict parser does not.
fn without_remarks(text: &str) -> String {
    let uncommented = blank_out(text, "<!--", "-->");
    blank_out(&uncommented, "<?xml", "?>")
}

/// Leaves only the line breaks of whatever runs from `opening` to `closing`.
fn blank_out(text: &str, opening: &str, closing: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, from_opening)) = rest.split_once(opening)
        && let Some((inside, after)) = from_opening.split_once(closing)
    {
        kept += before;
        kept.extend(inside.matches('\n'));
        rest = after;
    }
    kept + rest
}

/// At least as deep as the elements nest.
fn depth(text: &str) -> usize {
    let mut open: usize = 0;
    let mut deepest = 0;
    for tag in text.split('<').skip(1) {
        // A quoted `>` could hide the end of a tag, so only what follows the last quote counts.
        let after_attributes = tag.rsplit(['"', '\'']).next().unwrap_or_default();
        let ending = after_attributes.split_once('>');
        let is_empty =
            ending.is_some_and(|(inside, after)| inside.ends_with('/') && after.trim().is_empty());

        if tag.starts_with('/') {
            open = open.saturating_sub(1);
        } else if !is_empty && !tag.starts_with(['!', '?']) {
            open += 1;
            deepest = deepest.max(open);
        }
    }
    deepest
}
