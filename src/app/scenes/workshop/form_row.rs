//! One row of a form: a property's label and widget, and the change that they ask for.

use pegnova::content::art::Rgba;
use pegnova::content::{Pack, Section};
use pegnova::editor::{Form, Offer, Presence, Property, Widget};
use pegnova::math::{Vec2, vec2};

use super::open_draft::OpenDraft;
use super::options::{colors, options_of, swatch_of_choice};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CYAN, INK, MUTED, RED, TARGET};
use crate::app::ui::{Look, Swatch, Ui};

const WIDGET_HEIGHT: f32 = 25.0;
/// How far a label is set in for each group that it is inside.
const INDENT: f32 = 11.0;
/// The space at each end of a label.
const LABEL_MARGIN: f32 = 4.0;
/// A form of this width has wide rows.
const WIDE_FORM: f32 = 520.0;

pub enum Change {
    Set(bool),
    Nudge {
        up: bool,
    },
    Enter(String),
    /// Gives an entry of a map another key.
    Rename(String),
    Choose(String),
    /// Writes an optional key that was left out.
    Give,
    /// Leaves out an optional key, or removes an entry from its list.
    Clear,
    /// Adds an entry to a list.
    Add,
    /// Swaps an entry of a list with the one before it.
    MoveUp,
}

#[derive(Clone, Copy)]
pub enum RowStyle {
    Narrow,
    /// It has its help under its label.
    Wide,
    /// A finger can hit its widgets.
    Compact,
}

impl RowStyle {
    pub fn new(ui: &Ui, width: f32) -> Self {
        if ui.is_touch {
            Self::Compact
        } else if width >= WIDE_FORM {
            Self::Wide
        } else {
            Self::Narrow
        }
    }

    pub fn height(self) -> f32 {
        match self {
            Self::Narrow => WIDGET_HEIGHT + 3.0,
            Self::Wide => 44.0,
            Self::Compact => TARGET + 3.0,
        }
    }

    fn widget_height(self) -> f32 {
        match self {
            Self::Narrow | Self::Wide => WIDGET_HEIGHT,
            Self::Compact => TARGET,
        }
    }
}

pub struct FormRow<'a> {
    pub property: &'a Property,
    pub area: Rect,
    pub style: RowStyle,
}

