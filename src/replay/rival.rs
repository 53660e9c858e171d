//! Someone's result, which is believed only once it has been played again.

use super::shorthand::Shorthand;
use super::{Playback, Recording, Replay, Script, rival_code};
use crate::content::{Error, Source};
use crate::language::tr;
use crate::sim::{self, Game};

/// A game that is known to end as it says.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub replay: Replay,
    /// The shortest input that plays it.
    brief_input: Script,
}

impl Rival {
    /// Whether the file in a share code is a game, and not content.
    pub fn recognises(file: &[u8]) -> bool {
        rival_code::recognises(file)
    }

    /// What the file in a share code claims. Give it to a [`Verification`].
    pub fn read_claim(source: &Source) -> Result<Replay, Error> {
        rival_code::decode(source)
    }

    /// Its share code, unless the game is too long for one.
    pub fn code(&self) -> Option<String> {
        rival_code::encode(&self.replay, &self.brief_input)
    }
}

/// A claimed game being played again, a tick at a time.
pub struct Verification {
    claim: Replay,
    playback: Playback,
    recording: Recording,
    shorthand: Shorthand,
}

impl Verification {
    pub fn new(claim: Replay) -> Self {
        let mut recording = Recording::new(claim.setup.clone());
        recording.marks.slowed = claim.slowed;

        Self {
            playback: claim.input.play(),
            recording,
            shorthand: Shorthand::default(),
            claim,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.recording.game().tick() as f32 / self.claim.end.tick.max(1) as f32
    }

    /// Plays a tick, and returns whether any is left.
    pub fn step(&mut self) -> bool {
        let tick = self.recording.game().tick();
        if self.recording.is_over() || tick >= self.claim.end.tick {
            return false;
        }

        let command = self.playback.command(tick);
        let events = self.recording.step(command);
        if let Game::Board(board) = self.recording.game() {
            let is_last = board.tick() == self.claim.end.tick;
            self.shorthand.note(board, command, &events, is_last);
        }
        true
    }

    /// Plays what is left. The error says why the claim is refused.
    pub fn finish(mut self) -> Result<Rival, String> {
        while self.step() {}

        let replay = self.recording.replay();
        if replay.end != self.claim.end {
            return Err(self.refusal(&replay));
        }

        let brief_input = match self.recording.game() {
            Game::Board(_) => self.shorthand.script,
            _ => replay.input.clone(),
        };
        Ok(Rival {
            replay,
            brief_input,
        })
    }

    fn refusal(&self, played: &Replay) -> String {
        let theirs = self.claim.simulation;
        let ours = sim::VERSION;
        if theirs != ours {
            return tr!(
                "it was recorded on simulation {theirs}, and plays differently on this one, {ours}",
                theirs,
                ours
            );
        }

        let claimed = self.claim.end.score;
        let true_score = played.end.score;
        if claimed == true_score {
            tr("it has been altered: played again, it does not end as it says").into()
        } else {
            tr!(
                "it has been altered: it claims {claimed} points, and played again it makes {true_score}",
                claimed,
                true_score
            )
        }
    }
}
