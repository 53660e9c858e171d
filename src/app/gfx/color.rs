//! Colours with premultiplied alpha.

use pegnova::content::art::Rgba;

/// Red, green and blue are already multiplied by alpha. With no alpha, a colour adds light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color([f32; 4]);

impl Color {
    pub const WHITE: Self = Self([1.0; 4]);
    pub const CLEAR: Self = Self([0.0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    pub const fn fade(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r * opacity, g * opacity, b * opacity, a * opacity])
    }

    /// The same colour as light, added to what is behind it.
    pub const fn light(self, strength: f32) -> Self {
        let [r, g, b, _] = self.fade(strength).0;
        Self([r, g, b, 0.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index] + (other.0[index] - self.0[index]) * share
        }))
    }

    /// Brightens or darkens it, and adds a white highlight.
    pub(super) fn shade(self, brightness: f32, highlight: f32) -> Self {
        let [r, g, b, a] = self.0;
        let [r, g, b] = [r, g, b].map(|channel| (channel * brightness + highlight * a).min(a));
        Self([r, g, b, a])
    }

    pub(super) fn over(self, behind: Self) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index] + behind.0[index] * (1.0 - self.0[3])
        }))
    }

    pub(super) fn rgb(self) -> [f32; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    pub(super) fn bytes(self) -> [u8; 4] {
        self.faded_bytes(1.0)
    }

    pub(super) fn faded_bytes(self, opacity: f32) -> [u8; 4] {
        let ([r, g, b, a], full) = (self.0, 255.0 * opacity);
        [
            (r * full + 0.5) as u8,
            (g * full + 0.5) as u8,
            (b * full + 0.5) as u8,
            (a * full + 0.5) as u8,
        ]
    }
}

impl From<Rgba> for Color {
    fn from(Rgba([r, g, b, a]): Rgba) -> Self {
        Self::hex(u32::from_be_bytes([0, r, g, b])).fade(f32::from(a) / 255.0)
    }
}
