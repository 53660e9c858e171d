//! What the menus of a form offer, with a picture for whatever has one.

use pegnova::content::media::MediaKind;
use pegnova::content::{Library, Pack, Section};
use pegnova::editor::{self, Offer, Property};

use crate::app::gfx::Color;
use crate::app::ui::{MenuOption, Swatch};

/// A column for each hue, from pale to dark, and then the greys.
const PALETTE: [[u32; 6]; 8] = [
    [0xffd0c8, 0xff9a8a, 0xff6b5e, 0xd03a30, 0x8a2020, 0x481018],
    [0xffe0b8, 0xffb870, 0xff8c3a, 0xc86018, 0x845030, 0x442818],
    [0xfff4c0, 0xffe480, 0xffcd52, 0xc89820, 0x807048, 0x403818],
    [0xc8ffd8, 0x8cf4b4, 0x4ce896, 0x20a860, 0x286838, 0x143420],
    [0xc8f6ff, 0x8fe9ff, 0x45deff, 0x1aa0c8, 0x146080, 0x0a3048],
    [0xccdcff, 0x8cb8ff, 0x3c96ff, 0x2c58d0, 0x203484, 0x101848],
    [0xf4d4ff, 0xd4acff, 0xb88cff, 0xff4f9e, 0x6c2c98, 0x341450],
    [0xffffff, 0xc8d2ea, 0x9ca9d4, 0x606888, 0x303448, 0x030410],
];

pub fn colors() -> Vec<MenuOption> {
    let option = |rgb: &u32| MenuOption {
        id: format!("#{rgb:06x}"),
        name: format!("#{rgb:06x}"),
        swatch: Some(Swatch::Color(Color::hex(*rgb))),
    };
    PALETTE.as_flattened().iter().map(option).collect()
}

/// A picture of the definition with this id, if it is of a kind that has one.
pub fn swatch_of(pack: &Pack, section: Section, id: &str) -> Option<Swatch> {
    let sprite = match section {
        Section::Sprite => id.into(),
        Section::Enemy | Section::Boss | Section::Item
            if pack.has(section, id) || section == Section::Item =>
        {
            editor::sprite_of(pack, section.noun(), id)
        }
        Section::Powerup => pack.powerups.get(id)?.icon.clone(),
        Section::Relic => pack.relics.get(id)?.icon.clone(),
        Section::Signal => pack.signals.get(id)?.picture.clone(),
        Section::ShipModel => pack.ships.get(id)?.sprite.clone(),
        Section::Edition => pack.game.get(id)?.icon.clone()?,
        Section::Backdrop => return Some(Swatch::Backdrop(pack.backdrops.get(id)?.clone())),
        Section::World => {
            let colors = pack
                .worlds
                .get(id)?
                .layers
                .iter()
                .flat_map(|layer| layer.colors);
            return Some(Swatch::Colors(colors.map(Color::from).collect()));
        }
        _ => return None,
    };
    pack.sprites
        .contains_key(&sprite)
        .then_some(Swatch::Sprite(sprite))
}

/// A picture of one of a menu's choices.
pub fn swatch_of_choice(property: &Property, pack: &Pack, choice: &str) -> Option<Swatch> {
    if choice.is_empty() || choice.starts_with(char::is_control) {
        return None;
    }

    match property.offers()? {
        Offer::Ids(section) => swatch_of(pack, section, choice),
        Offer::Files(MediaKind::Picture) => Some(Swatch::File(choice.into())),
        Offer::Files(MediaKind::Recording) => None,
    }
}

/// The author's own come first. `pack` is all that the draft can refer to, but for levels and files.
pub fn options_of(property: &Property, pack: &Pack, library: &Library) -> Vec<MenuOption> {
    let mut options = property.options(pack);
    match property.offers() {
        Some(Offer::Ids(Section::Level)) => options.extend(levels(library)),
        Some(Offer::Files(kind)) => {
            let files = library.media().files().filter(|file| file.kind == kind);
            options.extend(files.map(|file| (file.name().to_owned(), file.name().to_owned())));
        }
        _ => {}
    }

    if let Some(Offer::Ids(section)) = property.offers() {
        let built_in: Vec<&str> = match section {
            Section::Level => Library::stock().level_ids().collect(),
            _ => Library::stock().pack().ids(section),
        };
        options.sort_by_key(|(id, _)| built_in.contains(&id.as_str()));
    }

    let with_swatch = |(id, name): (String, String)| MenuOption {
        swatch: swatch_of_choice(property, pack, &id),
        id,
        name,
    };
    options.into_iter().map(with_swatch).collect()
}

/// The id and the name of each.
fn levels(library: &Library) -> Vec<(String, String)> {
    let named = |id: &str| Some((id.to_owned(), library.level(id).ok()?.name().to_owned()));
    library.level_ids().filter_map(named).collect()
}
