//! A game under way, whoever is playing it, and what it puts on record.

use super::keeper::{Keeper, is_sure_win};
use super::{Clock, Contest, Opponent};
use crate::bot::{Bot, BotKind};
use crate::content::Error;
use crate::editor::Catalog;
use crate::input::CommandBuilder;
use crate::replay::{Ghost, Marks, Ranking, Recording, RunId};
use crate::run::{Run, RunChoices};
use crate::save::{SaveStore, VoyageSlot};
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
    /// Something has to be chosen, such as a card or a lane.
    Choice,
    /// The same stop goes on with any choice, so there is nothing to ask.
    Regroup,
}

/// One try at a level.
pub struct Attempt {
    pub commands: CommandBuilder,
    pub recording: Recording,
    /// The run as it stood when the attempt began.
    pub run: Run,
    /// It plays in place of a person.
    bot: Option<Bot>,
    contest: Option<Contest>,
    opponent: Option<Opponent>,
    clock: Clock,
    /// What the person said to the offer of a continue.
    takes_continue: Option<bool>,
    /// A ball has been launched.
    has_shot: bool,
    /// Neither a bot's game nor a test has one, so they leave no mark on the save.
    keeper: Option<Keeper>,
    /// Where a test from the Workshop began.
    test_start: Option<Recording>,
}

impl Attempt {
    /// Starts the run's level. A run that has no id yet takes `new_id`, and so does every voyage.
    pub fn start(
        mut run: Run,
        catalog: &Catalog,
        seed: u64,
        new_id: RunId,
        bot: Option<BotKind>,
    ) -> Result<Self, Error> {
        let setup = run.setup(catalog.library(), seed)?;
        let ranking = catalog.ranking(&run, &setup);
        run.id.get_or_insert(new_id);

        let mut recording = Recording::new(setup);
        recording.marks = Marks {
            slowed: false,
            run: Some(new_id),
            ranking,
        };
        Ok(Self::new(run, recording, bot))
    }

    /// Plays on from wherever the recording has got to.
    pub fn new(run: Run, recording: Recording, bot: Option<BotKind>) -> Self {
        Self {
            commands: CommandBuilder::default(),
            bot: bot.map(|kind| Bot::of_kind(kind, recording.setup().seed)),
            recording,
            run,
            contest: None,
            opponent: None,
            clock: Clock::default(),
            takes_continue: None,
            has_shot: false,
            keeper: bot.is_none().then(|| Keeper::new(None)),
            test_start: None,
        }
    }

    /// Plays on with a voyage that came from `slot`.
    pub fn resumed(run: Run, recording: Recording, slot: VoyageSlot) -> Self {
        Self {
            keeper: Some(Keeper::new(Some(slot))),
            ..Self::new(run, recording, None)
        }
    }

    /// A duel or a race, at its start.
    pub fn against(
        contest: Contest,
        catalog: &Catalog,
        seed: u64,
        bot: Option<BotKind>,
    ) -> Result<Self, Error> {
        let (run, recording) = contest.begin(catalog, seed)?;
        Ok(Self {
            opponent: Some(contest.opponent(seed)),
            contest: Some(contest),
            ..Self::new(run, recording, bot)
        })
    }

    /// A test of a draft, from the Workshop.
    pub fn test(recording: Recording, bot: Option<BotKind>) -> Self {
        let run = Run::alone(&recording.setup().content.id, RunChoices::default());
        Self {
            test_start: Some(recording.clone()),
            keeper: None,
            ..Self::new(run, recording, bot)
        }
    }

