//! A level being played: its opening, play itself, and what follows.

mod buttons;
mod clock;
mod overlays;
mod play_view;
mod requests;
mod session;
mod stops;
mod trial;
mod viewer;

use pegnova::bot::Bot;
use pegnova::math::Vec2;
use pegnova::replay::Recording;
use pegnova::run::Run;
use pegnova::save::Settings;
use pegnova::sim::{Drill, Game, LevelView, Outcome};

pub use clock::Clock;
pub use viewer::Viewer;

use super::{Scene, Transition, number_row};
use crate::app::input::{Action, Device};
use crate::app::ui::hud::Extras;
use crate::app::ui::{Menu, grouped};
use crate::app::view::hud;
use crate::app::{Context, platform};
use buttons::{Buttons, Offer};
use play_view::{Notice, PlayView, Shown};
use requests::Request;
use session::Session;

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
    session: Session,
    view: PlayView,
    buttons: Buttons,
    state: PlayState,
    /// The time since the phase began.
    age: f32,
    /// Some of it was played at less than full speed.
    slowed: bool,
    /// The victory or failure message.
    message: String,
    menu: Menu,
    /// Where a test from the Workshop began.
    trial: Option<Recording>,
}

impl Play {
    /// Plays on from wherever the recording has got to.
    pub fn new(context: &mut Context, run: Run, recording: Recording) -> Self {
        let mut play = Self::under_way(context, run, recording);
        if !matches!(play.session.setup().drill, Some(Drill::Stress { .. })) {
            play.go_on(context);
        }
        play.note_attempt(context);
        play
    }

    fn under_way(context: &mut Context, run: Run, recording: Recording) -> Self {
        let bot = context
            .launch
            .bot
            .map(|skill| Bot::new(skill, recording.setup().seed));
        let session = Session::new(recording, bot);
        let view = PlayView::new(context, session.setup(), session.game());
        let (buttons, message, menu) = (Buttons::new(), String::new(), Menu::default());
        Self {
            run,
            session,
            view,
            buttons,
            state: PlayState::Playing,
            age: 0.0,
            slowed: false,
            message,
            menu,
            trial: None,
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.state, PlayState::Intro | PlayState::Playing)
    }

    fn can_hurry(&self) -> bool {
        self.session.game().board().is_some() || !self.session.is_person()
    }

    fn enter(&mut self, state: PlayState) {
        (self.state, self.age, self.menu) = (state, 0.0, Menu::default());
    }

    /// Puts the attempt so far on record, and returns whether it set a best score.
    fn note_attempt(&self, context: &mut Context) -> bool {
        if self.trial.is_some() {
            return false;
        }
        if self.session.game().tick() > 0 {
            platform::record_to_file(&context.launch, &self.session.recording);
        }
        self.save_voyage(context);
        self.session.is_person() && context.store.note(&self.session.recording, self.slowed)
    }

