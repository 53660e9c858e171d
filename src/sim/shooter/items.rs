//! Items: appearing, falling, being drawn to the ship, and what each gives.

use super::Stage;
use crate::content::Named;
use crate::content::enemy::Drop;
use crate::math::{TICK_SECONDS, Vec2, ticks, up, vec2};
use crate::sim::Event;

const MAX_ITEMS: usize = 2_000;
const FALL_SPEED: f32 = 105.0;
/// An item this close flies to the ship, and this close is collected.
const PULL_RADIUS: f32 = 56.0;
const COLLECT_RADIUS: f32 = 22.0;
const PULL_SPEED: f32 = 620.0;
/// Nothing falls in an arena, so items fade there after this long.
const ARENA_LIFE_TICKS: u32 = ticks(9.0);

/// What an item is.
#[derive(Clone, Debug, PartialEq)]
pub enum ItemKind {
    /// A medal, with its place in the rules' list of types.
    Medal(usize),
    Bomb,
    Power(f32),
    Gauge(f32),
    Life,
    Powerup(String),
}

/// An item on the field.
#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The ticks until it fades, in an arena.
    pub ticks_left: Option<u32>,
    /// A powerup that it grants as well.
    pub grants: Option<String>,
    /// It is flying to the ship.
    pub pulled: bool,
}

impl Stage {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    fn add_item(&mut self, drop: &Drop, at: Vec2, velocity: Vec2, pulled: bool) {
        let kind = match drop.item.as_str() {
            "medal" => ItemKind::Medal(self.ledger.medal_type()),
            "bomb" => ItemKind::Bomb,
            "power" => ItemKind::Power(drop.amount.0),
            "gauge" => ItemKind::Gauge(drop.amount.0),
            "life" => ItemKind::Life,
            powerup => ItemKind::Powerup(powerup.into()),
        };
        // A gauge item would do nothing under rules that have no gauge.
        let idle = matches!(kind, ItemKind::Gauge(_))
            && !self.ledger.rules().gauge.enabled
            && drop.grants.is_none();
        if self.items.len() < MAX_ITEMS && !idle {
            let ticks_left = self.def.arena.then_some(ARENA_LIFE_TICKS);
            self.items.push(Item {
                kind,
                at,
                velocity,
                ticks_left,
                grants: drop.grants.clone(),
                pulled,
            });
        }
    }

    fn fall(&self) -> Vec2 {
        if self.def.arena {
            Vec2::ZERO
        } else {
            vec2(0.0, FALL_SPEED)
        }
    }

    pub(super) fn place_item(&mut self, drop: &Drop, at: Vec2) {
        self.add_item(drop, at, self.fall(), false);
    }

    pub(super) fn send_to_ship(&mut self, drop: &Drop, at: Vec2) {
        self.add_item(drop, at, Vec2::ZERO, true);
    }

    /// Tosses items up from `at`.
    pub(super) fn scatter(&mut self, drop: &Drop, at: Vec2) {
        for _ in (0..drop.count.0).take(MAX_ITEMS - self.items.len()) {
            let velocity = up(self.rng.between(-70.0, 70.0))
                * self
                    .rng
                    .between(30.0, 90.0 + 12.0 * drop.count.0.min(12) as f32);
            self.add_item(drop, at, velocity, false);
        }
    }

    pub(super) fn scatter_all(&mut self, drops: &[Named<Drop>], at: Vec2) {
        for drop in drops {
            match drop {
                Named::Id(item) => self.scatter(&Drop::of(item), at),
                Named::Inline(drop) => self.scatter(drop, at),
            }
        }
    }

    pub(super) fn move_items(&mut self) {
        let (ship, size, fall) = (self.ship.at, self.def.size.0, self.fall());
        let magnet = self.ship.gun.traits.magnet_range;
        let range = if self.is_mopping_up() {
            f32::MAX
        } else {
            PULL_RADIUS + magnet
        };
        let mut items = std::mem::take(&mut self.items);
        items.retain_mut(|item| {
            let hooked = || {
                self.shots
                    .iter()
                    .any(|shot| shot.at.distance(item.at) < COLLECT_RADIUS + shot.radius)
            };
            item.pulled = item.pulled || item.at.distance(ship) < range || magnet > 0.0 && hooked();
            let (wanted, grip) = if item.pulled {
                ((ship - item.at).normalize_or_zero() * PULL_SPEED, 0.12)
            } else {
                (fall, 0.02)
            };
            item.velocity += (wanted - item.velocity) * grip;
            item.at += item.velocity * TICK_SECONDS;
            item.at.x = item.at.x.clamp(12.0, size.x - 12.0);
            if let Some(ticks) = &mut item.ticks_left {
                *ticks = ticks.saturating_sub(1);
                item.at.y = item.at.y.clamp(12.0, size.y - 12.0);
            }

            if item.at.distance(ship) < COLLECT_RADIUS {
                self.collect(item);
                return false;
            }
            let missed = !item.pulled && (item.at.y > size.y + 14.0 || item.ticks_left == Some(0));
            if missed && matches!(item.kind, ItemKind::Medal(_)) {
                self.ledger.miss_medal(&mut self.events);
            }
            !missed
        });
        self.items = items;
    }

    fn collect(&mut self, item: &Item) {
        let (at, events) = (item.at, &mut self.events);
        let mut announce = |item| events.push(Event::Item { item, at });
        match &item.kind {
            ItemKind::Medal(kind) => {
                self.tally.medals += 1;
                let points = self.ledger.collect_medal(*kind, events);
                events.push(Event::Medal { at, points });
            }
            ItemKind::Bomb => {
                announce("bomb");
                self.ledger.add_bomb();
            }
            ItemKind::Power(amount) => {
                announce("power");
                self.ledger.add_power(*amount, events);
            }
            ItemKind::Gauge(amount) => {
                announce("gauge");
                self.ledger.fill_gauge(*amount);
            }
            ItemKind::Life => {
                announce("life");
                self.ledger.add_lives(1, events);
            }
            ItemKind::Powerup(id) => self.grant(id, at),
        }
        if let Some(id) = &item.grants {
            self.grant(id, at);
        }
    }

    fn grant(&mut self, id: &str, at: Vec2) {
        self.ship.loadout.add(id, &self.pack);
        self.events.push(Event::Powerup {
            powerup: id.into(),
            at,
        });
    }
}
