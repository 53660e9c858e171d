//! The renderer: everything is a tinted quad from one atlas, drawn in a few large batches.
//!
//! `shapes`, `sprites`, `puff`, `terrain` and `text` give the [`Canvas`] its ways to draw. It
//! collects their quads in a `batch`, which hands them to the graphics card.

mod atlas;
mod bake;
mod batch;
mod bullets;
mod canvas;
mod clouds;
mod color;
mod figure;
mod frames;
mod gpu;
mod letters;
mod nebula;
mod paint_budget;
mod pictures;
mod planet;
mod puff;
mod raster;
mod shapes;
mod sprite_cache;
mod sprites;
mod terrain;
mod terrain_cache;
mod terrain_tile;
mod text;
mod transcript;
mod vectors;

pub use pegnova::rect::{Rect, Transform};

pub use canvas::{Canvas, Fit};
pub use clouds::Cloud;
pub use color::Color;
pub use letters::{DrawnLetter, SpareFonts};
pub use planet::Planet;
pub use raster::{portrait, whole_image};
pub use sprite_cache::SpriteSet;
pub use sprites::{Ends, PIECES};
pub use terrain::Light;
pub use terrain_tile::{OVERHANG, Strip};
pub use text::{MOST_SQUEEZE, Style};
pub use transcript::Transcript;
pub use vectors::direction;
