//! One row of a form, and the changes that it can make to a draft.

use serde_json::{Value, json};

use super::cues::is_in_timeline;
use super::first_values::{first_value, first_value_of_variant};
use super::kit::KIT;
use super::label::label_of_id;
use super::limits;
use super::paths::enemys_own;
use super::schema::{Node, Shape};
use super::tools::own_boss_name;
use super::value::{child, entries, first_key, get, number, parent, point, push, remove, slot};
use crate::content::art::Rgba;
use crate::content::media::MediaKind;
use crate::content::{Pack, Section};
use crate::math::{Vec2, vec2};

/// The choice of a menu that leaves its key out.
const NONE: &str = "";
/// The choice of a menu that writes a definition in place. No id in a menu is this.
const CUSTOM: &str = "\0";

/// A spinner takes its stride from this far on, so that at 5 it goes up by 1 and down by 0.5.
const LOOK_AHEAD: f64 = 1e-4;
/// A number within this share of a stride from a multiple of it counts as on that multiple.
const STRIDE_TOLERANCE: f64 = 1e-3;

/// How a property is shown, with its value.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Switch(bool),
    Number(f64),
    Point(Vec2),
    Text(String),
    /// As it is written, such as `#40c8ff`.
    Color(String),
    /// The choice in force: empty for none, and `None` for a definition written in place.
    Menu(Option<String>),
    /// The rows inside follow it while it is open. With `entries`, more can be added.
    Group {
        open: bool,
        entries: Option<usize>,
    },
    /// An optional key that is left out.
    Unset,
}

/// What a menu chooses among.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Ids(Section),
    Files(MediaKind),
}

/// Whether a property can be taken out of its draft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Fixed,
    /// With whether it is given.
    Optional(bool),
    /// It is one of a list, and can be removed.
    Entry,
}

/// A list or choice that is still only a default, and has to be written before it can change.
#[derive(Clone)]
pub(super) struct Unwritten {
    pub pointer: String,
    pub default: &'static Value,
}

/// One key or entry of a draft, as a row of a form.
#[derive(Clone)]
pub struct Property {
    pub pointer: String,
    pub label: String,
    pub help: &'static str,
    /// How many rows it is inside.
    pub depth: usize,
    pub widget: Widget,
    pub presence: Presence,
    /// For an entry of a map, its key, which the author can change.
    pub id: Option<String>,
    pub(super) node: Node,
    /// The default that it is, or is part of.
    pub(super) unwritten: Option<Unwritten>,
}

impl Property {
    fn write_defaults(&self, draft: &mut Value) {
        if let Some(unwritten) = &self.unwritten {
            *slot(draft, &unwritten.pointer) = unwritten.default.clone();
        }
    }

    pub fn set(&self, draft: &mut Value, value: Value) {
        self.write_defaults(draft);
        *slot(draft, &self.pointer) = value;
    }

    /// Gives an optional key a value.
    pub fn give(&self, draft: &mut Value, pack: &Pack) {
        let (_, key) = parent(&self.pointer).unwrap_or_default();
        self.set(draft, first_value(self.node, &key, pack));
    }

    /// Leaves out a key, or removes an entry.
    pub fn clear(&self, draft: &mut Value) {
        self.write_defaults(draft);
        remove(draft, &self.pointer);
    }

    /// Adds an entry to a group, and returns its pointer. With nothing suggested, a plain list repeats its last entry.
    pub fn add(&self, draft: &mut Value, pack: &Pack) -> Option<String> {
        self.write_defaults(draft);

        match self.node.shape() {
            Shape::List(inner) => {
                let is_plain = !matches!(inner.shape(), Shape::Choice(_));
                let last = entries(get(draft, &self.pointer)).last();
                let entry = match (self.suggested_entry(inner), last) {
                    (Some(suggested), _) => suggested.clone(),
                    (None, Some(last)) if is_plain => last.clone(),
                    (None, _) => first_value(inner, "", pack),
                };
                Some(push(draft, &self.pointer, entry))
            }
            Shape::Map(inner) => {
                let unused = (1..)
                    .map(|number| child(&self.pointer, &format!("own_{number}")))
                    .find(|pointer| draft.pointer(pointer).is_none())?;
                *slot(draft, &unused) = first_value(inner, "", pack);
                Some(unused)
            }
            _ => None,
        }
    }

