//! Builds the scene for each route, and hands each what it needs.

mod starting;

use std::mem;

use pegnova::content::{Error, Library};
use pegnova::editor::{Catalog, Projects};
use pegnova::language::in_english;
use pegnova::play::Attempt;
use pegnova::replay::Verification;
use pegnova::save::SaveStore;

use self::starting::new_attempt;
use super::brief_storage::BriefStorage;
use super::briefing::Briefing;
use super::duel::DuelLobby;
use super::ending::Ending;
use super::help::Help;
use super::logbook::LogbookScene;
use super::options::OptionsScene;
use super::play::{Play, Viewer};
use super::preparing::{Preparation, Preparing};
use super::problem::Problem;
use super::question::QuestionScene;
use super::recovery::Recovery;
use super::replays::Replays;
use super::rival::{RivalScene, ShareGame};
use super::route::{Route, Transition};
use super::select::Select;
use super::story::Story;
use super::title::Title;
use super::voyage::{Debrief, LoadoutScene, Lobby};
use super::workshop::{EditorScene, Export, Paste, ProjectScene, Share, WorkshopScene, Workspace};
use crate::app::launch::Overrides;
use crate::app::platform::PlatformStorage;
use crate::app::ui::Frontend;

/// All that outlasts a scene. Only the router sees it whole.
pub struct Services {
    pub frontend: Frontend,
    pub catalog: Catalog,
    pub store: SaveStore,
    pub projects: Projects,
    /// Pegnova's own content and save, while a project is being played in their place.
    pub set_aside: Option<(Catalog, SaveStore)>,
    pub overrides: Overrides,
}

