//! A game under way, and whoever is playing it.

use pegnova::bot::Bot;
use pegnova::replay::Recording;
use pegnova::sim::{Button, Command, Event, Game, Setup};

use super::clock::Clock;
use crate::app::input::CommandBuilder;
use crate::app::view::Moment;

pub struct Session {
    pub recording: Recording,
    pub commands: CommandBuilder,
    /// It plays in place of a person.
    bot: Option<Bot>,
    clock: Clock,
    /// What the person said to the offer of a continue.
    answer: Option<bool>,
}

impl Session {
    pub fn new(recording: Recording, bot: Option<Bot>) -> Self {
        Self {
            recording,
            bot,
            commands: CommandBuilder::default(),
            clock: Clock::default(),
            answer: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    pub fn moment(&self) -> Moment {
        Moment {
            tick: self.game().level().tick(),
            blend: self.clock.blend(),
        }
    }

    pub fn is_person(&self) -> bool {
        self.bot.is_none()
    }

    pub fn asks_to_continue(&self) -> bool {
        self.is_person()
            && self.answer.is_none()
            && self
                .game()
                .stage()
                .is_some_and(|stage| stage.awaits_continue())
    }

    pub fn answer_continue(&mut self, taken: bool) {
        self.answer = Some(taken);
    }

    pub fn is_between_stops(&self) -> bool {
        self.game()
            .voyage()
            .is_some_and(|voyage| voyage.is_choosing())
    }

    /// Between stops, runs the one tick that makes a choice. A bot makes its own.
    pub fn choose(&mut self, choice: u8) -> Vec<Event> {
        let own = self
            .bot
            .as_mut()
            .map(|bot| bot.command(self.recording.game()));
        self.commands = CommandBuilder::default();
        self.recording
            .step(own.unwrap_or(Command::default().choosing(choice)))
    }

    /// Runs the ticks that fit in `seconds`, showing `watch` the game and events after each.
    pub fn advance(&mut self, seconds: f32, mut watch: impl FnMut(&Game, &[Event])) {
        for _ in 0..self.clock.advance(seconds) {
            if self.recording.is_over() || self.asks_to_continue() || self.is_between_stops() {
                return;
            }
            let game = self.recording.game();
            let command = match (&mut self.bot, self.answer.take()) {
                (Some(bot), _) => bot.command(game),
                (None, Some(taken)) => Command::default().holding(Button::Continue, taken),
                (None, None) => self.commands.command(game),
            };
            let events = self.recording.step(command);
            watch(self.recording.game(), &events);
        }
    }
}
