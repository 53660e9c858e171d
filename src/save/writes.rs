//! Storage that loses nothing when it is full: what cannot be written waits in memory, and reads
//! as if it had been.

use std::collections::BTreeMap;
use std::mem;

use super::kinds::{ASIDE_PREFIX, LATEST_PREFIX, StoredKind};

/// Named bytes that outlast the game. Every error is a reason fit to show.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String>;

    /// Either replaces the whole value, or leaves the old one as it was.
    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String>;

    fn remove(&mut self, key: &str);

    /// Every key, with the size of its value.
    fn list(&self) -> Vec<(String, usize)>;
}

/// What a write may do when it does not fit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Room {
    /// Give up replays of latest attempts, if that is enough.
    Make,
    AsItIs,
}

/// One thing in storage.
pub(super) struct Entry {
    pub key: String,
    /// In bytes.
    pub size: usize,
}

/// A write that is waiting.
struct Unsaved {
    bytes: Vec<u8>,
    /// What storage held when it was first tried.
    replaces: Option<Vec<u8>>,
    reason: String,
}

/// A write that was overtaken while it waited: another tab has stored something else under its key.
pub(super) struct Overtaken {
    pub key: String,
    pub bytes: Vec<u8>,
}

pub(super) struct Files {
    storage: Box<dyn Storage>,
    unsaved: BTreeMap<String, Unsaved>,
}

impl Files {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: BTreeMap::new(),
        }
    }

    /// What storage itself holds.
    pub fn stored(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.storage.get(key)
    }

    /// Storage that cannot be read counts as empty. That is reported with the save.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        match self.unsaved.get(key) {
            Some(unsaved) => Some(unsaved.bytes.clone()),
            None => self.stored(key).ok().flatten(),
        }
    }

    /// Everything, in order of key.
    pub fn all(&self) -> Vec<Entry> {
        let mut sizes = BTreeMap::from_iter(self.storage.list());
        for (key, unsaved) in &self.unsaved {
            sizes.insert(key.clone(), unsaved.bytes.len());
        }
        sizes
            .into_iter()
            .map(|(key, size)| Entry { key, size })
            .collect()
    }

    pub fn list(&self, kind: StoredKind) -> Vec<Entry> {
        let mut entries = self.all();
        entries.retain(|entry| StoredKind::of_key(&entry.key) == Some(kind));
        entries
    }

    /// Why something is waiting, if anything is.
    pub fn failure(&self) -> Option<&str> {
        let unsaved = self.unsaved.values().next()?;
        Some(&unsaved.reason)
    }

    /// Writes now, or else when [`Self::retry`] can.
    pub fn keep(&mut self, key: &str, bytes: Vec<u8>) {
        // Only a retry can tell what has become of the key since the first write began to wait.
        if let Some(unsaved) = self.unsaved.get_mut(key) {
            unsaved.bytes = bytes;
            return;
        }

        if let Err(reason) = self.set(key, &bytes, Room::Make) {
            self.hold(key, bytes, reason);
        }
    }

    fn hold(&mut self, key: &str, bytes: Vec<u8>, reason: String) {
        let replaces = self.stored(key).ok().flatten();
        self.unsaved.insert(
            key.into(),
            Unsaved {
                bytes,
                replaces,
                reason,
            },
        );
    }

    /// Tries again all that is waiting, and hands back what must not simply be written any more.
    pub fn retry(&mut self) -> Vec<Overtaken> {
        let mut overtaken = Vec::new();

        for (
            key,
            Unsaved {
                bytes, replaces, ..
            },
        ) in mem::take(&mut self.unsaved)
        {
            if self.stored(&key).ok().flatten() != replaces {
                overtaken.push(Overtaken { key, bytes });
            } else if let Err(reason) = self.storage.set(&key, &bytes) {
                self.hold(&key, bytes, reason);
            }
        }
        overtaken
    }

    /// Writes now, or not at all.
    pub fn set(&mut self, key: &str, bytes: &[u8], room: Room) -> Result<(), String> {
        let result = self.storage.set(key, bytes);
        if result.is_err() && room == Room::Make && self.set_in_place_of_replays(key, bytes) {
            return Ok(());
        }
        result
    }

    /// Takes out replays of latest attempts, largest first, until the write fits. If it never does,
    /// they all go back.
    fn set_in_place_of_replays(&mut self, key: &str, bytes: &[u8]) -> bool {
        let mut spare = self.storage.list();
        spare.retain(|(other, _)| {
            other.starts_with(LATEST_PREFIX) && other != key && !self.unsaved.contains_key(other)
        });
        spare.sort_by_key(|(_, size)| *size);

        let mut taken_out = Vec::new();
        while let Some((other, _)) = spare.pop() {
            if let Ok(Some(replay)) = self.stored(&other) {
                self.storage.remove(&other);
                taken_out.push((other, replay));
            }
            if self.storage.set(key, bytes).is_ok() {
                return true;
            }
        }

        for (other, replay) in taken_out {
            if let Err(reason) = self.storage.set(&other, &replay) {
                self.hold(&other, replay, reason);
            }
        }
        false
    }

    /// What another tab has stored while a write waited is not this one's to remove.
    pub fn remove(&mut self, key: &str) {
        let is_overtaken = self
            .unsaved
            .remove(key)
            .is_some_and(|unsaved| self.stored(key).ok().flatten() != unsaved.replaces);
        if !is_overtaken {
            self.storage.remove(key);
        }
    }

    /// Moves what is under a key to one that nothing reads, and returns that.
    pub fn set_aside(&mut self, key: &str) -> Result<String, String> {
        let bytes = self.get(key).unwrap_or_default();
        let aside = self.free_aside_key(key);

        self.set(&aside, &bytes, Room::Make)?;
        self.remove(key);
        Ok(aside)
    }

    /// Takes in what cannot be read, unless it has been set aside here already.
    pub fn take_in_damaged(&mut self, key: &str, bytes: Vec<u8>) {
        let is_same = |entry: &Entry| {
            entry.key.starts_with(ASIDE_PREFIX) && self.get(&entry.key).as_ref() == Some(&bytes)
        };
        if self.all().iter().any(is_same) {
            return;
        }

        let is_free = key.starts_with(ASIDE_PREFIX) && self.get(key).is_none();
        let key = if is_free {
            key.into()
        } else {
            self.free_aside_key(key)
        };
        self.keep(&key, bytes);
    }

    fn free_aside_key(&self, key: &str) -> String {
        let key = key.trim_start_matches(ASIDE_PREFIX);
        let (name, extension) = key.rsplit_once('.').unwrap_or((key, ""));

        (1..)
            .map(|number| format!("{ASIDE_PREFIX}{name}-{number}.{extension}"))
            .find(|aside| self.get(aside).is_none())
            .expect("the numbers never run out")
    }
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
