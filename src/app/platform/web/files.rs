//! Files going out and coming in. They cross to and from the page as base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use pegnova::content::{Error, Source};

use super::bridge::{call, page_has_file, tell};

/// Gives a file to the player, and returns what to tell them.
pub fn export_file(name: &str, bytes: &[u8]) -> String {
    match call::<()>(("download", name, BASE64.encode(bytes))) {
        Ok(()) => format!("Downloading {name}"),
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

        let (name, text): (String, String) = call(["takeFile"]).ok()?;
        let source = match BASE64.decode(text) {
            Ok(bytes) => Ok(Source::new(&name, bytes)),
            Err(_) => Err(Error::new(&name, "cannot read it")),
        };
        Some(source)
    }
}

/// The files of an author's own game, which the page has downloaded.
pub fn added_content() -> Vec<Source> {
    let files: Vec<(String, String)> = call(["content"]).unwrap_or_default();
    files
        .into_iter()
        .map(|(name, text)| Source::new(name, BASE64.decode(text).unwrap_or_default()))
        .collect()
}
