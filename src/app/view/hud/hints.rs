//! The rows that name the controls, for the device in use.

use pegnova::input::{Action, Device, Input};
use pegnova::language::tr;
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Game, LevelView};

use crate::app::ui::hud::Row;

/// The first are the ones that stay when there is little room.
pub fn rows(game: &Game, input: &Input) -> Vec<Row> {
    let hints = match game.level() {
        LevelView::Board(board) => on_board(game, board, input),
        LevelView::Stage(stage) => in_stage(game, stage, input),
    };
    hints.rows
}

#[derive(Default)]
struct Hints {
    rows: Vec<Row>,
}

impl Hints {
    /// A hint with no `control` is left out.
    fn add(&mut self, name: &'static str, control: String) {
        if !control.is_empty() {
            self.rows.push(Row::Note(name, control));
        }
    }
}

fn on_board(game: &Game, board: &Board, input: &Input) -> Hints {
    let is_touch = input.device == Device::Touch;
    let fire = input.name(Action::Fire);
    let mut hints = Hints::default();

    if board.def().is_large() {
        let keys = tr!("{keys} or the map", keys = input.panning_keys());
        let control = input.pick(&keys, "Right stick", "Drag on the map");
        hints.add("Look around", control);
    }
    if game.player().gun().charges() && !is_touch {
        hints.add("Charge", tr!("Hold {fire}", fire));
    }
    if board.def().laser.is_some() || board.player().ledger.bombs() > 0 {
        let bomb = bomb_control(game, input);
        let click_or_key = tr!("Right click or {bomb}", bomb);
        hints.add("Laser", input.pick(&click_or_key, &bomb, ""));
    }

    let mouse_or_keys = tr!("Mouse or {keys}", keys = input.steering_keys());
    hints.add("Aim", input.pick(&mouse_or_keys, "Stick, or d-pad", "Drag"));

    let click_or_key = tr!("Click or {fire}", fire);
    hints.add("Fire", input.pick(&click_or_key, &fire, "Lift"));

    if !is_touch && game.voyage().is_none() {
        hints.add("Retry", input.name(Action::Retry));
        hints.add("Lindslay Mode (cheat)", input.name(Action::Teleport));
    }
    hints
}

fn in_stage(game: &Game, stage: &Stage, input: &Input) -> Hints {
    let is_touch = input.device == Device::Touch;
    let mut hints = Hints::default();

    if stage.player().gun().charges() && !is_touch {
        hints.add("Charge", tr!("Hold {key}", key = input.name(Action::Fire)));
    }
    if stage.player().ledger.bombs() > 0 {
        let bomb = bomb_control(game, input);
        hints.add("Bomb", input.pick(&bomb, &bomb, ""));
    }

    let keys = tr!("Mouse or {keys}", keys = input.steering_keys());
    hints.add("Fly", input.pick(&keys, "Left stick", "Drag anywhere"));

    if !is_touch {
        hints.add("Focus", tr!("Hold {key}", key = input.name(Action::Focus)));
    }

    if stage.def().arena {
        let control = input.pick("Mouse, or automatic", "Right stick", "Second thumb");
        hints.add("Aim", control);
    }
    hints
}

fn bomb_control(game: &Game, input: &Input) -> String {
    input.name(game.ledger().rules().items.bombs.button)
}
