//! Fits the interface and the field to any window.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Rect;

/// The width of the strip on each side of the field, in landscape.
const NARROWEST_STRIP: f32 = 168.0;
const WIDEST_STRIP: f32 = 260.0;
/// The height of the strips above and below the field, in portrait.
const BAR_HEIGHT: f32 = 56.0;
/// In portrait, the share of the spare room above the field that goes under it instead, for thumbs.
const FIELD_LIFT: f32 = 0.55;

/// The windows that the interface is drawn for, in CSS pixels. It grows to fill a larger one.
const LANDSCAPE_DESIGN: Vec2 = vec2(1_280.0, 720.0);
const PORTRAIT_DESIGN: Vec2 = vec2(540.0, 900.0);
/// It shrinks only in a window whose short side is less than this, which no phone's is.
const SMALLEST_SIDE: f32 = 340.0;

/// CSS pixels in a unit of the interface: more on a large screen, and at least 1 on a phone.
pub fn interface_scale(window: Vec2) -> f32 {
    let design = if window.x >= window.y {
        LANDSCAPE_DESIGN
    } else {
        PORTRAIT_DESIGN
    };

    let growth = (window / design).min_element().max(1.0);
    let shrinkage = (window.min_element() / SMALLEST_SIDE).min(1.0);
    growth * shrinkage
}

/// Where the field goes, and the two strips for the HUD.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Rect,
    /// Left and right of the field, or above and below it.
    pub strips: [Rect; 2],
    /// The strips are above and below.
    pub portrait: bool,
}

impl Layout {
    /// Takes whichever arrangement shows a field of this `shape` larger.
    pub fn new(screen: Rect, shape: Vec2) -> Self {
        let between_sides = fit_field(screen, shape, vec2(NARROWEST_STRIP, 0.0));
        let between_bars = fit_field(screen, shape, vec2(0.0, BAR_HEIGHT));

        if between_sides.width() >= between_bars.width() {
            Self::with_side_strips(screen, between_sides)
        } else {
            Self::with_bars(screen, between_bars)
        }
    }

    /// All that lies between the strips.
    pub fn room(&self) -> Rect {
        if !self.portrait {
            return self.field;
        }
        Rect {
            min: self.strips[0].at(0.0, 1.0),
            max: self.strips[1].at(1.0, 0.0),
        }
    }

    fn with_side_strips(screen: Rect, field: Rect) -> Self {
        let width = field.min.x.min(WIDEST_STRIP);
        let left = Rect::new(field.min.x - width, 0.0, width, screen.height());
        let right = Rect::new(field.max.x, 0.0, width, screen.height());

        Self {
            field,
            strips: [left, right],
            portrait: false,
        }
    }

    fn with_bars(screen: Rect, field: Rect) -> Self {
        let bar_at = |y| Rect::new(0.0, y, screen.width(), BAR_HEIGHT);
        let lift = (field.min.y - BAR_HEIGHT) * FIELD_LIFT;

        Self {
            field: field.shifted(vec2(0.0, -lift)),
            strips: [bar_at(0.0), bar_at(screen.height() - BAR_HEIGHT)],
            portrait: true,
        }
    }
}

/// The largest field of this `shape` that leaves `margin` clear on both sides of the screen.
fn fit_field(screen: Rect, shape: Vec2, margin: Vec2) -> Rect {
    let room = (screen.size() - 2.0 * margin).max(Vec2::ONE);
    Rect::around(screen.centre(), room).fit(shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Allows for rounding.
    const SLACK: f32 = 0.01;

    fn assert_fits(screen: Rect, shape: Vec2) {
        let layout = Layout::new(screen, shape);
        let field = layout.field;
        let [before, after] = layout.strips;

        for area in [field, before, after] {
            let area = area.inset(SLACK);
            assert!(screen.contains(area.min), "{area:?} in {screen:?}");
            assert!(screen.contains(area.max), "{area:?} in {screen:?}");
        }

        let axis = usize::from(layout.portrait);
        assert!(before.max[axis] <= field.min[axis] + SLACK);
        assert!(field.max[axis] <= after.min[axis] + SLACK);

        let least_height = 0.4 * screen.height();
        assert!(field.height() > least_height, "{field:?} in {screen:?}");
    }

    #[test]
    fn field_and_strips_fit_every_window_without_overlap() {
        let windows = [
            vec2(360.0, 640.0),
            vec2(390.0, 844.0),
            vec2(640.0, 360.0),
            vec2(844.0, 390.0),
            vec2(800.0, 800.0),
            vec2(1280.0, 720.0),
            vec2(3840.0, 2160.0),
        ];

        for window in windows {
            let scale = interface_scale(window);
            assert!(scale >= 1.0);

            let screen = Rect::of_size(window / scale);
            assert_fits(screen, vec2(800.0, 720.0));
            assert_fits(screen, vec2(540.0, 720.0));
        }
    }
}
