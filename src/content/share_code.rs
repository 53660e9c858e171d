//! Share codes: a content file as one word that survives chat and mail.
//!
//! A code is `pegnova1:` and then, in URL-safe base64, the length and the CRC-32 of the deflated
//! file, each as four big-endian bytes, and the deflated file. The length tells a code that was cut
//! from one that was altered.

use crate::language::tr;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::json::decode_text;
use super::{Error, Format, MAX_FILE_BYTES, Source};

/// What a code goes by, where a file would have its name.
const NAME: &str = "the share code";
const FORMAT: u32 = Format::SHARE_CODE.0;
const MARK: &str = "pegnova";
const HEADER_BYTES: usize = 8;
/// The fewest whole groups of base64 letters that hold the length.
const LENGTH_LETTERS: usize = 8;
/// The longest text that is searched for a code.
const MAX_TEXT_BYTES: usize = 2 * MAX_FILE_BYTES;
/// A message is searched for this many things that start as a code does.
const MOST_CANDIDATES: usize = 16;
/// The quotes and invisible marks that a trip through a message adds.
const STRAY_MARKS: &str = "`\"'“”„‘’«»>\u{ad}\u{200b}\u{2060}\u{feff}";

pub fn encode(file: &[u8]) -> String {
    let mut writer = DeflateEncoder::new(Vec::new(), Compression::best());
    writer.write_all(file).expect("writing to memory");
    let deflated = writer.finish().expect("writing to memory");

    let mut bytes = header(&deflated);
    bytes.extend(deflated);
    format!("{MARK}{FORMAT}:{}", BASE64.encode(bytes))
}

fn header(deflated: &[u8]) -> Vec<u8> {
    let length = deflated.len() as u32;
    let mut crc = Crc::new();
    crc.update(deflated);
    [length.to_be_bytes(), crc.sum().to_be_bytes()].concat()
}

/// Whether a file is meant as a code, alone or in a message.
pub fn recognises(bytes: &[u8]) -> bool {
    let Ok(text) = text_of(bytes) else {
        return false;
    };
    let text: String = letters(&text).collect();

    // JSON may quote a code, or be named after the game.
    let is_json = ["{", "[{", "[]", "//", "/*"]
        .iter()
        .any(|opening| text.starts_with(opening));
    let opens_with_mark = text
        .get(..MARK.len())
        .is_some_and(|opening| opening.eq_ignore_ascii_case(MARK));
    opens_with_mark || (!is_json && !candidates(&text).is_empty())
}

/// Like [`decode`], for text as it was saved.
pub fn decode_file(bytes: &[u8]) -> Result<Source, Error> {
    decode(&text_of(bytes)?)
}

fn text_of(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    decode_text(bytes).map_err(|bad| Error::new(NAME, bad.message))
}

/// The file in the first sound code that the text has.
pub fn decode(text: &str) -> Result<Source, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    let text: String = letters(text).collect();
    let candidates = candidates(&text);

    if let Some(source) = candidates.iter().find_map(|code| read_code(code).ok()) {
        return Ok(source);
    }

    // The one that is likeliest to be meant says what is wrong.
    let has_known_label = |code: &&&str| check_label(split_label(code).0).is_ok();
    let likeliest = candidates
        .iter()
        .rfind(has_known_label)
        .or(candidates.last());
    read_code(likeliest.unwrap_or(&text.as_str()))
}

fn read_code(code: &str) -> Result<Source, Error> {
    let (label, body) = split_label(code);
    check_label(label)?;

    Ok(Source::new(NAME, read_body(body)?))
}

fn split_label(code: &str) -> (&str, &str) {
    code.split_once(':').unwrap_or((code, ""))
}

/// The text without its spaces, line breaks and stray marks.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|letter| !letter.is_whitespace() && !STRAY_MARKS.contains(*letter))
}

/// The text from each place where the mark has a digit after it. A message may name the game as
/// well, and that may run into a time of day.
fn candidates(text: &str) -> Vec<&str> {
    let starts_code =
        |rest: &&str| rest[MARK.len()..].starts_with(|letter: char| letter.is_ascii_digit());

    text.to_ascii_lowercase()
        .match_indices(MARK)
        .map(|(at, _)| &text[at..])
        .filter(starts_code)
        .take(MOST_CANDIDATES)
        .collect()
}

/// The label is the mark and a format, such as `pegnova1`.
fn check_label(label: &str) -> Result<(), Error> {
    let label = label.to_ascii_lowercase();
    let format = label
        .strip_prefix(MARK)
        .and_then(|digits| digits.parse::<u32>().ok());

    let message = match format {
        Some(1..=FORMAT) => return Ok(()),
        Some(format @ 1..) => tr!(
            "format {format} is newer than this version of Pegnova; update the game to open it",
            format
        ),
        _ => tr!(
            "expected it to start with `{MARK}{FORMAT}:`; copy all of it",
            MARK,
            FORMAT
        ),
    };
    Err(Error::new(NAME, message))
}

fn read_body(body: &str) -> Result<Vec<u8>, Error> {
    let promised = promised_letters(body);
    // Whatever follows the code is the rest of the message.
    let body = promised
        .and_then(|length| body.get(..length))
        .unwrap_or(body);

    if let Ok(bytes) = BASE64.decode(body)
        && let Some((written_header, deflated)) = bytes.split_at_checked(HEADER_BYTES)
        && written_header == header(deflated)
    {
        return inflate(deflated);
    }

    if body.len() < promised.unwrap_or(LENGTH_LETTERS) {
        Err(Error::new(NAME, tr("it is cut short; copy all of it")))
    } else {
        Err(altered())
    }
}

/// How many letters the header says that there are.
fn promised_letters(body: &str) -> Option<usize> {
    let opening = BASE64.decode(body.get(..LENGTH_LETTERS)?).ok()?;
    let deflated_bytes = u32::from_be_bytes(*opening.first_chunk()?) as usize;
    if deflated_bytes > MAX_FILE_BYTES {
        return None;
    }
    // Base64 spends four letters on three bytes.
    Some((4 * (HEADER_BYTES + deflated_bytes)).div_ceil(3))
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    DeflateDecoder::new(deflated)
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut file)
        .map_err(|_| altered())?;

    if file.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Ok(file)
}

fn altered() -> Error {
    Error::new(NAME, tr("it has been altered on the way; ask for it again"))
}

fn too_large() -> Error {
    let megabytes = MAX_FILE_BYTES >> 20;
    Error::new(
        NAME,
        format!("it unpacks to over the limit of {megabytes} MB"),
    )
}
