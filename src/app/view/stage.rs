//! Draws a stage, back to front. Enemy fire goes above everything but the ship's hitbox.

use super::shadow::{self, Altitude};
use super::ship_weapons;
use super::traces;
use super::world::WorldView;
use pegnova::content::board::{Curve, Spine};
use pegnova::math::{Pose, Vec2, clockwise, ticks, up, vec2};
use pegnova::sim::shooter::Stage;
use pegnova::theme::sprites;

use super::effects::Effects;
use super::moment::Moment;
use super::ship::{draw_charge, draw_ship, sprite_of};
use super::{culprit, enemies, items, projectiles, wrecks};
use crate::app::gfx::{Canvas, Color, Ends, Light, Rect};
use crate::app::skin::{CYAN, GREEN, INK, NIGHT, RED, VIOLET};

pub(super) const SHIP_RADIUS: f32 = 20.0;
/// The shield fades out over the last of the ship's safe ticks.
const SHIELD_FADE_TICKS: u32 = ticks(0.8);
const PEG_FLARE_SECONDS: f32 = 0.7;
const ARENA_GRID_SPACING: f32 = 60.0;
const ARENA_FENCE_THICKNESS: f32 = 12.0;
const WALL_SHADOW: Vec2 = vec2(7.0, 9.0);

/// What a picture of a stage has that the simulation does not.
#[derive(Clone, Copy, Default)]
pub struct Dressing<'a> {
    pub effects: Option<&'a Effects>,
    /// How far the ship leans, from -1 to 1.
    pub bank: f32,
    /// Dims the sky and the ground.
    pub shade: Option<Color>,
    /// What last hit the ship is pointed out.
    pub shows_culprit: bool,
}

pub fn draw_stage(canvas: &mut Canvas, stage: &Stage, moment: Moment, dressing: Dressing) {
    let Dressing {
        effects,
        bank,
        shade,
        shows_culprit,
    } = dressing;
    let field = Rect::of_size(stage.def().size.0);
    let player = stage.player();
    let ship_at = moment.between(player.ship.previous, player.ship.at);

    draw_world(canvas, stage, moment, ship_at, shade);
    if stage.def().arena {
        draw_arena_fence(canvas, field);
    }
    draw_walls(canvas, stage, moment);
    draw_pegs(canvas, stage, moment);
    projectiles::draw_shots(canvas, stage, moment);
    wrecks::draw_pieces(canvas, stage, moment);
    enemies::draw_flying(canvas, stage, moment);
    ship_weapons::draw(canvas, stage, ship_at, moment);
    traces::draw_in_stage(canvas, stage, ship_at, moment);
    items::draw(canvas, stage, moment);
    if player.ledger.lives() > 0 {
        draw_player(canvas, stage, ship_at, bank, moment.seconds());
    }
    if let Some(effects) = effects {
        effects.draw(canvas, field);
    }
    projectiles::draw_enemy_fire(canvas, stage, moment);
    if shows_culprit {
        culprit::draw(canvas, stage, moment);
    }
    if player.ship.focused {
        draw_hitbox(canvas, stage, ship_at);
    }
}

/// Whether there is no need to draw anything behind the stage.
pub fn hides_sky(stage: &Stage, moment: Moment) -> bool {
    WorldView::new(stage, moment).hides_sky()
}

/// The ground and all that is on it, the shadows of what flies, and the clouds over them.
fn draw_world(
    canvas: &mut Canvas,
    stage: &Stage,
    moment: Moment,
    ship_at: Vec2,
    shade: Option<Color>,
) {
    let world = WorldView::new(stage, moment);
    let player = stage.player();

    let mut lights = wrecks::lights(stage, moment);
    if let Some(&tip) = player.ship.beam.last() {
        lights.push(Light {
            at: tip,
            radius: 110.0,
            color: Color::from(player.gun().color).light(0.5),
        });
    }
    world.draw_ground(canvas, &lights);
    if let Some(shade) = shade
        && shade != Color::CLEAR
    {
        canvas.fill(canvas.view(), shade);
    }
    if stage.def().arena && !world.has_ground() {
        draw_arena_grid(canvas, Rect::of_size(stage.def().size.0));
    }

    wrecks::draw_craters(canvas, stage, moment, world.distance);
    enemies::draw_grounded(canvas, stage, moment);

    if world.has_ground() {
        enemies::draw_flying_shadows(canvas, stage, moment);
        if player.ledger.lives() > 0 {
            shadow::draw(
                canvas,
                sprite_of(player),
                ship_at,
                SHIP_RADIUS,
                clockwise(player.ship.aim),
                Altitude::Air,
            );
        }
    }
    world.draw_overhead(canvas);
}

