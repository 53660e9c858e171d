//! Fills a library: with what is built in, and with files that are read, checked and laid over that.

use crate::content::built_in::{self, Holds, KeptLevel, Mode};
use crate::content::campaign::Campaign;
use crate::content::document::Document;
use crate::content::json::{Fault, Json};
use crate::content::ladder::{ENDLESS_SUFFIX, endless_name};
use crate::content::media::{Media, MediaFile};
use crate::content::section::Section;
use crate::content::{Definitions, Error, Level, Library, Pack, Scope, Source, budget};
use std::collections::BTreeMap;
use std::slice;
use std::sync::{Arc, LazyLock};

impl Library {
    /// The files embedded in the binary.
    #[doc(hidden)]
    pub fn built_in_sources() -> Vec<Source> {
        built_in::FILES.iter().map(built_in::File::source).collect()
    }

    /// The content embedded in the binary.
    ///
    /// # Panics
    /// If the binary was built from bad content, which `pegnova check` reports.
    pub fn built_in() -> Self {
        let mut library = Self::default();
        for file in built_in::FILES {
            library.embed(file);
        }
        // A campaign is told its own id, so these are read at once.
        library.name_campaigns(&library.pack.campaigns.clone());
        library
    }

    fn embed(
        &mut self,
        &built_in::File {
            text,
            id,
            ref holds,
            ..
        }: &built_in::File,
    ) {
        match *holds {
            Holds::Level {
                mode,
                name,
                has_endless_form,
            } => {
                self.levels
                    .insert(id.into(), KeptLevel::embedded(text, mode, name));
                if has_endless_form {
                    let form = KeptLevel::embedded(text, Mode::Endless, &endless_name(name));
                    self.levels.insert(format!("{id}{ENDLESS_SUFFIX}"), form);
                }
            }
            Holds::Rules => self.pack.presets.embed(id, text),
            Holds::Pack(sections) => {
                for (section, places) in sections {
                    for (id, place) in *places {
                        self.pack.embed(section, id, &text[place.clone()]);
                    }
                }
            }
        }
    }

