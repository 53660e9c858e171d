//! Billows of flame and smoke.

use pegnova::math::{Vec2, clockwise, vec2};

use super::atlas::{Image, Key};
use super::{Canvas, Color};

const IMAGE_SIDE: usize = 96;
const LOBES: u32 = 13;
/// Each lobe is this far round from the last, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 137.5;

/// The colours that flame passes through as it cools. The first few shine as well as cover.
const FLAME: [Color; 6] = [
    Color::hex(0xff_f4_c8),
    Color::hex(0xff_c8_4a),
    Color::hex(0xff_84_1e),
    Color::hex(0xb8_3a_12),
    Color::hex(0x38_26_22).fade(0.6),
    Color::CLEAR,
];

impl Canvas {
    /// One lumpy ball, turned by `degrees`.
    pub fn puff(&mut self, at: Vec2, radius: f32, degrees: f32, color: Color) {
        let cell = self.atlas.get(Key::Puff, puff_image);
        let turn = clockwise(degrees) * radius;
        let corners = cell.bounds.corners().map(|corner| at + turn.rotate(corner));
        self.quad(corners, cell.texels, [color; 4]);
    }

    /// A billow of flame that has `cooled` from 0 to 1, with a hotter heart.
    pub fn flame(&mut self, at: Vec2, radius: f32, degrees: f32, cooled: f32) {
        self.puff(
            at,
            radius,
            degrees,
            flame_color(cooled * cooled.sqrt() + 0.16),
        );

        let heat = 1.0 - 1.4 * cooled;
        if heat > 0.0 {
            self.puff(at, 0.72 * radius, -degrees, flame_color(cooled).light(heat));
        }
    }
}

fn flame_color(cooled: f32) -> Color {
    let place = cooled.clamp(0.0, 1.0) * (FLAME.len() - 1) as f32;
    FLAME[place as usize].mix(FLAME[place.ceil() as usize], place.fract())
}

/// A heap of spheres, brightest where it is highest.
fn puff_image() -> Image {
    Image::square(IMAGE_SIDE, |place| {
        let mut height: f32 = 0.0;
        let mut depth: f32 = 0.0;

        for lobe in 0..LOBES {
            let outward = (lobe as f32 / LOBES as f32).sqrt();
            let centre = clockwise(GOLDEN_ANGLE * lobe as f32).rotate(vec2(0.66 * outward, 0.0));
            let radius = 0.5 - 0.21 * outward;

            let within = 1.0 - place.distance_squared(centre) / (radius * radius);
            height = height.max(within.max(0.0).sqrt() * (1.0 - 0.35 * outward));
            depth = depth.max(within);
        }

        let opacity = (2.6 * depth).min(1.0);
        Color::WHITE.shade(0.5 + 0.55 * height, 0.0).fade(opacity)
    })
}
