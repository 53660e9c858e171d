//! Bakes a sprite from its layers. Distance to each shape gives smooth edges, outline, glow and shading.

use pegnova::content::art::{Layer, Sprite};
use pegnova::content::board::Spine;
use pegnova::math::{Vec2, clockwise, nearest_on_segment, vec2};

use super::atlas::Image;
use super::{Color, Rect};

const MAX_SIDE: f32 = 900.0;
/// Shading a pixel costs about as much as this many edges.
const PAINT_WORK: usize = 8;
const OUTLINE: Color = Color::hex(0x06_07_15);
/// Toward the light, which is above, to the left and in front.
const LIGHT: [f32; 3] = [-0.38, -0.58, 0.72];
const HIGHLIGHT: [f32; 3] = [-0.3, -0.42, 0.856];

/// One copy of a layer's shape, in the sprite's units.
struct Figure {
    layer: Layer,
    points: Vec<Vec2>,
    /// The copy's turn about the origin, and -1 for a mirror image.
    turn: Vec2,
    side: f32,
}

fn figures(layer: &Layer) -> Vec<Figure> {
    let mut points: Vec<Vec2> = layer
        .polygon
        .iter()
        .chain(&layer.line)
        .map(|point| point.0 + layer.at.0)
        .collect();
    // A half that starts and ends on the axis joins its reflection as one shape, with no seam.
    let joined = layer.mirror
        && layer.polygon.len() > 2
        && points[0].x == 0.0
        && points[points.len() - 1].x == 0.0;
    if joined {
        points.extend(
            points.clone()[1..points.len() - 1]
                .iter()
                .rev()
                .map(|point| *point * vec2(-1.0, 1.0)),
        );
    }
    if points.is_empty() {
        points.push(layer.at.0);
    }
    let sides = &[1.0, -1.0][..1 + usize::from(layer.mirror && !joined)];
    let turns =
        (0..layer.copies.0).map(|copy| clockwise(360.0 * copy as f32 / layer.copies.0 as f32));
    turns
        .flat_map(|turn| sides.iter().map(move |&side| (turn, side)))
        .map(|(turn, side)| Figure {
            layer: layer.clone(),
            points: points.clone(),
            turn,
            side,
        })
        .collect()
}

impl Figure {
    fn half_stroke(&self) -> f32 {
        self.layer.stroke.map_or(
            if self.layer.line.is_empty() { 0.0 } else { 0.5 },
            |stroke| stroke.0 / 2.0,
        )
    }

    fn bounds(&self) -> Rect {
        let reach = self.layer.circle.map_or(0.0, |radius| radius.0)
            + self.layer.round.0
            + self.half_stroke();
        let placed = self
            .points
            .iter()
            .map(|point| self.turn.rotate(*point * vec2(self.side, 1.0)));
        placed
            .map(|at| Rect { min: at, max: at })
            .reduce(union)
            .unwrap_or_default()
            .inset(-reach)
    }

    /// All that it puts colour on.
    fn reach(&self) -> Rect {
        self.bounds()
            .inset(-self.layer.outline.0.max(self.layer.glow.0))
    }

    fn distance(&self, point: Vec2) -> f32 {
        let point = (self.turn * vec2(1.0, -1.0)).rotate(point) * vec2(self.side, 1.0);
        let distance = match (self.layer.circle, self.layer.arc) {
            (Some(radius), Some([from, to])) if from != to => {
                let arc = Spine::Arc {
                    center: self.points[0],
                    radius: radius.0,
                    from: from.0,
                    to: to.0,
                };
                point.distance(arc.point(arc.abreast(point).clamp(0.0, 1.0)))
            }
            (Some(radius), _) => point.distance(self.points[0]) - radius.0,
            (None, _) => self.distance_to_edges(point),
        } - self.layer.round.0;
        if self.half_stroke() > 0.0 {
            distance.abs() - self.half_stroke()
        } else {
            distance
        }
    }

