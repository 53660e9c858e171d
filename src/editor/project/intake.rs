//! Taking a file into a project: a picture, a recording, a pattern in BulletML, or other content.

use serde_json::json;

use super::piece::GAME_PATH;
use super::{Piece, Project};
use crate::content::bulletml::{self, Decoder};
use crate::content::media::{MediaFile, MediaKind, check_path};
use crate::content::{Error, Format, Library, Section, Source, archive};
use crate::editor::label::label;
use crate::editor::{Draft, Kind};

/// A picture with both sides this long is taken for a backdrop.
const LEAST_BACKDROP_SIDE: usize = 400;
/// A recording as long as this is taken for music.
const LEAST_TRACK_SECONDS: f64 = 5.0;

/// What a file came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Added {
    /// The path of the piece that was made of it, or of the first of several.
    Piece(String),
    /// It took the place of the media file with its name, wherever that is used.
    Replacement,
}

impl Project {
    /// Adds a picture or a recording, and no piece that uses it. Returns the name that content gives it.
    pub fn add_media(&mut self, source: &Source) -> Result<String, Error> {
        let name = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let refuse = |message: String| Error::new(name, message);
        check_path(name).map_err(refuse)?;

        let path = self
            .media
            .find(name)
            .map_or(format!("media/{name}"), |old| old.path.clone());
        let file = MediaFile::new(&path, source.bytes.clone());
        let mut media = self.media.clone();
        media.insert(file.ok_or_else(|| refuse("expected a picture or a recording".into()))?);
        if let Some(fault) = media.find(&path).and_then(|file| file.fault.clone()) {
            return Err(refuse(fault));
        }

        let others = self.files().filter(|(other, _)| *other != path);
        let sizes = others.map(|(_, bytes)| bytes.len());
        archive::check_room(sizes.chain([source.bytes.len()])).map_err(refuse)?;

        self.media = media;
        self.refresh();
        Ok(name.into())
    }

    /// Adds any file but a picture or a recording. After an error, nothing has been added.
    pub fn take_in(&mut self, source: &Source, decode: Decoder) -> Result<Added, Error> {
        let files = if bulletml::recognises(source) {
            vec![self.patterns_in(source, decode)?]
        } else if archive::recognises(&source.bytes) {
            archive::unpack(source)?
        } else {
            Draft::import_unfinished(source)?;
            vec![Source::new(
                format!("{}.json", self.id_for(source)),
                source.bytes.clone(),
            )]
        };
        self.merge(&source.name, files).map(Added::Piece)
    }

    /// A level or rules from a code has no file name to go by.
    fn id_for(&self, source: &Source) -> String {
        match Draft::read(source) {
            Ok(draft) => self.free_id(draft.kind.section(), draft.name()),
            Err(_) => source.id().into(),
        }
    }

    /// Adds a picture, or a recording that lasts `seconds`, and a piece that uses it.
    pub fn take_in_media(&mut self, source: &Source, seconds: f64) -> Result<Added, Error> {
        let media_before = self.media.clone();
        let name = self.add_media(source)?;
        if media_before.find(&name).is_some() {
            return Ok(Added::Replacement);
        }

        let file = self.media.find(&name).expect("it was just added");
        let (section, body) = match file.kind {
            MediaKind::Picture if file.size.iter().all(|side| *side >= LEAST_BACKDROP_SIDE) => {
                (Section::Backdrop, json!({"image": name}))
            }
            MediaKind::Picture => (Section::Sprite, json!({"image": name})),
            MediaKind::Recording if seconds >= LEAST_TRACK_SECONDS => (
                Section::Track,
                json!({"name": label(source.id()), "file": name}),
            ),
            MediaKind::Recording => (Section::Sound, json!({"file": name, "level": 0.6})),
        };

        let draft = Draft::holding(Kind::Definition(section), source.id(), body);
        Ok(Added::Piece(self.add(source.id(), &draft)))
    }

    /// A pack of the patterns that a BulletML file comes to.
    fn patterns_in(&self, source: &Source, decode: Decoder) -> Result<Source, Error> {
        let id = self.free_id(Section::Pattern, source.id());
        let imported = bulletml::import(source, &id, decode)?;
        let pack = Source::new(
            "patterns.json",
            json!({"format": Format::PACK.0, "patterns": imported.patterns}).to_string(),
        );

        let checked = Library::stock().overlaid(std::slice::from_ref(&pack));
        checked.map_err(|errors| Error::new(&source.name, errors[0].message.clone()))?;
        Ok(pack)
    }

    /// Adds the pieces and media of other files, and returns the path of the first. Whatever would
    /// take the place of something else gets another id.
    fn merge(&mut self, file: &str, files: Vec<Source>) -> Result<String, Error> {
        let first = files.iter().find_map(|file| {
            Piece::split(file, &Draft::read(file).ok()?)
                .into_iter()
                .next()
        });
        let mut other = Self::of_files(files);
        if let Some(error) = other.unreadable.pop() {
            return Err(error);
        }
        other.pieces.remove(GAME_PATH);

        let mut first_path = first
            .map(|piece| piece.path().to_owned())
            .filter(|path| path != GAME_PATH);
        for piece in other.pieces.clone().values() {
            if self.clashes_with(piece) {
                let id = self.id_free_in_both(&other, piece);
                let latest = other.pieces[piece.path()].clone();
                let path = other.move_piece(&latest, &id, &latest.draft);
                if first_path.as_deref() == Some(piece.path()) {
                    first_path = Some(path);
                }
            }
        }

        let mut merged = self.clone();
        merged.add_media_of(&other)?;
        for piece in other.pieces.into_values() {
            if merged.piece(piece.path()).is_none() {
                merged.enlist(piece.kind(), &piece.id);
                merged.put(piece);
            }
        }

        let refuse = |message: String| Error::new(file, message);
        archive::check_room(merged.files().map(|(_, bytes)| bytes.len())).map_err(refuse)?;
        let first_path = first_path.ok_or_else(|| refuse("it holds nothing to add".into()))?;
        *self = merged;
        self.refresh();
        Ok(first_path)
    }

    fn clashes_with(&self, piece: &Piece) -> bool {
        match self.find(piece.section(), &piece.id) {
            Some(own) => own.body() != piece.body(),
            None => Self::is_built_in(piece.section(), &piece.id),
        }
    }

    fn id_free_in_both(&self, other: &Self, piece: &Piece) -> String {
        let mut id = self.free_id(piece.section(), &piece.id);
        while other.find(piece.section(), &id).is_some() {
            id = self.free_id(piece.section(), &other.free_id(piece.section(), &id));
        }
        id
    }

    fn add_media_of(&mut self, other: &Self) -> Result<(), Error> {
        for file in other.media.files() {
            if self
                .media
                .find(file.name())
                .is_some_and(|own| own.bytes != file.bytes)
            {
                return Err(Error::new(
                    file.name(),
                    "this game has another file with that name",
                ));
            }
            self.media
                .insert(MediaFile::new(&file.path, file.bytes.clone()).expect("it is media"));
        }
        Ok(())
    }
}
