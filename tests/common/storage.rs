//! Storage in memory, which can be full, or shared by two tabs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pegnova::save::{SaveStore, Storage};

/// Clones share their contents, as two tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub values: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub full: Rc<RefCell<bool>>,
    /// The most bytes that it holds in all.
    pub capacity: Rc<RefCell<Option<usize>>>,
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let old_size = self.values.borrow().get(key).map_or(0, Vec::len);
        let needed = self.bytes_used() - old_size + bytes.len();
        let is_over = self.capacity.borrow().is_some_and(|most| needed > most);

        if *self.full.borrow() || is_over {
            return Err("it is full".into());
        }
        self.values.borrow_mut().insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn list(&self) -> Vec<(String, usize)> {
        self.values
            .borrow()
            .iter()
            .map(|(key, bytes)| (key.clone(), bytes.len()))
            .collect()
    }
}

impl MemoryStorage {
    pub fn holding(key: &str, bytes: &[u8]) -> Self {
        let mut memory = Self::default();
        memory.set(key, bytes).unwrap();
        memory
    }

    pub fn bytes_used(&self) -> usize {
        self.values.borrow().values().map(Vec::len).sum()
    }

    pub fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    pub fn open(&self) -> SaveStore {
        SaveStore::open(Box::new(self.clone()))
    }
}
