//! An author's pictures and recordings, once they have been decoded.
//!
//! A page has the browser decode them. Everywhere else, [`decode`] does.

mod clip;
#[cfg(not(target_arch = "wasm32"))]
mod decoders;
mod picture;

use std::sync::Arc;

pub use clip::{Clip, LONGEST_CLIP_SECONDS};
#[cfg(not(target_arch = "wasm32"))]
pub use decoders::{decode, decode_text};
pub use picture::{Picture, Sampling};

/// What a media file holds.
#[derive(Clone)]
pub enum Decoded {
    Picture(Arc<Picture>),
    Clip(Arc<Clip>),
}

impl Decoded {
    pub fn picture(self) -> Option<Arc<Picture>> {
        match self {
            Self::Picture(picture) => Some(picture),
            Self::Clip(_) => None,
        }
    }

    pub fn clip(self) -> Option<Arc<Clip>> {
        match self {
            Self::Clip(clip) => Some(clip),
            Self::Picture(_) => None,
        }
    }
}
