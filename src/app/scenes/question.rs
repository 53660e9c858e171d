//! Asks before something of the player's own is replaced.

use pegnova::save::Save;

use super::draw_menu_sky;
use super::route::{Question, Route, Transition};
use crate::app::skin::ORANGE;
use crate::app::ui::{Dialog, Frontend, Menu};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Keep,
    Replace,
}

pub struct QuestionScene {
    question: Question,
    menu: Menu,
    age: f32,
}

impl QuestionScene {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend, save: &mut Save) -> Option<Transition> {
        frontend.status.scene = "question";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let dialog = dialog_for(&self.question);
        frontend.status.message = Some(dialog.text.into());
        let answer = dialog.run(frontend, &mut self.menu, self.age);
        if answer == Some(Answer::Keep) || frontend.input.backs_out() {
            return Some(Transition::Back);
        }
        answer?;

        match &self.question {
            Question::Play(run) => Some(Transition::To(Route::Play(run.clone()))),
            Question::TakeSettings(settings) => {
                save.settings = (**settings).clone();
                frontend.input.rebind(&save.settings);
                Some(Transition::Back)
            }
        }
    }
}

fn dialog_for(question: &Question) -> Dialog<'static, Answer> {
    let answers = |keep: &str, replace: &str| {
        vec![
            (Answer::Keep, keep.into()),
            (Answer::Replace, replace.into()),
        ]
    };

    match question {
        Question::Play(_) => Dialog {
            text: "The new level is under My levels. Playing it now ends the attempt that you are in.",
            ..Dialog::new("Play it now?", ORANGE, answers("Keep playing", "Play it"))
        },
        Question::TakeSettings(_) => Dialog {
            text: "All its progress has been added to yours. Its options and keys differ from the ones that you have set.",
            ..Dialog::new(
                "Take its options too?",
                ORANGE,
                answers("Keep mine", "Use its options"),
            )
        },
    }
}
