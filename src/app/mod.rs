//! Everything that touches macroquad: the window, and the loop that drives scenes.

mod audio;
mod game_preview;
mod gfx;
mod icon;
mod launch;
mod media;
mod platform;
mod scenes;
mod skin;
mod slice;
mod status;
mod ui;
mod view;
mod window_events;

use std::hint::black_box;

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, conf};
use pegnova::content::{Level, Library};
use pegnova::editor::{Catalog, Drafts, Projects};
use pegnova::input::{Device, Rumble};
use pegnova::math::Vec2;
use pegnova::play::Governor;
use pegnova::save::{SaveStore, Settings};
use pegnova::sim::{Game, Setup};

#[cfg(not(target_arch = "wasm32"))]
pub use launch::{Launch, Reloader, Start};
#[cfg(target_arch = "wasm32")]
pub use platform::launch_from_page;
#[cfg(windows)]
pub use platform::use_parent_console;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    icon::{icon_png, icon_sprite},
    platform::{beside_program, paths_within, read_file, read_site, write_whole},
};

use launch::Overrides;
use platform::{Gamepads, PlatformStorage, ProjectStorage};
use scenes::{Router, Services};
use ui::layout::interface_scale;
use ui::{Comfort, Frontend};
use window_events::WindowEvents;

/// A longer frame than this slows the game instead of making it jump.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// The start has finished once this many frames have been drawn with the drafts loaded.
const FRAMES_TO_START: u32 = 2;
/// How often what could not be saved is tried again.
const RETRY_SECONDS: f64 = 2.0;

/// Opens the window, and runs the game in it.
pub fn start(launch: launch::Launch) {
    let title = launch
        .library
        .edition()
        .map_or("Pegnova", |(_, edition)| &edition.title);
    let window = conf::Conf {
        window_title: title.into(),
        window_width: 1_280,
        window_height: 720,
        high_dpi: true,
        sample_count: 1,
        icon: icon::window_icon(&launch.library),
        platform: conf::Platform {
            linux_backend: conf::LinuxBackend::X11WithWaylandFallback,
            ..Default::default()
        },
        ..Default::default()
    };

    macroquad::Window::from_config(window, run(launch));
}

async fn run(launch: launch::Launch) {
    #[cfg(target_arch = "wasm32")]
    platform::report_panics();

    // The first scene is built in the player's language, so that has to arrive first.
    let store = open_store(&launch.library);
    let mut frontend = open_frontend(&launch, &store.save.settings);
    while frontend.languages.is_arriving() {
        macroquad::window::next_frame().await;
        frontend.follow_language(&store.save.settings);
    }

    let mut app = App::new(launch, store, frontend);
    let mut needs_warm_up = cfg!(target_arch = "wasm32");
    while app.frame() {
        macroquad::window::next_frame().await;
        if needs_warm_up && platform::has_all_code() {
            warm_up_physics(app.services.catalog.base());
            needs_warm_up = false;
        }
    }
}

/// The game in its window.
struct App {
    services: Services,
    router: Router,
    window_events: WindowEvents,
    gamepads: Gamepads,
    governor: Governor,
    reloader: Option<launch::Reloader>,
    /// Why the content on the disk could not take the library's place.
    reload_error: Option<String>,
    /// When the last frame began, by [`platform::seconds`].
    frame_start: f64,
    /// When saving is next tried again, by the same clock.
    next_retry: f64,
    frames_with_drafts: u32,
}

impl App {
    fn new(launch: launch::Launch, mut store: SaveStore, frontend: Frontend) -> Self {
        platform::prepare_window();
        if store.save.settings.fullscreen && platform::has_fullscreen() {
            platform::set_fullscreen(true);
        }

        prevent_quit();
        let gamepads = Gamepads::open();
        let window_events = WindowEvents::subscribe();
        let overrides = Overrides {
            follows_files: launch.reloader.is_some(),
            ..launch.overrides
        };
        let mut services = Services {
            frontend,
            catalog: open_catalog(launch.library, &mut store),
            store,
            projects: Projects::new(Box::new(ProjectStorage::open())),
            set_aside: None,
            overrides,
        };
        Self {
            router: Router::new(&mut services, launch.start),
            services,
            window_events,
            gamepads,
            governor: Governor::default(),
            reloader: launch.reloader,
            reload_error: None,
            frame_start: platform::seconds(),
            next_retry: 0.0,
            frames_with_drafts: 0,
        }
    }

    /// Returns whether the game goes on.
    fn frame(&mut self) -> bool {
        self.begin_frame();
        self.reload_content();
        if is_quit_requested() {
            self.router.close(&mut self.services);
        }
        let goes_on = self.router.frame(&mut self.services);

        self.rumble();
        self.govern_quality();
        self.save();
        self.finish_frame();
        goes_on
    }

    /// Measures the frame and the window, and gathers the input.
    fn begin_frame(&mut self) {
        let now = platform::seconds();
        let seconds = (now - self.frame_start).clamp(0.0, LONGEST_FRAME_SECONDS) as f32;
        self.frame_start = now;

        let pixels = Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE);
        let pixel_ratio = platform::pixel_ratio();
        let css_per_unit = interface_scale(pixels / pixel_ratio);
        let pixels_per_unit = css_per_unit * pixel_ratio;

