//! The Workshop's first screen: start something new, open a draft, or copy what is built in.

use pegnova::content::Library;
use pegnova::editor::Catalog;
use pegnova::save::SaveStore;
use pegnova::theme::sprites;
use std::collections::HashMap;

use pegnova::editor::{Draft, Entry, Kind};
use pegnova::math::vec2;

use crate::app::gfx::{Rect, Style};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{CAPTION, CORNER, GOLD, INK, MUTED, NIGHT, PANEL, RED, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Item, Menu, OnPage, Page};
use crate::app::view::thumbnail::Thumbnail;

const TABS: [(&str, &str); 2] = [
    (
        "Drafts",
        "Make something, test it with one key, and share it as a code.",
    ),
    ("Copy", "Open anything in the game as a draft of your own."),
];
const GAP: f32 = 8.0;
const LEAST_CARD: [f32; 2] = [170.0, 120.0];

#[derive(Clone, Copy)]
enum Choice {
    New(Kind),
    Import,
    Open(usize),
    Turn(usize),
}

struct Card {
    id: String,
    /// Nothing for a draft that cannot be read.
    kind: Option<Kind>,
    name: String,
}

pub struct WorkshopScene {
    tab: usize,
    first: usize,
    thumbnails: HashMap<String, Option<Thumbnail>>,
    menu: Menu,
}

impl WorkshopScene {
    pub fn new() -> Self {
        Self {
            tab: 0,
            first: 0,
            thumbnails: HashMap::new(),
            menu: Menu::focused_on(3),
        }
    }

    fn cards(&self, catalog: &Catalog) -> Vec<Card> {
        if self.tab == 0 {
            let card = |entry: &Entry| {
                let draft = entry.draft.as_ref().ok();
                Card {
                    id: entry.id.clone(),
                    kind: draft.map(|it| it.kind),
                    name: draft.map_or("Unreadable", Draft::name).into(),
                }
            };
            return catalog.drafts.0.iter().rev().map(card).collect();
        }
        let (library, card) = (catalog.base(), |id: &str, kind, name: &str| Card {
            id: id.into(),
            kind: Some(kind),
            name: name.into(),
        });
        let levels = library.level_ids().filter_map(|id| {
            let level = library.level(id).ok()?;
            Some(card(id, Kind::of_level(level), level.name()))
        });
        let rules = library
            .pack()
            .presets
            .iter()
            .map(|(id, rules)| card(id, Kind::Rules, &rules.name));
        levels
            .chain(rules)
            .chain(
                library
                    .pack()
                    .powerups
                    .iter()
                    .map(|(id, it)| card(id, Kind::Powerup, &it.name)),
            )
            .collect()
    }

    fn draw_card(&self, frontend: &mut Frontend, library: &Library, card: &Card, area: Rect) {
        let canvas = &mut frontend.canvas;
        canvas.rounded(area, CORNER, PANEL.fade(0.94));
        let (picture, label) = area.inset(6.0).split_bottom(20.0, 2.0);
        canvas.fill(picture, NIGHT.fade(0.6));
        let (powerup, middle) = (library.pack().powerups.get(&card.id), picture.centre());
        match (self.thumbnails.get(&card.id), card.kind) {
            (_, Some(Kind::Powerup)) => powerup_tile(
                canvas,
                powerup.map_or(sprites::UNKNOWN_POWERUP, |it| &it.icon),
                1,
                middle,
                26.0,
            ),
            (_, Some(Kind::Rules)) => {
                canvas.glow(middle, 70.0, GOLD.light(0.4));
                canvas.sprite(sprites::MEDAL, middle, 22.0);
            }
            (Some(Some(thumbnail)), _) => thumbnail.draw(canvas, library.pack(), picture),
            (Some(None), _) => {
                canvas.text(
                    "Not playable yet",
                    middle,
                    Style::new(14.0, RED.mix(MUTED, 0.5)).centred(),
                );
            }
            _ => {}
        }
        let noun = card
            .kind
            .map_or(String::new(), |kind| kind.noun().to_uppercase());
        let used = canvas.text(
            &noun,
            label.at(1.0, 0.5) - vec2(4.0, 0.0),
            CAPTION.tracked(0.03).right(),
        );
        canvas.text(
            &card.name,
            label.at(0.0, 0.5) + vec2(4.0, 0.0),
            Style::new(15.0, INK).fitted(label.width() - used - 14.0),
        );
    }

    fn open(&self, catalog: &Catalog, store: &SaveStore, card: &Card) -> Option<Transition> {
        let (id, draft) = match catalog
            .drafts
            .0
            .iter()
            .find(|entry| self.tab == 0 && entry.id == card.id)
        {
            Some(entry) => (entry.id.clone(), entry.draft.clone()),
            None => (
                catalog.drafts.new_id(store, platform::unix_seconds()),
                Ok(Draft::copy_of(catalog.library(), card.kind?, &card.id)?),
            ),
        };
        match draft {
            Ok(draft) => Some(Transition::Over(Route::Editor { id, draft })),
            Err(error) => Some(Transition::Over(Route::Problem(vec![error]))),
        }
    }
}

