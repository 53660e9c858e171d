//! Shows why content could not be loaded. The game carries on without it.

use pegnova::content::Error;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::ui::Frontend;

use crate::app::skin::RED;
use crate::app::ui::{Dialog, Menu};

pub struct Problem {
    text: String,
    menu: Menu,
    age: f32,
}

impl Problem {
    pub fn new(errors: &[Error]) -> Self {
        let text = errors
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("\n\n");
        Self {
            text,
            menu: Menu::default(),
            age: 0.0,
        }
    }
}

impl Problem {
    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "error";
        frontend.status.message = Some(self.text.clone());
        self.age += frontend.seconds;
        draw_menu_sky(frontend);
        let dialog = Dialog::new("That did not load", RED, vec![((), "Carry on".into())]);
        let chosen = Dialog {
            text: &self.text,
            width: 720.0,
            ..dialog
        }
        .run(frontend, &mut self.menu, self.age);
        (chosen.is_some() || frontend.input.backs_out()).then_some(Transition::Back)
    }
}
