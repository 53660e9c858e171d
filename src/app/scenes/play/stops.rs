//! What play does between the stops of a voyage: a banner, the cards, the map, and saving.

use pegnova::language::tr;
use pegnova::play::Opening;
use pegnova::save::SaveStore;
use pegnova::sim::voyage::{JourneyState, Voyage};
use pegnova::sim::{EndReason, Event};
use pegnova::theme::sounds;

use super::requests::Request;
use super::{Play, PlayState};
use crate::app::scenes::voyage::Asked;
use crate::app::ui::{Frontend, banner};
use crate::app::view::voyage::goods_in_words;

/// A choice waits this long, so that a press meant for what came before cannot make it.
const SETTLE_SECONDS: f32 = 0.3;
/// How long a bot leaves the cards and the map on show.
const BOT_SECONDS: f32 = 1.5;
/// For when the choice makes no difference, or a bot will make its own.
const ANY_CHOICE: u8 = 0;

/// How a stop went, in words.
struct Verdict {
    title: &'static str,
    text: String,
}

impl Verdict {
    fn new(title: &'static str, text: &str) -> Self {
        let text = text.into();
        Self { title, text }
    }

    fn on_win(state: JourneyState, haul: &str) -> Self {
        match state {
            JourneyState::Regrouping => Self::new("Armour broken", haul),
            JourneyState::Won => Self::new("The way is clear", ""),
            _ => Self::new("Stop cleared", haul),
        }
    }

    fn on_loss(reason: Option<EndReason>, state: JourneyState, haul: &str) -> Self {
        match (reason, state) {
            (Some(EndReason::OutOfBalls), JourneyState::Lost) => {
                Self::new("Out of balls", "That was the last life.")
            }
            (Some(EndReason::OutOfLives), _) => Self::new("Shot down", "That was the last life."),
            (_, JourneyState::Regrouping) => {
                Self::new("The armour holds", "That costs a life. Try again.")
            }
            _ => Self::new("Out of balls", &tr!("That costs a life. {haul}", haul)),
        }
    }
}

impl Play {
    pub(super) fn voyage(&self) -> Option<&Voyage> {
        self.attempt.game().voyage()
    }

    /// Says how a stop went, and asks to proceed when that has been read.
    pub(super) fn debrief(&self, frontend: &mut Frontend) -> Option<Request> {
        let journey = self.voyage()?.journey();
        let level = self.attempt.game().level();
        let haul = goods_in_words(journey.haul);
        let verdict = if self.is_won() {
            Verdict::on_win(journey.state, &haul)
        } else {
            Verdict::on_loss(level.goal().end_reason(), journey.state, &haul)
        };

        let words = [level.name(), verdict.title, &verdict.text];
        let color = self.result_color();
        let canvas = &mut frontend.canvas;
        banner(canvas, self.view.field, words, color, self.age);
        self.proceed_once_read()
    }

    /// Shows whatever the voyage is waiting for, or opens the stop that it has come to.
    pub(super) fn go_on(&mut self, frontend: &mut Frontend, store: &mut SaveStore) {
        match self.attempt.opening() {
            Opening::Regroup => self.choose(frontend, store, ANY_CHOICE),
            Opening::Choice => self.enter(PlayState::Choosing),
            Opening::Paused => self.enter(PlayState::Paused),
            Opening::Intro => {
                frontend.audio.play(sounds::LEVEL_START);
                self.enter(PlayState::Intro);
            }
        }
    }

    /// Shows the cards or the map, and makes the choice that a person or a bot comes to.
    pub(super) fn offer_choice(
        &mut self,
        frontend: &mut Frontend,
        store: &mut SaveStore,
    ) -> Option<Request> {
        let game = self.attempt.game();
        let level_id = &self.attempt.setup().content.id;
        frontend.status.describe(level_id, game);

        let chosen = self.between_stops.frame(frontend, game.voyage()?, self.age);
        if self.age <= SETTLE_SECONDS {
            return None;
        }

        let is_person = self.attempt.is_person();
        match chosen {
            Some(Asked::Leave) => return Some(Request::Title),
            Some(Asked::Loadout) => return Some(Request::Loadout),
            Some(Asked::Choice(choice)) if is_person => self.choose(frontend, store, choice),
            _ if !is_person && self.age > BOT_SECONDS => self.choose(frontend, store, ANY_CHOICE),
            _ => {}
        }
        None
    }

    fn choose(&mut self, frontend: &mut Frontend, store: &mut SaveStore, choice: u8) {
        let events = self.attempt.choose(choice);
        self.view.follow(frontend, self.attempt.game(), &events);
        self.attempt.save_voyage(store);
        self.herald_fusion(frontend, &events);

        // A trader's counter stays as it is from one deal to the next.
        if events
            .iter()
            .any(|event| matches!(event, Event::Trade { .. }))
        {
            self.age = 0.0;
        } else {
            self.go_on(frontend, store);
        }
    }

    fn herald_fusion(&self, frontend: &mut Frontend, events: &[Event]) {
        let pack = &self.attempt.setup().content.pack;
        for event in events {
            if let Event::Fuse { fusion, from, .. } = event {
                let [first, second, fused] =
                    [&from[0], &from[1], fusion].map(|id| &pack.held_powerup(id).name);
                frontend.toasts.show(tr!(
                    "{first} and {second} fuse into {fused}",
                    first,
                    second,
                    fused
                ));
            }
        }
    }
}
