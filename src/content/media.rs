//! An author's pictures and recordings, as files. Content names them, and the simulation reads none.

use std::collections::BTreeMap;
use std::sync::Arc;

use flate2::Crc;
use unicode_normalization::UnicodeNormalization;

use super::error::{NAME_CHARS, excerpt, unknown};

/// The most that one picture or recording may take.
pub const MAX_MEDIA_BYTES: usize = 16 << 20;
/// The most pixels across a picture, either way.
pub const MAX_PICTURE_SIDE: usize = 4_096;
/// The most pixels in all the pictures of a game.
const MAX_PIXELS: usize = 64_000_000;
const LONGEST_PATH: usize = 200;

/// What a media file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaKind {
    Picture,
    Recording,
}

impl MediaKind {
    pub const ALL: [Self; 2] = [Self::Picture, Self::Recording];

    /// What a file is meant to hold, by its extension.
    pub fn of_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "png" | "jpg" | "jpeg" => Some(Self::Picture),
            "wav" | "ogg" | "oga" | "mp3" => Some(Self::Recording),
            _ => None,
        }
    }

    /// What messages and the schema's `x-file` call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Recording => "recording",
        }
    }

    pub(super) fn formats(self) -> &'static str {
        match self {
            Self::Picture => "a PNG or JPEG picture",
            Self::Recording => "a WAV, Ogg or MP3 recording",
        }
    }
}

/// One picture or recording, still encoded.
#[derive(Debug)]
pub struct MediaFile {
    /// From the top of the project.
    pub path: String,
    pub kind: MediaKind,
    pub bytes: Vec<u8>,
    /// Tells one version of the file from another.
    pub checksum: u32,
    /// A picture's width and height, as its header has them.
    pub size: [usize; 2],
    /// Why it must not be decoded, as far as its length and its header tell.
    pub fault: Option<String>,
}

impl MediaFile {
    /// `None` for a file that is not named as media.
    pub fn new(path: &str, bytes: Vec<u8>) -> Option<Self> {
        let kind = MediaKind::of_name(path)?;
        let size = inspect(kind, &bytes);
        let mut checksum = Crc::new();
        checksum.update(&bytes);

        Some(Self {
            path: path.into(),
            kind,
            bytes,
            checksum: checksum.sum(),
            size: size.clone().unwrap_or_default(),
            fault: size.err(),
        })
    }

    /// Its name, without any folder.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

/// The size of a picture, or what is wrong with a file.
fn inspect(kind: MediaKind, bytes: &[u8]) -> Result<[usize; 2], String> {
    if bytes.len() > MAX_MEDIA_BYTES {
        let megabytes = MAX_MEDIA_BYTES >> 20;
        return Err(format!("it is over the limit of {megabytes} MB"));
    }
    if bytes.is_empty() {
        return Err("it is empty".into());
    }
    if kind == MediaKind::Recording {
        return Ok([0, 0]);
    }

    let size = imagesize::blob_size(bytes).map_err(|_| format!("it is not {}", kind.formats()))?;
    let sides = [size.width, size.height];
    if !sides
        .iter()
        .all(|side| (1..=MAX_PICTURE_SIDE).contains(side))
    {
        let [width, height] = sides;
        return Err(format!(
            "it is {width}×{height} pixels, and the limit is {MAX_PICTURE_SIDE} each way"
        ));
    }
    Ok(sides)
}

/// A path as it is compared. Systems differ in their slashes, in whether case counts, and in how
/// they write an accent.
pub fn plain_path(path: &str) -> String {
    let path = path.replace('\\', "/").to_lowercase();
    path.trim_start_matches("./").nfd().collect()
}

/// Whether a name is the whole of a path, or its end. Both are [`plain_path`]s.
pub fn is_named(path: &str, name: &str) -> bool {
    path.strip_suffix(name)
        .is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
}

/// Requires that a path stays within the folder that it is counted from.
pub fn check_path(path: &str) -> Result<(), String> {
    let climbs = path.split(['/', '\\']).any(|part| part == "..");
    if climbs || path.starts_with(['/', '\\']) || path.contains(':') {
        return Err("a path cannot leave its project; put the file in the project".into());
    }
    if path.is_empty() || path.len() > LONGEST_PATH || path.contains(char::is_control) {
        return Err(format!(
            "expected a file name of 1 to {LONGEST_PATH} letters"
        ));
    }
    Ok(())
}

/// All the media of some content. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Media {
    /// By [`plain_path`].
    files: BTreeMap<String, Arc<MediaFile>>,
}

impl Media {
    /// Takes the place of any file with the same path.
    pub fn insert(&mut self, mut file: MediaFile) {
        let key = plain_path(&file.path);
        self.files.remove(&key);

        let pixels_of = |file: &MediaFile| file.size[0] * file.size[1];
        let sound_files = self.files().filter(|file| file.fault.is_none());
        let pixels: usize = sound_files.map(|file| pixels_of(file)).sum();
        if pixels + pixels_of(&file) > MAX_PIXELS {
            let millions = MAX_PIXELS / 1_000_000;
            file.fault = Some(format!(
                "with it, the pictures are over the limit of {millions} million pixels in all"
            ));
        }
        self.files.insert(key, Arc::new(file));
    }

    pub fn remove(&mut self, path: &str) {
        self.files.remove(&plain_path(path));
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<MediaFile>> {
        self.files.values()
    }

    /// The file that content means by a name: of those whose paths end so, the nearest the top.
    pub fn find(&self, name: &str) -> Option<&Arc<MediaFile>> {
        let name = plain_path(name);
        let candidates = self.files.iter().filter(|(path, _)| is_named(path, &name));
        let (_, file) = candidates.min_by_key(|(path, _)| path.len())?;
        Some(file)
    }

    /// Requires that a name leads to a file that can be decoded.
    pub(super) fn check(&self, name: &str, kind: MediaKind) -> Result<(), String> {
        let quoted = excerpt(name, NAME_CHARS);
        if let Some(file) = self.find(name) {
            return match &file.fault {
                Some(fault) => Err(format!("cannot use `{quoted}`: {fault}")),
                None => Ok(()),
            };
        }

        let alike = self.files().filter(|file| file.kind == kind);
        let names: Vec<&str> = alike.map(|file| file.name()).collect();
        if names.is_empty() {
            return Err(format!("the file `{quoted}` is missing"));
        }
        Err(unknown("file", name, names))
    }
}
