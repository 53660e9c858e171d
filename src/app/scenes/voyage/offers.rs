//! The buttons for a voyage's choices.

use pegnova::language::tr_count;
use pegnova::math::Vec2;
use pegnova::sim::voyage::{Choice, Voyage};

use super::plaque::Plaque;
use super::spread::Spread;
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
    /// Turns to the next page of plaques.
    More,
}

/// Gathers the buttons for a voyage's choices.
pub(super) struct Offers<'a> {
    pub voyage: &'a Voyage,
    choices: Vec<Choice>,
    pub items: Vec<Item<Pressed>>,
    /// How often More has been pressed.
    turns: usize,
}

impl<'a> Offers<'a> {
    pub fn new(voyage: &'a Voyage, turns: usize) -> Self {
        Self {
            voyage,
            choices: voyage.choices(),
            items: Vec::new(),
            turns,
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
        let (choices, plaques): (Vec<Choice>, Vec<Plaque>) =
            self.choices.iter().filter_map(with_plaque).unzip();

        let spread = Spread::new(canvas, &plaques, area, largest, self.turns);
        for (index, cell) in spread.shown.zip(spread.cells) {
            let choice = &choices[index];
            let plaque = &plaques[index];
            let opacity = if self.voyage.allows(choice) {
                1.0
            } else {
                0.55
            };
            canvas.faded(opacity, |canvas| plaque.draw(canvas, cell));
            self.add(choice, |pressed| plaque.button(pressed, cell));
        }
        self.items.extend(
            spread
                .more
                .map(|area| Item::new(Pressed::More, area, "More")),
        );
    }
}
