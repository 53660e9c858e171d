//! The desktop.

mod files;
mod gamepads;
mod speaker;
mod text_box;

use pegnova::replay::Recording;

pub use files::{Imports, PlatformStorage, export_file, read_file, write_whole};
pub use gamepads::Gamepads;
pub use speaker::Speaker;
pub use text_box::TextBox;

use crate::app::launch::Overrides;
use crate::app::status::Status;

/// A desktop window can be closed from the title menu.
pub const CAN_QUIT: bool = true;

pub fn seconds() -> f64 {
    macroquad::time::get_time()
}

/// Pixels in a logical pixel.
pub fn pixel_ratio() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// Whether the game fills the screen, given what was last asked for.
pub fn is_fullscreen(asked: bool) -> bool {
    asked
}

pub fn set_fullscreen(on: bool) {
    macroquad::miniquad::window::set_fullscreen(on);
}

pub fn publish_status(overrides: &mut Overrides, status: &mut Status) {
    let Some(path) = &overrides.status_file else {
        return;
    };
    if let Err(message) = write_whole(
        path,
        &serde_json::to_vec(status).expect("a status is plain data"),
        false,
    ) {
        eprintln!("error: {message}");
        overrides.status_file = None;
    }
}

/// Writes the attempt to the file from `--record`.
pub fn record_to_file(overrides: &Overrides, recording: &Recording) {
    if let Some(Err(message)) = overrides
        .record_file
        .as_ref()
        .map(|path| write_whole(path, &recording.replay().to_bytes(), true))
    {
        eprintln!("error: {message}");
    }
}

/// Puts text on the clipboard, and returns whether that was allowed.
pub fn copy_text(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(text);
    true
}
