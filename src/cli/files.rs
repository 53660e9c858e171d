//! Reads content from the disk.

use std::fs;
use std::path::{Path, PathBuf};

use pegnova::content::{Error, Library, Source};

use pegnova::run::RunChoices;
use pegnova::save::StoredKind;

use super::args::GameArgs;
pub use crate::app::read_file as read;

const MAX_FOLDER_DEPTH: usize = 16;

fn cannot_read(path: &Path, error: &std::io::Error) -> Error {
    Error::new(&path.to_string_lossy(), format!("cannot read it: {error}"))
}

/// The file itself, or every JSON file and replay under a folder.
pub fn paths(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    if path.is_dir() {
        walk(path, 0, &mut paths)?;
    } else {
        paths.push(path.to_owned());
    }
    if paths.is_empty() {
        return Err(Error::new(
            &path.to_string_lossy(),
            "there is no .json file in this folder",
        ));
    }
    paths.sort();
    Ok(paths)
}

pub fn gather(path: &Path) -> Result<Vec<Source>, Error> {
    paths(path)?.iter().map(|path| read(path)).collect()
}

/// The folder that `make dist CONTENT=DIR` puts beside the program.
pub fn shipped_content() -> Option<PathBuf> {
    Some(
        std::env::current_exe()
            .ok()?
            .with_file_name("pegnova-content"),
    )
    .filter(|folder| folder.is_dir())
}

fn walk(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), Error> {
    if depth > MAX_FOLDER_DEPTH {
        return Err(Error::new(
            &folder.to_string_lossy(),
            "folders are nested too deep; is a link making a loop?",
        ));
    }
    for entry in fs::read_dir(folder).map_err(|error| cannot_read(folder, &error))? {
        let path = entry.map_err(|error| cannot_read(folder, &error))?.path();
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if name.starts_with('.') || name.ends_with(".schema.json") {
            continue;
        }
        if path.is_dir() {
            walk(&path, depth + 1, found)?;
        } else if name.ends_with(".json") || name.ends_with(".replay") {
            found.push(path);
        }
    }
    Ok(())
}

/// Whether a file belongs in a library, and is not a replay, a save or an input file kept beside it.
pub fn is_content(Source { bytes, .. }: &Source) -> bool {
    matches!(
        StoredKind::of_file(bytes),
        StoredKind::Content | StoredKind::ShareCode
    )
}

/// The built-in content, under the folder from `--content`.
pub fn library(folder: Option<&Path>) -> Result<Library, Vec<Error>> {
    let Some(folder) = folder else {
        return Ok(Library::built_in());
    };
    let mut sources = gather(folder).map_err(|error| vec![error])?;
    sources.retain(is_content);
    Library::built_in().overlaid(&sources)
}

/// Resolves the arguments that are an id or a file, adding the files to the library.
pub fn choose(library: &mut Library, args: &GameArgs) -> Result<(String, RunChoices), Vec<Error>> {
    let preset = match &args.rules {
        Some(rules) if !library.pack().presets.contains_key(rules) && is_path(rules) => {
            Some(library.add_rules(&read(rules.as_ref()).map_err(|error| vec![error])?)?)
        }
        other => other.clone(),
    };
    let level = if library.level(&args.level).is_err() && is_path(&args.level) {
        library.add_level(&read(args.level.as_ref()).map_err(|error| vec![error])?)?
    } else {
        args.level.clone()
    };
    let powerups = args.powerups.as_ref().map(|ids| {
        ids.iter()
            .map(|id| id.trim().to_owned())
            .filter(|id| !id.is_empty())
            .collect()
    });
    Ok((
        level,
        RunChoices {
            preset,
            difficulty: args.difficulty,
            powerups,
            drill: None,
        },
    ))
}

fn is_path(argument: &str) -> bool {
    argument.contains(['/', '\\', '.']) || Path::new(argument).is_file()
}
