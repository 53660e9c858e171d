//! Takes in a file that the player picked or dropped, or text that they pasted.

use std::slice;

use crate::content::{Error, Source, share_code};
use crate::editor::{Catalog, Draft};
use crate::replay::Replay;
use crate::save::{Save, SaveStore, StoredKind};

/// What an import turned out to be, and so what to show next.
#[derive(Debug)]
pub enum Imported {
    Replay(Box<Replay>),
    /// Its progress and options are now the player's.
    Save,
    /// It is kept as a draft, and is ready to play.
    Level {
        id: String,
    },
    /// It is kept as a draft, and belongs in its editor.
    Draft {
        id: String,
        draft: Draft,
    },
    /// It is laid over the content until the game is closed.
    Content {
        file: String,
    },
}

/// Where an import goes.
pub struct Importer<'a> {
    pub catalog: &'a mut Catalog,
    pub store: &'a mut SaveStore,
    /// The time, which a new draft's id comes from.
    pub unix_seconds: u64,
}

impl Importer<'_> {
    /// `in_workshop` makes any content a draft to edit, though it may not be playable yet.
    pub fn file(&mut self, source: &Source, in_workshop: bool) -> Result<Imported, Vec<Error>> {
        let imported = match StoredKind::of_file(&source.bytes) {
            StoredKind::Replay | StoredKind::Voyage => replay(source),
            StoredKind::Save => self.save(source),
            StoredKind::ShareCode => self.share_code(&String::from_utf8_lossy(&source.bytes)),
            StoredKind::Content | StoredKind::InputScript => match Draft::read(source) {
                Ok(_) if in_workshop => self.unfinished_draft(source),
                Ok(draft) if draft.kind.is_level() => self.playable_draft(source),
                _ => return self.content(source),
            },
        };
        imported.map_err(|error| vec![error])
    }

    /// A share code, or the text of a content file.
    pub fn text(&mut self, text: &str) -> Result<Imported, Error> {
        if text.trim_start().starts_with('{') {
            self.playable_draft(&Source::new("the text", text))
        } else {
            self.share_code(text)
        }
    }

    fn save(&mut self, source: &Source) -> Result<Imported, Error> {
        self.store.import(Save::read(&source.name, &source.bytes)?);
        Ok(Imported::Save)
    }

    fn share_code(&mut self, text: &str) -> Result<Imported, Error> {
        self.playable_draft(&share_code::decode(text)?)
    }

    fn playable_draft(&mut self, source: &Source) -> Result<Imported, Error> {
        let draft = Draft::import(source, self.catalog.library())?;
        let id = self.keep(&draft);
        if draft.kind.is_level() {
            Ok(Imported::Level { id })
        } else {
            Ok(Imported::Draft { id, draft })
        }
    }

    fn unfinished_draft(&mut self, source: &Source) -> Result<Imported, Error> {
        let draft = Draft::import_unfinished(source)?;
        let id = self.keep(&draft);
        Ok(Imported::Draft { id, draft })
    }

    fn keep(&mut self, draft: &Draft) -> String {
        let id = self
            .catalog
            .drafts
            .adopt(self.store, draft, self.unix_seconds);
        self.catalog.refresh(self.store);
        id
    }

    fn content(&mut self, source: &Source) -> Result<Imported, Vec<Error>> {
        let base = self.catalog.base().overlaid(slice::from_ref(source))?;
        self.catalog.replace_base(base, self.store);

        let file = source.name.clone();
        Ok(Imported::Content { file })
    }
}

fn replay(source: &Source) -> Result<Imported, Error> {
    let replay = Replay::read(&source.name, &source.bytes)?;
    Ok(Imported::Replay(Box::new(replay)))
}
