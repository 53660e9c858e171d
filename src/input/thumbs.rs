//! Fingers on the field: the first steers or aims, and in an arena the second aims.

use crate::math::Vec2;

use super::{Change, Control, Edge, Input, Spot};

/// The ship goes this much further than the finger, so that one sweep of a thumb crosses the field.
const DRAG_GAIN: f32 = 1.3;
/// A swipe faster than the ship is followed for at most this far.
const LONGEST_LAG: f32 = 110.0;
/// The second thumb aims once it is this far from where it came down, in units of the interface.
const AIM_DEAD_ZONE: f32 = 10.0;

#[derive(Default)]
pub struct Thumbs {
    /// With its last place.
    first: Option<(Control, Vec2)>,
    /// With the place where it came down.
    second: Option<(Control, Vec2)>,
    /// How far the ship has yet to go, in field units.
    pub drag: Vec2,
    /// The way that the second thumb points.
    pub aim: Option<Vec2>,
    /// The first finger's place on the field, this frame.
    pub target: Option<Vec2>,
    /// It was lifted from the field this frame.
    pub lifted: bool,
}

impl Thumbs {
    /// `scale` is the field units in one of the interface.
    pub fn read(&mut self, input: &Input, spot: &impl Fn(Vec2) -> Spot, scale: f32) {
        (self.target, self.lifted) = (None, false);
        for &Edge {
            control,
            change,
            at,
        } in input
            .edges
            .iter()
            .filter(|edge| matches!(edge.control, Control::Finger(_)))
        {
            let Some(at) = at else { continue };
            if change == Change::Down {
                let free = if self.first.is_none() {
                    &mut self.first
                } else {
                    &mut self.second
                };
                *free = free.or(spot(at).place().map(|_| (control, at)));
            } else if self.first.is_some_and(|(first, _)| first == control) {
                self.follow(at, spot, scale);
                self.lifted = change == Change::Up && self.target.is_some();
                self.drag *= f32::from(change == Change::Up);
                self.first = None;
            }
        }
        if let Some(at) = self.first.and_then(|(finger, _)| input.held_at(finger)) {
            self.follow(at, spot, scale);
        }
        let reach = self
            .second
            .and_then(|(finger, start)| Some(input.held_at(finger)? - start));
        self.second = self.second.filter(|_| reach.is_some());
        self.aim = reach.filter(|reach| reach.length() > AIM_DEAD_ZONE);
    }

    fn follow(&mut self, at: Vec2, spot: &impl Fn(Vec2) -> Spot, scale: f32) {
        let Some((_, last)) = &mut self.first else {
            return;
        };
        let moved = at - std::mem::replace(last, at);
        self.drag = (self.drag + moved * scale * DRAG_GAIN).clamp_length_max(LONGEST_LAG);
        self.target = spot(at).place();
    }

    /// The movement for a tick in which the ship can go `step` units.
    pub fn movement(&mut self, step: f32) -> Vec2 {
        let movement = (self.drag / step.max(0.01)).clamp_length_max(1.0);
        self.drag -= movement * step;
        movement
    }
}
