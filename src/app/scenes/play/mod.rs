//! A level being played: its opening, play itself, and what follows.

mod clock;
mod overlays;
mod picture;
mod session;

use pegnova::bot::Bot;
use pegnova::content::Error;

use pegnova::replay::Replay;
use pegnova::run::{Next, Run};
use pegnova::sim::{Game, Outcome};

use super::ending::Ending;
use super::select::Select;
use super::title::Title;
use super::{Scene, Transition, number_row, to};
use crate::app::input::Action;
use crate::app::ui::Menu;
use crate::app::{Context, platform};
use picture::Picture;
use session::{Player, Session};

const INTRO_SECONDS: f32 = 2.6;
/// How long a board's last message shows before the next attempt starts.
const RESULT_SECONDS: f32 = 3.0;
const FAST_FORWARD: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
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
}

/// What the player can ask for from a button or a key.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Pause,
    Resume,
    Retry,
    /// Goes on from a result: to the next level, the ending, or another try.
    Proceed,
    Continue(bool),
    Back,
    Select,
    Title,
}

/// Where the level came from.
#[derive(Clone)]
enum Origin {
    Run(Run),
    Replay(Box<Replay>),
}

pub struct Play {
    origin: Origin,
    session: Session,
    picture: Picture,
    phase: Phase,
    /// The time since the phase began.
    age: f32,
    /// The victory or failure message.
    message: String,
    menu: Menu,
}

impl Play {
    pub fn of_run(context: &mut Context, run: Run) -> Result<Self, Error> {
        let seed = context.launch.seed.unwrap_or_else(|| context.dice.rand().into());
        let setup = run.setup(&context.launch.library, seed)?;
        let player =
            context.launch.bot.map_or(Player::Person, |skill| Player::Bot(Box::new(Bot::new(skill, seed))));
        Ok(Self::new(context, Origin::Run(run), Session::new(setup, player)))
    }

    pub fn of_replay(context: &mut Context, replay: Replay) -> Self {
        let session =
            Session::new(replay.setup.clone(), Player::Replay(replay.input.play(), replay.end.tick));
        Self::new(context, Origin::Replay(Box::new(replay)), session)
    }

    fn new(context: &mut Context, origin: Origin, session: Session) -> Self {
        let picture = Picture::new(context, &session);
        let stress = matches!(session.setup().drill, Some(pegnova::sim::Drill::Stress { .. }));
        let phase = if stress { Phase::Playing } else { Phase::Intro };
        let mut play =
            Self { origin, session, picture, phase, age: 0.0, message: String::new(), menu: Menu::default() };
        play.note_attempt(context);
        play
    }

