//! Test play from the Workshop. It starts at once, and every way out leads back to the editor.

use pegnova::input::{Input, Key};
use pegnova::play::Attempt;

use pegnova::save::SaveStore;

use super::Play;
use super::requests::{Exit, Request};
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::Frontend;

/// Goes back to the editor.
const EDIT_KEY: Key = Key::T;

impl Play {
    pub fn test(frontend: &mut Frontend, store: &mut SaveStore, attempt: Attempt) -> Self {
        let mut play = Self::under_way(frontend, attempt);

        play.view.cut_to(play.attempt.game());
        if play.voyage().is_some() {
            play.go_on(frontend, store);
        }
        play
    }

    pub(super) fn leaves_test(&self, input: &Input) -> bool {
        self.attempt.is_test()
            && input
                .presses()
                .any(|control| input.means(control, EDIT_KEY))
    }

    /// What a request leads to in a test, where that differs from play.
    pub(super) fn grant_in_test(&self, request: Request) -> Option<Transition> {
        let start = self.attempt.test_start()?;
        match request {
            Request::Leave(Exit::Title) | Request::Select | Request::Title => {
                Some(Transition::Back)
            }
            Request::Retry | Request::Proceed if !self.attempt.is_between_stops() => {
                Some(Transition::Replace(Route::Test(Box::new(start.clone()))))
            }
            _ => None,
        }
    }
}

/// In a test's dialogs, one way back to the editor replaces the ways out.
pub(super) fn lead_back_to_editor(buttons: &mut Vec<(Request, String)>) {
    let is_way_out =
        |(request, _): &(Request, String)| matches!(request, Request::Select | Request::Title);

    if buttons.iter().any(is_way_out) {
        buttons.retain(|button| !is_way_out(button));
        buttons.push(Request::Title.button("Edit"));
    }
}
