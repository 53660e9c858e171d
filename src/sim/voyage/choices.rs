//! All that can be chosen between stops, and what each choice does.

use super::{Build, Gain, HeldRelic, JourneyState, Purpose, Voyage, Ware};
use crate::content::voyage::{Goods, MOST_SLOTS, StopKind};
use crate::sim::{Event, Rng};

/// The cards on offer after a stop, and the most that bends can make that.
const USUAL_CARDS: u32 = 3;
const MOST_CARDS: u32 = 4;
const RELICS_OFFERED: usize = 2;

/// Something that a voyage can be told to do between stops.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Card(String),
    Relic(String),
    /// Gives up a powerup for the card that is waiting.
    Discard(String),
    /// Goes back to the cards.
    Reconsider,
    /// Takes no card, or no relic.
    Pass,
    /// Flies to this row of the next column.
    Lane(usize),
    Buy(Ware),
    Sell(String),
    Reroll,
    Repair,
    Answer(usize),
    /// Leaves a trader or a signal.
    MoveOn,
}

impl Voyage {
    /// A command chooses by a place in this list. The first is always allowed, and always leads on.
    pub fn choices(&self) -> Vec<Choice> {
        match self.journey.state {
            JourneyState::Picking => {
                let mut choices: Vec<Choice> = self.cards().into_iter().map(Choice::Card).collect();
                if self.def.slots.is_some() || choices.is_empty() {
                    choices.push(Choice::Pass);
                }
                choices
            }
            JourneyState::Swapping => {
                let build = self.build();
                let discards = build
                    .parts()
                    .into_iter()
                    .map(|id| Choice::Discard(id.into()));
                discards.chain([Choice::Reconsider]).collect()
            }
            JourneyState::Salvaging => {
                let relics = self.relics_on_offer().into_iter().map(Choice::Relic);
                relics.chain([Choice::Pass]).collect()
            }
            JourneyState::Routing => self.stop().lanes.clone().map(Choice::Lane).collect(),
            JourneyState::Trading => self.deals(),
            JourneyState::Hailing => {
                let count = self.signal().map_or(0, |signal| signal.answers.len());
                (0..count).map(Choice::Answer).collect()
            }
            JourneyState::Answered | JourneyState::Regrouping => vec![Choice::MoveOn],
            JourneyState::Playing | JourneyState::Won | JourneyState::Lost => Vec::new(),
        }
    }

    /// Whether the ship can pay for one of the choices, and has a use for it.
    pub fn allows(&self, choice: &Choice) -> bool {
        let has_use = match choice {
            Choice::Buy(Ware::Powerup(id)) => self.build().fits(id),
            Choice::Repair => self.needs_repair(),
            Choice::Answer(index) => self
                .signal()
                .is_some_and(|signal| self.journey.can_spare(signal.answers[*index].costs)),
            _ => true,
        };
        has_use && self.price_of(choice) <= i64::from(self.journey.credits)
    }

    pub(super) fn choose(&mut self, index: usize) {
        let Some(choice) = self.choices().into_iter().nth(index) else {
            return;
        };
        if !self.allows(&choice) {
            return;
        }

        match choice {
            Choice::Card(id) => self.pick(id),
            Choice::Relic(id) => {
                self.take_relic(&id);
                self.finish_pick();
            }
            Choice::Discard(id) => self.swap(id),
            Choice::Reconsider => {
                self.journey.call.pending = None;
                self.enter(JourneyState::Picking);
            }
            Choice::Pass => {
                self.receive(self.def.pass);
                self.finish_pick();
            }
            Choice::Lane(row) => self.travel(row),
            Choice::Buy(_) | Choice::Sell(_) | Choice::Reroll | Choice::Repair => {
                self.trade(choice)
            }
            Choice::Answer(index) => self.answer(index),
            Choice::MoveOn => self.finish_stop(true, Goods::default()),
        }
    }

