//! Puts a stop's board or stage together from pieces and the seed.

use crate::content::rules::Rules;
use std::sync::Arc;

use super::Purpose;
use super::journey::Journey;
use super::map::MapColumn;
use crate::content::board::{BoardDef, Star};
use crate::content::cue::Cue;
use crate::content::stage::StageDef;
use crate::content::units::{Count, Factor, Period, Point, Seconds, Times};
use crate::content::voyage::{Sector, StopKind, VoyageDef};
use crate::content::{Bundle, Level, Pack};
use crate::sim::{Rng, Setup};

/// The quiet before a skirmish's first piece.
const LEAD_SECONDS: f32 = 0.5;
/// The time to gather items after its last.
const TAIL_SECONDS: f32 = 3.0;

/// When and where a boss comes on.
const BOSS_ENTRANCE: Seconds = Seconds(1.0);
const BOSS_HOME: Point = Point::new(270.0, 160.0);

const BOARD_IDEA: &str = "Light every star, or lose a life. The buckets pay the ship.";
const ARMOUR_IDEA: &str = "Light every star to break its armour. Then you fly against the core.";

/// The setup for the stop that the ship is at, made from that of the whole voyage.
pub(super) fn setup(def: &VoyageDef, whole: &Setup, map: &[MapColumn], journey: &Journey) -> Setup {
    let (column, row) = journey.place();
    let stop = &map[column].stops[row];
    let sector = &def.sectors[map[column].sector];
    let pack = &*whole.content.pack;

    let attempt = journey.attempts as usize;
    let mut rng = Rng::branch(whole.seed, &[Purpose::Stop as usize, column, row, attempt]);

    let builder = StopBuilder {
        def,
        sector,
        pack,
        is_elite: stop.kind.is_elite(),
        extra_balls: journey.balls,
        world: world_at(sector, map, column),
    };
    let level = match (stop.kind, &stop.boss) {
        (StopKind::Board | StopKind::EliteBoard, _) => builder.random_board(&mut rng),
        (_, Some(boss)) => match &sector.armour {
            Some(armour) if !journey.armour_broken => builder.board(&[armour], ARMOUR_IDEA),
            _ => builder.boss(boss),
        },
        // This serves a repair too. It is never played, but the ship still has to be somewhere.
        (_, None) => builder.skirmish(&mut rng),
    };

    let rules = match level {
        Level::Board(_) => board_rules(def, whole),
        _ => whole.content.rules.clone(),
    };
    Setup {
        content: Bundle {
            level,
            rules,
            ..whole.content.clone()
        },
        seed: rng.bits(),
        difficulty: whole.difficulty,
        powerups: Some(journey.powerups.clone()),
        carry: Some(journey.carry.clone()),
        drill: None,
    }
}

/// Each step of a sector has the next of its worlds, and the last one lasts.
fn world_at<'a>(sector: &'a Sector, map: &[MapColumn], column: usize) -> Option<&'a String> {
    let earlier = map[..column]
        .iter()
        .filter(|other| other.sector == map[column].sector);
    sector.worlds.get(earlier.count()).or(sector.worlds.last())
}

/// Boards have rules of their own, but the same ship.
fn board_rules(def: &VoyageDef, whole: &Setup) -> Arc<Rules> {
    let rules = def.boards.rules.resolve(&whole.content.pack.presets);
    let mut rules = Rules::clone(rules.expect("content is checked"));
    rules.ship.model.clone_from(&whole.content.rules.ship.model);
    Arc::new(rules)
}

/// What goes into the level of one stop.
struct StopBuilder<'a> {
    def: &'a VoyageDef,
    sector: &'a Sector,
    pack: &'a Pack,
    is_elite: bool,
    /// The balls that the ship brings to a board, beyond the sector's own.
    extra_balls: u32,
    world: Option<&'a String>,
}

impl<'a> StopBuilder<'a> {
    /// A board with one piece from each pool.
    fn random_board(&self, rng: &mut Rng) -> Level {
        let mut piece_ids = Vec::new();
        for pool in &self.def.boards.pieces {
            if let Some(id) = rng.pick(pool) {
                piece_ids.push(id);
            }
        }
        self.board(&piece_ids, BOARD_IDEA)
    }

