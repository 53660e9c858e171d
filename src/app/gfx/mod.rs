//! The renderer: everything is a tinted quad from one atlas, drawn in a few large batches.

mod atlas;
mod bullets;
mod canvas;
mod color;
mod gpu;
mod nebula;
mod raster;

mod shapes;
mod sprite_cache;
mod sprites;
mod text;

pub use canvas::Canvas;
pub use color::Color;
pub use pegnova::rect::{Rect, Transform};
pub use raster::portrait;
pub use sprites::Ends;
pub use text::Style;
