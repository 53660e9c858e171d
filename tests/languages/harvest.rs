//! Finds in the source every text that a player can read.

use std::fs;

use pegnova::content::{Library, Section};
use pegnova::editor::{Draft, Kind};
use pegnova::language::Template;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, Lit, Token};

use crate::imports::sources;

/// In these, a literal that starts with a capital is for the player. Elsewhere it has to be marked.
const SPEAKING: [&str; 12] = [
    "app/scenes/",
    "app/ui/",
    "app/view/",
    "app/mod.rs",
    "app/scenes/workshop/card_grid.rs",
    "app/scenes/workshop/hub",
    "app/scenes/workshop/share.rs",
    "input/bindings.rs",
    "input/prompts.rs",
    "save/store.rs",
    "sim/voyage/stops.rs",
    "app/media.rs",
];
/// The editors stay in English.
const SILENT: [&str; 3] = [
    "app/scenes/workshop/",
    "app/ui/widgets.rs",
    "app/ui/dropdown.rs",
];
/// These are names and ids, and the same in every language.
const NAMES: [&str; 4] = ["Pegnova", "PEGNOVA", "PEG", "Kp"];

#[derive(Default)]
pub struct Harvest {
    pub template: Template,
    /// Each `format!` that makes words for the player, which would stay in English.
    pub unmarked: Vec<String>,
    file: String,
    is_speaking: bool,
}

impl Harvest {
    pub fn of_game() -> Self {
        let mut harvest = Self::default();
        let mut files = sources();
        files.sort();

        for (file, text) in files {
            let nearest = |list: &[&str]| {
                list.iter()
                    .filter(|it| file.starts_with(**it))
                    .map(|it| it.len())
                    .max()
            };
            harvest.is_speaking = nearest(&SPEAKING) > nearest(&SILENT);
            harvest.file = file
                .trim_start_matches("app/")
                .trim_end_matches(".rs")
                .into();
            harvest.visit_file(&syn::parse_file(&text).unwrap());
        }

        let kinds = [
            Kind::Board,
            Kind::Stage,
            Kind::Voyage,
            Kind::Rules,
            Kind::Powerup,
            Kind::Definition(Section::Edition),
        ];
        for kind in kinds {
            harvest
                .template
                .add(kind.noun(), None, "the kind of a draft");
        }
        for source in Library::built_in_sources() {
            let content = Draft::read(&source).unwrap().value;
            harvest.template.add_content(&content, source.id());
        }
        let endless = Library::stock().level("voyage-endless").unwrap();
        harvest.template.add(endless.name(), None, "voyage");
        harvest
    }

    fn add(&mut self, key: &str, plural: Option<&str>) {
        if has_words(key) && !NAMES.contains(&key) {
            self.template.add(key, plural, &self.file);
        }
    }
}

pub fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Whether there is a letter outside the placeholders.
fn has_words(text: &str) -> bool {
    let mut outside = text.split(['{', '}']).step_by(2);
    outside.any(|part| part.contains(char::is_alphabetic))
}

fn literal(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

impl Visit<'_> for Harvest {
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        let text = text.value();
        if self.is_speaking && text.starts_with(char::is_uppercase) {
            self.add(&text, None);
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if matches!(&*call.func, Expr::Path(function) if function.path.is_ident("tr"))
            && let Some(text) = literal(&call.args[0])
        {
            self.add(&text, None);
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return;
        };
        let texts: Vec<String> = arguments.iter().filter_map(literal).collect();

        match call
            .path
            .segments
            .last()
            .unwrap()
            .ident
            .to_string()
            .as_str()
        {
            "tr" => self.add(&texts[0], None),
            "tr_count" => self.add(&texts[0], Some(&texts[1])),
            "in_context" => self.template.add(&texts.join("\u{4}"), None, &self.file),
            "format" if self.is_speaking && texts[0].contains(' ') && has_words(&texts[0]) => {
                self.unmarked.push(format!("{}: {}", self.file, texts[0]));
            }
            _ => {}
        }
        for argument in arguments
            .iter()
            .filter(|it| literal(it).is_none() || call.path.is_ident("vec"))
        {
            self.visit_expr(argument);
        }
    }
}
