//! Reads the pictures and recordings that content names, from beside it.

use std::collections::BTreeSet;
use std::path::Path;

use pegnova::audio::Clips;
use pegnova::content::media::{MediaFile, MediaKind, is_named, plain_path};
use pegnova::content::{Error, Library, Source};
use pegnova::media;

use crate::app::{paths_within, read_file};

/// The files under `folder` that the content may mean, each under its path from there. Others are
/// never read, whatever they hold.
pub fn named_by(content: &[Source], folder: &Path) -> Result<Vec<Source>, Error> {
    let names = content.iter().flat_map(Source::media_named);
    let names: BTreeSet<String> = names.map(|name| plain_path(&name)).collect();
    if names.is_empty() {
        return Ok(Vec::new());
    }

    let mut paths = paths_within(folder);
    paths.retain(|path| {
        let plain = plain_path(path);
        MediaKind::of_name(path).is_some() && names.iter().any(|name| is_named(&plain, name))
    });
    paths.iter().map(|path| read_within(folder, path)).collect()
}

fn read_within(folder: &Path, path: &str) -> Result<Source, Error> {
    let real_paths = folder
        .canonicalize()
        .ok()
        .zip(folder.join(path).canonicalize().ok());
    if !real_paths.is_some_and(|(folder, file)| file.starts_with(folder)) {
        return Err(Error::new(
            path,
            "it is a link that leaves the project; copy the file in",
        ));
    }
    Ok(Source::new(path, read_file(&folder.join(path))?.bytes))
}

/// A folder itself, or the one that a file is in.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        _ if path.is_dir() => path,
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

/// Why a file cannot be decoded to its end, if it cannot.
pub fn damage(file: &MediaFile) -> Option<Error> {
    let reason = media::decode(file).err()?;
    Some(Error::new(&file.path, reason))
}

/// Every recording that a library's sounds and tracks name.
pub fn clips(library: &Library) -> Result<Clips, Error> {
    let pack = library.pack();
    let of_sounds = pack.sounds.values().filter_map(|sound| sound.file.as_ref());
    let of_tracks = pack.tracks.values().filter_map(|track| track.file.as_ref());

    let mut clips = Clips::new();
    for name in of_sounds.chain(of_tracks) {
        let file = library
            .media()
            .find(name)
            .expect("the library has been checked");
        let decoded = media::decode(file).map_err(|reason| Error::new(&file.path, reason))?;
        clips.extend(decoded.clip().map(|clip| (name.clone(), clip)));
    }
    Ok(clips)
}
