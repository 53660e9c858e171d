//! `pegnova share`: a file to a share code, and back.

use std::io::{self, Read, Write};
use std::path::Path;

use pegnova::content::{Error, Library, MAX_FILE_BYTES, Source, share_code};
use pegnova::editor::Draft;
use pegnova::replay::{Replay, Rival, Verification};
use pegnova::run::Dare;

use super::failure::Failure;
use super::files;
use crate::app::read_file;

/// More than the code of the largest file, so that even endless input is refused at once.
const MOST_INPUT_BYTES: u64 = 2 * MAX_FILE_BYTES as u64 + 1;

/// `file` may also be a level's id.
pub fn encode(library: &Library, file: &str, out: &mut impl Write) -> Result<(), Failure> {
    let draft = match Draft::copy_of_level(library, file) {
        Some(copy) => copy,
        None => {
            let source = read_file(Path::new(file))?;
            if Replay::recognises(&source.bytes) {
                return encode_replay(&source, out);
            }
            Draft::import(&source, library)?
        }
    };

    let portable = draft.portable(library, &Library::built_in())?;
    writeln!(out, "{}", portable.to_code())?;
    Ok(())
}

fn encode_replay(source: &Source, out: &mut impl Write) -> Result<(), Failure> {
    let replay = Replay::read(&source.name, &source.bytes)?;
    let rival = Verification::new(replay)
        .finish()
        .map_err(|reason| Error::new(&source.name, reason))?;

    let too_long = || {
        Error::new(
            &source.name,
            "this run is too long for a code; send the file",
        )
    };
    writeln!(out, "{}", rival.code().ok_or_else(too_long)?)?;
    Ok(())
}

/// A code that was not quoted arrives as several words, and `-` stands for standard input.
pub fn decode(library: &Library, words: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let source = if words == ["-"] {
        share_code::decode_file(&read_standard_input()?)?
    } else {
        share_code::decode(&words.concat())?
    };
    if Dare::recognises(&source.bytes) {
        writeln!(
            out,
            "{:#}",
            serde_json::json!(Dare::read(&source, library)?)
        )?;
        return Ok(());
    }
    if Rival::recognises(&source.bytes) {
        let rival = files::verify_code(&source)?;
        writeln!(
            out,
            "{}",
            serde_json::to_string(&rival.replay).expect("a replay is plain data")
        )?;
        return Ok(());
    }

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
