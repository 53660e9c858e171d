//! How a board or a stage went: a banner that passes, or a dialog with figures.

use std::array;

use pegnova::language::{grouped, tr, tr_count};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::pegs::{Awards, Board};
use pegnova::sim::shooter::{Grade, Stage};
use pegnova::sim::{Drill, EndReason, Game};

use super::requests::Request;
use super::verdict::Verdict;
use super::{Play, RESULT_SECONDS};
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, GOLD, MUTED, NIGHT, RED, TARGET};
use crate::app::ui::{Dialog, Frontend, Item, banner};
use crate::app::view::draw_awards;
use crate::app::view::hud::goal_rows;

const AWARD_NAMES: [&str; 3] = ["Clear", "Beat par", "All pegs"];
const AWARD_RADIUS: f32 = 28.0;
/// How far apart `draw_awards` sets awards of that radius.
const AWARD_SPACING: f32 = 64.4;
/// When the first award lights, and how long after it each of the others does.
const FIRST_AWARD_SECONDS: f32 = 0.4;
const NEXT_AWARD_SECONDS: f32 = 0.35;
const SHARE_WIDTH: f32 = 120.0;
/// The button comes this late, so that a press meant for the game cannot work it.
const SHARE_SECONDS: f32 = 0.8;

impl Play {
    pub(super) fn show_result(
        &mut self,
        frontend: &mut Frontend,
        is_best: bool,
    ) -> Option<Request> {
        let level = self.attempt.game().level();
        if let Some(verdict) = Verdict::of(level, self.attempt.opponent(), &self.message) {
            return self.offer_verdict(frontend, verdict);
        }

        // A board goes on by itself, to the next or to another try, if there is one to go on to.
        if let Game::Board(board) = self.attempt.game()
            && (self.is_in_campaign() || !self.is_won())
        {
            let banner = self.draw_board_result(&mut frontend.canvas, board, is_best);
            return self
                .offer_to_share(frontend, banner)
                .or(self.proceed_once_read());
        }
        self.offer_result_dialog(frontend, is_best)
    }

    pub(super) fn result_color(&self) -> Color {
        if self.is_won() { GOLD } else { RED }
    }

    /// Asks to proceed when a banner has been up for long enough.
    pub(super) fn proceed_once_read(&self) -> Option<Request> {
        (self.age >= RESULT_SECONDS).then_some(Request::Proceed)
    }

    fn is_in_campaign(&self) -> bool {
        !self.attempt.run.campaign().name.is_empty() && self.attempt.run.choices().drill.is_none()
    }

    fn final_score(&self) -> String {
        grouped(self.attempt.game().ledger().score())
    }

    /// Returns where the banner is.
    fn draw_board_result(&self, canvas: &mut Canvas, board: &Board, is_best: bool) -> Rect {
        let caption = match board.goal().end_reason() {
            Some(EndReason::GoalMet) => "Goal met",
            Some(EndReason::Cleared) => "Board clear",
            Some(EndReason::OutOfBalls) => "Out of balls",
            _ => "Board lost",
        };
        let score = self.final_score();
        let text = if !self.is_won() {
            what_is_left(board)
        } else if board.player().tally.assisted {
            tr!("{score} points · assisted, so no record", score)
        } else if is_best {
            tr!("{score} points · a new best", score)
        } else {
            tr!("{score} points", score)
        };

        let color = self.result_color();
        let words = [caption, &self.message, &text];
        let area = banner(canvas, self.view.field, words, color, self.age);

        let timer = Rect::around(area.at(0.5, 1.0) + vec2(0.0, 14.0), vec2(140.0, 5.0));
        skin::meter(canvas, timer, self.age / RESULT_SECONDS, color);
        if let Some(awards) = board.awards() {
            show_awards(canvas, timer.at(0.5, 1.0), awards, self.age);
        }
        area
    }

    /// A button over the banner. Keys and pads cannot work it, as they may still be firing.
    fn offer_to_share(&mut self, frontend: &mut Frontend, banner: Rect) -> Option<Request> {
        if self.age < SHARE_SECONDS || self.attempt.is_test() {
            return None;
        }

        let centre = banner.at(0.5, 0.0) - vec2(0.0, 0.5 * TARGET + 10.0);
        let area = Rect::around(centre, vec2(SHARE_WIDTH, TARGET));
        self.banner_menu
            .run(frontend, &[Item::new(Request::Share, area, "Share")])
    }

    fn offer_verdict(&mut self, frontend: &mut Frontend, verdict: Verdict) -> Option<Request> {
        let dialog = Dialog {
            rows: verdict.rows,
            ..Dialog::new(&verdict.title, verdict.color, self.result_buttons())
        };
        self.ask(frontend, dialog, self.settled_age())
    }

