//! One thing that an author is making. It need not be valid yet.

use serde_json::{Value, json};

use super::kit::KIT;
use super::schema::Node;
use super::text::readable;
use super::value::{
    as_f32, child, entries, field_size, get, number, parse, parse_plainly, remove, slot, typed,
};
use crate::content::board::{Pegs, Star};
use crate::content::json::Json;
use crate::content::{
    Document, Error, Format, Level, Library, MAX_FILE_BYTES, Pack, Section, Source,
};
use crate::math::Vec2;

const BOSS_SECONDS: f32 = 30.0;

/// In the order that they can refer to each other: a level to rules, and rules to a powerup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Powerup,
    Rules,
    Board,
    Stage,
    Voyage,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        ["powerup", "rules", "board", "stage", "voyage"][self as usize]
    }

    pub fn is_level(self) -> bool {
        self >= Self::Board
    }

    fn format(self) -> Format {
        match self {
            Self::Powerup => Format::PACK,
            Self::Rules => Format::RULES,
            Self::Board | Self::Stage | Self::Voyage => Format::LEVEL,
        }
    }

    pub fn of_level(level: &Level) -> Self {
        match level {
            Level::Board(_) => Self::Board,
            Level::Stage(_) => Self::Stage,
            Level::Voyage(_) => Self::Voyage,
        }
    }

    pub(super) fn node(self) -> Node {
        Node::named(["Powerup", "Rules", "BoardDef", "StageDef", "VoyageDef"][self as usize])
    }

    fn of(file: &Value) -> Option<Self> {
        match file["mode"].as_str() {
            Some("pegs") => Some(Self::Board),
            Some("shooter") => Some(Self::Stage),
            Some(_) => Some(Self::Voyage),
            None if Pack::KEYS.iter().all(|key| file.get(key).is_none()) => Some(Self::Rules),
            None => (file["powerups"].as_object()?.len() == 1).then_some(Self::Powerup),
        }
    }
}

/// A level file, a rules file, or a pack with one powerup.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub kind: Kind,
    pub value: Value,
}

