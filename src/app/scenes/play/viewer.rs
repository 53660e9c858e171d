//! Watching a replay, with pause, speed, seeking and export.

use pegnova::math::{ticks, vec2};
use pegnova::replay::{Replay, SeekableReplay};
use pegnova::save::Settings;
use pegnova::save::StoredKind;

use super::play_view::{PlayView, Shown};
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::scenes::route::Transition;
use crate::app::skin::{PANEL, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::hud::Extras;
use crate::app::ui::{Item, Menu, grouped, minutes};
use crate::app::view::Moment;
use pegnova::input::Action;
use pegnova::play::Clock;

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
/// How much of the replay one frame plays through while seeking.
const SEEK_TICKS: u32 = ticks(5.0);

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Export,
    Pause,
    Speed,
    Seek,
}

pub struct Viewer {
    seekable: SeekableReplay,
    view: PlayView,
    clock: Clock,
    paused: bool,
    speed: usize,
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
            speed: 0,
            sought: None,
            menu: Menu::focused_on(2),
        }
    }

    fn advance(&mut self, frontend: &mut Frontend) {
        if let Some(tick) = self.sought {
            self.sought = (!self.seekable.wind(tick, SEEK_TICKS)).then_some(tick);
            self.view.cut_to(self.seekable.game());
        } else if self.paused {
            return;
        } else if !self.seekable.is_over() {
            for _ in 0..self
                .clock
                .advance(frontend.seconds * SPEEDS[self.speed] * self.view.pace())
            {
                let events = self.seekable.step();
                self.view.follow(frontend, self.seekable.game(), &events);
            }
        }
        self.view.update(frontend, self.seekable.game());
        let end = &self.seekable.replay().end;
        if self.seekable.is_over() && *end != self.seekable.game().summary() {
            frontend.toasts.warn(format!(
                "This replay no longer plays as recorded. It scored {}.",
                grouped(end.score)
            ));
        }
    }

    fn draw(&mut self, frontend: &mut Frontend, settings: &Settings) -> Option<Choice> {
        let (screen, game, replay) = (
            frontend.canvas.screen(),
            self.seekable.game(),
            self.seekable.replay(),
        );
        let bar = Rect {
            min: vec2(0.0, screen.max.y - TARGET - 12.0),
            ..screen
        };
        let shown = Shown {
            setup: &replay.setup,
            game,
            moment: Moment {
                tick: game.level().tick(),
                blend: self.clock.blend(),
            },
            caption: "Replay".into(),
            note: format!("Ends on {}", grouped(replay.end.score)),
            aiming: true,
            cursor: None,
            prompts: false,
        };
        let places = self.view.draw(
            frontend,
            settings,
            shown,
            Rect {
                max: bar.at(1.0, 0.0),
                ..screen
            },
            Extras::default(),
        );
        frontend.canvas.fill(bar, PANEL.fade(0.92));

        let row = Rect::around(bar.centre(), vec2((bar.width() - 12.0).min(820.0), TARGET));
        let part = |left: f32, width: f32| Rect::new(row.min.x + left, row.min.y, width, TARGET);
        let tick = self.sought.unwrap_or(game.tick());
        let items = [
            Item::new(Choice::Back, places.buttons[0], "Back"),
            Item::new(Choice::Export, places.buttons[1], "Export"),
            Item::new(
                Choice::Pause,
                part(0.0, 72.0),
                if self.paused || self.seekable.is_over() {
                    "Play"
                } else {
                    "Pause"
                },
            ),
            Item::new(
                Choice::Speed,
                part(78.0, 64.0),
                format!("×{}", SPEEDS[self.speed]),
            ),
            Item {
                hint: Some(format!("{} / {}", minutes(tick), minutes(replay.end.tick))),
                level: Some(tick as f32 / replay.end.tick.max(1) as f32),
                steps: 500.0,
                silent: true,
                ..Item::new(Choice::Seek, part(148.0, row.width() - 148.0), "Seek")
            },
        ];
        self.menu.run(frontend, &items)
    }
}

impl Viewer {
    pub fn frame(&mut self, frontend: &mut Frontend, settings: &Settings) -> Option<Transition> {
        self.advance(frontend);
        let keyed = frontend.input.backs_out().then_some(Choice::Back);
        let chosen = self.draw(frontend, settings).or(keyed).or(frontend
            .input
            .pressed(Action::Pause)
            .then_some(Choice::Pause));
        frontend.status.scene = if self.seekable.is_over() {
            "result"
        } else if self.paused {
            "paused"
        } else {
            "replay"
        };
        match chosen? {
            Choice::Back => return Some(Transition::Back),
            Choice::Export => {
                let name = StoredKind::Replay.file_name(&format!(
                    "pegnova-{}",
                    self.seekable.replay().setup.content.id
                ));
                frontend.toasts.show(platform::export_file(
                    &name,
                    &self.seekable.replay().to_bytes(),
                ));
            }
            Choice::Pause if self.seekable.is_over() => {
                (self.sought, self.paused) = (Some(0), false)
            }
            Choice::Pause => self.paused ^= true,
            Choice::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Choice::Seek => {
                self.sought =
                    Some((self.menu.level * self.seekable.replay().end.tick as f32).round() as u32)
            }
        }
        None
    }
}