impl Services {
    pub fn is_playing_project(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Puts the open project in Pegnova's place, with a save of its own.
    pub(super) fn start_playing_project(&mut self) {
        let Some((project, id)) = self.projects.project().zip(self.projects.open_id()) else {
            return;
        };

        let mut store = SaveStore::open(Box::new(PlatformStorage::open(Some(&format!(
            "workshop-{id}"
        )))));
        store.save.settings = self.store.save.settings.clone();
        let catalog = Catalog::new(Library::clone(project.library()), &store);
        self.set_aside = Some((
            mem::replace(&mut self.catalog, catalog),
            mem::replace(&mut self.store, store),
        ));
    }

    pub(super) fn stop_playing_project(&mut self) {
        if let Some((catalog, store)) = self.set_aside.take() {
            self.store.sync();
            self.catalog = catalog;
            self.store = store;
            self.frontend.input.rebind(&self.store.save.settings);
        }
    }
}

pub(super) enum Scene {
    Title(Box<Title>),
    Select(Select),
    Briefing(Briefing),
    Play(Box<Play>),
    Ending(Box<Ending>),
    Lobby(Box<Lobby>),
    Debrief(Box<Debrief>),
    Loadout(Box<LoadoutScene>),
    Duel(DuelLobby),
    Rival(Box<RivalScene>),
    ShareGame(Box<ShareGame>),
    Logbook(LogbookScene),
    Help(Help),
    Options(OptionsScene),
    Replays(Replays),
    Viewer(Box<Viewer>),
    Problem(Problem),
    Workshop(WorkshopScene),
    Editor(Box<EditorScene>),
    Project(Box<ProjectScene>),
    Export(Export),
    Story(Story),
    Share(Share),
    Paste(Paste),
    Question(QuestionScene),
    BriefStorage(BriefStorage),
    Preparing(Preparing),
    Recovery(Recovery),
}

impl Scene {
    pub fn build(route: Route, services: &mut Services) -> Self {
        let is_playing_project = services.is_playing_project();
        let Services {
            frontend,
            catalog,
            store,
            projects,
            overrides,
            ..
        } = services;

        match route {
            Route::Title | Route::PlayProject => {
                store.refresh();
                Self::Title(Box::new(Title::new(frontend, is_playing_project)))
            }
            Route::Select(campaign) => Self::Select(Select::new(campaign)),
            Route::Briefing(run) if run.campaign().presets.is_empty() => {
                Self::build(Route::story_then_play(run), services)
            }
            Route::Briefing(run) => Self::Briefing(Briefing::new(run)),
            Route::Play(run) => Self::start(run, services),
            Route::PlaySeed { run, seed } => Self::start_on_seed(run, seed, services),
            Route::Resume { run, id } => Self::resume(run, id, services),
            Route::Attempt(attempt) => {
                Self::Play(Box::new(Play::new(frontend, store, overrides, *attempt)))
            }
            Route::Restart { run, seed } => match new_attempt(run, seed, services) {
                Ok(attempt) => {
                    Self::Play(Box::new(Play::restarted(&mut services.frontend, attempt)))
                }
                Err(error) => Self::Problem(Problem::new(&[error])),
            },
            Route::Duel(level) => Self::Duel(DuelLobby::new(level)),
            Route::Contest(contest) => Self::start_contest(contest, services),
            Route::Verify(claim, purpose) => {
                let verification = Box::new(Verification::new(*claim));
                Self::prepare(Preparation::Rival(verification, purpose), services)
            }
            Route::Rival(rival) => Self::Rival(Box::new(RivalScene::new(*rival))),
            Route::ShareGame(rival) => Self::ShareGame(Box::new(ShareGame::new(frontend, *rival))),
            Route::Rehearse(rehearsal) => Self::prepare(Preparation::Test(rehearsal), services),
            Route::Test(recording) => {
                let attempt = Attempt::test(*recording, overrides.bot);
                Self::Play(Box::new(Play::test(frontend, store, attempt)))
            }
            Route::Ending {
                run,
                total,
                is_best,
            } => Self::Ending(Box::new(Ending::new(frontend, run, total, is_best))),
            Route::Lobby(run) => {
                Self::Lobby(Box::new(Lobby::new(&run, frontend, store, overrides)))
            }
            Route::Dare(dare) => Self::Lobby(Box::new(
                Lobby::new(&dare.run(), frontend, store, overrides).with_dare(dare),
            )),
            Route::Loadout(voyage) => Self::Loadout(Box::new(LoadoutScene::new(*voyage))),
            Route::Debrief {
                run,
                voyage,
                is_best,
                day,
            } => Self::Debrief(Box::new(Debrief::new(run, *voyage, is_best, day))),
            Route::Logbook => Self::Logbook(LogbookScene::default()),
            Route::Help => Self::Help(Help::default()),
            Route::Options => Self::Options(OptionsScene::default()),
            Route::Replays => Self::Replays(Replays::new(store)),
            Route::Viewer(replay) => Self::Viewer(Box::new(Viewer::new(frontend, *replay))),
            Route::Problem(errors) => Self::Problem(Problem::new(&errors)),
            Route::Workshop => {
                catalog.refresh(store);
                Self::Workshop(WorkshopScene::new())
            }
            Route::Games => Self::Workshop(WorkshopScene::at_games()),
            Route::Editor { slot, draft } => {
                Self::Editor(Box::new(EditorScene::new(frontend, catalog, slot, draft)))
            }
            Route::Share(draft) => Self::Share(Share::new(frontend, catalog, &draft)),
            Route::Project => Self::Project(Box::default()),
            Route::Piece(path) => match projects
                .project()
                .and_then(|project| EditorScene::of_piece(frontend, project, &path))
            {
                Some(editor) => Self::Editor(Box::new(editor)),
                None => Self::Problem(Problem::new(&[Error::new(&path, "it has been discarded")])),
            },
            Route::SharePiece(path) => match projects
                .project()
                .and_then(|project| Share::of_piece(frontend, project, &path))
            {
                Some(share) => Self::Share(share),
                None => Self::Problem(Problem::new(&[Error::new(&path, "it has been discarded")])),
            },
            Route::Export => Self::Export(Export::new()),
            Route::Story { cards, onward } => Self::Story(Story::new(cards, onward)),
            Route::Paste => Self::Paste(Paste::new(frontend)),
            Route::BriefStorage => Self::BriefStorage(BriefStorage::default()),
            Route::Ask(question) => Self::Question(QuestionScene::new(question)),
            Route::Recovery => Self::Recovery(Recovery::default()),
        }
    }

