//! A project's screen: its pieces under tabs, and the ways to add to it, play it and export it.

use pegnova::content::media::MediaKind;
use pegnova::content::{Section, Source};
use pegnova::editor::{Catalog, Kind, Project, Projects, capitalised, label};
use pegnova::save::file_stem;

use super::card_grid::{CardGrid, Pick, add_buttons, add_foot, add_undo_button, draw_empty_notice};
use super::hub_card::Card;
use super::piece_starts::{start_from, starts};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::RED;
use crate::app::ui::{Dialog, Frontend, Menu, OnPage, Page};

/// A dialog this many seconds old has finished opening.
const FULLY_OPEN: f32 = 1.0;

struct Tab {
    name: &'static str,
    help: &'static str,
    /// What it lists, and can make.
    kinds: &'static [Kind],
    files: Option<MediaKind>,
}

const fn of(section: Section) -> Kind {
    Kind::Definition(section)
}

/// The first also lists whatever no other does.
const TABS: [Tab; 6] = [
    Tab {
        name: "Game",
        help: "The game has its title and credits. A campaign has the order of its levels, and the story.",
        kinds: &[of(Section::Campaign)],
        files: None,
    },
    Tab {
        name: "Levels",
        help: "A new board or stage joins the end of the first campaign.",
        kinds: &[Kind::Stage, Kind::Board, Kind::Voyage],
        files: None,
    },
    Tab {
        name: "Enemies",
        help: "Make them here, and place them in a stage. Drop a BulletML file to add its pattern.",
        kinds: &[
            of(Section::Enemy),
            of(Section::Boss),
            of(Section::Pattern),
            of(Section::Path),
            of(Section::Formation),
        ],
        files: None,
    },
    Tab {
        name: "Ship",
        help: "The rules say which ship is flown, and with which weapons.",
        kinds: &[
            of(Section::ShipModel),
            of(Section::WeaponSet),
            Kind::Rules,
            Kind::Powerup,
            of(Section::Relic),
        ],
        files: None,
    },
    Tab {
        name: "Art",
        help: "Drop a PNG or a JPEG here, to make it a sprite or a backdrop.",
        kinds: &[
            of(Section::Sprite),
            of(Section::Backdrop),
            of(Section::World),
            of(Section::Effect),
        ],
        files: Some(MediaKind::Picture),
    },
    Tab {
        name: "Sound",
        help: "Drop a WAV, Ogg or MP3 file here, to make it a track or a sound.",
        kinds: &[of(Section::Track), of(Section::Sound)],
        files: Some(MediaKind::Recording),
    },
];

#[derive(Clone, Copy)]
enum Choice {
    New(Kind),
    AddFile,
    AddCode,
    Play,
    Export,
    SaveZip,
    SaveTexts,
    DiscardGame,
    UndoDiscard,
}

#[derive(Default)]
enum Mode {
    #[default]
    Listing,
    /// Choosing what something new starts as.
    Starting(Kind),
    /// Asking before the media file at this path is discarded, or with none, the whole game.
    Discarding {
        path: Option<String>,
        warning: String,
    },
}

#[derive(Default)]
pub struct ProjectScene {
    tab: usize,
    mode: Mode,
    grid: CardGrid,
    /// The revision of the projects that the thumbnails are of.
    revision: u64,
    menu: Menu,
}

