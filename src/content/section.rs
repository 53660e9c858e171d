//! The kinds of thing that an id can name.

/// The items that are not powerups.
pub(crate) const ITEM_IDS: [&str; 5] = ["medal", "bomb", "power", "gauge", "life"];

macro_rules! sections {
    ($($section:ident: $key:literal, $noun:literal;)*) => {
        /// What an id names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Section {
            $($section,)*
        }

        impl Section {
            pub const ALL: &[Self] = &[$(Self::$section),*];

            /// The key of a pack that holds these definitions.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$section => $key,)*
                }
            }

            /// The section that a pack has under this key.
            pub fn with_key(key: &str) -> Option<Self> {
                let mut in_packs = Self::ALL.iter().filter(|it| !matches!(it, Self::Item | Self::Level));
                in_packs.find(|section| section.key() == key).copied()
            }

            /// What a message calls one of them.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Self::$section => $noun,)*
                }
            }
        }
    };
}

// An item is a powerup, or one of `ITEM_IDS`. A level is a file, and in no pack.
sections! {
    Item: "powerups", "item";
    Level: "levels", "level";
    Powerup: "powerups", "powerup";
    Fusion: "fusions", "fusion";
    Relic: "relics", "relic";
    Signal: "signals", "signal";
    WeaponSet: "weapons", "weapon set";
    ShipModel: "ships", "ship";
    Enemy: "enemies", "enemy";
    Boss: "bosses", "boss";
    Formation: "formations", "formation";
    Path: "paths", "path";
    Pattern: "patterns", "pattern";
    Prizes: "prize_tables", "prize table";
    BoardPiece: "board_pieces", "board piece";
    SkirmishPiece: "skirmish_pieces", "skirmish piece";
    Sprite: "sprites", "sprite";
    Effect: "effects", "effect";
    Backdrop: "backdrops", "backdrop";
    World: "worlds", "world";
    Instrument: "instruments", "instrument";
    Sound: "sounds", "sound";
    Track: "tracks", "track";
    Campaign: "campaigns", "campaign";
    Achievement: "achievements", "achievement";
    CodexEntry: "codex", "codex entry";
    Rules: "presets", "rules preset";
    Edition: "game", "game";
}

/// A definition that ids can name.
pub trait InSection {
    const SECTION: Section;
}
