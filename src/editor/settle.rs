//! Brings along the parts of a level that an edit elsewhere has left behind.

use serde_json::Value;

use super::cues::{boss_index, time_of_last_cue};
use super::value::{as_f32, entries, number, slot, typed};
use crate::content::board::{Pegs, Star};

/// A stage that has to be made longer goes on for this long after its last cue.
const CLOSING_SECONDS: f32 = 5.0;

pub fn settle(level: &mut Value) {
    outlast_the_cues(level);
    reconnect_buttons(level);
    allow_for_fixed_stars(level);
}

fn outlast_the_cues(level: &mut Value) {
    let Some(duration) = as_f32(&level["duration"]) else {
        return;
    };
    let last_cue = time_of_last_cue(level);
    if duration <= last_cue && boss_index(level).is_none() {
        *slot(level, "/duration") = number(last_cue.ceil() + CLOSING_SECONDS);
    }
}

/// A button that opens nothing takes the first gate that nothing opens. So it follows its gate to
/// a new id.
fn reconnect_buttons(level: &mut Value) {
    let gates = entries(&level["gates"]);
    let buttons = entries(&level["buttons"]);
    let opens = |button: &Value, gate: &Value| button["opens"] == gate["id"];

    let is_unopened = |gate: &&Value| !buttons.iter().any(|button| opens(button, gate));
    let Some(unopened) = gates.iter().find(is_unopened) else {
        return;
    };
    let id = unopened["id"].clone();

    let is_stray = |index: &usize| !gates.iter().any(|gate| opens(&buttons[*index], gate));
    let strays: Vec<usize> = (0..buttons.len()).filter(is_stray).collect();
    for index in strays {
        *slot(level, &format!("/buttons/{index}/opens")) = id.clone();
    }
}

/// A board has at least as many stars as it has pegs that are always stars.
fn allow_for_fixed_stars(level: &mut Value) {
    let fixed_stars: u64 = entries(&level["pegs"])
        .iter()
        // Reading an entry is slow, so most are ruled out first.
        .filter(|pegs| pegs["star"] == "always")
        .filter_map(typed::<Pegs>)
        .filter(|pegs| pegs.star() == Star::Always)
        .map(|pegs| pegs.count() as u64)
        .sum();

    if level["stars"].as_u64().unwrap_or(0) < fixed_stars {
        *slot(level, "/stars") = fixed_stars.into();
    }
}
