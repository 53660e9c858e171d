//! What the player keeps: progress, settings and replays, in whatever store the platform has.

mod drafts;
mod kinds;
mod replays;
mod settings;
mod voyage;

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use kinds::StoredKind;
pub use replays::Slot;
pub use settings::Settings;

use crate::content::json::Json;
use crate::content::{Error, Format, MAX_FILE_BYTES};
use crate::run::Progress;
use voyage::StoredVoyage;

/// The name that the one save goes by.
const SAVE_NAME: &str = "save";

/// Named bytes that outlast the game. Every error is a reason fit to show.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    /// Either replaces the whole value, or leaves the old one as it was.
    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String>;
    fn remove(&mut self, key: &str);
    /// Every key, with the size of its value.
    fn list(&self) -> Vec<(String, usize)>;
}

/// The save file.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    #[default(Format::SAVE.0)]
    format: u32,
    pub progress: Progress,
    pub settings: Settings,
}

impl Save {
    /// Whether a file is meant as a save.
    pub fn recognises(bytes: &[u8]) -> bool {
        let Ok(json) = Json::read("", bytes, MAX_FILE_BYTES) else {
            return false;
        };
        json.header(Format::SAVE)
            .is_ok_and(|keys| keys.contains_key("progress"))
    }

    /// Whether a file was written by a later version of the game.
    fn is_from_newer_game(bytes: &[u8]) -> bool {
        Json::read("", bytes, MAX_FILE_BYTES).is_ok_and(|json| json.is_newer_than(Format::SAVE))
    }

    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let json = Json::read(file, bytes, MAX_FILE_BYTES)?;
        json.header(Format::SAVE)?;
        json.parse()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a save is plain data")
    }
}

/// One thing in storage.
struct Entry {
    key: String,
    /// In bytes.
    size: usize,
}

/// The save in memory, kept in step with a store that another copy of the game may be using too.
pub struct SaveStore {
    storage: Box<dyn Storage>,
    pub save: Save,
    /// The save as it was when storing it was last tried.
    synced: Option<Save>,
    /// The settings as they last reached the store, so that a change outlives a failed write.
    stored_settings: Settings,
    /// The voyage that this copy last stored, which need not be checked again.
    stored_voyage: Option<StoredVoyage>,
    /// What the player has yet to be told.
    notices: Vec<String>,
}

impl SaveStore {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            storage,
            save: Save::default(),
            synced: None,
            stored_settings: Settings::default(),
            stored_voyage: None,
            notices: Vec::new(),
        };
        store.sync();
        store
    }

    /// Everything stored of one kind.
    fn list(&self, kind: StoredKind) -> Vec<Entry> {
        self.storage
            .list()
            .into_iter()
            .filter(|(key, _)| StoredKind::of_key(key) == Some(kind))
            .map(|(key, size)| Entry { key, size })
            .collect()
    }

    /// Storage that cannot be read counts as empty. It has been reported already, with the save.
    fn bytes_at(&self, key: &str) -> Option<Vec<u8>> {
        self.storage.get(key).ok().flatten()
    }

    fn report_failure(&mut self, reason: &str) {
        self.notices.push(format!("The game cannot save: {reason}"));
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Stores any change. Progress is merged with what is there, and so are settings changed
    /// elsewhere.
    pub fn sync(&mut self) {
        if self.synced.as_ref() == Some(&self.save) {
            return;
        }

        if let Err(reason) = self.merge_and_store() {
            self.report_failure(&reason);
        }
        self.synced = Some(self.save.clone());
    }

    fn merge_and_store(&mut self) -> Result<(), String> {
        let key = StoredKind::Save.key(SAVE_NAME);
        let stored = self.read_stored(&key)?;

        let save = &mut self.save;
        save.progress.merge(&stored.progress);
        save.settings = save
            .settings
            .rebased(&self.stored_settings, &stored.settings);

        // If the write fails, these are still the ones in the store.
        self.stored_settings = stored.settings.clone();
        if self.save != stored {
            self.storage.set(&key, &self.save.to_bytes())?;
        }
        self.stored_settings = self.save.settings.clone();
        Ok(())
    }

    /// A damaged save is set aside, and one from a newer game is left alone.
    fn read_stored(&mut self, key: &str) -> Result<Save, String> {
        if let Some(bytes) = self.storage.get(key)? {
            match Save::read(key, &bytes) {
                Ok(save) => return Ok(save),
                Err(error) if Save::is_from_newer_game(&bytes) => return Err(error.to_string()),
                Err(error) => self.set_damaged_save_aside(key, &bytes, &error)?,
            }
        }

        self.stored_settings = Settings::default();
        Ok(Save::default())
    }

    fn set_damaged_save_aside(
        &mut self,
        key: &str,
        bytes: &[u8],
        error: &Error,
    ) -> Result<(), String> {
        let aside = self.set_aside(key, bytes)?;
        self.storage.remove(key);
        self.notices.push(format!(
            "Your save was damaged, and has been set aside as {aside} ({error})"
        ));
        Ok(())
    }

    /// Stores what cannot be read under a name that is not taken, and returns that.
    fn set_aside(&mut self, key: &str, bytes: &[u8]) -> Result<String, String> {
        let (name, extension) = key.rsplit_once('.').unwrap_or((key, ""));
        let stored = self.storage.list();
        let is_free = |key: &String| stored.iter().all(|(taken, _)| taken != key);

        let aside = (1..)
            .map(|number| format!("damaged-{name}-{number}.{extension}"))
            .find(is_free)
            .expect("the numbers never run out");
        self.storage.set(&aside, bytes)?;
        Ok(aside)
    }

    /// Adds an exported save's progress to this one, and takes its settings.
    pub fn import(&mut self, other: Save) {
        self.save.progress.merge(&other.progress);
        self.save.settings = other.settings;
        self.sync();
    }
}