impl FormRow<'_> {
    /// Draws it, and returns what it asks of the draft. A group is opened or shut in `form`.
    pub fn run(&self, ui: &mut Ui, form: &mut Form, open: &OpenDraft) -> Option<Change> {
        let review = &open.review;
        if review.faults(&self.property.pointer) {
            ui.frontend.canvas.rounded(self.area, 4.0, RED.fade(0.2));
        } else if ui.mouse.is_over(self.area) {
            ui.frontend.canvas.rounded(self.area, 4.0, INK.fade(0.05));
        }
        ui.explain(self.area, self.property.help);

        let presence_change = self.run_presence(ui);
        self.draw_label(&mut ui.frontend.canvas);
        let value_change = self.run_widget(ui, form, open);
        value_change.or(presence_change)
    }

    fn widget_area(&self) -> Rect {
        let width = match self.style {
            RowStyle::Narrow => (self.area.width() * 0.48).round(),
            RowStyle::Wide => 190.0,
            RowStyle::Compact => (self.area.width() * 0.46).round().max(3.0 * TARGET + 4.0),
        };
        let centre = self.area.at(1.0, 0.5) - vec2(width / 2.0 + 2.0, 0.0);
        Rect::around(centre, vec2(width, self.style.widget_height()))
    }

    fn presence_area(&self) -> Rect {
        let side = match self.style {
            RowStyle::Narrow | RowStyle::Wide => 20.0,
            RowStyle::Compact => TARGET,
        };
        let centre = self.widget_area().at(0.0, 0.5) - vec2(side / 2.0 + 4.0, 0.0);
        Rect::around(centre, Vec2::splat(side))
    }

    /// The checkbox of an optional key, or the button that removes an entry.
    fn run_presence(&self, ui: &mut Ui) -> Option<Change> {
        let key = &self.property.pointer;
        let area = self.presence_area();

        match self.property.presence {
            Presence::Fixed => None,
            Presence::Optional(is_given) => {
                let clicked = ui.checkbox(&format!("{key} given"), area, is_given);
                clicked.then_some(if is_given {
                    Change::Clear
                } else {
                    Change::Give
                })
            }
            Presence::Entry => {
                let removes = ui.keyed_button(&format!("{key} remove"), "×", area, Look::Plain);
                if self.property.can_move_up() && self.run_move_up(ui) {
                    return Some(Change::MoveUp);
                }
                removes.then_some(Change::Clear)
            }
        }
    }

    fn run_move_up(&self, ui: &mut Ui) -> bool {
        let beside = self.presence_area();
        let area = beside.shifted(vec2(-beside.width() - 2.0, 0.0));
        ui.explain(area, "Move it before the one above.");

        let clicked = ui.face(
            &format!("{} up", self.property.pointer),
            None,
            area,
            Look::Plain,
        );
        ui.caret(area.centre(), Vec2::NEG_Y);
        clicked
    }

    fn draw_label(&self, canvas: &mut Canvas) {
        let property = self.property;
        let indent = match self.style {
            RowStyle::Narrow | RowStyle::Compact => INDENT * property.depth as f32,
            RowStyle::Wide => INDENT * property.depth as f32 * 1.6,
        };
        let left = self.area.min.x + LABEL_MARGIN + indent;
        let right = match property.presence {
            Presence::Fixed => self.widget_area().min.x,
            Presence::Optional(_) | Presence::Entry => self.presence_area().min.x,
        };
        let room = right - left - LABEL_MARGIN;
        let middle = self.area.centre().y;

        let ink = match property.widget {
            Widget::Group { .. } => CYAN.mix(INK, 0.4),
            _ => INK,
        };
        match self.style {
            RowStyle::Narrow | RowStyle::Compact => {
                let style = Style::new(13.0, ink).fitted(room);
                canvas.text(&property.label, vec2(left, middle), style);
            }
            RowStyle::Wide => {
                let label_style = Style::new(15.0, ink).fitted(room);
                canvas.text(&property.label, vec2(left, middle - 9.0), label_style);

                let help = property.help.replace('`', "");
                let help_style = Style::new(13.0, MUTED).fitted(room);
                canvas.text(&help, vec2(left, middle + 9.0), help_style);
            }
        }
    }

    fn run_widget(&self, ui: &mut Ui, form: &mut Form, open: &OpenDraft) -> Option<Change> {
        let pack = &open.review.pack;
        let key = &self.property.pointer;
        let text = self.property.text(pack);
        let area = self.widget_area();
        let parts = WidgetParts::of(area);

        match self.property.widget {
            Widget::Switch(is_on) => {
                let clicked = ui.checkbox(key, parts.left, is_on);
                clicked.then_some(Change::Set(!is_on))
            }
            Widget::Number(_) => run_number(ui, key, &text, &parts),
            Widget::Point(_) | Widget::Text(_) => ui.entry(key, area, &text).map(Change::Enter),
            Widget::Menu(ref choice) => {
                self.run_menu(ui, open, choice.as_deref().unwrap_or_default())
            }
            Widget::Color(_) => run_color(ui, key, &text, &parts),
            Widget::Group { open, entries } => {
                if ui.face(key, None, parts.left, Look::Plain) {
                    form.set_open(key, !open);
                }
                ui.caret(parts.left.centre(), if open { Vec2::Y } else { Vec2::X });
                match typed_field(self.property, pack) {
                    Some(field) => {
                        let area = Rect {
                            min: parts.middle.min,
                            ..area
                        };
                        ui.entry(&field.key, area, &field.text).map(Change::Rename)
                    }
                    None => run_list(ui, key, entries?, &parts),
                }
            }
            Widget::Unset => {
                let at = area.at(0.0, 0.5) + vec2(4.0, 0.0);
                let style = Style::new(13.0, MUTED.fade(0.7));
                ui.frontend.canvas.text("Not set", at, style);
                None
            }
        }
    }

    fn run_menu(&self, ui: &mut Ui, open: &OpenDraft, choice: &str) -> Option<Change> {
        let property = self.property;
        let pack = &open.review.pack;
        let mut area = self.widget_area();
        if let Some(swatch) = swatch_of_choice(property, pack, choice) {
            let (picture, rest) = area.split_left(area.height(), 2.0);
            swatch.draw(&mut ui.frontend.canvas, picture);
            area = rest;
        }

        let text = match (property.offers(), open.library.level(choice)) {
            (Some(Offer::Ids(Section::Level)), Ok(level)) => level.name().into(),
            _ => property.text(pack),
        };
        let chosen = ui.dropdown(&property.pointer, area, &text, || {
            options_of(property, pack, &open.library)
        });
        chosen.map(Change::Choose)
    }
}

