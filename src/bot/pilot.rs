//! A bot in a stage: it dodges what it sees, and otherwise heads for items and targets.

use std::collections::VecDeque;

use super::snapshot::Snapshot;
use crate::math::{Vec2, seconds, ticks, up, vec2};
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Rng};

/// The ends of the stretches over which a move is judged, in seconds.
const STRETCHES: [f32; 5] = [0.125, 0.25, 0.375, 0.5, 0.7];
/// The gap to a threat that a pilot likes to keep.
const COMFORT: f32 = 22.0;
const COLLISION_COST: f32 = 1_000.0;

#[derive(Clone)]
pub(super) struct Pilot {
    /// How old the view is that it acts on, and how often it may change direction.
    delay_ticks: u32,
    decide_ticks: u32,
    /// How far from the ideal place it is content to be.
    wander: f32,
    rng: Rng,
    snapshots: VecDeque<Snapshot>,
    drift: Vec2,
    steering: Command,
}

/// A way to go, and for how long.
#[derive(Clone, Copy)]
struct Move {
    direction: Vec2,
    focused: bool,
    seconds: f32,
}

impl Pilot {
    /// Sees the field as it was 250 ms ago, and changes direction at most 8 times a second.
    pub fn casual(rng: Rng) -> Self {
        Self {
            delay_ticks: ticks(0.25),
            decide_ticks: ticks(0.125),
            ..Self::sharp(rng, 25.0)
        }
    }

    /// Sees the field as it is.
    pub(crate) fn sharp(rng: Rng, wander: f32) -> Self {
        let (snapshots, steering) = (VecDeque::new(), Command::default());
        Self {
            delay_ticks: 0,
            decide_ticks: 5,
            wander,
            rng,
            snapshots,
            drift: Vec2::ZERO,
            steering,
        }
    }

    pub fn command(&mut self, stage: &Stage) -> Command {
        let mut command = self.steering;
        if stage.tick().is_multiple_of(self.decide_ticks) {
            self.snapshots.push_back(Snapshot::of(stage));
            if let Some(snapshot) = self
                .snapshots
                .pop_front_if(|snapshot| snapshot.tick + self.delay_ticks <= stage.tick())
            {
                command = self.decide(stage, snapshot);
            }
        }
        let player = stage.player();
        command.with(Button::Autofire).holding(
            Button::Fire,
            player.gun().charges() && player.charge() < 2.0,
        )
    }

    fn decide(&mut self, stage: &Stage, mut snapshot: Snapshot) -> Command {
        let (ledger, age) = (
            &stage.player().ledger,
            seconds(stage.tick() - snapshot.tick),
        );
        let rules = ledger.rules();
        if self.rng.unit() < seconds(self.decide_ticks) || self.drift == Vec2::ZERO {
            self.drift =
                vec2(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0)) * self.wander;
        }
        let destination = self.destination(stage, &snapshot, age);
        snapshot.narrow(
            stage.player().ship.at,
            rules.ship.speed.0 * 0.5 + COMFORT + 10.0,
            [age, age + STRETCHES[4]],
        );

        let still = Move {
            direction: Vec2::ZERO,
            focused: false,
            seconds: 0.0,
        };
        let moves = (0..8).flat_map(|eighth| {
            [
                (false, 0.125),
                (false, 0.25),
                (false, 0.5),
                (true, 0.125),
                (true, 0.375),
            ]
            .map(|(focused, seconds)| Move {
                direction: up(45.0 * eighth as f32),
                focused,
                seconds,
            })
        });
        let judged = [still]
            .into_iter()
            .chain(moves)
            .map(|it| (judge(stage, &snapshot, age, it, destination), it));
        let ((_, doomed), chosen) = judged
            .min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0))
            .expect("there are moves");

        self.steering = Command::default()
            .moving(chosen.direction)
            .holding(Button::Focus, chosen.focused);
        let presses = [
            (doomed && ledger.safe_ticks() == 0, rules.items.bombs.button),
            (
                ledger.hyper_ready() && !snapshot.targets.is_empty(),
                rules.gauge.button,
            ),
        ];
        presses
            .into_iter()
            .filter(|(wanted, _)| *wanted)
            .fold(self.steering, |command, (_, it)| command.with(it.into()))
    }

    /// Where it would like to be, were nothing in the way.
    fn destination(&self, stage: &Stage, snapshot: &Snapshot, age: f32) -> Vec2 {
        let (ship, size, arena) = (
            stage.player().ship.at,
            stage.def().size.0,
            stage.def().arena,
        );
        let items = snapshot
            .items
            .iter()
            .map(|(item, worth)| (item.after(age + 0.2), *worth));
        let item = items
            .filter(|(at, _)| arena || at.y > size.y * 0.45)
            .map(|(at, worth)| (at, at.distance(ship) / worth))
            .filter(|(_, cost)| *cost < 130.0)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((at, _)) = item {
            return at;
        }
        let targets = snapshot
            .targets
            .iter()
            .filter(|it| arena || it.at.y < ship.y - 40.0);
        let appeal = |at: Vec2| {
            if arena {
                at.distance(ship)
            } else {
                (at.x - ship.x).abs() - 0.3 * at.y
            }
        };
        let place = match targets.min_by(|a, b| appeal(a.at).total_cmp(&appeal(b.at))) {
            // Keep at a distance, circling a little, and further round while a wall is in the way.
            Some(it) if arena => {
                let away = (ship - it.at).normalize_or(Vec2::Y);
                let round = away.perp()
                    * if stage.walls().between(ship, it.at) {
                        160.0
                    } else {
                        30.0
                    };
                (it.at + away * (170.0 + it.radius) + round).clamp(Vec2::splat(70.0), size - 70.0)
            }
            Some(it) => vec2(
                it.after(age + (ship.y - it.at.y) / stage.player().gun().speed)
                    .x,
                size.y * 0.83,
            ),
            None => size * vec2(0.5, if arena { 0.6 } else { 0.83 }),
        };
        place + self.drift
    }
}

/// The cost of a move, and whether it looks fatal within a quarter of a second.
fn judge(
    stage: &Stage,
    snapshot: &Snapshot,
    age: f32,
    plan: Move,
    destination: Vec2,
) -> (f32, bool) {
    let rules = &stage.player().ledger.rules().ship;
    let velocity = plan.direction
        * if plan.focused {
            rules.focus_speed.0
        } else {
            rules.speed.0
        };
    let (mut from, mut start, mut cost, mut doomed) = (stage.player().ship.at, 0.0, 0.0, false);
    for end in STRETCHES {
        let wanted = from + velocity * (end.min(plan.seconds) - start).max(0.0);
        let to = if stage.walls().between(from, wanted) {
            from
        } else {
            stage.confine(wanted)
        };
        if end > seconds(stage.player().ledger.safe_ticks()) {
            for gap in snapshot
                .gaps([from, to], [age + start, age + end])
                .map(|gap| gap - rules.hitbox.0)
            {
                let unease = (1.0 - gap / COMFORT).clamp(0.0, 1.0);
                cost += (if gap < 1.0 { COLLISION_COST } else { 0.0 } + 60.0 * unease * unease)
                    * 0.125
                    / end;
                doomed |= gap < 0.0 && end <= 0.25;
            }
        }
        cost += 0.03 * to.distance(destination);
        (from, start) = (to, end);
    }
    (cost, doomed)
}
