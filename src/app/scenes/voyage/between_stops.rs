//! The page that every choice between stops is shown on: its sky, heading, hold and buttons.

use pegnova::language::{capitals, tr};
use pegnova::math::{Vec2, smooth, vec2};
use pegnova::sim::voyage::{Choice, JourneyState, Voyage};

use super::cards::{self, Card};
use super::offers::{Asked, Offers, Pressed};
use super::plaque::{GAP, Plaque};
use super::{chart, hold, signal, trader};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::skin::{CAPTION, INK, NIGHT, TARGET};
use crate::app::ui::{Frontend, Item, Menu};
use crate::app::view::sky;

/// How fast the stars drift, in units a second.
const SKY_SPEED: f32 = 10.0;
/// A screen that is larger than this both ways has wide margins.
const ROOMY_SCREEN: f32 = 600.0;
const LEAVE_WIDTH: f32 = 64.0;
const PASS_WIDTH: f32 = 88.0;
const LARGEST_RELIC: Vec2 = vec2(340.0, 260.0);
const LARGEST_PART: Vec2 = vec2(460.0, 170.0);

/// How much of its way a card comes in a second. It fades in as it rises this far.
const DEAL_RATE: f32 = 4.0;
const DEAL_RISE: f32 = 16.0;
/// Each card starts when the one before is this share of the way.
const DEAL_STAGGER: f32 = 0.4;

struct Layout {
    /// The screen, less its margins.
    page: Rect,
    leave: Rect,
    /// For a way out of the choice.
    pass: Rect,
    body: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let is_roomy = screen.size().min_element() > ROOMY_SCREEN;
        let page = screen.inset(if is_roomy { 24.0 } else { 8.0 });
        let (top, rest) = page.split_top(TARGET, GAP);
        let (heading, leave) = top.split_right(LEAVE_WIDTH, 6.0);
        let (_, pass) = heading.split_right(PASS_WIDTH, 0.0);
        let (body, _) = rest.split_bottom(hold::area(page).height(), GAP);
        Self {
            page,
            leave,
            pass,
            body,
        }
    }
}

/// Lasts for one set of choices.
#[derive(Default)]
pub struct BetweenStops {
    menu: Menu,
    cards: Vec<(Choice, Card)>,
    is_selling: bool,
    /// How often More has been pressed.
    turns: usize,
}

impl BetweenStops {
    /// `age` is how long the choices have been on show.
    pub fn frame(&mut self, frontend: &mut Frontend, voyage: &Voyage, age: f32) -> Option<Asked> {
        let state = voyage.journey().state;
        frontend.status.scene = scene_name(state);

        // The map belongs to the stop ahead, and all else to the one that the ship is at.
        let step = voyage.journey().place().0 + usize::from(state == JourneyState::Routing);
        let sector = &voyage.def().sectors[voyage.map()[step].sector];
        let time = frontend.comfort.drift(platform::seconds() as f32);
        draw_sky(frontend, &sector.backdrop, time);

        let story = match state {
            JourneyState::Routing => None,
            _ => signal::story(voyage),
        };
        frontend
            .announcer
            .heading([title_of(voyage, step).as_str(), story.unwrap_or_default()]);

        let layout = Layout::new(frontend.canvas.screen());
        let mut offers = Offers::new(voyage, self.turns);
        self.draw_body(frontend, &mut offers, layout.body, age, time);

        let canvas = &mut frontend.canvas;
        let buttons_before = offers.items.len();
        offers.add_button(&Choice::Pass, layout.pass, "Pass");
        offers.add_button(&Choice::Reconsider, layout.pass, "Back");
        let right = if offers.items.len() > buttons_before {
            layout.pass
        } else {
            layout.leave
        };
        draw_heading(canvas, voyage, step, layout.page.min, right.min.x - GAP);
        hold::draw(canvas, voyage, layout.page);

        let mut items = offers.items;
        items.push(Item {
            bare: true,
            ..Item::new(
                Pressed::Ask(Asked::Loadout),
                hold::area(layout.page),
                "Loadout",
            )
        });
        items.push(Item::new(Pressed::Ask(Asked::Leave), layout.leave, "Leave"));

        match self.menu.run(frontend, &items)? {
            Pressed::Ask(asked) => Some(asked),
            Pressed::OtherSide => {
                self.is_selling = !self.is_selling;
                self.turns = 0;
                self.menu = Menu::default();
                None
            }
            Pressed::More => {
                self.turns += 1;
                None
            }
        }
    }

