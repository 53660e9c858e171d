//! A panel that tells of one thing on a voyage: a powerup, a relic, a twist or an answer.

use pegnova::content::Pack;
use pegnova::language::{in_context, joined, tr, tr_count};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Build, Gain};
use pegnova::theme::sprites;

use super::paragraphs::{Paragraph, all_fit, draw_centred_paragraphs, draw_paragraphs, prose};
use crate::app::gfx::{Canvas, MOST_SQUEEZE, Rect, Style};
use crate::app::skin::{self, GOLD, GREEN, INK, MUTED, RED, VIOLET};
use crate::app::ui::Item;
use crate::app::ui::hud::powerup_tile;

pub const GAP: f32 = 8.0;
/// A plaque that is larger than this both ways has its picture over its name, and larger words.
const POSTER: Vec2 = vec2(190.0, 230.0);
const ROOMY_ROW: Vec2 = vec2(300.0, 104.0);

const POSTER_MARGIN: f32 = 16.0;
const WIDEST_PRICE: f32 = 54.0;

#[derive(Clone, Default)]
pub enum Emblem {
    #[default]
    None,
    /// A powerup's icon, which goes on a tile.
    Tile(String),
    Sprite(String),
}

impl Emblem {
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        match self {
            Self::None => {}
            Self::Tile(icon) => powerup_tile(canvas, icon, 1, at, radius),
            Self::Sprite(id) => canvas.sprite(id, at, 0.9 * radius),
        }
    }
}

#[derive(Default)]
pub struct Plaque {
    pub emblem: Emblem,
    pub title: String,
    /// A few words beside the title.
    pub note: Option<Paragraph>,
    /// In credits. It is below 0 for what is paid to the ship.
    pub price: Option<i64>,
    /// Those that do not fit are left out, so the ones that matter most come first.
    pub paragraphs: Vec<Paragraph>,
}

/// The places on a plaque that has its emblem beside its name.
struct Row {
    /// A roomy one has a larger emblem and larger words.
    is_roomy: bool,
    emblem_at: Vec2,
    emblem_radius: f32,
    head: Rect,
    body: Rect,
}

impl Row {
    fn title_style(&self) -> Style {
        Style::new(if self.is_roomy { 20.0 } else { 16.0 }, INK)
    }
}

impl Plaque {
    /// A powerup or a fusion that is held.
    pub fn of_part(id: &str, build: &Build, pack: &Pack) -> Self {
        let powerup = pack.held_powerup(id);
        Self {
            emblem: Emblem::Tile(powerup.icon.clone()),
            title: tr!(
                "{name} · {copies} of {most}",
                name = powerup.name,
                copies = build.copies(id),
                most = powerup.max_stack.0
            ),
            paragraphs: vec![
                prose(&powerup.description),
                prose(&powerup.on_ball),
                fusion_hint(id, build, pack),
            ],
            ..Self::default()
        }
    }

    /// A powerup that is on offer.
    pub fn of_card(id: &str, build: &Build, pack: &Pack) -> Self {
        let outcome = pack.held_powerup(&outcome_of(id, build));
        Self {
            emblem: Emblem::Tile(pack.held_powerup(id).icon.clone()),
            title: pack.held_powerup(id).name.clone(),
            note: Some(gain_note(id, build, pack)),
            price: None,
            paragraphs: vec![prose(&outcome.description), prose(&outcome.on_ball)],
        }
    }

    pub fn of_relic(id: &str, pack: &Pack) -> Self {
        let relic = &pack.relics[id];
        Self {
            emblem: Emblem::Sprite(relic.icon.clone()),
            title: relic.name.clone(),
            paragraphs: vec![prose(&relic.description), (relic.drawback.clone(), RED)],
            ..Self::default()
        }
    }

    /// All its words, for a screen reader and for scripts.
    fn text(&self) -> String {
        let paragraphs = self
            .note
            .iter()
            .chain(&self.paragraphs)
            .map(|(text, _)| text.as_str());
        let price = self
            .price
            .map(|price| tr_count!(price.abs(), "{count} credit", "{count} credits"));
        joined(paragraphs.chain(price.as_deref()), " ")
    }

    /// The button that goes over it.
    pub fn button<T>(&self, choice: T, area: Rect) -> Item<T> {
        Item {
            bare: true,
            silent: true,
            hint: Some(self.text()),
            ..Item::new(choice, area, &self.title)
        }
    }

    /// Whether all its words would show in this area.
    pub fn fits(&self, canvas: &Canvas, area: Rect) -> bool {
        self.fits_as_poster(canvas, area) || self.fits_as(canvas, self.row(area, false))
    }

    fn fits_as(&self, canvas: &Canvas, row: Row) -> bool {
        let has_room_for_note = self.note.as_ref().is_none_or(|(note, _)| {
            let title = canvas.text_width(&self.title, row.title_style());
            let note = MOST_SQUEEZE * canvas.text_width(note, Style::new(12.0, INK));
            title + note + WIDEST_PRICE + 2.0 * GAP <= row.head.width()
        });
        has_room_for_note && all_fit(canvas, &self.paragraphs, row.body)
    }

