//! What each event looks like.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::{Event, Game, LevelView};
use pegnova::theme::particles;

use super::Effects;
use super::voyage::goods_in_words;
use crate::app::gfx::Color;
use crate::app::skin::{BLUE, CYAN, GOLD, GREEN, INK, ORANGE, PINK, RED, STEEL, VIOLET};
use crate::app::ui::grouped;

/// How long a bonus stays on show.
const BONUS_SECONDS: f32 = 2.0;
/// Of the bullets cancelled at once, this many show it.
const MOST_CANCEL_EFFECTS: usize = 300;

pub fn react(effects: &mut Effects, event: &Event, game: &Game) {
    at_a_peg(effects, event, game.board());
    let ship = match game.level() {
        LevelView::Board(board) => {
            on_board(effects, event, board);
            board.def().launcher()
        }
        LevelView::Stage(stage) => stage.player().ship.at,
    };
    in_stage(effects, event, ship);
    if !matches!(
        (game.level(), event),
        (LevelView::Board(_), Event::Bomb { .. })
    ) {
        to_the_ship(effects, event, ship);
    }
}

fn points(effects: &mut Effects, points: u64, at: Vec2, size: f32, color: Color) {
    if points > 0 {
        effects.popup(
            format!("+{}", grouped(points)),
            at - vec2(0.0, 26.0),
            size,
            color,
            0.8,
        );
    }
}

fn bonus(effects: &mut Effects, name: &str, at: Vec2, points: u64, balls: u32) {
    effects.play(particles::BONUS, at, 14.0, GOLD);
    effects.popup(
        format!("{name} +{}", grouped(points)),
        at - vec2(0.0, 34.0),
        28.0,
        GOLD,
        BONUS_SECONDS,
    );
    if balls > 0 {
        effects.popup(
            format!("+{balls} ball{}", if balls > 1 { "s" } else { "" }),
            at,
            22.0,
            INK,
            BONUS_SECONDS,
        );
    }
}

fn warp(effects: &mut Effects, from: Vec2, to: Vec2) {
    effects.play(particles::WARP, from, 10.0, CYAN);
    effects.play(particles::WARP, to, 10.0, CYAN);
}

/// Stages have pegs too.
fn at_a_peg(effects: &mut Effects, event: &Event, board: Option<&Board>) {
    match *event {
        Event::PegHit {
            at,
            hits_left: 0,
            points: awarded,
            star: true,
            ..
        } => {
            effects.play(particles::PEG_LIT, at, 14.0, GOLD);
            points(effects, awarded, at, 21.0, GOLD);
        }
        Event::PegHit {
            at,
            peg,
            hits_left: 0,
            points: awarded,
            ..
        } => {
            let telling = board.is_some_and(|board| board.is_required(peg));
            let (size, color) = if telling {
                (18.0, GOLD.mix(INK, 0.35))
            } else {
                (14.0, INK)
            };
            effects.play(particles::PEG_LIT, at, 11.0, CYAN);
            points(effects, awarded, at, size, color);
        }
        Event::PegHit { at, .. } => effects.play(particles::CHIP, at, 11.0, STEEL),
        Event::PegRemoved { at, peg } => {
            let star = board.is_some_and(|board| board.pegs()[peg].star);
            effects.play(
                particles::PEG_GONE,
                at,
                11.0,
                if star { GOLD } else { BLUE.mix(INK, 0.3) },
            );
        }
        _ => {}
    }
}

