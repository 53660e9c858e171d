//! What the HUD says for each game.

use pegnova::content::rules::{BombActivation, GaugeActivation, Rules, Trigger};
use pegnova::math::vec2;
use pegnova::sim::Game;
use pegnova::sim::pegs::Board;
use pegnova::sim::rules::Ledger;
use pegnova::sim::shooter::Stage;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::ui::grouped;
use crate::app::ui::hud::{Hud, Row};
use crate::app::ui::theme::{self, CAPTION, CYAN, GOLD, INK, NIGHT, ORANGE, RED, STEEL, VIOLET};

/// The key for each button that the rules can name.
fn key_name(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::Fire => "Z",
        Trigger::Autofire => "V",
        Trigger::Focus => "Shift",
        Trigger::Bomb => "X",
        Trigger::Hyper => "C",
        Trigger::Teleport => "L",
    }
}

/// Puts the names of the controls into a stage's prompt. One about a control that the rules lack is dropped.
pub fn name_controls(prompt: &str, rules: &Rules) -> String {
    let no_bomb_key = rules.items.bombs.activation == BombActivation::Collision;
    if prompt.contains("{hyper}") && !rules.gauge.enabled || prompt.contains("{bomb}") && no_bomb_key {
        return String::new();
    }
    let names = [
        ("{move}", "the arrows or WASD"),
        ("{fire}", key_name(Trigger::Fire)),
        ("{focus}", key_name(Trigger::Focus)),
        ("{bomb}", key_name(rules.items.bombs.button)),
        ("{hyper}", key_name(rules.gauge.button)),
    ];
    names.into_iter().fold(prompt.into(), |text, (slot, name)| text.replace(slot, name))
}

/// The HUD of a game, under the `heading` of its title and score.
pub fn describe(game: &Game, heading: Vec<Row>) -> Hud {
    let (stock, right) = match game {
        Game::Board(board) => on_board(board),
        Game::Stage(stage) => in_stage(stage),
    };
    Hud([vec![heading, stock], [scoring(game.ledger())].into_iter().chain(right).collect()])
}

fn on_board(board: &Board) -> (Vec<Row>, Vec<Vec<Row>>) {
    let def = board.def();
    let stock = vec![
        Row::Count {
            caption: "Pegs left",
            sprite: "peg",
            count: board.pegs_left(),
            total: Some(board.pegs().len() as u32),
        },
        Row::Stock { caption: "Balls", sprite: "ball", count: board.balls_left() },
    ];
    let mut goals = Vec::new();
    if let Some(rings) = &def.checkpoints {
        let caption = format!("Checkpoints {}/{}", board.checkpoints_passed(), rings.at.len());
        goals.push(Row::Meter {
            caption,
            share: board.checkpoints_passed() as f32 / rings.at.len() as f32,
            color: GOLD,
        });
    }
    let mut hints =
        vec![Row::Note("Aim", "Mouse or arrows".into()), Row::Note("Fire", "Click or Space".into())];
    hints.extend([Row::Note("Retry", "R".into()), Row::Note("Lindslay Mode", "L".into())]);
    if def.laser.is_some() {
        let ready = board.balls().iter().all(|ball| ball.laser_ready);
        goals.push(Row::Meter {
            caption: if ready { "Laser ready" } else { "Laser spent" }.into(),
            share: ready.into(),
            color: CYAN,
        });
        hints.insert(0, Row::Note("Laser", "Right click or X".into()));
    }
    if def.is_large() {
        goals.push(Row::Map(def.size.0.x / def.size.0.y));
        hints.insert(0, Row::Note("Look around", "WASD or the map".into()));
    }
    (stock, vec![goals, hints])
}