    pub fn build(&self) -> Build<'_> {
        let slots = self
            .def
            .slots
            .map(|slots| self.bends().slots.applied_to(slots.0).min(MOST_SLOTS));
        Build {
            def: &self.def,
            pack: &self.setup.content.pack,
            ids: self.journey.powerups.clone(),
            slots: slots.map(|slots| slots as usize),
        }
    }

    /// Changes the powerups held.
    pub(super) fn rebuild(&mut self, change: impl FnOnce(&mut Build)) {
        let mut build = self.build();
        change(&mut build);
        self.journey.powerups = build.ids;
    }

    /// The numbers for the present deal at this stop.
    pub(super) fn dealer(&self, purpose: Purpose) -> Rng {
        let (column, row) = self.journey.place();
        let mut path = vec![purpose as usize, column, row];
        // Released voyages have only the first deal.
        if self.journey.call.deals > 0 {
            path.push(self.journey.call.deals as usize);
        }
        Rng::branch(self.setup.seed, &path)
    }

    /// The ids of the powerups on offer. None is one whose stack is full.
    pub fn cards(&self) -> Vec<String> {
        let count = self.bends().cards.applied_to(USUAL_CARDS).min(MOST_CARDS);
        self.deal_cards(count as usize, &mut self.dealer(Purpose::Cards))
    }

    /// The first is of the stop's family, if it has one.
    pub(super) fn deal_cards(&self, count: usize, rng: &mut Rng) -> Vec<String> {
        let build = self.build();
        let is_useful = |id: &str| build.gain_from(id) != Gain::Nothing;
        let mut deck = self.def.open_cards();
        let mut cards = Vec::new();

        if let Some(family) = self.stop().family {
            let mut kin = deck.clone();
            kin.retain(|id| self.def.families[family].cards.contains(id) && is_useful(id));
            cards.extend(rng.draw(&mut kin).cloned());
        }
        while cards.len() < count {
            let Some(id) = rng.draw(&mut deck) else {
                break;
            };
            if is_useful(id) && !cards.contains(id) {
                cards.push(id.clone());
            }
        }
        cards
    }

    fn relics_on_offer(&self) -> Vec<String> {
        self.deal_relics(RELICS_OFFERED, &mut self.dealer(Purpose::Relics))
    }

    pub(super) fn deal_relics(&self, count: usize, rng: &mut Rng) -> Vec<String> {
        let mut deck = self.def.open_relics();
        deck.sort();
        deck.dedup();
        deck.retain(|id| !self.journey.has_relic(id));

        let mut drawn = Vec::new();
        for _ in 0..count {
            drawn.extend(rng.draw(&mut deck).cloned());
        }
        drawn
    }

    fn pick(&mut self, card: String) {
        if self.build().fits(&card) {
            self.take_picked(card);
        } else {
            self.journey.call.pending = Some(card);
            self.enter(JourneyState::Swapping);
        }
    }

    fn swap(&mut self, powerup: String) {
        self.rebuild(|build| build.discard(&powerup));
        self.events.push(Event::Discard { powerup });

        if let Some(card) = self.journey.call.pending.take() {
            self.take_picked(card);
        }
    }

    fn take_picked(&mut self, card: String) {
        self.events.push(Event::Pick {
            powerup: card.clone(),
        });
        self.take_card(&card);
        self.finish_pick();
    }

    pub(super) fn take_card(&mut self, card: &str) {
        if let Gain::Fuse(fusion) = self.build().gain_from(card) {
            let from = self.setup.content.pack.fusions[&fusion].from.clone();
            self.events.push(Event::Fuse { fusion, from });
        }
        self.rebuild(|build| build.take(card));
    }

    pub(super) fn take_relic(&mut self, id: &str) {
        if self.journey.has_relic(id) {
            return;
        }
        let relic = self.setup.content.pack.relics[id].clone();

        self.journey.relics.push(HeldRelic {
            id: id.into(),
            ..HeldRelic::default()
        });
        self.journey.give_up(relic.takes);
        self.receive(relic.gives);
        self.events.push(Event::Relic { relic: id.into() });
    }

    fn finish_pick(&mut self) {
        let call = &mut self.journey.call;
        let owed = match self.journey.state {
            JourneyState::Salvaging => &mut call.relics_owed,
            _ => &mut call.cards_owed,
        };
        *owed = owed.saturating_sub(1);
        call.deals = call.deals.saturating_add(1);
        self.offer_what_is_owed();
    }

    /// Relics come first, since one may change the cards.
    pub(super) fn offer_what_is_owed(&mut self) {
        let call = &self.journey.call;
        let cards = self.cards();

        if call.relics_owed > 0 && !self.relics_on_offer().is_empty() {
            self.enter(JourneyState::Salvaging);
        } else if call.cards_owed > 0 && !cards.is_empty() {
            self.events.push(Event::Offer { powerups: cards });
            self.enter(JourneyState::Picking);
        } else {
            self.enter(JourneyState::Routing);
        }
    }

    fn travel(&mut self, row: usize) {
        let (from, _) = self.journey.place();
        let column = from + 1;
        self.journey.advance(row);
        if self.map[column].lap != self.map[from].lap {
            self.journey.pieces_seen.clear();
        }

        let kind = self.stop().kind;
        self.events.push(Event::StopStart {
            step: column,
            row,
            kind,
        });

        match kind {
            StopKind::Repair => self.finish_stop(true, self.stop().reward),
            StopKind::Trader => self.restock(),
            StopKind::Signal => self.enter(JourneyState::Hailing),
            _ => self.start_game(),
        }
    }
}
