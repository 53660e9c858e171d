//! Passes the window's keyboard, mouse and touch events to the game's [`Input`].

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, TouchPhase};
use pegnova::input::{Change, Input, Key, Modifiers, MouseButton};
use pegnova::math::{Vec2, vec2};

use super::platform;

/// The queue of events, which keeps all that happens between two frames.
pub struct WindowEvents {
    subscriber: usize,
}

impl WindowEvents {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
        }
    }

    /// Starts a new frame of input.
    pub fn poll(&self, input: &mut Input, pixels_per_unit: f32) {
        input.forget_frame();

        let mut handler = Handler {
            input,
            pixels_per_unit,
        };
        repeat_all_miniquad_input(&mut handler, self.subscriber);
    }
}

/// Takes the events of one frame.
struct Handler<'a> {
    input: &'a mut Input,
    pixels_per_unit: f32,
}

impl Handler<'_> {
    /// A place in the window's pixels, in units of the interface.
    fn place(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.pixels_per_unit
    }

    /// The game's keys have miniquad's names.
    fn key(&self, code: KeyCode) -> Key {
        let named = format!("{code:?}").parse().unwrap_or(Key::Other);
        if platform::NAMES_KEYS_BY_PLACE {
            named
        } else {
            self.input.layout.place_of(named)
        }
    }
}

fn modifiers(held: KeyMods) -> Modifiers {
    Modifiers {
        ctrl: held.ctrl,
        shift: held.shift,
        alt: held.alt,
        logo: held.logo,
    }
}

fn mouse_button(button: miniquad::MouseButton) -> MouseButton {
    match button {
        miniquad::MouseButton::Left => MouseButton::Left,
        miniquad::MouseButton::Middle => MouseButton::Middle,
        miniquad::MouseButton::Right => MouseButton::Right,
        miniquad::MouseButton::Unknown => MouseButton::Other,
    }
}

impl EventHandler for Handler<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input.mouse_moved(self.place(x, y));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.input.wheel_turned(y / platform::WHEEL_NOTCH);
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        let at = self.place(x, y);
        self.input
            .mouse_button(mouse_button(button), Change::Down, at);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        // Letting go outside the window is not a click.
        let (width, height) = miniquad::window::screen_size();
        let is_inside = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
        let change = if is_inside {
            Change::Up
        } else {
            Change::Cancel
        };

        let at = self.place(x, y);
        self.input.mouse_button(mouse_button(button), change, at);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let at = self.place(x, y);
        match phase {
            TouchPhase::Started => self.input.finger_changed(finger, Change::Down, at),
            TouchPhase::Moved => self.input.finger_moved(finger, at),
            TouchPhase::Ended => self.input.finger_changed(finger, Change::Up, at),
            TouchPhase::Cancelled => self.input.finger_changed(finger, Change::Cancel, at),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        self.input
            .key_down(self.key(code), modifiers(held), is_repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.input.key_up(self.key(code));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        if platform::NAMES_KEYS_BY_PLACE {
            self.input.key_gave(letter);
        }
        self.input.letter_typed(letter, modifiers(held));
    }

    fn window_minimized_event(&mut self) {
        self.input.focus_lost();
    }
}
