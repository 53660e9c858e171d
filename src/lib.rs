//! Pegnova without a window: its content formats, both simulations, replays and bots.
//!
//! What is documented here keeps working in later releases. The hidden rest is public only so that
//! the program can use it, and may change in any release: write content as JSON, and read a game
//! through its events and its summary.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`content`] | Loading and checking content |
//! | [`sim`] | What happens: one [`sim::Command`] a tick goes in, [`sim::Event`]s come out |
//! | [`replay`], [`bot`] | Recording and verifying, and computer players |
//! | [`math`] | Vectors, and the length of a tick |
//!
//! ```
//! use pegnova::content::Library;
//! use pegnova::sim::{Button, Command, Event, Game, Setup};
//!
//! let library = Library::built_in();
//! let mut game = Game::new(&Setup::new(library.bundle("classic-01", None, &[])?));
//! game.step(Command::default().with(Button::Fire));
//! let events = game.step(Command::default());
//! assert!(matches!(events[0], Event::Launch { .. }));
//! # Ok::<(), pegnova::content::Error>(())
//! ```

#[doc(hidden)]
pub mod audio;
pub mod bot;
pub mod content;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod language;
pub mod math;
#[doc(hidden)]
pub mod media;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rect;
pub mod replay;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod save;
pub mod sim;
#[doc(hidden)]
pub mod theme;
