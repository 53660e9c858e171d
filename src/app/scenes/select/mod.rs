//! Level select: a tab for each campaign, and a card with a thumbnail for each level.

mod card;
mod grid;

use std::ops::Range;
use std::sync::Arc;

use pegnova::content::campaign::Campaign;
use pegnova::content::{Error, Level, Library};
use pegnova::editor::Catalog;
use pegnova::language::{joined, tr, tr_count};
use pegnova::math::vec2;
use pegnova::run::{Daily, Progress, Record, Run, RunChoices, daily_board};
use pegnova::save::Save;

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::{Canvas, Rect};
use crate::app::platform;
use crate::app::skin::TARGET;
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page, share_row};
use crate::app::view::hud::describe_best;
use crate::app::view::thumbnail::Thumbnails;
use card::Card;
use grid::{GAP, grid};

/// How many of the player's own levels make a page.
const MY_LEVELS_PER_PAGE: usize = 10;
const FOOT_BUTTON_WIDTH: f32 = 240.0;
const WIDEST_GROUP_ROW: f32 = 720.0;

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Group(usize),
    Import,
    Duel,
    Daily,
    Logbook,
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
    /// The next board that is picked is for a duel.
    picks_duel: bool,
    menu: Menu,
    thumbnails: Thumbnails,
}

impl Select {
    pub fn new(campaign: Option<Arc<Campaign>>) -> Self {
        Self {
            campaign,
            group: None,
            picks_duel: false,
            menu: Menu::default(),
            thumbnails: Thumbnails::default(),
        }
    }

