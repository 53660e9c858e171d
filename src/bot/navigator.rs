//! Every bot between the stops of a voyage.
//!
//! Each choice gets an appeal, and the highest wins. A bot with a plan favours one family of cards,
//! and whatever leads to a fusion. One with none gives most choices a random appeal from 0 to 1.

use std::str::FromStr;

use super::BotKind;
use crate::content::signal::Fortune;
use crate::content::unknown;
use crate::content::voyage::{Goods, StopKind};
use crate::sim::Rng;
use crate::sim::voyage::{Build, Choice, Stop, Voyage, Ware};

/// A bot looks for a repair when it is down to this many lives.
const FEW_LIVES: u32 = 2;

/// Appeals above and below any other.
const SOUGHT: f32 = 100.0;
const SHUNNED: f32 = -100.0;

// What things are taken to be worth, where a copy of a powerup is 1.
const FUSED_COPY: f32 = 2.2;
const IN_FAMILY: f32 = 0.45;
const COULD_FUSE: f32 = 0.3;
const SLOT: f32 = 0.35;
const RELIC: f32 = 1.3;
const CREDIT: f32 = 0.02;
const LIFE: f32 = 4.5;
const BALL_OR_BOMB: f32 = 0.2;
const POWER: f32 = 0.6;
/// How far a whim moves an appeal.
const WHIM: f32 = 0.2;

/// How a bot makes the choices of a voyage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picks {
    Planned,
    /// Any card, and any powerup given up for it. It still looks for a repair when it needs one,
    /// and sells nothing.
    Random,
    /// The same, but it passes rather than give up a powerup.
    Cautious,
}

impl FromStr for Picks {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "planned" => Ok(Self::Planned),
            "random" => Ok(Self::Random),
            "cautious" => Ok(Self::Cautious),
            _ => Err(unknown(
                "way of picking",
                name,
                ["planned", "random", "cautious"],
            )),
        }
    }
}

struct Navigator<'a> {
    voyage: &'a Voyage,
    bot: BotKind,
    build: Build<'a>,
    /// The index of the family that it favours.
    family: Option<usize>,
}

/// The place of the choice to make.
pub(super) fn choose(voyage: &Voyage, bot: BotKind, picks: Picks, rng: &mut Rng) -> u8 {
    let navigator = Navigator::new(voyage, bot);

    let mut appeals = Vec::new();
    for choice in voyage.choices() {
        let whim = rng.unit();
        appeals.push(match picks {
            _ if !voyage.allows(&choice) => f32::MIN,
            _ if navigator.is_needed_repair(&choice) => SOUGHT,
            Picks::Planned => navigator.appeal(&choice) + WHIM * whim,
            Picks::Cautious if navigator.needs_swap(&choice) => SHUNNED,
            Picks::Random | Picks::Cautious => random_appeal(&choice, whim),
        });
    }

    let best = (0..appeals.len()).max_by(|&a, &b| appeals[a].total_cmp(&appeals[b]));
    best.unwrap_or(0) as u8
}

fn random_appeal(choice: &Choice, whim: f32) -> f32 {
    match choice {
        Choice::Reconsider | Choice::Sell(_) | Choice::Reroll => SHUNNED,
        Choice::Pass | Choice::MoveOn => -1.0,
        _ => whim,
    }
}

impl<'a> Navigator<'a> {
    fn new(voyage: &'a Voyage, bot: BotKind) -> Self {
        let build = voyage.build();
        let families = voyage.def().families.len() as u64;
        let family_of_seed = voyage
            .setup()
            .seed
            .checked_rem(families)
            .map(|index| index as usize);
        Self {
            voyage,
            bot,
            build,
            family: family_of_seed,
        }
    }

    fn is_short_of_lives(&self) -> bool {
        self.voyage.journey().carry.lives <= FEW_LIVES && self.bot != BotKind::Novice
    }

    fn is_needed_repair(&self, choice: &Choice) -> bool {
        let is_repair = match choice {
            Choice::Lane(row) => self.stop_ahead(*row).kind == StopKind::Repair,
            other => *other == Choice::Repair,
        };
        is_repair && self.is_short_of_lives()
    }

    fn stop_ahead(&self, row: usize) -> &Stop {
        &self.voyage.map()[self.voyage.journey().route.len()].stops[row]
    }

    fn needs_swap(&self, choice: &Choice) -> bool {
        matches!(choice, Choice::Card(id) if !self.build.fits(id))
    }

    fn appeal(&self, choice: &Choice) -> f32 {
        let cost = CREDIT * self.voyage.price_of(choice) as f32;
        match choice {
            Choice::Card(id) => self.gain_from(id),
            Choice::Relic(id) => self.relic_worth(id),
            Choice::Discard(id) => {
                self.worth_after(id, self.voyage.journey().call.pending.as_deref())
            }
            Choice::Pass => self.goods_worth(self.voyage.def().pass),
            Choice::Lane(row) => self.stop_appeal(self.stop_ahead(*row)),
            Choice::Buy(Ware::Powerup(id)) => self.gain_from(id) - cost,
            Choice::Buy(Ware::Relic(id)) => self.relic_worth(id) - cost / 2.0,
            Choice::Sell(id) => self.sale_appeal(id),
            Choice::Repair => self.goods_worth(self.voyage.def().repair) - cost,
            Choice::Reroll => self.reroll_appeal(choice),
            Choice::Answer(index) => self.answer_appeal(*index),
            Choice::MoveOn => 0.0,
            Choice::Reconsider => SHUNNED,
        }
    }

