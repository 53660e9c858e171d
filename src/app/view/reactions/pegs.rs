//! What happens to pegs, which stages have as well as boards.

use pegnova::sim::Event;
use pegnova::sim::pegs::Board;
use pegnova::theme::particles;

use super::popups::show_points;
use crate::app::skin::{BLUE, CYAN, GOLD, INK, STEEL};
use crate::app::view::effects::Effects;

pub fn react(effects: &mut Effects, event: &Event, board: Option<&Board>) {
    match *event {
        Event::PegHit { at, hits_left, .. } if hits_left > 0 => {
            effects.play(particles::CHIP, at, 11.0, STEEL);
        }
        Event::PegHit {
            at, points, star, ..
        } if star => {
            effects.play(particles::PEG_LIT, at, 14.0, GOLD);
            show_points(effects, points, at, 21.0, GOLD);
        }
        Event::PegHit {
            at, peg, points, ..
        } => {
            effects.play(particles::PEG_LIT, at, 11.0, CYAN);
            if board.is_some_and(|board| board.is_required(peg)) {
                show_points(effects, points, at, 18.0, GOLD.mix(INK, 0.35));
            } else {
                show_points(effects, points, at, 14.0, INK);
            }
        }
        Event::PegRemoved { at, peg } => {
            let is_star = board.is_some_and(|board| board.pegs()[peg].star);
            let color = if is_star { GOLD } else { BLUE.mix(INK, 0.3) };
            effects.play(particles::PEG_GONE, at, 11.0, color);
        }
        Event::PegReturned { at, .. } => effects.play(particles::SMALL_IMPACT, at, 11.0, CYAN),
        _ => {}
    }
}
