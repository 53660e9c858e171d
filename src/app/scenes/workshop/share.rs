//! Sharing, both ways, through a text field that can be seen: the clipboard may be closed to the game.

use pegnova::content::Library;
use pegnova::editor::Catalog;
use pegnova::editor::Draft;
use pegnova::math::vec2;
use pegnova::play::Importer;
use pegnova::save::SaveStore;
use pegnova::save::StoredKind;

use crate::app::gfx::{Rect, Style};
use crate::app::platform;
use crate::app::platform::{Purpose, Typed};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{self, CYAN, INK, MUTED, RED, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::{Item, Menu};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Close,
    File,
    /// Copies the code, or opens the one that was pasted.
    Code,
}

/// The box that both directions use.
struct Sheet {
    title: &'static str,
    text: String,
    is_problem: bool,
    /// For `File`, and for `Code` where there is a field.
    labels: (&'static str, Option<&'static str>),
    menu: Menu,
}

impl Sheet {
    fn run(&mut self, frontend: &mut Frontend) -> Option<Choice> {
        frontend.status.scene = "share";
        frontend.status.message = Some(self.text.clone());
        draw_menu_sky(frontend);
        let Frontend {
            canvas,
            input,
            text_box,
            ..
        } = frontend;
        let area = Rect::around(
            canvas.screen().centre(),
            (canvas.screen().size() - 12.0).min(vec2(640.0, 380.0)),
        );
        skin::panel(canvas, area);
        let (head, rest) = area.inset(18.0).split_top(34.0, 4.0);
        canvas.text(
            self.title,
            head.centre(),
            Style::new(28.0, INK).fading_to(CYAN).centred(),
        );
        let style = Style::new(
            15.0,
            if self.is_problem {
                RED.mix(INK, 0.3)
            } else {
                MUTED.mix(INK, 0.5)
            },
        )
        .centred();
        let lines: Vec<String> = canvas
            .wrap(&self.text, rest.width(), style)
            .into_iter()
            .take(5)
            .collect();
        let (_, rest) = rest.split_top(canvas.lines(&lines, rest.at(0.5, 0.0), style), 10.0);
        let (field, row) = rest.split_bottom(TARGET, 12.0);
        let typed = self
            .labels
            .1
            .and_then(|_| text_box.run(canvas, input, field));
        let choices = [
            (Choice::Close, Some("Close")),
            (Choice::File, Some(self.labels.0)),
            (Choice::Code, self.labels.1),
        ];
        let count = 2 + usize::from(self.labels.1.is_some());
        let item = |(index, (choice, label)): (usize, (Choice, Option<&str>))| {
            Some(Item::new(choice, row.column(index, count, 6.0), label?))
        };
        let clicked = self.menu.run(
            frontend,
            &choices
                .into_iter()
                .enumerate()
                .filter_map(item)
                .collect::<Vec<_>>(),
        );
        let keyed = typed.map(|typed| {
            if typed == Typed::Entered {
                Choice::Code
            } else {
                Choice::Close
            }
        });
        keyed
            .or(clicked)
            .or(frontend.input.backs_out().then_some(Choice::Close))
    }
}

/// Gives out a draft.
pub struct Share {
    sheet: Sheet,
    draft: Draft,
}

impl Share {
    pub fn new(frontend: &mut Frontend, library: &Library, draft: &Draft) -> Self {
        let portable = draft.portable(library, &Library::built_in());
        let text = match &portable {
            Ok(draft) => {
                frontend.text_box.open(&draft.to_code(), Purpose::Copy);
                format!(
                    "This code is all of “{}”. A friend opens it under Workshop, Import.",
                    draft.name()
                )
            }
            Err(error) => {
                format!("It cannot be shared yet: {error}\nYou can still save it as it is.")
            }
        };
        let labels = (
            "Save as a file",
            portable.is_ok().then_some("Copy the code"),
        );
        let sheet = Sheet {
            title: "Share",
            text,
            is_problem: portable.is_err(),
            labels,
            menu: Menu::focused_on(2),
        };
        Self {
            sheet,
            draft: portable.unwrap_or_else(|_| draft.clone()),
        }
    }
}

impl Share {
    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let news = match self.sheet.run(frontend)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => platform::export_file(
                &StoredKind::Content.file_name(self.draft.name()),
                self.draft.to_text().as_bytes(),
            ),
            Choice::Code if platform::copy_text(&frontend.text_box.text) => "Copied".into(),
            Choice::Code => {
                "The browser would not copy it. Select the code, and press Ctrl+C.".into()
            }
        };
        frontend.toasts.show(news);
        None
    }
}

/// Takes in a code, or a file's text.
pub struct Paste(Sheet);

impl Paste {
    pub fn new(frontend: &mut Frontend) -> Self {
        frontend.text_box.open("", Purpose::Paste);
        let text = "Paste a share code here with Ctrl+V, or drop a file on the game.".into();
        Self(Sheet {
            title: "Import",
            text,
            is_problem: false,
            labels: ("Open a file", Some("Open the code")),
            menu: Menu::focused_on(2),
        })
    }
}

impl Paste {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        match self.0.run(frontend)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => frontend.imports.ask(),
            Choice::Code => {
                let mut importer = Importer {
                    catalog,
                    store,
                    unix_seconds: platform::unix_seconds(),
                };
                match importer.text(&frontend.text_box.text) {
                    Ok(imported) => {
                        return Route::for_import(imported, catalog.library())
                            .map(Transition::Replace);
                    }
                    Err(error) => {
                        (self.0.text, self.0.is_problem) = (error.to_string(), true);
                        // All of it is selected again, so that the next paste takes its place.
                        frontend
                            .text_box
                            .open(&frontend.text_box.text.clone(), Purpose::Paste);
                    }
                }
            }
        }
        None
    }
}
