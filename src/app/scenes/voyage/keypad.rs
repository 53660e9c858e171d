//! Typing in a seed, with the keyboard or on the screen.

use macroquad::miniquad::KeyCode;
use pegnova::math::vec2;

use crate::app::Context;
use crate::app::gfx::{Rect, Style};
use crate::app::input::Control;
use crate::app::ui::skin::{self, CAPTION, INK, MUTED, TARGET};
use crate::app::ui::{Item, Menu};

/// Any number this long fits a seed.
const MOST_DIGITS: usize = 19;
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Key {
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
    pub fn run(&mut self, context: &mut Context) -> Option<Typed> {
        let (canvas, step) = (&mut context.canvas, TARGET + GAP);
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
            (Key::Launch, 2, "Launch"),
            (Key::Erase, 1, "Erase"),
            (Key::Back, 0, "Back"),
        ];
        let actions = actions
            .map(|(key, column, label)| Item::new(key, row(2).column(column, 3, GAP), label));
        let digit = |place: usize| {
            Item::new(
                Key::Digit(place),
                row(place / 5).column(place % 5, 5, GAP),
                ((place + 1) % 10).to_string(),
            )
        };
        let items: Vec<_> = actions.into_iter().chain((0..10).map(digit)).collect();

        let erases = |control| (control == Control::Key(KeyCode::Backspace)).then_some(Key::Erase);
        let mut keys: Vec<Key> = context
            .input
            .typed()
            .filter_map(|it| it.number_row().map(Key::Digit).or(erases(it)))
            .collect();
        keys.extend(
            self.menu
                .run(context, &items)
                .or((keys.is_empty() && context.input.backs_out()).then_some(Key::Back)),
        );
        for key in keys {
            match key {
                Key::Digit(place) if self.digits.len() < MOST_DIGITS => {
                    self.digits += &((place + 1) % 10).to_string()
                }
                Key::Digit(_) => {}
                Key::Erase => drop(self.digits.pop()),
                Key::Launch => return self.digits.parse().ok().map(Typed::Seed),
                Key::Back => return Some(Typed::Nothing),
            }
        }
        None
    }
}
