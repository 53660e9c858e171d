//! What shows over the field in each state: the opening title, the pause menu and other dialogs.

use pegnova::input::{Action, Input};
use pegnova::language::{grouped, joined, tr};
use pegnova::run::Progress;
use pegnova::save::SaveStore;

use super::requests::{Exit, Request};
use super::test_play::lead_back_to_editor;
use super::{INTRO_SECONDS, Play, PlayState};
use crate::app::skin::{CYAN, ORANGE};
use crate::app::ui::{Dialog, Frontend, banner};
use crate::app::view::hud::goal_rows;

/// On a large board the title leaves this much sooner, so that all of it is seen before the zoom.
const OVERVIEW_SECONDS: f32 = 0.8;
/// How much opacity the title loses a second as it leaves.
const TITLE_FADE_RATE: f32 = 5.0;
const CONTINUE_SECONDS: f32 = 10.0;
/// A dialog that interrupts play waits this long, so that a press meant for the game cannot
/// answer it.
const SETTLE_SECONDS: f32 = 0.8;

impl Play {
    /// Returns what a dialog, or the passing of time, asked for.
    pub(super) fn draw_overlay(
        &mut self,
        frontend: &mut Frontend,
        store: &mut SaveStore,
    ) -> Option<Request> {
        match self.state {
            PlayState::Intro => {
                self.draw_intro(frontend);
                None
            }
            PlayState::Playing => {
                if let Some(notice) = &self.view.notice {
                    let level = self.attempt.game().level();
                    notice.draw(&mut frontend.canvas, self.view.field, self.view.room, level);
                }
                None
            }
            PlayState::Paused => self.offer_pause_menu(frontend, &store.save.progress),
            PlayState::Leaving(exit) => self.offer_to_leave(frontend, exit),
            PlayState::Continue => self.offer_continue(frontend),
            PlayState::Choosing => self.offer_choice(frontend, store),
            PlayState::Result if self.voyage().is_some() => self.debrief(frontend),
            PlayState::Result => self.show_result(frontend, self.attempt.has_set_best()),
        }
    }

    fn draw_intro(&self, frontend: &mut Frontend) {
        let game = self.attempt.game();
        let board = game.board().filter(|board| !board.is_duel());
        let caption = match board.and_then(|board| board.def().par) {
            Some(par) => tr!(
                "{place} · par {score}",
                place = self.caption(),
                score = grouped(par)
            ),
            None => self.caption(),
        };
        let idea = self.idea(&frontend.input);
        let words = [&caption, game.level().name(), &idea];

        let lifetime = if self.view.camera.shows_all() {
            INTRO_SECONDS
        } else {
            INTRO_SECONDS - OVERVIEW_SECONDS
        };
        let opacity = (lifetime - self.age) * TITLE_FADE_RATE;
        frontend.canvas.faded(opacity, |canvas| {
            banner(canvas, self.view.field, words, CYAN, self.age);
        });
    }

    /// The level's idea, with the names of the controls put in, and any goal of its own.
    fn idea(&self, input: &Input) -> String {
        let game = self.attempt.game();
        let idea = input.fill_prompt(game.level().idea(), game.ledger().rules());

        match goal_rows::in_words(game.level()) {
            Some(goal) => joined([idea, goal], " "),
            None => idea,
        }
    }

    fn can_race_best(&self, progress: &Progress) -> bool {
        let is_plain = self.voyage().is_none() && self.attempt.setup().drill.is_none();
        is_plain && !self.attempt.is_test() && self.best(progress).is_some()
    }

    fn offer_pause_menu(
        &mut self,
        frontend: &mut Frontend,
        progress: &Progress,
    ) -> Option<Request> {
        let mut buttons = if self.voyage().is_some() {
            vec![
                Request::Resume.button("Resume"),
                Request::Loadout.button("Loadout"),
                Request::Options.button("Options"),
                Request::Title.button("Save and leave"),
            ]
        } else {
            vec![
                Request::Resume.button("Resume"),
                Request::Retry.button("Retry"),
                Request::Options.button("Options"),
                Request::Select.button("Level select"),
                Request::Title.button("Title"),
            ]
        };

        if self.can_race_best(progress) {
            buttons.insert(2, Request::RaceBest.button("Race my best"));
        }

        let dialog = Dialog {
            text: &self.idea(&frontend.input),
            ..Dialog::new("Paused", CYAN, buttons)
        };
        self.ask(frontend, dialog, self.age)
    }

    fn offer_to_leave(&mut self, frontend: &mut Frontend, exit: Exit) -> Option<Request> {
        let input = &frontend.input;
        let stay = if self.is_on_board() {
            "Keep playing"
        } else {
            "Keep flying"
        };
        let verb = if exit == Exit::Retry {
            "Retry"
        } else {
            "Leave"
        };

        let for_keyboard = match exit {
            Exit::Title => tr!(
                "Press {key} again to go to the title.",
                key = input.name(Action::Quit)
            ),
            Exit::Retry => tr!(
                "Press {key} again to start it afresh.",
                key = input.name(Action::Retry)
            ),
            Exit::Jump(index) => tr!(
                "Press the same key again to go to level {number}.",
                number = index + 1
            ),
        };
        let title = match (exit, self.is_on_board()) {
            (Exit::Retry, true) => "Retry this board?",
            (Exit::Retry, false) => "Retry this stage?",
            (_, true) => "Leave this board?",
            (_, false) => "Leave this stage?",
        };
        let buttons = vec![Request::Resume.button(stay), exit.confirmed().button(verb)];

        let dialog = Dialog {
            text: &input.pick(&for_keyboard, "", ""),
            ..Dialog::new(title, ORANGE, buttons)
        };
        self.ask(frontend, dialog, self.age)
    }

    fn offer_continue(&mut self, frontend: &mut Frontend) -> Option<Request> {
        let age = self.settled_age();
        let ledger = self.attempt.game().ledger();

        let title = tr!(
            "Continue? {seconds}",
            seconds = (CONTINUE_SECONDS - age).ceil()
        );
        let text = if ledger.rules().lives.continue_resets_score {
            "Your score starts again."
        } else {
            "It is marked on your record."
        };
        let buttons = vec![
            Request::Continue.button("Continue"),
            Request::GiveUp.button("Give up"),
        ];
        let dialog = Dialog {
            text,
            rows: vec![("Continues left".into(), ledger.continues_left().to_string())],
            ..Dialog::new(&title, ORANGE, buttons)
        };

        match self.ask(frontend, dialog, age) {
            None if age >= CONTINUE_SECONDS => Some(Request::GiveUp),
            answer => answer,
        }
    }

    /// The age of a dialog that has interrupted play. It is negative until the dialog opens.
    pub(super) fn settled_age(&self) -> f32 {
        self.age - SETTLE_SECONDS
    }

    /// Runs a dialog that opened `age` seconds ago, if it has opened.
    pub(super) fn ask(
        &mut self,
        frontend: &mut Frontend,
        mut dialog: Dialog<Request>,
        age: f32,
    ) -> Option<Request> {
        if age < 0.0 {
            return None;
        }
        if self.attempt.is_test() {
            lead_back_to_editor(&mut dialog.buttons);
        }

        frontend.status.cover_buttons();
        dialog.run(frontend, &mut self.menu, age)
    }
}
