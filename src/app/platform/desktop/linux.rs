//! What is particular to Linux, and to the other systems that have X.

use std::path::PathBuf;

use macroquad::input::get_dropped_files;
pub use macroquad::miniquad::window::{clipboard_get, clipboard_set, set_fullscreen};
use pegnova::input::{Layout, letter_keys};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

/// Here miniquad names a key by what it types.
pub const NAMES_KEYS_BY_PLACE: bool = false;
pub const WHEEL_NOTCH: f32 = 1.0;

/// X numbers its keys this much higher than their scan codes.
const SCAN_CODE_OFFSET: u8 = 8;

pub fn prepare_window() {}

pub fn prefers_reduced_motion() -> bool {
    false
}

/// With no X server to ask, it is taken for a US one.
pub fn keyboard_layout() -> Layout {
    layout_from_server().unwrap_or_default()
}

fn layout_from_server() -> Option<Layout> {
    let (server, _) = x11rb::connect(None).ok()?;
    let first = server.setup().min_keycode;
    let count = server.setup().max_keycode - first;
    let mapping = server
        .get_keyboard_mapping(first, count)
        .ok()?
        .reply()
        .ok()?;

    let mut layout = Layout::default();
    for (scan_code, key) in letter_keys() {
        let place = usize::from((scan_code + SCAN_CODE_OFFSET).checked_sub(first)?);
        let symbol = mapping
            .keysyms
            .get(place * usize::from(mapping.keysyms_per_keycode))?;

        // The symbol of a Latin letter is its own code.
        if let Ok(code) = u8::try_from(*symbol) {
            layout.learn(key, char::from(code));
        }
    }
    Some(layout)
}

pub fn take_dropped_path() -> Option<PathBuf> {
    get_dropped_files().into_iter().find_map(|file| file.path)
}
