//! Draws the enemies and the boss of a stage.

use super::shadow::{self, Altitude};
use super::wrecks::draw_smoke;
use pegnova::content::Pack;
use pegnova::content::enemy;
use pegnova::content::enemy::Facing;
use pegnova::math::{Vec2, clockwise, vec2};
use pegnova::sim::shooter::{Enemy, Stage};

use super::facing;
use super::moment::Moment;
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, GOLD, GREEN, ORANGE, STEEL};

/// An enemy that faces down leans as it moves sideways, by this many degrees for a unit a second.
const LEAN_PER_SPEED: f32 = -0.07;
const MOST_LEAN_DEGREES: f32 = 16.0;
/// Divided by a spinning enemy's radius, this gives degrees a second. Large ones turn slowly.
const SPIN_RATE: f32 = 2_200.0;
/// Steady fire holds a flash this long at a glow, so that it never strobes.
const FLASH_SECONDS: f32 = 0.25;
/// An enemy of this radius smokes once it has lost this share of its hit points.
const LEAST_SMOKING_RADIUS: f32 = 19.0;
const SMOKING_DAMAGE: f32 = 0.45;
/// The tint of an enemy that has dived.
const SUBMERGED: Color = Color::hex(0x04_10_1c).fade(0.45);

/// Has every enemy and boss of a pack baked at the size that the canvas now draws them.
pub fn expect_enemy_sprites(canvas: &mut Canvas, pack: &Pack) {
    for enemy in pack.enemies.values() {
        expect_sprites_of(canvas, enemy);
    }

    for boss in pack.bosses.values() {
        let parts = boss.parts.iter().map(|part| &part.enemy);
        for piece in parts.chain([&boss.body]) {
            if let Some(enemy) = piece.resolve(&pack.enemies) {
                expect_sprites_of(canvas, enemy);
            }
        }
    }
}

fn expect_sprites_of(canvas: &mut Canvas, enemy: &enemy::Enemy) {
    canvas.expect_sprite(&enemy.sprite, enemy.radius.0);
    for fitting in &enemy.fittings {
        canvas.expect_sprite(&fitting.sprite, fitting.radius.0);
    }
}

/// Draws the enemies that stand on the ground.
pub fn draw_grounded(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for enemy in stage.enemies().iter().filter(|enemy| is_grounded(enemy)) {
        draw_shadow(canvas, stage, enemy, moment);
        draw_enemy(canvas, stage, enemy, moment);
    }
}

pub fn draw_flying_shadows(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for enemy in stage.enemies().iter().filter(|enemy| !is_grounded(enemy)) {
        draw_shadow(canvas, stage, enemy, moment);
    }
}

/// Most of a boss's parts go under its body, and other enemies over it all.
pub fn draw_flying(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for enemy in stage.enemies().iter().rev() {
        if enemy.is_boss() && !enemy.is_on_top() {
            draw_enemy(canvas, stage, enemy, moment);
        }
    }
    for enemy in stage.enemies() {
        if enemy.is_on_top() || (!enemy.is_boss() && !is_grounded(enemy)) {
            draw_enemy(canvas, stage, enemy, moment);
        }
    }
}

/// A boss is drawn with what flies, even if the ship can fly over it.
fn is_grounded(enemy: &Enemy) -> bool {
    enemy.def.ground && !enemy.is_boss()
}

fn draw_shadow(canvas: &mut Canvas, stage: &Stage, enemy: &Enemy, moment: Moment) {
    if enemy.is_unseen() {
        return;
    }
    let at = moment.between(enemy.previous, enemy.at);
    let turn = rotation(stage, enemy, enemy.def.faces, at, moment);
    let altitude = if enemy.def.ground {
        Altitude::Ground
    } else {
        Altitude::Air
    };

    canvas.faded(enemy.presence() * (1.0 - enemy.depth()), |canvas| {
        shadow::draw(
            canvas,
            &enemy.def.sprite,
            at,
            enemy.def.radius.0,
            turn,
            altitude,
        )
    });
}

