//! Shares out the baking of sprites between frames. Until one is ready, it is drawn from another size of itself.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashMap;
use pegnova::content::Pack;
use pegnova::content::art::Sprite;

use super::atlas::{Atlas, Cell, Key};
use super::raster::Bake;

/// A sprite is baked at the next of this many sizes an octave, so that zooming bakes few.
const STEPS_PER_OCTAVE: f32 = 4.0;
/// How much is baked for each second that frames take, in the units of [`Bake::work`]: about a tenth of the time.
const WORK_PER_SECOND: f32 = 12e6;
/// A stand-in that has to be baked at once has this radius in pixels.
const STAND_IN_PIXELS: f32 = 5.0;

/// A sprite's place in the list, and the step of its size.
type Order = (usize, i16);

#[derive(Default)]
pub struct SpriteCache {
    indices: HashMap<String, usize>,
    /// Every sprite met so far. A changed one gets a new index, so the atlas never shows the old picture.
    sprites: Vec<Arc<Sprite>>,
    /// What was on show in this frame without being ready, and what is expected to be wanted.
    wanted: Vec<Order>,
    expected: VecDeque<Order>,
    started: Vec<(Order, Bake)>,
    /// The work that this frame has left.
    budget: f32,
}

fn step_for(pixels: f32) -> i16 {
    (pixels.clamp(1.0, 1_000.0).log2() * STEPS_PER_OCTAVE).ceil() as i16
}

fn key((index, step): Order) -> Key {
    Key::Sprite { index, step }
}

impl SpriteCache {
    pub fn learn(&mut self, pack: &Pack) {
        for (id, sprite) in &pack.sprites {
            if self
                .indices
                .get(id)
                .is_none_or(|index| self.sprites[*index] != *sprite)
            {
                let known = self.sprites.iter().position(|known| known == sprite);
                self.indices
                    .insert(id.clone(), known.unwrap_or(self.sprites.len()));
                self.sprites.extend(known.is_none().then(|| sprite.clone()));
            }
        }
    }

    fn begin(&self, (index, step): Order) -> Bake {
        Bake::new(
            &self.sprites[index],
            (f32::from(step) / STEPS_PER_OCTAVE).exp2(),
        )
    }

    /// The best picture that there is of a sprite with a radius of `pixels`.
    pub fn cell(&mut self, atlas: &mut Atlas, id: &str, pixels: f32) -> Cell {
        let Some(&index) = self.indices.get(id) else {
            debug_assert!(false, "there is no sprite `{id}`");
            return Cell::default();
        };
        let step = step_for(pixels);
        atlas.find(key((index, step))).unwrap_or_else(|| {
            if !self.wanted.contains(&(index, step)) {
                self.wanted.push((index, step));
                self.work_on((index, step), atlas);
            }
            let mut nearest = (0..40).flat_map(|gap| [step + gap, step - gap]);
            let small = (index, step.min(step_for(STAND_IN_PIXELS)));
            nearest
                .find_map(|step| atlas.find(key((index, step))))
                .unwrap_or_else(|| atlas.get(key(small), || self.begin(small).finish()))
        })
    }

    /// Has a sprite baked when there is time, before it is first drawn.
    pub fn expect(&mut self, id: &str, pixels: f32) {
        self.expected
            .extend(self.indices.get(id).map(|index| (*index, step_for(pixels))));
    }

    /// Bakes ahead if the last frame, which took `seconds`, had nothing waiting, and gives the next its share.
    pub fn begin_frame(&mut self, atlas: &mut Atlas, seconds: f32) {
        let share = WORK_PER_SECOND * seconds.max(1.0 / 120.0);
        self.started.retain(|(order, _)| {
            self.wanted.contains(order) || self.expected.front() == Some(order)
        });
        self.budget = if self.wanted.is_empty() { share } else { 0.0 };
        while self
            .expected
            .front()
            .copied()
            .is_some_and(|order| self.work_on(order, atlas))
        {
            self.expected.pop_front();
        }
        self.wanted.clear();
        self.budget = share;
    }

    /// Returns whether it is done.
    fn work_on(&mut self, order: Order, atlas: &mut Atlas) -> bool {
        if self.budget <= 0.0 || atlas.find(key(order)).is_some() {
            return self.budget > 0.0;
        }
        let started = self
            .started
            .extract_if(.., |(started, _)| *started == order)
            .last();
        let mut bake = started.map_or_else(|| self.begin(order), |(_, bake)| bake);
        let done = bake.work(&mut self.budget);
        if done {
            atlas.get(key(order), || bake.finish());
        } else {
            self.started.push((order, bake));
        }
        done
    }
}
