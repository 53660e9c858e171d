//! Turns a file as people save it into strict JSON, blanking in place so that line numbers hold.

/// A line number and what is wrong there.
type Fault = (usize, &'static str);

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// Decodes the text, and blanks comments, trailing commas and the `.0` of whole numbers.
pub fn strict_json(bytes: &[u8]) -> Result<String, Fault> {
    let mut text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n").into_bytes();
    // The last byte that was neither space nor comment, and a comma that may prove to be trailing.
    let (mut previous, mut comma) = (b'[', None);
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        let rest = &text[at..];
        if byte.is_ascii_whitespace() {
            at += 1;
        } else if rest.starts_with(b"//") || rest.starts_with(b"/*") {
            let length =
                comment_length(rest).ok_or_else(|| (line_at(&text, at), "this comment is never closed"))?;
            text[at..at + length].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
            at += length;
        } else {
            if let (b']' | b'}', Some(comma)) = (byte, comma) {
                text[comma] = b' ';
            }
            comma = (byte == b',' && !b"[{,:".contains(&previous)).then_some(at);
            previous = byte;
            at += match byte {
                b'"' => string_length(&text[at..]),
                b'0'..=b'9' => trim_whole_number(&mut text[at..]),
                _ => 1,
            };
        }
    }
    Ok(String::from_utf8(text).expect("only whole characters were blanked"))
}

fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| (1, "the file is not valid UTF-16 text; save it as UTF-8"))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON opens with an ASCII character, so a zero byte beside it means UTF-16 with no mark.
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => {
                Err((line_at(bytes, error.valid_up_to()), "this is not UTF-8 text; save it as UTF-8"))
            }
        },
    }
}

fn comment_length(text: &[u8]) -> Option<usize> {
    if text[1] == b'/' {
        Some(text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len()))
    } else {
        text[2..].windows(2).position(|pair| pair == b"*/").map(|at| at + 4)
    }
}

fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Rewrites `5.0` or `1.5e+03` as a whole number where it fits, and returns the length of the number.
fn trim_whole_number(text: &mut [u8]) -> usize {
    let length =
        text.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-')).count();
    let number = &mut text[..length];
    if !number.iter().all(u8::is_ascii_digit)
        && let Ok(value) = serde_json::from_slice::<f64>(number)
        && value.fract() == 0.0
        && value < 9e15
    {
        let whole = format!("{:<length$}", value as u64);
        if whole.len() == length {
            number.copy_from_slice(whole.as_bytes());
        }
    }
    length
}
