//! A level being played: its opening, play itself, and what follows.

mod buttons;
mod display;
mod notice;
mod overlays;
mod play_view;
mod requests;
mod results;
mod stops;
mod test_play;
mod verdict;
mod viewer;

use pegnova::content::Library;
use pegnova::input::{Action, Device, Input, Rumble};
use pegnova::math::Vec2;
use pegnova::play::{Attempt, Opponent};

use pegnova::save::{SaveStore, Settings};
use pegnova::sim::{Drill, EndReason, Game, Outcome};
use pegnova::theme::sounds;

pub use viewer::Viewer;

use super::route::{Route, Transition};
use super::voyage::{BetweenStops, GONE_ON_ELSEWHERE};
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::slice::work_for;
use crate::app::ui::{Frontend, Menu};
use buttons::Buttons;
use notice::Notice;
use play_view::PlayView;
use requests::Exit;

const INTRO_SECONDS: f32 = 2.6;
/// How long a board's last message shows before the next attempt starts.
const RESULT_SECONDS: f32 = 3.0;
/// How many times as fast play goes while fast forward is held.
const FAST_FORWARD: f32 = 3.0;
/// Play slows down, rather than have its ticks take longer than this in one frame.
const TICKS_SECONDS: f64 = 0.025;
/// How long may go on securing a win in a frame of play, and as the player leaves.
const SECURING_SECONDS: f32 = 0.005;
const LEAVING_SECONDS: f32 = 1.0;
/// How long a duel's bot may think in a frame.
const THINKING_SECONDS: f32 = 0.008;

#[derive(Clone, Copy, PartialEq)]
enum PlayState {
    Intro,
    Playing,
    Paused,
    /// Paused, and asking whether to leave in place of the usual menu.
    Leaving(Exit),
    /// The last life is gone, and a continue is on offer.
    Continue,
    Result,
    /// A voyage shows its cards or its map.
    Choosing,
}

impl PlayState {
    fn is_live(self) -> bool {
        matches!(self, Self::Intro | Self::Playing)
    }

    fn is_paused(self) -> bool {
        matches!(self, Self::Paused | Self::Leaving(_))
    }

    fn is_result(self) -> bool {
        self == Self::Result
    }
}

pub struct Play {
    attempt: Attempt,
    view: PlayView,
    buttons: Buttons,
    /// Fast forward is on, and its control was held in the last frame.
    goes_fast: bool,
    held_fast_forward: bool,
    state: PlayState,
    /// The time since it entered that state.
    age: f32,
    /// The victory or failure message.
    message: String,
    /// The menu of whichever dialog the state shows.
    menu: Menu,
    banner_menu: Menu,
    between_stops: BetweenStops,
}

impl Play {
    /// Plays on from wherever the recording has got to.
    pub fn new(
        frontend: &mut Frontend,
        store: &mut SaveStore,
        overrides: &Overrides,
        attempt: Attempt,
    ) -> Self {
        let is_stress_test = matches!(attempt.setup().drill, Some(Drill::Stress { .. }));
        let mut play = Self::under_way(frontend, attempt);
        if !is_stress_test {
            play.go_on(frontend, store);
        }
        play.note_attempt(store, overrides);
        play
    }

    /// Plays at once, with no opening.
    pub fn restarted(frontend: &mut Frontend, attempt: Attempt) -> Self {
        let mut play = Self::under_way(frontend, attempt);
        play.view.camera.hurry();
        play
    }

    fn under_way(frontend: &mut Frontend, attempt: Attempt) -> Self {
        Self {
            view: PlayView::new(frontend, attempt.setup(), attempt.game()),
            attempt,
            buttons: Buttons::new(),
            goes_fast: false,
            held_fast_forward: false,
            state: PlayState::Playing,
            age: 0.0,
            message: String::new(),
            menu: Menu::default(),
            banner_menu: Menu::pointer_only(),
            between_stops: BetweenStops::default(),
        }
    }

