//! The commands that play without a window: `sim`, `verify` and `rate`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use pegnova::bot::{self, Bot, BotKind, Picks, Rating};
use pegnova::content::{Error, Library};
use pegnova::replay::{Recording, Script};
use pegnova::sim::{Drill, Event, Game};
use serde::Serialize;
use serde_json::json;

use super::args::{GameArgs, SimArgs};
use super::failure::Failure;
use super::files;
use crate::app::{read_file, write_whole};

/// The angle between the shots that look for unreached pegs.
const SURVEY_DEGREES: f32 = 1.0;

/// What `sim` prints for each event.
#[derive(Serialize)]
struct EventLine<'a> {
    tick: u32,
    #[serde(flatten)]
    event: &'a Event,
}

/// What `rate` prints.
#[derive(Serialize)]
struct RatingLine {
    #[serde(flatten)]
    rating: Rating,
    /// The pegs that no first shot touches, at any whole degree.
    #[serde(skip_serializing_if = "Option::is_none")]
    unreached_pegs: Option<Vec<usize>>,
}

fn print_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn sim(mut library: Library, args: &SimArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (level, mut choices) = files::resolve_game(&mut library, &args.game)?;
    if args.duel {
        choices.drill = Some(Drill::Duel);
    }
    let mut recording = Recording::new(choices.setup(&library, &level, args.seed)?);
    let mut playback = read_script(args.input.as_deref())?.play();
    let mut bot = args.bot.map(|kind| {
        Bot::of_kind(kind, args.seed).picking(args.picks.unwrap_or(kind.usual_picks()))
    });

    while !recording.is_over() {
        let tick = recording.game().tick();
        if args.ticks.is_some_and(|last| tick >= last) {
            break;
        }

        let command = match &mut bot {
            Some(bot) => bot.command(recording.game()),
            None => playback.command(tick),
        };
        for event in &recording.step(command) {
            print_json(out, &EventLine { tick, event })?;
        }

        // With no more input to come and no limit on ticks, the wait would never end.
        let is_out_of_input = bot.is_none() && playback.is_spent();
        if is_out_of_input && args.ticks.is_none() && is_waiting_for_input(recording.game()) {
            break;
        }
    }

    if let Some(path) = &args.record {
        let bytes = recording.replay().to_bytes();
        write_whole(path, &bytes).map_err(Failure::message)?;
    }
    print_json(out, &recording.game().summary())?;
    Ok(())
}

/// The script in the file from `--input`, or else an empty one.
fn read_script(path: Option<&Path>) -> Result<Script, Error> {
    let Some(path) = path else {
        return Ok(Script::default());
    };

    let source = read_file(path)?;
    Script::read(&source.name, &source.bytes)
}

/// Whether a voyage has been left at a choice, or a board is at rest with a ball at the launcher.
fn is_waiting_for_input(game: &Game) -> bool {
    if let Some(voyage) = game.voyage()
        && voyage.is_choosing()
    {
        return voyage.journey().tick < voyage.tick();
    }

    game.board()
        .is_some_and(|board| board.is_ready() && !board.is_rippling())
}

/// Verifies every replay, even after one has failed.
pub fn verify(paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for path in paths {
        let replay = match files::read_replay(path) {
            Ok(replay) => replay,
            Err(error) => {
                failures.push(error.to_string());
                continue;
            }
        };

        match replay.verify() {
            Ok(end) => print_json(out, &end)?,
            Err(divergence) => {
                let mut message = format!("{}: {divergence}", path.display());
                if divergence.recorded_on.is_some() {
                    let recorded = json!(replay.end);
                    message += &format!("; its recorded result is {recorded}");
                }
                failures.push(message);
            }
        }
    }

    if !failures.is_empty() {
        return Err(Failure::Messages(failures));
    }
    Ok(())
}

pub fn rate(
    mut library: Library,
    args: &GameArgs,
    games: u32,
    kind: BotKind,
    picks: Picks,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (level, choices) = files::resolve_game(&mut library, args)?;
    let setup = choices.setup(&library, &level, 0)?;

    let rating = kind.rate_picking(picks, &setup, games, |done| show_games_done(done, games));
    let unreached_pegs = match Game::new(&setup) {
        Game::Board(board) => Some(bot::unreached_pegs(&board, SURVEY_DEGREES)),
        _ => None,
    };

    let line = RatingLine {
        rating,
        unreached_pegs,
    };
    print_json(out, &line)?;
    Ok(())
}

/// Keeps a count on one line of the terminal, if there is one.
fn show_games_done(done: u32, games: u32) {
    if !io::stderr().is_terminal() {
        return;
    }

    eprint!("\rgame {done} of {games}");
    if done == games {
        eprintln!();
    }
}
