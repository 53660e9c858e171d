//! Draws a form, and makes the changes that its rows ask for.

use pegnova::content::Pack;
use pegnova::editor::{self, Draft, Form, Kind, Property};
use serde_json::Value;

use super::form_row::{Change, FormRow, RowStyle, typed_field};
use super::open_draft::OpenDraft;
use crate::app::gfx::{Rect, Style};
use crate::app::skin::MUTED;
use crate::app::ui::{Look, Tab, Ui};

const SEARCH: &str = "Search";
const LEAST_ROWS_FOR_SEARCH: f32 = 5.0;
const ROWS_ABOVE_WANTED: usize = 2;
const SCROLL_BAR_ROOM: f32 = 12.0;
/// A number that ends up no more than this above what was typed has only been rounded.
const ROUNDING: f64 = 0.01;

/// Says by its pointer whether a row is shown.
type Filter = Box<dyn Fn(&str) -> bool>;

#[derive(Default)]
pub struct FormView {
    form: Form,
    /// The part of the draft that is on show.
    pointer: String,
    /// How far it is scrolled.
    first_row: usize,
    filter: Option<Filter>,
    /// The pointer of a row to scroll to.
    wanted: Option<String>,
}

impl FormView {
    pub fn opened() -> Self {
        Self {
            form: Form::opened(),
            ..Self::default()
        }
    }

    pub fn keeping(self, filter: impl Fn(&str) -> bool + 'static) -> Self {
        Self {
            filter: Some(Box::new(filter)),
            ..self
        }
    }

    /// Shows the draft from its top level.
    pub fn run_on_whole(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        self.run(ui, open, &[String::new()], area);
    }

