//! Level select: a tab for each campaign, and a card with a thumbnail for each level.

mod card;
mod grid;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use pegnova::content::Library;
use pegnova::content::campaign::Campaign;
use pegnova::editor::Catalog;
use pegnova::math::vec2;
use pegnova::run::{Progress, Run, RunChoices};

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::{Canvas, Rect};
use crate::app::skin::TARGET;
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page};
use crate::app::view::thumbnail::Thumbnail;
use card::Card;
use grid::{GAP, grid};

/// How many of the player's own levels make a page.
const MY_LEVELS_PER_PAGE: usize = 10;
const WIDEST_GROUP_ROW: f32 = 720.0;

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Group(usize),
    Import,
}

/// The part of a campaign that is on show.
struct Listing<'a> {
    campaign: &'a Arc<Campaign>,
    /// It is "My levels", where nothing is locked and each level is played alone.
    is_mine: bool,
    group: usize,
    /// The places of the group's levels in the campaign.
    indices: Range<usize>,
    /// The place that the next level to win has in its group.
    next_to_win: usize,
}

impl Listing<'_> {
    fn run_from(&self, index: usize, library: &Library) -> Run {
        if self.is_mine {
            Run::from_level(library, &self.campaign.levels[index], RunChoices::default())
        } else {
            Run::new(self.campaign.clone(), index, RunChoices::default())
        }
    }
}

pub struct Select {
    /// The campaign on show; the first until one is chosen.
    campaign: Option<Arc<Campaign>>,
    /// The group on show; that of the next level to win until one is chosen.
    group: Option<usize>,
    menu: Menu,
    /// By the id of their level.
    thumbnails: HashMap<String, Thumbnail>,
}

impl Select {
    pub fn new(campaign: Option<Arc<Campaign>>) -> Self {
        Self {
            campaign,
            group: None,
            menu: Menu::default(),
            thumbnails: HashMap::new(),
        }
    }

    pub fn reload(&mut self) {
        *self = Self::new(self.campaign.take());
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        progress: &Progress,
    ) -> Option<Transition> {
        frontend.status.scene = "select";
        draw_menu_sky(frontend);
        let library = catalog.library();
        let canvas = &mut frontend.canvas;

        let tabs = tabs(catalog);
        let tab = self.current_tab(&tabs);
        let listing = self.listing(&tabs, tab, progress);
        self.make_one_thumbnail(canvas, library, &listing);

        let names: Vec<&str> = tabs.iter().map(|tab| tab.name.as_str()).collect();
        let mut page = Page::new(canvas, &names, tab, &listing.campaign.tagline);
        add_groups(&mut page, &listing);
        let next_card = page.items.len() + listing.next_to_win;
        self.menu.focus.get_or_insert(next_card);
        if listing.is_mine {
            add_import(&mut page);
        }
        self.add_cards(&mut page, canvas, &listing, library, progress);

        let Some(chosen) = page.run(frontend, &mut self.menu) else {
            return number_row(&frontend.input, library);
        };
        match chosen {
            OnPage::Back => return Some(Transition::To(Route::Title)),
            OnPage::Tab(index) => {
                self.campaign = Some(tabs[index].clone());
                self.group = None;
            }
            OnPage::Own(Choice::Group(index)) => self.group = Some(index),
            OnPage::Own(Choice::Import) => return Some(Transition::Over(Route::Paste)),
            OnPage::Own(Choice::Level(index)) => {
                let run = listing.run_from(index, library);
                return Some(Transition::To(Route::Briefing(run)));
            }
        }
        None
    }

    fn current_tab(&self, tabs: &[Arc<Campaign>]) -> usize {
        let Some(wanted) = &self.campaign else {
            return 0;
        };

        // A level that is played alone has a campaign with no name, and goes by its id.
        let is_alone = wanted.name.is_empty();
        tabs.iter()
            .position(|tab| {
                tab.name == wanted.name || (is_alone && tab.levels.contains(&wanted.levels[0]))
            })
            .unwrap_or(0)
    }

