//! Sharing, both ways, through a text box that can be seen: the clipboard may be closed to the
//! game.

use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft};
use pegnova::math::{Vec2, vec2};
use pegnova::play::Importer;
use pegnova::save::{SaveStore, StoredKind};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform::{self, Purpose, Typed};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{self, CYAN, INK, MUTED, RED, TARGET};
use crate::app::ui::{Frontend, Item, Menu};

const LARGEST_SHEET: Vec2 = vec2(640.0, 380.0);
/// A longer message is cut short.
const MOST_LINES: usize = 5;
/// The button for the code follows Close and the one for a file.
const CODE_BUTTON: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Close,
    /// Saves a file, or opens one.
    File,
    /// Copies the code, or opens the one that was pasted.
    Code,
}

/// The box that both directions use.
struct Sheet {
    title: &'static str,
    message: String,
    is_problem: bool,
    file_label: &'static str,
    /// Without it there is no code, and so no text box.
    code_label: Option<&'static str>,
    menu: Menu,
}

impl Sheet {
    fn run(&mut self, frontend: &mut Frontend) -> Option<Choice> {
        frontend.status.scene = "share";
        frontend.status.message = Some(self.message.clone());
        draw_menu_sky(frontend);

        let canvas = &mut frontend.canvas;
        let (code_area, button_row) = self.draw(canvas).split_bottom(TARGET, 12.0);
        let typed = if self.code_label.is_some() {
            frontend
                .text_box
                .run(canvas, &mut frontend.input, code_area)
        } else {
            None
        };
        let buttons = self.buttons(button_row);
        let clicked = self.menu.run(frontend, &buttons);

        match typed {
            Some(Typed::Entered | Typed::Tabbed { .. }) => Some(Choice::Code),
            Some(Typed::Cancelled) => Some(Choice::Close),

            None => clicked.or(frontend.input.backs_out().then_some(Choice::Close)),
        }
    }

    /// Draws the panel, the title and the message, and returns the room left under them.
    fn draw(&self, canvas: &mut Canvas) -> Rect {
        let screen = canvas.screen();
        let area = Rect::around(screen.centre(), (screen.size() - 12.0).min(LARGEST_SHEET));
        let (head, body) = area.inset(18.0).split_top(34.0, 4.0);

        let title_style = Style::new(28.0, INK).fading_to(CYAN).centred();
        skin::panel(canvas, area);
        canvas.text(self.title, head.centre(), title_style);

        let color = if self.is_problem {
            RED.mix(INK, 0.3)
        } else {
            MUTED.mix(INK, 0.5)
        };
        let style = Style::new(15.0, color).centred();
        let mut lines = canvas.wrap(&self.message, body.width(), style);
        lines.truncate(MOST_LINES);
        let message_height = canvas.lines(&lines, body.at(0.5, 0.0), style);

        let (_, room_left) = body.split_top(message_height, 10.0);
        room_left
    }

    fn buttons(&self, row: Rect) -> Vec<Item<Choice>> {
        let mut choices = vec![(Choice::Close, "Close"), (Choice::File, self.file_label)];
        if let Some(label) = self.code_label {
            choices.push((Choice::Code, label));
        }

        let mut buttons = Vec::new();
        for (index, &(choice, label)) in choices.iter().enumerate() {
            let area = row.column(index, choices.len(), 6.0);
            buttons.push(Item::new(choice, area, label));
        }
        buttons
    }
}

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
            menu: Menu::focused_on(CODE_BUTTON),
        };
        Self {
            sheet,
            draft: portable.unwrap_or_else(|_| draft.clone()),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let notice = match self.sheet.run(frontend)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => save_file(&self.draft),
            Choice::Code => copy_code(&frontend.text_box.text),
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

/// Returns how it went, in words.
fn copy_code(code: &str) -> String {
    let is_copied = platform::copy_text(code);
    if is_copied {
        "Copied".into()
    } else {
        "The browser would not copy it. Select the code, and press Ctrl+C.".into()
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
        match self.sheet.run(frontend)? {
            Choice::Close => Some(Transition::Back),
            Choice::File => {
                frontend.imports.ask();
                None
            }
            Choice::Code => self.import(frontend, catalog, store),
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
