//! Lining up the selected elements, and spacing them evenly.

use std::slice;

use serde_json::Value;

use super::cues::retime;
use super::value::field_size;
use super::{Element, Move, elements};
use crate::math::Vec2;
use crate::rect::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// Along one axis, brings the same share of the way through each to the same place.
    Align { axis: Vec2, share: f32 },
    /// Along one axis, evens out the gaps between their middles. The outermost two stay.
    Space { axis: Vec2 },
    /// The same, for the times of cues.
    SpaceInTime,
    /// Moves them together, to the middle of the field's width.
    CentreOnField,
}

impl Arrangement {
    /// Each, with what a menu calls it.
    pub const ALL: [(Self, &str); 10] = [
        (
            Self::Align {
                axis: Vec2::X,
                share: 0.0,
            },
            "Align left",
        ),
        (
            Self::Align {
                axis: Vec2::X,
                share: 0.5,
            },
            "Align centres",
        ),
        (
            Self::Align {
                axis: Vec2::X,
                share: 1.0,
            },
            "Align right",
        ),
        (
            Self::Align {
                axis: Vec2::Y,
                share: 0.0,
            },
            "Align tops",
        ),
        (
            Self::Align {
                axis: Vec2::Y,
                share: 0.5,
            },
            "Align middles",
        ),
        (
            Self::Align {
                axis: Vec2::Y,
                share: 1.0,
            },
            "Align bottoms",
        ),
        (Self::Space { axis: Vec2::X }, "Space across"),
        (Self::Space { axis: Vec2::Y }, "Space down"),
        (Self::SpaceInTime, "Space in time"),
        (Self::CentreOnField, "Centre on field"),
    ];

    pub fn apply(self, level: &mut Value, selection: &[String]) {
        let mut chosen = elements(level);
        chosen.retain(|element| selection.contains(&element.pointer));
        let boxes: Vec<(&String, Rect)> = chosen
            .iter()
            .filter_map(|element| Some((&element.pointer, bounds(element.places())?)))
            .collect();
        let whole = bounds(chosen.iter().flat_map(Element::places)).unwrap_or_default();

        let shift = |level: &mut Value, pointer: &String, by: Vec2| {
            Move::By(by).apply(level, slice::from_ref(pointer))
        };
        match self {
            Self::Align { axis, share } => {
                for (pointer, area) in boxes {
                    shift(
                        level,
                        pointer,
                        axis * (whole.at(share, share) - area.at(share, share)),
                    );
                }
            }
            Self::Space { axis } => {
                let middles = boxes
                    .iter()
                    .map(|(pointer, area)| (*pointer, area.centre().dot(axis)));
                for (pointer, distance) in evened(middles.collect()) {
                    shift(level, pointer, axis * distance);
                }
            }
            Self::SpaceInTime => {
                let times = chosen
                    .iter()
                    .filter_map(|it| Some((&it.pointer, it.cue.as_ref()?.time)));
                for (pointer, delay) in evened(times.collect()) {
                    retime(level, slice::from_ref(pointer), delay);
                }
            }
            Self::CentreOnField => {
                let distance = field_size(level).x / 2.0 - whole.centre().x;
                Move::By(Vec2::X * distance).apply(level, selection);
            }
        }
    }
}

fn bounds(places: impl Iterator<Item = Vec2>) -> Option<Rect> {
    let points = places.map(|at| Rect { min: at, max: at });
    points.reduce(|a, b| Rect {
        min: a.min.min(b.min),
        max: a.max.max(b.max),
    })
}

/// How far each has to go, for equal gaps between the least and the greatest.
fn evened(mut positions: Vec<(&String, f32)>) -> Vec<(&String, f32)> {
    positions.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let [(_, first), .., (_, last)] = positions[..] else {
        return Vec::new();
    };

    let gap = (last - first) / (positions.len() - 1) as f32;
    let distance = |(index, (pointer, position))| (pointer, first + gap * index as f32 - position);
    positions.into_iter().enumerate().map(distance).collect()
}
