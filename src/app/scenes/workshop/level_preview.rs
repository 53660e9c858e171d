//! Draws a level that is being edited: as the game draws it, under the editor's marks.

use std::collections::BTreeSet;

use pegnova::content::Pack;
use pegnova::content::board::{Curve, Shape, Spine};
use pegnova::editor::{self, CueInfo, Element, GRID, Handle, Preview, Review};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::{Game, LevelView, Setup};

use super::open_draft::OpenDraft;
use crate::app::gfx::{Canvas, Color, Rect, Style, Transform};
use crate::app::skin::{CYAN, EDGE, GOLD, INK, NIGHT, ORANGE, RED, STEEL};
use crate::app::slice::work_for;
use crate::app::ui::Frontend;
use crate::app::view::{self, Moment, sky};

/// The grid takes the finest of these whose lines are far enough apart, or else the widest.
const GRID_SPACINGS: [f32; 3] = [GRID, 4.0 * GRID, 20.0 * GRID];
const WIDEST_GRID_SPACING: f32 = 40.0 * GRID;
const LEAST_GRID_PIXELS: f32 = 18.0;

/// Only this many of the selected elements have their paths drawn.
const MOST_PATHS: usize = 8;

/// The outline of a curve is made of straight pieces, which stray from it by about this much.
const OUTLINE_TOLERANCE: f32 = 0.3;
const MOST_OUTLINE_PIECES: usize = 48;
/// How much of a frame may go on playing a stage up to the moment on show.
const PREVIEW_SECONDS: f32 = 0.02;

/// The last version of the level that could be drawn.
#[derive(Default)]
pub struct LevelPreview {
    sketch: Option<Sketch>,
    /// Plays a stage up to the moment on show.
    preview: Preview,
    /// The stage as it was last shown, which stands in while that catches up.
    shown: Option<Game>,
}

struct Sketch {
    setup: Setup,
    /// The level before anything has happened.
    start: Game,
}

impl LevelPreview {
    pub fn follow(&mut self, review: &Review) {
        if let Some(setup) = &review.sketch {
            self.sketch = Some(Sketch {
                setup: setup.clone(),
                start: Game::new(setup),
            });
            self.preview = Preview::default();
        }
    }

    /// While the timeline waits for a mid-boss, plays on and returns the moment then on show.
    pub fn sit_through_midboss(&mut self, seconds: f32) -> Option<f32> {
        self.preview.sit_through_midboss(seconds)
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
        let field = Rect::of_size(open.draft().size());
        let field_on_screen = Rect {
            min: transform.apply(field.min),
            max: transform.apply(field.max),
        };
        let visible = Rect {
            min: transform.undo(area.min),
            max: transform.undo(area.max),
        };
        let game = self.game_at(seconds);

        let canvas = &mut frontend.canvas;
        let backdrop = game.map_or("", |game| game.level().backdrop());
        draw_backdrop(canvas, &open.review.pack, backdrop, area, field_on_screen);
        canvas.within(area, transform, |canvas| {
            if marks.grid && seconds.is_none() {
                draw_grid(canvas, field);
            }
            if let Some(game) = game {
                draw_level(canvas, game.level(), visible);
            }
            // A world would hide what was drawn under it, and it reaches past the field.
            if seconds.is_some() {
                draw_surround(canvas, field, visible);
                if marks.grid {
                    draw_grid(canvas, field);
                }
            }
            marks.draw(canvas, open);
        });

        frontend.status.set_field(field_on_screen);
        if let Some(game) = game {
            frontend.status.describe(&open.id, game);
        }
    }

    fn game_at(&mut self, seconds: Option<f32>) -> Option<&Game> {
        let sketch = self.sketch.as_ref()?;
        let Some(seconds) = seconds else {
            return Some(&sketch.start);
        };

        let is_catching_up = work_for(PREVIEW_SECONDS, || {
            self.preview.step_toward(&sketch.setup, ticks(seconds))
        });
        if !is_catching_up {
            self.shown = self.preview.game().cloned();
        }
        self.shown.as_ref().or(self.preview.game())
    }
}

/// Night over the whole `area`, and the level's sky inside the edge of its `field`.
fn draw_backdrop(canvas: &mut Canvas, pack: &Pack, backdrop: &str, area: Rect, field: Rect) {
    canvas.fill(area, NIGHT);
    canvas.within(area, Transform::IDENTITY, |canvas| {
        canvas.within(field, Transform::IDENTITY, |canvas| {
            sky::draw(canvas, pack, backdrop, area, Vec2::ZERO, 0.0);
        });
        canvas.fill(field, NIGHT.fade(0.25));
        canvas.rounded_outline(field.inset(-2.0), 2.0, 2.0, EDGE.mix(STEEL, 0.18));
    });
}

/// Dims what is around the field, and outlines that.
fn draw_surround(canvas: &mut Canvas, field: Rect, visible: Rect) {
    let above = Rect {
        min: field.min.with_y(visible.min.y.min(0.0)),
        max: field.at(1.0, 0.0),
    };
    let below = Rect {
        min: field.at(0.0, 1.0),
        max: field.max.with_y(visible.max.y.max(field.max.y)),
    };
    for margin in [above, below] {
        canvas.fill(margin, NIGHT.fade(0.55));
    }
    canvas.outline(
        &field.corners(),
        1.5 * canvas.interface_unit(),
        STEEL.fade(0.5),
    );
}

