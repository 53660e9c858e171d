//! After a voyage: its route, loadout, score and seed, and a line to share.

use pegnova::math::{Vec2, vec2};
use pegnova::run::{Daily, Run};
use pegnova::sim::Outcome;
use pegnova::sim::voyage::Voyage;
use pegnova::theme::sprites;

use super::hold::draw_powerups;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{self, CAPTION, GOLD, INK, MUTED, NIGHT, RED, STEEL, TARGET};
use crate::app::ui::{Counter, Frontend, Item, Menu, grouped, minutes};
use crate::app::view::voyage::draw_stop;

const LARGEST_PANEL: Vec2 = vec2(720.0, 470.0);
/// The score takes this many times as long to count up as other counters do.
const COUNT_SLOWNESS: f32 = 3.0;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Copy,
    Title,
}

struct Layout {
    panel: Rect,
    /// All that is in the panel above the buttons.
    body: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let panel = Rect::around(screen.centre(), (screen.size() - 12.0).min(LARGEST_PANEL));
        let inner = panel.inset(12.0);
        let body = Rect {
            max: inner.max - vec2(0.0, TARGET),
            ..inner
        };
        let buttons = Rect {
            min: body.at(0.0, 1.0),
            ..inner
        };
        Self {
            panel,
            body,
            buttons,
        }
    }
}

pub struct Debrief {
    run: Run,
    voyage: Voyage,
    /// It set a best score.
    is_best: bool,
    /// The day whose daily it was, if it was one.
    day: Option<Daily>,
    score_counter: Counter,
    menu: Menu,
}

impl Debrief {
    pub fn new(run: Run, voyage: Voyage, is_best: bool, day: Option<Daily>) -> Self {
        Self {
            run,
            voyage,
            is_best,
            day,
            score_counter: Counter(0),
            menu: Menu::default(),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let line = self.line_to_share();
        let score = self.voyage.journey().carry.score;
        frontend.status.scene = "ending";
        frontend.status.score = score;
        frontend.status.total = score;
        frontend.status.message = Some(line.clone());
        frontend.status.outcome = Some(self.voyage.outcome());

        let counting_seconds = frontend.seconds / COUNT_SLOWNESS;
        let counted = self.score_counter.follow(score, counting_seconds);

        draw_menu_sky(frontend);
        let canvas = &mut frontend.canvas;
        let layout = Layout::new(canvas.screen());
        canvas.fill(canvas.screen(), NIGHT.fade(0.4));
        skin::panel(canvas, layout.panel);
        self.draw_heading(canvas, &layout);
        self.draw_results(canvas, layout.body, counted, &line);

        match self.run_buttons(frontend, layout.buttons)? {
            Choice::Again => Some(Transition::To(Route::Lobby(self.run.clone()))),
            Choice::Title => Some(Transition::To(Route::Title)),
            Choice::Copy => {
                copy_line(frontend, &line);
                None
            }
        }
    }

    fn seed_in_words(&self) -> String {
        let seed = self.voyage.setup().seed;
        match self.day {
            Some(day) => format!("daily {day}, seed {seed}"),
            None => format!("seed {seed}"),
        }
    }

    fn line_to_share(&self) -> String {
        let journey = self.voyage.journey();
        let stops = self.voyage.map().len();
        let reached = match self.voyage.outcome() {
            Outcome::Won => format!("came through all {stops} stops"),
            _ => format!("reached stop {} of {stops}", journey.route.len()),
        };

        let name = &self.voyage.def().name;
        let seed = self.seed_in_words();
        let score = grouped(journey.carry.score);
        format!("Pegnova {name}, {seed}: I {reached} and scored {score}.")
    }

    /// How it ended, over its seed and how long it took.
    fn draw_heading(&self, canvas: &mut Canvas, layout: &Layout) {
        let Layout { panel, body, .. } = *layout;
        let (title, color) = match self.voyage.outcome() {
            Outcome::Won => ("Voyage complete", GOLD),
            _ => ("Lost among the stars", RED),
        };

        let reach = vec2(panel.width() / 2.0, 0.0);
        canvas.streak(panel.at(0.5, 0.0), reach, 3.0, color.light(1.0));

        let title_style = Style::new(32.0, INK)
            .fading_to(color)
            .centred()
            .fitted(body.width());
        canvas.text(title, body.at(0.5, 0.08), title_style);

        let caption = format!("{} · {}", self.seed_in_words(), minutes(self.voyage.tick()));
        let caption_style = CAPTION.tracked(0.04).centred().fitted(body.width());
        canvas.text(&caption.to_uppercase(), body.at(0.5, 0.19), caption_style);
    }

    /// From the top down: the score, the route, the loadout and the line to share.
    fn draw_results(&self, canvas: &mut Canvas, body: Rect, score: u64, line: &str) {
        let width = body.width();

        let suffix = if self.is_best { " · a new best" } else { "" };
        let score_style = Style::new(28.0, GOLD).centred().fitted(width);
        canvas.text(&(grouped(score) + suffix), body.at(0.5, 0.31), score_style);

        self.draw_route(canvas, Rect::around(body.at(0.5, 0.48), vec2(width, 42.0)));
        draw_powerups(canvas, &self.voyage, body.at(0.5, 0.66), width, 19.0);

        let line_style = Style::new(14.0, MUTED.mix(INK, 0.5)).centred();
        let wrapped = canvas.wrap(line, width, line_style);
        canvas.lines(&wrapped, body.at(0.5, 0.8), line_style);
    }

    /// Every step in a row: the stop that was taken, crossed if it was failed, or a dot where the
    /// run never got.
    fn draw_route(&self, canvas: &mut Canvas, area: Rect) {
        let pack = &self.voyage.setup().content.pack;
        let map = self.voyage.map();
        let route = &self.voyage.journey().route;
        let place = |step: usize| area.at((step as f32 + 0.5) / map.len() as f32, 0.5);
        let radius = (area.width() / map.len() as f32 * 0.44).min(area.height() / 2.0);

        canvas.line(place(0), place(map.len() - 1), 1.2, STEEL.fade(0.3));
        canvas.line(place(0), place(route.len() - 1), 2.5, GOLD);

        for (step, column) in map.iter().enumerate() {
            let at = place(step);
            let Some(visit) = route.get(step) else {
                canvas.sprite(sprites::BALL_SOCKET, at, radius * 0.4);
                continue;
            };
            draw_stop(canvas, pack, &column.stops[visit.row], at, radius);
            if !visit.won {
                draw_cross(canvas, at, radius);
            }
        }
    }

    fn run_buttons(&mut self, frontend: &mut Frontend, row: Rect) -> Option<Choice> {
        let column = |index| row.column(index, 3, 6.0);
        let buttons = [
            Item::new(Choice::Again, column(0), "Again"),
            Item::new(Choice::Copy, column(1), "Copy text"),
            Item::new(Choice::Title, column(2), "Title"),
        ];

        let chosen = self.menu.run(frontend, &buttons);
        chosen.or(frontend.input.backs_out().then_some(Choice::Title))
    }
}

/// Crosses out a stop of this radius.
fn draw_cross(canvas: &mut Canvas, at: Vec2, radius: f32) {
    for diagonal in [vec2(1.0, 1.0), vec2(1.0, -1.0)] {
        let arm = diagonal * radius * 0.7;
        canvas.line(at - arm, at + arm, 2.5, RED);
    }
}

fn copy_line(frontend: &mut Frontend, line: &str) {
    let is_copied = platform::copy_text(line);
    let notice = if is_copied {
        "Copied"
    } else {
        "The browser would not copy it"
    };
    frontend.toasts.show(notice.into());
}
