//! Which part of a level the editor shows: the wheel zooms about the pointer, and the other buttons pan.

use pegnova::input::MouseButton;
use pegnova::math::Vec2;

use crate::app::gfx::{Rect, Transform};
use crate::app::ui::Ui;
use pegnova::input::Control;

const ZOOM_STEP: f32 = 1.25;

#[derive(Default)]
pub struct Viewport {
    /// All that can be shown.
    pub whole: Rect,
    /// How many steps it is zoomed in, and how far its centre is from that of the whole.
    zoom: f32,
    shift: Vec2,
    /// The place on the field that a pan holds under the pointer.
    grabbed: Option<Vec2>,
}

impl Viewport {
    pub fn fit(&mut self) {
        (self.zoom, self.shift) = (0.0, Vec2::ZERO);
    }

    /// From the field to the interface.
    pub fn transform(&self, area: Rect) -> Transform {
        let scale = (area.size() / self.whole.size()).min_element() * ZOOM_STEP.powf(self.zoom);
        Transform {
            scale,
            offset: area.centre() - (self.whole.centre() + self.shift) * scale,
        }
    }

    pub fn steer(&mut self, ui: &Ui, area: Rect) {
        let Some(pointer) = ui.mouse.at else { return };
        let under = Some(self.transform(area).undo(pointer)).filter(|_| area.contains(pointer));
        let pans = [MouseButton::Right, MouseButton::Middle]
            .into_iter()
            .any(|it| ui.frontend.input.holds(Control::Mouse(it)));
        self.grabbed = self.grabbed.or(under).filter(|_| pans);
        if let Some(held) = self.grabbed.or(under.filter(|_| ui.mouse.wheel != 0.0)) {
            self.zoom = (self.zoom + ui.mouse.wheel).clamp(-2.0, 12.0);
            let reach = self.whole.size() / 2.0;
            self.shift =
                (self.shift + held - self.transform(area).undo(pointer)).clamp(-reach, reach);
        }
    }
}
