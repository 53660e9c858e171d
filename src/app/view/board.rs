//! Draws a board, back to front: its scenery, buckets, features, solids, launcher and balls.

use pegnova::content::board::{Curve, Shape};
use pegnova::math::{Pose, Vec2, clockwise};
use pegnova::sim::Event;
use pegnova::sim::pegs::{Board, Guide, GuideTracer, Role};
use pegnova::theme::sprites;

use super::balls::{self, Trails};
use super::effects::Effects;
use super::moment::Moment;
use super::traces;
use super::{Labels, board_features, buckets, constellation, launcher, pegs};
use crate::app::gfx::{Canvas, Color, Ends, Rect};
use crate::app::skin::{GOLD, NIGHT};
use crate::app::slice::work_for;

const RECOIL_SECONDS: f32 = 0.25;
/// Scenery is hazy, so that it is not taken for a solid.
const SCENERY_OPACITY: f32 = 0.6;
/// A disc this many radii outside the view is still drawn, as its light may reach in.
const LIGHT_REACH_RADII: f32 = 4.0;

const BELT_ARROW_SPACING: f32 = 20.0;
const MOST_BELT_ARROWS: f32 = 40.0;
/// How much of a frame the aim guide may take.
const GUIDE_SECONDS: f32 = 0.005;

/// What drawing a board needs to remember.
#[derive(Default)]
pub struct BoardView {
    trails: Trails,
    /// They are costly to work out, so they are kept until the aim or the board changes.
    guides: Vec<Guide>,
    /// The aim that the guides are for.
    guided_aim: Option<f32>,
    /// The board has changed since they were begun.
    are_guides_stale: bool,
    /// The next guides, if a frame was too short for them.
    tracer: Option<GuideTracer>,
    /// When a ball last left the launcher.
    launch_tick: Option<u32>,
}

