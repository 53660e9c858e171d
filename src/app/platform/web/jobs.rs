//! Work that the browser does in its own time. The other half is `web/jobs.js`.

use std::sync::Arc;

use pegnova::content::Source;
use pegnova::content::media::{MediaFile, MediaKind};
use pegnova::media::{Clip, Decoded, LONGEST_CLIP_SECONDS, Picture};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bridge::{Bytes, call, call_for_bytes, tell};
use crate::app::media::Decoding;

struct Job(u32);

impl Job {
    fn start(request: impl Serialize) -> Self {
        Self(call(request).expect("a job fails only once it has started"))
    }

    /// Its details and its bytes, once it has ended.
    fn result<T: DeserializeOwned>(&self) -> Option<Result<(T, Vec<u8>), String>> {
        let details = call::<Option<T>>(("jobDetails", self.0)).transpose()?;
        Some(details.map(|details| (details, call_for_bytes(("jobBytes", self.0)))))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        tell(("forgetJob", self.0));
    }
}

/// Has the browser decode a media file.
pub fn start_decoding(file: &Arc<MediaFile>) -> Decoding {
    let kind = file.kind;
    let bytes = Bytes(&file.bytes);
    let job = match kind {
        MediaKind::Picture => Job::start(("decodePicture", bytes)),
        MediaKind::Recording => {
            Job::start(("decodeClip", bytes, LONGEST_CLIP_SECONDS, Clip::too_long()))
        }
    };

    Box::new(move || {
        let result = job.result()?;
        Some(result.map(|(details, bytes)| decoded(kind, details, bytes.as_chunks().0)))
    })
}

/// A pixel and a frame each take four bytes.
fn decoded(kind: MediaKind, details: [usize; 2], units: &[[u8; 4]]) -> Decoded {
    if kind == MediaKind::Picture {
        let [width, height] = details;
        return Decoded::Picture(Arc::new(Picture {
            width,
            height,
            pixels: units.to_vec(),
        }));
    }

    let [rate, _length] = details;
    let frame = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(i16::from_le_bytes);
    Decoded::Clip(Arc::new(Clip {
        rate: rate as u32,
        frames: units.iter().map(frame).collect(),
    }))
}

/// Some of the game's own files, on their way.
pub struct FileRequest(Job);

impl FileRequest {
    /// All that an exported game is made from.
    pub fn of_site() -> Self {
        Self(Job::start(["fetchSite"]))
    }

    /// These, from `assets/languages/`.
    pub fn of_language(names: &[String]) -> Self {
        Self(Job::start(("fetchLanguage", names)))
    }

    pub fn result(&self) -> Option<Result<Vec<Source>, String>> {
        let result = self.0.result::<Vec<(String, usize)>>()?;
        Some(result.map(|(lengths, bytes)| {
            let mut rest = bytes.as_slice();
            let next_file =
                |(name, length)| Source::new(name, rest.split_off(..length).unwrap_or_default());
            lengths.into_iter().map(next_file).collect()
        }))
    }
}

/// Text in the encoding with this name, if there is one.
pub fn decode_text(bytes: &[u8], encoding: &str) -> Option<String> {
    call(("decodeText", Bytes(bytes), encoding)).ok()
}
