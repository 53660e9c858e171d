//! A player's ship in a stage: flying, aiming, bombs, the hyper, and being hit.

use super::Stage;
use crate::content::rules::Cancel;
use crate::math::{TICK_SECONDS, Vec2, degrees_from_up, nearest_on_segment, ticks, up};
use crate::sim::{Button, Command, Drill, Event, PlayerId};

/// How far the ship keeps from walls and edges.
const BODY_RADIUS: f32 = 14.0;
/// In practice, the pause after one hit before another counts.
const PRACTICE_SAFE_TICKS: u32 = ticks(1.0);
/// How long a ship is safe after a shield has broken.
const SHIELD_SAFE_TICKS: u32 = ticks(1.0);

impl Stage {
    /// Where a ship that wants to be at `wanted` can be.
    pub(crate) fn confine(&self, wanted: Vec2) -> Vec2 {
        let least = Vec2::splat(BODY_RADIUS);
        let most = self.def.size.0 - BODY_RADIUS;

        // The edge has the last word: a wall that would crush the ship against it passes over.
        let clear_of_walls = self.walls.push_out(wanted.clamp(least, most), BODY_RADIUS);
        clear_of_walls.clamp(least, most)
    }

    pub(super) fn fly_ship(&mut self, id: PlayerId) {
        let command = self.players[id].command();
        let focused = command.holds(Button::Focus);
        let speed = self.players[id].speed(focused);

        let from = self.players[id].ship.at;
        let stride = command.movement().clamp_length_max(1.0) * speed * TICK_SECONDS;
        let dragged = self.pull_on(from, self.players[id].speed(true)) * TICK_SECONDS;
        let to = self.confine(from + stride + dragged);
        let aim = self.wanted_aim(command, to);

        let ship = &mut self.players[id].ship;
        ship.focused = focused;
        ship.hold_steady(focused || stride == Vec2::ZERO);
        ship.previous = from;
        ship.at = to;
        if let Some(aim) = aim {
            ship.aim = aim;
        }
    }

    /// Only in an arena does a ship turn.
    fn wanted_aim(&self, command: Command, ship: Vec2) -> Option<f32> {
        if !self.def.arena {
            return None;
        }
        if let Some(angle) = command.angle() {
            return Some(angle);
        }

        let target = command.cursor().or_else(|| self.auto_target(ship))?;
        Some(degrees_from_up(target - ship))
    }

    /// The nearest enemy in plain sight, or failing that the nearest.
    fn auto_target(&self, ship: Vec2) -> Option<Vec2> {
        let is_known = |index: usize| self.enemies[index].draws_fire();
        let is_seen =
            |index: usize| is_known(index) && !self.walls.between(ship, self.enemies[index].at);
        let nearest = self
            .nearest_enemy(ship, f32::MAX, is_seen)
            .or_else(|| self.nearest_enemy(ship, f32::MAX, is_known))?;
        Some(self.enemies[nearest].at)
    }

    pub(super) fn use_bomb(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        let pressed = player.presses(self.rules.items.bombs.button);
        if !player.ledger.try_bomb(pressed, &mut self.events) {
            return;
        }

        // A bomb saves a ship that has just been hit.
        player.ship.grace_ticks = None;

        let mut share = 1.0;
        if let Some(model) = &player.model {
            share = model.bomb.share.0;
            player.ship.aura_ticks = model.bomb.aura.as_ref().map_or(0, |aura| aura.time.ticks());
        }

        let rules = self.rules.clone();
        let bombs = &rules.items.bombs;
        self.bomb_enemies(bombs.power.0 * share, id, |_| true);
        if bombs.cancel.enabled {
            self.cancel_bullets(&bombs.cancel, id);
        }
    }

    /// The aura of a bomb swallows bullets and burns enemies, for as long as it lasts.
    pub(super) fn burn_aura(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        if player.ship.aura_ticks == 0 {
            return;
        }
        let Some(aura) = player
            .model
            .as_ref()
            .and_then(|model| model.bomb.aura.clone())
        else {
            return;
        };
        player.ship.aura_ticks -= 1;

        let from = player.ship.at;
        let to = from + up(player.ship.aim) * aura.length.map_or(0.0, |length| length.0);
        let gap_to = |at: Vec2| nearest_on_segment(from, to, at).distance(at) - aura.radius.0;
        let damage = self.rules.items.bombs.power.0 * aura.share.0 / aura.time.ticks() as f32;

        self.bomb_enemies(damage, id, |enemy| gap_to(enemy.at) < enemy.def.radius.0);
        self.cancel_where(|at| gap_to(at) < 0.0);
    }

    pub(super) fn recharge_shield(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        if player.ship.shields_broken == 0 {
            return;
        }

        player.ship.recharge_ticks += 1;
        if player.ship.recharge_ticks >= player.gun().traits.shield_recharge_ticks {
            player.ship.recharge_ticks = 0;
            player.ship.shields_broken -= 1;
            self.events.push(Event::ShieldReady);
        }
    }

    pub(super) fn use_hyper(&mut self, id: PlayerId) {
        let gauge = &self.rules.gauge;
        let player = &mut self.players[id];
        let pressed = player.presses(gauge.button);
        let started = player.ledger.try_hyper(pressed, &mut self.events);

        if started && gauge.cancel_bullets {
            let cancel = Cancel {
                item: gauge.cancel_item.clone(),
                ..Cancel::default()
            };
            self.cancel_bullets(&cancel, id);
        }
    }

    /// Takes a hit if anything struck the ship, and dies once no bomb can save it.
    pub(super) fn suffer_hit(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        if let Some(culprit) = player.ship.struck_by.take()
            && player.can_be_hit()
        {
            match self.drill {
                Some(Drill::Rehearsal { safe_ticks, .. }) if self.tick < safe_ticks => {}
                Some(Drill::Stress { .. }) => player.tally.hits_taken += 1,
                _ if player.shields() > 0 => {
                    player.ship.shields_broken += 1;
                    player.ledger.forgive(SHIELD_SAFE_TICKS);
                    self.events.push(Event::ShieldBreak { at: player.ship.at });
                }
                _ => {
                    player.ship.last_hit = Some((culprit, self.tick));
                    player.ship.grace_ticks = Some(self.rules.ship.bomb_grace.ticks());
                    self.events.push(Event::ShipHit { at: player.ship.at });
                }
            }
        }

        match player.ship.grace_ticks {
            None => {}
            Some(0) => self.lose_ship(id),
            Some(left) => player.ship.grace_ticks = Some(left - 1),
        }
    }

    fn lose_ship(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        player.ship.grace_ticks = None;
        player.tally.hits_taken += 1;
        if let Some(boss) = &mut self.boss {
            boss.flawless = false;
        }

        if self.drill.is_some_and(Drill::is_endless) {
            player.ledger.forgive(PRACTICE_SAFE_TICKS);
            return;
        }

        self.events.push(Event::Death { at: player.ship.at });
        player.die();
        self.cancel_bullets(&Cancel::default(), id);
    }
}
