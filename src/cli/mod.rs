//! The command line.
//!
//! Exit codes: 0 for success, 1 for bad content or a failed check, 2 for bad usage.

mod args;
mod check;
mod describe;
mod failure;
mod files;
mod headless;
mod launch;
mod media;
mod publish;
mod render;
mod share;
mod watch;

use std::io::{self, BufWriter, Write};

use clap::Parser;

use crate::app::{Launch, beside_program};
use args::{Args, Subcommand};
use failure::Failure;

/// Carries out a headless command, or returns what the window should open with.
pub fn run() -> Result<Option<Launch>, Failure> {
    let mut args = Args::parse();
    // `make dist CONTENT=DIR` puts a folder there.
    if args.content.is_none() {
        args.content = beside_program("pegnova-content");
    }

    let folder = args.content.as_deref();
    // Only the commands that use the content load it, and so only they can fail on it.
    let library = || files::load_library(folder);
    let out = &mut BufWriter::new(io::stdout().lock());

    let result = match &args.command {
        None | Some(Subcommand::Play { .. }) => return launch::prepare(&args).map(Some),
        Some(Subcommand::List { kind }) => describe::list(&library()?, *kind, out),
        Some(Subcommand::Check { paths }) => check::run(library()?, paths, out),
        Some(Subcommand::Sim(sim)) => headless::sim(library()?, sim, out),
        Some(Subcommand::Verify { replays }) => headless::verify(replays, out),
        Some(Subcommand::Rate {
            game,
            games,
            bot,
            picks,
        }) => {
            let picks = picks.unwrap_or(bot.usual_picks());
            headless::rate(library()?, game, *games, *bot, picks, out)
        }
        Some(Subcommand::Share { file, decode }) => match file {
            Some(file) => share::encode(&library()?, file, out),
            None => share::decode(&library()?, decode, out),
        },
        Some(Subcommand::Export { folder, zip, site }) => {
            publish::export(folder, zip, site.as_deref(), out)
        }
        Some(Subcommand::Texts { folder }) => publish::texts(folder, out),
        Some(Subcommand::Import { file }) => publish::import(file, out),
        Some(Subcommand::About) => describe::about(&library()?, folder, out),
        Some(Subcommand::Render { what, file }) => render::run(&library()?, what, file, out),
        Some(Subcommand::Schema { kind }) => describe::schema(kind, out),
    };

    // What was printed before a failure still goes out.
    out.flush()?;
    result?;
    Ok(None)
}
