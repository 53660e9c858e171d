//! Typing in a seed, with the keyboard or on the screen.

use pegnova::input::Key;
use pegnova::math::vec2;

use crate::app::gfx::{Rect, Style};
use crate::app::skin::{self, CAPTION, INK, MUTED, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::{Item, Menu};
use pegnova::input::Control;

/// Any number this long fits a seed.
const MOST_DIGITS: usize = 19;
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum KeypadKey {
    Digit(usize),
    Erase,
    Launch,
    Back,
}

/// How the typing ended.
pub enum Typed {
    Seed(u64),
    Nothing,
}

#[derive(Default)]
pub struct Keypad {
    digits: String,
    menu: Menu,
}

impl Keypad {
    pub fn run(&mut self, frontend: &mut Frontend) -> Option<Typed> {
        let (canvas, step) = (&mut frontend.canvas, TARGET + GAP);
        let area = Rect::around(
            canvas.screen().centre(),
            vec2(
                (canvas.screen().width() - 16.0).min(400.0),
                110.0 + 3.0 * step,
            ),
        );
        let inner = area.inset(14.0);
        skin::panel(canvas, area);
        canvas.text(
            "SEED",
            inner.at(0.5, 0.0) + vec2(0.0, 12.0),
            CAPTION.centred(),
        );
        let (text, color) = if self.digits.is_empty() {
            ("Type a number", MUTED)
        } else {
            (self.digits.as_str(), INK)
        };
        canvas.text(
            text,
            inner.at(0.5, 0.0) + vec2(0.0, 50.0),
            Style::new(30.0, color).centred().fitted(inner.width()),
        );
        let row = |index: usize| {
            Rect::new(
                inner.min.x,
                inner.max.y + GAP - step * (3 - index) as f32,
                inner.width(),
                TARGET,
            )
        };
        let actions = [
            (KeypadKey::Launch, 2, "Launch"),
            (KeypadKey::Erase, 1, "Erase"),
            (KeypadKey::Back, 0, "Back"),
        ];
        let actions = actions
            .map(|(key, column, label)| Item::new(key, row(2).column(column, 3, GAP), label));
        let digit = |place: usize| {
            Item::new(
                KeypadKey::Digit(place),
                row(place / 5).column(place % 5, 5, GAP),
                ((place + 1) % 10).to_string(),
            )
        };
        let items: Vec<_> = actions.into_iter().chain((0..10).map(digit)).collect();

        let erases =
            |control| (control == Control::Key(Key::Backspace)).then_some(KeypadKey::Erase);
        let mut keys: Vec<KeypadKey> = frontend
            .input
            .typed()
            .filter_map(|it| it.number_row().map(KeypadKey::Digit).or(erases(it)))
            .collect();
        keys.extend(
            self.menu
                .run(frontend, &items)
                .or((keys.is_empty() && frontend.input.backs_out()).then_some(KeypadKey::Back)),
        );
        for key in keys {
            match key {
                KeypadKey::Digit(place) if self.digits.len() < MOST_DIGITS => {
                    self.digits += &((place + 1) % 10).to_string()
                }
                KeypadKey::Digit(_) => {}
                KeypadKey::Erase => drop(self.digits.pop()),
                KeypadKey::Launch => return self.digits.parse().ok().map(Typed::Seed),
                KeypadKey::Back => return Some(Typed::Nothing),
            }
        }
        None
    }
}
