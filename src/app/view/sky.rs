//! The backdrop: a baked nebula, its quasars, and layers of stars.

use pegnova::content::Pack;
use pegnova::content::art::Backdrop;
use pegnova::math::{Vec2, clockwise, vec2};
use quad_rand::RandGenerator;

use crate::app::gfx::{Canvas, Color, Rect};

/// One star for each square of this many units.
const AREA_PER_STAR: f32 = 4_200.0;
const MOST_STARS: usize = 500;

/// Fills `area`. `travel` is how far the view has moved, which slides nearer layers further.
pub fn draw(canvas: &mut Canvas, pack: &Pack, id: &str, area: Rect, travel: Vec2, time: f32) {
    let plain = Backdrop::default();
    let backdrop = pack.backdrops.get(id).map_or(&plain, |backdrop| backdrop);
    let shown = area.size() / area.size().max_element() * 0.92;
    let slide = (travel * 0.000_2).to_array().map(f32::sin);
    let centre = vec2(0.5, 0.56) + Vec2::from(slide) * (1.0 - shown) * 0.5;
    let crop = Rect::around(centre.clamp(shown / 2.0, 1.0 - shown / 2.0), shown);
    canvas.nebula(backdrop, area, crop, Color::WHITE);

    let reach = area.size().min_element();
    for (index, quasar) in backdrop.quasars.iter().enumerate() {
        let at = area.at(quasar.0.x, quasar.0.y) - Vec2::from(slide) * reach * 0.08;
        let (jet, tint) = (
            clockwise(62.0 + 47.0 * index as f32),
            Color::from(backdrop.cloud).mix(Color::hex(0x9f_d8_ff), 0.6),
        );
        let pulse = 0.85 + 0.15 * (time * 0.9 + 2.0 * index as f32).sin();
        canvas.glow(at, reach * 0.26, tint.light(0.3));
        canvas.streak(
            at,
            jet * reach * 0.42,
            reach * 0.012,
            tint.light(0.55 * pulse),
        );
        canvas.streak(
            at,
            jet.perp() * reach * 0.11,
            reach * 0.026,
            Color::hex(0xff_c8_8c).light(0.5),
        );
        canvas.glow(at, reach * 0.03, Color::WHITE.light(0.8 * pulse));
    }

    // Seeded afresh each frame, so that the same stars come out without being stored.
    let rng = RandGenerator::new();
    rng.srand(backdrop.seed.0.into());
    for _ in 0..((area.size().element_product() / AREA_PER_STAR) as usize).min(MOST_STARS) {
        let [x, y, depth, phase] = [(); 4].map(|()| rng.gen_range(0.0f32, 1.0));
        let near = depth.powi(4);
        let at = area.min
            + (vec2(x, y) * area.size() - travel * (0.06 + 0.5 * near)).rem_euclid(area.size());
        let twinkle = 0.8 + 0.2 * (time * (0.6 + phase) + phase * 40.0).sin();
        let color = Color::hex(0xa8_c8_ff)
            .mix(Color::hex(0xff_e8_c8), phase)
            .light((0.4 + 0.5 * near) * twinkle);
        canvas.glow(at, 1.9 + 2.2 * near, color);
        if near > 0.9 {
            [Vec2::X, Vec2::Y]
                .into_iter()
                .for_each(|way| canvas.streak(at, way * 11.0, 1.3, color.fade(0.6)));
        }
    }
}
