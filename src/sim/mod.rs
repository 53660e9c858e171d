//! What happens: one [`Command`] a tick goes in, and [`Event`]s come out.
//!
//! The same setup and commands give the same state on every platform. Nothing here reads a clock, a file
//! or a global, or uses the trigonometry of `std`.

mod command;
mod event;
pub mod field;
mod game;
mod hash;
pub mod pegs;
mod rng;
pub mod rules;
mod setup;
pub mod shooter;
mod summary;
pub mod voyage;
pub mod weapons;

pub use command::{Angle, Button, Command};
pub use event::Event;
pub use game::{Field, Game};
pub use hash::StateHash;
pub use rng::Rng;
pub use setup::{Carry, Difficulty, Drill, Setup};
pub use summary::{Outcome, Summary};

/// Goes up whenever a corrected fault changes how an old replay plays.
pub const VERSION: u32 = 1;
