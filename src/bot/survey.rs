//! Rating a level in small steps, so that a window can show progress meanwhile.

use super::rating::pegs_hit;
use super::{Bot, Skill};
use crate::replay::MAX_TICKS;
use crate::sim::{Event, Game, Outcome, Setup};

/// How many ticks of a game one step plays at most.
const STEP_TICKS: u32 = 30;

/// A first shot at each whole degree, the casual bot's games, and if it never wins, one by the best bot.
pub struct Survey {
    setup: Setup,
    /// The level before anything has happened.
    pub start: Game,
    /// The first shots that have yet to be tried.
    angles: Vec<f32>,
    first_shots: usize,
    reached: Vec<bool>,
    under_way: Option<(Game, Bot)>,
    planned: u32,
    /// The casual bot's finished games, on seeds from 0, and how many of them it won.
    pub games: u32,
    pub wins: u32,
    /// Whether either bot has won. It is known once the survey is done.
    pub winnable: Option<bool>,
}

impl Survey {
    pub fn new(setup: Setup, games: u32) -> Self {
        let start = Game::new(&setup);
        let (mut angles, mut reached) = (Vec::new(), Vec::new());
        if let Game::Board(board) = &start {
            let limit = board.def().physics.aim_limit.0 as i32;
            angles.extend((-limit..=limit).map(|angle| angle as f32));
            reached.resize(board.pegs().len(), false);
        }
        let first_shots = angles.len();
        Self {
            setup,
            start,
            angles,
            first_shots,
            reached,
            under_way: None,
            planned: games,
            games: 0,
            wins: 0,
            winnable: None,
        }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        // Fifty shots take about as long as a game.
        let (tried, all) = (
            (self.first_shots - self.angles.len()) as f32 / 50.0,
            self.first_shots as f32 / 50.0,
        );
        (tried + self.games as f32 + f32::from(self.winnable.is_some()))
            / (all + self.planned as f32 + 1.0)
    }

    /// The pegs that no shot has touched so far.
    pub fn unreached_pegs(&self) -> impl Iterator<Item = usize> {
        (0..self.reached.len()).filter(|peg| !self.reached[*peg])
    }

    /// Does a few milliseconds of work, and returns whether more is left.
    pub fn step(&mut self) -> bool {
        if let Some((angle, board)) = self.angles.pop().zip(self.start.board()) {
            pegs_hit(board, angle)
                .into_iter()
                .for_each(|peg| self.reached[peg] = true);
        } else if self.winnable.is_none() {
            let casual = self.games < self.planned;
            match self.play_on(if casual { Skill::Casual } else { Skill::Best }) {
                Some(won) if casual => {
                    (self.games, self.wins) = (self.games + 1, self.wins + u32::from(won));
                    self.winnable = (self.games == self.planned && self.wins > 0).then_some(true);
                }
                result => self.winnable = result,
            }
        }
        self.winnable.is_none()
    }

    /// Returns whether the game was won, once it is over.
    fn play_on(&mut self, skill: Skill) -> Option<bool> {
        let seed = self.games.into();
        let begin = || {
            (
                Game::new(&Setup {
                    seed,
                    ..self.setup.clone()
                }),
                Bot::new(skill, seed),
            )
        };
        let (game, bot) = self.under_way.get_or_insert_with(begin);
        for _ in 0..STEP_TICKS {
            if bot.think(game) {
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
            if game.outcome() != Outcome::Running || game.tick() >= MAX_TICKS {
                return self
                    .under_way
                    .take()
                    .map(|(game, _)| game.outcome() == Outcome::Won);
            }
        }
        None
    }
}
