//! The shapes that a sprite is made of. The distance to one gives its smooth edge, its outline, its
//! glow and its shading.

use std::rc::Rc;

use pegnova::content::art::Layer;
use pegnova::content::board::Spine;
use pegnova::math::{Vec2, clockwise, vec2};

use super::vectors::length;
use super::{Color, Rect};

const OUTLINE: Color = Color::hex(0x06_07_15);
/// How bright a glow is at the edge of its shape.
const GLOW_STRENGTH: f32 = 0.6;
/// The width of a line whose layer gives no `stroke`.
const DEFAULT_LINE_WIDTH: f32 = 1.0;

const LEAST_SQUARED_LENGTH: f32 = 1e-12;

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

/// One side of a polygon, or one stretch of a line.
struct Edge {
    from: Vec2,
    to: Vec2,
    /// A point's offset from `from`, dotted with this, is how far along it is as a share.
    per_share: Vec2,
}

impl Edge {
    fn new(from: Vec2, to: Vec2) -> Self {
        let along = to - from;
        let per_share = along / along.length_squared().max(LEAST_SQUARED_LENGTH);
        Self {
            from,
            to,
            per_share,
        }
    }

    /// This runs for every edge at every pixel, so it is plain arithmetic, which is quick however it is compiled.
    #[inline(always)]
    fn squared_distance(&self, point: Vec2) -> f32 {
        let x = point.x - self.from.x;
        let y = point.y - self.from.y;
        let share = within_unit(x * self.per_share.x + y * self.per_share.y);

        let off_x = x - share * (self.to.x - self.from.x);
        let off_y = y - share * (self.to.y - self.from.y);
        off_x * off_x + off_y * off_y
    }
}

#[inline(always)]
fn within_unit(number: f32) -> f32 {
    let floored = if number > 0.0 { number } else { 0.0 };
    if floored < 1.0 { floored } else { 1.0 }
}

/// One copy of a layer's shape, in the sprite's units.
pub struct Figure {
    layer: Rc<Layer>,
    /// The corners of a polygon, the points of a line, or the centre of a circle.
    points: Vec<Vec2>,
    edges: Rc<[Edge]>,
    /// From its top to its bottom.
    fill: Rc<[Color]>,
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

    // Only a polygon has an edge back to its first point.
    let closing = layer
        .line
        .is_empty()
        .then(|| Edge::new(points[points.len() - 1], points[0]));
    let between = points
        .array_windows()
        .map(|&[from, to]| Edge::new(from, to));
    let edges: Rc<[Edge]> = between.chain(closing).collect();
    let fill: Rc<[Color]> = layer.fill.iter().map(|color| Color::from(*color)).collect();

    let layer = Rc::new(layer.clone());
    let mut figures = Vec::new();
    for copy in 0..layer.copies.0 {
        let turn = clockwise(360.0 * copy as f32 / layer.copies.0 as f32);
        for &flip in flips {
            figures.push(Figure {
                layer: layer.clone(),
                points: points.clone(),
                edges: edges.clone(),
                fill: fill.clone(),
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
    #[inline(always)]
    fn half_stroke(&self) -> f32 {
        match self.layer.stroke {
            Some(stroke) => stroke.0 / 2.0,
            None if self.layer.line.is_empty() => 0.0,
            None => DEFAULT_LINE_WIDTH / 2.0,
        }
    }

    /// How far `point` is outside the shape. Inside, it is negative.
    fn distance(&self, point: Vec2) -> f32 {
        let Vec2 { x: cos, y: sin } = self.turn;
        let point = vec2(
            self.flip * (cos * point.x + sin * point.y),
            cos * point.y - sin * point.x,
        );

        let to_bare_shape = match (self.layer.circle, self.layer.arc) {
            (Some(radius), Some([from, to])) if from != to => {
                let arc = Spine::Arc {
                    center: self.points[0],
                    radius: radius.0,
                    from: from.0,
                    to: to.0,
                };
                let nearest = arc.point(arc.abreast(point).clamp(0.0, 1.0));
                length(point - nearest)
            }
            (Some(radius), _) => length(point - self.points[0]) - radius.0,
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
        let mut least_squared = f32::MAX;
        let mut inside = false;
        for edge in &*self.edges {
            let squared = edge.squared_distance(point);
            if squared < least_squared {
                least_squared = squared;
            }
            inside ^= passes_right_of(point, edge.from, edge.to);
        }

        let is_polygon = self.layer.line.is_empty();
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
        let coverage = |distance: f32| within_unit(0.5 - distance / pixel);

        let mut behind = Color::CLEAR;
        if glow > 0.0 {
            let nearness = within_unit(1.0 - distance / glow);
            behind = fill.light(GLOW_STRENGTH * nearness * nearness * nearness);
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
        let colors = &self.fill;
        if let [only] = colors[..] {
            return only;
        }

        let depth = (point.y - bounds.min.y) / bounds.height().max(1e-3);
        let place = within_unit(depth) * (colors.len() - 1) as f32;

        let above = colors[place as usize];
        let below = colors[place.ceil() as usize];
        above.mix(below, place.fract())
    }

    /// Which way and how far the bevel leans at `point`, if that is on it.
    #[inline(always)]
    fn tilt_at(&self, point: Vec2, distance: f32, pixel: f32) -> Option<Vec2> {
        let bevel = self.layer.bevel.0;
        let slope = if bevel > 0.0 && distance < pixel {
            within_unit(1.0 + distance / bevel)
        } else {
            0.0
        };
        if slope <= 0.0 {
            return None;
        }

        let right = self.distance(point + vec2(pixel, 0.0));
        let below = self.distance(point + vec2(0.0, pixel));
        let outward = (vec2(right, below) - distance) / pixel;
        Some(outward * (slope / length(outward).max(1.0)))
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
