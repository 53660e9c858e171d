//! What the player can ask for during play, from a button or a key, and what each request leads to.

use pegnova::input::{Action, Input};
use pegnova::run::Next;
use pegnova::save::SaveStore;
use pegnova::sim::Game;

use super::{Play, PlayState};
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::Frontend;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Pause,
    Resume,
    Retry,
    /// Goes on from a result: to the next level, the ending, or another try.
    Proceed,
    /// Takes the continue that is on offer.
    Continue,
    /// Turns it down.
    GiveUp,
    /// Goes to the title, but may ask first.
    Back,
    Options,
    Select,
    Title,
}

impl Request {
    /// A dialog's button that makes this request.
    pub(super) fn button(self, label: &str) -> (Self, String) {
        (self, label.into())
    }
}

impl Play {
    pub(super) fn key_request(&self, input: &Input) -> Option<Request> {
        if self.leaves_test(input) {
            return Some(Request::Title);
        }
        if self.ignores_stray_keys() {
            return None;
        }

        if input.pressed(Action::Quit) {
            return Some(Request::Back);
        }
        if input.pressed(Action::Retry) && self.takes_retry_key() {
            return Some(Request::Retry);
        }

        let is_interrupted = input.interrupted && self.attempt.is_person();
        if self.state.is_live() && (input.pressed(Action::Pause) || is_interrupted) {
            return Some(Request::Pause);
        }
        if self.state.is_paused() && (input.pressed(Action::Pause) || input.pressed(Action::Back)) {
            return Some(Request::Resume);
        }
        None
    }

    /// Fingers are still busy as a stage stops, so only its dialog can end the run there.
    fn ignores_stray_keys(&self) -> bool {
        let has_stopped = self.state == PlayState::Continue || self.state.is_result();
        has_stopped && self.attempt.game().stage().is_some()
    }

    /// A stage has to be stopped first, and a voyage has no retries.
    fn takes_retry_key(&self) -> bool {
        (self.is_on_board() || !self.state.is_live()) && self.voyage().is_none()
    }

    /// Q sits next to WASD, so in a stage it asks first. Leaving a voyage loses nothing.
    fn asks_before_leaving(&self) -> bool {
        let is_under_way = self.state.is_live() || self.state == PlayState::Paused;
        is_under_way && matches!(self.attempt.game(), Game::Stage(_))
    }

    pub(super) fn grant(
        &mut self,
        frontend: &mut Frontend,
        store: &mut SaveStore,
        request: Request,
    ) -> Option<Transition> {
        if let Some(transition) = self.grant_in_test(request) {
            return Some(transition);
        }

        match request {
            Request::Pause => self.pause(store, PlayState::Paused),
            Request::Back if self.asks_before_leaving() => self.pause(store, PlayState::Leaving),
            Request::Resume => self.enter(PlayState::Playing),
            Request::Continue | Request::GiveUp => {
                self.attempt.answer_continue(request == Request::Continue);
                self.enter(PlayState::Playing);
            }
            Request::Proceed if self.attempt.is_between_stops() => self.go_on(frontend, store),
            Request::Proceed => return Some(Transition::To(self.route_onward())),
            Request::Retry => {
                let run = self.run.retried(self.attempt.game());
                return Some(Transition::To(Route::Play(run)));
            }
            Request::Options => return Some(Transition::Over(Route::Options)),
            Request::Select => {
                let campaign = self.run.campaign().clone();
                return Some(Transition::To(Route::Select(Some(campaign))));
            }
            Request::Back | Request::Title => return Some(Transition::To(Route::Title)),
        }
        None
    }

    fn pause(&mut self, store: &mut SaveStore, state: PlayState) {
        self.attempt.commands.interrupt();
        self.attempt.save_voyage(store);
        self.enter(state);
    }

    /// What follows a game that is over.
    fn route_onward(&self) -> Route {
        let mut run = self.run.clone();
        if let Some(voyage) = self.voyage() {
            return Route::Logbook {
                run,
                voyage: Box::new(voyage.clone()),
                is_best: self.state == PlayState::Result { is_best: true },
            };
        }

        let game = self.attempt.game();
        let total = run.total(game.ledger().score());
        match run.finish(game) {
            Next::Ending => Route::Ending { run, total },
            Next::Level | Next::Retry => Route::Play(run),
        }
    }
}
