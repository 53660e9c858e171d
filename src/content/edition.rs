//! An author's own game: its name, and which of the content it offers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Definitions;
use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::section::Section;

const LONGEST_ID: usize = 40;
const MOST_CREDITS: usize = 60;

/// A game of your own, under its own title and with its own saves.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    /// The name on the title screen, the page and the window.
    pub title: String,
    /// One line under it.
    #[serde(default)]
    pub tagline: String,
    /// The colours of the title's first words, and of its last.
    pub colors: Option<[Rgba; 2]>,
    /// The sprite on the title screen, the page and the window.
    #[schemars(extend("x-ids" = "sprite"))]
    pub icon: Option<String>,
    /// What is behind the menus.
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: Option<String>,
    /// The tracks that take turns wherever a level names none. With none here, all tracks do.
    #[serde(default)]
    #[schemars(extend("x-ids" = "track"))]
    pub music: Vec<String>,
    /// Who made it, a line for each.
    #[serde(default)]
    pub credits: Vec<String>,
    /// The ids of the campaigns that it offers, in order. Built-in ones are left out unless they are named.
    #[schemars(extend("x-ids" = "campaign"))]
    pub campaigns: Vec<String>,
    /// The ids of the voyages that it offers.
    #[serde(default)]
    #[schemars(extend("x-ids" = "level"))]
    pub voyages: Vec<String>,
}

impl Audited for Edition {
    fn audit(&self, audit: &mut Audit) {
        let letters = self.title.trim().chars().count();
        audit.count_in("title", letters, 1..=40, "letters");
        if self.campaigns.is_empty() {
            audit.fail_at("campaigns", "expected at least one campaign");
        }

        audit.count_at_most("credits", self.credits.len(), MOST_CREDITS, "lines");
        audit.link("icon", Section::Sprite, &self.icon);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.link_each("music", Section::Track, &self.music);
        audit.link_each("campaigns", Section::Campaign, &self.campaigns);
        audit.link_each("voyages", Section::Level, &self.voyages);
    }
}

/// An id becomes a folder's name and a storage prefix, so it is kept plain.
pub(super) fn audit_ids(games: &Definitions<Edition>, audit: &mut Audit) {
    for id in games.keys() {
        let is_plain = id
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let fits = (1..=LONGEST_ID).contains(&id.len());
        if !is_plain || !fits {
            let message = format!("expected an id of 1 to {LONGEST_ID} of a-z, 0-9 and -");
            audit.fail_at(id.as_str(), message);
        }
    }
}
