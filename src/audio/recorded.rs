//! Music and sounds that come from an author's files.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{Frame, MUSIC_ROOM, SAMPLE_RATE};
use crate::content::audio::Track;
use crate::media::Clip;

/// A sound effect is cut off after this long.
const LONGEST_SOUND_SECONDS: f64 = 10.0;

/// The recordings that have been decoded, by the name that content gives each.
pub type Clips = BTreeMap<String, Arc<Clip>>;

fn frame_of(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)).round() as usize
}

fn clip_frame(clip: &Clip, index: usize) -> Frame {
    clip.at(index as f64 / f64::from(SAMPLE_RATE))
}

/// A clip as a sound effect: in mono, at our rate.
pub(super) fn effect_samples(clip: &Clip) -> Vec<f32> {
    let length = frame_of(clip.seconds().min(LONGEST_SOUND_SECONDS));
    let mono = |[left, right]: Frame| f32::midpoint(left, right);
    (0..length)
        .map(|index| mono(clip_frame(clip, index)))
        .collect()
}

/// A clip as a track: its opening, and then its loop, round and round.
pub(super) struct RecordedTrack {
    clip: Arc<Clip>,
    /// In frames at our rate.
    repeated: Range<usize>,
    has_loop_points: bool,
    gain: f32,
}

impl RecordedTrack {
    /// Loop points past the end of the clip are brought within it.
    pub fn new(track: &Track, clip: Arc<Clip>) -> Self {
        let end_seconds = track.loop_end.map_or(f64::MAX, |end| end.0.into());
        let end = frame_of(end_seconds.min(clip.seconds())).max(1);
        let start = frame_of(track.loop_start.0.into());

        Self {
            clip,
            repeated: if start < end { start..end } else { 0..end },
            has_loop_points: start > 0 || track.loop_end.is_some(),
            gain: MUSIC_ROOM * track.level.0,
        }
    }

    /// Once through. With loop points, the loop comes twice, so that its seam can be heard.
    pub fn length(&self) -> usize {
        let again = if self.has_loop_points {
            self.repeated.len()
        } else {
            0
        };
        self.repeated.end + again
    }

    pub fn frame(&self, position: usize) -> Frame {
        let index = match position.checked_sub(self.repeated.start) {
            Some(into_loop) => self.repeated.start + into_loop % self.repeated.len(),
            None => position,
        };
        let frame = clip_frame(&self.clip, index);
        frame.map(|sample| (sample * self.gain).clamp(-MUSIC_ROOM, MUSIC_ROOM))
    }
}