fn on_board(effects: &mut Effects, event: &Event, board: &Board) {
    let under_launcher = board.def().launcher() + vec2(0.0, 86.0);
    match *event {
        Event::Payout { at, goods } => effects.popup(
            goods_in_words(goods),
            at - vec2(0.0, 104.0),
            22.0,
            CYAN,
            1.6,
        ),
        Event::Blast { at, radius } => {
            effects.play(
                particles::BLAST,
                at,
                (10.0 + radius / 12.0).min(50.0),
                ORANGE,
            );
            effects.freeze_seconds = 0.06;
        }
        Event::Splash { at, radius } => effects.play(particles::BUMP, at, radius / 2.6, ORANGE),
        Event::Rebound { at } => effects.play(particles::BUMP, at, 12.0, GREEN),
        Event::Catch { at } => {
            effects.play(particles::BONUS, at, 10.0, CYAN);
            effects.popup("Free ball".into(), at - vec2(0.0, 30.0), 24.0, CYAN, 1.6);
        }
        Event::FreeBall => {
            effects.play(
                particles::BONUS,
                under_launcher - vec2(0.0, 40.0),
                10.0,
                CYAN,
            );
            effects.popup("Free ball".into(), under_launcher, 24.0, CYAN, 1.6);
        }
        Event::Trick {
            ref name,
            at,
            points,
        } => {
            effects.play(particles::BUMP, at, 12.0, GOLD);
            effects.popup(
                format!("{name} +{}", grouped(points)),
                at - vec2(0.0, 50.0),
                22.0,
                INK,
                1.7,
            );
        }
        Event::Nova { at } => {
            effects.play(particles::NOVA, at, 22.0, GOLD);
            effects.play(particles::FIREWORK, at, 20.0, ORANGE);
            effects.popup(
                "NOVA".into(),
                at - vec2(0.0, 70.0),
                54.0,
                GOLD,
                BONUS_SECONDS,
            );
        }
        Event::Bucket {
            at,
            points: awarded,
            ..
        } if board.is_finale() => {
            effects.play(particles::FIREWORK, at - vec2(0.0, 130.0), 22.0, GOLD);
            points(effects, awarded, at - vec2(0.0, 60.0), 32.0, GOLD);
        }
        Event::SpareBalls { balls, points } => {
            let name = format!("{balls} spare ball{}", if balls > 1 { "s" } else { "" });
            bonus(effects, &name, under_launcher + vec2(0.0, 60.0), points, 0);
        }
        Event::Launch { at, .. } => effects.play(particles::SPARK, at, 16.0, CYAN),

        Event::WallHit { at, speed } if speed > 120.0 => {
            effects.play(particles::SPARK, at, 5.0 + speed / 130.0, STEEL)
        }
        Event::Bumper { at } => effects.play(particles::BUMP, at, 14.0, CYAN),
        Event::GateOpen { at, .. } => {
            effects.play(particles::BONUS, at, 12.0, GOLD);
            effects.popup("Gate open".into(), at, 22.0, GOLD, BONUS_SECONDS);
        }
        Event::Pickup { at, points, balls } => bonus(effects, "Bonus", at, points, balls),
        Event::Checkpoint { at, .. } => effects.play(particles::BUMP, at, 16.0, GREEN),
        Event::CheckpointsReset { at } => {
            effects.popup("Out of order".into(), at - vec2(0.0, 44.0), 20.0, RED, 1.4)
        }
        Event::CheckpointsDone { at, points, balls } => {
            bonus(effects, "In order", at, points, balls)
        }
        Event::Portal { from, to } | Event::Teleport { from, to } => warp(effects, from, to),
        Event::Missile { at, .. } => effects.play(particles::WARP, at, 10.0, PINK),
        Event::MissileHit { at } => effects.play(particles::MISSILE_HIT, at, 13.0, ORANGE),
        Event::Laser { at, ends } => {
            effects.play(particles::BONUS, at, 9.0, CYAN);
            ends.into_iter()
                .for_each(|end| effects.beam(at, end, board.laser().width.0, CYAN));
        }
        Event::Nudge { at } => effects.play(particles::BUMP, at, 9.0, INK),
        Event::Rescue { from, to } => {
            warp(effects, from, to);
            effects.beam(from, to, 6.0, CYAN);
            effects.popup("Beamed out".into(), from - vec2(0.0, 26.0), 18.0, CYAN, 1.4);
        }
        Event::Bucket {
            at,
            points: awarded,
            ..
        } => {
            effects.play(particles::BONUS, at, 8.0, GOLD);
            points(effects, awarded, at - vec2(0.0, 44.0), 24.0, GOLD);
        }
        _ => {}
    }
}

