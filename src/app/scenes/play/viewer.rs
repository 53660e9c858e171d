//! Watching a replay, with pause, speed, seeking and export.

use pegnova::input::Action;
use pegnova::language::{grouped, in_context, tr};
use pegnova::math::vec2;
use pegnova::play::Clock;
use pegnova::replay::{Replay, SeekableReplay};

use super::play_view::{PlayView, Shown};
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::scenes::route::{AfterVerifying, Route, Transition};
use crate::app::skin::{PANEL, TARGET};
use crate::app::slice::work_for;
use crate::app::ui::hud::{Extras, Places};
use crate::app::ui::sheet::export_replay;
use crate::app::ui::{Frontend, Item, Menu, minutes};
use crate::app::view::Moment;

/// In the order that the button goes through them.
const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
/// How long one frame may spend on ticks, whether it is seeking or playing.
const TICKS_SECONDS: f32 = 0.025;
const SEEK_NOTCHES: f32 = 500.0;
/// The place of Pause among the items, after Back and Export.
const PAUSE_ITEM: usize = 2;

const GAP: f32 = 6.0;
const WIDEST_ROW: f32 = 820.0;
const PAUSE_WIDTH: f32 = 72.0;
const RACE_WIDTH: f32 = 60.0;
const SPEED_WIDTH: f32 = 64.0;

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Export,
    /// Opens the ways to race it and to share it.
    Race,
    Pause,
    Speed,
    Seek,
}

/// The game, and a bar of buttons under it.
struct ViewerLayout {
    game: Rect,
    bar: Rect,
    pause: Rect,
    speed: Rect,
    seek: Rect,
    race: Rect,
}

impl ViewerLayout {
    fn new(screen: Rect) -> Self {
        let bar = Rect {
            min: vec2(0.0, screen.max.y - TARGET - 2.0 * GAP),
            max: screen.max,
        };
        let game = Rect {
            min: screen.min,
            max: bar.at(1.0, 0.0),
        };

        let row_width = (bar.width() - 2.0 * GAP).min(WIDEST_ROW);
        let row = Rect::around(bar.centre(), vec2(row_width, TARGET));
        let part = |left: f32, width: f32| Rect::new(row.min.x + left, row.min.y, width, TARGET);
        let speed_left = PAUSE_WIDTH + GAP;
        let seek_left = speed_left + SPEED_WIDTH + GAP;
        let race_left = row.width() - RACE_WIDTH;

        Self {
            game,
            bar,
            pause: part(0.0, PAUSE_WIDTH),
            speed: part(speed_left, SPEED_WIDTH),
            seek: part(seek_left, race_left - GAP - seek_left),
            race: part(race_left, RACE_WIDTH),
        }
    }
}

pub struct Viewer {
    seekable: SeekableReplay,
    view: PlayView,
    clock: Clock,
    paused: bool,
    /// A place in `SPEEDS`.
    speed_index: usize,
    /// The tick that it is winding to.
    sought: Option<u32>,
    menu: Menu,
}

