//! Takes in a file that the player picked or dropped: a replay, a save, a share code, or content.

use pegnova::content::share_code;
use pegnova::content::{Error, Source};
use pegnova::editor::Draft;
use pegnova::replay::Replay;
use pegnova::run::RunChoices;
use pegnova::save::Save;

use super::workshop::EditorScene;
use super::{Scene, open};
use crate::app::{Context, Start};

type Opened = Option<Box<dyn Scene>>;

/// Returns what to open for it, if anything.
pub fn take(context: &mut Context, file: Result<Source, Error>) -> Opened {
    let taken = file
        .map_err(|error| vec![error])
        .and_then(|source| read(context, &source));
    taken.unwrap_or_else(|errors| Some(open(context, Start::Problem(errors))))
}

fn read(context: &mut Context, source: &Source) -> Result<Opened, Vec<Error>> {
    let (Source { name, bytes }, one) = (source, |error| vec![error]);
    if Replay::recognises(bytes) {
        return Ok(Some(open(
            context,
            Start::Replay(Box::new(Replay::read(name, bytes).map_err(one)?)),
        )));
    }
    if Save::recognises(bytes) {
        context.store.import(Save::read(name, bytes).map_err(one)?);
        context.input.rebind(&context.store.save.settings);
        context
            .toasts
            .show("Imported that save’s progress and options".into());
        return Ok(None);
    }
    if share_code::recognises(bytes) {
        let source = share_code::decode(&String::from_utf8_lossy(bytes)).map_err(one)?;
        return adopt(context, &source, true).map(Some).map_err(one);
    }
    let in_workshop = ["workshop", "editor", "share"].contains(&context.status.scene);
    if Draft::read(source).is_ok_and(|draft| in_workshop || draft.kind.is_level()) {
        return adopt(context, source, !in_workshop).map(Some).map_err(one);
    }
    context.launch.library = context
        .launch
        .library
        .overlaid(std::slice::from_ref(source))?;
    context.restock();
    context
        .toasts
        .show(format!("Loaded {name}, until the game is closed"));
    Ok(None)
}

/// Keeps a file as a draft, and opens it: in play if it is a level and that is wanted, or else in its editor.
pub fn adopt(
    context: &mut Context,
    source: &Source,
    to_play: bool,
) -> Result<Box<dyn Scene>, Error> {
    let draft = if to_play {
        Draft::import(source, &context.library)
    } else {
        Draft::import_unfinished(source)
    }?;
    let id = context.drafts.adopt(&mut context.store, &draft);
    context.restock();
    Ok(if to_play && draft.kind.is_level() {
        open(context, Start::Level(id, RunChoices::default()))
    } else {
        Box::new(EditorScene::new(context, id, draft))
    })
}
