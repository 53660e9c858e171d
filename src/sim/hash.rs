//! A fingerprint of the state, for replays. It covers chosen values, so that new fields do not
//! change it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::math::Vec2;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// Written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct StateHash(u64);

impl fmt::Display for StateHash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for StateHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "expected 16 hexadecimal digits")
    }
}

/// 64-bit FNV-1a.
pub(crate) struct Hasher(u64);

impl Default for Hasher {
    fn default() -> Self {
        Self(FNV_OFFSET_BASIS)
    }
}

impl Hasher {
    pub fn count(&mut self, value: impl Into<u64>) -> &mut Self {
        for byte in value.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        self
    }

    /// Adding zero folds -0 into 0: `min` and `max` may return either, depending on the platform.
    pub fn number(&mut self, value: f32) -> &mut Self {
        self.count((value + 0.0).to_bits())
    }

    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.number(value.x).number(value.y)
    }

    pub fn finish(&self) -> StateHash {
        StateHash(self.0)
    }
}
