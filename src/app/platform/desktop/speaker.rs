//! The sound device. Without one, the game plays on in silence.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream,
    StreamConfig,
};
use pegnova::audio::{Frame, Mixer, SoundStart};

/// About 10 ms, of which a device usually holds two.
const BUFFERS_PER_SECOND: u32 = 100;

/// The mixer that the game fills and the device empties. `None` until a device has opened.
#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Option<Mixer>>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Option<Mixer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    mixer: SharedMixer,
    /// Dropping this closes the device.
    _keep_open: mpsc::Sender<()>,
}

impl Speaker {
    /// Opens the device on a thread of its own, because that can take a while.
    pub fn open() -> Self {
        let mixer = SharedMixer::default();
        let (keep_open, closed) = mpsc::channel();

        let device_mixer = mixer.clone();
        thread::spawn(move || {
            let Some(_stream) = start_stream(&device_mixer) else {
                return;
            };
            *device_mixer.lock() = Some(Mixer::default());

            // Nothing is ever sent, so this holds the stream until the speaker is dropped.
            let _ = closed.recv();
        });

        Self {
            mixer,
            _keep_open: keep_open,
        }
    }

    /// How much music is waiting, if anything can be heard at all.
    pub fn queued_seconds(&self) -> Option<f32> {
        self.mixer.lock().as_ref().map(Mixer::queued_seconds)
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        if let Some(mixer) = self.mixer.lock().as_mut() {
            mixer.queue_music(frames);
        }
    }

    pub fn set_music_gain(&mut self, gain: f32) {
        if let Some(mixer) = self.mixer.lock().as_mut() {
            mixer.music_gain = gain;
        }
    }

    pub fn play(&mut self, start: SoundStart) {
        if let Some(mixer) = self.mixer.lock().as_mut() {
            mixer.play(start);
        }
    }
}

/// Starts the default device, with a short buffer if it allows one.
fn start_stream(mixer: &SharedMixer) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;

    let build_with = |buffer_size| {
        let config = StreamConfig {
            buffer_size,
            ..supported.config()
        };
        match supported.sample_format() {
            SampleFormat::I16 => build_stream::<i16>(&device, config, mixer.clone()),
            SampleFormat::I32 => build_stream::<i32>(&device, config, mixer.clone()),
            _ => build_stream::<f32>(&device, config, mixer.clone()),
        }
    };
    let short = BufferSize::Fixed(supported.sample_rate() / BUFFERS_PER_SECOND);
    let stream = build_with(short).or_else(|| build_with(BufferSize::Default))?;

    stream.play().ok()?;
    Some(stream)
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mixer: SharedMixer,
) -> Option<Stream> {
    let channels = usize::from(config.channels);
    let rate = config.sample_rate;

    let fill = move |output: &mut [T], _: &OutputCallbackInfo| {
        let mut mixer = mixer.lock();
        for slots in output.chunks_mut(channels) {
            let frame = match mixer.as_mut() {
                Some(mixer) => mixer.next_frame(rate),
                None => [0.0; 2],
            };
            for (channel, slot) in slots.iter_mut().enumerate() {
                *slot = T::from_sample(sample_for(frame, channel, channels));
            }
        }
    };

    // A device that fails later only goes quiet, which is no reason to stop the game.
    let ignore_error = |_| {};
    device
        .build_output_stream(config, fill, ignore_error, None)
        .ok()
}

/// What one of a device's `channels` plays of a frame.
fn sample_for([left, right]: Frame, channel: usize, channels: usize) -> f32 {
    match channel {
        0 if channels == 1 => f32::midpoint(left, right),
        0 => left,
        1 => right,
        _ => 0.0,
    }
}
