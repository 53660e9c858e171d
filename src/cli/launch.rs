//! What the window opens with, and how it gets its content afresh.

use std::env;
use std::path::{Path, PathBuf};

use pegnova::content::{Error, Library, Source, share_code};
use pegnova::replay::{Replay, Rival};
use pegnova::run::Dare;

use super::args::{Args, GameArgs, Subcommand};
use super::failure::Failure;
use super::files;
use super::watch::Watch;
use crate::app::{Launch, Reloader, Start, read_file};

const NO_DISPLAY: &str =
    "there is no display to open a window on; `pegnova sim LEVEL --bot best` plays without one";

/// Bad content does not keep the window shut: the game shows the message, and carries on without
/// it.
pub fn prepare(args: &Args) -> Result<Launch, Failure> {
    let mut launch = Launch::new(Library::built_in());
    launch.reloader = reloader(args);
    launch.overrides.status_file = args.status_file.clone();
    launch.language = args.lang.clone();
    let loaded = load_into(&mut launch, args);

    if !can_open_window() {
        // Bad content is the more useful thing to hear of.
        loaded?;
        return Err(Failure::message(NO_DISPLAY));
    }

    if let Err(errors) = loaded {
        for error in &errors {
            eprintln!("error: {error}");
        }
        launch.start = Start::Problem(errors);
    }
    Ok(launch)
}

fn can_open_window() -> bool {
    if !cfg!(target_os = "linux") {
        return true;
    }

    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Loads the content, and whatever `play` names. What loads before an error is kept.
fn load_into(launch: &mut Launch, args: &Args) -> Result<(), Vec<Error>> {
    launch.library = files::load_library(args.content.as_deref())?;
    let Some(Subcommand::Play {
        game,
        seed,
        bot,
        record,
    }) = &args.command
    else {
        return Ok(());
    };

    launch.overrides.seed = *seed;
    launch.overrides.bot = *bot;
    launch.overrides.record_file = record.clone();
    launch.start = start_for(game, &mut launch.library)?;
    Ok(())
}

fn start_for(game: &GameArgs, library: &mut Library) -> Result<Start, Vec<Error>> {
    if let Some(code) = code_named_by(game) {
        let start =
            share_code::decode_file(&code.bytes).and_then(|file| Start::of_contest(&file, library));
        return start.map_err(|error| vec![error]);
    }
    if let Some(source) = replay_named_by(game) {
        let replay = Replay::read(&source.name, &source.bytes).map_err(|error| vec![error])?;
        return Ok(Start::Replay(Box::new(replay)));
    }

    let (level, choices) = files::resolve_game(library, game)?;
    // A trial with any seed shows whether the level can be played.
    if let Err(error) = choices.setup(library, &level, 0) {
        return Err(vec![error]);
    }
    Ok(Start::Level(level, choices))
}

/// The code of a rival or a challenge that was given in place of a level, bare or in a file.
fn code_named_by(game: &GameArgs) -> Option<Source> {
    let source = files::read_file_or_code(Path::new(&game.level)).ok()?;
    let is_content = share_code::decode_file(&source.bytes)
        .is_ok_and(|file| !Rival::recognises(&file.bytes) && !Dare::recognises(&file.bytes));
    (share_code::recognises(&source.bytes) && !is_content).then_some(source)
}

/// The file that was given in place of a level, if that is a replay.
fn replay_named_by(game: &GameArgs) -> Option<Source> {
    let source = read_file(Path::new(&game.level)).ok()?;
    if !Replay::recognises(&source.bytes) {
        return None;
    }
    Some(source)
}

/// Loads the folder and the files that were named again, whenever one of them is saved.
fn reloader(args: &Args) -> Option<Reloader> {
    let folder = args.content.clone();
    let game = match &args.command {
        Some(Subcommand::Play { game, .. })
            if replay_named_by(game).is_none() && code_named_by(game).is_none() =>
        {
            Some(game.clone())
        }
        _ => None,
    };

    let mut roots = game.as_ref().map(files_named_by).unwrap_or_default();
    roots.extend(folder.clone());
    if roots.is_empty() {
        return None;
    }

    let mut watch = Watch::new(roots);
    Some(Box::new(move || {
        if !watch.has_changed() {
            return None;
        }
        Some(reload(folder.as_deref(), game.as_ref()))
    }))
}

/// The rules and the level, where they are files and not ids.
fn files_named_by(game: &GameArgs) -> Vec<PathBuf> {
    let arguments = game.rules.iter().chain([&game.level]);
    arguments
        .map(PathBuf::from)
        .filter(|path| path.is_file())
        .collect()
}

fn reload(folder: Option<&Path>, game: Option<&GameArgs>) -> Result<Library, Vec<Error>> {
    let mut library = files::load_library(folder)?;
    if let Some(game) = game {
        files::resolve_game(&mut library, game)?;
    }
    Ok(library)
}
