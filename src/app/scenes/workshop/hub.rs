//! The Workshop's first screen: start something new, open a draft, or copy what is built in.

use std::ops::Range;

use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft, DraftSlot, Kind};
use pegnova::math::{Vec2, vec2};
use pegnova::save::SaveStore;

use super::hub_card::Card;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{MUTED, TARGET};
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page};
use crate::app::view::thumbnail::Thumbnails;

const GAP: f32 = 8.0;
const BUTTON_GAP: f32 = 6.0;
const LEAST_CARD: Vec2 = vec2(170.0, 120.0);
/// The most room that a card takes, with its gap.
const MOST_CELL: Vec2 = vec2(400.0, 190.0);

/// On a page narrower than this, the buttons that start a draft take two rows.
const NARROW_PAGE: f32 = 600.0;
const BUTTONS_IN_NARROW_ROW: usize = 3;

struct Tab {
    name: &'static str,
    help: &'static str,
}

const TABS: [Tab; 2] = [
    Tab {
        name: "Drafts",
        help: "Make something, test it with one key, and share it as a code.",
    },
    Tab {
        name: "Copy",
        help: "Open anything in the game as a draft of your own.",
    },
];
const DRAFTS_TAB: usize = 0;
/// Among the page's items, "New board" follows Back and the tabs.
const NEW_BOARD_ITEM: usize = 1 + TABS.len();

#[derive(Clone, Copy)]
enum Choice {
    New(Kind),
    Import,
    UndoDiscard,
    Open { card: usize },
    TurnTo { first_card: usize },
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

pub struct WorkshopScene {
    tab: usize,
    /// The first of the cards on show.
    first_card: usize,
    thumbnails: Thumbnails,
    menu: Menu,
}

impl WorkshopScene {
    pub fn new() -> Self {
        Self {
            tab: DRAFTS_TAB,
            first_card: 0,
            thumbnails: Thumbnails::default(),
            menu: Menu::focused_on(NEW_BOARD_ITEM),
        }
    }

    pub fn reload(&mut self) {
        self.thumbnails = Thumbnails::default();
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "workshop";
        draw_menu_sky(frontend);

        let canvas = &mut frontend.canvas;
        let tab_names = TABS.map(|tab| tab.name);
        let mut page = Page::new(canvas, &tab_names, self.tab, TABS[self.tab].help);
        let cards = if self.tab == DRAFTS_TAB {
            add_start_buttons(&mut page);
            add_undo_button(&mut page, catalog);
            Card::of_drafts(catalog)
        } else {
            Card::of_library(catalog.base())
        };
        self.add_cards(canvas, catalog.library(), &mut page, &cards);

        let route = match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => {
                self.tab = tab;
                self.first_card = 0;
                return None;
            }
            OnPage::Own(Choice::TurnTo { first_card }) => {
                self.first_card = first_card;
                return None;
            }
            OnPage::Own(Choice::UndoDiscard) => {
                store.restore(catalog.bin.pop()?.files);
                catalog.refresh(store);
                return None;
            }
            OnPage::Own(Choice::Import) => Route::Paste,
            OnPage::Own(Choice::Open { card }) => self.route_to(&cards[card], catalog, store)?,
            OnPage::Own(Choice::New(kind)) => edit_as_new(catalog.drafts.fresh(kind), store),
        };
        Some(Transition::Over(route))
    }

