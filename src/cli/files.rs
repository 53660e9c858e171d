//! Reads content from the disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use pegnova::content::{Error, Library, Source, share_code};
use pegnova::replay::{Replay, Rival, Verification};
use pegnova::run::RunChoices;
use pegnova::save::StoredKind;

use super::args::GameArgs;
use super::media;
use crate::app::read_file;
use std::slice;

const MAX_FOLDER_DEPTH: usize = 16;

/// The built-in content, under the folder from `--content`.
pub fn load_library(folder: Option<&Path>) -> Result<Library, Vec<Error>> {
    let Some(folder) = folder else {
        return Ok(Library::stock().clone());
    };

    let sources = gather_with_media(folder).map_err(|error| vec![error])?;
    Library::built_in().overlaid(&sources)
}

/// The file itself, or every JSON file, replay and translation under a folder.
pub fn paths_under(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }

    let mut paths = Vec::new();
    walk(path, 0, &mut paths)?;
    if paths.is_empty() {
        return Err(error_at(path, "there is no .json file in this folder"));
    }
    paths.sort();
    Ok(paths)
}

fn walk(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), Error> {
    if depth > MAX_FOLDER_DEPTH {
        let message = "folders are nested too deep; is a link making a loop?";
        return Err(error_at(folder, message));
    }

    let cannot_read = |error: io::Error| error_at(folder, &format!("cannot read it: {error}"));
    for entry in fs::read_dir(folder).map_err(cannot_read)? {
        let entry = entry.map_err(cannot_read)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') || name.ends_with(".schema.json") {
            continue;
        }

        let path = entry.path();
        if path.is_dir() {
            walk(&path, depth + 1, found)?;
        } else if [".json", ".replay", ".po"]
            .iter()
            .any(|end| name.ends_with(end))
        {
            found.push(path);
        }
    }
    Ok(())
}

pub fn error_at(path: &Path, message: &str) -> Error {
    Error::new(&path.to_string_lossy(), message)
}

/// Reads each of the [`paths_under`] a path.
pub fn gather(path: &Path) -> Result<Vec<Source>, Error> {
    let paths = paths_under(path)?;
    paths.iter().map(|path| read_file(path)).collect()
}

/// Like [`gather`], but only the files that belong in a library.
pub fn gather_content(path: &Path) -> Result<Vec<Source>, Error> {
    let mut sources = gather(path)?;
    sources.retain(is_content);

    let mut usable = Vec::new();
    for source in sources {
        match fault_in_translation(&source) {
            Some(error) => eprintln!("warning: a translation is left out: {error}"),
            None => usable.push(source),
        }
    }
    Ok(usable)
}

/// A game plays without its translations, and a folder may hold another program's `.po` files.
fn fault_in_translation(source: &Source) -> Option<Error> {
    if !source.is_translation() {
        return None;
    }
    source.translation().err()
}

/// Like [`gather_content`], and then the pictures and recordings that those files name.
pub fn gather_with_media(path: &Path) -> Result<Vec<Source>, Error> {
    let mut sources = gather_content(path)?;
    sources.extend(media::named_by(&sources, media::folder_of(path))?);
    Ok(sources)
}

/// Reads a content file, and adds to the library the media beside it that it names.
fn read_with_media(library: &mut Library, path: &str) -> Result<Source, Vec<Error>> {
    let path = Path::new(path);
    let source = read_file(path).map_err(|error| vec![error])?;
    let media = media::named_by(slice::from_ref(&source), media::folder_of(path));
    *library = library.overlaid(&media.map_err(|error| vec![error])?)?;
    Ok(source)
}

/// Whether a file belongs in a library, and is not a replay, a save or an input file beside it.
pub fn is_content(source: &Source) -> bool {
    source.is_translation()
        || matches!(
            StoredKind::of_file(&source.bytes),
            StoredKind::Content | StoredKind::ShareCode
        )
}

/// A replay file, or a rival's code in a file or in place of one.
pub fn read_replay(path: &Path) -> Result<Replay, Error> {
    let source = read_file_or_code(path)?;
    if !share_code::recognises(&source.bytes) {
        return Replay::read(&source.name, &source.bytes);
    }

    let file = share_code::decode_file(&source.bytes)?;
    Ok(verify_code(&file)?.replay)
}

/// An argument that is a share code stands for a file that holds it.
pub fn read_file_or_code(path: &Path) -> Result<Source, Error> {
    let argument = path.to_string_lossy();
    if argument.contains(':') && !path.exists() && share_code::recognises(argument.as_bytes()) {
        return Ok(Source::new("the share code", argument.as_bytes()));
    }
    read_file(path)
}

/// Plays the game that was in a share code.
pub fn verify_code(file: &Source) -> Result<Rival, Error> {
    if !Rival::recognises(&file.bytes) {
        return Err(Error::new(&file.name, "it holds content, and not a game"));
    }

    let claim = Rival::read_claim(file)?;
    Verification::new(claim)
        .finish()
        .map_err(|reason| Error::new(&file.name, reason))
}

/// The id of the level that `args` asks for, and what to play it with.
///
/// Where an argument is a file and not an id, the file is added to the library.
pub fn resolve_game(
    library: &mut Library,
    args: &GameArgs,
) -> Result<(String, RunChoices), Vec<Error>> {
    let preset = match &args.rules {
        Some(rules) => Some(resolve_rules(library, rules)?),
        None => None,
    };
    let level = resolve_level(library, &args.level)?;

    let choices = RunChoices {
        preset,
        difficulty: args.difficulty,
        ship: args.ship.clone(),
        powerups: args.powerups.as_deref().map(tidy_ids),
        tier: args.tier,
        ..RunChoices::default()
    };
    Ok((level, choices))
}

fn resolve_rules(library: &mut Library, argument: &str) -> Result<String, Vec<Error>> {
    let is_preset = library.pack().presets.contains_key(argument);
    if is_preset || !is_path(argument) {
        return Ok(argument.to_owned());
    }

    let source = read_with_media(library, argument)?;
    library.add_rules(&source)
}

fn resolve_level(library: &mut Library, argument: &str) -> Result<String, Vec<Error>> {
    let is_level_id = library.level(argument).is_ok();
    if is_level_id || !is_path(argument) {
        return Ok(argument.to_owned());
    }

    let source = read_with_media(library, argument)?;
    library.add_level(&source)
}

fn is_path(argument: &str) -> bool {
    argument.contains(['/', '\\', '.']) || Path::new(argument).is_file()
}

/// The ids without the spaces around them, and without the empty ones.
fn tidy_ids(ids: &[String]) -> Vec<String> {
    ids.iter()
        .map(|id| id.trim().to_owned())
        .filter(|id| !id.is_empty())
        .collect()
}
