//! The runs that the save knows of: campaigns to take up again, and runs of any kind that are over.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::Haul;
use super::{Next, Progress, Run, RunChoices};
use crate::content::campaign::Campaign;
use crate::replay::{Recording, RunId};
use crate::sim::Outcome;

/// Past these, the runs that were played longest ago are forgotten.
const MOST_UNDER_WAY: usize = 32;
const MOST_ENDED: usize = 500;

/// A run through a campaign, at the start of a level.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SavedRun {
    id: RunId,
    campaign: String,
    level: String,
    choices: RunChoices,
    haul: Haul,
    /// The run that moved on most lately has the highest.
    order: u64,
}

impl SavedRun {
    /// Of two copies of one run, the one for which this is greater is kept.
    fn headway(&self) -> (u32, u64) {
        (self.haul.levels_won, self.haul.total())
    }

    fn resume(&self, campaign: &Arc<Campaign>) -> Option<Run> {
        let index = campaign.levels.iter().position(|id| *id == self.level)?;

        let mut run = Run::new(campaign.clone(), index, self.choices.clone());
        run.id = Some(self.id);
        run.haul = self.haul.clone();
        Some(run)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Runs {
    /// The latest first.
    under_way: Vec<SavedRun>,
    /// These are remembered so that no other tab, and no old export, brings one back.
    ended: BTreeSet<RunId>,
}

impl Runs {
    /// The runs through a campaign that can be taken up, the latest first.
    pub fn of(&self, campaign: &Arc<Campaign>) -> impl Iterator<Item = Run> {
        self.under_way
            .iter()
            .filter(|saved| saved.campaign == campaign.id)
            .filter_map(|saved| saved.resume(campaign))
    }

    /// The saved run that waits at the level which `fresh` starts on, with the same difficulty,
    /// rules and ship. Failing that, `fresh` itself.
    pub fn take_up(&self, fresh: Run) -> Run {
        let wanted = fresh.choices();
        let is_same = |saved: &Run| {
            let choices = saved.choices();
            saved.index() == fresh.index()
                && choices.difficulty == wanted.difficulty
                && choices.preset == wanted.preset
                && choices.ship == wanted.ship
        };

        let is_plain = fresh.id.is_none() && wanted.drill.is_none() && wanted.powerups.is_none();
        let saved = self.of(fresh.campaign()).find(is_same);
        match saved {
            Some(saved) if is_plain => saved,
            _ => fresh,
        }
    }

    /// Keeps a run as it stands, unless it is over or has been further.
    fn keep(&mut self, run: &Run) {
        let Some(id) = run.id else {
            return;
        };

        let latest = self.under_way.first().map_or(0, |saved| saved.order);
        self.offer(SavedRun {
            id,
            campaign: run.campaign().id.clone(),
            level: run.level().into(),
            choices: run.choices().clone(),
            haul: run.haul.clone(),
            order: latest.saturating_add(1),
        });
    }

    fn offer(&mut self, new: SavedRun) {
        let is_further = |old: &SavedRun| old.id == new.id && old.headway() >= new.headway();
        if self.has_ended(new.id) || self.under_way.iter().any(is_further) {
            return;
        }

        self.under_way.retain(|old| old.id != new.id);
        self.under_way.push(new);
        self.under_way
            .sort_by_key(|saved| Reverse((saved.order, saved.id)));
        self.under_way.truncate(MOST_UNDER_WAY);
    }

    pub fn has_ended(&self, id: RunId) -> bool {
        self.ended.contains(&id)
    }

    pub(crate) fn end(&mut self, id: RunId) {
        self.under_way.retain(|saved| saved.id != id);
        self.ended.insert(id);

        if self.ended.len() > MOST_ENDED {
            self.ended.pop_first();
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for &id in &other.ended {
            self.end(id);
        }
        for saved in &other.under_way {
            self.offer(saved.clone());
        }
    }
}

impl Run {
    /// Puts on record what an attempt at its level does to the run as a whole, and returns whether
    /// that set a best total.
    pub(crate) fn note(
        &self,
        attempt: &Recording,
        runs: &mut Runs,
        progress: &mut Progress,
    ) -> bool {
        let Some(id) = self.id else {
            return false;
        };
        let mut run = self.clone();
        let next = run.finish(attempt);
        if run.campaign().id.is_empty() || !run.is_ranked() || run.choices().drill.is_some() {
            return false;
        }

        match next {
            Next::Level => runs.keep(&run),
            Next::Ending => {
                runs.end(id);
                return progress.note_total(run.campaign(), &run.result(attempt));
            }
            // A game over gives up what was carried in.
            Next::Retry if run.has_carry() && attempt.game().outcome() == Outcome::Lost => {
                runs.end(id)
            }
            Next::Retry => {}
        }
        false
    }
}
