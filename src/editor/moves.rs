//! Moving, turning and flipping elements. A key's name says how it changes, so one walk serves
//! every kind.

use serde_json::Value;

use super::cues::{is_flipped, is_in_timeline};
use super::value::{as_f32, as_point, field_size, get, measure, point, remove, slot, typed};
use crate::content::board::{MAX_PEGS, Pegs};
use crate::math::{Vec2, clockwise, vec2, wrap_degrees};

/// The keys that describe what is placed, and not where.
pub(super) const UNPLACED: [&str; 4] = ["formation", "pattern", "peg", "reward"];

#[derive(Clone, Copy, Debug)]
pub enum Move {
    By(Vec2),
    /// Clockwise.
    Turn {
        around: Vec2,
        degrees: f32,
    },
    /// Left for right, about this upright line.
    Flip {
        x: f32,
    },
}

/// What a pair of numbers means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It is counted from the corner of the field.
    Place,
    /// It is counted from some place, so it turns and flips but does not move.
    Offset,
}

/// The role of the pairs of numbers under `key`, in an object that is itself under `outer`.
pub(super) fn role(outer: &str, key: &str) -> Option<Role> {
    match key {
        "around" if outer == "circle" => Some(Role::Offset),
        "through" | "by" | "via" | "velocity" => Some(Role::Offset),
        "at" | "places" | "from" | "to" | "center" | "outline" | "around" => Some(Role::Place),
        _ => None,
    }
}

impl Move {
    pub fn apply(self, level: &mut Value, selection: &[String]) {
        let width = field_size(level).x;
        for pointer in selection {
            match level.pointer_mut(pointer) {
                Some(element @ Value::Object(_)) => self.apply_to(element, pointer, width),
                Some(place) => self.move_points(Role::Place, place),
                None => {}
            }
        }
    }

    fn apply_to(self, element: &mut Value, pointer: &str, width: f32) {
        let as_written = if is_flipped(element) {
            self.mirrored(width)
        } else {
            self
        };

        match self {
            Self::By(_) => as_written.walk("", element),
            // A cue flips by a switch, which takes its formation and its bullets along. That flips
            // it about the middle of the field, so a shift makes up the difference.
            Self::Flip { .. } if is_in_timeline(pointer) => {
                let shift = width - as_written.moved_place(Vec2::ZERO).x;
                Self::By(Vec2::X * shift).walk("", element);
                toggle(element, "flip");
            }
            Self::Flip { .. } => {
                spell_out_angles(element, pointer);
                reverse_grid(element);
                as_written.walk("", element);
            }
            Self::Turn { .. } => {
                spell_out_angles(element, pointer);
                spell_out_grid(element, width);
                as_written.walk("", element);
            }
        }
    }

    /// The same move, as seen in a mirror down the middle of the field.
    fn mirrored(self, width: f32) -> Self {
        match self {
            Self::By(by) => Self::By(by * vec2(-1.0, 1.0)),
            Self::Turn { around, degrees } => Self::Turn {
                around: around.with_x(width - around.x),
                degrees: -degrees,
            },
            Self::Flip { x } => Self::Flip { x: width - x },
        }
    }

    /// Moves every point and angle within `value`, which is under the key `outer`.
    fn walk(self, outer: &str, value: &mut Value) {
        if let Value::Array(list) = value {
            for entry in list {
                self.walk(outer, entry);
            }
            return;
        }

        if outer == "spin" && matches!(self, Self::Flip { .. }) {
            toggle(value, "reverse");
        }
        let spare_turns = self.spare_turns(value);

        let Value::Object(keys) = value else {
            return;
        };
        for (key, inner) in keys {
            if UNPLACED.contains(&key.as_str()) {
                continue;
            }
            if let Some(number) = as_f32(inner) {
                if let Some(angle) = self.moved_angle(key, number, spare_turns) {
                    *inner = measure(angle);
                }
            } else if let Some(role) = role(outer, key) {
                self.move_points(role, inner);
            } else {
                self.walk(key, inner);
            }
        }
    }

    /// The whole turns, in degrees, that bring the start of a turned arc back within half a turn
    /// of 0. Both ends lose the same, so that it keeps its sweep.
    fn spare_turns(self, arc: &Value) -> f32 {
        if let Self::Turn { degrees, .. } = self
            && let Some(from) = as_f32(&arc["from"])
        {
            let turned = from - degrees;
            return turned - wrap_degrees(turned);
        }
        0.0
    }

    /// What the number under `key` becomes, if it is an angle that this move changes.
    fn moved_angle(self, key: &str, angle: f32, spare_turns: f32) -> Option<f32> {
        match self {
            Self::By(_) => None,
            // `angle` counts clockwise, and the others anticlockwise from straight down.
            Self::Turn { degrees, .. } => match key {
                "from" | "to" => Some(angle - degrees - spare_turns),
                "exit_angle" => Some(wrap_degrees(angle - degrees)),
                "angle" => Some(wrap_degrees(angle + degrees)),
                _ => None,
            },
            Self::Flip { .. } => match key {
                "from" | "to" | "exit_angle" | "angle" | "spin" => Some(-angle),
                _ => None,
            },
        }
    }

    /// Moves a point, or each in a list of them.
    fn move_points(self, role: Role, value: &mut Value) {
        if let Some(pair) = as_point(value) {
            match role {
                Role::Place => *value = point(self.moved_place(pair)),
                Role::Offset if matches!(self, Self::By(_)) => {}
                Role::Offset => {
                    *value = point(self.moved_place(pair) - self.moved_place(Vec2::ZERO));
                }
            }
        } else if let Value::Array(list) = value {
            for entry in list {
                self.move_points(role, entry);
            }
        }
    }

    fn moved_place(self, at: Vec2) -> Vec2 {
        match self {
            Self::By(by) => at + by,
            Self::Turn { around, degrees } => around + clockwise(degrees).rotate(at - around),
            Self::Flip { x } => at.with_x(2.0 * x - at.x),
        }
    }
}

/// Turns a switch on, or off by leaving it out.
fn toggle(object: &mut Value, key: &str) {
    let Value::Object(keys) = object else {
        return;
    };
    let old = keys.shift_remove(key);
    if old != Some(Value::Bool(true)) {
        keys.insert(key.into(), true.into());
    }
}

/// Writes out the angles that are left at their default, so that a walk finds them.
fn spell_out_angles(element: &mut Value, pointer: &str) {
    if element["ring"].is_object() && get(element, "/ring/from").is_null() {
        *slot(element, "/ring/from") = 0.into();
    }
    if pointer.starts_with("/scenery/") && element["angle"].is_null() {
        element["angle"] = 0.into();
    }
}

/// Has a grid's rows run the other way from their first peg.
fn reverse_grid(element: &mut Value) {
    if let Some(step) = element.pointer_mut("/grid/step")
        && let Some(across) = as_point(step)
    {
        *step = point(across * vec2(-1.0, 1.0));
    }
}

/// A grid is always upright, so it has to become a list of places before it can turn.
fn spell_out_grid(element: &mut Value, width: f32) {
    let Some(mut pegs) = typed::<Pegs>(element) else {
        return;
    };
    if pegs.grid.is_none() || pegs.count() > MAX_PEGS {
        return;
    }

    // The element keeps its own `mirror`, so only one side is written out.
    pegs.mirror = false;
    let placed = pegs.place(width);

    remove(element, "/grid");
    element["places"] = placed.iter().map(|peg| point(peg.shape.centre())).collect();
}
