//! The compact widgets of the editors. Each call draws one, and says what was done to it.

mod entry;

use pegnova::input::{Device, Key, MouseState, PadPointer, Presses};
use pegnova::math::{Vec2, vec2};
use pegnova::theme::sounds;

pub use entry::Tab;

use super::Frontend;
use super::dropdown::{Dropdown, DropdownState, MenuOption};
use crate::app::gfx::{Color, Rect, Style};

use crate::app::skin::{
    CYAN, EDGE, INK, LIT_FACE, MUTED, NIGHT, PANEL, RED, TARGET, WIDGET_CORNER,
};

const FACE: Color = Color::hex(0x15_1d_40);
const SCROLL_BAR_WIDTH: f32 = 10.0;
const ROWS_PER_WHEEL_NOTCH: f32 = 2.0;
/// The least screen that has room for all the parts of an editor at once.
const ROOMY_SCREEN: Vec2 = vec2(740.0, 340.0);
/// A touch screen with a side shorter than this is a phone's.
const PHONE_SIDE: f32 = 500.0;

/// How a button is drawn, and whether it can be clicked.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// It is in force, or is the thing to do next.
    Lit,
    Disabled,
}

impl Look {
    pub fn lit(lit: bool) -> Self {
        if lit { Self::Lit } else { Self::Plain }
    }

    pub fn enabled(enabled: bool) -> Self {
        if enabled { Self::Plain } else { Self::Disabled }
    }

    pub fn ink(self) -> Color {
        if self == Self::Disabled {
            MUTED.fade(0.45)
        } else {
            INK
        }
    }
}

/// An option that was taken from a dropdown.
struct Chosen {
    /// The key of the widget that opened it.
    key: String,
    option: String,
}

/// What the widgets remember between frames.
///
/// Each goes by a key, which is also its label in the status.
#[derive(Default)]
pub struct Memory {
    presses: Presses,
    pad_pointer: PadPointer,
    /// The key of the entry that is being typed into.
    typing: Option<String>,
    dropdown: Option<Dropdown>,
    /// What was taken in the last frame, until its widget collects it.
    chosen: Option<Chosen>,
    /// The first row of a list, as a drag on it began.
    first_when_pressed: usize,
}

/// One frame of widgets. Draw them through it, and then call [`Ui::finish`].
pub struct Ui<'a> {
    pub frontend: &'a mut Frontend,
    /// It does nothing while a dropdown or a dialog is open.
    pub mouse: MouseState,
    /// A line on whatever is under the pointer.
    pub help: String,
    /// An editor shows one part at a time, with widgets that a finger can hit.
    pub is_compact: bool,
    /// Widgets are large enough for a finger, and lists scroll by a drag.
    pub is_touch: bool,
    memory: &'a mut Memory,
    /// What the mouse did, whatever is open.
    real_mouse: MouseState,
    /// Nothing is open or being typed into, so keys are shortcuts.
    takes_keys: bool,
    /// The entry that is being typed into has been drawn in this frame, and is still open.
    showed_typing: bool,
    /// An entry has just been left with Tab.
    tab: Option<Tab>,
}

impl<'a> Ui<'a> {
    /// While they are `covered`, as by a dialog, the widgets take no input.
    pub fn new(frontend: &'a mut Frontend, memory: &'a mut Memory, covered: bool) -> Self {
        let mut real_mouse = memory.presses.mouse(&frontend.input);
        if frontend.input.device == Device::Gamepad && !covered {
            real_mouse = memory.pad_pointer.mouse(
                &frontend.input,
                frontend.canvas.screen(),
                frontend.seconds,
            );
        }
        let takes_input = !covered && memory.dropdown.is_none();
        let takes_keys = takes_input && memory.typing.is_none();
        let mouse = if takes_input {
            real_mouse
        } else {
            MouseState::default()
        };

        let screen = frontend.canvas.screen().size();
        let is_phone = frontend.input.device == Device::Touch && screen.min_element() < PHONE_SIDE;

        let is_compact = is_phone || screen.cmplt(ROOMY_SCREEN).any();

        Self {
            is_compact,
            is_touch: is_compact || frontend.input.device == Device::Touch,
            frontend,
            mouse,
            help: String::new(),
            memory,
            real_mouse,
            takes_keys,
            showed_typing: false,
            tab: None,
        }
    }

