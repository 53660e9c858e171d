//! Shares out the baking of sprites between frames. Until one is ready, it is drawn from another
//! size of itself.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use pegnova::content::art::Sprite;
use pegnova::content::{Definitions, Pack};
use smart_default::SmartDefault;

use super::atlas::{Atlas, Cell, Key, SpriteKey};
use super::frames::{bordered, cut_frame};
use super::raster::{Allowance, Bake, radii_across};
use crate::app::media::MediaCache;
use pegnova::theme::sprites;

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
/// How much each frame may spend on stand-ins. A sprite that has none is not drawn yet.
const STAND_IN_WORK: f32 = 4e6;
/// The sprites on show are kept to this share of the atlas, which does not pack them tightly.
const ATLAS_SHARE: f32 = 0.5;
const LEAST_SIDE: f32 = 16.0;

/// The sprites that a level brings, in place of any shared ones with the same ids.
#[derive(Clone, Default)]
pub struct SpriteSet(Rc<HashMap<String, usize>>);

struct KnownSprite {
    sprite: Arc<Sprite>,
    /// How many of its radii it is across, once that has been needed.
    radii_across: OnceCell<f32>,
}

/// A bake that has been left for a later frame to finish.
struct Unfinished {
    key: SpriteKey,
    bake: Bake,
}

#[derive(SmartDefault)]
pub struct SpriteCache {
    /// Those that every scene can draw.
    shared: Definitions<Sprite>,
    /// Where in `sprites` each of those is, once it has been asked for.
    shared_indices: HashMap<String, usize>,
    /// The set in force, which is looked in first.
    pub own: SpriteSet,
    /// Every sprite met so far. A changed one gets a new index, so the atlas never shows the old.
    sprites: Vec<KnownSprite>,
    /// The index of each sprite that has come in place of another, by its JSON.
    versions: HashMap<Vec<u8>, usize>,
    /// What was on show in this frame without being ready.
    wanted: Vec<SpriteKey>,
    /// What is likely to be on show soon.
    expected: VecDeque<SpriteKey>,
    unfinished: Vec<Unfinished>,
    /// The work that this frame has left.
    budget: f32,
    stand_in_budget: f32,
    /// Its side is cut while so many large sprites are wanted that they would not fit together.
    #[default(Allowance::FULL)]
    allowance: Allowance,
    pub media: MediaCache,
    /// The time that animated images keep.
    seconds: f64,
}

fn size_for(radius_pixels: f32) -> i16 {
    let octaves = radius_pixels.clamp(1.0, LARGEST_RADIUS_PIXELS).log2();
    (octaves * SIZES_PER_OCTAVE).ceil() as i16
}

fn radius_pixels_at(size: i16) -> f32 {
    (f32::from(size) / SIZES_PER_OCTAVE).exp2()
}

impl SpriteCache {
    /// Takes in the sprites that every scene can draw.
    pub fn share(&mut self, pack: &Pack) {
        self.shared = pack.sprites.clone();

        for (id, old_index) in mem::take(&mut self.shared_indices) {
            let index = match pack.sprites.get(&id) {
                Some(sprite) if *sprite != self.sprites[old_index].sprite => {
                    self.find_or_add(sprite)
                }
                _ => old_index,
            };
            self.shared_indices.insert(id, index);
        }
    }

    /// Those sprites of a pack that are not the shared ones.
    pub fn set_of(&mut self, pack: &Pack) -> SpriteSet {
        let mut own = HashMap::default();

        for (id, sprite) in pack.sprites.iter() {
            if self.shared.get(id) != Some(sprite) {
                own.insert(id.clone(), self.find_or_add(sprite));
            }
        }
        SpriteSet(Rc::new(own))
    }

    fn find_or_add(&mut self, sprite: &Arc<Sprite>) -> usize {
        let json = serde_json::to_vec(sprite).expect("a sprite is plain data");
        if let Some(&index) = self.versions.get(&json) {
            return index;
        }

        let index = self.add(sprite);
        self.versions.insert(json, index);
        index
    }

    fn add(&mut self, sprite: &Arc<Sprite>) -> usize {
        self.sprites.push(KnownSprite {
            sprite: sprite.clone(),
            radii_across: OnceCell::new(),
        });
        self.sprites.len() - 1
    }

    fn index_of(&mut self, id: &str) -> Option<usize> {
        self.own
            .0
            .get(id)
            .copied()
            .or_else(|| self.shared_index_of(id))
    }

    fn shared_index_of(&mut self, id: &str) -> Option<usize> {
        if let Some(&index) = self.shared_indices.get(id) {
            return Some(index);
        }

        let index = self.add(&self.shared.get(id)?.clone());
        self.shared_indices.insert(id.into(), index);
        Some(index)
    }

    /// The best image that there is of a sprite at this radius.
    pub fn cell(&mut self, atlas: &mut Atlas, id: &str, radius_pixels: f32) -> Cell {
        let Some(index) = self.index_of(id) else {
            debug_assert!(false, "there is no sprite `{id}`");
            return Cell::default();
        };
        self.cell_of(index, atlas, radius_pixels)
    }

