//! The desktop: a clock, and files.

use std::fs;
use std::path::Path;

use pegnova::replay::Recording;

use crate::app::{Launch, Status};

/// A desktop window can be closed from the title menu.
pub const CAN_QUIT: bool = true;

pub fn seconds() -> f64 {
    macroquad::time::get_time()
}

/// Pixels in a logical pixel.
pub fn pixel_ratio() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// Writes a file so that a reader, or a crash, never leaves half of one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let mut partial = path.as_os_str().to_owned();
    partial.push(".partial");
    // Renaming would replace a device or a link, where it should be written through.
    let special = fs::symlink_metadata(path).is_ok_and(|found| !found.is_file());
    let written = if special {
        fs::write(path, bytes)
    } else {
        fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path))
    };
    written.map_err(|error| format!("{}: cannot write it: {error}", path.display()))
}

pub fn publish_status(launch: &mut Launch, status: &Status) {
    let Some(path) = &launch.status_file else { return };
    if let Err(message) = write_whole(path, &serde_json::to_vec(status).expect("a status is plain data")) {
        eprintln!("error: {message}");
        launch.status_file = None;
    }
}

pub fn keep_replay(launch: &Launch, recording: &Recording) {
    if let Some(Err(message)) =
        launch.record_file.as_ref().map(|path| write_whole(path, &recording.replay().to_bytes()))
    {
        eprintln!("error: {message}");
    }
}