    /// Draws an open dropdown over everything else, and a gamepad's pointer over that.
    pub fn finish(mut self) {
        self.finish_widgets();

        if let Some(at) = self.real_mouse.at
            && self.frontend.input.device == Device::Gamepad
        {
            self.frontend.canvas.ring(at, 7.0, 5.0, NIGHT);
            self.frontend.canvas.ring(at, 7.0, 2.5, CYAN);
        }
    }

    /// Whether a gamepad has asked to go back, with nothing open for that to close.
    pub fn pad_backs_out(&self) -> bool {
        self.takes_keys && PadPointer::backs_out(&self.frontend.input)
    }

    fn finish_widgets(&mut self) {
        if !self.showed_typing {
            self.memory.typing = None;
        }
        self.memory.chosen = None;

        let Some(mut dropdown) = self.memory.dropdown.take() else {
            return;
        };
        match dropdown.run(self.frontend, self.real_mouse) {
            DropdownState::Open => self.memory.dropdown = Some(dropdown),
            DropdownState::Dismissed => {}
            DropdownState::Taken(option) => {
                let key = dropdown.key;
                self.memory.chosen = Some(Chosen { key, option });
            }
        }
    }

    /// Whether a key was pressed alone, and not into an entry.
    pub fn key(&self, key: Key) -> bool {
        self.key_with_any_shift(key) && !self.shift()
    }

    /// The same, for a key that Shift gives a second meaning.
    pub fn key_with_any_shift(&self, key: Key) -> bool {
        self.takes_keys && self.frontend.input.typed_as(key)
    }

    /// Whether a key was pressed with Ctrl or Command, with or without Shift, and not into an entry.
    pub fn ctrl_key(&self, key: Key) -> bool {
        self.takes_keys
            && self
                .frontend
                .input
                .shortcuts()
                .any(|pressed| pressed == key)
    }

    pub fn shift(&self) -> bool {
        self.frontend.input.shift()
    }

    /// The height of a widget that would otherwise be `usual`.
    pub fn target(&self, usual: f32) -> f32 {
        if self.is_touch { TARGET } else { usual }
    }

    /// Offers `help` while the pointer is over `area`.
    pub fn explain(&mut self, area: Rect, help: &str) {
        if self.mouse.is_over(area) && !help.is_empty() {
            self.help = help.into();
        }
    }

    /// A button with nothing on it. Returns whether it was clicked.
    pub fn face(&mut self, key: &str, hint: Option<&str>, area: Rect, look: Look) -> bool {
        let is_enabled = look != Look::Disabled;
        let is_hovered = is_enabled && self.mouse.is_over(area);
        let is_held = is_hovered && self.mouse.holds(area);

        let own_light = f32::from(look == Look::Lit);
        let hover_light = 0.5 * f32::from(is_hovered);
        let lit = (own_light + hover_light).min(1.2);
        let fill = if is_enabled {
            FACE.mix(LIT_FACE, lit)
        } else {
            PANEL
        };
        let edge = EDGE.mix(CYAN, lit * 0.7);
        let face = area.inset(if is_held { 1.0 } else { 0.0 });

        let canvas = &mut self.frontend.canvas;
        canvas.rounded(face, WIDGET_CORNER, fill);
        canvas.rounded_outline(face, WIDGET_CORNER, 1.0, edge);
        self.frontend.status.add_button(key, hint, area, is_enabled);

        let clicked = is_hovered && self.mouse.clicks(area);
        if clicked {
            self.frontend.audio.play(sounds::MENU_MOVE);
        }
        clicked
    }

    /// A button whose label is its key. Returns whether it was clicked.
    pub fn button(&mut self, label: &str, area: Rect, look: Look, help: &str) -> bool {
        self.explain(area, help);
        self.keyed_button(label, label, area, look)
    }

    /// A button whose label would not tell it from others. Returns whether it was clicked.
    pub fn keyed_button(&mut self, key: &str, label: &str, area: Rect, look: Look) -> bool {
        let clicked = self.face(key, None, area, look);

        let is_symbol = label.chars().count() == 1;
        let size = if is_symbol { 18.0 } else { 14.0 };
        let style = Style::new(size, look.ink())
            .centred()
            .fitted(area.width() - 4.0);
        self.frontend.canvas.text(label, area.centre(), style);

        clicked
    }