    fn cell_of(&mut self, index: usize, atlas: &mut Atlas, radius_pixels: f32) -> Cell {
        let size = size_for(radius_pixels);
        let key = SpriteKey { index, size };
        if self.sprites[index].sprite.image.is_some() {
            return self.frame_cell(key, atlas, radius_pixels);
        }
        if let Some(cell) = atlas.find(Key::Sprite(key)) {
            return cell;
        }

        if !self.wanted.contains(&key) {
            self.wanted.push(key);
            self.work_on(key, atlas);
        }
        self.nearest_cell(key, atlas)
    }

    /// For a sprite with an image. One whose file is not to be had, as in a replay from someone
    /// else's game, is drawn as something that can still be seen.
    fn frame_cell(&mut self, key: SpriteKey, atlas: &mut Atlas, radius_pixels: f32) -> Cell {
        let sprite = self.sprites[key.index].sprite.clone();
        let frame = sprite.frame_at(self.seconds);
        if let Some(cell) = atlas.find(Key::Frame(key, frame)) {
            return cell;
        }

        let name = sprite.image.as_deref().unwrap_or_default();
        let Some(picture) = self.media.picture(name) else {
            let stand_in = self
                .shared_index_of(sprites::UNKNOWN_POWERUP)
                .expect("it is built in");
            let is_lost =
                self.media.verdict(name).is_some() && self.sprites[stand_in].sprite.image.is_none();
            return if is_lost {
                self.cell_of(stand_in, atlas, radius_pixels)
            } else {
                Cell::default()
            };
        };
        if self.stand_in_budget <= 0.0 {
            return Cell::default();
        }

        let image = bordered(&cut_frame(
            &sprite,
            &picture,
            frame,
            radius_pixels_at(key.size),
        ));
        self.stand_in_budget -= image.pixels.len() as f32;
        atlas.get(Key::Frame(key, frame), || image)
    }

    /// The sprite at the nearest size that is ready. If none is, a small one is baked at once.
    fn nearest_cell(&mut self, key: SpriteKey, atlas: &mut Atlas) -> Cell {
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
        if self.stand_in_budget <= 0.0 {
            return Cell::default();
        }

        let mut bake = self.start_bake(small, Allowance::HURRIED);
        self.stand_in_budget -= bake.setup_work();

        // The allowance keeps one short, so it is finished even if the budget runs out.
        bake.work(&mut self.stand_in_budget);
        atlas.get(Key::Sprite(small), || bake.finish())
    }

    /// Has a sprite baked when there is time, before it is first drawn.
    pub fn expect(&mut self, id: &str, radius_pixels: f32) {
        if let Some(index) = self.index_of(id)
            && self.sprites[index].sprite.image.is_none()
        {
            let size = size_for(radius_pixels);
            self.expected.push_back(SpriteKey { index, size });
        }
    }

    /// Bakes ahead if the last frame, which took `seconds`, had nothing waiting, and gives the next
    /// its share.
    pub fn begin_frame(&mut self, atlas: &mut Atlas, seconds: f32) {
        self.seconds += f64::from(seconds);
        let share = WORK_PER_SECOND * seconds.max(SHORTEST_FRAME_SECONDS);
        self.unfinished.retain(|Unfinished { key, .. }| {
            self.wanted.contains(key) || self.expected.front() == Some(key)
        });

        if self.wanted.is_empty() {
            self.allowance = Allowance::FULL;
            self.budget = share;
            self.bake_ahead(atlas);
        } else {
            self.make_wanted_fit(atlas);
        }

        self.wanted.clear();
        self.budget = share;
        self.stand_in_budget = STAND_IN_WORK;
        self.own = SpriteSet::default();
    }

    /// Otherwise they would fill the atlas, have it cleared, and be baked again for ever.
    fn make_wanted_fit(&mut self, atlas: &Atlas) {
        // A sprite is measured only once it has a stand-in, which spreads that work as well.
        let side_of = |key: &SpriteKey| {
            let radii = self.sprites[key.index].radii_across.get()?;
            Some(radii * radius_pixels_at(key.size))
        };
        let sides: Vec<f32> = self.wanted.iter().filter_map(side_of).collect();
        let area_at = |most: f32| -> f32 { sides.iter().map(|side| side.min(most).powi(2)).sum() };

        let room = ATLAS_SHARE * atlas.area();
        while self.allowance.side > LEAST_SIDE && area_at(self.allowance.side) > room {
            self.allowance.side *= 0.75;
        }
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
            None => {
                let bake = self.start_bake(key, self.allowance);
                self.budget -= bake.setup_work();
                bake
            }
        };
        let is_done = bake.work(&mut self.budget);
        if is_done {
            atlas.get(Key::Sprite(key), || bake.finish());
        } else {
            self.unfinished.push(Unfinished { key, bake });
        }
        is_done
    }

    fn start_bake(&self, key: SpriteKey, allowance: Allowance) -> Bake {
        let known = &self.sprites[key.index];
        known
            .radii_across
            .get_or_init(|| radii_across(&known.sprite));

        Bake::new(&known.sprite, radius_pixels_at(key.size), allowance)
    }
}
