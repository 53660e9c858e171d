//! Where the Workshop's projects are kept: a folder for each, which `--content` can read.

use std::fs;
use std::path::PathBuf;

use pegnova::save::Storage;

use super::files::{paths_within, read_file, write_whole};
use super::storage::root_folder;

pub struct ProjectStorage {
    /// `None` if the user has no data folder.
    folder: Option<PathBuf>,
}

impl ProjectStorage {
    pub fn open() -> Self {
        Self {
            folder: root_folder().map(|root| root.join("projects")),
        }
    }

    /// Only a page has to wait.
    pub fn is_loaded() -> bool {
        true
    }

    /// A write fails at once, or not at all.
    pub fn late_failure() -> Option<String> {
        None
    }

    fn path(&self, key: &str) -> Result<PathBuf, String> {
        let folder = self.folder.as_ref().ok_or("this user has no data folder")?;
        Ok(folder.join(key))
    }
}

impl Storage for ProjectStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(key)?;
        if !path.exists() {
            return Ok(None);
        }
        Ok(Some(
            read_file(&path).map_err(|error| error.to_string())?.bytes,
        ))
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.path(key)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        write_whole(&path, bytes)
    }

    fn remove(&mut self, key: &str) {
        if let Ok(path) = self.path(key) {
            let _ = fs::remove_file(path);
        }
    }

    fn list(&self) -> Vec<(String, usize)> {
        let Some(folder) = &self.folder else {
            return Vec::new();
        };

        let with_size = |key: String| {
            Some((
                key.clone(),
                folder.join(key).metadata().ok()?.len() as usize,
            ))
        };
        paths_within(folder)
            .into_iter()
            .filter_map(with_size)
            .collect()
    }
}