    /// Returns whether it was clicked.
    pub fn checkbox(&mut self, key: &str, area: Rect, on: bool) -> bool {
        let hint = if on { "on" } else { "off" };
        let clicked = self.face(key, Some(hint), area, Look::lit(on));

        if on {
            let canvas = &mut self.frontend.canvas;
            let foot = area.at(0.43, 0.72);
            canvas.line(foot, area.at(0.24, 0.52), 2.2, INK);
            canvas.line(foot, area.at(0.78, 0.28), 2.2, INK);
        }
        clicked
    }

    /// Marks the button with this key as leading to a fault.
    pub fn mark_faulty(&mut self, key: &str, area: Rect) {
        let canvas = &mut self.frontend.canvas;
        canvas.rounded(area, WIDGET_CORNER, RED.fade(0.2));
        canvas.rounded_outline(area, WIDGET_CORNER, 1.6, RED);

        // The mark does not rest on colour alone.
        canvas.text(
            "!",
            area.at(1.0, 0.5) - vec2(12.0, 0.0),
            Style::new(18.0, INK).centred(),
        );
        self.frontend.status.hint_button(key, "faulty");
    }

    /// A small arrowhead that points this way.
    pub fn caret(&mut self, at: Vec2, way: Vec2) {
        let tip = at + way * 2.5;
        for side in [-4.5, 4.5] {
            let barb = at - way * 2.0 + way.perp() * side;
            self.frontend.canvas.line(tip, barb, 1.8, CYAN);
        }
    }

    /// A button that opens a list of options, each with its name. Returns the one that is taken.
    pub fn dropdown<T: Into<MenuOption>>(
        &mut self,
        key: &str,
        area: Rect,
        text: &str,
        options: impl FnOnce() -> Vec<T>,
    ) -> Option<String> {
        let chosen = self.bare_dropdown(key, area, text, options);

        let text_at = area.at(0.0, 0.5) + vec2(8.0, 0.0);
        let style = Style::new(14.0, INK).fitted(area.width() - 30.0);
        self.frontend.canvas.text(text, text_at, style);
        self.caret(area.at(1.0, 0.5) - vec2(12.0, 0.0), Vec2::Y);

        chosen
    }

    /// The same, with nothing on its button.
    pub fn bare_dropdown<T: Into<MenuOption>>(
        &mut self,
        key: &str,
        area: Rect,
        text: &str,
        options: impl FnOnce() -> Vec<T>,
    ) -> Option<String> {
        if self.face(key, Some(text), area, Look::Plain) {
            let options = options().into_iter().map(Into::into).collect();
            self.memory.dropdown = Some(Dropdown::new(key, area, text, options, self.target(26.0)));
        }

        let chosen = self.memory.chosen.take_if(|chosen| chosen.key == key)?;
        Some(chosen.option)
    }

    /// Moves `first` through `count` rows, of which `room` fit in `area`, by the wheel, by a bar
    /// at the right, or by the drag of a finger.
    pub fn scroll(&mut self, area: Rect, first: &mut usize, count: usize, room: usize) {
        let track = Rect {
            min: area.at(1.0, 0.0) - vec2(SCROLL_BAR_WIDTH, 0.0),
            max: area.max,
        };

        let mut wanted = *first as f32;
        if self.mouse.is_over(area) {
            wanted -= ROWS_PER_WHEEL_NOTCH * self.mouse.wheel_steps;
        }
        if self.is_touch
            && self.mouse.holds(area)
            && let (Some(origin), Some(at)) = (self.mouse.origin, self.mouse.at)
        {
            if self.mouse.pressed {
                self.memory.first_when_pressed = *first;
            }
            // Only whole rows count, so a drag that scrolls has left the widget that it began on.
            let rows = (origin.y - at.y) / area.height() * room as f32;
            wanted = self.memory.first_when_pressed as f32 + rows.trunc();
        }
        if let Some(at) = self.mouse.at
            && self.mouse.holds(track)
        {
            let middle_row = (at.y - track.min.y) / track.height() * count as f32;
            wanted = middle_row - room as f32 / 2.0;
        }
        *first = (wanted.round() as usize).min(count.saturating_sub(room));

        if count <= room {
            return;
        }

        let share = |rows: usize| rows as f32 / count as f32;
        let thumb = Rect {
            min: track.at(0.4, share(*first)),
            max: track.at(0.9, share(*first + room)),
        };
        let color = if self.mouse.is_over(track) {
            CYAN
        } else {
            MUTED.fade(0.6)
        };
        self.frontend.canvas.rounded(thumb, 2.0, color);
    }
}
