//! A call on a trader.

use super::{Choice, JourneyState, Purpose, Voyage, Ware};
use crate::sim::Event;

impl Voyage {
    pub(super) fn restock(&mut self) {
        let trader = &self.def.trader;
        let mut rng = self.dealer(Purpose::Stock);
        let cards = self.deal_cards(trader.cards.0 as usize, &mut rng);
        let relics = self.deal_relics(trader.relics.0 as usize, &mut rng);

        let wares = cards
            .into_iter()
            .map(Ware::Powerup)
            .chain(relics.into_iter().map(Ware::Relic));
        self.journey.call.stock = wares.collect();
        self.enter(JourneyState::Trading);
    }

    pub(super) fn deals(&self) -> Vec<Choice> {
        let mut deals = vec![Choice::MoveOn, Choice::Reroll, Choice::Repair];
        deals.extend(self.journey.call.stock.iter().cloned().map(Choice::Buy));
        deals.extend(
            self.build()
                .parts()
                .into_iter()
                .map(|id| Choice::Sell(id.into())),
        );
        deals
    }

    /// In credits. It is below 0 for what the trader pays.
    pub fn price_of(&self, choice: &Choice) -> i64 {
        let trader = &self.def.trader;
        let usual = match choice {
            Choice::Buy(Ware::Powerup(_)) => i64::from(trader.card_price.0),
            Choice::Buy(Ware::Relic(_)) => i64::from(trader.relic_price.0),
            Choice::Repair => i64::from(trader.repair_price.0),
            Choice::Reroll => {
                i64::from(trader.reroll_price.0) * (i64::from(self.journey.call.deals) + 1)
            }
            Choice::Sell(id) => return -self.resale_price() * i64::from(self.build().copies(id)),
            _ => return 0,
        };
        self.bent_price(usual)
    }

    fn bent_price(&self, usual: i64) -> i64 {
        (usual as f32 * self.bends().prices.0).round() as i64
    }

    /// Half the lower of a card's usual price and its present one, so that no bend makes a profit
    /// of buying to sell.
    fn resale_price(&self) -> i64 {
        let usual = i64::from(self.def.trader.card_price.0);
        usual.min(self.bent_price(usual)) / 2
    }

    /// Whether a repair would give anything.
    pub(super) fn needs_repair(&self) -> bool {
        let mut repaired = self.journey.clone();
        repaired.receive(self.def.repair, &self.setup.content.rules);
        repaired != self.journey
    }

    pub(super) fn trade(&mut self, choice: Choice) {
        let credits = -self.price_of(&choice);
        let left = i64::from(self.journey.credits) + credits;
        self.journey.credits = u32::try_from(left).unwrap_or(u32::MAX);

        let (deal, item) = match &choice {
            Choice::Buy(ware) => ("buy", Some(ware.id().into())),
            Choice::Sell(id) => ("sell", Some(id.clone())),
            Choice::Repair => ("repair", None),
            _ => ("reroll", None),
        };
        self.events.push(Event::Trade {
            deal,
            item,
            credits,
        });

        match choice {
            Choice::Buy(ware) => self.take_ware(&ware),
            Choice::Sell(id) => self.rebuild(|build| build.discard(&id)),
            Choice::Repair => self.receive(self.def.repair),
            _ => {
                self.journey.call.deals = self.journey.call.deals.saturating_add(1);
                self.restock();
            }
        }
        self.enter(JourneyState::Trading);
    }

    fn take_ware(&mut self, ware: &Ware) {
        self.journey.call.stock.retain(|other| other != ware);
        match ware {
            Ware::Powerup(id) => self.take_card(id),
            Ware::Relic(id) => self.take_relic(id),
        }
    }
}
