//! After a start that did not finish: the drafts are left unloaded, until the player decides.

use pegnova::editor::{Catalog, Drafts};
use pegnova::save::SaveStore;

use super::route::Transition;
use super::{draw_menu_sky, export_everything};
use crate::app::skin::{ORANGE, RED};
use crate::app::ui::{Dialog, Frontend, Menu};

#[derive(Clone, Copy)]
enum Choice {
    CarryOn,
    Export,
    Load,
    AskToRemove,
    Keep,
    Remove,
}

#[derive(Default)]
pub struct Recovery {
    is_confirming: bool,
    menu: Menu,
    age: f32,
}

impl Recovery {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "recovery";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let dialog = Dialog {
            rows: vec![(
                "Drafts".into(),
                catalog.drafts.held_back().len().to_string(),
            )],
            width: 520.0,
            ..self.dialog()
        };
        frontend.status.message = Some(dialog.text.into());
        let chosen = dialog.run(frontend, &mut self.menu, self.age);

        match chosen.or(frontend.input.backs_out().then_some(Choice::CarryOn))? {
            Choice::CarryOn => return Some(Transition::Back),
            Choice::Export => export_everything(frontend, store),
            Choice::AskToRemove | Choice::Keep => {
                *self = Self {
                    is_confirming: !self.is_confirming,
                    ..Self::default()
                };
            }
            Choice::Remove => {
                for id in catalog.drafts.held_back() {
                    store.discard_draft(id);
                }
                return Some(load_drafts(catalog, store));
            }
            Choice::Load => return Some(load_drafts(catalog, store)),
        }
        None
    }

    fn dialog(&self) -> Dialog<'static, Choice> {
        let button = |choice, label: &str| (choice, label.to_owned());

        if self.is_confirming {
            let buttons = vec![
                button(Choice::Keep, "Keep them"),
                button(Choice::Remove, "Remove them"),
            ];
            return Dialog {
                text: "Your progress stays. The drafts can come back only from an export.",
                ..Dialog::new("Remove all your drafts?", RED, buttons)
            };
        }

        let buttons = vec![
            button(Choice::CarryOn, "Carry on"),
            button(Choice::Load, "Load them"),
            button(Choice::Export, "Export"),
            button(Choice::AskToRemove, "Remove"),
        ];
        Dialog {
            text: "The last start did not finish, so your drafts and imported levels have not been loaded. Nothing has been changed or lost.",
            ..Dialog::new("Started without drafts", ORANGE, buttons)
        }
    }
}

/// The mark of an unfinished start stays until the game has run on with them.
fn load_drafts(catalog: &mut Catalog, store: &SaveStore) -> Transition {
    catalog.drafts = Drafts::default();
    catalog.refresh(store);
    Transition::Back
}
