//! A pack: definitions of every kind, by id. One file may hold any mix of them.

use super::logbook::{Achievement, CodexEntry};
use super::ship::ShipModel;
use super::world::World;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::art::{Backdrop, Effect, Sprite};
use super::audio::{Instrument, Sound, Track};
use super::audit::{Audit, Audited};
use super::board::Prizes;
use super::campaign::Campaign;

use super::edition::{self, Edition};
use super::enemy::{Boss, Enemy, Formation};
use super::format::Format;

use super::Definitions;
use super::path::Path;
use super::pattern::Pattern;
use super::pieces::{BoardPiece, SkirmishPiece};
use super::powerup::{Fusion, Powerup, WeaponSet};
use super::relic::Relic;
use super::rules::Rules;
use super::section::{ITEM_IDS, InSection, Section};
use super::signal::Signal;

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
            /// In a file that was shared for one definition, the section whose first entry that is.
            #[serde(skip_serializing)]
            pub main: Option<String>,
            $($(#[$doc])* pub $key: Definitions<$kind>,)*
        }

        $(impl InSection for $kind {
            const SECTION: Section = Section::$kind;
        })*

        impl Pack {
            pub(crate) const KEYS: &[&str] = &[$(stringify!($key)),*];

            /// Adds the definitions of `other`, which replace any with the same id.
            pub fn overlay(&mut self, other: &Pack) {
                $(self.$key.overlay(&other.$key);)*
            }

            /// Adds a built-in definition, unread, to the section with this key.
            pub(super) fn embed(&mut self, section: &str, id: &str, text: &'static str) {
                match section {
                    $(stringify!($key) => self.$key.embed(id, text),)*
                    _ => panic!("built-in content has an unknown section, `{section}`"),
                }
            }

            pub(crate) fn entries(&self) -> Vec<(Section, &str)> {
                let mut entries = Vec::new();
                $(entries.extend(self.$key.keys().map(|id| (Section::$kind, id.as_str())));)*
                entries
            }

            pub(super) fn get(&self, section: Section, id: &str) -> Option<&dyn Audited> {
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

            pub(super) fn copy_from(&mut self, other: &Pack, section: Section, id: &str) {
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
    /// Fusions: what pairs of powerups become on a voyage.
    fusions: Fusion;
    /// Relics, which bend the rules of a voyage.
    relics: Relic;
    /// Signals: the encounters of a voyage.
    signals: Signal;
    /// Weapon sets: the guns that power and the hyper choose between.
    weapons: WeaponSet;
    /// Ships that the player can fly.
    ships: ShipModel;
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
    /// Worlds: the terrain and weather that stages fly over.
    worlds: World;
    /// Instruments, which sounds and music are played on.
    instruments: Instrument;
    /// Sound effects.
    sounds: Sound;
    /// Pieces of music.
    tracks: Track;
    /// Campaigns: levels in order.
    campaigns: Campaign;
    /// What there is to earn in the logbook.
    achievements: Achievement;
    /// What the logbook says of what has been met.
    codex: CodexEntry;
    /// Rules presets. A rules file defines one too, with its file name as the id.
    presets: Rules;
    /// A game of your own, to publish. Its id names its saves, so keep it. There can be only one.
    game: Edition;
}

impl Pack {
    /// The author's own game, if this content is one.
    pub fn edition(&self) -> Option<&Edition> {
        self.game.values().next().map(AsRef::as_ref)
    }

    /// A powerup, or what a fusion makes.
    pub fn powerup(&self, id: &str) -> Option<&Powerup> {
        match self.powerups.get(id) {
            Some(powerup) => Some(powerup),
            None => Some(&self.fusions.get(id)?.into),
        }
    }

    /// The same, for an id in a loadout.
    pub fn held_powerup(&self, id: &str) -> &Powerup {
        self.powerup(id)
            .expect("a loadout holds only what its pack has")
    }

    pub fn has(&self, section: Section, id: &str) -> bool {
        self.get(section, id).is_some()
    }

    /// Every id that a reference into `section` can give.
    pub fn ids(&self, section: Section) -> Vec<&str> {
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
        for id in self.fusions.keys() {
            if self.powerups.contains_key(id) {
                audit.fail_at(id.as_str(), "a fusion already has this id");
            }
        }
    }
}
