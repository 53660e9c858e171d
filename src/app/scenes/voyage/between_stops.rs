//! The page that the cards and the map are shown on: its sky, heading, hold and Leave button.

use pegnova::math::vec2;
use pegnova::sim::voyage::{JourneyState, Voyage};

use super::{cards, chart, hold};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform;
use crate::app::skin::{CAPTION, INK, NIGHT, TARGET};
use crate::app::ui::{Frontend, Item, Menu, OnPage};
use crate::app::view::sky;

/// How fast the stars drift, in units a second.
const SKY_SPEED: f32 = 10.0;
/// A screen that is larger than this both ways has wide margins.
const ROOMY_SCREEN: f32 = 600.0;
const LEAVE_WIDTH: f32 = 76.0;
const GAP: f32 = 8.0;

struct Layout {
    /// The screen, less its margins.
    page: Rect,
    leave: Rect,
    /// For the cards or the map.
    body: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let is_roomy = screen.size().min_element() > ROOMY_SCREEN;
        let page = screen.inset(if is_roomy { 24.0 } else { 8.0 });
        let leave = Rect::new(page.max.x - LEAVE_WIDTH, page.min.y, LEAVE_WIDTH, TARGET);
        let body = Rect {
            min: vec2(page.min.x, leave.max.y + GAP),
            max: vec2(page.max.x, hold::area(page).min.y - GAP),
        };
        Self { page, leave, body }
    }
}

/// Shows the cards or the map, and returns the place of what was chosen, or `Back`.
pub fn ask(
    frontend: &mut Frontend,
    voyage: &Voyage,
    menu: &mut Menu,
    age: f32,
) -> Option<OnPage<u8>> {
    let is_picking = voyage.journey().state == JourneyState::Picking;
    frontend.status.scene = if is_picking { "cards" } else { "map" };

    // The cards belong to the stop just played, and the map to the one ahead.
    let (ship_step, _) = voyage.journey().place();
    let step = if is_picking { ship_step } else { ship_step + 1 };
    let sector = &voyage.def().sectors[voyage.map()[step].sector];

    let time = platform::seconds() as f32;
    draw_sky(frontend, &sector.backdrop, time);

    let canvas = &mut frontend.canvas;
    let layout = Layout::new(canvas.screen());
    let caption = format!("{} · {} of {}", sector.name, step + 1, voyage.map().len());
    let title = if is_picking {
        "Take a powerup"
    } else {
        "Choose your next stop"
    };
    draw_heading(canvas, &caption, title, layout.page);
    hold::draw(canvas, voyage, layout.page);

    let mut items = if is_picking {
        cards::draw(canvas, voyage, layout.body, age)
    } else {
        chart::draw(canvas, voyage, layout.body, time)
    };
    items.push(Item::new(OnPage::Back, layout.leave, "Leave"));
    menu.run(frontend, &items)
}

fn draw_sky(frontend: &mut Frontend, backdrop: &str, seconds: f32) {
    let time = frontend.comfort.drift(seconds);
    let canvas = &mut frontend.canvas;
    let screen = canvas.screen();
    let travel = vec2(time * SKY_SPEED, 0.0);
    sky::draw(canvas, &frontend.pack, backdrop, screen, travel, time);
    canvas.fill(screen, NIGHT.fade(0.45));
}

/// Two lines at the top left of the page, which keep clear of the Leave button.
fn draw_heading(canvas: &mut Canvas, caption: &str, title: &str, page: Rect) {
    let room = page.width() - (LEAVE_WIDTH + 14.0);
    let caption = caption.to_uppercase();
    canvas.text(&caption, page.min + vec2(4.0, 8.0), CAPTION.fitted(room));

    let style = Style::new(24.0, INK).fitted(room);
    canvas.text(title, page.min + vec2(4.0, 32.0), style);
}
