//! What destroyed enemies leave: craters, the light of their fires, and large ones in pieces.

use pegnova::math::{Vec2, clockwise, seconds, up, vec2};
use pegnova::sim::shooter::{Stage, Wreck};
use pegnova::theme::sprites;

use super::moment::Moment;
use crate::app::gfx::{Canvas, Color, Light, PIECES};

const FIRELIGHT: Color = Color::hex(0xd8_60_20);
const MOST_LIGHTS: usize = 10;
/// How long the fire of a wreck lights the ground, and how far, in its radii and in units more.
const LIGHT_SECONDS: f32 = 0.7;
const LIGHT_RADII: f32 = 3.5;
const LIGHT_MARGIN: f32 = 70.0;
/// How long a crater glows and smokes.
const SMOULDER_SECONDS: f32 = 4.0;
/// Where the ground stands still, a crater fades away after this long.
const CRATER_SECONDS: f32 = 30.0;

/// An enemy of this radius breaks into pieces.
const LARGE_RADIUS: f32 = 24.0;
/// How long the pieces take to fall, for each unit of that radius, and at most.
const FALL_SECONDS_PER_UNIT: f32 = 0.045;
const LONGEST_FALL_SECONDS: f32 = 2.8;
const CHARRED: Color = Color::hex(0x38_2c_2a);

fn age_of(wreck: &Wreck, moment: Moment) -> f32 {
    (moment.seconds() - seconds(wreck.tick)).max(0.0)
}

/// Where a wreck is, now that the ground has gone this far.
fn on_ground(wreck: &Wreck, distance: f32) -> Vec2 {
    wreck.at + vec2(0.0, distance - wreck.distance)
}

fn fall_seconds(wreck: &Wreck) -> f32 {
    (FALL_SECONDS_PER_UNIT * wreck.def.radius.0).min(LONGEST_FALL_SECONDS)
}

/// The light of the latest fires.
pub fn lights(stage: &Stage, moment: Moment) -> Vec<Light> {
    let mut lights = Vec::new();

    for wreck in stage.wrecks().iter().rev().take(MOST_LIGHTS) {
        let strength = 1.0 - age_of(wreck, moment) / LIGHT_SECONDS.max(fall_seconds(wreck));
        if strength > 0.0 {
            let radius = LIGHT_RADII * wreck.def.radius.0 + LIGHT_MARGIN;
            lights.push(Light {
                at: wreck.at,
                radius,
                color: FIRELIGHT.light(strength),
            });
        }
    }
    lights
}

pub fn draw_craters(canvas: &mut Canvas, stage: &Stage, moment: Moment, distance: f32) {
    for wreck in stage
        .wrecks()
        .iter()
        .filter(|wreck| wreck.def.ground && !wreck.was_boss)
    {
        let at = on_ground(wreck, distance);
        let radius = wreck.def.radius.0;
        let turn = clockwise(wreck.tick as f32);
        let sprite = wreck.def.remains.as_deref().unwrap_or(sprites::CRATER);
        canvas.faded(
            (CRATER_SECONDS - age_of(wreck, moment)) / SMOULDER_SECONDS,
            |canvas| {
                canvas.glow(at, 2.6 * radius, Color::hex(0).fade(0.7));
                canvas.sprite_with(sprite, at, radius, turn, Color::WHITE);
            },
        );

        let heat = 1.0 - age_of(wreck, moment) / SMOULDER_SECONDS;
        if heat > 0.0 {
            canvas.glow(at, 1.5 * radius, FIRELIGHT.light(0.8 * heat));
            draw_smoke(canvas, at, radius, heat, moment.seconds());
        }
    }
}

/// A plume that drifts from a thing of this radius. Its `thickness` is from 0 to 1.
pub fn draw_smoke(canvas: &mut Canvas, at: Vec2, radius: f32, thickness: f32, time: f32) {
    const PUFFS: u32 = 5;

    for puff in 0..PUFFS {
        let risen = (1.1 * time + puff as f32 / PUFFS as f32).fract();
        let sway = (3.0 * time + 2.0 * puff as f32).sin();
        let place = at + vec2(0.9 + 0.2 * sway, -1.3) * risen * (radius + 14.0);

        let opacity = 0.6 * thickness * (1.0 - risen) * (6.0 * risen).min(1.0);
        let size = (0.25 + 0.5 * risen) * radius.min(30.0) + 3.0;
        canvas.puff(
            place,
            size,
            70.0 * puff as f32 + 90.0 * risen,
            CHARRED.fade(opacity),
        );
    }
}

pub fn draw_pieces(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for wreck in stage.wrecks() {
        let fallen = age_of(wreck, moment) / fall_seconds(wreck);
        if fallen < 1.0 && (wreck.was_boss || wreck.def.radius.0 >= LARGE_RADIUS) {
            for piece in 0..PIECES {
                draw_piece(canvas, wreck, piece, fallen);
            }
        }
    }
}

/// Each piece tears away in its turn, and burns, tumbles and shrinks as it falls.
fn draw_piece(canvas: &mut Canvas, wreck: &Wreck, piece: usize, fallen: f32) {
    // Opposite sides take turns, so that it does not unzip.
    let turn_to_go = (piece * 5 + piece / 2) % PIECES;
    let delay = 0.07 * turn_to_go as f32;
    let loose = ((fallen - delay) / (1.0 - delay)).max(0.0);

    let radius = wreck.def.radius.0;
    let mirror = vec2(if wreck.flipped { -1.0 } else { 1.0 }, 1.0);
    let outward = up(40.0 + 360.0 * piece as f32 / PIECES as f32) * mirror;
    let home = outward * 0.7 * radius;
    let centre =
        wreck.at + home + (outward * 1.3 * loose.sqrt() + Vec2::Y * loose * loose) * radius;

    let spin = if piece.is_multiple_of(2) {
        75.0
    } else {
        -110.0
    };
    let tumble = clockwise(spin * loose) * (1.0 - 0.55 * loose);
    let color = Color::WHITE
        .mix(CHARRED, (1.6 * loose).min(1.0))
        .fade((4.0 * (1.0 - fallen)).min(1.0));
    canvas.sprite_piece(&wreck.def.sprite, radius, piece, color, |corner| {
        centre + tumble.rotate(corner * mirror - home)
    });

    if loose > 0.0 {
        let size = radius * (0.3 + 0.5 * loose.sqrt());
        canvas.flame(
            centre.lerp(wreck.at, 0.3),
            size,
            60.0 * piece as f32 + 50.0 * loose,
            1.25 * loose,
        );
    }
}
