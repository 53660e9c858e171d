//! The hangar's picture and layout: the ships on their pads, a few lines of news, and the buttons.

use pegnova::content::ship::ShipModel;
use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use super::paragraphs::{Paragraph, draw_paragraphs};
use super::plaque::GAP;
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CYAN, GOLD, INK, MUTED, NIGHT, STEEL, TARGET};
use crate::app::view::draw_ship;

const LARGEST_PAGE: Vec2 = vec2(1_160.0, 640.0);
const DECK: Color = Color::hex(0x1c_25_44);
/// The deck starts this share of the way down the bay, and has this many seams each way.
const DECK_EDGE: f32 = 0.22;
const SEAMS: u32 = 9;
/// A pad is seen from the front, so its depth is this share of its width.
const PAD_SQUASH: f32 = 0.55;

pub struct Hangar {
    title: Rect,
    bay: Rect,
    news: Rect,
    buttons: Rect,
}

impl Hangar {
    pub fn new(screen: Rect, button_count: usize) -> Self {
        let page = Rect::around(screen.centre(), (screen.size() - 16.0).min(LARGEST_PAGE));
        let buttons_height = button_count.div_ceil(2) as f32 * (TARGET + 6.0) - 6.0;

        let (title, rest) = page.split_top((0.1 * page.height()).clamp(30.0, 56.0), 4.0);
        let (shown, buttons) = if page.width() > page.height() {
            let (shown, side) = rest.split_right((0.3 * page.width()).max(224.0), 2.0 * GAP);
            (
                shown,
                Rect::around(side.centre(), side.size().with_y(buttons_height)),
            )
        } else {
            rest.split_bottom(buttons_height, GAP)
        };

        let (bay, news) = shown.split_bottom((0.3 * shown.height()).max(140.0), GAP);
        Self {
            title,
            bay,
            news,
            buttons,
        }
    }

    /// They go two to a row, but for a last odd one.
    pub fn button_area(&self, index: usize, count: usize) -> Rect {
        let row = self.buttons.row(index / 2, count.div_ceil(2), 6.0);
        if index + 1 == count && index.is_multiple_of(2) {
            row
        } else {
            row.column(index % 2, 2, 6.0)
        }
    }

    pub fn berth(&self, index: usize, count: usize) -> Rect {
        self.bay.inset(6.0).column(index, count, 6.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, title: &str, news: &[Paragraph]) {
        canvas.fill(canvas.screen(), NIGHT.fade(0.35));
        let style = Style::new(0.72 * self.title.height(), INK)
            .fading_to(CYAN)
            .fitted(self.title.width());
        canvas.text(title, self.title.at(0.0, 0.5) + vec2(6.0, 0.0), style);

        self.draw_deck(canvas);
        skin::panel(canvas, self.news);
        draw_paragraphs(
            canvas,
            news,
            self.news
                .inset(if self.news.width() > 600.0 { 16.0 } else { 8.0 }),
            17.0,
        );
    }

    /// A floor that runs away to an open door, with the stars beyond.
    fn draw_deck(&self, canvas: &mut Canvas) {
        let bay = self.bay;
        let (_, deck) = bay.split_top(DECK_EDGE * bay.height(), 0.0);
        canvas.gradient(deck, DECK.mix(NIGHT, 0.55), DECK);

        for seam in 1..SEAMS {
            let share = seam as f32 / SEAMS as f32;
            canvas.line(
                deck.at(0.2 + 0.6 * share, 0.0),
                deck.at(share, 1.0),
                1.0,
                STEEL.fade(0.1),
            );
            canvas.line(
                deck.at(0.0, share * share),
                deck.at(1.0, share * share),
                1.0,
                STEEL.fade(0.08),
            );
            canvas.glow(deck.at(share, 0.0), 12.0, GOLD.light(0.9));
        }

        canvas.streak(
            deck.at(0.5, 0.0),
            vec2(deck.width() / 2.0, 0.0),
            5.0,
            CYAN.light(0.7),
        );
        canvas.rounded_outline(bay, 4.0, 4.0, DECK.mix(STEEL, 0.2));
    }
}

/// The chosen ship hovers in a beam of light, with its engines lit. The others are parked.
pub fn draw_berth(canvas: &mut Canvas, ship: &ShipModel, berth: Rect, is_chosen: bool, time: f32) {
    let pad_radius = (0.44 * berth.width()).min(0.4 * berth.height());
    let pad = berth.at(0.5, 0.62);
    let ship_radius = 0.46 * pad_radius;

    let squash = vec2(1.0, PAD_SQUASH);
    canvas.sprite_stretched(
        sprites::HANGAR_PAD,
        pad,
        pad_radius,
        Vec2::X,
        squash,
        Color::WHITE,
    );
    if is_chosen {
        canvas.streak(
            pad,
            vec2(1.3 * pad_radius, 0.0),
            0.7 * pad_radius,
            CYAN.light(0.5),
        );
        canvas.streak(
            pad - vec2(0.0, pad_radius),
            vec2(0.0, 1.3 * pad_radius),
            0.9 * pad_radius,
            CYAN.light(0.2),
        );

        let lift = pad_radius * (0.72 + 0.04 * (2.0 * time).sin());
        draw_ship(
            canvas,
            &ship.sprite,
            pad - vec2(0.0, lift),
            ship_radius,
            0.0,
            0.0,
            time,
        );
    } else {
        let at = pad - vec2(0.0, 0.1 * pad_radius);
        canvas.sprite_stretched(
            &ship.sprite,
            at,
            ship_radius,
            Vec2::X,
            vec2(0.9, 0.7),
            Color::WHITE.mix(NIGHT, 0.25),
        );
    }

    let style = Style::new(
        (0.24 * pad_radius).max(14.0),
        if is_chosen { CYAN } else { MUTED },
    );
    canvas.text(
        &ship.name,
        berth.at(0.5, 0.92),
        style.centred().fitted(berth.width()).shadowed(),
    );
}