    fn draw_body(
        &mut self,
        frontend: &mut Frontend,
        offers: &mut Offers,
        body: Rect,
        age: f32,
        time: f32,
    ) {
        let voyage = offers.voyage;
        let pack = &voyage.setup().content.pack;
        let canvas = &mut frontend.canvas;

        match (voyage.journey().state, voyage.signal()) {
            (JourneyState::Picking, _) => self.draw_cards(frontend, offers, body, age),
            (JourneyState::Swapping, _) => {
                offers.add_plaques(canvas, body, LARGEST_PART, |choice| match choice {
                    Choice::Discard(id) => Some(Plaque::of_part(id, &voyage.build(), pack)),
                    _ => None,
                })
            }
            (JourneyState::Salvaging, _) => {
                offers.add_plaques(canvas, body, LARGEST_RELIC, |choice| match choice {
                    Choice::Relic(id) => Some(Plaque::of_relic(id, pack)),
                    _ => None,
                })
            }
            (JourneyState::Trading, _) => {
                trader::draw(canvas, voyage, offers, body, self.is_selling, time)
            }
            (JourneyState::Hailing | JourneyState::Answered, Some(hail)) => {
                signal::draw(canvas, voyage, hail, offers, body, time)
            }
            (JourneyState::Routing, _) => chart::draw(canvas, voyage, offers, body, time),
            _ => {}
        }
    }

    fn draw_cards(&mut self, frontend: &mut Frontend, offers: &mut Offers, body: Rect, age: f32) {
        if self.cards.is_empty() {
            for id in offers.voyage.cards() {
                self.cards
                    .push((Choice::Card(id.clone()), Card::new(&id, offers.voyage)));
            }
        }

        let areas = cards::spread(body, self.cards.len());
        for (index, ((choice, card), area)) in self.cards.iter_mut().zip(areas).enumerate() {
            let dealt = smooth(age * DEAL_RATE - DEAL_STAGGER * index as f32);
            let area = area.shifted(vec2(0.0, DEAL_RISE * (1.0 - dealt)));

            card.play(frontend.seconds);
            frontend
                .canvas
                .faded(dealt, |canvas| card.draw(canvas, area));
            offers.add(choice, |pressed| card.plaque.button(pressed, area));
        }
    }
}

fn scene_name(state: JourneyState) -> &'static str {
    match state {
        JourneyState::Picking => "cards",
        JourneyState::Swapping => "swap",
        JourneyState::Salvaging => "relics",
        JourneyState::Trading => "trader",
        JourneyState::Hailing | JourneyState::Answered => "signal",
        _ => "map",
    }
}

fn draw_sky(frontend: &mut Frontend, backdrop: &str, time: f32) {
    let canvas = &mut frontend.canvas;
    let screen = canvas.screen();
    let travel = vec2(time * SKY_SPEED, 0.0);
    sky::draw(canvas, &frontend.pack, backdrop, screen, travel, time);
    canvas.fill(screen, NIGHT.fade(0.3));
}

fn title_of(voyage: &Voyage, step: usize) -> String {
    let journey = voyage.journey();
    match (journey.state, voyage.signal(), &journey.call.pending) {
        (JourneyState::Picking, ..) => "Take a powerup".into(),
        (JourneyState::Swapping, _, Some(card)) => tr!(
            "Swap for {name}",
            name = voyage.setup().content.pack.held_powerup(card).name
        ),
        (JourneyState::Salvaging, ..) => "Take a relic".into(),
        (JourneyState::Trading, ..) => "Trader".into(),
        (JourneyState::Hailing | JourneyState::Answered, Some(hail), _) => hail.name.clone(),
        _ => voyage.def().sectors[voyage.map()[step].sector].name.clone(),
    }
}

/// Two lines from `corner`, which end before `right`.
fn draw_heading(canvas: &mut Canvas, voyage: &Voyage, step: usize, corner: Vec2, right: f32) {
    let def = voyage.def();
    let column = &voyage.map()[step];

    let caption = if def.terms.endless {
        tr!(
            "Lap {lap} · stop {stop}",
            lap = column.lap + 1,
            stop = step + 1
        )
    } else {
        tr!(
            "Stop {stop} of {stops}",
            stop = step + 1,
            stops = voyage.map().len()
        )
    };
    let title = title_of(voyage, step);

    let room = right - corner.x - 4.0;
    canvas.text(
        &capitals(&caption),
        corner + vec2(4.0, 8.0),
        CAPTION.fitted(room),
    );
    canvas.text(
        &title,
        corner + vec2(4.0, 32.0),
        Style::new(24.0, INK).fitted(room),
    );
}
