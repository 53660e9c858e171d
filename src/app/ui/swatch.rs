//! A small picture of something that can be chosen.

use std::sync::Arc;

use pegnova::content::art::Backdrop;
use pegnova::math::vec2;

use crate::app::gfx::{Canvas, Color, Fit, Rect, Transform};
use crate::app::skin::WIDGET_CORNER;

/// Most sprites reach a little past their radius, so this share of the room is the radius.
const SPRITE_SHARE: f32 = 0.33;

#[derive(Clone)]
pub enum Swatch {
    Sprite(String),
    Color(Color),
    /// In bands, from left to right.
    Colors(Vec<Color>),
    Backdrop(Arc<Backdrop>),
    /// The picture in the file with this name.
    File(String),
}

impl Swatch {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Sprite(id) => {
                let radius = SPRITE_SHARE * area.size().min_element();
                canvas.within(area, Transform::IDENTITY, |canvas| {
                    canvas.sprite(id, area.centre(), radius)
                });
            }
            Self::Color(color) => canvas.rounded(area, WIDGET_CORNER / 2.0, *color),
            Self::Colors(colors) => {
                for (index, color) in colors.iter().enumerate() {
                    canvas.fill(area.column(index, colors.len(), 0.0), *color);
                }
            }
            Self::Backdrop(backdrop) => match &backdrop.image {
                Some(image) => canvas.picture(image, backdrop.pixel_art, area, Fit::Cover),
                None => {
                    let crop = Rect::of_size(vec2(1.0, 1.0)).fit(area.size());
                    canvas.nebula(backdrop, area, crop, Color::WHITE);
                }
            },
            Self::File(name) => canvas.picture(name, false, area, Fit::Whole),
        }
    }
}
