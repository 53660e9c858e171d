//! Decodes media and text where there is no browser to do it.

use std::io::{Cursor, ErrorKind};
use std::sync::Arc;

use encoding_rs::Encoding;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use symphonia::core::audio::SampleBuffer;
use symphonia::core::errors::Error as AudioError;
use symphonia::core::formats::FormatOptions;
use symphonia::core::io::MediaSourceStream;
use symphonia::core::probe::Hint;
use symphonia::default::{get_codecs, get_probe};

use super::{Clip, Decoded, LONGEST_CLIP_SECONDS, Picture};
use crate::content::media::{MediaFile, MediaKind};

/// No recording has more frames in a second, whatever its header says.
const HIGHEST_RATE: u32 = 384_000;

/// What a file holds, or why it cannot be used.
pub fn decode(file: &MediaFile) -> Result<Decoded, String> {
    if let Some(fault) = &file.fault {
        return Err(fault.clone());
    }

    match file.kind {
        MediaKind::Picture => match decode_picture(&file.bytes) {
            Ok(picture) => Ok(Decoded::Picture(Arc::new(picture))),
            Err(error) => Err(format!("it is damaged ({error})")),
        },
        MediaKind::Recording => Ok(Decoded::Clip(Arc::new(decode_clip(&file.bytes)?))),
    }
}

/// Text in the encoding with this name, if there is one.
pub fn decode_text(bytes: &[u8], encoding: &str) -> Option<String> {
    let (text, _, _) = Encoding::for_label(encoding.as_bytes())?.decode(bytes);
    Some(text.into_owned())
}

/// A photograph comes out the way up that its camera noted.
fn decode_picture(bytes: &[u8]) -> ImageResult<Picture> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);

    Ok(Picture {
        width: image.width() as usize,
        height: image.height() as usize,
        pixels: image.into_rgba8().pixels().map(|pixel| pixel.0).collect(),
    })
}

fn decode_clip(bytes: &[u8]) -> Result<Clip, String> {
    // symphonia panics at some damaged headers, such as a rate of 0.
    let decoded = std::panic::catch_unwind(|| read_frames(bytes));
    let clip = match decoded {
        Ok(Ok(clip)) => clip,
        Ok(Err(error)) => {
            return Err(format!(
                "it is damaged, or is not WAV, Ogg Vorbis or MP3 ({error})"
            ));
        }
        Err(_) => return Err("it is damaged".into()),
    };

    if clip.frames.is_empty() {
        return Err("it holds no sound".into());
    }
    if clip.seconds() > LONGEST_CLIP_SECONDS as f64 {
        return Err(Clip::too_long());
    }
    Ok(clip)
}

/// Stops just past the longest that a clip may be.
fn read_frames(bytes: &[u8]) -> Result<Clip, AudioError> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let options = FormatOptions {
        enable_gapless: true,
        ..FormatOptions::default()
    };
    let mut reader = get_probe()
        .format(&Hint::new(), stream, &options, &Default::default())?
        .format;
    let track = reader
        .default_track()
        .ok_or(AudioError::Unsupported("no track"))?;
    let mut decoder = get_codecs().make(&track.codec_params, &Default::default())?;

    let rate = track
        .codec_params
        .sample_rate
        .filter(|rate| (1..=HIGHEST_RATE).contains(rate));
    let rate = rate.ok_or(AudioError::Unsupported("sample rate"))?;
    let mut clip = Clip {
        rate,
        frames: Vec::new(),
    };

    while clip.seconds() <= LONGEST_CLIP_SECONDS as f64 {
        let packet = match reader.next_packet() {
            Err(AudioError::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            packet => packet?,
        };
        let audio = match decoder.decode(&packet) {
            // A player skips one bad packet, and so do we.
            Err(AudioError::DecodeError(_)) => continue,
            audio => audio?,
        };

        let channels = audio.spec().channels.count();
        let mut samples = SampleBuffer::<i16>::new(audio.capacity() as u64, *audio.spec());
        samples.copy_interleaved_ref(audio);
        let front_pair = |frame: &[i16]| [frame[0], *frame.get(1).unwrap_or(&frame[0])];
        clip.frames
            .extend(samples.samples().chunks(channels).map(front_pair));
    }
    Ok(clip)
}
