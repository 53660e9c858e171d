//! What play puts on show under its overlays, and what it tells scripts.

use pegnova::input::Device;
use pegnova::language::{grouped, tr};
use pegnova::play::Opponent;
use pegnova::replay::Ghost;
use pegnova::run::{Best, Progress};
use pegnova::save::Save;
use pegnova::sim::Difficulty;
use pegnova::sim::Game;

use super::buttons::Offer;
use super::play_view::Shown;
use super::requests::Request;
use super::verdict::side_name;
use super::{Play, PlayState};
use crate::app::status::Status;
use crate::app::ui::Frontend;
use crate::app::ui::hud::Extras;
use crate::app::view::{Moment, hud};

impl Play {
    /// Draws the field and the HUD, and returns what the HUD's buttons asked for.
    pub(super) fn draw(&mut self, frontend: &mut Frontend, save: &Save) -> Option<Request> {
        // A voyage's cards and map take the whole screen.
        if self.state == PlayState::Choosing {
            return None;
        }

        let game = self.attempt.game();
        let shown = Shown {
            setup: self.attempt.setup(),
            game,
            moment: Moment {
                tick: game.level().tick(),
                blend: self.attempt.blend(),
            },
            caption: self.caption(),
            note: self.note(&save.progress),
            aiming: self.state == PlayState::Playing,
            cursor: self.attempt.commands.aiming_cursor(),
            prompts: self.attempt.is_person(),
            ghost: self.attempt.ghost(),
        };
        let offer = self.offer(frontend.input.device);
        let extras = Extras {
            fast_forward: offer.fast_forward,
            thumb_row: !offer.thumbs.is_empty(),
        };

        let screen = frontend.canvas.screen();
        let places = self.view.draw(frontend, shown, screen, extras);
        self.buttons.run(frontend, &places, &offer)
    }

    fn offer(&self, device: Device) -> Offer {
        let thumbs = if self.attempt.is_person() && device == Device::Touch {
            hud::thumb_buttons(self.attempt.game())
        } else {
            Vec::new()
        };

        Offer {
            back: self.state.is_live() || (self.state.is_result() && self.is_on_board()),
            live: self.state.is_live(),
            fast_forward: self.can_fast_forward(),
            thumbs,
        }
    }

    /// The line over the level's name, such as "Classic 3".
    pub(super) fn caption(&self) -> String {
        if self.attempt.is_test() {
            return "Test · T to edit".into();
        }

        match (self.attempt.opponent(), self.attempt.game().board()) {
            (Some(Opponent::Ghost(ghost)), _) => {
                return tr!("To beat: {score}", score = grouped(ghost.final_score()));
            }
            (Some(opponent), Some(board)) => {
                return tr!(
                    "Duel · {player}",
                    player = side_name(board.at_launcher(), opponent)
                );
            }
            _ => {}
        }

        let setup = self.attempt.setup();
        let campaign = &self.attempt.run.campaign().name;
        let place = if setup.drill.is_some() {
            "Practice".into()
        } else if self.attempt.run.choices().daily.is_some() {
            "Daily".into()
        } else if campaign.is_empty() {
            "Custom".into()
        } else {
            tr!(
                "{campaign} {number}",
                campaign,
                number = self.attempt.run.index() + 1
            )
        };

        match self.attempt.game() {
            Game::Stage(_) => match setup.difficulty {
                Difficulty::Easy => tr!("{place} · easy", place),
                Difficulty::Normal => tr!("{place} · normal", place),
                Difficulty::Hard => tr!("{place} · hard", place),
            },
            Game::Board(board) if board.player().tally.assisted => tr!("{place} · assisted", place),
            Game::Board(_) => place,
            Game::Voyage(voyage) => {
                let stop = voyage.journey().route.len();
                tr!("Stop {stop} of {stops}", stop, stops = voyage.map().len())
            }
        }
    }

    /// The line under the score.
    fn note(&self, progress: &Progress) -> String {
        if let Some(note) = self.opponents_score() {
            return note;
        }
        if self.attempt.is_unranked() {
            return "Altered, so no record".into();
        }
        let setup = self.attempt.setup();

        let run = &self.attempt.run;
        if let Some(day) = run.choices().daily {
            return day.to_string();
        }

        match self.attempt.game() {
            Game::Board(_) if !run.campaign().is_run() => String::new(),
            Game::Board(_) => tr!(
                "Total {score}",
                score = grouped(run.total(self.view.score.0))
            ),
            Game::Voyage(_) => tr!("Seed {seed}", seed = setup.seed),
            Game::Stage(_) => {
                let rules = &setup.content.rules.name;
                let best = self.best(progress);
                best.map_or_else(|| rules.clone(), hud::describe_best)
            }
        }
    }

    /// Such as "Player 2: 1,200".
    fn opponents_score(&self) -> Option<String> {
        let opponent = self.attempt.opponent()?;
        if let Opponent::Ghost(ghost) = opponent {
            return Some(tr!("The ghost: {score}", score = grouped(ghost.score())));
        }

        let board = self.attempt.game().board()?;
        let waiting = board
            .players()
            .ids()
            .find(|side| *side != board.at_launcher())?;
        let score = board.players()[waiting].ledger.score();
        Some(tr!(
            "{name}: {text}",
            name = side_name(waiting, opponent),
            text = grouped(score)
        ))
    }

    /// The best score so far at what is being played.
    pub(super) fn best<'a>(&self, progress: &'a Progress) -> Option<&'a Best> {
        let setup = self.attempt.setup();
        let record_id = self
            .attempt
            .recording
            .marks
            .ranking
            .record_id(&setup.content.id)?;
        progress.record(&record_id)?.best(setup)
    }

    pub(super) fn report(&self, status: &mut Status) {
        status.scene = match self.state {
            PlayState::Intro => "intro",
            PlayState::Playing => "play",
            PlayState::Paused | PlayState::Leaving(_) => "paused",
            PlayState::Continue => "continue",
            PlayState::Result => "result",
            // The cards and the map report for themselves.
            PlayState::Choosing => return,
        };
        let duel = self.attempt.game().board().filter(|board| board.is_duel());
        status.player = duel.map(|board| board.at_launcher().number());
        status.ghost_score = self.attempt.ghost().map(Ghost::score);
        status.total = self.attempt.run.total(status.score);
        status.message = self.state.is_result().then(|| self.message.clone());
    }
}
