//! `pegnova render`: a sound, a track or a whole replay, as a WAV file.

use std::io::Write;
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use pegnova::audio::{Frame, Performance, SAMPLE_RATE, render_replay, render_sound};
use pegnova::content::{Error, Library, Pack};
use serde_json::{Value, json};

use super::failure::Failure;
use super::files;

const WAV_FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// What a sample of 1 is in that format.
const FULL_SCALE: f32 = i16::MAX as f32;

/// Writes `what` to the file `to`, and prints how long and how loud it is.
pub fn run(library: &Library, what: &str, to: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let frames = render(what, library.pack())?;
    if let Err(error) = write_wav(&frames, to) {
        let message = format!("cannot write it: {error}");
        return Err(files::error_at(to, &message).into());
    }

    writeln!(out, "{}", measure(&frames))?;
    Ok(())
}

fn render(what: &str, pack: &Pack) -> Result<Vec<Frame>, Error> {
    if let Some(sound) = pack.sounds.get(what) {
        let mono = render_sound(sound, pack);
        return Ok(mono.into_iter().map(|sample| [sample; 2]).collect());
    }

    if let Some(track) = pack.tracks.get(what) {
        return Ok(Performance::new(track, pack).render(usize::MAX));
    }

    let path = Path::new(what);
    if path.is_file() {
        let replay = files::read_replay(path)?;
        let mut frames = Vec::new();
        render_replay(&replay, pack, |frame| frames.push(frame));
        return Ok(frames);
    }

    let ids = pack.tracks.keys().chain(pack.sounds.keys());
    let valid = ids.map(String::as_str);
    Err(Error::unknown("sound, track or replay file", what, valid))
}

fn write_wav(frames: &[Frame], path: &Path) -> hound::Result<()> {
    let mut writer = WavWriter::create(path, WAV_FORMAT)?;
    for sample in frames.as_flattened() {
        writer.write_sample((sample * FULL_SCALE).round() as i16)?;
    }
    writer.finalize()
}

fn measure(frames: &[Frame]) -> Value {
    let samples = frames.as_flattened();
    let powers = samples.iter().map(|sample| f64::from(sample * sample));
    let peak_power = powers.clone().fold(0.0, f64::max);
    let mean_power = powers.sum::<f64>() / samples.len() as f64;
    let seconds = frames.len() as f64 / f64::from(SAMPLE_RATE);

    json!({
        "seconds": (seconds * 100.0).round() / 100.0,
        "peak_db": decibels(peak_power),
        "rms_db": decibels(mean_power),
    })
}

/// A power beside full scale, to a tenth of a decibel.
fn decibels(power: f64) -> f64 {
    let tenths = 100.0 * power.log10();
    tenths.round() / 10.0
}
