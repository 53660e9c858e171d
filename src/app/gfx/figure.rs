//! The shapes that a sprite is made of. The distance to one gives its smooth edge, its outline, its
//! glow and its shading.

use std::rc::Rc;

use pegnova::content::art::Layer;
use pegnova::content::board::Spine;
use pegnova::math::{Vec2, clockwise, nearest_on_segment, vec2};

use super::{Color, Rect};

const OUTLINE: Color = Color::hex(0x06_07_15);
/// How bright a glow is at the edge of its shape.
const GLOW_STRENGTH: f32 = 0.6;
/// The width of a line whose layer gives no `stroke`.
const DEFAULT_LINE_WIDTH: f32 = 1.0;

/// A unit vector, with `z` pointing at the viewer.
struct Direction {
    x: f32,
    y: f32,
    z: f32,
}

/// Toward the light, which is above, to the left and in front.
const LIGHT: Direction = Direction {
    x: -0.38,
    y: -0.58,
    z: 0.72,
};
/// How much brighter or darker a bevel gets as it turns to the light or away.
const LIGHT_CONTRAST: f32 = 0.62;

/// The way that a bevel faces where it glints.
const HIGHLIGHT: Direction = Direction {
    x: -0.3,
    y: -0.42,
    z: 0.856,
};
const HIGHLIGHT_SHARPNESS: i32 = 26;
const HIGHLIGHT_STRENGTH: f32 = 0.6;

/// One copy of a layer's shape, in the sprite's units.
pub struct Figure {
    layer: Rc<Layer>,
    /// The corners of a polygon, the points of a line, or the centre of a circle.
    points: Vec<Vec2>,
    /// The copy's turn about the origin.
    turn: Vec2,
    /// What x is multiplied by before the turn: -1 for a mirror image, and otherwise 1.
    flip: f32,
}

/// Every copy of a layer's shape, in the order that they are painted.
pub fn figures(layer: &Layer) -> Vec<Figure> {
    let mut points: Vec<Vec2> = layer
        .polygon
        .iter()
        .chain(&layer.line)
        .map(|point| point.0 + layer.at.0)
        .collect();
    if points.is_empty() {
        points.push(layer.at.0);
    }

    // A half that starts and ends on the axis joins its reflection as one shape, with no seam.
    let last = points.len() - 1;
    let ends_on_axis = points[0].x == 0.0 && points[last].x == 0.0;
    let joined = layer.mirror && layer.polygon.len() > 2 && ends_on_axis;
    if joined {
        for index in (1..last).rev() {
            points.push(points[index] * vec2(-1.0, 1.0));
        }
    }
    let flips: &[f32] = if layer.mirror && !joined {
        &[1.0, -1.0]
    } else {
        &[1.0]
    };

    let layer = Rc::new(layer.clone());
    let mut figures = Vec::new();
    for copy in 0..layer.copies.0 {
        let turn = clockwise(360.0 * copy as f32 / layer.copies.0 as f32);
        for &flip in flips {
            figures.push(Figure {
                layer: layer.clone(),
                points: points.clone(),
                turn,
                flip,
            });
        }
    }
    figures
}

/// The least rectangle that holds all of these.
pub fn enclose(areas: impl Iterator<Item = Rect>) -> Rect {
    let union = |a: Rect, b: Rect| Rect {
        min: a.min.min(b.min),
        max: a.max.max(b.max),
    };
    areas.reduce(union).unwrap_or_default()
}

impl Figure {
    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    /// What the shape itself covers.
    pub fn bounds(&self) -> Rect {
        let placed = self.points.iter().map(|point| {
            let at = self.turn.rotate(*point * vec2(self.flip, 1.0));
            Rect { min: at, max: at }
        });
        let radius = self.layer.circle.map_or(0.0, |radius| radius.0);
        let margin = radius + self.layer.round.0 + self.half_stroke();
        enclose(placed).inset(-margin)
    }

    /// All that it puts colour on.
    pub fn reach(&self) -> Rect {
        self.bounds().inset(-self.spill())
    }

    /// How far its outline and its glow go beyond the shape.
    #[inline(always)]
    fn spill(&self) -> f32 {
        self.layer.outline.0.max(self.layer.glow.0)
    }

    /// Zero for a shape that is filled.
    fn half_stroke(&self) -> f32 {
        match self.layer.stroke {
            Some(stroke) => stroke.0 / 2.0,
            None if self.layer.line.is_empty() => 0.0,
            None => DEFAULT_LINE_WIDTH / 2.0,
        }
    }

