//! The replays that have been kept, a page at a time.

use pegnova::math::vec2;
use pegnova::replay::Replay;
use pegnova::save::SaveStore;
use pegnova::save::Slot;
use pegnova::sim::Outcome;

use super::draw_menu_sky;
use super::route::{Route, Transition};
use crate::app::gfx::Rect;
use crate::app::skin::TARGET;
use crate::app::ui::Frontend;
use crate::app::ui::{Item, Menu, OnPage, Page, grouped, minutes};

const SLOTS: [Slot; 2] = [Slot::Best, Slot::Latest];
const ROW_HEIGHT: f32 = 48.0;

#[derive(Clone, Copy)]
enum Choice {
    Watch(usize),
    More,
    Open,
}

struct Entry {
    slot: Slot,
    key: String,
    level: String,
    name: String,
    result: String,
}

pub struct Replays {
    /// One is read each frame, so that the screen opens at once.
    unread: Vec<(Slot, String)>,
    entries: Vec<Entry>,
    tab: usize,
    first: usize,
    menu: Menu,
}

impl Replays {
    pub fn new(store: &SaveStore) -> Self {
        let unread = store.replays();
        let tab = usize::from(unread.iter().all(|(slot, _)| *slot != Slot::Best));
        Self {
            unread,
            entries: Vec::new(),
            tab,
            first: 0,
            menu: Menu::focused_on(1 + tab),
        }
    }

    fn read_one(&mut self, store: &SaveStore) {
        let Some((slot, key)) = self.unread.pop() else {
            return;
        };
        let describe = |Replay { setup, end, .. }: Replay| {
            let verdict = match end.outcome {
                Outcome::Won => "won",
                Outcome::Lost => "lost",
                Outcome::Running => "left",
            };
            let result = format!("{} · {verdict} · {}", grouped(end.score), minutes(end.tick));
            (
                setup.content.id.clone(),
                setup.content.level.name().into(),
                result,
            )
        };
        let (level, name, result) = store.replay(&key).map_or_else(
            |_| (key.clone(), "Unreadable".into(), String::new()),
            describe,
        );
        self.entries.push(Entry {
            slot,
            key,
            level,
            name,
            result,
        });
        self.entries.sort_by(|a, b| a.level.cmp(&b.level));
    }
}

impl Replays {
    pub fn frame(&mut self, frontend: &mut Frontend, store: &SaveStore) -> Option<Transition> {
        frontend.status.scene = "replays";
        draw_menu_sky(frontend);
        self.read_one(store);
        let listed: Vec<_> = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.slot == SLOTS[self.tab])
            .collect();
        let line = match (listed.is_empty(), self.tab) {
            (true, 0) => "Win a level, and its best game is kept here.",
            (true, _) => "Play a level, and its latest game is kept here.",
            _ => "A replay file can also be dropped on the game.",
        };
        let mut page = Page::new(&mut frontend.canvas, &["Best", "Latest"], self.tab, line);
        let foot = Rect::around(
            page.body.at(0.5, 1.0) - vec2(0.0, TARGET / 2.0),
            vec2(page.body.width().min(400.0), TARGET),
        );
        page.body.max.y = foot.min.y - 6.0;
        let room = ((page.body.height() / (ROW_HEIGHT + 6.0)) as usize).max(1)
            * (1 + usize::from(page.body.width() > 700.0));
        let shown: Vec<_> = listed.iter().skip(self.first).take(room).collect();
        let paged = listed.len() > room;
        page.items.push(Item::new(
            OnPage::Own(Choice::Open),
            foot.column(0, 1 + usize::from(paged), 6.0),
            "Open a file",
        ));
        page.items.extend(
            paged.then(|| Item::new(OnPage::Own(Choice::More), foot.column(1, 2, 6.0), "More")),
        );
        for (area, (index, entry)) in page
            .cells(shown.len(), [ROW_HEIGHT; 2])
            .into_iter()
            .zip(shown)
        {
            page.items.push(Item {
                hint: Some(entry.result.clone()),
                ..Item::new(OnPage::Own(Choice::Watch(*index)), area, &entry.name)
            });
        }
        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => (self.tab, self.first) = (tab, 0),
            OnPage::Own(Choice::More) => {
                self.first = if self.first + room < listed.len() {
                    self.first + room
                } else {
                    0
                }
            }
            OnPage::Own(Choice::Open) => frontend.imports.ask(),
            OnPage::Own(Choice::Watch(index)) => {
                return match store.replay(&self.entries[index].key) {
                    Ok(replay) => Some(Transition::Over(Route::Viewer(Box::new(replay)))),
                    Err(error) => Some(Transition::Over(Route::Problem(vec![error]))),
                };
            }
        }
        None
    }
}
