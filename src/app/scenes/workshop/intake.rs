//! What becomes of a file that is dropped on the Workshop, or picked there.

use pegnova::content::media::MediaKind;
use pegnova::content::{Error, Section, Source, archive, bulletml, share_code};
use pegnova::editor::{Added, Draft, Kind, Project, Projects, id_from, label};
use pegnova::save::StoredKind;
use pegnova::theme::sounds;

use super::inbox::Arrival;
use crate::app::platform;
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::Frontend;

/// With no project to add it to, a pattern comes as a stage that plays it.
pub fn as_stage_if_bulletml(source: Source) -> Result<Source, Error> {
    if !bulletml::recognises(&source) {
        return Ok(source);
    }

    let id = format!("imported-{}", id_from(source.id()));
    let stage =
        bulletml::import(&source, &id, platform::decode_text)?.into_stage(&label(source.id()));
    Ok(Source::new(source.name, stage.to_string()))
}

/// Whether a file is a project, or belongs in one.
pub fn is_for_project(source: &Source, projects: &Projects) -> bool {
    if MediaKind::of_name(&source.name).is_some()
        || source.is_translation()
        || archive::recognises(&source.bytes)
    {
        return true;
    }
    let is_content = || {
        matches!(
            StoredKind::of_file(&source.bytes),
            StoredKind::Content | StoredKind::ShareCode
        )
    };
    projects.project().is_some() && (bulletml::recognises(source) || is_content())
}

/// Whether a file is a project of its own, and not something to add to the open one.
pub fn is_whole_game(source: &Source, projects: &Projects) -> bool {
    if !archive::recognises(&source.bytes) {
        return false;
    }

    let names_game = |file: &Source| {
        Draft::read(file).is_ok_and(|draft| draft.value[Section::Edition.key()].is_object())
    };
    let is_game = |file: &Source| {
        file.name == "index.html" || (file.name.ends_with(".json") && names_game(file))
    };
    projects.project().is_none()
        || archive::unpack(source).is_ok_and(|files| files.iter().any(is_game))
}

/// Makes a new project of a zip, and returns the way to it.
pub fn open_zip(zip: &Source, projects: &mut Projects) -> Result<Transition, Error> {
    let id = projects.new_id(platform::unix_seconds());
    projects.create(&id, Project::from_zip(zip, &id)?);
    Ok(Transition::To(Route::Project))
}

/// Adds a file to the open project, and says what it came to. Returns the kind and the id of that.
pub fn add_to_project(
    frontend: &mut Frontend,
    projects: &mut Projects,
    arrival: &Arrival,
) -> Result<Option<(Kind, String)>, Error> {
    let source = &arrival.source;
    if source.is_translation() {
        let added = projects.edit(|project| project.add_translation(source));
        let tag = added.ok_or_else(|| needs_project(source))??;
        frontend.audio.play(sounds::MENU_CHOOSE);
        frontend
            .toasts
            .show(format!("Added the translation for {tag}"));
        return Ok(None);
    }

    let is_media = MediaKind::of_name(&source.name).is_some();
    let is_code = !is_media
        && !bulletml::recognises(source)
        && !archive::recognises(&source.bytes)
        && share_code::recognises(&source.bytes);
    let decoded = is_code
        .then(|| share_code::decode_file(&source.bytes))
        .transpose()?;
    let source = decoded.as_ref().unwrap_or(source);

    let added = projects.edit(|project| {
        if is_media {
            project.take_in_media(source, arrival.seconds)
        } else {
            project.take_in(source, platform::decode_text)
        }
    });
    let added = added.ok_or_else(|| needs_project(source))??;
    let project = projects.project().expect("it was just edited");
    frontend.audio.play(sounds::MENU_CHOOSE);

    let Added::Piece(path) = added else {
        frontend
            .toasts
            .show(format!("Replaced {}, wherever it is used", source.name));
        return Ok(None);
    };
    let piece = project.piece(&path).expect("it was just added");
    frontend.toasts.show(format!("Added {}", piece.described()));
    Ok(Some((piece.kind(), piece.id.clone())))
}

fn needs_project(source: &Source) -> Error {
    let message = "pictures, recordings and translations belong to a game; start or open one under Workshop, Games, and add it there";
    Error::new(&source.name, message)
}