    /// How far `point` is outside the shape. Inside, it is negative.
    fn distance(&self, point: Vec2) -> f32 {
        let turn_back = self.turn * vec2(1.0, -1.0);
        let point = turn_back.rotate(point) * vec2(self.flip, 1.0);

        let to_bare_shape = match (self.layer.circle, self.layer.arc) {
            (Some(radius), Some([from, to])) if from != to => {
                let arc = Spine::Arc {
                    center: self.points[0],
                    radius: radius.0,
                    from: from.0,
                    to: to.0,
                };
                let nearest = arc.point(arc.abreast(point).clamp(0.0, 1.0));
                point.distance(nearest)
            }
            (Some(radius), _) => point.distance(self.points[0]) - radius.0,
            (None, _) => self.distance_to_edges(point),
        };
        let distance = to_bare_shape - self.layer.round.0;

        let half_stroke = self.half_stroke();
        if half_stroke > 0.0 {
            distance.abs() - half_stroke
        } else {
            distance
        }
    }

    fn distance_to_edges(&self, point: Vec2) -> f32 {
        // Each edge leads to a point from the one before. Only a polygon has one to its first.
        let is_polygon = self.layer.line.is_empty();
        let first = if is_polygon { 0 } else { 1 };
        let last = self.points.len() - 1;

        let mut least_squared = f32::MAX;
        let mut inside = false;
        for index in first..self.points.len() {
            let before = if index == 0 { last } else { index - 1 };
            let from = self.points[before];
            let to = self.points[index];

            let nearest = nearest_on_segment(from, to, point);
            least_squared = least_squared.min(nearest.distance_squared(point));
            if passes_right_of(point, from, to) {
                inside = !inside;
            }
        }

        let distance = least_squared.sqrt();
        if is_polygon && inside {
            -distance
        } else {
            distance
        }
    }

    /// What this adds at `point`, where a pixel is `pixel` units wide. `bounds` are its own, which
    /// take too long to find for every pixel.
    pub fn paint(&self, point: Vec2, pixel: f32, bounds: Rect) -> Color {
        let distance = self.distance(point);
        if distance > self.spill() + pixel {
            return Color::CLEAR;
        }
        let fill = self.fill_at(point, bounds);
        let glow = self.layer.glow.0;
        let outline = self.layer.outline.0;
        let coverage = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);

        let mut behind = Color::CLEAR;
        if glow > 0.0 {
            let nearness = (1.0 - distance / glow).clamp(0.0, 1.0);
            behind = fill.light(GLOW_STRENGTH * nearness.powi(3));
        }
        if outline > 0.0 {
            behind = OUTLINE.fade(coverage(distance - outline)).over(behind);
        }

        let body = match self.tilt_at(point, distance, pixel) {
            Some(tilt) => lit(fill, tilt),
            None => fill,
        };
        body.fade(coverage(distance)).over(behind)
    }

    /// The layer's colours run from the top of `bounds` to the bottom.
    #[inline(always)]
    fn fill_at(&self, point: Vec2, bounds: Rect) -> Color {
        let colors = &self.layer.fill;
        let depth = (point.y - bounds.min.y) / bounds.height().max(1e-3);
        let place = depth.clamp(0.0, 1.0) * (colors.len() - 1) as f32;

        let above = Color::from(colors[place as usize]);
        let below = Color::from(colors[place.ceil() as usize]);
        above.mix(below, place.fract())
    }

    /// Which way and how far the bevel leans at `point`, if that is on it.
    #[inline(always)]
    fn tilt_at(&self, point: Vec2, distance: f32, pixel: f32) -> Option<Vec2> {
        let bevel = self.layer.bevel.0;
        let slope = if bevel > 0.0 && distance < pixel {
            (1.0 + distance / bevel).clamp(0.0, 1.0)
        } else {
            0.0
        };
        if slope <= 0.0 {
            return None;
        }

        let right = self.distance(point + vec2(pixel, 0.0));
        let below = self.distance(point + vec2(0.0, pixel));
        let outward = (vec2(right, below) - distance) / pixel;
        Some(outward.clamp_length_max(1.0) * slope)
    }
}

/// Whether an edge crosses the level of `point`, to its right. A point is inside a polygon if an
/// odd number do.
#[inline(always)]
fn passes_right_of(point: Vec2, from: Vec2, to: Vec2) -> bool {
    if (from.y > point.y) == (to.y > point.y) {
        return false;
    }
    let share = (point.y - from.y) / (to.y - from.y);
    point.x < from.x + share * (to.x - from.x)
}

/// Shades a colour that leans by `tilt` from facing the viewer.
fn lit(fill: Color, tilt: Vec2) -> Color {
    let facing = (1.0 - tilt.length_squared()).max(0.0).sqrt();
    let toward = |way: Direction| tilt.x * way.x + tilt.y * way.y + facing * way.z;

    // What a flat part would get is taken off each, so that it keeps its own colour.
    let brightness = 1.0 + LIGHT_CONTRAST * (toward(LIGHT) - LIGHT.z);
    let glint = toward(HIGHLIGHT).max(0.0).powi(HIGHLIGHT_SHARPNESS);
    let highlight = (glint - HIGHLIGHT.z.powi(HIGHLIGHT_SHARPNESS)).max(0.0);

    fill.shade(brightness, HIGHLIGHT_STRENGTH * highlight)
}
