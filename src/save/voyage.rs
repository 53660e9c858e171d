//! Voyages under way, each kept as its replay so far.
//!
//! There is usually one. Another tab or an import can make a second, and neither replaces the other.

use super::kinds::StoredKind;
use super::store::SaveStore;
use super::writes::checksum;
use crate::content::Error;
use crate::language::tr;
use crate::replay::{Recording, Replay, Resumption, RunId};

const USUAL_NAME: &str = "voyage";

/// Where a run is stored, and what was there when its player last looked.
#[derive(Clone, Debug, PartialEq)]
pub struct VoyageSlot {
    key: String,
    checksum: u32,
}

#[derive(Clone, Debug)]
pub struct SavedVoyage {
    pub replay: Replay,
    pub slot: VoyageSlot,
}

/// The run has gone on, or has ended, in another tab.
#[derive(Debug, PartialEq)]
pub struct Superseded;

fn read(key: &str, bytes: &[u8]) -> Result<Replay, Error> {
    let replay = Replay::read(key, bytes)?;
    match Resumption::new(&replay) {
        Some(_) => Ok(replay),
        None => Err(Error::new(key, "the saved voyage does not fit its own map")),
    }
}

impl SaveStore {
    /// The runs that were left unfinished, the player's usual one first. Any that cannot be taken
    /// up is set aside.
    pub fn voyages(&mut self) -> Vec<SavedVoyage> {
        self.refresh();
        let mut voyages = Vec::new();

        for entry in self.files.list(StoredKind::Voyage).into_iter().rev() {
            let key = entry.key;
            let bytes = self.files.get(&key).unwrap_or_default();

            match read(&key, &bytes) {
                Ok(replay) if self.save.runs.has_ended(replay.run_id()) => self.files.remove(&key),
                Ok(replay) => {
                    let slot = VoyageSlot {
                        key,
                        checksum: checksum(&bytes),
                    };
                    voyages.push(SavedVoyage { replay, slot });
                }
                Err(error) if error.is_about_format() => self.notices.push(error.to_string()),
                // With no room to move it, it stays where it is.
                Err(error) => drop(self.set_aside(&tr("saved voyage"), &key, &error)),
            }
        }
        voyages
    }

    /// Keeps a run so that it can be resumed, or forgets it once it is over. `slot` is `None` until
    /// it is first stored.
    pub fn keep_voyage(
        &mut self,
        run: &Recording,
        slot: &mut Option<VoyageSlot>,
    ) -> Result<(), Superseded> {
        let replay = run.replay();
        let id = run.marks.run.unwrap_or(replay.run_id());
        let key = self.key_to_write(id, slot.as_ref())?;

        if run.is_over() {
            self.forget_voyage(id, &key);
            return Ok(());
        }

        let bytes = replay.to_bytes();
        *slot = Some(VoyageSlot {
            key: key.clone(),
            checksum: checksum(&bytes),
        });
        self.files.keep(&key, bytes);
        Ok(())
    }

    /// A run may be written only by whoever saw its latest state.
    fn key_to_write(&mut self, id: RunId, seen: Option<&VoyageSlot>) -> Result<String, Superseded> {
        if let Some(seen) = seen
            && self.holds(seen)
        {
            return Ok(seen.key.clone());
        }

        let stored = self.find_voyage(id);
        if self.save.runs.has_ended(id) {
            return Err(Superseded);
        }
        match (stored, seen) {
            (None, _) => Ok(self.free_voyage_key(id)),
            (Some(stored), Some(seen)) if stored.slot.checksum == seen.checksum => {
                Ok(stored.slot.key)
            }
            (Some(_), _) => Err(Superseded),
        }
    }

    /// Whether a run is still stored as it was seen.
    pub fn holds(&self, slot: &VoyageSlot) -> bool {
        self.files
            .get(&slot.key)
            .is_some_and(|bytes| checksum(&bytes) == slot.checksum)
    }

    fn find_voyage(&mut self, id: RunId) -> Option<SavedVoyage> {
        self.voyages()
            .into_iter()
            .find(|saved| saved.replay.run_id() == id)
    }

    fn free_voyage_key(&self, id: RunId) -> String {
        let usual = StoredKind::Voyage.key(USUAL_NAME);
        if self.files.get(&usual).is_none() {
            return usual;
        }
        StoredKind::Voyage.key(&format!("{USUAL_NAME}-{}", id.number()))
    }

    /// Ends a run that the player has given up, unless it has gone on since they saw it.
    pub fn abandon_voyage(&mut self, saved: &SavedVoyage) -> Result<(), Superseded> {
        if !self.holds(&saved.slot) {
            return Err(Superseded);
        }
        self.forget_voyage(saved.replay.run_id(), &saved.slot.key);
        Ok(())
    }

    fn forget_voyage(&mut self, id: RunId, key: &str) {
        self.files.remove(key);
        self.save.runs.end(id);
        self.sync();
    }

    /// Takes in a run from elsewhere, unless it is over or has been further here.
    pub(super) fn take_in_voyage(&mut self, key: &str, bytes: Vec<u8>) {
        let Ok(replay) = read(key, &bytes) else {
            return self.files.take_in_damaged(key, bytes);
        };
        let id = replay.run_id();

        let key = match self.find_voyage(id) {
            _ if self.save.runs.has_ended(id) => return,
            Some(own) if own.replay.end.tick >= replay.end.tick => return,
            Some(own) => own.slot.key,
            None => self.free_voyage_key(id),
        };
        self.files.keep(&key, bytes);
    }
}
