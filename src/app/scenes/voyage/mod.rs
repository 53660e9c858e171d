//! A voyage's own screens: the lobby before it, the cards and the map between stops, and the logbook after.

mod cards;
mod chart;
mod keypad;
mod lobby;
mod logbook;

use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{JourneyState, Voyage};
use pegnova::sim::weapons::Loadout;
use pegnova::theme::sprites;

pub use lobby::Lobby;
pub use logbook::Logbook;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, GOLD, INK, NIGHT, PANEL, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Item, Menu, OnPage, grouped};
use crate::app::view::sky;

/// Shows the cards or the map, and returns the place of what was chosen, or `Back`.
pub fn ask(
    frontend: &mut Frontend,
    voyage: &Voyage,
    menu: &mut Menu,
    age: f32,
) -> Option<OnPage<u8>> {
    let (journey, screen) = (voyage.journey(), frontend.canvas.screen());
    let (step, picking) = (journey.place().0, journey.state == JourneyState::Picking);
    let sector = &voyage.def().sectors[voyage.map()[step + usize::from(!picking)].sector];
    frontend.status.scene = if picking { "cards" } else { "map" };
    let (canvas, time) = (&mut frontend.canvas, crate::app::platform::seconds() as f32);
    sky::draw(
        canvas,
        &frontend.pack,
        &sector.backdrop,
        screen,
        vec2(time * 10.0, 0.0),
        time,
    );
    canvas.fill(screen, NIGHT.fade(0.45));

    let page = screen.inset(if screen.size().min_element() > 600.0 {
        24.0
    } else {
        8.0
    });
    let leave = Rect::new(page.max.x - 76.0, page.min.y, 76.0, TARGET);
    let caption = format!(
        "{} · {} of {}",
        sector.name,
        step + 1 + usize::from(!picking),
        voyage.map().len()
    );
    let room = page.width() - 90.0;
    canvas.text(
        &caption.to_uppercase(),
        page.min + vec2(4.0, 8.0),
        CAPTION.fitted(room),
    );
    let title = if picking {
        "Take a powerup"
    } else {
        "Choose your next stop"
    };
    canvas.text(
        title,
        page.min + vec2(4.0, 32.0),
        Style::new(24.0, INK).fitted(room),
    );
    let hold = draw_hold(canvas, voyage, page);

    let body = Rect {
        min: vec2(page.min.x, leave.max.y + 8.0),
        max: vec2(page.max.x, hold.min.y - 8.0),
    };
    let mut items = if picking {
        cards::draw(canvas, voyage, body, age)
    } else {
        chart::draw(canvas, voyage, body, time)
    };
    items.push(Item::new(OnPage::Back, leave, "Leave"));
    menu.run(frontend, &items)
}

/// A strip along the bottom of `page` with all that the ship holds. Returns its area.
fn draw_hold(canvas: &mut Canvas, voyage: &Voyage, page: Rect) -> Rect {
    let (journey, stacked) = (voyage.journey(), page.width() < 600.0);
    let area = Rect {
        min: vec2(page.min.x, page.max.y - if stacked { 70.0 } else { 40.0 }),
        ..page
    };
    canvas.rounded(area, 10.0, PANEL.fade(0.9));
    let carry = &journey.carry;
    let mut pen = area.min + vec2(18.0, 20.0);
    for (sprite, name, figure) in [
        (sprites::SHIP, "Lives", carry.lives.to_string()),
        (sprites::BOMB, "Bombs", carry.bombs.to_string()),
        (sprites::BALL, "Balls", format!("+{}", journey.balls)),
        (
            sprites::POWER_ITEM,
            "Power",
            format!("{:.1}", carry.power + 1.0),
        ),
        (sprites::GAUGE_ITEM, "Gauge", format!("{:.0}", carry.gauge)),
    ] {
        let figure = if page.width() > 1_000.0 {
            format!("{name} {figure}")
        } else {
            figure
        };
        canvas.sprite(sprite, pen, 7.5);
        pen.x += 28.0 + canvas.text(&figure, pen + vec2(13.0, 0.0), Style::new(15.0, INK));
    }
    let score = Style::new(17.0, GOLD)
        .right()
        .fitted(area.max.x - pen.x - 4.0);
    let used = canvas.text(&grouped(carry.score), pen.with_x(area.max.x - 10.0), score);
    let (left, right) = if stacked {
        (area.min.x + 6.0, area.max.x - 6.0)
    } else {
        (pen.x, area.max.x - used - 20.0)
    };
    draw_powerups(
        canvas,
        voyage,
        vec2((left + right) / 2.0, area.max.y - 20.0),
        right - left,
        15.0,
    );
    area
}

/// The loadout as a row of tiles around `centre`.
fn draw_powerups(canvas: &mut Canvas, voyage: &Voyage, centre: Vec2, room: f32, radius: f32) {
    let pack = &voyage.setup().content.pack;
    let loadout = Loadout::of(&voyage.journey().powerups, pack);
    let counts = loadout.counts();
    let step = (room / counts.len() as f32).min(radius * 2.3);
    for (index, (id, copies)) in counts.iter().enumerate() {
        let at = centre + vec2(step * (index as f32 - (counts.len() - 1) as f32 / 2.0), 0.0);
        powerup_tile(canvas, &pack.powerups[*id].icon, *copies, at, step / 2.3);
    }
}