impl ProjectScene {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        projects: &mut Projects,
    ) -> Option<Transition> {
        frontend.status.scene = "project";
        draw_menu_sky(frontend);
        if self.revision != projects.revision() {
            self.revision = projects.revision();
            self.grid.thumbnails = Default::default();
        }
        if projects.project().is_none() {
            return Some(Transition::Back);
        }

        match self.mode {
            Mode::Listing => self.list(frontend, projects),
            Mode::Starting(kind) => self.offer_starts(frontend, catalog, projects, kind),
            Mode::Discarding { .. } => self.confirm_discard(frontend, projects),
        }
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.grid.first_card = 0;
        self.menu = Menu::default();
    }

    fn list(&mut self, frontend: &mut Frontend, projects: &mut Projects) -> Option<Transition> {
        let project = projects.project()?;
        let cards = self.cards(frontend, project);
        frontend.status.message = Some(project.title());
        frontend.status.problem = fault_of(project);

        let canvas = &mut frontend.canvas;
        let mut page = Page::new(
            canvas,
            &TABS.map(|tab| tab.name),
            self.tab,
            TABS[self.tab].help,
        );
        self.add_own_buttons(&mut page, project);
        if cards.is_empty() {
            draw_empty_notice(
                canvas,
                "Nothing here yet. All that is built in can be used as it is.",
                page.body,
            );
        }
        self.grid
            .add_cards(canvas, project.library(), &mut page, &cards);

        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return leave(frontend, projects),
            OnPage::Tab(tab) => {
                self.tab = tab;
                self.grid.first_card = 0;
            }
            OnPage::Own(Pick::TurnTo { first_card }) => self.grid.first_card = first_card,
            OnPage::Own(Pick::Card(index)) => return self.open(&cards[index], project),
            OnPage::Own(Pick::Button(choice)) => return self.act(choice, frontend, projects),
        }
        None
    }

    fn add_own_buttons(&self, page: &mut Page<Pick<Choice>>, project: &Project) {
        let new = |kind: &Kind| {
            (
                Choice::New(*kind),
                format!("New {}", kind.noun().trim_end_matches(" set")),
            )
        };
        let mut buttons: Vec<_> = TABS[self.tab].kinds.iter().map(new).collect();
        if self.tab == 0 {
            buttons.push((Choice::AddCode, "Add a code".into()));
            buttons.push((Choice::SaveZip, "Save as a zip".into()));
            buttons.push((Choice::SaveTexts, "Translate".into()));
            buttons.push((Choice::DiscardGame, "Discard game".into()));
        }
        add_buttons(page, &buttons);

        add_foot(
            page,
            &[
                (Choice::AddFile, "Add a file".into()),
                (Choice::Play, "Play".into()),
                (Choice::Export, "Export".into()),
            ],
        );
        if let Some(path) = project.last_discarded() {
            add_undo_button(
                page,
                Choice::UndoDiscard,
                &label(Source::new(path, []).id()),
            );
        }
    }

    fn cards(&self, frontend: &Frontend, project: &Project) -> Vec<Card> {
        let tab_of = |kind: Kind| {
            TABS.iter()
                .position(|tab| tab.kinds.contains(&kind))
                .unwrap_or(0)
        };
        let tab = &TABS[self.tab];
        let mut pieces: Vec<_> = project
            .pieces()
            .filter(|piece| tab_of(piece.kind()) == self.tab)
            .collect();
        pieces.sort_by_key(|piece| tab.kinds.iter().position(|kind| *kind == piece.kind()));

        let mut cards: Vec<Card> = pieces
            .into_iter()
            .map(|piece| Card::of_piece(piece, project))
            .collect();
        for file in project
            .media()
            .files()
            .filter(|file| Some(file.kind) == tab.files)
        {
            let is_broken = file.fault.is_some() || frontend.media.is_known_broken(file);
            cards.push(Card::of_file(file, is_broken));
        }
        if self.tab == 0 {
            cards.extend(
                project
                    .translations()
                    .map(|file| Card::of_translation(file, project)),
            );
        }
        cards
    }

    fn open(&mut self, card: &Card, project: &Project) -> Option<Transition> {
        let Some(kind) = card.kind else {
            let warning = project.warning_before_discard(&card.id);
            self.enter(Mode::Discarding {
                path: Some(card.id.clone()),
                warning,
            });
            return None;
        };

        let piece = project.find(kind.section(), &card.id)?;
        Some(Transition::Over(Route::Piece(piece.path().into())))
    }

    fn act(
        &mut self,
        choice: Choice,
        frontend: &mut Frontend,
        projects: &mut Projects,
    ) -> Option<Transition> {
        let project = projects.project()?;
        match choice {
            Choice::New(kind) => self.enter(Mode::Starting(kind)),
            Choice::AddFile => frontend.imports.ask(),
            Choice::AddCode => return Some(Transition::Over(Route::Paste)),
            Choice::Play | Choice::Export if let Some(fault) = fault_of(project) => {
                frontend.toasts.show(fault);
                let (piece, _) = project.first_fault()?;
                return Some(Transition::Over(Route::Piece(piece.path().into())));
            }
            Choice::Play => return Some(Transition::To(Route::PlayProject)),
            Choice::Export => return Some(Transition::Over(Route::Export)),
            Choice::SaveZip => save_zip(frontend, project),
            Choice::SaveTexts => save_texts(frontend, project),
            Choice::DiscardGame => {
                let warning = "All its levels and files go with it. Until you close the game, the Workshop can bring it back.";
                self.enter(Mode::Discarding {
                    path: None,
                    warning: warning.into(),
                });
            }
            Choice::UndoDiscard => {
                if let Err(reason) = projects.edit(Project::undo_discard)? {
                    frontend.toasts.show(reason);
                }
            }
        }
        None
    }

    fn offer_starts(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        projects: &mut Projects,
        kind: Kind,
    ) -> Option<Transition> {
        let project = projects.project()?;
        let cards = starts(project, catalog, kind);
        let line = format!("What shall the new {} start as?", kind.noun());

        let canvas = &mut frontend.canvas;
        let mut page = Page::<Pick<()>>::new(canvas, &["Start from"], 0, &line);
        self.grid
            .add_cards(canvas, project.library(), &mut page, &cards);

        let card = match page.run(frontend, &mut self.menu)? {
            OnPage::Own(Pick::Card(index)) => &cards[index],
            OnPage::Own(Pick::TurnTo { first_card }) => {
                self.grid.first_card = first_card;
                return None;
            }
            OnPage::Back => {
                self.enter(Mode::Listing);
                return None;
            }
            OnPage::Tab(_) | OnPage::Own(Pick::Button(())) => return None,
        };

        self.enter(Mode::Listing);
        match projects.edit(|project| start_from(card, kind, project, catalog))? {
            Ok(path) => Some(Transition::Over(Route::Piece(path))),
            Err(reason) => {
                frontend.toasts.show(reason);
                None
            }
        }
    }

    fn confirm_discard(
        &mut self,
        frontend: &mut Frontend,
        projects: &mut Projects,
    ) -> Option<Transition> {
        let Mode::Discarding { path, warning } = &self.mode else {
            return None;
        };
        frontend.status.message = Some(warning.clone());

        let title = if path.is_some() {
            "Discard this file?"
        } else {
            "Discard this game?"
        };
        let buttons = vec![(false, "Keep it".into()), (true, "Discard it".into())];
        let dialog = Dialog {
            text: warning,
            ..Dialog::new(title, RED, buttons)
        };
        let answer = dialog.run(frontend, &mut self.menu, FULLY_OPEN);
        if answer.is_none() && !frontend.input.backs_out() {
            return None;
        }

        match (answer, path) {
            (Some(true), Some(path)) => drop(projects.edit(|project| project.discard(path))),
            (Some(true), None) => projects.discard(),
            _ => {}
        }
        self.enter(Mode::Listing);
        None
    }
}