fn in_stage(effects: &mut Effects, event: &Event, ship: Vec2) {
    match *event {
        Event::Splash { at, radius } => effects.play(particles::SPLASH, at, radius, ORANGE),
        Event::Charge { level } => {
            effects.play(particles::WARP, ship, 8.0 + 3.0 * level as f32, CYAN)
        }
        Event::Bounce { at } => effects.play(particles::SMALL_IMPACT, at, 10.0, CYAN),
        Event::ShotStopped { at } if at.y > 0.0 => {
            effects.play(particles::SMALL_IMPACT, at, 6.0, STEEL)
        }
        Event::Hit { at, armoured, .. } => effects.play(
            particles::SMALL_IMPACT,
            at,
            10.0,
            if armoured { STEEL } else { GOLD },
        ),
        Event::ArmourBreak { at, radius } => effects.play(particles::CHIP, at, radius, STEEL),
        Event::Lightning { from, to } => effects.lightning(from, to, CYAN),
        Event::Kill {
            at,
            radius,
            points: awarded,
            ref effect,
        } => {
            effects.play(effect, at, radius, ORANGE);
            points(effects, awarded, at, 15.0 + radius.min(60.0) / 8.0, GOLD);
        }
        Event::BeamFire { at } => effects.play(particles::BUMP, at, 12.0, PINK),
        Event::Graze { at, .. } => {
            effects.play(particles::SMALL_IMPACT, at.midpoint(ship), 8.0, INK)
        }
        Event::ShipHit { at } => {
            effects.play(particles::SHIP_HIT, at, 16.0, RED);
            effects.freeze_seconds = 0.09;
        }
        Event::Death { at } => {
            effects.play(particles::DEATH, at, 24.0, CYAN);
            effects.freeze_seconds = 0.2;
        }
        Event::Cancel {
            ref places,
            ref effect,
            ..
        } => {
            for at in places.iter().take(MOST_CANCEL_EFFECTS) {
                effects.play(
                    effect.as_deref().unwrap_or(particles::BULLET_CANCELLED),
                    *at,
                    10.0,
                    STEEL,
                );
            }
        }
        Event::PhaseEnd {
            at, beaten, bonus, ..
        } => {
            effects.play(
                if beaten {
                    particles::BLAST
                } else {
                    particles::WARP
                },
                at,
                36.0,
                ORANGE,
            );
            effects.freeze_seconds = if beaten { 0.15 } else { 0.0 };
            let text = if bonus > 0 {
                format!("No hit +{}", grouped(bonus))
            } else {
                "Out of time".into()
            };
            if bonus > 0 || !beaten {
                effects.popup(
                    text,
                    at + vec2(0.0, 110.0),
                    26.0,
                    if beaten { GOLD } else { STEEL },
                    BONUS_SECONDS,
                );
            }
        }
        _ => {}
    }
}

fn to_the_ship(effects: &mut Effects, event: &Event, ship: Vec2) {
    // A ship at the top of the field has its words under it.
    let above = ship + vec2(0.0, if ship.y < 80.0 { 90.0 } else { -52.0 });
    // The rules may name an effect; each is sized to enclose the ship.
    let mut announce = |effect: Option<&str>, text: String, color: Color| {
        effect
            .into_iter()
            .for_each(|effect| effects.play(effect, ship, 26.0, color));
        effects.popup(text, above, 20.0, color, 1.6);
    };
    match event {
        Event::WeaponSet { effect, .. } => announce(effect.as_deref(), "Power up".into(), CYAN),
        Event::Extend { effect, .. } => announce(effect.as_deref(), "Extra life".into(), GREEN),
        Event::HyperStart => announce(Some(particles::NOVA), "Hyper".into(), VIOLET),
        Event::MedalMissed => announce(None, "Medal missed".into(), RED),
        Event::HyperEnd | Event::Continue => effects.play(particles::WARP, ship, 22.0, CYAN),
        Event::Bomb { effect } => effects.play(
            effect.as_deref().unwrap_or(particles::BUMP),
            ship,
            40.0,
            CYAN,
        ),
        Event::Medal {
            at,
            points: awarded,
        } => {
            effects.play(particles::SMALL_IMPACT, *at, 12.0, GOLD);
            points(effects, *awarded, *at - vec2(0.0, 8.0), 14.0, GOLD);
        }
        Event::Item { at, .. } => effects.play(particles::SMALL_IMPACT, *at, 14.0, CYAN),
        Event::Powerup { powerup, at } => {
            effects.play(particles::BONUS, *at, 10.0, GREEN);
            let name = effects
                .pack()
                .powerups
                .get(powerup)
                .map(|it| it.name.clone())
                .unwrap_or_default();
            effects.popup(name, above, 22.0, GREEN, 1.6);
        }
        _ => {}
    }
}
