//! What the HUD says for each game. `ui::hud` sets it out.

mod boss_bar;
pub mod goal_rows;
mod hints;
mod level_rows;
mod scoring;
mod thumbs;

use pegnova::input::Input;
use pegnova::language::{grouped, tr};
use pegnova::run::Best;
use pegnova::sim::{Game, LevelView};

pub use boss_bar::draw_boss_bar;
pub use thumbs::{ThumbButton, thumb_buttons};

use crate::app::ui::hud::{Hud, Row};

/// The HUD of a game, under the `heading` of its title and score.
///
/// With `input`, it names the controls too.
pub fn describe(game: &Game, heading: Vec<Row>, input: Option<&Input>) -> Hud {
    let level = game.level();
    let mut stock = goal_rows::rows(level);
    stock.extend(match level {
        LevelView::Board(board) => level_rows::board_stock(board),
        LevelView::Stage(stage) => level_rows::stage_stock(stage),
    });
    let scoring = scoring::rows(game.ledger(), input);

    let mut extras = Vec::new();
    if let Some(voyage) = game.voyage() {
        extras.extend(level_rows::voyage_stake(voyage, level));
    }
    match level {
        LevelView::Board(board) => extras.extend(level_rows::board_extras(board)),
        LevelView::Stage(stage) => extras.extend(level_rows::stage_powerups(stage)),
    }

    extras.extend(game.voyage().and_then(level_rows::voyage_credits));

    let hints = match input {
        Some(input) => hints::rows(game, input),
        None => Vec::new(),
    };

    let left_panels = vec![heading, stock];
    let right_panels = vec![scoring, extras, hints];
    Hud([left_panels, right_panels])
}

/// Such as "Best 12,400 (slowed)".
pub fn describe_best(best: &Best) -> String {
    let mut text = tr!("Best {score}", score = grouped(best.score));
    if best.continued {
        text = tr!("{text} (continued)", text);
    }
    if best.slowed {
        text = tr!("{text} (slowed)", text);
    }
    text
}
