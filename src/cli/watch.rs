//! Notices when an author saves a content file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use pegnova::content::media::MediaKind;

use super::files;
use crate::app::paths_within;

const LOOK_EVERY: Duration = Duration::from_millis(200);

/// What shows that a file has changed.
#[derive(Clone, PartialEq)]
struct Stamp {
    modified: SystemTime,
    bytes: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
        })
    }
}

/// Every file, with its stamp if that can be read.
type Listing = Vec<(PathBuf, Option<Stamp>)>;

fn list(roots: &[PathBuf]) -> Listing {
    let mut listing = Listing::new();
    for root in roots {
        let mut media = paths_within(root);
        media.retain(|path| MediaKind::of_name(path).is_some());
        let content = files::paths_under(root).unwrap_or_default();

        for path in content
            .into_iter()
            .chain(media.iter().map(|path| root.join(path)))
        {
            let stamp = Stamp::of(&path);
            listing.push((path, stamp));
        }
    }
    listing
}

pub struct Watch {
    /// Each is a file or a folder.
    roots: Vec<PathBuf>,
    last_look: Instant,
    /// What the last look found.
    seen: Listing,
    /// The files as the game last loaded them.
    loaded: Listing,
}

impl Watch {
    pub fn new(roots: Vec<PathBuf>) -> Self {
        let loaded = list(&roots);
        Self {
            roots,
            last_look: Instant::now(),
            seen: loaded.clone(),
            loaded,
        }
    }

    /// Whether the files have changed and then kept still, as an editor may save in several steps.
    /// Each change is reported once.
    pub fn has_changed(&mut self) -> bool {
        if self.last_look.elapsed() < LOOK_EVERY {
            return false;
        }

        let listing = list(&self.roots);
        self.last_look = Instant::now();

        let is_still_changing = listing != self.seen;
        if is_still_changing {
            self.seen = listing;
            return false;
        }

        let has_changed = listing != self.loaded;
        self.loaded = listing;
        has_changed
    }
}
