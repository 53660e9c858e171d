//! How to play, and the credits.

mod topics;

use pegnova::math::vec2;
use pegnova::theme::sprites;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, INK, MUTED};
use crate::app::ui::{Frontend, Menu, OnPage, Page};
use topics::{Card, TOPICS, Topic};

/// The place of the first tab among a page's items, after Back.
const FIRST_TAB_ITEM: usize = 1;

const LEAST_CARD_HEIGHT: f32 = 68.0;
const MOST_CARD_HEIGHT: f32 = 86.0;
/// A card wider than this has larger text.
const ROOMY_CARD_WIDTH: f32 = 420.0;
const HEADING_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct Help {
    tab: usize,
    menu: Menu,
}

impl Help {
    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "help";
        draw_menu_sky(frontend);

        let is_offered = |topic: &&Topic| match frontend.pack.edition() {
            Some(edition) => {
                topic.name != "More" && (topic.name != "Voyage" || !edition.voyages.is_empty())
            }
            None => true,
        };
        let topics: Vec<&Topic> = TOPICS.iter().filter(is_offered).collect();
        let topic = topics[self.tab];
        let names: Vec<&str> = topics.iter().map(|topic| topic.name).collect();
        let page = Page::<()>::new(&mut frontend.canvas, &names, self.tab, topic.line);

        let cards = (topic.cards)(&frontend.input);
        let cells = page.cells(cards.len(), [LEAST_CARD_HEIGHT, MOST_CARD_HEIGHT]);
        for (card, area) in cards.iter().zip(cells) {
            draw_card(&mut frontend.canvas, area, card);
        }

        self.menu.focus.get_or_insert(FIRST_TAB_ITEM);
        let OnPage::Tab(tab) = page.run(frontend, &mut self.menu)? else {
            return Some(Transition::Back);
        };
        self.tab = tab;
        None
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, card: &Card) {
    let left = area.at(0.0, 0.5);
    skin::panel(canvas, area);

    // These reach well beyond their radius.
    let is_oversized = [sprites::BRICK, sprites::FIREBALL].contains(&card.sprite);
    let radius = if is_oversized { 9.0 } else { 15.0 };
    canvas.sprite(card.sprite, left + vec2(32.0, 0.0), radius);

    let is_roomy = area.width() > ROOMY_CARD_WIDTH;
    let text_style = Style::new(if is_roomy { 15.0 } else { 13.0 }, MUTED.mix(INK, 0.4));
    let most_lines = (area.height() - HEADING_HEIGHT) / canvas.line_height(text_style);
    let lines = canvas.wrap_within(
        &card.text,
        area.width() - 74.0,
        most_lines.round() as usize,
        text_style,
    );
    let height = HEADING_HEIGHT + canvas.line_height(text_style) * lines.len() as f32;
    let top = left + vec2(64.0, -height / 2.0);

    let heading_style = Style::new(17.0, INK).fitted(area.width() - 70.0);
    canvas.text(card.heading, top + vec2(0.0, 10.0), heading_style);
    canvas.lines(&lines, top + vec2(0.0, HEADING_HEIGHT), text_style);
}
