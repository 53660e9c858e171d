//! A game under way, whoever is playing it, and what it puts on record.

use super::Clock;
use crate::bot::{Bot, Skill};
use crate::input::CommandBuilder;
use crate::replay::Recording;
use crate::save::SaveStore;
use crate::sim::shooter::Stage;
use crate::sim::voyage::{JourneyState, Voyage};
use crate::sim::{Button, Command, Event, Game, Setup};

/// How an attempt begins or, on a voyage, goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A board or a stage is at its start.
    Intro,
    /// It was left in the middle, and waits for the player.
    Paused,
    /// A card or a lane has to be chosen.
    Choice,
    /// The same stop goes on with any choice, so there is nothing to ask.
    Regroup,
}

/// One try at a level.
pub struct Attempt {
    pub commands: CommandBuilder,
    pub recording: Recording,
    /// It plays in place of a person.
    bot: Option<Bot>,
    clock: Clock,
    /// What the person said to the offer of a continue.
    takes_continue: Option<bool>,
    /// Some of it was played at less than full speed.
    slowed: bool,
    /// Where a test from the Workshop began. A test leaves no record.
    test_start: Option<Recording>,
}

impl Attempt {
    /// Plays on from wherever the recording has got to.
    pub fn new(recording: Recording, bot: Option<Skill>) -> Self {
        Self {
            commands: CommandBuilder::default(),
            bot: bot.map(|skill| Bot::new(skill, recording.setup().seed)),
            recording,
            clock: Clock::default(),
            takes_continue: None,
            slowed: false,
            test_start: None,
        }
    }

    /// A test of a draft, from the Workshop.
    pub fn test(recording: Recording, bot: Option<Skill>) -> Self {
        Self {
            test_start: Some(recording.clone()),
            ..Self::new(recording, bot)
        }
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// How far the frame falls between the last tick and the next.
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    pub fn is_person(&self) -> bool {
        self.bot.is_none()
    }

    pub fn is_test(&self) -> bool {
        self.test_start.is_some()
    }

    pub fn test_start(&self) -> Option<&Recording> {
        self.test_start.as_ref()
    }

    pub fn is_between_stops(&self) -> bool {
        self.game().voyage().is_some_and(Voyage::is_choosing)
    }

    pub fn opening(&self) -> Opening {
        let state = self.game().voyage().map(|voyage| voyage.journey().state);
        match state {
            Some(JourneyState::Regrouping) => Opening::Regroup,
            Some(JourneyState::Picking | JourneyState::Routing) => Opening::Choice,
            _ if self.game().level().tick() > 0 => Opening::Paused,
            _ => Opening::Intro,
        }
    }

    pub fn asks_to_continue(&self) -> bool {
        let is_offered = self.game().stage().is_some_and(Stage::awaits_continue);
        is_offered && self.is_person() && self.takes_continue.is_none()
    }

    pub fn answer_continue(&mut self, taken: bool) {
        self.takes_continue = Some(taken);
    }

    /// Marks any record that it sets as made below full speed.
    pub fn mark_slowed(&mut self) {
        self.slowed = true;
    }

    /// Runs the ticks that fit in `seconds`, showing `watch` the game and events after each.
    pub fn advance(&mut self, seconds: f32, mut watch: impl FnMut(&Game, &[Event])) {
        for _ in 0..self.clock.advance(seconds) {
            if self.recording.is_over() || self.asks_to_continue() || self.is_between_stops() {
                return;
            }

            let command = self.next_command();
            let events = self.recording.step(command);
            watch(self.recording.game(), &events);
        }
    }

    fn next_command(&mut self) -> Command {
        let game = self.recording.game();
        if let Some(bot) = &mut self.bot {
            return bot.command(game);
        }

        match self.takes_continue.take() {
            Some(taken) => Command::default().holding(Button::Continue, taken),
            None => self.commands.command(game),
        }
    }

    /// Between stops, runs the one tick that makes a choice. A bot makes its own.
    pub fn choose(&mut self, choice: u8) -> Vec<Event> {
        let command = match &mut self.bot {
            Some(bot) => bot.command(self.recording.game()),
            None => Command::default().choosing(choice),
        };
        self.commands = CommandBuilder::default();
        self.recording.step(command)
    }

    /// Neither a bot's game nor a test leaves any mark on the save.
    fn counts(&self) -> bool {
        self.is_person() && !self.is_test()
    }

    /// Keeps a voyage so that it can be resumed, or forgets it once it is over.
    pub fn save_voyage(&self, store: &mut SaveStore) {
        if self.counts() && self.game().voyage().is_some() {
            store.keep_voyage(&self.recording);
        }
    }

    /// Puts the attempt so far on record, and returns whether it set a best score.
    pub fn record(&self, store: &mut SaveStore) -> bool {
        if !self.counts() {
            return false;
        }
        self.save_voyage(store);
        store.note(&self.recording, self.slowed)
    }
}
