//! Draws sprites: singly, in bulk, and stretched along a track.

use pegnova::content::Pack;
use pegnova::content::board::Curve;
use pegnova::math::{Pose, Vec2, vec2};

use super::atlas::Cell;
use super::gpu::{Vertex, texel_corners};
use super::{Canvas, Color, Rect};

/// A sprite made ready to draw many times in this frame, at one size and in one colour.
#[derive(Clone, Copy)]
pub struct Stamp {
    /// Offsets from the centre, in pixels.
    corners: [Vec2; 4],
    texels: [[u16; 2]; 4],
    color: [u8; 4],
}

/// Where the ends of a stretched sprite go.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    /// Within the length of the track.
    Flush,
    /// Past it, by half the thickness.
    Overhang,
}

impl Canvas {
    pub fn learn_sprites(&mut self, pack: &Pack) {
        self.sprite_cache.learn(pack);
    }

    /// Has a sprite baked when there is time, for drawing at this radius later.
    pub fn expect_sprite(&mut self, id: &str, radius: f32) {
        self.sprite_cache.expect(id, radius * self.transform.scale);
    }

    pub(super) fn sprite_cell(&mut self, id: &str, radius: f32) -> Cell {
        self.sprite_cache
            .cell(&mut self.atlas, id, radius * self.transform.scale)
    }

    pub fn stamp(&mut self, id: &str, radius: f32, color: Color) -> Stamp {
        let cell = self.sprite_cell(id, radius);
        Stamp {
            corners: cell
                .bounds
                .corners()
                .map(|corner| corner * radius * self.transform.scale),
            texels: texel_corners(cell.texels),
            color: color.fade(self.opacity).bytes(),
        }
    }

    /// The direction of `turn` is where the sprite's right side points, and its length scales it.
    #[inline]
    pub fn put(&mut self, stamp: &Stamp, at: Vec2, turn: Vec2) {
        let (
            centre,
            Stamp {
                corners,
                texels,
                color,
            },
        ) = (self.transform.apply(at), stamp);
        let mut quad = [Vertex {
            position: [0.0; 2],
            texel: [0; 2],
            color: *color,
        }; 4];
        for (index, vertex) in quad.iter_mut().enumerate() {
            let Vec2 { x, y } = corners[index];
            vertex.position = [
                centre.x + turn.x * x - turn.y * y,
                centre.y + turn.y * x + turn.x * y,
            ];
            vertex.texel = texels[index];
        }
        self.batch.push(quad);
    }

    pub fn sprite(&mut self, id: &str, at: Vec2, radius: f32) {
        self.sprite_with(id, at, radius, Vec2::X, Color::WHITE);
    }

    pub fn sprite_with(&mut self, id: &str, at: Vec2, radius: f32, turn: Vec2, color: Color) {
        self.sprite_stretched(id, at, radius, turn, Vec2::ONE, color);
    }

    /// Stretches the sprite before turning it. A negative `stretch.x` mirrors it.
    pub fn sprite_stretched(
        &mut self,
        id: &str,
        at: Vec2,
        radius: f32,
        turn: Vec2,
        stretch: Vec2,
        color: Color,
    ) {
        let mut stamp = self.stamp(id, radius, color);
        stamp.corners = stamp.corners.map(|corner| corner * stretch);
        self.put(&stamp, at, turn);
    }

    /// Stretches a sprite along a curve. The sprite is a bar two radii high, whose middle two radii stretch.
    pub fn ribbon(
        &mut self,
        id: &str,
        Curve { spine, thickness }: Curve,
        pose: Pose,
        ends: Ends,
        color: Color,
    ) {
        let half = thickness / 2.0;
        let Cell { texels, bounds } = self.sprite_cell(id, half);
        let cap = half / spine.length().max(thickness);
        let inset = if ends == Ends::Flush { cap } else { 0.0 };
        let pieces = spine.pieces(0.2 * self.pixel()).min(200);

        // Each cut across the ribbon: where it is along the track, and along the sprite.
        let middle = (0..=pieces).map(|piece| piece as f32 / pieces as f32);
        let middle = middle.map(|share| (inset + (1.0 - 2.0 * inset) * share, 2.0 * share - 1.0));
        let head = (inset + cap * (bounds.min.x + 1.0), bounds.min.x);
        let tail = (1.0 - inset + cap * (bounds.max.x - 1.0), bounds.max.x);
        // The lit edge of the sprite goes on the upper side.
        let down = if spine.normal(0.5).y < 0.0 {
            -half
        } else {
            half
        };
        let cut = |(t, x): (f32, f32)| {
            let edges = [bounds.min.y, bounds.max.y]
                .map(|y| pose.apply(spine.point(t) + spine.normal(t) * down * y));
            (edges, texels.at((x - bounds.min.x) / bounds.width(), 0.0).x)
        };
        let mut before = cut(head);
        for after in middle.chain([tail]).map(cut) {
            let slice = Rect {
                min: vec2(before.1, texels.min.y),
                max: vec2(after.1, texels.max.y),
            };
            self.quad(
                [before.0[0], after.0[0], after.0[1], before.0[1]],
                slice,
                [color; 4],
            );
            before = after;
        }
    }
}