    fn run(&self) -> Option<&Run> {
        if let Origin::Run(run) = &self.origin { Some(run) } else { None }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age, self.menu) = (phase, 0.0, Menu::default());
    }

    /// Puts the attempt so far on record, and returns whether it set a best score.
    fn note_attempt(&mut self, context: &mut Context) -> bool {
        if self.session.game().tick() > 0 {
            platform::keep_replay(&context.launch, self.session.recording());
        }
        self.session.is_person() && context.progress.note(self.session.recording())
    }

    fn advance(&mut self, context: &mut Context) {
        self.age += context.seconds;
        match self.phase {
            Phase::Intro => {
                let skipped = context.input.pressed(Action::Fire) || context.input.pressed(Action::Confirm);
                if skipped || self.age >= INTRO_SECONDS.max(self.picture.camera.opening_seconds()) {
                    self.picture.camera.hurry();
                    self.enter(Phase::Playing);
                }
            }
            Phase::Playing => self.play(context),
            _ => {}
        }
        if !matches!(self.phase, Phase::Paused { .. }) {
            self.picture.update(context, self.session.game());
        }
    }

    fn play(&mut self, context: &mut Context) {
        let picture = &mut self.picture;
        let hurried = context.input.held(Action::FastForward) || picture.fast_forward_held();
        let can_hurry = self.session.game().board().is_some() || !self.session.is_person();
        let speed = if picture.effects.freeze_seconds > 0.0 {
            0.0
        } else if hurried && can_hurry {
            FAST_FORWARD
        } else {
            1.0
        };
        self.session.read(&context.input, |pointer| picture.to_field(pointer));
        self.session.advance(context.seconds * speed, |game, events| picture.follow(game, events));
        if self.session.is_over() {
            self.finish(context);
        } else if self.session.asks_to_continue() {
            self.session.interrupt();
            self.enter(Phase::Continue);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let won = self.session.game().outcome() == Outcome::Won;
        let campaign = self.run().map(|run| run.campaign().clone()).unwrap_or_default();
        let messages = if won { &campaign.victories } else { &campaign.failures };
        let plain = match (self.session.game(), self.session.game().outcome()) {
            (_, Outcome::Running) => "End of the replay",
            (_, Outcome::Won) => "Cleared!",
            (Game::Board(_), _) => "Out of balls",
            (Game::Stage(_), _) => "Game over",
        };
        self.message =
            messages.get(context.dice.rand() as usize % messages.len().max(1)).map_or(plain, |it| it).into();
        let record = self.note_attempt(context);
        self.enter(Phase::Result { record });
    }

    /// Hands are still flying as a stage stops, so only its dialog can end the run there.
    fn ignores_stray_keys(&self) -> bool {
        self.session.game().stage().is_some() && matches!(self.phase, Phase::Continue | Phase::Result { .. })
    }

    fn key_request(&self, context: &Context) -> Option<Request> {
        let (input, on_board) = (&context.input, self.session.game().board().is_some());
        let live = matches!(self.phase, Phase::Intro | Phase::Playing);
        let lost_focus = input.focus_lost && self.session.is_person();
        if self.ignores_stray_keys() {
            return None;
        }
        [
            (input.pressed(Action::Quit), Request::Back),
            (input.pressed(Action::Retry) && (on_board || !live), Request::Retry),
            (live && (input.pressed(Action::Pause) || lost_focus), Request::Pause),
            (matches!(self.phase, Phase::Paused { .. }) && input.pressed(Action::Pause), Request::Resume),
        ]
        .into_iter()
        .find_map(|(asked, request)| asked.then_some(request))
    }

    fn grant(&mut self, context: &mut Context, request: Request) -> Option<Transition> {
        let live = matches!(self.phase, Phase::Intro | Phase::Playing);
        // Q sits next to WASD, so in a stage it asks first.
        let asks = request == Request::Back && live && self.session.game().stage().is_some();
        match request {
            _ if asks || request == Request::Pause => {
                self.session.interrupt();
                self.enter(Phase::Paused { leaving: asks });
            }
            Request::Pause | Request::Resume => self.enter(Phase::Playing),
            Request::Continue(taken) => {
                self.session.answer_continue(taken);
                self.enter(Phase::Playing);
            }
            Request::Retry => return self.restart(context, self.origin.clone()),
            Request::Proceed => return self.proceed(context),
            Request::Select => return to(Select::new(self.run().map(|run| run.campaign().clone()))),
            Request::Back | Request::Title => return to(Title::new(context)),
        }
        None
    }

    fn proceed(&mut self, context: &mut Context) -> Option<Transition> {
        let Some(mut run) = self.run().cloned() else { return self.restart(context, self.origin.clone()) };
        let total = run.total(self.session.game().ledger().score());
        match run.finish(self.session.game()) {
            Next::Ending => to(Ending::new(context, run, total)),
            Next::Level | Next::Retry => self.restart(context, Origin::Run(run)),
        }
    }

    fn restart(&mut self, context: &mut Context, origin: Origin) -> Option<Transition> {
        match origin {
            Origin::Run(run) => Some(Transition::To(super::play(context, run))),
            Origin::Replay(replay) => to(Self::of_replay(context, *replay)),
        }
    }

    fn report(&self, context: &mut Context) {
        let (status, game) = (&mut context.status, self.session.game());
        status.scene = match self.phase {
            Phase::Intro => "intro",
            Phase::Playing => "play",
            Phase::Paused { .. } => "paused",
            Phase::Continue => "continue",
            Phase::Result { .. } => "result",
        };
        status.level = Some(self.session.setup().content.id.clone());
        (status.tick, status.score, status.outcome) =
            (game.tick(), game.ledger().score(), Some(game.outcome()));
        status.total = self.run().map_or(status.score, |run| run.total(status.score));
        status.message = matches!(self.phase, Phase::Result { .. }).then(|| self.message.clone());
        match game {
            Game::Board(board) => {
                (status.balls, status.pegs_left) = (Some(board.balls_left()), Some(board.pegs_left()));
                (status.ready, status.assisted) = (Some(board.is_ready()), Some(board.assisted()));
                status.ship = Some(board.def().launcher());
            }
            Game::Stage(stage) => {
                (status.lives, status.kills) = (Some(stage.ledger().lives()), Some(stage.tally().kills));
                (status.bullets, status.ship) = (stage.bullets().len(), Some(stage.ship().at));
            }
        }
    }
}

impl Scene for Play {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let phase = self.phase;
        let keyed = self.key_request(context);
        if keyed.is_none() {
            self.advance(context);
        }
        if self.phase != phase {
            // The press that ended one phase must not also work the next one's menu.
            context.input.forget_frame();
        }
        let clicked = self.draw(context);
        let request = keyed.or(clicked).or(self.draw_overlay(context));
        self.report(context);

        let jumps = self.session.game().board().is_some() || matches!(self.phase, Phase::Paused { .. });
        let transition = match request {
            Some(request) => self.grant(context, request),
            None => jumps.then(|| number_row(context)).flatten(),
        };
        if transition.is_some() {
            self.note_attempt(context);
        }
        transition
    }
}
