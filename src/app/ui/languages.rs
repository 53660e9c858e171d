//! Which language is in use, and fetching its files.

use std::sync::Arc;

use pegnova::content::Source;
use pegnova::language::{self, BUILT_IN, ENGLISH, Translation, best_match, tr};

use super::Toasts;
use crate::app::gfx::Canvas;
use crate::app::platform::{self, FileRequest};

/// The languages that come with a font for their script.
const WITH_FONTS: [&str; 2] = ["ja", "zh-Hans"];

/// A language that can be chosen.
pub struct Offer {
    pub tag: String,
    /// What it calls itself.
    pub name: String,
}

/// One of the game's own languages, on its way.
struct Arriving {
    tag: &'static str,
    files: FileRequest,
}

pub struct Languages {
    /// What the address or the command line names. It holds until the player chooses.
    pub asked: Option<String>,
    /// The system's, best first.
    preferred: Vec<String>,
    /// Those that came with the content.
    authors: Vec<Arc<Translation>>,
    /// What was last asked for or chosen. With neither, the system's is used.
    named: Option<String>,
    /// The language must be worked out again, though `named` may be the same.
    is_stale: bool,
    /// The language that the player has, or is about to.
    tag: String,
    /// The game's own translation for that. English needs none.
    built_in: Option<Arc<Translation>>,
    arriving: Option<Arriving>,
}

impl Languages {
    pub fn new() -> Self {
        Self {
            asked: None,
            preferred: platform::system_languages(),
            authors: Vec::new(),
            named: None,
            is_stale: true,
            tag: ENGLISH.into(),
            built_in: None,
            arriving: None,
        }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What the language in use calls itself.
    pub fn name(&self) -> String {
        let in_use = self
            .offers()
            .into_iter()
            .find(|offer| offer.tag == self.tag);
        in_use.map(|offer| offer.name).unwrap_or_default()
    }

    pub fn is_arriving(&self) -> bool {
        self.arriving.is_some()
    }

    pub fn offers(&self) -> Vec<Offer> {
        let authors = self.authors.iter().map(|it| (it.tag.as_str(), it.name()));

        let mut offers: Vec<Offer> = Vec::new();
        for (tag, name) in BUILT_IN.into_iter().chain(authors) {
            if !offers.iter().any(|offer| offer.tag == tag) {
                offers.push(Offer {
                    tag: tag.into(),
                    name: name.into(),
                });
            }
        }
        offers
    }

    pub fn use_authors(&mut self, translations: &[Arc<Translation>]) {
        if self.authors.is_empty() && translations.is_empty() {
            return;
        }
        self.authors = translations.to_vec();
        self.is_stale = true;
    }

    /// Takes the player's choice in place of what was asked for, even if it failed before.
    pub fn note_choice(&mut self) {
        self.asked = None;
        self.is_stale = true;
    }

    /// Keeps up with the language that is `chosen` in the settings. Call it before anything is drawn.
    pub fn follow(&mut self, chosen: &Option<String>, canvas: &mut Canvas, toasts: &mut Toasts) {
        let named = self.asked.as_ref().or(chosen.as_ref());
        if self.is_stale || named != self.named.as_ref() {
            self.named = named.cloned();
            self.is_stale = false;
            self.choose(toasts);
        }

        let Some(arriving) = &self.arriving else {
            return;
        };
        let Some(files) = arriving.files.result() else {
            return;
        };
        let files = files.map_err(|_| tr("check your connection").into_owned());
        if let Err(reason) = files.and_then(|files| self.take_files(&files, canvas)) {
            toasts.show(tr!("That language could not be loaded: {reason}", reason));
            self.tag = self.built_in_tag().into();
        }
        self.arriving = None;
        self.put_in_force();
    }

    fn choose(&mut self, toasts: &mut Toasts) {
        let offers = self.offers();
        let tags: Vec<&str> = offers.iter().map(|offer| offer.tag.as_str()).collect();

        if let Some(asked) = self
            .asked
            .as_ref()
            .filter(|asked| best_match(asked, &tags).is_none())
        {
            let tags = tags.join(", ");
            toasts.warn(tr!(
                "There is no language “{asked}”. There are: {tags}.",
                asked,
                tags
            ));
        }
        let mut wanted = self.named.iter().chain(&self.preferred);
        self.tag = wanted
            .find_map(|wanted| best_match(wanted, &tags))
            .unwrap_or(ENGLISH)
            .into();

        // An author's European Portuguese, say, goes over the game's Brazilian.
        let tag = best_match(&self.tag, &BUILT_IN.map(|(tag, _)| tag)).unwrap_or(ENGLISH);
        if tag == self.built_in_tag() {
            self.arriving = None;
            self.put_in_force();
        } else if self.arriving.as_ref().map(|arriving| arriving.tag) != Some(tag) {
            let files = FileRequest::of_language(&files_of(tag));
            self.arriving = Some(Arriving { tag, files });
        }
    }

    fn built_in_tag(&self) -> &str {
        self.built_in.as_ref().map_or(ENGLISH, |it| &it.tag)
    }

    fn take_files(&mut self, files: &[Source], canvas: &mut Canvas) -> Result<(), String> {
        let translation = files.first().map(Source::translation).transpose();
        self.built_in = translation
            .map_err(|error| error.to_string())?
            .map(Arc::new);
        canvas.use_script_font(files.get(1).map(|font| font.bytes.as_slice()));
        Ok(())
    }

    fn put_in_force(&self) {
        let authors = self.authors.iter().filter(|it| it.tag == self.tag);
        language::set(authors.chain(&self.built_in).cloned().collect());
        platform::set_language(&self.tag);
    }
}

/// A language's translation, and then any font.
fn files_of(tag: &str) -> Vec<String> {
    let mut names = Vec::new();
    if tag != ENGLISH {
        names.push(format!("{tag}.po"));
    }
    if WITH_FONTS.contains(&tag) {
        names.push(format!("{tag}.otf"));
    }
    names
}
