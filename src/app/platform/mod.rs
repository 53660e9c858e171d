//! What differs between the desktop and a web page. Both halves offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use pegnova::math::Vec2;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// Every connected gamepad, taken as one.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// A bit for each button, in the order of the web's standard mapping.
    pub buttons: u32,
    /// Left and right, with y pointing down.
    pub sticks: [Vec2; 2],
}