    /// Starts again if the author has saved a change to this level, or to anything that it uses.
    pub fn reload(&self, library: &Library) -> Option<Transition> {
        if self.attempt.is_test() || self.voyage().is_some() || self.attempt.contest().is_some() {
            return None;
        }

        let old = self.attempt.setup();
        let new = self.attempt.run.setup(library, old.seed).ok()?;
        if new.content == old.content {
            return None;
        }

        Some(Transition::Replace(Route::Restart {
            run: self.attempt.run.clone(),
            seed: old.seed,
        }))
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        store: &mut SaveStore,
        overrides: &Overrides,
    ) -> Option<Transition> {
        self.view.dress(frontend);

        let from_keys = self.key_request(&frontend.input, library);
        if from_keys.is_none() {
            self.advance(frontend, store, overrides);
        }

        let from_buttons = self.draw(frontend, &store.save);
        self.report(&mut frontend.status);
        let from_overlay = self.draw_overlay(frontend, store);

        let request = from_keys.or(from_buttons).or(from_overlay);
        let transition = request.and_then(|request| self.grant(frontend, library, store, request));

        if self.attempt.is_superseded() {
            frontend.toasts.show(GONE_ON_ELSEWHERE.into());
            return Some(Transition::To(Route::Lobby(self.attempt.run.clone())));
        }
        transition
    }

    /// Whether ending it now would throw play away.
    pub fn has_stake(&self) -> bool {
        self.attempt.has_stake()
    }

    /// Puts all that it can on record, as the scene or the game is closed.
    pub fn leave(&mut self, store: &mut SaveStore, overrides: &Overrides) {
        work_for(LEAVING_SECONDS, || self.attempt.secure(store));
        if !self.state.is_result() {
            self.note_attempt(store, overrides);
        }
    }

    fn enter(&mut self, state: PlayState) {
        self.state = state;
        self.age = 0.0;
        self.menu = Menu::default();
        self.between_stops = BetweenStops::default();
    }

    fn is_on_board(&self) -> bool {
        self.attempt.game().board().is_some()
    }

    fn is_won(&self) -> bool {
        self.attempt.game().level().outcome() == Outcome::Won
    }

    fn can_fast_forward(&self) -> bool {
        self.is_on_board() || !self.attempt.is_person()
    }

    /// Puts the attempt so far on record.
    fn note_attempt(&mut self, store: &mut SaveStore, overrides: &Overrides) {
        if !self.attempt.is_test() && self.attempt.game().tick() > 0 {
            platform::record_to_file(overrides, &self.attempt.recording);
        }
        self.attempt.record(store);
    }

    /// Moves on by a frame.
    fn advance(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        let state_before = self.state;
        self.age += frontend.seconds;

        match self.state {
            PlayState::Intro => self.wait_out_intro(&frontend.input),
            PlayState::Playing => self.play(frontend, store, overrides),
            _ => {}
        }
        if !self.state.is_paused() {
            self.view.update(frontend, self.attempt.game());
        }

        // The press that ended one state must not also work the next one's menu.
        if self.state != state_before {
            frontend.input.forget_frame();
        }
    }

    fn wait_out_intro(&mut self, input: &Input) {
        let is_skipped = input.presses().any(|control| {
            control.is_pointer()
                || input.does(control, Action::Fire)
                || input.does(control, Action::Confirm)
        });
        let length = INTRO_SECONDS.max(self.view.camera.opening_seconds());
        if !is_skipped && self.age < length {
            return;
        }

        // A touch screen has no room for the list of controls.
        let is_first_board =
            self.attempt.run.index() == 0 && matches!(self.attempt.game(), Game::Board(_));
        if input.device == Device::Touch && is_first_board {
            self.view.notice = Some(Notice::advice("Drag to aim, and lift to fire."));
        }

        self.view.camera.hurry();
        self.enter(PlayState::Playing);
    }

