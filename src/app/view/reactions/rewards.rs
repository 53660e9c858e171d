//! What the player gains or misses, which is mostly shown at the ship.

use pegnova::language::{grouped, tr};
use pegnova::math::Vec2;
use pegnova::sim::Event;
use pegnova::theme::particles;

use super::popups::{GAIN_SECONDS, above, below, show_points};
use crate::app::gfx::Color;
use crate::app::skin::{CYAN, GOLD, GREEN, RED, VIOLET};
use crate::app::view::effects::Effects;

/// An effect of this radius encloses the ship.
const AROUND_SHIP: f32 = 26.0;
/// A ship this near the top of the field has its words under it.
const HEADROOM: f32 = 80.0;

pub fn react(effects: &mut Effects, event: &Event, ship: Vec2) {
    match *event {
        Event::WeaponSet { ref effect, .. } => {
            announce(effects, ship, effect.as_deref(), "Power up", CYAN);
        }
        Event::Extend { ref effect, .. } => {
            announce(effects, ship, effect.as_deref(), "Extra life", GREEN);
        }
        Event::HyperStart => announce(effects, ship, Some(particles::NOVA), "Hyper", VIOLET),
        Event::HyperEnd | Event::Continue => effects.play(particles::WARP, ship, 22.0, CYAN),
        Event::Medal { at, points } => {
            effects.play(particles::SMALL_IMPACT, at, 12.0, GOLD);
            show_points(effects, points, above(at, 8.0), 14.0, GOLD);
        }
        Event::Mistake { at, .. } => {
            effects.play(particles::BLAST, at, 14.0, RED);
            effects.popup(
                "Not that one!".into(),
                above(at, 44.0),
                22.0,
                RED,
                GAIN_SECONDS,
            );
        }
        Event::Forfeit { points, .. } if points > 0 => {
            let text = tr!("No star: -{points}", points = grouped(points));
            effects.popup(text, below(ship, 110.0), 26.0, RED, GAIN_SECONDS);
        }
        Event::BonusWave => announce(effects, ship, None, "Quick kill: bonus wave!", GOLD),
        Event::SecretFound { at, .. } => {
            effects.play(particles::FIREWORK, at, 10.0, GOLD);
            effects.popup(
                "Secret found!".into(),
                below(at, 40.0),
                24.0,
                GOLD,
                GAIN_SECONDS,
            );
        }
        Event::RelicActs { ref relic, at, .. } => {
            if let Some(relic) = effects.pack().relics.get(relic) {
                effects.popup(
                    relic.name.clone(),
                    text_place(at),
                    15.0,
                    VIOLET,
                    GAIN_SECONDS,
                );
            }
        }
        Event::MedalMissed => announce(effects, ship, None, "Medal missed", RED),
        Event::Item { at, .. } => effects.play(particles::SMALL_IMPACT, at, 14.0, CYAN),
        Event::Powerup { ref powerup, at } => {
            let name = match effects.pack().powerups.get(powerup) {
                Some(def) => def.name.clone(),
                None => String::new(),
            };
            effects.play(particles::BONUS, at, 10.0, GREEN);
            effects.popup(name, text_place(ship), 22.0, GREEN, GAIN_SECONDS);
        }
        _ => {}
    }
}

/// Shows words beside the ship, and any effect around it.
fn announce(effects: &mut Effects, ship: Vec2, effect: Option<&str>, text: &str, color: Color) {
    if let Some(effect) = effect {
        effects.play(effect, ship, AROUND_SHIP, color);
    }
    effects.popup(text.into(), text_place(ship), 20.0, color, GAIN_SECONDS);
}

fn text_place(ship: Vec2) -> Vec2 {
    if ship.y < HEADROOM {
        below(ship, 90.0)
    } else {
        above(ship, 52.0)
    }
}
