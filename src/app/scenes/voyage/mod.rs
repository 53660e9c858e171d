//! A voyage's own screens: the lobby before it, the cards and the map between stops, and the
//! logbook after.

mod between_stops;
mod cards;
mod chart;
mod hold;
mod keypad;
mod lobby;
mod logbook;

pub use between_stops::ask;
pub use lobby::{GONE_ON_ELSEWHERE, Lobby};
pub use logbook::Logbook;
