//! Placing pegs along the outline of a picture.

use serde_json::{Value, json};

use super::value::{as_f32, as_point, field_size, get, point, push};
use crate::math::{Vec2, clockwise, vec2};
use crate::rect::Rect;

const PEG_RADIUS: f32 = 9.0;
/// The least distance between two of the pegs. A ball cannot slip through that.
const PEG_SPACING: f32 = 26.0;
const MOST_PEGS: usize = 400;
/// The launcher has this much of the top of the field, and the buckets as much of the bottom.
const CLEARANCE: f32 = 90.0;
/// A pixel is ink if one of its channels is this far from the paper's.
const LEAST_CONTRAST: u8 = 80;
const NEIGHBOURS: [[isize; 2]; 8] = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
];

/// A picture, as it is to be traced.
pub struct Stencil<'a> {
    /// Row by row. The first is taken to be the paper, whether that is clear or a colour.
    pub pixels: &'a [[u8; 4]],
    pub width: usize,
    /// What the pixels cover, in radii of the sprite.
    pub bounds: Rect,
}

/// The id of the sprite that an element shows, if it is a picture that can be traced.
pub fn traceable<'a>(level: &'a Value, element: &str) -> Option<&'a str> {
    if !element.starts_with("/scenery/") {
        return None;
    }
    get(level, element)["sprite"].as_str()
}

/// Adds pegs along the scenery at `element`, and returns their pointer, if it has any outline.
pub fn trace(level: &mut Value, element: &str, stencil: &Stencil) -> Option<String> {
    let scenery = get(level, element);
    let centre = as_point(&scenery["at"])?;
    let turn = clockwise(as_f32(&scenery["angle"]).unwrap_or(0.0)) * as_f32(&scenery["radius"])?;

    let margin = vec2(2.0 * PEG_RADIUS, CLEARANCE);
    let room = Rect {
        min: margin,
        max: field_size(level) - margin,
    };

    let mut places: Vec<Vec2> = Vec::new();
    for on_sprite in stencil.outline() {
        let at = centre + turn.rotate(on_sprite);
        let is_clear = places.iter().all(|peg| peg.distance(at) >= PEG_SPACING);
        if is_clear && room.contains(at) && places.len() < MOST_PEGS {
            places.push(at);
        }
    }
    if places.is_empty() {
        return None;
    }

    let places: Value = places.into_iter().map(point).collect();
    Some(push(
        level,
        "/pegs",
        json!({"places": places, "radius": PEG_RADIUS as u32}),
    ))
}

impl Stencil<'_> {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn index(&self, [x, y]: [isize; 2]) -> Option<usize> {
        let is_inside =
            (0..self.width as isize).contains(&x) && (0..self.height() as isize).contains(&y);
        is_inside.then(|| y as usize * self.width + x as usize)
    }

    fn is_ink(&self, pixel: [isize; 2]) -> bool {
        let Some(index) = self.index(pixel) else {
            return false;
        };
        let mut channels = self.pixels[index].iter().zip(self.pixels[0]);
        channels.any(|(channel, paper)| channel.abs_diff(paper) >= LEAST_CONTRAST)
    }

    fn is_edge(&self, [x, y]: [isize; 2]) -> bool {
        self.is_ink([x, y])
            && NEIGHBOURS
                .iter()
                .any(|[dx, dy]| !self.is_ink([x + dx, y + dy]))
    }

    /// Every pixel on an edge of the ink, in the order that a pen would follow them.
    fn outline(&self) -> Vec<Vec2> {
        let size = vec2(self.width as f32, self.height() as f32);
        let mut is_traced = vec![false; self.pixels.len()];
        let mut outline = Vec::new();

        for start in 0..self.pixels.len() {
            let mut untried = vec![[start % self.width, start / self.width].map(|it| it as isize)];
            while let Some([x, y]) = untried.pop() {
                let Some(index) = self.index([x, y]) else {
                    continue;
                };
                if is_traced[index] || !self.is_edge([x, y]) {
                    continue;
                }

                is_traced[index] = true;
                let share = (vec2(x as f32, y as f32) + 0.5) / size;
                outline.push(self.bounds.at(share.x, share.y));
                untried.extend(NEIGHBOURS.map(|[dx, dy]| [x + dx, y + dy]));
            }
        }
        outline
    }
}
