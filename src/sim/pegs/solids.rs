//! Lays out a board's solids from its file.

use std::iter::repeat_n;

use crate::content::board::{BoardDef, Curve, Placed, RIM_HEIGHT, Shape, Spine};
use crate::math::{Pose, Vec2, vec2};
use crate::sim::geometry::{Surface, surface};

const RIM_THICKNESS: f32 = 10.0;
/// The sides and the ceiling are rails this thick, just outside the board.
const EDGE_THICKNESS: f32 = 200.0;

/// Something that the ball bounces off.
#[derive(Clone, Debug)]
pub struct Solid {
    pub placed: Placed,
    pub role: Role,
    /// The share of its speed toward this that the ball keeps.
    pub(super) bounce: f32,
    /// How fast its surface runs clockwise, if it is a conveyor.
    pub belt: f32,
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
    /// Until the turn ends, any hit lights it and a ball goes through.
    pub frozen: bool,
    /// Which volley of its shot lit it.
    pub(super) lit_by_volley: u32,
    /// When it goes, once lit.
    pub(super) vanish_tick: u32,
    /// It has been lit, and grows back once this many shots have been played.
    pub regrowth_shot: Option<u32>,
}

impl Peg {
    fn new(hits: u32) -> Self {
        Self {
            hits_left: hits,
            last_hit_tick: None,
            star: false,
            frozen: false,
            lit_by_volley: 0,
            vanish_tick: 0,
            regrowth_shot: None,
        }
    }
}

impl Solid {
    /// How it has moved from its written place by `tick`.
    pub fn pose(&self, tick: f64) -> Pose {
        match &self.placed.motion {
            Some(motion) => motion.pose(tick),
            None => Pose::IDENTITY,
        }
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

/// Every solid, and the state of those that are pegs. Replays depend on this order.
pub(super) fn build(def: &BoardDef) -> (Vec<Solid>, Vec<Peg>) {
    let width = def.size.0.x;
    let usual_bounce = def.physics.bounce.0;

    let mut solids = Vec::new();
    let mut pegs = Vec::new();
    let mut add = |parts: Vec<Placed>, role, bounce| {
        for placed in parts {
            solids.push(Solid {
                placed,
                role,
                bounce,
                belt: 0.0,
            });
        }
    };

    for (entry, group) in def.pegs.iter().enumerate() {
        let parts = group.place(width);
        let bounce = group.bounce.map_or(usual_bounce, |own| own.0);
        pegs.extend(repeat_n(Peg::new(group.hits.0), parts.len()));
        add(parts, Role::Peg { entry }, bounce);
    }
    for ramp in &def.ramps {
        add(ramp.place(width), Role::Ramp, ramp.bounce.0);
    }
    for (entry, bumper) in def.bumpers.iter().enumerate() {
        add(bumper.place(width), Role::Bumper { entry }, usual_bounce);
    }
    for (entry, gate) in def.gates.iter().enumerate() {
        add(gate.place(), Role::Gate { entry }, usual_bounce);
    }
    for (entry, button) in def.buttons.iter().enumerate() {
        let disc = fixed(Shape::Disc {
            at: button.at.0,
            radius: button.radius.0,
        });
        add(vec![disc], Role::Button { entry }, usual_bounce);
    }
    add(rims(def), Role::Rim, usual_bounce);
    add(edges(def.size.0), Role::Edge, usual_bounce);

    start_belts(def, &mut solids);
    (solids, pegs)
}

/// A ramp's mirror image comes straight after it, and its belt runs the other way.
fn start_belts(def: &BoardDef, solids: &mut [Solid]) {
    let mut speeds = Vec::new();
    for ramp in &def.ramps {
        speeds.push(ramp.belt.0);
        if ramp.mirror {
            speeds.push(-ramp.belt.0);
        }
    }

    let ramps = solids.iter_mut().filter(|solid| solid.role == Role::Ramp);
    for (ramp, speed) in ramps.zip(speeds) {
        ramp.belt = speed;
    }
}

/// The posts between the buckets.
fn rims(def: &BoardDef) -> Vec<Placed> {
    let floor = def.size.0.y;
    let top = floor - RIM_HEIGHT + RIM_THICKNESS / 2.0;

    (1..def.buckets.len())
        .map(|rim| rim as f32 * def.bucket_width())
        .map(|x| fixed_rail(vec2(x, top), vec2(x, floor), RIM_THICKNESS))
        .collect()
}

/// The left side, the ceiling and the right side.
fn edges(size: Vec2) -> Vec<Placed> {
    let outset = EDGE_THICKNESS / 2.0;
    let bottom_left = vec2(-outset, size.y + outset);
    let top_left = vec2(-outset, -outset);
    let top_right = vec2(size.x + outset, -outset);
    let bottom_right = vec2(size.x + outset, size.y + outset);

    vec![
        fixed_rail(bottom_left, top_left, EDGE_THICKNESS),
        fixed_rail(top_left, top_right, EDGE_THICKNESS),
        fixed_rail(top_right, bottom_right, EDGE_THICKNESS),
    ]
}

fn fixed(shape: Shape) -> Placed {
    Placed {
        shape,
        motion: None,
    }
}

fn fixed_rail(from: Vec2, to: Vec2, thickness: f32) -> Placed {
    fixed(Shape::Rail(Curve {
        spine: Spine::Line { from, to },
        thickness,
    }))
}