fn draw_grid(canvas: &mut Canvas, field: Rect) {
    let pixel = canvas.pixel();
    let spacing = GRID_SPACINGS
        .into_iter()
        .find(|spacing| spacing / pixel > LEAST_GRID_PIXELS)
        .unwrap_or(WIDEST_GRID_SPACING);

    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let cells = (field.size().dot(along) / spacing).ceil() as u32;
        for line in 1..cells {
            let from = along * spacing * line as f32;
            canvas.line(from, from + across * field.size(), pixel, INK.light(0.06));
        }
    }

    let top_middle = field.at(0.5, 0.0);
    let bottom_middle = field.at(0.5, 1.0);
    canvas.line(top_middle, bottom_middle, pixel, INK.light(0.14));
}

fn draw_level(canvas: &mut Canvas, level: LevelView, visible: Rect) {
    match level {
        LevelView::Board(board) => view::draw_board_at_rest(canvas, board, visible),
        LevelView::Stage(stage) => {
            let moment = Moment {
                tick: stage.tick(),
                blend: 1.0,
            };
            view::draw_stage(canvas, stage, moment, view::Dressing::default());
        }
    }
}

/// What the editor lays over the level.
pub struct Marks<'a> {
    pub shown: Vec<&'a Element>,
    /// The pointer of each selected element.
    pub selection: BTreeSet<&'a String>,
    /// Where one peg hides another.
    pub stacked: &'a [Vec2],
    pub handles: Vec<Handle>,
    pub lasso: Option<Rect>,
    /// Where the chosen tool would start.
    pub cursor: Option<Vec2>,
    pub grid: bool,
}

impl Marks<'_> {
    /// Lines are measured in units of the interface, so that they look the same at any zoom.
    fn draw(&self, canvas: &mut Canvas, open: &OpenDraft) {
        let unit = canvas.interface_unit();

        for element in &self.shown {
            self.draw_element(canvas, element, &open.review, unit);
        }
        self.draw_paths(canvas, open, unit);
        self.draw_stacked_pegs(canvas, unit);
        for handle in &self.handles {
            draw_handle(canvas, handle, unit);
        }
        if let Some(lasso) = self.lasso {
            draw_lasso(canvas, lasso, unit);
        }
        if let Some(at) = self.cursor {
            draw_crosshair(canvas, at, unit);
        }
    }

    fn draw_element(&self, canvas: &mut Canvas, element: &Element, review: &Review, unit: f32) {
        if let Some(CueInfo { key, id, .. }) = &element.cue {
            let sprite = editor::sprite_of(&review.pack, key, id);
            for at in element.places() {
                canvas.sprite_with(&sprite, at, 13.0, Vec2::X, Color::WHITE.fade(0.7));
            }
        }

        let color = if review.marks(&element.pointer) {
            RED
        } else if self.selection.contains(&element.pointer) {
            CYAN
        } else if element.cue.is_some() {
            STEEL.fade(0.45)
        } else {
            return;
        };
        for shape in &element.shapes {
            draw_outline(canvas, *shape, unit, color);
        }
    }

    fn draw_paths(&self, canvas: &mut Canvas, open: &OpenDraft, unit: f32) {
        for pointer in self.selection.iter().take(MOST_PATHS) {
            let path = editor::trace_path(&open.draft().value, pointer, &open.review.pack);
            for ends in path.windows(2) {
                canvas.line(ends[0], ends[1], 1.6 * unit, GOLD.fade(0.8));
            }
        }
    }

    fn draw_stacked_pegs(&self, canvas: &mut Canvas, unit: f32) {
        for at in self.stacked {
            canvas.ring(*at, 18.0, 2.0 * unit, ORANGE);
        }
        if let Some(at) = self.stacked.last() {
            let style = Style::new(13.0 * unit, ORANGE).centred().shadowed();
            canvas.text("Pegs on top of each other", *at - vec2(0.0, 32.0), style);
        }
    }
}

fn draw_handle(canvas: &mut Canvas, handle: &Handle, unit: f32) {
    let color = if handle.on_path { GOLD } else { INK };
    canvas.ring(handle.at, 3.2 * unit, 6.4 * unit, NIGHT);
    canvas.ring(handle.at, 2.4 * unit, 4.8 * unit, color);
}

fn draw_lasso(canvas: &mut Canvas, lasso: Rect, unit: f32) {
    let corners = [lasso.min, lasso.at(1.0, 0.0), lasso.max, lasso.at(0.0, 1.0)];
    canvas.fill(lasso, CYAN.fade(0.12));
    canvas.outline(&corners, unit, CYAN);
}

fn draw_crosshair(canvas: &mut Canvas, at: Vec2, unit: f32) {
    for direction in [Vec2::X, Vec2::Y] {
        let arm = direction * 9.0 * unit;
        canvas.line(at - arm, at + arm, unit, INK);
    }
}

/// Goes round a shape, a little outside it.
fn draw_outline(canvas: &mut Canvas, shape: Shape, unit: f32, color: Color) {
    match shape {
        Shape::Disc { at, radius } => canvas.ring(at, radius + 3.0 * unit, 1.8 * unit, color),
        Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
            let corners = corners_around(spine, thickness / 2.0 + 2.0 * unit);
            canvas.outline(&corners, 1.6 * unit, color);
        }
    }
}

/// Along one side of a spine at this distance, and back along the other.
fn corners_around(spine: Spine, distance: f32) -> Vec<Vec2> {
    let pieces = match spine {
        Spine::Line { .. } => 1,
        _ => spine.pieces(OUTLINE_TOLERANCE).min(MOST_OUTLINE_PIECES),
    };
    let side = |offset: f32| {
        (0..=pieces).map(move |piece| {
            let share = piece as f32 / pieces as f32;
            spine.point(share) + spine.normal(share) * offset
        })
    };
    side(distance).chain(side(-distance).rev()).collect()
}
