//! The command line. Exit codes: 0 for success, 1 for bad content or a failed check, 2 for bad usage.

mod args;
mod check;
mod files;
mod headless;
mod launch;
mod render;
mod share;
mod watch;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use pegnova::content::{self, Library};
use serde_json::json;

use crate::app::Launch;
use args::{Args, Subcommand};

/// Why a command did not succeed.
pub enum Failure {
    Messages(Vec<String>),
    /// Whatever was reading the output has stopped, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let Self::Messages(messages) = self else {
            return ExitCode::SUCCESS;
        };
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
        None | Some(Subcommand::Play { .. }) => return launch::launch(&args).map(Some),
        Some(Subcommand::List) => Ok(library()?
            .level_ids()
            .try_for_each(|id| writeln!(out, "{id}"))?),
        Some(Subcommand::Check { paths }) => check::run(library()?, paths, &mut out),
        Some(Subcommand::Sim(sim)) => headless::sim(library()?, sim, &mut out),
        Some(Subcommand::Verify { replays }) => headless::verify(replays, &mut out),
        Some(Subcommand::Rate { game, games, bot }) => {
            headless::rate(library()?, game, *games, *bot, &mut out)
        }
        Some(Subcommand::Share {
            file: Some(file), ..
        }) => share::encode(&library()?, file, &mut out),
        Some(Subcommand::Share { decode, .. }) => share::decode(&library()?, decode, &mut out),
        Some(Subcommand::About) => about(&library()?, args.content.as_deref(), &mut out),
        Some(Subcommand::Render { what, file }) => render::run(&library()?, what, file, &mut out),
        Some(Subcommand::Schema { kind }) => {
            let schema = content::schema(kind)
                .unwrap_or_else(|| schemars::schema_for!(pegnova::replay::Script));
            Ok(writeln!(out, "{:#}", schema.as_value())?)
        }
    };
    out.flush()?;
    result.map(|()| None)
}

fn about(library: &Library, folder: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let Some(((id, edition), folder)) = library.edition().zip(folder) else {
        let example = r#"{"format": 1, "game": {"my-game": {"title": "My Game", "campaigns": ["my-campaign"]}}}"#;
        return Err(Failure::Messages(vec![format!(
            "the content names no game; add a file such as {example}"
        )]));
    };
    let files: Vec<String> = files::gather(folder)?
        .into_iter()
        .filter(files::is_content)
        .map(|file| file.name)
        .collect();
    Ok(writeln!(
        out,
        "{}",
        json!({"id": id, "title": edition.title, "tagline": edition.tagline, "files": files})
    )?)
}