    fn suggested_entry(&self, inner: Node) -> Option<&'static Value> {
        let (_, key) = parent(&self.pointer)?;
        KIT["first_entries"]
            .get(key)
            .filter(|suggested| key_fits(suggested, inner))
    }

    /// Whether it is an entry of a list that has another before it.
    pub fn can_move_up(&self) -> bool {
        self.place_in_list().is_some_and(|(_, index)| index > 0)
    }

    /// Swaps an entry of a list with the one before it.
    pub fn move_up(&self, draft: &mut Value) {
        self.write_defaults(draft);
        if let Some((list, index @ 1..)) = self.place_in_list()
            && let Some(Value::Array(list)) = draft.pointer_mut(list)
            && index < list.len()
        {
            list.swap(index - 1, index);
        }
    }

    fn place_in_list(&self) -> Option<(&str, usize)> {
        let (list, index) = parent(&self.pointer)?;
        if self.presence != Presence::Entry || self.id.is_some() {
            return None;
        }
        Some((list, index.parse().ok()?))
    }

    /// What its menu offers, if that is ids or files.
    pub fn offers(&self) -> Option<Offer> {
        match self.node.shape() {
            Shape::Id(section) | Shape::Named(section, _) => Some(Offer::Ids(section)),
            Shape::File(kind) => Some(Offer::Files(kind)),
            _ => None,
        }
    }

    /// Moves a spinner up or down to the next round number.
    pub fn nudge(&self, draft: &mut Value, up: bool) {
        let Widget::Number(value) = self.widget else {
            return;
        };
        let Shape::Number { min, max, whole } = self.node.shape() else {
            return;
        };

        let look_ahead = if up { LOOK_AHEAD } else { -LOOK_AHEAD };
        let mut stride = stride_at(value + look_ahead);
        if whole {
            stride = stride.max(1.0);
        }

        let strides = if up {
            (value / stride + STRIDE_TOLERANCE).floor() + 1.0
        } else {
            (value / stride - STRIDE_TOLERANCE).ceil() - 1.0
        };
        self.set(draft, number((strides * stride).clamp(min, max)));
    }

    /// Takes what was typed into it, or says what was expected.
    pub fn enter(&self, draft: &mut Value, text: &str) -> Result<(), String> {
        match read_typed(text, self.node.shape()) {
            Ok(value) => {
                self.set(draft, value);
                Ok(())
            }
            Err(expected) => Err(format!("{}: expected {expected}", self.label)),
        }
    }

    /// The value as it is shown and typed.
    pub fn text(&self, pack: &Pack) -> String {
        match &self.widget {
            Widget::Number(value) => number(*value).to_string(),
            Widget::Point(at) => format!("{}, {}", number(at.x), number(at.y)),
            Widget::Text(text) | Widget::Color(text) => text.clone(),
            Widget::Menu(choice) => self.name_of(choice.as_deref().unwrap_or(CUSTOM), pack),
            Widget::Switch(_) | Widget::Group { .. } | Widget::Unset => String::new(),
        }
    }

    /// What a menu calls one of its choices.
    fn name_of(&self, choice: &str, pack: &Pack) -> String {
        match choice {
            NONE if self.overrides_enemy() => "Its usual".into(),
            NONE => "None".into(),
            CUSTOM => "Custom".into(),
            file if matches!(self.node.shape(), Shape::File(_)) => file.into(),
            id => match self.given_name(id, pack) {
                None | Some("") => label_of_id(id),
                Some(name) => name.into(),
            },
        }
    }

    /// Whether it is a wave's path or pattern, in place of which the enemy has its own.
    fn overrides_enemy(&self) -> bool {
        let Shape::Named(section, _) = self.node.shape() else {
            return false;
        };
        matches!(section, Section::Path | Section::Pattern) && is_in_timeline(&self.pointer)
    }

    /// Some definitions have a name as well as an id.
    fn given_name<'a>(&self, id: &str, pack: &'a Pack) -> Option<&'a str> {
        match self.node.shape() {
            Shape::Named(Section::Rules, _) => Some(&pack.presets.get(id)?.name),
            Shape::Id(Section::Boss) => own_boss_name(pack, Section::Boss, id),
            Shape::Id(Section::Campaign) => Some(&pack.campaigns.get(id)?.name),
            Shape::Id(Section::Track) => Some(&pack.tracks.get(id)?.name),
            Shape::Id(Section::Item | Section::Powerup) | Shape::Named(Section::Item, _) => {
                Some(&pack.powerups.get(id)?.name)
            }
            _ => None,
        }
    }

    /// What a menu offers: each choice, and its name.
    pub fn options(&self, pack: &Pack) -> Vec<(String, String)> {
        let mut choices = Vec::new();
        if self.node.is_optional() {
            choices.push(NONE);
        }
        match self.node.shape() {
            Shape::Id(section) => choices.extend(pack.ids(section)),
            Shape::Named(section, _) => {
                choices.extend(pack.ids(section));
                choices.push(CUSTOM);
            }
            Shape::Choice(variants) => choices.extend(variants.iter().map(|variant| variant.name)),
            _ => {}
        }

        choices
            .into_iter()
            .map(|choice| (choice.into(), self.name_of(choice, pack)))
            .collect()
    }

    /// Takes one of a menu's choices. Custom starts as a copy of what was chosen before.
    pub fn choose(&self, draft: &mut Value, choice: &str, pack: &Pack) {
        let Widget::Menu(current) = &self.widget else {
            return;
        };
        let current = current.as_deref().unwrap_or(CUSTOM);
        if choice == current {
            return;
        }
        if choice == NONE {
            self.clear(draft);
            return;
        }

        match self.node.shape() {
            Shape::Named(Section::Item, _) if choice == CUSTOM => {
                self.set(draft, json!({ "item": current }));
            }
            Shape::Named(section, inner) if choice == CUSTOM => {
                let copy = match parent(&self.pointer) {
                    Some((cue, _)) if current == NONE => enemys_own(get(draft, cue), section, pack),
                    _ => inner.copy_of(pack, section, current),
                };
                self.set(draft, copy.unwrap_or_else(|| first_value(inner, "", pack)));
            }
            Shape::Choice(variants) => {
                if let Some(variant) = variants.iter().find(|variant| variant.name == choice) {
                    self.set(draft, first_value_of_variant(*variant, pack));
                }
            }
            _ => self.set(draft, choice.into()),
        }
    }
}

