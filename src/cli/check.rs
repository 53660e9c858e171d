//! `pegnova check`.

use std::io::Write;
use std::path::PathBuf;

use pegnova::content::{Error, Library, Source};
use pegnova::replay::{Replay, Script};
use pegnova::save::{Save, StoredKind};

use super::failure::Failure;
use super::files;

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
        match files::gather(path) {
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

/// Content files are checked together, laid over `base`. Each other file is checked alone.
fn errors_in(sources: Vec<Source>, base: &Library) -> Vec<Error> {
    let (content, others): (Vec<_>, Vec<_>) = sources.into_iter().partition(files::is_content);

    let mut errors = base.overlaid(&content).err().unwrap_or_default();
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
