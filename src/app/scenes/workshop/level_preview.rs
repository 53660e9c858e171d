//! Draws a level that is being edited: as the game draws it, under the editor's marks.

use pegnova::content::board::{Curve, Shape, Spine};
use pegnova::editor::{self, CueInfo, Element, GRID, Handle, Preview, Review};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::{Game, LevelView, Setup};

use super::open_draft::OpenDraft;
use crate::app::gfx::{Canvas, Color, Rect, Style, Transform};
use crate::app::skin::{CYAN, EDGE, GOLD, INK, NIGHT, ORANGE, RED, STEEL};
use crate::app::ui::Frontend;
use crate::app::view::{self, Moment, sky};

/// What the editor lays over the level.
pub struct Marks<'a> {
    pub shown: Vec<&'a Element>,
    pub selection: &'a [String],
    pub stacked: &'a [Vec2],
    pub handles: Vec<Handle>,
    pub lasso: Option<Rect>,
    /// Where the tool in hand would start.
    pub cursor: Option<Vec2>,
    pub grid: bool,
}

/// The last version of the level that could be drawn.
#[derive(Default)]
pub struct LevelPreview {
    start: Option<(Setup, Game)>,
    preview: Preview,
}

impl LevelPreview {
    pub fn follow(&mut self, review: &Review) {
        if let Some(setup) = &review.sketch {
            *self = Self {
                start: Some((setup.clone(), Game::new(setup))),
                preview: Preview::default(),
            };
        }
    }

    /// `seconds` is the moment of a stage.
    pub fn draw(
        &mut self,
        frontend: &mut Frontend,
        open: &OpenDraft,
        marks: &Marks,
        seconds: Option<f32>,
        area: Rect,
        transform: Transform,
    ) {
        let whole = Rect::of_size(open.draft().size());
        let field = Rect {
            min: transform.apply(whole.min),
            max: transform.apply(whole.max),
        };
        frontend.status.set_field(field);
        frontend.canvas.fill(area, NIGHT);
        let preview = &mut self.preview;
        let game = self
            .start
            .as_ref()
            .map(|(setup, start)| seconds.map_or(start, |now| preview.at(setup, ticks(now))));
        let backdrop = game.map_or("", |game| game.level().backdrop());
        frontend.canvas.within(area, Transform::IDENTITY, |canvas| {
            canvas.within(field, Transform::IDENTITY, |canvas| {
                sky::draw(canvas, &open.review.pack, backdrop, area, Vec2::ZERO, 0.0)
            });
            canvas.fill(field, NIGHT.fade(0.25));
            canvas.rounded_outline(field.inset(-2.0), 2.0, 2.0, EDGE.mix(STEEL, 0.18));
        });
        frontend.canvas.within(area, transform, |canvas| {
            if marks.grid {
                draw_grid(canvas, whole);
            }
            let view = Rect {
                min: transform.undo(area.min),
                max: transform.undo(area.max),
            };
            match game.map(Game::level) {
                Some(LevelView::Board(board)) => view::draw_board_at_rest(canvas, board, view),
                Some(LevelView::Stage(stage)) => view::draw_stage(
                    canvas,
                    stage,
                    Moment {
                        tick: stage.tick(),
                        blend: 1.0,
                    },
                    None,
                    0.0,
                ),
                None => {}
            }
            marks.draw(canvas, open);
        });
        if let Some(game) = game {
            frontend.status.describe(&open.id, game);
        }
    }
}

fn draw_grid(canvas: &mut Canvas, whole: Rect) {
    let pixel = canvas.pixel();
    let step = [GRID, 4.0 * GRID, 20.0 * GRID]
        .into_iter()
        .find(|step| step / pixel > 18.0)
        .unwrap_or(40.0 * GRID);
    for (way, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for from in
            (1..(whole.size().dot(way) / step).ceil() as u32).map(|line| way * step * line as f32)
        {
            canvas.line(from, from + across * whole.size(), pixel, INK.light(0.06));
        }
    }
    canvas.line(
        whole.at(0.5, 0.0),
        whole.at(0.5, 1.0),
        pixel,
        INK.light(0.14),
    );
}

impl Marks<'_> {
    fn draw(&self, canvas: &mut Canvas, open: &OpenDraft) {
        let (unit, pack) = (canvas.interface_unit(), &open.review.pack);
        for element in &self.shown {
            let selected = self.selection.contains(&element.pointer);
            let faulty = open.review.faults(&element.pointer);
            if let Some(CueInfo { key, id, .. }) = &element.cue {
                let sprite = editor::sprite_of(pack, key, id);
                element.places().for_each(|at| {
                    canvas.sprite_with(&sprite, at, 13.0, Vec2::X, Color::WHITE.fade(0.7))
                });
            }
            let colors = [
                (faulty, RED),
                (selected, CYAN),
                (element.cue.is_some(), STEEL.fade(0.45)),
            ];
            if let Some((_, color)) = colors.into_iter().find(|(applies, _)| *applies) {
                element
                    .shapes
                    .iter()
                    .for_each(|shape| outline(canvas, *shape, unit, color));
            }
        }
        for pointer in self.selection.iter().take(8) {
            for pair in editor::trace_path(&open.draft().value, pointer, pack).windows(2) {
                canvas.line(pair[0], pair[1], 1.6 * unit, GOLD.fade(0.8));
            }
        }
        for at in self.stacked {
            canvas.ring(*at, 18.0, 2.0 * unit, ORANGE);
        }
        if let Some(at) = self.stacked.last() {
            canvas.text(
                "Pegs on top of each other",
                *at - vec2(0.0, 32.0),
                Style::new(13.0 * unit, ORANGE).centred().shadowed(),
            );
        }
        for handle in &self.handles {
            canvas.ring(handle.at, 3.2 * unit, 6.4 * unit, NIGHT);
            canvas.ring(
                handle.at,
                2.4 * unit,
                4.8 * unit,
                if handle.on_path { GOLD } else { INK },
            );
        }
        if let Some(lasso) = self.lasso {
            canvas.fill(lasso, CYAN.fade(0.12));
            canvas.outline(
                &[lasso.min, lasso.at(1.0, 0.0), lasso.max, lasso.at(0.0, 1.0)],
                unit,
                CYAN,
            );
        }
        if let Some(at) = self.cursor {
            [vec2(9.0, 0.0), vec2(0.0, 9.0)]
                .into_iter()
                .for_each(|arm| canvas.line(at - arm * unit, at + arm * unit, unit, INK));
        }
    }
}

/// Goes round a shape, a little outside it.
fn outline(canvas: &mut Canvas, shape: Shape, unit: f32, color: Color) {
    match shape {
        Shape::Disc { at, radius } => canvas.ring(at, radius + 3.0 * unit, 1.8 * unit, color),
        Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
            let pieces = if matches!(spine, Spine::Line { .. }) {
                1
            } else {
                spine.pieces(0.3).min(48)
            };
            let side = |sign: f32| {
                let offset = sign * (thickness / 2.0 + 2.0 * unit);
                (0..=pieces)
                    .map(move |piece| piece as f32 / pieces as f32)
                    .map(move |t| spine.point(t) + spine.normal(t) * offset)
            };
            canvas.outline(
                &side(1.0).chain(side(-1.0).rev()).collect::<Vec<_>>(),
                1.6 * unit,
                color,
            );
        }
    }
}
