//! Draws sprites: singly, in bulk, and stretched along a curve.

use std::mem;

use pegnova::content::Pack;
use pegnova::content::board::Curve;
use pegnova::content::pattern::BulletKind;
use pegnova::math::{Pose, Vec2, vec2};
use pegnova::sim::shooter::Swarm;

use super::atlas::Cell;
use super::batch::{Vertex, texel_corners};
use super::bullets::{BulletUniforms, CROWD};
use super::{Canvas, Color, Rect, SpriteSet};

/// A ribbon is drawn as straight pieces, which stray from its curve by no more than this.
const RIBBON_TOLERANCE_PIXELS: f32 = 0.2;
const MOST_RIBBON_PIECES: usize = 200;

/// How many pieces a sprite breaks into, clockwise from its top right.
pub const PIECES: usize = 6;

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
    /// Within the length of the curve.
    Flush,
    /// Past it, by half the thickness.
    Overhang,
}

/// A cut across a ribbon.
struct RibbonCut {
    /// Where the top and the bottom of the sprite go.
    top: Vec2,
    bottom: Vec2,
    /// The column of the atlas that is shown there.
    texel_x: f32,
}

impl Canvas {
    /// Takes in the sprites that every scene can draw.
    pub fn share_sprites(&mut self, pack: &Pack) {
        self.sprite_cache.share(pack);
    }

    /// Makes a level's own sprites ready for [`Self::use_sprites`].
    pub fn sprite_set(&mut self, pack: &Pack) -> SpriteSet {
        self.sprite_cache.set_of(pack)
    }

    /// Puts a set in force until the frame ends, and returns the one that was.
    pub fn use_sprites(&mut self, set: &SpriteSet) -> SpriteSet {
        mem::replace(&mut self.sprite_cache.own, set.clone())
    }

    /// Has a sprite baked when there is time, for drawing at this radius later.
    pub fn expect_sprite(&mut self, id: &str, radius: f32) {
        self.sprite_cache.expect(id, radius * self.transform.scale);
    }

    fn sprite_cell(&mut self, id: &str, radius: f32) -> Cell {
        let radius_pixels = radius * self.transform.scale;
        self.sprite_cache.cell(&mut self.atlas, id, radius_pixels)
    }

    pub fn stamp(&mut self, id: &str, radius: f32, color: Color) -> Stamp {
        let cell = self.sprite_cell(id, radius);
        let to_pixels = |corner: Vec2| corner * radius * self.transform.scale;
        Stamp {
            corners: cell.bounds.corners().map(to_pixels),
            texels: texel_corners(cell.texels),
            color: color.fade(self.opacity).bytes(),
        }
    }

