//! The tools, and under them the enemies, items or bosses that the chosen one can place.

use pegnova::content::Pack;
use pegnova::editor::{Kind, Tool, ToolChoice, tools};
use pegnova::input::Key;
use pegnova::math::{Vec2, vec2};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{INK, TARGET};
use crate::app::ui::{Look, Ui};

const GAP: f32 = 3.0;
const TOOL_COLUMNS: usize = 2;
/// The least room that a pick takes, with its gap.
const PICK_SPACING: f32 = 40.0;
/// On a small screen, the same for a tool.
const COMPACT_TOOL_WIDTH: f32 = 84.0;
const SCROLL_BAR_ROOM: f32 = 8.0;

/// The tool that selects comes first.
const SELECT_TOOL: usize = 0;

/// The height is shared among at least this many rows, so that a few tools leave room for picks.
const LEAST_ROWS: f32 = 8.0;
/// Tools are tall if there are more rows than this, and more than this height for each.
const TALL_ABOVE_ROWS: f32 = 4.0;
const TALL_ABOVE_HEIGHT: f32 = 48.0;

/// Where the tools go.
struct ToolGrid {
    area: Rect,
    columns: usize,
    rows: f32,
    /// With the gap under it.
    row_height: f32,
    /// Each icon is over its label, rather than beside it.
    is_tall: bool,
}

impl ToolGrid {
    fn new(area: Rect, tool_count: usize) -> Self {
        let rows = tool_count.div_ceil(TOOL_COLUMNS) as f32;
        let is_tall = rows > TALL_ABOVE_ROWS && area.height() / rows > TALL_ABOVE_HEIGHT;
        let most_height = if is_tall { 60.0 } else { 36.0 };
        Self {
            area,
            columns: TOOL_COLUMNS,
            rows,
            row_height: (area.height() / rows.max(LEAST_ROWS)).clamp(24.0, most_height),
            is_tall,
        }
    }

    fn compact(area: Rect, tool_count: usize) -> Self {
        let columns = ((area.width() / COMPACT_TOOL_WIDTH) as usize).max(1);
        Self {
            area,
            columns,
            rows: tool_count.div_ceil(columns) as f32,
            row_height: TARGET + 8.0,
            is_tall: true,
        }
    }

    fn cell(&self, index: usize) -> Rect {
        let area = self.area;
        let top = area.min.y + self.row_height * (index / self.columns) as f32;
        let row = Rect::new(area.min.x, top, area.width(), self.row_height - GAP);
        row.column(index % self.columns, self.columns, GAP)
    }

    fn room_below(&self) -> Rect {
        let (_, below) = self.area.split_top(self.row_height * self.rows, GAP);
        below
    }
}

pub struct Palette {
    tools: Vec<Tool>,
    chosen_tool: usize,
    /// The id of what that tool places.
    pub pick: String,
    /// How far the picks are scrolled.
    first_pick_row: usize,
}

impl Palette {
    pub fn new(kind: Kind) -> Self {
        Self {
            tools: tools(kind),
            chosen_tool: SELECT_TOOL,
            pick: String::new(),
            first_pick_row: 0,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tools[self.chosen_tool]
    }

    /// Goes back to selecting.
    pub fn put_down(&mut self) {
        self.chosen_tool = SELECT_TOOL;
    }

    pub fn run(&mut self, ui: &mut Ui, pack: &Pack, area: Rect) {
        let count = self.tools.len();
        let grid = if ui.is_compact {
            ToolGrid::compact(area, count)
        } else {
            ToolGrid::new(area, count)
        };
        self.offer_tools(ui, &grid);
        if ui.key(Key::V) || ui.key(Key::Escape) {
            self.put_down();
        }
        self.offer_picks(ui, pack, grid.room_below());
    }

    fn offer_tools(&mut self, ui: &mut Ui, grid: &ToolGrid) {
        for (index, tool) in self.tools.iter().enumerate() {
            let cell = grid.cell(index);
            ui.explain(cell, tool.help);
            if ui.face(tool.label, None, cell, Look::lit(index == self.chosen_tool)) {
                self.chosen_tool = index;
            }
            draw_tool(&mut ui.frontend.canvas, tool, cell, grid.is_tall);
        }
    }

    fn offer_picks(&mut self, ui: &mut Ui, pack: &Pack, area: Rect) {
        let mut picks = self.tool().choices(pack);
        picks.sort_by_key(|pick| !pick.is_own);
        self.keep_pick_among(&picks);

        let width = area.width() - SCROLL_BAR_ROOM;
        let columns = ((width / (ui.target(PICK_SPACING - GAP) + GAP)) as usize).max(1);
        let spacing = width / columns as f32;
        let rows = picks.len().div_ceil(columns);
        let rows_that_fit = ((area.height() / spacing) as usize).max(1);
        ui.scroll(area, &mut self.first_pick_row, rows, rows_that_fit);

        let shown = picks
            .into_iter()
            .skip(self.first_pick_row * columns)
            .take(rows_that_fit * columns);
        for (index, pick) in shown.enumerate() {
            let column = index % columns;
            let row = index / columns;
            let min = area.min + spacing * vec2(column as f32, row as f32);
            let cell = Rect {
                min,
                max: min + spacing - GAP,
            };

            ui.explain(cell, &pick.name);
            if ui.face(&pick.name, None, cell, Look::lit(pick.id == self.pick)) {
                self.pick = pick.id;
            }
            ui.frontend.canvas.sprite(&pick.sprite, cell.centre(), 11.0);
        }
    }

    /// A pick that the tool cannot place gives way to the one on its icon, or else to the first.
    fn keep_pick_among(&mut self, picks: &[ToolChoice]) {
        if picks.iter().any(|pick| pick.id == self.pick) {
            return;
        }
        let on_icon = picks.iter().find(|pick| pick.sprite == self.tool().sprite);
        let usual = on_icon.or(picks.first());
        self.pick = usual.map(|pick| pick.id.clone()).unwrap_or_default();
    }
}

fn draw_tool(canvas: &mut Canvas, tool: &Tool, cell: Rect, is_tall: bool) {
    let style = Style::new(13.0, INK);
    if is_tall {
        draw_icon(canvas, tool, cell.at(0.5, 0.36), 11.0);
        canvas.text(tool.label, cell.at(0.5, 0.79), style.centred());
    } else {
        let indent = vec2(14.0, 0.0);
        let icon = cell.at(0.0, 0.5) + indent;
        draw_icon(canvas, tool, icon, 7.5);
        canvas.text(tool.label, icon + indent, style.fitted(cell.width() - 30.0));
    }
}

fn draw_icon(canvas: &mut Canvas, tool: &Tool, centre: Vec2, radius: f32) {
    for (offset, scale) in tool.icon() {
        canvas.sprite(tool.sprite, centre + offset * radius, scale * radius);
    }
}
