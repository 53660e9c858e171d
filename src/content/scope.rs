//! Where ids are looked up: in a file's own definitions, and then in those that all files share.
//!
//! Nothing is copied, so checking a file costs the same however much other content there is.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::audit::{Audit, Audited, Link};
use super::built_in::KeptLevel;
use super::cycle::find_cycle;
use super::json::{Fault, Segment};
use super::section::{ITEM_IDS, Section};
use super::{Definitions, Pack, unknown};

/// The most ids of a cycle that a message names.
const MOST_NAMED_IN_CYCLE: usize = 12;

static NO_LEVELS: BTreeMap<String, KeptLevel> = BTreeMap::new();

/// All that one file can refer to.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub own: &'a Pack,
    pub shared: &'a Pack,
    pub levels: &'a BTreeMap<String, KeptLevel>,
}

impl<'a> Scope<'a> {
    /// One pack, and nothing else.
    pub fn of(pack: &'a Pack) -> Self {
        Self {
            own: pack,
            shared: pack,
            levels: &NO_LEVELS,
        }
    }

    /// The definition with this id, in the section that `definitions` picks from a pack.
    pub fn find<T>(
        self,
        definitions: fn(&Pack) -> &Definitions<T>,
        id: &str,
    ) -> Option<&'a Arc<T>> {
        definitions(self.own)
            .get(id)
            .or_else(|| definitions(self.shared).get(id))
    }

    /// The pack whose definition an id stands for.
    fn owner(self, section: Section, id: &str) -> &'a Pack {
        if self.own.get(section, id).is_some() {
            self.own
        } else {
            self.shared
        }
    }

    fn links_from(self, section: Section, id: &str) -> Vec<Link> {
        match self.owner(section, id).get(section, id) {
            Some(definition) => Audit::of(definition).links,
            None => Vec::new(),
        }
    }

    /// Only what `links` refer to, directly or through other definitions.
    pub fn used_by(self, mut links: Vec<Link>) -> Pack {
        let mut used = Pack::default();

        while let Some(Link { section, id, .. }) = links.pop() {
            if used.get(section, &id).is_none() {
                used.copy_from(self.owner(section, &id), section, &id);
                links.extend(self.links_from(section, &id));
            }
        }
        used
    }

    /// Audits `value`, whose references must all lead somewhere.
    pub fn check(self, value: &dyn Audited) -> Result<(), Fault> {
        let audit = Audit::of(value);
        if let Some(fault) = audit.fault {
            return Err(fault);
        }

        for link in audit.links {
            self.check_link(link)?;
        }
        for argument in audit.arguments {
            self.check_argument(argument)?;
        }
        Ok(())
    }

    fn check_link(self, link: Link) -> Result<(), Fault> {
        let Link { section, id, path } = link;
        let is_outside_packs = match section {
            Section::Item => ITEM_IDS.contains(&id.as_str()),
            Section::Level => self.levels.contains_key(&id),
            _ => false,
        };
        if is_outside_packs || self.owner(section, &id).get(section, &id).is_some() {
            return Ok(());
        }

        Err(Fault::new(
            path,
            unknown(section.noun(), &id, self.ids(section)),
        ))
    }

    fn ids(self, section: Section) -> Vec<&'a str> {
        if section == Section::Level {
            return self.levels.keys().map(String::as_str).collect();
        }

        let mut ids = self.shared.ids(section);
        let is_new = |id: &&str| !ITEM_IDS.contains(id) && self.shared.get(section, id).is_none();
        ids.extend(self.own.ids(section).into_iter().filter(is_new));
        ids
    }

    /// The key that an argument's path ends in must be a parameter of the pattern that it is for.
    fn check_argument(self, argument: Link) -> Result<(), Fault> {
        if let Some(Segment::Key(name)) = argument.path.last()
            && let Some(pattern) = self.find(|pack| &pack.patterns, &argument.id)
            && !pattern.params.contains_key(name)
        {
            let valid = pattern.params.keys().map(String::as_str);
            let message = unknown("parameter", name, valid);
            return Err(Fault::new(argument.path, message));
        }
        Ok(())
    }

    fn may_recur(self, link: &Link) -> bool {
        let pattern = self.find(|pack| &pack.patterns, &link.id);
        link.section == Section::Pattern && pattern.is_some_and(|pattern| pattern.is_bulletml())
    }

    /// Looks for a definition of `starts` that comes to refer to itself.
    pub fn check_cycles(self, starts: &Pack) -> Result<(), Fault> {
        let entries = starts.entries().into_iter();
        let nodes = entries
            .map(|(section, id)| (section, id.to_owned()))
            .collect();
        let referred_to = |(section, id): &(Section, String)| {
            let mut links = self.links_from(*section, id);
            links.retain(|link| !self.may_recur(link));
            links
                .into_iter()
                .map(|link| (link.section, link.id))
                .collect()
        };
        let Some(cycle) = find_cycle(nodes, referred_to) else {
            return Ok(());
        };

        // The fault is put on a definition that the author can change, where there is one.
        let (section, id) = cycle
            .iter()
            .find(|(section, id)| starts.get(*section, id).is_some())
            .unwrap_or(&cycle[0]);
        let path = [section.key().into(), id.as_str().into()];

        let named = cycle.iter().take(MOST_NAMED_IN_CYCLE);
        let ids: Vec<&str> = named.map(|(_, id)| id.as_str()).collect();
        let message = format!("a cycle of references: {}", ids.join(" -> "));
        Err(Fault::new(path, message))
    }
}
