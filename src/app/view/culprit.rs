//! After a ship is hit, shows what hit it, where that was.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::Culprit;
use pegnova::sim::shooter::Stage;

use super::facing;
use super::moment::Moment;
use super::projectiles::BULLET_SPRITES;
use crate::app::gfx::{Canvas, Color, Style};
use crate::app::skin::{INK, NIGHT, PINK, RED};

const SHOWN_SECONDS: f32 = 2.2;
/// The way that a bullet came is shown for this much of its flight.
const TRAIL_SECONDS: f32 = 0.5;
const TRAIL_DOTS: u32 = 8;

/// A ring and a name, so that it cannot be taken for something that is still there.
pub fn draw(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    let Some((culprit, tick)) = &stage.player().ship.last_hit else {
        return;
    };
    let left = moment.fade_since(Some(*tick), SHOWN_SECONDS);
    if left == 0.0 {
        return;
    }

    canvas.faded(3.0 * left, |canvas| match *culprit {
        Culprit::Bullet { at, velocity, kind } => {
            for dot in 1..=TRAIL_DOTS {
                let share = dot as f32 / TRAIL_DOTS as f32;
                canvas.glow(
                    at - velocity * TRAIL_SECONDS * share,
                    6.0,
                    PINK.light(1.1 - share),
                );
            }
            mark(canvas, stage, at, kind.radius(), "This bullet");
            canvas.sprite_with(
                BULLET_SPRITES[kind as usize],
                at,
                kind.radius(),
                facing(velocity),
                Color::WHITE,
            );
        }
        Culprit::Beam { from, to, at } => {
            mark(canvas, stage, at, 6.0, "This laser");
            canvas.line(from, to, 3.0, PINK.fade(0.7));
        }
        Culprit::Enemy {
            at,
            radius,
            ref sprite,
        } => {
            mark(canvas, stage, at, radius, "Collision");
            canvas.sprite_with(sprite, at, radius, Vec2::X, Color::WHITE.fade(0.8));
        }
    });
}

fn mark(canvas: &mut Canvas, stage: &Stage, at: Vec2, radius: f32, name: &str) {
    let ring_radius = radius + 15.0;
    canvas.glow(at, 3.0 * ring_radius, NIGHT);
    canvas.ring(at, ring_radius, 2.5, RED);

    let style = Style::new(16.0, INK).centred().shadowed();
    let margin = vec2(canvas.text_width(name, style) / 2.0 + 6.0, 14.0);
    let above = at - vec2(0.0, ring_radius + 15.0);
    canvas.text(
        name,
        above.min(stage.def().size.0 - margin).max(margin),
        style,
    );
}
