//! An author's own game: its name, and which of the content it offers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Definitions;
use super::audit::{Audit, Audited};
use super::section::Section;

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
        audit.require(
            "title",
            (1..=40).contains(&self.title.trim().chars().count()),
            "expected 1 to 40 letters",
        );
        audit.require(
            "campaigns",
            !self.campaigns.is_empty(),
            "expected at least one campaign",
        );
        audit.link_each("campaigns", Section::Campaign, &self.campaigns);
        audit.link_each("voyages", Section::Level, &self.voyages);
    }
}

/// An id becomes a folder's name and a storage prefix, so it is kept plain.
pub(super) fn audit_ids(games: &Definitions<Edition>, audit: &mut Audit) {
    for id in games.keys() {
        let plain = id
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        audit.require(
            id,
            plain && (1..=40).contains(&id.len()),
            "expected an id of 1 to 40 of a-z, 0-9 and -",
        );
    }
}
