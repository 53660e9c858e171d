//! What is wrong with a project, in its author's words.

use super::{Piece, Project};
use crate::content::{Error, Section};
use crate::editor::wording::{in_words, unknown_in};

impl Project {
    /// Whether a piece is kept out of the game, by a fault of its own or of one that it uses.
    pub fn is_faulty(&self, piece: &Piece) -> bool {
        self.errors.contains_key(piece.path())
    }

    /// What is wrong with the translation at this path.
    pub fn fault_in_translation(&self, path: &str) -> Option<&Error> {
        self.errors.get(path)
    }

    /// The faulty piece that an error is only the echo of.
    pub fn cause_of(&self, error: &Error) -> Option<&Piece> {
        let (noun, id) = unknown_in(&error.message)?;
        let section = Section::ALL.iter().find(|section| section.noun() == noun)?;
        self.find(*section, id)
    }

    /// Whether a piece would work, but for a fault in another.
    pub fn is_held_up(&self, piece: &Piece) -> bool {
        self.errors
            .get(piece.path())
            .is_some_and(|error| self.cause_of(error).is_some())
    }

    /// The piece to mend first, and what is wrong with it.
    pub fn first_fault(&self) -> Option<(&Piece, String)> {
        let faulty = self.pieces().filter(|piece| self.is_faulty(piece));
        let piece = faulty.min_by_key(|piece| self.is_held_up(piece))?;
        Some((piece, self.explain(&self.errors[piece.path()])))
    }

    pub fn explain(&self, error: &Error) -> String {
        let message = match self.cause_of(error) {
            Some(cause) => format!("{} must be mended first", cause.described()),
            None => error.message.clone(),
        };
        in_words(self.path_within_piece(&error.path), &message)
    }

    /// The key path of a definition starts with its section and its id, which its author never sees.
    fn path_within_piece<'a>(&self, path: &'a str) -> &'a str {
        let within = |piece: &Piece| {
            let rest = path
                .strip_prefix(piece.section().key())?
                .strip_prefix('.')?
                .strip_prefix(&piece.id)?;
            if rest.is_empty() {
                Some(rest)
            } else {
                rest.strip_prefix('.')
            }
        };
        self.pieces()
            .filter(|piece| piece.kind().is_pack())
            .find_map(within)
            .unwrap_or(path)
    }
}
