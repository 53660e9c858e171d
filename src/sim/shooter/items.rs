//! Items: appearing, falling, being drawn to the ship, and what each gives.

use std::mem;

use super::Stage;
use crate::content::Named;
use crate::content::enemy::Drop;
use crate::math::{TICK_SECONDS, Vec2, ticks, up, vec2};
use crate::sim::{Event, PlayerId};

const MAX_ITEMS: usize = 2_000;
const FALL_SPEED: f32 = 105.0;
/// An item this close flies to the ship, and this close is collected.
const PULL_RADIUS: f32 = 56.0;
const COLLECT_RADIUS: f32 = 22.0;
const PULL_SPEED: f32 = 620.0;
/// The share of the gap to its wanted velocity that an item closes in a tick.
const PULL_GRIP: f32 = 0.12;
const FALL_GRIP: f32 = 0.02;
/// An item keeps this far from the edges, and is missed this far below the field.
const EDGE_MARGIN: f32 = 12.0;
const MISSED_DEPTH: f32 = 14.0;
/// Nothing falls in an arena, so items fade there after this long.
const ARENA_LIFE_TICKS: u32 = ticks(9.0);
/// A tossed item leaves within this many degrees of straight up.
const TOSS_DEGREES: f32 = 70.0;
/// The range of its speed. The top rises with each item of the drop, so that they spread out.
const TOSS_LEAST_SPEED: f32 = 30.0;
const TOSS_TOP_SPEED: f32 = 90.0;
const TOSS_SPEED_PER_ITEM: f32 = 12.0;
const TOSS_MOST_ITEMS_COUNTED: u32 = 12;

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

    /// The item that a drop makes, at rest. A medal is of the type that its `earner` has reached.
    fn new_item(&self, drop: &Drop, at: Vec2, earner: PlayerId) -> Item {
        let kind = match drop.item.as_str() {
            "medal" => ItemKind::Medal(self.players[earner].ledger.medal_type()),
            "bomb" => ItemKind::Bomb,
            "power" => ItemKind::Power(drop.amount.0),
            "gauge" => ItemKind::Gauge(drop.amount.0),
            "life" => ItemKind::Life,
            powerup => ItemKind::Powerup(powerup.into()),
        };

        Item {
            kind,
            at,
            velocity: Vec2::ZERO,
            ticks_left: self.def.arena.then_some(ARENA_LIFE_TICKS),
            grants: drop.grants.clone(),
            pulled: false,
        }
    }

    fn add_item(&mut self, item: Item) {
        // A gauge item would do nothing under rules that have no gauge.
        let is_only_gauge = matches!(item.kind, ItemKind::Gauge(_)) && item.grants.is_none();
        if is_only_gauge && !self.rules.gauge.enabled {
            return;
        }

        if self.items.len() < MAX_ITEMS {
            self.items.push(item);
        }
    }

    fn fall_velocity(&self) -> Vec2 {
        if self.def.arena {
            Vec2::ZERO
        } else {
            vec2(0.0, FALL_SPEED)
        }
    }

    pub(super) fn place_item(&mut self, drop: &Drop, at: Vec2) {
        let nearest = self.players.nearest(at).id;
        let mut item = self.new_item(drop, at, nearest);
        item.velocity = self.fall_velocity();
        self.add_item(item);
    }

    pub(super) fn send_to_ship(&mut self, drop: &Drop, at: Vec2, earner: PlayerId) {
        let mut item = self.new_item(drop, at, earner);
        item.pulled = true;
        self.add_item(item);
    }

    /// Tosses items up from `at`.
    pub(super) fn scatter(&mut self, drop: &Drop, at: Vec2, earner: PlayerId) {
        let counted = drop.count.0.min(TOSS_MOST_ITEMS_COUNTED);
        let top_speed = TOSS_TOP_SPEED + TOSS_SPEED_PER_ITEM * counted as f32;
        let room = MAX_ITEMS - self.items.len();

        for _ in (0..drop.count.0).take(room) {
            let direction = up(self.rng.between(-TOSS_DEGREES, TOSS_DEGREES));
            let speed = self.rng.between(TOSS_LEAST_SPEED, top_speed);

            let mut item = self.new_item(drop, at, earner);
            item.velocity = direction * speed;
            self.add_item(item);
        }
    }

    pub(super) fn scatter_all(&mut self, drops: &[Named<Drop>], at: Vec2, earner: PlayerId) {
        for drop in drops {
            match drop {
                Named::Id(item) => self.scatter(&Drop::of(item), at, earner),
                Named::Inline(drop) => self.scatter(drop, at, earner),
            }
        }
    }

    pub(super) fn move_items(&mut self) {
        // The list is out while each item moves, and keeps those that stay on the field.
        let mut items = mem::take(&mut self.items);
        items.retain_mut(|item| self.move_item(item));
        self.items = items;
    }

    /// Returns whether it stays on the field.
    fn move_item(&mut self, item: &mut Item) -> bool {
        let player = self.players.nearest(item.at).id;
        let ship = self.players[player].ship.at;
        let size = self.def.size.0;

        item.pulled = item.pulled || self.draws_in(player, item.at);
        if item.pulled {
            let wanted = (ship - item.at).normalize_or_zero() * PULL_SPEED;
            item.velocity += (wanted - item.velocity) * PULL_GRIP;
        } else {
            item.velocity += (self.fall_velocity() - item.velocity) * FALL_GRIP;
        }

        item.at += item.velocity * TICK_SECONDS;
        item.at.x = item.at.x.clamp(EDGE_MARGIN, size.x - EDGE_MARGIN);
        if let Some(ticks) = &mut item.ticks_left {
            *ticks = ticks.saturating_sub(1);
            item.at.y = item.at.y.clamp(EDGE_MARGIN, size.y - EDGE_MARGIN);
        }

        if item.at.distance(ship) < COLLECT_RADIUS {
            self.collect(item, player);
            return false;
        }

        let is_gone = item.at.y > size.y + MISSED_DEPTH || item.ticks_left == Some(0);
        let missed = is_gone && !item.pulled;
        if missed && matches!(item.kind, ItemKind::Medal(_)) {
            self.players[player].ledger.miss_medal(&mut self.events);
        }
        !missed
    }

    /// Whether an item is near enough to a ship, or with a magnet to one of its shots.
    fn draws_in(&self, id: PlayerId, item: Vec2) -> bool {
        let player = &self.players[id];
        let magnet = player.gun().traits.magnet_range;
        if self.goal.is_gathering() || item.distance(player.ship.at) < PULL_RADIUS + magnet {
            return true;
        }

        if magnet == 0.0 {
            return false;
        }

        let mut own_shots = self.shots.iter().filter(|shot| shot.owner == id);
        let mut beam = player.ship.beam.iter();
        own_shots.any(|shot| shot.at.distance(item) < COLLECT_RADIUS + shot.radius)
            || beam.any(|point| point.distance(item) < COLLECT_RADIUS)
    }

    fn collect(&mut self, item: &Item, id: PlayerId) {
        let at = item.at;
        let player = &mut self.players[id];
        let events = &mut self.events;

        match &item.kind {
            ItemKind::Medal(kind) => {
                player.tally.medals += 1;
                let points = player.ledger.collect_medal(*kind, events);
                events.push(Event::Medal { at, points });
            }
            ItemKind::Bomb => {
                events.push(Event::Item { item: "bomb", at });
                player.ledger.add_bomb();
            }
            ItemKind::Power(amount) => {
                events.push(Event::Item { item: "power", at });
                player.ledger.add_power(*amount, events);
            }
            ItemKind::Gauge(amount) => {
                events.push(Event::Item { item: "gauge", at });
                player.ledger.fill_gauge(*amount);
            }
            ItemKind::Life => {
                events.push(Event::Item { item: "life", at });
                player.ledger.add_lives(1, events);
            }
            ItemKind::Powerup(powerup) => self.grant(id, powerup, at),
        }

        if let Some(powerup) = &item.grants {
            self.grant(id, powerup, at);
        }
    }

    fn grant(&mut self, id: PlayerId, powerup: &str, at: Vec2) {
        self.players[id].gain_powerup(powerup);
        self.events.push(Event::Powerup {
            powerup: powerup.into(),
            at,
        });
    }
}
