//! An upright rectangle, and the change of scale that shows one inside another.

use crate::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: vec2(x, y),
            max: vec2(x + width, y + height),
        }
    }

    pub fn of_size(size: Vec2) -> Self {
        Self {
            min: Vec2::ZERO,
            max: size,
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point at these shares of the width and height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    pub fn inset(self, by: f32) -> Self {
        Self {
            min: self.min + by,
            max: self.max - by,
        }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The largest rectangle of the given shape that fits in the middle of this one.
    pub fn fit(self, shape: Vec2) -> Self {
        let scale = (self.size() / shape).min_element();
        Self::around(self.centre(), shape * scale)
    }

    /// One of `count` equal columns, with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width() + gap) / count as f32;
        let left = self.min.x + index as f32 * pitch;
        Self::new(left, self.min.y, pitch - gap, self.height())
    }

    /// One of `count` equal rows, with a gap between each two.
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.height() + gap) / count as f32;
        Self::new(
            self.min.x,
            self.min.y + pitch * index as f32,
            self.width(),
            pitch - gap,
        )
    }

    /// A strip at the left, and what remains past a gap.
    pub fn split_left(self, width: f32, gap: f32) -> (Self, Self) {
        let cut = self.min.x + width;
        let left = Self {
            max: self.max.with_x(cut),
            ..self
        };
        let right = Self {
            min: self.min.with_x(cut + gap),
            ..self
        };
        (left, right)
    }

    /// What remains before a gap, and a strip at the right.
    pub fn split_right(self, width: f32, gap: f32) -> (Self, Self) {
        self.split_left(self.width() - width - gap, gap)
    }

    /// A strip at the top, and what remains past a gap.
    pub fn split_top(self, height: f32, gap: f32) -> (Self, Self) {
        let cut = self.min.y + height;
        let top = Self {
            max: self.max.with_y(cut),
            ..self
        };
        let bottom = Self {
            min: self.min.with_y(cut + gap),
            ..self
        };
        (top, bottom)
    }

    /// What remains before a gap, and a strip at the bottom.
    pub fn split_bottom(self, height: f32, gap: f32) -> (Self, Self) {
        self.split_top(self.height() - height - gap, gap)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.min,
            vec2(self.max.x, self.min.y),
            self.max,
            vec2(self.min.x, self.max.y),
        ]
    }
}

/// A change of scale and origin.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub scale: f32,
    pub offset: Vec2,
}

impl Transform {
    pub const IDENTITY: Self = Self {
        scale: 1.0,
        offset: Vec2::ZERO,
    };

    /// Shows `view` across the width of `area`, centre to centre.
    pub fn showing(view: Rect, area: Rect) -> Self {
        let scale = area.width() / view.width();
        Self {
            scale,
            offset: area.centre() - view.centre() * scale,
        }
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        point * self.scale + self.offset
    }

    pub fn undo(self, point: Vec2) -> Vec2 {
        (point - self.offset) / self.scale
    }
}
