//! The commands that play without a window: `sim`, `verify` and `rate`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use pegnova::bot::{self, Bot, Skill};
use pegnova::content::Library;
use pegnova::replay::{Recording, Replay, Script};
use pegnova::sim::{Event, Game};
use serde::Serialize;

use super::args::{GameArgs, SimArgs};
use super::{Failure, files};
use crate::app::write_whole;

fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[derive(Serialize)]
struct EventLine<'a> {
    tick: u32,
    #[serde(flatten)]
    event: &'a Event,
}

pub fn sim(mut library: Library, args: &SimArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (level, choices) = files::choose(&mut library, &args.game)?;
    let mut recording = Recording::new(choices.setup(&library, &level, args.seed)?);
    let input = args.input.as_deref().map(files::read).transpose()?;
    let mut playback = input
        .map(|it| Script::read(&it.name, &it.bytes))
        .transpose()?
        .unwrap_or_default()
        .play();
    let mut bot = args.bot.map(|skill| Bot::new(skill, args.seed));

    // With its input used up, a board would wait at the launcher for ever, and a voyage for a choice.
    let mut waiting = false;
    while !recording.is_over()
        && args
            .ticks
            .map_or(!waiting, |ticks| recording.game().tick() < ticks)
    {
        let tick = recording.game().tick();
        let command = bot.as_mut().map_or_else(
            || playback.command(tick),
            |bot| bot.command(recording.game()),
        );
        for event in &recording.step(command) {
            print(out, &EventLine { tick, event })?;
        }
        let idle = |board: &pegnova::sim::pegs::Board| board.is_ready() && !board.is_rippling();
        let stalled = match recording
            .game()
            .voyage()
            .filter(|voyage| voyage.is_choosing())
        {
            Some(voyage) => voyage.journey().tick < voyage.tick(),
            None => recording.game().board().is_some_and(idle),
        };
        waiting = bot.is_none() && playback.is_spent() && stalled;
    }
    if let Some(path) = &args.record {
        write_whole(path, &recording.replay().to_bytes(), true)
            .map_err(|message| Failure::Messages(vec![message]))?;
    }
    Ok(print(out, &recording.game().summary())?)
}

pub fn verify(paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for path in paths {
        let replay =
            match files::read(path).and_then(|source| Replay::read(&source.name, &source.bytes)) {
                Ok(replay) => replay,
                Err(error) => {
                    failures.push(error.to_string());
                    continue;
                }
            };
        match replay.verify() {
            Ok(end) => print(out, &end)?,
            Err(divergence) if divergence.recorded_on.is_some() => {
                let recorded = serde_json::json!(replay.end);
                failures.push(format!(
                    "{}: {divergence}; its recorded result is {recorded}",
                    path.display()
                ));
            }
            Err(divergence) => failures.push(format!("{}: {divergence}", path.display())),
        }
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(Failure::Messages(failures))
    }
}

#[derive(Serialize)]
struct RatingLine {
    #[serde(flatten)]
    rating: bot::Rating,
    /// The pegs that no first shot touches, at any whole degree.
    #[serde(skip_serializing_if = "Option::is_none")]
    unreached_pegs: Option<Vec<usize>>,
}

pub fn rate(
    mut library: Library,
    args: &GameArgs,
    games: u32,
    skill: Skill,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (level, choices) = files::choose(&mut library, args)?;
    let setup = choices.setup(&library, &level, 0)?;
    let rating = bot::rate(&setup, skill, games, |done| {
        if io::stderr().is_terminal() {
            eprint!(
                "\rgame {done} of {games}{}",
                if done == games { "\n" } else { "" }
            );
        }
    });
    let unreached_pegs = match Game::new(&setup) {
        Game::Board(board) => Some(bot::unreached_pegs(&board, 1.0)),
        _ => None,
    };
    Ok(print(
        out,
        &RatingLine {
            rating,
            unreached_pegs,
        },
    )?)
}
