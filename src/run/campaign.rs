//! A run through a campaign, or through one level on its own.

use std::sync::Arc;

use crate::content::campaign::Campaign;
use crate::content::{Error, Library};
use crate::sim::{Carry, Difficulty, Drill, Game, Outcome, Setup};

/// The choices that hold for a whole run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunChoices {
    /// The rules preset, in place of each level's own.
    pub preset: Option<String>,
    pub difficulty: Difficulty,
    /// The powerups to start with, in place of the level's own.
    pub powerups: Option<Vec<String>>,
    pub drill: Option<Drill>,
}

impl RunChoices {
    /// The setup for one level.
    pub fn setup(&self, library: &Library, level: &str, seed: u64) -> Result<Setup, Error> {
        let powerups = self.powerups.as_deref().unwrap_or_default();
        let content = library.bundle(level, self.preset.as_deref(), powerups)?;

        Ok(Setup {
            content,
            seed,
            difficulty: self.difficulty,
            powerups: self.powerups.clone(),
            carry: None,
            drill: self.drill,
        })
    }
}

/// What follows an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The same level again.
    Retry,
    /// The run has moved on to the next level.
    Level,
    /// That was the last level.
    Ending,
}

/// Where the player is in a campaign, and what they have brought there.
#[derive(Clone, Debug)]
pub struct Run {
    campaign: Arc<Campaign>,
    /// The level's place in the campaign.
    index: usize,
    choices: RunChoices,
    /// The scores of the levels won so far, where the campaign does not carry them itself.
    banked: u64,
    /// What the level before left, where the campaign carries it.
    carry: Option<Carry>,
}

impl Run {
    /// Starts a campaign at the level in place `index`.
    pub fn new(campaign: Arc<Campaign>, index: usize, choices: RunChoices) -> Self {
        Self {
            index: index.min(campaign.levels.len() - 1),
            campaign,
            choices,
            banked: 0,
            carry: None,
        }
    }

    /// Starts at a level: within its campaign if it has one.
    pub fn from_level(library: &Library, level: &str, choices: RunChoices) -> Self {
        for campaign in library.campaigns() {
            if let Some(index) = campaign.levels.iter().position(|id| id == level) {
                return Self::new(campaign.clone(), index, choices);
            }
        }
        Self::alone(level, choices)
    }

    /// One level, in no campaign.
    pub fn alone(level: &str, choices: RunChoices) -> Self {
        let campaign = Campaign {
            levels: vec![level.into()],
            ..Campaign::default()
        };
        Self::new(Arc::new(campaign), 0, choices)
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    /// The level's place in the campaign, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The level's id.
    pub fn level(&self) -> &str {
        &self.campaign.levels[self.index]
    }

    pub fn choices(&self) -> &RunChoices {
        &self.choices
    }

    /// The running total, with the attempt under way.
    pub fn total(&self, score: u64) -> u64 {
        self.banked.saturating_add(score)
    }

    pub fn setup(&self, library: &Library, seed: u64) -> Result<Setup, Error> {
        let setup = self.choices.setup(library, self.level(), seed)?;
        Ok(Setup {
            carry: self.carry.clone(),
            ..setup
        })
    }

    /// The run for another try at its level. After a game over, what was carried in is given up
    /// for a fresh ship: a last life with no continues would only be lost again.
    #[must_use]
    pub fn retried(&self, game: &Game) -> Self {
        if game.outcome() != Outcome::Lost || self.carry.is_none() {
            return self.clone();
        }

        let choices = RunChoices {
            powerups: None,
            ..self.choices.clone()
        };
        Self::new(self.campaign.clone(), self.index, choices)
    }

    /// Takes in a finished attempt. One that failed leaves no mark.
    pub fn finish(&mut self, game: &Game) -> Next {
        if game.outcome() != Outcome::Won || self.choices.drill.is_some() {
            return Next::Retry;
        }
        if self.index + 1 == self.campaign.levels.len() {
            return Next::Ending;
        }

        self.index += 1;
        if self.campaign.carries {
            self.carry_on_from(game);
        } else {
            self.banked = self.total(game.ledger().score());
        }
        Next::Level
    }

    fn carry_on_from(&mut self, game: &Game) {
        let handover = game.player().hand_over();
        self.carry = Some(handover.carry);

        // After a board, the next level starts with its own powerups.
        let was_stage = game.stage().is_some();
        self.choices.powerups = was_stage.then_some(handover.powerups);
    }
}
