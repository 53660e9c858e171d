//! Draws what flies in a stage: the player's dim shots, and the enemy's bright bullets and beams.

use pegnova::math::{TICK_SECONDS, ticks};
use pegnova::sim::shooter::{Shot, Stage};
use pegnova::theme::sprites;

use super::{Moment, facing};
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::PINK;

/// Shots are baked at this radius, and scaled.
const SHOT_RADIUS: f32 = 8.0;

pub fn draw_shots(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    // The more shots there are, the dimmer each is, so that they never drown enemy fire.
    let opacity = (0.85 - stage.shots().len() as f32 / 300.0).max(0.3);
    for volley in stage.shots().chunk_by(|a, b| a.volley == b.volley) {
        let Shot {
            gun,
            charge,
            volley: number,
            ..
        } = &volley[0];
        let (sprite, size) = if *charge > 0 {
            (sprites::CHARGED_SHOT, 2.0 * SHOT_RADIUS)
        } else {
            (sprites::SHOT, SHOT_RADIUS)
        };
        let body = canvas.stamp(sprite, size, Color::from(gun.color).fade(opacity));
        // All the marks on one shot would be a blur, so volleys take turns to show them.
        let mark = gun
            .traits
            .marks
            .get(*number as usize % gun.traits.marks.len().max(1))
            .filter(|_| *charge == 0);
        let mark = mark.map(|mark| canvas.stamp(mark, size, Color::WHITE.fade(opacity)));
        for (shot, stamp) in volley.iter().flat_map(|shot| {
            [Some(body), mark]
                .into_iter()
                .flatten()
                .map(move |it| (shot, it))
        }) {
            canvas.put(
                &stamp,
                moment.between(shot.previous, shot.at),
                facing(shot.direction) * shot.radius / size,
            );
        }
    }
}

pub fn draw_enemy_fire(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for beam in stage.beams() {
        if beam.warning_ticks > 0 {
            let near = 1.0 - (beam.warning_ticks as f32 / ticks(0.8) as f32).min(1.0);
            canvas.line(
                beam.from,
                beam.to,
                beam.width,
                PINK.fade(0.07 + 0.13 * near),
            );
            canvas.line(beam.from, beam.to, 1.6, PINK.fade(0.9));
            canvas.glow(beam.from, 14.0 + 22.0 * near, PINK.light(1.0));
        } else {
            let width = beam.width * (0.5 + beam.burn_ticks as f32 / ticks(0.2) as f32).min(1.0);
            canvas.soft_line(beam.from, beam.to, width * 3.2, PINK.light(0.7));
            for (share, color) in [
                (1.15, Color::hex(0x2a_04_1e)),
                (1.0, PINK),
                (0.5, Color::WHITE),
            ] {
                canvas.line(beam.from, beam.to, width * share, color);
            }
            for end in [beam.from, beam.to] {
                canvas.glow(end, width * 2.8, PINK.mix(Color::WHITE, 0.6).light(1.0));
            }
        }
    }

    let sprites = [
        sprites::ORB_BULLET,
        sprites::SEED_BULLET,
        sprites::DART_BULLET,
        sprites::GLOBE_BULLET,
    ];
    canvas.bullets(
        stage.bullets(),
        sprites,
        (1.0 - moment.blend) * TICK_SECONDS,
    );
}
