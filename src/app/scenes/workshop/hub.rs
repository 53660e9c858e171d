//! The Workshop's first screen: start something new, open a draft or a game, or copy what is built in.

use pegnova::content::Error;
use pegnova::editor::{Draft, DraftSlot, Kind, Listed, Project, Template};
use pegnova::save::SaveStore;

use super::card_grid::{CardGrid, Pick, add_buttons, add_undo_button, draw_empty_notice};
use super::hub_card::Card;
use super::workspace::Workspace;
use crate::app::platform::{self, ProjectStorage};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::{Frontend, Menu, OnPage, Page};

struct Tab {
    name: &'static str,
    help: &'static str,
    /// What it says while it has no cards.
    empty: &'static str,
}

const TABS: [Tab; 3] = [
    Tab {
        name: "Drafts",
        help: "Make something, test it with one key, and share it as a code.",
        empty: "Your drafts will show here. They save themselves.",
    },
    Tab {
        name: "Games",
        help: "Make a whole game, and export it for itch.io.",
        empty: "A game has its own title, levels, enemies, pictures and music. It saves itself.",
    },
    Tab {
        name: "Copy",
        help: "Open anything in the game as a draft of your own.",
        empty: "",
    },
];
const DRAFTS_TAB: usize = 0;
const GAMES_TAB: usize = 1;
/// Among the page's items, the first button follows Back and the tabs.
const FIRST_BUTTON_ITEM: usize = 1 + TABS.len();

#[derive(Clone, Copy)]
enum Choice {
    New(Kind),
    NewGame(Template),
    Import,
    OpenZip,
    UndoDiscard,
    UndoDiscardOfGame,
}

pub struct WorkshopScene {
    tab: usize,
    grid: CardGrid,
    /// The projects, once they have been read, and the revision that they were read at.
    games: Option<(u64, Vec<Listed>)>,
    menu: Menu,
}

impl WorkshopScene {
    pub fn new() -> Self {
        Self {
            tab: DRAFTS_TAB,
            grid: CardGrid::default(),
            games: None,
            menu: Menu::focused_on(FIRST_BUTTON_ITEM),
        }
    }

    pub fn at_games() -> Self {
        Self {
            tab: GAMES_TAB,
            ..Self::new()
        }
    }

    pub fn reload(&mut self) {
        self.grid.thumbnails = Default::default();
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        workspace: &mut Workspace,
    ) -> Option<Transition> {
        frontend.status.scene = "workshop";
        draw_menu_sky(frontend);

        let canvas = &mut frontend.canvas;
        let mut page = Page::new(
            canvas,
            &TABS.map(|tab| tab.name),
            self.tab,
            TABS[self.tab].help,
        );
        let cards = match self.tab {
            DRAFTS_TAB => offer_drafts(&mut page, workspace),
            GAMES_TAB => self.offer_games(&mut page, workspace),
            _ => Card::of_library(workspace.catalog.base()),
        };
        if cards.is_empty() {
            draw_empty_notice(canvas, TABS[self.tab].empty, page.body);
        }
        self.grid
            .add_cards(canvas, workspace.catalog.library(), &mut page, &cards);

        let route = match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => {
                self.tab = tab;
                self.grid.first_card = 0;
                self.games = None;
                return None;
            }
            OnPage::Own(Pick::TurnTo { first_card }) => {
                self.grid.first_card = first_card;
                return None;
            }
            OnPage::Own(Pick::Card(index)) => self.route_to(&cards[index], workspace)?,
            OnPage::Own(Pick::Button(choice)) => act(choice, frontend, workspace)?,
        };
        Some(Transition::Over(route))
    }

    fn offer_games(&mut self, page: &mut Page<Pick<Choice>>, workspace: &Workspace) -> Vec<Card> {
        if !ProjectStorage::is_loaded() {
            return Vec::new();
        }

        let buttons = [
            (Choice::NewGame(Template::Shooter), "New shooter".into()),
            (Choice::NewGame(Template::Pegs), "New peg game".into()),
            (Choice::OpenZip, "Open a zip".into()),
        ];
        add_buttons(page, &buttons);
        let projects = &workspace.projects;
        if let Some(title) = projects.last_discarded() {
            add_undo_button(page, Choice::UndoDiscardOfGame, &title);
        }

        self.games
            .take_if(|(revision, _)| *revision != projects.revision());
        let (_, games) = self
            .games
            .get_or_insert_with(|| (projects.revision(), projects.list()));
        games.iter().map(Card::of_game).collect()
    }

    /// A draft or a game opens as itself, and anything else as a copy.
    fn route_to(&self, card: &Card, workspace: &mut Workspace) -> Option<Route> {
        let Workspace {
            catalog,
            store,
            projects,
        } = workspace;
        if self.tab == GAMES_TAB {
            return Some(match projects.open(&card.id) {
                Ok(()) => Route::Project,
                Err(reason) => Route::Problem(vec![Error::new(&card.name, reason)]),
            });
        }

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

fn offer_drafts(page: &mut Page<Pick<Choice>>, workspace: &Workspace) -> Vec<Card> {
    let new = |kind: Kind| (Choice::New(kind), new_label(kind).into());
    let mut buttons = Vec::from([Kind::Board, Kind::Stage, Kind::Rules, Kind::Powerup].map(new));
    buttons.push((Choice::Import, "Import".into()));

    add_buttons(page, &buttons);
    if let Some(binned) = workspace.catalog.bin.last() {
        add_undo_button(page, Choice::UndoDiscard, &binned.name);
    }
    Card::of_drafts(workspace.catalog)
}

fn act(choice: Choice, frontend: &mut Frontend, workspace: &mut Workspace) -> Option<Route> {
    let Workspace {
        catalog,
        store,
        projects,
    } = workspace;
    match choice {
        Choice::Import => Some(Route::Paste),
        Choice::New(kind) => Some(edit_as_new(catalog.drafts.fresh(kind), store)),
        Choice::NewGame(template) => {
            let id = projects.new_id(platform::unix_seconds());
            projects.create(&id, Project::from_template(template, &id));
            Some(Route::Project)
        }
        Choice::UndoDiscardOfGame => {
            projects.undo_discard();
            Some(Route::Project)
        }
        Choice::OpenZip => {
            frontend.imports.ask();
            None
        }
        Choice::UndoDiscard => {
            store.restore(catalog.bin.pop()?.files);
            catalog.refresh(store);
            None
        }
    }
}

/// The way to the editor, for a draft that has no id yet.
fn edit_as_new(draft: Draft, store: &SaveStore) -> Route {
    let slot = DraftSlot::new(store, platform::unix_seconds());
    Route::Editor { slot, draft }
}

fn new_label(kind: Kind) -> &'static str {
    match kind {
        Kind::Board => "New board",
        Kind::Stage => "New stage",
        Kind::Rules => "New rules",
        _ => "New powerup",
    }
}
