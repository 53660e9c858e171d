//! `pegnova render`: a sound, a track or a whole replay, as a WAV file.

use std::io::Write;
use std::path::Path;

use pegnova::audio::{Frame, Performance, SAMPLE_RATE, render_replay, render_sound};
use pegnova::content::{Error, Library};
use pegnova::replay::Replay;
use serde_json::json;

use super::{Failure, files};

pub fn run(library: &Library, what: &str, to: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let pack = library.pack();
    let mut frames: Vec<Frame> = Vec::new();
    if let Some(sound) = pack.sounds.get(what) {
        frames.extend(
            render_sound(sound, pack)
                .into_iter()
                .map(|sample| [sample; 2]),
        );
    } else if let Some(track) = pack.tracks.get(what) {
        frames = Performance::new(track, pack).render(usize::MAX);
    } else if Path::new(what).is_file() {
        let source = files::read(what.as_ref())?;
        render_replay(&Replay::read(&source.name, &source.bytes)?, pack, |frame| {
            frames.push(frame)
        });
    } else {
        let valid = pack
            .tracks
            .keys()
            .chain(pack.sounds.keys())
            .map(String::as_str);
        return Err(Error::unknown("sound, track or replay file", what, valid).into());
    }

    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let samples = frames.as_flattened();
    let written = hound::WavWriter::create(to, format).and_then(|mut writer| {
        samples
            .iter()
            .try_for_each(|sample| writer.write_sample((sample * 32_767.0).round() as i16))?;
        writer.finalize()
    });
    written
        .map_err(|error| Error::new(&to.to_string_lossy(), format!("cannot write it: {error}")))?;

    let decibels = |power: f64| (100.0 * power.log10()).round() / 10.0;
    let powers = samples.iter().map(|sample| f64::from(sample * sample));
    let (peak, mean) = (
        powers.clone().fold(0.0, f64::max),
        powers.sum::<f64>() / samples.len() as f64,
    );
    let seconds = (frames.len() as f64 / f64::from(SAMPLE_RATE) * 100.0).round() / 100.0;
    Ok(writeln!(
        out,
        "{}",
        json!({"seconds": seconds, "peak_db": decibels(peak), "rms_db": decibels(mean)})
    )?)
}
