//! What a new project starts as. The templates are in `templates.json`.

use serde_json::{Value, json};

use super::{Piece, Project};
use crate::content::{Error, Section, Source, archive};
use crate::editor::label::label;
use crate::editor::text::readable;
use crate::editor::value::{entries, members, parse};
use crate::editor::{Draft, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Template {
    Shooter,
    Pegs,
}

impl Project {
    /// `game_id` keeps its players' saves apart from those of every other game.
    pub fn from_template(template: Template, game_id: &str) -> Self {
        let text = include_str!("templates.json").replace("$game", game_id);
        let key = match template {
            Template::Shooter => "shooter",
            Template::Pegs => "pegs",
        };

        let templates = parse(text.as_bytes());
        let file = |(name, value): (&String, &Value)| Source::new(name, readable(value));
        Self::of_files(members(&templates[key]).map(file).collect())
    }

    /// From a zip of a content folder. One that names no game is given one, with `game_id`.
    pub fn from_zip(zip: &Source, game_id: &str) -> Result<Self, Error> {
        let mut files = archive::unpack(zip)?;
        // A game that was exported has its project inside.
        if let Some(inner) = files
            .iter()
            .find(|file| file.name == super::export::CONTENT_FILE)
        {
            files = archive::unpack(inner)?;
        }

        let mut project = Self::of_files(files);
        if let Some(error) = project.unreadable.pop() {
            return Err(error);
        }
        if project.pieces.is_empty() {
            return Err(Error::new(
                &zip.name,
                "there is no level or definition in this zip",
            ));
        }

        if project.game().is_none() {
            project.add_game(game_id, zip.id());
        }
        Ok(project)
    }

    /// Adds a game that offers every campaign, and a campaign of every level if there is none.
    fn add_game(&mut self, id: &str, title: &str) {
        let ids_of = |project: &Self, kinds: &[Kind]| -> Value {
            let pieces = project
                .pieces()
                .filter(|piece| kinds.contains(&piece.kind()));
            pieces.map(|piece| piece.id.clone()).collect()
        };

        let campaign = Kind::Definition(Section::Campaign);
        if entries(&ids_of(self, &[campaign])).is_empty() {
            let body =
                json!({"name": "Campaign", "levels": ids_of(self, &[Kind::Board, Kind::Stage])});
            self.put(Piece::of_definition(Section::Campaign, "main", &body));
        }

        let title: String = title.chars().take(40).collect();
        let body = json!({"title": title, "campaigns": ids_of(self, &[campaign]), "voyages": ids_of(self, &[Kind::Voyage])});
        self.put(Piece::of_definition(Section::Edition, id, &body));
        self.refresh();
    }

    /// Adds something small of this kind, and returns its path. A level has the rules of the others.
    pub fn add_blank(&mut self, kind: Kind) -> String {
        let name = label(&self.free_id(kind.section(), kind.noun()));
        let mut draft = Draft::new(kind);
        if kind.node().within("name").is_some() {
            draft = draft.named(&name);
        }

        let mut siblings = self.pieces().filter(|piece| piece.kind() == kind);
        if kind.is_level()
            && let Some(rules) = siblings.find_map(|piece| piece.body()["rules"].as_str())
        {
            draft.value["rules"] = rules.into();
        }
        drop(siblings);
        self.add(&name, &draft)
    }
}
