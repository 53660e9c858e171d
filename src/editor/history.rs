//! A draft being edited, with its selection, undo and redo.

use std::collections::VecDeque;
use std::mem;

use serde_json::Value;

use super::identity::{IdSource, Identities};
use super::settle::Wishes;
use super::value::parse;
use super::{Draft, elements, selection};

/// The oldest states are forgotten past this: thousands of them on an ordinary level.
const MOST_BYTES: usize = 16 * 1024 * 1024;

/// What goes with one state of the file, and is not in it.
#[derive(Clone)]
struct Notes {
    identities: Identities,
    wishes: Wishes,
}

/// A state to come back to. Its file is kept as text, which is many times smaller.
struct Snapshot {
    text: String,
    notes: Notes,
}

impl Snapshot {
    fn bytes(&self) -> usize {
        self.text.len() + self.notes.identities.bytes()
    }
}

/// The state that a drag began from.
struct DragStart {
    value: Value,
    notes: Notes,
}

pub struct History {
    draft: Draft,
    notes: Notes,
    /// The pointer of each selected element. It follows them through every edit and undo.
    selection: Vec<String>,
    /// What undo goes back to, oldest first.
    past: VecDeque<Snapshot>,
    /// What redo goes on to, nearest last.
    future: Vec<Snapshot>,
    drag_start: Option<DragStart>,
    id_source: IdSource,
    revision: u64,
    interruptions: u64,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        let mut id_source = IdSource::default();
        let mut identities = Identities::default();
        identities.follow(&Value::Null, &draft.value, &mut id_source);

        Self {
            notes: Notes {
                identities,
                wishes: Wishes::guessed_from(&draft.value),
            },
            draft,
            selection: Vec::new(),
            past: VecDeque::new(),
            future: Vec::new(),
            drag_start: None,
            id_source,
            revision: 0,
            interruptions: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Goes up with all that ends a gesture: an edit, an undo, or another selection. A gesture that
    /// began before that must do no more.
    pub fn interruptions(&self) -> u64 {
        self.interruptions
    }

    fn interrupt(&mut self) {
        self.finish_drag();
        self.interruptions += 1;
    }

    pub fn selection(&self) -> &[String] {
        &self.selection
    }

    pub fn select(&mut self, pointers: Vec<String>) {
        self.interrupt();
        self.selection = pointers;
    }

    pub fn select_all(&mut self) {
        let elements = elements(&self.draft.value).into_iter();
        self.select(elements.map(|element| element.pointer).collect());
    }

    /// A press on an element. With Shift it goes in or out, and otherwise it alone is selected.
    pub fn pick(&mut self, pointer: &str, shift: bool) {
        let mut pointers = mem::take(&mut self.selection);
        let is_selected = pointers.iter().any(|selected| selected == pointer);

        match (is_selected, shift) {
            (true, true) => pointers.retain(|selected| selected != pointer),
            (true, false) => {}
            (false, true) => pointers.push(pointer.into()),
            (false, false) => pointers = vec![pointer.into()],
        }
        self.select(pointers);
    }

    pub fn is_dragging(&self) -> bool {
        self.drag_start.is_some()
    }

    /// Makes a change that one undo takes back.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        self.interrupt();
        let result = self.drag(change);
        self.finish_drag();
        result
    }

    /// Like [`Self::edit`], for a change to the selected elements.
    pub fn edit_selected<T>(&mut self, change: impl FnOnce(&mut Value, &[String]) -> T) -> T {
        let selection = self.selection.clone();
        self.edit(|level| change(level, &selection))
    }

    pub fn delete_selected(&mut self) {
        self.interrupt();
        let doomed = mem::take(&mut self.selection);

        self.change(|level, identities| {
            identities.forget(&doomed);
            selection::delete(level, &doomed);
        });
        self.finish_drag();
    }

    /// Shows a change to the draft as it was when the drag began. One undo takes back the whole
    /// drag.
    pub fn drag<T>(&mut self, change: impl FnOnce(&mut Value) -> T) -> T {
        self.change(|level, _| change(level))
    }

    /// Like [`Self::drag`], for a change to the selected elements.
    pub fn drag_selected(&mut self, change: impl FnOnce(&mut Value, &[String])) {
        let selection = self.selection.clone();
        self.drag(|level| change(level, &selection));
    }

    /// Like [`Self::drag`], for a change that adds an element. That is then selected.
    pub fn drag_new(&mut self, place: impl FnOnce(&mut Value) -> Option<String>) {
        self.selection = Vec::from_iter(self.drag(place));
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Value, &mut Identities) -> T) -> T {
        let start = self.drag_start.get_or_insert_with(|| DragStart {
            value: self.draft.value.clone(),
            notes: self.notes.clone(),
        });
        let mut value = start.value.clone();
        let mut notes = start.notes.clone();

        let result = change(&mut value, &mut notes.identities);
        if value != start.value {
            notes.wishes.settle(&start.value, &mut value);
        }
        notes
            .identities
            .follow(&start.value, &value, &mut self.id_source);

        self.show(value, notes);
        result
    }

    /// Ends a drag with the draft as it was before.
    pub fn cancel_drag(&mut self) {
        if let Some(DragStart { value, notes }) = self.drag_start.take() {
            self.show(value, notes);
        }
        self.interruptions += 1;
    }

    pub fn finish_drag(&mut self) {
        let Some(DragStart { value, notes }) = self.drag_start.take() else {
            return;
        };
        if value == self.draft.value {
            return;
        }

        self.past.push_back(Snapshot {
            text: value.to_string(),
            notes,
        });
        self.future.clear();

        while self.past.len() > 1 && self.bytes_of_past() > MOST_BYTES {
            self.past.pop_front();
        }
    }

    fn bytes_of_past(&self) -> usize {
        self.past.iter().map(Snapshot::bytes).sum()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.interrupt();
        if let Some(snapshot) = self.past.pop_back() {
            let present = self.go_to(snapshot);
            self.future.push(present);
        }
    }

    pub fn redo(&mut self) {
        self.interrupt();
        if let Some(snapshot) = self.future.pop() {
            let present = self.go_to(snapshot);
            self.past.push_back(present);
        }
    }

    /// Returns the state that it leaves.
    fn go_to(&mut self, snapshot: Snapshot) -> Snapshot {
        let present = Snapshot {
            text: self.draft.value.to_string(),
            notes: self.notes.clone(),
        };
        self.show(parse(snapshot.text.as_bytes()), snapshot.notes);
        present
    }

    fn show(&mut self, value: Value, notes: Notes) {
        if value != self.draft.value {
            self.revision += 1;
        }

        self.selection = self
            .notes
            .identities
            .carry_over(&self.selection, &notes.identities);
        self.draft.value = value;
        self.notes = notes;
    }
}
