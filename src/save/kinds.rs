//! The one list of what the save store keeps, exports and imports. A whole game in the Workshop is
//! a zip, which `editor::project` keeps apart from these.

use super::file::Save;
use crate::content::{DRAFT_PREFIX, Format, share_code};
use crate::replay::{Replay, Script};

/// How the keys of replays start.
pub(super) const BEST_PREFIX: &str = "best-";
pub(super) const MARKED_PREFIX: &str = "marked-";
pub(super) const LATEST_PREFIX: &str = "latest-";
/// How the key starts of what could not be read, and was set aside.
pub(super) const ASIDE_PREFIX: &str = "damaged-";
/// The most letters of a title that go into a file's name.
const LONGEST_FILE_STEM: usize = 48;

/// A kind of thing that people keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredKind {
    Replay,
    /// The voyage under way. As a file, it is a replay like any other.
    Voyage,
    Save,
    ShareCode,
    /// The input file of `pegnova sim`.
    InputScript,
    /// A level, rules or a pack. In storage, these are the Workshop's drafts.
    Content,
}

/// All that differs from kind to kind.
struct Description {
    /// The newest version of each format that it comes in.
    formats: &'static [Format],
    extension: &'static str,
    /// How its keys in storage start. With none, it is only ever a file.
    key_prefixes: &'static [&'static str],
    /// Whether a file is meant as one.
    recognises: fn(&[u8]) -> bool,
}

impl StoredKind {
    /// In the order that a file is tried against them.
    pub const ALL: [Self; 6] = [
        Self::Replay,
        Self::Voyage,
        Self::Save,
        Self::ShareCode,
        Self::InputScript,
        Self::Content,
    ];

    fn description(self) -> Description {
        match self {
            Self::Replay => Description {
                formats: &[Format::REPLAY],
                extension: "replay",
                key_prefixes: &[BEST_PREFIX, MARKED_PREFIX, LATEST_PREFIX],
                recognises: Replay::recognises,
            },
            Self::Voyage => Description {
                formats: &[Format::REPLAY],
                extension: "run",
                key_prefixes: &["voyage"],
                recognises: |_| false,
            },
            Self::Save => Description {
                formats: &[Format::SAVE],
                extension: "json",
                key_prefixes: &["save"],
                recognises: Save::recognises,
            },
            Self::ShareCode => Description {
                formats: &[Format::SHARE_CODE, Format::RIVAL, Format::DARE],
                extension: "txt",
                key_prefixes: &[],
                recognises: share_code::recognises,
            },
            Self::InputScript => Description {
                formats: &[],
                extension: "json",
                key_prefixes: &[],
                recognises: Script::recognises,
            },
            Self::Content => Description {
                formats: &[Format::LEVEL, Format::RULES, Format::PACK],
                extension: "json",
                key_prefixes: &[DRAFT_PREFIX],
                recognises: |_| true,
            },
        }
    }

    /// The newest version of each format that it comes in.
    pub fn formats(self) -> &'static [Format] {
        self.description().formats
    }

    /// What a file is meant as, whatever its name. Anything unknown is content, whose reader
    /// says best what is wrong with it.
    pub fn of_file(bytes: &[u8]) -> Self {
        Self::ALL
            .into_iter()
            .find(|kind| (kind.description().recognises)(bytes))
            .unwrap_or(Self::Content)
    }

    /// What is stored under a key. Nothing for what was set aside, or is not the game's.
    pub fn of_key(key: &str) -> Option<Self> {
        let (name, extension) = key.rsplit_once('.')?;
        Self::ALL.into_iter().find(|kind| {
            let description = kind.description();
            let mut prefixes = description.key_prefixes.iter();
            description.extension == extension && prefixes.any(|prefix| name.starts_with(prefix))
        })
    }

    /// The key in storage of the one with this name.
    pub(super) fn key(self, name: &str) -> String {
        format!("{name}.{}", self.description().extension)
    }

    /// A name to export one under.
    pub fn file_name(self, title: &str) -> String {
        self.key(&file_stem(title))
    }
}

/// The start of a file's name. `title` comes from content, so only its plain letters are used.
pub fn file_stem(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();

    let mut stem = words.join("-").to_lowercase();
    stem.truncate(LONGEST_FILE_STEM);
    if stem.is_empty() {
        stem = "pegnova".into();
    }
    stem
}
