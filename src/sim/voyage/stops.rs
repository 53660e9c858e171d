//! Puts a stop's board or stage together from pieces and the seed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Purpose;
use super::journey::Journey;
use super::map::MapColumn;
use super::stop_game::StopGame;
use crate::content::bends::Bends;
use crate::content::board::{BoardDef, Star};
use crate::content::cue::Cue;
use crate::content::rules::Rules;
use crate::content::stage::StageDef;
use crate::content::units::{Count, Factor, Period, Point, Seconds, Times};
use crate::content::voyage::{Sector, StopKind, VoyageDef};
use crate::content::{Bundle, Level, Pack};
use crate::language::tr;
use crate::sim::{Rng, Setup};

/// The quiet before a skirmish's first piece.
const LEAD_SECONDS: f32 = 0.5;
/// The time to gather items after its last.
const TAIL_SECONDS: f32 = 3.0;

/// The most times that a piece is laid over one skirmish.
const MOST_REPEATS: u32 = 12;
/// However gravity is bent, a ball still falls, and can still be seen to.
const LEAST_GRAVITY: f32 = 150.0;
const MOST_GRAVITY: f32 = 2_400.0;

/// When and where a boss comes on.
const BOSS_ENTRANCE: Seconds = Seconds(1.0);
const BOSS_HOME: Point = Point::new(270.0, 160.0);

const BOARD_IDEA: &str = "Light every star, or lose a life. The buckets pay the ship.";
const ARMOUR_IDEA: &str = "Light every star to break its armour. Then you fly against the core.";

/// A stop, ready to play.
pub(super) struct BuiltStop {
    pub game: StopGame,
    /// The ids of the pieces that were drawn for it.
    pub pieces: Vec<String>,
}

/// Builds the stop that the ship is at, from the setup of the whole voyage.
pub(super) fn build(
    def: &VoyageDef,
    whole: &Setup,
    map: &[MapColumn],
    journey: &Journey,
) -> BuiltStop {
    let (column, row) = journey.place();
    let stop = &map[column].stops[row];
    let sector = &def.sectors[map[column].sector];
    let pack = &*whole.content.pack;

    let attempt = journey.attempts as usize;
    let mut rng = Rng::branch(whole.seed, &[Purpose::Stop as usize, column, row, attempt]);

    let is_armoured = stop.boss.is_some() && !journey.armour_broken;
    let armour = if is_armoured {
        sector.armour.as_ref()
    } else {
        None
    };
    let is_board = armour.is_some() || matches!(stop.kind, StopKind::Board | StopKind::EliteBoard);

    let mut bends = lasting_bends(def, whole, &map[column], journey);
    for relic in &journey.relics {
        relic.add_banked_to(&mut bends, is_board, pack);
    }
    bends.boss_toughness.0 *= sector.boss_toughness.0;

    let mut builder = StopBuilder {
        bends: &bends,
        seen: &journey.pieces_seen,
        drawn: Vec::new(),
        def,
        sector,
        pack,
        is_elite: stop.kind.is_elite(),
        extra_balls: journey.balls,
        world: world_at(sector, map, column),
    };
    let level = match (armour, &stop.boss) {
        (Some(armour), _) => builder.board(&[armour], ARMOUR_IDEA),
        (None, Some(boss)) => builder.boss(boss),
        (None, None) if is_board => builder.random_board(&mut rng),
        // This serves a stop with no play too, as the ship still has to be somewhere.
        (None, None) => builder.skirmish(&mut rng),
    };

    let rules = match level {
        Level::Board(_) => board_rules(def, whole),
        _ => whole.content.rules.clone(),
    };
    let setup = Setup {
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
    };

    BuiltStop {
        game: StopGame::new(&setup, &bends),
        pieces: builder.drawn,
    }
}

/// All that bends the rules in a column, but for what relics have banked.
pub(super) fn lasting_bends(
    def: &VoyageDef,
    whole: &Setup,
    column: &MapColumn,
    journey: &Journey,
) -> Bends {
    let hazard = &def.sectors[column.sector].hazard;
    let laps = def.endless.iter().cycle().take(column.lap as usize);

    let mut bends = Bends::default();
    for twist in def.twists(whole.seed).chain(hazard).chain(laps) {
        bends.add(&twist.bends);
    }
    for relic in &journey.relics {
        bends.add(&whole.content.pack.relics[&relic.id].always);
    }
    bends
}

/// Each step of a sector has the next of its worlds, and the last one lasts.
fn world_at<'a>(sector: &'a Sector, map: &[MapColumn], column: usize) -> Option<&'a String> {
    let earlier = map[..column]
        .iter()
        .filter(|other| other.sector == map[column].sector && other.lap == map[column].lap);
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
    bends: &'a Bends,
    /// The pieces that earlier stops had, and those drawn for this one.
    seen: &'a BTreeSet<String>,
    drawn: Vec<String>,
    /// The balls that the ship brings to a board, beyond the sector's own.
    extra_balls: u32,
    world: Option<&'a String>,
}

