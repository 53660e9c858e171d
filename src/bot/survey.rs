//! Rating a level in small steps, so that a window can show progress meanwhile.

use super::shot::{ShotPlan, TrialShot};
use super::{Bot, Skill};
use crate::replay::MAX_TICKS;
use crate::sim::{Event, Game, Outcome, Setup};

/// About this many first shots take as long as a game.
const SHOTS_PER_GAME: f32 = 50.0;

/// A first shot at each whole degree, the casual bot's games, and if it never wins, one by the best
/// bot.
pub struct Survey {
    setup: Setup,
    /// The level before anything has happened.
    pub start: Game,

    /// The angles of the first shots that have yet to be tried.
    angles_left: Vec<f32>,
    /// The one that is being tried.
    first_shot: Option<TrialShot>,
    /// How many first shots there are in all.
    first_shots: usize,
    /// For each peg, whether any shot has touched it.
    reached: Vec<bool>,

    /// The game being played, and its player.
    under_way: Option<(Game, Bot)>,
    /// How many games the casual bot is to play.
    games_planned: u32,
    /// The casual bot's finished games, on seeds from 0.
    pub games: u32,
    /// How many of them it won.
    pub wins: u32,
    /// Whether either bot has won. It is known once the survey is done.
    pub winnable: Option<bool>,
}

impl Survey {
    pub fn new(setup: Setup, games: u32) -> Self {
        let start = Game::new(&setup);

        let mut angles_left = Vec::new();
        let mut reached = Vec::new();
        if let Game::Board(board) = &start {
            let limit = board.def().physics.aim_limit.0 as i32;
            angles_left.extend((-limit..=limit).map(|angle| angle as f32));
            reached.resize(board.pegs().len(), false);
        }

        Self {
            setup,
            start,
            first_shots: angles_left.len(),
            angles_left,
            first_shot: None,
            reached,
            under_way: None,
            games_planned: games,
            games: 0,
            wins: 0,
            winnable: None,
        }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        // Work is counted in games, and the verdict is one more.
        let as_games = |shots: usize| shots as f32 / SHOTS_PER_GAME;
        let shots_tried = self.first_shots - self.angles_left.len();
        let verdict = f32::from(self.winnable.is_some());

        let done = as_games(shots_tried) + self.games as f32 + verdict;
        let total = as_games(self.first_shots) + self.games_planned as f32 + 1.0;
        done / total
    }

    /// The pegs that no shot has touched so far.
    pub fn unreached_pegs(&self) -> impl Iterator<Item = usize> {
        (0..self.reached.len()).filter(|&peg| !self.reached[peg])
    }

    /// Plays one tick of something, and returns whether more is left.
    pub fn step(&mut self) -> bool {
        if self.winnable.is_some() {
            return false;
        }

        if let Some(&angle) = self.angles_left.last() {
            self.try_first_shot(angle);
        } else if self.games < self.games_planned {
            self.play_casually();
        } else {
            self.winnable = self.play_on(Skill::Best);
        }
        self.winnable.is_none()
    }

    fn try_first_shot(&mut self, angle: f32) {
        let Some(board) = self.start.board() else {
            return;
        };
        let new_shot = || TrialShot::new(ShotPlan::new(board, angle, 0), board);
        let Some(trial) = self.first_shot.get_or_insert_with(new_shot).step(board) else {
            return;
        };

        for peg in trial.pegs_hit {
            self.reached[peg] = true;
        }
        self.first_shot = None;
        self.angles_left.pop();
    }

    fn play_casually(&mut self) {
        let Some(won) = self.play_on(Skill::Casual) else {
            return;
        };

        self.games += 1;
        if won {
            self.wins += 1;
        }
        if self.games == self.games_planned && self.wins > 0 {
            self.winnable = Some(true);
        }
    }

    /// Plays one more tick of the game under way, or of a new one. Returns whether it was won, once
    /// it is over.
    fn play_on(&mut self, skill: Skill) -> Option<bool> {
        let (game, bot) = self.under_way.get_or_insert_with(|| {
            let seed = self.games.into();
            let setup = Setup {
                seed,
                ..self.setup.clone()
            };
            (Game::new(&setup), Bot::new(skill, seed))
        });

        let is_still_thinking = bot.think(game);
        if is_still_thinking {
            return None;
        }

        let command = bot.command(game);
        for event in game.step(command) {
            if let Event::PegHit { peg, .. } = event
                && let Some(reached) = self.reached.get_mut(*peg)
            {
                *reached = true;
            }
        }

        let outcome = game.outcome();
        if outcome != Outcome::Running || game.tick() >= MAX_TICKS {
            self.under_way = None;
            return Some(outcome == Outcome::Won);
        }
        None
    }
}
