//! Keeps the stack of scenes, and takes the player from one to the next.

use pegnova::content::{Error, Source};
use pegnova::language::tr;
use pegnova::math::Vec2;
use pegnova::play::{Imported, Importer};
use pegnova::run::Run;
use pegnova::save::SaveStore;

use super::logbook::Herald;
use super::route::{AfterVerifying, Question, Route, Transition};
use super::scene::{Scene, Services};
use super::workshop::{self, Arrival, Inbox};
use crate::app::launch::Start;
use crate::app::platform;
use crate::app::skin::NIGHT;
use crate::app::ui::Frontend;

const FADE_SECONDS: f32 = 0.22;
/// A second click this soon, and this near, belongs to the first.
const DOUBLE_CLICK_SECONDS: f32 = 0.35;
const DOUBLE_CLICK_REACH: f32 = 6.0;

/// The click that left a scene. The rest of a double click must not leave the next one too.
struct PartingClick {
    at: Vec2,
    age: f32,
}

/// A scene on the stack.
struct Layer {
    scene: Scene,
    /// The revision of the catalog that it has caught up with.
    revision: u64,
}

/// Runs the scene on top, and fades from one to the next.
pub struct Router {
    herald: Herald,
    inbox: Inbox,
    /// The last is on show, and the others wait under it.
    stack: Vec<Layer>,
    /// The revisions of the catalog and of the projects that the frontend draws from.
    pack_revision: Option<[u64; 2]>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
    parting_click: Option<PartingClick>,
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
            Start::Dare(dare) => Route::Dare(dare),
            Start::Rival(claim) => Route::Verify(claim, AfterVerifying::Show),
            Start::Problem(errors) => Route::Problem(errors),
        };

        let mut router = Self {
            herald: Herald::default(),
            inbox: Inbox::default(),
            stack: Vec::new(),
            pack_revision: None,
            shade: 1.0,
            parting_click: None,
        };
        router.push(route, services);
        if !services.catalog.drafts.held_back().is_empty() {
            router.push(Route::Recovery, services);
        }
        if platform::is_storage_brief() && !services.store.save.settings.knows_storage_is_brief {
            router.push(Route::BriefStorage, services);
        }
        router
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, services: &mut Services) -> bool {
        // Play pauses for a file, and waits under whatever that opens.
        let file = self.inbox.take(&mut services.frontend.imports);
        services.frontend.input.interrupted |= file.is_some();

        self.swallow_double_click(&mut services.frontend);
        self.catch_up(services);
        let Some(Layer { scene, .. }) = self.stack.last_mut() else {
            return false;
        };
        let transition = scene.frame(services);
        let library = services.catalog.base();
        if library.edition().is_none() {
            self.herald
                .frame(&mut services.frontend, library, &mut services.store);
        }
        let import = file.and_then(|file| self.import(file, services));
        self.draw_fade(&mut services.frontend);

        for transition in [transition, import].into_iter().flatten() {
            self.go(transition, services);
        }
        !self.stack.is_empty()
    }

    /// Lets every scene put away what it has.
    pub fn close(&mut self, services: &mut Services) {
        while !self.stack.is_empty() {
            self.pop(services);
        }
    }

    fn pop(&mut self, services: &mut Services) {
        if let Some(mut layer) = self.stack.pop() {
            layer.scene.leave(services);
        }
    }

    fn swallow_double_click(&mut self, frontend: &mut Frontend) {
        let Some(click) = &mut self.parting_click else {
            return;
        };

        let is_near = |at: Vec2| at.distance(click.at) < DOUBLE_CLICK_REACH;
        let edges = &mut frontend.input.edges;
        edges.retain(|edge| !(edge.control.is_pointer() && edge.at.is_some_and(is_near)));

        let has_clicked_elsewhere = edges.iter().any(|edge| edge.control.is_pointer());
        click.age += frontend.seconds;
        if has_clicked_elsewhere || click.age > DOUBLE_CLICK_SECONDS {
            self.parting_click = None;
        }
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
        let revision = Some([services.catalog.revision(), services.projects.revision()]);
        if self.pack_revision != revision {
            self.pack_revision = revision;
            let library = match services.projects.project() {
                Some(project) => project.library(),
                None => services.catalog.library(),
            };
            services.frontend.use_library(library);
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
        if matches!(transition, Transition::Back | Transition::To(Route::Title)) {
            let edges = &services.frontend.input.edges;
            let click = edges.iter().find(|edge| edge.control.is_pointer());
            self.parting_click = click
                .and_then(|edge| edge.at)
                .map(|at| PartingClick { at, age: 0.0 });
        }

        match transition {
            Transition::To(route) => {
                self.close(services);
                self.prepare_for(&route, services);
                self.push(route, services);
            }
            Transition::Over(route) => self.push(route, services),
            Transition::Replace(route) => {
                self.pop(services);
                self.push(route, services);
            }
            Transition::Back => {
                self.pop(services);
                if self.stack.is_empty() {
                    self.push(Route::Title, services);
                }
            }
            Transition::Quit => self.close(services),
        }

        if !self.stack.iter().any(|layer| layer.scene.shows_level()) {
            services.frontend.audio.forget_named_track();
        }
        self.shade = 1.0;
    }

    /// With no scene left, settles whose content and save are in force, and what a project goes back to.
    fn prepare_for(&mut self, route: &Route, services: &mut Services) {
        match route {
            Route::PlayProject => services.start_playing_project(),
            Route::Project => {
                services.stop_playing_project();
                self.push(Route::Title, services);
                self.push(Route::Games, services);
            }
            _ if services.projects.project().is_some() && !services.is_playing_project() => {
                services.projects.close()
            }
            _ => return,
        }
        self.pack_revision = None;
    }

    fn push(&mut self, route: Route, services: &mut Services) {
        self.update_pack(services);

        let scene = Scene::build(route, services);
        let revision = services.catalog.revision();
        self.stack.push(Layer { scene, revision });
    }
    /// Takes in a file, and returns where that leads.
    fn import(
        &mut self,
        file: Result<Arrival, Error>,
        services: &mut Services,
    ) -> Option<Transition> {
        match file {
            Ok(arrival) if workshop::is_for_project(&arrival.source, &services.projects) => {
                self.import_to_project(&arrival, services)
            }
            other => {
                let source =
                    other.and_then(|arrival| workshop::as_stage_if_bulletml(arrival.source));
                self.import_to_game(source, services)
            }
        }
    }

    fn import_to_project(
        &mut self,
        arrival: &Arrival,
        services: &mut Services,
    ) -> Option<Transition> {
        let source = &arrival.source;
        let is_at_leisure = matches!(self.stack.last()?.scene, Scene::Title(_))
            || self.stack.last()?.scene.is_in_workshop();
        if !is_at_leisure || services.catalog.base().edition().is_some() {
            let error = Error::new(
                &source.name,
                tr("a file like this can be opened only in the Workshop"),
            );
            return Some(Transition::Over(Route::Problem(vec![error])));
        }

        // The sheet for picking a file has done its job.
        if self.stack.last()?.scene.is_sharing() {
            self.pop(services);
        }
        let Services {
            frontend, projects, ..
        } = services;
        let result = match &mut self.stack.last_mut()?.scene {
            _ if workshop::is_whole_game(source, projects) => {
                workshop::open_zip(source, projects).map(Some)
            }
            Scene::Editor(editor) => editor.take_file(frontend, projects, arrival).map(|()| None),
            _ => workshop::add_to_project(frontend, projects, arrival).map(|_| None),
        };
        result.unwrap_or_else(|error| Some(Transition::Over(Route::Problem(vec![error]))))
    }

    fn import_to_game(
        &self,
        file: Result<Source, Error>,
        services: &mut Services,
    ) -> Option<Transition> {
        let scene = &self.stack.last()?.scene;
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
        let route = match file.and_then(|source| importer.file(&source, scene.is_in_workshop())) {
            Ok(imported) => {
                announce(&imported, frontend, store);
                Route::for_import(imported, catalog)?
            }
            Err(error) => Route::Problem(vec![error]),
        };

        let has_stake = self.stack.iter().any(|layer| layer.scene.has_stake());
        let route = match route {
            Route::Play(run) if has_stake => Route::Ask(Question::Play(run)),
            route => route,
        };

        // The sheet for sharing has done its job once a file has opened.
        if scene.is_sharing() {
            Some(Transition::Replace(route))
        } else {
            Some(Transition::Over(route))
        }
    }
}

/// Says so when an import opens no scene.
fn announce(imported: &Imported, frontend: &mut Frontend, store: &SaveStore) {
    match imported {
        Imported::Save { .. } => {
            frontend.input.rebind(&store.save.settings);
            frontend
                .toasts
                .show("Imported that save: its progress, replays and drafts".into());
        }
        Imported::Content { file } => frontend.toasts.show(tr!(
            "Loaded {file} for your levels to use, until the game is closed",
            file
        )),
        Imported::Replay(_)
        | Imported::Rival(_)
        | Imported::Dare(_)
        | Imported::Level { .. }
        | Imported::Draft { .. } => {}
    }
}
