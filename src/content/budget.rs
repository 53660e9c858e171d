//! Limits on what a level adds up to, once the definitions that it names are put in their places.

use std::collections::BTreeSet;

use super::board::{BoardDef, MAX_OF_EACH_ELEMENT, MAX_PEGS, Pegs};
use super::cue::Cue;
use super::json::{Fault, Segment};
use super::pieces::{BoardPiece, SkirmishPiece};
use super::scope::Scope;
use super::stage::MAX_CUES;
use super::voyage::Sector;
use super::{Level, Named, unknown};

/// The most enemies, pegs and other things that one stage brings on.
const MAX_MEMBERS: usize = 100_000;
const LONGEST_SKIRMISH_SECONDS: usize = 3_600;

/// One thing that is added up over pieces.
struct Measure<T> {
    noun: &'static str,
    limit: usize,
    of: fn(&T, Scope) -> usize,
}

const BOARD_MEASURES: [Measure<BoardPiece>; 6] = [
    Measure {
        noun: "pegs",
        limit: MAX_PEGS,
        of: |piece, _| {
            piece
                .pegs
                .iter()
                .map(Pegs::count)
                .fold(0, usize::saturating_add)
        },
    },
    Measure {
        noun: "ramps",
        limit: MAX_OF_EACH_ELEMENT,
        of: |piece, _| piece.ramps.len(),
    },
    Measure {
        noun: "bumpers",
        limit: MAX_OF_EACH_ELEMENT,
        of: |piece, _| piece.bumpers.len(),
    },
    Measure {
        noun: "wells, portals, gates and buttons",
        limit: MAX_OF_EACH_ELEMENT,
        of: |piece, _| {
            piece.wells.len() + piece.portals.len() + piece.gates.len() + piece.buttons.len()
        },
    },
    Measure {
        noun: "figures",
        limit: MAX_OF_EACH_ELEMENT,
        of: |piece, _| piece.figures.len(),
    },
    Measure {
        noun: "pieces of scenery",
        limit: MAX_OF_EACH_ELEMENT,
        of: |piece, _| piece.scenery.len(),
    },
];

const SKIRMISH_MEASURES: [Measure<SkirmishPiece>; 3] = [
    Measure {
        noun: "timeline entries",
        limit: MAX_CUES,
        of: |piece, _| piece.timeline.len(),
    },
    Measure {
        noun: "members",
        limit: MAX_MEMBERS,
        of: |piece, scope| members(&piece.timeline, scope),
    },
    Measure {
        noun: "seconds",
        limit: LONGEST_SKIRMISH_SECONDS,
        of: |piece, _| piece.duration.0 as usize,
    },
];

/// For a level whose references have been checked.
pub(super) fn check(level: &Level, scope: Scope) -> Result<(), Fault> {
    match level {
        Level::Board(def) => check_tricks(def, scope),
        Level::Stage(def) => {
            let total = members(&def.timeline, scope);
            let what = || format!("its waves have {total} members in all");
            require_within(total, MAX_MEMBERS, &["timeline".into()], what)
        }
        Level::Voyage(def) => {
            check_boards(
                &def.boards.pieces,
                &["boards".into(), "pieces".into()],
                scope,
            )?;
            for (index, sector) in def.sectors.iter().enumerate() {
                let path = ["sectors".into(), index.into(), "board_pieces".into()];
                check_boards(&sector.board_pieces, &path, scope)?;
                check_skirmishes(index, sector, scope)?;
            }
            Ok(())
        }
    }
}

/// A goal can ask only for the tricks that its board pays.
fn check_tricks(def: &BoardDef, scope: Scope) -> Result<(), Fault> {
    let prizes = match &def.prizes {
        Some(Named::Id(id)) => scope.find(|pack| &pack.prize_tables, id),
        Some(Named::Inline(prizes)) => Some(prizes),
        None => None,
    };
    let tricks = prizes.iter().flat_map(|prizes| &prizes.tricks);
    let paid: Vec<&str> = tricks.map(|trick| trick.name.as_str()).collect();

    for name in def.goal.iter().flat_map(|goal| goal.tricks.keys()) {
        if !paid.contains(&name.as_str()) {
            let path = vec!["goal".into(), "tricks".into(), name.as_str().into()];
            return Err(Fault::new(path, unknown("trick", name, paid)));
        }
    }
    Ok(())
}

fn members(timeline: &[Cue], scope: Scope) -> usize {
    let of_cue = |cue: &Cue| {
        let formation = match &cue.formation {
            Some(Named::Id(id)) => scope.find(|pack| &pack.formations, id),
            Some(Named::Inline(formation)) => Some(formation),
            None => None,
        };
        let on_one_side = formation.map_or(1, |formation| formation.members());
        let sides = if cue.mirror { 2 } else { 1 };
        on_one_side.saturating_mul(sides)
    };

    timeline.iter().map(of_cue).fold(0, usize::saturating_add)
}

/// A board has one piece from each list, and may get the largest of each.
fn check_boards(pools: &[Vec<String>], path: &[Segment], scope: Scope) -> Result<(), Fault> {
    for measure in BOARD_MEASURES {
        let size_of = |id: &String| {
            let piece = scope.find(|pack| &pack.board_pieces, id);
            piece.map_or(0, |piece| (measure.of)(piece, scope))
        };
        let total = pools
            .iter()
            .map(|pool| largest(pool.iter(), size_of))
            .fold(0, usize::saturating_add);

        let what = || format!("a board of the largest pieces has {total} {}", measure.noun);
        require_within(total, measure.limit, path, what)?;
    }
    Ok(())
}

fn check_skirmishes(index: usize, sector: &Sector, scope: Scope) -> Result<(), Fault> {
    for measure in SKIRMISH_MEASURES {
        let size_of = |id: &String| {
            let piece = scope.find(|pack| &pack.skirmish_pieces, id);
            piece.map_or(0, |piece| (measure.of)(piece, scope))
        };
        let ids = sector.skirmishes.iter().chain(&sector.elites);
        let total = largest(ids, size_of).saturating_mul(sector.skirmish_length.0 as usize);

        let path = ["sectors".into(), index.into(), "skirmish_length".into()];
        let what = || {
            format!(
                "this many of the largest piece have {total} {}",
                measure.noun
            )
        };
        require_within(total, measure.limit, &path, what)?;
    }
    Ok(())
}

/// Each piece is measured once, however often it is named.
fn largest<'a>(ids: impl Iterator<Item = &'a String>, size_of: impl Fn(&String) -> usize) -> usize {
    let distinct: BTreeSet<&String> = ids.collect();
    distinct.into_iter().map(size_of).max().unwrap_or(0)
}

fn require_within(
    total: usize,
    limit: usize,
    path: &[Segment],
    what: impl Fn() -> String,
) -> Result<(), Fault> {
    if total <= limit {
        return Ok(());
    }
    Err(Fault::new(
        path,
        format!("{}, which is over the limit of {limit}", what()),
    ))
}
