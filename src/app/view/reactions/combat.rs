//! Shots, bombs, hits and deaths. A board has some of these too, from the powerups on its gun.

use pegnova::language::tr_count;
use pegnova::math::Vec2;
use pegnova::sim::Event;
use pegnova::theme::particles;

use super::popups::{BONUS_SECONDS, below, named_points, show_points};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, PINK, RED, STEEL};
use crate::app::view::effects::Effects;

/// Of the bullets cancelled at once, this many show it.
const MOST_CANCEL_EFFECTS: usize = 300;
/// Fewer than this are not worth words.
const NOTABLE_CANCEL: usize = 10;

/// How long play stands still for each of these.
const SHIP_HIT_FREEZE_SECONDS: f32 = 0.09;
const PHASE_BEATEN_FREEZE_SECONDS: f32 = 0.15;
const DEATH_FREEZE_SECONDS: f32 = 0.2;

pub fn react(effects: &mut Effects, event: &Event, ship: Vec2) {
    react_to_attack(effects, event, ship);
    react_to_danger(effects, event, ship);
}

/// What the player's weapons do.
fn react_to_attack(effects: &mut Effects, event: &Event, ship: Vec2) {
    match *event {
        Event::Charge { level } => {
            effects.play(particles::WARP, ship, 8.0 + 3.0 * level as f32, CYAN);
        }
        Event::Splash { at, radius } => effects.play(particles::SPLASH, at, radius, ORANGE),
        Event::Bounce { at } => effects.play(particles::SMALL_IMPACT, at, 10.0, CYAN),
        Event::Freeze { at, radius, .. } => effects.play(particles::BUMP, at, radius / 2.6, CYAN),
        Event::MoonStrike { at, .. } => effects.play(particles::SMALL_IMPACT, at, 14.0, CYAN),
        Event::Lightning { from, to } => effects.lightning(from, to, CYAN),
        // Above the top of the field, it would not be seen.
        Event::ShotStopped { at } if at.y > 0.0 => {
            effects.play(particles::SMALL_IMPACT, at, 6.0, STEEL);
        }
        Event::Hit { at, armoured, .. } => {
            let color = if armoured { STEEL } else { GOLD };
            effects.play(particles::SMALL_IMPACT, at, 10.0, color);
        }
        Event::ArmourBreak { at, radius } => effects.play(particles::CHIP, at, radius, STEEL),
        Event::Kill {
            at,
            radius,
            points,
            ref effect,
        } => {
            let text_size = 15.0 + radius.min(60.0) / 8.0;
            effects.play(effect, at, radius, ORANGE);
            show_points(effects, points, at, text_size, GOLD);
        }
        Event::Bomb { ref effect } => {
            let effect = effect.as_deref().unwrap_or(particles::BUMP);
            effects.play(effect, ship, 40.0, CYAN);
        }
        Event::Cancel {
            ref places,
            ref effect,
            ..
        } => {
            let effect = effect.as_deref().unwrap_or(particles::BULLET_CANCELLED);
            for &at in places.iter().take(MOST_CANCEL_EFFECTS) {
                effects.play(effect, at, 10.0, STEEL);
            }
        }
        Event::CancelScore {
            at,
            bullets,
            points,
            ..
        } if bullets >= NOTABLE_CANCEL => {
            let text = named_points(
                &tr_count!(bullets, "{count} cancelled", "{count} cancelled"),
                points,
            );
            effects.popup(text, below(at, 70.0), 19.0, GOLD, BONUS_SECONDS);
        }
        Event::PhaseEnd {
            at, beaten, bonus, ..
        } => show_phase_end(effects, at, beaten, bonus),
        _ => {}
    }
}

/// What enemy fire does.
fn react_to_danger(effects: &mut Effects, event: &Event, ship: Vec2) {
    match *event {
        Event::BeamFire { at } => effects.play(particles::BUMP, at, 12.0, PINK),
        Event::Graze { at, .. } => {
            effects.play(particles::SMALL_IMPACT, at.midpoint(ship), 8.0, INK);
        }
        Event::ShipHit { at } => {
            effects.play(particles::SHIP_HIT, at, 16.0, RED);
            effects.freeze_seconds = SHIP_HIT_FREEZE_SECONDS;
        }
        Event::ShieldBreak { at, .. } => effects.play(particles::CHIP, at, 26.0, GREEN),
        Event::ShieldReady => effects.play(particles::WARP, ship, 14.0, GREEN),
        Event::Death { at } => {
            effects.play(particles::DEATH, at, 24.0, CYAN);
            effects.freeze_seconds = DEATH_FREEZE_SECONDS;
        }
        _ => {}
    }
}

fn show_phase_end(effects: &mut Effects, at: Vec2, beaten: bool, bonus: u64) {
    if beaten {
        effects.play(particles::BLAST, at, 36.0, ORANGE);
        effects.freeze_seconds = PHASE_BEATEN_FREEZE_SECONDS;
    } else {
        effects.play(particles::WARP, at, 36.0, ORANGE);
        effects.freeze_seconds = 0.0;
    }

    let text = if bonus > 0 {
        named_points("No hit", bonus)
    } else if !beaten {
        "Out of time".into()
    } else {
        return;
    };
    let color = if beaten { GOLD } else { STEEL };
    effects.popup(text, below(at, 110.0), 26.0, color, BONUS_SECONDS);
}