/// A colour to pick, beside its number to type.
fn run_color(ui: &mut Ui, key: &str, text: &str, parts: &WidgetParts) -> Option<Change> {
    let picked = ui.bare_dropdown(&format!("{key} pick"), parts.left, text, colors);
    if let Ok(color) = Rgba::try_from(text.to_owned()) {
        Swatch::Color(color.into()).draw(&mut ui.frontend.canvas, parts.left.inset(3.0));
    }

    let typed = ui.entry(
        key,
        Rect {
            min: parts.middle.min,
            max: parts.right.max,
        },
        text,
    );
    picked.or(typed).map(Change::Enter)
}

/// The part of a row that can be typed into.
pub struct TypedField {
    /// What its entry goes by.
    pub key: String,
    pub text: String,
}

pub fn typed_field(property: &Property, pack: &Pack) -> Option<TypedField> {
    let pointer = &property.pointer;
    match property.widget {
        Widget::Number(_) | Widget::Point(_) | Widget::Text(_) | Widget::Color(_) => {
            Some(TypedField {
                key: pointer.clone(),
                text: property.text(pack),
            })
        }
        Widget::Group { entries: None, .. } => Some(TypedField {
            key: format!("{pointer} id"),
            text: property.id.clone()?,
        }),
        _ => None,
    }
}

/// A square at each end of a widget, and what lies between them.
struct WidgetParts {
    left: Rect,
    middle: Rect,
    right: Rect,
}

impl WidgetParts {
    fn of(area: Rect) -> Self {
        let (left, rest) = area.split_left(area.height(), 2.0);
        let (middle, right) = rest.split_right(area.height(), 2.0);
        Self {
            left,
            middle,
            right,
        }
    }
}

/// A number to type, between buttons that nudge it.
fn run_number(ui: &mut Ui, key: &str, text: &str, parts: &WidgetParts) -> Option<Change> {
    let less = ui.keyed_button(&format!("{key} less"), "−", parts.left, Look::Plain);
    let more = ui.keyed_button(&format!("{key} more"), "+", parts.right, Look::Plain);
    let typed = ui.entry(key, parts.middle, text);

    match typed {
        Some(typed) => Some(Change::Enter(typed)),
        None if less => Some(Change::Nudge { up: false }),
        None if more => Some(Change::Nudge { up: true }),
        None => None,
    }
}

/// How many entries a list has, and a button to add another.
fn run_list(ui: &mut Ui, key: &str, entries: usize, parts: &WidgetParts) -> Option<Change> {
    let canvas = &mut ui.frontend.canvas;
    let style = Style::new(13.0, MUTED).centred();
    canvas.text(&entries.to_string(), parts.middle.centre(), style);

    let clicked = ui.keyed_button(&format!("{key} add"), "+", parts.right, Look::Plain);
    clicked.then_some(Change::Add)
}
