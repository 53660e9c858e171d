//! The tools that `kit.json` lists, and how each adds an element to a level.

use serde_json::{Value, json};

use super::Kind;
use super::cues::{boss_index, sprite_of};
use super::gates::{add_button, add_gate};
use super::kit::KIT;
use super::label::label;
use super::strokes::{Spacing, Stroke};
use super::value::{as_f32, entries, has, members, number, points, push, remove, slot};
use crate::content::{Library, Pack, Section};
use crate::math::Vec2;

/// Something to place.
#[derive(Clone, Copy)]
pub struct Tool {
    pub label: &'static str,
    pub help: &'static str,
    pub sprite: &'static str,
    pub stroke: Stroke,
    /// Its entry in `kit.json`, which can also have these keys.
    ///
    /// | Key | Holds |
    /// | --- | --- |
    /// | `list` | The pointer of the list that it adds to |
    /// | `entry` | What each new element has besides its shape |
    /// | `spacing` | The distance between the pegs that it makes |
    /// | `picks` | The key of a cue that takes the id of what the author chose |
    /// | `from` | What that is the id of, if the key does not say |
    /// | `under` | The key of a cue that the element goes under |
    /// | `cluster`, `scale` | Where its icon shows its sprite, and how large |
    def: &'static Value,
}

/// An enemy, item or boss that a tool can place.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolChoice {
    pub id: String,
    pub name: String,
    pub sprite: String,
    /// It is the author's, and not built in.
    pub is_own: bool,
}

/// The tools for a kind of level.
pub fn tools(kind: Kind) -> Vec<Tool> {
    let defs = entries(&KIT["tools"][kind.noun()]);
    defs.iter().map(Tool::new).collect()
}

impl Tool {
    fn new(def: &'static Value) -> Self {
        let text = |key: &str| def[key].as_str().unwrap_or_default();
        Self {
            label: text("label"),
            help: text("help"),
            sprite: text("sprite"),
            stroke: Stroke::named(text("stroke")),
            def,
        }
    }

    /// Where its icon shows its sprite, and how large, for an icon of radius 1.
    pub fn icon(&self) -> Vec<(Vec2, f32)> {
        let mut places = points(&self.def["cluster"]);
        if places.is_empty() {
            places.push(Vec2::ZERO);
        }

        let scale = as_f32(&self.def["scale"]).unwrap_or(1.0);
        places.into_iter().map(|at| (at, scale)).collect()
    }

    /// What it can place, out of the enemies, items or bosses. Most tools offer no choice.
    pub fn choices(&self, pack: &Pack) -> Vec<ToolChoice> {
        let key = self.def["picks"].as_str().unwrap_or_default();
        let noun = self.def["from"].as_str().unwrap_or(key);
        let Some(section) = Section::ALL.iter().find(|section| section.noun() == noun) else {
            return Vec::new();
        };

        let choice = |id: &str| ToolChoice {
            id: id.into(),
            name: match pack.powerups.get(id) {
                Some(powerup) => powerup.name.clone(),
                None => own_boss_name(pack, *section, id).map_or_else(|| label(id), String::from),
            },
            sprite: sprite_of(pack, key, id),
            is_own: pack.has(*section, id) && !Library::stock().pack().has(*section, id),
        };
        pack.ids(*section).into_iter().map(choice).collect()
    }

    /// Adds what a stroke through `points` makes, and returns its pointer. A cue brings on what
    /// has the id `pick`, at `seconds`.
    pub fn place(
        &self,
        level: &mut Value,
        points: &[Vec2],
        pick: &str,
        seconds: f32,
    ) -> Option<String> {
        let list = self.def["list"].as_str()?;
        let mut element = self.stroke.shape(points, self.spacing())?;
        for (key, value) in members(&self.def["entry"]) {
            element[key] = value.clone();
        }

        let pointer = match list {
            "/checkpoints" => add_checkpoint(level, element),
            "/gates" => add_gate(level, element),
            "/buttons" => add_button(level, element),
            "/timeline" => {
                // Nothing drifts in an arena.
                if level["arena"] == true {
                    remove(&mut element, "/velocity");
                }
                add_cue(level, self.cue(element, pick, seconds))
            }
            _ => push(level, list, element),
        };
        Some(pointer)
    }

    fn spacing(&self) -> Option<Spacing> {
        Some(Spacing {
            gap: as_f32(&self.def["spacing"])?,
            bricks: self.def["entry"]["bricks"] == true,
        })
    }

    /// The cue that brings on an element.
    fn cue(&self, mut element: Value, pick: &str, seconds: f32) -> Value {
        let mut cue = json!({ "time": number(seconds) });
        if let Some(key) = self.def["picks"].as_str() {
            cue[key] = pick.into();
        }

        if let Some(key) = self.def["under"].as_str() {
            cue[key] = element;
            return cue;
        }

        // A line of advice has no place on the field, and nor has a section.
        if has(&element, "prompt") || has(&element, "section") {
            remove(&mut element, "/at");
        }
        for (key, value) in members(&element) {
            cue[key] = value.clone();
        }
        cue
    }
}

/// An author knows their own boss by its name. The game's own go by their shorter ids.
pub(super) fn own_boss_name<'a>(pack: &'a Pack, section: Section, id: &str) -> Option<&'a str> {
    if section != Section::Boss || Library::stock().pack().has(section, id) {
        return None;
    }
    Some(&pack.bosses.get(id)?.name)
}

/// A board has one set of checkpoints, so any after the first only adds its place.
pub(super) fn add_checkpoint(level: &mut Value, checkpoints: Value) -> String {
    if level["checkpoints"].is_object() {
        return push(level, "/checkpoints/at", checkpoints["at"][0].clone());
    }

    *slot(level, "/checkpoints") = checkpoints;
    "/checkpoints/at/0".into()
}

/// A stage has one boss, so a new one takes the place of the old.
pub(super) fn add_cue(level: &mut Value, cue: Value) -> String {
    if has(&cue, "boss")
        && let Some(index) = boss_index(level)
    {
        let pointer = format!("/timeline/{index}");
        *slot(level, &pointer) = cue;
        return pointer;
    }
    push(level, "/timeline", cue)
}
