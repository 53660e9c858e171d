//! Puts a stop's board or stage together from pieces and the seed.

use std::sync::Arc;

use super::{Journey, MapColumn, Purpose};
use crate::content::board::{BoardDef, Star};
use crate::content::stage::{Cue, StageDef};
use crate::content::units::{Count, Factor, Period, Point, Seconds, Times};
use crate::content::voyage::{Sector, StopKind, VoyageDef};
use crate::content::{Bundle, Level, Pack};
use crate::sim::{Rng, Setup};

/// The quiet before a skirmish's first piece, and the time to gather items after its last.
const LEAD_SECONDS: f32 = 0.5;
const TAIL_SECONDS: f32 = 3.0;
const BOSS_HOME: Point = Point::new(270.0, 160.0);

/// The setup for the stop that the ship is at.
pub(super) fn setup(def: &VoyageDef, whole: &Setup, map: &[MapColumn], journey: &Journey) -> Setup {
    let (step, row) = journey.place();
    let (sector, stop, pack) = (
        &def.sectors[map[step].sector],
        &map[step].stops[row],
        &*whole.content.pack,
    );
    let mut rng = Rng::branch(
        whole.seed,
        &[Purpose::Stop as usize, step, row, journey.attempts as usize],
    );
    let builder = StopBuilder {
        def,
        sector,
        pack,
        elite: stop.kind.is_elite(),
        extra_balls: journey.balls,
    };
    let level = match (
        stop.kind,
        &stop.boss,
        sector.armour.as_ref().filter(|_| !journey.armour_broken),
    ) {
        (StopKind::Board | StopKind::EliteBoard, ..) => {
            let pieces = def
                .boards
                .pieces
                .iter()
                .filter_map(|pool| rng.pick(pool))
                .collect();
            builder.board(
                pieces,
                "Light every star, or lose a life. The buckets pay the ship.",
            )
        }
        (_, Some(_), Some(armour)) => builder.board(
            vec![armour],
            "Light every star to break its armour. Then you fly against the core.",
        ),
        (_, Some(boss), None) => builder.boss(boss),
        // A repair is never played, but the ship still has to be somewhere.
        _ => builder.skirmish(&mut rng),
    };
    let rules = match level {
        Level::Board(_) => def
            .boards
            .rules
            .resolve(&pack.presets)
            .expect("content is checked"),
        _ => &whole.content.rules,
    };
    Setup {
        content: Bundle {
            level,
            rules: rules.clone(),
            ..whole.content.clone()
        },
        seed: rng.bits(),
        difficulty: whole.difficulty,
        powerups: Some(journey.powerups.clone()),
        carry: Some(journey.carry.clone()),
        drill: None,
    }
}

struct StopBuilder<'a> {
    def: &'a VoyageDef,
    sector: &'a Sector,
    pack: &'a Pack,
    elite: bool,
    extra_balls: u32,
}

impl StopBuilder<'_> {
    fn board(&self, pieces: Vec<&String>, idea: &str) -> Level {
        let (shared, sector) = (&self.def.boards, self.sector);
        let mut board = BoardDef {
            name: self.pack.board_pieces[pieces[0]].name.clone(),
            idea: idea.into(),
            backdrop: sector.backdrop.clone(),
            balls: Times(sector.balls.0.saturating_add(self.extra_balls)),
            star_hits: sector.star_hits,
            prizes: shared.prizes.clone(),
            catcher: shared.catcher.clone(),
            buckets: shared.buckets.iter().map(|bucket| bucket.score).collect(),
            ..BoardDef::default()
        };
        pieces
            .into_iter()
            .for_each(|id| self.pack.board_pieces[id].add_to(&mut board));

        let (wanted, always) = (
            sector.stars.0 + u32::from(self.elite) * self.def.elite.stars.0,
            board.pegs_that(Star::Always),
        );
        board.stars = Count(wanted.clamp(always, always + board.pegs_that(Star::May)));
        Level::Board(Arc::new(board))
    }

    fn skirmish(&self, rng: &mut Rng) -> Level {
        let mut pool: Vec<&String> = self.sector.skirmishes.iter().collect();
        let mut ids: Vec<&String> = (0..self.sector.skirmish_length.0)
            .filter_map(|_| rng.draw(&mut pool))
            .collect();
        if let Some((last, elite)) = ids
            .last_mut()
            .zip(rng.pick(&self.sector.elites).filter(|_| self.elite))
        {
            *last = elite;
        }
        let (mut stage, mut start) = (self.stage(), LEAD_SECONDS);
        for piece in ids.into_iter().map(|id| &self.pack.skirmish_pieces[id]) {
            let flip = rng.sign() < 0.0;
            let placed = |cue: &Cue| Cue {
                time: Seconds(start + cue.time.0),
                flip: cue.flip != flip,
                ..cue.clone()
            };
            stage.timeline.extend(piece.timeline.iter().map(placed));
            stage.name.clone_from(&piece.name);
            start += piece.duration.0;
        }
        let trade = &self.def.medals;
        if trade.most_balls.0 > 0 {
            stage.idea = format!(
                "Hold out. Every {} medals buy a ball for the next board.",
                trade.per_ball.0
            );
        }
        stage.toughness = Factor(
            self.sector.toughness.0
                * if self.elite {
                    self.def.elite.toughness.0
                } else {
                    1.0
                },
        );
        Level::Stage(Arc::new(StageDef {
            duration: Some(Period(start + TAIL_SECONDS)),
            ..stage
        }))
    }

    fn boss(&self, id: &str) -> Level {
        let cue = Cue {
            time: Seconds(1.0),
            boss: Some(id.into()),
            at: Some(BOSS_HOME),
            ..Cue::default()
        };
        let (name, idea) = (
            self.pack.bosses[id].name.clone(),
            format!("It holds the way out of {}.", self.sector.name),
        );
        Level::Stage(Arc::new(StageDef {
            name,
            idea,
            timeline: vec![cue],
            ..self.stage()
        }))
    }

    fn stage(&self) -> StageDef {
        StageDef {
            backdrop: self.sector.backdrop.clone(),
            ..StageDef::default()
        }
    }
}
