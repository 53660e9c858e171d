//! Turns what happens in an attempt into entries for the logbook.

use std::mem;
use std::sync::Arc;

use super::contest::Opponent;
use crate::content::logbook::{Subject, Total};
use crate::math::ticks;
use crate::rect::Rect;
use crate::replay::{Ranking, Recording};
use crate::run::Logbook;
use crate::save::SaveStore;
use crate::sim::shooter::Stage;
use crate::sim::{Difficulty, Event, Game, Outcome, PlayerId};

/// How often it looks to see which enemies are on the field.
const LOOKOUT_TICKS: u32 = ticks(0.25);

/// Follows one attempt by a person.
#[derive(Default)]
pub(super) struct Scribe {
    /// What is not yet in the save.
    news: Logbook,
    ticks: u32,
}

impl Scribe {
    /// Takes in one tick.
    pub fn follow(&mut self, recording: &Recording, events: &[Event]) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(ticks(1.0)) {
            self.news.count(Total::Seconds, 1);
        }
        if !counts(recording) {
            return;
        }

        let level = recording.game().level();
        for event in events {
            self.count(event);
        }
        if !events.is_empty() {
            let tally = &level.player().tally;
            self.news.count(Total::BestShot, tally.best_shot.into());
            self.news.count(Total::BestChain, tally.best_chain.into());
        }

        if self.ticks.is_multiple_of(LOOKOUT_TICKS) {
            let powerups = &recording.setup().content.pack.powerups;
            for id in level.player().loadout().ids() {
                if powerups.contains_key(id) {
                    self.news.meet(Subject::Powerup(id.clone()));
                }
            }
        }
        if let Some(stage) = level.stage() {
            self.meet_bosses(stage, events);
            if self.ticks.is_multiple_of(LOOKOUT_TICKS) {
                self.meet_enemies(stage);
            }
        }
    }

    fn count(&mut self, event: &Event) {
        let total = match event {
            Event::TurnEnd => Total::Shots,
            Event::PegHit {
                hits_left: 0, star, ..
            } => {
                self.news.count(Total::Stars, u64::from(*star));
                Total::Pegs
            }
            Event::Trick { name, .. } => {
                self.news.count_trick(name, 1);
                Total::Tricks
            }
            Event::Catch { .. } => Total::Catches,
            Event::Kill { .. } => Total::Kills,
            Event::Graze { .. } => Total::Grazes,
            Event::Medal { .. } => Total::Medals,
            Event::StopEnd { won: true, .. } => Total::Stops,
            Event::Fuse { fusion, from } => {
                self.news.meet(Subject::Fusion(fusion.clone()));
                for id in from {
                    self.news.meet(Subject::Powerup(id.clone()));
                }
                Total::Fusions
            }
            Event::Relic { relic } => return self.news.meet(Subject::Relic(relic.clone())),
            Event::SecretFound { .. } => Total::Secrets,
            _ => return,
        };
        self.news.count(total, 1);
    }

    fn meet_enemies(&mut self, stage: &Stage) {
        let field = Rect::of_size(stage.def().size.0);

        for (id, def) in stage.pack().enemies.iter() {
            let mut enemies = stage.enemies().iter();
            if enemies.any(|enemy| Arc::ptr_eq(&enemy.def, def) && field.contains(enemy.at)) {
                self.news.meet(Subject::Enemy(id.clone()));
            }
        }
    }

    fn meet_bosses(&mut self, stage: &Stage, events: &[Event]) {
        for event in events {
            let (Event::BossAppears { name } | Event::MidbossAppears { name }) = event else {
                continue;
            };
            let mut bosses = stage.pack().bosses.iter();
            if let Some((id, _)) = bosses.find(|(_, boss)| boss.name == *name) {
                self.news.meet(Subject::Boss(id.clone()));
            }
        }
    }

    /// Takes in how a game has ended. A win may come as a copy that was played out ahead.
    pub fn conclude(&mut self, recording: &Recording, opponent: Option<&Opponent>) {
        let game = recording.game();
        let leader = game.board().and_then(|board| board.leader());

        match opponent {
            Some(Opponent::Bot(_)) if leader == Some(PlayerId::FIRST) => {
                self.news.count(Total::DuelsWon, 1);
            }
            Some(Opponent::Ghost(ghost)) if game.outcome() == Outcome::Won => {
                let is_ahead = game.player().score_gained() > ghost.final_score();
                self.news.count(Total::RacesWon, u64::from(is_ahead));
            }
            _ => {}
        }

        if !counts(recording) || game.outcome() != Outcome::Won {
            return;
        }
        match game {
            Game::Board(_) => self.news.count(Total::BoardsWon, 1),
            Game::Voyage(_) => self.news.count(Total::VoyagesWon, 1),
            Game::Stage(stage) => self.count_stage_win(stage, recording.setup().difficulty),
        }
    }

    fn count_stage_win(&mut self, stage: &Stage, difficulty: Difficulty) {
        self.news.count(Total::StagesWon, 1);

        // A stage with a goal of its own may be over in seconds.
        if stage.def().goal.is_some() {
            return;
        }
        if stage.player().tally.hits_taken == 0 {
            self.news.count(Total::FlawlessStages, 1);
        }
        if difficulty == Difficulty::Hard {
            self.news.count(Total::HardStages, 1);
        }
    }

    /// Adds its news to the save, on top of whatever another tab has added.
    pub fn write(&mut self, store: &mut SaveStore) {
        if self.news.is_empty() {
            return;
        }

        store.refresh();
        store.save.logbook.add(mem::take(&mut self.news));
        store.sync();
    }
}

/// Practice, assists and content of the player's own would make any achievement a trifle.
fn counts(recording: &Recording) -> bool {
    let is_ranked = matches!(recording.marks.ranking, Ranking::Level | Ranking::Daily(_));
    is_ranked && recording.setup().drill.is_none() && !recording.game().player().tally.assisted
}
