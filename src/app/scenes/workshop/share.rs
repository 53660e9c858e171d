//! Giving out a draft, and taking in a code.

use pegnova::content::{Library, Source};
use pegnova::editor::{Catalog, Draft, Project};
use pegnova::language::tr;
use pegnova::play::{Imported, Importer};
use pegnova::save::{StoredKind, file_stem};

use super::intake::add_to_project;
use super::workspace::Workspace;
use crate::app::platform::{self, Purpose};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::ui::sheet::{CODE_BUTTON, Choice, Sheet, copy};
use crate::app::ui::{Frontend, Menu};

/// Gives out a draft.
pub struct Share {
    sheet: Sheet,
    /// What Save as a file gives.
    file: Source,
}

impl Share {
    pub fn new(frontend: &mut Frontend, catalog: &Catalog, draft: &Draft) -> Self {
        let portable = draft.portable(catalog.library(), Library::stock());
        if let Ok(draft) = &portable {
            frontend.text_box.open(&draft.to_code(), Purpose::Copy);
        }

        let message = match &portable {
            Ok(draft) => tr!(
                "This code is all of “{name}”. A friend opens it under Workshop, Import.",
                name = draft.name()
            ),
            Err(error) => {
                let problem = catalog.drafts.explain(error);
                tr!(
                    "It cannot be shared yet: {problem}\nYou can still save it as it is.",
                    problem
                )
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
        let draft = portable.as_ref().unwrap_or(draft);
        Self {
            sheet,
            file: Source::new(StoredKind::Content.file_name(draft.name()), draft.to_text()),
        }
    }

    /// What a code cannot carry goes as a zip. `None` if the project has nothing at this path.
    pub fn of_piece(frontend: &mut Frontend, project: &Project, path: &str) -> Option<Self> {
        let piece = project.piece(path)?;
        let stem = file_stem(&piece.name());
        let mut sheet = Sheet {
            title: "Share",
            message: tr!(
                "This is “{name}”, with all that it uses. A friend opens a game in the Workshop, and adds it there.",
                name = piece.name()
            ),
            is_problem: false,
            file_label: "Save as a zip",
            code_label: None,
            link_label: None,
            menu: Menu::default(),
        };

        let Ok(portable) = piece.draft.portable(project.library(), Library::stock()) else {
            return Some(Self {
                sheet,
                file: Source::new(format!("{stem}.zip"), project.zip_of_part(path)),
            });
        };
        frontend.text_box.open(&portable.to_code(), Purpose::Copy);
        sheet.file_label = "Save as a file";
        sheet.code_label = Some("Copy the code");
        sheet.menu = Menu::focused_on(CODE_BUTTON);
        Some(Self {
            sheet,
            file: Source::new(format!("{stem}.json"), portable.to_text()),
        })
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        draw_menu_sky(frontend);

        let notice = match self.sheet.run(frontend)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => platform::export_file(&self.file.name, &self.file.bytes),
            Choice::Code | Choice::Link => copy(&frontend.text_box.text),
        };
        frontend.toasts.show(notice);
        None
    }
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
        workspace: &mut Workspace,
    ) -> Option<Transition> {
        draw_menu_sky(frontend);

        match self.sheet.run(frontend)? {
            Choice::Close => Some(Transition::Back),
            Choice::File => {
                frontend.imports.ask();
                None
            }
            Choice::Code | Choice::Link => self.import(frontend, workspace),
        }
    }

    fn import(&mut self, frontend: &mut Frontend, workspace: &mut Workspace) -> Option<Transition> {
        let Workspace {
            catalog,
            store,
            projects,
        } = workspace;
        let pasted = frontend.text_box.text.clone();
        let mut importer = Importer {
            catalog,
            store,
            unix_seconds: platform::unix_seconds(),
        };

        let result = match projects.project() {
            Some(_) => add_to_project(
                frontend,
                projects,
                &Source::new("the text", pasted.clone()).into(),
            )
            .map(|_| None),
            None => importer.text(&pasted).map(Some),
        };

        match result {
            Ok(Some(Imported::Content { .. })) => {
                frontend.toasts.show("Your levels can use it until the game is closed. To keep it, add it to one of your Games.".into());
                Some(Transition::Back)
            }
            Ok(Some(imported)) => Route::for_import(imported, catalog).map(Transition::Replace),
            Ok(None) => Some(Transition::Back),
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
