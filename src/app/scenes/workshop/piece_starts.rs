//! What a new piece of a project can start as.

use super::hub_card::Card;
use crate::app::platform;
use crate::app::ui::Swatch;
use pegnova::content::{Library, Section, Source};
use pegnova::editor::{Added, Catalog, Draft, Kind, Project, label};
use pegnova::theme::sprites;

/// The id of the card that starts from nothing. No definition has it.
const BLANK: &str = "\0";

/// A blank one, then the project's own, the author's drafts, and what is built in.
pub fn starts(project: &Project, catalog: &Catalog, kind: Kind) -> Vec<Card> {
    let swatch = Some(Swatch::Sprite(sprites::CROSSHAIR.into()));
    let blank = Card {
        noun: "new",
        swatch,
        kind: None,
        ..Card::new(BLANK, kind, "Blank")
    };
    let mut cards = vec![blank];
    if kind.section() == Section::Campaign {
        return cards;
    }

    let own = project
        .pieces()
        .filter(|piece| piece.kind() == kind && !project.is_faulty(piece));
    cards.extend(own.map(|piece| Card::of_piece(piece, project)));
    let drafts = Card::of_drafts(catalog)
        .into_iter()
        .filter(|card| card.kind == Some(kind) && card.fault.is_none());
    cards.extend(drafts.map(|card| Card {
        noun: "draft",
        ..card
    }));

    let stock = Library::stock();
    let mut built_in = match kind {
        Kind::Definition(section) => stock
            .pack()
            .ids(section)
            .into_iter()
            .map(|id| Card::new(id, kind, &label(id)))
            .collect(),
        _ => Card::of_library(stock),
    };
    built_in
        .retain(|card| card.kind == Some(kind) && project.find(kind.section(), &card.id).is_none());
    cards.extend(built_in);
    cards
}

/// Adds what a card stands for to the project, and returns its path.
pub fn start_from(
    card: &Card,
    kind: Kind,
    project: &mut Project,
    catalog: &Catalog,
) -> Result<String, String> {
    if card.id == BLANK {
        return Ok(project.add_blank(kind));
    }
    if let Some(copy) = Draft::copy_of(project.library(), kind, &card.id) {
        return Ok(project.add(&card.name, &copy));
    }

    let draft = catalog
        .drafts
        .get(&card.id)
        .ok_or("That draft has been discarded")?;
    let portable = draft.portable(catalog.library(), Library::stock());
    let portable = portable.map_err(|error| catalog.drafts.explain(&error))?;
    match project.take_in(
        &Source::new("draft.json", portable.to_text()),
        platform::decode_text,
    ) {
        Ok(Added::Piece(path)) => Ok(path),
        Ok(Added::Replacement) => unreachable!("a draft is no media file"),
        Err(error) => Err(error.to_string()),
    }
}