/// Adds a row of buttons, or two on a narrow screen, at the top of what is left of the page.
fn add_row(page: &mut Page<Choice>, buttons: &[(Choice, &str)]) {
    for buttons in buttons.chunks(if page.body.width() < 600.0 {
        3
    } else {
        buttons.len()
    }) {
        let row;
        (row, page.body) = page.body.split_top(TARGET, GAP);
        let row = Rect::around(row.centre(), row.size().min(vec2(860.0, TARGET)));
        let item = |(index, (choice, label)): (usize, &(Choice, &str))| {
            Item::new(
                OnPage::Own(*choice),
                row.column(index, buttons.len(), 6.0),
                *label,
            )
        };
        page.items.extend(buttons.iter().enumerate().map(item));
    }
}

impl WorkshopScene {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        store: &SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "workshop";
        draw_menu_sky(frontend);
        let library = catalog.library();
        let mut page = Page::new(
            &mut frontend.canvas,
            &TABS.map(|(name, _)| name),
            self.tab,
            TABS[self.tab].1,
        );
        if self.tab == 0 {
            let new = [
                (Kind::Board, "New board"),
                (Kind::Stage, "New stage"),
                (Kind::Rules, "New rules"),
                (Kind::Powerup, "New powerup"),
            ];
            add_row(
                &mut page,
                &[
                    &new.map(|(kind, label)| (Choice::New(kind), label))[..],
                    &[(Choice::Import, "Import")],
                ]
                .concat(),
            );
        }
        let cards = self.cards(catalog);
        let places = |body: Rect| {
            ((body.size() + GAP) / (vec2(LEAST_CARD[0], LEAST_CARD[1]) + GAP))
                .floor()
                .max(vec2(1.0, 1.0))
        };
        let paged = cards.len() > places(page.body).element_product() as usize;
        let (body, foot) = page
            .body
            .split_bottom(if paged { TARGET } else { 0.0 }, GAP);
        let (grid, room) = (places(body), places(body).element_product() as usize);
        self.first = self.first.min(cards.len().saturating_sub(1)) / room * room;
        if paged {
            let foot = Rect::around(foot.centre(), foot.size().min(vec2(320.0, TARGET)));
            for (index, (label, first)) in [
                ("Previous", self.first.wrapping_sub(room)),
                ("Next", self.first + room),
            ]
            .into_iter()
            .enumerate()
            {
                let item = Item::new(
                    OnPage::Own(Choice::Turn(first)),
                    foot.column(index, 2, 6.0),
                    label,
                );
                page.items.push(Item {
                    enabled: first < cards.len(),
                    ..item
                });
            }
        }
        let shown = cards.iter().enumerate().skip(self.first).take(room);
        // One new picture a frame keeps the screen responsive.
        if let Some((_, card)) = shown
            .clone()
            .find(|(_, card)| !self.thumbnails.contains_key(&card.id))
        {
            self.thumbnails.insert(
                card.id.clone(),
                Thumbnail::of(&mut frontend.canvas, library, &card.id),
            );
        }
        let step = ((body.size() + GAP) / grid).min(vec2(400.0, 190.0));
        for (place, (index, card)) in shown.enumerate() {
            let min =
                body.min + step * vec2(place as f32 % grid.x, (place as f32 / grid.x).floor());
            let area = Rect {
                min,
                max: min + step - GAP,
            };
            self.draw_card(frontend, library, card, area);
            page.items.push(Item {
                bare: true,
                ..Item::new(OnPage::Own(Choice::Open(index)), area, &card.name)
            });
        }
        if cards.is_empty() {
            let style = Style::new(16.0, MUTED)
                .centred()
                .fitted(body.width())
                .shadowed();
            frontend.canvas.text(
                "Your drafts will show here. They save themselves.",
                body.at(0.5, 0.4),
                style,
            );
        }
        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => (self.tab, self.first) = (tab, 0),
            OnPage::Own(Choice::Turn(first)) => self.first = first,
            OnPage::Own(Choice::Import) => return Some(Transition::Over(Route::Paste)),
            OnPage::Own(Choice::Open(index)) => return self.open(catalog, store, &cards[index]),
            OnPage::Own(Choice::New(kind)) => {
                let (id, draft) = (
                    catalog.drafts.new_id(store, platform::unix_seconds()),
                    catalog.drafts.fresh(kind),
                );
                return Some(Transition::Over(Route::Editor { id, draft }));
            }
        }
        None
    }

    pub fn reload(&mut self) {
        self.thumbnails.clear();
    }
}
