//! A limit on how much is drawn on one field in one frame, whatever its level holds.

use pegnova::math::Vec2;

use super::Rect;
use super::batch::Vertex;

const MOST_QUADS: u32 = 120_000;
/// Large quads may cover the field this many times over.
const MOST_LAYERS: f32 = 30.0;
/// A quad is large if it covers more than this share of the field. Ships and pegs do not.
const LARGE_SHARE: f32 = 1.0 / 200.0;

pub struct PaintBudget {
    /// The field, in pixels.
    area: Rect,
    /// The least that a large quad covers.
    large_pixels: f32,
    pixels_left: f32,
    quads_left: u32,
}

impl PaintBudget {
    /// For the interface, which no level can add to.
    pub fn unlimited() -> Self {
        Self {
            area: Rect::default(),
            large_pixels: f32::INFINITY,
            pixels_left: 0.0,
            quads_left: u32::MAX,
        }
    }

    pub fn for_field(area: Rect) -> Self {
        let pixels = area.size().element_product();
        Self {
            area,
            large_pixels: LARGE_SHARE * pixels,
            pixels_left: MOST_LAYERS * pixels,
            quads_left: MOST_QUADS,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.quads_left == 0
    }

    /// Pays for a quad, and returns whether it may be drawn.
    #[inline(always)]
    pub fn spend(&mut self, quad: &[Vertex; 4]) -> bool {
        if self.quads_left == 0 {
            return false;
        }
        self.quads_left -= 1;

        // Half the cross product of the diagonals is the area. Plain numbers keep this quick in the
        // page's build, which inlines little.
        let [a, b, c, d] = quad;
        let across = (c.position[0] - a.position[0]) * (d.position[1] - b.position[1]);
        let back = (c.position[1] - a.position[1]) * (d.position[0] - b.position[0]);
        let pixels = (across - back).abs() / 2.0;
        pixels <= self.large_pixels || self.spend_on_large(quad, pixels)
    }

    fn spend_on_large(&mut self, quad: &[Vertex; 4], pixels: f32) -> bool {
        let corners = quad.map(|vertex| Vec2::from(vertex.position));
        let min = corners
            .into_iter()
            .fold(Vec2::MAX, Vec2::min)
            .max(self.area.min);
        let max = corners
            .into_iter()
            .fold(Vec2::MIN, Vec2::max)
            .min(self.area.max);
        let on_field = (max - min).max(Vec2::ZERO).element_product();

        self.pixels_left -= pixels.min(on_field);
        self.pixels_left >= 0.0
    }
}
