//! A gamepad's buttons, by their numbers in the web's standard mapping.

pub const A: u8 = 0;
pub const B: u8 = 1;
pub const X: u8 = 2;
pub const LT: u8 = 6;
pub const RT: u8 = 7;
pub const SELECT: u8 = 8;
pub const START: u8 = 9;

// The d-pad comes after all the others.
pub const UP: u8 = 12;
pub const DOWN: u8 = 13;
pub const LEFT: u8 = 14;
pub const RIGHT: u8 = 15;

/// How many the standard mapping has. A device without that has its 13th button and those after it
/// numbered on from here, clear of the d-pad.
pub const STANDARD_COUNT: u8 = 16;
pub const COUNT: u8 = 32;

/// The name of each, in order. Saves hold these names, so none may change.
pub const NAMES: [&str; STANDARD_COUNT as usize] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down",
    "Left", "Right",
];

/// A button's number on a device with no standard mapping, from 1.
pub fn number_on_device(button: u8) -> u8 {
    if button < STANDARD_COUNT {
        button + 1
    } else {
        button - STANDARD_COUNT + UP + 1
    }
}
