//! Takes in a file that the player picked or dropped, or text that they pasted.

use crate::content::{Error, Source, share_code};
use crate::editor::{Catalog, Draft, Kind};
use crate::replay::{Replay, Rival};
use crate::run::Dare;
use crate::save::{SaveStore, Settings, StoredKind};

/// What an import turned out to be, and so what to show next.
#[derive(Debug)]
pub enum Imported {
    Replay(Box<Replay>),
    /// The game that a code claims to be. It has yet to be verified.
    Rival(Box<Replay>),
    /// A challenge to a voyage.
    Dare(Dare),
    /// All that it holds has been added to the player's own.
    Save {
        /// Its options, if the player has set others.
        offered: Option<Box<Settings>>,
    },
    /// It is kept as a draft, and is ready to play.
    Level {
        id: String,
    },
    /// It is kept as a draft, and belongs in its editor.
    Draft {
        id: String,
        draft: Draft,
    },
    /// It adds to the content until the game is closed.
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
    pub fn file(&mut self, source: &Source, in_workshop: bool) -> Result<Imported, Error> {
        match StoredKind::of_file(&source.bytes) {
            StoredKind::Replay | StoredKind::Voyage => replay(source),
            StoredKind::Save => self.save(source),
            StoredKind::ShareCode => self.decoded(&share_code::decode_file(&source.bytes)?),
            StoredKind::Content | StoredKind::InputScript => match Draft::read(source) {
                Ok(Draft {
                    kind: Kind::Definition(_),
                    ..
                }) => self.content(source),
                Ok(_) if in_workshop => self.unfinished_draft(source),
                Ok(draft) if draft.kind.is_level() => self.playable_draft(source),
                _ => self.content(source),
            },
        }
    }

    /// A share code, or the text of a content file.
    pub fn text(&mut self, text: &str) -> Result<Imported, Error> {
        if text.trim_start().starts_with('{') {
            self.playable_draft(&Source::new("the text", text))
        } else {
            self.decoded(&share_code::decode(text)?)
        }
    }

    /// The file that was in a share code.
    fn decoded(&mut self, file: &Source) -> Result<Imported, Error> {
        if Rival::recognises(&file.bytes) {
            Ok(Imported::Rival(Box::new(Rival::read_claim(file)?)))
        } else if Dare::recognises(&file.bytes) {
            Ok(Imported::Dare(Dare::read(file, self.catalog.library())?))
        } else {
            self.playable_draft(file)
        }
    }

    fn save(&mut self, source: &Source) -> Result<Imported, Error> {
        let offered = self.store.import(&source.name, &source.bytes)?;
        self.catalog.refresh(self.store);

        Ok(Imported::Save {
            offered: offered.map(Box::new),
        })
    }

    fn playable_draft(&mut self, source: &Source) -> Result<Imported, Error> {
        let draft = Draft::import(source, self.catalog.library())?;
        if let Kind::Definition(_) = draft.kind {
            return self.content(source);
        }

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
        self.catalog.drafts.refresh(self.store);
        let id = self
            .catalog
            .drafts
            .adopt(self.store, draft, self.unix_seconds);
        self.catalog.refresh(self.store);
        id
    }

    fn content(&mut self, source: &Source) -> Result<Imported, Error> {
        self.catalog.load(source, self.store)?;

        let file = source.name.clone();
        Ok(Imported::Content { file })
    }
}

fn replay(source: &Source) -> Result<Imported, Error> {
    let replay = Replay::read(&source.name, &source.bytes)?;
    Ok(Imported::Replay(Box::new(replay)))
}
