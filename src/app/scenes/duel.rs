//! Asks who a duel is against.

use pegnova::bot::BotKind;
use pegnova::play::Contest;

use super::draw_menu_sky;
use super::route::{Route, Transition};
use crate::app::skin::ORANGE;
use crate::app::ui::{Dialog, Frontend, Menu};

const RULES: &str = "Take turns on one board. The higher score wins. Where there are stars, a shot that lights none loses a share of its points.";

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Against(Option<BotKind>),
    Back,
}

pub struct DuelLobby {
    level: String,
    menu: Menu,
    age: f32,
}

impl DuelLobby {
    pub fn new(level: String) -> Self {
        Self {
            level,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "duel";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let buttons = vec![
            (Choice::Against(None), "A friend".into()),
            (Choice::Against(Some(BotKind::Novice)), "Novice bot".into()),
            (
                Choice::Against(Some(BotKind::Regular)),
                "Regular bot".into(),
            ),
            (Choice::Against(Some(BotKind::Expert)), "Expert bot".into()),
            (Choice::Back, "Back".into()),
        ];
        let dialog = Dialog {
            text: RULES,
            ..Dialog::new("Duel against", ORANGE, buttons)
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        match chosen.or(frontend.input.backs_out().then_some(Choice::Back))? {
            Choice::Against(bot) => {
                let level = self.level.clone();
                Some(Transition::To(Route::Contest(Contest::Duel { level, bot })))
            }
            Choice::Back => Some(Transition::Back),
        }
    }
}
