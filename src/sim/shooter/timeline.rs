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
    cue: usize,
    at: Vec2,
    flipped: bool,
}

#[derive(Clone)]
pub(super) struct Timeline {
    entries: Arc<Vec<Entry>>,
    next: usize,
    /// For each cue, the members of its wave that have yet to be destroyed.
    survivors: Vec<u32>,
}

impl Timeline {
    pub fn new(def: &StageDef, pack: &Pack, drill: Option<Drill>) -> Self {
        let (mut entries, mut survivors) = (Vec::new(), Vec::new());
        for (index, cue) in def.timeline.iter().enumerate() {
            let before = entries.len();
            match drill {
                Some(Drill::Practice { .. }) if cue.boss.is_some() => {
                    entries.extend(unfold(index, cue, 0, def, pack))
                }
                Some(Drill::Practice { .. }) => {}
                Some(Drill::Stress { .. }) if cue.boss.is_some() || cue.prompt.is_some() => {}
                _ => entries.extend(unfold(index, cue, cue.time.ticks(), def, pack)),
            }
            survivors.push((entries.len() - before) as u32);
        }
        entries.sort_by_key(|entry| entry.tick);
        Self {
            entries: Arc::new(entries),
            next: 0,
            survivors,
        }
    }

    /// Notes a kill, and returns whether that finished the whole wave.
    pub(crate) fn wipes_out(&mut self, cue: usize) -> bool {
        self.survivors[cue] -= 1;
        self.survivors[cue] == 0
    }
}

fn unfold(index: usize, cue: &Cue, start_tick: u32, def: &StageDef, pack: &Pack) -> Vec<Entry> {
    let single = Formation::default();
    let formation = cue
        .formation
        .as_ref()
        .and_then(|it| it.resolve(&pack.formations))
        .map_or(&single, |it| it);
    let sides = if cue.mirror && cue.boss.is_none() {
        &[false, true][..]
    } else {
        &[cue.flip]
    };
    let mut entries = Vec::new();
    for rank in 0..formation.ranks.0 {
        for (place, &flipped) in formation
            .places
            .iter()
            .flat_map(|place| sides.iter().map(move |side| (place, side)))
        {
            let at = cue.at.unwrap_or_default().0 + place.0 + formation.step.0 * rank as f32;
            let at = if flipped {
                vec2(def.size.0.x - at.x, at.y)
            } else {
                at
            };
            entries.push(Entry {
                tick: start_tick + rank * formation.every.ticks(),
                cue: index,
                at,
                flipped,
            });
        }
    }
    entries
}

impl Stage {
    pub(super) fn run_timeline(&mut self) {
        let (def, entries) = (self.def.clone(), self.timeline.entries.clone());
        while let Some(entry) = entries
            .get(self.timeline.next)
            .filter(|entry| entry.tick <= self.tick)
        {
            self.timeline.next += 1;
            let cue = &def.timeline[entry.cue];
            if let Some(id) = &cue.enemy {
                let kind = &self.pack.enemies[id];
                let mut enemy = Enemy::new(kind.clone(), entry.at, entry.flipped);
                enemy.fly(cue.path.as_ref().or(kind.path.as_ref()), &self.pack);
                enemy.arm(cue.pattern.as_ref().or(kind.pattern.as_ref()), &self.pack);
                enemy.wave = Some(entry.cue);
                self.add_enemy(enemy);
            } else if let Some(peg) = &cue.peg {
                self.add_peg(peg, entry.at, entry.flipped);
            } else if let Some(item) = &cue.item {
                self.place_item(
                    &Drop {
                        amount: cue.amount,
                        grants: cue.grants.clone(),
                        ..Drop::of(item)
                    },
                    entry.at,
                );
            } else if let Some(wall) = &cue.wall {
                self.walls.add(wall, entry.flipped.then_some(def.size.0.x));
            } else if let Some(boss) = &cue.boss {
                self.summon_boss(boss, entry.at);
            } else if let Some(text) = &cue.prompt {
                self.events.push(Event::Prompt { text: text.clone() });
            }
        }
    }
}
