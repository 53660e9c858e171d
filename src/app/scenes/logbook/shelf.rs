//! Tiles in a grid, a page at a time, over a panel that describes one of them.

use pegnova::math::vec2;

use super::tile::Tile;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CORNER, GOLD, INK, MUTED, PANEL, TARGET};
use crate::app::ui::{Item, OnPage, Page};

const GAP: f32 = 6.0;
const PANEL_HEIGHT: f32 = 76.0;
const WIDEST_PANEL: f32 = 860.0;
/// A page narrower or lower than this has small tiles.
const ROOMY_SIDE: f32 = 420.0;

/// The tile to go to.
#[derive(Clone, Copy)]
pub struct Choice(usize);

#[derive(Default)]
pub struct Shelf {
    /// The tile that is described. The leaf on show is the one that has it.
    current: usize,
}

impl Shelf {
    pub fn choose(&mut self, Choice(index): Choice) {
        self.current = index;
    }

    /// Draws it in the page's body, and adds its buttons. `focus` is the page's focused item.
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        page: &mut Page<Choice>,
        tiles: &[Tile],
        focus: Option<usize>,
        seconds: f32,
    ) {
        let Some(first_tile) = tiles.first() else {
            return;
        };

        let (room, foot) = page.body.split_bottom(PANEL_HEIGHT, GAP);
        let is_roomy = room.width().min(page.body.height()) > ROOMY_SIDE;
        let cells = cells(room, first_tile.least_side(is_roomy), tiles.len());
        let first = self.current - self.current % cells.len();

        let mut panel = Rect::around(
            foot.centre(),
            vec2(foot.width().min(WIDEST_PANEL), PANEL_HEIGHT),
        );
        if tiles.len() > cells.len() {
            panel = add_leaf_buttons(page, panel, first, cells.len(), tiles.len());
        }

        for (index, area) in (first..tiles.len()).zip(cells) {
            if focus == Some(page.items.len()) {
                self.current = index;
            }

            let tile = &tiles[index];
            tile.draw(canvas, area, seconds);
            page.items.push(Item {
                bare: true,
                hint: Some(tile.text.clone()),
                ..Item::new(OnPage::Own(Choice(index)), area, &tile.name)
            });
        }
        describe(canvas, panel, &tiles[self.current]);
    }
}

/// Cells that fill the room: enough for `count` tiles, or as many as fit.
fn cells(room: Rect, least_side: f32, count: usize) -> Vec<Rect> {
    let fitting = |length: f32| (((length + GAP) / (least_side + GAP)) as usize).max(1);
    let columns = fitting(room.width());
    let rows = fitting(room.height()).min(count.div_ceil(columns));
    let pitch = ((room.height() + GAP) / rows as f32).min(1.4 * least_side);

    let cell = |index: usize| {
        let top = room.min.y + pitch * (index / columns) as f32;
        let row = Rect::new(room.min.x, top, room.width(), pitch - GAP);
        row.column(index % columns, columns, GAP)
    };
    (0..rows * columns).map(cell).collect()
}

/// Puts a button at each end of the panel, and returns what is left between them.
fn add_leaf_buttons(
    page: &mut Page<Choice>,
    panel: Rect,
    first: usize,
    per_leaf: usize,
    count: usize,
) -> Rect {
    let leaves = count.div_ceil(per_leaf);
    let leaf = first / per_leaf;
    let mut add = |label: &str, spoken: &str, left: f32, leaf: usize| {
        let area = Rect::new(left, panel.min.y, TARGET, panel.height());
        let choice = Choice(leaf % leaves * per_leaf);
        page.items.push(Item {
            spoken: Some(spoken.into()),
            ..Item::new(OnPage::Own(choice), area, label)
        });
    };
    add("<", "Previous page", panel.min.x, leaf + leaves - 1);
    add(">", "Next page", panel.max.x - TARGET, leaf + 1);

    Rect::around(
        panel.centre(),
        panel.size() - vec2(2.0 * (TARGET + GAP), 0.0),
    )
}

fn describe(canvas: &mut Canvas, panel: Rect, tile: &Tile) {
    canvas.rounded(panel, CORNER, PANEL.fade(0.94));
    let width = panel.width() - 16.0;
    let is_wide = width > 500.0;

    let color = if tile.is_owned { GOLD } else { MUTED };
    let style = Style::new(if is_wide { 19.0 } else { 14.0 }, color);
    let name_at = panel.at(0.5, if is_wide { 0.3 } else { 0.18 });
    canvas.text(&tile.name, name_at, style.centred().fitted(width));

    let style = Style::new(if is_wide { 15.0 } else { 12.0 }, INK).centred();
    let top = panel.at(0.5, if is_wide { 0.55 } else { 0.32 });
    let most_lines = (panel.max.y - top.y) / canvas.line_height(style);
    let lines = canvas.wrap_within(&tile.text, width, most_lines.round() as usize, style);
    canvas.lines(&lines, top, style);
}
