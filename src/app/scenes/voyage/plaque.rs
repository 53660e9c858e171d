//! A panel that tells of one thing on a voyage: a powerup, a relic, a twist or an answer.

use pegnova::content::Pack;
use pegnova::language::{in_context, joined, tr, tr_count};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Build, Gain};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, GOLD, GREEN, INK, MUTED, RED, VIOLET};
use crate::app::ui::Item;
use crate::app::ui::hud::powerup_tile;

pub const GAP: f32 = 8.0;
/// A plaque that is larger than this both ways has its picture over its name, and larger words.
const POSTER: Vec2 = vec2(190.0, 230.0);
const ROOMY_ROW: Vec2 = vec2(300.0, 104.0);
/// The shape that a plaque reads best at.
const BEST_ASPECT: f32 = 2.8;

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

/// Some words in one colour.
pub type Paragraph = (String, Color);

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

pub fn prose(text: &str) -> Paragraph {
    (text.into(), MUTED.mix(INK, 0.6))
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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        skin::panel(canvas, area);
        if area.size().cmpge(POSTER).all() {
            self.draw_poster(canvas, area.inset(16.0));
        } else {
            self.draw_row(canvas, area);
        }
    }

    fn draw_poster(&self, canvas: &mut Canvas, inner: Rect) {
        let at = inner.at(0.5, 0.0) + vec2(0.0, 46.0);
        canvas.glow(at, 110.0, VIOLET.light(0.25));
        self.emblem.draw(canvas, at, 42.0);

        let style = Style::new(23.0, INK).centred().fitted(inner.width());
        canvas.text(&self.title, at + vec2(0.0, 68.0), style);
        self.draw_price(canvas, inner.at(1.0, 0.0) + vec2(0.0, 8.0));

        let (_, below) = inner.split_top(136.0, 0.0);
        set_paragraphs(canvas, &self.paragraphs, below, 17.0, true);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect) {
        let is_roomy = area.size().cmpge(ROOMY_ROW).all();
        let inner = area.inset(if is_roomy { 13.0 } else { 7.0 });
        let radius = match self.emblem {
            Emblem::None => 0.0,
            _ if is_roomy => 24.0,
            _ => 11.0,
        };
        self.emblem.draw(canvas, inner.min + radius, radius);

        let (_, beside) = inner.split_left(2.0 * radius, if radius > 0.0 { GAP } else { 3.0 });
        let (head, under_head) = beside.split_top(22.0, 1.0);
        let price_width = self.draw_price(canvas, head.at(1.0, 0.5));
        let style =
            Style::new(if is_roomy { 20.0 } else { 16.0 }, INK).fitted(head.width() - price_width);
        let title_width = canvas.text(&self.title, head.at(0.0, 0.5), style);
        if let Some((note, color)) = &self.note {
            let (_, rest) = head.split_left(title_width, GAP);
            let style = Style::new(13.0, *color).fitted(rest.width() - price_width - GAP);
            canvas.text(note, rest.at(0.0, 0.55), style);
        }

        // Small words run on under the emblem.
        let body = if is_roomy {
            under_head
        } else {
            Rect {
                min: under_head.min.with_x(inner.min.x + 3.0),
                ..inner
            }
        };
        draw_paragraphs(
            canvas,
            &self.paragraphs,
            body,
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

/// Draws as many whole paragraphs as fit, at `size` or as much smaller as lets more of them fit.
pub fn draw_paragraphs(canvas: &mut Canvas, paragraphs: &[Paragraph], area: Rect, size: f32) {
    set_paragraphs(canvas, paragraphs, area, size, false);
}

fn set_paragraphs(
    canvas: &mut Canvas,
    paragraphs: &[Paragraph],
    area: Rect,
    size: f32,
    is_centred: bool,
) {
    let said: Vec<&Paragraph> = paragraphs
        .iter()
        .filter(|(text, _)| !text.is_empty())
        .collect();
    let height_at = |size: f32| {
        let style = Style::new(size, INK);
        let lines = said
            .iter()
            .map(|(text, _)| canvas.wrap(text, area.width(), style).len());
        lines.sum::<usize>() as f32 * canvas.line_height(style)
    };

    let sizes = [size, size.min(14.0), 13.0];
    let size = sizes
        .into_iter()
        .find(|size| height_at(*size) <= area.height())
        .unwrap_or(12.0);
    let spare_height = area.height() - height_at(size);
    let spacing = (spare_height / paragraphs.len() as f32).clamp(0.0, 0.4 * size);

    let mut top = if is_centred {
        area.at(0.5, 0.0)
    } else {
        area.min
    };
    for (text, color) in said {
        let mut style = Style::new(size, *color);
        if is_centred {
            style = style.centred();
        }
        let lines = canvas.wrap(text, area.width(), style);
        let height = lines.len() as f32 * canvas.line_height(style);

        // The last line may dip into the margin.
        if top.y + height <= area.max.y + 6.0 {
            canvas.lines(&lines, top, style);
            top.y += height + spacing;
        } else {
            canvas.note_cut(&tr(text));
        }
    }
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

/// Cells for `count` plaques, each no larger than `largest`, in the middle of `area`.
pub fn grid(area: Rect, count: usize, largest: Vec2) -> Vec<Rect> {
    let shape = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let cell_size = |columns: usize| ((area.size() + GAP) / shape(columns) - GAP).min(largest);
    let aspect = BEST_ASPECT.min(largest.x / largest.y);
    let room_in = |columns: &usize| {
        let size = cell_size(*columns);
        (size.x * size.y * (size.x / size.y / aspect).min(1.0).sqrt()) as i32
    };

    let columns = (1..=count).rev().max_by_key(room_in).unwrap_or(1);
    let size = cell_size(columns);
    let corner = area.centre() - (shape(columns) * (size + GAP) - GAP) / 2.0;

    let cell = |index: usize| {
        let min = corner + vec2((index % columns) as f32, (index / columns) as f32) * (size + GAP);
        Rect {
            min,
            max: min + size,
        }
    };
    (0..count).map(cell).collect()
}
