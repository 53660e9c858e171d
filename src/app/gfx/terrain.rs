//! Draws a layer of terrain, and the light that fires throw on it.

use pegnova::math::{Vec2, vec2};

use super::terrain_tile::{Strip, TILE_HEIGHT, Tile};
use super::vectors::length;
use super::{Canvas, Color, Rect};

/// Light is worked out at the corners of squares of about this size, and blended between them.
const LIGHT_SQUARE: f32 = 32.0;
/// How many times the lit ground is added to itself. Each can double its brightness.
const LIGHT_PASSES: usize = 2;

/// Something that lights the ground around it.
#[derive(Clone, Copy)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    /// It has no alpha, as it only adds.
    pub color: Color,
}

impl Light {
    fn at(&self, place: Vec2) -> Color {
        let nearness = (1.0 - length(place - self.at) / self.radius).max(0.0);
        self.color.fade(nearness)
    }

    fn reaches(&self, area: Rect) -> bool {
        self.at.clamp(area.min, area.max).distance(self.at) < self.radius
    }
}

/// A tile with its part of a sheet, and how far it has moved down the field.
struct PlacedTile<'a> {
    tile: &'a Tile,
    texels: Rect,
    shift: Vec2,
}

impl Canvas {
    /// Draws what is in `view` of a strip that has moved this `distance` down the field.
    pub fn terrain(&mut self, strip: &Strip, distance: f32, view: Rect, lights: &[Light]) {
        let row_at = |y: f32| (y / TILE_HEIGHT).floor() as i32;
        let first_row = row_at(view.min.y - distance);
        let last_row = row_at((view.max.y - distance).min(strip.start));

        for row in (first_row.max(row_at(strip.end))..=last_row).rev() {
            let tile = Tile::new(strip, row, self.transform.scale);
            if let Some(picture) = self.terrain_cache.picture(&tile) {
                self.batch.set_texture(picture.texture);
                let placed = PlacedTile {
                    tile: &tile,
                    texels: picture.texels,
                    shift: vec2(0.0, distance),
                };
                self.draw_tile(&placed, lights);
            }
        }
        self.batch.set_texture(self.atlas.texture);

        let next_row = first_row.saturating_sub(1);
        if (row_at(strip.end)..=row_at(strip.start)).contains(&next_row) {
            self.terrain_cache
                .expect(&Tile::new(strip, next_row, self.transform.scale));
        }
    }

    fn draw_tile(&mut self, placed: &PlacedTile, lights: &[Light]) {
        let PlacedTile { tile, shift, .. } = *placed;
        self.draw_part(placed, tile.area, [Color::WHITE; 4]);

        let on_field = tile.area.shifted(shift);
        let near: Vec<&Light> = lights
            .iter()
            .filter(|light| light.reaches(on_field))
            .collect();
        if near.is_empty() {
            return;
        }

        let squares = (tile.area.size() / LIGHT_SQUARE).round();
        let size = tile.area.size() / squares;
        for row in 0..squares.y as u32 {
            for column in 0..squares.x as u32 {
                let min = tile.area.min + size * vec2(column as f32, row as f32);
                self.light_square(
                    placed,
                    Rect {
                        min,
                        max: min + size,
                    },
                    &near,
                );
            }
        }
    }

    /// Adds the ground to itself, so that light shows its grain.
    fn light_square(&mut self, placed: &PlacedTile, square: Rect, lights: &[&Light]) {
        let on_field = square.shifted(placed.shift);
        if !lights.iter().any(|light| light.reaches(on_field)) {
            return;
        }

        let light_at = |corner: Vec2| {
            lights
                .iter()
                .fold(Color::CLEAR, |sum, light| light.at(corner).over(sum))
        };
        let colors = on_field.corners().map(light_at);
        for _ in 0..LIGHT_PASSES {
            self.draw_part(placed, square, colors);
        }
    }

    fn draw_part(&mut self, placed: &PlacedTile, part: Rect, colors: [Color; 4]) {
        let crop = placed.tile.crop(part);
        let texels = Rect {
            min: placed.texels.at(crop.min.x, crop.min.y),
            max: placed.texels.at(crop.max.x, crop.max.y),
        };
        self.quad(part.shifted(placed.shift).corners(), texels, colors);
    }
}