/// A green ring with a cross over it tells a friend from a foe, whatever its picture.
fn draw_ally_mark(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.glow(at, radius * 2.4, GREEN.light(0.35));
    canvas.ring(at, radius + 7.0, 2.0, GREEN.fade(0.85));

    let cross = at - Vec2::Y * (radius + 16.0);
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line(cross - arm * 5.0, cross + arm * 5.0, 3.5, GREEN);
    }
}

fn draw_enemy(canvas: &mut Canvas, stage: &Stage, enemy: &Enemy, moment: Moment) {
    let at = moment.between(enemy.previous, enemy.at);
    let radius = enemy.def.radius.0;
    if enemy.is_unseen() {
        return draw_glint(canvas, at, moment.seconds());
    }

    // A ring closes in on an enemy that is still arriving.
    let presence = enemy.presence();
    if presence < 1.0 {
        let ring_radius = radius * (3.0 - 2.0 * presence);
        canvas.ring(at, ring_radius, 2.0, ORANGE.light(presence));
    }
    draw_influence(canvas, enemy, at, moment);
    if enemy.def.ally {
        draw_ally_mark(canvas, at, radius);
    }

    let brightest_flash = if enemy.is_boss() { 0.16 } else { 0.6 };
    let flash = moment.fade_since(enemy.last_hit_tick, FLASH_SECONDS) * brightest_flash;
    let body_tint = Color::WHITE
        .mix(SUBMERGED, enemy.depth())
        .fade(presence * presence);

    draw_body(canvas, stage, enemy, moment, body_tint);
    if flash > 0.0 {
        draw_body(canvas, stage, enemy, moment, Color::WHITE.light(flash));
    }

    let damage = 1.0 - enemy.hp / enemy.full_hp;
    if radius >= LEAST_SMOKING_RADIUS && damage > SMOKING_DAMAGE {
        draw_smoke(canvas, at, radius, damage, moment.seconds());
    }
    if enemy.armoured {
        draw_armour(canvas, at, radius, STEEL.fade(presence), moment);
    }
}

/// Its flames, its own picture, and then its other fittings.
fn draw_body(canvas: &mut Canvas, stage: &Stage, enemy: &Enemy, moment: Moment, tint: Color) {
    let at = moment.between(enemy.previous, enemy.at);
    let turn = rotation(stage, enemy, enemy.def.faces, at, moment);
    let mirror = vec2(mirroring(enemy), 1.0);
    let flicker = 1.0 + 0.2 * (moment.seconds() * 43.0 + at.x).sin();

    let draw_fittings = |canvas: &mut Canvas, burns: bool| {
        for fitting in enemy
            .def
            .fittings
            .iter()
            .filter(|fitting| fitting.burns == burns)
        {
            for &side in fitting.flips() {
                let flip = mirror * side;
                let place = at + turn.rotate(fitting.offset.0 * flip);
                let own_turn = match fitting.faces {
                    Some(Facing::Spin) => spin(fitting.radius.0, 2.0 * flip.x, moment),
                    Some(faces) => rotation(stage, enemy, faces, place, moment),
                    None => turn,
                };
                let stretch = if burns {
                    flip * vec2(1.0, flicker)
                } else {
                    flip
                };
                canvas.sprite_stretched(
                    &fitting.sprite,
                    place,
                    fitting.radius.0,
                    own_turn,
                    stretch,
                    tint,
                );
            }
        }
    };

    draw_fittings(canvas, true);
    canvas.sprite_stretched(
        &enemy.def.sprite,
        at,
        enemy.def.radius.0,
        turn,
        mirror,
        tint,
    );
    draw_fittings(canvas, false);
}

/// All that shows of an enemy that has not been found.
fn draw_glint(canvas: &mut Canvas, at: Vec2, time: f32) {
    let brightness = (time * 3.0).sin().max(0.0).powi(2);
    for axis in [Vec2::X, Vec2::Y] {
        canvas.streak(at, axis * 17.0 * brightness, 2.2, GOLD.light(brightness));
    }
}

