//! A player's powerups on the HUD: a list with names, a grid of tiles, or one line of them.

use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{GOLD, GREEN, INK, MUTED};

/// The height of each line of the list.
const LIST_PITCH: f32 = 42.0;
/// From one tile of the grid to the next, across or down.
const GRID_PITCH: f32 = 34.0;
const GRID_TILE_RADIUS: f32 = 15.0;

/// A powerup in the player's loadout.
pub struct Held {
    /// The id of its sprite.
    pub icon: String,
    pub name: String,
    pub copies: u32,
    /// How long it lasts, if it runs out.
    pub lasts: Option<String>,
}

/// The height of a row of `count` powerups: as a list where that fits, and otherwise as a grid.
pub fn row_height(count: usize, width: f32, room: f32, is_roomy: bool) -> f32 {
    let list_height = 30.0 + LIST_PITCH * count as f32;
    if is_roomy && list_height < room {
        return list_height;
    }

    let lines = count.div_ceil(tiles_per_line(width));
    28.0 + GRID_PITCH * lines as f32
}

fn tiles_per_line(width: f32) -> usize {
    (width / GRID_PITCH) as usize
}

/// Draws them in a panel: as a list if `area` is high enough, and otherwise as a grid.
pub fn draw(canvas: &mut Canvas, powerups: &[Held], area: Rect) {
    if area.height() >= LIST_PITCH * powerups.len() as f32 {
        draw_list(canvas, powerups, area);
    } else {
        draw_grid(canvas, powerups, area);
    }
}

fn draw_list(canvas: &mut Canvas, powerups: &[Held], area: Rect) {
    let room = area.width() - 76.0;
    let name_style = Style::new(17.0, INK).fitted(room);
    let lasts_style = Style::new(13.0, MUTED).fitted(room);
    let copies_style = Style::new(16.0, GREEN).right();

    for (index, held) in powerups.iter().enumerate() {
        let at = area.min + vec2(18.0, 21.0 + LIST_PITCH * index as f32);
        powerup_tile(canvas, &held.icon, 1, at, 18.0);

        if let Some(lasts) = &held.lasts {
            canvas.text(&held.name, at + vec2(30.0, -8.0), name_style);
            canvas.text(lasts, at + vec2(30.0, 10.0), lasts_style);
        } else {
            canvas.text(&held.name, at + vec2(30.0, 0.0), name_style);
        }

        let copies = if held.copies > 1 {
            format!("×{}", held.copies)
        } else {
            String::new()
        };
        canvas.text(&copies, at.with_x(area.max.x), copies_style);
    }
}

fn draw_grid(canvas: &mut Canvas, powerups: &[Held], area: Rect) {
    let per_line = tiles_per_line(area.width());
    let first = area.min + GRID_TILE_RADIUS;

    for (index, held) in powerups.iter().enumerate() {
        let column = index % per_line;
        let line = index / per_line;
        let at = first + GRID_PITCH * vec2(column as f32, line as f32);
        powerup_tile(canvas, &held.icon, held.copies, at, GRID_TILE_RADIUS);
    }
}

/// Draws as many as fit in `room` along a bar, from `pen`.
pub fn draw_line(canvas: &mut Canvas, powerups: &[Held], pen: Vec2, room: f32) {
    let pitch = (room / powerups.len() as f32).clamp(15.0, 23.0);
    // The small extra keeps rounding from dropping the last tile of an exact fit.
    let most_tiles = (room / pitch + 0.01) as usize;

    for (index, held) in powerups.iter().take(most_tiles).enumerate() {
        let at = pen + vec2(pitch * (index as f32 + 0.5), 0.0);
        powerup_tile(canvas, &held.icon, 1, at, pitch * 0.45);
    }
}

/// A powerup's icon on its tile, with the number of copies if there are several.
pub fn powerup_tile(canvas: &mut Canvas, icon: &str, copies: u32, at: Vec2, radius: f32) {
    canvas.sprite(sprites::POWERUP_TILE, at, radius);
    canvas.sprite(icon, at, radius * 0.62);

    if copies > 1 {
        let corner = at + vec2(0.95, 0.6) * radius;
        let style = Style::new(12.0, GOLD).right().shadowed();
        canvas.text(&copies.to_string(), corner, style);
    }
}
