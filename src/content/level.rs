//! A level of any kind, and the definitions that it carries for its own use.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::board::BoardDef;
use super::goal::Grades;
use super::rules::Rules;
use super::stage::StageDef;
use super::voyage::VoyageDef;
use super::{Named, Pack};

/// A board, a stage, or a voyage through both.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Board(Arc<BoardDef>),
    Stage(Arc<StageDef>),
    Voyage(Arc<VoyageDef>),
}

impl Level {
    pub fn name(&self) -> &str {
        match self {
            Self::Board(def) => &def.name,
            Self::Stage(def) => &def.name,
            Self::Voyage(def) => &def.name,
        }
    }

    pub fn idea(&self) -> &str {
        match self {
            Self::Board(def) => &def.idea,
            Self::Stage(def) => &def.idea,
            Self::Voyage(def) => &def.idea,
        }
    }

    /// How many times it has been rebuilt. A record competes only with those of its own revision.
    pub fn revision(&self) -> u32 {
        match self {
            Self::Stage(def) => def.revision.0,
            Self::Voyage(def) => def.revision.0,
            Self::Board(_) => 0,
        }
    }

    pub fn grades(&self) -> Option<&Grades> {
        match self {
            Self::Board(def) => def.grades.as_ref(),
            Self::Stage(def) => def.grades.as_ref(),
            Self::Voyage(_) => None,
        }
    }

    pub fn rules(&self) -> &Named<Rules> {
        match self {
            Self::Board(def) => &def.rules,
            Self::Stage(def) => &def.rules,
            Self::Voyage(def) => &def.rules,
        }
    }

    /// Whether its own rules are the preset with this id.
    pub(crate) fn names_rules(&self, preset: &str) -> bool {
        matches!(self.rules(), Named::Id(id) if id == preset)
    }

    /// The definitions that the level file carries for its own use.
    pub(crate) fn own_pack(&self) -> Pack {
        let mut pack = self.own_sections();
        if let Some(others) = self.definitions() {
            pack.overlay(others);
        }
        pack
    }

    fn definitions(&self) -> &Option<Arc<Pack>> {
        match self {
            Self::Board(def) => &def.definitions,
            Self::Stage(def) => &def.definitions,
            Self::Voyage(def) => &def.definitions,
        }
    }

    /// Those of its definitions that have a key at the top of the file.
    fn own_sections(&self) -> Pack {
        match self {
            Self::Board(def) => board_pack(def),
            Self::Stage(def) => stage_pack(def),
            Self::Voyage(_) => Pack::default(),
        }
    }
}

impl Audited for Level {
    fn audit(&self, audit: &mut Audit) {
        match self {
            Self::Board(def) => def.audit(audit),
            Self::Stage(def) => def.audit(audit),
            Self::Voyage(def) => def.audit(audit),
        }
        self.own_sections().audit(audit);
        audit.visit("definitions", self.definitions());
    }
}

fn board_pack(def: &BoardDef) -> Pack {
    Pack {
        powerups: def.powerups.clone(),
        weapons: def.weapons.clone(),
        sprites: def.sprites.clone(),
        backdrops: def.backdrops.clone(),
        effects: def.effects.clone(),
        sounds: def.sounds.clone(),
        instruments: def.instruments.clone(),
        ..Pack::default()
    }
}

fn stage_pack(def: &StageDef) -> Pack {
    Pack {
        enemies: def.enemies.clone(),
        bosses: def.bosses.clone(),
        formations: def.formations.clone(),
        paths: def.paths.clone(),
        patterns: def.patterns.clone(),
        ships: def.ships.clone(),
        worlds: def.worlds.clone(),
        powerups: def.powerups.clone(),
        weapons: def.weapons.clone(),
        sprites: def.sprites.clone(),
        backdrops: def.backdrops.clone(),
        effects: def.effects.clone(),
        sounds: def.sounds.clone(),
        instruments: def.instruments.clone(),
        ..Pack::default()
    }
}
