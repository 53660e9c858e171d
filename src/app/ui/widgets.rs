//! The compact controls of the editors. Each call draws one, and says what was done to it.

use pegnova::input::Key;
use pegnova::math::{Vec2, vec2};
use pegnova::theme::sounds;

use super::Frontend;
use super::dropdown::Dropdown;
use crate::app::gfx::{Color, Rect, Style};
use crate::app::platform::{Purpose, Typed};
use crate::app::skin::{CYAN, EDGE, INK, MUTED, NIGHT, PANEL};
use pegnova::input::{Control, MouseState, Presses};

pub const ROUND: f32 = 6.0;
const FACE: Color = Color::hex(0x15_1d_40);
const LIT_FACE: Color = Color::hex(0x12_42_66);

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

/// What the controls remember between frames. Each goes by a key, which is also its label in the status.
#[derive(Default)]
pub struct Memory {
    presses: Presses,
    typing: Option<String>,
    dropdown: Option<Dropdown>,
    /// The key of a menu, and the option that was taken from it in the last frame.
    chosen: Option<(String, String)>,
}

pub struct Ui<'a> {
    pub frontend: &'a mut Frontend,
    /// It does nothing while a menu is open.
    pub mouse: MouseState,
    /// A line on whatever is under the pointer.
    pub help: String,
    memory: &'a mut Memory,
    real_mouse: MouseState,
    takes_keys: bool,
    showed_typing: bool,
}

impl<'a> Ui<'a> {
    pub fn new(frontend: &'a mut Frontend, memory: &'a mut Memory, covered: bool) -> Self {
        let real_mouse = memory.presses.mouse(&frontend.input);
        let free = !covered && memory.dropdown.is_none();
        let (mouse, takes_keys) = (
            if free {
                real_mouse
            } else {
                MouseState::default()
            },
            free && memory.typing.is_none(),
        );
        Self {
            frontend,
            mouse,
            help: String::new(),
            memory,
            real_mouse,
            takes_keys,
            showed_typing: false,
        }
    }

    /// Draws an open menu over everything else.
    pub fn finish(self) {
        self.memory.typing.take_if(|_| !self.showed_typing);
        self.memory.chosen = None;
        if let Some(mut dropdown) = self.memory.dropdown.take() {
            match dropdown.run(self.frontend, self.real_mouse) {
                Some(option) => self.memory.chosen = option.map(|option| (dropdown.key, option)),
                None => self.memory.dropdown = Some(dropdown),
            }
        }
    }

    /// Whether a key was pressed, alone or with Ctrl, and not into a field.
    pub fn key(&self, key: Key) -> bool {
        let input = &self.frontend.input;
        self.takes_keys
            && (input.typed().any(|control| control == Control::Key(key))
                || input.shortcuts.contains(&key))
    }

    pub fn shift(&self) -> bool {
        [Key::LeftShift, Key::RightShift]
            .into_iter()
            .any(|key| self.frontend.input.holds(Control::Key(key)))
    }

    pub fn explain(&mut self, area: Rect, help: &str) {
        if self.mouse.is_over(area) && !help.is_empty() {
            self.help = help.into();
        }
    }

    /// A button with nothing on it. Returns whether it was clicked.
    pub fn face(&mut self, key: &str, hint: Option<&str>, area: Rect, look: Look) -> bool {
        let hovered = look != Look::Disabled && self.mouse.is_over(area);
        let lit = (f32::from(look == Look::Lit) + 0.5 * f32::from(hovered)).min(1.2);
        let drawn = area.inset(f32::from(hovered && self.mouse.holds(area)));
        let canvas = &mut self.frontend.canvas;
        canvas.rounded(
            drawn,
            ROUND,
            if look == Look::Disabled {
                PANEL
            } else {
                FACE.mix(LIT_FACE, lit)
            },
        );
        canvas.rounded_outline(drawn, ROUND, 1.0, EDGE.mix(CYAN, lit * 0.7));
        self.frontend
            .status
            .add_button(key, hint, area, look != Look::Disabled);
        let clicked = hovered && self.mouse.clicks(area);
        if clicked {
            self.frontend.audio.play(sounds::MENU_MOVE);
        }
        clicked
    }

    pub fn button(&mut self, label: &str, area: Rect, look: Look, help: &str) -> bool {
        self.explain(area, help);
        self.keyed_button(label, label, area, look)
    }

    pub fn keyed_button(&mut self, key: &str, label: &str, area: Rect, look: Look) -> bool {
        let clicked = self.face(key, None, area, look);
        let style = Style::new(
            if label.chars().count() == 1 {
                18.0
            } else {
                14.0
            },
            look.ink(),
        );
        self.frontend.canvas.text(
            label,
            area.centre(),
            style.centred().fitted(area.width() - 4.0),
        );
        clicked
    }

