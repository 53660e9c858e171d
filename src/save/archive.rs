//! Everything in one file, and taking in what comes from elsewhere without losing what is here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::drafts::Discarded;
use super::file::Save;
use super::kinds::{ASIDE_PREFIX, StoredKind};
use super::settings::Settings;
use super::store::SaveStore;
use super::writes::{Overtaken, Room};
use crate::content::{Error, excerpt};
use crate::language::tr;

const LONGEST_KEY: usize = 100;
/// The most replays, drafts and other files that one import may bring.
const MOST_FILES: usize = 2_000;
/// Each voyage is checked against the others.
const MOST_VOYAGES: usize = 20;

/// Whether what is under a key goes into an export, beside the save itself.
fn is_exported(key: &str) -> bool {
    let kind = StoredKind::of_key(key);
    key.starts_with(ASIDE_PREFIX) || kind.is_some_and(|kind| kind != StoredKind::Save)
}

/// On the desktop, a key is the name of a file.
fn is_plain(key: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_. ()".contains(letter);
    key.len() <= LONGEST_KEY && key.chars().all(is_allowed)
}

impl SaveStore {
    /// One file with all that the player has, in this tab and in any other.
    pub fn export(&mut self) -> Vec<u8> {
        self.retry();
        self.refresh();

        let mut save = self.save.clone();
        for entry in self.files.all() {
            if is_exported(&entry.key)
                && let Some(bytes) = self.files.get(&entry.key)
            {
                save.files.insert(entry.key, BASE64.encode(bytes));
            }
        }
        save.to_bytes()
    }

    /// Adds all that an export holds to what is here. After an error, nothing has been added.
    ///
    /// Its options are taken only by a player who has set none. Otherwise they are returned if they
    /// differ, for the player to decide on.
    pub fn import(&mut self, file: &str, bytes: &[u8]) -> Result<Option<Settings>, Error> {
        let salvage = Save::salvage(file, bytes)?;
        let other = salvage.save;
        let files = decode_files(file, &other)?;

        self.report_reset(&salvage.reset_options);
        if let Some(error) = salvage.damage {
            self.notices.push(tr!(
                "Part of that save is damaged, and was left out ({error})",
                error
            ));
        }

        self.refresh();
        self.save.merge(&other);
        if self.save.settings == Settings::default() {
            self.save.settings = other.settings.clone();
        }
        self.sync();

        for (key, bytes) in files {
            self.take_in(key, bytes);
        }

        let is_a_choice =
            other.settings != self.save.settings && other.settings != Settings::default();
        Ok(is_a_choice.then_some(other.settings))
    }

    /// Puts back a draft that was discarded.
    pub fn restore(&mut self, discarded: Discarded) {
        for (key, bytes) in discarded.files {
            self.take_in(&key, bytes);
        }
    }

    /// Tries again to store whatever could not be.
    pub fn retry(&mut self) {
        if self.unsaved_reason().is_none() {
            return;
        }

        self.exchange(Room::AsItIs);
        for Overtaken { key, bytes } in self.files.retry() {
            self.take_in(&key, bytes);
        }
    }

    fn take_in(&mut self, key: &str, bytes: Vec<u8>) {
        match StoredKind::of_key(key) {
            Some(StoredKind::Replay) => self.take_in_replay(key, bytes),
            Some(StoredKind::Voyage) => self.take_in_voyage(key, bytes),
            Some(StoredKind::Content) => self.take_in_draft(key, bytes),
            _ => self.files.take_in_damaged(key, bytes),
        }
    }
}

/// The key and the bytes of each file in an export.
fn decode_files<'a>(file: &str, save: &'a Save) -> Result<Vec<(&'a str, Vec<u8>)>, Error> {
    let refuse = |message: String| Error {
        path: "files".into(),
        ..Error::new(file, message)
    };

    let is_voyage = |key: &&String| StoredKind::of_key(key) == Some(StoredKind::Voyage);
    if save.files.len() > MOST_FILES || save.files.keys().filter(is_voyage).count() > MOST_VOYAGES {
        return Err(refuse(format!(
            "over the limit of {MOST_FILES} files, or of {MOST_VOYAGES} voyages"
        )));
    }

    let mut files = Vec::new();
    for (key, text) in &save.files {
        let name = excerpt(key, LONGEST_KEY);
        if !is_plain(key) || !is_exported(key) {
            return Err(refuse(format!("`{name}` is nothing that the game stores")));
        }
        let bytes = BASE64
            .decode(text)
            .map_err(|_| refuse(format!("`{name}` has been altered")))?;
        files.push((key.as_str(), bytes));
    }
    Ok(files)
}