    /// Draws as many of the cards as fit, and adds their buttons to the page.
    fn add_cards(
        &mut self,
        canvas: &mut Canvas,
        library: &Library,
        page: &mut Page<Choice>,
        cards: &[Card],
    ) {
        let Layout { grid, pager } = Layout::new(page.body, cards.len());
        let shown = self.settle_on_page(cards.len(), grid.capacity());
        if let Some(area) = pager {
            let buttons = self.pager_buttons(area, cards.len(), grid.capacity());
            page.items.extend(buttons);
        }

        let ids = cards[shown.clone()].iter().map(|card| &card.id);
        self.thumbnails.develop(canvas, library, ids);
        for (cell, index) in shown.enumerate() {
            let card = &cards[index];
            let area = grid.cell(cell);
            card.draw(canvas, library, &self.thumbnails, area);

            let choice = OnPage::Own(Choice::Open { card: index });
            page.items.push(Item {
                bare: true,
                hint: card.fault.map(String::from),
                ..Item::new(choice, area, &card.name)
            });
        }

        if cards.is_empty() {
            draw_empty_notice(canvas, grid.area);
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

    fn pager_buttons(
        &self,
        area: Rect,
        card_count: usize,
        per_page: usize,
    ) -> [Item<OnPage<Choice>>; 2] {
        let button = |column, label, first_card| {
            let choice = OnPage::Own(Choice::TurnTo { first_card });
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

    /// A draft opens as itself, and anything else as a copy.
    fn route_to(&self, card: &Card, catalog: &Catalog, store: &SaveStore) -> Option<Route> {
        if self.tab == DRAFTS_TAB
            && let Some(entry) = catalog.drafts.entries().get(&card.id)
        {
            let slot = catalog.drafts.slot(&card.id);
            return Some(match entry.draft.clone() {
                Ok(draft) => Route::Editor { slot, draft },
                Err(error) => Route::Problem(vec![error]),
            });
        }

        let copy = Draft::copy_of(catalog.library(), card.kind?, &card.id)?;
        Some(edit_as_new(catalog.drafts.copy(copy), store))
    }
}

/// The way to the editor, for a draft that has no id yet.
fn edit_as_new(draft: Draft, store: &SaveStore) -> Route {
    let slot = DraftSlot::new(store, platform::unix_seconds());
    Route::Editor { slot, draft }
}

/// Gives the foot of the page to a way back from the latest discard, if there has been one.
fn add_undo_button(page: &mut Page<Choice>, catalog: &Catalog) {
    let Some(binned) = catalog.bin.last() else {
        return;
    };
    let (rest, strip) = page.body.split_bottom(TARGET, GAP);
    page.body = rest;

    page.items.push(Item {
        hint: Some(binned.name.clone()),
        ..Item::new(
            OnPage::Own(Choice::UndoDiscard),
            button_row(strip, 420.0),
            "Undo discard",
        )
    });
}

/// Adds the buttons that start a draft, at the top of what is left of the page.
fn add_start_buttons(page: &mut Page<Choice>) {
    let buttons = [
        (Choice::New(Kind::Board), "New board"),
        (Choice::New(Kind::Stage), "New stage"),
        (Choice::New(Kind::Rules), "New rules"),
        (Choice::New(Kind::Powerup), "New powerup"),
        (Choice::Import, "Import"),
    ];
    let per_row = if page.body.width() < NARROW_PAGE {
        BUTTONS_IN_NARROW_ROW
    } else {
        buttons.len()
    };

    for in_row in buttons.chunks(per_row) {
        let (strip, rest) = page.body.split_top(TARGET, GAP);
        page.body = rest;

        let row = button_row(strip, 860.0);
        for (index, &(choice, label)) in in_row.iter().enumerate() {
            let area = row.column(index, in_row.len(), BUTTON_GAP);
            page.items.push(Item::new(OnPage::Own(choice), area, label));
        }
    }
}

/// Room for buttons in the middle of `strip`.
fn button_row(strip: Rect, most_width: f32) -> Rect {
    Rect::around(strip.centre(), strip.size().min(vec2(most_width, TARGET)))
}

fn draw_empty_notice(canvas: &mut Canvas, area: Rect) {
    let text = "Your drafts will show here. They save themselves.";
    let style = Style::new(16.0, MUTED)
        .centred()
        .fitted(area.width())
        .shadowed();
    canvas.text(text, area.at(0.5, 0.4), style);
}
