//! Smooth-edged shapes: fills, glows, lines, arcs and rounded boxes.

use pegnova::content::board::Spine;
use pegnova::math::{Vec2, vec2};

use super::atlas::{Image, Key};
use super::batch::{Vertex, texel_corners};
use super::vectors::{direction, length};
use super::{Canvas, Color, Rect};

const GLOW_IMAGE_SIDE: usize = 128;

/// A curve is drawn as straight pieces, which stray from it by no more than this.
const CURVE_TOLERANCE_PIXELS: f32 = 0.15;
const MOST_CURVE_PIECES: usize = 96;
const LEAST_ARC_RADIUS: f32 = 0.1;
const WHOLE_CIRCLE: [f32; 2] = [0.0, 360.0];

/// The shares of a stroke's width that fade out.
const HARD: f32 = 0.0;
const SOFT: f32 = 1.0;

/// One cut across a band, from side to side. The three lanes between its points are a fringe that
/// fades in, the core, and a fringe that fades out.
type CrossSection = [Vertex; 4];

const CORE_LANE: usize = 1;

impl Canvas {
    /// A place in the atlas that is plain white, for shapes that need no image.
    fn white_texel(&mut self) -> Rect {
        let cell = self
            .atlas
            .get(Key::White, || Image::square(4, |_| Color::WHITE));
        let centre = cell.texels.centre();
        Rect {
            min: centre,
            max: centre,
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let white = self.white_texel();
        self.quad(area.corners(), white, [top, top, bottom, bottom]);
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        for (from, to) in sides(corners) {
            self.line(from, to, width, color);
        }
    }

    /// A soft ball of colour that fades to nothing at `radius`.
    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        self.streak(at, vec2(radius, 0.0), radius, color);
    }

    /// A glow drawn out to `reach` on both sides of its centre.
    pub fn streak(&mut self, at: Vec2, reach: Vec2, half_width: f32, color: Color) {
        let cell = self.atlas.get(Key::Glow, glow_image);
        let across = direction(reach).unwrap_or(Vec2::X).perp() * half_width;
        let corners = [
            at - reach - across,
            at + reach - across,
            at + reach + across,
            at - reach + across,
        ];
        self.quad(corners, cell.texels, [color; 4]);
    }

    /// Joins cuts across a band, each a centre, a unit normal, a half width and a colour. `soft` is
    /// the share of the width that fades out; the edge is always smoothed by a pixel.
    pub fn band(&mut self, cuts: impl Iterator<Item = (Vec2, Vec2, f32, Color)>, soft: f32) {
        let [texel, ..] = texel_corners(self.white_texel());
        let scale = self.transform.scale;

        let mut before: Option<CrossSection> = None;
        for (at, normal, half_width, color) in cuts {
            // These are all in pixels.
            let centre = self.transform.apply(at);
            let half_width = half_width * scale;
            let inner = (half_width * (1.0 - soft) - 0.5).max(0.0);
            let outer = half_width.max(0.5) + 0.5;

            // A band that is thinner than a pixel is drawn fainter instead.
            let color = color.faded_bytes(self.opacity * (2.0 * half_width).min(1.0));
            let vertex = |offset: f32, color| Vertex {
                position: [centre.x + normal.x * offset, centre.y + normal.y * offset],
                texel,
                color,
            };
            let here = [
                vertex(-outer, [0; 4]),
                vertex(-inner, color),
                vertex(inner, color),
                vertex(outer, [0; 4]),
            ];

            if let Some(before) = &before {
                let had_core = before[CORE_LANE].position != before[CORE_LANE + 1].position;
                let has_core = had_core || inner > 0.0;
                for lane in 0..3 {
                    if lane != CORE_LANE || has_core {
                        self.push([before[lane], here[lane], here[lane + 1], before[lane + 1]]);
                    }
                }
            }
            before = Some(here);
        }
    }

    fn stroke(&mut self, spine: Spine, width: f32, soft: f32, color: Color) {
        if self.budget.is_spent() {
            return;
        }

        let tolerance = CURVE_TOLERANCE_PIXELS * self.pixel();
        let pieces = spine.pieces(tolerance).min(MOST_CURVE_PIECES);
        let cuts = (0..=pieces).map(|piece| {
            let along = piece as f32 / pieces as f32;
            let normal = spine.normal(along);
            let at = match spine {
                // This spares working the angle out twice.
                Spine::Arc { center, radius, .. } => center + normal * radius,
                _ => spine.point(along),
            };
            (at, normal, width / 2.0, color)
        });
        self.band(cuts, soft);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.stroke(Spine::Line { from, to }, width, HARD, color);
    }

