//! A level being played: its opening, play itself, and what follows.

mod buttons;
mod overlays;
mod play_view;
mod requests;
mod stops;
mod test_play;
mod viewer;

use pegnova::content::Library;
use pegnova::play::Attempt;
use pegnova::save::SaveStore;
use pegnova::sim::EndReason;
use pegnova::theme::sounds;

use pegnova::math::Vec2;
use pegnova::replay::Recording;
use pegnova::run::Run;
use pegnova::save::{Save, Settings};
use pegnova::sim::{Drill, Game, Outcome};

pub use viewer::Viewer;

use super::route::{Route, Transition, number_row};
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::ui::Frontend;
use crate::app::ui::hud::Extras;
use crate::app::ui::{Menu, grouped};
use crate::app::view::Moment;
use crate::app::view::hud;
use buttons::{Buttons, Offer};
use pegnova::input::{Action, Device};
use play_view::{Notice, PlayView, Shown};
use requests::Request;

const INTRO_SECONDS: f32 = 2.6;
/// How long a board's last message shows before the next attempt starts.
const RESULT_SECONDS: f32 = 3.0;
const FAST_FORWARD: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum PlayState {
    Intro,
    Playing,
    /// `leaving` asks whether to leave, in place of the usual menu.
    Paused {
        leaving: bool,
    },
    /// The last life is gone, and a continue is on offer.
    Continue,
    Result {
        record: bool,
    },
    /// A voyage shows its cards or its map.
    Choosing,
}

pub struct Play {
    run: Run,
    attempt: Attempt,
    view: PlayView,
    buttons: Buttons,
    state: PlayState,
    /// The time since the phase began.
    age: f32,

    /// The victory or failure message.
    message: String,
    menu: Menu,
}

impl Play {
    /// Plays on from wherever the recording has got to.
    pub fn new(
        frontend: &mut Frontend,
        store: &mut SaveStore,
        overrides: &Overrides,
        run: Run,
        attempt: Attempt,
    ) -> Self {
        let mut play = Self::under_way(frontend, run, attempt);
        if !matches!(play.attempt.setup().drill, Some(Drill::Stress { .. })) {
            play.go_on(frontend, store);
        }
        play.note_attempt(store, overrides);
        play
    }

    /// Plays at once, with no opening.
    pub fn restarted(frontend: &mut Frontend, run: Run, attempt: Attempt) -> Self {
        let mut play = Self::under_way(frontend, run, attempt);
        play.view.camera.hurry();
        play
    }

    fn under_way(frontend: &mut Frontend, run: Run, attempt: Attempt) -> Self {
        let view = PlayView::new(frontend, attempt.setup(), attempt.game());
        let (buttons, message, menu) = (Buttons::new(), String::new(), Menu::default());
        Self {
            run,
            attempt,
            view,
            buttons,
            state: PlayState::Playing,
            age: 0.0,

            message,
            menu,
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.state, PlayState::Intro | PlayState::Playing)
    }

    fn can_hurry(&self) -> bool {
        self.attempt.game().board().is_some() || !self.attempt.is_person()
    }

    fn enter(&mut self, state: PlayState) {
        (self.state, self.age, self.menu) = (state, 0.0, Menu::default());
    }

    /// Puts the attempt so far on record, and returns whether it set a best score.
    fn note_attempt(&self, store: &mut SaveStore, overrides: &Overrides) -> bool {
        if !self.attempt.is_test() && self.attempt.game().tick() > 0 {
            platform::record_to_file(overrides, &self.attempt.recording);
        }
        self.attempt.record(store)
    }

