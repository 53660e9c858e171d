//! Typing in a seed, with the keyboard or on the screen.

use pegnova::input::{Control, Key};
use pegnova::math::vec2;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, INK, MUTED, TARGET};
use crate::app::ui::{Frontend, Item, Menu};

/// Any number this long fits a seed.
const MOST_DIGITS: usize = 19;

/// The digits, in the order of a keyboard's number row.
const DIGITS: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];
const DIGITS_IN_ROW: usize = 5;
/// Two rows of digits, and one of Back, Erase and Launch.
const ROWS: usize = 3;
const GAP: f32 = 6.0;
const ROW_SPACING: f32 = TARGET + GAP;

#[derive(Clone, Copy)]
enum KeypadKey {
    Digit(char),
    Erase,
    Launch,
    Back,
}

impl KeypadKey {
    fn of(control: Control) -> Option<Self> {
        if control == Control::Key(Key::Backspace) {
            return Some(Self::Erase);
        }
        let place = control.number_row()?;
        Some(Self::Digit(DIGITS[place]))
    }
}

/// How the typing ended.
pub enum Typed {
    Seed(u64),
    Nothing,
}

struct Layout {
    panel: Rect,
    /// The panel, less its padding.
    inner: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let width = (screen.width() - 16.0).min(400.0);
        let height = 110.0 + ROWS as f32 * ROW_SPACING;
        let panel = Rect::around(screen.centre(), vec2(width, height));
        Self {
            panel,
            inner: panel.inset(14.0),
        }
    }

    fn row(&self, index: usize) -> Rect {
        let top = self.inner.max.y + GAP - ROW_SPACING * (ROWS - index) as f32;
        Rect::new(self.inner.min.x, top, self.inner.width(), TARGET)
    }

    /// Launch comes first, so that it has the focus.
    fn buttons(&self) -> Vec<Item<KeypadKey>> {
        let in_last_row = |column| self.row(ROWS - 1).column(column, 3, GAP);
        let mut buttons = vec![
            Item::new(KeypadKey::Launch, in_last_row(2), "Launch"),
            Item::new(KeypadKey::Erase, in_last_row(1), "Erase"),
            Item::new(KeypadKey::Back, in_last_row(0), "Back"),
        ];

        for (place, digit) in DIGITS.into_iter().enumerate() {
            let row = self.row(place / DIGITS_IN_ROW);
            let area = row.column(place % DIGITS_IN_ROW, DIGITS_IN_ROW, GAP);
            buttons.push(Item::new(KeypadKey::Digit(digit), area, digit));
        }
        buttons
    }
}

#[derive(Default)]
pub struct Keypad {
    digits: String,
    menu: Menu,
}

impl Keypad {
    pub fn run(&mut self, frontend: &mut Frontend) -> Option<Typed> {
        let layout = Layout::new(frontend.canvas.screen());
        self.draw(&mut frontend.canvas, &layout);

        for key in self.take_keys(frontend, &layout) {
            match key {
                KeypadKey::Digit(digit) => {
                    if self.digits.len() < MOST_DIGITS {
                        self.digits.push(digit);
                    }
                }
                KeypadKey::Erase => {
                    self.digits.pop();
                }
                KeypadKey::Launch => return self.digits.parse().ok().map(Typed::Seed),
                KeypadKey::Back => return Some(Typed::Nothing),
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let top = layout.inner.at(0.5, 0.0);
        skin::panel(canvas, layout.panel);
        canvas.text("SEED", top + vec2(0.0, 12.0), CAPTION.centred());

        let (text, color) = if self.digits.is_empty() {
            ("Type a number", MUTED)
        } else {
            (self.digits.as_str(), INK)
        };
        let room = layout.inner.width();
        let style = Style::new(30.0, color).centred().fitted(room);
        canvas.text(text, top + vec2(0.0, 50.0), style);
    }

    /// Runs the buttons, and returns all that was pressed in this frame, the keyboard's keys first.
    fn take_keys(&mut self, frontend: &mut Frontend, layout: &Layout) -> Vec<KeypadKey> {
        let mut keys: Vec<_> = frontend.input.typed().filter_map(KeypadKey::of).collect();

        if let Some(key) = self.menu.run(frontend, &layout.buttons()) {
            keys.push(key);
        } else if keys.is_empty() && frontend.input.backs_out() {
            keys.push(KeypadKey::Back);
        }
        keys
    }
}
