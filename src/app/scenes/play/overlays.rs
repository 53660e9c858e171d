//! What shows over the field: the opening title, advice, the pause menu, the continue offer and the result.

use pegnova::math::{Vec2, vec2};
use pegnova::save::SaveStore;
use pegnova::sim::pegs::Awards;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Drill, Game, Outcome};

use super::{INTRO_SECONDS, Play, PlayState, RESULT_SECONDS, Request};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, CYAN, GOLD, INK, MUTED, NIGHT, ORANGE, RED};
use crate::app::ui::Frontend;
use crate::app::ui::{Dialog, banner, grouped};
use crate::app::view::draw_awards;
use pegnova::input::Action;

const ADVICE_SECONDS: f32 = 4.0;
const WARNING_SECONDS: f32 = 2.4;
const CONTINUE_SECONDS: f32 = 10.0;
/// A dialog that interrupts play waits this long, so that a press meant for the game cannot answer it.
const SETTLE_SECONDS: f32 = 0.8;

fn buttons<const N: usize>(list: [(Request, &str); N]) -> Vec<(Request, String)> {
    list.into_iter()
        .map(|(request, label)| (request, label.into()))
        .collect()
}

impl Play {
    /// Returns what a dialog, or the passing of time, asked for.
    pub(super) fn draw_overlay(
        &mut self,
        frontend: &mut Frontend,
        store: &mut SaveStore,
    ) -> Option<Request> {
        let (field, age) = (self.view.field, self.age);
        match self.state {
            PlayState::Intro => {
                let level = self.attempt.game().level();
                let par = self
                    .attempt
                    .game()
                    .board()
                    .and_then(|board| board.def().par);
                let caption = self.caption()
                    + &par.map_or(String::new(), |par| format!(" · par {}", grouped(par)));
                let idea = self.idea(frontend);
                // On a large board it makes way, so that the whole board is seen before the zoom.
                let shown = if self.view.camera.shows_all() {
                    INTRO_SECONDS
                } else {
                    INTRO_SECONDS - 0.8
                };
                frontend.canvas.faded((shown - age) * 5.0, |canvas| {
                    banner(canvas, field, [&caption, level.name(), &idea], CYAN, age);
                });
                None
            }
            PlayState::Playing => {
                self.draw_notice(&mut frontend.canvas);
                None
            }
            PlayState::Paused { leaving: false } => {
                let choices = [
                    (Request::Resume, "Resume"),
                    (Request::Retry, "Retry"),
                    (Request::Options, "Options"),
                    (Request::Select, "Level select"),
                    (Request::Title, "Title"),
                ];
                let on_voyage = [
                    (Request::Resume, "Resume"),
                    (Request::Options, "Options"),
                    (Request::Title, "Save and leave"),
                ];
                let choices = if self.voyage().is_some() {
                    buttons(on_voyage)
                } else {
                    buttons(choices)
                };
                let idea = self.idea(frontend);
                self.ask(
                    frontend,
                    Dialog {
                        text: &idea,
                        ..Dialog::new("Paused", CYAN, choices)
                    },
                    age,
                )
            }
            PlayState::Paused { leaving: true } => {
                let dialog = Dialog::new(
                    "Leave this stage?",
                    ORANGE,
                    buttons([(Request::Resume, "Keep flying"), (Request::Title, "Leave")]),
                );
                let again = format!(
                    "Press {} again to go to the title.",
                    frontend.input.name(Action::Quit)
                );
                self.ask(
                    frontend,
                    Dialog {
                        text: &frontend.input.pick(&again, "", ""),
                        ..dialog
                    },
                    age,
                )
            }
            PlayState::Continue => self.offer_continue(frontend, age - SETTLE_SECONDS),
            PlayState::Choosing => self.offer_choice(frontend, store),
            PlayState::Result { .. } if self.voyage().is_some() => self.debrief(frontend),
            PlayState::Result { record } => self.draw_result(frontend, record),
        }
    }

