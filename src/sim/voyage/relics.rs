//! The relics aboard: what they count in play, and what they do about it.

use std::mem;

use serde::{Deserialize, Serialize};

use super::Voyage;
use super::stop_game::StopGame;
use crate::content::Pack;
use crate::content::bends::Bends;
use crate::content::relic::{Happening, Reaction};
use crate::content::units::{Amount, Count};
use crate::content::voyage::Goods;
use crate::math::Vec2;
use crate::sim::{Event, LevelView, Outcome};

/// The most balls, pegs or bombs that are counted as a stop ends.
const MOST_COUNTED: u32 = 5_000;

/// A relic aboard.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct HeldRelic {
    pub id: String,
    /// How many it has counted since it last acted.
    pub counted: u32,
    /// How often it has acted in the stop under way, and in all.
    pub acts_here: u32,
    pub acts: u32,
    /// How many times over its bends wait for the next board, and the next stage.
    pub for_board: u32,
    pub for_stage: u32,
}

impl HeldRelic {
    pub(super) fn add_banked_to(&self, bends: &mut Bends, is_board: bool, pack: &Pack) {
        let Some(reaction) = &pack.relics[&self.id].when else {
            return;
        };
        let (banked, times) = if is_board {
            (&reaction.next_board, self.for_board)
        } else {
            (&reaction.next_stage, self.for_stage)
        };

        if let Some(banked) = banked {
            for _ in 0..times.min(reaction.most.0) {
                bends.add(banked);
            }
        }
    }

    /// As it is once a stop has begun, and has used up what was banked for it.
    pub(super) fn entering(&self, is_board: bool) -> Self {
        let mut relic = self.clone();
        relic.acts_here = 0;
        if is_board {
            relic.for_board = 0;
        } else {
            relic.for_stage = 0;
        }
        relic
    }

    /// Counts one, and returns whether it acts.
    fn count(&mut self, reaction: &Reaction) -> bool {
        if self.acts_here >= reaction.most.0 {
            return false;
        }
        self.counted = self.counted.saturating_add(1);
        if self.counted < reaction.every.0 {
            return false;
        }

        self.counted = 0;
        self.acts_here += 1;
        self.acts = self.acts.saturating_add(1);

        let bank = |times: u32| times.saturating_add(1).min(reaction.most.0);
        if reaction.next_board.is_some() {
            self.for_board = bank(self.for_board);
        }
        if reaction.next_stage.is_some() {
            self.for_stage = bank(self.for_stage);
        }
        true
    }
}

impl Voyage {
    /// Has the relics count an event of the board or stage.
    pub(super) fn show_relics(&mut self, event: &Event) {
        let ship = self.level().player().ship.at;
        let on_board = self.is_on_board();

        match *event {
            Event::Kill { at, .. } => self.happen(Happening::Kill, at),
            Event::Graze { at, .. } => self.happen(Happening::Graze, at),
            Event::Medal { at, .. } => self.happen(Happening::Medal, at),
            Event::Death { at } => self.happen(Happening::Death, at),
            Event::PhaseEnd {
                at, beaten: true, ..
            } => self.happen(Happening::Phase, at),
            Event::HyperStart => self.happen(Happening::Hyper, ship),
            Event::Trick { at, .. } => self.happen(Happening::Trick, at),
            Event::Catch { at } => self.happen(Happening::Catch, at),
            Event::TurnEnd if !self.turn.has_lit_star => self.happen(Happening::Miss, ship),
            Event::PegHit {
                at,
                hits_left: 0,
                star,
                ..
            } if on_board => {
                self.happen(Happening::Peg, at);
                if star {
                    self.happen(Happening::Star, at);
                }
            }
            _ => {}
        }
    }

    /// Has them count what a board or a stage has ended with.
    pub(super) fn show_relics_the_end(&mut self, won: bool) {
        let player = self.level().player();
        let at = player.ship.at;
        let counts = match self.level() {
            LevelView::Board(board) => vec![
                (Happening::BoardWon, u32::from(won)),
                (Happening::SpareBall, player.balls_left),
                (Happening::PegLeft, board.pegs_left()),
            ],
            LevelView::Stage(_) => vec![
                (
                    Happening::Flawless,
                    u32::from(won && player.tally.hits_taken == 0),
                ),
                (Happening::SpareBomb, player.ledger.bombs()),
            ],
        };

        for (happening, count) in counts {
            for _ in 0..count.min(MOST_COUNTED) {
                self.happen(happening, at);
            }
        }
    }

    fn happen(&mut self, happening: Happening, at: Vec2) {
        let pack = self.setup.content.pack.clone();

        for index in 0..self.relics.len() {
            let held = &mut self.relics[index];
            if let Some(reaction) = &pack.relics[&held.id].when
                && reaction.on == happening
                && held.count(reaction)
            {
                let relic = held.id.clone();
                self.events.push(Event::RelicActs { relic, at });
                self.react(reaction, at);
            }
        }
    }

    fn react(&mut self, reaction: &Reaction, at: Vec2) {
        self.hand_out(reaction.gives);

        if let Some(surge) = &reaction.surge {
            self.stop_game
                .player_mut()
                .surge(&surge.effects, surge.time.ticks());
        }
        if let Some(radius) = reaction.blast {
            self.stop_game.set_off(at, radius.0);
        }
        if let (Some(radius), StopGame::Stage(stage)) = (reaction.clears, &mut self.stop_game) {
            self.events.extend(stage.clear_near(at, radius.0));
        }
    }

    /// Gives at once what can be used in the game under way, and the rest as it ends.
    fn hand_out(&mut self, mut goods: Goods) {
        let on_board = self.is_on_board();
        let is_running = self.level().outcome() == Outcome::Running;
        let player = self.stop_game.player_mut();

        if is_running {
            let Amount(gauge) = mem::take(&mut goods.gauge);
            player.ledger.fill_gauge(gauge);
        }
        if is_running && on_board {
            let Count(balls) = mem::take(&mut goods.balls);
            player.balls_left = player.balls_left.saturating_add(balls);
        } else if is_running {
            let Count(bombs) = mem::take(&mut goods.bombs);
            for _ in 0..bombs {
                player.ledger.add_bomb();
            }
        }
        self.earned += goods;
    }
}
