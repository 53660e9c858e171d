//! A voyage's own screens: the lobby before it, the cards and the map between stops, and the
//! logbook after.

mod between_stops;
mod cards;
mod chart;
mod debrief;
mod hold;
mod keypad;
mod lobby;

pub use between_stops::ask;
pub use debrief::Debrief;
pub use lobby::{GONE_ON_ELSEWHERE, Lobby};
