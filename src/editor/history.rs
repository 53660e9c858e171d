//! A draft being edited, with undo and redo.

use std::collections::VecDeque;

use serde_json::Value;

use super::Draft;
use super::value::parse;

/// The oldest steps are forgotten past this: thousands of steps on an ordinary level.
const MOST_BYTES: usize = 16 << 20;

pub struct History {
    draft: Draft,
    /// Each state is kept as text, which is many times smaller.
    past: VecDeque<String>,
    future: Vec<String>,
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

    /// Makes one step.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        self.finish_drag();
        let result = self.drag(change);
        self.finish_drag();
        result
    }

    /// Shows a change to the draft as it was when the drag began. The whole drag is one step.
    pub fn drag<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        let mut value = self
            .before_drag
            .get_or_insert_with(|| self.draft.value.clone())
            .clone();
        let result = change(&mut value);
        self.show(
            Draft {
                kind: self.draft.kind,
                value,
            }
            .settled()
            .value,
        );
        result
    }

    pub fn finish_drag(&mut self) {
        if let Some(before) = self
            .before_drag
            .take()
            .filter(|before| *before != self.draft.value)
        {
            self.past.push_back(before.to_string());
            self.future.clear();
            while self.past.len() > 1
                && self.past.iter().map(String::len).sum::<usize>() > MOST_BYTES
            {
                self.past.pop_front();
            }
        }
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
        self.revision += u64::from(value != self.draft.value);
        self.draft.value = value;
    }
}
