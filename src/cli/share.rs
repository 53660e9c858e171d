//! `pegnova share`: a file to a share code, and back.

use std::io::{self, Read, Write};
use std::path::Path;

use pegnova::content::{Error, Library, MAX_FILE_BYTES, share_code};
use pegnova::editor::Draft;

use super::failure::Failure;
use crate::app::read_file;

/// More than the code of the largest file, so that even endless input is refused at once.
const MOST_INPUT_BYTES: u64 = 2 * MAX_FILE_BYTES as u64 + 1;

/// `file` may also be a level's id.
pub fn encode(library: &Library, file: &str, out: &mut impl Write) -> Result<(), Failure> {
    let draft = match Draft::copy_of_level(library, file) {
        Some(copy) => copy,
        None => Draft::import(&read_file(Path::new(file))?, library)?,
    };

    let portable = draft.portable(library, &Library::built_in())?;
    writeln!(out, "{}", portable.to_code())?;
    Ok(())
}

/// A code that was not quoted arrives as several words, and `-` stands for standard input.
pub fn decode(library: &Library, words: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let source = if words == ["-"] {
        share_code::decode_file(&read_standard_input()?)?
    } else {
        share_code::decode(&words.concat())?
    };
    let draft = Draft::import(&source, library)?;
    write!(out, "{}", draft.to_text())?;
    Ok(())
}

fn read_standard_input() -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MOST_INPUT_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::new("standard input", format!("cannot read it: {error}")))?;
    Ok(bytes)
}
