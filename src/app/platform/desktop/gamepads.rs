//! Gamepads, which may come and go while the game runs.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, MappingSource};
use pegnova::input::{LOOSE_AXES, Pad, PadFamily, Rumble};
use pegnova::math::{Vec2, vec2};

/// In the order of the web's standard mapping, which is that of the bits of [`Pad::buttons`].
#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

/// What is read from a device that is in no list of known pads.
#[rustfmt::skip]
const AXES: [Axis; 8] = [
    Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY,
    Axis::LeftZ, Axis::RightZ, Axis::DPadX, Axis::DPadY,
];

pub struct Gamepads {
    /// `None` if the system offers no way to read gamepads.
    gilrs: Option<Gilrs>,
    /// Of the one whose button was pressed last.
    family: PadFamily,
    /// A rumble stops when it is dropped.
    rumble: Option<Effect>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            family: PadFamily::default(),
            rumble: None,
        }
    }

    /// All the gamepads as one. `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        let gilrs = self.gilrs.as_mut()?;
        let mut pad = Pad::default();

        // A tap between two frames still counts as down for one.
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(button, _) = event.event {
                pad.buttons |= mask_of(button);
                self.family = family_of(&gilrs.gamepad(event.id));
            }
        }
        pad.family = self.family;

        let mut is_connected = false;
        for (_, gamepad) in gilrs.gamepads() {
            is_connected = true;
            for button in BUTTONS {
                if gamepad.is_pressed(button) {
                    pad.buttons |= mask_of(button);
                }
            }
            pad.buttons |= unnamed_buttons(&gamepad);

            if gamepad.mapping_source() == MappingSource::SdlMappings {
                pad.sticks[0] += stick(&gamepad, Axis::LeftStickX, Axis::LeftStickY);
                pad.sticks[1] += stick(&gamepad, Axis::RightStickX, Axis::RightStickY);
            } else {
                pad.loose_axes.get_or_insert(loose_axes(&gamepad));
            }
        }
        is_connected.then_some(pad)
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        let Some(gilrs) = &mut self.gilrs else {
            return;
        };
        let able = gilrs
            .gamepads()
            .filter(|(_, gamepad)| gamepad.is_ff_supported());
        let ids: Vec<_> = able.map(|(id, _)| id).collect();

        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect {
                kind: BaseEffectType::Strong { magnitude },
                ..BaseEffect::default()
            })
            .repeat(Repeat::For(Ticks::from_ms(
                (1000.0 * rumble.seconds) as u32,
            )))
            .gamepads(&ids)
            .finish(gilrs);
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn family_of(gamepad: &Gamepad<'_>) -> PadFamily {
    let maker = gamepad.vendor_id().unwrap_or_default();
    PadFamily::of(&format!("{maker:04x} {}", gamepad.name()))
}

/// The bits of the held buttons that have no standard name. Each goes by the end of its code.
fn unnamed_buttons(gamepad: &Gamepad<'_>) -> u32 {
    let mut bits = 0;
    for (code, button) in gamepad.state().buttons() {
        if button.is_pressed() && gamepad.axis_or_btn_name(code).is_none() {
            bits |= 1 << (BUTTONS.len() as u32 + code.into_u32() % 16);
        }
    }
    bits
}

fn loose_axes(gamepad: &Gamepad<'_>) -> [f32; LOOSE_AXES] {
    let mut values = [0.0; LOOSE_AXES];
    for (value, axis) in values.iter_mut().zip(AXES) {
        *value = gamepad.value(axis);
    }

    // The game's y points down.
    values[1] *= -1.0;
    values
}

/// A button's bit in [`Pad::buttons`], or nothing for one that the game does not know.
fn mask_of(button: Button) -> u32 {
    match BUTTONS.iter().position(|known| *known == button) {
        Some(bit) => 1 << bit,
        None => 0,
    }
}

/// Where a stick is, with y pointing down.
fn stick(gamepad: &Gamepad<'_>, across: Axis, up: Axis) -> Vec2 {
    vec2(gamepad.value(across), -gamepad.value(up))
}
