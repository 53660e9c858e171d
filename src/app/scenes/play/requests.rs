//! What the player can ask for during play, from a button or a key, and what each request leads to.

use pegnova::content::Library;
use pegnova::input::{Action, Input};
use pegnova::run::{Daily, Next, Progress};
use pegnova::save::SaveStore;
use pegnova::sim::Game;

use super::{LEAVING_SECONDS, Play, PlayState};
use crate::app::scenes::route::{AfterVerifying, Route, Transition, digit_pressed, jump_to};
use crate::app::slice::work_for;
use crate::app::ui::Frontend;

/// A way out of an attempt that one stray press can ask for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Title,
    Retry,
    /// To the level in this place of the number row.
    Jump(usize),
}

impl Exit {
    /// The request that takes it, with no more asking.
    pub(super) fn confirmed(self) -> Request {
        match self {
            Self::Title => Request::Title,
            Self::Retry => Request::Retry,
            Self::Jump(index) => Request::Jump(index),
        }
    }
}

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
    /// Takes a way out, but asks first if that would throw play away.
    Leave(Exit),
    Jump(usize),
    /// Gives out the game that has just ended.
    Share,
    RaceBest,
    /// Shows all that the ship holds on its voyage.
    Loadout,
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
    pub(super) fn key_request(&self, input: &Input, library: &Library) -> Option<Request> {
        if self.leaves_test(input) {
            return Some(Request::Title);
        }
        if self.ignores_stray_keys() {
            return None;
        }

        if input.pressed(Action::Quit) {
            return Some(Request::Leave(Exit::Title));
        }
        if input.pressed(Action::Retry) && self.takes_retry_key() {
            return Some(Request::Leave(Exit::Retry));
        }
        if self.takes_number_row()
            && let Some(index) = digit_pressed(input, library)
        {
            return Some(Request::Leave(Exit::Jump(index)));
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

    /// In a stage it works only while paused.
    fn takes_number_row(&self) -> bool {
        let is_at_leisure = self.is_on_board() || self.state.is_paused();
        is_at_leisure && self.voyage().is_none() && !self.attempt.is_test()
    }

    /// The same key again is the answer.
    fn asks_before(&self, exit: Exit) -> bool {
        if self.state == PlayState::Leaving(exit) {
            return false;
        }

        // Q sits next to WASD, so in a stage it always asks.
        let is_under_way = self.state.is_live() || self.state.is_paused();
        let is_in_stage = is_under_way && matches!(self.attempt.game(), Game::Stage(_));
        self.attempt.has_stake() || (is_in_stage && exit == Exit::Title)
    }

    pub(super) fn grant(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        store: &mut SaveStore,
        request: Request,
    ) -> Option<Transition> {
        if let Some(transition) = self.grant_in_test(request) {
            return Some(transition);
        }

        match request {
            Request::Pause => self.pause(store, PlayState::Paused),
            Request::Leave(exit) if self.asks_before(exit) => {
                self.pause(store, PlayState::Leaving(exit))
            }
            Request::Leave(exit) => return self.grant(frontend, library, store, exit.confirmed()),
            Request::Jump(index) => return jump_to(index, library),
            Request::Resume => {
                // This finds out whether another tab has played on meanwhile.
                self.attempt.save_voyage(store);
                self.enter(PlayState::Playing);
            }
            Request::Continue | Request::GiveUp => {
                self.attempt.answer_continue(request == Request::Continue);
                self.enter(PlayState::Playing);
            }
            Request::Proceed if self.attempt.is_between_stops() => self.go_on(frontend, store),
            Request::Proceed => {
                return Some(Transition::To(self.route_onward(&store.save.progress)));
            }
            Request::Retry => return Some(Transition::To(self.route_to_retry())),
            Request::Share => {
                let replay = Box::new(self.attempt.recording.replay());
                return Some(Transition::Over(Route::Verify(
                    replay,
                    AfterVerifying::Share,
                )));
            }
            Request::RaceBest => match store.best_replay(&self.attempt.recording) {
                Some(best) => {
                    return Some(Transition::To(Route::Verify(
                        Box::new(best),
                        AfterVerifying::Race,
                    )));
                }
                None => frontend
                    .toasts
                    .show("The replay of your best is no longer kept.".into()),
            },
            Request::Loadout => {
                return Some(Transition::Over(Route::Loadout(Box::new(
                    self.voyage()?.clone(),
                ))));
            }
            Request::Options => return Some(Transition::Over(Route::Options)),
            Request::Select => {
                let campaign = self.attempt.run.campaign().clone();
                return Some(Transition::To(Route::Select(Some(campaign))));
            }
            Request::Title => return Some(Transition::To(Route::Title)),
        }
        None
    }

    /// A page that is hidden may never run again, so all that can be is put on record.
    fn pause(&mut self, store: &mut SaveStore, state: PlayState) {
        self.attempt.commands.interrupt();
        work_for(LEAVING_SECONDS, || self.attempt.secure(store));
        self.attempt.record(store);
        self.enter(state);
    }

    /// A level with grades starts again at once, and on the same seed, so that a shot can be refined.
    fn route_to_retry(&self) -> Route {
        if let Some(contest) = self.attempt.contest() {
            return Route::Contest(contest.clone());
        }

        let game = self.attempt.game();
        let run = self.attempt.run.retried(game);
        if game.level().grades().is_some() {
            let seed = self.attempt.setup().seed;
            Route::Restart { run, seed }
        } else {
            Route::Play(run)
        }
    }

    /// What follows a game that is over.
    fn route_onward(&self, progress: &Progress) -> Route {
        let mut run = self.attempt.run.clone();
        if let Some(voyage) = self.voyage() {
            return Route::Debrief {
                run,
                voyage: Box::new(voyage.clone()),
                is_best: self.attempt.has_set_best(),
                day: Daily::of_attempt(&self.attempt.recording),
            };
        }

        if self.is_won() && !run.campaign().is_run() {
            return match run.next_open(progress) {
                Some(next) => Route::story_then_play(next),
                None => Route::Select(Some(run.campaign().clone())),
            };
        }

        let game = self.attempt.game();
        let total = run.total(game.ledger().score());
        match run.finish(&self.attempt.recording) {
            Next::Ending => {
                let epilogue = run.campaign().story_before(None);
                let is_best = self.attempt.has_set_best_total();
                Route::Ending {
                    run,
                    total,
                    is_best,
                }
                .after_story(epilogue)
            }
            Next::Level => Route::story_then_play(run),
            Next::Retry => Route::Play(run),
        }
    }
}
