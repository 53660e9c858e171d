//! What the window opens with, and how it gets its content afresh.

use std::path::PathBuf;

use pegnova::content::{self, Library};
use pegnova::replay::Replay;

use super::args::{Args, Subcommand};
use super::watch::Watch;
use super::{Failure, files};
use crate::app::{Launch, Reloader, Start};

/// Loads the folder and the files that were named again, whenever one of them is saved.
fn reloader(args: &Args) -> Option<Reloader> {
    let game = if let Some(Subcommand::Play { game, .. }) = &args.command {
        Some(game.clone())
    } else {
        None
    };
    let game = game.filter(|game| {
        !files::read(game.level.as_ref()).is_ok_and(|it| Replay::recognises(&it.bytes))
    });
    let named = game
        .iter()
        .flat_map(|game| game.rules.iter().chain([&game.level]))
        .map(PathBuf::from);
    let roots: Vec<PathBuf> = named
        .filter(|path| path.is_file())
        .chain(args.content.clone())
        .collect();
    let (mut watch, folder) = (
        (!roots.is_empty()).then(|| Watch::new(roots))?,
        args.content.clone(),
    );
    let load = move || {
        let mut library = files::library(folder.as_deref())?;
        game.iter()
            .try_for_each(|game| files::choose(&mut library, game).map(drop))
            .map(|()| library)
    };
    Some(Box::new(move || watch.has_changed().then(&load)))
}

/// Bad content does not keep the window shut: the game shows the message, and carries on without it.
pub fn launch(args: &Args) -> Result<Launch, Failure> {
    let mut launch = Launch {
        reloader: reloader(args),
        ..Launch::new(Library::built_in())
    };
    launch.overrides.status_file = args.status_file.clone();
    let loaded = choose_start(args, &mut launch);
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()));
    if cfg!(target_os = "linux") && !has_display {
        loaded?;
        let message = "there is no display to open a window on; `pegnova sim LEVEL --bot best` plays without one";
        return Err(Failure::Messages(vec![message.into()]));
    }
    if let Err(errors) = loaded {
        errors.iter().for_each(|error| eprintln!("error: {error}"));
        launch.start = Start::Problem(errors);
    }
    Ok(launch)
}

fn choose_start(args: &Args, launch: &mut Launch) -> Result<(), Vec<content::Error>> {
    launch.library = files::library(args.content.as_deref())?;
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
    if let Some(source) = files::read(game.level.as_ref())
        .ok()
        .filter(|source| Replay::recognises(&source.bytes))
    {
        launch.start = Start::Replay(Box::new(
            Replay::read(&source.name, &source.bytes).map_err(|error| vec![error])?,
        ));
        return Ok(());
    }
    let (level, choices) = files::choose(&mut launch.library, game)?;
    choices
        .setup(&launch.library, &level, 0)
        .map_err(|error| vec![error])?;
    launch.start = Start::Level(level, choices);
    Ok(())
}
