//! What lasts from level to level: a run through a campaign, and the player's progress.

mod campaign;
mod daily;
mod progress;

pub use campaign::{Next, Options, Run};
pub use daily::Daily;
pub use progress::{Best, Progress, Record};