impl<'a> StopBuilder<'a> {
    /// The pieces of a pool that may be drawn: all of them, unless `needed` fresh ones are wanted
    /// and can be had.
    fn drawable(&self, pool: &'a [String], needed: u32) -> Vec<&'a String> {
        let fresh: Vec<&String> = pool.iter().filter(|id| !self.seen.contains(*id)).collect();
        if self.def.fresh_pieces && fresh.len() >= needed as usize {
            fresh
        } else {
            pool.iter().collect()
        }
    }

    /// A board with one piece from each pool.
    fn random_board(&mut self, rng: &mut Rng) -> Level {
        let pools = match &self.sector.board_pieces[..] {
            [] => &self.def.boards.pieces[..],
            own => own,
        };

        let mut piece_ids = Vec::new();
        for pool in pools {
            piece_ids.extend(rng.pick(&self.drawable(pool, 1)).copied());
        }
        self.drawn.extend(piece_ids.iter().copied().cloned());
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
            balls: Times(
                self.bends
                    .balls
                    .applied_to(sector.balls.0.saturating_add(self.extra_balls)),
            ),
            star_hits: sector.star_hits,
            prizes: shared.prizes.clone(),
            catcher: shared.catcher.clone(),
            buckets: shared.buckets.iter().map(|bucket| bucket.score).collect(),
            ..BoardDef::default()
        };
        for id in piece_ids.iter().copied().chain(&self.bends.board_pieces) {
            self.pack.board_pieces[id].add_to(&mut board);
        }
        board.stars = self.star_count(&board);

        let gravity = &mut board.physics.gravity.0;
        *gravity = (*gravity * self.bends.gravity.0).clamp(LEAST_GRAVITY, MOST_GRAVITY);
        if let Some(catcher) = &mut board.catcher {
            catcher.width.0 = (catcher.width.0 * self.bends.catcher.0).min(board.size.0.x);
        }

        Level::Board(Arc::new(board))
    }

    /// As near to the sector's number of stars as the board's pegs allow.
    fn star_count(&self, board: &BoardDef) -> Count {
        let mut wanted = self.bends.stars.applied_to(self.sector.stars.0);
        if self.is_elite {
            wanted += self.def.elite.stars.0;
        }

        let least = board.pegs_that(Star::Always);
        let most = least + board.pegs_that(Star::May);
        Count(wanted.clamp(least, most))
    }

    /// A stage of pieces, one after another and each mirrored or not, named after the last.
    fn skirmish(&mut self, rng: &mut Rng) -> Level {
        let mut stage = self.empty_stage();

        let mut start_seconds = LEAD_SECONDS;
        for id in self.draw_skirmish_pieces(rng) {
            let piece = &self.pack.skirmish_pieces[id];
            let is_mirrored = rng.sign() < 0.0;
            piece.add_to(&mut stage, start_seconds, is_mirrored);
            self.drawn.push(id.clone());
            stage.name.clone_from(&piece.name);
            start_seconds += piece.duration.0;
        }
        stage.duration = Some(Period(start_seconds + TAIL_SECONDS));
        self.lay_over(&mut stage, start_seconds);

        let trade = &self.def.medals;
        if trade.most_balls.0 > 0 {
            let price = trade.per_ball.0;
            stage.idea = tr!(
                "Hold out. Every {price} medals buy a ball for the next board.",
                price
            );
        }

        let mut toughness = self.sector.toughness.0 * self.bends.toughness.0;
        if self.is_elite {
            toughness *= self.def.elite.toughness.0;
        }
        stage.toughness = Factor(toughness);

        Level::Stage(Arc::new(stage))
    }

    /// Repeats the pieces that the bends bring, each time the other way round, for as long as they fit.
    fn lay_over(&self, stage: &mut StageDef, end_seconds: f32) {
        for id in &self.bends.skirmish_pieces {
            let piece = &self.pack.skirmish_pieces[id];
            let repeats = (end_seconds / piece.duration.0) as u32;

            for repeat in 0..repeats.min(MOST_REPEATS) {
                piece.add_to(
                    stage,
                    LEAD_SECONDS + repeat as f32 * piece.duration.0,
                    repeat % 2 == 1,
                );
            }
        }
    }

    /// The ids of a skirmish's pieces, in order. An elite one ends with an elite piece.
    fn draw_skirmish_pieces(&self, rng: &mut Rng) -> Vec<&'a String> {
        let mut pool = self.drawable(&self.sector.skirmishes, self.sector.skirmish_length.0);
        let mut ids = Vec::new();
        for _ in 0..self.sector.skirmish_length.0 {
            if let Some(id) = rng.draw(&mut pool) {
                ids.push(id);
            }
        }

        // Every skirmish makes this pick, elite or not, and replays depend on that.
        let elite_id = rng.pick(&self.drawable(&self.sector.elites, 1)).copied();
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
            idea: tr!(
                "It holds the way out of {sector}.",
                sector = self.sector.name
            ),
            timeline: vec![entrance],
            ..self.empty_stage()
        }))
    }

    fn empty_stage(&self) -> StageDef {
        StageDef {
            backdrop: self.sector.backdrop.clone(),
            world: self.world.cloned(),
            entry_depth: self.def.entry_depth,
            ..StageDef::default()
        }
    }
}