    pub fn reload(&mut self) {
        *self = Self::new(self.campaign.take());
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        save: &Save,
    ) -> Option<Transition> {
        frontend.status.scene = "select";
        draw_menu_sky(frontend);
        let library = catalog.library();
        let canvas = &mut frontend.canvas;

        let tabs = tabs(catalog);
        let tab = self.current_tab(&tabs);
        let listing = self.listing(&tabs, tab, &save.progress);
        let shown = &listing.campaign.levels[listing.indices.clone()];
        self.thumbnails.develop(canvas, library, shown);

        let names: Vec<&str> = tabs.iter().map(|tab| tab.name.as_str()).collect();
        let has_boards = shown.iter().any(|id| is_board(library, id));
        let line = if self.picks_duel {
            "Pick a board to duel on".into()
        } else {
            line_for(&listing, &save.progress)
        };
        let mut page = Page::new(canvas, &names, tab, &line);
        add_groups(canvas, &mut page, &listing);
        self.picks_duel &= has_boards;
        let today = Daily::at(platform::unix_seconds());
        let daily = daily_board(catalog.base(), today);
        let daily_label = daily.is_some().then(|| daily_label(&save.progress, today));
        let mut foot = foot_buttons(&listing, has_boards, daily_label);
        // The logbook is of Pegnova's own levels and enemies.
        if library.edition().is_none() {
            foot.push((Choice::Logbook, "Logbook".into()));
        }
        self.add_foot(&mut page, foot);
        let next_card = page.items.len() + listing.next_to_win;
        self.menu.focus.get_or_insert(next_card);
        self.add_cards(&mut page, canvas, &listing, catalog, save);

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
            OnPage::Own(Choice::Duel) => self.picks_duel = !self.picks_duel,
            OnPage::Own(Choice::Daily) => return Some(Transition::To(Route::Play(daily?))),
            OnPage::Own(Choice::Logbook) => return Some(Transition::Over(Route::Logbook)),
            OnPage::Own(Choice::Import) => return Some(Transition::Over(Route::Paste)),
            OnPage::Own(Choice::Level(index)) => {
                if let Some(fault) = catalog.fault(&listing.campaign.levels[index]) {
                    let error = Error::new("", catalog.drafts.explain(fault));
                    return Some(Transition::Over(Route::Problem(vec![error])));
                }

                let id = &listing.campaign.levels[index];
                if self.picks_duel && is_board(library, id) {
                    return Some(Transition::Over(Route::Duel(id.clone())));
                }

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

    /// The row of buttons under the cards.
    fn add_foot(&self, page: &mut Page<Choice>, buttons: Vec<(Choice, String)>) {
        let (body, foot) = page.body.split_bottom(TARGET, GAP);
        page.body = body;
        let width = foot.width().min(FOOT_BUTTON_WIDTH * buttons.len() as f32);
        let row = Rect::around(foot.centre(), vec2(width, TARGET));

        let count = buttons.len();
        for (index, (choice, label)) in buttons.into_iter().enumerate() {
            let area = row.column(index, count, 6.0);
            page.items.push(Item {
                selected: self.picks_duel && matches!(choice, Choice::Duel),
                ..Item::new(OnPage::Own(choice), area, label)
            });
        }
    }

    /// Fills what is left of the page with cards, and puts a button over each.
    fn add_cards(
        &self,
        page: &mut Page<Choice>,
        canvas: &mut Canvas,
        listing: &Listing,
        catalog: &Catalog,
        save: &Save,
    ) {
        let runs: Vec<Run> = save.runs.of(listing.campaign).collect();
        let areas = grid(page.body, listing.indices.len());
        for (index, area) in listing.indices.clone().zip(areas) {
            let id = &listing.campaign.levels[index];
            let card = Card {
                id,
                number: index + 1,
                is_open: listing.is_mine || save.progress.is_unlocked(listing.campaign, index),
                thumbnail: self.thumbnails.get(id),
                run: runs.iter().find(|run| run.index() == index),
                area,
            };
            let note = card.note(catalog, &save.progress);
            card.draw(canvas, catalog, &save.progress, &note);

            page.items.push(Item {
                enabled: card.is_open,
                hint: Some(note),
                spoken: catalog
                    .library()
                    .level(id)
                    .ok()
                    .map(|level| level.name().into()),
                bare: true,
                ..Item::new(OnPage::Own(Choice::Level(index)), area, id)
            });
        }
    }
}

fn foot_buttons(
    listing: &Listing,
    has_boards: bool,
    daily_label: Option<String>,
) -> Vec<(Choice, String)> {
    let mut buttons = Vec::new();
    if listing.is_mine {
        buttons.push((Choice::Import, "Import a code".into()));
    } else if let Some(label) = daily_label {
        buttons.push((Choice::Daily, label));
    }
    if has_boards {
        buttons.push((Choice::Duel, "Duel".into()));
    }

    buttons
}

fn daily_label(progress: &Progress, today: Daily) -> String {
    match progress.streak(today) {
        0 => "Daily board".into(),
        days => tr_count!(days, "Daily · {count} day", "Daily · {count} days"),
    }
}

/// What would open the group, or else what the campaign is and the best total of a run through it.
fn line_for(listing: &Listing, progress: &Progress) -> String {
    let campaign = listing.campaign;
    if let Some(wins @ 1..) = progress.wins_lacking(campaign, listing.indices.start) {
        let group_before = &campaign.groups[listing.group - 1];
        return tr!(
            "Win {wins} more in {group_before} to open these.",
            wins,
            group_before
        );
    }

    let Some(best) = progress.totals(campaign).and_then(Record::highest) else {
        return campaign.tagline.clone();
    };
    let record = tr!("{best} in one run", best = describe_best(best));
    let tagline = tr(&campaign.tagline);
    joined([tagline.trim_end_matches(['.', '。']), &record], " · ")
}

/// Every campaign, and last of all the player's own levels.
fn tabs(catalog: &Catalog) -> Vec<Arc<Campaign>> {
    let mut tabs: Vec<_> = catalog.library().campaigns().into_iter().cloned().collect();
    if catalog.base().edition().is_none() || !catalog.drafts.entries().is_empty() {
        tabs.push(Arc::new(my_levels(catalog)));
    }
    tabs
}

/// The playable drafts, and those that only wait for another draft to be mended, newest first. They
/// make a campaign with a group for each page.
fn my_levels(catalog: &Catalog) -> Campaign {
    let is_listed = |id: &String| catalog.fault(id).is_none() || catalog.is_held_up(id);
    let mut levels: Vec<String> = catalog
        .drafts
        .readable()
        .filter(|(id, draft)| draft.kind.is_level() && is_listed(id))
        .map(|(id, _)| id.clone())
        .collect();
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
fn add_groups(canvas: &Canvas, page: &mut Page<Choice>, listing: &Listing) {
    let groups = &listing.campaign.groups;
    if groups.is_empty() {
        return;
    }

    let centre = page.body.at(0.5, 0.0) + vec2(0.0, TARGET / 2.0);
    let width = page.body.width().min(WIDEST_GROUP_ROW);
    let row = Rect::around(centre, vec2(width, TARGET));
    page.body.min.y += TARGET + GAP;

    let names: Vec<&str> = groups.iter().map(String::as_str).collect();
    let areas = share_row(canvas, row, &names);
    for (index, (name, area)) in groups.iter().zip(areas).enumerate() {
        page.items.push(Item {
            selected: index == listing.group,
            ..Item::new(OnPage::Own(Choice::Group(index)), area, name)
        });
    }
}

fn is_board(library: &Library, id: &str) -> bool {
    matches!(library.level(id), Ok(Level::Board(_)))
}
