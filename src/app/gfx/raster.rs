//! Bakes a sprite to pixels, a little at a time.

use pegnova::content::art::Sprite;
use pegnova::math::{Vec2, vec2};

use super::atlas::Image;
use super::figure::{Figure, enclose, figures};
use super::frames::cut_frame;
use super::{Color, Rect};
use pegnova::media::Picture;

/// A pixel is at least this share of the distance to the sprite's origin, so that an `f32` can tell
/// it from the next.
const LEAST_PIXEL_SHARE: f32 = 1e-5;
/// The clear pixels around a baked sprite.
const BORDER_PIXELS: f32 = 1.0;
/// Shading a pixel costs about as much as this many edges.
const PAINT_WORK: usize = 8;
/// Setting a figure up costs about as much as this many of its pixels.
const SETUP_PASSES: f32 = 4.0;
/// How many of its sprite's radii a portrait is wide.
const PORTRAIT_RADII: f32 = 3.3;

/// What one bake may take. A sprite that would need more is baked more coarsely.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The most pixels across.
    pub side: f32,
    /// In the units of [`Bake::work`].
    pub work: f32,
    /// Any more figures than this are left out.
    figures: usize,
}

impl Allowance {
    pub const FULL: Self = Self {
        side: 900.0,
        work: 60e6,
        figures: usize::MAX,
    };
    /// For what has to be shown at once.
    pub const HURRIED: Self = Self {
        side: 128.0,
        work: 200e3,
        figures: 200,
    };
}

/// How many of its own radii a sprite is across.
pub fn radii_across(sprite: &Sprite) -> f32 {
    let figures = sprite.layers.iter().flat_map(figures);
    let reach = enclose(figures.map(|figure| figure.reach()));
    reach.size().max_element() / sprite.radius.0
}

fn work_per_pixel(figure: &Figure) -> f32 {
    (figure.point_count() + PAINT_WORK) as f32
}

/// The width of the smallest pixel that keeps these figures within an allowance.
fn finest_pixel(figures: &[Figure], reach: Rect, allowance: Allowance) -> f32 {
    let work_of =
        |figure: &Figure| figure.reach().size().element_product() * work_per_pixel(figure);
    let work_at_unit_pixel: f32 = figures.iter().map(work_of).sum();
    let furthest = reach.min.abs().max(reach.max.abs()).max_element();

    let for_work = (work_at_unit_pixel / allowance.work).sqrt();
    let for_side = reach.size().max_element() / allowance.side;
    for_work.max(for_side).max(furthest * LEAST_PIXEL_SHARE)
}

/// A sprite at about this many pixels across. `picture` is what its `image` holds, if it has one.
pub fn whole_image(sprite: &Sprite, picture: Option<&Picture>, side: f32) -> Image {
    match picture {
        Some(picture) => cut_frame(sprite, picture, 0, side / 2.0 / sprite.scale.0),
        None => Bake::new(sprite, side / PORTRAIT_RADII, Allowance::FULL).finish(),
    }
}

/// The RGBA bytes of a square image with the sprite in its middle.
pub fn portrait(sprite: &Sprite, picture: Option<&Picture>, side: usize) -> Vec<u8> {
    let image = whole_image(sprite, picture, side as f32);
    let shrinking = match picture {
        Some(_) => image.width.max(image.height()) as f32 / side as f32,
        None => 1.0,
    };
    let size = vec2(image.width as f32, image.height() as f32);
    let top_left = (size - shrinking * side as f32) / 2.0;

    let mut pixels = vec![[0; 4]; side * side];
    for y in 0..side {
        for x in 0..side {
            let at = (shrinking * vec2(x as f32, y as f32) + top_left).floor();
            if at.cmpge(Vec2::ZERO).all() && at.cmplt(size).all() {
                pixels[y * side + x] = image.pixels[at.y as usize * image.width + at.x as usize];
            }
        }
    }
    pixels.into_flattened()
}

/// A sprite being baked, a row of a figure at a time.
pub struct Bake {
    /// Those that are left, last first.
    figures: Vec<Figure>,
    /// Where to go on from, in the figure that is being painted.
    next_row: usize,
    /// The width of a pixel, in the sprite's units.
    pixel: f32,
    /// The sprite's radius, in its own units.
    radius: f32,
    /// What the image covers, in pixels from the sprite's origin.
    area: Rect,
    colors: Vec<Color>,
}

impl Bake {
    /// Its radius will be about `radius_pixels`.
    pub fn new(sprite: &Sprite, radius_pixels: f32, allowance: Allowance) -> Self {
        let in_order = sprite.layers.iter().flat_map(figures);
        let mut figures: Vec<Figure> = in_order.take(allowance.figures).collect();
        figures.reverse();
        let reach = enclose(figures.iter().map(Figure::reach));

        let finest_pixel = finest_pixel(&figures, reach, allowance);
        let pixel = (sprite.radius.0 / radius_pixels).max(finest_pixel);
        let area = Rect {
            min: (reach.min / pixel).floor() - BORDER_PIXELS,
            max: (reach.max / pixel).ceil() + BORDER_PIXELS,
        };

        Self {
            figures,
            next_row: 0,
            pixel,
            radius: sprite.radius.0,
            area,
            colors: vec![Color::CLEAR; area.size().element_product() as usize],
        }
    }

    /// What it has cost to set up, in the units of [`Self::work`].
    pub fn setup_work(&self) -> f32 {
        let figure_work: f32 = self.figures.iter().map(work_per_pixel).sum();
        SETUP_PASSES * figure_work + self.colors.len() as f32
    }

    /// Goes on until `budget` is spent, and returns whether it is done. One edge at one pixel
    /// costs 1.
    pub fn work(&mut self, budget: &mut f32) -> bool {
        let origin = self.area.min;
        let width = self.area.width() as usize;

        while let Some(figure) = self.figures.last() {
            let bounds = figure.bounds();
            let patch = self.pixels_under(figure.reach());
            let row_work = patch.width() * work_per_pixel(figure);
            let first_row = self.next_row.max(patch.min.y as usize);
            for y in first_row..patch.max.y as usize {
                if *budget <= 0.0 {
                    self.next_row = y;
                    return false;
                }
                *budget -= row_work;

                for x in patch.min.x as usize..patch.max.x as usize {
                    let point = (origin + vec2(x as f32, y as f32) + 0.5) * self.pixel;
                    let color = &mut self.colors[y * width + x];
                    *color = figure.paint(point, self.pixel, bounds).over(*color);
                }
            }

            self.figures.pop();
            self.next_row = 0;
        }
        true
    }

    /// The part of the image that a part of the sprite falls on, with a pixel to spare.
    fn pixels_under(&self, part: Rect) -> Rect {
        let min = part.min / self.pixel - self.area.min - 1.0;
        let max = part.max / self.pixel - self.area.min + 1.0;
        Rect {
            min,
            max: max.ceil().min(self.area.size()),
        }
    }

    /// Does what is left. The image's bounds are in radii.
    pub fn finish(mut self) -> Image {
        let mut no_limit = f32::INFINITY;
        self.work(&mut no_limit);

        let radii_per_pixel = self.pixel / self.radius;
        Image {
            width: self.area.width() as usize,
            pixels: self.colors.into_iter().map(Color::bytes).collect(),
            bounds: Rect {
                min: self.area.min * radii_per_pixel,
                max: self.area.max * radii_per_pixel,
            },
        }
    }
}
