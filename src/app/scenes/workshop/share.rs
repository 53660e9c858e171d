//! Sharing, both ways, through a text field that can be seen: the clipboard may be closed to the game.

use pegnova::content::share_code;
use pegnova::content::{Library, Source};
use pegnova::editor::Draft;
use pegnova::math::vec2;

use crate::app::gfx::{Rect, Style};
use crate::app::platform::{Purpose, Typed};
use crate::app::scenes::{Scene, Transition, draw_menu_sky, import};
use crate::app::ui::skin::{self, CYAN, INK, MUTED, RED, TARGET};
use crate::app::ui::{Item, Menu};
use crate::app::{Context, platform};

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
    fn run(&mut self, context: &mut Context) -> Option<Choice> {
        context.status.scene = "share";
        context.status.message = Some(self.text.clone());
        draw_menu_sky(context);
        let Context {
            canvas,
            input,
            text_box,
            ..
        } = context;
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
            context,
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
            .or(context.input.backs_out().then_some(Choice::Close))
    }
}

/// Gives out a draft.
pub struct Share {
    sheet: Sheet,
    draft: Draft,
}

impl Share {
    pub fn new(context: &mut Context, draft: &Draft) -> Self {
        let portable = draft.portable(&context.library, &Library::built_in());
        let text = match &portable {
            Ok(draft) => {
                context.text_box.open(&draft.to_code(), Purpose::Copy);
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

impl Scene for Share {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let news = match self.sheet.run(context)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => platform::export_file(
                &platform::file_name(self.draft.name(), "json"),
                self.draft.to_text().as_bytes(),
            ),
            Choice::Code if platform::copy_text(&context.text_box.text) => "Copied".into(),
            Choice::Code => {
                "The browser would not copy it. Select the code, and press Ctrl+C.".into()
            }
        };
        context.toasts.show(news);
        None
    }
}

/// Takes in a code, or a file's text.
pub struct Paste(Sheet);

impl Paste {
    pub fn new(context: &mut Context) -> Self {
        context.text_box.open("", Purpose::Paste);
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

impl Scene for Paste {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        match self.0.run(context)? {
            Choice::Close => return Some(Transition::Back),
            Choice::File => context.imports.ask(),
            Choice::Code => {
                let text = context.text_box.text.clone();
                let is_json = text.trim_start().starts_with('{');
                let source = if is_json {
                    Ok(Source::new("the text", text))
                } else {
                    share_code::decode(&text)
                };
                match source.and_then(|source| import::adopt(context, &source, true)) {
                    Ok(scene) => return Some(Transition::Replace(scene)),
                    Err(error) => {
                        (self.0.text, self.0.is_problem) = (error.to_string(), true);
                        // All of it is selected again, so that the next paste takes its place.
                        context
                            .text_box
                            .open(&context.text_box.text.clone(), Purpose::Paste);
                    }
                }
            }
        }
        None
    }
}
