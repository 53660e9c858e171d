//! Giving out a draft, and taking in a code.

use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft};
use pegnova::play::Importer;
use pegnova::save::{SaveStore, StoredKind};

use crate::app::platform::{self, Purpose};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::sheet::{CODE_BUTTON, Choice, Sheet, copy};
use crate::app::ui::{Frontend, Menu};

/// Gives out a draft.
pub struct Share {
    sheet: Sheet,
    draft: Draft,
}

impl Share {
    pub fn new(frontend: &mut Frontend, catalog: &Catalog, draft: &Draft) -> Self {
        let portable = draft.portable(catalog.library(), Library::stock());
        if let Ok(draft) = &portable {
            frontend.text_box.open(&draft.to_code(), Purpose::Copy);
        }

        let message = match &portable {
            Ok(draft) => format!(
                "This code is all of “{}”. A friend opens it under Workshop, Import.",
                draft.name()
            ),
            Err(error) => {
                let problem = catalog.drafts.explain(error);
                format!("It cannot be shared yet: {problem}\nYou can still save it as it is.")
            }
        };
        let sheet = Sheet {
            title: "Share",
            message,
            is_problem: portable.is_err(),
            file_label: "Save as a file",
            code_label: portable.is_ok().then_some("Copy the code"),
            link_label: None,
            menu: Menu::focused_on(CODE_BUTTON),
        };
        Self {
            sheet,
            draft: portable.unwrap_or_else(|_| draft.clone()),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        draw_menu_sky(frontend);

        let notice = match self.sheet.run(frontend)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => save_file(&self.draft),
            Choice::Code | Choice::Link => copy(&frontend.text_box.text),
        };
        frontend.toasts.show(notice);
        None
    }
}

/// Returns how it went, in words.
fn save_file(draft: &Draft) -> String {
    let file_name = StoredKind::Content.file_name(draft.name());
    platform::export_file(&file_name, draft.to_text().as_bytes())
}

/// Takes in a code, or a file's text.
pub struct Paste {
    sheet: Sheet,
}

impl Paste {
    pub fn new(frontend: &mut Frontend) -> Self {
        frontend.text_box.open("", Purpose::Paste);
        let sheet = Sheet {
            title: "Import",
            message: "Paste a share code here with Ctrl+V, or drop a file on the game.".into(),
            is_problem: false,
            file_label: "Open a file",
            code_label: Some("Open the code"),
            link_label: None,
            menu: Menu::focused_on(CODE_BUTTON),
        };
        Self { sheet }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        draw_menu_sky(frontend);

        match self.sheet.run(frontend)? {
            Choice::Close => Some(Transition::Back),
            Choice::File => {
                frontend.imports.ask();
                None
            }
            Choice::Code | Choice::Link => self.import(frontend, catalog, store),
        }
    }

    fn import(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        let pasted = frontend.text_box.text.clone();
        let mut importer = Importer {
            catalog,
            store,
            unix_seconds: platform::unix_seconds(),
        };

        match importer.text(&pasted) {
            Ok(imported) => Route::for_import(imported, catalog).map(Transition::Replace),
            Err(error) => {
                self.sheet.message = error.to_string();
                self.sheet.is_problem = true;
                // All of it is selected again, so that the next paste takes its place.
                frontend.text_box.open(&pasted, Purpose::Paste);
                None
            }
        }
    }
}
