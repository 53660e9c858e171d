//! A powerup on offer: what it would do to a shot and to a ball, shown and told, and its numbers.

use pegnova::content::Library;
use pegnova::editor::card_setups;
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::Voyage;

use super::paragraphs::{Paragraph, all_fit, draw_paragraphs, least_height};
use super::plaque::{Plaque, fusion_hint, outcome_of};
use super::readings;
use crate::app::game_preview::GamePreview;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CYAN, INK};

const GAP: f32 = 8.0;
const LARGEST_IN_ROW: Vec2 = vec2(350.0, 480.0);
const LARGEST_IN_COLUMN: Vec2 = vec2(520.0, 220.0);
/// A card higher than this has larger words.
const TALL_CARD: f32 = 330.0;
const SMALLEST_PICTURE: f32 = 28.0;
const MOST_CHANGES: usize = 3;

/// Where `count` cards go: in a row on a wide screen, and in a column on a tall one.
pub fn spread(body: Rect, count: usize) -> Vec<Rect> {
    let (direction, largest) = if body.width() > body.height() {
        (Vec2::X, LARGEST_IN_ROW)
    } else {
        (Vec2::Y, LARGEST_IN_COLUMN)
    };
    let gap = GAP * direction;
    let columns_and_rows = Vec2::ONE + direction * (count as f32 - 1.0);
    let size = ((body.size() + gap) / columns_and_rows - gap).min(largest);

    let area = |index: usize| {
        let from_middle = index as f32 - (count as f32 - 1.0) / 2.0;
        Rect::around(body.centre() + direction * (size + GAP) * from_middle, size)
    };
    (0..count).map(area).collect()
}

pub struct Card {
    pub plaque: Plaque,
    /// The numbers that it changes, before and after.
    changes: Vec<String>,
    fusion_hint: Paragraph,
    /// Of a shot, and of a ball.
    previews: [GamePreview; 2],
}

impl Card {
    pub fn new(id: &str, voyage: &Voyage) -> Self {
        let pack = &voyage.setup().content.pack;
        let before = voyage.build();
        let mut after = before.clone();
        after.take(id);

        let outcome = outcome_of(id, &before);
        let shown = vec![outcome.clone(); after.copies(&outcome) as usize];
        let previews = card_setups(pack, &shown)
            .map(|setup| GamePreview::new(setup, Library::stock().pack()).without_popups());

        Self {
            plaque: Plaque::of_card(id, &before, pack),
            changes: readings::changes(&before.ids, &after.ids, pack),
            fusion_hint: fusion_hint(&outcome, &before, pack),
            previews,
        }
    }

    /// A tall card has room for more of the numbers.
    fn paragraphs(&self, is_tall: bool) -> Vec<Paragraph> {
        let shown = self
            .changes
            .iter()
            .take(if is_tall { MOST_CHANGES } else { 1 });

        let mut paragraphs = self.plaque.paragraphs.clone();
        paragraphs.extend(shown.map(|change| (change.clone(), CYAN)));
        paragraphs.push(self.fusion_hint.clone());
        paragraphs
    }

    pub fn play(&mut self, seconds: f32) {
        for preview in &mut self.previews {
            preview.play(seconds);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        skin::panel(canvas, area);
        let is_tall = area.height() > TALL_CARD;
        let inner = area.inset(if is_tall { 16.0 } else { 8.0 });
        let head_height = if is_tall { 60.0 } else { 36.0 };

        let paragraphs = self.paragraphs(is_tall);

        // The pictures give way to the words.
        let (head, words, pictures) = if inner.width() > 1.4 * inner.height() {
            let beside = |side: f32| {
                let (left, right) = inner.split_right(side, GAP);
                let (head, words) = left.split_top(head_height, 2.0);
                (head, words, [0, 1].map(|index| right.row(index, 2, GAP)))
            };
            let usual = beside((inner.height() - GAP) / 2.0);
            if all_fit(canvas, &paragraphs, usual.1) {
                usual
            } else {
                beside(0.0)
            }
        } else {
            let (head, below) = inner.split_top(head_height, GAP / 2.0);
            let gap = if is_tall { 14.0 } else { 4.0 };
            let spare = below.height() - gap - least_height(canvas, &paragraphs, below.width());
            let side = ((inner.width() - GAP) / 2.0)
                .min(below.height() * if is_tall { 0.45 } else { 0.34 })
                .min(spare.max(0.0));
            let (row, words) = below.split_top(side, gap);
            (head, words, [0, 1].map(|index| row.column(index, 2, GAP)))
        };

        self.draw_head(canvas, head);
        draw_paragraphs(
            canvas,
            &paragraphs,
            words,
            if is_tall { 16.0 } else { 14.0 },
        );
        for (preview, picture) in self.previews.iter_mut().zip(pictures) {
            if picture.size().min_element() >= SMALLEST_PICTURE {
                preview.draw_field(canvas, picture);
            }
        }
    }

    fn draw_head(&self, canvas: &mut Canvas, head: Rect) {
        let radius = 0.45 * head.height();
        self.plaque.emblem.draw(canvas, head.min + radius, radius);

        let (_, beside) = head.split_left(2.0 * radius, GAP);
        let name_style = Style::new(0.46 * head.height(), INK).fitted(beside.width());
        canvas.text(&self.plaque.title, beside.at(0.0, 0.26), name_style);

        let Some((note, color)) = &self.plaque.note else {
            return;
        };
        let note_style =
            Style::new((0.27 * head.height()).max(13.0), *color).fitted(beside.width());
        canvas.text(note, beside.at(0.0, 0.72), note_style);
    }
}
