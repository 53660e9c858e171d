//! Trying powerups out, and combining several into one.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::Kind;
use super::kit::KIT;
use super::value::{entries, push};
use crate::content::{Error, Library, Pack, Section, Source};
use crate::run::RunChoices;
use crate::sim::Setup;

/// A firing range and a board, each played with these powerups.
pub fn preview_setups(library: &Library, powerups: &[String]) -> Result<[Setup; 2], Error> {
    let range = preview_setup(library, "range", powerups)?;
    let board = preview_setup(library, "board", powerups)?;
    Ok([range, board])
}

/// A smaller range and board, for a voyage's cards. The powerups are those of `pack`.
pub fn card_setups(pack: &Pack, powerups: &[String]) -> [Setup; 2] {
    static BARE: LazyLock<[Setup; 2]> = LazyLock::new(|| {
        ["card-range", "card-board"]
            .map(|id| preview_setup(Library::stock(), id, &[]).expect("the kit is tested"))
    });

    BARE.clone().map(|mut setup| {
        let own = Arc::make_mut(&mut setup.content.pack);
        own.powerups.clone_from(&pack.powerups);
        own.fusions.clone_from(&pack.fusions);
        Setup {
            powerups: Some(powerups.to_vec()),
            ..setup
        }
    })
}

fn preview_setup(library: &Library, id: &str, powerups: &[String]) -> Result<Setup, Error> {
    let source = Source::new(id, KIT["previews"][id].to_string());
    let library = library
        .overlaid(&[source])
        .map_err(|mut errors| errors.remove(0))?;

    let choices = RunChoices {
        powerups: Some(powerups.to_vec()),
        ..RunChoices::default()
    };
    choices.setup(&library, id, 0)
}

/// Adds the effects of other powerups to the one at `pointer`.
pub fn combine(file: &mut Value, pointer: &str, others: &[String], pack: &Pack) {
    let effects = format!("{pointer}/effects");
    for id in others {
        let Some(other) = Kind::Powerup.node().copy_of(pack, Section::Powerup, id) else {
            continue;
        };
        for effect in entries(&other["effects"]) {
            push(file, &effects, effect.clone());
        }
    }
}