    pub fn setup(&self) -> &Setup {
        self.recording.setup()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    pub fn opponent(&self) -> Option<&Opponent> {
        self.opponent.as_ref()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        match &self.opponent {
            Some(Opponent::Ghost(ghost)) => Some(ghost),
            _ => None,
        }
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
            _ if self.is_between_stops() => Opening::Choice,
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
        self.recording.marks.slowed = true;
    }

    /// Runs the ticks that fit in `seconds`, showing `watch` the game and events after each.
    ///
    /// Once `watch` returns false the rest are dropped, so that play slows down and frames stay short.
    pub fn advance(&mut self, seconds: f32, mut watch: impl FnMut(&Game, &[Event]) -> bool) {
        for _ in 0..self.clock.advance(seconds) {
            if self.recording.is_over() || self.asks_to_continue() || self.is_between_stops() {
                return;
            }
            if self.let_opponent_think() {
                return;
            }

            let command = self.next_command();
            let events = self.recording.step(command);
            self.has_shot |= events
                .iter()
                .any(|event| matches!(event, Event::Launch { .. }));
            if let Some(keeper) = &mut self.keeper {
                keeper.follow(&self.recording, &events);
            }

            if let Some(Opponent::Ghost(ghost)) = &mut self.opponent {
                ghost.keep_up_with(self.recording.game());
            }

            let has_time = watch(self.recording.game(), &events);
            if !has_time {
                return;
            }
        }
    }

    /// Gives a duel's bot a moment to choose its shot, and returns whether it needs more. Play waits
    /// until it has chosen.
    pub fn let_opponent_think(&mut self) -> bool {
        let game = self.recording.game();
        let bot = self
            .opponent
            .as_mut()
            .and_then(|other| other.bot_to_play(game));
        bot.is_some_and(|bot| bot.think(game))
    }

    fn next_command(&mut self) -> Command {
        let game = self.recording.game();
        if let Some(opponent) = &mut self.opponent
            && let Some(bot) = opponent.bot_to_play(game)
        {
            // What the person presses meanwhile must not fire their next shot.
            self.commands.interrupt();
            return bot.command(game);
        }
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
        let events = self.recording.step(command);
        if let Some(keeper) = &mut self.keeper {
            keeper.follow(&self.recording, &events);
        }
        events
    }

    /// Whether leaving now would throw play away. A voyage is saved, and a sure win is kept.
    pub fn has_stake(&self) -> bool {
        let is_open = !self.recording.is_over() && !is_sure_win(&self.recording);
        let has_begun = match self.game() {
            Game::Board(_) => self.has_shot,
            Game::Stage(stage) => stage.tick() > 0 && stage.drill().is_none(),
            Game::Voyage(_) => false,
        };
        self.keeper.is_some() && is_open && has_begun
    }

    /// Stores a little of what has to outlive a closed tab, and returns whether there is more. Call
    /// it after [`Self::advance`], for as long as there is time.
    pub fn secure(&mut self, store: &mut SaveStore) -> bool {
        let Self {
            keeper,
            recording,
            run,
            opponent,
            ..
        } = self;
        keeper
            .as_mut()
            .is_some_and(|keeper| keeper.step(recording, run, opponent.as_ref(), store))
    }

    /// Keeps a voyage so that it can be resumed, or forgets it once it is over.
    pub fn save_voyage(&mut self, store: &mut SaveStore) {
        if let Some(keeper) = &mut self.keeper {
            keeper.save_voyage(&self.recording, store);
        }
    }

    /// Puts the attempt so far on record.
    pub fn record(&mut self, store: &mut SaveStore) {
        if let Some(keeper) = &mut self.keeper {
            keeper.record(&self.recording, &self.run, self.opponent.as_ref(), store);
        }
    }

    pub fn has_set_best(&self) -> bool {
        self.keeper
            .as_ref()
            .is_some_and(|keeper| keeper.has_set_best)
    }

    pub fn has_set_best_total(&self) -> bool {
        self.keeper
            .as_ref()
            .is_some_and(|keeper| keeper.has_set_best_total)
    }

    /// The voyage has gone on in another tab, and should not be played on here.
    pub fn is_superseded(&self) -> bool {
        self.keeper
            .as_ref()
            .is_some_and(|keeper| keeper.is_superseded)
    }

    /// It is a person's, but can set no record.
    pub fn is_unranked(&self) -> bool {
        self.keeper.is_some() && self.recording.marks.ranking == Ranking::Unranked
    }
}