    /// Shows the first of `pointers`. A change is made to each of them that has the key.
    pub fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, pointers: &[String], area: Rect) {
        if self.pointer != pointers[0] {
            self.pointer = pointers[0].clone();
            self.first_row = 0;
            self.form.search.clear();
        }

        let style = RowStyle::new(ui, area.width());
        let area = self.run_search(ui, area, style);
        let properties = self.properties(open);
        self.scroll_to_wanted(&properties);
        let row_width = area.width() - SCROLL_BAR_ROOM;
        let rows_that_fit = (area.height() / style.height()) as usize;
        self.first_row = self
            .first_row
            .min(properties.len().saturating_sub(rows_that_fit));

        let shown = properties.iter().skip(self.first_row).take(rows_that_fit);
        for (index, property) in shown.enumerate() {
            let top = area.min.y + style.height() * index as f32;
            let row = FormRow {
                property,
                area: Rect::new(area.min.x, top, row_width, style.height()),
                style,
            };
            if let Some(change) = row.run(ui, &mut self.form, open) {
                self.edit(ui, open, pointers, property, &change);
            }
        }

        // This comes after the rows, so that one which is being typed into hands over its text first.
        ui.scroll(area, &mut self.first_row, properties.len(), rows_that_fit);
        if let Some(tab) = ui.take_tab() {
            self.follow_tab(ui, open, &tab, &properties, rows_that_fit);
        }
    }

    /// Opens the groups that a row is in, and scrolls to it.
    pub fn reveal(&mut self, pointer: &str) {
        self.form.reveal(pointer);
        self.wanted = Some(pointer.into());
    }

    /// The row itself may not be there, as when it is a key that is missing.
    fn scroll_to_wanted(&mut self, properties: &[Property]) {
        let Some(wanted) = self.wanted.take() else {
            return;
        };

        let holds_it =
            |row: &Property| format!("{wanted}/").starts_with(&format!("{}/", row.pointer));
        self.first_row = properties
            .iter()
            .rposition(holds_it)
            .unwrap_or(0)
            .saturating_sub(ROWS_ABOVE_WANTED);
    }

    /// Returns the room that is left. A short form has no room for a search, and no need of one.
    fn run_search(&mut self, ui: &mut Ui, area: Rect, style: RowStyle) -> Rect {
        if area.height() < LEAST_ROWS_FOR_SEARCH * style.height() {
            return area;
        }

        let (row, rest) = area.split_top(ui.target(25.0), 4.0);
        let (entry, clear) = row.split_right(row.height(), 3.0);
        ui.explain(entry, "Type a word, to see only the settings that have it.");

        let before = self.form.search.clone();
        let entered = ui.entry(SEARCH, entry, &before);
        match entered.as_deref().or(ui.typed_so_far(SEARCH)) {
            Some(words) => self.form.search = words.trim().into(),
            None if before.is_empty() => {
                ui.frontend.canvas.text(
                    SEARCH,
                    entry.centre(),
                    Style::new(14.0, MUTED.fade(0.7)).centred(),
                );
            }
            None => {}
        }
        if ui.keyed_button(
            "Clear search",
            "×",
            clear,
            Look::enabled(!before.is_empty()),
        ) {
            self.form.search.clear();
        }

        if self.form.search != before {
            self.first_row = 0;
        }
        rest
    }

    /// Opens the next field that is typed into, and scrolls to it. `before` are the rows as they were
    /// before the last one was entered.
    fn follow_tab(
        &mut self,
        ui: &mut Ui,
        open: &OpenDraft,
        tab: &Tab,
        before: &[Property],
        rows_that_fit: usize,
    ) {
        let pack = &open.review.pack;
        let is_left = |property: &Property| {
            typed_field(property, pack).is_some_and(|field| field.key == tab.from)
        };
        let from = before.iter().position(is_left).unwrap_or(0);

        let properties = self.properties(open);
        let count = properties.len();
        let row_after = |steps: usize| {
            if tab.backward {
                (from + count - steps) % count
            } else {
                (from + steps) % count
            }
        };
        let with_field = |row: usize| Some((row, typed_field(&properties[row], pack)?));
        let Some((row, field)) = (1..=count).map(row_after).find_map(with_field) else {
            return;
        };

        let least_first_row = (row + 1).saturating_sub(rows_that_fit);
        self.first_row = self.first_row.min(row).max(least_first_row);
        ui.tab_to(&field.key, &field.text);
    }

    fn properties(&self, open: &OpenDraft) -> Vec<Property> {
        let mut properties = self.form.properties(open.draft(), &self.pointer);
        if let Some(is_shown) = &self.filter {
            properties.retain(|property| is_shown(&property.pointer));
        }
        properties
    }

    fn edit(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        pointers: &[String],
        property: &Property,
        change: &Change,
    ) {
        let properties = self.counterparts(open.draft(), pointers, property);
        let kind = open.draft().kind;
        let pack = &open.review.pack;
        let result = open
            .history
            .edit(|draft| make_change(change, &properties, kind, draft, pack));

        match result {
            Ok(new_groups) => {
                for pointer in &new_groups {
                    self.form.set_open(pointer, true);
                }
                if let Change::Enter(typed) = change
                    && let Some(notice) = notice_if_raised(open.draft(), property, typed)
                {
                    ui.frontend.toasts.show(notice);
                }
            }
            Err(message) => ui.frontend.toasts.show(message),
        }

        if matches!(change, Change::Give | Change::Add) {
            self.form.set_open(&property.pointer, true);
        }
    }

    /// The property with the same key under each of `pointers`, where there is one.
    fn counterparts(
        &self,
        draft: &Draft,
        pointers: &[String],
        property: &Property,
    ) -> Vec<Property> {
        let key = &property.pointer[self.pointer.len()..];
        let counterpart = |pointer: &String| {
            self.form
                .properties(draft, pointer)
                .into_iter()
                .find(|other| other.pointer[pointer.len()..] == *key)
        };
        pointers.iter().filter_map(counterpart).collect()
    }
}

/// Makes a change to each property, and returns the pointers of the groups that should now be open.
fn make_change(
    change: &Change,
    properties: &[Property],
    kind: Kind,
    draft: &mut Value,
    pack: &Pack,
) -> Result<Vec<String>, String> {
    let mut new_groups = Vec::new();
    for property in properties {
        match change {
            Change::Set(is_on) => property.set(draft, Value::Bool(*is_on)),
            Change::Nudge { up } => property.nudge(draft, *up),
            Change::Enter(text) => property.enter(draft, text)?,
            Change::Rename(id) => editor::rename(kind, draft, &property.pointer, id, pack)?,
            Change::Choose(choice) => property.choose(draft, choice, pack),
            Change::Give => property.give(draft, pack),
            Change::MoveUp => property.move_up(draft),
            Change::Clear => property.clear(draft),
            Change::Add => {
                if let Some(group) = property.add(draft, pack) {
                    new_groups.push(group);
                }
            }
        }
    }
    Ok(new_groups)
}

/// What to tell the author, if the draft has settled on a higher number than was typed.
fn notice_if_raised(draft: &Draft, property: &Property, typed: &str) -> Option<String> {
    let typed: f64 = typed.trim().parse().ok()?;
    let settled = draft.value.pointer(&property.pointer)?.as_f64()?;
    let label = &property.label;

    let was_raised = typed + ROUNDING < settled;
    was_raised.then(|| format!("{label} has to be {settled}, to cover what is placed."))
}
