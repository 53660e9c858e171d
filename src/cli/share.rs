//! `pegnova share`: a file to a share code, and back.

use pegnova::content::share_code;
use std::io::{self, Read, Write};

use pegnova::content::{Error, Library, MAX_FILE_BYTES};
use pegnova::editor::Draft;

use super::{Failure, files};

/// `file` may also be a level's id.
pub fn encode(library: &Library, file: &str, out: &mut impl Write) -> Result<(), Failure> {
    let draft = match Draft::copy_of_level(library, file) {
        Some(copy) => copy,
        None => Draft::import(&files::read(file.as_ref())?, library)?,
    };
    Ok(writeln!(
        out,
        "{}",
        draft.portable(library, &Library::built_in())?.to_code()
    )?)
}

/// A code that was not quoted arrives as several words, and `-` stands for standard input.
pub fn decode(library: &Library, words: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let mut text = words.concat();
    if text == "-" {
        text.clear();
        let read = io::stdin()
            .take(2 * MAX_FILE_BYTES as u64 + 1)
            .read_to_string(&mut text);
        read.map_err(|error| Error::new("standard input", format!("cannot read it: {error}")))?;
    }
    Ok(write!(
        out,
        "{}",
        Draft::import(&share_code::decode(&text)?, library)?.to_text()
    )?)
}
