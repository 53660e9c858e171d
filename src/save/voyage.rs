//! The voyage under way, kept as its replay so far.

use super::{SaveStore, StoredKind};
use crate::content::Error;
use crate::replay::{Recording, Replay};

fn key() -> String {
    StoredKind::Voyage.key("voyage")
}

fn resume(bytes: &[u8]) -> Result<Recording, Error> {
    Recording::resume(Replay::read(&key(), bytes)?)
        .ok_or_else(|| Error::new(&key(), "the saved voyage does not fit its own map"))
}

impl SaveStore {
    /// The run that was left unfinished, if there is one.
    pub fn voyage(&self) -> Result<Option<Recording>, Error> {
        // Storage that cannot be read has been reported already, with the save.
        self.storage
            .get(&key())
            .ok()
            .flatten()
            .map(|bytes| resume(&bytes))
            .transpose()
    }

    /// Keeps a run so that it can be resumed, or forgets it once it is over.
    pub fn keep_voyage(&mut self, run: &Recording) {
        let seed = run.setup().seed;
        let is_own = |bytes: &[u8]| {
            self.stored_voyage
                .as_ref()
                .is_some_and(|own| own.0 == seed && own.1 == bytes)
        };
        let foreign = self
            .storage
            .get(&key())
            .ok()
            .flatten()
            .filter(|bytes| !is_own(bytes));
        // Another tab's run is not this one's to forget, and one that cannot be resumed is not to be lost.
        let kept = match foreign.as_ref().map(|bytes| (bytes, resume(bytes))) {
            Some((_, Ok(other))) if run.is_over() && other.setup().seed != seed => return,
            Some((bytes, Err(_))) => self.set_aside(&key(), bytes).map(drop),
            _ => Ok(()),
        };
        let result = kept.and_then(|()| {
            if run.is_over() {
                self.storage.remove(&key());
                return Ok(());
            }
            let (_, bytes) = self.stored_voyage.insert((seed, run.replay().to_bytes()));
            self.storage.set(&key(), bytes)
        });
        self.notices.extend(
            result
                .err()
                .map(|reason| format!("The game cannot save: {reason}")),
        );
    }
}
