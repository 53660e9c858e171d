//! A game under way, and whoever is playing it.

use pegnova::bot::Bot;
use pegnova::math::Vec2;
use pegnova::replay::{Playback, Recording};
use pegnova::sim::{Button, Command, Event, Game, Setup};

use super::clock::Clock;
use crate::app::input::{Controls, Input};
use crate::app::view::Moment;

pub enum Player {
    Person,
    Bot(Box<Bot>),
    /// With the tick that it stops at.
    Replay(Playback, u32),
}

pub struct Session {
    recording: Recording,
    player: Player,
    controls: Controls,
    clock: Clock,
    /// What the person said to the offer of a continue.
    answer: Option<bool>,
}

impl Session {
    pub fn new(setup: Setup, player: Player) -> Self {
        Self {
            recording: Recording::new(setup),
            player,
            controls: Controls::default(),
            clock: Clock::default(),
            answer: None,
        }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    pub fn moment(&self) -> Moment {
        Moment { tick: self.game().tick(), blend: self.clock.blend() }
    }

    pub fn is_person(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    pub fn is_over(&self) -> bool {
        self.recording.is_over() || matches!(self.player, Player::Replay(_, end) if self.game().tick() >= end)
    }

    pub fn asks_to_continue(&self) -> bool {
        self.is_person()
            && self.answer.is_none()
            && self.game().stage().is_some_and(|stage| stage.awaits_continue())
    }

    pub fn answer_continue(&mut self, taken: bool) {
        self.answer = Some(taken);
    }

    pub fn aiming_cursor(&self) -> Option<Vec2> {
        self.controls.aiming_cursor().filter(|_| self.is_person())
    }

    pub fn read(&mut self, input: &Input, to_field: impl Fn(Vec2) -> Option<Vec2>) {
        if self.is_person() {
            self.controls.read(input, self.recording.game(), to_field);
        }
    }

    pub fn interrupt(&mut self) {
        self.controls.interrupt();
    }

    /// Runs the ticks that fit in `seconds`, showing `watch` the game and events after each.
    pub fn advance(&mut self, seconds: f32, mut watch: impl FnMut(&Game, &[Event])) {
        for _ in 0..self.clock.advance(seconds) {
            if self.is_over() || self.asks_to_continue() {
                return;
            }
            let game = self.recording.game();
            let command = match (&mut self.player, self.answer.take()) {
                (Player::Person, Some(taken)) => Command::default().holding(Button::Continue, taken),
                (Player::Person, None) => self.controls.command(game),
                (Player::Bot(bot), _) => bot.command(game),
                (Player::Replay(playback, _), _) => playback.command(game.tick()),
            };
            let events = self.recording.step(command);
            watch(self.recording.game(), &events);
        }
    }
}
