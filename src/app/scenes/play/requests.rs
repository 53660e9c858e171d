//! What the player can ask for during play, from a button or a key, and what each request leads to.

use pegnova::run::Next;
use pegnova::save::SaveStore;
use pegnova::sim::Game;

use super::{Play, PlayState};
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::Frontend;
use pegnova::input::Action;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Pause,
    Resume,
    Retry,
    /// Goes on from a result: to the next level, the ending, or another try.
    Proceed,
    Continue(bool),
    Back,
    Options,
    Select,
    Title,
}

impl Play {
    /// Hands are still flying as a stage stops, so only its dialog can end the run there.
    fn ignores_stray_keys(&self) -> bool {
        self.attempt.game().stage().is_some()
            && matches!(self.state, PlayState::Continue | PlayState::Result { .. })
    }

    pub(super) fn key_request(&self, frontend: &Frontend) -> Option<Request> {
        let (input, on_board) = (&frontend.input, self.attempt.game().board().is_some());
        let (live, interrupted) = (
            self.is_live(),
            input.interrupted && self.attempt.is_person(),
        );
        let paused = matches!(self.state, PlayState::Paused { .. });
        if self.leaves_test(input) {
            return Some(Request::Title);
        }
        if self.ignores_stray_keys() {
            return None;
        }
        [
            (input.pressed(Action::Quit), Request::Back),
            (
                input.pressed(Action::Retry) && (on_board || !live) && self.voyage().is_none(),
                Request::Retry,
            ),
            (
                live && (input.pressed(Action::Pause) || interrupted),
                Request::Pause,
            ),
            (
                paused && (input.pressed(Action::Pause) || input.pressed(Action::Back)),
                Request::Resume,
            ),
        ]
        .into_iter()
        .find_map(|(asked, request)| asked.then_some(request))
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
        // Q sits next to WASD, so in a stage it asks first. Leaving a voyage loses nothing.
        let asks = request == Request::Back
            && (self.is_live() || self.state == PlayState::Paused { leaving: false })
            && matches!(self.attempt.game(), Game::Stage(_));
        match request {
            _ if asks || request == Request::Pause => {
                self.attempt.commands.interrupt();
                self.attempt.save_voyage(store);
                self.enter(PlayState::Paused { leaving: asks });
            }
            Request::Pause | Request::Resume => self.enter(PlayState::Playing),
            Request::Continue(taken) => {
                self.attempt.answer_continue(taken);
                self.enter(PlayState::Playing);
            }
            Request::Retry => {
                return Some(Transition::To(Route::Play(
                    self.run.retried(self.attempt.game()),
                )));
            }
            Request::Proceed => return self.proceed(frontend, store),
            Request::Options => return Some(Transition::Over(Route::Options)),
            Request::Select => {
                return Some(Transition::To(Route::Select(Some(
                    self.run.campaign().clone(),
                ))));
            }
            Request::Back | Request::Title => return Some(Transition::To(Route::Title)),
        }
        None
    }

    fn proceed(&mut self, frontend: &mut Frontend, store: &mut SaveStore) -> Option<Transition> {
        if self.attempt.is_between_stops() {
            self.go_on(frontend, store);
            return None;
        }
        let mut run = self.run.clone();
        if let Some(voyage) = self.voyage() {
            return Some(Transition::To(Route::Logbook {
                run,
                voyage: Box::new(voyage.clone()),
                is_best: self.state == PlayState::Result { record: true },
            }));
        }
        let total = run.total(self.attempt.game().ledger().score());
        match run.finish(self.attempt.game()) {
            Next::Ending => Some(Transition::To(Route::Ending { run, total })),
            Next::Level | Next::Retry => Some(Transition::To(Route::Play(run))),
        }
    }
}
