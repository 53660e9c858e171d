//! Turns a file as people save it into strict JSON, with every value still on its line.

/// A line number and what is wrong there.
type Fault = (usize, &'static str);

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// Decodes the text, drops comments and trailing commas, and writes whole numbers such as `5.0` plainly.
pub fn strict_json(bytes: &[u8]) -> Result<String, Fault> {
    let text = decode(bytes)?
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .into_bytes();
    let mut strict = Vec::with_capacity(text.len());
    // The last byte that was neither space nor comment, and a comma that may prove to be trailing.
    let (mut previous, mut comma) = (b'[', None);
    let mut rest = text.as_slice();
    while let Some(&byte) = rest.first() {
        if rest.starts_with(b"//") || rest.starts_with(b"/*") {
            let unclosed = || {
                (
                    line_at(&text, text.len() - rest.len()),
                    "this comment is never closed",
                )
            };
            let comment = &rest[..comment_length(rest).ok_or_else(unclosed)?];
            strict.extend(comment.iter().filter(|byte| **byte == b'\n').chain(b" "));
            rest = &rest[comment.len()..];
            continue;
        }
        if !byte.is_ascii_whitespace() {
            if let (b']' | b'}', Some(comma)) = (byte, comma) {
                strict[comma] = b' ';
            }
            comma = (byte == b',' && !b"[{,:".contains(&previous)).then_some(strict.len());
            previous = byte;
        }
        let token;
        (token, rest) = rest.split_at(token_length(rest).min(rest.len()));
        match whole_number(token) {
            Some(whole) => strict.extend(whole.to_string().bytes()),
            None => strict.extend(token),
        }
    }
    Ok(String::from_utf8(strict).expect("only whole characters were dropped"))
}

fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .map_err(|_| (1, "the file is not valid UTF-16 text; save it as UTF-8"))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON opens with an ASCII character, so a zero byte beside it means UTF-16 with no mark.
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err((
                line_at(bytes, error.valid_up_to()),
                "this is not UTF-8 text; save it as UTF-8",
            )),
        },
    }
}

fn comment_length(text: &[u8]) -> Option<usize> {
    if text[1] == b'/' {
        Some(
            text.iter()
                .position(|&byte| byte == b'\n')
                .unwrap_or(text.len()),
        )
    } else {
        text[2..]
            .windows(2)
            .position(|pair| pair == b"*/")
            .map(|at| at + 4)
    }
}

/// The length of a string or number, or 1 for anything else.
fn token_length(text: &[u8]) -> usize {
    if text[0].is_ascii_digit() {
        return text
            .iter()
            .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-'))
            .count();
    }
    let mut at = usize::from(text[0] == b'"');
    while at > 0 && at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// The value of a whole number that is written as `5.0` or `1e3`.
fn whole_number(token: &[u8]) -> Option<u64> {
    if !token[0].is_ascii_digit() || token.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let value: f64 = serde_json::from_slice(token).ok()?;
    (value.fract() == 0.0 && value < 9e15).then_some(value as u64)
}
