//! The commands that describe content: `list`, `about` and `schema`.

use std::io::Write;
use std::path::Path;

use pegnova::content::{self, Definitions, Library};
use pegnova::replay::Script;
use schemars::schema_for;
use serde_json::json;

use super::args::Listed;
use super::failure::Failure;
use super::files;

const EXAMPLE_GAME: &str =
    r#"{"format": 1, "game": {"my-game": {"title": "My Game", "campaigns": ["my-campaign"]}}}"#;

pub fn list(library: &Library, kind: Option<Listed>, out: &mut impl Write) -> Result<(), Failure> {
    let pack = library.pack();
    let ids: Vec<&str> = match kind {
        None => library.level_ids().collect(),
        Some(Listed::Powerups) => ids_of(&pack.powerups),
        Some(Listed::Fusions) => ids_of(&pack.fusions),
        Some(Listed::Relics) => ids_of(&pack.relics),
        Some(Listed::Signals) => ids_of(&pack.signals),
        Some(Listed::Ships) => ids_of(&pack.ships),
    };

    for id in ids {
        writeln!(out, "{id}")?;
    }
    Ok(())
}

fn ids_of<T>(definitions: &Definitions<T>) -> Vec<&str> {
    definitions.keys().map(String::as_str).collect()
}

pub fn no_game() -> Failure {
    Failure::message(format!(
        "the content names no game; add a file such as {EXAMPLE_GAME}"
    ))
}

/// Describes the author's own game, which `library` has loaded from `folder`.
pub fn about(
    library: &Library,
    folder: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Some((id, edition)), Some(folder)) = (library.edition(), folder) else {
        return Err(no_game());
    };

    let sources = files::gather_content(folder)?;
    let names: Vec<String> = sources.into_iter().map(|source| source.name).collect();
    let description = json!({
        "id": id,
        "title": edition.title,
        "tagline": edition.tagline,
        "files": names,
    });
    writeln!(out, "{description}")?;
    Ok(())
}

pub fn schema(kind: &str, out: &mut impl Write) -> Result<(), Failure> {
    // The one kind that is not content is `input`.
    let schema = content::schema(kind).unwrap_or_else(|| schema_for!(Script));
    writeln!(out, "{:#}", schema.as_value())?;
    Ok(())
}