    fn play(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        let settings = &store.save.settings;
        if self.attempt.is_person() {
            self.read_commands(&frontend.input, settings);
            // A stress test is for measuring, so it is always drawn in full.
            let drill = self.attempt.recording.setup().drill;
            frontend.is_paced = !matches!(drill, Some(Drill::Stress { .. }));
        }
        self.read_fast_forward(&frontend.input, settings);
        if settings.speed.0 < 1.0 {
            self.attempt.mark_slowed();
        }

        let seconds = frontend.seconds * self.speed(settings) * self.view.pace();
        let deadline = platform::seconds() + TICKS_SECONDS;
        let is_person = self.attempt.is_person();
        self.attempt.advance(seconds, |game, events| {
            if is_person && let Some(rumble) = events.iter().find_map(Rumble::of) {
                frontend.rumble = Some(rumble);
            }
            self.view.follow(frontend, game, events);
            platform::seconds() < deadline
        });
        work_for(THINKING_SECONDS, || self.attempt.let_opponent_think());
        work_for(SECURING_SECONDS, || self.attempt.secure(store));

        if self.attempt.recording.is_over() || self.attempt.is_between_stops() {
            self.finish(frontend, store, overrides);
        } else if self.attempt.asks_to_continue() {
            self.attempt.commands.interrupt();
            self.enter(PlayState::Continue);
        }
    }

    fn read_commands(&mut self, input: &Input, settings: &Settings) {
        let transform = self.view.transform();
        // How long a unit of the interface is on the field.
        let scale = transform.undo(Vec2::X).x - transform.undo(Vec2::ZERO).x;
        let spot = |at| self.buttons.spot(at, transform);

        let game = self.attempt.recording.game();
        let commands = &mut self.attempt.commands;
        commands.read(input, settings, game, spot, scale);
    }

    fn read_fast_forward(&mut self, input: &Input, settings: &Settings) {
        let is_held = input.held(Action::FastForward) || self.buttons.fast_forward_held();
        let is_pressed = input.pressed(Action::FastForward) || (is_held && !self.held_fast_forward);
        self.held_fast_forward = is_held;

        if settings.toggles_holds {
            self.goes_fast ^= is_pressed;
        } else {
            self.goes_fast = is_held;
        }
    }

    /// How fast the player has asked for play to go.
    fn speed(&self, settings: &Settings) -> f32 {
        let speed = settings.speed.0.max(Settings::SLOWEST);
        if self.goes_fast && self.can_fast_forward() {
            speed * FAST_FORWARD
        } else {
            speed
        }
    }

    fn finish(&mut self, frontend: &mut Frontend, store: &mut SaveStore, overrides: &Overrides) {
        let is_between_friends = matches!(self.attempt.opponent(), Some(Opponent::Friend));
        let sound = if self.is_won() || is_between_friends {
            sounds::LEVEL_WON
        } else {
            sounds::LEVEL_LOST
        };
        frontend.audio.play(sound);
        self.message = self.pick_message(frontend.rng.rand() as usize).into();

        if self.attempt.is_between_stops() {
            self.attempt.save_voyage(store);
        } else {
            self.note_attempt(store, overrides);
        }
        self.enter(PlayState::Result);
    }

    /// The cause of an unusual end, or else one of the campaign's messages, or else a plain one.
    fn pick_message(&self, random: usize) -> &str {
        let end_reason = self.attempt.game().level().goal().end_reason();
        match end_reason {
            Some(EndReason::OutOfTime) => return "Out of time",
            Some(EndReason::GoalMissed) => return "Goal missed",
            Some(EndReason::Mistake) if self.is_on_board() => return "Wrong peg!",
            Some(EndReason::Mistake) => return "That was an ally!",
            Some(EndReason::Duel { .. }) => return "Duel over",
            _ => {}
        }

        let campaign = self.attempt.run.campaign();
        let messages = if self.is_won() {
            &campaign.victories
        } else {
            &campaign.failures
        };
        if !messages.is_empty() {
            return &messages[random % messages.len()];
        }

        match end_reason {
            // Only the limit on a replay's length stops a level that has not ended.
            None => "Out of time",
            Some(EndReason::OutOfBalls) => "Out of balls",
            Some(_) if self.is_won() => "Cleared!",
            Some(_) => "Game over",
        }
    }
}
