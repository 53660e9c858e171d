//! The user's data folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pegnova::save::Storage;

use super::files::write_whole;

/// One file for each key, in `PEGNOVA_DATA` or else the user's data folder.
pub struct PlatformStorage {
    /// `None` if the user has no data folder.
    folder: Option<PathBuf>,
}

impl PlatformStorage {
    /// An author's own `game` has a folder of its own within that.
    pub fn open(game: Option<&str>) -> Self {
        let folder = root_folder().map(|root| match game {
            Some(id) => root.join("games").join(id),
            None => root,
        });
        Self { folder }
    }

    fn folder(&self) -> Result<&Path, String> {
        match &self.folder {
            Some(folder) => Ok(folder),
            None => Err("this user has no data folder".into()),
        }
    }
}

pub(super) fn root_folder() -> Option<PathBuf> {
    match env::var_os("PEGNOVA_DATA") {
        Some(folder) => Some(folder.into()),
        None => Some(dirs::data_dir()?.join("pegnova")),
    }
}

impl Storage for PlatformStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder()?.join(key);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("{}: {error}", path.display())),
        }
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write_whole(&folder.join(key), bytes)
    }

    fn remove(&mut self, key: &str) {
        if let Some(folder) = &self.folder {
            let _ = fs::remove_file(folder.join(key));
        }
    }

    fn list(&self) -> Vec<(String, usize)> {
        let Some(folder) = &self.folder else {
            return Vec::new();
        };
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries
            .flatten()
            .filter_map(|entry| key_and_size(&entry))
            .collect()
    }
}

fn key_and_size(entry: &fs::DirEntry) -> Option<(String, usize)> {
    let key = entry.file_name().into_string().ok()?;
    let size = entry.metadata().ok()?.len() as usize;
    Some((key, size))
}