    fn fits_as_poster(&self, canvas: &Canvas, area: Rect) -> bool {
        area.size().cmpge(POSTER).all() && all_fit(canvas, &self.paragraphs, poster_body(area))
    }

    /// It takes the roomiest form that shows all its words.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        skin::panel(canvas, area);
        if self.fits_as_poster(canvas, area) {
            return self.draw_poster(canvas, area);
        }

        let is_roomy =
            area.size().cmpge(ROOMY_ROW).all() && self.fits_as(canvas, self.row(area, true));
        self.draw_row(canvas, self.row(area, is_roomy));
    }

    fn draw_poster(&self, canvas: &mut Canvas, area: Rect) {
        let inner = area.inset(POSTER_MARGIN);
        let at = inner.at(0.5, 0.0) + vec2(0.0, 46.0);
        canvas.glow(at, 110.0, VIOLET.light(0.25));
        self.emblem.draw(canvas, at, 42.0);

        let style = Style::new(23.0, INK).centred().fitted(inner.width());
        canvas.text(&self.title, at + vec2(0.0, 68.0), style);
        self.draw_price(canvas, inner.at(1.0, 0.0) + vec2(0.0, 8.0));
        draw_centred_paragraphs(canvas, &self.paragraphs, poster_body(area), 17.0);
    }

    fn row(&self, area: Rect, is_roomy: bool) -> Row {
        let inner = area.inset(if is_roomy { 13.0 } else { 7.0 });
        let radius = match self.emblem {
            Emblem::None => 0.0,
            _ if is_roomy => 24.0,
            _ => 11.0,
        };
        let (_, beside) = inner.split_left(2.0 * radius, if radius > 0.0 { GAP } else { 3.0 });
        let (head, mut body) = beside.split_top(22.0, 1.0);

        // Small words run on under the emblem.
        if !is_roomy {
            body.min.x = inner.min.x + 3.0;
        }
        Row {
            is_roomy,
            emblem_at: inner.min + radius,
            emblem_radius: radius,
            head,
            body,
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Row) {
        let Row { head, is_roomy, .. } = row;
        self.emblem.draw(canvas, row.emblem_at, row.emblem_radius);

        let price_width = self.draw_price(canvas, head.at(1.0, 0.5));
        let style = row.title_style().fitted(head.width() - price_width);
        let title_width = canvas.text(&self.title, head.at(0.0, 0.5), style);
        if let Some((note, color)) = &self.note {
            let (_, rest) = head.split_left(title_width, GAP);
            let style = Style::new(13.0, *color).fitted(rest.width() - price_width - GAP);
            canvas.text(note, rest.at(0.0, 0.55), style);
        }

        draw_paragraphs(
            canvas,
            &self.paragraphs,
            row.body,
            if is_roomy { 15.0 } else { 13.0 },
        );
    }

    /// Returns the width that it takes.
    fn draw_price(&self, canvas: &mut Canvas, right: Vec2) -> f32 {
        let Some(price) = self.price else {
            return 0.0;
        };
        let text = if price < 0 {
            format!("+{}", -price)
        } else {
            price.to_string()
        };

        let width = canvas.text(&text, right, Style::new(16.0, GOLD).right());
        canvas.sprite(sprites::CREDIT, right - vec2(width + 11.0, 0.0), 7.5);
        width + 24.0
    }
}

fn poster_body(area: Rect) -> Rect {
    area.inset(POSTER_MARGIN).split_top(136.0, 0.0).1
}

/// The id of what a card would add to: itself, or a fusion.
pub fn outcome_of(card: &str, build: &Build) -> String {
    match build.gain_from(card) {
        Gain::Copy(id) | Gain::Fuse(id) => id,
        Gain::New | Gain::Nothing => card.into(),
    }
}

/// What taking a card would do to the build.
pub fn gain_note(card: &str, build: &Build, pack: &Pack) -> Paragraph {
    let name = |id: &str| &pack.held_powerup(id).name;
    match build.gain_from(card) {
        Gain::New if build.has_free_slot() => ("New".into(), GREEN),
        Gain::New => ("Needs a slot".into(), RED),
        Gain::Copy(id) if id == card => (
            tr!(
                "Copy {copy} of {most}",
                copy = build.copies(&id) + 1,
                most = pack.held_powerup(&id).max_stack.0
            ),
            GREEN,
        ),
        Gain::Copy(id) => (
            tr!(
                "{name} grows to {copies}",
                name = name(&id),
                copies = build.copies(&id) + 1
            ),
            GREEN,
        ),
        Gain::Fuse(id) => (tr!("Fuses into {name}!", name = name(&id)), GOLD),
        Gain::Nothing => ("Its stack is full".into(), MUTED),
    }
}

/// Which powerups it fuses with. What they make is left to be found.
pub fn fusion_hint(id: &str, build: &Build, pack: &Pack) -> Paragraph {
    let names: Vec<&str> = build
        .recipes(id)
        .iter()
        .map(|(_, other)| pack.held_powerup(other).name.as_str())
        .collect();
    let text = if names.is_empty() {
        String::new()
    } else {
        tr!(
            "Fuses with {names}.",
            names = joined(names, in_context!("between choices", " or "))
        )
    };
    (text, GOLD)
}