    /// A board of these pieces, named after the first.
    fn board(&self, piece_ids: &[&String], idea: &str) -> Level {
        let shared = &self.def.boards;
        let sector = self.sector;

        let mut board = BoardDef {
            name: self.pack.board_pieces[piece_ids[0]].name.clone(),
            idea: idea.into(),
            backdrop: sector.backdrop.clone(),
            balls: Times(sector.balls.0.saturating_add(self.extra_balls)),
            star_hits: sector.star_hits,
            prizes: shared.prizes.clone(),
            catcher: shared.catcher.clone(),
            buckets: shared.buckets.iter().map(|bucket| bucket.score).collect(),
            ..BoardDef::default()
        };
        for &id in piece_ids {
            self.pack.board_pieces[id].add_to(&mut board);
        }
        board.stars = self.star_count(&board);

        Level::Board(Arc::new(board))
    }

    /// As near to the sector's number of stars as the board's pegs allow.
    fn star_count(&self, board: &BoardDef) -> Count {
        let mut wanted = self.sector.stars.0;
        if self.is_elite {
            wanted += self.def.elite.stars.0;
        }

        let least = board.pegs_that(Star::Always);
        let most = least + board.pegs_that(Star::May);
        Count(wanted.clamp(least, most))
    }

    /// A stage of pieces, one after another and each mirrored or not, named after the last.
    fn skirmish(&self, rng: &mut Rng) -> Level {
        let mut stage = self.empty_stage();

        let mut start_seconds = LEAD_SECONDS;
        for id in self.draw_skirmish_pieces(rng) {
            let piece = &self.pack.skirmish_pieces[id];
            let is_mirrored = rng.sign() < 0.0;
            for cue in &piece.timeline {
                stage.timeline.push(Cue {
                    time: Seconds(start_seconds + cue.time.0),
                    flip: cue.flip != is_mirrored,
                    ..cue.clone()
                });
            }
            stage.name.clone_from(&piece.name);
            start_seconds += piece.duration.0;
        }
        stage.duration = Some(Period(start_seconds + TAIL_SECONDS));

        let trade = &self.def.medals;
        if trade.most_balls.0 > 0 {
            let price = trade.per_ball.0;
            stage.idea = format!("Hold out. Every {price} medals buy a ball for the next board.");
        }

        let mut toughness = self.sector.toughness.0;
        if self.is_elite {
            toughness *= self.def.elite.toughness.0;
        }
        stage.toughness = Factor(toughness);

        Level::Stage(Arc::new(stage))
    }

    /// The ids of a skirmish's pieces, in order. An elite one ends with an elite piece.
    fn draw_skirmish_pieces(&self, rng: &mut Rng) -> Vec<&'a String> {
        let mut pool: Vec<&String> = self.sector.skirmishes.iter().collect();
        let mut ids = Vec::new();
        for _ in 0..self.sector.skirmish_length.0 {
            if let Some(id) = rng.draw(&mut pool) {
                ids.push(id);
            }
        }

        // Every skirmish makes this pick, elite or not, and replays depend on that.
        let elite_id = rng.pick(&self.sector.elites);
        if self.is_elite
            && let Some(elite_id) = elite_id
            && let Some(last) = ids.last_mut()
        {
            *last = elite_id;
        }
        ids
    }

    fn boss(&self, id: &str) -> Level {
        let entrance = Cue {
            time: BOSS_ENTRANCE,
            boss: Some(id.into()),
            at: Some(BOSS_HOME),
            ..Cue::default()
        };
        Level::Stage(Arc::new(StageDef {
            name: self.pack.bosses[id].name.clone(),
            idea: format!("It holds the way out of {}.", self.sector.name),
            timeline: vec![entrance],
            ..self.empty_stage()
        }))
    }

    fn empty_stage(&self) -> StageDef {
        StageDef {
            backdrop: self.sector.backdrop.clone(),
            world: self.world.cloned(),
            ..StageDef::default()
        }
    }
}
