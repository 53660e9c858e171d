//! Recording a game, storing it, and checking that it plays again the same way.

mod baseline;
mod ghost;
mod marks;
mod recording;
mod resumption;
mod rival;
mod rival_code;
mod script;
mod seekable;
mod shorthand;

use std::fmt;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use ghost::Ghost;
pub(crate) use marks::DAILY_RECORDS;
#[doc(hidden)]
pub use marks::{Marks, Ranking, RunId};
pub use recording::Recording;
#[doc(hidden)]
pub use resumption::{Resumed, Resumption};
#[doc(hidden)]
pub use rival::{Rival, Verification};
pub use script::{Playback, Script};
#[doc(hidden)]
pub use seekable::SeekableReplay;

use crate::content::json::{Fault, Json, Limits};
use crate::content::{Error, Format};
use crate::math::TICKS_PER_SECOND;
use crate::sim::voyage::Journey;
use crate::sim::{self, Event, Game, Outcome, Setup, StateHash, Summary};

/// The most that a replay may unpack to.
pub const MAX_REPLAY_BYTES: usize = Limits::REPLAY.bytes;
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
    /// Some of it was played at less than full speed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
    /// Which run that voyage is, and whose record it can set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<RunId>,
    #[serde(default, skip_serializing_if = "Ranking::is_usual")]
    ranking: Ranking,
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
        let tick = self.tick;
        write!(out, "the replay differs from its recording at tick {tick}")?;

        if let Some(theirs) = self.recorded_on {
            let ours = sim::VERSION;
            write!(
                out,
                " (it was recorded on simulation {theirs}, and this is {ours})"
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Divergence {}

impl Replay {
    /// Whether a file is meant as a replay, and not as content.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(&GZIP_MAGIC) || Json::has_keys(bytes, Limits::REPLAY, &["simulation"])
    }

    /// Reads a replay, gzipped or not, and checks the content in it as a file of its own would be.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let json = if bytes.starts_with(&GZIP_MAGIC) {
            Json::read(file, &unzip(file, bytes)?, Limits::REPLAY)?
        } else {
            Json::read(file, bytes, Limits::REPLAY)?
        };
        let keys = json.header(Format::REPLAY)?;
        if !keys.contains_key("simulation") {
            return Err(json.error_at(&[], "this is not a replay: it has no `simulation` key"));
        }

        json.limit_part(&keys, "setup", Limits::REPLAY_SETUP)?;

        let replay: Self = json.parse()?;
        replay.check().map_err(|fault| json.locate(fault))?;
        Ok(replay)
    }

    fn check(&self) -> Result<(), Fault> {
        if self.end.tick > MAX_TICKS {
            let path = ["end".into(), "tick".into()];
            return Err(Fault::new(path, "over the limit of 4 hours"));
        }

        let content = &self.setup.content;
        content
            .check()
            .map_err(|fault| fault.under(&["setup", "content"]))?;
        self.input.check().map_err(|fault| fault.under(&["input"]))
    }

    /// Which run it is, if it is a voyage under way. In format 1, that goes by its seed.
    #[doc(hidden)]
    pub fn run_id(&self) -> RunId {
        self.run.unwrap_or(RunId::new(0, self.setup.seed))
    }

    /// What it scored, leaving out whatever was carried into it.
    #[doc(hidden)]
    pub fn score_gained(&self) -> u64 {
        let carried = self.setup.carry.as_ref().map_or(0, |carry| carry.score);
        self.end.score.saturating_sub(carried)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let text = serde_json::to_vec(self).expect("a replay is plain data");
        let mut writer = GzEncoder::new(Vec::new(), Compression::default());
        writer.write_all(&text).expect("writing to memory");
        writer.finish().expect("writing to memory")
    }

    /// Plays it again, showing `watch` every event with its tick.
    pub fn verify_watching(
        &self,
        mut watch: impl FnMut(u32, &Event),
    ) -> Result<Summary, Divergence> {
        let mut game = Game::new(&self.setup);
        let mut playback = self.input.play();

        while game.tick() < self.end.tick && game.outcome() == Outcome::Running {
            let tick = game.tick();
            let events = game.step(playback.command(tick));
            for event in events {
                watch(tick, event);
            }

            if game.tick().is_multiple_of(HASH_EVERY) {
                let recorded = self.hashes.get((tick / HASH_EVERY) as usize);
                if recorded != Some(&game.hash()) {
                    return Err(self.divergence_at(game.tick()));
                }
            }
        }

        let end = game.summary();
        if end != self.end {
            return Err(self.divergence_at(game.tick()));
        }
        Ok(end)
    }

    /// Plays it again, and returns its end if every check holds.
    pub fn verify(&self) -> Result<Summary, Divergence> {
        self.verify_watching(|_, _| {})
    }

    fn divergence_at(&self, tick: u32) -> Divergence {
        Divergence {
            tick,
            recorded_on: (self.simulation != sim::VERSION).then_some(self.simulation),
        }
    }
}

/// Stops a byte past the limit, which is enough for the JSON reader to refuse it.
fn unzip(file: &str, bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut text = Vec::new();
    let mut reader = GzDecoder::new(bytes).take(MAX_REPLAY_BYTES as u64 + 1);
    match reader.read_to_end(&mut text) {
        Ok(_) => Ok(text),
        Err(error) => {
            let message = format!("the replay is damaged or cut short ({error})");
            Err(Error::new(file, message))
        }
    }
}
