//! The window's icon, baked from the ship's sprite.

use macroquad::miniquad::conf::Icon;
use pegnova::content::Pack;
use pegnova::theme::sprites;

pub fn window_icon(pack: &Pack) -> Option<Icon> {
    let ship = pack
        .sprites
        .get(sprites::SHIP)
        .filter(|_| cfg!(not(target_arch = "wasm32")))?;
    let at = |side| super::gfx::portrait(ship, side);
    Some(Icon {
        small: at(16).try_into().ok()?,
        medium: at(32).try_into().ok()?,
        big: at(64).try_into().ok()?,
    })
}