impl Draft {
    /// Something small to start from.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            value: KIT["new"][kind.noun()].clone(),
        }
    }

    /// Reads a file of a format that this version knows, whether or not what it says is valid.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let json = Json::read(&source.name, &source.bytes, MAX_FILE_BYTES)?;
        Document::check_format(&json)?;
        let mut value = parse(json.text().as_bytes());
        remove(&mut value, "/$schema");
        let other = || {
            json.error_at(
                &[],
                "expected a level, rules, or a pack with exactly one powerup",
            )
        };
        Ok(Self {
            kind: Kind::of(&value).ok_or_else(other)?,
            value,
        })
    }

    /// Reads a file that must also be valid beside `library`.
    pub fn import(source: &Source, library: &Library) -> Result<Self, Error> {
        library
            .overlaid(std::slice::from_ref(source))
            .map_err(|mut errors| errors.remove(0))?;
        Self::read(source)
    }

    /// Reads a file whose keys and values must be right, though it need not be playable yet.
    pub fn import_unfinished(source: &Source) -> Result<Self, Error> {
        Document::read(source)?;
        Self::read(source)
    }

    pub fn copy_of_level(library: &Library, id: &str) -> Option<Self> {
        Self::copy_of(library, Kind::of_level(library.level(id).ok()?), id)
    }

    /// A copy of the level, rules preset or powerup that has this id.
    pub fn copy_of(library: &Library, kind: Kind, id: &str) -> Option<Self> {
        let definition = |section| {
            library
                .pack()
                .json(section, id)
                .map(|text| parse_plainly(&text))
        };
        let mut body = match kind {
            Kind::Powerup => definition(Section::Powerup)?,
            Kind::Rules => definition(Section::Rules)?,
            _ => parse_plainly(&serde_json::to_vec(library.level(id).ok()?).ok()?)
                .get(kind.noun())?
                .clone(),
        };
        kind.node().prune(&mut body);
        let mut value = json!({ "format": kind.format().0 });
        match kind {
            Kind::Powerup => value["powerups"] = json!({ id: body }),
            _ => value.as_object_mut()?.append(body.as_object_mut()?),
        }
        Some(Self { kind, value })
    }

    /// The pointer of what the editor edits: the whole file, or a pack's powerup.
    pub fn body(&self) -> String {
        let first = self.value["powerups"]
            .as_object()
            .and_then(|powerups| powerups.keys().next());
        first
            .filter(|_| self.kind == Kind::Powerup)
            .map_or_else(String::new, |id| child("/powerups", id))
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

    /// Puts any number but 1 after its name.
    #[must_use]
    pub fn numbered(mut self, number: u32) -> Self {
        let (pointer, name) = (
            child(&self.body(), "name"),
            format!("{} {number}", self.name()),
        );
        if number != 1 {
            *slot(&mut self.value, &pointer) = name.into();
        }
        self
    }

    pub fn name(&self) -> &str {
        get(&self.value, &self.body())["name"]
            .as_str()
            .filter(|name| !name.is_empty())
            .unwrap_or("Untitled")
    }

    /// The width and height of a level.
    pub fn size(&self) -> Vec2 {
        field_size(&self.value)
    }

    /// About how long a stage lasts.
    pub fn seconds(&self) -> f32 {
        let duration = as_f32(&self.value["duration"]).unwrap_or(0.0);
        if self.has_boss() {
            self.last_cue() + BOSS_SECONDS
        } else {
            self.last_cue().max(duration)
        }
    }

    fn has_boss(&self) -> bool {
        entries(&self.value["timeline"])
            .iter()
            .any(|cue| !cue["boss"].is_null())
    }

    fn last_cue(&self) -> f32 {
        entries(&self.value["timeline"])
            .iter()
            .filter_map(|cue| as_f32(&cue["time"]))
            .fold(0.0, f32::max)
            .min(14_400.0)
    }

    pub fn to_text(&self) -> String {
        readable(&self.value)
    }

    /// The file that it would be under this id.
    pub fn source(&self, id: &str) -> Source {
        Source::new(
            format!("{id}.json"),
            self.clone().with_id(id).value.to_string(),
        )
    }

    /// Brings along what an edit elsewhere has left behind.
    pub(super) fn settled(mut self) -> Self {
        if as_f32(&self.value["duration"]).is_some_and(|duration| duration <= self.last_cue())
            && !self.has_boss()
        {
            *slot(&mut self.value, "/duration") = number(self.last_cue().ceil() + 5.0);
        }
        // A button follows its gate to a new id.
        let (gates, buttons) = (
            entries(&self.value["gates"]),
            entries(&self.value["buttons"]),
        );
        let unopened = gates
            .iter()
            .find(|gate| buttons.iter().all(|button| button["opens"] != gate["id"]));
        if let Some(id) = unopened.map(|gate| gate["id"].clone()) {
            let is_stray = |index: &usize| {
                gates
                    .iter()
                    .all(|gate| gate["id"] != buttons[*index]["opens"])
            };
            for stray in (0..buttons.len()).filter(is_stray).collect::<Vec<_>>() {
                *slot(&mut self.value, &format!("/buttons/{stray}/opens")) = id.clone();
            }
        }
        let pegs = entries(&self.value["pegs"])
            .iter()
            .filter(|pegs| pegs["star"] == "always");
        let always = pegs
            .filter_map(typed::<Pegs>)
            .filter(|pegs| pegs.star() == Star::Always);
        let least = always.map(|pegs| pegs.count() as u64).sum::<u64>();
        if self.value["stars"].as_u64().unwrap_or(0) < least {
            *slot(&mut self.value, "/stars") = least.into();
        }
        self
    }
}
