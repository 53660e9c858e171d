//! Which part of a level the editor shows: the wheel zooms about the pointer, the other
//! buttons pan, and two fingers do both.

use pegnova::input::{Control, MouseButton};
use pegnova::math::Vec2;

use crate::app::gfx::{Rect, Transform};
use crate::app::ui::Ui;

/// How much one notch of the wheel magnifies.
const ZOOM_PER_NOTCH: f32 = 1.25;
/// In notches from where the whole just fits.
const LEAST_ZOOM: f32 = -2.0;
const MOST_ZOOM: f32 = 12.0;
/// One press of a button zooms in by this many.
const CLOSING_NOTCHES: f32 = 3.0;

#[derive(Default)]
pub struct Viewport {
    /// All that can be shown.
    pub whole: Rect,
    /// How many notches it is zoomed in.
    zoom: f32,
    /// How far its centre is from that of the whole.
    pan: Vec2,
    /// The place on the field that a pan holds under the pointer.
    grabbed: Option<Vec2>,
    /// Where two fingers were in the last frame.
    fingers: Option<[Vec2; 2]>,
}

impl Viewport {
    pub fn fit(&mut self) {
        self.zoom = 0.0;
        self.pan = Vec2::ZERO;
    }

    /// Comes closer, with `place` on the field in the middle.
    pub fn close_in_on(&mut self, place: Vec2) {
        self.zoom = (self.zoom + CLOSING_NOTCHES).min(MOST_ZOOM);
        self.pan = place - self.whole.centre();
    }

    /// From the field to the interface.
    pub fn transform(&self, area: Rect) -> Transform {
        let scale_to_fit = (area.size() / self.whole.size()).min_element();
        let scale = scale_to_fit * ZOOM_PER_NOTCH.powf(self.zoom);
        Transform {
            scale,
            offset: area.centre() - (self.whole.centre() + self.pan) * scale,
        }
    }

    pub fn steer(&mut self, ui: &Ui, area: Rect) {
        let Some(pointer) = ui.mouse.at else {
            return;
        };
        let under_pointer = area
            .contains(pointer)
            .then(|| self.transform(area).undo(pointer));
        let anchor = self.grabbed.or(under_pointer);

        let holds = |button| ui.frontend.input.holds(Control::Mouse(button));
        let is_panning = holds(MouseButton::Right) || holds(MouseButton::Middle);
        let is_zooming = ui.mouse.wheel != 0.0;
        self.grabbed = if is_panning { anchor } else { None };

        if let Some(anchor) = anchor
            && (is_panning || is_zooming)
        {
            self.zoom = (self.zoom + ui.mouse.wheel).clamp(LEAST_ZOOM, MOST_ZOOM);
            self.bring_under_pointer(anchor, pointer, area);
        }
    }

    /// Zooms and pans as two fingers move. Returns whether they are on the field.
    pub fn pinch(&mut self, fingers: Option<[Vec2; 2]>, area: Rect) -> bool {
        let fingers = fingers.filter(|places| places.iter().any(|at| area.contains(*at)));
        if let (Some([old_a, old_b]), Some([a, b])) = (self.fingers, fingers) {
            let anchor = self.transform(area).undo(old_a.midpoint(old_b));
            let spreading = a.distance(b).max(1.0) / old_a.distance(old_b).max(1.0);
            self.zoom = (self.zoom + spreading.log(ZOOM_PER_NOTCH)).clamp(LEAST_ZOOM, MOST_ZOOM);
            self.bring_under_pointer(anchor, a.midpoint(b), area);
        }

        self.fingers = fingers;
        fingers.is_some()
    }

    /// Pans until `place` on the field is under the pointer, as far as the edge allows.
    fn bring_under_pointer(&mut self, place: Vec2, pointer: Vec2, area: Rect) {
        let under_pointer = self.transform(area).undo(pointer);
        let reach = self.whole.size() / 2.0;
        self.pan = (self.pan + place - under_pointer).clamp(-reach, reach);
    }
}
