//! Checks that types cannot make: rules between keys, and references between definitions.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::json::Segment;
use super::section::{InSection, Section};
use super::{Definitions, Named};

/// A definition that can say what is wrong with it and what it refers to.
pub(crate) trait Audited {
    fn audit(&self, audit: &mut Audit);
}

/// A reference to another definition.
pub(crate) struct Link {
    pub section: Section,
    pub id: String,
    pub path: Vec<Segment>,
}

/// Collects the first fault and all the references, each with its key path.
#[derive(Default)]
pub(crate) struct Audit {
    path: Vec<Segment>,
    pub fault: Option<(Vec<Segment>, String)>,
    pub links: Vec<Link>,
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
        self.fault
            .get_or_insert_with(|| (self.path.clone(), message.into()));
    }

    /// Records a fault at `key` unless `holds`.
    pub fn require(&mut self, key: &str, holds: bool, message: &str) {
        if !holds {
            self.within(key, |audit| audit.fail(message));
        }
    }

    /// Requires that exactly one of the keys is given.
    pub fn one_of(&mut self, keys: &[(&str, bool)]) {
        if keys.iter().filter(|(_, given)| *given).count() != 1 {
            let names: Vec<String> = keys.iter().map(|(key, _)| format!("`{key}`")).collect();
            self.fail(format!("expected exactly one of {}", names.join(", ")));
        }
    }

    /// Describes a reference from the value being visited.
    pub fn link_here(&self, section: Section, id: &str) -> Link {
        Link {
            section,
            id: id.into(),
            path: self.path.clone(),
        }
    }

    pub fn link<'a>(&mut self, key: &str, section: Section, id: impl Into<Option<&'a String>>) {
        if let Some(id) = id.into() {
            self.within(key, |audit| audit.links.push(audit.link_here(section, id)));
        }
    }

    pub fn link_each(&mut self, key: impl Into<Segment>, section: Section, ids: &[String]) {
        self.within(key, |audit| {
            for (index, id) in ids.iter().enumerate() {
                audit.within(index, |audit| {
                    audit.links.push(audit.link_here(section, id))
                });
            }
        });
    }
}

impl<T: Audited + InSection> Audited for Named<T> {
    fn audit(&self, audit: &mut Audit) {
        match self {
            Self::Id(id) => audit.links.push(audit.link_here(T::SECTION, id)),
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
        for (id, value) in self {
            audit.visit(id, value);
        }
    }
}

/// Finds a chain of references that leads back to where it began.
pub(crate) fn find_cycle<N: Ord + Clone>(
    starts: Vec<N>,
    next: impl Fn(&N) -> Vec<N>,
) -> Option<Vec<N>> {
    // An explicit stack, because a file can chain more definitions than the call stack holds.
    let mut finished: BTreeMap<N, bool> = BTreeMap::new();
    let (mut trail, mut pending) = (Vec::new(), vec![starts]);
    while let Some(choices) = pending.last_mut() {
        let Some(node) = choices.pop() else {
            pending.pop();
            finished.extend(trail.pop().map(|node| (node, true)));
            continue;
        };
        match finished.get(&node) {
            Some(true) => {}
            Some(false) => {
                let start = trail.iter().position(|visited| *visited == node)?;
                trail.push(node);
                return Some(trail.split_off(start));
            }
            None => {
                finished.insert(node.clone(), false);
                pending.push(next(&node));
                trail.push(node);
            }
        }
    }
    None
}