/// Two kinds of list can have one name, so a suggestion counts only where its first key belongs.
fn key_fits(suggested: &Value, node: Node) -> bool {
    first_key(suggested).is_none_or(|key| node.within(key).is_some())
}

/// How far a spinner moves at a time, which grows with the number.
fn stride_at(value: f64) -> f64 {
    match value.abs() {
        0.0..2.0 => 0.1,
        2.0..5.0 => 0.5,
        5.0..30.0 => 1.0,
        30.0..100.0 => 5.0,
        100.0..500.0 => 10.0,
        500.0..2_000.0 => 100.0,
        2_000.0..20_000.0 => 1_000.0,
        _ => 10_000.0,
    }
}

/// The value of this shape that was typed, or else what was expected.
fn read_typed(text: &str, shape: Shape) -> Result<Value, String> {
    match shape {
        Shape::Number { min, max, whole } => {
            if let Some(value) = read_number(text)
                && (min..=max).contains(&value)
                && (!whole || value.fract() == 0.0)
            {
                return Ok(number(value));
            }
            let what = if whole { "a whole number" } else { "a number" };
            Err(format!("{what} from {min} to {max}"))
        }
        Shape::Point => match read_point(text) {
            Some(at) => Ok(point(at)),
            None => Err("two numbers, such as 400, 300".into()),
        },
        Shape::Color => {
            let hex = format!("#{}", text.trim().trim_start_matches('#'));
            match Rgba::try_from(hex.clone()) {
                Ok(_) => Ok(hex.into()),
                Err(_) => Err("a colour such as #40c8ff".into()),
            }
        }
        Shape::Formula => Ok(read_number(text).map_or(text.into(), number)),
        _ => Ok(text.into()),
    }
}

fn read_number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().parse().ok()?;
    number.is_finite().then_some(number)
}

/// Two numbers, with commas or spaces between them.
fn read_point(text: &str) -> Option<Vec2> {
    let words: Vec<&str> = text
        .split([',', ' '])
        .filter(|word| !word.is_empty())
        .collect();
    let [x, y] = words[..] else {
        return None;
    };
    Some(vec2(read_coordinate(x)?, read_coordinate(y)?))
}

fn read_coordinate(word: &str) -> Option<f32> {
    let coordinate = read_number(word)?;
    (coordinate.abs() <= limits::furthest_coordinate()).then_some(coordinate as f32)
}
