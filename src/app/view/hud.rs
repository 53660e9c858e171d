//! What the HUD says for each game.

use pegnova::content::Pack;
use pegnova::content::powerup::Powerup;
use pegnova::content::rules::{BombActivation, GaugeActivation};
use pegnova::math::{TICKS_PER_SECOND, vec2};
use pegnova::run::Best;
use pegnova::sim::pegs::{Board, FreeBallMeter};
use pegnova::sim::rules::Ledger;
use pegnova::sim::shooter::Stage;
use pegnova::sim::voyage::Voyage;
use pegnova::sim::weapons::Loadout;
use pegnova::sim::{Drill, Game, LevelView};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, CYAN, GOLD, INK, NIGHT, ORANGE, RED, STEEL, VIOLET};
use crate::app::ui::hud::{Held, Hud, Row};
use crate::app::ui::{grouped, minutes};
use pegnova::input::{Action, Device, Input};

/// Such as "Best 12,400 (slowed)".
pub fn describe_best(best: &Best) -> String {
    let marks = [(best.continued, " (continued)"), (best.slowed, " (slowed)")]
        .map(|(is, mark)| if is { mark } else { "" });
    format!("Best {}{}", grouped(best.score), marks.concat())
}

/// An on-screen button's action, label and sprite, and whether it would do anything now.
pub type ThumbButton = (Action, &'static str, &'static str, bool);

fn has_bombs(ledger: &Ledger) -> bool {
    ledger.bombs() > 0 || ledger.rules().items.bombs.start.0 > 0
}

/// The buttons that play by touch needs.
pub fn thumb_buttons(game: &Game) -> Vec<ThumbButton> {
    let (ledger, rules) = (game.ledger(), game.ledger().rules());
    let bomb = rules.items.bombs.button.into();
    let mut buttons = Vec::new();
    match game.level() {
        LevelView::Board(board) => {
            let ready = board.balls().iter().any(|ball| board.can_fire_laser(ball));
            buttons.extend(
                (board.def().laser.is_some() || has_bombs(ledger)).then_some((
                    bomb,
                    "Laser",
                    sprites::BOMB,
                    ready,
                )),
            );
        }
        LevelView::Stage(_) if rules.items.bombs.activation == BombActivation::Collision => {}
        LevelView::Stage(_) => buttons.push((bomb, "Bomb", sprites::BOMB, ledger.bombs() > 0)),
    }
    if rules.gauge.enabled && rules.gauge.activation == GaugeActivation::Button {
        buttons.push((
            rules.gauge.button.into(),
            "Hyper",
            sprites::GAUGE_ITEM,
            ledger.hyper_ready(),
        ));
    }
    if game.player().gun().charges() {
        buttons.push((Action::Fire, "Charge", sprites::CHARGE_BUTTON, true));
    }
    buttons
}

/// The HUD of a game, under the `heading` of its title and score. With `input`, it names the controls too.
pub fn describe(game: &Game, heading: Vec<Row>, input: Option<&Input>) -> Hud {
    let (stock, mut extras) = match game.level() {
        LevelView::Board(board) => on_board(board),
        LevelView::Stage(stage) => in_stage(stage),
    };
    extras.splice(
        ..0,
        game.voyage()
            .and_then(|voyage| on_voyage(voyage, game.level())),
    );
    let hints = input.map_or_else(Vec::new, |input| hints(game, input));
    Hud([
        vec![heading, stock],
        vec![scoring(game.ledger(), input), extras, hints],
    ])
}

