//! Checks that types cannot make: rules between keys, and references between definitions.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Definitions;
use super::Named;
use super::json::{Fault, Segment};
use super::media::{self, MediaKind};
use super::section::{InSection, Section};
use super::units::Point;

/// The most bytes in an id.
pub(crate) const LONGEST_ID: usize = 256;

/// A definition that can say what is wrong with it and what it refers to.
pub(crate) trait Audited {
    fn audit(&self, audit: &mut Audit);
}

/// A reference to another definition.
pub(crate) struct Link {
    pub section: Section,
    pub id: String,
    /// Where the reference is written.
    pub path: Vec<Segment>,
}

/// A reference to a picture or a recording.
pub(crate) struct FileLink {
    pub kind: MediaKind,
    pub name: String,
    /// Where the reference is written.
    pub path: Vec<Segment>,
}

/// Collects the first fault and all the references, each with its key path.
#[derive(Default)]
pub(crate) struct Audit {
    /// The way to the value being visited.
    path: Vec<Segment>,
    pub fault: Option<Fault>,
    pub links: Vec<Link>,
    pub files: Vec<FileLink>,
    /// The parameters that expressions may use here.
    pub parameters: Vec<String>,
    /// For each named pattern that is called, the parameters that the call sets.
    pub arguments: Vec<Link>,
}

impl Audit {
    pub fn of(value: &dyn Audited) -> Self {
        let mut audit = Self::default();
        value.audit(&mut audit);
        audit
    }

    /// Runs `check` on what the value being visited holds at `segment`.
    pub fn within(&mut self, segment: impl Into<Segment>, check: impl FnOnce(&mut Self)) {
        self.path.push(segment.into());
        check(self);
        self.path.pop();
    }

    pub fn visit(&mut self, key: &str, value: &dyn Audited) {
        self.within(key, |audit| value.audit(audit));
    }

    /// Records a fault in the value being visited.
    pub fn fail(&mut self, message: impl Into<String>) {
        if self.fault.is_none() {
            self.fault = Some(Fault::new(self.path.clone(), message));
        }
    }

    /// Records a fault in what the value being visited holds at `segment`.
    pub fn fail_at(&mut self, segment: impl Into<Segment>, message: impl Into<String>) {
        self.within(segment, |audit| audit.fail(message));
    }

    /// Records a fault at `key` unless `holds`.
    pub fn require(&mut self, key: &str, holds: bool, message: &str) {
        if !holds {
            self.fail_at(key, message);
        }
    }

    /// Fails with a message such as "expected 2 to 200".
    pub fn in_range(&mut self, key: &str, value: f32, range: RangeInclusive<f32>) {
        if !range.contains(&value) {
            let (least, most) = range.into_inner();
            self.fail_at(key, format!("expected {least} to {most}"));
        }
    }

    /// Fails with a message such as "expected 4 or more".
    pub fn at_least(&mut self, key: &str, value: f32, least: f32) {
        if value < least {
            self.fail_at(key, format!("expected {least} or more"));
        }
    }

    /// Fails with a message such as "expected at most 99".
    pub fn at_most<T: PartialOrd + Display>(&mut self, key: &str, value: T, most: T) {
        if value > most {
            self.fail_at(key, format!("expected at most {most}"));
        }
    }

    /// Fails with a message such as "expected 1 to 24 notes".
    pub fn count_in(&mut self, key: &str, count: usize, range: RangeInclusive<usize>, what: &str) {
        if !range.contains(&count) {
            let (least, most) = range.into_inner();
            self.fail_at(key, format!("expected {least} to {most} {what}"));
        }
    }

    /// Fails with a message such as "expected at most 32 tricks".
    pub fn count_at_most(&mut self, key: &str, count: usize, most: usize, what: &str) {
        if count > most {
            self.fail_at(key, format!("expected at most {most} {what}"));
        }
    }

    /// Requires that the id which `key` gives is no longer than [`LONGEST_ID`].
    pub fn id_length(&mut self, key: &str, id: &str) {
        if id.len() > LONGEST_ID {
            self.fail_at(
                key,
                format!("expected an id of at most {LONGEST_ID} letters"),
            );
        }
    }

