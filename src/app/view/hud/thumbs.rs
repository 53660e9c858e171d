//! The on-screen buttons that play by touch needs.

use pegnova::content::rules::{BombActivation, GaugeActivation};
use pegnova::input::Action;
use pegnova::sim::{Game, LevelView};
use pegnova::theme::sprites;

use super::level_rows::has_bombs;

/// An on-screen button for one of the game's controls.
pub struct ThumbButton {
    pub action: Action,
    pub label: &'static str,
    pub sprite: &'static str,
    /// It would do something now.
    pub is_ready: bool,
}

/// The buttons for the controls that this game uses.
pub fn thumb_buttons(game: &Game) -> Vec<ThumbButton> {
    let ledger = game.ledger();
    let bombs = &ledger.rules().items.bombs;
    let gauge = &ledger.rules().gauge;
    let mut buttons = Vec::new();

    match game.level() {
        LevelView::Board(board) => {
            if board.def().laser.is_some() || has_bombs(ledger) {
                let is_ready = board.balls().iter().any(|ball| board.can_fire_laser(ball));
                buttons.push(ThumbButton {
                    action: bombs.button.into(),
                    label: "Laser",
                    sprite: sprites::BOMB,
                    is_ready,
                });
            }
        }
        LevelView::Stage(_) => {
            if bombs.activation != BombActivation::Collision {
                let is_ready = ledger.bombs() > 0;
                buttons.push(ThumbButton {
                    action: bombs.button.into(),
                    label: "Bomb",
                    sprite: sprites::BOMB,
                    is_ready,
                });
            }
        }
    }

    if gauge.enabled && gauge.activation == GaugeActivation::Button {
        let is_ready = ledger.hyper_ready();
        buttons.push(ThumbButton {
            action: gauge.button.into(),
            label: "Hyper",
            sprite: sprites::GAUGE_ITEM,
            is_ready,
        });
    }
    if game.player().gun().charges() {
        buttons.push(ThumbButton {
            action: Action::Fire,
            label: "Charge",
            sprite: sprites::CHARGE_BUTTON,
            is_ready: true,
        });
    }
    buttons
}
