//! `pegnova render`: a sound, a track or a whole replay, as a WAV file.

use std::io::Write;
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use pegnova::audio::{Clips, Frame, Performance, SAMPLE_RATE, render_replay, render_sound};
use pegnova::content::{Error, Library, Pack};
use pegnova::replay::Replay;
use serde_json::{Value, json};

use super::failure::Failure;
use super::{files, media};

const WAV_FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// What a sample of 1 is in that format.
const FULL_SCALE: f32 = i16::MAX as f32;

/// A WAV file holds a little over six hours of this format.
const LONGEST_HOURS: usize = 4;
/// How much of a track is made at a time.
const CHUNK_FRAMES: usize = 4_096;

/// What there is to hear.
enum Subject {
    Sound(Vec<f32>),
    Track(Box<Performance>),
    Replay(Box<Replay>),
}

/// Writes `what` to the file `to` as it is made, and prints how long and how loud it is.
pub fn run(library: &Library, what: &str, to: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let pack = library.pack();
    let clips = media::clips(library)?;
    let subject = find(what, pack, &clips)?;

    match write_wav(subject, pack, &clips, to) {
        Ok(meter) => Ok(writeln!(out, "{}", meter.reading())?),
        Err(error) => Err(files::error_at(to, &format!("cannot write it: {error}")).into()),
    }
}

fn find(what: &str, pack: &Pack, clips: &Clips) -> Result<Subject, Error> {
    if let Some(sound) = pack.sounds.get(what) {
        return Ok(Subject::Sound(render_sound(sound, pack, clips)));
    }

    if let Some(track) = pack.tracks.get(what) {
        let performance =
            Performance::with_clips(track, pack, clips).expect("every clip was decoded");
        if performance.length() > LONGEST_HOURS * 3_600 * SAMPLE_RATE as usize {
            let message = format!("the track `{what}` is over the limit of {LONGEST_HOURS} hours");
            return Err(Error::new("", message));
        }
        return Ok(Subject::Track(Box::new(performance)));
    }

    let path = Path::new(what);
    if path.is_file() {
        return Ok(Subject::Replay(Box::new(files::read_replay(path)?)));
    }

    let ids = pack.tracks.keys().chain(pack.sounds.keys());
    let valid = ids.map(String::as_str);
    Err(Error::unknown("sound, track or replay file", what, valid))
}

fn write_wav(subject: Subject, pack: &Pack, clips: &Clips, path: &Path) -> hound::Result<Meter> {
    let mut writer = WavWriter::create(path, WAV_FORMAT)?;
    let mut meter = Meter::default();
    let mut result = Ok(());

    play(subject, pack, clips, |frame| {
        for sample in frame {
            meter.add(sample);
            if result.is_ok() {
                result = writer.write_sample((sample * FULL_SCALE).round() as i16);
            }
        }
    });

    result?;
    writer.finalize()?;
    Ok(meter)
}

fn play(subject: Subject, pack: &Pack, clips: &Clips, mut hear: impl FnMut(Frame)) {
    match subject {
        Subject::Sound(mono) => {
            for sample in mono {
                hear([sample; 2]);
            }
        }
        Subject::Track(mut performance) => {
            for _ in 0..performance.length().div_ceil(CHUNK_FRAMES) {
                for frame in performance.render(CHUNK_FRAMES) {
                    hear(frame);
                }
            }
        }
        Subject::Replay(replay) => render_replay(&replay, pack, clips, hear),
    }
}

/// Measures samples as they go by.
#[derive(Default)]
struct Meter {
    samples: u64,
    peak_power: f64,
    total_power: f64,
}

impl Meter {
    fn add(&mut self, sample: f32) {
        let power = f64::from(sample * sample);
        self.samples += 1;
        self.peak_power = self.peak_power.max(power);
        self.total_power += power;
    }

    fn reading(&self) -> Value {
        let frames = self.samples / u64::from(WAV_FORMAT.channels);
        let seconds = frames as f64 / f64::from(SAMPLE_RATE);

        json!({
            "seconds": (seconds * 100.0).round() / 100.0,
            "peak_db": decibels(self.peak_power),
            "rms_db": decibels(self.total_power / self.samples as f64),
        })
    }
}

/// A power beside full scale, to a tenth of a decibel.
fn decibels(power: f64) -> f64 {
    let tenths = 100.0 * power.log10();
    tenths.round() / 10.0
}
