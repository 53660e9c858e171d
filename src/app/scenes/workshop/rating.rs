//! The bots at work on a draft: how far they have got, and then what they found.

use pegnova::bot::Survey;
use pegnova::math::vec2;
use pegnova::sim::Setup;

use super::open_draft::OpenDraft;
use crate::app::gfx::{Canvas, Rect, Style, Transform};
use crate::app::skin::{self, CYAN, INK, RED};
use crate::app::slice::work_for;
use crate::app::ui::Frontend;

/// How many games the casual bot plays.
const GAMES: u32 = 20;
/// In each frame, the bots get half as long as the last one took, within these limits.
const LEAST_SECONDS: f32 = 0.012;
const MOST_SECONDS: f32 = 0.025;
/// The space between the card and the edges of the area that it is in.
const CARD_MARGIN: f32 = 8.0;

pub struct RatingPanel {
    survey: Survey,
    /// The review of the draft that it rates.
    reviews: u64,
}

impl RatingPanel {
    /// There is none for a draft that cannot be played.
    pub fn new(open: &OpenDraft) -> Option<Self> {
        let library = open.review.library.as_ref().ok()?;
        let bundle = library.bundle(&open.id, None, &[]).ok()?;
        Some(Self {
            survey: Survey::new(Setup::new(bundle), GAMES),
            reviews: open.reviews,
        })
    }

    /// Whether it rates the draft as it now is.
    pub fn is_current(&self, open: &OpenDraft) -> bool {
        self.reviews == open.reviews
    }

    /// Lets the bots play, and draws over the field, which `transform` shows in `area`.
    pub fn run(&mut self, frontend: &mut Frontend, area: Rect, transform: Transform) {
        let seconds = (frontend.seconds / 2.0).clamp(LEAST_SECONDS, MOST_SECONDS);
        work_for(seconds, || self.survey.step());

        let verdict = self.verdict();
        self.ring_unreached_pegs(&mut frontend.canvas, area, transform);
        self.draw_card(&mut frontend.canvas, &verdict, area);
        frontend.status.message = Some(verdict);
    }

    fn verdict(&self) -> String {
        let Survey { games, wins, .. } = self.survey;
        let percent = 100 * wins / games.max(1);
        let rate = format!("Win rate {percent}%: the casual bot won {wins} of {games}.");

        let Some(is_winnable) = self.survey.winnable else {
            return if games < GAMES {
                format!("The casual bot has won {wins} of {games} games…")
            } else {
                format!("{rate} The best bot is trying…")
            };
        };

        let proof = if wins > 0 {
            ""
        } else if is_winnable {
            " The best bot won, so it is possible."
        } else {
            " The best bot lost too."
        };
        format!("{rate}{proof}{}", self.verdict_on_pegs())
    }

    fn verdict_on_pegs(&self) -> String {
        if self.survey.start.board().is_none() {
            return String::new();
        }
        match self.survey.unreached_pegs().count() {
            0 => " Every peg was reached.".into(),
            1 => " No shot reached the peg ringed in red.".into(),
            count => format!(" No shot reached the {count} pegs ringed in red."),
        }
    }

    fn ring_unreached_pegs(&self, canvas: &mut Canvas, area: Rect, transform: Transform) {
        let Some(board) = self.survey.start.board() else {
            return;
        };
        let is_under_way = self.survey.winnable.is_none();
        if is_under_way {
            return;
        }

        canvas.within(area, transform, |canvas| {
            for peg in self.survey.unreached_pegs() {
                canvas.ring(board.solids()[peg].centre(0), 22.0, 3.0, RED);
            }
        });
    }

    /// The verdict over a meter, at the foot of `area`.
    fn draw_card(&self, canvas: &mut Canvas, verdict: &str, area: Rect) {
        let style = Style::new(14.0, INK).centred();
        let width = (area.width() - 2.0 * CARD_MARGIN).min(480.0);
        let lines = canvas.wrap(verdict, width - 24.0, style);
        let height = canvas.line_height(style) * lines.len() as f32 + 32.0;

        let centre = area.at(0.5, 1.0) - vec2(0.0, height / 2.0 + CARD_MARGIN);
        let card = Rect::around(centre, vec2(width, height));
        let (_, meter) = card.inset(11.0).split_bottom(5.0, 0.0);

        skin::panel(canvas, card);
        canvas.lines(&lines, card.at(0.5, 0.0) + vec2(0.0, 9.0), style);
        skin::meter(canvas, meter, self.survey.share_done(), CYAN);
    }
}
