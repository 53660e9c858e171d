//! All of an author's projects in their storage, and the one that is open.

use std::collections::BTreeMap;

use flate2::Crc;

use super::piece::GAME_PATH;
use super::{Piece, Project};
use crate::content::Source;
use crate::editor::Draft;
use crate::save::Storage;

/// A project, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// Its folder in storage.
    pub id: String,
    pub title: String,
    /// The id of its sprite.
    pub icon: Option<String>,
}

struct Open {
    id: String,
    project: Project,
    /// The checksum of each file, as it was last read from storage or written there.
    stored: BTreeMap<String, u32>,
}

pub struct Projects {
    /// Each key is a project's id, a slash, and the path of one of its files.
    storage: Box<dyn Storage>,
    open: Option<Open>,
    bin: Vec<Open>,
    /// Why the open project is only in memory, for as long as it is.
    failure: Option<String>,
    notices: Vec<String>,
    /// Goes up with every change to the open project, and as one opens or closes.
    revision: u64,
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}

fn checksums(project: &Project) -> BTreeMap<String, u32> {
    // Media is large, and knows its own.
    let known: BTreeMap<&str, u32> = project
        .media()
        .files()
        .map(|file| (file.path.as_str(), file.checksum))
        .collect();
    let of_file = |(path, bytes): (&str, &[u8])| {
        (
            path.to_owned(),
            known.get(path).copied().unwrap_or_else(|| checksum(bytes)),
        )
    };
    project.files().map(of_file).collect()
}

impl Projects {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            open: None,
            bin: Vec::new(),
            failure: None,
            notices: Vec::new(),
            revision: 0,
        }
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Listed> {
        let listed = |(key, _): (String, usize)| {
            let (id, _) = key.split_once('/').filter(|(_, path)| *path == GAME_PATH)?;
            let game = Source::new(GAME_PATH, self.storage.get(&key).ok()??);
            let game = Draft::read(&game)
                .ok()
                .and_then(|draft| Piece::split(&game, &draft).pop());

            Some(Listed {
                id: id.into(),
                title: game.as_ref().map_or("Unreadable".into(), Piece::name),
                icon: game.and_then(|game| Some(game.body()["icon"].as_str()?.into())),
            })
        };

        let mut projects: Vec<Listed> =
            self.storage.list().into_iter().filter_map(listed).collect();
        projects.sort_by(|a, b| b.id.cmp(&a.id));
        projects
    }

    /// An id that no project has, which also serves as that of a new game.
    pub fn new_id(&self, unix_seconds: u64) -> String {
        let ids = (unix_seconds..).map(|number| format!("game-{number:08x}"));
        ids.into_iter()
            .find(|id| {
                self.paths_of(id).is_empty() && self.bin.iter().all(|binned| binned.id != *id)
            })
            .expect("the numbers never run out")
    }

    fn paths_of(&self, id: &str) -> Vec<String> {
        let folder = format!("{id}/");
        let keys = self.storage.list().into_iter();
        keys.filter_map(|(key, _)| Some(key.strip_prefix(&folder)?.into()))
            .collect()
    }

    /// Stores a new project, and opens it.
    pub fn create(&mut self, id: &str, project: Project) {
        self.open = Some(Open {
            id: id.into(),
            project,
            stored: BTreeMap::new(),
        });
        self.store();
    }

    /// Opens a project as storage has it now. Returns why it cannot be read, if it cannot.
    pub fn open(&mut self, id: &str) -> Result<(), String> {
        let mut files = Vec::new();
        for path in self.paths_of(id) {
            let bytes = self.storage.get(&format!("{id}/{path}"))?;
            files.extend(bytes.map(|bytes| Source::new(path, bytes)));
        }

        self.open = Some(Open {
            id: id.into(),
            stored: files
                .iter()
                .map(|file| (file.name.clone(), checksum(&file.bytes)))
                .collect(),
            project: Project::of_files(files),
        });
        self.failure = None;
        self.revision += 1;
        Ok(())
    }

    pub fn close(&mut self) {
        self.open = None;
        self.failure = None;
        self.revision += 1;
    }

    /// Takes the open project out of storage. It stays in the bin until the game is closed.
    pub fn discard(&mut self) {
        let Some(open) = self.open.take() else {
            return;
        };

        let id = &open.id;
        for path in self.paths_of(id) {
            self.storage.remove(&format!("{id}/{path}"));
        }
        self.bin.push(open);
        self.close();
    }

    /// The title of the project that was last discarded.
    pub fn last_discarded(&self) -> Option<String> {
        Some(self.bin.last()?.project.title())
    }

    /// Stores that again, and opens it.
    pub fn undo_discard(&mut self) {
        if let Some(Open { id, project, .. }) = self.bin.pop() {
            self.create(&id, project);
        }
    }

    pub fn project(&self) -> Option<&Project> {
        Some(&self.open.as_ref()?.project)
    }

    pub fn open_id(&self) -> Option<&str> {
        Some(&self.open.as_ref()?.id)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn unsaved_reason(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// What the author should be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Changes the open project, if there is one, and stores what has changed.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Project) -> T) -> Option<T> {
        let result = change(&mut self.open.as_mut()?.project);
        self.store();
        Some(result)
    }

    /// Tries again to store whatever could not be.
    pub fn retry(&mut self) {
        if self.failure.is_some() {
            self.failure = self.write_changes().err();
        }
    }

    fn store(&mut self) {
        self.revision += 1;
        self.keep_versions_from_elsewhere();
        self.failure = self.write_changes().err();
    }

    /// Where another tab has changed a piece that is about to be written, its version becomes a copy.
    fn keep_versions_from_elsewhere(&mut self) {
        let Some(Open {
            id,
            project,
            stored,
        }) = &mut self.open
        else {
            return;
        };

        let is_changed =
            |piece: &&Piece| stored.get(piece.path()) != Some(&checksum(&piece.source.bytes));
        let changed: Vec<Piece> = project.pieces().filter(is_changed).cloned().collect();
        for piece in changed {
            let Ok(Some(bytes)) = self.storage.get(&format!("{id}/{}", piece.path())) else {
                continue;
            };
            let is_as_it_was = stored.get(piece.path()) == Some(&checksum(&bytes));
            if is_as_it_was || bytes == piece.source.bytes || piece.path() == GAME_PATH {
                continue;
            }

            if let Ok(draft) = Draft::read(&Source::new(piece.path(), bytes)) {
                let copy_id = project.free_id(piece.section(), &piece.id);
                project.replace(&copy_id, &draft);
                self.notices.push(format!(
                    "Another tab changed {}, so its version is kept as a copy.",
                    piece.described()
                ));
            }
        }
    }

    /// Nothing is removed until all that is new has been written.
    fn write_changes(&mut self) -> Result<(), String> {
        let Some(Open {
            id,
            project,
            stored,
        }) = &mut self.open
        else {
            return Ok(());
        };

        let wanted = checksums(project);
        for (path, bytes) in project.files() {
            if stored.get(path) != wanted.get(path) {
                self.storage.set(&format!("{id}/{path}"), bytes)?;
                stored.insert(path.into(), wanted[path]);
            }
        }
        for path in stored.keys().filter(|path| !wanted.contains_key(*path)) {
            self.storage.remove(&format!("{id}/{path}"));
        }
        *stored = wanted;
        Ok(())
    }
}
