//! Pegnova without a window: its content formats, both simulations, replays and bots.
//!
//! Imports point one way, down this list:
//!
//! | Module | Job |
//! | --- | --- |
//! | [`save`], [`audio`] | What the player keeps, and sound without a device |
//! | [`editor`] | Drafts, their forms and geometry, and share codes |
//! | [`run`], [`replay`], [`bot`] | Campaigns, recording and verifying, and computer players |
//! | [`sim`] | What happens: one [`sim::Command`] a tick goes in, [`sim::Event`]s come out |
//! | [`content`] | What JSON can say: types, parsing and validation |
//! | [`math`] | Geometry that gives the same bits on every platform |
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

pub mod audio;
pub mod bot;
pub mod content;
pub mod editor;
pub mod math;
pub mod replay;
pub mod run;
pub mod save;
pub mod sim;
