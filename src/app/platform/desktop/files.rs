//! The user's data folder, and files going out and coming in.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use pegnova::content::{Error, Source};
use pegnova::replay::MAX_REPLAY_BYTES;
use pegnova::save::Storage;

/// Writes a file so that neither a reader nor a crash ever meets half of it. `durable` also waits for the disk.
pub fn write_whole(path: &Path, bytes: &[u8], durable: bool) -> Result<(), String> {
    let mut partial = path.as_os_str().to_owned();
    partial.push(format!(".{}.partial", std::process::id()));
    let replace = || {
        let mut file = File::create(&partial)?;
        file.write_all(bytes)?;
        if durable {
            file.sync_all()?;
        }
        fs::rename(&partial, path)
    };
    // Renaming would replace a device or a link, where it should be written through.
    let special = fs::symlink_metadata(path).is_ok_and(|found| !found.is_file());
    if special {
        fs::write(path, bytes)
    } else {
        replace()
    }
    .map_err(|error| {
        let _ = fs::remove_file(&partial);
        format!("{}: cannot write it: {error}", path.display())
    })
}

/// Reads just past the largest limit, so that even an endless file is refused at once.
pub fn read_file(path: &Path) -> Result<Source, Error> {
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    File::open(path)
        .and_then(|file| {
            file.take(MAX_REPLAY_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| Error::new(&name, format!("cannot read it: {error}")))?;
    Ok(Source::new(name, bytes))
}

/// One file for each key, in `PEGNOVA_DATA` or else the user's data folder.
pub struct PlatformStorage(Option<PathBuf>);

impl PlatformStorage {
    /// An author's own `game` has a folder of its own within that.
    pub fn open(game: Option<&str>) -> Self {
        let root = std::env::var_os("PEGNOVA_DATA")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::data_dir()?.join("pegnova")));
        Self(root.map(|root| game.map_or(root.clone(), |id| root.join("games").join(id))))
    }

    fn folder(&self) -> Result<&Path, String> {
        self.0
            .as_deref()
            .ok_or_else(|| "this user has no data folder".into())
    }
}

impl Storage for PlatformStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder()?.join(key);
        match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read
                .map(Some)
                .map_err(|error| format!("{}: {error}", path.display())),
        }
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write_whole(&folder.join(key), bytes, true)
    }

    fn remove(&mut self, key: &str) {
        let _ = self
            .folder()
            .map(|folder| fs::remove_file(folder.join(key)));
    }

    fn list(&self) -> Vec<(String, usize)> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        entries
            .filter_map(|entry| {
                Some((
                    entry.file_name().into_string().ok()?,
                    entry.metadata().ok()?.len() as usize,
                ))
            })
            .collect()
    }
}

/// Hands a file to the player, never over another, and returns what to tell them.
pub fn export_file(name: &str, bytes: &[u8]) -> String {
    let folder = dirs::download_dir()
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let names = (1..).map(|copy| {
        if copy == 1 {
            name.into()
        } else {
            format!("{copy}-{name}")
        }
    });
    let path = names
        .map(|name| folder.join(name))
        .find(|path| !path.exists())
        .expect("the names never run out");
    write_whole(&path, bytes, true).map_or_else(
        |message| message,
        |()| format!("Saved as {}", path.display()),
    )
}

/// Files that the player picks, or drops on the window.
#[derive(Default)]
pub struct Imports(Option<PathBuf>);

impl Imports {
    pub fn ask(&mut self) {
        self.0 = rfd::FileDialog::new()
            .add_filter("Pegnova", &["json", "replay", "txt"])
            .pick_file();
    }

    pub fn take(&mut self) -> Option<Result<Source, Error>> {
        let dropped = || {
            macroquad::input::get_dropped_files()
                .into_iter()
                .find_map(|file| file.path)
        };
        self.0.take().or_else(dropped).map(|path| read_file(&path))
    }
}
