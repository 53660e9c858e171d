//! Fits the interface and the field to any window.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Rect;

const PANEL_WIDTHS: [f32; 2] = [168.0, 260.0];
const BAR_HEIGHT: f32 = 56.0;

/// CSS pixels in a unit of the interface: more on a large screen, and never fewer than 1 on a phone.
pub fn interface_scale(window: Vec2) -> f32 {
    let design = if window.x >= window.y {
        vec2(1_280.0, 720.0)
    } else {
        vec2(540.0, 900.0)
    };
    let tiny = (window.min_element() / 340.0).clamp(0.05, 1.0);
    (window / design).min_element().max(1.0) * tiny
}

/// Where the field goes, and the two strips for the HUD.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Rect,
    /// Left and right of the field, or above and below it.
    pub strips: [Rect; 2],
    pub portrait: bool,
}

impl Layout {
    /// Takes whichever arrangement shows a field of this `shape` larger.
    pub fn new(screen: Rect, shape: Vec2) -> Self {
        let within = |margin: Vec2| {
            Rect::around(
                screen.centre(),
                (screen.size() - 2.0 * margin).max(Vec2::ONE),
            )
            .fit(shape)
        };
        let (wide, tall) = (
            within(vec2(PANEL_WIDTHS[0], 0.0)),
            within(vec2(0.0, BAR_HEIGHT)),
        );
        if wide.width() >= tall.width() {
            let width = wide.min.x.min(PANEL_WIDTHS[1]);
            let strips =
                [wide.min.x - width, wide.max.x].map(|x| Rect::new(x, 0.0, width, screen.height()));
            return Self {
                field: wide,
                strips,
                portrait: false,
            };
        }
        let strips = [0.0, screen.height() - BAR_HEIGHT]
            .map(|y| Rect::new(0.0, y, screen.width(), BAR_HEIGHT));
        // The field sits high, which leaves room under it for thumbs.
        let lift = (tall.min.y - BAR_HEIGHT) * 0.55;
        Self {
            field: tall.shifted(vec2(0.0, -lift)),
            strips,
            portrait: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn field_and_strips_fit_every_window_without_overlap() {
        for window in [
            (360, 640),
            (390, 844),
            (640, 360),
            (844, 390),
            (800, 800),
            (1280, 720),
            (3840, 2160),
        ] {
            let window = vec2(window.0 as f32, window.1 as f32);
            assert!(interface_scale(window) >= 1.0);
            let screen = Rect::of_size(window / interface_scale(window));
            for shape in [vec2(800.0, 720.0), vec2(540.0, 720.0)] {
                let Layout {
                    field,
                    strips,
                    portrait,
                } = Layout::new(screen, shape);
                for area in [field, strips[0], strips[1]].map(|area| area.inset(0.01)) {
                    assert!(
                        screen.contains(area.min) && screen.contains(area.max),
                        "{area:?} in {window}"
                    );
                }
                let axis = usize::from(portrait);
                assert!(
                    strips[0].max[axis] <= field.min[axis] + 0.01
                        && field.max[axis] <= strips[1].min[axis] + 0.01
                );
                assert!(
                    field.height() > 0.4 * screen.height(),
                    "{field:?} in {window}"
                );
            }
        }
    }
}
