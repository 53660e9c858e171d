//! The sky, the field and the HUD, as both play and the replay viewer show them.

use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::input::{Action, Input};
use pegnova::math::{Vec2, vec2};
use pegnova::replay::Ghost;
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::{Event, Game, LevelView, Setup};
use pegnova::theme::sprites;

use super::notice::Notice;
use crate::app::gfx::{Canvas, Color, Rect, SpriteSet, Transform};
use crate::app::skin::{CYAN, EDGE, NIGHT, STEEL};
use crate::app::ui::hud::{Extras, Places, Row};
use crate::app::ui::layout::Layout;
use crate::app::ui::{Comfort, Counter, Frontend, approach};
use crate::app::view::camera::Camera;
use crate::app::view::{self, BoardView, Dressing, Effects, Moment, hud, sky};

/// How fast the stars go by in a scrolling stage, and drift in any other level.
const SCROLL_SPEED: f32 = 190.0;
const DRIFT_SPEED: f32 = 5.0;
/// The share of the camera's movement that the sky follows.
const PARALLAX: f32 = 0.6;

/// A pointer this near an edge of a large board pans it, as a share of the field.
const PAN_EDGE: f32 = 0.06;
/// How fast it does so, as a share of the speed that a key pans at.
const EDGE_PAN_SPEED: f32 = 0.6;

/// How far the ship banks for each unit that it moves sideways in a tick.
const BANK_PER_UNIT: f32 = 0.4;
/// How quickly it comes to that bank.
const BANK_RATE: f32 = 14.0;

/// One frame's worth of what there is to show.
pub struct Shown<'a> {
    pub setup: &'a Setup,
    pub game: &'a Game,
    pub moment: Moment,
    /// The line over the level's name.
    pub caption: String,
    /// The line under the score.
    pub note: String,
    /// The aim guide shows.
    pub aiming: bool,
    /// Where on the field the player is aiming, if with a pointer.
    pub cursor: Option<Vec2>,
    /// A person is playing, so the HUD names their controls.
    pub prompts: bool,
    pub ghost: Option<&'a Ghost>,
}

pub struct PlayView {
    pub effects: Effects,
    pub camera: Camera,
    pub notice: Option<Notice>,
    /// Where the field was last drawn.
    pub field: Rect,
    /// The field, and any space above and below it that the HUD left free.
    pub room: Rect,
    /// The score as it is shown, on its way up to the real one.
    pub score: Counter,
    board: BoardView,
    sprites: SpriteSet,
    /// Where the minimap of a large board was last drawn.
    minimap: Option<Rect>,
    /// The canvas has been told which sprites the stage will need, ahead of their entrance.
    expects_enemy_sprites: bool,
    /// How far the ship leans, from -1 for left to 1 for right.
    bank: f32,
    time: f32,
}

impl PlayView {
    pub fn new(frontend: &mut Frontend, setup: &Setup, game: &Game) -> Self {
        // A level may bring sprites, particles and sounds of its own.
        let mut pack = Pack::clone(&frontend.pack);
        pack.overlay(&setup.content.pack);
        let pack = Arc::new(pack);

        Self {
            sprites: frontend.canvas.sprite_set(&setup.content.pack),
            effects: Effects::new(pack),
            camera: Camera::new(game.level()),
            notice: None,
            field: frontend.canvas.screen(),
            room: frontend.canvas.screen(),
            score: Counter(game.ledger().score()),
            board: BoardView::default(),
            minimap: None,
            expects_enemy_sprites: false,
            bank: 0.0,
            time: 0.0,
        }
    }

    /// Puts the level's own sprites and sounds in force. Call it as each frame begins.
    pub fn dress(&self, frontend: &mut Frontend) {
        frontend.canvas.use_sprites(&self.sprites);
        frontend.audio.level_pack = Some(self.effects.pack().clone());
    }

    /// From the field to the interface.
    pub fn transform(&self) -> Transform {
        Transform::showing(self.camera.view(), self.field)
    }

    /// How fast play should go: less than 1 in slow motion, and 0 in a freeze.
    pub fn pace(&self) -> f32 {
        if self.effects.freeze_seconds > 0.0 {
            0.0
        } else {
            self.camera.slow_motion.pace()
        }
    }

    /// Forgets what was in the air, as a replay jumps in time or a voyage to another stop.
    pub fn cut_to(&mut self, game: &Game) {
        self.camera.cut_to(game.level());
        self.effects = Effects::new(self.effects.pack().clone());
        self.score = Counter(game.ledger().score());
        self.notice = None;

        self.board = BoardView::default();
        if let Some(board) = game.board() {
            self.board.follow(board, &[]);
        }
    }

    /// Takes in one tick, and plays its sounds.
    pub fn follow(&mut self, frontend: &mut Frontend, game: &Game, events: &[Event]) {
        if game.level().tick() == 0 {
            self.cut_to(game);
        }
        if let Some(board) = game.board() {
            self.board.follow(board, events);
        }

        for event in events {
            view::react(&mut self.effects, event, game);

            let left = self.camera.view().min.x;
            frontend.audio.event(event, left, self.camera.window().x);

            // A notice with no words only takes away the one on show.
            match self.notice_for(event, game, &frontend.input) {
                Some(notice) if notice.text.is_empty() => self.notice = None,
                Some(notice) => self.notice = Some(notice),
                None => {}
            }
        }
    }