    fn is_in_family(&self, card: &String) -> bool {
        self.family
            .is_some_and(|family| self.voyage.def().families[family].cards.contains(card))
    }

    fn worth(&self, build: &Build) -> f32 {
        let fusions = &self.voyage.setup().content.pack.fusions;
        let bonus = |card: &String| {
            if self.is_in_family(card) {
                IN_FAMILY
            } else {
                0.0
            }
        };
        let of_copy = |id: &String| match fusions.get(id) {
            Some(fusion) => FUSED_COPY + fusion.from.iter().map(bonus).sum::<f32>(),
            None => 1.0 + bonus(id),
        };
        let of_part = |id: &&str| {
            if build.recipes(id).is_empty() {
                -SLOT
            } else {
                COULD_FUSE - SLOT
            }
        };

        build.ids.iter().map(of_copy).sum::<f32>() + build.parts().iter().map(of_part).sum::<f32>()
    }

    /// What the build would be worth with one part given up, and a card taken.
    fn worth_after(&self, discard: &str, card: Option<&str>) -> f32 {
        let mut build = self.build.clone();
        build.discard(discard);
        if let Some(card) = card {
            build.take(card);
        }
        self.worth(&build)
    }

    /// With the best swap, if it needs one.
    fn gain_from(&self, card: &str) -> f32 {
        let after = if self.build.fits(card) {
            let mut build = self.build.clone();
            build.take(card);
            self.worth(&build)
        } else {
            let swaps = self
                .build
                .parts()
                .into_iter()
                .map(|part| self.worth_after(part, Some(card)));
            swaps.fold(f32::MIN, f32::max)
        };
        after - self.worth(&self.build)
    }

    /// It sells only to make room for something better that it can then pay for.
    fn sale_appeal(&self, part: &str) -> f32 {
        let voyage = self.voyage;
        let credits =
            i64::from(voyage.journey().credits) - voyage.price_of(&Choice::Sell(part.into()));

        let mut appeal = SHUNNED;
        for ware in &voyage.journey().call.stock {
            let price = voyage.price_of(&Choice::Buy(ware.clone()));
            if let Ware::Powerup(card) = ware
                && !self.build.fits(card)
                && price <= credits
            {
                let gain = self.worth_after(part, Some(card)) - self.worth(&self.build);
                appeal = appeal.max(gain - WHIM);
            }
        }
        appeal
    }

    /// Once, if it could still buy a card afterward.
    fn reroll_appeal(&self, reroll: &Choice) -> f32 {
        let journey = self.voyage.journey();
        let left = i64::from(journey.credits) - self.voyage.price_of(reroll);
        let can_buy = left >= i64::from(self.voyage.def().trader.card_price.0);
        if can_buy && journey.call.deals < 2 {
            WHIM
        } else {
            SHUNNED
        }
    }

    fn relic_worth(&self, id: &str) -> f32 {
        let relic = &self.voyage.setup().content.pack.relics[id];
        let is_curse = !self
            .voyage
            .def()
            .open_relics()
            .iter()
            .any(|other| *other == id);
        let own = if is_curse { -RELIC } else { RELIC };

        // What it gives and takes is meant to be paid for, unless lives are short.
        let is_too_dear = relic.takes.lives.0 > 0 && self.is_short_of_lives();
        if is_too_dear { -own.abs() } else { own }
    }

    fn goods_worth(&self, goods: Goods) -> f32 {
        let lives = self.voyage.journey().carry.lives as f32;
        goods.lives.0 as f32 * LIFE / lives
            + (goods.balls.0 + goods.bombs.0) as f32 * BALL_OR_BOMB
            + goods.power.0 * POWER
            + goods.credits.0 as f32 * CREDIT
            + goods.relics.0 as f32 * RELIC
            + goods.cards.0 as f32
    }

    fn fortune_worth(&self, fortune: &Fortune) -> f32 {
        let copies = fortune.upgrades.0 as f32 - fortune.sheds.0 as f32;
        let relic = fortune
            .relic
            .as_ref()
            .map_or(0.0, |id| self.relic_worth(id));
        self.goods_worth(fortune.gives) - self.goods_worth(fortune.takes)
            + copies * FUSED_COPY.sqrt()
            + relic
    }

    fn answer_appeal(&self, index: usize) -> f32 {
        let Some(signal) = self.voyage.signal() else {
            return 0.0;
        };
        let answer = &signal.answers[index];

        let mut worth = self.fortune_worth(&answer.then);
        if let Some(risk) = &answer.risk {
            worth += risk.chance.0 * (self.fortune_worth(&risk.then) - worth);
        }
        worth - self.goods_worth(answer.costs)
    }

    fn stop_appeal(&self, stop: &Stop) -> f32 {
        let credits = self.voyage.journey().credits as f32;
        let family = if stop.family.is_some() && stop.family == self.family {
            2.0 * IN_FAMILY
        } else {
            0.0
        };
        let danger = if self.is_short_of_lives() {
            2.0 * RELIC
        } else {
            RELIC / 2.0
        };

        family
            + match stop.kind {
                StopKind::Trader => credits * CREDIT * 0.6,
                StopKind::Signal => 1.0,
                StopKind::Repair => 0.5,
                kind if kind.is_elite() => self.goods_worth(stop.reward) - danger,
                _ => self.goods_worth(stop.reward),
            }
    }
}
