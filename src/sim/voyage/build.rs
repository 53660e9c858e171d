//! The powerups of a voyage: their slots, what a card would do to them, and fusing.

use crate::content::Pack;
use crate::content::voyage::VoyageDef;

/// What taking a card does.
#[derive(Clone, Debug, PartialEq)]
pub enum Gain {
    /// It takes a slot of its own.
    New,
    /// It adds a copy to this: itself, or the fusion that it is in.
    Copy(String),
    /// It makes this fusion with something held.
    Fuse(String),
    /// Its stack is full.
    Nothing,
}

/// The powerups that a ship holds, under the rules of its voyage.
#[derive(Clone)]
pub struct Build<'a> {
    pub(super) def: &'a VoyageDef,
    pub(super) pack: &'a Pack,
    /// One id for each copy, oldest first.
    pub ids: Vec<String>,
    pub slots: Option<usize>,
}

impl<'a> Build<'a> {
    /// What is in each slot, oldest first.
    pub fn parts(&self) -> Vec<&str> {
        let mut parts = Vec::new();
        for id in &self.ids {
            if !parts.contains(&id.as_str()) {
                parts.push(id.as_str());
            }
        }
        parts
    }

    pub fn copies(&self, id: &str) -> u32 {
        self.ids.iter().filter(|held| *held == id).count() as u32
    }

    pub fn has_free_slot(&self) -> bool {
        self.slots.is_none_or(|slots| self.parts().len() < slots)
    }

    /// Each fusion that a powerup is half of, with the id of the other half.
    pub fn recipes(&self, id: &str) -> Vec<(&'a str, &'a str)> {
        let mut recipes = Vec::new();
        for fusion in &self.def.fusions {
            let [first, second] = &self.pack.fusions[fusion].from;
            if first == id {
                recipes.push((fusion.as_str(), second.as_str()));
            } else if second == id {
                recipes.push((fusion.as_str(), first.as_str()));
            }
        }
        recipes
    }

    pub fn gain_from(&self, card: &str) -> Gain {
        let recipes = self.recipes(card);
        if let Some((fusion, _)) = recipes.iter().find(|(_, other)| self.copies(other) > 0) {
            return Gain::Fuse((*fusion).into());
        }

        let fusions = recipes.iter().map(|(fusion, _)| *fusion);
        let stacks: Vec<&str> = fusions
            .chain([card])
            .filter(|id| self.copies(id) > 0)
            .collect();
        match stacks.iter().find(|id| self.has_room_for(id)) {
            Some(id) => Gain::Copy((*id).into()),
            None if stacks.is_empty() => Gain::New,
            None => Gain::Nothing,
        }
    }

    fn has_room_for(&self, id: &str) -> bool {
        self.copies(id) < self.pack.held_powerup(id).max_stack.0
    }

    /// Whether a card can be taken with nothing given up.
    pub fn fits(&self, card: &str) -> bool {
        match self.gain_from(card) {
            Gain::New => self.has_free_slot(),
            Gain::Nothing => false,
            Gain::Copy(_) | Gain::Fuse(_) => true,
        }
    }

    /// Adds a card, whether or not a slot is free.
    pub fn take(&mut self, card: &str) {
        match self.gain_from(card) {
            Gain::New => self.ids.push(card.into()),
            Gain::Copy(id) => self.ids.push(id),
            Gain::Fuse(fusion) => self.fuse(fusion),
            Gain::Nothing => {}
        }
    }

    fn fuse(&mut self, id: String) {
        let fusion = &self.pack.fusions[&id];
        let [first, second] = &fusion.from;
        let copies = self.copies(first).max(self.copies(second));
        let room = fusion.into.max_stack.0.saturating_sub(self.copies(&id));

        self.discard(first);
        self.discard(second);
        self.ids.extend(vec![id; copies.min(room) as usize]);
    }

    /// Gives up every copy.
    pub fn discard(&mut self, id: &str) {
        self.ids.retain(|held| held != id);
    }

    /// Adds a copy to the part that has fewest, of those with room for one.
    pub(super) fn upgrade(&mut self) {
        let with_room = self.parts().into_iter().filter(|id| self.has_room_for(id));
        let weakest = with_room.min_by_key(|id| self.copies(id)).map(String::from);
        self.ids.extend(weakest);
    }

    /// The index of the family that most of its copies are from. A fusion counts for both halves.
    pub fn family(&self) -> Option<usize> {
        let mut cards: Vec<&String> = Vec::new();
        for id in &self.ids {
            match self.pack.fusions.get(id) {
                Some(fusion) => cards.extend(&fusion.from),
                None => cards.push(id),
            }
        }

        let families = &self.def.families;
        let share = |&family: &usize| {
            cards
                .iter()
                .filter(|id| families[family].cards.contains(id))
                .count()
        };
        (0..families.len())
            .filter(|family| share(family) > 0)
            .max_by_key(share)
    }
}
