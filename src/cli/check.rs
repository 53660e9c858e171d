//! `pegnova check`.

use std::io::Write;
use std::path::PathBuf;

use pegnova::content::{Error, Library, Source};
use pegnova::replay::{Replay, Script};
use pegnova::save::{Save, StoredKind};

use super::{Failure, files};

pub fn run(library: Library, paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let (mut sources, mut errors) = (Vec::<Source>::new(), Vec::<Error>::new());
    for path in paths {
        match files::gather(path) {
            Ok(found) => sources.extend(found),
            Err(error) => errors.push(error),
        }
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    sources.dedup_by(|a, b| a.name == b.name);
    let (base, sources) = if paths.is_empty() {
        (Library::default(), Library::built_in_sources())
    } else {
        (library, sources)
    };

    let count = sources.len();
    let (content, others): (Vec<_>, Vec<_>) = sources.into_iter().partition(files::is_content);
    errors.extend(base.overlaid(&content).err().into_iter().flatten());
    errors.extend(others.iter().filter_map(|Source { name, bytes }| {
        match StoredKind::of_file(bytes) {
            StoredKind::Replay | StoredKind::Voyage => Replay::read(name, bytes).err(),
            StoredKind::Save => Save::read(name, bytes).err(),
            StoredKind::InputScript => Script::read(name, bytes).err(),
            // These have been checked together, above.
            StoredKind::Content | StoredKind::ShareCode => None,
        }
    }));
    if !errors.is_empty() {
        return Err(errors.into());
    }
    Ok(writeln!(
        out,
        "ok: {count} file{}",
        if count == 1 { "" } else { "s" }
    )?)
}
