//! Draws a board: its buckets, solids and balls.

use pegnova::content::board::{RIM_HEIGHT, Shape};
use pegnova::math::{Pose, clockwise, vec2};
use pegnova::sim::Event;
use pegnova::sim::pegs::{Board, Guide, Role, Solid};
use pegnova::theme::sprites;

use super::balls::Trails;
use super::{Effects, Moment, board_features, launcher, pegs};
use crate::app::gfx::{Canvas, Color, Ends, Rect, Style};
use crate::app::skin::{CYAN, GOLD, ORANGE};
use crate::app::ui::grouped;

/// What drawing a board needs to remember.
#[derive(Default)]
pub struct BoardView {
    trails: Trails,
    guides: Vec<Guide>,
    /// The aim that the guides are for, while they hold.
    guided_aim: Option<f32>,
    launch_tick: Option<u32>,
}

impl BoardView {
    /// Call it after each tick.
    pub fn follow(&mut self, board: &Board, events: &[Event]) {
        if events
            .iter()
            .any(|event| matches!(event, Event::Launch { .. }))
        {
            self.launch_tick = Some(board.tick());
        }
        self.trails.follow(board);
        let moves =
            |(_, solid, standing): (usize, &Solid, bool)| standing && solid.placed.motion.is_some();
        let changing =
            board.has_lit_pegs() || !board.missiles().is_empty() || board.player().charge() > 0.0;
        if !board.is_ready() || changing || !events.is_empty() || board.solids().any(moves) {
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
                self.guides = board.guides(board.aim());
            }
            // The more guides there are, the fainter each is.
            canvas.faded(0.4 + 0.6 / self.guides.len() as f32, |canvas| {
                self.guides
                    .iter()
                    .for_each(|guide| launcher::draw_guide(canvas, guide, moment));
            });
        }
        launcher::draw(canvas, board, moment, moment.after(self.launch_tick, 0.25));
        self.trails.draw(canvas, board, moment);
        board_features::draw_over(canvas, board, moment);
        effects.draw(canvas, view);
    }
}

/// Draws a board that nobody is playing, with its launcher.
pub fn draw_board_at_rest(canvas: &mut Canvas, board: &Board, view: Rect) {
    let moment = Moment {
        tick: board.tick(),
        blend: 1.0,
    };
    draw_board(canvas, board, moment, view, true);
    launcher::draw(canvas, board, moment, 0.0);
    board_features::draw_over(canvas, board, moment);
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
    for figure in &board.def().figures {
        let color = Color::from(figure.color);
        for outline in figure.outlines(board.def().size.0.x, moment.ticks()) {
            canvas.polygon(&outline, color.fade(0.36), color.fade(0.17));
            canvas.outline(&outline, 1.5, color.fade(0.6));
        }
    }
    draw_buckets(canvas, board, labelled);
    board_features::draw_under(canvas, board, moment, labelled);

    let in_view = |solid: &Solid, pose: Pose| match solid.placed.shape {
        Shape::Disc { at, radius } => view.inset(-4.0 * radius).contains(pose.apply(at)),
        _ => true,
    };
    let standing = board.solids().filter(|(.., standing)| *standing);
    let posed = standing.map(|(index, solid, _)| (index, solid, solid.pose(moment.ticks())));
    let shown: Vec<_> = posed
        .filter(|(_, solid, pose)| in_view(solid, *pose))
        .collect();
    // Light goes down first, so that it never washes out a neighbour.
    for (index, solid, pose) in shown
        .iter()
        .filter(|(index, ..)| *index < board.pegs().len())
    {
        pegs::draw_light(canvas, board, *index, solid.placed.shape, *pose, moment);
    }
    for (index, solid, pose) in shown.into_iter().rev() {
        match (solid.role, solid.placed.shape) {
            (Role::Peg { .. }, shape) => pegs::draw(canvas, board, index, shape, pose, moment),
            (Role::Bumper { .. }, Shape::Disc { at, radius }) => {
                canvas.sprite(sprites::BUMPER, pose.apply(at), radius)
            }
            (Role::Button { entry }, Shape::Disc { at, radius }) => {
                let live = board_features::gates_of(board, entry).next().is_some();
                canvas.glow(
                    at,
                    radius * 3.0,
                    GOLD.light(if live {
                        0.4 + 0.15 * (moment.seconds() * 4.0).sin()
                    } else {
                        0.0
                    }),
                );
                canvas.sprite(
                    if live {
                        sprites::BUTTON
                    } else {
                        sprites::PRESSED_BUTTON
                    },
                    at,
                    radius,
                );
            }
            (Role::Gate { .. }, Shape::Rail(curve)) => {
                canvas.ribbon(sprites::GATE, curve, pose, Ends::Overhang, Color::WHITE)
            }
            (Role::Ramp | Role::Rim, Shape::Rail(curve)) => {
                canvas.ribbon(sprites::RAIL, curve, pose, Ends::Overhang, Color::WHITE)
            }
            _ => {}
        }
    }
}

fn draw_buckets(canvas: &mut Canvas, board: &Board, labelled: bool) {
    let def = board.def();
    let values: Vec<u64> = (0..def.buckets.len())
        .map(|bucket| board.bucket_value(bucket))
        .collect();
    let (least, most) = (values.iter().min(), values.iter().max());
    for (index, value) in values.iter().enumerate() {
        let color = match Some(value) {
            value if board.is_finale() && value != most => ORANGE,
            value if value == least => Color::hex(0x8f_a4_ec),
            value if value == most => GOLD,
            _ => CYAN,
        };
        let (width, depth) = (
            def.bucket_width(),
            RIM_HEIGHT * if board.is_finale() { 3.5 } else { 1.5 },
        );
        let area = Rect::new(index as f32 * width, def.size.0.y - depth, width, depth);
        let holds_ball = board
            .balls()
            .iter()
            .any(|ball| !ball.is_flying() && area.contains(ball.at));
        canvas.gradient(
            area,
            Color::CLEAR,
            color
                .mix(Color::hex(0), if holds_ball { 0.2 } else { 0.62 })
                .fade(0.9),
        );
        canvas.line(area.at(0.0, 0.99), area.at(1.0, 0.99), 3.0, color);
        if labelled {
            let style = Style::new(22.0, color.mix(Color::WHITE, 0.15))
                .centred()
                .fitted(width - 14.0)
                .shadowed();
            canvas.text(
                &grouped(*value),
                vec2(area.centre().x, area.max.y - 32.0),
                style,
            );
        }
    }
}
