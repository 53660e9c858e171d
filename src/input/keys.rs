//! The keys and mouse buttons that the game knows, apart from any window library.

/// A key, by its place on a US keyboard. Saves hold these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[rustfmt::skip]
pub enum Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    Up, Down, Left, Right,
    Space, Enter, Tab, Backspace, Escape, LeftShift, RightShift,
    Comma, Minus, Period, Semicolon, Equal, LeftBracket, RightBracket, Backslash, GraveAccent,
    Apostrophe, Slash,
    Insert, Delete, Home, End, PageUp, PageDown,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpAdd, KpSubtract, KpEnter,
    /// Command, or the Windows key.
    LeftSuper, RightSuper,
    /// Any key that has no job in the game.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    Other,
}
