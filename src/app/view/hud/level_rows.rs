//! The rows that say how a board or a stage stands, and what the player has left to play it with.

use pegnova::content::Pack;
use pegnova::language::{grouped, in_context, tr, tr_count};
use pegnova::sim::Outcome;
use pegnova::sim::pegs::{Board, FreeBallMeter};
use pegnova::sim::rules::Ledger;
use pegnova::sim::shooter::Stage;
use pegnova::sim::voyage::Voyage;
use pegnova::sim::weapons::Loadout;
use pegnova::sim::{Drill, LevelView, Player};
use pegnova::theme::sprites;

use crate::app::skin::{CYAN, GOLD};
use crate::app::ui::hud::{Held, Row};
use crate::app::view::ship::sprite_of;

/// Whether bombs play a part: the player has some, or began with some.
pub fn has_bombs(ledger: &Ledger) -> bool {
    ledger.bombs() > 0 || ledger.rules().items.bombs.start.0 > 0
}

/// What is left to light, and to light it with.
pub fn board_stock(board: &Board) -> Vec<Row> {
    let player = board.player();
    let mut rows = Vec::new();

    if board.goal().terms().needs_clearing {
        rows.push(quota_row(board));
    }
    rows.push(Row::Stock {
        caption: "Balls",
        sprite: sprites::BALL.into(),
        count: player.balls_left,
    });
    if has_bombs(&player.ledger) {
        rows.push(Row::Stock {
            caption: "Lasers",
            sprite: sprites::BOMB.into(),
            count: player.ledger.bombs(),
        });
    }
    if let Some(par) = board.def().par
        && !board.is_duel()
        && board.goal().terms().needs_clearing
    {
        rows.push(Row::Note("Par", grouped(par)));
    }
    rows
}

fn quota_row(board: &Board) -> Row {
    match board.stars_left() {
        Some(count) => Row::Count {
            caption: "Stars left",
            sprite: sprites::STAR_PEG.into(),
            count,
            total: Some(board.def().stars.0),
        },
        None => Row::Count {
            caption: "Pegs left",
            sprite: sprites::PEG.into(),
            count: board.pegs_left(),
            total: Some(board.quota().total),
        },
    }
}

/// The free ball, powerups, checkpoints, laser and map, where the board has them.
pub fn board_extras(board: &Board) -> Vec<Row> {
    let def = board.def();
    let player = board.player();
    let mut rows = Vec::new();

    if let Some(FreeBallMeter { points, needed }) = board.toward_free_ball() {
        rows.push(Row::Meter {
            caption: "Free ball".into(),
            share: points as f32 / needed as f32,
            color: CYAN,
        });
    }

    let shots_left = |id: &str| player.shots_left(id);
    rows.extend(powerups_row(&player.loadout(), board.pack(), shots_left));

    if let Some(rings) = &def.checkpoints {
        let passed = board.features().checkpoints_passed;
        let total = rings.at.len();
        rows.push(Row::Meter {
            caption: tr!("Checkpoints {passed}/{total}", passed, total),
            share: passed as f32 / total as f32,
            color: GOLD,
        });
    }

    if def.laser.is_some() {
        let is_ready = board.balls().iter().all(|ball| ball.laser_ready);
        let caption = if is_ready {
            "Laser ready"
        } else {
            "Laser spent"
        };
        rows.push(Row::Meter {
            caption: caption.into(),
            share: if is_ready { 1.0 } else { 0.0 },
            color: CYAN,
        });
    }

    if def.is_large() {
        let aspect_ratio = def.size.0.x / def.size.0.y;
        rows.push(Row::Map(aspect_ratio));
    }
    rows
}

/// Lives and bombs. An endless drill counts hits in place of lives.
pub fn stage_stock(stage: &Stage) -> Vec<Row> {
    let ledger = &stage.player().ledger;
    let is_endless = stage.drill().is_some_and(Drill::is_endless);
    let mut rows = Vec::new();

    if is_endless {
        rows.push(Row::Count {
            caption: "Hits taken",
            sprite: sprite_of(stage.player()).into(),
            count: stage.player().tally.hits_taken,
            total: None,
        });
    } else {
        rows.push(lives_row(stage.player(), stage.player().ledger.lives()));
    }

    if has_bombs(ledger) {
        rows.push(Row::Stock {
            caption: "Bombs",
            sprite: sprites::BOMB.into(),
            count: ledger.bombs(),
        });
    }
    if is_endless {
        return rows;
    }

    if let Some(score) = ledger.next_extend() {
        rows.push(Row::Note("Next life at", grouped(score)));
    }
    if ledger.rules().lives.continues.0 > 0 {
        rows.push(Row::Note("Continues", ledger.continues_left().to_string()));
    }
    rows
}

/// In a stage, no powerup runs out after a number of shots.
pub fn stage_powerups(stage: &Stage) -> Option<Row> {
    powerups_row(&stage.player().loadout(), stage.pack(), |_| None)
}

/// What the other game has at stake here: the ship's lives on a board, and balls in a stage.
pub fn voyage_stake(voyage: &Voyage, level: LevelView) -> Option<Row> {
    if let LevelView::Board(board) = level {
        // It is the voyage that takes a life for a lost board, once that is over.
        let lives = match board.goal().outcome() {
            Outcome::Running => board.player().ledger.lives(),
            _ => voyage.journey().carry.lives,
        };
        return Some(lives_row(board.player(), lives));
    }

    let most_balls = voyage.def().medals.most_balls.0;
    if most_balls == 0 {
        return None;
    }
    Some(Row::Count {
        caption: "Balls bought",
        sprite: sprites::BALL.into(),
        count: voyage.earnings().balls.0,
        total: Some(most_balls),
    })
}

/// What the ship has, and what this stop has earned so far. Nothing if nothing pays credits.
pub fn voyage_credits(voyage: &Voyage) -> Option<Row> {
    let earned = voyage.credits_paid_for(voyage.earnings());
    let count = voyage.journey().credits.saturating_add(earned);
    (count > 0 && !voyage.is_choosing()).then_some(Row::Count {
        caption: in_context!("money", "Credits"),
        sprite: sprites::CREDIT.into(),
        count,
        total: None,
    })
}

fn lives_row(player: &Player, count: u32) -> Row {
    Row::Stock {
        caption: "Lives",
        sprite: sprite_of(player).into(),
        count,
    }
}

/// `shots_left` says how long a powerup lasts, if it is only lent.
fn powerups_row(
    loadout: &Loadout,
    pack: &Pack,
    shots_left: impl Fn(&str) -> Option<u32>,
) -> Option<Row> {
    let mut held = Vec::new();
    for (id, copies) in loadout.counts() {
        let powerup = pack.held_powerup(id);
        held.push(Held {
            icon: powerup.icon.clone(),
            name: powerup.name.clone(),
            copies,
            lasts: shots_left(id).map(shots_in_words),
        });
    }

    if held.is_empty() {
        return None;
    }
    Some(Row::Powerups(held))
}

fn shots_in_words(shots_left: u32) -> String {
    match shots_left {
        0 => "Last shot".into(),
        _ => tr_count!(shots_left, "{count} more shot", "{count} more shots"),
    }
}