    pub fn checkbox(&mut self, key: &str, area: Rect, on: bool) -> bool {
        let clicked = self.face(
            key,
            Some(if on { "on" } else { "off" }),
            area,
            Look::lit(on),
        );
        if on {
            let [start, foot, tip] =
                [(0.24, 0.52), (0.43, 0.72), (0.78, 0.28)].map(|(x, y)| area.at(x, y));
            [start, tip]
                .into_iter()
                .for_each(|end| self.frontend.canvas.line(foot, end, 2.2, INK));
        }
        clicked
    }

    /// A small arrowhead that points this way.
    pub fn caret(&mut self, at: Vec2, way: Vec2) {
        for side in [-4.5, 4.5] {
            self.frontend.canvas.line(
                at + way * 2.5,
                at - way * 2.0 + way.perp() * side,
                1.8,
                CYAN,
            );
        }
    }

    /// Text that a click turns into a field. Returns what was typed, once that is entered or left.
    pub fn entry(&mut self, key: &str, area: Rect, text: &str) -> Option<String> {
        let Frontend {
            canvas,
            input,
            text_box,
            status,
            ..
        } = &mut *self.frontend;
        status.add_button(key, Some(text), area, true);
        if self.memory.typing.as_deref() == Some(key) {
            // Words get more room than numbers while they are typed.
            let is_words =
                !text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
            let wide = area
                .split_right(area.width().max(if is_words { 236.0 } else { 0.0 }), 0.0)
                .1;
            let left = (self.mouse.pressed && !self.mouse.holds(wide)).then_some(Typed::Entered);
            let ended = text_box.run(canvas, input, wide).or(left);
            self.showed_typing |= ended.is_none();
            return (ended == Some(Typed::Entered) && text_box.text != text)
                .then(|| text_box.text.clone());
        }
        canvas.rounded(area, ROUND, NIGHT.fade(0.8));
        canvas.rounded_outline(
            area,
            ROUND,
            1.0,
            EDGE.mix(CYAN, if self.mouse.is_over(area) { 0.5 } else { 0.0 }),
        );
        canvas.text(
            text,
            area.centre(),
            Style::new(14.0, INK).centred().fitted(area.width() - 10.0),
        );
        // One that is open further down has yet to hand over its text.
        if self.mouse.clicks(area) && (self.memory.typing.is_none() || !self.mouse.pressed) {
            text_box.open(text, Purpose::Line);
            (self.memory.typing, self.showed_typing) = (Some(key.into()), true);
        }
        None
    }

    /// A button that opens a list of options, each with its name. Returns the one that is taken.
    pub fn menu(
        &mut self,
        key: &str,
        area: Rect,
        text: &str,
        options: impl FnOnce() -> Vec<(String, String)>,
    ) -> Option<String> {
        if self.face(key, Some(text), area, Look::Plain) {
            self.memory.dropdown = Some(Dropdown::new(key, area, text, options()));
        }
        let style = Style::new(14.0, INK).fitted(area.width() - 30.0);
        self.frontend
            .canvas
            .text(text, area.at(0.0, 0.5) + vec2(8.0, 0.0), style);
        self.caret(area.at(1.0, 0.5) - vec2(12.0, 0.0), Vec2::Y);
        self.memory
            .chosen
            .take_if(|(menu, _)| menu == key)
            .map(|(_, option)| option)
    }

    /// Moves `first` through `count` rows by the wheel or a bar at the right of `area`, where `room` rows fit.
    pub fn scroll(&mut self, area: Rect, first: &mut usize, count: usize, room: usize) {
        let track = Rect {
            min: area.at(1.0, 0.0) - vec2(10.0, 0.0),
            ..area
        };
        let mut place = *first as f32
            - if self.mouse.is_over(area) {
                2.0 * self.mouse.wheel
            } else {
                0.0
            };
        if let Some(at) = self.mouse.at.filter(|_| self.mouse.holds(track)) {
            place = (at.y - track.min.y) / track.height() * count as f32 - room as f32 / 2.0;
        }
        *first = (place.round() as usize).min(count.saturating_sub(room));
        if count > room {
            let share = |rows: usize| rows as f32 / count as f32;
            let thumb = Rect {
                min: track.at(0.4, share(*first)),
                max: track.at(0.9, share(*first + room)),
            };
            self.frontend.canvas.rounded(
                thumb,
                2.0,
                if self.mouse.is_over(track) {
                    CYAN
                } else {
                    MUTED.fade(0.6)
                },
            );
        }
    }
}
