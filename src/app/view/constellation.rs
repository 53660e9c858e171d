//! A board's figures: clouds that sleep in the dark, and wake as the board is won.

use pegnova::content::board::{BoardDef, Figure};
use pegnova::math::ticks;
use pegnova::math::{Pose, Vec2, vec2};
use pegnova::sim::pegs::Board;

use super::moment::Moment;
use crate::app::gfx::{Canvas, Cloud, Color, Rect, Transform};

/// Only this many figures have a body. Past this many corners in all, none is drawn.
const MOST_CLOUDS: usize = 48;
const MOST_CORNERS: usize = 4_000;

/// How bright a figure is before any star is lit.
const SLEEPING_BRIGHTNESS: f32 = 0.66;
/// In the logbook's sky: the room around figures, and how many stars stand for those not yet lit.
const SKY_MARGIN: f32 = 16.0;
const FAINT_STARS: usize = 40;
/// A corner twinkles if its sides are this long, and it turns so far that this is their cosine.
const TWINKLE_SIDE: f32 = 24.0;
const TWINKLE_COSINE: f32 = 0.45;

/// From 0 to 1: how much of its goal a board has met.
pub(super) fn wakefulness(board: &Board) -> f32 {
    let terms = board.goal().terms();
    if !terms.needs_clearing {
        return terms.share_done();
    }

    let quota = board.quota();
    1.0 - quota.left as f32 / quota.total as f32
}

/// `awake` is from 0 to 1.
pub fn draw(canvas: &mut Canvas, def: &BoardDef, moment: Moment, awake: f32) {
    let width = def.size.0.x;
    let mut corners_drawn = 0;

    for (index, figure) in def.figures.iter().enumerate() {
        if index < MOST_CLOUDS {
            draw_body(canvas, figure, width, moment, awake);
        }

        let color = Color::from(figure.color).mix(Color::WHITE, 0.35);
        for outline in figure.outlines(width, moment.ticks()) {
            corners_drawn += outline.len();
            if corners_drawn > MOST_CORNERS {
                return;
            }
            canvas.outline(&outline, 1.2, color.light(0.25 + 0.4 * awake));
            draw_twinkles(canvas, &outline, moment, awake);
        }
    }
}

/// Draws a board's figures alone, to fill `area`: wide awake if it is lit, or else as faint stars.
pub fn draw_in_sky(canvas: &mut Canvas, def: &BoardDef, area: Rect, seconds: f32, is_lit: bool) {
    let moment = Moment::end_of(ticks(seconds));
    let figures = def.figures.iter();
    let outlines = figures.flat_map(|figure| figure.outlines(def.size.0.x, 0.0));
    let corners: Vec<Vec2> = outlines.flatten().take(MOST_CORNERS).collect();

    let bounds = Rect {
        min: corners.iter().copied().fold(Vec2::MAX, Vec2::min) - SKY_MARGIN,
        max: corners.iter().copied().fold(Vec2::MIN, Vec2::max) + SKY_MARGIN,
    };
    let transform = Transform::showing(bounds, area.fit(bounds.size()));

    canvas.within(canvas.screen(), transform, |canvas| {
        if is_lit {
            draw(canvas, def, moment, 1.0);
            return;
        }

        let radius = 3.0 * canvas.interface_unit();
        for &at in corners
            .iter()
            .step_by(corners.len().div_ceil(FAINT_STARS).max(1))
        {
            canvas.glow(at, radius, Color::hex(0xa0_b4_ff).light(0.7));
        }
    });
}

fn draw_body(canvas: &mut Canvas, figure: &Figure, board_width: f32, moment: Moment, awake: f32) {
    let corners = figure.corners();
    let cloud = Cloud {
        corners: &corners,
        color: figure.color,
    };
    let pose = match &figure.motion {
        Some(motion) => motion.pose(moment.ticks()),
        None => Pose::IDENTITY,
    };

    let brightness = SLEEPING_BRIGHTNESS + (1.0 - SLEEPING_BRIGHTNESS) * awake;
    let tint = Color::hex(0x08_0a_30).mix(Color::WHITE, brightness);
    let mirrored = |at: Vec2| at.with_x(board_width - at.x);

    let mut draw_sides = |tint: Color| {
        canvas.cloud(cloud, |at| pose.apply(at), tint);
        if figure.mirror {
            canvas.cloud(cloud, |at| mirrored(pose.apply(at)), tint);
        }
    };
    draw_sides(tint);
    // Wide awake, it breathes light.
    if awake >= 1.0 {
        draw_sides(Color::WHITE.light(0.36 + 0.12 * (2.0 * moment.seconds()).sin()));
    }
}

/// The sharp corners are its own stars, which come out one by one.
fn draw_twinkles(canvas: &mut Canvas, outline: &[Vec2], moment: Moment, awake: f32) {
    let count = outline.len();
    for (index, &at) in outline.iter().enumerate() {
        let (before, to_here) = (at - outline[(index + count - 1) % count]).normalize_and_length();
        let (after, from_here) = (outline[(index + 1) % count] - at).normalize_and_length();
        let is_sharp = before.dot(after) < TWINKLE_COSINE && to_here.min(from_here) > TWINKLE_SIDE;

        let turn_to_wake = (index as f32 * 0.618).fract();
        if !is_sharp || turn_to_wake > 0.2 + awake {
            continue;
        }

        let twinkle = (1.7 * moment.seconds() + 20.0 * turn_to_wake).sin();
        let reach = 11.0 + 9.0 * awake + 3.0 * twinkle;
        let light = Color::hex(0xff_f0_d8).light(0.85);
        canvas.streak(at, vec2(reach, 0.0), 2.2, light);
        canvas.streak(at, vec2(0.0, reach), 2.2, light);
        canvas.glow(at, 0.5 * reach, light);
    }
}
