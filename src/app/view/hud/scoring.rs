//! The rows for the multiplier, the chain, medals, power and the gauge.

use pegnova::content::rules::GaugeActivation;
use pegnova::input::{Device, Input};
use pegnova::language::{grouped, tr};
use pegnova::sim::rules::Ledger;

use crate::app::skin::{CYAN, GOLD, ORANGE, VIOLET};
use crate::app::ui::hud::Row;

/// Only what the rules have switched on.
pub fn rows(ledger: &Ledger, input: Option<&Input>) -> Vec<Row> {
    let rules = ledger.rules();
    let chain = &rules.scoring.chain;
    let medals = &rules.scoring.medals;
    let mut rows = Vec::new();

    if chain.enabled || medals.increment_multiplier || medals.add_score_to_multiplier {
        rows.push(Row::Multiplier(ledger.multiplier()));
    }

    // Such a chain has no timer to show.
    let chain_lasts_the_turn = chain.per_turn && chain.interval.0 == 0.0;
    if chain.enabled && !chain_lasts_the_turn {
        rows.push(chain_meter(ledger));
    }

    if medals.increment_type || medals.increment_score || medals.add_total_to_score {
        rows.push(medal_meter(ledger));
    }
    if rules.items.power.weapon_sets.len() > 1 {
        rows.push(power_meter(ledger));
    }
    if rules.gauge.enabled {
        rows.push(gauge_meter(ledger, input));
    }
    rows
}

fn chain_meter(ledger: &Ledger) -> Row {
    Row::Meter {
        caption: tr!("Chain {length}", length = ledger.chain()),
        share: ledger.chain_time_left(),
        color: GOLD,
    }
}

/// It fills as medals climb to their best type.
fn medal_meter(ledger: &Ledger) -> Row {
    let best_type = ledger.rules().scoring.medals.types.len() - 1;
    Row::Meter {
        caption: tr!("Medals {number}", number = grouped(ledger.medals())),
        share: ledger.medal_type() as f32 / best_type.max(1) as f32,
        color: ORANGE,
    }
}

/// It fills toward the next weapon set.
fn power_meter(ledger: &Ledger) -> Row {
    let set_number = ledger.weapon_set() + 1;
    if set_number == ledger.rules().items.power.weapon_sets.len() {
        return Row::Meter {
            caption: "Power max".into(),
            share: 1.0,
            color: CYAN,
        };
    }

    Row::Meter {
        caption: tr!("Power {set_number}", set_number),
        share: ledger.power().fract() as f32,
        color: CYAN,
    }
}

fn gauge_meter(ledger: &Ledger, input: Option<&Input>) -> Row {
    Row::Meter {
        caption: gauge_caption(ledger, input),
        share: ledger.gauge() as f32 / ledger.rules().gauge.max.0,
        color: VIOLET,
    }
}

/// Once hyper waits only for a press, this names the control.
fn gauge_caption(ledger: &Ledger, input: Option<&Input>) -> String {
    if ledger.hyper() {
        return "Hyper".into();
    }

    let gauge = &ledger.rules().gauge;
    let awaits_press = ledger.hyper_ready() && gauge.activation == GaugeActivation::Button;
    if !awaits_press {
        return "Hyper".into();
    }

    match input {
        Some(input) if input.device != Device::Touch => {
            tr!("Hyper · {key}", key = input.name(gauge.button))
        }
        _ => "Hyper ready".into(),
    }
}