    fn notice_for(&self, event: &Event, game: &Game, input: &Input) -> Option<Notice> {
        match event {
            Event::Prompt { text } => {
                let text = input.fill_prompt(text, game.ledger().rules());
                Some(Notice::advice(&text))
            }
            Event::Powerup { powerup, .. } => {
                let powerup = &self.effects.pack().powerups[powerup];
                let text = match game.level() {
                    LevelView::Board(_) => &powerup.on_ball,
                    LevelView::Stage(_) => &powerup.description,
                };
                Some(Notice::advice(text))
            }
            Event::Launch { volley: 0, .. } => Some(Notice::advice("")),
            Event::BossAppears { name } => Some(Notice::warning(name)),
            Event::MidbossAppears { name, .. } => Some(Notice::heading(name)),
            // The first section starts under the title of the stage.
            Event::SectionStart {
                section: 1.., name, ..
            } => Some(Notice::heading(name)),
            _ => None,
        }
    }

    /// Moves on by a frame whatever does not go by ticks.
    pub fn update(&mut self, frontend: &mut Frontend, game: &Game) {
        let seconds = frontend.seconds;
        self.time += seconds;
        self.effects.particle_share = frontend.comfort.particles;
        self.camera.holds_still = frontend.comfort.is_calm;
        self.effects.update(seconds);
        self.score.follow(game.ledger().score(), seconds);
        if let Some(notice) = &mut self.notice {
            notice.age += seconds;
        }

        frontend
            .audio
            .name_track(music_of(game), self.effects.pack());

        match game.level() {
            LevelView::Stage(stage) => {
                self.bank = approach(self.bank, wanted_bank(stage), BANK_RATE, seconds);
            }
            LevelView::Board(board) => {
                self.look_around(&frontend.input, board, seconds);
                self.camera.update(board, seconds);
                if let Some(sound) = self.camera.slow_motion.update(board, seconds) {
                    frontend.audio.play(sound);
                }
            }
        }
    }

    /// Pans a large board by keys, the right stick, a pointer at its edge, or the minimap.
    fn look_around(&mut self, input: &Input, board: &Board, seconds: f32) {
        let keys = vec2(
            input.axis(Action::PanLeft, Action::PanRight),
            input.axis(Action::Up, Action::Down),
        );
        let [_, right_stick] = input.sticks;
        let way = keys + right_stick + self.edge_under_pointer(input) * EDGE_PAN_SPEED;
        self.camera.pan(way, seconds);

        if let Some(minimap) = self.minimap
            && let Some(at) = input.pressed_places().find(|at| minimap.contains(*at))
        {
            let share = (at - minimap.min) / minimap.size();
            self.camera.look_at(share * board.def().size.0);
        }
    }

    /// On each axis, -1 or 1 if a pointer is at that edge of the field, and otherwise 0.
    fn edge_under_pointer(&self, input: &Input) -> Vec2 {
        let pointers = input.pointer.into_iter().chain(input.pressed_places());
        let Some(at) = pointers.filter(|at| self.field.contains(*at)).last() else {
            return Vec2::ZERO;
        };

        let from_centre = (at - self.field.centre()) / self.field.size();
        (from_centre / (0.5 - PAN_EDGE)).trunc()
    }

    /// Draws the field and the HUD within `area`, and returns where the HUD left room.
    pub fn draw(
        &mut self,
        frontend: &mut Frontend,
        shown: Shown,
        area: Rect,
        extras: Extras,
    ) -> Places {
        let game = shown.game;
        let mut layout = Layout::new(area, self.camera.window());
        self.room = extras.free_room(&layout);
        layout.field = self.camera.frame(layout.field, self.room);
        self.field = layout.field;

        let status = &mut frontend.status;
        status.set_field(layout.field);
        status.pace = Some(self.pace());
        status.describe(&shown.setup.content.id, game);

        let comfort = frontend.comfort;
        let canvas = &mut frontend.canvas;
        self.draw_sky(canvas, &shown, comfort.drift(self.time));
        self.draw_field(canvas, &shown, comfort);

        let heading = vec![
            Row::Title {
                caption: shown.caption,
                name: game.level().name().into(),
                // It says whose turn it is.
                caption_leads: game.board().is_some_and(|board| board.is_duel()),
            },
            Row::Score {
                score: self.score.0,
                note: shown.note,
            },
        ];
        let input = shown.prompts.then_some(&frontend.input);
        let places = hud::describe(game, heading, input).draw(canvas, &layout, extras);

        self.minimap = places.map;
        if let Some(board) = game.board()
            && let Some(minimap) = self.minimap
        {
            self.camera
                .draw_minimap(canvas, board, shown.moment, minimap);
        }
        places
    }

