//! The browser's `localStorage`. The other half is `web/storage.js`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use pegnova::language::tr;
use pegnova::save::Storage;

use super::bridge::{call, tell};

/// It holds only text, so JSON goes in as it is, and anything else as base64.
pub struct PlatformStorage {
    /// Other games on the same host use it too, so each of our keys starts with this.
    prefix: String,
}

impl PlatformStorage {
    /// An author's own `game` has keys of its own.
    pub fn open(game: Option<&str>) -> Self {
        let prefix = match game {
            Some(id) => format!("pegnova-{id}/"),
            None => "pegnova/".to_owned(),
        };
        Self { prefix }
    }
}

/// Turns the page's word for a refusal into a reason that a player can act on.
fn explain(refusal: String) -> String {
    if refusal == "full" {
        tr("the browser’s storage is full. Options has Export.").into()
    } else {
        tr("the browser’s storage is blocked. Options has Export.").into()
    }
}

impl Storage for PlatformStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let stored: Option<String> = call(("load", &self.prefix, key)).map_err(explain)?;
        let Some(text) = stored else {
            return Ok(None);
        };

        let bytes = if holds_json(key) {
            text.into_bytes()
        } else {
            // What is not base64 is damaged, and is handed over as it is to be set aside.
            BASE64.decode(&text).unwrap_or_else(|_| text.into_bytes())
        };
        Ok(Some(bytes))
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let text = if holds_json(key) {
            String::from_utf8_lossy(bytes).into_owned()
        } else {
            BASE64.encode(bytes)
        };
        call(("store", &self.prefix, key, text)).map_err(explain)
    }

    fn remove(&mut self, key: &str) {
        tell(("remove", &self.prefix, key));
    }

    fn list(&self) -> Vec<(String, usize)> {
        let text_lengths: Vec<(String, usize)> = call(("list", &self.prefix)).unwrap_or_default();
        text_lengths
            .into_iter()
            .map(|(key, length)| {
                let size = if holds_json(&key) {
                    length
                } else {
                    bytes_in_base64(length)
                };
                (key, size)
            })
            .collect()
    }
}

fn holds_json(key: &str) -> bool {
    key.ends_with(".json")
}

/// About how many bytes this many letters of base64 stand for.
fn bytes_in_base64(letters: usize) -> usize {
    letters * 3 / 4
}