fn hints(game: &Game, input: &Input) -> Vec<Row> {
    let (bomb, fire) = (
        input.name(game.ledger().rules().items.bombs.button),
        input.name(Action::Fire),
    );
    let (keys, assists) = (
        input.steering_keys(),
        input.device != Device::Touch && game.voyage().is_none(),
    );
    let hints = match game.level() {
        LevelView::Board(board) => vec![
            (
                board.def().is_large(),
                "Look around",
                input.pick("WASD or the map", "Right stick", "Drag on the map"),
            ),
            (
                game.player().gun().charges() && input.device != Device::Touch,
                "Charge",
                format!("Hold {fire}"),
            ),
            (
                board.def().laser.is_some() || board.player().ledger.bombs() > 0,
                "Laser",
                input.pick(&format!("Right click or {bomb}"), &bomb, ""),
            ),
            (
                true,
                "Aim",
                input.pick(&format!("Mouse or {keys}"), "Stick, or d-pad", "Drag"),
            ),
            (
                true,
                "Fire",
                input.pick(&format!("Click or {fire}"), &fire, "Lift"),
            ),
            (assists, "Retry", input.name(Action::Retry)),
            (assists, "Lindslay Mode", input.name(Action::Teleport)),
        ],
        // The first are the ones that stay when there is little room.
        LevelView::Stage(stage) => vec![
            (
                stage.player().gun().charges() && input.device != Device::Touch,
                "Charge",
                format!("Hold {fire}"),
            ),
            (
                true,
                "Fly",
                input.pick(&format!("The {keys}"), "Left stick", "Drag anywhere"),
            ),
            (
                input.device != Device::Touch,
                "Focus",
                format!("Hold {}", input.name(Action::Focus)),
            ),
            (
                stage.player().ledger.bombs() > 0,
                "Bomb",
                input.pick(&bomb, &bomb, ""),
            ),
            (
                stage.def().arena,
                "Aim",
                input.pick("Mouse, or automatic", "Right stick", "Second thumb"),
            ),
        ],
    };
    let shown = hints
        .into_iter()
        .filter(|(applies, _, text)| *applies && !text.is_empty());
    shown.map(|(_, name, text)| Row::Note(name, text)).collect()
}

/// What the other game has at stake here.
fn on_voyage(voyage: &Voyage, field: LevelView) -> Option<Row> {
    let trade = &voyage.def().medals;
    match field {
        LevelView::Board(board) => Some(Row::Stock {
            caption: "Lives",
            sprite: sprites::SHIP,
            count: board.player().ledger.lives(),
        }),
        LevelView::Stage(_) if trade.most_balls.0 == 0 => None,
        LevelView::Stage(_) => {
            let (count, total) = (voyage.earnings().balls.0, Some(trade.most_balls.0));
            Some(Row::Count {
                caption: "Balls bought",
                sprite: sprites::BALL,
                count,
                total,
            })
        }
    }
}

fn on_board(board: &Board) -> (Vec<Row>, Vec<Row>) {
    let def = board.def();
    let mut stock = vec![
        match board.stars_left() {
            Some(count) => Row::Count {
                caption: "Stars left",
                sprite: sprites::STAR_PEG,
                count,
                total: Some(def.stars.0),
            },
            None => {
                let total = Some(board.pegs().len() as u32);
                Row::Count {
                    caption: "Pegs left",
                    sprite: sprites::PEG,
                    count: board.pegs_left(),
                    total,
                }
            }
        },
        Row::Stock {
            caption: "Balls",
            sprite: sprites::BALL,
            count: board.player().balls_left,
        },
    ];
    if has_bombs(&board.player().ledger) {
        stock.push(Row::Stock {
            caption: "Lasers",
            sprite: sprites::BOMB,
            count: board.player().ledger.bombs(),
        });
    }
    stock.extend(def.par.map(|par| Row::Note("Par", grouped(par))));
    let mut goals = Vec::new();
    if let Some(FreeBallMeter { points, needed }) = board.toward_free_ball() {
        goals.push(Row::Meter {
            caption: "Free ball".into(),
            share: points as f32 / needed as f32,
            color: CYAN,
        });
    }
    let player = board.player();
    goals.extend(powerups(&player.loadout(), board.pack(), |id| {
        player.shots_left(id)
    }));
    if let Some(rings) = &def.checkpoints {
        let caption = format!(
            "Checkpoints {}/{}",
            board.features().checkpoints_passed,
            rings.at.len()
        );
        goals.push(Row::Meter {
            caption,
            share: board.features().checkpoints_passed as f32 / rings.at.len() as f32,
            color: GOLD,
        });
    }
    if def.laser.is_some() {
        let ready = board.balls().iter().all(|ball| ball.laser_ready);
        goals.push(Row::Meter {
            caption: if ready { "Laser ready" } else { "Laser spent" }.into(),
            share: ready.into(),
            color: CYAN,
        });
    }
    if def.is_large() {
        goals.push(Row::Map(def.size.0.x / def.size.0.y));
    }
    (stock, goals)
}

