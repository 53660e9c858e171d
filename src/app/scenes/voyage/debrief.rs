//! After a voyage: its score, route and build, and a challenge to share.

use pegnova::content::Pack;
use pegnova::content::voyage::StopKind;
use pegnova::language::{capitals, grouped, tr};
use pegnova::math::{Vec2, vec2};
use pegnova::run::{Daily, Dare, Run};
use pegnova::sim::Outcome;
use pegnova::sim::voyage::{Stop, Voyage};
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
const PADDING: f32 = 12.0;
const HEADING: f32 = 124.0;
/// The room that a part of the build needs.
const SMALLEST_CHIP: Vec2 = vec2(150.0, 38.0);
const TALLEST_CHIP: f32 = 53.0;
/// A body higher than this has the route in two rows. Each is this high.
const TALL_BODY: f32 = 420.0;
const ROUTE_ROW: f32 = 42.0;
const ROUTE_GAP: f32 = GAP / 2.0;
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
    /// The title, the seed, the score and what it leads to.
    heading: Rect,
    route: Rect,
    route_rows: usize,
    build: Rect,
    buttons: Rect,
    /// The heading and the route shrink on a low screen, to leave room for the build.
    scale: f32,
}

impl Layout {
    /// The panel is no taller than this many parts and relics need.
    fn new(screen: Rect, chip_count: usize) -> Self {
        let largest = (screen.size() - 12.0).min(LARGEST_PANEL);
        let largest_body = largest - 2.0 * PADDING - vec2(0.0, TARGET);
        let scale = (largest_body.y / 340.0).clamp(0.8, 1.1);
        let route_rows = if largest_body.y > TALL_BODY { 2 } else { 1 };

        let heading_height = HEADING * scale;
        let route_height = route_rows as f32 * ROUTE_ROW * scale;
        let chip_rows = chip_count.div_ceil(chip_columns(largest_body.x)).max(1);
        let build_height = chip_rows as f32 * TALLEST_CHIP;
        let gaps = ROUTE_GAP + GAP;
        let body_height = heading_height + route_height + build_height + gaps;
        let unused = (largest_body.y - body_height).max(0.0);

        let panel = Rect::around(screen.centre(), largest - vec2(0.0, unused));
        let (body, buttons) = panel.inset(PADDING).split_bottom(TARGET, GAP);
        let (heading, rest) = body.split_top(heading_height, 0.0);
        let (route, build) = rest.split_top(route_height, ROUTE_GAP);
        Self {
            panel,
            heading,
            route,
            route_rows,
            build,
            buttons,
            scale,
        }
    }

    /// The middle of a line of the heading.
    fn line_at(&self, down: f32) -> Vec2 {
        self.heading.at(0.5, 0.0) + vec2(0.0, down * self.scale)
    }
}

/// A part of the build or a relic, with what it did.
struct Chip {
    emblem: Emblem,
    name: String,
    work: String,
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
        let chips = self.chips();
        let layout = Layout::new(canvas.screen(), chips.len());
        canvas.fill(canvas.screen(), NIGHT.fade(0.4));
        skin::panel(canvas, layout.panel);
        self.draw_heading(canvas, &layout);
        self.draw_score(canvas, &layout, counted);
        self.draw_route(canvas, layout.route, layout.route_rows);
        if chips.is_empty() && self.voyage.outcome() == Outcome::Lost {
            draw_advice(canvas, layout.build);
        } else {
            draw_chips(canvas, layout.build, &chips);
        }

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
        let panel = layout.panel;
        let width = layout.heading.width();
        let (title, color) = match self.voyage.outcome() {
            Outcome::Won => ("Voyage complete", GOLD),
            _ => ("Lost among the stars", RED),
        };

        let reach = vec2(panel.width() / 2.0, 0.0);
        canvas.streak(panel.at(0.5, 0.0), reach, 3.0, color.light(1.0));

        let title_style = Style::new(30.0 * layout.scale, INK)
            .fading_to(color)
            .centred()
            .fitted(width);
        canvas.text(title, layout.line_at(20.0), title_style);

