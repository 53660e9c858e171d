//! The commands that describe content: `list`, `about` and `schema`.

use std::io::Write;
use std::path::Path;

use pegnova::content::{self, Library};
use pegnova::replay::Script;
use schemars::schema_for;
use serde_json::json;

use super::failure::Failure;
use super::files;

const EXAMPLE_GAME: &str =
    r#"{"format": 1, "game": {"my-game": {"title": "My Game", "campaigns": ["my-campaign"]}}}"#;

pub fn list(library: &Library, out: &mut impl Write) -> Result<(), Failure> {
    for id in library.level_ids() {
        writeln!(out, "{id}")?;
    }
    Ok(())
}

/// Describes the author's own game, which `library` has loaded from `folder`.
pub fn about(
    library: &Library,
    folder: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Some((id, edition)), Some(folder)) = (library.edition(), folder) else {
        let message = format!("the content names no game; add a file such as {EXAMPLE_GAME}");
        return Err(Failure::message(message));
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
