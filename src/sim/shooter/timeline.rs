//! Brings on a stage's waves, items, walls, prompts and boss at their times.

use crate::content::cue::Wall;
use std::sync::Arc;

use super::Stage;
use super::enemies::Enemy;
use crate::content::Pack;
use crate::content::cue::Cue;
use crate::content::enemy::{Drop, Formation};
use crate::content::stage::StageDef;
use crate::math::{TICK_SECONDS, Vec2, seconds, ticks, vec2};
use crate::sim::{Drill, Event};

/// The timeline counts in these parts of a tick, so that it can slow to a halt and set off again.
/// Each takes as many ticks.
const PARTS_PER_TICK: u32 = 128;
/// No cue is later than this.
const LATEST_FIRST_TICK: u32 = ticks(14_400.0);

/// One thing to bring on: a cue, or one member of a cue's wave.
struct Entry {
    tick: u32,
    /// The cue's place in the stage's timeline.
    cue: usize,
    at: Vec2,
    /// Left and right are swapped.
    flipped: bool,
}

/// A stage's cues, and how far through them it is.
#[derive(Clone)]
pub(super) struct Timeline {
    /// In order of time.
    entries: Arc<Vec<Entry>>,
    /// The first entry that has yet to be brought on.
    next: usize,
    /// For each cue, the members of its wave that have yet to be destroyed.
    survivors: Vec<u32>,
    /// The tick of the timeline that play began at.
    first_tick: u32,
    /// How far it has fallen behind by waiting for mid-bosses, in parts of a tick.
    lag: u32,
    /// How many parts of each tick it is losing at present.
    brake: u32,
    /// The last mid-boss was beaten quickly.
    pub has_bonus: bool,
}

impl Timeline {
    pub fn new(def: &StageDef, pack: &Pack, drill: Option<Drill>) -> Self {
        let first_tick = first_tick(def, drill);
        let mut entries = Vec::new();
        let mut survivors = Vec::new();

        for (index, cue) in def.timeline.iter().enumerate() {
            let members = match start_tick(cue, drill, first_tick) {
                Some(tick) => unfold(index, tick, def, pack),
                None => Vec::new(),
            };
            survivors.push(members.len() as u32);
            entries.extend(members);
        }

        entries.sort_by_key(|entry| entry.tick);
        Self {
            entries: Arc::new(entries),
            next: 0,
            survivors,
            first_tick,
            lag: 0,
            brake: 0,
            has_bonus: false,
        }
    }

    /// Whether everything has been brought on.
    pub fn is_spent(&self) -> bool {
        self.next == self.entries.len()
    }

    /// Notes a kill, and returns whether that finished the whole wave.
    pub fn note_kill(&mut self, cue: usize) -> bool {
        self.survivors[cue] -= 1;
        self.survivors[cue] == 0
    }
}

/// The tick of the timeline that a drill starts at.
pub(super) fn first_tick(def: &StageDef, drill: Option<Drill>) -> u32 {
    match drill {
        Some(Drill::Practice { .. }) => def.boss_cue().map_or(0, |cue| cue.time.ticks()),
        Some(Drill::Section { section }) => def
            .sections()
            .get(section)
            .map_or(0, |(seconds, _)| ticks(*seconds)),
        Some(Drill::Rehearsal { first_tick, .. }) => first_tick.min(LATEST_FIRST_TICK),
        Some(Drill::Stress { .. } | Drill::Duel) | None => 0,
    }
}

/// When a cue starts, unless the drill leaves it out.
fn start_tick(cue: &Cue, drill: Option<Drill>, first_tick: u32) -> Option<u32> {
    let is_still = |wall: &Wall| wall.velocity.0 == Vec2::ZERO;
    let stays_on_field = cue.boss.is_some() || cue.wall.as_ref().is_some_and(is_still);

    let is_played = match drill {
        Some(Drill::Practice { .. }) => cue.boss.is_some(),
        Some(Drill::Stress { .. }) => {
            cue.boss.is_none() && cue.midboss.is_none() && cue.prompt.is_none()
        }
        _ => cue.time.ticks() >= first_tick || stays_on_field,
    };
    is_played.then_some(cue.time.ticks())
}

/// The entries of one cue: each place of each rank of its formation, on one side or on both.
fn unfold(cue_index: usize, start_tick: u32, def: &StageDef, pack: &Pack) -> Vec<Entry> {
    let cue = &def.timeline[cue_index];
    let origin = cue.at.unwrap_or_default().0;

    let single = Formation::default();
    let named = cue.formation.as_ref();
    let formation: &Formation = match named.and_then(|named| named.resolve(&pack.formations)) {
        Some(formation) => formation,
        None => &single,
    };

    let mut entries = Vec::new();
    for rank in 0..formation.ranks.0 {
        for place in &formation.places {
            let tick = start_tick + rank * formation.every.ticks();
            let at = origin + place.0 + formation.step.0 * rank as f32;
            let mirrored = vec2(def.size.0.x - at.x, at.y);

            for &flipped in cue.sides() {
                entries.push(Entry {
                    tick,
                    cue: cue_index,
                    at: if flipped { mirrored } else { at },
                    flipped,
                });
            }
        }
    }
    entries
}

