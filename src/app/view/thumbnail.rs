//! A small picture of a level, drawn by the same code as the level itself.

use std::collections::HashMap;
use std::sync::Arc;

use pegnova::content::{Level, Library, Pack};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Button, Command, Drill, Game, LevelView, Outcome, Setup};

use super::board::draw_board;
use super::moment::Moment;
use super::stage::{Dressing, draw_stage};
use super::{Labels, sky};
use crate::app::gfx::{Canvas, Rect, SpriteSet, Transform};
use crate::app::slice::work_for;

/// A stage is pictured this far in.
const PICTURE_TICK: u32 = ticks(5.0);
/// The ship holds its fire until just before that, so that shots show but little is destroyed.
const OPEN_FIRE_TICK: u32 = ticks(4.6);
/// How much of a frame a thumbnail may take to get ready.
const DEVELOP_SECONDS: f32 = 0.008;

pub struct Thumbnail {
    /// It plays up to the moment that is pictured.
    game: Game,
    /// All that the level uses, which may be its own.
    pack: Arc<Pack>,
    sprites: SpriteSet,
}

impl Thumbnail {
    /// Nothing if there is no such level.
    fn of(canvas: &mut Canvas, library: &Library, id: &str) -> Option<Self> {
        let content = library.bundle(id, None, &[]).ok()?;

        Some(Self {
            pack: content.pack.clone(),
            sprites: canvas.sprite_set(&content.pack),
            game: game_to_picture(Setup::new(content)),
        })
    }

    /// A stage takes a while to reach its moment. Until then, it is drawn as far as it has got.
    fn is_ready(&self) -> bool {
        let has_ended = self.game.outcome() != Outcome::Running;
        !matches!(self.game, Game::Stage(_)) || has_ended || self.game.tick() >= PICTURE_TICK
    }

    /// Spends part of this frame on getting ready.
    fn develop(&mut self) {
        work_for(DEVELOP_SECONDS, || {
            if self.is_ready() {
                return false;
            }
            let is_firing = self.game.tick() > OPEN_FIRE_TICK;
            self.game
                .step(Command::default().holding(Button::Autofire, is_firing));
            true
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let outer_sprites = canvas.use_sprites(&self.sprites);
        let level = self.game.level();
        let moment = Moment::end_of(self.game.tick());

        canvas.within(area, Transform::IDENTITY, |canvas| {
            sky::draw(canvas, &self.pack, level.backdrop(), area, Vec2::ZERO, 0.0);
        });
        match level {
            LevelView::Board(board) => draw_whole_board(canvas, board, moment, area),
            LevelView::Stage(stage) => draw_strip_of_stage(canvas, stage, moment, area),
        }

        canvas.use_sprites(&outer_sprites);
    }
}

/// A stage starts at its boss, with a ship that cannot die.
fn game_to_picture(mut setup: Setup) -> Game {
    let Level::Stage(def) = &setup.content.level else {
        return Game::new(&setup);
    };
    let drill = if def.boss_cue().is_some() {
        Drill::Practice { phase: 0 }
    } else {
        Drill::Stress { bullets: 0 }
    };
    setup.drill = Some(drill);

    Game::new(&setup)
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
        draw_stage(canvas, stage, moment, Dressing::default());
    });
}

/// The thumbnails of one screen, which are made a little in each frame.
#[derive(Default)]
pub struct Thumbnails {
    /// By the id of their level. One that cannot be played has `None`.
    made: HashMap<String, Option<Thumbnail>>,
}

impl Thumbnails {
    /// Works on the first of these that is not ready.
    pub fn develop<'a>(
        &mut self,
        canvas: &mut Canvas,
        library: &Library,
        ids: impl IntoIterator<Item = &'a String>,
    ) {
        let needs_work = |id: &&String| match self.made.get(*id) {
            Some(made) => made.as_ref().is_some_and(|thumbnail| !thumbnail.is_ready()),
            None => true,
        };
        let Some(id) = ids.into_iter().find(needs_work) else {
            return;
        };

        let begin = || Thumbnail::of(canvas, library, id);
        if let Some(thumbnail) = self.made.entry(id.clone()).or_insert_with(begin) {
            thumbnail.develop();
        }
    }

    pub fn get(&self, id: &str) -> Option<&Thumbnail> {
        self.made.get(id)?.as_ref()
    }
}
