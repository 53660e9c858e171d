//! A run through a campaign, or through one level on its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::progress::{Best, Progress};
use crate::content::campaign::Campaign;
use crate::content::units::Count;
use crate::content::{Bundle, Error, Level, Library};
use crate::replay::{Ranking, Recording, RunId};
use crate::sim::{Carry, Difficulty, Drill, Game, Outcome, Setup};

/// The choices that hold for a whole run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunChoices {
    /// The rules preset, in place of each level's own.
    pub preset: Option<String>,
    pub difficulty: Difficulty,
    /// The ship, in place of the one that the rules name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<String>,
    /// The powerups to start with, in place of the level's own.
    pub powerups: Option<Vec<String>>,
    #[serde(skip)]
    pub drill: Option<Drill>,
    /// The day whose daily board this is. That settles the seed.
    #[serde(skip)]
    pub daily: Option<Daily>,
    /// On a voyage, the rung of its ladder.
    #[serde(skip)]
    pub tier: u32,
    /// On a voyage, how many of its unlocks are open. Left out, all are.
    #[serde(skip)]
    pub unlocked: Option<u32>,
    /// On a voyage, the score of the challenge that is being answered.
    #[serde(skip)]
    pub to_beat: Option<u64>,
}

impl RunChoices {
    /// The setup for one level.
    pub fn setup(&self, library: &Library, level: &str, seed: u64) -> Result<Setup, Error> {
        let powerups = self.powerups.as_deref().unwrap_or_default();
        let mut content = library.bundle(level, self.preset.as_deref(), powerups)?;
        if self.drill == Some(Drill::Duel) && !matches!(content.level, Level::Board(_)) {
            return Err(Error::new(level, "only a board can be played as a duel"));
        }
        if let Some(ship) = &self.ship {
            library.choose_ship(&mut content, ship)?;
        }

        self.set_terms(&mut content, seed)?;

        Ok(Setup {
            content,
            seed: self.daily.map_or(seed, Daily::seed),
            difficulty: self.difficulty,
            powerups: self.powerups.clone(),
            carry: None,
            drill: self.drill,
        })
    }

