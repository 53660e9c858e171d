//! The least that a macroquad page can do, for `make bench` to time the game's start against.

#[macroquad::main("Empty")]
async fn main() {
    loop {
        macroquad::window::clear_background(macroquad::color::BLACK);
        macroquad::window::next_frame().await;
    }
}