    /// Settles on a group if none has been chosen, and returns what there is to show.
    fn listing<'a>(
        &mut self,
        tabs: &'a [Arc<Campaign>],
        tab: usize,
        progress: &Progress,
    ) -> Listing<'a> {
        let campaign = &tabs[tab];
        let is_mine = tab + 1 == tabs.len();
        let group_size = if is_mine {
            MY_LEVELS_PER_PAGE
        } else {
            campaign.group_size()
        };
        let next_index = if is_mine {
            0
        } else {
            progress.next_to_win(campaign).unwrap_or(0)
        };

        let group = *self.group.get_or_insert(next_index / group_size);
        let first = group * group_size;
        Listing {
            campaign,
            is_mine,
            group,
            indices: first..campaign.levels.len().min(first + group_size),
            next_to_win: next_index % group_size,
        }
    }

    /// One new thumbnail a frame keeps the screen responsive.
    fn make_one_thumbnail(&mut self, canvas: &mut Canvas, library: &Library, listing: &Listing) {
        let ids = &listing.campaign.levels[listing.indices.clone()];
        let Some(id) = ids.iter().find(|id| !self.thumbnails.contains_key(*id)) else {
            return;
        };
        if let Some(thumbnail) = Thumbnail::of(canvas, library, id) {
            self.thumbnails.insert(id.clone(), thumbnail);
        }
    }

    /// Fills what is left of the page with cards, and puts a button over each.
    fn add_cards(
        &self,
        page: &mut Page<Choice>,
        canvas: &mut Canvas,
        listing: &Listing,
        library: &Library,
        progress: &Progress,
    ) {
        let areas = grid(page.body, listing.indices.len());
        for (index, area) in listing.indices.clone().zip(areas) {
            let id = &listing.campaign.levels[index];
            let card = Card {
                id,
                number: index + 1,
                is_open: listing.is_mine || progress.is_unlocked(listing.campaign, index),
                thumbnail: self.thumbnails.get(id),
                area,
            };
            card.draw(canvas, library, progress);

            page.items.push(Item {
                enabled: card.is_open,
                bare: true,
                ..Item::new(OnPage::Own(Choice::Level(index)), area, id)
            });
        }
    }
}

/// Every campaign, and last of all the player's own levels.
fn tabs(catalog: &Catalog) -> Vec<Arc<Campaign>> {
    let mut tabs: Vec<_> = catalog.library().campaigns().into_iter().cloned().collect();
    tabs.push(Arc::new(my_levels(catalog)));
    tabs
}

/// The playable drafts, newest first, as a campaign with a group for each page.
fn my_levels(catalog: &Catalog) -> Campaign {
    let library = catalog.library();
    let ids = catalog.drafts.readable().map(|(id, _)| id.clone());
    let mut levels: Vec<String> = ids.filter(|id| library.level(id).is_ok()).collect();
    levels.reverse();

    let pages = levels.len().div_ceil(MY_LEVELS_PER_PAGE);
    let groups = if pages > 1 {
        (1..=pages).map(|page| page.to_string()).collect()
    } else {
        Vec::new()
    };

    Campaign {
        name: "My levels".into(),
        tagline: "What you have made in the Workshop, and what friends have sent you.".into(),
        levels,
        groups,
        ..Campaign::default()
    }
}

/// Gives the top of the page to a button for each group, if the campaign has groups.
fn add_groups(page: &mut Page<Choice>, listing: &Listing) {
    let groups = &listing.campaign.groups;
    if groups.is_empty() {
        return;
    }

    let centre = page.body.at(0.5, 0.0) + vec2(0.0, TARGET / 2.0);
    let width = page.body.width().min(WIDEST_GROUP_ROW);
    let row = Rect::around(centre, vec2(width, TARGET));
    page.body.min.y += TARGET + GAP;

    for (index, name) in groups.iter().enumerate() {
        let area = row.column(index, groups.len(), 6.0);
        page.items.push(Item {
            selected: index == listing.group,
            ..Item::new(OnPage::Own(Choice::Group(index)), area, name)
        });
    }
}

/// Gives the foot of the page to the button for pasting a level.
fn add_import(page: &mut Page<Choice>) {
    let (body, foot) = page.body.split_bottom(TARGET, GAP);
    page.body = body;

    let area = Rect::around(foot.centre(), vec2(240.0, TARGET));
    let item = Item::new(OnPage::Own(Choice::Import), area, "Import a code");
    page.items.push(item);
}