    /// The direction of `turn` is where the sprite's right side points, and its length scales it.
    #[inline]
    pub fn put(&mut self, stamp: &Stamp, at: Vec2, turn: Vec2) {
        let centre = self.transform.apply(at);

        let mut quad = [Vertex::BLANK; 4];
        for (index, vertex) in quad.iter_mut().enumerate() {
            let Vec2 { x, y } = stamp.corners[index];
            vertex.position = [
                centre.x + turn.x * x - turn.y * y,
                centre.y + turn.y * x + turn.x * y,
            ];
            vertex.texel = stamp.texels[index];
            vertex.color = stamp.color;
        }
        self.push(quad);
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

    /// One of the `PIECES` wedges that a sprite breaks into. `place` leads from where a corner is in
    /// the whole sprite to where it is drawn.
    pub fn sprite_piece(
        &mut self,
        id: &str,
        radius: f32,
        piece: usize,
        color: Color,
        place: impl Fn(Vec2) -> Vec2,
    ) {
        let Cell { texels, bounds } = self.sprite_cell(id, radius);
        let color = color.faded_bytes(self.opacity);

        let quad = wedge(piece).map(|[x, y]| {
            let texel = texels.at(x, y);
            Vertex {
                position: self.transform.apply(place(bounds.at(x, y) * radius)).into(),
                texel: [texel.x as u16, texel.y as u16],
                color,
            }
        });
        self.push(quad);
    }

    /// Draws them as they were `behind_seconds` ago. `sprites` has an id for each of
    /// [`BulletKind::ALL`].
    pub fn bullets(&mut self, bullets: &Swarm, sprites: [&str; 4], behind_seconds: f32) {
        // These are asked for even with no bullets, so that they are baked before one is fired.
        let mut cells = [Cell::default(); 4];
        for (index, kind) in BulletKind::ALL.into_iter().enumerate() {
            cells[index] = self.sprite_cell(sprites[index], kind.radius());
        }

        if bullets.len() > CROWD {
            cells = cells.map(|cell| self.atlas.trimmed(cell));
        }

        let to_clip_space = self.batch.to_clip_space();
        let uniforms = BulletUniforms::new(cells, self.transform, to_clip_space, self.opacity);
        self.batch.push_bullets(bullets, behind_seconds, uniforms);
    }

    /// Stretches a sprite along a curve. The sprite is a bar two radii high, whose middle two radii
    /// stretch.
    pub fn ribbon(&mut self, id: &str, curve: Curve, pose: Pose, ends: Ends, color: Color) {
        if self.budget.is_spent() {
            return;
        }

        let Curve { spine, thickness } = curve;
        let radius = thickness / 2.0;
        let Cell { texels, bounds } = self.sprite_cell(id, radius);

        // The lit edge of the sprite goes on the upper side.
        let down = if spine.normal(0.5).y < 0.0 {
            -radius
        } else {
            radius
        };
        // `along` is a share of the curve, and `sprite_x` is in radii from the sprite's middle.
        let cut_at = |along: f32, sprite_x: f32| {
            let centre = spine.point(along);
            let across = spine.normal(along) * down;
            let share_of_sprite = (sprite_x - bounds.min.x) / bounds.width();
            RibbonCut {
                top: pose.apply(centre + across * bounds.min.y),
                bottom: pose.apply(centre + across * bounds.max.y),
                texel_x: texels.at(share_of_sprite, 0.0).x,
            }
        };

        // These are shares of the curve. The caps at the sprite's ends are not stretched.
        let cap = radius / spine.length().max(thickness);
        let inset = match ends {
            Ends::Flush => cap,
            Ends::Overhang => 0.0,
        };
        let head = inset + cap * (bounds.min.x + 1.0);
        let tail = 1.0 - inset + cap * (bounds.max.x - 1.0);

        let tolerance = RIBBON_TOLERANCE_PIXELS * self.pixel();
        let pieces = spine.pieces(tolerance).min(MOST_RIBBON_PIECES);
        let mut before = cut_at(head, bounds.min.x);
        for piece in 0..=pieces {
            let share = piece as f32 / pieces as f32;
            let cut = cut_at(inset + (1.0 - 2.0 * inset) * share, 2.0 * share - 1.0);
            self.join_cuts(&before, &cut, texels, color);
            before = cut;
        }
        self.join_cuts(&before, &cut_at(tail, bounds.max.x), texels, color);
    }

    #[inline(always)]
    fn join_cuts(&mut self, from: &RibbonCut, to: &RibbonCut, texels: Rect, color: Color) {
        let slice = Rect {
            min: vec2(from.texel_x, texels.min.y),
            max: vec2(to.texel_x, texels.max.y),
        };
        let corners = [from.top, to.top, to.bottom, from.bottom];
        self.quad(corners, slice, [color; 4]);
    }
}

/// The corners of a piece, as shares of a sprite's width and height. The cuts are uneven on purpose.
fn wedge(piece: usize) -> [[f32; 2]; 4] {
    const RIM: [[f32; 2]; 2 * PIECES] = [
        [0.62, 0.0],
        [1.0, 0.0],
        [1.0, 0.25],
        [1.0, 0.5],
        [1.0, 0.7],
        [1.0, 1.0],
        [0.42, 1.0],
        [0.0, 1.0],
        [0.0, 0.78],
        [0.0, 0.5],
        [0.0, 0.33],
        [0.0, 0.0],
    ];
    let rim = |step: usize| RIM[(2 * piece + step) % RIM.len()];
    [[0.48, 0.53], rim(0), rim(1), rim(2)]
}
