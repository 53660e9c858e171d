//! A project's files, the content that they come to, and the changes that touch more than one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::piece::{GAME_PATH, Piece};
use crate::content::media::{Media, MediaFile, MediaKind};
use crate::content::{DRAFT_PREFIX, Error, Library, Section, Source, archive};
use crate::editor::label::id_from;
use crate::editor::value::{entries, push};
use crate::editor::{Draft, Kind};
use crate::save::StoredKind;

#[derive(Clone, Default)]
pub struct Project {
    /// By path.
    pub(super) pieces: BTreeMap<String, Piece>,
    pub(super) media: Media,
    /// Whatever else came with it, such as a licence. It goes out again as it is.
    pub(super) attachments: Vec<Source>,
    /// Why each attachment that is meant as content cannot be read.
    pub unreadable: Vec<Error>,
    /// What has been discarded since it was opened, the latest last.
    bin: Vec<Source>,
    /// The built-in content, under every piece that works.
    library: Arc<Library>,
    /// Why each of the others does not, by path.
    pub(super) errors: BTreeMap<String, Error>,
}

impl Project {
    /// From the files of a folder, laid out in any way that `--content` reads.
    pub fn of_files(files: Vec<Source>) -> Self {
        let mut project = Self::default();
        for file in files {
            project.add_file(file);
        }
        project.refresh();
        project
    }

    fn add_file(&mut self, file: Source) {
        if MediaKind::of_name(&file.name).is_some() {
            self.media
                .insert(MediaFile::new(&file.name, file.bytes).expect("it is named as media"));
            return;
        }

        let name = file.name.to_lowercase();
        let is_json = name.ends_with(".json") && !name.ends_with(".schema.json");
        if !is_json || StoredKind::of_file(&file.bytes) != StoredKind::Content {
            self.attachments.push(file);
            return;
        }

        match self.pieces_in(&file) {
            Ok(pieces) => {
                for piece in pieces {
                    self.put(piece);
                }
            }
            Err(error) => {
                self.unreadable.push(error);
                self.attachments.push(file);
            }
        }
    }

    fn pieces_in(&self, file: &Source) -> Result<Vec<Piece>, Error> {
        let draft = Draft::read(file)?;
        // A misspelt section would be lost as the pack is split.
        let is_known = |key: &String| {
            ["format", "main"].contains(&key.as_str()) || Section::with_key(key).is_some()
        };
        if draft.kind.is_pack()
            && !draft
                .value
                .as_object()
                .is_some_and(|keys| keys.keys().all(is_known))
        {
            Draft::import_unfinished(file)?;
        }

        let pieces = Piece::split(file, &draft);
        match pieces
            .iter()
            .find(|piece| self.pieces.contains_key(piece.path()))
        {
            Some(twice) => Err(Error::new(
                &file.name,
                format!("{} is defined twice", twice.described()),
            )),
            None => Ok(pieces),
        }
    }

