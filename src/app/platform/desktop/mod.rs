//! The desktop: its window, clock and clipboard, and the files that the command line names.

mod files;
mod gamepads;
mod speaker;
mod storage;
mod text_box;

use macroquad::miniquad::window;
use macroquad::time::get_time;
use pegnova::replay::Recording;

pub use files::{Imports, export_file, read_file, write_whole};
pub use gamepads::Gamepads;
pub use speaker::Speaker;
pub use storage::PlatformStorage;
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

pub fn set_fullscreen(on: bool) {
    window::set_fullscreen(on);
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
    window::clipboard_set(text);
    true
}
