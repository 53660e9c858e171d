//! The page's speaker, gamepads, storage and files.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use pegnova::audio::{Frame, SoundStart};
use pegnova::content::{Error, Source};
use pegnova::math::vec2;
use pegnova::save::Storage;

use super::bridge::{self, call, tell};
use pegnova::input::Pad;

/// Web Audio, once a gesture has let it start.
pub struct Speaker;

impl Speaker {
    pub fn open() -> Self {
        Self
    }

    /// How much music is waiting, if anything can be heard at all.
    pub fn queued_seconds(&self) -> Option<f32> {
        Some(bridge::page_queued_seconds()).filter(|seconds| *seconds >= 0.0)
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        // SAFETY: the page copies the samples before it returns.
        unsafe { bridge::page_queue_music(frames.as_ptr().cast(), frames.len()) };
    }

    pub fn set_music_gain(&mut self, gain: f32) {
        bridge::page_music_gain(gain);
    }

    pub fn play(
        &mut self,
        SoundStart {
            number,
            samples,
            gain,
            rate,
            pan,
        }: SoundStart,
    ) {
        // SAFETY: the page copies the samples before it returns.
        unsafe { bridge::page_play(number, samples.as_ptr(), samples.len(), gain, rate, pan) };
    }
}

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    /// `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        let mut values = [0.0; 5];
        // SAFETY: the page writes exactly these five numbers.
        let connected = unsafe { bridge::page_gamepad(&raw mut values) };
        let [buttons, left_x, left_y, right_x, right_y] = values;
        connected.then_some(Pad {
            buttons: buttons as u32,
            sticks: [vec2(left_x, left_y), vec2(right_x, right_y)],
        })
    }
}

/// `localStorage`, which holds text: JSON goes in as it is, and anything else as base64.
pub struct PlatformStorage;

impl PlatformStorage {
    /// An author's own `game` has keys of its own.
    pub fn open(game: Option<&str>) -> Self {
        tell((
            "usePrefix",
            game.map_or("pegnova/".into(), |id| format!("pegnova-{id}/")),
        ));
        Self
    }
}

impl Storage for PlatformStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let decode = |text: String| {
            if key.ends_with(".json") {
                text.into()
            } else {
                BASE64.decode(text).unwrap_or_default()
            }
        };
        Ok(call::<Option<String>>(("load", key))?.map(decode))
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let text = if key.ends_with(".json") {
            String::from_utf8_lossy(bytes).into()
        } else {
            BASE64.encode(bytes)
        };
        call(("store", key, text))
    }

    fn remove(&mut self, key: &str) {
        tell(("remove", key));
    }

    fn list(&self) -> Vec<(String, usize)> {
        let lengths: Vec<(String, usize)> = call(["list"]).unwrap_or_default();
        lengths
            .into_iter()
            .map(|(key, length)| (key, length * 3 / 4))
            .collect()
    }
}

/// Hands a file to the player, and returns what to tell them.
pub fn export_file(name: &str, bytes: &[u8]) -> String {
    call(("download", name, BASE64.encode(bytes)))
        .map_or_else(|reason| reason, |()| format!("Downloading {name}"))
}

/// Files that the player picks, or drops on the page.
#[derive(Default)]
pub struct Imports(());

impl Imports {
    pub fn ask(&mut self) {
        tell(["pickFile"]);
    }

    pub fn take(&mut self) -> Option<Result<Source, Error>> {
        let (name, text): (String, String) = bridge::page_has_file()
            .then(|| call(["takeFile"]).ok())
            .flatten()?;
        Some(
            BASE64
                .decode(text)
                .map(|bytes| Source::new(&name, bytes))
                .map_err(|_| Error::new(&name, "cannot read it")),
        )
    }
}

/// The files of an author's own game, which the page has downloaded.
pub fn added_content() -> Vec<Source> {
    let files: Vec<(String, String)> = call(["content"]).unwrap_or_default();
    files
        .into_iter()
        .map(|(name, text)| Source::new(name, BASE64.decode(text).unwrap_or_default()))
        .collect()
}