    /// The level's idea, with the names of the controls put in.
    fn idea(&self, frontend: &Frontend) -> String {
        frontend.input.fill_prompt(
            self.attempt.game().level().idea(),
            self.attempt.game().ledger().rules(),
        )
    }

    fn ask(
        &mut self,
        frontend: &mut Frontend,
        dialog: Dialog<Request>,
        age: f32,
    ) -> Option<Request> {
        if age < 0.0 {
            return None;
        }
        frontend.status.cover_buttons();
        Dialog {
            buttons: self.choices_in_test(dialog.buttons),
            ..dialog
        }
        .run(frontend, &mut self.menu, age)
    }

    fn offer_continue(&mut self, frontend: &mut Frontend, age: f32) -> Option<Request> {
        let ledger = self.attempt.game().ledger();
        let title = format!("Continue? {:.0}", (CONTINUE_SECONDS - age).ceil());
        let text = if ledger.rules().lives.continue_resets_score {
            "Your score starts again."
        } else {
            "It is marked on your record."
        };
        let rows = vec![("Continues left".into(), ledger.continues_left().to_string())];
        let dialog = Dialog::new(
            &title,
            ORANGE,
            buttons([
                (Request::Continue(true), "Continue"),
                (Request::Continue(false), "Give up"),
            ]),
        );
        self.ask(
            frontend,
            Dialog {
                text,
                rows,
                ..dialog
            },
            age,
        )
        .or((age >= CONTINUE_SECONDS).then_some(Request::Continue(false)))
    }

    fn draw_result(&mut self, frontend: &mut Frontend, record: bool) -> Option<Request> {
        let (game, message) = (self.attempt.game(), self.message.clone());
        let won = game.level().outcome() == Outcome::Won;
        let color = if won { GOLD } else { RED };
        let in_campaign =
            !self.run.campaign().name.is_empty() && self.run.choices().drill.is_none();
        let score = grouped(game.ledger().score());
        if let Game::Board(board) = game
            && (in_campaign || !won)
        {
            let noun = if board.quota().stars_only {
                "star"
            } else {
                "peg"
            };
            let (caption, text) = match (won, board.quota().left) {
                (true, _) if board.player().tally.assisted => (
                    "Board clear",
                    format!("{score} points · assisted, so no record"),
                ),
                (true, _) => (
                    "Board clear",
                    format!(
                        "{score} points{}",
                        if record { " · a new best" } else { "" }
                    ),
                ),
                (false, 1) => ("Out of balls", format!("One {noun} left")),
                (false, left) => ("Out of balls", format!("{left} {noun}s left")),
            };
            let area = banner(
                &mut frontend.canvas,
                self.view.field,
                [caption, &message, &text],
                color,
                self.age,
            );
            let timer = Rect::around(area.at(0.5, 1.0) + vec2(0.0, 14.0), vec2(140.0, 5.0));
            skin::meter(
                &mut frontend.canvas,
                timer,
                self.age / RESULT_SECONDS,
                color,
            );
            if let Some(awards) = board.awards() {
                show_awards(&mut frontend.canvas, timer.at(0.5, 1.0), awards, self.age);
            }
            return (self.age >= RESULT_SECONDS).then_some(Request::Proceed);
        }

        let mut rows = game.stage().map(tally).unwrap_or_default();
        rows.push((
            if record {
                "Score · a new best"
            } else {
                "Score"
            }
            .into(),
            score,
        ));
        let mut choices = buttons([(Request::Retry, "Retry"), (Request::Select, "Level select")]);
        if won && in_campaign {
            choices.insert(0, (Request::Proceed, "Onward".into()));
        }
        self.ask(
            frontend,
            Dialog {
                rows,
                ..Dialog::new(&message, color, choices)
            },
            self.age - SETTLE_SECONDS,
        )
    }

