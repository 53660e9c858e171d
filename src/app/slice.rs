//! Shares long work out between frames.

use macroquad::miniquad::date;

/// Takes steps until one says that there are no more, or this many seconds have passed. It always
/// takes one. Returns whether more are left.
pub fn work_for(seconds: f32, mut step: impl FnMut() -> bool) -> bool {
    let deadline = date::now() + f64::from(seconds);

    while step() {
        if date::now() >= deadline {
            return true;
        }
    }
    false
}
