//! A voyage's own screens: the hangar before it, the pages between stops, and the debrief after.

mod between_stops;
mod cards;
mod chart;
mod debrief;
mod hangar;
mod hold;
mod keypad;
mod loadout;
mod lobby;
mod offers;
mod paragraphs;
mod plaque;
mod readings;
mod signal;
mod spread;
mod standing;
mod trader;

pub use between_stops::BetweenStops;
pub use debrief::Debrief;
pub use loadout::LoadoutScene;
pub use lobby::{GONE_ON_ELSEWHERE, Lobby};
pub use offers::Asked;