impl Stage {
    /// The tick that the timeline has reached. It waits for a mid-boss, and the stage's own does not.
    pub fn timeline_tick(&self) -> u32 {
        self.timeline.first_tick + self.tick - self.timeline.lag / PARTS_PER_TICK
    }

    /// The same in seconds, and not rounded, as it was this share of a tick ago.
    pub fn timeline_seconds(&self, ticks_ago: f32) -> f32 {
        let in_ticks = |parts: u32| parts as f32 / PARTS_PER_TICK as f32;
        let pace = 1.0 - in_ticks(self.timeline.brake);
        let lost = in_ticks(self.timeline.lag) + ticks_ago * pace;
        seconds(self.timeline.first_tick + self.tick) - lost * TICK_SECONDS
    }

    /// How far the ground will have gone once this tick is over.
    pub(super) fn next_distance(&self) -> f32 {
        self.scroll.distance_at(self.timeline_seconds(-1.0))
    }

    pub fn is_waiting_for_midboss(&self) -> bool {
        self.boss.as_ref().is_some_and(|fight| fight.is_midboss)
    }

    pub(super) fn run_timeline(&mut self) {
        let def = self.def.clone();
        let entries = self.timeline.entries.clone();

        while let Some(entry) = entries.get(self.timeline.next)
            && entry.tick <= self.timeline_tick()
            && !self.is_waiting_for_midboss()
        {
            let cue = &def.timeline[entry.cue];
            // There is one fight at a time. A boss waits its turn, and a mid-boss misses it.
            if self.boss.is_some() && cue.boss.is_some() {
                break;
            }

            self.timeline.next += 1;
            if !cue.bonus || self.timeline.has_bonus {
                self.bring_on(entry, cue);
            }
        }

        self.timeline.brake = if self.is_waiting_for_midboss() {
            (self.timeline.brake + 1).min(PARTS_PER_TICK)
        } else {
            self.timeline.brake.saturating_sub(1)
        };
    }

    /// Call it as the stage's own tick goes up.
    pub(super) fn hold_timeline_back(&mut self) {
        self.timeline.lag = self.timeline.lag.saturating_add(self.timeline.brake);
    }

    fn bring_on(&mut self, entry: &Entry, cue: &Cue) {
        if let Some(id) = &cue.enemy {
            self.add_wave_member(id, entry, cue);
        } else if let Some(peg) = &cue.peg {
            self.add_peg(peg, entry.at, entry.flipped);
        } else if let Some(item) = &cue.item {
            let drop = Drop {
                amount: cue.amount,
                grants: cue.grants.clone(),
                ..Drop::of(item)
            };
            self.place_item(&drop, entry.at);
        } else if let Some(wall) = &cue.wall {
            let mirror_width = entry.flipped.then_some(self.def.size.0.x);
            self.walls.add(wall, mirror_width);
        } else if let Some(boss) = &cue.boss {
            self.summon_boss(boss, entry.at, cue);
        } else if let Some(midboss) = &cue.midboss
            && self.boss.is_none()
        {
            self.summon_boss(midboss, entry.at, cue);
        } else if let Some(section) = &cue.section {
            self.start_section(&section.name);
        } else if let Some(text) = &cue.prompt {
            self.events.push(Event::Prompt { text: text.clone() });
        }
    }

    fn start_section(&mut self, name: &str) {
        self.events.push(Event::SectionStart {
            section: self.sections_reached,
            name: name.into(),
        });
        self.sections_reached += 1;
    }

    /// The cue's path and pattern take the place of the enemy's own.
    fn add_wave_member(&mut self, id: &str, entry: &Entry, cue: &Cue) {
        let def = &self.pack.enemies[id];
        let path = cue.path.as_ref().or(def.path.as_ref());
        let pattern = cue.pattern.as_ref().or(def.pattern.as_ref());

        let mut enemy = Enemy::new(def.clone(), entry.at, entry.flipped);
        enemy.fly(path, &self.pack);
        enemy.arm(pattern, &self.pack);
        enemy.wave = Some(entry.cue);

        // The ground may have gone on while the timeline came to a halt.
        if def.ground {
            enemy.distance = self.scroll.distance_at(seconds(entry.tick));
        }
        self.add_enemy(enemy);
    }
}