    fn advance(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        self.age += frontend.seconds;
        match self.state {
            PlayState::Intro => {
                let input = &frontend.input;
                let skipped = input.presses().any(|it| {
                    it.is_pointer()
                        || input.does(it, Action::Fire)
                        || input.does(it, Action::Confirm)
                });
                if skipped || self.age >= INTRO_SECONDS.max(self.view.camera.opening_seconds()) {
                    self.view.camera.hurry();
                    // A touch screen has no room for the list of controls.
                    if input.device == Device::Touch
                        && self.run.index() == 0
                        && matches!(self.attempt.game(), Game::Board(_))
                    {
                        self.view.notice = Some(Notice {
                            text: "Drag to aim, and lift to fire.".into(),
                            warning: false,
                            age: 0.0,
                        });
                    }
                    self.enter(PlayState::Playing);
                }
            }
            PlayState::Playing => self.play(frontend, store, overrides),
            _ => {}
        }
        if !matches!(self.state, PlayState::Paused { .. }) {
            self.view.update(frontend, self.attempt.game());
        }
    }

    fn play(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        let (view, settings) = (&mut self.view, &store.save.settings);
        let (attempt, field) = (&mut self.attempt, view.transform());
        if attempt.is_person() {
            let scale = field.undo(Vec2::X).x - field.undo(Vec2::ZERO).x;
            attempt.commands.read(
                &frontend.input,
                settings,
                attempt.recording.game(),
                |at| self.buttons.spot(at, field),
                scale,
            );
        }
        let hurried = self.can_hurry()
            && (frontend.input.held(Action::FastForward) || self.buttons.fast_forward_held());
        let speed =
            settings.speed.0.max(Settings::SLOWEST) * if hurried { FAST_FORWARD } else { 1.0 };
        if settings.speed.0 < 1.0 {
            self.attempt.mark_slowed();
        }
        let view = &mut self.view;
        self.attempt
            .advance(frontend.seconds * speed * view.pace(), |game, events| {
                view.follow(frontend, game, events)
            });
        if self.attempt.recording.is_over() || self.attempt.is_between_stops() {
            self.finish(frontend, store, overrides);
        } else if self.attempt.asks_to_continue() {
            self.attempt.commands.interrupt();
            self.enter(PlayState::Continue);
        }
    }

    fn finish(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        let won = self.attempt.game().level().outcome() == Outcome::Won;
        let campaign = self.run.campaign();
        frontend.audio.play(if won {
            sounds::LEVEL_WON
        } else {
            sounds::LEVEL_LOST
        });
        let messages = if won {
            &campaign.victories
        } else {
            &campaign.failures
        };
        let plain = match self.attempt.game().level().goal().end_reason() {
            // Only the limit on a replay's length stops a level that has not ended.
            None => "Out of time",
            Some(EndReason::OutOfBalls) => "Out of balls",
            Some(_) if won => "Cleared!",
            Some(_) => "Game over",
        };
        self.message = messages
            .get(frontend.rng.rand() as usize % messages.len().max(1))
            .map_or(plain, |it| it)
            .into();
        let record = if self.attempt.is_between_stops() {
            self.attempt.save_voyage(store);
            false
        } else {
            self.note_attempt(store, overrides)
        };
        self.enter(PlayState::Result { record });
    }

    /// The line over the level's name, such as "Classic 3".
    fn caption(&self) -> String {
        let place = match self.run.campaign().name.as_str() {
            _ if self.attempt.is_test() => "Test · T to edit".into(),
            _ if self.attempt.setup().drill.is_some() => "Practice".into(),
            "" => "Custom".into(),
            name => format!("{name} {}", self.run.index() + 1),
        };
        match self.attempt.game() {
            _ if self.attempt.is_test() => place,
            Game::Stage(_) => format!("{place} · {}", self.attempt.setup().difficulty.name()),
            Game::Board(board) if board.player().tally.assisted => format!("{place} · assisted"),
            Game::Board(_) => place,
            Game::Voyage(voyage) => {
                format!(
                    "Stop {} of {}",
                    voyage.journey().route.len(),
                    voyage.map().len()
                )
            }
        }
    }

