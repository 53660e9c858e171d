//! What play does between the stops of a voyage: a banner, the cards, the map, and saving.

use pegnova::play::Opening;
use pegnova::save::SaveStore;
use pegnova::sim::voyage::{self, Voyage};
use pegnova::sim::{EndReason, Outcome};
use pegnova::theme::sounds;

use super::{Play, PlayState, RESULT_SECONDS, Request};
use crate::app::scenes::voyage::ask;
use crate::app::skin::{GOLD, RED};
use crate::app::ui::Frontend;
use crate::app::ui::{OnPage, banner};
use crate::app::view::voyage::goods_in_words;

/// A choice waits this long, so that a press meant for what came before cannot make it.
const SETTLE_SECONDS: f32 = 0.3;
/// How long a bot leaves the cards and the map on show.
const BOT_SECONDS: f32 = 1.5;

impl Play {
    pub(super) fn voyage(&self) -> Option<&Voyage> {
        self.attempt.game().voyage()
    }

    /// Says how a stop went, and asks to proceed when that has been read.
    pub(super) fn debrief(&self, frontend: &mut Frontend) -> Option<Request> {
        let (journey, field) = (self.voyage()?.journey(), self.attempt.game().level());
        let (won, haul) = (
            field.outcome() == Outcome::Won,
            goods_in_words(journey.haul),
        );
        let (title, text) = match (field.goal().end_reason(), won, journey.state) {
            (Some(EndReason::OutOfBalls), _, voyage::JourneyState::Lost) => {
                ("Out of balls", "That was the last life.".into())
            }
            (Some(EndReason::OutOfLives), _, _) => ("Shot down", "That was the last life.".into()),
            (_, false, voyage::JourneyState::Regrouping) => {
                ("The armour holds", "That costs a life. Try again.".into())
            }
            (_, false, _) => ("Out of balls", format!("That costs a life. {haul}")),
            (_, true, voyage::JourneyState::Regrouping) => ("Armour broken", haul),
            (_, true, voyage::JourneyState::Won) => ("The way is clear", String::new()),
            (_, true, _) => ("Stop cleared", haul),
        };
        banner(
            &mut frontend.canvas,
            self.view.field,
            [field.name(), title, &text],
            if won { GOLD } else { RED },
            self.age,
        );
        (self.age >= RESULT_SECONDS).then_some(Request::Proceed)
    }

    /// Shows whatever the voyage is waiting for, or opens the stop that it has come to.
    pub(super) fn go_on(&mut self, frontend: &mut Frontend, store: &mut SaveStore) {
        match self.attempt.opening() {
            Opening::Regroup => self.choose(frontend, store, 0),
            Opening::Choice => self.enter(PlayState::Choosing),
            Opening::Paused => self.enter(PlayState::Paused { leaving: false }),
            Opening::Intro => {
                frontend.audio.play(sounds::LEVEL_START);
                self.enter(PlayState::Intro);
            }
        }
    }

    fn choose(&mut self, frontend: &mut Frontend, store: &mut SaveStore, choice: u8) {
        let events = self.attempt.choose(choice);
        self.view.follow(frontend, self.attempt.game(), &events);
        self.attempt.save_voyage(store);
        self.go_on(frontend, store);
    }

    pub(super) fn offer_choice(
        &mut self,
        frontend: &mut Frontend,
        store: &mut SaveStore,
    ) -> Option<Request> {
        frontend
            .status
            .describe(&self.attempt.setup().content.id, self.attempt.game());
        let chosen = ask(
            frontend,
            self.attempt.game().voyage()?,
            &mut self.menu,
            self.age,
        );
        match chosen.filter(|_| self.age > SETTLE_SECONDS) {
            Some(OnPage::Back) => return Some(Request::Title),
            Some(OnPage::Own(choice)) if self.attempt.is_person() => {
                self.choose(frontend, store, choice)
            }
            _ if !self.attempt.is_person() && self.age > BOT_SECONDS => {
                self.choose(frontend, store, 0)
            }
            _ => {}
        }
        None
    }
}