    /// Requires that both sides of a level's `size` are in `range`.
    pub fn size_in(&mut self, size: Point, range: RangeInclusive<f32>) {
        if !range.contains(&size.0.x) || !range.contains(&size.0.y) {
            let (least, most) = range.into_inner();
            let message = format!("expected a width and height from {least} to {most}");
            self.fail_at("size", message);
        }
    }

    /// Requires that a line's `from` and `to` are far enough apart to give it a direction.
    pub fn ends_apart(&mut self, from: Point, to: Point) {
        let apart = from.0.distance(to.0) >= 1.0;
        self.require("to", apart, "expected a different place from `from`");
    }

    /// Requires that exactly one of the keys is given.
    pub fn one_of(&mut self, keys: &[(&str, bool)]) {
        let given = keys.iter().filter(|(_, is_given)| *is_given).count();
        if given != 1 {
            let names: Vec<String> = keys.iter().map(|(key, _)| format!("`{key}`")).collect();
            self.fail(format!("expected exactly one of {}", names.join(", ")));
        }
    }

    /// Records that `key` refers to a definition, if it has an id.
    pub fn link<'a>(&mut self, key: &str, section: Section, id: impl Into<Option<&'a String>>) {
        if let Some(id) = id.into() {
            self.within(key, |audit| audit.link_here(section, id));
        }
    }

    /// Records that `key` names a file, if it does.
    pub fn file(&mut self, key: &str, kind: MediaKind, name: Option<&String>) {
        let Some(name) = name else {
            return;
        };

        self.within(key, |audit| {
            if let Err(message) = media::check_path(name) {
                audit.fail(message);
            } else if MediaKind::of_name(name) != Some(kind) {
                audit.fail(format!(
                    "expected the name of {}, with its extension",
                    kind.formats()
                ));
            }
            audit.files.push(FileLink {
                kind,
                name: name.clone(),
                path: audit.path.clone(),
            });
        });
    }

    pub fn link_each(&mut self, key: impl Into<Segment>, section: Section, ids: &[String]) {
        self.within(key, |audit| {
            for (index, id) in ids.iter().enumerate() {
                audit.within(index, |audit| audit.link_here(section, id));
            }
        });
    }

    /// Records that the key `parameter` sets a parameter of the named pattern.
    pub fn argument(&mut self, parameter: &str, pattern: &str) {
        self.within(parameter, |audit| {
            let link = audit.reference(Section::Pattern, pattern);
            audit.arguments.push(link);
        });
    }

    fn link_here(&mut self, section: Section, id: &str) {
        let link = self.reference(section, id);
        self.links.push(link);
    }

    /// Describes a reference from the value being visited.
    fn reference(&self, section: Section, id: &str) -> Link {
        Link {
            section,
            id: id.into(),
            path: self.path.clone(),
        }
    }
}

impl<T: Audited + InSection> Audited for Named<T> {
    fn audit(&self, audit: &mut Audit) {
        match self {
            Self::Id(id) => audit.link_here(T::SECTION, id),
            Self::Inline(value) => value.audit(audit),
        }
    }
}

impl<T: Audited> Audited for Option<T> {
    fn audit(&self, audit: &mut Audit) {
        if let Some(value) = self {
            value.audit(audit);
        }
    }
}

impl<T: Audited> Audited for Arc<T> {
    fn audit(&self, audit: &mut Audit) {
        T::audit(self, audit);
    }
}

impl<T: Audited> Audited for Vec<T> {
    fn audit(&self, audit: &mut Audit) {
        for (index, value) in self.iter().enumerate() {
            audit.within(index, |audit| value.audit(audit));
        }
    }
}

impl<T: Audited> Audited for Definitions<T> {
    fn audit(&self, audit: &mut Audit) {
        for (id, value) in self.iter() {
            audit.id_length(id, id);
            audit.visit(id, value);
        }
    }
}

impl<T: Audited> Audited for BTreeMap<String, T> {
    fn audit(&self, audit: &mut Audit) {
        for (id, value) in self {
            audit.id_length(id, id);
            audit.visit(id, value);
        }
    }
}