fn in_stage(stage: &Stage) -> (Vec<Row>, Vec<Row>) {
    let (ledger, ship) = (&stage.player().ledger, stage.player());
    let mut stock = vec![match stage.drill().filter(|drill| drill.is_endless()) {
        Some(_) => Row::Count {
            caption: "Hits taken",
            sprite: sprites::SHIP,
            count: stage.player().tally.hits_taken,
            total: None,
        },
        None => Row::Stock {
            caption: "Lives",
            sprite: sprites::SHIP,
            count: ledger.lives(),
        },
    }];
    stock.extend(
        stage
            .goal()
            .ticks_left(stage.tick())
            .map(|left| Row::Note("Time left", minutes(left + TICKS_PER_SECOND - 1))),
    );
    if has_bombs(ledger) {
        stock.push(Row::Stock {
            caption: "Bombs",
            sprite: sprites::BOMB,
            count: ledger.bombs(),
        });
    }
    if !stage.drill().is_some_and(Drill::is_endless) {
        stock.extend(
            ledger
                .next_extend()
                .map(|score| Row::Note("Next life at", grouped(score))),
        );
        let offered = ledger.rules().lives.continues.0 > 0;
        stock.extend(offered.then(|| Row::Note("Continues", ledger.continues_left().to_string())));
    }
    (
        stock,
        powerups(&ship.loadout(), stage.pack(), |_| None)
            .into_iter()
            .collect(),
    )
}

fn powerups(
    loadout: &Loadout,
    pack: &Pack,
    shots_left: impl Fn(&str) -> Option<u32>,
) -> Option<Row> {
    let describe = |(id, copies): (&str, u32)| {
        let Powerup { icon, name, .. } = &*pack.powerups[id];
        let lasts = shots_left(id).map(|shots| match shots {
            0 => "Last shot".into(),
            1 => "1 more shot".into(),
            _ => format!("{shots} more shots"),
        });
        Held {
            icon: icon.clone(),
            name: name.clone(),
            copies,
            lasts,
        }
    };
    let held: Vec<_> = loadout.counts().into_iter().map(describe).collect();
    (!held.is_empty()).then_some(Row::Powerups(held))
}

/// Only what the rules have switched on.
fn scoring(ledger: &Ledger, input: Option<&Input>) -> Vec<Row> {
    let rules = ledger.rules();
    let (chain, medals, gauge) = (&rules.scoring.chain, &rules.scoring.medals, &rules.gauge);
    let mut rows = Vec::new();
    if chain.enabled || medals.increment_multiplier || medals.add_score_to_multiplier {
        rows.push(Row::Multiplier(ledger.multiplier()));
    }
    // A chain that lasts for the shot has no timer to show.
    if chain.enabled && !(chain.per_turn && chain.interval.0 == 0.0) {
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
            (
                (ledger.weapon_set() + 1).to_string(),
                ledger.power().fract(),
            )
        };
        rows.push(Row::Meter {
            caption: format!("Power {level}"),
            share: share as f32,
            color: CYAN,
        });
    }
    if gauge.enabled {
        let caption = match (
            ledger.hyper(),
            ledger.hyper_ready() && gauge.activation == GaugeActivation::Button,
        ) {
            (true, _) => "Hyper".into(),
            (_, true) => match input.filter(|input| input.device != Device::Touch) {
                Some(input) => format!("Hyper · {}", input.name(gauge.button)),
                None => "Hyper ready".into(),
            },
            _ => "Hyper gauge".into(),
        };
        rows.push(Row::Meter {
            caption,
            share: ledger.gauge() as f32 / gauge.max.0,
            color: VIOLET,
        });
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
    let bar = Rect::new(
        field.min.x + 16.0,
        field.min.y + 31.0,
        field.width() - 76.0,
        9.0,
    );
    let title = format!(
        "{} · {}/{}  {}",
        fight.def.name,
        fight.phase + 1,
        fight.def.phases.len(),
        fight.current().name
    );
    canvas.text(
        &title.to_uppercase(),
        bar.min - vec2(0.0, 13.0),
        CAPTION.fitted(bar.width()).shadowed(),
    );
    skin::meter(
        canvas,
        bar,
        fight.health,
        if fight.is_resting() { STEEL } else { ORANGE },
    );
    let color = if fight.seconds_left() < 6.0 { RED } else { INK };
    let clock = vec2(field.max.x - 14.0, bar.centre().y);
    canvas.text(
        &format!("{:.0}", fight.seconds_left().ceil()),
        clock,
        Style::new(23.0, color).right().fitted(42.0).shadowed(),
    );
}