    /// The path and the bytes of every file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let plain = self
            .pieces
            .values()
            .map(|piece| &piece.source)
            .chain(&self.attachments);
        let plain = plain.map(|source| (source.name.as_str(), source.bytes.as_slice()));
        plain.chain(
            self.media
                .files()
                .map(|file| (file.path.as_str(), file.bytes.as_slice())),
        )
    }

    pub fn sources(&self) -> Vec<Source> {
        self.files()
            .map(|(path, bytes)| Source::new(path, bytes))
            .collect()
    }

    /// What a game needs of those: its pieces, the media that they use, and its translations.
    pub fn sources_in_use(&self) -> Vec<Source> {
        let pieces = self.pieces().map(|piece| piece.source.clone());
        let media = self
            .media_in_use()
            .into_iter()
            .map(|file| Source::new(&file.path, file.bytes.clone()));
        pieces
            .chain(media)
            .chain(self.translations().cloned())
            .collect()
    }

    pub fn media_in_use(&self) -> Vec<&Arc<MediaFile>> {
        let used: Vec<String> = self
            .pieces()
            .flat_map(|piece| self.paths_used_by(piece))
            .collect();
        self.media
            .files()
            .filter(|file| used.contains(&file.path))
            .collect()
    }

    pub fn to_zip(&self) -> Vec<u8> {
        archive::pack(&self.sources())
    }

    /// Brings the library up to date with the pieces.
    pub(super) fn refresh(&mut self) {
        let sources: Vec<Source> = self
            .pieces
            .values()
            .map(|piece| piece.source.clone())
            .collect();
        let (mut library, mut errors) = Library::stock().overlaid_in_part(&sources, &self.media);
        for file in self.translations() {
            if let Err(error) = library.add_translation(file) {
                errors.insert(file.name.clone(), error);
            }
        }

        self.library = Arc::new(library);
        self.errors = errors;
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    pub fn media(&self) -> &Media {
        &self.media
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.values()
    }

    pub fn piece(&self, path: &str) -> Option<&Piece> {
        self.pieces.get(path)
    }

    pub fn find(&self, section: Section, id: &str) -> Option<&Piece> {
        self.pieces()
            .find(|piece| piece.id == id && piece.section().key() == section.key())
    }

    pub fn game(&self) -> Option<&Piece> {
        self.piece(GAME_PATH)
    }

    pub fn title(&self) -> String {
        self.game().map_or("Untitled".into(), Piece::name)
    }

    pub(super) fn put(&mut self, piece: Piece) {
        self.pieces.insert(piece.path().into(), piece);
    }

    /// Takes a new version of the piece with this id.
    pub fn replace(&mut self, id: &str, draft: &Draft) {
        self.put(Piece::new(id, draft));
        self.refresh();
    }

    /// Adds a draft under an id that nothing has, and returns its path. A level joins the first
    /// campaign, and a campaign or a voyage joins the game.
    pub fn add(&mut self, name: &str, draft: &Draft) -> String {
        let id = self.free_id(draft.kind.section(), name);
        let mut piece = Piece::new(&id, draft);
        if let Some((old_id, _)) = draft.value[draft.kind.section().key()]
            .as_object()
            .and_then(|it| it.iter().next())
        {
            // A pattern that calls itself goes on doing so.
            piece.redirect(draft.kind.section(), old_id, &id);
        }

        let path = piece.path().to_owned();
        self.put(piece);
        self.enlist(draft.kind, &id);
        self.refresh();
        path
    }

    pub(super) fn enlist(&mut self, kind: Kind, id: &str) {
        match kind {
            Kind::Board | Kind::Stage => {
                let first = self
                    .game()
                    .and_then(|game| entries(&game.body()["campaigns"]).first()?.as_str());
                let campaign = first.and_then(|campaign| self.find(Section::Campaign, campaign));
                self.add_to_list(campaign.cloned(), "levels", id);
            }
            Kind::Voyage => self.add_to_list(self.game().cloned(), "voyages", id),
            Kind::Definition(Section::Campaign) => {
                self.add_to_list(self.game().cloned(), "campaigns", id)
            }
            Kind::Definition(Section::Track) => self.add_to_list(self.game().cloned(), "music", id),
            _ => {}
        }
    }

    fn add_to_list(&mut self, holder: Option<Piece>, key: &str, id: &str) {
        let Some(Piece {
            id: holder_id,
            mut draft,
            ..
        }) = holder
        else {
            return;
        };

        let list = format!("{}/{key}", draft.body());
        push(&mut draft.value, &list, id.into());
        self.put(Piece::new(&holder_id, &draft));
    }

    /// Whether the game has something built in with this id.
    pub fn is_built_in(section: Section, id: &str) -> bool {
        let stock = Library::stock();
        stock.pack().ids(section).contains(&id)
            || (section == Section::Level && stock.has_level(id))
    }

    /// An id like `name`, which neither the project nor the game has used.
    pub(super) fn free_id(&self, section: Section, name: &str) -> String {
        let mut stem = id_from(name);
        if let Some(rest) = stem.strip_prefix(DRAFT_PREFIX) {
            stem = rest.into();
        }
        if stem.is_empty() {
            stem = id_from(section.noun());
        }

        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let is_free = |id: &String| {
            let is_item = section == Section::Powerup && Self::is_built_in(Section::Item, id);
            self.find(section, id).is_none() && !Self::is_built_in(section, id) && !is_item
        };
        [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .expect("the numbers never run out")
    }

    /// Gives a piece another name, has every use of it follow, and returns its new path. With the
    /// id of something built in, it takes the place of that.
    pub fn rename(&mut self, path: &str, name: &str) -> Result<String, String> {
        let old = self.piece(path).ok_or("It has been discarded")?.clone();
        let id = id_from(name);
        if id.is_empty() {
            return Err("A name needs a letter or a digit".into());
        }
        if let Some(other) = self
            .find(old.section(), &id)
            .filter(|other| other.path() != path)
        {
            return Err(format!("That would be the same as {}", other.described()));
        }

        let has_name = old.kind().node().within("name").is_some();
        let draft = if has_name {
            old.draft.clone().named(name.trim())
        } else {
            old.draft.clone()
        };
        let new_path = self.move_piece(&old, &id, &draft);
        self.refresh();
        Ok(new_path)
    }

    pub(super) fn move_piece(&mut self, old: &Piece, id: &str, draft: &Draft) -> String {
        let piece = Piece::new(id, draft);
        let path = piece.path().to_owned();
        self.pieces.remove(old.path());
        self.put(piece);

        for piece in self.pieces.values_mut() {
            piece.redirect(old.section(), &old.id, id);
        }
        path
    }

    /// The other pieces that name a piece or a media file.
    pub fn users_of(&self, path: &str) -> Vec<&Piece> {
        let uses_it = |user: &&Piece| {
            user.path() != path && self.paths_used_by(user).iter().any(|used| used == path)
        };
        self.pieces().filter(uses_it).collect()
    }

    fn paths_used_by(&self, user: &Piece) -> Vec<String> {
        let references = user.references().into_iter();
        let paths = references.filter_map(|reference| match reference.section {
            Some(section) => Some(self.find(section, &reference.id)?.path().into()),
            None => Some(self.media.find(&reference.id)?.path.clone()),
        });
        paths.collect()
    }

    /// A zip of one piece, and of every piece and file that it needs.
    pub fn zip_of_part(&self, path: &str) -> Vec<u8> {
        let mut needed = vec![path.to_owned()];
        let mut searched = 0;
        while let Some(path) = needed.get(searched) {
            let used = self.piece(path).map(|piece| self.paths_used_by(piece));
            for path in used.unwrap_or_default() {
                if !needed.contains(&path) {
                    needed.push(path);
                }
            }
            searched += 1;
        }

        let mut files = self.sources();
        files.retain(|file| needed.contains(&file.name));
        archive::pack(&files)
    }

    /// Names all that would be at fault without a piece or a media file.
    pub fn warning_before_discard(&self, path: &str) -> String {
        let way_back = "Until you leave this game, Undo discard brings it back.";
        let users: Vec<String> = self
            .users_of(path)
            .into_iter()
            .map(Piece::described)
            .collect();
        if users.is_empty() {
            return format!("Nothing uses it. {way_back}");
        }
        format!(
            "It is used by {}, which will need mending. {way_back}",
            users.join(", ")
        )
    }

    /// Moves a piece or a media file to the bin. All that named it is then at fault.
    pub fn discard(&mut self, path: &str) {
        let file = self.files().find(|(own, _)| *own == path);
        let file = file.map(|(path, bytes)| Source::new(path, bytes));
        self.bin.extend(file);

        self.pieces.remove(path);
        self.media.remove(path);
        self.attachments.retain(|file| file.name != path);
        self.refresh();
    }

    /// The path of what was last discarded.
    pub fn last_discarded(&self) -> Option<&str> {
        Some(&self.bin.last()?.name)
    }

    /// Brings back what was last discarded, unless something else has taken its place.
    pub fn undo_discard(&mut self) -> Result<(), String> {
        let path = self.last_discarded().ok_or("Nothing has been discarded")?;
        if self.files().any(|(own, _)| own == path) {
            return Err("Something else has its name now. Rename that first.".into());
        }

        let file = self.bin.pop().expect("it was just looked at");
        self.add_file(file);
        self.refresh();
        Ok(())
    }
}
