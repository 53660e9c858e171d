//! The cards on the Workshop's first screen: one for each draft, and each thing to copy.

use pegnova::content::Level;
use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft, Kind};
use pegnova::math::vec2;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, CORNER, GOLD, INK, NIGHT, PANEL, RED};
use crate::app::ui::hud::powerup_tile;
use crate::app::view::thumbnail::Thumbnails;

pub struct Card {
    pub id: String,
    /// Nothing for a draft that cannot be read.
    pub kind: Option<Kind>,
    pub name: String,
    /// A few words on why it cannot be used.
    pub fault: Option<&'static str>,
}

impl Card {
    fn new(id: &str, kind: Kind, name: &str) -> Self {
        Self {
            id: id.into(),
            kind: Some(kind),
            name: name.into(),
            fault: None,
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

        match self.kind {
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

        let kind = self.kind.map_or("", Kind::noun).to_uppercase();
        let kind_style = CAPTION.tracked(0.03).right();
        let kind_width = canvas.text(&kind, area.at(1.0, 0.5) - margin, kind_style);

        let name_style = Style::new(15.0, INK).fitted(area.width() - kind_width - 14.0);
        canvas.text(&self.name, area.at(0.0, 0.5) + margin, name_style);
    }
}
