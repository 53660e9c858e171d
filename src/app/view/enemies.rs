//! Draws the enemies and the boss of a stage.

use pegnova::content::Pack;
use pegnova::content::enemy::Facing;
use pegnova::math::{Vec2, clockwise, vec2};
use pegnova::sim::shooter::{Enemy, Stage};

use super::facing;
use super::moment::Moment;
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{ORANGE, STEEL};

/// An enemy that faces down leans as it moves sideways, by this many degrees for a unit a second.
const LEAN_PER_SPEED: f32 = -0.07;
const MOST_LEAN_DEGREES: f32 = 16.0;
/// Divided by a spinning enemy's radius, this gives degrees a second. Large ones turn slowly.
const SPIN_RATE: f32 = 2_200.0;
/// Steady fire holds a flash this long at a glow, so that it never strobes.
const FLASH_SECONDS: f32 = 0.25;

/// Has every enemy and boss of a pack baked at the size that the canvas now draws them.
pub fn expect_enemy_sprites(canvas: &mut Canvas, pack: &Pack) {
    for enemy in pack.enemies.values() {
        canvas.expect_sprite(&enemy.sprite, enemy.radius.0);
    }

    for boss in pack.bosses.values() {
        let parts = boss.parts.iter().map(|part| &part.enemy);
        for piece in parts.chain([&boss.body]) {
            if let Some(enemy) = piece.resolve(&pack.enemies) {
                canvas.expect_sprite(&enemy.sprite, enemy.radius.0);
            }
        }
    }
}

/// A boss's parts go under its body, and other enemies over both.
pub fn draw(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for enemy in stage.enemies().iter().rev() {
        if enemy.is_boss() {
            draw_enemy(canvas, stage, enemy, moment);
        }
    }
    for enemy in stage.enemies() {
        if !enemy.is_boss() {
            draw_enemy(canvas, stage, enemy, moment);
        }
    }
}

fn draw_enemy(canvas: &mut Canvas, stage: &Stage, enemy: &Enemy, moment: Moment) {
    let at = moment.between(enemy.previous, enemy.at);
    let radius = enemy.def.radius.0;

    // A ring closes in on an enemy that is still arriving.
    let presence = enemy.presence();
    if presence < 1.0 {
        let ring_radius = radius * (3.0 - 2.0 * presence);
        canvas.ring(at, ring_radius, 2.0, ORANGE.light(presence));
    }

    let turn = rotation(stage, enemy, at, moment);
    let stretch = vec2(mirroring(enemy), 1.0);
    let brightest_flash = if enemy.is_boss() { 0.22 } else { 0.7 };
    let flash = moment.fade_since(enemy.last_hit_tick, FLASH_SECONDS) * brightest_flash;

    let body_tint = Color::WHITE.fade(presence * presence);
    let flash_tint = Color::WHITE.light(flash);
    for tint in [body_tint, flash_tint] {
        if tint != Color::CLEAR {
            canvas.sprite_stretched(&enemy.def.sprite, at, radius, turn, stretch, tint);
        }
    }

    if enemy.armoured {
        draw_armour(canvas, at, radius, STEEL.fade(presence), moment);
    }
}

/// -1 for an enemy that is flipped, and otherwise 1.
fn mirroring(enemy: &Enemy) -> f32 {
    if enemy.flipped { -1.0 } else { 1.0 }
}

fn rotation(stage: &Stage, enemy: &Enemy, at: Vec2, moment: Moment) -> Vec2 {
    // An enemy's art points down, so it is turned to face away from what it looks at.
    match enemy.def.faces {
        Facing::Down if enemy.is_boss() => Vec2::X,
        Facing::Down => {
            let lean = enemy.velocity().x * LEAN_PER_SPEED;
            clockwise(lean.clamp(-MOST_LEAN_DEGREES, MOST_LEAN_DEGREES))
        }
        Facing::Travel => {
            let heading = enemy.velocity().try_normalize().unwrap_or(Vec2::Y);
            facing(-heading)
        }
        Facing::Ship => facing(at - stage.target_from(at)),
        Facing::Spin => {
            let radius = enemy.def.radius.0;
            clockwise(mirroring(enemy) * moment.seconds() * SPIN_RATE / radius)
        }
    }
}

/// Four plates that circle an enemy of this radius.
fn draw_armour(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color, moment: Moment) {
    let spin = moment.seconds() * 40.0;
    for quarter in 0..4 {
        let start = spin + 90.0 * quarter as f32;
        canvas.arc(at, radius * 1.15 + 6.0, [start, start + 66.0], 3.0, color);
    }
}
