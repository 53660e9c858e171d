//! Brings on a stage's waves, items, walls, prompts and boss at their times.

use std::sync::Arc;

use super::Stage;
use super::enemies::Enemy;
use crate::content::Pack;
use crate::content::enemy::{Drop, Formation};
use crate::content::stage::{Cue, StageDef};
use crate::math::{Vec2, vec2};
use crate::sim::{Drill, Event};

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
}

impl Timeline {
    pub fn new(def: &StageDef, pack: &Pack, drill: Option<Drill>) -> Self {
        let mut entries = Vec::new();
        let mut survivors = Vec::new();

        for (index, cue) in def.timeline.iter().enumerate() {
            let members = match start_tick(cue, drill) {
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
        }
    }

    /// Notes a kill, and returns whether that finished the whole wave.
    pub fn note_kill(&mut self, cue: usize) -> bool {
        self.survivors[cue] -= 1;
        self.survivors[cue] == 0
    }
}

/// When a cue starts, unless the drill leaves it out.
fn start_tick(cue: &Cue, drill: Option<Drill>) -> Option<u32> {
    match drill {
        Some(Drill::Practice { .. }) if cue.boss.is_some() => Some(0),
        Some(Drill::Practice { .. }) => None,
        Some(Drill::Stress { .. }) if cue.boss.is_some() || cue.prompt.is_some() => None,
        _ => Some(cue.time.ticks()),
    }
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
    let flips: &[bool] = if cue.mirror && cue.boss.is_none() {
        &[false, true]
    } else {
        &[cue.flip]
    };

    let mut entries = Vec::new();
    for rank in 0..formation.ranks.0 {
        for place in &formation.places {
            let tick = start_tick + rank * formation.every.ticks();
            let at = origin + place.0 + formation.step.0 * rank as f32;
            let mirrored = vec2(def.size.0.x - at.x, at.y);

            for &flipped in flips {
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
    pub(super) fn run_timeline(&mut self) {
        let def = self.def.clone();
        let entries = self.timeline.entries.clone();

        while let Some(entry) = entries.get(self.timeline.next)
            && entry.tick <= self.tick
        {
            self.timeline.next += 1;
            self.bring_on(entry, &def.timeline[entry.cue]);
        }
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
            self.summon_boss(boss, entry.at);
        } else if let Some(text) = &cue.prompt {
            self.events.push(Event::Prompt { text: text.clone() });
        }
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
        self.add_enemy(enemy);
    }
}