    /// The built-in content, read once, to compare other content with.
    #[doc(hidden)]
    pub fn stock() -> &'static Self {
        static STOCK: LazyLock<Library> = LazyLock::new(Library::built_in);
        &STOCK
    }

    /// This library with `sources` laid over it, or the first error in each file that has one.
    /// A source whose name ends as a picture's or a recording's does is there for the others to name.
    /// One whose name ends in `.po` is a translation.
    pub fn overlaid(&self, sources: &[Source]) -> Result<Self, Vec<Error>> {
        let mut library = self.clone();
        // A file that did not parse leaves references dangling, which would only be noise.
        let documents = library.add_all(sources)?;

        // One search through all the packs is much quicker than one from each, and seldom finds a cycle.
        let mut defined = Pack::default();
        for (_, document) in &documents {
            if let Document::Pack(pack) = document {
                defined.overlay(pack);
            }
        }
        let has_cycle = Scope::of(&library.pack).check_cycles(&defined).is_err();

        let mut errors = Vec::new();
        for (json, document) in &documents {
            let mut result = library.check(document);
            if let Document::Pack(pack) = document
                && has_cycle
            {
                result = result.and_then(|()| library.scope(pack).check_cycles(pack));
            }
            errors.extend(result.err().map(|fault| json.locate(fault)));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(library)
    }

    /// This library with as many of `sources` as work together, and the error that keeps each of the
    /// others out, by its name.
    #[doc(hidden)]
    pub fn overlaid_in_part(
        &self,
        sources: &[Source],
        media: &Media,
    ) -> (Self, BTreeMap<String, Error>) {
        let mut errors = BTreeMap::new();
        let mut documents = Vec::new();
        for source in sources {
            match Document::read(source) {
                Ok((json, document)) => documents.push((source.id(), json, document)),
                Err(error) => drop(errors.insert(source.name.clone(), error)),
            }
        }

        // Leaving one out can take the ground from under another.
        loop {
            let mut library = Self {
                media: media.clone(),
                ..self.clone()
            };
            for (id, _, document) in &documents {
                library.add(id, document);
            }

            let errors_before = errors.len();
            for (_, json, document) in &documents {
                if let Err(fault) = library.check_with_cycles(document) {
                    errors.insert(json.file.clone(), json.locate(fault));
                }
            }
            if errors.len() == errors_before {
                return (library, errors);
            }
            documents.retain(|(_, json, _)| !errors.contains_key(&json.file));
        }
    }

    /// Reads and adds every source, unchecked. No two of them may define the same thing.
    fn add_all(&mut self, sources: &[Source]) -> Result<Vec<(Json, Document)>, Vec<Error>> {
        let mut documents = Vec::new();
        let mut errors = Vec::new();
        let mut defined_in = BTreeMap::new();

        for source in sources {
            if let Some(file) = MediaFile::new(&source.name, source.bytes.clone()) {
                self.media.insert(file);
                continue;
            }
            if source.is_translation() {
                errors.extend(self.add_translation(source).err());
                continue;
            }

            let (json, document) = match Document::read(source) {
                Ok(read) => read,
                Err(error) => {
                    errors.push(error);
                    continue;
                }
            };

            let defined = self.add(source.id(), &document);
            for (section, id) in defined {
                let earlier = defined_in.insert((section, id.clone()), &source.name);
                if let Some(other) = earlier {
                    let message = format!("{} `{id}` is also defined in {other}", section.noun());
                    errors.push(Error::new(&source.name, message));
                }
            }
            documents.push((json, document));
        }

        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(documents)
    }

    /// It comes before any that the library has for the same language.
    #[doc(hidden)]
    pub fn add_translation(&mut self, source: &Source) -> Result<(), Error> {
        self.translations.insert(0, Arc::new(source.translation()?));
        Ok(())
    }

    /// Adds a file that came from a player, under `id`, and changes nothing that has another id.
    /// After an error, nothing has been added.
    #[doc(hidden)]
    pub fn add_guest(&mut self, id: &str, source: &Source) -> Result<(), Error> {
        let (json, mut document) = Document::read(source)?;
        self.check_with_cycles(&document)
            .map_err(|fault| json.locate(fault))?;

        if let Document::Pack(pack) = &mut document {
            **pack = pack.as_guest(id, &self.pack)?;
            self.check(&document).map_err(|fault| json.locate(fault))?;
        }

        self.add(id, &document);
        Ok(())
    }

    /// Adds a file that must be a level, and returns its id.
    pub fn add_level(&mut self, source: &Source) -> Result<String, Vec<Error>> {
        self.add_file(source, "a level", |document| {
            matches!(document, Document::Level(_))
        })
    }

    /// Adds a file that must be rules, and returns the id of the preset.
    pub fn add_rules(&mut self, source: &Source) -> Result<String, Vec<Error>> {
        // Rules that were shared with what they use are a pack.
        if let Ok((_, Document::Pack(pack))) = Document::read(source)
            && pack.main.as_deref() == Some(Section::Rules.key())
            && let Some(id) = pack.presets.keys().next()
        {
            *self = self.overlaid(slice::from_ref(source))?;
            return Ok(id.clone());
        }

        self.add_file(source, "rules", |document| {
            matches!(document, Document::Rules(_))
        })
    }

    fn add_file(
        &mut self,
        source: &Source,
        kind: &str,
        fits: fn(&Document) -> bool,
    ) -> Result<String, Vec<Error>> {
        let (json, document) = Document::read(source).map_err(|error| vec![error])?;
        if !fits(&document) {
            let message = format!("expected {kind}, but this is {}", document.kind());
            return Err(vec![json.error_at(&[], message)]);
        }

        *self = self.overlaid(slice::from_ref(source))?;
        Ok(source.id().into())
    }

    /// Adds a document, and returns what it defines.
    fn add(&mut self, id: &str, document: &Document) -> Vec<(Section, String)> {
        match document {
            Document::Level(level) => {
                self.levels.insert(id.into(), KeptLevel::new(level.clone()));
                self.add_endless_form(id, level);
                vec![(Section::Level, id.into())]
            }
            Document::Rules(rules) => {
                self.pack.presets.insert(id.into(), rules.clone());
                vec![(Section::Rules, id.into())]
            }
            Document::Pack(pack) => {
                self.pack.overlay(pack);
                self.name_campaigns(&pack.campaigns);

                pack.entries()
                    .into_iter()
                    .map(|(section, id)| (section, id.into()))
                    .collect()
            }
        }
    }

    fn name_campaigns(&mut self, campaigns: &Definitions<Campaign>) {
        for (id, campaign) in campaigns.iter() {
            let named = Campaign {
                id: id.clone(),
                ..Campaign::clone(campaign)
            };
            self.pack.campaigns.insert(id.clone(), Arc::new(named));
        }
    }

    fn add_endless_form(&mut self, id: &str, level: &Level) {
        if let Level::Voyage(def) = level
            && let Some(form) = def.endless_form()
        {
            self.levels.insert(
                format!("{id}{ENDLESS_SUFFIX}"),
                KeptLevel::new(Level::Voyage(Arc::new(form))),
            );
        }
    }

    fn check_with_cycles(&self, document: &Document) -> Result<(), Fault> {
        self.check(document)?;
        match document {
            Document::Pack(pack) => self.scope(pack).check_cycles(pack),
            Document::Level(_) | Document::Rules(_) => Ok(()),
        }
    }

    /// All the checks, but for the search for cycles through a pack.
    fn check(&self, document: &Document) -> Result<(), Fault> {
        self.check_definitions(document)?;

        for link in document.audit().files {
            let found = self.media.check(&link.name, link.kind);
            found.map_err(|message| Fault::new(link.path, message))?;
        }
        Ok(())
    }

    fn check_definitions(&self, document: &Document) -> Result<(), Fault> {
        match document {
            Document::Level(level) => {
                let own = level.own_pack();
                let scope = self.scope(&own);
                scope.check(level)?;
                scope.check_cycles(&own)?;
                budget::check(level, scope)
            }
            Document::Rules(rules) => self.scope(&self.pack).check(rules),
            Document::Pack(own) => {
                if !own.game.is_empty() && self.pack.game.len() > 1 {
                    let message = "expected only one game in all the content";
                    return Err(Fault::new(["game".into()], message));
                }
                self.scope(own).check(&**own)
            }
        }
    }
}