    /// Draws the field and the HUD, and returns what the HUD's buttons asked for.
    fn draw(&mut self, frontend: &mut Frontend, save: &Save) -> Option<Request> {
        let (setup, game, prompts) = (
            self.attempt.setup(),
            self.attempt.game(),
            self.attempt.is_person(),
        );
        let record = save.progress.record(&setup.content.id);
        let note = match (
            game,
            record.and_then(|it| it.best(setup.difficulty, &setup.content.rules.name)),
        ) {
            (Game::Board(_), _) => {
                format!("Total {}", grouped(self.run.total(self.view.score.0)))
            }
            (Game::Voyage(_), _) => format!("Seed {}", setup.seed),
            (_, Some(best)) => hud::describe_best(best),
            _ => setup.content.rules.name.clone(),
        };
        let offer = Offer {
            back: self.is_live()
                || matches!(self.state, PlayState::Result { .. }) && game.board().is_some(),
            live: self.is_live(),
            fast_forward: self.can_hurry(),
            thumbs: if prompts && frontend.input.device == Device::Touch {
                hud::thumb_buttons(game)
            } else {
                Vec::new()
            },
        };
        let (moment, aiming, cursor) = (
            Moment {
                tick: game.level().tick(),
                blend: self.attempt.blend(),
            },
            self.state == PlayState::Playing,
            self.attempt.commands.aiming_cursor(),
        );
        let shown = Shown {
            setup,
            game,
            moment,
            caption: self.caption(),
            note,
            aiming,
            cursor,
            prompts,
        };
        let extras = Extras {
            fast_forward: offer.fast_forward,
            thumb_row: !offer.thumbs.is_empty(),
        };
        let places = self.view.draw(
            frontend,
            &save.settings,
            shown,
            frontend.canvas.screen(),
            extras,
        );
        self.buttons.run(frontend, &places, &offer)
    }

    fn report(&self, frontend: &mut Frontend) {
        let status = &mut frontend.status;
        status.scene = match self.state {
            PlayState::Intro => "intro",
            PlayState::Playing => "play",
            PlayState::Paused { .. } => "paused",
            PlayState::Continue => "continue",
            PlayState::Result { .. } => "result",
            PlayState::Choosing => return,
        };
        status.total = self.run.total(status.score);
        status.message =
            matches!(self.state, PlayState::Result { .. }).then(|| self.message.clone());
    }
}

impl Play {
    /// Starts again if the author has saved a change to this level, or to anything that it uses.
    pub fn reload(&self, library: &Library) -> Option<Transition> {
        if self.attempt.is_test() || self.voyage().is_some() {
            return None;
        }

        let old = self.attempt.setup();
        let new = self.run.setup(library, old.seed).ok()?;
        if new.content == old.content {
            return None;
        }

        Some(Transition::Replace(Route::Restart {
            run: self.run.clone(),
            recording: Box::new(Recording::new(new)),
        }))
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        store: &mut SaveStore,
        overrides: &Overrides,
    ) -> Option<Transition> {
        let state = self.state;
        let keyed = self.key_request(frontend);
        if keyed.is_none() {
            self.advance(frontend, store, overrides);
        }
        if self.state != state {
            // The press that ended one phase must not also work the next one's menu.
            frontend.input.forget_frame();
        }
        let clicked = if self.state == PlayState::Choosing {
            None
        } else {
            self.draw(frontend, &store.save)
        };
        self.report(frontend);
        let request = keyed.or(clicked).or(self.draw_overlay(frontend, store));
        let idle_hands =
            self.attempt.game().board().is_some() || matches!(self.state, PlayState::Paused { .. });
        let jumps = idle_hands && self.voyage().is_none() && !self.attempt.is_test();
        let transition = match request {
            Some(request) => self.grant(frontend, store, request),
            None => jumps
                .then(|| number_row(&frontend.input, library))
                .flatten(),
        };
        if transition.is_some() && !matches!(self.state, PlayState::Result { .. }) {
            self.note_attempt(store, overrides);
        }
        transition
    }
}
