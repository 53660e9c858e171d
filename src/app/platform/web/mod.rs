//! A web page: its clock, screen and clipboard, `window.pegnova`, and panics.

mod address;
mod bridge;
mod files;
mod fonts;
mod gamepads;
mod jobs;
mod projects;
mod speaker;
mod storage;
mod text_box;

use std::cell::RefCell;
use std::hint::black_box;
use std::panic;

use pegnova::content::{Error, Library};
use pegnova::input::{Key, Layout};
use pegnova::replay::{Recording, Replay};
use serde_json::{Value, json};

pub use files::{Imports, export_file};
pub use fonts::SystemFonts;
pub use gamepads::Gamepads;
pub use jobs::{FileRequest, decode_text, start_decoding};
pub use projects::ProjectStorage;
pub use speaker::Speaker;
pub use storage::PlatformStorage;
pub use text_box::TextBox;

use crate::app::launch::{Launch, Overrides, Start};
use crate::app::status::Status;
use bridge::{call, tell};

/// A page has no window of its own to close.
pub const CAN_QUIT: bool = false;
pub const NAMES_KEYS_BY_PLACE: bool = true;
/// As `web/controls.js` counts it.
pub const WHEEL_NOTCH: f32 = 120.0;

const FIRST_HEAP_BYTES: usize = 24 << 20;

thread_local! {
    /// The status of the latest frame, for whenever the page asks.
    static STATUS: RefCell<Status> = RefCell::default();
}

pub fn seconds() -> f64 {
    bridge::page_seconds()
}

/// Pixels in a CSS pixel. miniquad reads this only once, and zooming changes it.
pub fn pixel_ratio() -> f32 {
    bridge::page_pixel_ratio()
}

/// The page has made its canvas ready.
pub fn prepare_window() {}

/// Has the game drawn at this share of the screen's resolution.
pub fn set_resolution(share: f32) {
    tell(("setResolution", share));
}

/// Whether all that was on the graphics card has gone, since this was last asked.
pub fn were_graphics_reset() -> bool {
    bridge::page_was_reset()
}

/// Whether the code that the title does without has arrived. To call it sooner stalls the page.
pub fn has_all_code() -> bool {
    call(["hasAllCode"]).unwrap_or_default()
}

pub fn prefers_reduced_motion() -> bool {
    bridge::page_reduces_motion()
}

/// The tags of the languages that the player reads, best first.
pub fn system_languages() -> Vec<String> {
    call(["systemLanguages"]).unwrap_or_default()
}

/// Tells the browser what language it speaks in, and picks fonts for.
pub fn set_language(tag: &str) {
    tell(("setLanguage", tag));
}

/// Has a screen reader say this.
pub fn announce(text: &str) {
    tell(("announce", text));
}

/// As much of the player's keyboard as the browser tells ahead.
pub fn keyboard_layout() -> Layout {
    let keys: Vec<(String, String)> = call(["keyboardLayout"]).unwrap_or_default();

    let mut layout = Layout::default();
    for (code, text) in keys {
        // A browser's `KeyQ` is the game's `Q`. Other keys are guessed from the letters.
        if let Some(Ok(key)) = code.strip_prefix("Key").map(str::parse::<Key>)
            && let Ok(letter) = text.parse()
        {
            layout.learn(key, letter);
        }
    }
    layout
}

/// An address that opens the game at this code, if the page has one of its own.
pub fn link_to_rival(code: &str) -> Option<String> {
    call(("linkWith", "rival", code)).unwrap_or(None)
}

/// Whether the browser will drop the save as it quits.
pub fn is_storage_brief() -> bool {
    call(["isStorageBrief"]).unwrap_or(false)
}

/// Opens the game outside its frame, and returns whether that was allowed.
pub fn open_own_tab() -> bool {
    call(["openOwnTab"]).unwrap_or(false)
}

/// An iPhone has none, and a frame may be denied it.
pub fn has_fullscreen() -> bool {
    call(["hasFullscreen"]).unwrap_or(false)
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

/// Has panics shown on the page. miniquad puts in a hook of its own as it starts, so call this
/// after that too.
pub fn report_panics() {
    panic::set_hook(Box::new(|info| tell(("panic", info.to_string()))));
}

/// Reads what to open from the page's address.
pub fn launch_from_page() -> Launch {
    report_panics();

    // The memory would otherwise grow to this by a hundred small steps, each of which stalls the page.
    drop(black_box(Vec::<u8>::with_capacity(FIRST_HEAP_BYTES)));

    let mut launch = Launch::new(Library::stock().clone());
    let content = files::added_content().map_err(|error| vec![error]);
    match content.and_then(|files| launch.library.overlaid(&files)) {
        Ok(library) => launch.library = library,
        Err(errors) => {
            launch.start = Start::Problem(errors);
            return launch;
        }
    }

    if let Err(message) = address::apply_parameters(&mut launch) {
        let error = Error::new("the page's address", message);
        launch.start = Start::Problem(vec![error]);
    }
    launch
}

/// Replies to the page with the status.
#[unsafe(no_mangle)]
extern "C" fn pegnova_status() {
    STATUS.with_borrow(|status| tell(("reply", status)));
}

/// Verifies the replay in the inbox, and replies with how that went.
#[unsafe(no_mangle)]
extern "C" fn pegnova_verify() {
    let verdict = verify_replay(&bridge::take_inbox());
    tell(("reply", verdict));
}

fn verify_replay(bytes: &[u8]) -> Value {
    let replay = match Replay::read("replay", bytes) {
        Ok(replay) => replay,
        Err(error) => return json!({ "error": error.to_string() }),
    };
    match replay.verify() {
        Ok(end) => json!({ "end": end }),
        Err(divergence) => json!({ "error": divergence.to_string(), "tick": divergence.tick }),
    }
}
