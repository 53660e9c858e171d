//! Recording a game, storing it, and checking that it plays again the same way.

mod script;
mod seekable;

use std::fmt;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

pub use script::{Playback, Script};
#[doc(hidden)]
pub use seekable::SeekableReplay;

use crate::content::json::{Json, Segment};
use crate::content::{Error, Format};
use crate::math::TICKS_PER_SECOND;
use crate::sim::voyage::{Journey, Voyage};
use crate::sim::{self, Command, Event, Game, Outcome, Setup, StateHash, Summary};

/// The most that a replay may unpack to.
pub const MAX_REPLAY_BYTES: usize = 64 << 20;
/// The longest that a replay may last: four hours.
pub const MAX_TICKS: u32 = 4 * 3_600 * TICKS_PER_SECOND;
/// The ticks between state hashes.
const HASH_EVERY: u32 = TICKS_PER_SECOND;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// A whole game: its content, commands and result. Stored as gzipped JSON.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    format: u32,
    /// The [`sim::VERSION`] that it was played on.
    pub simulation: u32,
    pub setup: Setup,
    pub input: Script,
    /// The state after each whole second.
    hashes: Vec<StateHash>,
    pub end: Summary,
    /// Where a voyage that is not over can be taken up from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    journey: Option<Journey>,
}

/// A replay that did not play as it was recorded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Divergence {
    /// The first checked tick that differs.
    pub tick: u32,
    /// The simulation that recorded it, where that is not this one.
    pub recorded_on: Option<u32>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "the replay differs from its recording at tick {}",
            self.tick
        )?;
        match self.recorded_on {
            Some(version) => {
                write!(
                    out,
                    " (it was recorded on simulation {version}, and this is {})",
                    sim::VERSION
                )
            }
            None => Ok(()),
        }
    }
}

impl std::error::Error for Divergence {}

impl Replay {
    /// Whether a file is meant as a replay, and not as content.
    pub fn recognises(bytes: &[u8]) -> bool {
        let has_key = |json: Json| {
            json.header(Format::REPLAY)
                .is_ok_and(|keys| keys.contains_key("simulation"))
        };
        bytes.starts_with(&GZIP_MAGIC) || Json::read("", bytes, MAX_REPLAY_BYTES).is_ok_and(has_key)
    }

    /// Reads a replay, gzipped or not, and checks the content in it as a file of its own would be.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let mut unpacked = Vec::new();
        let text = if bytes.starts_with(&GZIP_MAGIC) {
            GzDecoder::new(bytes)
                .take(MAX_REPLAY_BYTES as u64 + 1)
                .read_to_end(&mut unpacked)
                .map_err(|error| {
                    Error::new(
                        file,
                        format!("the replay is damaged or cut short ({error})"),
                    )
                })?;
            &unpacked
        } else {
            bytes
        };
        let json = Json::read(file, text, MAX_REPLAY_BYTES)?;
        if !json.header(Format::REPLAY)?.contains_key("simulation") {
            return Err(json.error_at(&[], "this is not a replay: it has no `simulation` key"));
        }
        let replay: Self = json.parse()?;
        let fault = |keys: &[&str], (path, message): (Vec<Segment>, String)| {
            json.error_at(
                &keys
                    .iter()
                    .map(|key| Segment::from(*key))
                    .chain(path)
                    .collect::<Vec<_>>(),
                message,
            )
        };
        if replay.end.tick > MAX_TICKS {
            return Err(fault(
                &["end", "tick"],
                (Vec::new(), "over the limit of 4 hours".into()),
            ));
        }
        replay
            .setup
            .content
            .check()
            .map_err(|found| fault(&["setup", "content"], found))?;
        replay
            .input
            .check()
            .map_err(|found| fault(&["input"], found))?;
        Ok(replay)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = GzEncoder::new(Vec::new(), Compression::default());
        let text = serde_json::to_vec(self).expect("a replay is plain data");
        writer
            .write_all(&text)
            .and_then(|()| writer.finish())
            .expect("writing to memory")
    }

    /// Plays it again, showing `watch` every event with its tick.
    pub fn verify_watching(
        &self,
        mut watch: impl FnMut(u32, &Event),
    ) -> Result<Summary, Divergence> {
        let differs = |tick| Divergence {
            tick,
            recorded_on: (self.simulation != sim::VERSION).then_some(self.simulation),
        };
        let (mut game, mut playback) = (Game::new(&self.setup), self.input.play());
        while game.tick() < self.end.tick && game.outcome() == Outcome::Running {
            let tick = game.tick();
            game.step(playback.command(tick))
                .iter()
                .for_each(|event| watch(tick, event));
            if game.tick() % HASH_EVERY == 0
                && self.hashes.get((tick / HASH_EVERY) as usize) != Some(&game.hash())
            {
                return Err(differs(game.tick()));
            }
        }
        Some(game.summary())
            .filter(|end| *end == self.end)
            .ok_or(differs(game.tick()))
    }

    /// Plays it again, and returns its end if every check holds.
    pub fn verify(&self) -> Result<Summary, Divergence> {
        self.verify_watching(|_, _| {})
    }
}

/// A game that is recorded as it is played.
#[derive(Clone)]
pub struct Recording {
    setup: Setup,
    game: Game,
    input: Script,
    last: Command,
    hashes: Vec<StateHash>,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(&setup),
            setup,
            input: Script::default(),
            last: Command::default(),
            hashes: Vec::new(),
        }
    }

    /// Takes up a voyage where its replay ends. Only the stop under way is played again.
    #[doc(hidden)]
    pub fn resume(replay: Replay) -> Option<Self> {
        let Replay {
            setup,
            input,
            mut hashes,
            end,
            journey,
            ..
        } = replay;
        let journey = journey.filter(|journey| journey.tick <= end.tick)?;
        let (mut game, mut playback) = (
            Game::Voyage(Box::new(Voyage::resume(&setup, &journey)?)),
            input.play(),
        );
        for tick in journey.tick..end.tick {
            game.step(playback.command(tick));
        }
        hashes.truncate((game.tick() / HASH_EVERY) as usize);
        let last = if end.tick == 0 {
            Command::default()
        } else {
            playback.command(end.tick - 1)
        };
        playback.is_spent().then_some(Self {
            setup,
            game,
            input,
            last,
            hashes,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game is over, or has reached the longest that a replay can hold.
    pub fn is_over(&self) -> bool {
        self.game.outcome() != Outcome::Running || self.game.tick() >= MAX_TICKS
    }

    pub fn step(&mut self, command: Command) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        self.input.record(self.game.tick(), self.last, command);
        self.last = command;
        let events = self.game.step(command).to_vec();
        if self.game.tick().is_multiple_of(HASH_EVERY) {
            self.hashes.push(self.game.hash());
        }
        events
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            format: Format::REPLAY.0,
            simulation: sim::VERSION,
            setup: self.setup.clone(),
            input: self.input.clone(),
            hashes: self.hashes.clone(),
            end: self.game.summary(),
            journey: self
                .game
                .voyage()
                .filter(|_| !self.is_over())
                .map(|voyage| voyage.journey().clone()),
        }
    }
}
