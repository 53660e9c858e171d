//! What play does between the stops of a voyage: a banner, the cards, the map, and saving.

use pegnova::sim::voyage::{self, Voyage};
use pegnova::sim::{LevelView, Outcome};

use super::{Play, PlayState, RESULT_SECONDS, Request};
use crate::app::Context;
use crate::app::scenes::voyage::ask;
use crate::app::ui::skin::{GOLD, RED};
use crate::app::ui::{OnPage, banner};
use crate::app::view::voyage::goods_in_words;

/// A choice waits this long, so that a press meant for what came before cannot make it.
const SETTLE_SECONDS: f32 = 0.3;
/// How long a bot leaves the cards and the map on show.
const BOT_SECONDS: f32 = 1.5;

impl Play {
    pub(super) fn voyage(&self) -> Option<&Voyage> {
        self.session.game().voyage()
    }

    pub(super) fn save_voyage(&self, context: &mut Context) {
        if self.voyage().is_some() && self.session.is_person() && self.trial.is_none() {
            context.store.keep_voyage(&self.session.recording);
        }
    }

    /// Says how a stop went, and asks to proceed when that has been read.
    pub(super) fn debrief(&self, context: &mut Context) -> Option<Request> {
        let (journey, field) = (self.voyage()?.journey(), self.session.game().level());
        let (won, haul) = (
            field.outcome() == Outcome::Won,
            goods_in_words(journey.haul),
        );
        let (title, text) = match (field, won, journey.state) {
            (LevelView::Board(_), false, voyage::JourneyState::Lost) => {
                ("Out of balls", "That was the last life.".into())
            }
            (LevelView::Stage(_), false, _) => ("Shot down", "That was the last life.".into()),
            (_, false, voyage::JourneyState::Regrouping) => {
                ("The armour holds", "That costs a life. Try again.".into())
            }
            (_, false, _) => ("Out of balls", format!("That costs a life. {haul}")),
            (_, true, voyage::JourneyState::Regrouping) => ("Armour broken", haul),
            (_, true, voyage::JourneyState::Won) => ("The way is clear", String::new()),
            (_, true, _) => ("Stop cleared", haul),
        };
        banner(
            &mut context.canvas,
            self.view.field,
            [field.name(), title, &text],
            if won { GOLD } else { RED },
            self.age,
        );
        (self.age >= RESULT_SECONDS).then_some(Request::Proceed)
    }

    /// Shows whatever the voyage is waiting for, or opens the stop that it has come to.
    pub(super) fn go_on(&mut self, context: &mut Context) {
        match self.voyage().map(|voyage| voyage.journey().state) {
            Some(voyage::JourneyState::Regrouping) => self.choose(context, 0),
            Some(voyage::JourneyState::Picking | voyage::JourneyState::Routing) => {
                self.enter(PlayState::Choosing)
            }
            // A voyage that was left in the middle of a stop waits for its pilot.
            _ if self.session.game().level().tick() > 0 => {
                self.enter(PlayState::Paused { leaving: false })
            }
            _ => {
                context.audio.play("start");
                self.enter(PlayState::Intro);
            }
        }
    }

    fn choose(&mut self, context: &mut Context, choice: u8) {
        let events = self.session.choose(choice);
        self.view.follow(context, self.session.game(), &events);
        self.save_voyage(context);
        self.go_on(context);
    }

    pub(super) fn offer_choice(&mut self, context: &mut Context) -> Option<Request> {
        context
            .status
            .describe(&self.session.setup().content.id, self.session.game());
        let chosen = ask(
            context,
            self.session.game().voyage()?,
            &mut self.menu,
            self.age,
        );
        match chosen.filter(|_| self.age > SETTLE_SECONDS) {
            Some(OnPage::Back) => return Some(Request::Title),
            Some(OnPage::Own(choice)) if self.session.is_person() => self.choose(context, choice),
            _ if !self.session.is_person() && self.age > BOT_SECONDS => self.choose(context, 0),
            _ => {}
        }
        None
    }
}
