//! When a level is won or lost, how near that is, and why it ended.
//!
//! A board or a stage tells its goal what happens, and asks for a judgement once a tick.

use super::{Drill, Outcome, Player, PlayerId, Terms};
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
    /// The level's own goal was met.
    GoalMet,
    OutOfBalls,
    OutOfLives,
    OutOfTime,
    /// The stage ran out with its goal still open.
    GoalMissed,
    /// One forbidden peg or ally too many was destroyed.
    Mistake,
    /// A duel is over. A draw has no winner.
    Duel {
        winner: Option<PlayerId>,
    },
}

impl EndReason {
    /// That of a duel is the first player's.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Cleared
            | Self::Survived
            | Self::BossBeaten
            | Self::BossOutlasted
            | Self::GoalMet => Outcome::Won,
            Self::Duel {
                winner: Some(PlayerId::FIRST),
            } => Outcome::Won,
            Self::OutOfBalls
            | Self::OutOfLives
            | Self::OutOfTime
            | Self::GoalMissed
            | Self::Mistake
            | Self::Duel { .. } => Outcome::Lost,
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
    /// A stage has nothing more to bring on, and its field is empty.
    OutOfTimeline,
    OutOfBalls,
    OutOfLives,
}

/// The usual goal of a level.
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
    /// A drill that only the player ends, or a stage that only its own goal does.
    Endless,
}

/// The judge of one level.
#[derive(Clone, Debug)]
pub struct Goal {
    objective: Objective,
    terms: Terms,
    /// When the goal was met. On a board, the shot that met it still plays out.
    met_tick: Option<u32>,
    /// The level is lost at the next judgement, whatever else happens.
    failure: Option<EndReason>,
    end_reason: Option<EndReason>,
}

impl Goal {
    fn new(objective: Objective) -> Self {
        Self {
            objective,
            terms: Terms::usual(),
            met_tick: None,
            failure: None,
            end_reason: None,
        }
    }

    /// A duel is played without the board's own terms.
    pub(super) fn for_board(def: &BoardDef, peg_count: u32, drill: Option<Drill>) -> Self {
        let stars_only = def.stars.0 > 0;
        let total = if stars_only { def.stars.0 } else { peg_count };
        let mut goal = Self::new(Objective::Light(Quota {
            stars_only,
            left: total,
            total,
        }));

        if drill != Some(Drill::Duel) {
            goal.terms = Terms::new(def.goal.as_ref(), def.time_limit);
        }
        goal
    }

    /// So is an endless drill, and no mistake ends it.
    pub(super) fn for_stage(def: &StageDef, drill: Option<Drill>) -> Self {
        let is_endless = drill.is_some_and(Drill::is_endless);
        let boss = def.boss_cue().and_then(|cue| cue.boss.clone());
        let mut goal = Self::new(match (boss, def.duration) {
            (Some(boss), _) => Objective::EndBoss(boss),
            (None, Some(duration)) if !is_endless => Objective::Survive {
                deadline_tick: duration.ticks(),
            },
            _ => Objective::Endless,
        });

        if is_endless {
            goal.terms.mistakes_allowed = u32::MAX;
        } else {
            goal.terms = Terms::new(def.goal.as_ref(), def.time_limit);
        }
        goal
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Who has won a duel.
    pub fn winner(&self) -> Option<PlayerId> {
        match self.end_reason {
            Some(EndReason::Duel { winner }) => winner,
            _ => None,
        }
    }

    pub fn met_tick(&self) -> Option<u32> {
        self.met_tick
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

    /// Whether such a peg is one of the quota.
    pub fn counts_peg(&self, is_star: bool) -> bool {
        self.quota()
            .is_some_and(|quota| is_star || !quota.stars_only)
    }

    /// The level is won, or nothing that is still to happen can lose it.
    pub fn is_won_or_sure(&self) -> bool {
        self.outcome() == Outcome::Won || (self.end_reason.is_none() && self.is_met())
    }

    /// Whether all that was asked for is done.
    pub fn is_met(&self) -> bool {
        let is_cleared = self.quota().is_some_and(|quota| quota.left == 0) || self.is_gathering();
        self.terms.are_done() && (is_cleared || !self.terms.needs_clearing)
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

    /// Holds a player to the level's terms. Once the goal is met, neither a mistake nor time counts.
    pub(super) fn watch(&mut self, player: &Player, ticks_played: u32) {
        self.terms.measure(player, ticks_played);
        if self.met_tick.is_some() {
            return;
        }

        let is_late = self
            .terms
            .time_limit_ticks
            .is_some_and(|limit| ticks_played >= limit);
        if player.tally.mistakes > self.terms.mistakes_allowed {
            self.failure = Some(EndReason::Mistake);
        } else if self.is_met() {
            self.met_tick = Some(ticks_played);
        } else if is_late {
            self.failure = Some(EndReason::OutOfTime);
        }
    }

    /// Decides whether the level is over, once `ticks_run` ticks of its timeline have been played.
    ///
    /// A last ball can still win, and so can the last tick of a time limit, but a last life cannot.
    pub(super) fn judge(&mut self, ticks_run: u32, standing: Standing) {
        let victory = self.victory(ticks_run);
        let has_run_out = match self.objective {
            Objective::Endless => standing == Standing::OutOfTimeline,
            Objective::Light(_) => false,
            _ => self.usual_victory(ticks_run).is_some(),
        };

        self.end_reason = match standing {
            _ if self.failure == Some(EndReason::Mistake) => self.failure,
            Standing::Unsettled => self.failure,
            Standing::OutOfLives => Some(EndReason::OutOfLives),
            _ if victory.is_some() => victory,
            Standing::OutOfBalls => Some(EndReason::OutOfBalls),
            _ if has_run_out && !self.terms.want_only_time() => Some(EndReason::GoalMissed),
            _ => self.failure,
        };
    }

    pub(super) fn end_duel(&mut self, winner: Option<PlayerId>) {
        self.end_reason = Some(EndReason::Duel { winner });
    }

    fn victory(&self, ticks_run: u32) -> Option<EndReason> {
        if !self.terms.are_done() {
            None
        } else if self.terms.needs_clearing {
            self.usual_victory(ticks_run)
        } else {
            Some(EndReason::GoalMet)
        }
    }

    fn usual_victory(&self, ticks_run: u32) -> Option<EndReason> {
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
