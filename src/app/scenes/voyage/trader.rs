//! A trader's counter: what is for sale or can be sold, and a row of services.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Choice, Voyage, Ware};
use pegnova::theme::sprites;

use super::offers::{Offers, Pressed};
use super::plaque::{GAP, Plaque};
use crate::app::gfx::{Canvas, Rect};
use crate::app::skin::{CYAN, TARGET};
use crate::app::ui::Item;

const LARGEST_WARE: Vec2 = vec2(400.0, 150.0);
const WIDEST_SERVICES: f32 = 720.0;
/// With more width than this, the trader's ship is on show.
const ROOMY_WIDTH: f32 = 1_050.0;

pub fn draw(
    canvas: &mut Canvas,
    voyage: &Voyage,
    offers: &mut Offers,
    mut body: Rect,
    is_selling: bool,
    time: f32,
) {
    if body.width() > ROOMY_WIDTH {
        let (berth, counter) = body.split_left(0.24 * body.width(), GAP);
        let at = berth.centre() + vec2(0.0, 5.0 * time.sin());
        canvas.glow(at, berth.width(), CYAN.light(0.25));
        canvas.sprite(sprites::TRADER, at, 110.0);
        body = counter;
    }
    let (shelves, services) = body.split_bottom(TARGET, GAP);

    let pack = &voyage.setup().content.pack;
    let build = voyage.build();
    let plaque_of = |choice: &Choice| {
        let plaque = match choice {
            Choice::Buy(Ware::Powerup(id)) if !is_selling => Plaque::of_card(id, &build, pack),
            Choice::Buy(Ware::Relic(id)) if !is_selling => Plaque::of_relic(id, pack),
            Choice::Sell(id) if is_selling => Plaque::of_part(id, &build, pack),
            _ => return None,
        };
        Some(Plaque {
            price: Some(voyage.price_of(choice)),
            ..plaque
        })
    };
    offers.add_plaques(canvas, shelves, LARGEST_WARE, plaque_of);

    let row = Rect::around(
        services.centre(),
        services.size().min(vec2(WIDEST_SERVICES, TARGET)),
    );
    let column = |index| row.column(index, 4, 6.0);
    let other_side = if is_selling { "Buy" } else { "Sell" };
    offers
        .items
        .push(Item::new(Pressed::OtherSide, column(0), other_side));
    offers.add_button(&Choice::Reroll, column(1), "Reroll");
    offers.add_button(&Choice::Repair, column(2), "Repair");
    offers.add_button(&Choice::MoveOn, column(3), "Move on");
}