        let caption = format!("{} · {}", self.seed_in_words(), minutes(self.voyage.tick()));
        let caption_style = CAPTION.tracked(0.04).centred().fitted(width);
        canvas.text(&capitals(&caption), layout.line_at(50.0), caption_style);
    }

    /// The score, over what it leads to.
    fn draw_score(&self, canvas: &mut Canvas, layout: &Layout, score: u64) {
        let width = layout.heading.width();

        let mut score = grouped(score);
        if self.is_best {
            score = tr!("{score} · a new best", score);
        }
        let score_style = Style::new(26.0 * layout.scale, GOLD)
            .centred()
            .fitted(width);
        canvas.text(&score, layout.line_at(80.0), score_style);

        let verdict_style = Style::new(15.0, CYAN).centred().fitted(width);
        canvas.text(&self.verdict(), layout.line_at(106.0), verdict_style);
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

    fn chips(&self) -> Vec<Chip> {
        let voyage = &self.voyage;
        let pack = &voyage.setup().content.pack;
        let build = voyage.build();

        let mut chips = Vec::new();
        for id in build.parts() {
            let powerup = pack.held_powerup(id);
            let copies = build.copies(id);
            chips.push(Chip {
                emblem: Emblem::Tile(powerup.icon.clone()),
                name: tr!("{name} ×{copies}", name = powerup.name, copies),
                work: work_of_part(voyage, id),
            });
        }
        for held in voyage.relics() {
            let relic = &pack.relics[&held.id];
            chips.push(Chip {
                emblem: Emblem::Sprite(relic.icon.clone()),
                name: relic.name.clone(),
                work: work_of_relic(voyage, held),
            });
        }
        chips
    }

    /// Every step in order: the stop that was taken, crossed if it was failed, or what lay
    /// where the run never got.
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
                draw_unreached(canvas, pack, &column.stops, at, radius);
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

fn chip_columns(width: f32) -> usize {
    ((width / SMALLEST_CHIP.x) as usize).max(1)
}

/// As many as fit. The rest are under the Build button.
fn draw_chips(canvas: &mut Canvas, area: Rect, chips: &[Chip]) {
    let columns = chip_columns(area.width());
    let most_rows = (area.height() / SMALLEST_CHIP.y) as usize;
    let rows = chips.len().div_ceil(columns).min(most_rows).max(1);
    let height = area.height() / rows as f32;

    for (index, chip) in chips.iter().take(columns * rows).enumerate() {
        let column = area.column(index % columns, columns, 4.0);
        let row = (index / columns) as f32;
        let at = column.min + vec2(16.0, height * (row + 0.5));
        let width = column.width() - 36.0;

        let name_style = Style::new(15.0, INK).fitted(width);
        let work_style = Style::new(13.0, MUTED).fitted(width);
        chip.emblem.draw(canvas, at, 15.0);
        canvas.text(&chip.name, at + vec2(20.0, -8.0), name_style);
        canvas.text(&chip.work, at + vec2(20.0, 9.0), work_style);
    }
}

/// For a run that ended with nothing aboard.
fn draw_advice(canvas: &mut Canvas, area: Rect) {
    let text = "Clear a stop to earn a powerup. In a tight spot, use a bomb.";
    let style = Style::new(15.0, CYAN).centred();
    let lines = canvas.wrap(text, area.width(), style);

    let height = canvas.line_height(style) * lines.len() as f32;
    canvas.lines(&lines, area.centre() - vec2(0.0, height / 2.0), style);
}

/// A boss shows, dimly, as something to come back for. Any other column is a dot.
fn draw_unreached(canvas: &mut Canvas, pack: &Pack, stops: &[Stop], at: Vec2, radius: f32) {
    match stops.iter().find(|stop| stop.kind == StopKind::Boss) {
        Some(boss) => canvas.faded(0.7, |canvas| draw_stop(canvas, pack, boss, at, radius, 0.0)),
        None => canvas.sprite(sprites::BALL_SOCKET, at, radius * 0.4),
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
