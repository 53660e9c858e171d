//! Where the Workshop's projects are kept. The other half is `web/projects.js`.

use pegnova::save::Storage;

use super::bridge::{Bytes, call, call_for_bytes, tell};

pub struct ProjectStorage;

impl ProjectStorage {
    pub fn open() -> Self {
        Self
    }

    /// Until this is true, it may seem to hold less than it does.
    pub fn is_loaded() -> bool {
        call(["areProjectsLoaded"]).unwrap_or(true)
    }

    /// Why a write that seemed to succeed has not reached the disk.
    pub fn late_failure() -> Option<String> {
        call(["projectsFailure"]).unwrap_or(None)
    }
}

impl Storage for ProjectStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let is_there: bool = call(("hasProjectFile", key))?;
        Ok(is_there.then(|| call_for_bytes(("loadProjectFile", key))))
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        call(("storeProjectFile", key, Bytes(bytes)))
    }

    fn remove(&mut self, key: &str) {
        tell(("storeProjectFile", key));
    }

    fn list(&self) -> Vec<(String, usize)> {
        call(["listProjectFiles"]).unwrap_or_default()
    }
}
