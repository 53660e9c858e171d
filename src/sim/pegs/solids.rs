//! Lays out a board's solids from its file.

use crate::content::board::{BoardDef, Curve, Placed, RIM_HEIGHT, Shape, Spine};
use crate::math::{Pose, Vec2, vec2};
use crate::sim::geometry::{Surface, surface};

const RIM_THICKNESS: f32 = 10.0;
const EDGE_THICKNESS: f32 = 200.0;

/// Something that the ball bounces off.
#[derive(Clone, Debug)]
pub struct Solid {
    pub placed: Placed,
    pub role: Role,
    /// The share of its speed toward this that the ball keeps.
    pub(super) bounce: f32,
}

/// What a solid is. Each index is a place in the list of that name in the board's file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Peg {
        entry: usize,
    },
    Ramp,
    Bumper {
        entry: usize,
    },
    Gate {
        entry: usize,
    },
    Button {
        entry: usize,
    },
    Rim,
    /// A side or the ceiling.
    Edge,
}

/// The state of a peg or brick.
#[derive(Clone, Debug)]
pub struct Peg {
    /// At 0 the peg is lit, or gone.
    pub hits_left: u32,
    pub last_hit_tick: Option<u32>,
    pub star: bool,
    /// Which volley of its shot lit it.
    pub(super) lit_by_volley: u32,
    /// When it goes, once lit.
    pub(super) vanish_tick: u32,
}

impl Solid {
    /// How it has moved from its written place by `tick`.
    pub fn pose(&self, tick: f64) -> Pose {
        self.placed
            .motion
            .as_ref()
            .map_or(Pose::IDENTITY, |motion| motion.pose(tick))
    }

    pub fn centre(&self, tick: u32) -> Vec2 {
        self.pose(tick.into()).apply(self.placed.shape.centre())
    }

    pub fn surface(&self, tick: u32, point: Vec2) -> Surface {
        let pose = self.pose(tick.into());
        let local = surface(self.placed.shape, pose.undo(point));
        Surface {
            normal: pose.turn.rotate(local.normal),
            ..local
        }
    }
}

pub(super) fn build(def: &BoardDef) -> (Vec<Solid>, Vec<Peg>) {
    let Vec2 {
        x: width,
        y: height,
    } = def.size.0;
    let bounce = def.physics.bounce.0;
    let (mut solids, mut pegs) = (Vec::new(), Vec::new());
    let mut add = |parts: Vec<Placed>, role, bounce| {
        solids.extend(parts.into_iter().map(|placed| Solid {
            placed,
            role,
            bounce,
        }));
    };
    let still = |shape| {
        vec![Placed {
            shape,
            motion: None,
        }]
    };
    let rail = |from, to, thickness| {
        still(Shape::Rail(Curve {
            spine: Spine::Line { from, to },
            thickness,
        }))
    };

    for (entry, group) in def.pegs.iter().enumerate() {
        let parts = group.place(width);
        pegs.extend(parts.iter().map(|_| Peg {
            hits_left: group.hits.0,
            last_hit_tick: None,
            star: false,
            lit_by_volley: 0,
            vanish_tick: 0,
        }));
        add(
            parts,
            Role::Peg { entry },
            group.bounce.map_or(bounce, |own| own.0),
        );
    }
    for ramp in &def.ramps {
        add(ramp.place(width), Role::Ramp, ramp.bounce.0);
    }
    for (entry, bumper) in def.bumpers.iter().enumerate() {
        add(bumper.place(width), Role::Bumper { entry }, bounce);
    }
    for (entry, gate) in def.gates.iter().enumerate() {
        add(gate.place(), Role::Gate { entry }, bounce);
    }
    for (entry, button) in def.buttons.iter().enumerate() {
        add(
            still(Shape::Disc {
                at: button.at.0,
                radius: button.radius.0,
            }),
            Role::Button { entry },
            bounce,
        );
    }
    for x in (1..def.buckets.len()).map(|rim| rim as f32 * def.bucket_width()) {
        let top = height - RIM_HEIGHT + RIM_THICKNESS / 2.0;
        add(
            rail(vec2(x, top), vec2(x, height), RIM_THICKNESS),
            Role::Rim,
            bounce,
        );
    }
    let out = EDGE_THICKNESS / 2.0;
    let corners = [
        vec2(-out, height + out),
        vec2(-out, -out),
        vec2(width + out, -out),
        vec2(width + out, height + out),
    ];
    for ends in corners.windows(2) {
        add(rail(ends[0], ends[1], EDGE_THICKNESS), Role::Edge, bounce);
    }
    (solids, pegs)
}
