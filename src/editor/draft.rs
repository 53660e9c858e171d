//! One thing that an author is making. It need not be valid yet.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Kind;
use super::cues::{boss_index, time_of_last_cue};
use super::kit::KIT;
use super::label::{id_from, is_drafts, label};
use super::text::readable;
use super::value::{
    as_f32, child, field_size, first_key, get, parse, parse_plainly, remove, slot, typed,
};
use crate::content::audit::Audit;
use crate::content::json::{Json, Limits};
use crate::content::{Document, Error, Library, Pack, Source};
use crate::math::Vec2;

/// A guess at how long the fight with a boss lasts.
const BOSS_SECONDS: f32 = 30.0;

/// A level file, a rules file, or a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub kind: Kind,
    /// The whole file.
    pub value: Value,
}

impl Draft {
    /// The id that a draft goes by while it is looked over. No file can have it.
    pub(super) const PASSING_ID: &str = "*";

    /// Something small to start from.
    pub fn new(kind: Kind) -> Self {
        let start = KIT["new"][kind.noun()].clone();
        match kind {
            Kind::Definition(_) => Self::holding(kind, &id_from(kind.noun()), start),
            _ => Self { kind, value: start },
        }
    }

    /// The file for a level, for rules, or for one definition with this id.
    pub(super) fn holding(kind: Kind, id: &str, mut body: Value) -> Self {
        let mut value = json!({ "format": kind.format().0 });
        if kind.is_pack() {
            value[kind.section().key()] = json!({ id: body });
        } else if let (Some(file), Some(keys)) = (value.as_object_mut(), body.as_object_mut()) {
            file.append(keys);
        }
        Self { kind, value }
    }

    /// Reads a file of a format that this version knows, whether or not what it says is valid.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let json = Json::read(&source.name, &source.bytes, Limits::CONTENT)?;
        Document::check_format(&json)?;

        let mut value = parse(json.text().as_bytes());
        remove(&mut value, "/$schema");