    fn advance(&mut self, context: &mut Context) {
        self.age += context.seconds;
        match self.state {
            PlayState::Intro => {
                let input = &context.input;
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
                        && matches!(self.session.game(), Game::Board(_))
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
            PlayState::Playing => self.play(context),
            _ => {}
        }
        if !matches!(self.state, PlayState::Paused { .. }) {
            self.view.update(context, self.session.game());
        }
    }

    fn play(&mut self, context: &mut Context) {
        let (view, settings) = (&mut self.view, &context.store.save.settings);
        let (session, field) = (&mut self.session, view.transform());
        if session.is_person() {
            let scale = field.undo(Vec2::X).x - field.undo(Vec2::ZERO).x;
            session.commands.read(
                &context.input,
                settings,
                session.recording.game(),
                |at| self.buttons.spot(at, field),
                scale,
            );
        }
        let hurried = self.can_hurry()
            && (context.input.held(Action::FastForward) || self.buttons.fast_forward_held());
        let speed =
            settings.speed.0.max(Settings::SLOWEST) * if hurried { FAST_FORWARD } else { 1.0 };
        self.slowed |= settings.speed.0 < 1.0;
        let view = &mut self.view;
        self.session
            .advance(context.seconds * speed * view.pace(), |game, events| {
                view.follow(context, game, events)
            });
        if self.session.recording.is_over() || self.session.is_between_stops() {
            self.finish(context);
        } else if self.session.asks_to_continue() {
            self.session.commands.interrupt();
            self.enter(PlayState::Continue);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let won = self.session.game().level().outcome() == Outcome::Won;
        let campaign = self.run.campaign();
        context.audio.play(if won { "win" } else { "lose" });
        let messages = if won {
            &campaign.victories
        } else {
            &campaign.failures
        };
        let plain = match (
            self.session.game().level(),
            self.session.game().level().outcome(),
        ) {
            (_, Outcome::Running) => "Out of time",
            (_, Outcome::Won) => "Cleared!",
            (LevelView::Board(_), _) => "Out of balls",
            (LevelView::Stage(_), _) => "Game over",
        };
        self.message = messages
            .get(context.rng.rand() as usize % messages.len().max(1))
            .map_or(plain, |it| it)
            .into();
        let record = if self.session.is_between_stops() {
            self.save_voyage(context);
            false
        } else {
            self.note_attempt(context)
        };
        self.enter(PlayState::Result { record });
    }

    /// The line over the level's name, such as "Classic 3".
    fn caption(&self) -> String {
        let place = match self.run.campaign().name.as_str() {
            _ if self.trial.is_some() => "Test · T to edit".into(),
            _ if self.session.setup().drill.is_some() => "Practice".into(),
            "" => "Custom".into(),
            name => format!("{name} {}", self.run.index() + 1),
        };
        match self.session.game() {
            _ if self.trial.is_some() => place,
            Game::Stage(_) => format!("{place} · {}", self.session.setup().difficulty.name()),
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
    fn draw(&mut self, context: &mut Context) -> Option<Request> {
        let (setup, game, prompts) = (
            self.session.setup(),
            self.session.game(),
            self.session.is_person(),
        );
        let record = context.store.save.progress.record(&setup.content.id);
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
            thumbs: if prompts && context.input.device == Device::Touch {
                hud::thumb_buttons(game)
            } else {
                Vec::new()
            },
        };
        let (moment, aiming, cursor) = (
            self.session.moment(),
            self.state == PlayState::Playing,
            self.session.commands.aiming_cursor(),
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
        let places = self
            .view
            .draw(context, shown, context.canvas.screen(), extras);
        self.buttons.run(context, &places, &offer)
    }

    fn report(&self, context: &mut Context) {
        let status = &mut context.status;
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

impl Scene for Play {
    /// Starts again if the author has saved a change to this level, or to anything that it uses.
    fn reload(&mut self, context: &mut Context) -> Option<Transition> {
        let (old, new) = (
            self.session.setup(),
            self.run
                .setup(&context.library, self.session.setup().seed)
                .ok()?,
        );
        let follows_files =
            context.launch.reloader.is_some() && self.trial.is_none() && self.voyage().is_none();
        (follows_files && new.content != old.content).then(|| {
            let mut play = Self::under_way(context, self.run.clone(), Recording::new(new));
            play.view.camera.hurry();
            Transition::Replace(Box::new(play))
        })
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let state = self.state;
        let keyed = self.key_request(context);
        if keyed.is_none() {
            self.advance(context);
        }
        if self.state != state {
            // The press that ended one phase must not also work the next one's menu.
            context.input.forget_frame();
        }
        let clicked = if self.state == PlayState::Choosing {
            None
        } else {
            self.draw(context)
        };
        self.report(context);
        let request = keyed.or(clicked).or(self.draw_overlay(context));
        let idle_hands =
            self.session.game().board().is_some() || matches!(self.state, PlayState::Paused { .. });
        let jumps = idle_hands && self.voyage().is_none() && self.trial.is_none();
        let transition = match request {
            Some(request) => self.grant(context, request),
            None => jumps.then(|| number_row(context)).flatten(),
        };
        if transition.is_some() && !matches!(self.state, PlayState::Result { .. }) {
            self.note_attempt(context);
        }
        transition
    }
}
