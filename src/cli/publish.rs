//! `pegnova export`, `texts` and `import`: a game out to itch.io, its words out to a translator,
//! and a pattern in from BulletML.

use std::io::Write;
use std::path::Path;
use std::slice;

use pegnova::content::media::MediaKind;
use pegnova::content::{Error, Library, Source, bulletml};
use pegnova::editor::{Draft, Kind, export_game, id_from, label, texts_of};
use pegnova::media::{self, decode_text};

use super::describe::no_game;
use super::failure::Failure;
use super::files;
use super::media::damage;
use crate::app::{beside_program, icon_png, icon_sprite, read_file, read_site, write_whole};

const NO_SITE: &str = "there is no pegnova-site folder beside this program; give --site DIR, such as dist/web after `make web`";

pub fn export(
    folder: &Path,
    zip: &Path,
    site: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut content = files::gather_with_media(folder)?;
    let library = Library::stock().overlaid(&content)?;
    let (_, edition) = library.edition().ok_or_else(no_game)?;

    let broken: Vec<Error> = library
        .media()
        .files()
        .filter_map(|file| damage(file))
        .collect();
    if !broken.is_empty() {
        return Err(broken.into());
    }

    let site = site
        .map(Path::to_owned)
        .or_else(|| beside_program("pegnova-site"));
    let site = read_site(&site.ok_or(Failure::message(NO_SITE))?).map_err(Failure::message)?;

    // Nothing of the author's own disk goes into the zip.
    for file in &mut content {
        if let Ok(within) = Path::new(&file.name).strip_prefix(folder)
            && MediaKind::of_name(&file.name).is_none()
        {
            file.name = within.to_string_lossy().replace('\\', "/");
        }
    }

    let bytes = export_game(edition, &content, icon_of(&library), site)?;
    write_whole(zip, &bytes).map_err(Failure::message)?;
    writeln!(
        out,
        "Wrote {}. On itch.io, upload it to a project of the kind HTML,",
        zip.display()
    )?;
    writeln!(out, "and tick \"This file will be played in the browser\".")?;
    Ok(())
}

fn icon_of(library: &Library) -> Vec<u8> {
    let sprite = icon_sprite(library.pack());
    let file = sprite
        .image
        .as_ref()
        .and_then(|name| library.media().find(name));
    let picture = file.and_then(|file| media::decode(file).ok()?.picture());
    icon_png(sprite, picture.as_deref())
}

pub fn texts(folder: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let mut content = files::gather_content(folder)?;
    content.retain(|file| !file.is_translation());
    write!(out, "{}", texts_of(&content)?)?;
    Ok(())
}

pub fn import(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let source = read_file(path)?;
    let id = format!("imported-{}", id_from(source.id()));
    let imported = bulletml::import(&source, id.trim_end_matches('-'), decode_text)?;
    let stage = Draft {
        kind: Kind::Stage,
        value: imported.into_stage(&label(source.id())),
    }
    .to_text();

    // A file can be sound BulletML, and still be past one of our limits.
    let checked =
        Library::stock().overlaid(slice::from_ref(&Source::new("stage.json", stage.clone())));
    checked.map_err(|errors| Error::new(&source.name, errors[0].message.clone()))?;
    write!(out, "{stage}")?;
    Ok(())
}