    fn distance_to_edges(&self, point: Vec2) -> f32 {
        let closed = self.layer.line.is_empty();
        let (mut nearest, mut inside) = (f32::MAX, false);
        for index in usize::from(!closed)..self.points.len() {
            let (a, b) = (
                self.points[index.checked_sub(1).unwrap_or(self.points.len() - 1)],
                self.points[index],
            );
            nearest = nearest.min(nearest_on_segment(a, b, point).distance_squared(point));
            inside ^= (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
        }
        nearest.sqrt() * if closed && inside { -1.0 } else { 1.0 }
    }

    /// What this adds at `point`, where a pixel is `pixel` units wide.
    fn paint(&self, point: Vec2, pixel: f32, span: Rect) -> Color {
        let (layer, distance) = (&self.layer, self.distance(point));
        if distance > layer.outline.0.max(layer.glow.0) + pixel {
            return Color::CLEAR;
        }
        let cover = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
        let place = ((point.y - span.min.y) / span.height().max(1e-3)).clamp(0.0, 1.0)
            * (layer.fill.len() - 1) as f32;
        let fill = Color::from(layer.fill[place as usize])
            .mix(layer.fill[place.ceil() as usize].into(), place.fract());

        let mut color = Color::CLEAR;
        if layer.glow.0 > 0.0 {
            color = fill.light(0.6 * (1.0 - distance / layer.glow.0).clamp(0.0, 1.0).powi(3));
        }
        if layer.outline.0 > 0.0 {
            color = OUTLINE.fade(cover(distance - layer.outline.0)).over(color);
        }
        let slope = if layer.bevel.0 > 0.0 && distance < pixel {
            (1.0 + distance / layer.bevel.0).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let body = if slope > 0.0 {
            let change = vec2(
                self.distance(point + vec2(pixel, 0.0)),
                self.distance(point + vec2(0.0, pixel)),
            ) - distance;
            light(fill, (change / pixel).clamp_length_max(1.0) * slope)
        } else {
            fill
        };
        body.fade(cover(distance)).over(color)
    }
}

/// Shades a surface that leans by `tilt` from facing the viewer.
fn light(fill: Color, tilt: Vec2) -> Color {
    let facing = (1.0 - tilt.length_squared()).max(0.0).sqrt();
    let toward = |[x, y, z]: [f32; 3]| tilt.x * x + tilt.y * y + facing * z;
    let highlight = (toward(HIGHLIGHT).max(0.0).powi(26) - HIGHLIGHT[2].powi(26)).max(0.0);
    fill.shade(1.0 + 0.62 * (toward(LIGHT) - LIGHT[2]), 0.6 * highlight)
}

fn union(a: Rect, b: Rect) -> Rect {
    Rect {
        min: a.min.min(b.min),
        max: a.max.max(b.max),
    }
}

/// The RGBA bytes of a square picture with the sprite in its middle.
pub fn portrait(sprite: &Sprite, side: usize) -> Vec<u8> {
    let image = Bake::new(sprite, side as f32 / 3.3).finish();
    let size = vec2(
        image.width as f32,
        (image.pixels.len() / image.width) as f32,
    );
    let pixel = |index: usize| {
        let at = (vec2((index % side) as f32, (index / side) as f32) + (size - side as f32) / 2.0)
            .floor();
        let inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(size).all();
        if inside {
            image.pixels[at.y as usize * image.width + at.x as usize]
        } else {
            [0; 4]
        }
    };
    (0..side * side).flat_map(pixel).collect()
}

/// A sprite being baked, a row of a figure at a time.
pub struct Bake {
    /// Those that are left, last first.
    figures: Vec<Figure>,
    next_row: usize,
    /// The width of a pixel in the sprite's units, and where the image is, in pixels.
    pixel: f32,
    area: Rect,
    radius: f32,
    colors: Vec<Color>,
}

impl Bake {
    /// Its radius will be about `radius_pixels`.
    pub fn new(sprite: &Sprite, radius_pixels: f32) -> Self {
        let figures: Vec<Figure> = sprite.layers.iter().flat_map(figures).rev().collect();
        let bounds = figures
            .iter()
            .map(Figure::reach)
            .reduce(union)
            .unwrap_or_default();
        let pixel = (sprite.radius.0 / radius_pixels).max(bounds.size().max_element() / MAX_SIDE);
        let area = Rect {
            min: (bounds.min / pixel).floor() - 2.0,
            max: (bounds.max / pixel).ceil() + 2.0,
        };
        let colors = vec![Color::CLEAR; area.size().element_product() as usize];
        Self {
            figures,
            next_row: 0,
            pixel,
            area,
            radius: sprite.radius.0,
            colors,
        }
    }

    /// Goes on until `budget` is spent, and returns whether it is done. One edge at one pixel costs 1.
    pub fn work(&mut self, budget: &mut f32) -> bool {
        let (origin, pixel, width) = (self.area.min, self.pixel, self.area.width() as usize);
        while let Some(figure) = self.figures.last() {
            let (reach, span) = (figure.reach(), figure.bounds());
            let (first, last) = (
                reach.min / pixel - origin - 1.0,
                (reach.max / pixel - origin + 1.0)
                    .ceil()
                    .min(self.area.size()),
            );
            for y in self.next_row.max(first.y as usize)..last.y as usize {
                if *budget <= 0.0 {
                    self.next_row = y;
                    return false;
                }
                *budget -= (last.x - first.x) * (figure.points.len() + PAINT_WORK) as f32;
                for x in first.x as usize..last.x as usize {
                    let (point, color) = (
                        (origin + vec2(x as f32, y as f32) + 0.5) * pixel,
                        &mut self.colors[y * width + x],
                    );
                    *color = figure.paint(point, pixel, span).over(*color);
                }
            }
            self.figures.pop();
            self.next_row = 0;
        }
        true
    }

    /// Does what is left. The image's bounds are in radii.
    pub fn finish(mut self) -> Image {
        self.work(&mut { f32::INFINITY });
        let scale = self.pixel / self.radius;
        let bounds = Rect {
            min: self.area.min * scale,
            max: self.area.max * scale,
        };
        Image {
            width: self.area.width() as usize,
            pixels: self.colors.into_iter().map(Color::bytes).collect(),
            bounds,
        }
    }
}
