//! Colours with premultiplied alpha.

use pegnova::content::art::Rgba;

/// Added to a number from 0 to 65,535, this leaves that, rounded, in the low bits.
pub(super) const ROUNDER: f32 = (1 << 23) as f32;

/// Red, green and blue are already multiplied by alpha. With no alpha, a colour adds light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    r: f32,
    g: f32,
    b: f32,
    a: f32,
}

impl Color {
    pub const WHITE: Self = Self::hex(0xff_ff_ff);
    pub const CLEAR: Self = Self::WHITE.fade(0.0);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self {
            r: r as f32 / 255.0,
            g: g as f32 / 255.0,
            b: b as f32 / 255.0,
            a: 1.0,
        }
    }

    #[inline(always)]
    pub const fn fade(self, opacity: f32) -> Self {
        Self {
            r: self.r * opacity,
            g: self.g * opacity,
            b: self.b * opacity,
            a: self.a * opacity,
        }
    }

    /// The same colour as light, added to what is behind it.
    pub const fn light(self, strength: f32) -> Self {
        Self {
            a: 0.0,
            ..self.fade(strength)
        }
    }

    #[inline(always)]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self {
            r: self.r + (other.r - self.r) * share,
            g: self.g + (other.g - self.g) * share,
            b: self.b + (other.b - self.b) * share,
            a: self.a + (other.a - self.a) * share,
        }
    }

    /// Brightens or darkens it, and adds a white highlight.
    pub(super) fn shade(self, brightness: f32, highlight: f32) -> Self {
        let white = highlight * self.a;
        Self {
            r: (self.r * brightness + white).min(self.a),
            g: (self.g * brightness + white).min(self.a),
            b: (self.b * brightness + white).min(self.a),
            a: self.a,
        }
    }

    #[inline(always)]
    pub(super) fn over(self, behind: Self) -> Self {
        let uncovered = 1.0 - self.a;
        Self {
            r: self.r + behind.r * uncovered,
            g: self.g + behind.g * uncovered,
            b: self.b + behind.b * uncovered,
            a: self.a + behind.a * uncovered,
        }
    }

    pub(super) fn rgb(self) -> [f32; 3] {
        [self.r, self.g, self.b]
    }

    pub(super) fn bytes(self) -> [u8; 4] {
        self.faded_bytes(1.0)
    }

    pub(super) fn faded_bytes(self, opacity: f32) -> [u8; 4] {
        let full = 255.0 * opacity;
        [
            nearest_byte(self.r * full),
            nearest_byte(self.g * full),
            nearest_byte(self.b * full),
            nearest_byte(self.a * full),
        ]
    }
}

/// In a browser, a cast costs several times as much.
#[inline(always)]
fn nearest_byte(number: f32) -> u8 {
    let floored = if number > 0.0 { number } else { 0.0 };
    let capped = if floored < 255.0 { floored } else { 255.0 };
    (capped + ROUNDER).to_bits() as u8
}

impl From<Rgba> for Color {
    fn from(Rgba([r, g, b, a]): Rgba) -> Self {
        let opaque = Self::hex(u32::from_be_bytes([0, r, g, b]));
        opaque.fade(f32::from(a) / 255.0)
    }
}
