//! A small picture of a level, drawn by the same code as the level itself.

use pegnova::content::{Level, Library, Pack};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::{Button, Command, Drill, Game, LevelView, Setup};

use super::{Moment, board, draw_stage, sky};
use crate::app::gfx::{Canvas, Rect, Transform};

pub struct Thumbnail {
    game: Game,
}

impl Thumbnail {
    /// Nothing if there is no such level.
    pub fn of(canvas: &mut Canvas, library: &Library, id: &str) -> Option<Self> {
        let content = library.bundle(id, None, &[]).ok()?;
        canvas.learn_sprites(&content.pack);
        Some(Self::new(Setup::new(content)))
    }

    /// A board as it starts, or a stage some seconds into its boss.
    fn new(setup: Setup) -> Self {
        let Level::Stage(def) = &setup.content.level else {
            return Self {
                game: Game::new(&setup),
            };
        };
        let drill = if def.boss_cue().is_some() {
            Drill::Practice { phase: 0 }
        } else {
            Drill::Stress { bullets: 0 }
        };
        let mut game = Game::new(&Setup {
            drill: Some(drill),
            ..setup
        });
        for tick in 0..ticks(5.0) {
            game.step(Command::default().holding(Button::Autofire, tick > ticks(4.6)));
        }
        Self { game }
    }

    pub fn draw(&self, canvas: &mut Canvas, pack: &Pack, area: Rect) {
        let level = self.game.level();
        let (size, moment) = (
            level.size(),
            Moment {
                tick: self.game.tick(),
                blend: 1.0,
            },
        );
        canvas.within(area, Transform::IDENTITY, |canvas| {
            sky::draw(canvas, pack, level.backdrop(), area, Vec2::ZERO, 0.0)
        });
        match level {
            LevelView::Board(board) => {
                let whole = Rect::of_size(size);
                let transform = Transform::showing(whole, area.fit(size));
                canvas.within(area, transform, |canvas| {
                    board::draw_board(canvas, board, moment, whole, false)
                });
            }
            LevelView::Stage(stage) => {
                let shown = vec2(size.x, size.x * area.height() / area.width());
                let focus = stage
                    .def()
                    .boss_cue()
                    .and_then(|cue| cue.at)
                    .map_or(0.0, |at| at.0.y);
                let view = Rect::around(vec2(size.x / 2.0, focus.max(shown.y / 2.0)), shown);
                canvas.within(area, Transform::showing(view, area), |canvas| {
                    draw_stage(canvas, stage, moment, None, 0.0)
                });
            }
        }
    }
}
