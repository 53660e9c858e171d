//! The desktop: its window, clock and clipboard, and the files that the command line names.

mod files;
mod fonts;
mod gamepads;
mod jobs;
mod projects;
mod speaker;
mod storage;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux.rs")]
mod system;
mod text_box;

use macroquad::miniquad::window;
use macroquad::time::get_time;
use pegnova::replay::Recording;

pub use files::{Imports, export_file, paths_within, read_file, write_whole};
pub use fonts::SystemFonts;
pub use gamepads::Gamepads;
pub use jobs::{FileRequest, beside_program, read_site, start_decoding};
pub use pegnova::media::decode_text;
pub use projects::ProjectStorage;
pub use speaker::Speaker;
pub use storage::PlatformStorage;
#[cfg(windows)]
pub use system::use_parent_console;
pub use system::{
    NAMES_KEYS_BY_PLACE, WHEEL_NOTCH, keyboard_layout, prefers_reduced_motion, prepare_window,
    set_fullscreen,
};
pub use text_box::TextBox;

use crate::app::launch::Overrides;
use crate::app::status::Status;
use files::write_whole_unsynced;

/// A desktop window can be closed from the title menu.
pub const CAN_QUIT: bool = true;

/// The time since the game started.
pub fn seconds() -> f64 {
    get_time()
}

/// Pixels in a logical pixel.
pub fn pixel_ratio() -> f32 {
    window::dpi_scale()
}

/// Whether the game fills the screen, given what was last asked for.
pub fn is_fullscreen(asked: bool) -> bool {
    asked
}

pub fn has_fullscreen() -> bool {
    true
}

/// A window is always drawn at its own resolution.
pub fn set_resolution(_share: f32) {}

/// Only a page fetches its code in parts.
pub fn has_all_code() -> bool {
    true
}

/// Only a page loses its graphics.
pub fn were_graphics_reset() -> bool {
    false
}

/// The tags of the languages that the player reads, best first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Only a page has a language of its own.
pub fn set_language(_tag: &str) {}

/// Only a page speaks to a screen reader.
pub fn announce(_text: &str) {}

/// A window has no address.
pub fn link_to_rival(_code: &str) -> Option<String> {
    None
}

/// Files last.
pub fn is_storage_brief() -> bool {
    false
}

/// A window is in no frame.
pub fn open_own_tab() -> bool {
    false
}

/// Writes the status to the file from `--status-file`, and gives that up after one failure.
pub fn publish_status(overrides: &mut Overrides, status: &mut Status) {
    let Some(path) = &overrides.status_file else {
        return;
    };

    let json = serde_json::to_vec(status).expect("a status is plain data");
    if let Err(message) = write_whole_unsynced(path, &json) {
        eprintln!("error: {message}");
        overrides.status_file = None;
    }
}

/// Writes the attempt to the file from `--record`.
pub fn record_to_file(overrides: &Overrides, recording: &Recording) {
    let Some(path) = &overrides.record_file else {
        return;
    };

    let bytes = recording.replay().to_bytes();
    if let Err(message) = write_whole(path, &bytes) {
        eprintln!("error: {message}");
    }
}

/// Puts text on the clipboard, and returns whether that was allowed.
pub fn copy_text(text: &str) -> bool {
    system::clipboard_set(text);
    true
}
