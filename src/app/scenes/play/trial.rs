//! Test play from the Workshop. It starts at once, leaves no record, and every way out leads back to the editor.

use macroquad::miniquad::KeyCode;
use pegnova::replay::Recording;
use pegnova::run::{Run, RunChoices};

use super::{Play, Request};
use crate::app::Context;
use crate::app::input::{Control, Input};
use crate::app::scenes::Transition;

impl Play {
    pub fn trial(context: &mut Context, recording: Recording) -> Self {
        let run = Run::alone(&recording.setup().content.id, RunChoices::default());
        let mut play = Self {
            trial: Some(recording.clone()),
            ..Self::under_way(context, run, recording)
        };
        play.view.cut_to(play.session.game());
        if play.voyage().is_some() {
            play.go_on(context);
        }
        play
    }

    pub(super) fn leaves_trial(&self, input: &Input) -> bool {
        self.trial.is_some()
            && input
                .presses()
                .any(|control| control == Control::Key(KeyCode::T))
    }

    /// What a request leads to in a test, where that differs from play.
    pub(super) fn grant_in_trial(
        &self,
        context: &mut Context,
        request: Request,
    ) -> Option<Transition> {
        let start = self.trial.as_ref()?;
        match request {
            Request::Back | Request::Select | Request::Title => Some(Transition::Back),
            Request::Retry | Request::Proceed if !self.session.is_between_stops() => Some(
                Transition::Replace(Box::new(Self::trial(context, start.clone()))),
            ),
            _ => None,
        }
    }

    /// The choices of a dialog, with one way back to the editor in place of the ways out.
    pub(super) fn choices_in_trial(
        &self,
        mut choices: Vec<(Request, String)>,
    ) -> Vec<(Request, String)> {
        let count = choices.len();
        choices.retain(|(request, _)| {
            self.trial.is_none() || !matches!(request, Request::Select | Request::Title)
        });
        choices.extend((choices.len() < count).then(|| (Request::Title, "Edit".into())));
        choices
    }
}