    /// The sky fills the screen. It is darker behind a stage, and darker still outside the field.
    fn draw_sky(&self, canvas: &mut Canvas, shown: &Shown, time: f32) {
        let level = shown.game.level();
        let travel = match level {
            LevelView::Stage(stage) if !stage.def().arena => vec2(0.0, -SCROLL_SPEED * time),
            _ => {
                let panned = self.camera.view().centre() - level.size() / 2.0;
                panned * PARALLAX + vec2(DRIFT_SPEED * time, 0.0)
            }
        };

        let screen = canvas.screen();
        let pack = self.effects.pack();
        let margins = margins(screen, self.field);
        match level {
            LevelView::Stage(stage) if view::hides_sky(stage, shown.moment) => {
                sky::draw_parts(
                    canvas,
                    pack,
                    level.backdrop(),
                    screen,
                    &margins,
                    travel,
                    time,
                );
            }
            LevelView::Stage(_) => {
                sky::draw(canvas, pack, level.backdrop(), screen, travel, time);
                canvas.fill(self.field, NIGHT.fade(0.22));
            }
            LevelView::Board(_) => sky::draw(canvas, pack, level.backdrop(), screen, travel, time),
        }

        for margin in margins {
            canvas.fill(margin, NIGHT.fade(0.68));
        }
    }

    fn draw_field(&mut self, canvas: &mut Canvas, shown: &Shown, comfort: Comfort) {
        let field = self.field;
        let shade = NIGHT.fade(0.9 * comfort.dimming);
        if shown.game.board().is_some() && shade != Color::CLEAR {
            canvas.fill(field, shade);
        }

        let shake = self.effects.shake() * comfort.shake;
        let transform = Transform::showing(self.camera.view().shifted(shake), field);
        canvas.within(field, transform, |canvas| {
            match shown.game.level() {
                LevelView::Board(board) => self.draw_board(canvas, board, shown),
                LevelView::Stage(stage) => self.draw_stage(canvas, stage, shown, shade),
            }
            if let Some(ghost) = shown.ghost {
                view::draw_ghost(canvas, ghost);
            }
        });

        let flash = self.effects.flash();
        if flash > 0.0 {
            canvas.fill(field, Color::WHITE.light(flash * comfort.flash));
        }
        canvas.rounded_outline(field.inset(-2.0), 2.0, 2.0, EDGE.mix(STEEL, 0.18));
        if let Some(stage) = shown.game.stage() {
            hud::draw_boss_bar(canvas, stage, field);
        }
    }

    fn draw_board(&mut self, canvas: &mut Canvas, board: &Board, shown: &Shown) {
        let &Shown { moment, aiming, .. } = shown;
        let in_view = self.camera.view();
        self.board
            .draw(canvas, board, moment, &self.effects, in_view, aiming);

        if let Some(voyage) = shown.game.voyage() {
            view::voyage::draw_bucket_goods(canvas, voyage, board);
        }
    }

    fn draw_stage(&mut self, canvas: &mut Canvas, stage: &Stage, shown: &Shown, shade: Color) {
        if !self.expects_enemy_sprites {
            self.expects_enemy_sprites = true;
            view::expect_enemy_sprites(canvas, stage.pack());
        }
        let dressing = Dressing {
            effects: Some(&self.effects),
            bank: self.bank,
            shade: Some(shade),
            shows_culprit: true,
        };
        view::draw_stage(canvas, stage, shown.moment, dressing);

        if stage.def().arena
            && let Some(cursor) = shown.cursor
        {
            canvas.sprite_with(sprites::CROSSHAIR, cursor, 12.0, Vec2::X, CYAN);
        }
    }
}

/// The ship leans into its sideways movement, except in an arena.
fn wanted_bank(stage: &Stage) -> f32 {
    if stage.def().arena {
        return 0.0;
    }
    let ship = &stage.player().ship;
    let sideways = (ship.at - ship.previous).x;
    (sideways * BANK_PER_UNIT).clamp(-1.0, 1.0)
}

/// The parts of the screen that are outside the field.
fn margins(screen: Rect, field: Rect) -> [Rect; 4] {
    let above = Rect {
        min: screen.min,
        max: screen.max.with_y(field.min.y),
    };
    let below = Rect {
        min: vec2(0.0, field.max.y),
        max: screen.max,
    };
    let left = Rect {
        min: field.min.with_x(0.0),
        max: field.at(0.0, 1.0),
    };
    let right = Rect {
        min: field.at(1.0, 0.0),
        max: field.max.with_x(screen.max.x),
    };
    [above, below, left, right]
}

/// The id of the track that a level or its boss asks for. A boss's plays on once it has appeared.
fn music_of(game: &Game) -> Option<&String> {
    let stage = match game.level() {
        LevelView::Board(board) => return board.def().music.as_ref(),
        LevelView::Stage(stage) => stage,
    };

    let last_boss = stage.def().boss_cue().and_then(|cue| cue.boss.as_ref());
    let boss = match stage.boss() {
        Some(fight) => Some(&fight.def),
        None if stage.phases_reached() > 0 => last_boss.map(|id| &stage.pack().bosses[id]),
        None => None,
    };
    boss.and_then(|boss| boss.music.as_ref())
        .or(stage.def().music.as_ref())
}
