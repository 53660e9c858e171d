//! Builds the scene for each route, keeps the stack of them, and hands each what it needs.

use pegnova::content::{Error, Level, Source};
use pegnova::editor::Catalog;
use pegnova::play::{Attempt, Imported, Importer, VoyageStart};
use pegnova::replay::Recording;
use pegnova::run::Run;
use pegnova::save::SaveStore;

use super::briefing::Briefing;
use super::ending::Ending;
use super::help::Help;
use super::options::OptionsScene;
use super::play::{Play, Viewer};
use super::problem::Problem;
use super::replays::Replays;
use super::route::{Route, Transition};
use super::select::Select;
use super::title::Title;
use super::voyage::{Lobby, Logbook};
use super::workshop::{EditorScene, Paste, Share, WorkshopScene};
use crate::app::launch::{Overrides, Start};
use crate::app::platform;
use crate::app::skin::NIGHT;
use crate::app::ui::Frontend;

const FADE_SECONDS: f32 = 0.22;

/// All that outlasts a scene. Only the router sees it whole.
pub struct Services {
    pub frontend: Frontend,
    pub catalog: Catalog,
    pub store: SaveStore,
    pub overrides: Overrides,
}

enum Scene {
    Title(Box<Title>),
    Select(Select),
    Briefing(Briefing),
    Play(Box<Play>),
    Ending(Box<Ending>),
    Lobby(Box<Lobby>),
    Logbook(Box<Logbook>),
    Help(Help),
    Options(OptionsScene),
    Replays(Replays),
    Viewer(Box<Viewer>),
    Problem(Problem),
    Workshop(WorkshopScene),
    Editor(Box<EditorScene>),
    Share(Share),
    Paste(Paste),
}

impl Scene {
    fn build(route: Route, services: &mut Services) -> Self {
        let Services {
            frontend,
            catalog,
            store,
            overrides,
        } = services;

        match route {
            Route::Title => Self::Title(Box::new(Title::new(frontend))),
            Route::Select(campaign) => Self::Select(Select::new(campaign)),
            Route::Briefing(run) if run.campaign().presets.is_empty() => Self::start(run, services),
            Route::Briefing(run) => Self::Briefing(Briefing::new(run)),
            Route::Play(run) => Self::start(run, services),
            Route::PlaySeed { run, seed } => Self::start_on_seed(run, seed, services),
            Route::Resume { run, recording } => Self::play(run, *recording, services),
            Route::Restart { run, recording } => {
                let attempt = Attempt::new(*recording, overrides.bot);
                Self::Play(Box::new(Play::restarted(frontend, run, attempt)))
            }
            Route::Test(recording) => {
                let attempt = Attempt::test(*recording, overrides.bot);
                Self::Play(Box::new(Play::test(frontend, store, attempt)))
            }
            Route::Ending { run, total } => {
                Self::Ending(Box::new(Ending::new(frontend, run, total)))
            }
            Route::Lobby(run) => {
                let saved = saved_voyage(services);
                let seed = Lobby::pick_seed(&services.frontend, &services.overrides);
                Self::Lobby(Box::new(Lobby::new(run, saved, seed)))
            }
            Route::Logbook {
                run,
                voyage,
                is_best,
            } => Self::Logbook(Box::new(Logbook::new(run, *voyage, is_best))),
            Route::Help => Self::Help(Help::default()),
            Route::Options => Self::Options(OptionsScene::default()),
            Route::Replays => Self::Replays(Replays::new(store)),
            Route::Viewer(replay) => Self::Viewer(Box::new(Viewer::new(frontend, *replay))),
            Route::Problem(errors) => Self::Problem(Problem::new(&errors)),
            Route::Workshop => {
                catalog.refresh(store);
                Self::Workshop(WorkshopScene::new())
            }
            Route::Editor { id, draft } => {
                Self::Editor(Box::new(EditorScene::new(frontend, catalog, id, draft)))
            }
            Route::Share(draft) => Self::Share(Share::new(frontend, catalog.library(), &draft)),
            Route::Paste => Self::Paste(Paste::new(frontend)),
        }
    }

