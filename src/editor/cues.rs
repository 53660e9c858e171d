//! The entries of a stage's timeline: what each brings on, when, and on which side.

use serde_json::Value;

use super::label::label;
use super::limits;
use super::value::{as_f32, entries, field_size, get, has, number, slot};
use crate::content::Pack;
use crate::math::Vec2;
use crate::theme::sprites;

/// The keys that say what a cue brings on.
const CUE_KEYS: [&str; 9] = [
    "enemy", "peg", "item", "wall", "boss", "midboss", "section", "landmark", "prompt",
];
/// A cue can be dragged as far as this, in seconds, which leaves time for the stage to end.
const LATEST_DRAGGED: f32 = 14_000.0;

/// What an entry of a timeline brings on, and when.
pub struct CueInfo {
    pub time: f32,
    /// Which of its keys says what it is.
    pub key: &'static str,
    /// The id under that key, if it holds one.
    pub id: String,
}

impl CueInfo {
    pub(super) fn of(cue: &Value) -> Option<Self> {
        let key = CUE_KEYS.into_iter().find(|key| has(cue, key))?;
        Some(Self {
            time: time_of(cue),
            key,
            id: cue[key].as_str().unwrap_or_default().into(),
        })
    }

    pub(super) fn name(&self) -> String {
        match self.key {
            "enemy" => "Wave".into(),
            "prompt" => "Advice".into(),
            "midboss" => "Mid-boss".into(),
            key => label(key),
        }
    }
}

/// Whether a pointer leads to a cue, or into one.
pub fn is_in_timeline(pointer: &str) -> bool {
    pointer.starts_with("/timeline/")
}

fn time_of(cue: &Value) -> f32 {
    as_f32(&cue["time"]).unwrap_or(0.0)
}

pub fn time_of_last_cue(level: &Value) -> f32 {
    let times = entries(&level["timeline"]).iter().map(time_of);
    times.fold(0.0, f32::max).min(limits::latest_cue())
}

/// Where in the timeline the boss is.
pub fn boss_index(level: &Value) -> Option<usize> {
    let timeline = entries(&level["timeline"]);
    timeline.iter().position(|cue| has(cue, "boss"))
}

/// Whether a cue plays only on the other side of the field from where it is written.
pub fn is_flipped(element: &Value) -> bool {
    element["flip"] == true && element["mirror"] != true
}

/// Takes a place from where an element is written to where it plays, or back.
pub fn across_if_flipped(level: &Value, element: &str, at: Vec2) -> Vec2 {
    if is_flipped(get(level, element)) {
        at.with_x(field_size(level).x - at.x)
    } else {
        at
    }
}

/// Makes cues later, or earlier as far as the start.
pub fn retime(level: &mut Value, selection: &[String], seconds: f32) {
    let mut old_times = Vec::new();
    let mut delay = seconds;
    for pointer in selection {
        let cue = get(level, pointer);
        if is_in_timeline(pointer) && cue.is_object() {
            let time = time_of(cue);
            delay = delay.max(-time);
            old_times.push((pointer, time));
        }
    }
    if delay == 0.0 {
        return;
    }

    for (pointer, time) in old_times {
        let new_time = (time + delay).min(LATEST_DRAGGED);
        *slot(level, &format!("{pointer}/time")) = number(new_time);
    }
}

/// The sprite that stands for what a cue brings on, given the cue's key and the id there.
pub fn sprite_of(pack: &Pack, key: &str, id: &str) -> String {
    let sprite = match key {
        "enemy" => pack.enemies.get(id).map(|enemy| enemy.sprite.clone()),
        "boss" | "midboss" => boss_sprite(pack, id),
        "section" => Some(sprites::SECTION.into()),
        "landmark" => Some(sprites::LANDMARK.into()),
        "item" => item_sprite(pack, id).map(String::from),
        "peg" => Some(sprites::PEG.into()),
        "wall" => Some(sprites::WALL.into()),
        _ => None,
    };
    sprite.unwrap_or_else(|| sprites::GUIDE_DOT.into())
}

fn boss_sprite(pack: &Pack, id: &str) -> Option<String> {
    let body = pack.bosses.get(id)?.body.resolve(&pack.enemies)?;
    Some(body.sprite.clone())
}

fn item_sprite<'a>(pack: &'a Pack, id: &str) -> Option<&'a str> {
    match id {
        "medal" => Some(sprites::MEDAL),
        "bomb" => Some(sprites::BOMB),
        "power" => Some(sprites::POWER_ITEM),
        "gauge" => Some(sprites::GAUGE_ITEM),
        "life" => Some(sprites::LIFE_ITEM),
        powerup => Some(&pack.powerups.get(powerup)?.icon),
    }
}
