//! On a small screen, the tabs that show the parts of an editor one at a time.

use crate::app::gfx::Rect;
use crate::app::skin::TARGET;
use crate::app::ui::{Look, Ui};

const GAP: f32 = 4.0;
/// The width of the tabs, where they are at the side.
const SIDE_WIDTH: f32 = 72.0;

/// Draws a tab for each pane, under `area` or else beside it, and returns the room that is left.
pub fn run<T: Copy + PartialEq>(
    ui: &mut Ui,
    panes: &[(T, &str)],
    shown: &mut T,
    area: Rect,
) -> Rect {
    let is_upright = area.height() > area.width();
    let (rest, bar) = if is_upright {
        area.split_bottom(TARGET, GAP)
    } else {
        area.split_right(SIDE_WIDTH, GAP)
    };

    for (index, &(pane, name)) in panes.iter().enumerate() {
        let tab = if is_upright {
            bar.column(index, panes.len(), GAP)
        } else {
            bar.row(index, panes.len(), GAP)
        };
        if ui.button(name, tab, Look::lit(pane == *shown), "") {
            *shown = pane;
        }
    }
    rest
}

/// The width of a form that stands beside the rest of an editor.
pub fn form_width(ui: &Ui, editor: Rect) -> f32 {
    let least = if ui.is_touch { 320.0 } else { 262.0 };
    (editor.width() * 0.26).clamp(least, 340.0)
}
