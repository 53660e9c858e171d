//! Draws what some ships have besides a gun: options, a beam, and the aura of a bomb.

use pegnova::content::ship::Aura;
use pegnova::math::{Vec2, clockwise, seconds, up};
use pegnova::sim::Player;
use pegnova::sim::shooter::Stage;
use pegnova::theme::sprites;

use super::moment::Moment;
use crate::app::gfx::{Canvas, Color};

const OPTION_RADIUS: f32 = 8.0;
/// An aura swells, and dies away, over this long.
const AURA_SWELL_SECONDS: f32 = 0.2;
/// The pulses that run along a beam are this many of its points apart, and pass this many a second.
const PULSE_SPACING: f32 = 5.0;
const PULSE_RATE: f32 = 55.0;

pub fn draw(canvas: &mut Canvas, stage: &Stage, ship_at: Vec2, moment: Moment) {
    let player = stage.player();
    if player.ledger.lives() == 0 {
        return;
    }
    let color = Color::from(player.gun().color);

    if let Some(aura) = player
        .model
        .as_ref()
        .and_then(|model| model.bomb.aura.as_ref())
        && player.ship.aura_ticks > 0
    {
        draw_aura(canvas, player, aura, ship_at, moment.seconds());
    }
    draw_beam(canvas, player, ship_at - player.ship.at, moment.seconds());

    for option in &player.ship.options {
        let at = moment.between(option.previous, option.at);
        canvas.glow(at, 3.0 * OPTION_RADIUS, color.light(0.4));
        canvas.sprite_with(
            sprites::OPTION,
            at,
            OPTION_RADIUS,
            clockwise(player.ship.aim),
            Color::WHITE,
        );
        if player.ship.focused {
            canvas.ring(at, OPTION_RADIUS + 5.0, 1.2, color.light(0.7));
        }
    }
}

/// `shift` is how far the ship is drawn from where it was at the last tick.
fn draw_beam(canvas: &mut Canvas, player: &Player, shift: Vec2, time: f32) {
    let points = &player.ship.beam;
    let [first, .., last] = points[..] else {
        return;
    };
    let color = Color::from(player.gun().color);
    let half_width = player.gun().traits.beam_width.min(120.0) / 2.0;

    let lanes = [
        (2.3, color.light(0.55), 1.0),
        (0.85, color.fade(0.85), 0.5),
        (0.36, Color::WHITE, 0.4),
    ];
    for (share, color, softness) in lanes {
        let cuts = (0..points.len()).map(|index| {
            let before = points[index.saturating_sub(1)];
            let after = points[(index + 1).min(points.len() - 1)];
            let pulse =
                ((index as f32 - PULSE_RATE * time) / PULSE_SPACING * std::f32::consts::TAU).sin();
            let across = (after - before).normalize_or(Vec2::Y).perp();
            (
                points[index] + shift,
                across,
                half_width * share * (1.0 + 0.1 * pulse),
                color,
            )
        });
        canvas.band(cuts, softness);
    }

    for end in [first, last] {
        canvas.glow(end + shift, 4.5 * half_width, color.light(0.9));
        canvas.glow(end + shift, 2.2 * half_width, Color::WHITE.light(1.0));
    }
}

fn draw_aura(canvas: &mut Canvas, player: &Player, aura: &Aura, at: Vec2, time: f32) {
    let seconds_left = seconds(player.ship.aura_ticks);
    let fullness =
        (seconds_left.min(aura.time.0 - seconds_left) / AURA_SWELL_SECONDS).clamp(0.05, 1.0);
    let radius = aura.radius.0 * fullness;
    let color = Color::from(player.gun().color);

    let Some(length) = aura.length else {
        canvas.glow(at, 2.0 * radius, color.light(0.45));
        canvas.soft_ring(at, radius, 26.0, color.light(0.7));
        canvas.ring(at, radius, 2.0, Color::WHITE.light(0.9));
        for plate in 0..6 {
            let start = 60.0 * plate as f32 - 140.0 * time;
            canvas.arc(
                at,
                0.86 * radius,
                [start, start + 38.0],
                4.0,
                color.light(0.7),
            );
        }
        return;
    };

    let ahead = up(player.ship.aim);
    let tip = at + ahead * length.0;
    canvas.soft_line(at, tip, 3.4 * radius, color.light(0.7));
    canvas.soft_line(at, tip, 1.7 * radius, Color::WHITE.light(0.8));
    canvas.glow(at, 2.6 * radius, color.mix(Color::WHITE, 0.4).light(1.0));
    for wave in 0..6 {
        let along = (1.6 * time + wave as f32 / 6.0).fract();
        canvas.streak(
            at.lerp(tip, along),
            ahead.perp() * 1.9 * radius,
            12.0,
            color.light(1.0),
        );
    }
}
