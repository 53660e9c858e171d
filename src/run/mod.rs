//! What lasts from level to level: a run through a campaign, and the player's progress.

mod campaign;
mod daily;
mod progress;
mod runs;

pub use campaign::{Next, Run, RunChoices};
pub use daily::Daily;
pub use progress::{Best, Progress, Record};
pub use runs::Runs;
