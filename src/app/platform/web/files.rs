//! Files going out and coming in.

use pegnova::content::{Error, Source, archive};
use pegnova::language::tr;

use super::bridge::{Bytes, call, call_for_bytes, page_has_file, tell};

/// Gives a file to the player, and returns what to tell them.
pub fn export_file(name: &str, bytes: &[u8]) -> String {
    match call::<()>(("download", name, Bytes(bytes))) {
        Ok(()) => tr!("Downloading {name}", name),
        Err(reason) => reason,
    }
}

/// Files that the player picks, or drops on the page.
#[derive(Default)]
pub struct Imports(());

impl Imports {
    /// Has the player pick a file.
    pub fn ask(&mut self) {
        tell(["pickFile"]);
    }

    /// The file that has come in, if one has.
    pub fn take(&mut self) -> Option<Result<Source, Error>> {
        if !page_has_file() {
            return None;
        }

        let (name, was_read): (String, bool) = call(["nextFile"]).ok()?;
        let bytes = call_for_bytes(["takeFile"]);
        if !was_read {
            return Some(Err(Error::new(&name, "cannot read it")));
        }
        Some(Ok(Source::new(name, bytes)))
    }
}

/// The files of an author's own game, which the page has downloaded.
pub fn added_content() -> Result<Vec<Source>, Error> {
    let zip = call_for_bytes(["content"]);
    if zip.is_empty() {
        return Ok(Vec::new());
    }
    archive::unpack(&Source::new("content.zip", zip))
}
