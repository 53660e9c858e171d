//! What every preview is, and the bar of buttons that most have.

use pegnova::editor::Trial;

use crate::app::gfx::{Rect, Style};
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::skin::INK;
use crate::app::ui::{Look, Ui};

pub const GAP: f32 = 6.0;

pub trait Preview {
    /// One line on how it is worked.
    fn help(&self) -> &'static str;

    /// While the draft is faulty, it shows the last good version, or nothing.
    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, trial: &mut Trial, area: Rect);
}

/// Steps `index` through `count` things, with the name of the one on show between two buttons.
pub fn stepper(ui: &mut Ui, noun: &str, name: &str, index: &mut usize, count: usize, row: Rect) {
    let (previous, rest) = row.split_left(row.height().max(40.0), 2.0);
    let (middle, next) = rest.split_right(previous.width(), 2.0);
    let words = format!("{noun} {} of {count}: {name}", *index + 1);
    let style = Style::new(14.0, INK).centred().fitted(middle.width());
    ui.frontend
        .canvas
        .text(words.trim_end_matches([':', ' ']), middle.centre(), style);

    let noun = noun.to_lowercase();
    if ui.keyed_button(
        &format!("Previous {noun}"),
        "<",
        previous,
        Look::enabled(*index > 0),
    ) {
        *index -= 1;
    }
    if ui.keyed_button(
        &format!("Next {noun}"),
        ">",
        next,
        Look::enabled(*index + 1 < count),
    ) {
        *index += 1;
    }
}