    /// Takes input, moves on by a frame, and draws.
    fn frame(&mut self, services: &mut Services) -> Option<Transition> {
        let Services {
            frontend,
            catalog,
            store,
            overrides,
        } = services;
        let library = catalog.library();
        let progress = &store.save.progress;

        match self {
            Self::Title(scene) => scene.frame(frontend, catalog, progress),
            Self::Select(scene) => scene.frame(frontend, catalog, progress),
            Self::Briefing(scene) => scene.frame(frontend, library, &mut store.save),
            Self::Play(scene) => scene.frame(frontend, library, store, overrides),
            Self::Ending(scene) => scene.frame(frontend, library, progress),
            Self::Lobby(scene) => scene.frame(frontend, library, progress),
            Self::Logbook(scene) => scene.frame(frontend),
            Self::Help(scene) => scene.frame(frontend),
            Self::Options(scene) => scene.frame(frontend, &mut store.save),
            Self::Replays(scene) => scene.frame(frontend, store),
            Self::Viewer(scene) => scene.frame(frontend, &store.save.settings),
            Self::Problem(scene) => scene.frame(frontend),
            Self::Workshop(scene) => scene.frame(frontend, catalog, store),
            Self::Editor(scene) => scene.frame(frontend, catalog, store),
            Self::Share(scene) => scene.frame(frontend),
            Self::Paste(scene) => scene.frame(frontend, catalog, store),
        }
    }

