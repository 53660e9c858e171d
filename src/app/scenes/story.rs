//! The cards of a story, or of a game's credits, one after another.

use pegnova::content::campaign::StoryCard;
use pegnova::math::{Vec2, vec2};

use super::draw_menu_sky;
use super::route::{Route, Transition};
use crate::app::gfx::Rect;
use crate::app::skin::TARGET;
use crate::app::ui::{Frontend, Item, Menu};
use crate::app::view::{sky, story};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Next,
    Skip,
}

pub struct Story {
    cards: Vec<StoryCard>,
    shown: usize,
    /// Where it leads. With nowhere, it goes back.
    onward: Option<Box<Route>>,
    menu: Menu,
    age: f32,
}

impl Story {
    /// There has to be at least one card.
    pub fn new(cards: Vec<StoryCard>, onward: Option<Box<Route>>) -> Self {
        Self {
            cards,
            shown: 0,
            onward,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let card = &self.cards[self.shown];
        frontend.status.scene = "story";
        frontend.status.message = Some(card.text.clone());
        frontend
            .announcer
            .heading([card.title.as_str(), &card.text]);
        self.age += frontend.seconds;

        let screen = frontend.canvas.screen();
        match &card.backdrop {
            Some(id) => sky::draw(
                &mut frontend.canvas,
                &frontend.pack,
                id,
                screen,
                Vec2::ZERO,
                self.age,
            ),
            None => draw_menu_sky(frontend),
        }
        let (body, foot) = screen.inset(12.0).split_bottom(TARGET, 10.0);
        story::draw_card(&mut frontend.canvas, card, body, self.age);

        let is_last = self.shown + 1 == self.cards.len();
        let chosen = self.menu.run(frontend, &buttons(foot, is_last));

        if chosen == Some(Choice::Next) && !is_last {
            self.shown += 1;
            self.age = 0.0;
            self.menu = Menu::default();
            return None;
        }
        if chosen.is_none() && !frontend.input.backs_out() {
            return None;
        }
        Some(
            self.onward
                .take()
                .map_or(Transition::Back, |route| Transition::To(*route)),
        )
    }
}

fn buttons(foot: Rect, is_last: bool) -> Vec<Item<Choice>> {
    let row = Rect::around(foot.centre(), foot.size().min(vec2(360.0, TARGET)));
    if is_last {
        return vec![Item::new(Choice::Next, row, "Continue")];
    }
    vec![
        Item::new(Choice::Next, row.column(0, 2, 6.0), "Continue"),
        Item::new(Choice::Skip, row.column(1, 2, 6.0), "Skip"),
    ]
}
