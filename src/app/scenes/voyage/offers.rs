//! The buttons for a voyage's choices.

use pegnova::language::tr_count;
use pegnova::math::Vec2;
use pegnova::sim::voyage::{Choice, Voyage};

use super::plaque::{self, Plaque};
use crate::app::gfx::{Canvas, Rect};
use crate::app::ui::Item;
use crate::app::view::voyage::goods_in_words;

/// What the player has asked for.
#[derive(Clone, Copy)]
pub enum Asked {
    /// The choice in this place of the voyage's list.
    Choice(u8),
    Loadout,
    Leave,
}

#[derive(Clone, Copy)]
pub(super) enum Pressed {
    Ask(Asked),
    /// Turns a trader's counter from buying to selling, or back.
    OtherSide,
}

/// Gathers the buttons for a voyage's choices.
pub(super) struct Offers<'a> {
    pub voyage: &'a Voyage,
    choices: Vec<Choice>,
    pub items: Vec<Item<Pressed>>,
}

impl<'a> Offers<'a> {
    pub fn new(voyage: &'a Voyage) -> Self {
        Self {
            voyage,
            choices: voyage.choices(),
            items: Vec::new(),
        }
    }

    /// Makes `item` the button for a choice, if the voyage has that choice.
    pub fn add(&mut self, choice: &Choice, item: impl FnOnce(Pressed) -> Item<Pressed>) {
        if let Some(index) = self.choices.iter().position(|other| other == choice) {
            let enabled = self.voyage.allows(choice);
            self.items.push(Item {
                enabled,
                ..item(Pressed::Ask(Asked::Choice(index as u8)))
            });
        }
    }

    /// A plain button, with its price or its pay if it has one.
    pub fn add_button(&mut self, choice: &Choice, area: Rect, label: &str) {
        let hint = match (choice, self.voyage.price_of(choice)) {
            (Choice::Pass, _) => goods_in_words(self.voyage.def().pass),
            (_, 0) => String::new(),
            (_, price) => tr_count!(price, "{count} credit", "{count} credits"),
        };
        let hint = (!hint.is_empty()).then_some(hint);
        self.add(choice, |pressed| Item {
            hint,
            ..Item::new(pressed, area, label)
        });
    }

    /// Draws a grid of the choices that have a plaque.
    pub fn add_plaques(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        largest: Vec2,
        plaque_of: impl Fn(&Choice) -> Option<Plaque>,
    ) {
        let with_plaque = |choice: &Choice| Some((choice.clone(), plaque_of(choice)?));
        let plaques: Vec<(Choice, Plaque)> = self.choices.iter().filter_map(with_plaque).collect();

        for ((choice, plaque), cell) in
            plaques
                .iter()
                .zip(plaque::grid(area, plaques.len(), largest))
        {
            let opacity = if self.voyage.allows(choice) {
                1.0
            } else {
                0.55
            };
            canvas.faded(opacity, |canvas| plaque.draw(canvas, cell));
            self.add(choice, |pressed| plaque.button(pressed, cell));
        }
    }
}
