//! Files going out and coming in.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process;

use pegnova::content::{Error, Source};
use pegnova::language::tr;
use pegnova::replay::MAX_REPLAY_BYTES;
use rfd::FileDialog;

use super::system::take_dropped_path;

/// Whether a write waits for the disk.
#[derive(Clone, Copy, PartialEq)]
enum Durability {
    Synced,
    Unsynced,
}

/// Writes a file so that neither a reader nor a crash ever meets half of it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write(path, bytes, Durability::Synced)
}

/// Like [`write_whole`], but does not wait for the disk. For a file that is written very often.
pub fn write_whole_unsynced(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write(path, bytes, Durability::Unsynced)
}

fn write(path: &Path, bytes: &[u8], durability: Durability) -> Result<(), String> {
    let partial = partial_path(path);

    // Renaming would replace a device or a link, where it should be written through.
    let is_special = fs::symlink_metadata(path).is_ok_and(|found| !found.is_file());
    let written = if is_special {
        fs::write(path, bytes)
    } else {
        write_and_rename(&partial, path, bytes, durability)
    };

    if let Err(error) = written {
        let _ = fs::remove_file(&partial);
        return Err(format!("{}: cannot write it: {error}", path.display()));
    }
    Ok(())
}

/// Where a file is kept until all of it has been written.
fn partial_path(path: &Path) -> PathBuf {
    let mut partial = path.as_os_str().to_owned();
    partial.push(format!(".{}.partial", process::id()));
    partial.into()
}

fn write_and_rename(
    partial: &Path,
    path: &Path,
    bytes: &[u8],
    durability: Durability,
) -> io::Result<()> {
    let mut file = File::create(partial)?;
    file.write_all(bytes)?;
    if durability == Durability::Synced {
        file.sync_all()?;
    }
    fs::rename(partial, path)
}

/// Reads just past the largest limit, so that even an endless file is refused at once.
pub fn read_file(path: &Path) -> Result<Source, Error> {
    let name = path.to_string_lossy();
    match read_at_most(path, MAX_REPLAY_BYTES as u64 + 1) {
        Ok(bytes) => Ok(Source::new(name, bytes)),
        Err(error) => Err(Error::new(&name, format!("cannot read it: {error}"))),
    }
}

fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The path of each file under a folder, counted from there, with forward slashes. Hidden files are
/// left out, and links to folders are not followed.
pub fn paths_within(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }

        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let inner = paths_within(&entry.path()).into_iter();
            paths.extend(inner.map(|path| format!("{name}/{path}")));
        } else if entry.path().is_file() {
            paths.push(name);
        }
    }
    paths.sort();
    paths
}

/// Gives a file to the player, never over another, and returns what to tell them.
pub fn export_file(name: &str, bytes: &[u8]) -> String {
    let folder = dirs::download_dir()
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let path = unused_path(&folder, name);

    match write_whole(&path, bytes) {
        Ok(()) => tr!("Saved as {file}", file = path.display()),
        Err(message) => message,
    }
}

/// The first of `name`, `2-name`, `3-name` and so on that `folder` does not hold.
fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(name);
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{copy}-{name}"));
    }
    path
}

/// Files that the player picks, or drops on the window.
#[derive(Default)]
pub struct Imports {
    /// What was picked in the dialog, until it is taken.
    picked: Option<PathBuf>,
}

impl Imports {
    /// Has the player pick a file.
    pub fn ask(&mut self) {
        self.picked = FileDialog::new()
            .add_filter(
                "Pegnova",
                &[
                    "json", "replay", "txt", "zip", "xml", "png", "jpg", "jpeg", "wav", "ogg",
                    "mp3", "po",
                ],
            )
            .pick_file();
    }

    /// The file that has come in, if one has.
    pub fn take(&mut self) -> Option<Result<Source, Error>> {
        let path = self.picked.take().or_else(take_dropped_path)?;
        Some(read_file(&path))
    }
}
