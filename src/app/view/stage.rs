//! Draws a stage, back to front. Enemy fire goes above everything.

use pegnova::content::Pack;
use pegnova::content::board::{Curve, Spine};
use pegnova::content::enemy::Facing;
use pegnova::math::{Pose, Vec2, clockwise, ticks, up, vec2};
use pegnova::sim::shooter::{Enemy, ItemKind, Stage};
use pegnova::theme::sprites;

use super::{Effects, Moment, draw_ship, facing, projectiles};
use crate::app::gfx::{Canvas, Color, Ends, Rect};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, RED, STEEL, VIOLET};

const SHIP_RADIUS: f32 = 20.0;

/// `bank` is how far the ship leans, from -1 to 1.
pub fn draw_stage(
    canvas: &mut Canvas,
    stage: &Stage,
    moment: Moment,
    effects: Option<&Effects>,
    bank: f32,
) {
    let field = Rect::of_size(stage.def().size.0);
    draw_walls(canvas, stage, moment, field);
    draw_pegs(canvas, stage, moment);
    projectiles::draw_shots(canvas, stage, moment);
    // A boss's parts go under its body, and other enemies over both.
    let (boss, others): (Vec<_>, Vec<_>) =
        stage.enemies().iter().partition(|enemy| enemy.is_boss());
    boss.into_iter()
        .rev()
        .chain(others)
        .for_each(|enemy| draw_enemy(canvas, stage, enemy, moment));
    draw_items(canvas, stage, moment);
    let ship = moment.between(stage.player().ship.previous, stage.player().ship.at);
    if stage.player().ledger.lives() > 0 {
        draw_player(canvas, stage, ship, bank, moment.seconds());
    }
    effects
        .into_iter()
        .for_each(|effects| effects.draw(canvas, field));
    projectiles::draw_enemy_fire(canvas, stage, moment);
    if stage.player().ship.focused {
        canvas.ring(
            ship,
            stage.player().ledger.rules().ship.graze_radius.0,
            1.0,
            INK.light(0.35),
        );
        canvas.sprite(
            sprites::HITBOX,
            ship,
            stage.player().ledger.rules().ship.hitbox.0,
        );
    }
}

/// Has every enemy and boss of a pack baked at the size that the canvas now draws them.
pub fn expect_cast(canvas: &mut Canvas, pack: &Pack) {
    let parts = pack.bosses.values().flat_map(|boss| {
        boss.parts
            .iter()
            .map(|part| &part.enemy)
            .chain([&boss.body])
    });
    for enemy in pack
        .enemies
        .values()
        .chain(parts.filter_map(|part| part.resolve(&pack.enemies)))
    {
        canvas.expect_sprite(&enemy.sprite, enemy.radius.0);
    }
}

fn draw_walls(canvas: &mut Canvas, stage: &Stage, moment: Moment, field: Rect) {
    if stage.def().arena {
        let lines = |extent: f32| (1..(extent / 60.0) as u32 + 1).map(|line| line as f32 * 60.0);
        lines(field.width())
            .for_each(|x| canvas.line(vec2(x, 0.0), vec2(x, field.max.y), 1.0, CYAN.light(0.06)));
        lines(field.height())
            .for_each(|y| canvas.line(vec2(0.0, y), vec2(field.max.x, y), 1.0, CYAN.light(0.06)));
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]
            .map(|(x, y)| field.at(x, y));
        for ends in corners.windows(2) {
            let curve = Curve {
                spine: Spine::Line {
                    from: ends[0],
                    to: ends[1],
                },
                thickness: 12.0,
            };
            canvas.ribbon(
                sprites::RAIL,
                curve,
                Pose::IDENTITY,
                Ends::Overhang,
                Color::WHITE,
            );
        }
    }
    for wall in stage.walls().iter() {
        let end = |side: f32| {
            let local = vec2(side * wall.half_size.x, 0.0);
            moment.between(wall.previous.apply(local), wall.pose.apply(local))
        };
        // The spinning of a wall must not flip its lighting, so it is drawn in its own frame.
        let pose = Pose {
            turn: (end(1.0) - end(-1.0)).normalize(),
            shift: end(1.0).midpoint(end(-1.0)),
        };
        let spine = Spine::Line {
            from: vec2(-wall.half_size.x, 0.0),
            to: vec2(wall.half_size.x, 0.0),
        };
        canvas.ribbon(
            sprites::WALL,
            Curve {
                spine,
                thickness: 2.0 * wall.half_size.y,
            },
            pose,
            Ends::Flush,
            Color::WHITE,
        );
    }
}

fn draw_pegs(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for peg in stage.pegs() {
        let (at, radius) = (moment.behind(peg.at, peg.def.velocity.0), peg.def.radius.0);
        let sprites = if peg.def.drops.is_empty() {
            [sprites::PEG, sprites::LIT_PEG]
        } else {
            [sprites::STAR_PEG, sprites::LIT_STAR_PEG]
        };
        canvas.glow(
            at,
            radius * 4.0,
            CYAN.light(0.6 * moment.after(peg.lit_tick, 0.7)),
        );
        canvas.sprite(sprites[usize::from(peg.lit_tick.is_some())], at, radius);
    }
}

