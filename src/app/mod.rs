//! Everything that touches macroquad: the window, and the loop that drives scenes.

mod audio;
mod drafts;
mod gfx;
mod icon;
mod input;
mod platform;
mod scenes;
mod status;
mod ui;
mod view;

use macroquad::miniquad::{self, conf};
use pegnova::bot::Skill;
use pegnova::content::{Error, Level, Library};
use pegnova::math::Vec2;
use pegnova::replay::Replay;
use pegnova::run::RunChoices;
use pegnova::save::SaveStore;
use pegnova::sim::{Game, Setup};
use quad_rand::RandGenerator;

#[cfg(target_arch = "wasm32")]
pub use platform::launch_from_page;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{read_file, write_whole};

use audio::Audio;
use drafts::Drafts;
use gfx::Canvas;
use input::Input;
use platform::{Gamepads, Imports, PlatformStorage, TextBox};
use scenes::Director;
use status::Status;
use ui::Toasts;

/// A longer frame than this slows the game instead of making it jump.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

/// What the window opens with.
pub enum Start {
    Title,
    Level(String, RunChoices),
    Replay(Box<Replay>),
    Problem(Vec<Error>),
}

/// Gives the content afresh when its files have changed.
pub type Reloader = Box<dyn FnMut() -> Option<Result<Library, Vec<Error>>>>;

/// What the command line or the page's address asked for.
pub struct Launch {
    pub library: Library,
    pub reloader: Option<Reloader>,
    pub start: Start,
    /// The seed of every attempt; otherwise each gets a new one.
    pub seed: Option<u64>,
    pub bot: Option<Skill>,
    #[cfg(not(target_arch = "wasm32"))]
    pub record_file: Option<std::path::PathBuf>,
    #[cfg(not(target_arch = "wasm32"))]
    pub status_file: Option<std::path::PathBuf>,
}

impl Launch {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            reloader: None,
            start: Start::Title,
            seed: None,
            bot: None,
            #[cfg(not(target_arch = "wasm32"))]
            record_file: None,
            #[cfg(not(target_arch = "wasm32"))]
            status_file: None,
        }
    }
}

/// What every scene works with.
pub struct Context {
    launch: Launch,
    /// What the game was launched with, under the author's drafts.
    library: Library,
    /// Goes up whenever the library changes.
    revision: u64,
    /// Why the content on the disk could not take the library's place.
    reload_error: Option<String>,
    drafts: Drafts,
    canvas: Canvas,
    text_box: TextBox,
    input: Input,
    audio: Audio,
    store: SaveStore,
    imports: Imports,
    toasts: Toasts,
    status: Status,
    /// For cosmetic choices, and for picking the seeds of games.
    rng: RandGenerator,
    /// The length of this frame.
    seconds: f32,
}

impl Context {
    /// Brings the library up to date.
    fn restock(&mut self) {
        self.drafts.refresh(&self.store);
        self.library = self.drafts.over(&self.launch.library);
        self.canvas.learn_sprites(self.library.pack());
        self.revision += 1;
    }

    fn reload(&mut self) {
        match self
            .launch
            .reloader
            .as_mut()
            .and_then(|reloader| reloader())
        {
            Some(Ok(library)) => {
                (self.launch.library, self.reload_error) = (library, None);
                self.restock();
                self.toasts.show("Reloaded".into());
            }
            Some(Err(errors)) => {
                self.reload_error = Some(
                    errors
                        .iter()
                        .map(ToString::to_string)
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            }
            None => {}
        }
    }

    /// Saves what has changed, shows any notice, and sends the frame to the screen and the speaker.
    fn finish_frame(&mut self) {
        self.store.sync();
        self.store
            .take_notices()
            .into_iter()
            .for_each(|notice| self.toasts.warn(notice));
        self.status.notice = self.toasts.draw(&mut self.canvas, self.seconds);
        if let Some(error) = &self.reload_error {
            ui::draw_alert(&mut self.canvas, error);
            self.status.problem = Some(error.clone());
        }
        self.text_box.finish_frame();
        self.status.device = self.input.device;
        self.canvas.finish();
        self.audio.update(
            &self.store.save.settings,
            self.seconds,
            &self.rng,
            &mut self.status,
        );
    }
}

pub fn start(launch: Launch) {
    let window = conf::Conf {
        window_title: launch
            .library
            .edition()
            .map_or("Pegnova", |(_, edition)| &edition.title)
            .into(),
        window_width: 1_280,
        window_height: 720,
        high_dpi: true,
        sample_count: 1,
        icon: icon::window_icon(launch.library.pack()),
        platform: conf::Platform {
            linux_backend: conf::LinuxBackend::X11WithWaylandFallback,
            ..Default::default()
        },
        ..Default::default()
    };
    macroquad::Window::from_config(window, run(launch));
}

/// Aims a shot that nobody sees. A browser compiles each function at its first call, which for the physics takes
/// more than a frame, so this has it done behind the opening fade instead of at the player's first aim.
fn warm_up_physics(library: &Library) {
    let board = library
        .level_ids()
        .find(|id| matches!(library.level(id), Ok(Level::Board(_))));
    if let Some(Ok(bundle)) = board.map(|id| library.bundle(id, None, &[])) {
        std::hint::black_box(
            Game::new(&Setup::new(bundle))
                .board()
                .map(|board| board.guides(0.0)),
        );
    }
}

async fn run(mut launch: Launch) {
    #[cfg(target_arch = "wasm32")]
    platform::report_panics();
    let start = std::mem::replace(&mut launch.start, Start::Title);
    let storage = PlatformStorage::open(launch.library.edition().map(|(id, _)| id));
    let (store, mut gamepads) = (SaveStore::open(Box::new(storage)), Gamepads::open());
    if store.save.settings.fullscreen {
        platform::set_fullscreen(true);
    }
    let mut context = Context {
        canvas: Canvas::new(launch.library.pack()),
        audio: Audio::new(launch.library.pack()),
        library: Library::default(),
        revision: 0,
        reload_error: None,
        drafts: Drafts::default(),
        text_box: TextBox::default(),
        launch,
        input: Input::new(&store.save.settings),
        store,
        imports: Imports::default(),
        toasts: Toasts::default(),
        status: Status::default(),
        rng: RandGenerator::new(),
        seconds: 0.0,
    };
    context.rng.srand(miniquad::date::now().to_bits());
    context.restock();
    let mut director = Director::new(&mut context, start);
    let (mut before, mut cold) = (platform::seconds(), cfg!(target_arch = "wasm32"));
    loop {
        let now = platform::seconds();
        context.seconds =
            (now - std::mem::replace(&mut before, now)).clamp(0.0, LONGEST_FRAME_SECONDS) as f32;
        let (pixels, ratio) = (
            Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE),
            platform::pixel_ratio(),
        );
        let scale = ui::layout::interface_scale(pixels / ratio);
        context.status.begin_frame(scale);
        context.input.poll(scale * ratio);
        context.input.take_pad(gamepads.poll(), context.seconds);
        context.canvas.begin(pixels, scale * ratio, context.seconds);
        context.reload();
        let goes_on = director.frame(&mut context);
        context.finish_frame();
        platform::publish_status(&mut context.launch, &mut context.status);
        if !goes_on {
            return;
        }
        macroquad::window::next_frame().await;
        if std::mem::take(&mut cold) {
            warm_up_physics(&context.launch.library);
        }
    }
}
