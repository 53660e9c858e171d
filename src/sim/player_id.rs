//! The name that everything on a field has for its owner.

/// Which player a ball, a shot or a hit belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerId(pub(super) usize);

impl PlayerId {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// From 0.
    pub fn number(self) -> usize {
        self.0
    }
}
