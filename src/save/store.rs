//! The save in memory, kept in step with a store that another copy of the game may be using too.

use super::file::{Salvage, Save};
use super::kinds::StoredKind;
use super::settings::Settings;
use super::writes::{Files, Room, Storage};
use crate::content::Error;
use crate::language::tr;

/// The name that the one save goes by.
const SAVE_NAME: &str = "save";
/// This key is there from when the player's content starts to load until the game is running.
const UNFINISHED_START: &str = "unfinished-start.json";

pub struct SaveStore {
    pub(super) files: Files,
    pub save: Save,
    /// The save as it was when storing it was last tried.
    synced: Option<Save>,
    /// Why that failed, if it did.
    failure: Option<String>,
    /// The settings as they last reached the store, so that a change outlives a failed write.
    stored_settings: Settings,
    /// What the player has yet to be told.
    pub(super) notices: Vec<String>,
    /// They have been told that something is unsaved, and it still is.
    has_warned: bool,
}

impl SaveStore {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            files: Files::new(storage),
            save: Save::default(),
            synced: None,
            failure: None,
            stored_settings: Settings::default(),
            notices: Vec::new(),
            has_warned: false,
        };
        store.sync();
        store
    }

    /// Why something that the player has is only in memory, for as long as it is.
    pub fn unsaved_reason(&self) -> Option<&str> {
        self.failure.as_deref().or(self.files.failure())
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        let reason = self.unsaved_reason().map(String::from);
        match (&reason, self.has_warned) {
            (Some(reason), false) => self
                .notices
                .push(tr!("The game cannot save: {reason}", reason)),
            (None, true) => self.notices.push("Everything is saved again".into()),
            _ => {}
        }
        self.has_warned = reason.is_some();

        std::mem::take(&mut self.notices)
    }

    /// Stores any change. Progress is merged with what is there, and so are settings changed
    /// elsewhere.
    pub fn sync(&mut self) {
        if self.synced.as_ref() != Some(&self.save) {
            self.exchange(Room::Make);
        }
    }

    /// Like [`Self::sync`], but takes in what another tab has stored even if nothing has changed here.
    pub fn refresh(&mut self) {
        self.exchange(Room::Make);
    }

    pub(super) fn exchange(&mut self, room: Room) {
        self.failure = self.merge_and_store(room).err();
        self.synced = Some(self.save.clone());
    }

    fn merge_and_store(&mut self, room: Room) -> Result<(), String> {
        let key = StoredKind::Save.key(SAVE_NAME);
        let Some(bytes) = self.files.stored(&key)? else {
            self.stored_settings = Settings::default();
            return self.store_unless(&Save::default(), &key, room);
        };

        let salvage = match Save::salvage(&key, &bytes) {
            Ok(salvage) => salvage,
            Err(error) if Save::is_from_newer_game(&bytes) => return Err(error.to_string()),
            Err(error) => Salvage {
                save: Save::default(),
                reset_options: Vec::new(),
                damage: Some(error),
            },
        };
        self.take_in_stored(&salvage.save);

        if let Some(error) = &salvage.damage {
            self.set_aside(&tr("save"), &key, error)?;
        } else if salvage.reset_options.is_empty() {
            return self.store_unless(&salvage.save, &key, room);
        }

        self.files.set(&key, &self.save.to_bytes(), room)?;
        self.stored_settings = self.save.settings.clone();
        self.report_reset(&salvage.reset_options);
        Ok(())
    }

    fn take_in_stored(&mut self, stored: &Save) {
        self.save.merge(stored);
        self.save.settings = self
            .save
            .settings
            .rebased(&self.stored_settings, &stored.settings);
        self.stored_settings = stored.settings.clone();
    }

    /// Writes the save, unless it is the same as `stored`.
    fn store_unless(&mut self, stored: &Save, key: &str, room: Room) -> Result<(), String> {
        if self.save != *stored {
            self.files.set(key, &self.save.to_bytes(), room)?;
        }
        self.stored_settings = self.save.settings.clone();
        Ok(())
    }

    pub(super) fn report_reset(&mut self, options: &[String]) {
        if !options.is_empty() {
            let names = options.join(", ").replace('_', " ");
            self.notices.push(tr!(
                "These options could not be read, and have their defaults: {names}",
                names
            ));
        }
    }

    /// Moves what cannot be read out of the way, and says so.
    pub(super) fn set_aside(&mut self, what: &str, key: &str, error: &Error) -> Result<(), String> {
        let aside = self.files.set_aside(key)?;
        self.notices.push(tr!("Your {what} was damaged, and has been set aside as {aside}, which Export includes ({error})", what, aside, error));
        Ok(())
    }

    /// Whether the last start got as far as loading the player's content, and no further.
    pub fn has_unfinished_start(&self) -> bool {
        self.files.get(UNFINISHED_START).is_some()
    }

    /// Call it before loading the player's content. A store with no room for the mark goes without.
    pub fn begin_start(&mut self) {
        let _ = self.files.set(UNFINISHED_START, b"{}", Room::AsItIs);
    }

    pub fn finish_start(&mut self) {
        self.files.remove(UNFINISHED_START);
    }
}