    /// Takes input, moves on by a frame, and draws.
    pub fn frame(&mut self, services: &mut Services) -> Option<Transition> {
        let Services {
            frontend,
            catalog,
            store,
            projects,
            overrides,
            ..
        } = services;
        let library = catalog.library();
        let progress = &store.save.progress;

        match self {
            Self::Title(scene) => scene.frame(frontend, catalog, &store.save),
            Self::Select(scene) => scene.frame(frontend, catalog, &store.save),
            Self::Briefing(scene) => scene.frame(frontend, library, &mut store.save),
            Self::Play(scene) => scene.frame(frontend, library, store, overrides),
            Self::Ending(scene) => scene.frame(frontend, library, progress),
            Self::Lobby(scene) => scene.frame(frontend, catalog, store),
            Self::Debrief(scene) => scene.frame(frontend),
            Self::Loadout(scene) => scene.frame(frontend),
            Self::Duel(scene) => scene.frame(frontend),
            Self::Rival(scene) => scene.frame(frontend),
            Self::ShareGame(scene) => scene.frame(frontend),
            Self::Logbook(scene) => scene.frame(frontend, catalog.base(), &store.save),
            Self::Help(scene) => scene.frame(frontend),
            Self::Options(scene) => scene.frame(frontend, store),
            Self::Replays(scene) => scene.frame(frontend, store),
            Self::Viewer(scene) => scene.frame(frontend),
            Self::Problem(scene) => scene.frame(frontend),
            Self::Workshop(scene) => scene.frame(
                frontend,
                &mut Workspace {
                    catalog,
                    store,
                    projects,
                },
            ),
            Self::Project(scene) => in_english(|| scene.frame(frontend, catalog, projects)),
            Self::Export(scene) => in_english(|| scene.frame(frontend, projects)),
            Self::Story(scene) => scene.frame(frontend),
            Self::Editor(scene) => {
                let mut workspace = Workspace {
                    catalog,
                    store,
                    projects,
                };
                in_english(|| scene.frame(frontend, &mut workspace))
            }
            Self::Share(scene) => scene.frame(frontend),
            Self::Paste(scene) => scene.frame(
                frontend,
                &mut Workspace {
                    catalog,
                    store,
                    projects,
                },
            ),
            Self::BriefStorage(scene) => scene.frame(frontend, store),
            Self::Question(scene) => scene.frame(frontend, &mut store.save),
            Self::Preparing(scene) => scene.frame(frontend),
            Self::Recovery(scene) => scene.frame(frontend, catalog, store),
        }
    }

    /// Whether it shows a level being played, which may have music of its own.
    pub fn shows_level(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Viewer(_))
    }

    /// Catches up with content that has changed since its last frame.
    pub fn reload(&mut self, services: &Services) -> Option<Transition> {
        match self {
            Self::Select(scene) => scene.reload(),
            Self::Workshop(scene) => scene.reload(),
            Self::Briefing(scene) => return Some(scene.reload()),
            Self::Play(scene) if services.overrides.follows_files => {
                return scene.reload(services.catalog.library());
            }
            _ => {}
        }
        None
    }

    /// Call it before the scene is dropped, or the game closes.
    pub fn leave(&mut self, services: &mut Services) {
        if let Self::Play(play) = self {
            play.leave(&mut services.store, &services.overrides);
        }
    }

    pub fn has_stake(&self) -> bool {
        matches!(self, Self::Play(play) if play.has_stake())
    }

    pub fn is_in_workshop(&self) -> bool {
        matches!(self, Self::Workshop(_) | Self::Editor(_) | Self::Project(_)) || self.is_sharing()
    }

    pub fn is_sharing(&self) -> bool {
        matches!(self, Self::Share(_) | Self::Paste(_))
    }
}
