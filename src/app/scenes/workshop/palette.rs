//! The tools, and under them the enemies, items or bosses that the one in hand can place.

use pegnova::content::Pack;
use pegnova::editor::{Kind, Tool, tools};
use pegnova::input::Key;
use pegnova::math::vec2;

use crate::app::gfx::{Rect, Style};
use crate::app::skin::INK;
use crate::app::ui::{Look, Ui};

const GAP: f32 = 3.0;
const PICK_COLUMNS: usize = 4;

pub struct Palette {
    tools: Vec<Tool>,
    in_hand: usize,
    /// The id of what it places.
    pub pick: String,
    first_pick_row: usize,
}

impl Palette {
    pub fn new(kind: Kind) -> Self {
        Self {
            tools: tools(kind),
            in_hand: 0,
            pick: String::new(),
            first_pick_row: 0,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tools[self.in_hand]
    }

    /// Goes back to selecting.
    pub fn put_down(&mut self) {
        self.in_hand = 0;
    }

    pub fn run(&mut self, ui: &mut Ui, pack: &Pack, area: Rect) {
        let rows = self.tools.len().div_ceil(2) as f32;
        let tall = rows > 4.0 && area.height() / rows > 48.0;
        let step = (area.height() / rows.max(8.0)).clamp(24.0, if tall { 60.0 } else { 36.0 });
        for (index, tool) in self.tools.iter().enumerate() {
            let line = Rect::new(
                area.min.x,
                area.min.y + step * (index / 2) as f32,
                area.width(),
                step - GAP,
            );
            let cell = line.column(index % 2, 2, GAP);
            ui.explain(cell, tool.help);
            if ui.face(tool.label, None, cell, Look::lit(index == self.in_hand)) {
                self.in_hand = index;
            }
            let (canvas, style) = (&mut ui.frontend.canvas, Style::new(13.0, INK));
            let (icon, radius) = if tall {
                (cell.at(0.5, 0.36), 11.0)
            } else {
                (cell.at(0.0, 0.5) + vec2(14.0, 0.0), 7.5)
            };
            tool.icon().into_iter().for_each(|(at, scale)| {
                canvas.sprite(tool.sprite, icon + at * radius, scale * radius)
            });
            if tall {
                canvas.text(tool.label, cell.at(0.5, 0.79), style.centred());
            } else {
                canvas.text(
                    tool.label,
                    icon + vec2(14.0, 0.0),
                    style.fitted(cell.width() - 30.0),
                );
            }
        }
        if ui.key(Key::V) || ui.key(Key::Escape) {
            self.put_down();
        }
        self.offer_picks(ui, pack, area.split_top(step * rows, GAP).1);
    }

    fn offer_picks(&mut self, ui: &mut Ui, pack: &Pack, area: Rect) {
        let picks = self.tool().picks(pack);
        if picks.iter().all(|(id, ..)| *id != self.pick) {
            let usual = picks
                .iter()
                .find(|(.., sprite)| sprite == self.tool().sprite)
                .or(picks.first());
            self.pick = usual.map(|(id, ..)| id.clone()).unwrap_or_default();
        }
        let step = (area.width() - 8.0) / PICK_COLUMNS as f32;
        let room = ((area.height() / step) as usize).max(1);
        ui.scroll(
            area,
            &mut self.first_pick_row,
            picks.len().div_ceil(PICK_COLUMNS),
            room,
        );
        let shown = picks
            .into_iter()
            .skip(self.first_pick_row * PICK_COLUMNS)
            .take(room * PICK_COLUMNS);
        for (index, (id, name, sprite)) in shown.enumerate() {
            let min = area.min
                + step * vec2((index % PICK_COLUMNS) as f32, (index / PICK_COLUMNS) as f32);
            let cell = Rect {
                min,
                max: min + step - GAP,
            };
            ui.explain(cell, &name);
            if ui.face(&name, None, cell, Look::lit(id == self.pick)) {
                self.pick = id;
            }
            ui.frontend.canvas.sprite(&sprite, cell.centre(), 11.0);
        }
    }
}