    /// Catches up with content that has changed since its last frame.
    fn reload(&mut self, services: &Services) -> Option<Transition> {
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

    /// The run's level, or the reason that it cannot be played.
    fn start(run: Run, services: &mut Services) -> Self {
        let level = services.catalog.library().level(run.level());
        if matches!(level, Ok(Level::Voyage(_))) {
            return Self::start_voyage(run, services);
        }

        let new_seed = || services.frontend.rng.rand().into();
        let seed = services.overrides.seed.unwrap_or_else(new_seed);
        Self::start_on_seed(run, seed, services)
    }

    /// Goes straight into a voyage, unless that would end a different one that is saved.
    fn start_voyage(run: Run, services: &mut Services) -> Self {
        let saved = saved_voyage(services);
        let seed = Lobby::pick_seed(&services.frontend, &services.overrides);

        match VoyageStart::decide(saved, run.level(), services.overrides.seed) {
            VoyageStart::Resume(saved) => Self::play(run, *saved, services),
            VoyageStart::Fresh => Self::start_on_seed(run, seed, services),
            VoyageStart::AskFirst(saved) => {
                Self::Lobby(Box::new(Lobby::warning(run, *saved, seed)))
            }
        }
    }

    fn start_on_seed(run: Run, seed: u64, services: &mut Services) -> Self {
        match run.setup(services.catalog.library(), seed) {
            Ok(setup) => Self::play(run, Recording::new(setup), services),
            Err(error) => Self::Problem(Problem::new(&[error])),
        }
    }

    fn play(run: Run, recording: Recording, services: &mut Services) -> Self {
        let Services {
            frontend,
            store,
            overrides,
            ..
        } = services;
        let attempt = Attempt::new(recording, overrides.bot);
        Self::Play(Box::new(Play::new(
            frontend, store, overrides, run, attempt,
        )))
    }

    fn is_in_workshop(&self) -> bool {
        matches!(self, Self::Workshop(_) | Self::Editor(_)) || self.is_sharing()
    }

    fn is_sharing(&self) -> bool {
        matches!(self, Self::Share(_) | Self::Paste(_))
    }
}

/// The run that was left unfinished. A bot never takes up a person's.
fn saved_voyage(services: &mut Services) -> Option<Recording> {
    if services.overrides.bot.is_some() {
        return None;
    }

    match services.store.voyage() {
        Ok(saved) => saved,
        Err(error) => {
            let warning =
                format!("The saved voyage cannot be opened, and will be set aside: {error}");
            services.frontend.toasts.warn(warning);
            None
        }
    }
}

/// A scene on the stack.
struct Layer {
    scene: Scene,
    /// The revision of the catalog that it has caught up with.
    revision: u64,
}

/// Runs the scene on top, and fades from one to the next.
pub struct Router {
    /// The last is on show, and the others wait under it.
    stack: Vec<Layer>,
    /// The revision of the catalog that the frontend draws from.
    pack_revision: Option<u64>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
}

impl Router {
    pub fn new(services: &mut Services, start: Start) -> Self {
        let route = match start {
            Start::Title => Route::Title,
            Start::Level(id, choices) => {
                Route::Play(Run::from_level(services.catalog.library(), &id, choices))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Start::Replay(replay) => Route::Viewer(replay),
            Start::Problem(errors) => Route::Problem(errors),
        };

        let mut router = Self {
            stack: Vec::new(),
            pack_revision: None,
            shade: 1.0,
        };
        router.push(route, services);
        router
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, services: &mut Services) -> bool {
        // Play pauses for a file, and waits under whatever that opens.
        let file = services.frontend.imports.take();
        services.frontend.input.interrupted |= file.is_some();

        self.catch_up(services);
        let Some(Layer { scene, .. }) = self.stack.last_mut() else {
            return false;
        };
        let transition = scene.frame(services);
        let import = file.and_then(|file| import(file, scene, services));
        self.draw_fade(&mut services.frontend);

        for transition in [transition, import].into_iter().flatten() {
            self.go(transition, services);
        }
        !self.stack.is_empty()
    }

    /// Brings the frontend, and the scene on show, up to date with the content.
    fn catch_up(&mut self, services: &mut Services) {
        self.update_pack(services);

        let revision = services.catalog.revision();
        if let Some(layer) = self.stack.last_mut()
            && layer.revision != revision
        {
            layer.revision = revision;
            if let Some(transition) = layer.scene.reload(services) {
                self.go(transition, services);
            }
        }
    }

    fn update_pack(&mut self, services: &mut Services) {
        let revision = Some(services.catalog.revision());
        if self.pack_revision != revision {
            self.pack_revision = revision;
            services
                .frontend
                .use_pack(services.catalog.library().pack());
        }
    }

    fn draw_fade(&mut self, frontend: &mut Frontend) {
        self.shade = (self.shade - frontend.seconds / FADE_SECONDS).max(0.0);
        if self.shade > 0.0 {
            let screen = frontend.canvas.screen();
            frontend.canvas.fill(screen, NIGHT.fade(self.shade));
        }
    }

    fn go(&mut self, transition: Transition, services: &mut Services) {
        match transition {
            Transition::To(route) => {
                self.stack.clear();
                self.push(route, services);
            }
            Transition::Over(route) => self.push(route, services),
            Transition::Replace(route) => {
                self.stack.pop();
                self.push(route, services);
            }
            Transition::Back => {
                self.stack.pop();
                if self.stack.is_empty() {
                    self.push(Route::Title, services);
                }
            }
            Transition::Quit => self.stack.clear(),
        }
        self.shade = 1.0;
    }

    fn push(&mut self, route: Route, services: &mut Services) {
        self.update_pack(services);

        let scene = Scene::build(route, services);
        let revision = services.catalog.revision();
        self.stack.push(Layer { scene, revision });
    }
}

/// Takes in a file that came while `scene` was on show, and returns where that leads.
fn import(
    file: Result<Source, Error>,
    scene: &Scene,
    services: &mut Services,
) -> Option<Transition> {
    let Services {
        frontend,
        catalog,
        store,
        ..
    } = services;

    let mut importer = Importer {
        catalog,
        store,
        unix_seconds: platform::unix_seconds(),
    };
    let imported = match file {
        Ok(source) => importer.file(&source, scene.is_in_workshop()),
        Err(error) => Err(vec![error]),
    };

    let route = match imported {
        Ok(imported) => {
            announce(&imported, frontend, store);
            Route::for_import(imported, catalog.library())?
        }
        Err(errors) => Route::Problem(errors),
    };

    // The sheet for sharing has done its job once a file has opened.
    if scene.is_sharing() {
        Some(Transition::Replace(route))
    } else {
        Some(Transition::Over(route))
    }
}

/// Says so when an import opens no scene.
fn announce(imported: &Imported, frontend: &mut Frontend, store: &SaveStore) {
    match imported {
        Imported::Save => {
            frontend.input.rebind(&store.save.settings);
            frontend
                .toasts
                .show("Imported that save’s progress and options".into());
        }
        Imported::Content { file } => frontend
            .toasts
            .show(format!("Loaded {file}, until the game is closed")),
        Imported::Replay(_) | Imported::Level { .. } | Imported::Draft { .. } => {}
    }
}
