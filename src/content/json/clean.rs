//! Turns a file as people save it into strict JSON, with every value still on its line.

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Beyond about this, an `f64` no longer holds every whole number.
const LARGEST_EXACT: f64 = 9e15;

/// What is wrong with a file's text, before it is read as JSON.
pub struct BadText {
    pub line: usize,
    pub message: &'static str,
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// Decodes the text, drops comments and trailing commas, and writes whole numbers such as `5.0`
/// plainly. It stops as an object opens past `most_objects`, which is enough for the next pass to
/// refuse the file.
pub fn strict_json(bytes: &[u8], most_objects: usize) -> Result<String, BadText> {
    let mut text = decode(bytes)?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let text = text.as_bytes();

    let mut writer = StrictWriter::with_capacity(text.len());
    let mut at = 0;
    let mut objects = 0;
    while at < text.len() && objects <= most_objects {
        let rest = &text[at..];
        if rest.starts_with(b"//") || rest.starts_with(b"/*") {
            let length = comment_length(rest).ok_or_else(|| BadText {
                line: line_at(text, at),
                message: "this comment is never closed",
            })?;
            writer.blank_out(&rest[..length]);
            at += length;
        } else {
            let length = token_length(rest);
            writer.write(&rest[..length]);
            objects += usize::from(rest[0] == b'{');
            at += length;
        }
    }
    Ok(String::from_utf8(writer.strict).expect("only whole characters were dropped"))
}

struct StrictWriter {
    strict: Vec<u8>,
    /// The first byte of the last token that was not space.
    previous: u8,
    /// Where that token is in `strict`, if it is a comma after a value, and so may be trailing.
    comma: Option<usize>,
}

impl StrictWriter {
    fn with_capacity(bytes: usize) -> Self {
        Self {
            strict: Vec::with_capacity(bytes),
            previous: b'[',
            comma: None,
        }
    }

    /// Leaves only a comment's line breaks, and a space.
    fn blank_out(&mut self, comment: &[u8]) {
        let line_breaks = comment.iter().filter(|byte| **byte == b'\n');
        self.strict.extend(line_breaks);
        self.strict.push(b' ');
    }

    #[inline(always)]
    fn write(&mut self, token: &[u8]) {
        let first = token[0];
        if !first.is_ascii_whitespace() {
            if let Some(trailing) = self.comma
                && matches!(first, b']' | b'}')
            {
                self.strict[trailing] = b' ';
            }
            let is_comma_after_value = first == b',' && !b"[{,:".contains(&self.previous);
            self.comma = is_comma_after_value.then_some(self.strict.len());
            self.previous = first;
        }

        match whole_number(token) {
            Some(whole) => self.strict.extend(whole.to_string().bytes()),
            None => self.strict.extend(token),
        }
    }
}

/// The text of a file, whether it was saved as UTF-8 or as UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, BadText> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        // JSON opens with an ASCII character, so a zero byte beside it means UTF-16 with no mark.
        [1..=127, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> Result<String, BadText> {
    let (pairs, _odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(read_unit).collect();
    String::from_utf16(&units).map_err(|_| BadText {
        line: 1,
        message: "the file is not valid UTF-16 text; save it as UTF-8",
    })
}

fn decode_utf8(bytes: &[u8]) -> Result<String, BadText> {
    let text = str::from_utf8(bytes).map_err(|error| BadText {
        line: line_at(bytes, error.valid_up_to()),
        message: "this is not UTF-8 text; save it as UTF-8",
    })?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
}

/// The length of the comment that `text` starts with, unless it is never closed.
fn comment_length(text: &[u8]) -> Option<usize> {
    if text.starts_with(b"//") {
        let line_end = text.iter().position(|&byte| byte == b'\n');
        return Some(line_end.unwrap_or(text.len()));
    }

    let inside = &text["/*".len()..];
    let inside_length = inside.windows(2).position(|pair| pair == b"*/")?;
    Some(inside_length + "/**/".len())
}

/// The length of a string or number, or 1 for anything else.
fn token_length(text: &[u8]) -> usize {
    match text[0] {
        b'0'..=b'9' => number_length(text),
        b'"' => string_length(text),
        _ => 1,
    }
}

fn number_length(text: &[u8]) -> usize {
    text.iter()
        .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-'))
        .count()
}

/// Counts both quotes. A string that is never closed runs to the end.
fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() {
        match text[at] {
            b'"' => return at + 1,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    text.len()
}

/// The value of a whole number that is written as `5.0` or `1e3`.
fn whole_number(token: &[u8]) -> Option<u64> {
    if !token[0].is_ascii_digit() || token.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let value: f64 = serde_json::from_slice(token).ok()?;
    (value.fract() == 0.0 && value < LARGEST_EXACT).then_some(value as u64)
}
