//! Which sprite, particle effect, sound, backdrop and ship plays each role in the game.
//!
//! It is all in `theme.json`, beside this file. `build.rs` makes a module of each section and a
//! constant of each role, so `"lit_peg"` under `"sprites"` is `theme::sprites::LIT_PEG`, and a
//! misspelt role does not compile. Each module's `ALL` lists its roles and ids, in order of role.
//!
//! The roles of `event_sounds` are the names of events, so a new event gets its sound from a line
//! there. `audio/event_sound.rs` adds a few finer roles, such as `star_lit`.

include!(concat!(env!("OUT_DIR"), "/theme.rs"));
