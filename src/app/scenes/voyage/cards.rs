//! The three powerups on offer, each with what it would do to a shot and to a ball.

use pegnova::content::powerup::Powerup;
use pegnova::math::{Vec2, smooth, vec2};
use pegnova::sim::voyage::Voyage;
use pegnova::sim::weapons::Loadout;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CAPTION, CYAN, GREEN, INK, MUTED};
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Item, OnPage};

const GAP: f32 = 10.0;
const LARGEST_IN_ROW: Vec2 = vec2(330.0, 400.0);
const LARGEST_IN_COLUMN: Vec2 = vec2(480.0, 210.0);

/// How much of its way a card comes in a second. It fades in as it rises this far.
const DEAL_RATE: f32 = 4.0;
const DEAL_RISE: f32 = 16.0;
/// Each card starts when the one before is this share of the way.
const DEAL_STAGGER: f32 = 0.4;

/// A card higher than this has its icon over its name, rather than beside it.
const TALL_CARD: f32 = 330.0;
/// With more height than this for a powerup's uses, each has a caption.
const ROOMY_USES: f32 = 124.0;
/// How far text is set in, to clear the icon at its left.
const TEXT_INDENT: f32 = 48.0;

const NOTE: Style = Style::new(13.0, GREEN);

/// Where the cards go: in a row on a wide screen, and in a column on a tall one.
struct Spread {
    centre: Vec2,
    /// From one card towards the next.
    direction: Vec2,
    card_size: Vec2,
    count: f32,
}

impl Spread {
    fn new(body: Rect, count: usize) -> Self {
        let count = count as f32;
        let is_row = body.width() > body.height();
        let direction = if is_row { Vec2::X } else { Vec2::Y };
        let largest = if is_row {
            LARGEST_IN_ROW
        } else {
            LARGEST_IN_COLUMN
        };

        let gap = GAP * direction;
        let columns_and_rows = Vec2::ONE + direction * (count - 1.0);
        Self {
            centre: body.centre(),
            direction,
            card_size: ((body.size() + gap) / columns_and_rows - gap).min(largest),
            count,
        }
    }

    fn centre_of(&self, index: usize) -> Vec2 {
        let from_middle = index as f32 - (self.count - 1.0) / 2.0;
        self.centre + self.direction * (self.card_size + GAP) * from_middle
    }
}

/// Draws the cards `age` seconds after they were dealt, and returns their buttons.
pub fn draw(canvas: &mut Canvas, voyage: &Voyage, body: Rect, age: f32) -> Vec<Item<OnPage<u8>>> {
    let pack = &voyage.setup().content.pack;
    let loadout = Loadout::of(&voyage.journey().powerups, pack);
    let ids = voyage.cards();
    let spread = Spread::new(body, ids.len());

    let mut items = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        let dealt = smooth(age * DEAL_RATE - DEAL_STAGGER * index as f32);
        let centre = spread.centre_of(index) + vec2(0.0, DEAL_RISE * (1.0 - dealt));
        let card = Card {
            powerup: &pack.powerups[id],
            copies_held: loadout.copies(id),
            area: Rect::around(centre, spread.card_size),
        };

        canvas.faded(dealt, |canvas| card.draw(canvas));
        items.push(Item {
            bare: true,
            silent: true,
            ..Item::new(OnPage::Own(index as u8), card.area, &card.powerup.name)
        });
    }
    items
}

/// What a powerup does in one of the two games.
struct Usage<'a> {
    caption: &'static str,
    sprite: &'static str,
    tint: Color,
    text: &'a str,
}

struct Card<'a> {
    powerup: &'a Powerup,
    copies_held: u32,
    area: Rect,
}

impl Card<'_> {
    fn is_tall(&self) -> bool {
        self.area.height() > TALL_CARD
    }

    fn draw(&self, canvas: &mut Canvas) {
        skin::panel(canvas, self.area);

        let inner = self.area.inset(if self.is_tall() { 20.0 } else { 10.0 });
        let head_height = if self.is_tall() {
            self.draw_tall_head(canvas, inner)
        } else {
            self.draw_short_head(canvas, inner)
        };

        let below_head = Rect {
            min: inner.min + vec2(0.0, head_height),
            ..inner
        };
        self.draw_uses(canvas, below_head);
    }

    /// Which copy this would be.
    fn note(&self) -> String {
        match self.copies_held {
            0 => "New".into(),
            held => format!("Copy {} of {}", held + 1, self.powerup.max_stack.0),
        }
    }

    /// The icon over the name. Returns the height that they take.
    fn draw_tall_head(&self, canvas: &mut Canvas, inner: Rect) -> f32 {
        let icon = inner.at(0.5, 0.0) + vec2(0.0, 50.0);
        canvas.glow(icon, 120.0, GREEN.light(0.35));
        powerup_tile(canvas, &self.powerup.icon, 1, icon, 42.0);

        let style = Style::new(28.0, INK).centred().fitted(inner.width());
        canvas.text(&self.powerup.name, icon + vec2(0.0, 72.0), style);
        canvas.text(&self.note(), icon + vec2(0.0, 98.0), NOTE.centred());
        176.0
    }

    /// The icon beside the name. Returns the height that they take.
    fn draw_short_head(&self, canvas: &mut Canvas, inner: Rect) -> f32 {
        let corner = inner.min;
        powerup_tile(canvas, &self.powerup.icon, 1, corner + 19.0, 18.0);

        let style = Style::new(20.0, INK).fitted(inner.width() - TEXT_INDENT);
        canvas.text(&self.powerup.name, corner + vec2(TEXT_INDENT, 11.0), style);
        canvas.text(&self.note(), corner + vec2(TEXT_INDENT, 31.0), NOTE);
        46.0
    }

    fn uses(&self) -> [Usage<'_>; 2] {
        [
            Usage {
                caption: "SHOT",
                sprite: sprites::SHOT,
                tint: CYAN,
                text: &self.powerup.description,
            },
            Usage {
                caption: "BALL",
                sprite: sprites::BALL,
                tint: Color::WHITE,
                text: &self.powerup.on_ball,
            },
        ]
    }

    fn draw_uses(&self, canvas: &mut Canvas, area: Rect) {
        let is_roomy = area.height() > ROOMY_USES;
        let icon_offset = vec2(18.0, if is_roomy { 26.0 } else { 17.0 });
        let text_offset = vec2(TEXT_INDENT, if is_roomy { 18.0 } else { 0.0 });
        let radius = if self.is_tall() { 8.0 } else { 6.0 };
        let text_size = if self.is_tall() {
            16.0
        } else if is_roomy {
            15.0
        } else {
            13.0
        };
        let style = Style::new(text_size, MUTED.mix(INK, 0.6));

        for (index, usage) in self.uses().into_iter().enumerate() {
            let corner = area.at(0.0, index as f32 / 2.0);

            let icon = corner + icon_offset;
            canvas.sprite_with(usage.sprite, icon, radius, Vec2::X, usage.tint);
            if let Some(mark) = &self.powerup.mark {
                canvas.sprite(mark, icon, radius * 0.8);
            }

            if is_roomy {
                canvas.text(usage.caption, corner + vec2(TEXT_INDENT, 7.0), CAPTION);
            }
            let lines = canvas.wrap(usage.text, area.width() - TEXT_INDENT, style);
            canvas.lines(&lines, corner + text_offset, style);
        }
    }
}
