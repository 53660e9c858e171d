//! A web page: its parameters, `window.pegnova`, and panics.

mod bridge;
mod devices;
mod text_box;

use std::cell::RefCell;

use pegnova::content::{Error, Level, Library};
use pegnova::replay::{Recording, Replay};
use pegnova::run::RunChoices;
use pegnova::sim::Drill;
use pegnova::sim::shooter::MAX_BULLETS;
use serde_json::json;

pub use devices::{Gamepads, Imports, PlatformStorage, Speaker, export_file};
pub use text_box::TextBox;

use crate::app::launch::{Launch, Overrides, Start};
use crate::app::status::Status;
use bridge::{call, tell};

/// A page has no window of its own to close.
pub const CAN_QUIT: bool = false;

thread_local! {
    static STATUS: RefCell<Status> = RefCell::default();
}

pub fn seconds() -> f64 {
    bridge::page_seconds()
}

/// Pixels in a CSS pixel. miniquad reads this only once, and zooming changes it.
pub fn pixel_ratio() -> f32 {
    bridge::page_pixel_ratio()
}

/// Whether the game fills the screen. The browser ends that by itself, on Escape.
pub fn is_fullscreen(_asked: bool) -> bool {
    call(["isFullscreen"]).unwrap_or(false)
}

pub fn set_fullscreen(on: bool) {
    tell(("setFullscreen", on));
}

/// Puts text on the clipboard, and returns whether that was allowed.
pub fn copy_text(text: &str) -> bool {
    call(("copyText", text)).unwrap_or(false)
}

pub fn publish_status(_: &mut Overrides, status: &mut Status) {
    STATUS.set(status.take());
}

/// A page has no file to record to.
pub fn record_to_file(_: &Overrides, _: &Recording) {}

/// Has panics shown on the page. miniquad puts in a hook of its own as it starts, so call this after that too.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| tell(("panic", panic.to_string()))));
}

/// Reads what to open from the page's address.
pub fn launch_from_page() -> Launch {
    report_panics();
    let mut launch = Launch::new(Library::built_in());
    match launch.library.overlaid(&devices::added_content()) {
        Ok(library) => launch.library = library,
        Err(errors) => {
            return Launch {
                start: Start::Problem(errors),
                ..launch
            };
        }
    }
    if let Err(message) = read_parameters(&mut launch) {
        launch.start = Start::Problem(vec![Error::new("the page's address", message)]);
    }
    launch
}

fn read_parameters(launch: &mut Launch) -> Result<(), String> {
    let parameter = |name: &str| call::<Option<String>>(("parameter", name));
    let number = |name: &str| {
        let parse = |text: String| {
            text.parse::<u64>()
                .map_err(|_| format!("found `{text}` for `{name}`, expected a whole number"))
        };
        parameter(name)?.map(parse).transpose()
    };
    launch.overrides.seed = number("seed")?;
    launch.overrides.bot = parameter("bot")?.map(|name| name.parse()).transpose()?;
    let drill = number("stress")?.map(|bullets| Drill::Stress {
        bullets: bullets.min(MAX_BULLETS as u64) as usize,
    });
    let library = &launch.library;
    let first_stage = || {
        library
            .level_ids()
            .find(|id| matches!(library.level(id), Ok(Level::Stage(_))))
    };
    if let Some(level) = parameter("level")?.or_else(|| drill.and(first_stage()).map(Into::into)) {
        let choices = RunChoices {
            drill,
            ..RunChoices::default()
        };
        choices
            .setup(library, &level, 0)
            .map_err(|error| error.message)?;
        launch.start = Start::Level(level, choices);
    }
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn pegnova_status() {
    STATUS.with_borrow(|status| tell(("reply", status)));
}

/// Verifies the replay in the inbox.
#[unsafe(no_mangle)]
extern "C" fn pegnova_verify() {
    let reply = match Replay::read("replay", &bridge::take_inbox()).map(|replay| replay.verify()) {
        Ok(Ok(end)) => json!({ "end": end }),
        Ok(Err(divergence)) => json!({ "error": divergence.to_string(), "tick": divergence.tick }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    tell(("reply", reply));
}
