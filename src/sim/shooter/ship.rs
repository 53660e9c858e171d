//! The player's ship: flying, aiming, bombs, the hyper, and being hit.

use std::sync::Arc;

use super::Stage;
use crate::content::Pack;
use crate::content::powerup::WeaponSet;
use crate::math::{TICK_SECONDS, Vec2, degrees_from_up, ticks};
use crate::sim::rules::Ledger;
use crate::sim::weapons::{FireControl, Gun, Loadout};
use crate::sim::{Button, Command, Drill, Event};

/// How far the ship keeps from walls and edges.
const BODY_RADIUS: f32 = 14.0;
/// In practice, the pause after one hit before another counts.
const PRACTICE_SAFE_TICKS: u32 = ticks(1.0);

/// The player's ship.
#[derive(Clone, Debug)]
pub struct Ship {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    /// Degrees from straight up; always 0 outside an arena.
    pub aim: f32,
    pub focused: bool,
    pub loadout: Loadout,
    pub gun: Arc<Gun>,
    pub fire_control: FireControl,
    pub(super) volleys: u32,
    /// The weapon set and loadout that the gun was built from.
    built_from: (Option<String>, Loadout),
    /// After a hit, the ticks left in which a bomb still saves the ship.
    grace_ticks: Option<u32>,
}

fn build_gun(loadout: &Loadout, ledger: &Ledger, pack: &Pack) -> Arc<Gun> {
    let plain = WeaponSet::default();
    Arc::new(Gun::build(
        ledger.weapon_id().map_or(&plain, |id| &pack.weapons[id]),
        loadout,
        pack,
    ))
}

impl Ship {
    pub(super) fn new(at: Vec2, loadout: Loadout, ledger: &Ledger, pack: &Pack) -> Self {
        Self {
            at,
            previous: at,
            aim: 0.0,
            focused: false,
            gun: build_gun(&loadout, ledger, pack),
            fire_control: FireControl::default(),
            volleys: 0,
            built_from: (ledger.weapon_id().cloned(), loadout.clone()),
            loadout,
            grace_ticks: None,
        }
    }

    /// Rebuilds the gun if its weapon set or powerups have changed.
    pub(super) fn refit(&mut self, ledger: &Ledger, pack: &Pack) {
        if self.built_from.0.as_ref() != ledger.weapon_id() || self.built_from.1 != self.loadout {
            self.gun = build_gun(&self.loadout, ledger, pack);
            self.built_from = (ledger.weapon_id().cloned(), self.loadout.clone());
        }
    }

    /// It has been hit, and only a bomb can still save it.
    pub fn is_dying(&self) -> bool {
        self.grace_ticks.is_some()
    }
}

impl Stage {
    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// Where a ship that wants to be at `wanted` can be.
    pub(crate) fn confine(&self, wanted: Vec2) -> Vec2 {
        let on_field = |at: Vec2| at.clamp(Vec2::splat(BODY_RADIUS), self.def.size.0 - BODY_RADIUS);
        // The edge has the last word: a wall that would crush the ship against it passes over harmlessly.
        on_field(self.walls.push_out(on_field(wanted), BODY_RADIUS))
    }

    pub(super) fn fly_ship(&mut self, command: Command) {
        let rules = &self.ledger.rules().ship;
        self.ship.focused = command.holds(Button::Focus);
        let speed = if self.ship.focused {
            rules.focus_speed
        } else {
            rules.speed
        };
        self.ship.previous = self.ship.at;
        self.ship.at = self.confine(
            self.ship.at + command.movement().clamp_length_max(1.0) * speed.0 * TICK_SECONDS,
        );
        if self.def.arena {
            let at = self.ship.at;
            let target = || command.cursor().or_else(|| self.auto_target());
            self.ship.aim = command
                .angle()
                .or_else(|| target().map(|it| degrees_from_up(it - at)))
                .unwrap_or(self.ship.aim);
        }
    }

    /// The nearest enemy in plain sight, or failing that the nearest.
    fn auto_target(&self) -> Option<Vec2> {
        let at = self.ship.at;
        let seen = self.nearest_enemy(at, f32::MAX, |enemy| !self.walls.between(at, enemy.at));
        seen.or_else(|| self.nearest_enemy(at, f32::MAX, |_| true))
            .map(|enemy| self.enemies[enemy].at)
    }

    pub(super) fn use_bomb_and_hyper(&mut self, command: Command) {
        let rules = self.ledger.rules().clone();
        let (bombs, gauge) = (&rules.items.bombs, &rules.gauge);
        if self.ledger.try_bomb(
            command.presses(bombs.button.into(), self.previous),
            &mut self.events,
        ) {
            self.ship.grace_ticks = None;
            self.hurt_all_enemies(bombs.power.0);
            if bombs.cancel.enabled {
                self.cancel_bullets(&bombs.cancel);
            }
        }
        if self.ledger.try_hyper(
            command.presses(gauge.button.into(), self.previous),
            &mut self.events,
        ) && gauge.cancel_bullets
        {
            self.cancel_bullets(&crate::content::rules::Cancel {
                item: gauge.cancel_item.clone(),
                ..Default::default()
            });
        }
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.ledger.safe_ticks() == 0 && !self.ship.is_dying()
    }

    /// Takes a hit if the ship was `struck`, and dies once no bomb can save it.
    pub(super) fn suffer(&mut self, struck: bool) {
        if struck && self.can_be_hit() {
            if matches!(self.drill, Some(Drill::Stress { .. })) {
                self.tally.hits_taken += 1;
                return;
            }
            self.ship.grace_ticks = Some(self.ledger.rules().ship.bomb_grace.ticks());
            self.events.push(Event::ShipHit { at: self.ship.at });
        }
        let Some(ticks) = self.ship.grace_ticks else {
            return;
        };
        self.ship.grace_ticks = ticks.checked_sub(1);
        if ticks > 0 {
            return;
        }
        self.tally.hits_taken += 1;
        if let Some(boss) = &mut self.boss {
            boss.flawless = false;
        }
        if self.drill.is_some_and(Drill::is_endless) {
            self.ledger.forgive(PRACTICE_SAFE_TICKS);
            return;
        }
        self.events.push(Event::Death { at: self.ship.at });
        self.ledger.die();
        self.ship
            .loadout
            .lose_newest(self.ledger.rules().ship.powerups_lost_on_death.0 as usize);
        self.ship.fire_control = FireControl::default();
        self.cancel_bullets(&Default::default());
    }
}
