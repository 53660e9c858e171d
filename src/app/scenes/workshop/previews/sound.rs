//! A sound or a track: its waveform, and a button to hear it.

use std::sync::Arc;

use pegnova::audio::{EFFECTS_ROOM, Performance, SAMPLE_RATE, render_sound};
use pegnova::content::{Library, Pack, Section};
use pegnova::editor::{Trial, label};
use pegnova::input::Key;
use pegnova::math::vec2;
use pegnova::media::Clip;

use super::preview::{GAP, Preview};
use crate::app::audio::clips_of;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::skin::{self, CYAN, GREEN, MUTED};
use crate::app::ui::{Frontend, Look, Ui};

const BARS: usize = 240;
/// A track that is synthesised shows no more of itself than this.
const LONGEST_SHOWN_SECONDS: usize = 40;
/// A bar of a recording is the peak of at most this many of its frames.
const MOST_FRAMES_PER_BAR: usize = 400;

#[derive(Default)]
struct Waveform {
    /// From 0 to 1, for as many bars as have been worked out.
    peaks: Vec<f32>,
    seconds: f32,
    /// Makes the rest of them, one in each frame.
    unfinished: Option<Performance>,
}

fn peak(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(f32::abs).fold(0.0, f32::max)
}

impl Waveform {
    /// `None` while its file is being decoded.
    fn of(frontend: &Frontend, pack: &Pack, section: Section, id: &str) -> Option<Self> {
        if section == Section::Sound {
            let sound = pack.sounds.get(id)?;
            let clips = clips_of(&sound.file, &frontend.media);
            let is_ready = sound.file.is_none() || !clips.is_empty();
            return is_ready.then(|| Self::of_samples(&render_sound(sound, pack, &clips)));
        }

        let track = pack.tracks.get(id)?;
        if let Some(file) = &track.file {
            return Some(Self::of_clip(&*frontend.media.clip(file)?));
        }
        let performance = Performance::new(track, pack);
        let frames = performance
            .length()
            .min(LONGEST_SHOWN_SECONDS * SAMPLE_RATE as usize);
        Some(Self {
            peaks: Vec::new(),
            seconds: frames as f32 / SAMPLE_RATE as f32,
            unfinished: Some(performance),
        })
    }

    fn of_samples(samples: &[f32]) -> Self {
        let bars = samples.chunks(samples.len().div_ceil(BARS).max(1));
        Self {
            peaks: bars
                .map(|bar| peak(bar.iter().copied()) / EFFECTS_ROOM)
                .collect(),
            seconds: samples.len() as f32 / SAMPLE_RATE as f32,
            unfinished: None,
        }
    }

    fn of_clip(clip: &Clip) -> Self {
        let of_bar = |bar: &[[i16; 2]]| {
            let frames = bar.iter().step_by(bar.len().div_ceil(MOST_FRAMES_PER_BAR));
            peak(frames.flatten().map(|sample| f32::from(*sample))) / f32::from(i16::MAX)
        };
        let bars = clip.frames.chunks(clip.frames.len().div_ceil(BARS).max(1));
        Self {
            peaks: bars.map(of_bar).collect(),
            seconds: clip.seconds() as f32,
            unfinished: None,
        }
    }

    fn work(&mut self) {
        if let Some(performance) = &mut self.unfinished
            && self.peaks.len() < BARS
        {
            let frames = performance.render((self.seconds * SAMPLE_RATE as f32) as usize / BARS);
            self.peaks
                .push(peak(frames.into_iter().flatten()) / EFFECTS_ROOM);
        }
    }

    fn x_of(&self, seconds: f32, area: Rect) -> f32 {
        area.at((seconds / self.seconds).min(1.0), 0.0).x
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.width() / BARS as f32;
        for (index, peak) in self.peaks.iter().enumerate() {
            let centre = area.at((index as f32 + 0.5) / BARS as f32, 0.5);
            let height = (peak.min(1.0).sqrt() * area.height()).max(1.0);
            canvas.fill(
                Rect::around(centre, vec2(0.7 * width, height)),
                CYAN.fade(0.85),
            );
        }

        let style = Style::new(13.0, MUTED).right();
        canvas.text(
            &format!("{:.2} s", self.seconds),
            area.max + vec2(0.0, 14.0),
            style,
        );
    }
}

