//! The `format` number of each kind of stored thing. Each goes up on its own.
//!
//! Raising one needs a migration from the older numbers, and a fixture in `tests/fixtures/`.

/// The newest version of one kind of stored thing that this build reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(pub u32);

impl Format {
    pub const LEVEL: Self = Self(1);
    pub const RULES: Self = Self(1);
    pub const PACK: Self = Self(1);
    /// 2 adds runs, marked bests beside clean ones, and the files of an export.
    pub const SAVE: Self = Self(2);
    /// A voyage under way is kept as a replay, and so shares this. 2 adds marks, and a replay that
    /// has none is still written as 1.
    pub const REPLAY: Self = Self(2);
    pub const SHARE_CODE: Self = Self(1);
    /// The file in a share code that holds a game.
    pub const RIVAL: Self = Self(1);

    /// The file in a share code that holds a challenge to a voyage.
    pub const DARE: Self = Self(1);

    /// What a `format` key that is left out means, as in rules written inside a level.
    pub const UNSTATED: u32 = 1;

    /// Whether `number` comes from a later version of the game.
    pub fn is_older_than(self, number: u64) -> bool {
        number > u64::from(self.0)
    }
}
