//! The logbook: achievements, the sky of constellations won, the codex, and totals.

mod herald;
mod shelf;
mod tile;
mod totals;

use pegnova::content::Library;
use pegnova::language::tr;
use pegnova::run::Daily;
use pegnova::save::Save;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::platform;
use crate::app::ui::{Frontend, Menu, OnPage, Page};
pub use herald::Herald;
use shelf::Shelf;
use tile::Tile;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Badges,
    Sky,
    Codex,
    Totals,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Badges, Self::Sky, Self::Codex, Self::Totals];

    fn name(self) -> &'static str {
        match self {
            Self::Badges => "Badges",
            Self::Sky => "Sky",
            Self::Codex => "Codex",
            Self::Totals => "Totals",
        }
    }

    fn tiles<'a>(self, library: &'a Library, save: &Save) -> Vec<Tile<'a>> {
        match self {
            Self::Badges => tile::badges(library, save),
            Self::Sky => tile::constellations(library, &save.progress),
            Self::Codex => tile::codex_pages(library, &save.logbook),
            Self::Totals => Vec::new(),
        }
    }

    /// The line under the tabs.
    fn line(self, tiles: &[Tile]) -> String {
        let owned = tiles.iter().filter(|tile| tile.is_owned).count();
        let all = tiles.len();
        match self {
            Self::Badges => tr!("{owned} of {all} achievements earned", owned, all),
            Self::Sky => tr!("{owned} of {all} constellations lit", owned, all),
            Self::Codex => tr!("{owned} of {all} met", owned, all),
            Self::Totals => "Practice and your own levels add only time.".into(),
        }
    }
}

#[derive(Default)]
pub struct LogbookScene {
    tab: Tab,
    shelf: Shelf,
    menu: Menu,
    seconds: f32,
}

impl LogbookScene {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        save: &Save,
    ) -> Option<Transition> {
        frontend.status.scene = "logbook";
        draw_menu_sky(frontend);
        self.seconds += frontend.seconds;
        let twinkle_seconds = frontend.comfort.drift(self.seconds);
        let canvas = &mut frontend.canvas;

        let tiles = self.tab.tiles(library, save);
        let names = Tab::ALL.map(Tab::name);
        let mut page = Page::new(canvas, &names, self.tab as usize, &self.tab.line(&tiles));
        if self.tab == Tab::Totals {
            let today = Daily::at(platform::unix_seconds());
            totals::draw(canvas, &page, save, today);
        } else {
            self.shelf
                .show(canvas, &mut page, &tiles, self.menu.focus, twinkle_seconds);
        }

        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(index) => {
                self.tab = Tab::ALL[index];
                self.shelf = Shelf::default();
            }
            OnPage::Own(choice) => self.shelf.choose(choice),
        }
        None
    }
}
