//! The bots at work on a draft: a progress bar, and then what they found.

use pegnova::bot::Survey;
use pegnova::math::vec2;
use pegnova::sim::Setup;

use super::open_draft::OpenDraft;
use crate::app::gfx::{Rect, Style, Transform};
use crate::app::platform;
use crate::app::skin::{self, CYAN, INK, RED};
use crate::app::ui::Frontend;

const GAMES: u32 = 20;
/// The bots get this long in each frame, or half as long as the last one took if that is more.
const LEAST_SECONDS: f32 = 0.012;

pub struct RatingPanel {
    survey: Survey,
    /// The review of the draft that it rates.
    pub reviews: u64,
}

impl RatingPanel {
    pub fn new(open: &OpenDraft) -> Option<Self> {
        let bundle = open
            .review
            .library
            .as_ref()
            .ok()?
            .bundle(&open.id, None, &[])
            .ok()?;
        Some(Self {
            survey: Survey::new(Setup::new(bundle), GAMES),
            reviews: open.reviews,
        })
    }

    fn verdict(&self) -> String {
        let Survey {
            games,
            wins,
            winnable,
            ..
        } = self.survey;
        let rate = format!(
            "Win rate {}%: the casual bot won {wins} of {games}.",
            100 * wins / games.max(1)
        );
        let proof = match winnable {
            None if games < GAMES => {
                return format!("The casual bot has won {wins} of {games} games…");
            }
            None => return format!("{rate} The best bot is trying…"),
            Some(_) if wins > 0 => "",
            Some(true) => " The best bot won, so it is possible.",
            Some(false) => " The best bot lost too.",
        };
        let pegs = match self.survey.unreached_pegs().count() {
            _ if self.survey.start.board().is_none() => String::new(),
            0 => " Every peg was reached.".into(),
            1 => " No shot reached the peg ringed in red.".into(),
            count => format!(" No shot reached the {count} pegs ringed in red."),
        };
        format!("{rate}{proof}{pegs}")
    }

    /// Lets the bots play, and draws over the field in `area`.
    pub fn run(&mut self, frontend: &mut Frontend, area: Rect, field: Transform) {
        let until = platform::seconds() + f64::from(LEAST_SECONDS.max(frontend.seconds / 2.0));
        while self.survey.step() && platform::seconds() < until {}
        let (canvas, text, style) = (
            &mut frontend.canvas,
            self.verdict(),
            Style::new(14.0, INK).centred(),
        );
        if let Some(board) = self
            .survey
            .start
            .board()
            .filter(|_| self.survey.winnable.is_some())
        {
            canvas.within(area, field, |canvas| {
                for (_, solid, _) in self
                    .survey
                    .unreached_pegs()
                    .filter_map(|peg| board.solids().nth(peg))
                {
                    canvas.ring(solid.centre(0), 22.0, 3.0, RED);
                }
            });
        }
        let width = (area.width() - 16.0).min(480.0);
        let lines = canvas.wrap(&text, width - 24.0, style);
        let height = canvas.line_height(style) * lines.len() as f32 + 32.0;
        let card = Rect::around(
            area.at(0.5, 1.0) - vec2(0.0, height / 2.0 + 8.0),
            vec2(width, height),
        );
        skin::panel(canvas, card);
        canvas.lines(&lines, card.at(0.5, 0.0) + vec2(0.0, 9.0), style);
        skin::meter(
            canvas,
            card.inset(11.0).split_bottom(5.0, 0.0).1,
            self.survey.share_done(),
            CYAN,
        );
        frontend.status.message = Some(text);
    }
}
