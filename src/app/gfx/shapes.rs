//! Smooth-edged shapes: fills, glows, lines, arcs and rounded boxes.

use pegnova::content::board::Spine;
use pegnova::math::{Vec2, vec2};

use super::atlas::{Image, Key};
use super::{Canvas, Color, Rect};

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners
        .iter()
        .copied()
        .zip(corners.iter().copied().cycle().skip(1))
}

impl Canvas {
    fn white(&mut self) -> Rect {
        let centre = self
            .atlas
            .get(Key::White, || Image::square(4, |_| Color::WHITE))
            .texels
            .centre();
        Rect {
            min: centre,
            max: centre,
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let white = self.white();
        self.quad(area.corners(), white, [top, top, bottom, bottom]);
    }

    /// Fills any polygon, shading from `top` to `bottom`. Its edges are not smoothed, so give it an outline.
    pub fn polygon(&mut self, corners: &[Vec2], top: Color, bottom: Color) {
        let white = self.white();
        let mut heights: Vec<f32> = corners.iter().map(|corner| corner.y).collect();
        heights.sort_by(f32::total_cmp);
        heights.dedup();
        let shade = |y: f32| {
            top.mix(
                bottom,
                (y - heights[0]) / (heights[heights.len() - 1] - heights[0]),
            )
        };
        // Between two neighbouring corner heights, the inside is a row of trapezia.
        for pair in heights.windows(2) {
            let (upper, lower) = (pair[0], pair[1]);
            let spanning =
                sides(corners).filter(|(a, b)| a.y.min(b.y) <= upper && a.y.max(b.y) >= lower);
            let mut edges: Vec<[Vec2; 2]> = spanning
                .map(|(a, b)| [upper, lower].map(|y| a.lerp(b, (y - a.y) / (b.y - a.y))))
                .collect();
            edges.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
            for [left, right] in edges.as_chunks().0 {
                self.quad(
                    [left[0], right[0], right[1], left[1]],
                    white,
                    [upper, upper, lower, lower].map(shade),
                );
            }
        }
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        sides(corners).for_each(|(from, to)| self.line(from, to, width, color));
    }

    /// A soft ball of colour that fades to nothing at `radius`.
    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        self.streak(at, vec2(radius, 0.0), radius, color);
    }

    /// A glow drawn out to `reach` on both sides of its centre.
    pub fn streak(&mut self, at: Vec2, reach: Vec2, half_width: f32, color: Color) {
        let falloff = |place: Vec2| {
            let distance = place.length_squared();
            Color::WHITE.fade((1.0 - distance * 1.04).max(0.0).powi(2) / (1.0 + 7.0 * distance))
        };
        let texels = self
            .atlas
            .get(Key::Glow, || Image::square(128, falloff))
            .texels;
        let across = reach.normalize_or(Vec2::X).perp() * half_width;
        self.quad(
            [
                at - reach - across,
                at + reach - across,
                at + reach + across,
                at - reach + across,
            ],
            texels,
            [color; 4],
        );
    }

    /// Joins cuts across a band, each a centre, a unit normal, a half width and a colour. `soft` is the share
    /// of the width that fades out; the edge is always smoothed by a pixel.
    pub fn band(&mut self, cuts: impl Iterator<Item = (Vec2, Vec2, f32, Color)>, soft: f32) {
        let (white, pixel) = (self.white(), self.pixel());
        let mut before: Option<([Vec2; 4], [Color; 4])> = None;
        for (at, normal, half, color) in cuts {
            let (inner, outer) = (
                (half * (1.0 - soft) - pixel / 2.0).max(0.0),
                half.max(pixel / 2.0) + pixel / 2.0,
            );
            let color = color.fade((2.0 * half / pixel).min(1.0));
            let points = [-outer, -inner, inner, outer].map(|offset| at + normal * offset);
            let colors = [Color::CLEAR, color, color, Color::CLEAR];
            if let Some((from, tints)) = before.replace((points, colors)) {
                for lane in (0..3).filter(|lane| *lane != 1 || from[1] != from[2] || inner > 0.0) {
                    let corners = [from[lane], points[lane], points[lane + 1], from[lane + 1]];
                    self.quad(
                        corners,
                        white,
                        [tints[lane], colors[lane], colors[lane + 1], tints[lane + 1]],
                    );
                }
            }
        }
    }

    fn stroke(&mut self, spine: Spine, width: f32, soft: f32, color: Color) {
        let pieces = spine.pieces(0.15 * self.pixel()).min(96);
        let places = (0..=pieces).map(|piece| piece as f32 / pieces as f32);
        self.band(
            places.map(|t| (spine.point(t), spine.normal(t), width / 2.0, color)),
            soft,
        );
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.stroke(Spine::Line { from, to }, width, 0.0, color);
    }

    /// A line that fades from its middle to its sides.
    pub fn soft_line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.stroke(Spine::Line { from, to }, width, 1.0, color);
    }

    /// Part of a circle, between two angles from straight down.
    pub fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        [from, to]: [f32; 2],
        width: f32,
        color: Color,
    ) {
        self.stroke(
            Spine::Arc {
                center,
                radius: radius.max(0.1),
                from,
                to,
            },
            width,
            0.0,
            color,
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.arc(centre, radius, [0.0, 360.0], width, color);
    }

    pub fn soft_ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.stroke(
            Spine::Arc {
                center,
                radius: radius.max(0.1),
                from: 0.0,
                to: 360.0,
            },
            width,
            1.0,
            color,
        );
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        self.nine_slice(area, radius, 0.0, color);
    }

    pub fn rounded_outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.nine_slice(area, radius, width, color);
    }

    /// Pulls a baked circle apart at its middle, with the edges on whole pixels.
    fn nine_slice(&mut self, area: Rect, radius: f32, stroke: f32, color: Color) {
        let (transform, pixel) = (self.transform, self.pixel());
        let radius = (radius.min(area.size().min_element() / 2.0) / pixel)
            .floor()
            .max(1.0);
        let stroke = (stroke / pixel).round().max(stroke.min(1.0).ceil());
        let half = radius + 1.5;
        let cell = self.atlas.get(
            Key::Corner {
                radius: radius as u16,
                stroke: stroke as u16,
            },
            || {
                Image::square(2 * radius as usize + 3, |place| {
                    let depth = radius - ((place * half).abs() - 0.5).max(Vec2::ZERO).length();
                    let hollow = if stroke > 0.0 {
                        (depth - stroke + 0.5).clamp(0.0, 1.0)
                    } else {
                        0.0
                    };
                    Color::WHITE.fade((depth + 0.5).clamp(0.0, 1.0) - hollow)
                })
            },
        );
        let [min, max] =
            [area.min, area.max].map(|corner| transform.undo(transform.apply(corner).round()));
        let (rim, corner) = (0.5 * pixel, (radius + 0.5) * pixel);
        let places = [
            min - rim,
            (min + corner).min(area.centre()),
            (max - corner).max(area.centre()),
            max + rim,
        ];
        let texels = [
            cell.texels.min,
            cell.texels.centre(),
            cell.texels.centre(),
            cell.texels.max,
        ];
        for (x, y) in (0..9)
            .filter(|slice| *slice != 4 || stroke == 0.0)
            .map(|slice| (slice % 3, slice / 3))
        {
            let part = |cuts: [Vec2; 4]| Rect {
                min: vec2(cuts[x].x, cuts[y].y),
                max: vec2(cuts[x + 1].x, cuts[y + 1].y),
            };
            self.quad(part(places).corners(), part(texels), [color; 4]);
        }
    }
}
