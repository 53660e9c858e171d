//! The replays that have been kept, a page at a time.

use pegnova::language::{grouped, in_context, joined, tr};
use pegnova::math::vec2;
use pegnova::replay::Replay;
use pegnova::save::{SaveStore, Slot};
use pegnova::sim::Outcome;

use super::draw_menu_sky;
use super::route::{Route, Transition};
use crate::app::gfx::Rect;
use crate::app::skin::TARGET;
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page, minutes};

/// The place of the first tab among a page's items, after Back.
const FIRST_TAB_ITEM: usize = 1;
const GAP: f32 = 6.0;
const ROW_HEIGHT: f32 = 48.0;
/// A page wider than this has two columns.
const TWO_COLUMN_WIDTH: f32 = 700.0;
const WIDEST_FOOT: f32 = 400.0;

struct Tab {
    name: &'static str,
    slots: &'static [Slot],
    /// What it says while it has no replays.
    when_empty: &'static str,
}

const TABS: [Tab; 2] = [
    Tab {
        name: "Best",
        slots: &[Slot::Best, Slot::Marked],
        when_empty: "Win a level, and its best game is kept here.",
    },
    Tab {
        name: "Latest",
        slots: &[Slot::Latest],
        when_empty: "Play a level, and its latest game is kept here.",
    },
];
const BEST_TAB: usize = 0;
const LATEST_TAB: usize = 1;

#[derive(Clone, Copy)]
enum Choice {
    /// The replay at this place among the entries.
    Watch(usize),
    More,
    Open,
}

/// What the list says of one replay.
struct Entry {
    slot: Slot,
    /// What the store keeps it under.
    key: String,
    /// The id of its level, which the list is in order of.
    level: String,
    name: String,
    result: String,
}

impl Entry {
    fn read(store: &SaveStore, slot: Slot, key: String) -> Self {
        let Ok(Replay {
            setup, end, slowed, ..
        }) = store.replay(&key)
        else {
            return Self {
                slot,
                level: key.clone(),
                key,
                name: "Unreadable".into(),
                result: String::new(),
            };
        };

        let verdict = match end.outcome {
            Outcome::Won if slowed => tr("slowed"),
            Outcome::Won if slot == Slot::Marked => tr("continued"),
            Outcome::Won => tr("won"),
            Outcome::Lost => tr("lost"),
            Outcome::Running => tr(in_context!(
                "of a game that was not played to its end",
                "left"
            )),
        };
        let mut name = setup.content.level.name().to_owned();
        if let Some(id) = &setup.content.rules.ship.model {
            name = joined([&name, &setup.content.pack.ships[id].name], " · ");
        }

        Self {
            slot,
            key,
            level: setup.content.id.clone(),
            name,
            result: format!("{} · {verdict} · {}", grouped(end.score), minutes(end.tick)),
        }
    }
}

pub struct Replays {
    /// One is read each frame, so that the screen opens at once.
    unread: Vec<(Slot, String)>,
    entries: Vec<Entry>,
    tab: usize,
    /// How many of the tab's entries are on earlier pages.
    skipped: usize,
    menu: Menu,
}

impl Replays {
    pub fn new(store: &SaveStore) -> Self {
        let unread = store.replays();
        let has_best = unread.iter().any(|(slot, _)| *slot != Slot::Latest);
        let tab = if has_best { BEST_TAB } else { LATEST_TAB };

        Self {
            unread,
            entries: Vec::new(),
            tab,
            skipped: 0,
            menu: Menu::focused_on(FIRST_TAB_ITEM + tab),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend, store: &SaveStore) -> Option<Transition> {
        frontend.status.scene = "replays";
        draw_menu_sky(frontend);
        self.read_one(store);

        let count = self.listed().count();
        let line = if count == 0 {
            TABS[self.tab].when_empty
        } else {
            "A replay file can also be dropped on the game."
        };
        let names = TABS.map(|tab| tab.name);
        let mut page = Page::new(&mut frontend.canvas, &names, self.tab, line);

        let foot = take_foot(&mut page);
        let room = entries_that_fit(page.body);
        page.items.extend(foot_items(foot, count > room));
        self.add_entries(&mut page, room);

        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => {
                self.tab = tab;
                self.skipped = 0;
            }
            OnPage::Own(Choice::More) => {
                let next = self.skipped + room;
                self.skipped = if next < count { next } else { 0 };
            }
            OnPage::Own(Choice::Open) => frontend.imports.ask(),
            OnPage::Own(Choice::Watch(index)) => return Some(self.watch(store, index)),
        }
        None
    }

    fn read_one(&mut self, store: &SaveStore) {
        let Some((slot, key)) = self.unread.pop() else {
            return;
        };
        self.entries.push(Entry::read(store, slot, key));
        self.entries.sort_by(|a, b| a.level.cmp(&b.level));
    }

    /// The entries of the tab on show, each with its place among them all.
    fn listed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let entries = self.entries.iter().enumerate();
        entries.filter(|(_, entry)| TABS[self.tab].slots.contains(&entry.slot))
    }

    fn add_entries(&self, page: &mut Page<Choice>, room: usize) {
        let shown: Vec<_> = self.listed().skip(self.skipped).take(room).collect();
        let cells = page.cells(shown.len(), [ROW_HEIGHT, ROW_HEIGHT]);

        for ((index, entry), area) in shown.into_iter().zip(cells) {
            page.items.push(Item {
                hint: Some(entry.result.clone()),
                ..Item::new(OnPage::Own(Choice::Watch(index)), area, &entry.name)
            });
        }
    }

    fn watch(&self, store: &SaveStore, index: usize) -> Transition {
        let route = match store.replay(&self.entries[index].key) {
            Ok(replay) => Route::Viewer(Box::new(replay)),
            Err(error) => Route::Problem(vec![error]),
        };
        Transition::Over(route)
    }
}

/// Takes a row for buttons from the bottom of the page.
fn take_foot(page: &mut Page<Choice>) -> Rect {
    let centre = page.body.at(0.5, 1.0) - vec2(0.0, TARGET / 2.0);
    let width = page.body.width().min(WIDEST_FOOT);
    let foot = Rect::around(centre, vec2(width, TARGET));

    page.body.max.y = foot.min.y - GAP;
    foot
}

fn foot_items(foot: Rect, has_more: bool) -> Vec<Item<OnPage<Choice>>> {
    let columns = if has_more { 2 } else { 1 };
    let button = |choice, column, label: &str| {
        let area = foot.column(column, columns, GAP);
        Item::new(OnPage::Own(choice), area, label)
    };

    let mut items = vec![button(Choice::Open, 0, "Open a file")];
    if has_more {
        items.push(button(Choice::More, 1, "More"));
    }
    items
}

fn entries_that_fit(body: Rect) -> usize {
    let rows = (body.height() / (ROW_HEIGHT + GAP)) as usize;
    let columns = if body.width() > TWO_COLUMN_WIDTH {
        2
    } else {
        1
    };
    rows.max(1) * columns
}
