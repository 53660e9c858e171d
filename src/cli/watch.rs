//! Notices when an author saves a content file.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use super::files;

const LOOK_EVERY: Duration = Duration::from_millis(200);

/// The time and size of every file.
type Listing = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

pub struct Watch {
    roots: Vec<PathBuf>,
    looked: Instant,
    loaded: Listing,
    /// What the last look found.
    seen: Listing,
}

fn list(roots: &[PathBuf]) -> Listing {
    let stamp = |path: &PathBuf| {
        path.metadata()
            .and_then(|file| Ok((file.modified()?, file.len())))
            .ok()
    };
    roots
        .iter()
        .flat_map(|root| files::paths(root).unwrap_or_default())
        .map(|path| (path.clone(), stamp(&path)))
        .collect()
}

impl Watch {
    /// Each root is a file or a folder.
    pub fn new(roots: Vec<PathBuf>) -> Self {
        let loaded = list(&roots);
        Self {
            roots,
            looked: Instant::now(),
            seen: loaded.clone(),
            loaded,
        }
    }

    /// Whether the files have changed and then kept still, as an editor may save in several steps.
    pub fn has_changed(&mut self) -> bool {
        if self.looked.elapsed() < LOOK_EVERY {
            return false;
        }
        let before = std::mem::replace(&mut self.seen, list(&self.roots));
        self.looked = Instant::now();
        before == self.seen && std::mem::replace(&mut self.loaded, before) != self.seen
    }
}
