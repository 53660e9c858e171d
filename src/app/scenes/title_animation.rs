//! The picture on the title screen: the ship, firing into a turning galaxy of pegs.

use pegnova::theme::particles;
use pegnova::theme::sprites;
use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::math::{Vec2, clockwise, degrees_from_up, vec2};

use crate::app::gfx::{Canvas, Color, Rect, Transform};
use crate::app::skin::{BLUE, CYAN, GOLD, GREEN};
use crate::app::view::{Effects, draw_ship, draw_trail};

const SIZE: Vec2 = vec2(600.0, 640.0);
const CENTRE: Vec2 = vec2(345.0, 270.0);
const PEG_RADIUS: f32 = 13.5;
const BALL_RADIUS: f32 = 9.0;
const BALL_SPEED: f32 = 430.0;
const LIT_SECONDS: f32 = 2.2;

pub struct TitleAnimation {
    time: f32,
    /// For each peg, its ring's radius, its angle, and how much longer it is lit.
    pegs: Vec<(f32, f32, f32)>,
    ball: Vec2,
    velocity: Vec2,
    trail: Vec<Vec2>,
    effects: Effects,
}

impl TitleAnimation {
    pub fn new(pack: Arc<Pack>) -> Self {
        let ring = |(radius, count): (f32, u32)| {
            (0..count).map(move |peg| (radius, 360.0 * peg as f32 / count as f32, 0.0))
        };
        let pegs = [(68.0, 6), (138.0, 13), (208.0, 20)]
            .into_iter()
            .flat_map(ring)
            .collect();
        let effects = Effects::new(pack);
        Self {
            time: 0.0,
            pegs,
            ball: Vec2::INFINITY,
            velocity: Vec2::ZERO,
            trail: Vec::new(),
            effects,
        }
    }

    fn ship(&self) -> (Vec2, Vec2) {
        let at = vec2(92.0, 552.0)
            + vec2(
                (self.time * 0.7).sin() * 12.0,
                (self.time * 1.1).cos() * 7.0,
            );
        (
            at,
            clockwise(9.0 * (self.time * 0.8).sin()).rotate((CENTRE - at).normalize()),
        )
    }

    fn peg_at(&self, peg: usize) -> Vec2 {
        let (radius, angle, _) = self.pegs[peg];
        CENTRE + clockwise(angle + self.time * 900.0 / radius) * radius
    }

    fn step(&mut self, seconds: f32) {
        self.time += seconds;
        if self.ball.distance(CENTRE) > 420.0 {
            let (ship, aim) = self.ship();
            (self.ball, self.velocity) = (ship + aim * 60.0, aim * BALL_SPEED);
            self.trail.clear();
            self.effects.play(particles::SPARK, self.ball, 18.0, CYAN);
        }
        self.ball += self.velocity * seconds;
        self.trail.drain(..self.trail.len().saturating_sub(30));
        self.trail.push(self.ball);
        for peg in 0..self.pegs.len() {
            let (normal, distance) = (self.ball - self.peg_at(peg)).normalize_and_length();
            self.pegs[peg].2 -= seconds;
            if distance < PEG_RADIUS + BALL_RADIUS && self.velocity.dot(normal) < 0.0 {
                (self.velocity, self.pegs[peg].2) = (self.velocity.reflect(normal), LIT_SECONDS);
                self.effects
                    .play(particles::PEG_LIT, self.peg_at(peg), PEG_RADIUS, CYAN);
            }
        }
    }

    pub fn frame(&mut self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let steps = (seconds * 120.0).round().max(1.0);
        (0..steps as u32).for_each(|_| self.step(seconds / steps));
        self.effects.update(seconds);
        let whole = Rect::of_size(SIZE);
        canvas.within(
            canvas.screen(),
            Transform::showing(whole, area.fit(SIZE)),
            |canvas| {
                canvas.glow(CENTRE, 110.0, GREEN.light(0.45));
                canvas.sprite(sprites::POWER_PEG, CENTRE, 17.0);
                for (peg, (radius, _, lit)) in self.pegs.iter().enumerate() {
                    let (at, lit, star) = (
                        self.peg_at(peg),
                        (lit / 0.6).clamp(0.0, 1.0),
                        (peg + *radius as usize) % 5 == 1,
                    );
                    canvas.glow(
                        at,
                        62.0,
                        if star { GOLD } else { BLUE }.light(0.1 + 0.8 * lit),
                    );
                    canvas.sprite(
                        if star {
                            sprites::STAR_PEG
                        } else {
                            sprites::PEG
                        },
                        at,
                        PEG_RADIUS,
                    );
                    canvas.sprite_with(
                        sprites::LIT_PEG,
                        at,
                        PEG_RADIUS,
                        Vec2::X,
                        Color::WHITE.fade(lit * if star { 0.4 } else { 1.0 }),
                    );
                }
                canvas.faded((420.0 - self.ball.distance(CENTRE)) / 90.0, |canvas| {
                    draw_trail(canvas, &self.trail, BALL_RADIUS, CYAN);
                    canvas.sprite(sprites::BALL, self.ball, BALL_RADIUS);
                });
                let (ship, aim) = self.ship();
                draw_ship(canvas, ship, 44.0, degrees_from_up(aim), 0.0, self.time);
                self.effects.draw(canvas, whole);
            },
        );
    }
}
