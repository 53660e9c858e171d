//! The list of languages, under Options.

use pegnova::save::Settings;

use crate::app::skin::TARGET;
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page};

const ROW_HEIGHTS: [f32; 2] = [TARGET + 2.0, 54.0];
const LINE: &str = "The game’s translations are machine-made.";

#[derive(Default)]
pub struct LanguagePicker {
    menu: Menu,
}

impl LanguagePicker {
    /// Returns whether the player has finished with it.
    pub fn frame(&mut self, frontend: &mut Frontend, settings: &mut Settings) -> bool {
        let mut page = Page::new(&mut frontend.canvas, &["Language"], 0, LINE);

        let offers = frontend.languages.offers();
        let mut rows = vec![(None, "Automatic", "As the system is set")];
        for offer in &offers {
            // Its tag can be read even where the system has no font for its name.
            rows.push((Some(offer.tag.clone()), &offer.name, &offer.tag));
        }

        let cells = page.cells(rows.len(), ROW_HEIGHTS);
        for ((tag, name, hint), area) in rows.into_iter().zip(cells) {
            let selected = tag == settings.language;
            if selected {
                self.menu.focus.get_or_insert(page.items.len());
            }
            page.items.push(Item {
                selected,
                hint: Some(hint.into()),
                ..Item::new(OnPage::Own(tag), area, name)
            });
        }

        match page.run(frontend, &mut self.menu) {
            Some(OnPage::Own(tag)) => {
                settings.language = tag;
                frontend.languages.note_choice();
                true
            }
            Some(OnPage::Back) => true,
            Some(OnPage::Tab(_)) | None => false,
        }
    }
}
