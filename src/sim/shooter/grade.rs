//! How well a stage was flown, as a letter, and what would raise it most.

use super::Stage;
use crate::language::{tr, tr_count};

/// Each letter, and the least marks out of 100 that earn it. Below them all is `LOWEST_LETTER`.
const LETTERS: [(char, f32); 4] = [('S', 92.0), ('A', 78.0), ('B', 60.0), ('C', 40.0)];
const LOWEST_LETTER: char = 'D';

/// Losing this many ships forfeits all the marks for keeping them.
const MOST_SHIPS_COUNTED: f32 = 3.0;
/// Destroying this share of the enemies earns none of the marks for kills, and this share all.
const POOR_KILLS: f32 = 0.4;
const FULL_KILLS: f32 = 0.9;
/// A chain through this share of the enemies earns all the marks for chaining.
const FULL_CHAIN: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub letter: char,
    /// What would raise it most. The best letter has none.
    pub advice: Option<String>,
}

/// One thing that a stage is marked on.
struct Criterion {
    weight: f32,
    /// The share of it that was earned.
    earned: f32,
    advice: String,
}

impl Criterion {
    fn new(weight: f32, earned: f32, advice: impl Into<String>) -> Self {
        Self {
            weight,
            earned: earned.clamp(0.0, 1.0),
            advice: advice.into(),
        }
    }

    fn lost(&self) -> f32 {
        self.weight * (1.0 - self.earned)
    }
}

impl Stage {
    pub fn grade(&self) -> Grade {
        let criteria = self.criteria();
        let possible: f32 = criteria.iter().map(|criterion| criterion.weight).sum();
        let lost: f32 = criteria.iter().map(Criterion::lost).sum();
        let marks = 100.0 * (1.0 - lost / possible);

        let earned = LETTERS.into_iter().find(|(_, least)| marks >= *least);
        if earned == Some(LETTERS[0]) {
            return Grade {
                letter: LETTERS[0].0,
                advice: None,
            };
        }

        let weakest = criteria
            .into_iter()
            .max_by(|a, b| a.lost().total_cmp(&b.lost()));
        Grade {
            letter: earned.map_or(LOWEST_LETTER, |(letter, _)| letter),
            advice: weakest.map(|criterion| criterion.advice),
        }
    }

    /// Only what this stage and its rules offer is marked.
    fn criteria(&self) -> Vec<Criterion> {
        let tally = &self.player().tally;
        let enemies = self.enemies_added as f32;

        let ships_kept = 1.0 - tally.hits_taken as f32 / MOST_SHIPS_COUNTED;
        let mut criteria = vec![Criterion::new(35.0, ships_kept, tr("lose no ship"))];

        if self.enemies_added > 0 {
            let kills = (tally.kills as f32 / enemies - POOR_KILLS) / (FULL_KILLS - POOR_KILLS);
            let wanted = (FULL_KILLS * enemies).ceil();
            criteria.push(Criterion::new(
                30.0,
                kills,
                tr_count!(wanted, "destroy {count} enemy", "destroy {count} enemies"),
            ));
        }

        let chain = &self.rules.scoring.chain;
        if chain.enabled && self.enemies_added > 0 {
            let wanted = (FULL_CHAIN * enemies)
                .ceil()
                .min(chain.max.map_or(f32::MAX, |max| max as f32));
            criteria.push(Criterion::new(
                15.0,
                tally.best_chain as f32 / wanted,
                tr!("keep a chain of {wanted}", wanted),
            ));
        }

        let cues = &self.def.timeline;
        let midbosses = cues.iter().filter(|cue| cue.quick.is_some()).count();
        if midbosses > 0 {
            criteria.push(Criterion::new(
                10.0,
                tally.quick_kills as f32 / midbosses as f32,
                tr("beat the mid-boss quickly"),
            ));
        }
        let secrets = cues.iter().filter(|cue| cue.secret).count();
        if secrets > 0 {
            criteria.push(Criterion::new(
                10.0,
                tally.secrets as f32 / secrets as f32,
                tr("find the secret"),
            ));
        }
        criteria
    }
}
