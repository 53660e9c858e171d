//! Shares out the baking of sprites between frames. Until one is ready, it is drawn from another
//! size of itself.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::HashMap;
use pegnova::content::Pack;
use pegnova::content::art::Sprite;

use super::atlas::{Atlas, Cell, Key, SpriteKey};
use super::raster::Bake;

/// A sprite is baked at the next of this many sizes an octave, so that zooming bakes few.
const SIZES_PER_OCTAVE: f32 = 4.0;
const LARGEST_RADIUS_PIXELS: f32 = 1_000.0;

/// How much is baked for each second that frames take, in the units of [`Bake::work`]: about a
/// tenth of the time.
const WORK_PER_SECOND: f32 = 12e6;
/// A quicker frame than this still gets as much baked.
const SHORTEST_FRAME_SECONDS: f32 = 1.0 / 120.0;

/// How many sizes up and down a stand-in is looked for.
const STAND_IN_RANGE: i16 = 40;
/// A stand-in that has to be baked at once has this radius in pixels.
const STAND_IN_PIXELS: f32 = 5.0;

/// A bake that has been left for a later frame to finish.
struct Unfinished {
    key: SpriteKey,
    bake: Bake,
}

#[derive(Default)]
pub struct SpriteCache {
    /// Where in `sprites` each id's sprite is.
    indices: HashMap<String, usize>,
    /// Every sprite met so far. A changed one gets a new index, so the atlas never shows the old.
    sprites: Vec<Arc<Sprite>>,
    /// What was on show in this frame without being ready.
    wanted: Vec<SpriteKey>,
    /// What is likely to be on show soon.
    expected: VecDeque<SpriteKey>,
    unfinished: Vec<Unfinished>,
    /// The work that this frame has left.
    budget: f32,
}

fn size_for(radius_pixels: f32) -> i16 {
    let octaves = radius_pixels.clamp(1.0, LARGEST_RADIUS_PIXELS).log2();
    (octaves * SIZES_PER_OCTAVE).ceil() as i16
}

fn radius_pixels_at(size: i16) -> f32 {
    (f32::from(size) / SIZES_PER_OCTAVE).exp2()
}

impl SpriteCache {
    /// Takes in the sprites of a pack that are new or have changed.
    pub fn learn(&mut self, pack: &Pack) {
        for (id, sprite) in &pack.sprites {
            if let Some(&index) = self.indices.get(id)
                && self.sprites[index] == *sprite
            {
                continue;
            }
            let index = self.find_or_add(sprite);
            self.indices.insert(id.clone(), index);
        }
    }

    fn find_or_add(&mut self, sprite: &Arc<Sprite>) -> usize {
        if let Some(index) = self.sprites.iter().position(|known| known == sprite) {
            return index;
        }
        self.sprites.push(sprite.clone());
        self.sprites.len() - 1
    }

    /// The best image that there is of a sprite at this radius.
    pub fn cell(&mut self, atlas: &mut Atlas, id: &str, radius_pixels: f32) -> Cell {
        let Some(&index) = self.indices.get(id) else {
            debug_assert!(false, "there is no sprite `{id}`");
            return Cell::default();
        };
        let size = size_for(radius_pixels);
        let key = SpriteKey { index, size };
        if let Some(cell) = atlas.find(Key::Sprite(key)) {
            return cell;
        }

        if !self.wanted.contains(&key) {
            self.wanted.push(key);
            self.work_on(key, atlas);
        }
        self.nearest_cell(key, atlas)
    }

    /// The sprite at the nearest size that is ready. If none is, a small one is baked at once.
    fn nearest_cell(&self, key: SpriteKey, atlas: &mut Atlas) -> Cell {
        for gap in 0..STAND_IN_RANGE {
            for size in [key.size + gap, key.size - gap] {
                if let Some(cell) = atlas.find(Key::Sprite(SpriteKey { size, ..key })) {
                    return cell;
                }
            }
        }

        let small = SpriteKey {
            size: key.size.min(size_for(STAND_IN_PIXELS)),
            ..key
        };
        atlas.get(Key::Sprite(small), || self.start_bake(small).finish())
    }

    /// Has a sprite baked when there is time, before it is first drawn.
    pub fn expect(&mut self, id: &str, radius_pixels: f32) {
        if let Some(&index) = self.indices.get(id) {
            let size = size_for(radius_pixels);
            self.expected.push_back(SpriteKey { index, size });
        }
    }

    /// Bakes ahead if the last frame, which took `seconds`, had nothing waiting, and gives the next
    /// its share.
    pub fn begin_frame(&mut self, atlas: &mut Atlas, seconds: f32) {
        let share = WORK_PER_SECOND * seconds.max(SHORTEST_FRAME_SECONDS);
        self.unfinished.retain(|Unfinished { key, .. }| {
            self.wanted.contains(key) || self.expected.front() == Some(key)
        });

        if self.wanted.is_empty() {
            self.budget = share;
            self.bake_ahead(atlas);
        }

        self.wanted.clear();
        self.budget = share;
    }

    fn bake_ahead(&mut self, atlas: &mut Atlas) {
        while let Some(&key) = self.expected.front() {
            let is_done = self.work_on(key, atlas);
            if !is_done {
                return;
            }
            self.expected.pop_front();
        }
    }

    /// Bakes as much of a sprite as the budget allows, and returns whether it is done.
    fn work_on(&mut self, key: SpriteKey, atlas: &mut Atlas) -> bool {
        if self.budget <= 0.0 {
            return false;
        }
        if atlas.find(Key::Sprite(key)).is_some() {
            return true;
        }

        let mut bake = match self.unfinished.iter().position(|begun| begun.key == key) {
            Some(index) => self.unfinished.remove(index).bake,
            None => self.start_bake(key),
        };
        let is_done = bake.work(&mut self.budget);
        if is_done {
            atlas.get(Key::Sprite(key), || bake.finish());
        } else {
            self.unfinished.push(Unfinished { key, bake });
        }
        is_done
    }

    fn start_bake(&self, key: SpriteKey) -> Bake {
        Bake::new(&self.sprites[key.index], radius_pixels_at(key.size))
    }
}
