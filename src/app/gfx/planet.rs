//! Planets: a lit ball of noise, in a rim of air.

use pegnova::content::art::Rgba;
use pegnova::math::{Vec2, smooth, vec2};

use super::atlas::{Image, Key};
use super::{Canvas, Color, Rect};

const IMAGE_SIDE: usize = 128;
const HORIZON_SIDE: usize = 288;
/// How far the air reaches, in radii.
const AIR: f32 = 1.16;
/// The part of a planet that shows as a horizon, in radii from its centre.
const HORIZON: Rect = Rect {
    min: vec2(-0.95, -1.17),
    max: vec2(0.95, -0.45),
};
/// Toward the sun, from the upper left and in front.
const SUN: [f32; 3] = [-0.5, -0.6, 0.62];

#[derive(Clone, Copy)]
pub struct Planet {
    pub sea: [u8; 4],
    pub land: [u8; 4],
    /// It has bands of gas, in place of coasts and clouds.
    pub is_giant: bool,
}

impl Canvas {
    pub fn planet(&mut self, planet: Planet, at: Vec2, radius: f32) {
        let whole = Rect::around(Vec2::ZERO, Vec2::splat(2.0 * AIR));
        self.part_of_planet(planet, whole, at, radius);
    }

    /// Only its top, in more detail.
    pub fn horizon(&mut self, planet: Planet, at: Vec2, radius: f32) {
        self.part_of_planet(planet, HORIZON, at, radius);
    }

    fn part_of_planet(&mut self, planet: Planet, part: Rect, at: Vec2, radius: f32) {
        let is_horizon = part == HORIZON;
        let side = if is_horizon { HORIZON_SIDE } else { IMAGE_SIDE };
        let paint =
            |place: Vec2| planet.paint(part.centre() + place * part.size() / 2.0, is_horizon);

        let key = Key::Planet {
            colors: [planet.sea, planet.land],
            is_giant: planet.is_giant,
            is_horizon,
        };
        let cell = self.atlas.get(key, || Image::square(side, paint));
        let corners = part.corners().map(|corner| at + corner * radius);
        self.quad(corners, cell.texels, [Color::WHITE; 4]);
    }
}

impl Planet {
    fn paint(self, place: Vec2, is_near: bool) -> Color {
        let air = Color::from(Rgba(self.sea)).mix(Color::WHITE, 0.35);
        let distance = place.length();
        let sunward = 0.65 + 0.35 * place.normalize_or_zero().dot(vec2(SUN[0], SUN[1]));

        let thinning = ((AIR - distance) / (AIR - 1.0)).clamp(0.0, 1.0);
        let halo = air.light(0.7 * sunward * thinning.powi(4));
        if distance >= 1.0 {
            return halo;
        }

        let height = (1.0 - distance * distance).sqrt();
        let light = (place.x * SUN[0] + place.y * SUN[1] + height * SUN[2]).max(0.0);
        // Dividing by the height wraps the map round the ball.
        let on_map = place / (0.75 + 0.5 * height) * if is_near { 7.0 } else { 2.6 };

        let ground = self.surface(on_map).mix(air, (1.0 - height).powi(3));
        let lit = ground.shade(0.12 + 1.05 * light, 0.0);
        halo.mix(lit, smooth((1.0 - distance) / 0.015))
    }

    fn surface(self, on_map: Vec2) -> Color {
        let sea = Color::from(Rgba(self.sea));
        let land = Color::from(Rgba(self.land));
        let place = on_map + f32::from(self.sea[0]);

        if self.is_giant {
            let band = (on_map.y * 5.5 + on_map.x + 5.0 * layered_noise(place)).sin();
            return sea.mix(land, smooth(0.5 + 0.7 * band));
        }

        let altitude = layered_noise(place);
        let ground = sea
            .mix(land, smooth((altitude - 0.47) * 12.0))
            .shade(0.55 + altitude, 0.0);
        let cloud = layered_noise(place * vec2(0.8, 1.7) + 40.0);
        ground.mix(Color::WHITE, 0.6 * smooth((cloud - 0.56) * 6.0))
    }
}

/// From 0 to 1.
fn layered_noise(place: Vec2) -> f32 {
    let layers = [(1.0, 0.52), (2.1, 0.27), (4.3, 0.14), (8.9, 0.07)];
    layers
        .iter()
        .map(|(frequency, weight)| weight * noise(place * *frequency))
        .sum()
}

fn noise(place: Vec2) -> f32 {
    let cell = place.floor();
    let corner = |x: i32, y: i32| {
        let mixed = (cell.x as i32 + x).wrapping_mul(374_761_393)
            ^ (cell.y as i32 + y).wrapping_mul(668_265_263);
        f32::from(((mixed ^ (mixed >> 13)).wrapping_mul(1_274_126_177) >> 16) as u8) / 255.0
    };
    let between = |from: f32, to: f32, share: f32| from + (to - from) * smooth(share);

    let within = place - cell;
    let top = between(corner(0, 0), corner(1, 0), within.x);
    let bottom = between(corner(0, 1), corner(1, 1), within.x);
    between(top, bottom, within.y)
}
