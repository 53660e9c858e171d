//! Draws a form, and makes the changes that its controls ask for.

use pegnova::content::Pack;
use pegnova::editor::{Form, Presence, Property, Widget};
use pegnova::math::{Vec2, vec2};
use serde_json::Value;

use super::open_draft::OpenDraft;
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{CYAN, INK, MUTED, RED};
use crate::app::ui::{Look, Ui};

const CONTROL_HEIGHT: f32 = 25.0;
const INDENT: f32 = 11.0;
/// From this width, each row has its help under it.
const WIDE: f32 = 520.0;

enum Change {
    Set(bool),
    Nudge(bool),
    Enter(String),
    Choose(String),
    Give,
    Clear,
    Add,
}

impl Change {
    /// Returns the pointer of a group that should now be open.
    fn make(
        &self,
        property: &Property,
        draft: &mut Value,
        pack: &Pack,
    ) -> Result<Option<String>, String> {
        match self {
            Self::Set(on) => property.set(draft, (*on).into()),
            Self::Nudge(up) => property.nudge(draft, *up),
            Self::Enter(text) => property.enter(draft, text)?,
            Self::Choose(option) => property.choose(draft, option, pack),
            Self::Give => property.give(draft, pack),
            Self::Clear => property.clear(draft),
            Self::Add => return Ok(property.add(draft, pack)),
        }
        Ok(None)
    }
}

/// Says by its pointer whether a row is shown.
type Filter = Box<dyn Fn(&str) -> bool>;

#[derive(Default)]
pub struct FormView {
    form: Form,
    /// What is on show, and its first row.
    pointer: String,
    first: usize,
    filter: Option<Filter>,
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

