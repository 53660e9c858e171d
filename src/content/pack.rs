//! A pack: definitions of every kind, by id. One file may hold any mix of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::art::{Backdrop, Effect, Sprite};
use super::audio::{Instrument, Sound, Track};
use super::audit::{Audit, Audited, Link};
use super::board::Prizes;
use super::campaign::Campaign;
use super::cycle::find_cycle;
use super::edition::{self, Edition};
use super::enemy::{Boss, Enemy, Formation};
use super::format::Format;
use super::json::{Fault, Segment};
use super::path::Path;
use super::pattern::Pattern;
use super::pieces::{BoardPiece, SkirmishPiece};
use super::powerup::{Powerup, WeaponSet};
use super::rules::Rules;
use super::section::{ITEM_IDS, InSection, Section};
use super::{Definitions, unknown};

/// The most ids of a cycle that a message names.
const MOST_NAMED_IN_CYCLE: usize = 12;

macro_rules! define_pack {
    ($($(#[$doc:meta])* $key:ident: $kind:ident;)*) => {
        /// Definitions that levels and other definitions refer to by id.
        #[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Pack {
            /// Where an editor finds the schema. The game ignores it.
            #[serde(rename = "$schema", skip_serializing)]
            pub schema: Option<String>,
            /// The version of the file format.
            #[default(Format::UNSTATED)]
            pub format: u32,
            $($(#[$doc])* pub $key: Definitions<$kind>,)*
        }

        $(impl InSection for $kind {
            const SECTION: Section = Section::$kind;
        })*

        impl Pack {
            pub(crate) const KEYS: &[&str] = &[$(stringify!($key)),*];

            /// Adds the definitions of `other`, which replace any with the same id.
            pub fn overlay(&mut self, other: &Pack) {
                $(self.$key.extend(other.$key.clone());)*
            }

            pub(crate) fn entries(&self) -> Vec<(Section, &str)> {
                let mut entries = Vec::new();
                $(entries.extend(self.$key.keys().map(|id| (Section::$kind, id.as_str())));)*
                entries
            }

            fn get(&self, section: Section, id: &str) -> Option<&dyn Audited> {
                match section {
                    Section::Item => self.get(Section::Powerup, id),
                    Section::Level => None,
                    $(Section::$kind => Some(self.$key.get(id)?),)*
                }
            }

            /// A definition as JSON, with every key written out.
            pub(crate) fn json(&self, section: Section, id: &str) -> Option<Vec<u8>> {
                match section {
                    Section::Item | Section::Level => None,
                    $(Section::$kind => serde_json::to_vec(self.$key.get(id)?).ok(),)*
                }
            }

            fn copy_from(&mut self, other: &Pack, section: Section, id: &str) {
                match section {
                    Section::Item => self.copy_from(other, Section::Powerup, id),
                    Section::Level => {}
                    $(Section::$kind => {
                        if let Some(definition) = other.$key.get(id) {
                            self.$key.insert(id.into(), definition.clone());
                        }
                    })*
                }
            }
        }

        impl Audited for Pack {
            fn audit(&self, audit: &mut Audit) {
                $(audit.visit(stringify!($key), &self.$key);)*
                audit.within("game", |audit| edition::audit_ids(&self.game, audit));
                audit.within("powerups", |audit| self.audit_powerup_ids(audit));
            }
        }
    };
}

define_pack! {
    /// Powerups: stacking changes to the gun and its shots.
    powerups: Powerup;
    /// Weapon sets: the guns that power and the hyper choose between.
    weapons: WeaponSet;
    /// Enemies.
    enemies: Enemy;
    /// Bosses.
    bosses: Boss;
    /// Formations: where and when each member of a wave appears.
    formations: Formation;
    /// Paths that enemies fly.
    paths: Path;
    /// Bullet patterns.
    patterns: Pattern;
    /// Prize tables: what a board pays beyond its pegs and buckets.
    prize_tables: Prizes;
    /// Pieces that a voyage puts its boards together from.
    board_pieces: BoardPiece;
    /// Pieces that a voyage puts its skirmishes together from.
    skirmish_pieces: SkirmishPiece;
    /// Sprites, drawn from layers of shapes.
    sprites: Sprite;
    /// Particle effects.
    effects: Effect;
    /// Nebula backdrops.
    backdrops: Backdrop;
    /// Instruments, which sounds and music are played on.
    instruments: Instrument;
    /// Sound effects.
    sounds: Sound;
    /// Pieces of music.
    tracks: Track;
    /// Campaigns: levels in order.
    campaigns: Campaign;
    /// Rules presets. A rules file defines one too, with its file name as the id.
    presets: Rules;
    /// A game of your own, to publish. Its id names its saves, so keep it. There can be only one.
    game: Edition;
}

impl Pack {
    /// Every id that a reference into `section` can give.
    pub(crate) fn ids(&self, section: Section) -> Vec<&str> {
        let mut ids = Vec::new();
        if section == Section::Item {
            ids.extend(ITEM_IDS);
        }
        for (kind, id) in self.entries() {
            if kind.key() == section.key() {
                ids.push(id);
            }
        }
        ids
    }

    fn audit_powerup_ids(&self, audit: &mut Audit) {
        for id in ITEM_IDS {
            if self.powerups.contains_key(id) {
                audit.fail_at(id, "an item already has this id");
            }
        }
    }

    fn links_from(&self, section: Section, id: &str) -> Vec<Link> {
        match self.get(section, id) {
            Some(definition) => Audit::of(definition).links,
            None => Vec::new(),
        }
    }

    /// Only what `links` refer to, directly or through other definitions.
    pub(crate) fn used_by(&self, mut links: Vec<Link>) -> Pack {
        let mut used = Pack::default();
        while let Some(Link { section, id, .. }) = links.pop() {
            if used.get(section, &id).is_none() {
                used.copy_from(self, section, &id);
                links.extend(self.links_from(section, &id));
            }
        }
        used
    }

    /// Audits `value`, whose references must all lead into this pack or to one of `levels`.
    pub(crate) fn check(&self, value: &dyn Audited, levels: &[&str]) -> Result<(), Fault> {
        let audit = Audit::of(value);
        if let Some(fault) = audit.fault {
            return Err(fault);
        }

        for link in audit.links {
            self.check_link(link, levels)?;
        }
        for argument in audit.arguments {
            self.check_argument(argument)?;
        }
        Ok(())
    }

    fn check_link(&self, link: Link, levels: &[&str]) -> Result<(), Fault> {
        let Link { section, id, path } = link;
        let is_outside_packs = match section {
            Section::Item => ITEM_IDS.contains(&id.as_str()),
            Section::Level => levels.contains(&id.as_str()),
            _ => false,
        };
        if is_outside_packs || self.get(section, &id).is_some() {
            return Ok(());
        }

        let valid = match section {
            Section::Level => levels.to_vec(),
            _ => self.ids(section),
        };
        Err(Fault::new(path, unknown(section.noun(), &id, valid)))
    }

    /// The key that an argument's path ends in must be a parameter of the pattern that it is for.
    fn check_argument(&self, argument: Link) -> Result<(), Fault> {
        if let Some(Segment::Key(name)) = argument.path.last()
            && let Some(pattern) = self.patterns.get(&argument.id)
            && !pattern.params.contains_key(name)
        {
            let valid = pattern.params.keys().map(String::as_str);
            let message = unknown("parameter", name, valid);
            return Err(Fault::new(argument.path, message));
        }
        Ok(())
    }

    /// Looks for a definition of `own` that, within this pack, comes to refer to itself.
    pub(crate) fn check_cycles(&self, own: &Pack) -> Result<(), Fault> {
        let starts = own
            .entries()
            .into_iter()
            .map(|(section, id)| (section, id.to_owned()))
            .collect();
        let referred_to = |(section, id): &(Section, String)| {
            let links = self.links_from(*section, id).into_iter();
            links.map(|link| (link.section, link.id)).collect()
        };
        let Some(cycle) = find_cycle(starts, referred_to) else {
            return Ok(());
        };

        // The fault is put on a definition that the author can change, where there is one.
        let (section, id) = cycle
            .iter()
            .find(|(section, id)| own.get(*section, id).is_some())
            .unwrap_or(&cycle[0]);
        let path = [section.key().into(), id.as_str().into()];

        let named = cycle.iter().take(MOST_NAMED_IN_CYCLE);
        let ids: Vec<&str> = named.map(|(_, id)| id.as_str()).collect();
        let message = format!("a cycle of references: {}", ids.join(" -> "));
        Err(Fault::new(path, message))
    }
}
