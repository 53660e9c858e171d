//! The cards on the Workshop's first screen: one for each draft, and each thing to copy.

use std::collections::HashMap;

use pegnova::content::Library;
use pegnova::editor::{Draft, Drafts, Entry, Kind};
use pegnova::math::vec2;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, CORNER, GOLD, INK, MUTED, NIGHT, PANEL, RED};
use crate::app::ui::hud::powerup_tile;
use crate::app::view::thumbnail::Thumbnail;

/// Those made so far, by id. What cannot be played has `None`.
pub type Thumbnails = HashMap<String, Option<Thumbnail>>;

pub struct Card {
    pub id: String,
    /// Nothing for a draft that cannot be read.
    pub kind: Option<Kind>,
    pub name: String,
}

impl Card {
    fn new(id: &str, kind: Kind, name: &str) -> Self {
        Self {
            id: id.into(),
            kind: Some(kind),
            name: name.into(),
        }
    }

    fn of_entry(entry: &Entry) -> Self {
        let draft = entry.draft.as_ref().ok();
        Self {
            id: entry.id.clone(),
            kind: draft.map(|draft| draft.kind),
            name: draft.map_or("Unreadable", Draft::name).into(),
        }
    }

    /// Newest first.
    pub fn of_drafts(Drafts(entries): &Drafts) -> Vec<Self> {
        entries.iter().rev().map(Self::of_entry).collect()
    }

    /// Its levels, then its rules, then its powerups.
    pub fn of_library(library: &Library) -> Vec<Self> {
        let mut cards = Vec::new();
        for id in library.level_ids() {
            if let Ok(level) = library.level(id) {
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
            _ => match thumbnails.get(&self.id) {
                Some(Some(thumbnail)) => thumbnail.draw(canvas, library.pack(), area),
                Some(None) => {
                    let style = Style::new(14.0, RED.mix(MUTED, 0.5)).centred();
                    canvas.text("Not playable yet", middle, style);
                }
                None => {}
            },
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
