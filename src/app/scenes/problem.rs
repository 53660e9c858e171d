//! Shows why content could not be loaded. The game carries on without it.

use pegnova::content::Error;

use super::{Scene, Transition, draw_menu_sky};
use crate::app::Context;

use crate::app::ui::skin::RED;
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

impl Scene for Problem {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.status.scene = "error";
        context.status.message = Some(self.text.clone());
        self.age += context.seconds;
        draw_menu_sky(context);
        let dialog = Dialog::new("That did not load", RED, vec![((), "Carry on".into())]);
        let chosen = Dialog {
            text: &self.text,
            width: 720.0,
            ..dialog
        }
        .run(context, &mut self.menu, self.age);
        (chosen.is_some() || context.input.backs_out()).then_some(Transition::Back)
    }
}
