//! What lasts from level to level: a run through a campaign, and the player's progress.

mod campaign;
mod progress;

pub use campaign::{Next, Options, Run};
pub use progress::{Best, Progress, Record};
