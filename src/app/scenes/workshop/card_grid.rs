//! The parts that the Workshop's lists share: rows of buttons, and cards a page at a time.

use std::ops::Range;

use pegnova::content::Library;
use pegnova::math::{Vec2, vec2};

use super::hub_card::Card;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{MUTED, TARGET};
use crate::app::ui::{Item, OnPage, Page};
use crate::app::view::thumbnail::Thumbnails;

const GAP: f32 = 8.0;
const BUTTON_GAP: f32 = 6.0;
const LEAST_CARD: Vec2 = vec2(150.0, 104.0);
/// The most room that a card takes, with its gap.
const MOST_CELL: Vec2 = vec2(400.0, 190.0);
/// The least and the most room that a button of a row takes.
const BUTTON_WIDTHS: Range<f32> = 104.0..172.0;

/// What can be chosen on a page of cards.
#[derive(Clone)]
pub enum Pick<T> {
    /// The card in this place of the list.
    Card(usize),
    TurnTo {
        first_card: usize,
    },
    Button(T),
}

/// Where the cards go.
struct Grid {
    area: Rect,
    /// How many columns and rows there are.
    shape: Vec2,
}

impl Grid {
    fn filling(area: Rect) -> Self {
        let cards_that_fit = (area.size() + GAP) / (LEAST_CARD + GAP);
        Self {
            area,
            shape: cards_that_fit.floor().max(Vec2::ONE),
        }
    }

    fn capacity(&self) -> usize {
        self.shape.element_product() as usize
    }

    fn cell(&self, index: usize) -> Rect {
        let spacing = ((self.area.size() + GAP) / self.shape).min(MOST_CELL);
        let column = index as f32 % self.shape.x;
        let row = (index as f32 / self.shape.x).floor();

        let min = self.area.min + spacing * vec2(column, row);
        Rect {
            min,
            max: min + spacing - GAP,
        }
    }
}

struct Layout {
    grid: Grid,
    /// Where Previous and Next go, if the cards need more than one page.
    pager: Option<Rect>,
}

impl Layout {
    fn new(body: Rect, card_count: usize) -> Self {
        let is_paged = card_count > Grid::filling(body).capacity();
        let foot_height = if is_paged { TARGET } else { 0.0 };
        let (cards, foot) = body.split_bottom(foot_height, GAP);
        Self {
            grid: Grid::filling(cards),
            pager: is_paged.then(|| button_row(foot, 320.0)),
        }
    }
}

#[derive(Default)]
pub struct CardGrid {
    /// The first of the cards on show.
    pub first_card: usize,
    pub thumbnails: Thumbnails,
}

impl CardGrid {
    /// Draws as many of the cards as fit, and adds their buttons to the page.
    pub fn add_cards<T>(
        &mut self,
        canvas: &mut Canvas,
        library: &Library,
        page: &mut Page<Pick<T>>,
        cards: &[Card],
    ) {
        let Layout { grid, pager } = Layout::new(page.body, cards.len());
        let shown = self.settle_on_page(cards.len(), grid.capacity());
        if let Some(area) = pager {
            page.items
                .extend(self.pager_buttons(area, cards.len(), grid.capacity()));
        }

        let levels = cards[shown.clone()].iter().filter(|card| card.is_level());
        self.thumbnails
            .develop(canvas, library, levels.map(|card| &card.id));

        for (cell, index) in shown.enumerate() {
            let card = &cards[index];
            let area = grid.cell(cell);
            card.draw(canvas, library, &self.thumbnails, area);

            page.items.push(Item {
                bare: true,
                hint: card.fault.map(String::from),
                ..Item::new(OnPage::Own(Pick::Card(index)), area, &card.name)
            });
        }
    }

    /// Goes to the start of a page, as the cards or the window may have changed. Returns the
    /// indices of that page's cards.
    fn settle_on_page(&mut self, card_count: usize, per_page: usize) -> Range<usize> {
        let last_card = card_count.saturating_sub(1);
        let page_number = self.first_card.min(last_card) / per_page;
        self.first_card = page_number * per_page;

        self.first_card..card_count.min(self.first_card + per_page)
    }

    fn pager_buttons<T>(
        &self,
        area: Rect,
        card_count: usize,
        per_page: usize,
    ) -> [Item<OnPage<Pick<T>>>; 2] {
        let button = |column, label, first_card| {
            let choice = OnPage::Own(Pick::TurnTo { first_card });
            Item::new(choice, area.column(column, 2, BUTTON_GAP), label)
        };

        let previous = self.first_card.saturating_sub(per_page);
        let next = self.first_card + per_page;
        [
            Item {
                enabled: self.first_card > 0,
                ..button(0, "Previous", previous)
            },
            Item {
                enabled: next < card_count,
                ..button(1, "Next", next)
            },
        ]
    }
}

/// Adds buttons at the top of what is left of the page, in as many rows as they need.
pub fn add_buttons<T: Clone>(page: &mut Page<Pick<T>>, buttons: &[(T, String)]) {
    let most_per_row = ((page.body.width() / BUTTON_WIDTHS.start) as usize).max(1);
    let rows = buttons.len().div_ceil(most_per_row).max(1);

    for in_row in buttons.chunks(buttons.len().div_ceil(rows).max(1)) {
        let (strip, rest) = page.body.split_top(TARGET, GAP);
        page.body = rest;
        fill_row(page, strip, in_row);
    }
}

/// The same, for one row at the foot.
pub fn add_foot<T: Clone>(page: &mut Page<Pick<T>>, buttons: &[(T, String)]) {
    let (rest, strip) = page.body.split_bottom(TARGET, GAP);
    page.body = rest;
    fill_row(page, strip, buttons);
}

fn fill_row<T: Clone>(page: &mut Page<Pick<T>>, strip: Rect, buttons: &[(T, String)]) {
    let row = button_row(strip, BUTTON_WIDTHS.end * buttons.len() as f32);
    for (index, (choice, label)) in buttons.iter().enumerate() {
        let area = row.column(index, buttons.len(), BUTTON_GAP);
        page.items.push(Item::new(
            OnPage::Own(Pick::Button(choice.clone())),
            area,
            label,
        ));
    }
}

/// Gives the foot of the page to a way back from the latest discard.
pub fn add_undo_button<T>(page: &mut Page<Pick<T>>, choice: T, name: &str) {
    let (rest, strip) = page.body.split_bottom(TARGET, GAP);
    page.body = rest;
    page.items.push(Item {
        hint: Some(name.into()),
        ..Item::new(
            OnPage::Own(Pick::Button(choice)),
            button_row(strip, 420.0),
            "Undo discard",
        )
    });
}

/// Room for buttons in the middle of `strip`.
fn button_row(strip: Rect, most_width: f32) -> Rect {
    Rect::around(strip.centre(), strip.size().min(vec2(most_width, TARGET)))
}

pub fn draw_empty_notice(canvas: &mut Canvas, text: &str, area: Rect) {
    let style = Style::new(16.0, MUTED).centred().shadowed();
    let lines = canvas.wrap(text, area.width(), style);
    canvas.lines(&lines, area.at(0.5, 0.3), style);
}