    /// A voyage on a date's seed, with no tier, is that day's: the same for everyone.
    fn set_terms(&self, content: &mut Bundle, seed: u64) -> Result<(), Error> {
        let Level::Voyage(def) = &mut content.level else {
            return match self.tier {
                0 => Ok(()),
                _ => Err(Error::new(&content.id, "only a voyage has tiers")),
            };
        };
        if self.tier as usize > def.tiers.len() {
            let message = format!("expected a tier from 0 to {}", def.tiers.len());
            return Err(Error::new(&content.id, message));
        }

        let terms = &mut Arc::make_mut(def).terms;
        terms.tier = Count(self.tier);
        terms.to_beat = self.to_beat;
        terms.daily = self.tier == 0 && !terms.endless && Daily::of_seed(seed).is_some();
        if !terms.daily {
            terms.unlocked = self.unlocked.map(Count);
        }
        Ok(())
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

/// What a run has gathered so far.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Haul {
    pub levels_won: u32,
    /// The scores of those levels, where the campaign does not carry them itself.
    banked: u64,
    /// What the level before left, where the campaign carries it.
    carry: Option<Carry>,
    /// Some level was won at less than full speed.
    slowed: bool,
    /// Some level took a continue.
    continued: bool,
}

impl Haul {
    pub fn total(&self) -> u64 {
        let carried = self.carry.as_ref().map_or(0, |carry| carry.score);
        self.banked.saturating_add(carried)
    }
}

/// Where the player is in a campaign, and what they have brought there.
#[derive(Clone, Debug)]
pub struct Run {
    /// It gets one as its first level starts.
    pub id: Option<RunId>,
    campaign: Arc<Campaign>,
    /// The level's place in the campaign.
    index: usize,
    choices: Box<RunChoices>,
    pub(super) haul: Haul,
    /// No level so far was played with altered content, rules or powerups.
    is_ranked: bool,
}

impl Run {
    /// Starts a campaign at the level in place `index`.
    pub fn new(campaign: Arc<Campaign>, index: usize, choices: RunChoices) -> Self {
        Self {
            index: index.min(campaign.levels.len() - 1),
            campaign,
            choices: Box::new(choices),
            id: None,
            haul: Haul::default(),
            is_ranked: true,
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

    /// The ships that it can be flown with, and set a record.
    pub fn ships<'a>(&'a self, library: &'a Library) -> &'a [String] {
        match library.level(self.level()) {
            Ok(Level::Voyage(def)) => &def.ships,
            _ => &self.campaign.ships,
        }
    }

    pub fn choose_ship(&mut self, ship: Option<String>) {
        self.choices.ship = ship;
    }

    /// The next level of its campaign, where each stands alone, if that is open.
    pub fn next_open(&self, progress: &Progress) -> Option<Self> {
        let next = self.index + 1;
        let is_open =
            next < self.campaign.levels.len() && progress.is_unlocked(&self.campaign, next);
        is_open.then(|| Self::new(self.campaign.clone(), next, RunChoices::default()))
    }

    /// The running total, with the attempt under way.
    pub fn total(&self, score: u64) -> u64 {
        self.haul.banked.saturating_add(score)
    }

    /// The total as the level starts.
    pub fn total_so_far(&self) -> u64 {
        self.haul.total()
    }

    /// Whether the ship comes from the level before.
    pub fn has_carry(&self) -> bool {
        self.haul.carry.is_some()
    }

    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// What the whole run comes to, once its last level has been taken in.
    pub(super) fn result(&self, last: &Recording) -> Best {
        Best {
            score: self.total(last.game().ledger().score()),
            slowed: self.haul.slowed,
            continued: self.haul.continued,
            ..Best::of(last)
        }
    }

    pub fn setup(&self, library: &Library, seed: u64) -> Result<Setup, Error> {
        let setup = self.choices.setup(library, self.level(), seed)?;
        Ok(Setup {
            carry: self.haul.carry.clone(),
            ..setup
        })
    }

    /// The run for another try at its level. After a game over, what was carried in is given up
    /// for a fresh ship: a last life with no continues would only be lost again.
    #[must_use]
    pub fn retried(&self, game: &Game) -> Self {
        if game.outcome() != Outcome::Lost || !self.has_carry() {
            return self.clone();
        }

        let choices = RunChoices {
            powerups: None,
            ..self.choices().clone()
        };
        Self::new(self.campaign.clone(), self.index, choices)
    }

    /// Takes in a finished attempt. One that failed leaves no mark.
    pub fn finish(&mut self, attempt: &Recording) -> Next {
        let game = attempt.game();
        let stands_alone = self.choices.drill.is_some() || !self.campaign.is_run();
        if game.outcome() != Outcome::Won || stands_alone {
            return Next::Retry;
        }

        self.haul.levels_won = self.haul.levels_won.saturating_add(1);
        self.haul.slowed |= attempt.marks.slowed;
        self.haul.continued |= game.ledger().continues_used() > 0;
        self.is_ranked &= attempt.marks.ranking != Ranking::Unranked;
        if self.index + 1 == self.campaign.levels.len() {
            return Next::Ending;
        }

        self.index += 1;
        if self.campaign.carries {
            self.carry_on_from(game);
        } else {
            self.haul.banked = self.total(game.ledger().score());
        }
        Next::Level
    }

    fn carry_on_from(&mut self, game: &Game) {
        let handover = game.player().hand_over();
        self.haul.carry = Some(handover.carry);

        // After a board, the next level starts with its own powerups.
        let was_stage = game.stage().is_some();
        self.choices.powerups = was_stage.then_some(handover.powerups);
    }
}
