//! The voyage under way, kept as its replay so far.

use super::Vault;
use crate::content::Error;
use crate::replay::{Recording, Replay};

const KEY: &str = "voyage.run";

impl Vault {
    /// The run that was left unfinished, if there is one.
    pub fn voyage(&self) -> Result<Option<Recording>, Error> {
        // Storage that cannot be read has been reported already, with the save.
        let Ok(Some(bytes)) = self.store.get(KEY) else { return Ok(None) };
        let resumed = Recording::resume(Replay::read(KEY, &bytes)?);
        resumed.map(Some).ok_or_else(|| Error::new(KEY, "the saved voyage does not fit its own map"))
    }

    /// Keeps a run so that it can be resumed, or forgets it once it is over.
    pub fn keep_voyage(&mut self, run: &Recording) {
        let stored = self.store.get(KEY).ok().flatten();
        // Another tab's run is not this one's to forget, and one that cannot be read is not to be lost.
        let kept = match stored.as_ref().map(|bytes| (bytes, Replay::read(KEY, bytes))) {
            Some((_, Ok(other))) if run.is_over() && other.setup.seed != run.setup().seed => return,
            Some((bytes, Err(_))) => self.set_aside("voyage", "run", bytes).map(drop),
            _ => Ok(()),
        };
        let result = kept.and_then(|()| {
            if run.is_over() {
                self.store.remove(KEY);
                return Ok(());
            }
            self.store.set(KEY, &run.replay().to_bytes())
        });
        self.notices.extend(result.err().map(|reason| format!("The game cannot save: {reason}")));
    }
}
