//! `pegnova check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use pegnova::content::{Error, Library, Source};
use pegnova::replay::{Replay, Script};
use pegnova::save::{Save, StoredKind};

use super::failure::Failure;
use super::{files, media};
use pegnova::content::media::{MediaFile, MediaKind};

/// Checks the files at `paths` against `library`, or with no path the built-in content by itself.
pub fn run(library: Library, paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    if paths.is_empty() {
        let sources = Library::built_in_sources();
        let count = sources.len();
        return report(count, errors_in(sources, &Library::default()), out);
    }

    let mut sources: Vec<Source> = Vec::new();
    let mut errors = Vec::new();
    for path in paths {
        match gather(path) {
            Ok(found) => sources.extend(found),
            Err(error) => errors.push(error),
        }
    }

    // A file may be named twice: by itself, and through its folder.
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    sources.dedup_by(|a, b| a.name == b.name);

    let count = sources.len();
    errors.extend(errors_in(sources, &library));
    report(count, errors, out)
}

/// The files at a path, and the media that they name.
fn gather(path: &Path) -> Result<Vec<Source>, Error> {
    let mut found = files::gather(path)?;
    found.extend(media::named_by(&found, media::folder_of(path))?);
    Ok(found)
}

/// What decoding shows to be wrong with a picture or a recording.
fn error_in_media(source: &Source, is_named: bool) -> Option<Error> {
    let file = MediaFile::new(&source.name, source.bytes.clone())?;
    // The content that names it reports what is wrong with its size or its header.
    if is_named && file.fault.is_some() {
        return None;
    }
    media::damage(&file)
}

/// Content files are checked together, laid over `base`. Each other file is checked alone.
fn errors_in(sources: Vec<Source>, base: &Library) -> Vec<Error> {
    let is_media = |source: &Source| MediaKind::of_name(&source.name).is_some();
    let is_content = |source: &Source| is_media(source) || files::is_content(source);
    let (content, others): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_content);

    let mut errors = base.overlaid(&content).err().unwrap_or_default();
    let has_json = !content.iter().all(is_media);
    errors.extend(
        content
            .iter()
            .filter_map(|source| error_in_media(source, has_json)),
    );
    errors.extend(others.iter().filter_map(error_in_lone_file));
    errors
}

fn error_in_lone_file(Source { name, bytes }: &Source) -> Option<Error> {
    match StoredKind::of_file(bytes) {
        StoredKind::Replay | StoredKind::Voyage => Replay::read(name, bytes).err(),
        StoredKind::Save => Save::read(name, bytes).err(),
        StoredKind::InputScript => Script::read(name, bytes).err(),
        // These are checked together.
        StoredKind::Content | StoredKind::ShareCode => None,
    }
}

fn report(file_count: usize, errors: Vec<Error>, out: &mut impl Write) -> Result<(), Failure> {
    if !errors.is_empty() {
        return Err(errors.into());
    }

    let noun = if file_count == 1 { "file" } else { "files" };
    writeln!(out, "ok: {file_count} {noun}")?;
    Ok(())
}