/// The tether and the bubble of a guard, and the rings that close in on something that pulls.
fn draw_influence(canvas: &mut Canvas, enemy: &Enemy, at: Vec2, moment: Moment) {
    let radius = enemy.def.radius.0;

    if let Some(guard) = enemy.guarded_from {
        canvas.soft_line(guard, at, 7.0, GREEN.light(0.4));
        canvas.glow(at, radius * 2.4, GREEN.light(0.3));
        canvas.ring(at, radius * 1.25 + 4.0, 2.0, GREEN.light(0.8));
    }

    if enemy.def.pull.0 > 0.0 {
        for ring in 0..3 {
            let closed = (0.7 * moment.seconds() + ring as f32 / 3.0).fract();
            canvas.ring(
                at,
                radius * (1.0 + 4.0 * (1.0 - closed)),
                2.0,
                CYAN.light(0.35 * closed),
            );
        }
    }
}

/// -1 for an enemy that is flipped, and otherwise 1.
fn mirroring(enemy: &Enemy) -> f32 {
    if enemy.flipped { -1.0 } else { 1.0 }
}

/// The turn of a picture at `at`, which is the enemy's own or a fitting's.
fn rotation(stage: &Stage, enemy: &Enemy, faces: Facing, at: Vec2, moment: Moment) -> Vec2 {
    // An enemy's art points down, so it is turned to face away from what it looks at.
    match faces {
        Facing::Down if enemy.is_boss() || enemy.def.ground => Vec2::X,
        Facing::Down => {
            let lean = enemy.velocity().x * LEAN_PER_SPEED;
            clockwise(lean.clamp(-MOST_LEAN_DEGREES, MOST_LEAN_DEGREES))
        }
        Facing::Travel => facing(-enemy.heading),
        Facing::Ship => facing(at - stage.target_from(at)),
        Facing::Spin => spin(enemy.def.radius.0, mirroring(enemy), moment),
    }
}

/// The turn of something of this radius that spins at `pace` times the usual rate.
fn spin(radius: f32, pace: f32, moment: Moment) -> Vec2 {
    clockwise(pace * moment.seconds() * SPIN_RATE / radius)
}

/// Four plates that circle an enemy of this radius.
fn draw_armour(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color, moment: Moment) {
    let spin = moment.seconds() * 40.0;
    for quarter in 0..4 {
        let start = spin + 90.0 * quarter as f32;
        canvas.arc(at, radius * 1.15 + 6.0, [start, start + 66.0], 3.0, color);
    }
}

/// Draws an enemy at rest with its fittings, all within `reach` of `at`.
pub fn draw_portrait(canvas: &mut Canvas, enemy: &enemy::Enemy, at: Vec2, reach: f32, tint: Color) {
    let fittings = enemy.fittings.iter().filter(|fitting| !fitting.burns);
    let extents = fittings.map(|fitting| fitting.offset.0.length() + fitting.radius.0);
    let scale = reach / extents.fold(enemy.radius.0, f32::max);
    draw_enemy_at_rest(canvas, enemy, at, scale, tint);
}

/// An enemy pointing down, with its fittings but for any flames.
pub fn draw_enemy_at_rest(
    canvas: &mut Canvas,
    enemy: &enemy::Enemy,
    at: Vec2,
    scale: f32,
    tint: Color,
) {
    let fittings = enemy.fittings.iter().filter(|fitting| !fitting.burns);

    canvas.sprite_with(&enemy.sprite, at, scale * enemy.radius.0, Vec2::X, tint);
    for fitting in fittings {
        for &flip in fitting.flips() {
            let place = at + scale * fitting.offset.0 * flip;
            let radius = scale * fitting.radius.0;
            canvas.sprite_stretched(&fitting.sprite, place, radius, Vec2::X, flip, tint);
        }
    }
}
