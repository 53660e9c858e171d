//! The voyage under way, kept as its replay so far.

use super::{SaveStore, StoredKind};
use crate::content::Error;
use crate::replay::{Recording, Replay};

/// A voyage as it was written to storage.
pub(super) struct StoredVoyage {
    seed: u64,
    bytes: Vec<u8>,
}

fn key() -> String {
    StoredKind::Voyage.key("voyage")
}

fn resume(bytes: &[u8]) -> Result<Recording, Error> {
    let replay = Replay::read(&key(), bytes)?;
    Recording::resume(replay)
        .ok_or_else(|| Error::new(&key(), "the saved voyage does not fit its own map"))
}

impl SaveStore {
    /// The run that was left unfinished, if there is one.
    pub fn voyage(&self) -> Result<Option<Recording>, Error> {
        match self.bytes_at(&key()) {
            Some(bytes) => resume(&bytes).map(Some),
            None => Ok(None),
        }
    }

    /// Keeps a run so that it can be resumed, or forgets it once it is over.
    pub fn keep_voyage(&mut self, run: &Recording) {
        if let Err(reason) = self.store_voyage(run) {
            self.report_failure(&reason);
        }
    }

    fn store_voyage(&mut self, run: &Recording) -> Result<(), String> {
        let seed = run.setup().seed;

        if let Some(bytes) = self.bytes_at(&key())
            && !self.is_own_voyage(seed, &bytes)
        {
            match resume(&bytes) {
                // Another tab's run is not this one's to forget.
                Ok(other) if run.is_over() && other.setup().seed != seed => return Ok(()),
                Ok(_) => {}
                // One that cannot be resumed is not to be lost.
                Err(_) => {
                    self.set_aside(&key(), &bytes)?;
                }
            }
        }

        if run.is_over() {
            self.storage.remove(&key());
            return Ok(());
        }

        let bytes = run.replay().to_bytes();
        let result = self.storage.set(&key(), &bytes);
        self.stored_voyage = Some(StoredVoyage { seed, bytes });
        result
    }

    /// Whether these are the bytes that this copy of the game last stored for the run.
    fn is_own_voyage(&self, seed: u64, bytes: &[u8]) -> bool {
        self.stored_voyage
            .as_ref()
            .is_some_and(|own| own.seed == seed && own.bytes == bytes)
    }
}
