//! What moves on the title screen: the ship, firing into a turning galaxy of pegs.

use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::math::{Vec2, clockwise, degrees_from_up, vec2};
use pegnova::theme::{particles, sprites};

use crate::app::gfx::{Canvas, Color, Rect, Transform};
use crate::app::skin::{BLUE, CYAN, GOLD, GREEN};
use crate::app::view::{Effects, draw_ship, draw_trail};

/// It is laid out at this size, and scaled to the room that it is given.
const SIZE: Vec2 = vec2(600.0, 640.0);
const CENTRE: Vec2 = vec2(345.0, 270.0);
/// A frame is cut into slices of about this rate, so that the ball cannot jump a peg.
const SLICES_PER_SECOND: f32 = 120.0;

const RINGS: [Ring; 3] = [
    Ring {
        radius: 68.0,
        peg_count: 6,
    },
    Ring {
        radius: 138.0,
        peg_count: 13,
    },
    Ring {
        radius: 208.0,
        peg_count: 20,
    },
];
/// A ring turns by this many degrees a second, divided by its radius.
const TURN_RATE: f32 = 900.0;
const PEG_RADIUS: f32 = 13.5;
const PEGS_PER_STAR: usize = 5;
const LIT_SECONDS: f32 = 2.2;
/// A lit peg dims over the last of its time.
const DIMMING_SECONDS: f32 = 0.6;

/// The place that the ship bobs about.
const SHIP_HOME: Vec2 = vec2(92.0, 552.0);
const MUZZLE_DISTANCE: f32 = 60.0;

const BALL_RADIUS: f32 = 9.0;
const BALL_SPEED: f32 = 430.0;
/// The ball is fired again once it is this far from the centre.
const BALL_RANGE: f32 = 420.0;
/// It fades out over the last of its range.
const BALL_FADE_DISTANCE: f32 = 90.0;
/// How many of the ball's earlier places its trail keeps.
const TRAIL_LENGTH: usize = 30;

struct Ring {
    radius: f32,
    peg_count: u32,
}

struct Peg {
    ring_radius: f32,
    /// Where on its ring it starts.
    degrees: f32,
    is_star: bool,
    /// How much longer it is lit.
    lit_seconds: f32,
}

impl Peg {
    fn at(&self, time: f32) -> Vec2 {
        let turned = time * TURN_RATE / self.ring_radius;
        CENTRE + clockwise(self.degrees + turned) * self.ring_radius
    }

    fn draw(&self, canvas: &mut Canvas, time: f32) {
        let at = self.at(time);
        let lit = (self.lit_seconds / DIMMING_SECONDS).clamp(0.0, 1.0);

        let glow = if self.is_star { GOLD } else { BLUE };
        canvas.glow(at, 62.0, glow.light(0.1 + 0.8 * lit));

        let sprite = if self.is_star {
            sprites::STAR_PEG
        } else {
            sprites::PEG
        };
        canvas.sprite(sprite, at, PEG_RADIUS);

        let brightest = if self.is_star { 0.4 } else { 1.0 };
        let tint = Color::WHITE.fade(lit * brightest);
        canvas.sprite_with(sprites::LIT_PEG, at, PEG_RADIUS, Vec2::X, tint);
    }
}

fn galaxy() -> Vec<Peg> {
    let mut pegs = Vec::new();
    for ring in RINGS {
        for place in 0..ring.peg_count {
            // Adding the radius staggers the stars from one ring to the next.
            let is_star = (pegs.len() + ring.radius as usize) % PEGS_PER_STAR == 1;
            pegs.push(Peg {
                ring_radius: ring.radius,
                degrees: 360.0 * place as f32 / ring.peg_count as f32,
                is_star,
                lit_seconds: 0.0,
            });
        }
    }
    pegs
}

struct Ship {
    at: Vec2,
    /// The way that it points, of unit length.
    aim: Vec2,
}

impl Ship {
    /// It bobs, and sways to either side of the centre.
    fn at_time(time: f32) -> Self {
        let bob = vec2((time * 0.7).sin() * 12.0, (time * 1.1).cos() * 7.0);
        let sway = clockwise(9.0 * (time * 0.8).sin());

        let at = SHIP_HOME + bob;
        let aim = sway.rotate((CENTRE - at).normalize());
        Self { at, aim }
    }
}

pub struct TitleAnimation {
    time: f32,
    pegs: Vec<Peg>,
    ball: Vec2,
    velocity: Vec2,
    trail: Vec<Vec2>,
    effects: Effects,
}

impl TitleAnimation {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self {
            time: 0.0,
            pegs: galaxy(),
            // Out of range, so that it is fired at once.
            ball: Vec2::INFINITY,
            velocity: Vec2::ZERO,
            trail: Vec::new(),
            effects: Effects::new(pack),
        }
    }

    pub fn frame(&mut self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let slices = (seconds * SLICES_PER_SECOND).round().max(1.0);
        for _ in 0..slices as u32 {
            self.advance(seconds / slices);
        }
        self.effects.update(seconds);

        let transform = Transform::showing(Rect::of_size(SIZE), area.fit(SIZE));
        canvas.within(canvas.screen(), transform, |canvas| self.draw(canvas));
    }

    fn advance(&mut self, seconds: f32) {
        self.time += seconds;
        if self.ball.distance(CENTRE) > BALL_RANGE {
            self.fire();
        }

        self.ball += self.velocity * seconds;
        let excess = self.trail.len().saturating_sub(TRAIL_LENGTH);
        self.trail.drain(..excess);
        self.trail.push(self.ball);

        for peg in &mut self.pegs {
            peg.lit_seconds -= seconds;

            let at = peg.at(self.time);
            let (normal, distance) = (self.ball - at).normalize_and_length();
            let is_approaching = self.velocity.dot(normal) < 0.0;
            if distance < PEG_RADIUS + BALL_RADIUS && is_approaching {
                self.velocity = self.velocity.reflect(normal);
                peg.lit_seconds = LIT_SECONDS;
                self.effects.play(particles::PEG_LIT, at, PEG_RADIUS, CYAN);
            }
        }
    }

    fn fire(&mut self) {
        let ship = Ship::at_time(self.time);
        self.ball = ship.at + ship.aim * MUZZLE_DISTANCE;
        self.velocity = ship.aim * BALL_SPEED;
        self.trail.clear();
        self.effects.play(particles::SPARK, self.ball, 18.0, CYAN);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.glow(CENTRE, 110.0, GREEN.light(0.45));
        canvas.sprite(sprites::POWER_PEG, CENTRE, 17.0);
        for peg in &self.pegs {
            peg.draw(canvas, self.time);
        }

        let range_left = BALL_RANGE - self.ball.distance(CENTRE);
        canvas.faded(range_left / BALL_FADE_DISTANCE, |canvas| {
            draw_trail(canvas, &self.trail, BALL_RADIUS, CYAN);
            canvas.sprite(sprites::BALL, self.ball, BALL_RADIUS);
        });

        let ship = Ship::at_time(self.time);
        let degrees = degrees_from_up(ship.aim);
        draw_ship(
            canvas,
            sprites::SHIP,
            ship.at,
            44.0,
            degrees,
            0.0,
            self.time,
        );
        self.effects.draw(canvas, Rect::of_size(SIZE));
    }
}
