//! The hand-made pieces that a voyage puts its boards and skirmishes together from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::art::Scenery;
use super::audit::{Audit, Audited};
use super::board::{BoardDef, Bumper, Figure, Gate, Pegs, Portal, Ramp, Star, Switch, Well};
use super::cue::Cue;
use super::stage::StageDef;
use super::units::{Count, Period, Point, Seconds};

/// Part of a board of the usual size. Its keys are a board's.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BoardPiece {
    /// A board takes the name of its first piece.
    pub name: String,
    /// Its pegs and bricks.
    pub pegs: Vec<Pegs>,
    /// Its unbreakable rails.
    pub ramps: Vec<Ramp>,
    /// Its bumpers.
    pub bumpers: Vec<Bumper>,
    /// Its gravity wells.
    pub wells: Vec<Well>,
    /// Its portals.
    pub portals: Vec<Portal>,
    /// Its gates.
    pub gates: Vec<Gate>,
    /// The buttons that open them.
    pub buttons: Vec<Switch>,
    /// The drawing behind its pegs.
    pub figures: Vec<Figure>,
    /// Pictures behind its pegs.
    pub scenery: Vec<Scenery>,
}

impl BoardPiece {
    pub(crate) fn add_to(&self, board: &mut BoardDef) {
        board.pegs.extend_from_slice(&self.pegs);
        board.ramps.extend_from_slice(&self.ramps);
        board.bumpers.extend_from_slice(&self.bumpers);
        board.wells.extend_from_slice(&self.wells);
        board.portals.extend_from_slice(&self.portals);
        board.gates.extend_from_slice(&self.gates);
        board.buttons.extend_from_slice(&self.buttons);
        board.figures.extend_from_slice(&self.figures);
        board.scenery.extend_from_slice(&self.scenery);
    }
}

impl Audited for BoardPiece {
    fn audit(&self, audit: &mut Audit) {
        // It is checked as a board that has nothing else on it.
        let mut board = BoardDef::default();
        self.add_to(&mut board);
        if self.pegs.is_empty() && !self.wells.is_empty() {
            // Wells alone are for laying over another piece, whose pegs this one stands for.
            board.pegs.push(Pegs {
                at: Some(Point::new(400.0, 360.0)),
                ..Pegs::default()
            });
        }
        board.stars = Count(board.pegs_that(Star::Always));
        board.audit(audit);
    }
}

/// Some seconds of a skirmish, on a field of the usual size.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SkirmishPiece {
    /// A skirmish takes the name of its last piece.
    pub name: String,
    /// How long after its start the next piece starts.
    #[default(Period(13.0))]
    pub duration: Period,
    /// What happens, timed from the start of the piece.
    pub timeline: Vec<Cue>,
}

impl SkirmishPiece {
    pub(crate) fn add_to(&self, stage: &mut StageDef, start_seconds: f32, is_mirrored: bool) {
        for cue in &self.timeline {
            stage.timeline.push(Cue {
                time: Seconds(start_seconds + cue.time.0),
                flip: cue.flip != is_mirrored,
                ..cue.clone()
            });
        }
    }
}

impl Audited for SkirmishPiece {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most("timeline", self.timeline.len(), 200, "entries");
        if self
            .timeline
            .iter()
            .any(|cue| cue.boss.is_some() || cue.midboss.is_some())
        {
            audit.fail_at("timeline", "a piece cannot have a boss");
        }
        if self.timeline.iter().any(|cue| cue.section.is_some()) {
            audit.fail_at("timeline", "a piece cannot have a section");
        }
        audit.visit("timeline", &self.timeline);
    }
}
