//! When a level is won or lost, how near that is, and why it ended.
//!
//! A board or a stage tells its goal what happens, and asks for a judgement once a tick.

use super::{Drill, Outcome};
use crate::content::board::BoardDef;
use crate::content::stage::StageDef;
use crate::math::ticks;

/// The time to gather what the last boss left, before the stage is won.
pub(super) const VICTORY_TICKS: u32 = ticks(3.0);

/// Why a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndReason {
    /// Every peg that had to be lit was.
    Cleared,
    Survived,
    BossBeaten,
    /// The boss's last phase ran out of time.
    BossOutlasted,
    OutOfBalls,
    OutOfLives,
}

impl EndReason {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Cleared | Self::Survived | Self::BossBeaten | Self::BossOutlasted => Outcome::Won,
            Self::OutOfBalls | Self::OutOfLives => Outcome::Lost,
        }
    }
}

/// The pegs that must be lit to win a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quota {
    /// Only stars count. Otherwise every peg does.
    pub stars_only: bool,
    pub left: u32,
    pub total: u32,
}

/// How the players stand at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// A shot is under way or a continue is on offer, so nothing is decided yet.
    Unsettled,
    AbleToPlay,
    OutOfBalls,
    OutOfLives,
}

/// What wins a level.
#[derive(Clone, Debug)]
enum Objective {
    Light(Quota),
    Survive {
        deadline_tick: u32,
    },
    /// The boss with this id has to end. Any other may come and go.
    EndBoss(String),
    /// That boss has ended, and the players are gathering what it left.
    Gather {
        until_tick: u32,
        reason: EndReason,
    },
    /// A drill that only the player ends.
    Endless,
}

/// The judge of one level.
#[derive(Clone, Debug)]
pub struct Goal {
    objective: Objective,
    end_reason: Option<EndReason>,
}

impl Goal {
    fn new(objective: Objective) -> Self {
        Self {
            objective,
            end_reason: None,
        }
    }

    pub(super) fn for_board(def: &BoardDef, peg_count: u32) -> Self {
        let stars_only = def.stars.0 > 0;
        let total = if stars_only { def.stars.0 } else { peg_count };
        Self::new(Objective::Light(Quota {
            stars_only,
            left: total,
            total,
        }))
    }

    pub(super) fn for_stage(def: &StageDef, drill: Option<Drill>) -> Self {
        if let Some(boss) = def.boss_cue().and_then(|cue| cue.boss.clone()) {
            return Self::new(Objective::EndBoss(boss));
        }

        match def.duration {
            Some(duration) if !drill.is_some_and(Drill::is_endless) => {
                Self::new(Objective::Survive {
                    deadline_tick: duration.ticks(),
                })
            }
            _ => Self::new(Objective::Endless),
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.end_reason.map_or(Outcome::Running, EndReason::outcome)
    }

    pub fn end_reason(&self) -> Option<EndReason> {
        self.end_reason
    }

    /// How a goal of lighting pegs stands.
    pub fn quota(&self) -> Option<Quota> {
        match self.objective {
            Objective::Light(quota) => Some(quota),
            _ => None,
        }
    }

    /// How long there is until the deadline, if there is one.
    pub fn ticks_left(&self, tick: u32) -> Option<u32> {
        match self.objective {
            Objective::Survive { deadline_tick } => Some(deadline_tick.saturating_sub(tick)),
            _ => None,
        }
    }

    /// Whether lighting such a peg brings the win nearer.
    pub fn counts_peg(&self, is_star: bool) -> bool {
        self.quota()
            .is_some_and(|quota| is_star || !quota.stars_only)
    }

    /// The level is won, or nothing that is still to happen can lose it.
    pub fn is_won_or_sure(&self) -> bool {
        let is_cleared = self.quota().is_some_and(|quota| quota.left == 0);
        self.outcome() == Outcome::Won
            || (self.end_reason.is_none() && (is_cleared || self.is_gathering()))
    }

    /// The last boss has ended, and the stage is about to be won.
    pub(super) fn is_gathering(&self) -> bool {
        matches!(self.objective, Objective::Gather { .. })
    }

    pub(super) fn note_peg_lit(&mut self, is_star: bool) {
        if self.counts_peg(is_star)
            && let Objective::Light(quota) = &mut self.objective
        {
            quota.left -= 1;
        }
    }

    pub(super) fn note_boss_ended(&mut self, boss: &str, beaten: bool, tick: u32) {
        if !matches!(&self.objective, Objective::EndBoss(wanted) if wanted == boss) {
            return;
        }

        let reason = if beaten {
            EndReason::BossBeaten
        } else {
            EndReason::BossOutlasted
        };
        self.objective = Objective::Gather {
            until_tick: tick + VICTORY_TICKS,
            reason,
        };
    }

    /// Decides whether the level is over, once `ticks_run` ticks have been played.
    ///
    /// A last ball can still win, but a last life cannot.
    pub(super) fn judge(&mut self, ticks_run: u32, standing: Standing) {
        self.end_reason = match standing {
            Standing::Unsettled => None,
            Standing::AbleToPlay => self.victory(ticks_run),
            Standing::OutOfBalls => self.victory(ticks_run).or(Some(EndReason::OutOfBalls)),
            Standing::OutOfLives => Some(EndReason::OutOfLives),
        };
    }

    fn victory(&self, ticks_run: u32) -> Option<EndReason> {
        match self.objective {
            Objective::Light(Quota { left: 0, .. }) => Some(EndReason::Cleared),
            Objective::Survive { deadline_tick } if ticks_run >= deadline_tick => {
                Some(EndReason::Survived)
            }
            Objective::Gather { until_tick, reason } if ticks_run >= until_tick => Some(reason),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(goal: &Goal, ticks_run: u32, standing: Standing) -> Option<EndReason> {
        let mut goal = goal.clone();
        goal.judge(ticks_run, standing);
        goal.end_reason()
    }

    #[test]
    fn only_the_goals_own_boss_ends_the_stage() {
        let mut goal = Goal::new(Objective::EndBoss("last".into()));

        goal.note_boss_ended("middle", true, 100);
        assert_eq!(judged(&goal, 100_000, Standing::AbleToPlay), None);

        goal.note_boss_ended("last", false, 200);
        let end = 200 + VICTORY_TICKS;
        assert_eq!(judged(&goal, end - 1, Standing::AbleToPlay), None);
        assert_eq!(
            judged(&goal, end, Standing::AbleToPlay),
            Some(EndReason::BossOutlasted)
        );
    }

    #[test]
    fn a_last_ball_can_win_once_its_shot_is_over() {
        let mut goal = Goal::new(Objective::Light(Quota {
            stars_only: true,
            left: 1,
            total: 1,
        }));

        goal.note_peg_lit(false);
        assert_eq!(
            judged(&goal, 1, Standing::OutOfBalls),
            Some(EndReason::OutOfBalls)
        );

        goal.note_peg_lit(true);
        assert_eq!(judged(&goal, 1, Standing::Unsettled), None);
        assert_eq!(
            judged(&goal, 1, Standing::OutOfBalls),
            Some(EndReason::Cleared)
        );
    }

    #[test]
    fn losing_the_last_life_at_the_deadline_is_a_loss() {
        let goal = Goal::new(Objective::Survive { deadline_tick: 50 });

        assert_eq!(goal.ticks_left(20), Some(30));
        assert_eq!(
            judged(&goal, 50, Standing::AbleToPlay),
            Some(EndReason::Survived)
        );
        assert_eq!(
            judged(&goal, 50, Standing::OutOfLives),
            Some(EndReason::OutOfLives)
        );
    }
}
