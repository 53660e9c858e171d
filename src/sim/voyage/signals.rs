//! Answering a signal.

use super::{JourneyState, Purpose, Voyage};
use crate::content::signal::{Fortune, Signal};
use crate::sim::Event;

impl Voyage {
    /// The signal of the stop that the ship is at.
    pub fn signal(&self) -> Option<&Signal> {
        let id = self.stop().signal.as_ref()?;
        Some(&self.setup.content.pack.signals[id])
    }

    /// What has come of the answer that was given here.
    pub fn fortune(&self) -> Option<&Fortune> {
        let (index, lucky) = self.journey.call.answer?;
        let answer = self.signal()?.answers.get(index)?;
        match &answer.risk {
            Some(risk) if !lucky => Some(&risk.then),
            _ => Some(&answer.then),
        }
    }

    pub(super) fn answer(&mut self, index: usize) {
        let Some(id) = self.stop().signal.clone() else {
            return;
        };
        let signal = self.setup.content.pack.signals[&id].clone();
        let answer = &signal.answers[index];

        let roll = self.dealer(Purpose::Luck).unit();
        let lucky = answer
            .risk
            .as_ref()
            .is_none_or(|risk| roll >= risk.chance.0);
        self.journey.call.answer = Some((index, lucky));
        self.journey.give_up(answer.costs);
        self.events.push(Event::Signal {
            signal: id,
            answer: index,
            lucky,
        });

        if let Some(fortune) = self.fortune().cloned() {
            self.meet_fortune(&fortune);
        }
        self.enter(JourneyState::Answered);
    }

    fn meet_fortune(&mut self, fortune: &Fortune) {
        self.journey.give_up(fortune.takes);
        self.receive(fortune.gives);
        if let Some(relic) = &fortune.relic {
            self.take_relic(relic);
        }

        self.rebuild(|build| {
            let kept = build.ids.len().saturating_sub(fortune.sheds.0 as usize);
            build.ids.truncate(kept);
            for _ in 0..fortune.upgrades.0 {
                build.upgrade();
            }
        });
    }
}
