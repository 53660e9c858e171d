//! The moves that a pilot can make, and which of them gets it toward a place most safely.

use super::snapshot::{Leg, Snapshot};
use crate::math::{Vec2, seconds, up};
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Player};

/// How many directions a pilot tries, evenly spaced.
const DIRECTIONS: u32 = 8;
/// No move lasts longer than this.
const LONGEST_MOVE_SECONDS: f32 = 0.5;

/// A move is judged in legs, which end this many seconds from now.
const LEG_ENDS: [f32; 5] = [FIRST_LEG_SECONDS, 0.25, 0.375, 0.5, HORIZON_SECONDS];
const FIRST_LEG_SECONDS: f32 = 0.125;
const HORIZON_SECONDS: f32 = 0.7;
/// A hit that comes this soon is taken to be certain.
const FATAL_SECONDS: f32 = 0.25;

/// The gap to a threat that a pilot likes to keep, and the gap that it counts as a collision.
const COMFORT_GAP: f32 = 22.0;
const COLLISION_GAP: f32 = 1.0;
/// Room for the ship's hitbox, in deciding which threats are too far off to matter.
const HITBOX_ALLOWANCE: f32 = 10.0;

const COLLISION_COST: f32 = 1_000.0;
/// The cost of having no gap at all. It falls to nothing at the comfortable gap.
const UNEASE_COST: f32 = 60.0;
/// The cost of each unit between the end of a leg and the destination.
const DISTANCE_COST: f32 = 0.03;

/// A way to go, and for how long.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub direction: Vec2,
    pub focused: bool,
    pub seconds: f32,
}

impl Move {
    pub const STILL: Self = Self {
        direction: Vec2::ZERO,
        focused: false,
        seconds: 0.0,
    };

    pub fn is_still(self) -> bool {
        self.direction == Vec2::ZERO
    }

    /// The movement and the focus that make it. A ship that has a beam fires it while it keeps still.
    pub fn command(self, player: &Player) -> Command {
        let is_beaming = self.is_still() && player.gun().has_beam();
        Command::default()
            .moving(self.direction)
            .holding(Button::Focus, self.focused || is_beaming)
    }
}

/// How a move looks likely to turn out.
pub(super) struct Forecast {
    pub movement: Move,
    /// Lower is better.
    cost: f32,
    /// The ship is about to be hit.
    pub is_fatal: bool,
}

/// The forecast of the move that costs least. The snapshot is `age` seconds old.
pub(super) fn best_move(
    stage: &Stage,
    mut snapshot: Snapshot,
    age: f32,
    destination: Vec2,
    moves: &[Move],
) -> Forecast {
    let player = stage.player();
    let longest_move = player.speed(false) * LONGEST_MOVE_SECONDS;
    let reach = longest_move + COMFORT_GAP + HITBOX_ALLOWANCE;
    snapshot.forget_far_threats(player.ship.at, reach, age, age + HORIZON_SECONDS);

    moves
        .iter()
        .map(|&candidate| forecast(stage, &snapshot, age, candidate, destination))
        .min_by(|a, b| a.cost.total_cmp(&b.cost))
        .expect("there are moves")
}

/// Keeping still, and going each way for each of these times. Of two that cost the same, the
/// earlier is taken.
pub(super) fn moves(fast_seconds: &[f32], focused_seconds: &[f32]) -> Vec<Move> {
    let degrees_apart = 360.0 / DIRECTIONS as f32;

    let mut moves = vec![Move::STILL];
    for index in 0..DIRECTIONS {
        let direction = up(degrees_apart * index as f32);
        for &seconds in fast_seconds {
            moves.push(Move {
                direction,
                focused: false,
                seconds,
            });
        }
        for &seconds in focused_seconds {
            moves.push(Move {
                direction,
                focused: true,
                seconds,
            });
        }
    }
    moves
}

fn forecast(
    stage: &Stage,
    snapshot: &Snapshot,
    age: f32,
    candidate: Move,
    destination: Vec2,
) -> Forecast {
    let player = stage.player();
    let rules = &player.ledger.rules().ship;
    let safe_seconds = seconds(player.ledger.safe_ticks());

    let velocity = candidate.direction * player.speed(candidate.focused);

    let mut cost = 0.0;
    let mut is_fatal = false;
    let mut from = player.ship.at;
    let mut start = 0.0;
    for end in LEG_ENDS {
        let seconds_moving = (end.min(candidate.seconds) - start).max(0.0);
        let to = place_reached(stage, from, from + velocity * seconds_moving);

        if end > safe_seconds {
            let leg = Leg {
                from,
                to,
                start: age + start,
                end: age + end,
            };
            for gap_to_centre in snapshot.gaps(leg) {
                let gap = gap_to_centre - rules.hitbox.0;
                // Danger counts for less the later it comes.
                cost += danger_cost(gap) * FIRST_LEG_SECONDS / end;
                is_fatal |= gap < 0.0 && end <= FATAL_SECONDS;
            }
        }
        cost += DISTANCE_COST * to.distance(destination);

        from = to;
        start = end;
    }

    Forecast {
        movement: candidate,
        cost,
        is_fatal,
    }
}

/// Where a ship that makes for `wanted` ends up. A wall in the way is taken to stop it dead.
fn place_reached(stage: &Stage, from: Vec2, wanted: Vec2) -> Vec2 {
    if stage.walls().between(from, wanted) {
        from
    } else {
        stage.confine(wanted)
    }
}

/// The cost of passing one threat with this gap to the hitbox.
fn danger_cost(gap: f32) -> f32 {
    let unease = (1.0 - gap / COMFORT_GAP).clamp(0.0, 1.0);

    let mut cost = UNEASE_COST * unease * unease;
    if gap < COLLISION_GAP {
        cost += COLLISION_COST;
    }
    cost
}
