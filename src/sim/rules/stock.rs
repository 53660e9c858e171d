//! What the ship holds: lives, continues, bombs and power, and what death takes.

use super::{Ledger, UNITS_PER_POWER, power_units};
use crate::content::rules::{BombActivation, Extends, PowerLoss};
use crate::sim::Event;

/// One award can cross any number of thresholds; this many are announced.
const MOST_EXTEND_EVENTS: u32 = 100;

impl Ledger {
    /// Lives, the one in play included.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn continues_used(&self) -> u32 {
        self.continues_used
    }

    pub fn continues_left(&self) -> u32 {
        let allowed = self.rules.lives.continues.0;
        allowed.saturating_sub(self.continues_used)
    }

    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    pub fn power(&self) -> f64 {
        self.power_units as f64 / UNITS_PER_POWER
    }

    /// The place in `power.weapon_sets` that power has reached.
    pub fn weapon_set(&self) -> usize {
        let last = self.rules.items.power.weapon_sets.len().saturating_sub(1);
        (self.power() as usize).min(last)
    }

    /// The id of the weapon set in use, unless that is the plain gun.
    pub(crate) fn weapon_id(&self) -> Option<&String> {
        if self.hyper
            && let Some(id) = &self.rules.gauge.weapon_set
        {
            return Some(id);
        }
        self.rules.items.power.weapon_sets.get(self.weapon_set())
    }

    /// The score that gives the next life.
    pub fn next_extend(&self) -> Option<u64> {
        match self.rules.lives.extends.as_ref()? {
            Extends::Every(interval) => {
                let earned = self.score / interval;
                earned.checked_add(1)?.checked_mul(*interval)
            }
            Extends::At(scores) => scores.iter().copied().filter(|at| *at > self.score).min(),
        }
    }

    pub(super) fn grant_extends(&mut self, score_before: u64, events: &mut Vec<Event>) {
        let crossed = match &self.rules.lives.extends {
            None => 0,
            Some(Extends::Every(interval)) => self.score / interval - score_before / interval,
            Some(Extends::At(scores)) => {
                let is_crossed = |at: u64| score_before < at && at <= self.score;
                scores.iter().filter(|&&at| is_crossed(at)).count() as u64
            }
        };
        self.add_lives(crossed, events);
    }

    pub(crate) fn add_lives(&mut self, count: u64, events: &mut Vec<Event>) {
        let rules = &self.rules.lives;
        let count = u32::try_from(count).unwrap_or(u32::MAX);
        let wanted = self.lives.saturating_add(count);
        let gained = self.rules.cap_lives(wanted).saturating_sub(self.lives);
        self.lives += gained;

        for _ in 0..gained.min(MOST_EXTEND_EVENTS) {
            events.push(Event::Extend {
                effect: rules.extend_effect.clone(),
                sound: rules.extend_sound.clone(),
            });
        }
    }

    /// Takes a life and whatever else the rules say.
    pub(crate) fn die(&mut self) {
        let rules = self.rules.clone();
        self.lives = self.lives.saturating_sub(1);

        if rules.scoring.multiplier.death_resets {
            self.reset_multiplier();
        }
        if rules.scoring.medals.death_resets {
            self.reset_medals();
        }
        if rules.items.bombs.death_resets {
            self.bombs = rules.items.bombs.start.0;
        }

        let power_left = match rules.items.power.on_death {
            PowerLoss::Keep => self.power_units,
            PowerLoss::Decrement => self.power_units.saturating_sub(power_units(1.0)),
            PowerLoss::Reset => 0,
        };
        self.set_power(power_left);
        self.protect(rules.ship.respawn_safety.ticks(), 0);
    }

    /// Gives the safety that follows a death, without its cost.
    pub(crate) fn forgive(&mut self, safe_ticks: u32) {
        self.protect(safe_ticks, 0);
    }

    pub(crate) fn use_continue(&mut self, events: &mut Vec<Event>) {
        self.continues_used += 1;
        self.lives = self.rules.lives.start.0;
        self.bombs = self.rules.items.bombs.start.0;
        if self.rules.lives.continue_resets_score {
            self.score = 0;
        }
        events.push(Event::Continue);
    }

    pub(crate) fn add_bomb(&mut self) {
        match self.rules.items.bombs.activation {
            BombActivation::Button => {
                self.bombs = self.rules.cap_bombs(self.bombs.saturating_add(1));
            }
            BombActivation::Collision => self.bombs_lit += 1,
        }
    }

    /// Sets off a bomb if one is lit, or the button was `pressed` and one is in stock.
    pub(crate) fn try_bomb(&mut self, pressed: bool, events: &mut Vec<Event>) -> bool {
        if self.bomb_cooldown_ticks > 0 {
            return false;
        }

        if self.bombs_lit > 0 {
            self.bombs_lit -= 1;
        } else if pressed && self.bombs > 0 {
            self.bombs -= 1;
        } else {
            return false;
        }
        self.explode_bomb(events);
        true
    }

    fn explode_bomb(&mut self, events: &mut Vec<Event>) {
        let rules = self.rules.clone();
        let bombs = &rules.items.bombs;
        events.push(Event::Bomb {
            effect: bombs.explosion.clone(),
        });

        self.bomb_cooldown_ticks = bombs.cooldown.ticks();
        self.protect(bombs.invincibility.ticks(), bombs.enemy_ceasefire.ticks());
        if rules.scoring.multiplier.bomb_resets {
            self.break_chain(events);
        }
    }

    pub(crate) fn add_power(&mut self, amount: f32, events: &mut Vec<Event>) {
        let before = self.weapon_set();
        let gain = power_units(amount.into());
        self.set_power(self.power_units.saturating_add(gain));

        if self.weapon_set() > before {
            events.push(Event::WeaponSet {
                weapon_set: self.weapon_set(),
                effect: self.rules.items.power.effect.clone(),
            });
        }
    }

    pub(super) fn set_power(&mut self, units: u64) {
        self.power_units = units.min(power_units(self.rules.most_power()));
    }
}
