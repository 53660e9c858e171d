//! Shows why content could not be loaded. The game carries on without it.

use pegnova::content::Error;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::skin::RED;
use crate::app::ui::{Dialog, Frontend, Menu};

pub struct Problem {
    text: String,
    menu: Menu,
    age: f32,
}

impl Problem {
    pub fn new(errors: &[Error]) -> Self {
        let paragraphs: Vec<String> = errors.iter().map(Error::to_string).collect();
        Self {
            text: paragraphs.join("\n\n"),
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "error";
        frontend.status.message = Some(self.text.clone());
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let dialog = Dialog {
            text: &self.text,
            width: 720.0,
            ..Dialog::new("That did not load", RED, vec![((), "Carry on".into())])
        };
        let chosen = dialog.run(frontend, &mut self.menu, self.age);

        let is_dismissed = chosen.is_some() || frontend.input.backs_out();
        is_dismissed.then_some(Transition::Back)
    }
}
