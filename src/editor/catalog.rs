//! All the content that can be played: what the game was launched with, the author's drafts, and
//! files that have been dropped on it. Drafts and files only ever add.

use std::collections::BTreeMap;
use std::sync::Arc;

use flate2::Crc;

use super::value::remove;
use super::{Clipping, Draft, Drafts};
use crate::content::{DRAFT_PREFIX, Error, Library, Source};
use crate::replay::Ranking;
use crate::run::Run;
use crate::save::{Discarded, SaveStore};
use crate::sim::Setup;

/// A draft that was discarded since the game started, and can be brought back.
pub struct Binned {
    pub name: String,
    pub files: Discarded,
}

pub struct Catalog {
    pub drafts: Drafts,
    /// The latest last.
    pub bin: Vec<Binned>,
    /// The elements that were last copied.
    pub clipping: Option<Arc<Clipping>>,
    base: Library,
    /// Rules and packs that last until the game is closed, by the id that each goes by.
    loaded: BTreeMap<String, Source>,
    library: Arc<Library>,
    /// For each draft, the checksum of its version, or why it is not in the library.
    versions: BTreeMap<String, Result<u32, Error>>,
    revision: u64,
}

impl Catalog {
    pub fn new(base: Library, store: &SaveStore) -> Self {
        Self::with_drafts(base, Drafts::default(), store)
    }

    pub fn with_drafts(base: Library, drafts: Drafts, store: &SaveStore) -> Self {
        let mut catalog = Self {
            drafts,
            bin: Vec::new(),
            clipping: None,
            base,
            loaded: BTreeMap::new(),
            library: Arc::default(),
            versions: BTreeMap::new(),
            revision: 0,
        };
        catalog.refresh(store);
        catalog
    }

    /// The content that the game was launched with.
    pub fn base(&self) -> &Library {
        &self.base
    }

    /// The content with every valid draft, as of the last refresh.
    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// Goes up with every refresh.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Brings the library up to date with the drafts, including those of another tab.
    pub fn refresh(&mut self, store: &SaveStore) {
        self.drafts.refresh(store);
        let mut library = self.base.clone();
        let mut versions = BTreeMap::new();

        // Each goes in after any that it can refer to.
        let mut drafts: Vec<_> = self.drafts.readable().collect();
        drafts.sort_by_key(|(_, draft)| draft.kind);

        // Drafts have first call on ids. One that needs a loaded file gets a second try.
        for &(id, draft) in drafts.iter().filter(|(_, draft)| !draft.kind.is_level()) {
            versions.insert(
                id.clone(),
                self.add_draft(&mut library, id, draft, &versions),
            );
        }
        for (id, source) in &self.loaded {
            // One that has lost what it referred to is left out.
            let _ = library.add_guest(id, source);
        }
        for (id, draft) in drafts {
            if !matches!(versions.get(id), Some(Ok(_))) {
                versions.insert(
                    id.clone(),
                    self.add_draft(&mut library, id, draft, &versions),
                );
            }
        }

        self.library = Arc::new(library);
        self.versions = versions;
        self.revision += 1;
    }

    /// Returns the checksum of all that decides how the draft plays.
    fn add_draft(
        &self,
        library: &mut Library,
        id: &str,
        draft: &Draft,
        versions: &BTreeMap<String, Result<u32, Error>>,
    ) -> Result<u32, Error> {
        if self.base.has_id(id) {
            return Err(Error::new("", "the game has something else with its id"));
        }
        draft.add_to(library, id)?;

        let mut played = draft.value.clone();
        remove(&mut played, "/name");
        remove(&mut played, "/idea");

        let mut checksum = Crc::new();
        checksum.update(played.to_string().as_bytes());
        for used in &self.drafts.entries()[id].uses {
            if let Some(Ok(version)) = versions.get(used) {
                checksum.update(&version.to_le_bytes());
            }
        }
        Ok(checksum.sum())
    }

    pub fn replace_base(&mut self, base: Library, store: &SaveStore) {
        self.base = base;
        self.refresh(store);
    }

    /// Adds rules or a pack until the game is closed.
    pub fn load(&mut self, source: &Source, store: &SaveStore) -> Result<(), Error> {
        let name = source.id();
        let is_taken = self.base.has_id(name) || name.starts_with(DRAFT_PREFIX);
        let id = if is_taken {
            format!("loaded/{name}")
        } else {
            name.into()
        };

        Library::clone(&self.library).add_guest(&id, source)?;
        self.loaded.insert(id, source.clone());
        self.refresh(store);
        Ok(())
    }

    /// Why a draft is not in the library.
    pub fn fault(&self, id: &str) -> Option<&Error> {
        self.versions.get(id)?.as_ref().err()
    }

    /// Whether a draft would be in the library, but for a fault in another one.
    pub fn is_held_up(&self, id: &str) -> bool {
        self.fault(id).and_then(Drafts::missing_in).is_some()
    }

    /// What a level's record is kept under, as the level now is.
    pub fn record_id(&self, level: &str) -> String {
        let id = self.usual_ranking(level).record_id(level);
        id.unwrap_or_else(|| level.into())
    }

    fn usual_ranking(&self, level: &str) -> Ranking {
        match self.versions.get(level) {
            Some(&Ok(checksum)) => Ranking::Version(checksum),
            _ => Ranking::Level,
        }
    }

    /// Whose record an attempt can set. It has to be the level as everyone has it, with rules, a
    /// ship and powerups that the game itself offers.
    pub fn ranking(&self, run: &Run, setup: &Setup) -> Ranking {
        // An author's own game has saves of its own, and is its own standard.
        let is_own_game = self.base.edition().is_some();
        let standard = if is_own_game {
            &self.base
        } else {
            Library::stock()
        };

        let choices = run.choices();
        let offered = &run.campaign().presets;
        let has_own_rules = choices
            .preset
            .as_ref()
            .is_none_or(|id| offered.contains(id) || setup.content.level.names_rules(id));
        let has_own_ship = choices
            .ship
            .as_ref()
            .is_none_or(|id| run.ships(&self.library).contains(id));
        let has_own_powerups =
            choices.powerups.is_none() || run.has_carry() || choices.daily.is_some();
        let is_unaltered = !standard.has_level(run.level())
            || run
                .setup(standard, setup.seed)
                .is_ok_and(|stock| stock.content == setup.content);

        if run.is_ranked() && has_own_rules && has_own_ship && has_own_powerups && is_unaltered {
            match choices.daily {
                Some(day) => Ranking::Daily(day.seed()),
                None => self.usual_ranking(run.level()),
            }
        } else {
            Ranking::Unranked
        }
    }
}
