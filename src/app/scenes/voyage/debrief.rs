//! After a voyage: its score, route and build, and a challenge to share.

use pegnova::language::{capitals, grouped, tr};
use pegnova::math::{Vec2, vec2};
use pegnova::run::{Daily, Dare, Run};
use pegnova::sim::Outcome;
use pegnova::sim::voyage::Voyage;
use pegnova::theme::sprites;

use super::loadout::{work_of_part, work_of_relic};
use super::plaque::{Emblem, GAP};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{self, CAPTION, CYAN, GOLD, INK, MUTED, NIGHT, RED, STEEL, TARGET};
use crate::app::ui::{Counter, Frontend, Item, Menu, minutes};
use crate::app::view::voyage::draw_stop;

const LARGEST_PANEL: Vec2 = vec2(780.0, 560.0);
/// The room that a part of the build needs.
const SMALLEST_CHIP: Vec2 = vec2(150.0, 38.0);
/// A body higher than this has the route in two rows. Each is this high.
const TALL_BODY: f32 = 420.0;
const ROUTE_ROW: f32 = 42.0;
/// The score takes this many times as long to count up as other counters do.
const COUNT_SLOWNESS: f32 = 3.0;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Build,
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
        frontend.announcer.heading([line.as_str()]);
        frontend.status.outcome = Some(self.voyage.outcome());

        let counting_seconds = frontend.seconds / COUNT_SLOWNESS;
        let counted = self.score_counter.follow(score, counting_seconds);

        draw_menu_sky(frontend);
        let canvas = &mut frontend.canvas;
        let layout = Layout::new(canvas.screen());
        canvas.fill(canvas.screen(), NIGHT.fade(0.4));
        skin::panel(canvas, layout.panel);
        self.draw_heading(canvas, &layout);
        self.draw_results(canvas, layout.body, counted);

        match self.run_buttons(frontend, layout.buttons)? {
            Choice::Again => Some(Transition::To(Route::Lobby(self.run.clone()))),
            Choice::Build => Some(Transition::Over(Route::Loadout(Box::new(
                self.voyage.clone(),
            )))),
            Choice::Title => Some(Transition::To(Route::Title)),
            Choice::Copy => {
                let code = Dare::of(&self.voyage).code();
                let link = platform::link_to_rival(&code).unwrap_or(code);
                copy_line(frontend, &tr!("{line} Beat that: {link}", line, link));
                None
            }
        }
    }

    fn seed_in_words(&self) -> String {
        let seed = self.voyage.setup().seed;
        match (self.day, self.voyage.def().terms.tier.0) {
            (Some(day), _) => tr!("daily {day}, seed {seed}", day, seed),
            (None, 0) => tr!("seed {seed}", seed),
            (None, tier) => tr!("tier {tier}, seed {seed}", tier, seed),
        }
    }

    fn line_to_share(&self) -> String {
        let journey = self.voyage.journey();
        let stops = self.voyage.map().len();
        let stop = journey.route.len();
        let score = grouped(journey.carry.score);
        let result = match self.voyage.outcome() {
            Outcome::Won => tr!(
                "I came through all {stops} stops and scored {score}.",
                stops,
                score
            ),
            _ if self.voyage.def().terms.endless => {
                tr!("I reached stop {stop} and scored {score}.", stop, score)
            }
            _ => tr!(
                "I reached stop {stop} of {stops} and scored {score}.",
                stop,
                stops,
                score
            ),
        };

        let name = &self.voyage.def().name;
        let seed = self.seed_in_words();
        tr!("Pegnova {name}, {seed}: {result}", name, seed, result)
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

        let title_style = Style::new(30.0 * scale_of(body), INK)
            .fading_to(color)
            .centred()
            .fitted(body.width());
        canvas.text(
            title,
            body.at(0.5, 0.0) + vec2(0.0, 20.0 * scale_of(body)),
            title_style,
        );

        let caption = format!("{} · {}", self.seed_in_words(), minutes(self.voyage.tick()));
        let caption_style = CAPTION.tracked(0.04).centred().fitted(body.width());
        canvas.text(
            &capitals(&caption),
            body.at(0.5, 0.0) + vec2(0.0, 50.0 * scale_of(body)),
            caption_style,
        );
    }

    /// From the top down: the score, what it leads to, the route and the build.
    fn draw_results(&self, canvas: &mut Canvas, body: Rect, score: u64) {
        let width = body.width();
        let scale = scale_of(body);
        let line_at = |down: f32| body.at(0.5, 0.0) + vec2(0.0, down * scale);

        let mut score = grouped(score);
        if self.is_best {
            score = tr!("{score} · a new best", score);
        }
        let score_style = Style::new(26.0 * scale, GOLD).centred().fitted(width);
        canvas.text(&score, line_at(80.0), score_style);
        canvas.text(
            &self.verdict(),
            line_at(106.0),
            Style::new(15.0, CYAN).centred().fitted(width),
        );

        let route_rows = if body.height() > TALL_BODY { 2 } else { 1 };
        let (_, rest) = body.split_top(124.0 * scale, 0.0);
        let (route, below) = rest.split_top(route_rows as f32 * ROUTE_ROW * scale, GAP / 2.0);
        self.draw_route(canvas, route, route_rows);
        self.draw_build(canvas, below.split_bottom(GAP, 0.0).0);
    }

    /// The kind of build, and how it stands to a challenge or to the ladder.
    fn verdict(&self) -> String {
        let def = self.voyage.def();
        let score = self.voyage.journey().carry.score;
        let next_tier = def.terms.tier.0 as usize;

        let mut parts = Vec::new();
        parts.extend(
            self.voyage
                .build()
                .family()
                .map(|family| tr!("{family} build", family = def.families[family].name)),
        );
        match (def.terms.to_beat, def.tiers.get(next_tier)) {
            (Some(theirs), _) if score > theirs => parts.push(tr!(
                "beat the challenge of {score}",
                score = grouped(theirs)
            )),
            (Some(theirs), _) => {
                parts.push(tr!("the challenge was {score}", score = grouped(theirs)))
            }
            (None, Some(twist)) if self.voyage.outcome() == Outcome::Won => parts.push(tr!(
                "next is tier {tier}: {name}",
                tier = next_tier + 1,
                name = twist.name
            )),
            _ => {}
        }
        parts.join(" · ")
    }

    /// As many parts as fit, each with what it did. The rest are under the Build button.
    fn draw_build(&self, canvas: &mut Canvas, area: Rect) {
        let voyage = &self.voyage;
        let pack = &voyage.setup().content.pack;
        let build = voyage.build();

        let mut chips = Vec::new();
        for id in build.parts() {
            let powerup = pack.held_powerup(id);
            let name = tr!(
                "{name} ×{copies}",
                name = powerup.name,
                copies = build.copies(id)
            );
            chips.push((
                Emblem::Tile(powerup.icon.clone()),
                name,
                work_of_part(voyage, id),
            ));
        }
        for held in voyage.relics() {
            let relic = &pack.relics[&held.id];
            chips.push((
                Emblem::Sprite(relic.icon.clone()),
                relic.name.clone(),
                work_of_relic(voyage, held),
            ));
        }

        let room = (area.size() / SMALLEST_CHIP).floor().max(Vec2::ONE);
        let columns = room.x as usize;
        let rows = chips.len().div_ceil(columns).clamp(1, room.y as usize);
        let height = (area.height() / rows as f32).min(1.4 * SMALLEST_CHIP.y);

        for (index, (emblem, name, work)) in chips.iter().take(columns * rows).enumerate() {
            let column = area.column(index % columns, columns, 4.0);
            let at = column.min + vec2(16.0, height * ((index / columns) as f32 + 0.5));
            let width = column.width() - 36.0;

            emblem.draw(canvas, at, 15.0);
            canvas.text(
                name,
                at + vec2(20.0, -8.0),
                Style::new(15.0, INK).fitted(width),
            );
            canvas.text(
                work,
                at + vec2(20.0, 9.0),
                Style::new(13.0, MUTED).fitted(width),
            );
        }
    }

    /// Every step in order: the stop that was taken, crossed if it was failed, or a dot where the
    /// run never got.
    fn draw_route(&self, canvas: &mut Canvas, area: Rect, rows: usize) {
        let voyage = &self.voyage;
        let pack = &voyage.setup().content.pack;
        let map = voyage.map();
        let route = &voyage.journey().route;

        // Of an endless voyage, only the last lap is shown.
        let lap = map[route.len() - 1].lap;
        let first = map.partition_point(|column| column.lap < lap);
        let end = map.partition_point(|column| column.lap <= lap);

        let per_row = (end - first).div_ceil(rows);
        let cell = area.size() / vec2(per_row as f32, rows as f32);
        let radius = 0.34 * cell.min_element();
        let place = |step: usize| {
            let index = step - first;
            area.min + cell * (vec2((index % per_row) as f32, (index / per_row) as f32) + 0.5)
        };

        for step in first + 1..end {
            if !(step - first).is_multiple_of(per_row) {
                let color = if step < route.len() {
                    GOLD
                } else {
                    STEEL.fade(0.3)
                };
                canvas.line(place(step - 1), place(step), 2.0, color);
            }
        }

        for (step, column) in map.iter().enumerate().take(end).skip(first) {
            let at = place(step);
            let Some(visit) = route.get(step) else {
                canvas.sprite(sprites::BALL_SOCKET, at, radius * 0.4);
                continue;
            };
            draw_stop(canvas, pack, &column.stops[visit.row], at, radius, 0.0);
            if !visit.won {
                draw_cross(canvas, at, radius);
            }
        }
    }

    fn run_buttons(&mut self, frontend: &mut Frontend, row: Rect) -> Option<Choice> {
        let column = |index| row.column(index, 4, 4.0);
        let buttons = [
            Item::new(Choice::Again, column(0), "Again"),
            Item::new(Choice::Build, column(1), "Build"),
            Item::new(Choice::Copy, column(2), "Copy text"),
            Item::new(Choice::Title, column(3), "Title"),
        ];

        let chosen = self.menu.run(frontend, &buttons);
        chosen.or(frontend.input.backs_out().then_some(Choice::Title))
    }
}

/// The heading shrinks on a low screen, to leave room for the build.
fn scale_of(body: Rect) -> f32 {
    (body.height() / 340.0).clamp(0.8, 1.1)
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
