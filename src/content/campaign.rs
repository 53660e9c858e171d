//! A campaign: levels in order, and the words around them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::section::Section;

const MOST_GROUPS: usize = 6;
/// This much fits on a phone.
const LONGEST_STORY_TEXT: usize = 400;

/// Levels in order.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    /// The key that it is defined under, which the library fills in.
    #[serde(skip)]
    pub id: String,
    /// The name in menus.
    pub name: String,
    /// One line on what it is.
    pub tagline: String,
    /// Its place in menus, lowest first.
    pub order: u32,
    /// The ids of its levels.
    #[schemars(extend("x-ids" = "level"))]
    pub levels: Vec<String>,
    /// Cards that tell its story, between the levels.
    pub story: Vec<StoryCard>,
    /// Names for equal groups of those levels, which level select shows one at a time.
    pub groups: Vec<String>,
    /// With this, each level stands alone, and a whole group opens once this many of the group
    /// before are won. Without it, each win opens the next level.
    pub wins_to_open: Option<usize>,
    /// It is found in level select, and has no button on the title.
    pub off_title: bool,
    /// Its boards take turns as the daily board.
    pub daily: bool,
    /// The daily board starts with two of these powerups.
    #[schemars(extend("x-ids" = "powerup"))]
    pub daily_powerups: Vec<String>,
    /// The number row jumps to the first ten levels.
    pub number_row: bool,
    /// Score, lives and loadout carry from each level to the next.
    pub carries: bool,
    /// The rules presets that the player may choose between. With any, difficulty is a choice too.
    #[schemars(extend("x-ids" = "rules preset"))]
    pub presets: Vec<String>,
    /// The ships that the player may choose between.
    #[schemars(extend("x-ids" = "ship"))]
    pub ships: Vec<String>,
    /// One of these is shown after a win.
    pub victories: Vec<String>,
    /// One of these is shown after a loss.
    pub failures: Vec<String>,
    /// Shown after the last level.
    pub ending: String,
}

/// One screen of a story.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StoryCard {
    /// The level that it comes before. Left out, it comes after the last.
    #[schemars(extend("x-ids" = "level"))]
    pub before: Option<String>,
    /// Its heading.
    pub title: String,
    /// What it says.
    pub text: String,
    /// The sprite over the words.
    #[schemars(extend("x-ids" = "sprite"))]
    pub picture: Option<String>,
    /// What is behind it. Left out, it is what is behind the menus.
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: Option<String>,
}

impl Audited for StoryCard {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most(
            "text",
            self.text.chars().count(),
            LONGEST_STORY_TEXT,
            "letters",
        );
        audit.link("before", Section::Level, &self.before);
        audit.link("picture", Section::Sprite, &self.picture);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
    }
}

impl Campaign {
    /// The cards that come before a level, or with none, after the last.
    pub fn story_before(&self, level: Option<&str>) -> Vec<StoryCard> {
        let is_due = |card: &&StoryCard| card.before.as_deref() == level;
        self.story.iter().filter(is_due).cloned().collect()
    }

    fn audit_story_order(&self, audit: &mut Audit) {
        let is_stray = |card: &StoryCard| {
            card.before
                .as_ref()
                .is_some_and(|id| !self.levels.contains(id))
        };
        if let Some(index) = self.story.iter().position(is_stray) {
            audit.within("story", |audit| {
                audit.within(index, |audit| {
                    audit.fail_at("before", "expected one of this campaign's levels")
                });
            });
        }
    }

    /// Its levels are played one after another, toward a total and an ending.
    pub fn is_run(&self) -> bool {
        self.wins_to_open.is_none()
    }

    /// How many levels a group has. With no groups, they are all in one.
    pub fn group_size(&self) -> usize {
        self.levels.len() / self.groups.len().max(1)
    }
}

impl Audited for Campaign {
    fn audit(&self, audit: &mut Audit) {
        if self.levels.is_empty() {
            audit.fail_at("levels", "expected at least one level");
        }
        let is_even = self.levels.len().is_multiple_of(self.groups.len().max(1));
        if !is_even || self.groups.len() > MOST_GROUPS {
            let message = format!("expected up to {MOST_GROUPS}, sharing the levels equally");
            audit.fail_at("groups", message);
        }

        if self
            .wins_to_open
            .is_some_and(|wins| wins > self.group_size())
        {
            audit.fail_at("wins_to_open", "expected no more than a group has levels");
        }

        audit.link_each("daily_powerups", Section::Powerup, &self.daily_powerups);
        audit.link_each("levels", Section::Level, &self.levels);
        audit.visit("story", &self.story);
        self.audit_story_order(audit);
        audit.link_each("presets", Section::Rules, &self.presets);
        audit.link_each("ships", Section::ShipModel, &self.ships);
    }
}
