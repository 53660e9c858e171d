//! Sharing, both ways, through a text box that can be seen: the clipboard may be closed to the
//! game.

use pegnova::math::{Vec2, vec2};
use pegnova::replay::Replay;
use pegnova::save::StoredKind;

use super::{Frontend, Item, Menu};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform::{self, Typed};
use crate::app::skin::{self, CYAN, INK, MUTED, RED, TARGET};

const LARGEST_SHEET: Vec2 = vec2(640.0, 380.0);
/// A longer message is cut short.
const MOST_LINES: usize = 5;
/// The button for the code follows Close and the one for a file.
pub const CODE_BUTTON: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Close,
    /// Saves a file, or opens one.
    File,
    /// Copies the code, or opens the one that was pasted.
    Code,
    /// Copies a link that opens the code.
    Link,
}

/// The box that both directions use.
pub struct Sheet {
    pub title: &'static str,
    pub message: String,
    pub is_problem: bool,
    pub file_label: &'static str,
    /// Without it there is no code, and so no text box.
    pub code_label: Option<&'static str>,
    pub link_label: Option<&'static str>,
    pub menu: Menu,
}

impl Sheet {
    pub fn run(&mut self, frontend: &mut Frontend) -> Option<Choice> {
        frontend.status.scene = "share";
        frontend.status.message = Some(self.message.clone());

        let canvas = &mut frontend.canvas;
        let (code_area, button_row) = self.draw(canvas).split_bottom(TARGET, 12.0);
        let typed = if self.code_label.is_some() {
            frontend
                .text_box
                .run(canvas, &mut frontend.input, code_area)
        } else {
            None
        };
        let buttons = self.buttons(button_row);
        let clicked = self.menu.run(frontend, &buttons);

        match typed {
            Some(Typed::Entered | Typed::Tabbed { .. }) => Some(Choice::Code),
            Some(Typed::Cancelled) => Some(Choice::Close),

            None => clicked.or(frontend.input.backs_out().then_some(Choice::Close)),
        }
    }

    /// Draws the panel, the title and the message, and returns the room left under them.
    fn draw(&self, canvas: &mut Canvas) -> Rect {
        let screen = canvas.screen();
        let area = Rect::around(screen.centre(), (screen.size() - 12.0).min(LARGEST_SHEET));
        let (head, body) = area.inset(18.0).split_top(34.0, 4.0);

        let title_style = Style::new(28.0, INK).fading_to(CYAN).centred();
        skin::panel(canvas, area);
        canvas.text(self.title, head.centre(), title_style);

        let color = if self.is_problem {
            RED.mix(INK, 0.3)
        } else {
            MUTED.mix(INK, 0.5)
        };
        let style = Style::new(15.0, color).centred();
        let lines = canvas.wrap_within(&self.message, body.width(), MOST_LINES, style);
        let message_height = canvas.lines(&lines, body.at(0.5, 0.0), style);

        let (_, room_left) = body.split_top(message_height, 10.0);
        room_left
    }

    fn buttons(&self, row: Rect) -> Vec<Item<Choice>> {
        let mut choices = vec![(Choice::Close, "Close"), (Choice::File, self.file_label)];
        if let Some(label) = self.code_label {
            choices.push((Choice::Code, label));
        }
        if let Some(label) = self.link_label {
            choices.push((Choice::Link, label));
        }

        let mut buttons = Vec::new();
        for (index, &(choice, label)) in choices.iter().enumerate() {
            let area = row.column(index, choices.len(), 6.0);
            buttons.push(Item::new(choice, area, label));
        }
        buttons
    }
}

/// Returns how it went, in words.
pub fn copy(code: &str) -> String {
    let is_copied = platform::copy_text(code);
    if is_copied {
        "Copied".into()
    } else {
        "The browser would not copy it. Select the code, and press Ctrl+C.".into()
    }
}

/// Returns how it went, in words.
pub fn export_replay(replay: &Replay) -> String {
    let stem = format!("pegnova-{}", replay.setup.content.id);
    platform::export_file(&StoredKind::Replay.file_name(&stem), &replay.to_bytes())
}
