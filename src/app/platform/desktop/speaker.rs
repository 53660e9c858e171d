//! The sound device. Without one, the game plays on in silence.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use pegnova::audio::{Frame, Mixer, SoundStart};

/// About 10 ms, of which a device usually holds two.
const BUFFERS_PER_SECOND: u32 = 100;

/// `None` until a device has opened.
type Shared = Arc<Mutex<Option<Mixer>>>;

pub struct Speaker {
    mixer: Shared,
    /// Dropping this closes the device.
    _open: mpsc::Sender<()>,
}

fn lock(mixer: &Shared) -> MutexGuard<'_, Option<Mixer>> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Speaker {
    /// Opens the device on a thread of its own, because that can take a while.
    pub fn open() -> Self {
        let (mixer, (open, closed)) = (Shared::default(), mpsc::channel());
        let shared = mixer.clone();
        std::thread::spawn(move || {
            if let Some(_stream) = start(&shared) {
                *lock(&shared) = Some(Mixer::default());
                let _ = closed.recv();
            }
        });
        Self { mixer, _open: open }
    }

    /// How much music is waiting, if anything can be heard at all.
    pub fn queued_seconds(&self) -> Option<f32> {
        lock(&self.mixer).as_ref().map(Mixer::queued_seconds)
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        lock(&self.mixer)
            .iter_mut()
            .for_each(|mixer| mixer.queue_music(frames));
    }

    pub fn set_music_gain(&mut self, gain: f32) {
        lock(&self.mixer)
            .iter_mut()
            .for_each(|mixer| mixer.music_gain = gain);
    }

    pub fn play(&mut self, play: SoundStart) {
        if let Some(mixer) = lock(&self.mixer).as_mut() {
            mixer.play(play);
        }
    }
}

fn start(mixer: &Shared) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let short = BufferSize::Fixed(supported.sample_rate() / BUFFERS_PER_SECOND);
    let stream = [short, BufferSize::Default]
        .into_iter()
        .find_map(|buffer_size| {
            let config = StreamConfig {
                buffer_size,
                ..supported.config()
            };
            match supported.sample_format() {
                SampleFormat::I16 => build::<i16>(&device, config, mixer.clone()),
                SampleFormat::I32 => build::<i32>(&device, config, mixer.clone()),
                _ => build::<f32>(&device, config, mixer.clone()),
            }
        })?;
    stream.play().ok().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mixer: Shared,
) -> Option<Stream> {
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut mixer = lock(&mixer);
        for slots in output.chunks_mut(channels) {
            let frame = mixer
                .as_mut()
                .map_or([0.0; 2], |mixer| mixer.next_frame(rate));
            let frame = if channels == 1 {
                [f32::midpoint(frame[0], frame[1]); 2]
            } else {
                frame
            };
            for (channel, slot) in slots.iter_mut().enumerate() {
                *slot = T::from_sample(frame.get(channel).copied().unwrap_or(0.0));
            }
        }
    };
    // A device that fails later only goes quiet, which is no reason to stop the game.
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
