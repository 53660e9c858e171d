//! Says, once, that this browser will not keep the save, and offers the ways around that.

use pegnova::save::SaveStore;

use super::route::Transition;
use super::{draw_menu_sky, export_everything};
use crate::app::platform;
use crate::app::skin::ORANGE;
use crate::app::ui::{Dialog, Frontend, Menu};

const WARNING: &str = "Inside another site’s page, this browser forgets your progress when it quits. \
                       Play in the game’s own tab, or use Export in Options before you leave.";

#[derive(Clone, Copy)]
enum Choice {
    OwnTab,
    Export,
    CarryOn,
}

#[derive(Default)]
pub struct BriefStorage {
    menu: Menu,
    age: f32,
}

impl BriefStorage {
    pub fn frame(&mut self, frontend: &mut Frontend, store: &mut SaveStore) -> Option<Transition> {
        frontend.status.scene = "question";
        frontend.status.message = Some(WARNING.into());
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let buttons = vec![
            (Choice::OwnTab, "Own tab".into()),
            (Choice::Export, "Export".into()),
            (Choice::CarryOn, "Carry on".into()),
        ];
        let dialog = Dialog {
            text: WARNING,
            ..Dialog::new("Saves will not last", ORANGE, buttons)
        };
        let chosen = dialog.run(frontend, &mut self.menu, self.age);

        match chosen.or(frontend.input.backs_out().then_some(Choice::CarryOn))? {
            Choice::OwnTab => {
                if !platform::open_own_tab() {
                    frontend
                        .toasts
                        .show("The browser would not open a tab.".into());
                }
                None
            }
            Choice::Export => {
                export_everything(frontend, store);
                None
            }
            Choice::CarryOn => {
                store.save.settings.knows_storage_is_brief = true;
                Some(Transition::Back)
            }
        }
    }
}
