//! The mouse or one finger, as the editors need it: presses that remember where they began.

use std::collections::VecDeque;

use crate::math::Vec2;

use super::{Change, Edge, Input};
use crate::rect::Rect;

/// What the pointer did in this frame. The default does nothing.
#[derive(Clone, Copy, Default)]
pub struct MouseState {
    pub at: Option<Vec2>,
    /// Where the press that is held, or has just ended, began.
    pub origin: Option<Vec2>,
    pub pressed: bool,
    pub released: bool,
    pub wheel: f32,
}

impl MouseState {
    pub fn is_over(self, area: Rect) -> bool {
        self.at.is_some_and(|at| area.contains(at))
    }

    /// Whether a press that began in `area` is held, or has just ended.
    pub fn holds(self, area: Rect) -> bool {
        self.origin.is_some_and(|origin| area.contains(origin))
    }

    /// How far it has moved since the press began.
    pub fn travel(self) -> f32 {
        match (self.origin, self.at) {
            (Some(origin), Some(at)) => origin.distance(at),
            _ => 0.0,
        }
    }

    pub fn clicks(self, area: Rect) -> bool {
        self.released && self.holds(area) && self.is_over(area)
    }
}

/// Gives out at most one press a frame, so that quick clicks all count however slow frames are.
#[derive(Default)]
pub struct Presses {
    waiting: VecDeque<Edge>,
    held: Option<Edge>,
}

impl Presses {
    pub fn mouse(&mut self, input: &Input) -> MouseState {
        self.waiting
            .extend(input.edges.iter().filter(|edge| edge.control.is_pointer()));
        let mut mouse = MouseState {
            at: input.pointer,
            wheel: input.wheel,
            ..MouseState::default()
        };
        while let Some(edge) = self.waiting.pop_front() {
            match (edge.change, self.held) {
                (Change::Down, None) => (self.held, mouse.pressed) = (Some(edge), true),
                (Change::Up | Change::Cancel, Some(down)) if down.control == edge.control => {
                    self.held = None;
                    return MouseState {
                        at: edge.at,
                        origin: down.at,
                        released: true,
                        ..mouse
                    };
                }
                _ => {}
            }
        }
        // Its release may have come while another scene was on show.
        let place = self.held.and_then(|down| input.held_at(down.control));
        self.held = self.held.filter(|_| place.is_some());
        MouseState {
            at: place.or(mouse.at),
            origin: self.held.and_then(|down| down.at),
            ..mouse
        }
    }
}
