//! Gives each element an identity that lasts while its place in its list changes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::element_kinds::ELEMENT_KINDS;
use super::value::{entries, get, parent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ElementId(u32);

/// Hands out ids. None is used twice, whatever is undone.
#[derive(Default)]
pub(super) struct IdSource(u32);

impl IdSource {
    fn next(&mut self) -> ElementId {
        self.0 += 1;
        ElementId(self.0)
    }
}

/// For the pointer of each list of elements, the id of each entry. Files do not hold these.
#[derive(Clone, Default)]
pub(super) struct Identities(BTreeMap<String, Vec<ElementId>>);

impl Identities {
    /// Follows an edit that added at the ends of lists, or took out one run of entries.
    pub fn follow(&mut self, before: &Value, after: &Value, source: &mut IdSource) {
        for kind in ELEMENT_KINDS.iter() {
            let list = kind.list();
            let new = entries(get(after, &list));
            let old = entries(get(before, &list));
            let ids = self.0.entry(list).or_default();

            if new.len() < ids.len() {
                let first_gone = old.iter().zip(new).take_while(|(a, b)| a == b).count();
                ids.drain(first_gone..first_gone + ids.len() - new.len());
            }
            ids.resize_with(new.len(), || source.next());
        }
    }

    /// Forgets the elements at these pointers, which are about to be deleted.
    pub fn forget(&mut self, pointers: &[String]) {
        let gone: BTreeSet<ElementId> = pointers
            .iter()
            .filter_map(|pointer| self.id_at(pointer))
            .collect();
        for ids in self.0.values_mut() {
            ids.retain(|id| !gone.contains(id));
        }
    }

    fn id_at(&self, pointer: &str) -> Option<ElementId> {
        let (list, index) = parent(pointer)?;
        self.0.get(list)?.get(index.parse::<usize>().ok()?).copied()
    }

    /// Where the elements at `pointers` are among `other` identities. Those that are gone are left out.
    pub fn carry_over(&self, pointers: &[String], other: &Self) -> Vec<String> {
        let mut places = BTreeMap::new();
        for (list, ids) in &other.0 {
            places.extend(
                ids.iter()
                    .enumerate()
                    .map(|(index, id)| (*id, (list, index))),
            );
        }

        let carried = |pointer: &String| {
            let (list, index) = places.get(&self.id_at(pointer)?)?;
            Some(format!("{list}/{index}"))
        };
        pointers.iter().filter_map(carried).collect()
    }

    pub fn bytes(&self) -> usize {
        self.0.values().map(|ids| size_of_val(ids.as_slice())).sum()
    }
}
