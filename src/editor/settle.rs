//! Brings along the parts of a level that an edit elsewhere has left behind.

use serde_json::Value;

use super::Kind;
use super::cues::{boss_index, time_of_last_cue};
use super::gates::reconnect_buttons;
use super::kit::KIT;
use super::value::{as_f32, entries, number, remove, slot, typed};
use crate::content::board::{Pegs, Star};

/// A stage that has to be made longer goes on for this long after its last cue.
const CLOSING_SECONDS: f32 = 5.0;

/// What the author asked for, of the values that have to cover what is placed. Each is raised as
/// far as it must be, and comes back down as far as this.
#[derive(Clone)]
pub(super) struct Wishes {
    stars: Value,
    duration: Value,
}

impl Wishes {
    /// A value that only just covers what is placed is taken to have been raised.
    pub fn guessed_from(level: &Value) -> Self {
        let mut wishes = Self {
            stars: level["stars"].clone(),
            duration: level["duration"].clone(),
        };

        if level["stars"] == fixed_stars(level) {
            wishes.stars = Value::Null;
        }

        let usual = &KIT["new"][Kind::Stage.noun()]["duration"];
        let duration = as_f32(&level["duration"]);
        if duration == Some(raised_duration(level)) && duration > as_f32(usual) {
            wishes.duration = usual.clone();
        }
        wishes
    }

    /// Follows an edit that turned `before` into `level`.
    pub fn settle(&mut self, before: &Value, level: &mut Value) {
        for (key, wish) in [("stars", &mut self.stars), ("duration", &mut self.duration)] {
            if level[key] != before[key] {
                *wish = level[key].clone();
            }
        }

        self.cover_fixed_stars(before, level);
        self.outlast_the_cues(level);
        follow_renamed_gates(before, level);
    }

    /// A board has at least as many stars as it has pegs that are always stars.
    fn cover_fixed_stars(&self, before: &Value, level: &mut Value) {
        let fixed = fixed_stars(level);

        if self.stars.as_u64().unwrap_or(0) < fixed {
            *slot(level, "/stars") = fixed.into();
        } else if fixed != fixed_stars(before) {
            restore(level, "/stars", &self.stars);
        }
    }

    fn outlast_the_cues(&self, level: &mut Value) {
        let Some(wished) = as_f32(&self.duration) else {
            return;
        };

        if wished <= time_of_last_cue(level) && boss_index(level).is_none() {
            *slot(level, "/duration") = number(raised_duration(level));
        } else {
            restore(level, "/duration", &self.duration);
        }
    }
}

fn restore(level: &mut Value, pointer: &str, wish: &Value) {
    if wish.is_null() {
        remove(level, pointer);
    } else {
        *slot(level, pointer) = wish.clone();
    }
}

fn raised_duration(level: &Value) -> f32 {
    time_of_last_cue(level).ceil() + CLOSING_SECONDS
}

fn fixed_stars(level: &Value) -> u64 {
    entries(&level["pegs"])
        .iter()
        // Reading an entry is slow, so most are ruled out first.
        .filter(|pegs| pegs["star"] == "always")
        .filter_map(typed::<Pegs>)
        .filter(|pegs| pegs.star() == Star::Always)
        .map(|pegs| pegs.count() as u64)
        .sum()
}

/// A button follows its gate to a new id. One whose gate is deleted is left with none.
fn follow_renamed_gates(before: &Value, level: &mut Value) {
    let old_gates = entries(&before["gates"]);
    let gates = entries(&level["gates"]).to_vec();
    if gates.len() != old_gates.len() {
        return;
    }

    for (old, new) in old_gates.iter().zip(&gates) {
        let is_still_used = gates.iter().any(|gate| gate["id"] == old["id"]);
        if !is_still_used {
            reconnect_buttons(level, &old["id"], &new["id"]);
        }
    }
}
