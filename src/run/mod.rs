//! What lasts from level to level: a run through a campaign, and the player's progress.

mod campaign;
mod daily;
mod daily_board;
mod dare;
mod logbook;
mod progress;
mod runs;

pub use campaign::{Next, Run, RunChoices};
pub use daily::Daily;
pub use daily_board::daily_board;
pub use dare::Dare;
pub use logbook::{Logbook, achievements, codex};
pub use progress::{Best, Progress, Record};
pub use runs::Runs;
