//! A draft being edited, with undo and redo.

use std::collections::VecDeque;

use serde_json::Value;

use super::Draft;
use super::settle::settle;
use super::value::parse;

/// The oldest states are forgotten past this: thousands of them on an ordinary level.
const MOST_BYTES: usize = 16 * 1024 * 1024;

pub struct History {
    draft: Draft,
    /// What undo goes back to, oldest first. A state is kept as text, which is many times smaller.
    past: VecDeque<String>,
    /// What redo goes on to, nearest last.
    future: Vec<String>,
    /// The draft as it was when the drag under way began.
    before_drag: Option<Value>,
    revision: u64,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            past: VecDeque::new(),
            future: Vec::new(),
            before_drag: None,
            revision: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_dragging(&self) -> bool {
        self.before_drag.is_some()
    }

    /// Makes a change that one undo takes back.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        self.finish_drag();
        let result = self.drag(change);
        self.finish_drag();
        result
    }

    /// Shows a change to the draft as it was when the drag began. One undo takes back the whole
    /// drag.
    pub fn drag<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        let before = self
            .before_drag
            .get_or_insert_with(|| self.draft.value.clone());

        let mut value = before.clone();
        let result = change(&mut value);
        settle(&mut value);
        self.show(value);
        result
    }

    pub fn finish_drag(&mut self) {
        let Some(before) = self.before_drag.take() else {
            return;
        };
        if before == self.draft.value {
            return;
        }

        self.past.push_back(before.to_string());
        self.future.clear();
        while self.past.len() > 1 && self.bytes_of_past() > MOST_BYTES {
            self.past.pop_front();
        }
    }

    fn bytes_of_past(&self) -> usize {
        self.past.iter().map(String::len).sum()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.finish_drag();
        if let Some(text) = self.past.pop_back() {
            self.future.push(self.draft.value.to_string());
            self.show(parse(text.as_bytes()));
        }
    }

    pub fn redo(&mut self) {
        self.finish_drag();
        if let Some(text) = self.future.pop() {
            self.past.push_back(self.draft.value.to_string());
            self.show(parse(text.as_bytes()));
        }
    }

    fn show(&mut self, value: Value) {
        if value != self.draft.value {
            self.revision += 1;
        }
        self.draft.value = value;
    }
}
