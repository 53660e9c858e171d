//! Letters from the system's fonts.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, point};
use fontdb::{Database, ID, Style};

use crate::app::gfx::{DrawnLetter, SpareFonts};

/// Looking through every font takes a while, so it is given up after this many letters that none has.
const MOST_FAILED_SEARCHES: u32 = 8;

#[derive(Default)]
pub struct SystemFonts {
    /// Listed when a letter is first needed.
    database: Option<Database>,
    /// The fonts that have been of use, which are tried first.
    useful: Vec<ID>,
    font_of: HashMap<char, Option<ID>>,
    failed_searches: u32,
}

impl SpareFonts for SystemFonts {
    fn advance(&mut self, letter: char) -> Option<f32> {
        let id = self.find(letter)?;
        self.read(id, |font| {
            Some(font.h_advance_unscaled(font.glyph_id(letter)) / font.units_per_em()?)
        })
    }

    fn draw(&mut self, letter: char, size_pixels: f32) -> Option<DrawnLetter> {
        let id = self.find(letter)?;
        self.read(id, |font| rasterize(font, letter, size_pixels))
    }
}

impl SystemFonts {
    fn read<T>(&self, id: ID, work: impl FnOnce(&FontRef) -> Option<T>) -> Option<T> {
        let open =
            |bytes: &[u8], index| work(&FontRef::try_from_slice_and_index(bytes, index).ok()?);
        self.database.as_ref()?.with_face_data(id, open)?
    }

    fn has(&self, id: ID, letter: char) -> bool {
        let outline = |font: &FontRef| {
            let glyph = font.glyph_id(letter);
            if glyph.0 == 0 {
                None
            } else {
                font.outline(glyph)
            }
        };
        self.read(id, outline).is_some()
    }

    fn find(&mut self, letter: char) -> Option<ID> {
        if let Some(&found) = self.font_of.get(&letter) {
            return found;
        }

        let known = self.useful.iter().copied().find(|id| self.has(*id, letter));
        let found = known.or_else(|| self.search(letter));
        self.font_of.insert(letter, found);
        found
    }

    fn search(&mut self, letter: char) -> Option<ID> {
        if self.failed_searches == MOST_FAILED_SEARCHES {
            return None;
        }
        let database = self.database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });

        // Those that look most like the game's own come first.
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| {
            let is_serif = face.post_script_name.contains("Serif");
            (
                face.style != Style::Normal,
                face.monospaced,
                is_serif,
                face.weight.0.abs_diff(600),
            )
        });
        let ids: Vec<ID> = faces.into_iter().map(|face| face.id).collect();

        let found = ids.into_iter().find(|id| self.has(*id, letter));
        self.useful.extend(found);
        self.failed_searches += u32::from(found.is_none());
        found
    }
}

fn rasterize(font: &FontRef, letter: char, size_pixels: f32) -> Option<DrawnLetter> {
    let scale = size_pixels * font.height_unscaled() / font.units_per_em()?;
    let glyph = font
        .glyph_id(letter)
        .with_scale_and_position(scale, point(0.0, 0.0));
    let outline = font.outline_glyph(glyph)?;

    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut cover = vec![0; width * bounds.height() as usize];
    outline.draw(|x, y, share| cover[y as usize * width + x as usize] = (255.0 * share) as u8);

    Some(DrawnLetter {
        left: bounds.min.x as i32,
        top: bounds.min.y as i32,
        width,
        cover,
    })
}
