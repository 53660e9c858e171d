//! Plays a replay for its sound alone.

use super::{Clips, Frame, Mixer, Performance, SAMPLE_RATE, Soundboard};
use crate::content::Pack;
use crate::math::TICKS_PER_SECOND;
use crate::replay::Replay;
use crate::sim::{Game, Outcome};

/// After this many tracks, the music stops.
const MOST_TRACKS: usize = 1_000;
/// More music is made once less than this is waiting.
const LEAST_QUEUED_SECONDS: f32 = 0.05;
/// How much is made at a time.
const MUSIC_CHUNK_FRAMES: usize = 4_096;

/// Gives `hear` all that a replay sounds like at full volume, over the tracks of `pack` in turn.
/// `clips` are the recordings that `pack` names.
pub fn render_replay(replay: &Replay, pack: &Pack, clips: &Clips, mut hear: impl FnMut(Frame)) {
    let mut pack = pack.clone();
    pack.overlay(&replay.setup.content.pack);

    let mut soundboard = Soundboard::default();
    soundboard.clips_mut().clone_from(clips);
    let mut mixer = Mixer::default();
    mixer.music_gain = 1.0;

    let tracks = pack.tracks.values().cycle().take(MOST_TRACKS);
    let mut playlist = tracks.filter_map(|track| Performance::with_clips(track, &pack, clips));
    let mut music = playlist.next();

    let mut game = Game::new(&replay.setup);
    let mut playback = replay.input.play();
    let mut frames_heard = 0;
    while game.tick() < replay.end.tick && game.outcome() == Outcome::Running {
        if let Some(performance) = &mut music
            && mixer.queued_seconds() < LEAST_QUEUED_SECONDS
        {
            soundboard.track = performance.track().clone();
            let frames = performance.render(MUSIC_CHUNK_FRAMES);
            if frames.is_empty() {
                music = playlist.next();
            } else {
                mixer.queue_music(&frames);
            }
        }

        let tick = game.tick();
        let now = f64::from(tick) / f64::from(TICKS_PER_SECOND);
        let width = game.level().size().x;
        for event in game.step(playback.command(tick)) {
            if let Some(start) = soundboard.event(event, 0.0..width, &pack, now) {
                mixer.play(start);
            }
        }

        let frames_due = frames_in(tick + 1);
        for _ in frames_heard..frames_due {
            hear(mixer.next_frame(SAMPLE_RATE));
        }
        frames_heard = frames_due;
    }
}

fn frames_in(ticks: u32) -> u64 {
    u64::from(ticks) * u64::from(SAMPLE_RATE) / u64::from(TICKS_PER_SECOND)
}
