//! How much JSON of each kind is read.

/// The most that a content file may hold.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// What a file may hold. Past any of these, it is refused before it is read into types.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub bytes: usize,
    pub depth: usize,
    /// Two bytes of text make an object that takes hundreds in memory, so they are counted too.
    pub objects: usize,
}

impl Limits {
    pub const CONTENT: Self = Self {
        bytes: MAX_FILE_BYTES,
        depth: 64,
        objects: 100_000,
    };

    /// Each change of an input file is an object, and a small one.
    pub const INPUT: Self = Self {
        objects: 2_200_000,
        ..Self::CONTENT
    };

    /// A replay holds content some levels down, and a change of input for up to every tick.
    pub const REPLAY: Self = Self {
        bytes: 64 << 20,
        depth: Self::CONTENT.depth + 16,
        ..Self::INPUT
    };

    /// The content in a replay comes from several files, and has every default written out.
    pub const REPLAY_SETUP: Self = Self {
        bytes: 32 << 20,
        objects: 400_000,
        ..Self::REPLAY
    };

    /// An exported save holds every replay and draft.
    pub const SAVE: Self = Self {
        bytes: 64 << 20,
        ..Self::CONTENT
    };
}
