//! The command line. Exit codes: 0 for success, 1 for bad content or a failed check, 2 for bad usage.

mod args;
mod check;
mod files;
mod headless;
mod render;
mod share;
mod watch;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use pegnova::content::{self, Library};
use pegnova::replay::Replay;
use serde_json::json;

use crate::app::{Launch, Reloader, Start};
use args::{Args, Subcommand};
use watch::Watch;

/// Why a command did not succeed.
pub enum Failure {
    Messages(Vec<String>),
    /// Whatever was reading the output has stopped, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let Self::Messages(messages) = self else { return ExitCode::SUCCESS };
        for message in messages {
            eprintln!("error: {message}");
        }
        ExitCode::FAILURE
    }
}

impl From<Vec<content::Error>> for Failure {
    fn from(errors: Vec<content::Error>) -> Self {
        Self::Messages(errors.iter().map(ToString::to_string).collect())
    }
}

impl From<content::Error> for Failure {
    fn from(error: content::Error) -> Self {
        vec![error].into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Messages(vec![format!("cannot write the output: {error}")]),
        }
    }
}

/// Carries out a headless command, or returns what the window should open with.
pub fn run() -> Result<Option<Launch>, Failure> {
    let mut args = Args::parse();
    args.content = args.content.or_else(files::shipped_content);
    let mut out = io::BufWriter::new(io::stdout().lock());
    let library = || files::library(args.content.as_deref());
    let result = match &args.command {
        None | Some(Subcommand::Play { .. }) => return launch(&args).map(Some),
        Some(Subcommand::List) => Ok(library()?.level_ids().try_for_each(|id| writeln!(out, "{id}"))?),
        Some(Subcommand::Check { paths }) => check::run(library()?, paths, &mut out),
        Some(Subcommand::Sim(sim)) => headless::sim(library()?, sim, &mut out),
        Some(Subcommand::Verify { replays }) => headless::verify(replays, &mut out),
        Some(Subcommand::Rate { game, games, bot }) => {
            headless::rate(library()?, game, *games, *bot, &mut out)
        }
        Some(Subcommand::Share { file: Some(file), .. }) => share::encode(&library()?, file, &mut out),
        Some(Subcommand::Share { decode, .. }) => share::decode(&library()?, decode, &mut out),
        Some(Subcommand::About) => about(&library()?, args.content.as_deref(), &mut out),
        Some(Subcommand::Render { what, file }) => render::run(&library()?, what, file, &mut out),
        Some(Subcommand::Schema { kind }) => {
            let schema =
                content::schema(kind).unwrap_or_else(|| schemars::schema_for!(pegnova::replay::Script));
            Ok(writeln!(out, "{:#}", schema.as_value())?)
        }
    };
    out.flush()?;
    result.map(|()| None)
}

fn about(library: &Library, folder: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let Some(((id, edition), folder)) = library.edition().zip(folder) else {
        let example =
            r#"{"format": 1, "game": {"my-game": {"title": "My Game", "campaigns": ["my-campaign"]}}}"#;
        return Err(Failure::Messages(vec![format!(
            "the content names no game; add a file such as {example}"
        )]));
    };
    let files: Vec<String> =
        files::gather(folder)?.into_iter().filter(files::is_content).map(|file| file.name).collect();
    Ok(writeln!(
        out,
        "{}",
        json!({"id": id, "title": edition.title, "tagline": edition.tagline, "files": files})
    )?)
}

/// Loads the folder and the files that were named again, whenever one of them is saved.
fn reloader(args: &Args) -> Option<Reloader> {
    let game =
        if let Some(Subcommand::Play { game, .. }) = &args.command { Some(game.clone()) } else { None };
    let game =
        game.filter(|game| !files::read(game.level.as_ref()).is_ok_and(|it| Replay::recognises(&it.bytes)));
    let named = game.iter().flat_map(|game| game.rules.iter().chain([&game.level])).map(PathBuf::from);
    let roots: Vec<PathBuf> = named.filter(|path| path.is_file()).chain(args.content.clone()).collect();
    let (mut watch, folder) = ((!roots.is_empty()).then(|| Watch::new(roots))?, args.content.clone());
    let load = move || {
        let mut library = files::library(folder.as_deref())?;
        game.iter().try_for_each(|game| files::choose(&mut library, game).map(drop)).map(|()| library)
    };
    Some(Box::new(move || watch.has_changed().then(&load)))
}

/// Bad content does not keep the window shut: the game shows the message, and carries on without it.
fn launch(args: &Args) -> Result<Launch, Failure> {
    let mut launch = Launch {
        status_file: args.status_file.clone(),
        reloader: reloader(args),
        ..Launch::new(Library::built_in())
    };
    let loaded = choose_start(args, &mut launch);
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()));
    if cfg!(target_os = "linux") && !has_display {
        loaded?;
        let message =
            "there is no display to open a window on; `pegnova sim LEVEL --bot best` plays without one";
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
    let Some(Subcommand::Play { game, seed, bot, record }) = &args.command else { return Ok(()) };
    (launch.seed, launch.bot, launch.record_file) = (*seed, *bot, record.clone());
    if let Some(source) =
        files::read(game.level.as_ref()).ok().filter(|source| Replay::recognises(&source.bytes))
    {
        launch.start =
            Start::Replay(Box::new(Replay::read(&source.name, &source.bytes).map_err(|error| vec![error])?));
        return Ok(());
    }
    let (level, options) = files::choose(&mut launch.library, game)?;
    options.setup(&launch.library, &level, 0).map_err(|error| vec![error])?;
    launch.start = Start::Level(level, options);
    Ok(())
}
