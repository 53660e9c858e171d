//! The checks of one part of a board against the rest of it.

use super::{BoardDef, MAX_PEGS, Pegs, Star};
use crate::content::audit::Audit;
use crate::content::json::Segment;
use crate::content::units::Point;
use crate::content::unknown;
use crate::math::Vec2;

/// A bucket must be this much wider than the ball.
const BUCKET_SPARE_WIDTH: f32 = 16.0;

impl BoardDef {
    pub(super) fn audit_buckets(&self, audit: &mut Audit) {
        let least_width = 2.0 * self.physics.ball_radius.0 + BUCKET_SPARE_WIDTH;
        let roomy = !self.buckets.is_empty() && self.bucket_width() >= least_width;
        let message = "expected at least one bucket, and room in each for the ball";
        audit.require("buckets", roomy, message);
    }

    pub(super) fn audit_buttons(&self, audit: &mut Audit) {
        let gate_ids = || self.gates.iter().map(|gate| gate.id.as_str());

        audit.within("buttons", |audit| {
            for (index, button) in self.buttons.iter().enumerate() {
                if !gate_ids().any(|id| id == button.opens) {
                    let message = unknown("gate", &button.opens, gate_ids());
                    audit.within(index, |audit| audit.fail_at("opens", message));
                }
            }
        });
    }

    pub(super) fn audit_pegs(&self, audit: &mut Audit) {
        let total = self
            .pegs
            .iter()
            .map(Pegs::count)
            .fold(0, usize::saturating_add);
        audit.require("pegs", total > 0, "expected at least one peg");
        let message = "expected a peg that is neither forbidden nor grows back";
        audit.require("pegs", self.pegs.iter().any(Pegs::is_to_clear), message);
        if total > MAX_PEGS {
            audit.fail_at("pegs", format!("{total} pegs is over the limit of 5,000"));
        }
        audit.visit("pegs", &self.pegs);
        if audit.fault.is_some() {
            return;
        }

        for (index, pegs) in self.pegs.iter().enumerate() {
            for placed in pegs.place(self.size.0.x) {
                let centre = Point(placed.shape.centre());
                self.require_on_board(audit, "pegs", index, "a peg", centre);
            }
        }
    }

    pub(super) fn audit_stars(&self, audit: &mut Audit) {
        let least = self.pegs_that(Star::Always);
        let most = least + self.pegs_that(Star::May);
        if !(least..=most).contains(&self.stars.0) {
            let message = format!(
                "expected {least} to {most}: the pegs that are always stars, and those that may be"
            );
            audit.fail_at("stars", message);
        }
    }

    /// A goal may ask only for what this board can give.
    pub(super) fn audit_goal(&self, audit: &mut Audit) {
        let Some(goal) = &self.goal else {
            return;
        };

        audit.within("goal", |audit| {
            goal.audit_on_board(audit);

            let has_the_stars = goal.stars.is_none_or(|wanted| wanted.0 <= self.stars.0);
            audit.require(
                "stars",
                has_the_stars,
                "expected at most the board's `stars`",
            );
            let can_catch = goal.catches.is_none() || self.catcher.is_some();
            audit.require("catches", can_catch, "the board has no `catcher`");
        });
    }

    pub(super) fn audit_catcher(&self, audit: &mut Audit) {
        let Some(catcher) = &self.catcher else {
            return;
        };
        let fits = catcher.width.0 <= self.size.0.x;
        audit.within("catcher", |audit| {
            audit.require("width", fits, "expected at most the board's width");
        });
    }

    /// A place that is off the board is a fault in the `entry` of `key`, which is called `what`.
    pub(super) fn require_on_board(
        &self,
        audit: &mut Audit,
        key: &str,
        entry: impl Into<Segment>,
        what: &str,
        Point(at): Point,
    ) {
        let Point(size) = self.size;
        let is_off_board = at.cmplt(Vec2::ZERO).any() || at.cmpgt(size).any();

        // Only the first fault is kept, and thousands of pegs may share it.
        if is_off_board && audit.fault.is_none() {
            let message = format!(
                "{what} at [{:.0}, {:.0}] is off the {}×{} board",
                at.x, at.y, size.x, size.y
            );
            audit.within(key, |audit| audit.fail_at(entry, message));
        }
    }
}
