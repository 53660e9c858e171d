//! The screens. Each draws a frame and may return a route, and the router builds what that names.
//! No scene knows another.

mod brief_storage;
mod briefing;
mod duel;
mod ending;
mod help;

mod logbook;
mod options;
mod play;
mod preparing;
mod problem;
mod question;
mod recovery;
mod replays;
mod rival;
mod route;
mod router;
mod scene;
mod select;
mod story;
mod title;
mod voyage;
mod workshop;

use pegnova::math::vec2;
use pegnova::save::{SaveStore, StoredKind};
use pegnova::theme::backdrops;

pub use router::Router;
pub use scene::Services;

use super::platform;
use super::ui::Frontend;
use super::view::sky;

/// How fast the stars behind a menu drift, in units a second.
const MENU_SKY_SPEED: f32 = 14.0;

/// The backdrop that all menus share.
fn draw_menu_sky(frontend: &mut Frontend) {
    let screen = frontend.canvas.screen();
    let time = frontend.comfort.drift(platform::seconds() as f32);
    let travel = vec2(time * MENU_SKY_SPEED, 0.0);
    let own = frontend
        .pack
        .edition()
        .and_then(|edition| edition.backdrop.as_deref());
    sky::draw(
        &mut frontend.canvas,
        &frontend.pack,
        own.unwrap_or(backdrops::MENU),
        screen,
        travel,
        time,
    );
}

/// Gives the player one file with all that they have.
fn export_everything(frontend: &mut Frontend, store: &mut SaveStore) {
    let name = StoredKind::Save.file_name("pegnova-save");
    let report = platform::export_file(&name, &store.export());
    frontend.toasts.show(report);
}
