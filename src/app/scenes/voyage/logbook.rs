//! After a voyage: its route, loadout, score and seed, and a line to share.

use pegnova::math::{Vec2, vec2};
use pegnova::run::{Daily, Run};
use pegnova::sim::Outcome;
use pegnova::sim::voyage::Voyage;
use pegnova::theme::sprites;

use super::draw_powerups;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{self, CAPTION, GOLD, INK, MUTED, NIGHT, RED, STEEL, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::{Counter, Item, Menu, grouped, minutes};
use crate::app::view::voyage::draw_stop;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Copy,
    Title,
}

pub struct Logbook {
    run: Run,
    voyage: Voyage,
    /// It set a best score.
    record: bool,
    score: Counter,
    menu: Menu,
}

impl Logbook {
    pub fn new(run: Run, voyage: Voyage, record: bool) -> Self {
        Self {
            run,
            voyage,
            record,
            score: Counter(0),
            menu: Menu::default(),
        }
    }

    fn seed(&self) -> String {
        let seed = self.voyage.setup().seed;
        Daily::of_seed(seed).map_or(format!("seed {seed}"), |day| {
            format!("daily {day}, seed {seed}")
        })
    }

    fn line_to_share(&self) -> String {
        let (journey, stops) = (self.voyage.journey(), self.voyage.map().len());
        let reached = match self.voyage.outcome() {
            Outcome::Won => format!("came through all {stops} stops"),
            _ => format!("reached stop {} of {stops}", journey.route.len()),
        };
        format!(
            "Pegnova {}, {}: I {reached} and scored {}.",
            self.voyage.def().name,
            self.seed(),
            grouped(journey.carry.score)
        )
    }

    /// Every step in a row: the stop that was taken, crossed if it was failed, or a dot where the run never got.
    fn draw_route(&self, canvas: &mut Canvas, area: Rect) {
        let (map, route) = (self.voyage.map(), &self.voyage.journey().route);
        let place = |step: usize| area.at((step as f32 + 0.5) / map.len() as f32, 0.5);
        let radius = (area.width() / map.len() as f32 * 0.44).min(area.height() / 2.0);
        canvas.line(place(0), place(map.len() - 1), 1.2, STEEL.fade(0.3));
        canvas.line(place(0), place(route.len() - 1), 2.5, GOLD);
        for (index, step) in map.iter().enumerate() {
            let Some(visit) = route.get(index) else {
                canvas.sprite(sprites::BALL_SOCKET, place(index), radius * 0.4);
                continue;
            };
            draw_stop(
                canvas,
                &self.voyage.setup().content.pack,
                &step.stops[visit.row],
                place(index),
                radius,
            );
            for arm in [Vec2::ONE, vec2(1.0, -1.0)]
                .into_iter()
                .filter(|_| !visit.won)
            {
                canvas.line(
                    place(index) - arm * radius * 0.7,
                    place(index) + arm * radius * 0.7,
                    2.5,
                    RED,
                );
            }
        }
    }
}

impl Logbook {
    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let (line, total) = (self.line_to_share(), self.voyage.journey().carry.score);
        (
            frontend.status.scene,
            frontend.status.score,
            frontend.status.total,
        ) = ("ending", total, total);
        (frontend.status.message, frontend.status.outcome) =
            (Some(line.clone()), Some(self.voyage.outcome()));
        draw_menu_sky(frontend);
        let (score, canvas) = (
            self.score.follow(total, frontend.seconds / 3.0),
            &mut frontend.canvas,
        );
        canvas.fill(canvas.screen(), NIGHT.fade(0.4));
        let area = Rect::around(
            canvas.screen().centre(),
            (canvas.screen().size() - 12.0).min(vec2(720.0, 470.0)),
        );
        skin::panel(canvas, area);
        let inner = area.inset(12.0);
        let above = Rect {
            max: inner.max - vec2(0.0, TARGET),
            ..inner
        };

        let (title, color) = if self.voyage.outcome() == Outcome::Won {
            ("Voyage complete", GOLD)
        } else {
            ("Lost among the stars", RED)
        };
        canvas.streak(
            area.at(0.5, 0.0),
            vec2(area.width() / 2.0, 0.0),
            3.0,
            color.light(1.0),
        );
        canvas.text(
            title,
            above.at(0.5, 0.08),
            Style::new(32.0, INK)
                .fading_to(color)
                .centred()
                .fitted(above.width()),
        );
        let caption = format!("{} · {}", self.seed(), minutes(self.voyage.tick())).to_uppercase();
        canvas.text(
            &caption,
            above.at(0.5, 0.19),
            CAPTION.tracked(0.04).centred().fitted(above.width()),
        );
        let score = grouped(score) + if self.record { " · a new best" } else { "" };
        canvas.text(
            &score,
            above.at(0.5, 0.31),
            Style::new(28.0, GOLD).centred().fitted(above.width()),
        );
        self.draw_route(
            canvas,
            Rect::around(above.at(0.5, 0.48), vec2(above.width(), 42.0)),
        );
        draw_powerups(
            canvas,
            &self.voyage,
            above.at(0.5, 0.66),
            above.width(),
            19.0,
        );
        let style = Style::new(14.0, MUTED.mix(INK, 0.5)).centred();
        canvas.lines(
            &canvas.wrap(&line, above.width(), style),
            above.at(0.5, 0.8),
            style,
        );

        let row = Rect {
            min: above.at(0.0, 1.0),
            ..inner
        };
        let choices = [
            (Choice::Again, "Again"),
            (Choice::Copy, "Copy text"),
            (Choice::Title, "Title"),
        ]
        .into_iter()
        .enumerate();
        let items: Vec<_> = choices
            .map(|(index, (choice, label))| Item::new(choice, row.column(index, 3, 6.0), label))
            .collect();
        match self
            .menu
            .run(frontend, &items)
            .or(frontend.input.backs_out().then_some(Choice::Title))?
        {
            Choice::Again => Some(Transition::To(Route::Lobby(self.run.clone()))),
            Choice::Title => Some(Transition::To(Route::Title)),
            Choice::Copy => {
                frontend.toasts.show(
                    if platform::copy_text(&line) {
                        "Copied"
                    } else {
                        "The browser would not copy it"
                    }
                    .into(),
                );
                None
            }
        }
    }
}
