//! Draws what flies in a stage: the player's shots, and the enemy's bright bullets and beams.

use pegnova::math::ticks;
use pegnova::sim::shooter::{Beam, Shot, Stage};
use pegnova::theme::sprites;

use super::facing;
use super::moment::Moment;
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::PINK;

/// Shots are baked at this radius, and scaled.
const SHOT_RADIUS: f32 = 8.0;
/// The size of a shot's white heart, as a share of its own.
const CORE_SHARE: f32 = 0.6;

/// In the order of `BulletKind::ALL`.
pub const BULLET_SPRITES: [&str; 4] = [
    sprites::ORB_BULLET,
    sprites::SEED_BULLET,
    sprites::DART_BULLET,
    sprites::GLOBE_BULLET,
];

/// A beam's warning brightens over its last ticks.
const WARNING_SWELL_TICKS: u32 = ticks(0.8);
/// Near its end, a beam narrows at a rate that would close it in this long.
const BEAM_NARROWING_TICKS: u32 = ticks(0.2);
const BEAM_EDGE_COLOR: Color = Color::hex(0x2a_04_1e);

pub fn draw_shots(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    // The more shots there are, the dimmer each is, so that they never drown enemy fire.
    let opacity = (1.0 - stage.shots().len() as f32 / 300.0).max(0.45);

    for volley in stage.shots().chunk_by(|a, b| a.volley == b.volley) {
        draw_volley(canvas, volley, opacity, moment);
    }
}

/// The shots of a volley look alike, so each sprite is made ready once for them all.
fn draw_volley(canvas: &mut Canvas, volley: &[Shot], opacity: f32, moment: Moment) {
    let first = &volley[0];
    let (sprite, baked_radius) = if first.charge > 0 {
        (sprites::CHARGED_SHOT, 2.0 * SHOT_RADIUS)
    } else {
        (sprites::SHOT, SHOT_RADIUS)
    };

    let body_color = Color::from(first.gun.color).fade(opacity);
    let body = canvas.stamp(sprite, baked_radius, body_color);
    let trace = canvas.stamp(sprite, baked_radius, body_color.fade(0.55));
    let core = canvas.stamp(sprite, baked_radius, Color::WHITE.light(opacity));
    let mut mark = None;
    if let Some(sprite) = mark_of(first) {
        mark = Some(canvas.stamp(sprite, baked_radius, Color::WHITE.fade(opacity)));
    }

    for shot in volley {
        let at = moment.between(shot.previous, shot.at);
        let turn_and_scale = facing(shot.direction) * shot.radius / baked_radius;

        // One that has rebounded is only a trace, so that the field stays clear.
        if shot.has_bounced() {
            canvas.put(&trace, at, turn_and_scale);
            continue;
        }

        canvas.put(&body, at, turn_and_scale);
        canvas.put(&core, at, turn_and_scale * CORE_SHARE);
        if let Some(mark) = &mark {
            canvas.put(mark, at, turn_and_scale);
        }
    }
}

/// All the marks on one shot would be a blur, so each volley shows the next. A charged shot
/// shows none.
fn mark_of(shot: &Shot) -> Option<&str> {
    let marks = &shot.gun.traits.marks;
    if marks.is_empty() || shot.charge > 0 {
        return None;
    }
    Some(&marks[shot.volley as usize % marks.len()])
}

pub fn draw_enemy_fire(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for beam in stage.beams() {
        if beam.warning_ticks > 0 {
            draw_beam_warning(canvas, beam);
        } else {
            draw_burning_beam(canvas, beam);
        }
    }

    canvas.bullets(stage.bullets(), BULLET_SPRITES, moment.seconds_behind());
}

fn draw_beam_warning(canvas: &mut Canvas, beam: &Beam) {
    let Beam { from, to, .. } = *beam;
    let wait = (beam.warning_ticks as f32 / WARNING_SWELL_TICKS as f32).min(1.0);
    let urgency = 1.0 - wait;

    canvas.line(from, to, beam.width, PINK.fade(0.07 + 0.13 * urgency));
    canvas.line(from, to, 1.6, PINK.fade(0.9));
    canvas.glow(from, 14.0 + 22.0 * urgency, PINK.light(1.0));
}

fn draw_burning_beam(canvas: &mut Canvas, beam: &Beam) {
    let Beam { from, to, .. } = *beam;
    let fullness = (0.5 + beam.burn_ticks as f32 / BEAM_NARROWING_TICKS as f32).min(1.0);
    let width = beam.width * fullness;

    canvas.soft_line(from, to, width * 3.2, PINK.light(0.7));
    canvas.line(from, to, width * 1.15, BEAM_EDGE_COLOR);
    canvas.line(from, to, width, PINK);
    canvas.line(from, to, width * 0.5, Color::WHITE);

    for end in [from, to] {
        canvas.glow(end, width * 2.8, PINK.mix(Color::WHITE, 0.6).light(1.0));
    }
}