        let frontend = &mut self.services.frontend;
        frontend.seconds = seconds;
        frontend.is_paced = false;
        frontend.status.begin_frame(css_per_unit);
        self.window_events
            .poll(&mut frontend.input, pixels_per_unit);
        let settings = &self.services.store.save.settings;
        frontend
            .input
            .take_pad(self.gamepads.poll(), settings, seconds);

        let comfort = Comfort::new(settings, self.governor.quality());
        if comfort.quality != frontend.comfort.quality {
            platform::set_resolution(comfort.resolution());
        }
        frontend.comfort = comfort;

        if platform::were_graphics_reset() {
            frontend.canvas.rebuild();
        }
        frontend.follow_language(settings);
        frontend.begin_drawing(pixels, pixels_per_unit);
    }

    fn rumble(&mut self) {
        let Services {
            frontend, store, ..
        } = &mut self.services;
        let share = store.save.settings.rumble.0;

        if let Some(rumble) = frontend.rumble.take()
            && frontend.input.device == Device::Gamepad
            && share > 0.0
        {
            self.gamepads.rumble(Rumble {
                strength: share * rumble.strength,
                ..rumble
            });
        }
    }

    fn govern_quality(&mut self) {
        let Services {
            frontend, store, ..
        } = &self.services;
        if frontend.is_paced && store.save.settings.quality.is_none() {
            self.governor.note_frame(frontend.seconds);
        }
    }

    /// Takes in any content file that the author has saved.
    fn reload_content(&mut self) {
        let Some(reload) = &mut self.reloader else {
            return;
        };

        let services = &mut self.services;
        if services.is_playing_project() {
            return;
        }

        match reload() {
            Some(Ok(library)) => {
                self.reload_error = None;
                services.catalog.replace_base(library, &services.store);
                services.frontend.toasts.show("Reloaded".into());
            }
            Some(Err(errors)) => {
                let messages: Vec<String> = errors.iter().map(ToString::to_string).collect();
                self.reload_error = Some(messages.join("\n"));
            }
            None => {}
        }
    }

    /// Stores what has changed, and now and then what could not be stored before.
    fn save(&mut self) {
        let Services {
            store,
            catalog,
            projects,
            ..
        } = &mut self.services;

        store.sync();
        if self.frame_start >= self.next_retry {
            self.next_retry = self.frame_start + RETRY_SECONDS;
            store.retry();
            projects.retry();
        }

        if catalog.drafts.held_back().is_empty() && self.frames_with_drafts < FRAMES_TO_START {
            self.frames_with_drafts += 1;
            if self.frames_with_drafts == FRAMES_TO_START {
                store.finish_start();
            }
        }
    }

    /// Shows any notice, and sends the frame to the screen and speaker.
    fn finish_frame(&mut self) {
        let Services {
            frontend,
            store,
            projects,
            overrides,
            ..
        } = &mut self.services;

        for notice in store
            .take_notices()
            .into_iter()
            .chain(projects.take_notices())
        {
            frontend.toasts.warn(notice);
        }
        frontend.status.unsaved = store
            .unsaved_reason()
            .map(String::from)
            .or_else(|| unsaved_project(projects));

        frontend.finish_frame(&store.save.settings, self.reload_error.as_deref());
        platform::publish_status(overrides, &mut frontend.status);
    }
}

/// Why the open project is only in memory, if it is.
fn unsaved_project(projects: &Projects) -> Option<String> {
    projects.project()?;
    projects
        .unsaved_reason()
        .map(String::from)
        .or_else(ProjectStorage::late_failure)
}

fn open_store(library: &Library) -> SaveStore {
    let edition_id = library.edition().map(|(id, _)| id);
    SaveStore::open(Box::new(PlatformStorage::open(edition_id)))
}

fn open_frontend(launch: &launch::Launch, settings: &Settings) -> Frontend {
    let mut frontend = Frontend::new(launch.library.pack(), settings);
    if launch.keeps_transcript {
        frontend.canvas.transcript = Some(Default::default());
    }

    frontend.languages.asked = launch.language.clone();
    frontend
        .languages
        .use_authors(launch.library.translations());
    frontend.follow_language(settings);
    frontend
}

/// Loads the player's drafts, unless the last start that did so never finished.
fn open_catalog(library: Library, store: &mut SaveStore) -> Catalog {
    if store.has_unfinished_start() {
        return Catalog::with_drafts(library, Drafts::holding_back(store), store);
    }

    if !store.draft_ids().is_empty() {
        store.begin_start();
    }
    Catalog::new(library, store)
}

/// Aims a shot that nobody sees. A browser compiles each function at its first call, which for the
/// physics takes more than a frame, so this has it done as soon as that code has arrived.
fn warm_up_physics(library: &Library) {
    let is_board = |id: &&str| matches!(library.level(id), Ok(Level::Board(_)));
    let Some(id) = library.level_ids().find(is_board) else {
        return;
    };
    let Ok(bundle) = library.bundle(id, None, &[]) else {
        return;
    };

    let game = Game::new(&Setup::new(bundle));
    if let Some(board) = game.board() {
        black_box(board.guides(0.0));
    }
}
