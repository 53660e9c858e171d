//! What an attempt puts in the save, and when.

use super::contest::Opponent;
use super::scribe::Scribe;
use crate::replay::Recording;
use crate::run::Run;
use crate::save::{SaveStore, VoyageSlot};
use crate::sim::{Command, Event, Game};

/// How far a win has got on its way to the save.
enum Win {
    Undecided,
    /// It is sure, and a copy is being played to its end with no hand on the controls. So its
    /// score, awards and replay are on record long before the player has watched it end.
    PlayingOut(Box<Recording>),
    OnRecord,
}

/// Follows one attempt by a person.
pub(super) struct Keeper {
    win: Win,
    scribe: Scribe,
    voyage_slot: Option<VoyageSlot>,
    /// Something has happened on a voyage that a reload must not undo.
    is_save_due: bool,
    /// The voyage has gone on in another tab, so nothing more of it counts here.
    pub is_superseded: bool,
    /// The store knows that the voyage is over. Told again, it would take that for another tab's doing.
    has_closed_voyage: bool,
    /// The tick that the attempt had reached when it was last put on record.
    noted_tick: Option<u32>,
    pub has_set_best: bool,
    pub has_set_best_total: bool,
}

impl Keeper {
    /// `voyage_slot` is where a resumed voyage came from.
    pub fn new(voyage_slot: Option<VoyageSlot>) -> Self {
        Self {
            win: Win::Undecided,
            scribe: Scribe::default(),
            voyage_slot,
            is_save_due: false,
            is_superseded: false,
            has_closed_voyage: false,
            noted_tick: None,
            has_set_best: false,
            has_set_best_total: false,
        }
    }

    pub fn follow(&mut self, recording: &Recording, events: &[Event]) {
        self.scribe.follow(recording, events);

        let is_final = |event: &Event| {
            matches!(
                event,
                Event::Death { .. } | Event::TurnEnd | Event::StopStart { .. }
            )
        };
        self.is_save_due |= events.iter().any(is_final);
    }

    /// Does a little of what the ticks so far call for, and returns whether there is more.
    pub fn step(
        &mut self,
        recording: &Recording,
        run: &Run,
        opponent: Option<&Opponent>,
        store: &mut SaveStore,
    ) -> bool {
        if self.is_save_due {
            self.save_voyage(recording, store);
            self.scribe.write(store);
        }

        match &mut self.win {
            Win::Undecided if is_sure_win(recording) => {
                store.save.progress.note(recording);
                store.sync();
                self.win = Win::PlayingOut(Box::new(recording.clone()));
                true
            }
            Win::PlayingOut(copy) if !copy.is_over() => {
                copy.step(hands_off(copy.last_command()));
                true
            }
            Win::PlayingOut(_) => {
                if let Win::PlayingOut(copy) = std::mem::replace(&mut self.win, Win::OnRecord) {
                    self.note(&copy, run, store);
                    self.scribe.conclude(&copy, opponent);
                    self.scribe.write(store);
                }
                false
            }
            Win::Undecided | Win::OnRecord => false,
        }
    }

    /// Keeps a voyage so that it can be resumed, or forgets it once it is over.
    pub fn save_voyage(&mut self, recording: &Recording, store: &mut SaveStore) {
        self.is_save_due = false;

        if recording.game().voyage().is_none() || self.is_superseded || self.has_closed_voyage {
            return;
        }

        self.is_superseded = store.keep_voyage(recording, &mut self.voyage_slot).is_err();
        self.has_closed_voyage = recording.is_over();
    }

    /// Puts the attempt so far on record.
    pub fn record(
        &mut self,
        recording: &Recording,
        run: &Run,
        opponent: Option<&Opponent>,
        store: &mut SaveStore,
    ) {
        let tick = Some(recording.game().tick());
        if self.noted_tick == tick {
            return;
        }
        self.noted_tick = tick;

        if recording.is_over() && !matches!(self.win, Win::OnRecord) {
            self.scribe.conclude(recording, opponent);
        }
        self.scribe.write(store);

        if recording.is_over() {
            self.win = Win::OnRecord;
        } else if !matches!(self.win, Win::Undecided) {
            // The copy that is played out makes the better replay.
            return;
        }

        self.save_voyage(recording, store);
        if !self.is_superseded {
            self.note(recording, run, store);
        }
    }

    fn note(&mut self, recording: &Recording, run: &Run, store: &mut SaveStore) {
        self.has_set_best_total |= store.note_run(run, recording);
        self.has_set_best |= store.note(recording);
    }
}

/// A voyage is left out, as it is saved wherever it is left.
pub(super) fn is_sure_win(recording: &Recording) -> bool {
    let game = recording.game();
    !matches!(game, Game::Voyage(_)) && game.level().goal().is_won_or_sure()
}

/// No button and no movement, but the same aim.
fn hands_off(last: Command) -> Command {
    Command::default()
        .aimed(last.angle())
        .pointing(last.cursor())
}
