//! The built-in boards as they once stood, which rival codes are written against.
//!
//! A code holds only how its game differs from a baseline, so it is short, and it plays the same
//! after the board is retuned. A released baseline never changes. When the boards have moved so far
//! from the last one that codes grow long, add another.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::value::RawValue;

use crate::content::Bundle;
use crate::content::json::Json;

/// Each is a gzipped JSON object of bundles, by level id. They are numbered from 1.
const BASELINES: [&[u8]; 1] = [include_bytes!("../../assets/baselines/1.gz")];

pub(super) const LATEST: usize = BASELINES.len();

/// A level as one baseline has it.
pub(super) fn bundle(baseline: usize, level: &str) -> Option<Bundle> {
    let packed = BASELINES.get(baseline.checked_sub(1)?)?;
    let mut text = String::new();
    GzDecoder::new(*packed)
        .read_to_string(&mut text)
        .expect("a baseline is gzipped text");

    let levels: BTreeMap<&str, &RawValue> =
        serde_json::from_str(&text).expect("a baseline is JSON");
    let bundle = levels.get(level)?;
    // Any other reader would put a second copy of the code for every content type in the download.
    Some(Json::parse_embedded(bundle.get()))
}
