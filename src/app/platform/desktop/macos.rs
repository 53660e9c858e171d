//! What is particular to macOS.

use std::path::PathBuf;

use arboard::Clipboard;
use macroquad::input::get_dropped_files;
pub use macroquad::miniquad::window::set_fullscreen;
use objc2_app_kit::NSWorkspace;
use pegnova::input::Layout;

pub const NAMES_KEYS_BY_PLACE: bool = true;
/// A trackpad counts in points, and a wheel gives 10 or more for a notch.
pub const WHEEL_NOTCH: f32 = 20.0;

pub fn prepare_window() {}

pub fn prefers_reduced_motion() -> bool {
    NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion()
}

/// It is learned as the player types.
pub fn keyboard_layout() -> Layout {
    Layout::default()
}

/// miniquad's clipboard does nothing here.
pub fn clipboard_get() -> Option<String> {
    Clipboard::new().ok()?.get_text().ok()
}

pub fn clipboard_set(text: &str) {
    // The code is on show as well, so there is nothing more to do about a refusal.
    let _ = Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text));
}

pub fn take_dropped_path() -> Option<PathBuf> {
    get_dropped_files().into_iter().find_map(|file| file.path)
}
