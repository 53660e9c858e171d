//! What happens: one [`Command`] a tick goes in, and [`Event`]s come out.
//!
//! The same setup and commands give the same state on every platform. Nothing here reads a clock,
//! a file or a global, or uses the trigonometry of `std`.

mod command;
mod event;
mod game;
#[doc(hidden)]
pub mod geometry;
mod goal;
mod hash;
mod level;
#[doc(hidden)]
pub mod pegs;
mod player;
mod player_id;
mod players;
mod rng;
#[doc(hidden)]
pub mod rules;
mod setup;
mod ship;
#[doc(hidden)]
pub mod shooter;
mod summary;
mod terms;
#[doc(hidden)]
pub mod voyage;
#[doc(hidden)]
pub mod weapons;

pub(crate) use command::Angle;
pub use command::{Button, Command};
pub use event::Event;
pub use game::Game;
#[doc(hidden)]
pub use goal::{EndReason, Goal, Quota};
pub use hash::StateHash;
#[doc(hidden)]
pub use level::LevelView;
#[doc(hidden)]
pub use player::{Handover, Player, Tally};
#[doc(hidden)]
pub use player_id::PlayerId;
#[doc(hidden)]
pub use players::Players;
#[doc(hidden)]
pub use rng::Rng;
#[doc(hidden)]
pub use setup::{Carry, Drill};
pub use setup::{Difficulty, Setup};
#[doc(hidden)]
pub use ship::{Culprit, Ship, ShipOption};
pub use summary::{Outcome, Summary};
#[doc(hidden)]
pub use terms::{Task, Terms};

/// Goes up whenever a corrected fault changes how an old replay plays.
///
/// Since 2, a ball cannot get through a closed wall of rails, and a tick has an `EffectBudget`.
pub const VERSION: u32 = 2;
