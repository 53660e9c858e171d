//! Fingers on the field: the first steers or aims, and in an arena the second aims.

use super::{Change, Control, Input, Spot};
use crate::math::Vec2;

/// The ship goes this much further than the finger, so that one sweep of a thumb crosses the field.
const DRAG_GAIN: f32 = 1.3;
/// A swipe faster than the ship is followed for at most this far.
const LONGEST_LAG: f32 = 110.0;
/// The second thumb aims once it is this far from where it came down, in units of the interface.
const AIM_DEAD_ZONE: f32 = 10.0;
/// How much a fingertip hides around it, in units of the interface.
const FINGERTIP_RADIUS: f32 = 44.0;
/// A ship that cannot move counts as going this far in a tick, so that nothing is divided by 0.
const LEAST_REACH: f32 = 0.01;

/// A finger that came down on the field.
#[derive(Clone, Copy)]
struct Thumb {
    finger: Control,
    /// The place of the interface that its movement is measured from.
    origin: Vec2,
}

#[derive(Default)]
pub struct Thumbs {
    /// Its origin is where it was last seen.
    first: Option<Thumb>,
    /// Its origin is where it came down.
    second: Option<Thumb>,
    /// How far the ship has yet to go, in field units.
    drag: Vec2,
    /// The way that the second thumb points.
    pub aim: Option<Vec2>,
    /// The first thumb's place on the field, this frame.
    pub target: Option<Vec2>,
    /// The first thumb was lifted from the field this frame.
    pub lifted: bool,
}

impl Thumbs {
    /// `scale` is the field units in one of the interface.
    pub fn read(&mut self, input: &Input, spot: &impl Fn(Vec2) -> Spot, scale: f32) {
        self.target = None;
        self.lifted = false;

        for edge in &input.edges {
            let finger = edge.control;
            if !matches!(finger, Control::Finger(_)) {
                continue;
            }
            let Some(at) = edge.at else {
                continue;
            };

            if edge.change == Change::Down {
                if spot(at).place().is_some() {
                    self.add(Thumb { finger, origin: at });
                }
            } else if self.first.is_some_and(|first| first.finger == finger) {
                self.follow_first(at, spot, scale);
                self.end_first(edge.change);
            }
        }

        if let Some(first) = self.first
            && let Some(at) = input.held_at(first.finger)
        {
            self.follow_first(at, spot, scale);
        }
        self.follow_second(input);
    }

    /// Lifts a ship that the first thumb would hide, until it shows above it.
    pub fn keep_clear(&mut self, ship: Vec2, scale: f32) {
        let Some(thumb) = self.target else {
            return;
        };
        let radius = FINGERTIP_RADIUS * scale;
        let offset = ship + self.drag - thumb;

        if offset.length() < radius {
            let clear_height = (radius * radius - offset.x * offset.x).sqrt();
            self.drag.y -= clear_height + offset.y;
        }
    }

    /// A third finger does nothing.
    fn add(&mut self, thumb: Thumb) {
        if self.first.is_none() {
            self.first = Some(thumb);
        } else if self.second.is_none() {
            self.second = Some(thumb);
        }
    }

    fn follow_first(&mut self, at: Vec2, spot: &impl Fn(Vec2) -> Spot, scale: f32) {
        let Some(first) = &mut self.first else {
            return;
        };
        let moved = at - first.origin;
        first.origin = at;

        self.drag = (self.drag + moved * scale * DRAG_GAIN).clamp_length_max(LONGEST_LAG);
        self.target = spot(at).place();
    }

    fn end_first(&mut self, change: Change) {
        self.first = None;
        self.lifted = change == Change::Up && self.target.is_some();
        if change == Change::Cancel {
            self.drag = Vec2::ZERO;
        }
    }

    fn follow_second(&mut self, input: &Input) {
        if let Some(second) = self.second
            && let Some(at) = input.held_at(second.finger)
        {
            let way = at - second.origin;
            self.aim = (way.length() > AIM_DEAD_ZONE).then_some(way);
        } else {
            self.second = None;
            self.aim = None;
        }
    }

    /// The movement for a tick in which the ship can go `reach` units, which comes off the drag.
    pub fn take_movement(&mut self, reach: f32) -> Vec2 {
        let movement = (self.drag / reach.max(LEAST_REACH)).clamp_length_max(1.0);
        self.drag -= movement * reach;
        movement
    }
}
