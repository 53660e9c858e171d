//! What the player can ask for during play, from a button or a key, and what each request leads to.

use pegnova::run::Next;
use pegnova::sim::Game;

use super::{Play, PlayState};
use crate::app::Context;
use crate::app::input::Action;
use crate::app::scenes::ending::Ending;
use crate::app::scenes::options::OptionsScene;
use crate::app::scenes::select::Select;
use crate::app::scenes::title::Title;
use crate::app::scenes::voyage::Logbook;
use crate::app::scenes::{Transition, over, play, to};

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
        self.session.game().stage().is_some()
            && matches!(self.state, PlayState::Continue | PlayState::Result { .. })
    }

    pub(super) fn key_request(&self, context: &Context) -> Option<Request> {
        let (input, on_board) = (&context.input, self.session.game().board().is_some());
        let (live, interrupted) = (
            self.is_live(),
            input.interrupted && self.session.is_person(),
        );
        let paused = matches!(self.state, PlayState::Paused { .. });
        if self.leaves_trial(input) {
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

    pub(super) fn grant(&mut self, context: &mut Context, request: Request) -> Option<Transition> {
        if let Some(transition) = self.grant_in_trial(context, request) {
            return Some(transition);
        }
        // Q sits next to WASD, so in a stage it asks first. Leaving a voyage loses nothing.
        let asks = request == Request::Back
            && (self.is_live() || self.state == PlayState::Paused { leaving: false })
            && matches!(self.session.game(), Game::Stage(_));
        match request {
            _ if asks || request == Request::Pause => {
                self.session.commands.interrupt();
                self.save_voyage(context);
                self.enter(PlayState::Paused { leaving: asks });
            }
            Request::Pause | Request::Resume => self.enter(PlayState::Playing),
            Request::Continue(taken) => {
                self.session.answer_continue(taken);
                self.enter(PlayState::Playing);
            }
            Request::Retry => {
                return Some(Transition::To(play(
                    context,
                    self.run.retried(self.session.game()),
                )));
            }
            Request::Proceed => return self.proceed(context),
            Request::Options => return over(OptionsScene::default()),
            Request::Select => return to(Select::new(Some(self.run.campaign().clone()))),
            Request::Back | Request::Title => return to(Title::new(context)),
        }
        None
    }

    fn proceed(&mut self, context: &mut Context) -> Option<Transition> {
        if self.session.is_between_stops() {
            self.go_on(context);
            return None;
        }
        let mut run = self.run.clone();
        if let Some(voyage) = self.voyage() {
            return to(Logbook::new(
                run,
                voyage.clone(),
                self.state == PlayState::Result { record: true },
            ));
        }
        let total = run.total(self.session.game().ledger().score());
        match run.finish(self.session.game()) {
            Next::Ending => to(Ending::new(context, run, total)),
            Next::Level | Next::Retry => Some(Transition::To(play(context, run))),
        }
    }
}
