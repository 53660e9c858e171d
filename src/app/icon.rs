//! A game's icon, drawn from a sprite: for its window, and for the page that it is exported as.

use macroquad::miniquad::conf::Icon;
use pegnova::content::art::Sprite;
use pegnova::content::{Library, Pack};
use pegnova::media::Picture;
use pegnova::theme::sprites;

use super::gfx::portrait;

const PNG_SIDE: usize = 512;
/// What shows through the clear parts of a page's icon.
const BACKGROUND: [u8; 4] = [0x0a, 0x0f, 0x26, 0xff];

/// The sprite that an author has chosen, or else the ship.
pub fn icon_sprite(pack: &Pack) -> &Sprite {
    let chosen = pack.edition().and_then(|edition| edition.icon.as_deref());
    &pack.sprites[chosen.unwrap_or(sprites::SHIP)]
}

/// In a browser, the icon is the page's business.
#[cfg(target_arch = "wasm32")]
pub fn window_icon(_: &Library) -> Option<Icon> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
pub fn window_icon(library: &Library) -> Option<Icon> {
    let sprite = icon_sprite(library.pack());
    let picture = match &sprite.image {
        Some(name) => Some(
            pegnova::media::decode(library.media().find(name)?)
                .ok()?
                .picture()?,
        ),
        None => None,
    };

    let at_side = |side| portrait(sprite, picture.as_deref(), side);
    Some(Icon {
        small: at_side(16).try_into().ok()?,
        medium: at_side(32).try_into().ok()?,
        big: at_side(64).try_into().ok()?,
    })
}

/// `picture` is what the sprite's `image` holds, if it has one.
pub fn icon_png(sprite: &Sprite, picture: Option<&Picture>) -> Vec<u8> {
    let mut pixels = portrait(sprite, picture, PNG_SIDE);
    for pixel in pixels.chunks_mut(4) {
        let clearness = u16::from(255 - pixel[3]);
        for (channel, behind) in pixel.iter_mut().zip(BACKGROUND) {
            *channel = channel.saturating_add((u16::from(behind) * clearness / 255) as u8);
        }
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, PNG_SIDE as u32, PNG_SIDE as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("writing to memory");
    file
}
