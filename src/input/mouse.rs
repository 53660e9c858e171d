//! The mouse or one finger, as the editors need it: presses that remember where they began.

use std::collections::VecDeque;

use super::{Change, Edge, Input};
use crate::math::Vec2;
use crate::rect::Rect;

/// What the pointer did in this frame. The default does nothing.
#[derive(Clone, Copy, Default)]
pub struct MouseState {
    pub at: Option<Vec2>,
    /// Where the press that is held, or has just ended, began.
    pub origin: Option<Vec2>,
    /// That press began in this frame.
    pub pressed: bool,
    /// That press ended in this frame.
    pub released: bool,
    /// The notches that the wheel turned, upward positive.
    pub wheel: f32,
    /// The whole notches that it passed.
    pub wheel_steps: f32,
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

    /// Whether a press that began in `area` has just ended there.
    pub fn clicks(self, area: Rect) -> bool {
        self.released && self.holds(area) && self.is_over(area)
    }
}

/// Gives out at most one press a frame, so that quick clicks all count however slow frames are.
#[derive(Default)]
pub struct Presses {
    /// The edges that no frame has taken yet.
    waiting: VecDeque<Edge>,
    /// How the press that is held began.
    held: Option<Edge>,
}

impl Presses {
    pub fn mouse(&mut self, input: &Input) -> MouseState {
        let new_edges = input.edges.iter().filter(|edge| edge.control.is_pointer());
        self.waiting.extend(new_edges);

        let mut mouse = MouseState {
            at: input.pointer,
            wheel: input.wheel,
            wheel_steps: input.wheel_steps,
            ..MouseState::default()
        };

        while let Some(edge) = self.waiting.pop_front() {
            match (edge.change, self.held) {
                (Change::Down, None) => {
                    self.held = Some(edge);
                    mouse.pressed = true;
                }
                (Change::Up | Change::Cancel, Some(press)) if press.control == edge.control => {
                    self.held = None;
                    mouse.at = edge.at;
                    mouse.origin = press.at;
                    mouse.released = true;
                    return mouse;
                }
                _ => {}
            }
        }

        if let Some(press) = self.held
            && let Some(at) = input.held_at(press.control)
        {
            mouse.at = Some(at);
            mouse.origin = press.at;
        } else {
            // Its release may have come while another scene was on show.
            self.held = None;
        }
        mouse
    }
}
