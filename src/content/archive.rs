//! A folder of files, as one zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::{NAME_CHARS, excerpt};
use super::media::check_path;
use super::{Error, Source};

/// The most that the files of a project may take together. Their zip is then within what the game
/// reads of any file.
pub const MAX_PROJECT_BYTES: usize = 60 << 20;
pub const MAX_PROJECT_FILES: usize = 2_000;
/// Harder work than this gains little, and a page waits while it is done.
const COMPRESSION_LEVEL: i64 = 3;

/// Whether a file is meant as a zip.
pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A zip of these files, each under its name. Of two with one name, it has the later.
pub fn pack(files: &[Source]) -> Vec<u8> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(COMPRESSION_LEVEL));

    let by_name: BTreeMap<&str, &[u8]> = files
        .iter()
        .map(|file| (file.name.as_str(), &file.bytes[..]))
        .collect();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in by_name {
        writer.start_file(name, options).expect("each name is new");
        writer.write_all(bytes).expect("writing to memory");
    }
    writer.finish().expect("writing to memory").into_inner()
}

/// The files in a zip, without those that a system adds for itself.
pub fn unpack(zip: &Source) -> Result<Vec<Source>, Error> {
    let refuse = |message: String| Error::new(&zip.name, message);
    let unreadable = |error: &dyn std::error::Error| refuse(format!("cannot unzip it: {error}"));

    let mut archive =
        ZipArchive::new(Cursor::new(&zip.bytes)).map_err(|error| unreadable(&error))?;
    // A Mac adds a file of its own for each, and folders count too.
    if archive.len() > 3 * MAX_PROJECT_FILES {
        return Err(refuse(too_much()));
    }

    let mut files = Vec::new();
    let mut room = MAX_PROJECT_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive
            .by_index(index)
            .map_err(|error| unreadable(&error))?;
        // A Mac writes names in UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let name = name.replace('\\', "/");
        let name = name.trim_start_matches("./").to_owned();
        if entry.is_dir() || entry.is_symlink() {
            continue;
        }

        check_path(&name)
            .map_err(|fault| refuse(format!("{}: {fault}", excerpt(&name, NAME_CHARS))))?;
        if name.split('/').any(is_litter) {
            continue;
        }
        if entry.size() > room || files.len() == MAX_PROJECT_FILES {
            return Err(refuse(too_much()));
        }

        // An entry can lie about its size.
        let mut bytes = Vec::new();
        let mut within_room = entry.take(room + 1);
        within_room
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(&error))?;
        room = room
            .checked_sub(bytes.len() as u64)
            .ok_or_else(|| refuse(too_much()))?;
        files.push(Source::new(name, bytes));
    }
    Ok(files)
}

/// Requires that these files, by their sizes, can be one project.
pub fn check_room(sizes: impl Iterator<Item = usize>) -> Result<(), String> {
    let sizes: Vec<usize> = sizes.collect();
    if sizes.len() > MAX_PROJECT_FILES || sizes.iter().sum::<usize>() > MAX_PROJECT_BYTES {
        return Err(too_much());
    }
    Ok(())
}

fn too_much() -> String {
    let megabytes = MAX_PROJECT_BYTES >> 20;
    format!("a project is limited to {megabytes} MB in {MAX_PROJECT_FILES} files")
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
