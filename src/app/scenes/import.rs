//! Takes in a file that the player picked or dropped: a replay, a save, or content.

use pegnova::content::{Error, Source};
use pegnova::replay::Replay;
use pegnova::run::Options;
use pegnova::save::Save;

use crate::app::{Context, Start};

/// Returns what to open for it, if anything.
pub fn take(context: &mut Context, file: Result<Source, Error>) -> Option<Start> {
    let taken = file.map_err(|error| vec![error]).and_then(|source| read(context, &source));
    taken.unwrap_or_else(|errors| Some(Start::Problem(errors)))
}

fn read(context: &mut Context, source: &Source) -> Result<Option<Start>, Vec<Error>> {
    let Source { name, bytes } = source;
    if Replay::recognises(bytes) {
        return Ok(Some(Start::Replay(Box::new(Replay::read(name, bytes).map_err(|error| vec![error])?))));
    }
    if Save::recognises(bytes) {
        context.vault.import(Save::read(name, bytes).map_err(|error| vec![error])?);
        context.input.rebind(&context.vault.save.settings);
        context.toasts.show("Imported that save’s progress and options".into());
        return Ok(None);
    }
    let library = &mut context.launch.library;
    if let Ok(level) = library.add_level(source) {
        return Ok(Some(Start::Level(level, Options::default())));
    }
    *library = library.overlaid(std::slice::from_ref(source))?;
    context.toasts.show(format!("Loaded {name}, until the game is closed"));
    Ok(None)
}
