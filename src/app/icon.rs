//! The window's icon, drawn from the ship's sprite.

use macroquad::miniquad::conf::Icon;
use pegnova::content::Pack;
use pegnova::theme::sprites;

use super::gfx::portrait;

pub fn window_icon(pack: &Pack) -> Option<Icon> {
    // In a browser, the icon is the page's business.
    if cfg!(target_arch = "wasm32") {
        return None;
    }

    let ship = pack.sprites.get(sprites::SHIP)?;
    Some(Icon {
        small: portrait(ship, 16).try_into().ok()?,
        medium: portrait(ship, 32).try_into().ok()?,
        big: portrait(ship, 64).try_into().ok()?,
    })
}