fn draw_arena_grid(canvas: &mut Canvas, field: Rect) {
    let color = CYAN.light(0.06);
    let columns = (field.width() / ARENA_GRID_SPACING) as u32;
    let rows = (field.height() / ARENA_GRID_SPACING) as u32;

    for column in 1..=columns {
        let x = column as f32 * ARENA_GRID_SPACING;
        canvas.line(vec2(x, 0.0), vec2(x, field.max.y), 1.0, color);
    }
    for row in 1..=rows {
        let y = row as f32 * ARENA_GRID_SPACING;
        canvas.line(vec2(0.0, y), vec2(field.max.x, y), 1.0, color);
    }
}

fn draw_arena_fence(canvas: &mut Canvas, field: Rect) {
    let corners = [
        field.at(0.0, 0.0),
        field.at(1.0, 0.0),
        field.at(1.0, 1.0),
        field.at(0.0, 1.0),
    ];

    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let side = Curve {
            spine: Spine::Line { from, to },
            thickness: ARENA_FENCE_THICKNESS,
        };
        canvas.ribbon(
            sprites::RAIL,
            side,
            Pose::IDENTITY,
            Ends::Overhang,
            Color::WHITE,
        );
    }
}

fn draw_walls(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for wall in stage.walls().iter() {
        // The spinning of a wall must not flip its lighting, so it is drawn in its own frame.
        let from = vec2(-wall.half_size.x, 0.0);
        let to = vec2(wall.half_size.x, 0.0);
        let curve = Curve {
            spine: Spine::Line { from, to },
            thickness: 2.0 * wall.half_size.y,
        };

        let start = moment.between(wall.previous.apply(from), wall.pose.apply(from));
        let end = moment.between(wall.previous.apply(to), wall.pose.apply(to));
        let pose = Pose {
            turn: (end - start).normalize(),
            shift: end.midpoint(start),
        };

        let shadow_pose = Pose {
            shift: pose.shift + WALL_SHADOW,
            ..pose
        };
        canvas.ribbon(
            sprites::WALL,
            curve,
            shadow_pose,
            Ends::Flush,
            NIGHT.fade(0.5),
        );
        canvas.ribbon(sprites::WALL, curve, pose, Ends::Flush, Color::WHITE);
    }
}

/// A peg that leaves items is drawn as a star.
fn draw_pegs(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for peg in stage.pegs() {
        let at = moment.behind(peg.at, peg.def.velocity.0);
        let radius = peg.def.radius.0;
        let flare = moment.fade_since(peg.lit_tick, PEG_FLARE_SECONDS);

        let is_star = !peg.def.drops.is_empty();
        let sprite = match peg.lit_tick {
            Some(_) if is_star => sprites::LIT_STAR_PEG,
            Some(_) => sprites::LIT_PEG,
            None if is_star => sprites::STAR_PEG,
            None => sprites::PEG,
        };

        canvas.glow(at, radius * 4.0, CYAN.light(0.6 * flare));
        canvas.sprite(sprite, at, radius);
    }
}

fn draw_player(canvas: &mut Canvas, stage: &Stage, at: Vec2, bank: f32, time: f32) {
    let player = stage.player();
    let aim = player.ship.aim;

    if player.ledger.hyper() {
        let pulse = 0.6 + 0.1 * (time * 9.0).sin();
        canvas.glow(at, 70.0, VIOLET.mix(CYAN, 0.6).light(pulse));
    }

    draw_ship(canvas, sprite_of(player), at, SHIP_RADIUS, aim, bank, time);

    if player.ship.is_dying() {
        canvas.glow(at, 46.0, RED.light(1.0));
    }

    for shield in 0..player.shields() {
        let start = time * 70.0 + 40.0 * shield as f32;
        for half in [0.0, 180.0] {
            canvas.arc(
                at,
                29.0 + 3.0 * shield as f32,
                [start + half, start + half + 120.0],
                1.6,
                GREEN.light(0.75),
            );
        }
    }

    let safe_ticks = player.ledger.safe_ticks();
    if safe_ticks > 0 {
        let opacity = (safe_ticks as f32 / SHIELD_FADE_TICKS as f32).min(1.0);
        let turn = clockwise(time * 90.0);
        canvas.sprite_with(sprites::SHIELD, at, 33.0, turn, Color::WHITE.fade(opacity));
    }

    if stage.def().arena {
        let ahead = at + up(aim) * 44.0;
        canvas.sprite_with(sprites::ARROW, ahead, 6.0, clockwise(aim), CYAN);
    }

    let nose = at + up(aim) * 30.0;
    draw_charge(canvas, at, 38.0, nose, player.charge());
}

/// The part of the ship that can be hit, and the ring within which a bullet grazes it.
fn draw_hitbox(canvas: &mut Canvas, stage: &Stage, at: Vec2) {
    let rules = &stage.player().ledger.rules().ship;
    canvas.ring(at, rules.graze_radius.0, 1.0, INK.light(0.35));
    canvas.sprite(sprites::HITBOX, at, rules.hitbox.0);
}