fn in_stage(stage: &Stage) -> (Vec<Row>, Vec<Vec<Row>>) {
    let (ledger, ship) = (stage.ledger(), stage.ship());
    let mut stock = vec![match stage.drill() {
        Some(_) => {
            Row::Count { caption: "Hits taken", sprite: "ship", count: stage.tally().hits_taken, total: None }
        }
        None => Row::Stock { caption: "Lives", sprite: "ship", count: ledger.lives() },
    }];
    if ledger.bombs() > 0 || ledger.rules().items.bombs.start.0 > 0 {
        stock.push(Row::Stock { caption: "Bombs", sprite: "bomb", count: ledger.bombs() });
    }
    if stage.drill().is_none() {
        stock.extend(ledger.next_extend().map(|score| Row::Note("Next life at", grouped(score))));
        let offered = ledger.rules().lives.continues.0 > 0;
        stock.extend(offered.then(|| Row::Note("Continues", ledger.continues_left().to_string())));
    }
    let held = ship.loadout.counts().into_iter().map(|(id, copies)| (&stage.pack().powerups[id], copies));
    let held: Vec<_> =
        held.map(|(powerup, copies)| (powerup.icon.clone(), powerup.name.clone(), copies)).collect();
    let mut hints = vec![Row::Note("Fly", "Arrows or WASD".into()), Row::Note("Focus", "Hold Shift".into())];
    hints.extend(
        (ledger.bombs() > 0).then(|| Row::Note("Bomb", key_name(ledger.rules().items.bombs.button).into())),
    );
    hints.extend(ship.gun.charges().then(|| Row::Note("Charge", "Hold Z or click".into())));
    hints.extend(stage.def().arena.then(|| Row::Note("Aim", "Mouse, or automatic".into())));
    (stock, vec![(!held.is_empty()).then_some(Row::Powerups(held)).into_iter().collect(), hints])
}

/// Only what the rules have switched on.
fn scoring(ledger: &Ledger) -> Vec<Row> {
    let rules = ledger.rules();
    let (chain, medals, gauge) = (&rules.scoring.chain, &rules.scoring.medals, &rules.gauge);
    let mut rows = Vec::new();
    if chain.enabled || medals.increment_multiplier || medals.add_score_to_multiplier {
        rows.push(Row::Multiplier(ledger.multiplier()));
    }
    if chain.enabled {
        rows.push(Row::Meter {
            caption: format!("Chain {}", ledger.chain()),
            share: ledger.chain_time_left(),
            color: GOLD,
        });
    }
    if medals.increment_type || medals.increment_score || medals.add_total_to_score {
        let share = ledger.medal_type() as f32 / (medals.types.len() - 1).max(1) as f32;
        rows.push(Row::Meter {
            caption: format!("Medals {}", grouped(ledger.medals())),
            share,
            color: ORANGE,
        });
    }
    if rules.items.power.weapon_sets.len() > 1 {
        let topped = ledger.weapon_set() + 1 == rules.items.power.weapon_sets.len();
        let (level, share) = if topped {
            ("max".into(), 1.0)
        } else {
            ((ledger.weapon_set() + 1).to_string(), ledger.power().fract())
        };
        rows.push(Row::Meter { caption: format!("Power {level}"), share: share as f32, color: CYAN });
    }
    if gauge.enabled {
        let caption =
            match (ledger.hyper(), ledger.hyper_ready() && gauge.activation == GaugeActivation::Button) {
                (true, _) => "Hyper".into(),
                (_, true) => format!("Hyper · {}", key_name(gauge.button)),
                _ => "Gauge".into(),
            };
        rows.push(Row::Meter { caption, share: ledger.gauge() as f32 / gauge.max.0, color: VIOLET });
    }
    rows
}

/// The boss's name, health and time, across the top of the field.
pub fn draw_boss_bar(canvas: &mut Canvas, stage: &Stage, field: Rect) {
    let Some(fight) = stage.boss() else { return };
    canvas.gradient(
        Rect::new(field.min.x, field.min.y, field.width(), 64.0),
        NIGHT.fade(0.75),
        NIGHT.fade(0.0),
    );
    let bar = Rect::new(field.min.x + 16.0, field.min.y + 31.0, field.width() - 76.0, 9.0);
    let title = format!(
        "{} · {}/{}  {}",
        fight.def.name,
        fight.phase + 1,
        fight.def.phases.len(),
        fight.current().name
    );
    canvas.text(&title.to_uppercase(), bar.min - vec2(0.0, 13.0), CAPTION.fitted(bar.width()).shadowed());
    theme::meter(canvas, bar, fight.health, if fight.is_resting() { STEEL } else { ORANGE });
    let color = if fight.seconds_left() < 6.0 { RED } else { INK };
    let clock = vec2(field.max.x - 14.0, bar.centre().y);
    canvas.text(
        &format!("{:.0}", fight.seconds_left().ceil()),
        clock,
        Style::new(23.0, color).right().fitted(42.0).shadowed(),
    );
}
