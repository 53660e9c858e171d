//! The screen, the speaker and the controls: all that a scene needs to show itself.

use std::sync::Arc;

use macroquad::miniquad::date;
use pegnova::content::{Library, Pack};
use pegnova::input::{Input, Rumble};
use pegnova::math::Vec2;
use pegnova::save::Settings;
use quad_rand::RandGenerator;

use super::announcer::Announcer;
use super::{Comfort, Languages, Toasts, draw_alert, draw_unsaved_mark};
use crate::app::audio::Audio;
use crate::app::gfx::Canvas;
use crate::app::media::MediaCache;
use crate::app::platform::{self, Imports, SystemFonts, TextBox};
use crate::app::status::Status;

/// What faces the player. It holds nothing that is saved.
pub struct Frontend {
    pub canvas: Canvas,
    pub audio: Audio,
    pub media: MediaCache,
    pub input: Input,
    /// The one box that text is typed into, wherever it is shown.
    pub text_box: TextBox,
    /// The file picker, and files dropped on the game.
    pub imports: Imports,
    pub toasts: Toasts,
    pub announcer: Announcer,
    pub comfort: Comfort,
    pub languages: Languages,
    /// What the gamepad is to feel of this frame.
    pub rumble: Option<Rumble>,
    /// What this frame tells scripts.
    pub status: Status,
    /// The sprites, particles and backdrops of all the content.
    pub pack: Arc<Pack>,
    /// For cosmetic choices, and for picking the seeds of games.
    pub rng: RandGenerator,
    /// Someone is playing in this frame, so its length matters.
    pub is_paced: bool,
    /// The length of this frame.
    pub seconds: f32,
    /// An author's files have changed since the canvas began its frame.
    has_new_media: bool,
}

impl Frontend {
    pub fn new(pack: &Pack, settings: &Settings) -> Self {
        let rng = RandGenerator::new();
        rng.srand(date::now().to_bits());

        let media = MediaCache::new(platform::start_decoding);
        let mut input = Input::new(settings);
        input.layout = platform::keyboard_layout();

        Self {
            canvas: Canvas::new(pack, Box::new(SystemFonts::default()), media.clone()),
            audio: Audio::new(pack, media.clone()),
            media,
            input,
            announcer: Announcer::default(),
            comfort: Comfort::default(),
            languages: Languages::new(),
            rumble: None,
            text_box: TextBox::default(),
            imports: Imports::default(),
            toasts: Toasts::default(),
            status: Status::default(),
            pack: Arc::default(),
            rng,
            is_paced: false,
            seconds: 0.0,
            has_new_media: false,
        }
    }

    /// Starts a frame on a screen of `pixels`.
    pub fn begin_drawing(&mut self, pixels: Vec2, pixels_per_unit: f32) {
        if std::mem::take(&mut self.has_new_media) {
            self.canvas.forget_media();
        }
        self.canvas.begin(pixels, pixels_per_unit, self.seconds);
    }

    /// Keeps up with the player's language. Call it before anything is drawn in a frame.
    pub fn follow_language(&mut self, settings: &Settings) {
        self.languages
            .follow(&settings.language, &mut self.canvas, &mut self.toasts);
    }

    /// Takes up content that has been loaded or has changed.
    pub fn use_library(&mut self, library: &Library) {
        self.has_new_media |= self.media.use_media(library.media());
        self.languages.use_authors(library.translations());
        let pack = library.pack();

        // Asking has each decoded, so that it is ready when it is first drawn.
        for image in pack
            .sprites
            .added()
            .filter_map(|sprite| sprite.image.as_ref())
        {
            self.media.verdict(image);
        }

        self.canvas.share_sprites(pack);
        self.pack = Arc::new(pack.clone());
        self.audio.pack = self.pack.clone();
    }

    /// Draws what lies over every scene, and sends the frame to the screen and the speaker.
    pub fn finish_frame(&mut self, settings: &Settings, alert: Option<&str>) {
        for notice in self.media.take_notices() {
            self.toasts.warn(notice);
        }
        if self.status.unsaved.is_some() {
            draw_unsaved_mark(&mut self.canvas);
        }
        self.status.notice = self.toasts.draw(&mut self.canvas, self.seconds);
        if let Some(alert) = alert {
            draw_alert(&mut self.canvas, alert);
            self.status.problem = Some(alert.into());
        }
        if let Some(transcript) = &mut self.canvas.transcript {
            self.status.set_transcript(std::mem::take(transcript));
        }
        self.status.language = self.languages.tag().into();
        self.status.device = self.input.device;
        self.status.quality = self.comfort.quality;

        self.announcer.finish_frame(&self.status);
        self.text_box.finish_frame();
        self.canvas.finish();

        let status = &mut self.status;
        self.audio.update(settings, self.seconds, &self.rng, status);
    }
}
