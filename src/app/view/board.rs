//! Draws a board: its buckets, solids and balls.

use pegnova::content::board::{Pegs, RIM_HEIGHT, Shape};
use pegnova::math::{Pose, Vec2, clockwise, vec2};
use pegnova::sim::pegs::{Board, Guide, Peg, Role, Solid};

use super::{Effects, Moment, board_features, draw_trail, launcher};
use crate::app::gfx::{Canvas, Color, Ends, Rect, Style};
use crate::app::ui::grouped;
use crate::app::ui::theme::{BLUE, CYAN, GOLD, ORANGE, STEEL};

/// How many ticks of a ball's flight its trail shows.
const TRAIL_TICKS: usize = 22;
/// A longer step than this is a jump, which leaves no trail.
const JUMP_DISTANCE: f32 = 20.0;

/// What drawing a board needs to remember.
#[derive(Default)]
pub struct BoardView {
    trails: Vec<Vec<Vec2>>,
    guide: Guide,
    /// The aim that the guide is for, while it holds.
    guided_aim: Option<f32>,
    launch_tick: Option<u32>,
}

impl BoardView {
    /// Call it after each tick.
    pub fn follow(&mut self, board: &Board) {
        if self.trails.len() < board.balls().len() {
            self.launch_tick = Some(board.tick());
        }
        self.trails.resize(board.balls().len(), Vec::new());
        for (trail, ball) in self.trails.iter_mut().zip(board.balls()) {
            if trail.last().is_some_and(|last| last.distance(ball.previous) > JUMP_DISTANCE) {
                trail.clear();
            }
            trail.drain(..trail.len().saturating_sub(TRAIL_TICKS));
            trail.push(ball.previous);
        }
        let changing =
            |(_, solid, standing): (usize, &Solid, bool)| standing && solid.placed.motion.is_some();
        if !board.is_ready()
            || board.has_lit_pegs()
            || board.solids().any(changing)
            || !board.missiles().is_empty()
        {
            self.guided_aim = None;
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        board: &Board,
        moment: Moment,
        effects: &Effects,
        view: Rect,
        aiming: bool,
    ) {
        draw_board(canvas, board, moment, view, true);
        if aiming && board.is_ready() {
            if self.guided_aim.replace(board.aim()) != Some(board.aim()) {
                self.guide = board.guide(board.aim());
            }
            launcher::draw_guide(canvas, board, &self.guide, moment);
        }
        launcher::draw(canvas, board, moment, moment.after(self.launch_tick, 0.25));

        let radius = board.def().physics.ball_radius.0;
        for (ball, trail) in board.balls().iter().zip(&self.trails) {
            let at = moment.between(ball.previous, ball.at);
            draw_trail(canvas, &[trail.as_slice(), &[at]].concat(), radius, CYAN);
            board_features::draw_laser_sights(canvas, board, ball, at);
            canvas.glow(at, radius * 3.5, CYAN.light(0.45));
            canvas.sprite("ball", at, radius);
        }
        board_features::draw_over(canvas, board, moment);
        effects.draw(canvas, view);
    }
}

/// Draws all of a board that is within `view`, except the launcher and what flies.
pub fn draw_board(canvas: &mut Canvas, board: &Board, moment: Moment, view: Rect, labelled: bool) {
    for scenery in &board.def().scenery {
        canvas.sprite_with(
            &scenery.sprite,
            scenery.at.0,
            scenery.radius.0,
            clockwise(scenery.angle.0),
            // Hazy, so that it is not taken for a solid.
            Color::WHITE.fade(0.6),
        );
    }
    draw_buckets(canvas, board, labelled);
    board_features::draw_under(canvas, board, moment, labelled);

    let in_view = |solid: &Solid, pose: Pose| match solid.placed.shape {
        Shape::Disc { at, radius } => view.inset(-4.0 * radius).contains(pose.apply(at)),
        _ => true,
    };
    let standing = board.solids().filter(|(.., standing)| *standing);
    let posed = standing.map(|(index, solid, _)| (index, solid, solid.pose(moment.ticks())));
    let shown: Vec<_> = posed.filter(|(_, solid, pose)| in_view(solid, *pose)).collect();
    // Light goes down first, so that it never washes out a neighbour.
    for (index, solid, pose) in &shown {
        if let Some(peg) = board.pegs().get(*index).filter(|peg| peg.hits_left == 0) {
            let radius = if let Shape::Disc { radius, .. } = solid.placed.shape { radius } else { 13.0 };
            let strength = 0.75 + moment.after(peg.last_hit_tick, 0.4) * 0.25;
            canvas.glow(pose.apply(solid.placed.shape.centre()), radius * 3.0 + 22.0, BLUE.light(strength));
        }
    }
    for (index, solid, pose) in shown.into_iter().rev() {
        match (solid.role, solid.placed.shape) {
            (Role::Peg { entry }, shape) => {
                draw_peg(canvas, &board.def().pegs[entry], &board.pegs()[index], shape, pose, moment)
            }
            (Role::Bumper { .. }, Shape::Disc { at, radius }) => {
                canvas.sprite("bumper", pose.apply(at), radius)
            }
            (Role::Button { entry }, Shape::Disc { at, radius }) => {
                let live = board_features::gates_of(board, entry).next().is_some();
                canvas.glow(
                    at,
                    radius * 3.0,
                    GOLD.light(if live { 0.4 + 0.15 * (moment.seconds() * 4.0).sin() } else { 0.0 }),
                );
                canvas.sprite(if live { "button" } else { "button-pressed" }, at, radius);
            }
            (Role::Gate { .. }, Shape::Rail(curve)) => {
                canvas.ribbon("gate", curve, pose, Ends::Overhang, Color::WHITE)
            }
            (Role::Ramp | Role::Rim, Shape::Rail(curve)) => {
                canvas.ribbon("rail", curve, pose, Ends::Overhang, Color::WHITE)
            }
            _ => {}
        }
    }
}

fn draw_peg(canvas: &mut Canvas, def: &Pegs, peg: &Peg, shape: Shape, pose: Pose, moment: Moment) {
    let struck = moment.after(peg.last_hit_tick, 0.22);
    // Damage shows in colour and in shape: dark steel, bright steel, then cracked blue.
    let (disc, brick) = match peg.hits_left {
        0 => ("peg-lit", "brick-lit"),
        1 if def.blast.is_some() => ("peg-blast", "brick-blast"),
        1 if def.hits.0 > 1 => ("peg-cracked", "brick-cracked"),
        1 => ("peg", "brick"),
        2 => ("peg-steel", "brick-steel"),
        _ => ("peg-iron", "brick-iron"),
    };
    let tints = [Color::WHITE, Color::WHITE.light(0.7 * struck)];
    let tints = &tints[..if struck > 0.0 { 2 } else { 1 }];
    match shape {
        Shape::Disc { at, radius } => {
            let (at, swell) = (pose.apply(at), Vec2::X * (1.0 + 0.28 * struck * struck));
            if def.blast.is_some() {
                canvas.glow(
                    at,
                    radius * 2.0 + 22.0,
                    ORANGE.light(0.45 + 0.15 * (moment.seconds() * 5.0).sin()),
                );
            }
            let sprite = def.sprite.as_deref().unwrap_or(disc);
            tints.iter().for_each(|tint| canvas.sprite_with(sprite, at, radius, swell, *tint));
            for layer in 1..peg.hits_left.min(4) {
                let spin = moment.seconds() * if layer % 2 == 0 { -24.0 } else { 18.0 };
                for start in (0..4).map(|quarter| spin + 90.0 * quarter as f32) {
                    canvas.arc(at, radius + 0.5 + 3.6 * layer as f32, [start, start + 64.0], 2.0, STEEL);
                }
            }
        }
        Shape::Brick(curve) | Shape::Rail(curve) => {
            tints.iter().for_each(|tint| canvas.ribbon(brick, curve, pose, Ends::Flush, *tint));
            let rivets = if peg.hits_left > 1 { peg.hits_left.min(4) } else { 0 };
            for rivet in 0..rivets {
                canvas.sprite(
                    "rivet",
                    pose.apply(curve.track.point((rivet as f32 + 1.0) / (rivets as f32 + 1.0))),
                    2.6,
                );
            }
        }
    }
}

fn draw_buckets(canvas: &mut Canvas, board: &Board, labelled: bool) {
    let def = board.def();
    let (least, most) = (def.buckets.iter().min(), def.buckets.iter().max());
    for (index, value) in def.buckets.iter().enumerate() {
        let color = match Some(value) {
            value if value == least => Color::hex(0x8f_a4_ec),
            value if value == most => GOLD,
            _ => CYAN,
        };
        let (width, depth) = (def.bucket_width(), RIM_HEIGHT * 1.5);
        let area = Rect::new(index as f32 * width, def.size.0.y - depth, width, depth);
        let holds_ball = board.balls().iter().any(|ball| !ball.is_flying() && area.contains(ball.at));
        canvas.gradient(
            area,
            Color::CLEAR,
            color.mix(Color::hex(0), if holds_ball { 0.2 } else { 0.62 }).fade(0.9),
        );
        canvas.line(area.at(0.0, 0.99), area.at(1.0, 0.99), 3.0, color);
        if labelled {
            let style =
                Style::new(22.0, color.mix(Color::WHITE, 0.15)).centred().fitted(width - 14.0).shadowed();
            canvas.text(&grouped(*value), vec2(area.centre().x, area.max.y - 32.0), style);
        }
    }
}
