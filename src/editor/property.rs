//! One row of a form, and the changes that it can make to a draft.

use serde_json::{Map, Value, json};

use super::kit::KIT;
use super::portable::written;
use super::schema::{Node, Shape};
use super::value::{child, get, number, parent, point, push, remove, slot};
use crate::content::{Pack, Section};
use crate::math::{Vec2, vec2};

/// The option of a menu that writes a definition in place. No id in a menu is this.
const CUSTOM: &str = "\0";

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Switch(bool),
    Number(f64),
    Point(Vec2),
    Text(String),
    /// The option in force: empty for none, and `None` for a definition written in place.
    Menu(Option<String>),
    /// The rows inside follow it while it is open. With `entries`, more can be added.
    Group {
        open: bool,
        entries: Option<usize>,
    },
    /// An optional key that is left out.
    Unset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Fixed,
    /// With whether it is given.
    Optional(bool),
    /// It is one of a list, and can be removed.
    Entry,
}

#[derive(Clone)]
pub struct Property {
    pub pointer: String,
    pub label: String,
    pub help: &'static str,
    pub depth: usize,
    pub widget: Widget,
    pub presence: Presence,
    pub(super) node: Node,
    pub(super) unwritten: Option<(String, &'static Value)>,
}

/// A key or an id in words.
pub(super) fn label(key: &str) -> String {
    let mut letters = key.chars().map(|letter| {
        if matches!(letter, '_' | '-') {
            ' '
        } else {
            letter
        }
    });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// A value to begin with, for a key that has just been given.
fn first_value(node: Node, key: &str, pack: &Pack) -> Value {
    let suggested = &KIT["first_values"][key];
    match node.shape() {
        Shape::Number { min, max, .. } => number(suggested.as_f64().unwrap_or(1.0).clamp(min, max)),
        Shape::Point | Shape::List(_) if suggested.is_array() => suggested.clone(),
        Shape::Object(_) | Shape::Choice(_) if suggested.is_object() => suggested.clone(),
        Shape::Switch => true.into(),
        Shape::Point => point(Vec2::ZERO),
        Shape::Text => "New".into(),
        Shape::Formula => 1.into(),
        Shape::Id(section) | Shape::Named(section, _) => pack
            .ids(section)
            .first()
            .copied()
            .unwrap_or_default()
            .into(),
        Shape::Choice(variants) => variant(variants[0], pack),
        Shape::List(inner) => (0..node.length().unwrap_or(0))
            .map(|_| first_value(inner, key, pack))
            .collect(),
        Shape::Map(_) => Map::new().into(),
        Shape::Object(keys) => {
            let needed = keys
                .into_iter()
                .filter(|(key, _)| node.requires(key) || *key == "legs");
            needed
                .map(|(key, inner)| (key, first_value(inner, key, pack)))
                .collect()
        }
    }
}

fn variant((name, inner): (&str, Option<Node>), pack: &Pack) -> Value {
    inner.map_or(
        name.into(),
        |inner| json!({ name: first_value(inner, name, pack) }),
    )
}

impl Property {
    fn key(&self) -> String {
        parent(&self.pointer)
            .map(|(_, key)| key)
            .unwrap_or_default()
    }

    fn write_defaults(&self, draft: &mut Value) {
        if let Some((pointer, default)) = &self.unwritten {
            *slot(draft, pointer) = (*default).clone();
        }
    }

    pub fn set(&self, draft: &mut Value, value: Value) {
        self.write_defaults(draft);
        *slot(draft, &self.pointer) = value;
    }

    /// Gives an optional key a value.
    pub fn give(&self, draft: &mut Value, pack: &Pack) {
        self.set(draft, first_value(self.node, &self.key(), pack));
    }

    /// Leaves out a key, or removes an entry.
    pub fn clear(&self, draft: &mut Value) {
        self.write_defaults(draft);
        remove(draft, &self.pointer);
    }

    /// Adds an entry to a group, and returns its pointer. A plain list repeats its last entry.
    pub fn add(&self, draft: &mut Value, pack: &Pack) -> Option<String> {
        self.write_defaults(draft);
        match self.node.shape() {
            Shape::List(inner) => {
                let last = get(draft, &self.pointer)
                    .as_array()
                    .and_then(|list| list.last())
                    .cloned();
                let last = last.filter(|_| !matches!(inner.shape(), Shape::Choice(_)));
                Some(push(
                    draft,
                    &self.pointer,
                    last.unwrap_or_else(|| first_value(inner, "", pack)),
                ))
            }
            Shape::Map(inner) => {
                let mut pointers =
                    (1..).map(|number| child(&self.pointer, &format!("own_{number}")));
                let pointer = pointers.find(|pointer| draft.pointer(pointer).is_none())?;
                *slot(draft, &pointer) = first_value(inner, "", pack);
                Some(pointer)
            }
            _ => None,
        }
    }

    /// Moves a spinner one step up or down. Steps grow with the number.
    pub fn nudge(&self, draft: &mut Value, up: bool) {
        let (&Widget::Number(value), Shape::Number { min, max, whole }) =
            (&self.widget, self.node.shape())
        else {
            return;
        };
        let size = (value + if up { 1e-4 } else { -1e-4 }).abs();
        let steps = [
            (2.0, 0.1),
            (5.0, 0.5),
            (30.0, 1.0),
            (100.0, 5.0),
            (500.0, 10.0),
            (2e3, 100.0),
            (2e4, 1e3),
        ];
        let step = steps
            .into_iter()
            .find(|(below, _)| size < *below)
            .map_or(1e4, |(_, step)| step);
        let step = if whole { f64::max(step, 1.0) } else { step };
        let next = if up {
            (value / step + 1e-3).floor() + 1.0
        } else {
            (value / step - 1e-3).ceil() - 1.0
        };
        self.set(draft, number((next * step).clamp(min, max)));
    }

    /// Takes what was typed into it, or says what was expected.
    pub fn enter(&self, draft: &mut Value, text: &str) -> Result<(), String> {
        let read = |text: &str| {
            text.trim()
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
        };
        let value = match self.node.shape() {
            Shape::Number { min, max, whole } => {
                let found = read(text)
                    .filter(|it| (min..=max).contains(it) && (!whole || it.fract() == 0.0));
                let what = if whole { "a whole number" } else { "a number" };
                number(found.ok_or_else(|| {
                    format!("{}: expected {what} from {min} to {max}", self.label)
                })?)
            }
            Shape::Point => {
                let words = text.split([',', ' ']).filter(|word| !word.is_empty());
                match words
                    .map(|word| read(word).filter(|it| it.abs() <= 20_000.0))
                    .collect::<Vec<_>>()[..]
                {
                    [Some(x), Some(y)] => point(vec2(x as f32, y as f32)),
                    _ => {
                        return Err(format!(
                            "{}: expected two numbers, such as 400, 300",
                            self.label
                        ));
                    }
                }
            }
            Shape::Formula => read(text).map_or(text.into(), number),
            _ => text.into(),
        };
        self.set(draft, value);
        Ok(())
    }

    /// The value as it is shown and typed.
    pub fn text(&self, pack: &Pack) -> String {
        match &self.widget {
            Widget::Number(value) => number(*value).to_string(),
            Widget::Point(at) => format!("{}, {}", number(at.x), number(at.y)),
            Widget::Text(text) => text.clone(),
            Widget::Menu(option) => self.name_of(option.as_deref().unwrap_or(CUSTOM), pack),
            _ => String::new(),
        }
    }

    fn name_of(&self, option: &str, pack: &Pack) -> String {
        let name = match self.node.shape() {
            Shape::Named(Section::Path | Section::Pattern, _)
                if option.is_empty() && self.pointer.starts_with("/timeline/") =>
            {
                return "Its usual".into();
            }
            _ if option.is_empty() => return "None".into(),
            _ if option == CUSTOM => return "Custom".into(),
            Shape::Named(Section::Rules, _) => pack.presets.get(option).map(|rules| &rules.name),
            Shape::Id(Section::Item | Section::Powerup) | Shape::Named(Section::Item, _) => {
                pack.powerups.get(option).map(|powerup| &powerup.name)
            }
            _ => None,
        };
        name.filter(|name| !name.is_empty())
            .cloned()
            .unwrap_or_else(|| label(option))
    }

    /// What a menu offers: each option, and its name.
    pub fn options(&self, pack: &Pack) -> Vec<(String, String)> {
        let own = match self.node.shape() {
            Shape::Id(section) => pack.ids(section),
            Shape::Named(section, _) => [pack.ids(section), vec![CUSTOM]].concat(),
            Shape::Choice(variants) => variants.into_iter().map(|(name, _)| name).collect(),
            _ => Vec::new(),
        };
        let all = self.node.is_optional().then_some("").into_iter().chain(own);
        all.map(|option| (option.into(), self.name_of(option, pack)))
            .collect()
    }

    /// Takes one of the options. Custom starts as a copy of what was chosen before.
    pub fn choose(&self, draft: &mut Value, option: &str, pack: &Pack) {
        let Widget::Menu(current) = &self.widget else {
            return;
        };
        match self.node.shape() {
            _ if current.as_deref().unwrap_or(CUSTOM) == option => {}
            _ if option.is_empty() => self.clear(draft),
            Shape::Named(section, inner) if option == CUSTOM => {
                let copy = current.as_ref().and_then(|id| match section {
                    Section::Item => Some(json!({ "item": id })),
                    _ => written(pack, section, id, inner),
                });
                self.set(draft, copy.unwrap_or_else(|| first_value(inner, "", pack)));
            }
            Shape::Choice(variants) => {
                let chosen = variants.into_iter().find(|(name, _)| *name == option);
                chosen
                    .into_iter()
                    .for_each(|chosen| self.set(draft, variant(chosen, pack)));
            }
            _ => self.set(draft, option.into()),
        }
    }
}