    /// Shows the first of `pointers`. A change is made to each of them that has the key.
    pub fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, pointers: &[String], area: Rect) {
        if self.pointer != pointers[0] {
            (self.pointer, self.first) = (pointers[0].clone(), 0);
        }
        let mut properties = self.form.properties(open.draft(), &self.pointer);
        properties.retain(|property| {
            self.filter
                .as_ref()
                .is_none_or(|keeps| keeps(&property.pointer))
        });
        let height = if area.width() >= WIDE {
            44.0
        } else {
            CONTROL_HEIGHT + 3.0
        };
        let room = (area.height() / height) as usize;
        ui.scroll(area, &mut self.first, properties.len(), room);
        for (row, property) in properties.iter().skip(self.first).take(room).enumerate() {
            let row = Rect::new(
                area.min.x,
                area.min.y + height * row as f32,
                area.width() - 12.0,
                height,
            );
            if let Some(change) = self.row(ui, open, property, row) {
                self.change(ui, open, pointers, property, &change);
            }
        }
    }

    fn change(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        pointers: &[String],
        property: &Property,
        change: &Change,
    ) {
        let key = &property.pointer[self.pointer.len()..];
        let alike = |pointer: &String| {
            self.form
                .properties(open.draft(), pointer)
                .into_iter()
                .find(|it| it.pointer[pointer.len()..] == *key)
        };
        let properties: Vec<Property> = pointers.iter().filter_map(alike).collect();
        let pack = &open.review.pack;
        let made: Result<Vec<_>, _> = open.history.edit(|draft| {
            properties
                .iter()
                .map(|it| change.make(it, draft, pack))
                .collect()
        });
        let is_taken = made.is_ok();
        match made {
            Ok(opened) => opened
                .iter()
                .flatten()
                .for_each(|pointer| self.form.set_open(pointer, true)),
            Err(message) => ui.frontend.toasts.show(message),
        }
        if let (Change::Enter(text), Some(now)) = (
            change,
            open.draft()
                .value
                .pointer(&property.pointer)
                .and_then(Value::as_f64),
        ) && text
            .trim()
            .parse()
            .is_ok_and(|typed: f64| typed + 0.01 < now)
            && is_taken
        {
            ui.frontend.toasts.show(format!(
                "{} has to be {now}, to cover what is placed.",
                property.label
            ));
        }
        if matches!(change, Change::Give | Change::Add) {
            self.form.set_open(&property.pointer, true);
        }
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        open: &OpenDraft,
        property: &Property,
        row: Rect,
    ) -> Option<Change> {
        let (key, wide) = (&property.pointer, row.height() > 40.0);
        if open.review.faults(key) {
            ui.frontend.canvas.rounded(row, 4.0, RED.fade(0.2));
        } else if ui.mouse.is_over(row) {
            ui.frontend.canvas.rounded(row, 4.0, INK.fade(0.05));
        }
        ui.explain(row, property.help);
        let size = vec2(
            if wide {
                190.0
            } else {
                (row.width() * 0.48).round()
            },
            CONTROL_HEIGHT,
        );
        let widget = Rect::around(row.at(1.0, 0.5) - vec2(size.x / 2.0 + 2.0, 0.0), size);
        let beside = Rect::around(widget.at(0.0, 0.5) - vec2(14.0, 0.0), Vec2::splat(20.0));
        let presence = match property.presence {
            Presence::Fixed => None,
            Presence::Optional(given) => ui
                .checkbox(&format!("{key} given"), beside, given)
                .then_some(if given { Change::Clear } else { Change::Give }),
            Presence::Entry => ui
                .keyed_button(&format!("{key} remove"), "×", beside, Look::Plain)
                .then_some(Change::Clear),
        };
        let left = row.min.x + 4.0 + INDENT * property.depth as f32 * if wide { 1.6 } else { 1.0 };
        let room = if property.presence == Presence::Fixed {
            widget.min.x
        } else {
            beside.min.x
        } - left
            - 4.0;
        let ink = if matches!(property.widget, Widget::Group { .. }) {
            CYAN.mix(INK, 0.4)
        } else {
            INK
        };
        let (canvas, middle) = (&mut ui.frontend.canvas, row.centre().y);
        if wide {
            canvas.text(
                &property.label,
                vec2(left, middle - 9.0),
                Style::new(15.0, ink).fitted(room),
            );
            canvas.text(
                &property.help.replace('`', ""),
                vec2(left, middle + 9.0),
                Style::new(13.0, MUTED).fitted(room),
            );
        } else {
            canvas.text(
                &property.label,
                vec2(left, middle),
                Style::new(13.0, ink).fitted(room),
            );
        }
        self.widget(ui, property, widget, &open.review.pack)
            .or(presence)
    }

    fn widget(
        &mut self,
        ui: &mut Ui,
        property: &Property,
        area: Rect,
        pack: &Pack,
    ) -> Option<Change> {
        let (key, text) = (&property.pointer, property.text(pack));
        let (start, rest) = area.split_left(CONTROL_HEIGHT, 2.0);
        let (middle, end) = rest.split_right(CONTROL_HEIGHT, 2.0);
        match property.widget {
            Widget::Switch(on) => ui
                .checkbox(key, start.inset(1.0), on)
                .then_some(Change::Set(!on)),
            Widget::Number(_) => {
                let down = ui
                    .keyed_button(&format!("{key} less"), "−", start, Look::Plain)
                    .then_some(false);
                let up = ui
                    .keyed_button(&format!("{key} more"), "+", end, Look::Plain)
                    .then_some(true);
                ui.entry(key, middle, &text)
                    .map(Change::Enter)
                    .or(down.or(up).map(Change::Nudge))
            }
            Widget::Point(_) | Widget::Text(_) => ui.entry(key, area, &text).map(Change::Enter),
            Widget::Menu(_) => ui
                .menu(key, area, &text, || property.options(pack))
                .map(Change::Choose),
            Widget::Group { open, entries } => {
                if ui.face(key, None, start, Look::Plain) {
                    self.form.set_open(key, !open);
                }
                ui.caret(start.centre(), if open { Vec2::Y } else { Vec2::X });
                let count = entries?.to_string();
                ui.frontend
                    .canvas
                    .text(&count, middle.centre(), Style::new(13.0, MUTED).centred());
                ui.keyed_button(&format!("{key} add"), "+", end, Look::Plain)
                    .then_some(Change::Add)
            }
            Widget::Unset => {
                ui.frontend.canvas.text(
                    "Not set",
                    area.at(0.0, 0.5) + vec2(4.0, 0.0),
                    Style::new(13.0, MUTED.fade(0.7)),
                );
                None
            }
        }
    }
}
