//! The cards of the Workshop's lists: one for each draft, game, piece and file, and each thing to copy.

use pegnova::content::Source;
use pegnova::content::media::{MediaFile, MediaKind};
use pegnova::content::{Level, Library, Section};
use pegnova::editor::{Catalog, Draft, Kind, Listed, Piece, Project};
use pegnova::language::capitals;
use pegnova::math::{down, vec2};
use pegnova::theme::sprites;

use super::options::swatch_of;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, CORNER, CYAN, GOLD, INK, NIGHT, PANEL, RED};
use crate::app::ui::Swatch;
use crate::app::ui::hud::powerup_tile;
use crate::app::view::thumbnail::Thumbnails;

pub struct Card {
    pub id: String,
    /// Nothing for a draft that cannot be read.
    pub kind: Option<Kind>,
    pub name: String,
    /// A few words on why it cannot be used.
    pub fault: Option<&'static str>,
    /// What it is, in a word.
    pub noun: &'static str,
    /// Its picture, in place of the one that its kind and its id would give.
    pub swatch: Option<Swatch>,
}

impl Card {
    pub fn new(id: &str, kind: Kind, name: &str) -> Self {
        Self {
            id: id.into(),
            kind: Some(kind),
            name: name.into(),
            fault: None,
            noun: kind.noun(),
            swatch: None,
        }
    }

    pub fn is_level(&self) -> bool {
        self.kind.is_some_and(Kind::is_level)
    }

    pub fn of_game(game: &Listed) -> Self {
        let card = Self::new(&game.id, Kind::Definition(Section::Edition), &game.title);
        let icon = game
            .icon
            .clone()
            .filter(|icon| Library::stock().pack().sprites.contains_key(icon));
        Self {
            swatch: icon.map(Swatch::Sprite),
            ..card
        }
    }

    pub fn of_piece(piece: &Piece, project: &Project) -> Self {
        let fault = if project.is_held_up(piece) {
            Some("Uses something faulty")
        } else {
            project.is_faulty(piece).then_some("Needs mending")
        };
        Self {
            fault,
            ..Self::new(&piece.id, piece.kind(), &piece.name())
        }
    }

    /// Its id is its path.
    pub fn of_file(file: &MediaFile, is_broken: bool) -> Self {
        let swatch = match file.kind {
            MediaKind::Picture => Swatch::File(file.path.clone()),
            MediaKind::Recording => Swatch::Sprite(sprites::SIGNAL.into()),
        };

        Self {
            id: file.path.clone(),
            kind: None,
            name: file.name().into(),
            fault: is_broken.then_some("Cannot be used"),
            noun: "file",
            swatch: Some(swatch),
        }
    }

    /// Its id is its path.
    pub fn of_translation(file: &Source, project: &Project) -> Self {
        let is_broken = project.fault_in_translation(&file.name).is_some();
        Self {
            id: file.name.clone(),
            kind: None,
            name: file.id().into(),
            fault: is_broken.then_some("Cannot be used"),
            noun: "language",
            swatch: Some(Swatch::Sprite(sprites::SIGNAL.into())),
        }
    }

    fn of_draft(id: &str, catalog: &Catalog) -> Self {
        let draft = catalog.drafts.get(id);
        let fault = match draft {
            None => Some("Cannot be read"),
            Some(_) if catalog.is_held_up(id) => Some("Uses a faulty draft"),
            Some(_) if catalog.fault(id).is_none() => None,
            Some(draft) if draft.kind.is_level() => Some("Not playable yet"),
            Some(_) => Some("Has a fault"),
        };

        Self {
            id: id.into(),
            kind: draft.map(|draft| draft.kind),
            name: draft.map_or("Unreadable", Draft::name).into(),
            fault,
            noun: draft.map_or("", |draft| draft.kind.noun()),
            swatch: None,
        }
    }

    /// Newest first.
    pub fn of_drafts(catalog: &Catalog) -> Vec<Self> {
        let ids = catalog.drafts.entries().keys().rev();
        ids.map(|id| Self::of_draft(id, catalog)).collect()
    }