impl BoardView {
    /// Call it after each tick.
    pub fn follow(&mut self, board: &Board, events: &[Event]) {
        let is_launch = |event: &Event| matches!(event, Event::Launch { .. });
        if events.iter().any(is_launch) {
            self.launch_tick = Some(board.tick());
        }

        self.trails.follow(board);

        if !events.is_empty() || !is_at_rest(board) {
            self.are_guides_stale = true;
        }
        if !board.is_ready() {
            self.tracer = None;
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
        draw_board(canvas, board, moment, view, Labels::Shown);
        if aiming && board.is_ready() {
            self.refresh_guides(board);
            self.draw_guides(canvas, moment);
        }

        let recoil = moment.fade_since(self.launch_tick, RECOIL_SECONDS);
        launcher::draw(canvas, board, moment, recoil);
        balls::draw(canvas, board, &self.trails, moment);
        traces::draw_on_board(canvas, board, moment);
        board_features::draw_over(canvas, board, moment);
        effects.draw(canvas, view);
    }

    fn refresh_guides(&mut self, board: &Board) {
        let aim = board.aim();
        let has_turned = self.guided_aim != Some(aim);

        let mut tracer = match self.tracer.take() {
            Some(tracer) if tracer.aim() == aim => tracer,
            _ if has_turned || self.are_guides_stale => {
                self.are_guides_stale = false;
                GuideTracer::new(board, aim)
            }
            _ => return,
        };
        work_for(GUIDE_SECONDS, || tracer.step());

        // A new aim's guides are shown as they grow. Those for the same aim wait to be whole.
        if has_turned || tracer.is_done() {
            self.guides = tracer.guides();
            self.guided_aim = None;
        }
        if tracer.is_done() {
            self.guided_aim = Some(aim);
        } else {
            self.tracer = Some(tracer);
        }
    }

    fn draw_guides(&self, canvas: &mut Canvas, moment: Moment) {
        // The more guides there are, the fainter each is.
        let opacity = 0.4 + 0.6 / self.guides.len() as f32;
        canvas.faded(opacity, |canvas| {
            for guide in &self.guides {
                launcher::draw_guide(canvas, guide, moment);
            }
        });
    }
}

/// Whether the board waits for a shot, with nothing under way that would change the shot's path.
fn is_at_rest(board: &Board) -> bool {
    let is_changing =
        board.has_lit_pegs() || !board.missiles().is_empty() || board.player().charge() > 0.0;
    board.is_ready() && !is_changing && !has_moving_solids(board)
}

fn has_moving_solids(board: &Board) -> bool {
    board
        .standing_solids()
        .any(|(_, solid)| solid.placed.motion.is_some())
}

/// Draws a board that nobody is playing, with its launcher.
pub fn draw_board_at_rest(canvas: &mut Canvas, board: &Board, view: Rect) {
    let moment = Moment::end_of(board.tick());
    draw_board(canvas, board, moment, view, Labels::Shown);
    launcher::draw(canvas, board, moment, 0.0);
    board_features::draw_over(canvas, board, moment);
}

/// Draws all of a board that is within `view`, except the launcher and what flies.
pub(super) fn draw_board(
    canvas: &mut Canvas,
    board: &Board,
    moment: Moment,
    view: Rect,
    labels: Labels,
) {
    draw_scenery(canvas, board);
    constellation::draw(
        canvas,
        board.def(),
        moment,
        constellation::wakefulness(board),
    );
    buckets::draw(canvas, board, labels);
    board_features::draw_under(canvas, board, moment, labels);

    pegs::draw_absent(canvas, board, moment);

    let solids = visible_solids(board, moment, view);

    // Light goes down first, so that it never washes out a neighbour.
    for solid in &solids {
        let is_peg = solid.index < board.pegs().len();
        if is_peg {
            pegs::draw_light(canvas, board, solid.index, solid.shape, solid.pose, moment);
        }
    }
    for solid in solids.iter().rev() {
        draw_solid(canvas, board, solid, moment);
    }
}

fn draw_scenery(canvas: &mut Canvas, board: &Board) {
    let tint = Color::WHITE.fade(SCENERY_OPACITY);
    for scenery in &board.def().scenery {
        let turn = clockwise(scenery.angle.0);
        canvas.sprite_with(&scenery.sprite, scenery.at.0, scenery.radius.0, turn, tint);
    }
}

/// A solid as it stands at the moment being drawn.
struct VisibleSolid {
    /// Its number on the board. A peg has the same number among the pegs.
    index: usize,
    role: Role,
    shape: Shape,
    pose: Pose,
}

fn visible_solids(board: &Board, moment: Moment, view: Rect) -> Vec<VisibleSolid> {
    let mut visible = Vec::new();
    for (index, solid) in board.standing_solids() {
        let shape = solid.placed.shape;
        let pose = solid.pose(moment.ticks());
        if may_be_seen(shape, pose, view) {
            visible.push(VisibleSolid {
                index,
                role: solid.role,
                shape,
                pose,
            });
        }
    }
    visible
}

/// Only discs are ever left out.
fn may_be_seen(shape: Shape, pose: Pose, view: Rect) -> bool {
    let Shape::Disc { at, radius } = shape else {
        return true;
    };
    let widened = view.inset(-LIGHT_REACH_RADII * radius);
    widened.contains(pose.apply(at))
}

fn draw_solid(canvas: &mut Canvas, board: &Board, solid: &VisibleSolid, moment: Moment) {
    let pose = solid.pose;
    match (solid.role, solid.shape) {
        (Role::Peg { .. }, shape) => pegs::draw(canvas, board, solid.index, shape, pose, moment),
        (Role::Bumper { .. }, Shape::Disc { at, radius }) => {
            canvas.sprite(sprites::BUMPER, pose.apply(at), radius);
        }
        (Role::Button { entry }, Shape::Disc { at, radius }) => {
            draw_button(canvas, board, entry, at, radius, moment);
        }
        (Role::Gate { .. }, Shape::Rail(curve)) => {
            canvas.ribbon(sprites::GATE, curve, pose, Ends::Overhang, Color::WHITE);
        }
        (Role::Ramp | Role::Rim, Shape::Rail(curve)) => {
            canvas.ribbon(sprites::RAIL, curve, pose, Ends::Overhang, Color::WHITE);
            draw_belt(
                canvas,
                curve,
                pose,
                board.solids()[solid.index].belt,
                moment,
            );
        }
        _ => {}
    }
}

/// Arrows run along a conveyor, the way that its top goes.
fn draw_belt(canvas: &mut Canvas, curve: Curve, pose: Pose, speed: f32, moment: Moment) {
    if speed == 0.0 {
        return;
    }

    let spine = curve.spine;
    let chord = spine.point(0.55) - spine.point(0.45);
    let length = 10.0 * chord.length();
    let arrows = (length / BELT_ARROW_SPACING)
        .clamp(1.0, MOST_BELT_ARROWS)
        .round();
    let way = speed.signum() * chord.x.signum();
    // Any faster, and the arrows would seem to stand still or run backward.
    let shift = (moment.seconds() * speed.abs().min(110.0) / BELT_ARROW_SPACING).fract();

    for arrow in 0..arrows as u32 {
        let along = 0.5 + way * ((arrow as f32 + shift) / arrows - 0.5);
        let at = pose.apply(spine.point(along));
        let ahead = pose.apply(spine.point(along + way * 0.01)) - at;
        let ahead = ahead.normalize_or_zero() * curve.thickness * 0.3;

        for wing in [ahead.perp(), -ahead.perp()] {
            canvas.line(at + ahead, at - ahead + wing * 1.3, 4.4, NIGHT);
            canvas.line(at + ahead, at - ahead + wing * 1.3, 2.4, GOLD);
        }
    }
}

/// A button pulses for as long as it has a gate to open.
fn draw_button(
    canvas: &mut Canvas,
    board: &Board,
    button: usize,
    at: Vec2,
    radius: f32,
    moment: Moment,
) {
    let has_gates = board_features::gates_of(board, button).next().is_some();
    let pulse = 0.4 + 0.15 * (moment.seconds() * 4.0).sin();
    let brightness = if has_gates { pulse } else { 0.0 };
    let sprite = if has_gates {
        sprites::BUTTON
    } else {
        sprites::PRESSED_BUTTON
    };

    canvas.glow(at, radius * 3.0, GOLD.light(brightness));
    canvas.sprite(sprite, at, radius);
}
