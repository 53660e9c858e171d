//! What happens only on a board.

use pegnova::language::tr_count;
use pegnova::math::Vec2;
use pegnova::sim::Event;
use pegnova::sim::pegs::Board;
use pegnova::theme::particles;

use super::popups::{
    BONUS_SECONDS, GAIN_SECONDS, MISHAP_SECONDS, TRICK_SECONDS, above, below, named_points,
    show_points,
};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, PINK, RED, STEEL};
use crate::app::view::effects::Effects;
use crate::app::view::voyage::goods_in_words;

/// A ball strikes sparks from a wall only above this speed, in field units a second.
const SPARK_SPEED: f32 = 120.0;
const BLAST_FREEZE_SECONDS: f32 = 0.06;

pub fn react(effects: &mut Effects, event: &Event, board: &Board) {
    react_to_ball(effects, event, board);
    react_to_element(effects, event);
    react_to_prize(effects, event, board);
}

/// What a ball does in its flight.
fn react_to_ball(effects: &mut Effects, event: &Event, board: &Board) {
    match *event {
        Event::Launch { at, .. } => effects.play(particles::SPARK, at, 16.0, CYAN),
        Event::WallHit { at, speed } if speed > SPARK_SPEED => {
            effects.play(particles::SPARK, at, 5.0 + speed / 130.0, STEEL);
        }
        Event::Blast { at, radius } => {
            let size = (10.0 + radius / 12.0).min(50.0);
            effects.play(particles::BLAST, at, size, ORANGE);
            effects.freeze_seconds = BLAST_FREEZE_SECONDS;
        }
        Event::Splash { at, radius } => effects.play(particles::BUMP, at, radius / 2.6, ORANGE),
        Event::Rebound { at } => effects.play(particles::BUMP, at, 12.0, GREEN),
        Event::Laser { at, ends } => {
            effects.play(particles::BONUS, at, 9.0, CYAN);
            for end in ends {
                effects.beam(at, end, board.laser().width.0, CYAN);
            }
        }
        Event::Teleport { from, to } => show_warp(effects, from, to),
        Event::Nudge { at } => effects.play(particles::BUMP, at, 9.0, INK),
        Event::Rescue { from, to } => {
            show_warp(effects, from, to);
            effects.beam(from, to, 6.0, CYAN);

            let text_at = above(from, 26.0);
            effects.popup("Beamed out".into(), text_at, 18.0, CYAN, MISHAP_SECONDS);
        }
        _ => {}
    }
}

/// What the elements of a board do.
fn react_to_element(effects: &mut Effects, event: &Event) {
    match *event {
        Event::Bumper { at } => effects.play(particles::BUMP, at, 14.0, CYAN),
        Event::GateOpen { at, .. } => {
            effects.play(particles::BONUS, at, 12.0, GOLD);
            effects.popup("Gate open".into(), at, 22.0, GOLD, BONUS_SECONDS);
        }
        Event::Pickup { at, points, balls } => show_bonus(effects, "Bonus", at, points, balls),
        Event::Checkpoint { at, .. } => effects.play(particles::BUMP, at, 16.0, GREEN),
        Event::CheckpointsReset { at } => {
            let text_at = above(at, 44.0);
            effects.popup("Out of order".into(), text_at, 20.0, RED, MISHAP_SECONDS);
        }
        Event::CheckpointsDone { at, points, balls } => {
            show_bonus(effects, "In order", at, points, balls);
        }
        Event::Portal { from, to } => show_warp(effects, from, to),
        Event::Missile { at, .. } => effects.play(particles::WARP, at, 10.0, PINK),
        Event::MissileHit { at } => effects.play(particles::MISSILE_HIT, at, 13.0, ORANGE),
        _ => {}
    }
}

/// What a shot wins.
fn react_to_prize(effects: &mut Effects, event: &Event, board: &Board) {
    let under_launcher = below(board.def().launcher(), 86.0);

    match *event {
        Event::Bucket { at, points, .. } if board.is_finale() => {
            effects.play(particles::FIREWORK, above(at, 130.0), 22.0, GOLD);
            show_points(effects, points, above(at, 60.0), 32.0, GOLD);
        }
        Event::Bucket { at, points, .. } => {
            effects.play(particles::BONUS, at, 8.0, GOLD);
            show_points(effects, points, above(at, 44.0), 24.0, GOLD);
        }
        Event::Payout { at, goods } => {
            let text = goods_in_words(goods);
            effects.popup(text, above(at, 104.0), 22.0, CYAN, GAIN_SECONDS);
        }
        Event::Catch { at } => show_free_ball(effects, at, above(at, 30.0)),
        Event::FreeBall => show_free_ball(effects, above(under_launcher, 40.0), under_launcher),
        Event::Trick {
            ref name,
            at,
            points,
        } => {
            let text = named_points(name, points);
            effects.play(particles::BUMP, at, 12.0, GOLD);
            effects.popup(text, above(at, 50.0), 22.0, INK, TRICK_SECONDS);
        }
        Event::Nova { at } => {
            effects.play(particles::NOVA, at, 22.0, GOLD);
            effects.play(particles::FIREWORK, at, 20.0, ORANGE);
            effects.popup("NOVA".into(), above(at, 70.0), 54.0, GOLD, BONUS_SECONDS);
        }
        Event::SpareBalls { balls, points } => {
            let name = tr_count!(balls, "{count} spare ball", "{count} spare balls");
            show_bonus(effects, &name, below(under_launcher, 60.0), points, 0);
        }
        _ => {}
    }
}

fn show_warp(effects: &mut Effects, from: Vec2, to: Vec2) {
    effects.play(particles::WARP, from, 10.0, CYAN);
    effects.play(particles::WARP, to, 10.0, CYAN);
}

fn show_free_ball(effects: &mut Effects, burst_at: Vec2, text_at: Vec2) {
    effects.play(particles::BONUS, burst_at, 10.0, CYAN);
    effects.popup("Free ball".into(), text_at, 24.0, CYAN, GAIN_SECONDS);
}

fn show_bonus(effects: &mut Effects, name: &str, at: Vec2, points: u64, balls: u32) {
    let text = named_points(name, points);
    effects.play(particles::BONUS, at, 14.0, GOLD);
    effects.popup(text, above(at, 34.0), 28.0, GOLD, BONUS_SECONDS);

    if balls > 0 {
        let text = tr_count!(balls, "+{count} ball", "+{count} balls");
        effects.popup(text, at, 22.0, INK, BONUS_SECONDS);
    }
}
