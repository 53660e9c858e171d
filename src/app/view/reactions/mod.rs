//! What each event looks like.
//!
//! Each module here shows the events that it knows, and lets the rest pass.

mod board;
mod combat;
mod pegs;
mod popups;
mod rewards;

use pegnova::sim::{Event, Game, LevelView};

use super::effects::Effects;

/// Starts the effects that show an event.
pub fn react(effects: &mut Effects, event: &Event, game: &Game) {
    let ship = match game.level() {
        LevelView::Board(board) => board.def().launcher(),
        LevelView::Stage(stage) => stage.player().ship.at,
    };

    pegs::react(effects, event, game.board());

    if let LevelView::Board(board) = game.level() {
        // On a board a bomb fires the laser, which has an event of its own.
        if matches!(event, Event::Bomb { .. }) {
            return;
        }
        board::react(effects, event, board);
    }

    combat::react(effects, event, ship);
    rewards::react(effects, event, ship);
}
