//! All the content that the game knows: what is built in, and whatever has been laid over it.

mod loading;

use crate::language::Translation;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::audit::Audit;
use super::built_in::{KeptLevel, Mode};
use super::campaign::Campaign;
use super::json::Fault;
use super::media::Media;
use super::powerup::{Fusion, Powerup};
use super::section::Section;
use super::ship::ShipModel;
use super::{Bundle, Edition, Error, Level, Named, Pack, Scope};

/// Checked content: every reference in it leads somewhere.
#[derive(Clone, Debug, Default)]
pub struct Library {
    levels: BTreeMap<String, KeptLevel>,
    pack: Pack,
    media: Media,
    translations: Vec<Arc<Translation>>,
}

impl Library {
    /// All that a file with these definitions of its own can refer to.
    fn scope<'a>(&'a self, own: &'a Pack) -> Scope<'a> {
        Scope {
            own,
            shared: &self.pack,
            levels: &self.levels,
        }
    }

    #[doc(hidden)]
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    #[doc(hidden)]
    pub fn media(&self) -> &Media {
        &self.media
    }

    /// Those that came with an author's content.
    #[doc(hidden)]
    pub fn translations(&self) -> &[Arc<Translation>] {
        &self.translations
    }

    pub fn level_ids(&self) -> impl Iterator<Item = &str> {
        self.levels.keys().map(String::as_str)
    }

    #[doc(hidden)]
    pub fn has_level(&self, id: &str) -> bool {
        self.levels.contains_key(id)
    }

    /// Whether a level, or a definition of any kind, has this id.
    pub(crate) fn has_id(&self, id: &str) -> bool {
        self.has_level(id)
            || Section::ALL
                .iter()
                .any(|section| self.pack.has(*section, id))
    }

    #[doc(hidden)]
    pub fn level(&self, id: &str) -> Result<&Level, Error> {
        self.levels
            .get(id)
            .map(KeptLevel::get)
            .ok_or_else(|| Error::unknown("level", id, self.level_ids()))
    }

    /// A level's name and mode, for which it need not be read.
    #[doc(hidden)]
    pub fn listing(&self, id: &str) -> Option<&KeptLevel> {
        self.levels.get(id)
    }

    /// The id and the description of the author's own game, if this content is one.
    #[doc(hidden)]
    pub fn edition(&self) -> Option<(&str, &Edition)> {
        let (id, edition) = self.pack.game.iter().next()?;
        Some((id, edition))
    }

    /// The campaigns, in the order that menus show them.
    #[doc(hidden)]
    pub fn campaigns(&self) -> Vec<&Arc<Campaign>> {
        if let Some((_, edition)) = self.edition() {
            return edition
                .campaigns
                .iter()
                .map(|id| &self.pack.campaigns[id])
                .collect();
        }

        let mut campaigns: Vec<_> = self.pack.campaigns.values().collect();
        campaigns.sort_by_key(|campaign| campaign.order);
        campaigns
    }

    /// The ids of the voyages that the title screen offers.
    #[doc(hidden)]
    pub fn voyages(&self) -> impl Iterator<Item = &str> {
        self.level_ids().filter(|id| self.offers_voyage(id))
    }

    fn offers_voyage(&self, id: &str) -> bool {
        // An endless form is reached through its voyage.
        if self.levels[id].mode != Mode::Voyage {
            return false;
        }
        match self.edition() {
            Some((_, edition)) => edition.voyages.iter().any(|offered| offered == id),
            None => true,
        }
    }

    /// Gathers all that a level needs. `preset` replaces its rules, and `powerups` are those
    /// brought into it.
    pub fn bundle(
        &self,
        id: &str,
        preset: Option<&str>,
        powerups: &[String],
    ) -> Result<Bundle, Error> {
        let level = self.level(id)?.clone();
        let own = level.own_pack();
        let scope = self.scope(&own);

        let chosen_rules = match preset {
            Some(preset) => Named::Id(preset.into()),
            None => level.rules().clone(),
        };
        let (fused, plain): (Vec<_>, Vec<_>) = powerups
            .iter()
            .cloned()
            .partition(|id| self.pack.fusions.contains_key(id));
        let brought: Vec<Named<Powerup>> = plain.into_iter().map(Named::Id).collect();
        let fused: Vec<Named<Fusion>> = fused.into_iter().map(Named::Id).collect();
        let bad_argument = |fault: Fault| Error::new("", fault.message);
        scope.check(&chosen_rules).map_err(bad_argument)?;
        scope.check(&brought).map_err(bad_argument)?;

        let rules = chosen_rules
            .resolve(&self.pack.presets)
            .expect("the preset was just checked")
            .clone();
        let mut links = Audit::of(&level).links;
        links.extend(Audit::of(&rules).links);
        links.extend(Audit::of(&brought).links);
        links.extend(Audit::of(&fused).links);

        Ok(Bundle {
            id: id.into(),
            level,
            rules,
            pack: scope.used_by(links).into(),
        })
    }

    /// Has a bundle flown with the ship that has this id, in place of the one that its rules name.
    pub fn choose_ship(&self, bundle: &mut Bundle, id: &str) -> Result<(), Error> {
        let scope = self.scope(&bundle.pack);
        let ship: Named<ShipModel> = Named::Id(id.into());
        scope
            .check(&ship)
            .map_err(|fault| Error::new("", fault.message))?;

        let needed = scope.used_by(Audit::of(&ship).links);
        Arc::make_mut(&mut bundle.pack).overlay(&needed);
        Arc::make_mut(&mut bundle.rules).ship.model = Some(id.into());
        Ok(())
    }
}