    /// A line that fades from its middle to its sides.
    pub fn soft_line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.stroke(Spine::Line { from, to }, width, SOFT, color);
    }

    /// Part of a circle, from one angle to another. They are in degrees from straight down.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: [f32; 2], width: f32, color: Color) {
        self.stroke(arc_spine(centre, radius, angles), width, HARD, color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.arc(centre, radius, WHOLE_CIRCLE, width, color);
    }

    pub fn soft_ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.stroke(arc_spine(centre, radius, WHOLE_CIRCLE), width, SOFT, color);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        self.nine_slice(area, radius, 0.0, color);
    }

    pub fn rounded_outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.nine_slice(area, radius, width, color);
    }

    /// Pulls a baked circle apart at its middle, with the edges on whole pixels. With no `stroke`,
    /// the box is filled.
    fn nine_slice(&mut self, area: Rect, radius: f32, stroke: f32, color: Color) {
        let pixel = self.pixel();
        let radius = radius.min(area.size().min_element() / 2.0);
        let radius_pixels = (radius / pixel).floor().max(1.0);
        // The thinnest of strokes still gets a pixel.
        let stroke_pixels = (stroke / pixel).round().max(stroke.min(1.0).ceil());

        let key = Key::Corner {
            radius: radius_pixels as u16,
            stroke: stroke_pixels as u16,
        };
        let cell = self
            .atlas
            .get(key, || circle_image(radius_pixels, stroke_pixels));
        let middle = cell.texels.centre();
        let texel_cuts = [cell.texels.min, middle, middle, cell.texels.max];

        let min = self.on_whole_pixel(area.min);
        let max = self.on_whole_pixel(area.max);
        let rim = 0.5 * pixel;
        let corner = (radius_pixels + 0.5) * pixel;
        let area_cuts = [
            min - rim,
            (min + corner).min(area.centre()),
            (max - corner).max(area.centre()),
            max + rim,
        ];

        let is_hollow = stroke_pixels != 0.0;
        for row in 0..3 {
            for column in 0..3 {
                if is_hollow && row == 1 && column == 1 {
                    continue;
                }
                let slice = |cuts: [Vec2; 4]| Rect {
                    min: vec2(cuts[column].x, cuts[row].y),
                    max: vec2(cuts[column + 1].x, cuts[row + 1].y),
                };
                self.quad(slice(area_cuts).corners(), slice(texel_cuts), [color; 4]);
            }
        }
    }

    fn on_whole_pixel(&self, point: Vec2) -> Vec2 {
        self.transform.undo(self.transform.apply(point).round())
    }
}

/// The two ends of each side of a polygon.
fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let next_corners = corners.iter().copied().cycle().skip(1);
    corners.iter().copied().zip(next_corners)
}

fn arc_spine(centre: Vec2, radius: f32, [from, to]: [f32; 2]) -> Spine {
    Spine::Arc {
        center: centre,
        radius: radius.max(LEAST_ARC_RADIUS),
        from,
        to,
    }
}

/// A bright core in a faint haze, which is gone just short of the image's edge.
fn glow_image() -> Image {
    Image::square(GLOW_IMAGE_SIDE, |place| {
        let distance_squared = place.length_squared();
        let haze = (1.0 - distance_squared * 1.04).max(0.0).powi(2);
        let dimming = 1.0 + 7.0 * distance_squared;
        Color::WHITE.fade(haze / dimming)
    })
}

/// A disc, or with a `stroke` a ring, both in pixels. It has a clear border, and one extra row and
/// column through its middle for stretching.
fn circle_image(radius: f32, stroke: f32) -> Image {
    let side = 2 * radius as usize + 3;
    let half_side = radius + 1.5;

    Image::square(side, |place| {
        let from_middle = ((place * half_side).abs() - 0.5).max(Vec2::ZERO);
        let depth = radius - length(from_middle);
        let disc = (depth + 0.5).clamp(0.0, 1.0);
        let hole = if stroke > 0.0 {
            (depth - stroke + 0.5).clamp(0.0, 1.0)
        } else {
            0.0
        };
        Color::WHITE.fade(disc - hole)
    })
}