    /// Its levels, then its rules, then its powerups.
    pub fn of_library(library: &Library) -> Vec<Self> {
        let mut cards = Vec::new();
        for id in library.level_ids() {
            let Ok(level) = library.level(id) else {
                continue;
            };
            // An endless form is a part of its voyage.
            if !matches!(level, Level::Voyage(def) if def.terms.endless) {
                cards.push(Self::new(id, Kind::of_level(level), level.name()));
            }
        }
        for (id, rules) in library.pack().presets.iter() {
            cards.push(Self::new(id, Kind::Rules, &rules.name));
        }
        for (id, powerup) in library.pack().powerups.iter() {
            cards.push(Self::new(id, Kind::Powerup, &powerup.name));
        }
        cards
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        library: &Library,
        thumbnails: &Thumbnails,
        area: Rect,
    ) {
        let (image, label) = area.inset(6.0).split_bottom(20.0, 2.0);
        canvas.rounded(area, CORNER, PANEL.fade(0.94));
        self.draw_image(canvas, library, thumbnails, image);
        self.draw_label(canvas, label);
    }

    fn draw_image(
        &self,
        canvas: &mut Canvas,
        library: &Library,
        thumbnails: &Thumbnails,
        area: Rect,
    ) {
        let middle = area.centre();
        canvas.fill(area, NIGHT.fade(0.6));

        if let Some(fault) = self.fault {
            let style = Style::new(14.0, RED.mix(INK, 0.3))
                .centred()
                .fitted(area.width());
            canvas.rounded_outline(area, 4.0, 1.4, RED.fade(0.7));
            canvas.text(fault, middle, style);
            return;
        }

        if let Some(swatch) = &self.swatch {
            return swatch.draw(canvas, area);
        }

        match self.kind {
            Some(Kind::Definition(section)) => match swatch_of(library.pack(), section, &self.id) {
                Some(swatch) => swatch.draw(canvas, area),
                None => draw_emblem(canvas, section, area),
            },
            Some(Kind::Powerup) => {
                let powerup = library.pack().powerups.get(&self.id);
                let icon = powerup.map_or(sprites::UNKNOWN_POWERUP, |powerup| &powerup.icon);
                powerup_tile(canvas, icon, 1, middle, 26.0);
            }
            Some(Kind::Rules) => {
                canvas.glow(middle, 70.0, GOLD.light(0.4));
                canvas.sprite(sprites::MEDAL, middle, 22.0);
            }
            _ => {
                if let Some(thumbnail) = thumbnails.get(&self.id) {
                    thumbnail.draw(canvas, area);
                }
            }
        }
    }

    /// The kind at the right, and the name in what room that leaves.
    fn draw_label(&self, canvas: &mut Canvas, area: Rect) {
        let margin = vec2(4.0, 0.0);

        let kind = capitals(self.noun);
        let kind_style = CAPTION.tracked(0.03).right();
        let kind_width = canvas.text(&kind, area.at(1.0, 0.5) - margin, kind_style);

        let name_style = Style::new(15.0, INK).fitted(area.width() - kind_width - 14.0);
        canvas.text(&self.name, area.at(0.0, 0.5) + margin, name_style);
    }
}

/// For a kind of definition that has no picture of its own.
fn draw_emblem(canvas: &mut Canvas, section: Section, area: Rect) {
    let middle = area.centre();
    let reach = 0.36 * area.height().min(90.0);
    canvas.glow(middle, 2.0 * reach, CYAN.light(0.2));

    match section {
        Section::Pattern => {
            for bullet in 0..14 {
                let distance = reach * (0.3 + 0.06 * bullet as f32);
                canvas.sprite(
                    sprites::ORB_BULLET,
                    middle + down(48.0 * bullet as f32) * distance,
                    4.0,
                );
            }
        }
        Section::Sound | Section::Track => {
            for (index, height) in [0.3, 0.7, 1.0, 0.55, 0.85, 0.4, 0.2]
                .into_iter()
                .enumerate()
            {
                let at = middle + vec2(9.0 * (index as f32 - 3.0), 0.0);
                canvas.rounded(Rect::around(at, vec2(5.0, 2.0 * reach * height)), 2.5, CYAN);
            }
        }
        Section::WeaponSet => {
            for side in [-1.0, 0.0, 1.0] {
                canvas.sprite(
                    sprites::SHOT,
                    middle + vec2(18.0 * side, 8.0 * side.abs()),
                    7.0,
                );
            }
        }
        Section::Campaign => canvas.sprite(sprites::GOLD_TROPHY, middle, 0.8 * reach),
        Section::Effect => canvas.sprite(sprites::FIRE, middle, 0.7 * reach),
        Section::Path | Section::Formation => canvas.sprite(sprites::ARROW, middle, 0.6 * reach),
        _ => canvas.sprite(sprites::SHIP, middle, 0.8 * reach),
    }
}