        let Some(kind) = Kind::of_file(&value) else {
            let message = "this pack defines nothing";
            return Err(json.error_at(&[], message));
        };
        Ok(Self { kind, value })
    }

    /// Reads a file that must also be valid beside `library`.
    pub fn import(source: &Source, library: &Library) -> Result<Self, Error> {
        let draft = Self::read(source)?;
        draft
            .kind
            .add(&mut library.clone(), Self::PASSING_ID, source)?;
        Ok(draft)
    }

    /// Reads a file whose keys and values must be right, though it need not be playable yet.
    pub fn import_unfinished(source: &Source) -> Result<Self, Error> {
        Document::read(source)?;
        Self::read(source)
    }

    pub fn copy_of_level(library: &Library, id: &str) -> Option<Self> {
        let kind = Kind::of_level(library.level(id).ok()?);
        Self::copy_of(library, kind, id)
    }

    /// A copy of the level, rules preset or definition that has this id.
    pub fn copy_of(library: &Library, kind: Kind, id: &str) -> Option<Self> {
        let body = if kind.is_level() {
            level_body(library, kind, id)?
        } else {
            kind.node().copy_of(library.pack(), kind.section(), id)?
        };
        Some(Self::holding(kind, id, body))
    }

    /// The pointer of what the editor edits: the whole file, or a pack's definition.
    pub fn body(&self) -> String {
        let section = self.kind.section().key();
        if self.kind.is_pack()
            && let Some(id) = first_key(&self.value[section])
        {
            return child(&child("", section), id);
        }
        String::new()
    }

    /// What it holds, if its values fit their keys. What that refers to has not been checked.
    pub fn body_as<T: DeserializeOwned>(&self) -> Option<T> {
        typed(get(&self.value, &self.body()))
    }

    /// Makes a powerup go by this id. A level or rules file takes its id from its file name.
    #[must_use]
    pub fn with_id(mut self, id: &str) -> Self {
        if self.kind == Kind::Powerup {
            let body = get(&self.value, &self.body()).clone();
            *slot(&mut self.value, "/powerups") = json!({ id: body });
        }
        self
    }

    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        let pointer = child(&self.body(), "name");
        *slot(&mut self.value, &pointer) = name.into();
        self
    }

    /// What lists call it, which is never empty.
    pub fn name(&self) -> &str {
        match get(&self.value, &self.body())["name"].as_str() {
            None | Some("") => "Untitled",
            Some(name) => name,
        }
    }

    /// The same, for what may have only an id to go by.
    pub fn name_or_label(&self, id: &str) -> String {
        let body = get(&self.value, &self.body());
        let given = ["name", "title"]
            .into_iter()
            .find_map(|key| body[key].as_str());
        match given.filter(|name| !name.is_empty()) {
            Some(name) => name.into(),
            None if is_drafts(id) => self.name().into(),
            None => label(id),
        }
    }

    /// The width and height of a level.
    pub fn size(&self) -> Vec2 {
        field_size(&self.value)
    }

    /// About how long a stage lasts.
    pub fn seconds(&self) -> f32 {
        let last_cue = time_of_last_cue(&self.value);
        if boss_index(&self.value).is_some() {
            return last_cue + BOSS_SECONDS;
        }

        let duration = as_f32(&self.value["duration"]).unwrap_or(0.0);
        last_cue.max(duration)
    }

    /// When a stage ends, if its file says, and what ends it.
    pub fn ending(&self) -> Option<(f32, &'static str)> {
        if let Some(boss) = boss_index(&self.value) {
            let time = as_f32(&self.value["timeline"][boss]["time"]).unwrap_or(0.0);
            return Some((time, "Ends with the boss"));
        }

        let duration = as_f32(&self.value["duration"]).map(|time| (time, "End"));
        duration.or(as_f32(&self.value["time_limit"]).map(|time| (time, "Time limit")))
    }

    pub fn to_text(&self) -> String {
        readable(&self.value)
    }

    /// The file that it would be under this id.
    pub fn source(&self, id: &str) -> Source {
        let text = self.clone().with_id(id).value.to_string();
        Source::new(format!("{id}.json"), text)
    }

    /// The ids that it names and does not define itself. None, if its values do not fit their keys.
    pub(super) fn outside_ids(&self, id: &str) -> BTreeSet<String> {
        let (links, own) = match Document::read(&self.source(id)) {
            Ok((_, Document::Level(level))) => (Audit::of(&level).links, level.own_pack()),
            Ok((_, Document::Rules(rules))) => (Audit::of(&rules).links, Pack::default()),
            Ok((_, Document::Pack(pack))) => (Audit::of(&*pack).links, *pack),
            Err(_) => return BTreeSet::new(),
        };

        let outside = links
            .into_iter()
            .filter(|link| !own.has(link.section, &link.id));
        outside.map(|link| link.id).collect()
    }

    /// Adds it to a library under `id`, or says the first thing that is wrong.
    pub(super) fn add_to(&self, library: &mut Library, id: &str) -> Result<(), Error> {
        // A draft is no file that the author can open, so only the key path says where.
        let unplaced = |error| Error {
            file: String::new(),
            line: None,
            ..error
        };
        self.kind
            .add(library, id, &self.source(id))
            .map_err(unplaced)
    }

    /// The library with this draft in it under `id`.
    pub(super) fn added_to(&self, library: &Library, id: &str) -> Result<Library, Error> {
        let mut library = library.clone();
        self.add_to(&mut library, id)?;
        Ok(library)
    }
}

/// A level as an author would write it, if it is of this kind.
fn level_body(library: &Library, kind: Kind, id: &str) -> Option<Value> {
    let text = serde_json::to_vec(library.level(id).ok()?).ok()?;

    // The game writes a level as the only value of an object, under the name of its kind.
    let mut body = parse_plainly(&text).get(kind.noun())?.clone();
    kind.node().prune(&mut body);
    Some(body)
}