/// Why the game cannot be played yet.
fn fault_of(project: &Project) -> Option<String> {
    if let Some(error) = project.unreadable.first() {
        return Some(error.to_string());
    }
    let mut translations = project.translations();
    if let Some(error) = translations.find_map(|file| project.fault_in_translation(&file.name)) {
        return Some(error.to_string());
    }
    let (piece, fault) = project.first_fault()?;
    Some(format!(
        "{} needs mending. {fault}",
        capitalised(&piece.described())
    ))
}

fn save_zip(frontend: &mut Frontend, project: &Project) {
    let name = format!("{}-project.zip", file_stem(&project.title()));
    frontend
        .toasts
        .show(platform::export_file(&name, &project.to_zip()));
}

fn save_texts(frontend: &mut Frontend, project: &Project) {
    let name = format!("{}.pot", file_stem(&project.title()));
    let news = match project.texts() {
        Ok(texts) => {
            let saved = platform::export_file(&name, texts.to_string().as_bytes());
            format!("{saved}. Translate it in any PO editor, and drop the .po file here.")
        }
        Err(error) => error.to_string(),
    };
    frontend.toasts.show(news);
}

/// A project that could not be stored goes out as a zip, so that closing it loses nothing.
fn leave(frontend: &mut Frontend, projects: &mut Projects) -> Option<Transition> {
    if projects.unsaved_reason().is_some() {
        save_zip(frontend, projects.project()?);
    }
    projects.close();
    Some(Transition::Back)
}
