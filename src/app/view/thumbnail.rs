//! A small picture of a level, drawn by the same code as the level itself.

use pegnova::content::{Level, Library, Pack};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Button, Command, Drill, Game, LevelView, Setup};

use super::board::draw_board;
use super::moment::Moment;
use super::stage::draw_stage;
use super::{Labels, sky};
use crate::app::gfx::{Canvas, Rect, Transform};

/// A stage is pictured this far in.
const PICTURE_TICK: u32 = ticks(5.0);
/// The ship holds its fire until just before that, so that shots show but little is destroyed.
const OPEN_FIRE_TICK: u32 = ticks(4.6);

pub struct Thumbnail {
    /// Stopped at the moment that is pictured.
    game: Game,
}

impl Thumbnail {
    /// Nothing if there is no such level.
    pub fn of(canvas: &mut Canvas, library: &Library, id: &str) -> Option<Self> {
        let content = library.bundle(id, None, &[]).ok()?;
        canvas.learn_sprites(&content.pack);

        let game = posed_game(Setup::new(content));
        Some(Self { game })
    }

    pub fn draw(&self, canvas: &mut Canvas, pack: &Pack, area: Rect) {
        let level = self.game.level();
        let moment = Moment::end_of(self.game.tick());

        canvas.within(area, Transform::IDENTITY, |canvas| {
            sky::draw(canvas, pack, level.backdrop(), area, Vec2::ZERO, 0.0);
        });
        match level {
            LevelView::Board(board) => draw_whole_board(canvas, board, moment, area),
            LevelView::Stage(stage) => draw_strip_of_stage(canvas, stage, moment, area),
        }
    }
}

/// A board as it starts, or a stage some seconds into its boss.
fn posed_game(mut setup: Setup) -> Game {
    let Level::Stage(def) = &setup.content.level else {
        return Game::new(&setup);
    };
    let drill = if def.boss_cue().is_some() {
        Drill::Practice { phase: 0 }
    } else {
        Drill::Stress { bullets: 0 }
    };
    setup.drill = Some(drill);

    let mut game = Game::new(&setup);
    for tick in 0..PICTURE_TICK {
        let is_firing = tick > OPEN_FIRE_TICK;
        game.step(Command::default().holding(Button::Autofire, is_firing));
    }
    game
}

fn draw_whole_board(canvas: &mut Canvas, board: &Board, moment: Moment, area: Rect) {
    let size = board.def().size.0;
    let field = Rect::of_size(size);

    canvas.within(area, Transform::showing(field, area.fit(size)), |canvas| {
        draw_board(canvas, board, moment, field, Labels::Hidden);
    });
}

/// Fills `area` with the stage's whole width, at the height of its boss or else at the top.
fn draw_strip_of_stage(canvas: &mut Canvas, stage: &Stage, moment: Moment, area: Rect) {
    let width = stage.def().size.0.x;
    let height = width * area.height() / area.width();

    let boss_at = stage.def().boss_cue().and_then(|cue| cue.at);
    let boss_y = boss_at.map_or(0.0, |at| at.0.y);
    let centre = vec2(width / 2.0, boss_y.max(height / 2.0));
    let view = Rect::around(centre, vec2(width, height));

    canvas.within(area, Transform::showing(view, area), |canvas| {
        draw_stage(canvas, stage, moment, None, 0.0);
    });
}