#[derive(Default)]
pub struct SoundPreview {
    waveform: Option<Waveform>,
    /// The review that it is of, and all that its sound may use.
    subject: Option<(u64, Arc<Pack>)>,
    is_playing: bool,
}

impl Preview for SoundPreview {
    fn help(&self) -> &'static str {
        "Space plays it. To use a recording of your own, drop its file here."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, _: &mut Trial, area: Rect) {
        let section = open.draft().kind.section();
        if self
            .subject
            .take_if(|(reviews, _)| *reviews != open.reviews)
            .is_some()
        {
            self.waveform = None;
        }
        let (_, pack) = self
            .subject
            .get_or_insert_with(|| (open.reviews, Arc::new(open.review.pack.clone())));
        let pack = pack.clone();
        if self.waveform.is_none() {
            self.waveform = Waveform::of(ui.frontend, &pack, section, &open.id);
        }

        let (bar, panel) = area.split_top(ui.target(28.0), GAP);
        let (play, rest) = bar.split_left(100.0, GAP);
        let label = if self.is_playing { "Stop" } else { "Listen" };
        let asks = ui.button(label, play, Look::Lit, "") || ui.key(Key::Space);
        if section == Section::Track {
            self.is_playing = self.is_playing != asks && pack.tracks.contains_key(&open.id);
        } else {
            offer_roles(ui, open, rest);
        }

        let audio = &mut ui.frontend.audio;
        audio.is_hushed = !self.is_playing;
        audio.name_track(self.is_playing.then_some(&open.id), &pack);
        if asks && section == Section::Sound {
            audio.level_pack = Some(pack.clone());
            audio.play(&open.id);
        }

        skin::panel(&mut ui.frontend.canvas, panel);
        self.draw(
            ui.frontend,
            &pack,
            open,
            Rect::around(panel.centre(), panel.size() * vec2(0.92, 0.6)),
        );
    }
}

impl SoundPreview {
    fn draw(&mut self, frontend: &mut Frontend, pack: &Pack, open: &OpenDraft, area: Rect) {
        let Some(waveform) = &mut self.waveform else {
            return;
        };
        waveform.work();
        waveform.draw(&mut frontend.canvas, area);
        frontend.status.message = Some(format!("{:.2} s", waveform.seconds));

        let track = pack
            .tracks
            .get(&open.id)
            .filter(|track| track.file.is_some());
        if let Some(track) = track
            && open.draft().kind.section() == Section::Track
        {
            let start = waveform.x_of(track.loop_start.0, area);
            let end = waveform.x_of(track.loop_end.map_or(waveform.seconds, |end| end.0), area);
            let looped = Rect {
                min: area.min.with_x(start),
                max: area.max.with_x(end),
            }
            .inset(-2.0);

            frontend.canvas.fill(looped, GREEN.fade(0.08));
            frontend.canvas.rounded_outline(looped, 3.0, 1.5, GREEN);
            frontend.canvas.text(
                "Loop",
                looped.min + vec2(2.0, -12.0),
                Style::new(13.0, GREEN),
            );
        }
    }
}

/// A sound is heard in play by taking the name of one of the game's own.
fn offer_roles(ui: &mut Ui, open: &mut OpenDraft, row: Rect) {
    let stock = &Library::stock().pack().sounds;
    let text = if stock.contains_key(&open.id) {
        format!("Plays as: {}", label(&open.id))
    } else {
        "Play in place of…".into()
    };
    let (area, _) = row.split_left(row.width().min(240.0), 0.0);

    ui.explain(
        area,
        "Have the game play this in place of one of its own sounds.",
    );
    let options = || stock.keys().map(|id| (id.clone(), label(id))).collect();
    if let Some(id) = ui.dropdown("Plays as", area, &text, options) {
        open.new_name = Some(id);
    }
}
