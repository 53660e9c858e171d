//! Share codes: a content file as one word that survives chat and mail.
//!
//! A code is `pegnova1:` and then, in URL-safe base64, the length and the CRC-32 of the deflated file, each as four
//! big-endian bytes, and the deflated file. The length tells a code that was cut from one that was altered.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::{Error, Format, MAX_FILE_BYTES, Source};

const NAME: &str = "the share code";
const FORMAT: u32 = Format::SHARE_CODE.0;
const MARK: &str = "pegnova";
const HEADER_BYTES: usize = 8;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

pub fn encode(file: &[u8]) -> String {
    let mut writer = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed = writer
        .write_all(file)
        .and_then(|()| writer.finish())
        .expect("writing to memory");
    let whole = [
        &(packed.len() as u32).to_be_bytes()[..],
        &checksum(&packed),
        &packed,
    ]
    .concat();
    format!("{MARK}{FORMAT}:{}", BASE64.encode(whole))
}

/// Without the spaces, line breaks, quotes and invisible marks that a trip through a message adds.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|it| !it.is_whitespace() && !"`\"'>\u{ad}\u{200b}\u{2060}\u{feff}".contains(*it))
}

/// Whether a file is meant as a code.
pub fn recognises(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    letters(&start)
        .take(MARK.len())
        .collect::<String>()
        .eq_ignore_ascii_case(MARK)
}

pub fn decode(text: &str) -> Result<Source, Error> {
    let refuse = |message: &str| Error::new(NAME, message);
    let too_large = || {
        refuse(&format!(
            "it unpacks to over the limit of {} MB",
            MAX_FILE_BYTES >> 20
        ))
    };
    if text.len() > 2 * MAX_FILE_BYTES {
        return Err(too_large());
    }
    let text: String = letters(text).collect();
    let is_label =
        |at: &usize| text[at + MARK.len()..].starts_with(|letter: char| letter.is_ascii_digit());
    let start = text
        .to_ascii_lowercase()
        .match_indices(MARK)
        .map(|(at, _)| at)
        .find(is_label)
        .unwrap_or(0);
    let (label, body) = text[start..]
        .split_once(':')
        .unwrap_or((&text[start..], ""));
    let length = promised_length(body);
    // Whatever follows the code is the rest of the message.
    let body = length.and_then(|length| body.get(..length)).unwrap_or(body);
    match label
        .to_ascii_lowercase()
        .strip_prefix(MARK)
        .and_then(|format| format.parse::<u32>().ok())
    {
        Some(1..=FORMAT) => {}
        Some(format @ 1..) => {
            return Err(refuse(&format!(
                "format {format} is newer than this version of Pegnova; update the game to open it"
            )));
        }
        _ => {
            return Err(refuse(&format!(
                "expected it to start with `{MARK}{FORMAT}:`; copy all of it"
            )));
        }
    }
    let altered = || refuse("it has been altered on the way; ask for it again");
    let whole = BASE64
        .decode(body)
        .ok()
        .filter(|whole| whole.len() >= HEADER_BYTES);
    match whole.as_deref().map(|whole| whole.split_at(HEADER_BYTES)) {
        Some((header, packed))
            if header == [(packed.len() as u32).to_be_bytes(), checksum(packed)].concat() =>
        {
            let mut file = Vec::new();
            DeflateDecoder::new(packed)
                .take(MAX_FILE_BYTES as u64 + 1)
                .read_to_end(&mut file)
                .map_err(|_| altered())?;
            if file.len() > MAX_FILE_BYTES {
                Err(too_large())
            } else {
                Ok(Source::new(NAME, file))
            }
        }
        _ if body.len() < length.unwrap_or(8) => Err(refuse("it is cut short; copy all of it")),
        _ => Err(altered()),
    }
}

/// How many letters the header says that there are.
fn promised_length(body: &str) -> Option<usize> {
    let bytes = u32::from_be_bytes(*BASE64.decode(body.get(..8)?).ok()?.first_chunk()?) as usize;
    (bytes <= MAX_FILE_BYTES).then(|| (4 * (HEADER_BYTES + bytes)).div_ceil(3))
}
