//! The powerups that are held in the powerup editor's previews, and the tiles that choose them.

use std::{iter, mem};

use pegnova::content::powerup::Powerup;
use pegnova::editor;
use pegnova::math::vec2;
use pegnova::sim::weapons::Loadout;

use super::open_draft::OpenDraft;
use crate::app::gfx::Rect;
use crate::app::skin::{self, CAPTION};
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Look, Ui};

const BUTTON_GAP: f32 = 4.0;
const TILE_GAP: f32 = 3.0;
/// The least room that a tile takes, with its gap.
const LEAST_TILE_SPACING: f32 = 32.0;
const LARGEST_TILE: f32 = 56.0;
const SCROLL_BAR_ROOM: f32 = 10.0;

pub struct PowerupStack {
    /// How many copies of the draft are held.
    own_copies: usize,
    /// The ids of the other powerups, once for each copy.
    others: Vec<String>,
    /// Which row of tiles is on show.
    row: usize,
}

impl Default for PowerupStack {
    fn default() -> Self {
        Self {
            own_copies: 1,
            others: Vec::new(),
            row: 0,
        }
    }
}

impl PowerupStack {
    /// The id of every copy held. Unlike a `Loadout`, it can have more than a stack allows, as
    /// the author may lower the limit.
    pub fn held(&self, draft_id: &str) -> Vec<String> {
        iter::repeat_n(draft_id.to_owned(), self.own_copies)
            .chain(self.others.iter().cloned())
            .collect()
    }

    pub fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let (head, tiles) = area.inset(7.0).split_top(ui.target(24.0), 4.0);
        let (_, buttons) = head.split_right(200.0, 0.0);

        let canvas = &mut ui.frontend.canvas;
        skin::panel(canvas, area);
        canvas.text("STACK", head.at(0.0, 0.5) + vec2(4.0, 0.0), CAPTION);

        self.run_buttons(ui, open, buttons);
        self.run_tiles(ui, open, tiles);
    }

    fn run_buttons(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let look = Look::enabled(!self.others.is_empty());

        let hint = "Add the effects of the stacked powerups to yours.";
        if ui.button("Combine", area.column(0, 2, BUTTON_GAP), look, hint) {
            let others = mem::take(&mut self.others);
            let body = open.draft().body();
            open.history
                .edit(|file| editor::combine(file, &body, &others, &open.review.pack));
        }

        let hint = "Hold only your own powerup.";
        if ui.button("Clear", area.column(1, 2, BUTTON_GAP), look, hint) {
            self.others.clear();
        }
    }

    /// A tile for every powerup, with the draft's first.
    fn run_tiles(&mut self, ui: &mut Ui, open: &OpenDraft, area: Rect) {
        let mut powerups: Vec<_> = open.review.pack.powerups.iter().collect();
        powerups.sort_by_key(|(id, _)| **id != open.id);

        let width = area.width() - SCROLL_BAR_ROOM;
        let columns = (width / (ui.target(LEAST_TILE_SPACING - TILE_GAP) + TILE_GAP)) as usize;
        let square_spacing = area.height().min(LARGEST_TILE) + TILE_GAP;
        let spacing = (width / columns.min(powerups.len()) as f32).min(square_spacing);
        let rows = ((area.height() + TILE_GAP) / square_spacing).max(1.0) as usize;
        ui.scroll(area, &mut self.row, powerups.len().div_ceil(columns), rows);

        let shown = powerups
            .into_iter()
            .skip(self.row * columns)
            .take(columns * rows);
        for (index, (id, powerup)) in shown.enumerate() {
            let left = area.min.x + spacing * (index % columns) as f32;
            let top = area.min.y + square_spacing * (index / columns) as f32;
            let tile = Rect::new(left, top, spacing - TILE_GAP, square_spacing - TILE_GAP);

            let all_held = self.held(&open.id);
            let copies = all_held.iter().filter(|held| *held == id).count();
            if run_tile(ui, powerup, copies as u32, tile) {
                self.cycle_copies(id, open);
            }
        }
    }

    /// Holds one more copy of a powerup, or none once its stack is full.
    fn cycle_copies(&mut self, id: &str, open: &OpenDraft) {
        let pack = &open.review.pack;
        let loadout = Loadout::of(&self.held(&open.id), pack);
        let has_room = loadout.has_room_for(id, pack);

        if id == open.id {
            let copies = loadout.copies(id) as usize;
            self.own_copies = if has_room { copies + 1 } else { 0 };
        } else if has_room {
            self.others.push(id.into());
        } else {
            self.others.retain(|other| other != id);
        }
    }
}

/// Draws a powerup of which this many copies are held, and returns whether it was clicked.
fn run_tile(ui: &mut Ui, powerup: &Powerup, copies: u32, area: Rect) -> bool {
    let help = format!(
        "{}: click to hold one more, up to {}. {}",
        powerup.name, powerup.max_stack.0, powerup.description
    );
    ui.explain(area, &help);

    let is_held = copies > 0;
    let hint = copies.to_string();
    let clicked = ui.face(&powerup.name, Some(&hint), area, Look::lit(is_held));

    let radius = (area.size().min_element() * 0.4).min(16.0);
    let opacity = if is_held { 1.0 } else { 0.55 };
    ui.frontend.canvas.faded(opacity, |canvas| {
        powerup_tile(canvas, &powerup.icon, copies, area.centre(), radius);
    });
    clicked
}