    fn draw_notice(&self, canvas: &mut Canvas) {
        let (Some(notice), field) = (&self.view.notice, self.view.field) else {
            return;
        };
        let left = if notice.warning {
            WARNING_SECONDS
        } else {
            ADVICE_SECONDS
        } - notice.age;
        if left <= 0.0 {
            return;
        }
        canvas.faded((notice.age * 6.0).min(left * 3.0), |canvas| {
            if notice.warning {
                let middle = field.at(0.5, 0.55);
                canvas.streak(
                    middle,
                    vec2(field.width(), 0.0),
                    90.0,
                    RED.mix(NIGHT, 0.6).fade(0.9),
                );
                canvas.text(
                    "WARNING",
                    middle - vec2(0.0, 28.0),
                    CAPTION.tracked(0.6).centred().shadowed(),
                );
                canvas.text(
                    &notice.text,
                    middle + vec2(0.0, 6.0),
                    Style::new(38.0, INK)
                        .fading_to(RED)
                        .centred()
                        .fitted(field.width() - 24.0),
                );
                return;
            }
            let style = Style::new((field.width() / 29.0).clamp(15.0, 19.0), INK)
                .centred()
                .shadowed();
            let lines = canvas.wrap(&notice.text, field.width() - 40.0, style);
            // It goes under the field if there is room, and otherwise keeps clear of a launcher and of a boss's bar.
            let drop = match self.attempt.game().board() {
                _ if canvas.screen().max.y - field.max.y > 220.0 => field.height() + 24.0,
                Some(_) => field.height() * 0.2,
                None => 70.0,
            };
            let top = vec2(field.centre().x, field.min.y + drop);
            let widest = lines
                .iter()
                .map(|line| canvas.text_width(line, style))
                .fold(0.0, f32::max);
            let size = vec2(
                widest + 12.0,
                canvas.line_height(style) * lines.len() as f32,
            );
            // Enemy fire has to show through it.
            let opacity = if self.attempt.game().board().is_some() {
                0.82
            } else {
                0.4
            };
            canvas.rounded(
                Rect::around(top + vec2(0.0, size.y / 2.0), size).inset(-5.0),
                10.0,
                NIGHT.fade(opacity),
            );
            canvas.lines(&lines, top, style);
        });
    }
}

/// The awards light one by one, under `top`.
fn show_awards(canvas: &mut Canvas, top: Vec2, awards: Awards, age: f32) {
    let earned = [true, awards.beat_par, awards.swept];
    let centre = top + vec2(0.0, 44.0);
    canvas.faded(age * 4.0, |canvas| {
        canvas.streak(
            centre + vec2(0.0, 10.0),
            vec2(260.0, 0.0),
            110.0,
            NIGHT.fade(0.95),
        );
        draw_awards(
            canvas,
            centre,
            28.0,
            std::array::from_fn(|it| earned[it] && age > 0.4 + 0.35 * it as f32),
        );
        for (index, name) in ["Clear", "Over par", "All pegs"].into_iter().enumerate() {
            let style = Style::new(13.0, if earned[index] { GOLD } else { MUTED })
                .centred()
                .shadowed();
            canvas.text(
                name,
                centre + vec2(64.4 * (index as f32 - 1.0), 40.0),
                style,
            );
        }
    });
}

fn tally(stage: &Stage) -> Vec<(String, String)> {
    let tally = &stage.player().tally;
    let rows = [
        (
            "Enemies destroyed",
            format!("{} of {}", tally.kills, stage.enemies_added()),
            true,
        ),
        (
            "Longest chain",
            tally.best_chain.to_string(),
            tally.best_chain > 0,
        ),
        ("Medals", tally.medals.to_string(), true),
        ("Grazes", tally.grazes.to_string(), true),
        (
            if stage.drill().is_some_and(Drill::is_endless) {
                "Hits taken"
            } else {
                "Ships lost"
            },
            tally.hits_taken.to_string(),
            true,
        ),
        (
            "Continues used",
            stage.player().ledger.continues_used().to_string(),
            stage.player().ledger.continues_used() > 0,
        ),
    ];
    rows.into_iter()
        .filter(|(.., shown)| *shown)
        .map(|(name, figure, _)| (name.into(), figure))
        .collect()
}
