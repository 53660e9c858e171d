//! The parameters in the page's address, which say what the game opens with.

use pegnova::content::{Level, Library, share_code};
use pegnova::run::RunChoices;
use pegnova::sim::Drill;
use pegnova::sim::shooter::MAX_BULLETS;

use super::bridge::call;
use crate::app::launch::{Launch, Start};

/// Applies `lang`, `transcript`, `seed`, `bot`, `rival`, `stress`, `level`, `ship`, `tier` and `difficulty`, up to the first that is wrong.
pub fn apply_parameters(launch: &mut Launch) -> Result<(), String> {
    launch.language = parameter("lang")?;
    launch.keeps_transcript = parameter("transcript")?.is_some();
    launch.overrides.seed = number_parameter("seed")?;
    if let Some(kind) = parameter("bot")? {
        launch.overrides.bot = Some(kind.parse()?);
    }
    if let Some(code) = parameter("rival")? {
        let start =
            share_code::decode(&code).and_then(|file| Start::of_contest(&file, &launch.library));
        launch.start = start.map_err(|error| error.to_string())?;
        return Ok(());
    }

    let drill = number_parameter("stress")?.map(stress_drill);

    let mut level = parameter("level")?;
    if level.is_none() && drill.is_some() {
        level = first_stage(&launch.library);
    }
    let Some(level) = level else {
        return Ok(());
    };

    let choices = RunChoices {
        drill,
        ship: parameter("ship")?,
        tier: number_parameter("tier")?.map_or(0, |tier| tier.min(u32::MAX.into()) as u32),
        difficulty: parameter("difficulty")?
            .as_deref()
            .unwrap_or("normal")
            .parse()?,
        ..RunChoices::default()
    };
    // A trial with any seed shows whether the level can be played.
    if let Err(error) = choices.setup(&launch.library, &level, 0) {
        return Err(error.message);
    }
    launch.start = Start::Level(level, choices);
    Ok(())
}

fn parameter(name: &str) -> Result<Option<String>, String> {
    call(("parameter", name))
}

fn number_parameter(name: &str) -> Result<Option<u64>, String> {
    let Some(text) = parameter(name)? else {
        return Ok(None);
    };
    match text.parse::<u64>() {
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(format!(
            "found `{text}` for `{name}`, expected a whole number"
        )),
    }
}

fn stress_drill(bullets: u64) -> Drill {
    let bullets = bullets.min(MAX_BULLETS as u64) as usize;
    Drill::Stress { bullets }
}

fn first_stage(library: &Library) -> Option<String> {
    library
        .level_ids()
        .find(|id| matches!(library.level(id), Ok(Level::Stage(_))))
        .map(str::to_owned)
}