fn draw_enemy(canvas: &mut Canvas, stage: &Stage, enemy: &Enemy, moment: Moment) {
    let (at, radius, presence) = (
        moment.between(enemy.previous, enemy.at),
        enemy.def.radius.0,
        enemy.presence(),
    );
    let side = if enemy.flipped { -1.0 } else { 1.0 };
    let turn = match enemy.def.faces {
        Facing::Down if enemy.is_boss() => Vec2::X,
        Facing::Down => clockwise((enemy.velocity().x * -0.07).clamp(-16.0, 16.0)),
        Facing::Travel => facing(-enemy.velocity().try_normalize().unwrap_or(Vec2::Y)),
        Facing::Ship => facing(at - stage.target_from(at)),
        Facing::Spin => clockwise(side * moment.seconds() * 2_200.0 / radius),
    };
    if presence < 1.0 {
        canvas.ring(
            at,
            radius * (3.0 - 2.0 * presence),
            2.0,
            ORANGE.light(presence),
        );
    }
    // Steady fire holds the flash at a glow, so that it never strobes.
    let hurt = moment.after(enemy.last_hit_tick, 0.25) * if enemy.is_boss() { 0.22 } else { 0.7 };
    for tint in [
        Color::WHITE.fade(presence * presence),
        Color::WHITE.light(hurt),
    ]
    .into_iter()
    .filter(|it| *it != Color::CLEAR)
    {
        canvas.sprite_stretched(&enemy.def.sprite, at, radius, turn, vec2(side, 1.0), tint);
    }
    if enemy.armoured {
        for start in (0..4).map(|quarter| moment.seconds() * 40.0 + 90.0 * quarter as f32) {
            canvas.arc(
                at,
                radius * 1.15 + 6.0,
                [start, start + 66.0],
                3.0,
                STEEL.fade(presence),
            );
        }
    }
}

fn draw_items(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for item in stage.items() {
        let at = moment.behind(item.at, item.velocity);
        let fading = item
            .ticks_left
            .map_or(1.0, |left| 0.25 + left as f32 / ticks(2.0) as f32);
        let (sprite, radius, color) = match &item.kind {
            ItemKind::Medal(kind) => (sprites::MEDAL, 9.0 + (*kind as f32 * 0.8).min(5.0), GOLD),
            ItemKind::Bomb => (sprites::BOMB, 13.0, INK),
            ItemKind::Power(_) => (sprites::POWER_ITEM, 12.0, CYAN),
            ItemKind::Gauge(_) => (sprites::GAUGE_ITEM, 8.0, CYAN),
            ItemKind::Life => (sprites::LIFE_ITEM, 15.0, GREEN),
            ItemKind::Powerup(_) => (sprites::POWERUP_TILE, 17.0, GREEN),
        };
        canvas.faded(fading, |canvas| {
            canvas.glow(
                at,
                radius * 2.8,
                color.light(0.35 + 0.1 * (moment.seconds() * 5.0).sin()),
            );
            canvas.sprite(sprite, at, radius);
            let own = if let ItemKind::Powerup(id) = &item.kind {
                Some((id, Vec2::ZERO, 11.0))
            } else {
                None
            };
            for (id, offset, radius) in own
                .into_iter()
                .chain(item.grants.iter().map(|id| (id, vec2(13.0, -13.0), 7.0)))
            {
                canvas.sprite(&stage.pack().powerups[id].icon, at + offset, radius);
            }
        });
    }
}

fn draw_player(canvas: &mut Canvas, stage: &Stage, at: Vec2, bank: f32, time: f32) {
    let (ship, ledger) = (&stage.player().ship, &stage.player().ledger);
    if ledger.hyper() {
        canvas.glow(
            at,
            70.0,
            VIOLET.mix(CYAN, 0.6).light(0.6 + 0.1 * (time * 9.0).sin()),
        );
    }
    draw_ship(canvas, at, SHIP_RADIUS, ship.aim, bank, time);
    if ship.is_dying() {
        canvas.glow(at, 46.0, RED.light(1.0));
    }
    if ledger.safe_ticks() > 0 {
        let left = (ledger.safe_ticks() as f32 / ticks(0.8) as f32).min(1.0);
        canvas.sprite_with(
            sprites::SHIELD,
            at,
            33.0,
            clockwise(time * 90.0),
            Color::WHITE.fade(left),
        );
    }
    if stage.def().arena {
        canvas.sprite_with(
            sprites::ARROW,
            at + up(ship.aim) * 44.0,
            6.0,
            clockwise(ship.aim),
            CYAN,
        );
    }

    super::draw_charge(
        canvas,
        at,
        38.0,
        at + up(ship.aim) * 30.0,
        stage.player().charge(),
    );
}