    fn result_buttons(&self) -> Vec<(Request, String)> {
        let mut buttons = Vec::new();
        if self.is_won() && self.is_in_campaign() {
            buttons.push(Request::Proceed.button("Onward"));
        }
        buttons.push(Request::Retry.button("Retry"));
        buttons.push(Request::Select.button("Level select"));
        if !self.attempt.is_test() {
            buttons.push(Request::Share.button("Share"));
        }
        buttons
    }

    fn offer_result_dialog(&mut self, frontend: &mut Frontend, is_best: bool) -> Option<Request> {
        let mut rows = self.attempt.game().stage().map(tally).unwrap_or_default();
        let score_name = if is_best {
            "Score · a new best"
        } else {
            "Score"
        };
        rows.push((score_name.into(), self.final_score()));
        if let Some(par) = self
            .attempt
            .game()
            .board()
            .and_then(|board| board.def().par)
        {
            rows.push(("Par".into(), grouped(par)));
        }

        let stage = self.attempt.game().stage();
        let graded = stage.filter(|stage| self.is_won() && stage.drill().is_none());
        let grade = graded.map(Stage::grade);
        let text = grade.as_ref().map(describe_grade).unwrap_or_default();

        let title = self.message.clone();
        let dialog = Dialog {
            text: &text,
            stamp: grade.map(|grade| grade.letter),
            rows,
            ..Dialog::new(&title, self.result_color(), self.result_buttons())
        };
        self.ask(frontend, dialog, self.settled_age())
    }
}

fn describe_grade(Grade { letter, advice }: &Grade) -> String {
    match advice {
        Some(advice) => tr!(
            "Grade {letter}. For a better one, {advice}.",
            letter,
            advice
        ),
        None => tr!("Grade {letter}. There is none better.", letter),
    }
}

fn what_is_left(board: &Board) -> String {
    let terms = board.goal().terms();
    if !terms.tasks.is_empty() {
        let tasks: Vec<String> = terms.tasks.iter().map(goal_rows::progress).collect();
        return tasks.join(" · ");
    }

    let quota = board.quota();
    if quota.stars_only {
        tr_count!(quota.left, "One star left", "{count} stars left")
    } else {
        tr_count!(quota.left, "One peg left", "{count} pegs left")
    }
}

/// The awards light one by one, under `top`.
fn show_awards(canvas: &mut Canvas, top: Vec2, awards: Awards, age: f32) {
    let earned = [true, awards.beat_par, awards.swept];
    let is_due = |index: usize| age > FIRST_AWARD_SECONDS + NEXT_AWARD_SECONDS * index as f32;
    let lit = array::from_fn(|index| earned[index] && is_due(index));
    let centre = top + vec2(0.0, 44.0);

    canvas.faded(age * 4.0, |canvas| {
        let panel = Rect::around(
            centre + vec2(0.0, 10.0),
            vec2(3.0 * AWARD_SPACING + 20.0, 92.0),
        );
        canvas.rounded(panel, skin::CORNER, NIGHT);
        draw_awards(canvas, centre, AWARD_RADIUS, lit);

        for (index, name) in AWARD_NAMES.into_iter().enumerate() {
            let color = if earned[index] { GOLD } else { MUTED };
            let at = centre + vec2(AWARD_SPACING * (index as f32 - 1.0), 40.0);
            canvas.text(
                name,
                at,
                Style::new(13.0, color)
                    .centred()
                    .fitted(AWARD_SPACING - 3.0)
                    .shadowed(),
            );
        }
    });
}

/// A stage's figures, each with its name.
fn tally(stage: &Stage) -> Vec<(String, String)> {
    let tally = &stage.player().tally;
    let continues_used = stage.player().ledger.continues_used();
    let hits_name = if stage.drill().is_some_and(Drill::is_endless) {
        "Hits taken"
    } else {
        "Ships lost"
    };

    let kills = tr!(
        "{won} of {all}",
        won = tally.kills,
        all = stage.enemies_added()
    );
    let mut rows = vec![("Enemies destroyed".into(), kills)];
    if tally.best_chain > 0 {
        rows.push(("Longest chain".into(), tally.best_chain.to_string()));
    }
    rows.push(("Medals".into(), tally.medals.to_string()));
    rows.push(("Grazes".into(), tally.grazes.to_string()));
    let secrets = stage.def().timeline.iter().filter(|cue| cue.secret).count();
    if secrets > 0 {
        rows.push((
            "Secrets".into(),
            tr!("{found} of {secrets}", found = tally.secrets, secrets),
        ));
    }
    rows.push((hits_name.into(), tally.hits_taken.to_string()));
    if continues_used > 0 {
        rows.push(("Continues used".into(), continues_used.to_string()));
    }
    rows
}
