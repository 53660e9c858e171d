//! The keyboard and mouse, gathered once a frame with nothing lost between frames.

mod bindings;
mod controls;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use pegnova::math::{Vec2, vec2};

pub use bindings::{Action, Source};
pub use controls::Controls;

/// What the player is doing.
#[derive(Default)]
pub struct Input {
    /// The pointer, in units of the interface, once it has been seen.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    /// The notches that the wheel turned, upward positive.
    pub wheel: f32,
    pub focus_lost: bool,
    /// This frame's presses (`true`) and releases, in order, with where the pointer was.
    pub edges: Vec<(Source, bool, Option<Vec2>)>,
    repeats: Vec<Source>,
    held: Vec<Source>,
    pixels_per_unit: f32,
    subscriber: usize,
}

impl Input {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), ..Self::default() }
    }

    pub fn poll(&mut self, pixels_per_unit: f32) {
        self.forget_frame();
        self.pixels_per_unit = pixels_per_unit;
        repeat_all_miniquad_input(self, self.subscriber);
    }

    /// Drops what happened this frame, so that nothing else acts on it.
    pub fn forget_frame(&mut self) {
        (self.pointer_moved, self.wheel, self.focus_lost) = (false, 0.0, false);
        self.edges.clear();
        self.repeats.clear();
    }

    pub fn presses(&self) -> impl Iterator<Item = Source> {
        self.edges.iter().filter(|(_, down, _)| *down).map(|(source, ..)| *source)
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.presses().any(|source| source.does(action))
    }

    /// What was pressed, or repeated by being held.
    pub fn typed(&self) -> impl Iterator<Item = Source> {
        self.presses().chain(self.repeats.iter().copied())
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|source| source.does(action))
    }

    pub fn pointer_held(&self) -> bool {
        self.held.contains(&Source::CLICK)
    }

    fn set(&mut self, source: Source, down: bool) {
        if self.held.contains(&source) || down {
            self.held.retain(|held| *held != source);
            self.held.extend(down.then_some(source));
            self.edges.push((source, down, self.pointer));
        }
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let pointer = Some(vec2(x, y) / self.pixels_per_unit);
        self.pointer_moved |= pointer != self.pointer;
        self.pointer = pointer;
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Only the sign means the same on every platform.
        self.wheel += if y == 0.0 { 0.0 } else { y.signum() };
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.set(Source::Mouse(button), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.set(Source::Mouse(button), false);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        if repeat {
            self.repeats.push(Source::Key(key));
        } else if !modifiers.ctrl && !modifiers.alt && !modifiers.logo {
            self.set(Source::Key(key), true);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.set(Source::Key(key), false);
    }

    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.focus_lost = true;
    }
}