impl Viewer {
    pub fn new(frontend: &mut Frontend, replay: Replay) -> Self {
        let seekable = SeekableReplay::new(replay);
        let mut view = PlayView::new(frontend, &seekable.replay().setup, seekable.game());
        view.camera.hurry();

        Self {
            seekable,
            view,
            clock: Clock::default(),
            paused: false,
            speed_index: 0,
            sought: None,
            menu: Menu::focused_on(PAUSE_ITEM),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        self.view.dress(frontend);
        self.advance(frontend);

        let layout = ViewerLayout::new(frontend.canvas.screen());
        let places = self.draw_game(frontend, layout.game);
        frontend.canvas.fill(layout.bar, PANEL.fade(0.92));
        let items = self.items(&layout, &places);
        let chosen = self.menu.run(frontend, &items);

        frontend.status.scene = if self.seekable.is_over() {
            "result"
        } else if self.paused {
            "paused"
        } else {
            "replay"
        };

        let choice = match chosen {
            Some(choice) => choice,
            None if frontend.input.backs_out() => Choice::Back,
            None if frontend.input.pressed(Action::Pause) => Choice::Pause,
            None => return None,
        };
        self.choose(frontend, choice)
    }

    fn advance(&mut self, frontend: &mut Frontend) {
        if let Some(tick) = self.sought {
            self.wind_toward(tick);
        } else if self.paused {
            return;
        } else if !self.seekable.is_over() {
            self.play_on(frontend);
        }
        self.view.update(frontend, self.seekable.game());

        let end = &self.seekable.replay().end;
        if self.seekable.is_over() && *end != self.seekable.game().summary() {
            let score = grouped(end.score);
            let warning = tr!(
                "This replay no longer plays as recorded. It scored {score}.",
                score
            );
            frontend.toasts.warn(warning);
        }
    }

    fn wind_toward(&mut self, tick: u32) {
        let has_further = work_for(TICKS_SECONDS, || !self.seekable.wind(tick, 1));
        if !has_further {
            self.sought = None;
        }
        self.view.cut_to(self.seekable.game());
    }

    fn play_on(&mut self, frontend: &mut Frontend) {
        let seconds = frontend.seconds * SPEEDS[self.speed_index] * self.view.pace();
        let deadline = platform::seconds() + f64::from(TICKS_SECONDS);

        for _ in 0..self.clock.advance(seconds) {
            let events = self.seekable.step();
            self.view.follow(frontend, self.seekable.game(), &events);
            if platform::seconds() >= deadline {
                return;
            }
        }
    }

    fn draw_game(&mut self, frontend: &mut Frontend, area: Rect) -> Places {
        let game = self.seekable.game();
        let replay = self.seekable.replay();
        let shown = Shown {
            setup: &replay.setup,
            game,
            moment: Moment {
                tick: game.level().tick(),
                blend: self.clock.blend(),
            },
            caption: if replay.slowed {
                "Replay · slowed"
            } else {
                "Replay"
            }
            .into(),
            note: tr!("Ends on {score}", score = grouped(replay.end.score)),
            aiming: true,
            cursor: None,
            prompts: false,
            ghost: None,
        };
        self.view.draw(frontend, shown, area, Extras::default())
    }

    fn items(&self, layout: &ViewerLayout, places: &Places) -> [Item<Choice>; 6] {
        let [back, export] = places.buttons;
        let is_stopped = self.paused || self.seekable.is_over();
        let pause_label = if is_stopped {
            in_context!("a replay that is paused", "Play")
        } else {
            "Pause"
        };
        let speed_label = format!("×{}", SPEEDS[self.speed_index]);
        let tick = self.sought.unwrap_or(self.seekable.game().tick());
        let last_tick = self.seekable.replay().end.tick;

        [
            Item::new(Choice::Back, back, "Back"),
            Item::new(Choice::Export, export, "Export"),
            Item::new(Choice::Pause, layout.pause, pause_label),
            Item::new(Choice::Speed, layout.speed, speed_label),
            Item {
                hint: Some(format!("{} / {}", minutes(tick), minutes(last_tick))),
                value: Some(tick as f32 / last_tick.max(1) as f32),
                steps: SEEK_NOTCHES,
                silent: true,
                ..Item::new(Choice::Seek, layout.seek, "Seek")
            },
            Item::new(Choice::Race, layout.race, "Race"),
        ]
    }

    fn choose(&mut self, frontend: &mut Frontend, choice: Choice) -> Option<Transition> {
        let replay = self.seekable.replay();
        match choice {
            Choice::Back => return Some(Transition::Back),
            Choice::Export => frontend.toasts.show(export_replay(replay)),
            Choice::Race => {
                let claim = Box::new(replay.clone());
                return Some(Transition::Replace(Route::Verify(
                    claim,
                    AfterVerifying::Show,
                )));
            }
            // At the end, the button plays it again from the start.
            Choice::Pause if self.seekable.is_over() => {
                self.sought = Some(0);
                self.paused = false;
            }
            Choice::Pause => self.paused = !self.paused,
            Choice::Speed => self.speed_index = (self.speed_index + 1) % SPEEDS.len(),
            Choice::Seek => {
                let tick = self.menu.value * replay.end.tick as f32;
                self.sought = Some(tick.round() as u32);
            }
        }
        None
    }
}
