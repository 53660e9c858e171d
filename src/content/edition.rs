//! An author's own game: its name, and which of the content it offers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Definitions;
use super::audit::{Audit, Audited};
use super::section::Section;

const LONGEST_ID: usize = 40;

/// A game of your own, under its own title and with its own saves.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    /// The name on the title screen, the page and the window.
    pub title: String,
    /// One line under it.
    #[serde(default)]
    pub tagline: String,
    /// The ids of the campaigns that it offers, in order. Built-in ones are left out unless they are named.
    pub campaigns: Vec<String>,
    /// The ids of the voyages that it offers.
    #[serde(default)]
    pub voyages: Vec<String>,
}

impl Audited for Edition {
    fn audit(&self, audit: &mut Audit) {
        let letters = self.title.trim().chars().count();
        audit.count_in("title", letters, 1..=40, "letters");
        if self.campaigns.is_empty() {
            audit.fail_at("campaigns", "expected at least one campaign");
        }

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
