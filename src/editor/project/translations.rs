//! A project's words on their way to a translator, and back.

use super::Project;
use crate::content::{Error, Source, archive};
use crate::editor::Draft;
use crate::language::Template;

/// Every text that a player can read in these content files.
pub fn texts_of<'a>(files: impl IntoIterator<Item = &'a Source>) -> Result<Template, Error> {
    let mut template = Template::default();
    for file in files {
        template.add_content(&Draft::read(file)?.value, file.id());
    }
    Ok(template)
}

impl Project {
    pub fn texts(&self) -> Result<Template, Error> {
        texts_of(self.pieces().map(|piece| &piece.source))
    }

    pub fn translations(&self) -> impl Iterator<Item = &Source> {
        self.attachments.iter().filter(|file| file.is_translation())
    }

    /// Adds a PO file in place of any for the same language, and returns that language's tag.
    pub fn add_translation(&mut self, source: &Source) -> Result<String, Error> {
        let tag = source.translation()?.tag;
        let added = Source::new(format!("languages/{tag}.po"), source.bytes.clone());

        let sizes = self.files().map(|(_, bytes)| bytes.len());
        archive::check_room(sizes.chain([added.bytes.len()]))
            .map_err(|message| Error::new(&source.name, message))?;

        let is_replaced = |file: &Source| {
            let has_tag = || file.translation().is_ok_and(|old| old.tag == tag);
            file.name == added.name || (file.is_translation() && has_tag())
        };
        self.attachments.retain(|file| !is_replaced(file));
        self.attachments.push(added);
        self.refresh();
        Ok(tag)
    }
}
