//! The frame that menu screens share: Back, a row of tabs, and room under them.

use pegnova::math::vec2;

use super::Frontend;
use super::{Item, Menu};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{INK, MUTED, NIGHT, TARGET};

pub const GAP: f32 = 6.0;
const NARROWEST_TAB: f32 = 80.0;

/// What can be chosen on a page.
#[derive(Clone, Copy)]
pub enum OnPage<T> {
    Back,
    Tab(usize),
    Own(T),
}

pub struct Page<T> {
    /// What is left for the screen's own use.
    pub body: Rect,
    pub items: Vec<Item<OnPage<T>>>,
}

impl<T> Page<T> {
    /// `line` is a few words under the tabs.
    pub fn new(canvas: &mut Canvas, tabs: &[&str], current: usize, line: &str) -> Self {
        let screen = canvas.screen();
        canvas.fill(screen, NIGHT.fade(0.35));
        let roomy = screen.width() > 700.0 && screen.height() > 500.0;
        let page = screen.inset(if roomy { 32.0 } else { 8.0 });
        let back = Rect::new(
            page.min.x,
            page.min.y,
            if roomy { 110.0 } else { 64.0 },
            TARGET,
        );
        let count = tabs.len() as f32;
        let width = (page.width() - back.width() - GAP).min(170.0 * count);
        let row = if width / count < NARROWEST_TAB {
            Rect::new(page.min.x, back.max.y + GAP, page.width(), TARGET)
        } else {
            Rect::new(
                (page.centre().x - width / 2.0).max(back.max.x + GAP),
                page.min.y,
                width,
                TARGET,
            )
        };
        let mut items = vec![Item::new(OnPage::Back, back, "Back")];
        for (index, name) in tabs.iter().enumerate() {
            let tab = Item::new(
                OnPage::Tab(index),
                row.column(index, tabs.len(), GAP),
                *name,
            );
            items.push(Item {
                selected: index == current,
                ..tab
            });
        }
        let half = if roomy { 26.0 } else { 14.0 };
        let style = Style::new(if roomy { 18.0 } else { 13.0 }, MUTED.mix(INK, 0.5))
            .centred()
            .fitted(page.width());
        canvas.text(
            line,
            vec2(page.centre().x, row.max.y + half),
            style.shadowed(),
        );
        Self {
            body: Rect {
                min: vec2(page.min.x, row.max.y + 2.0 * half),
                ..page
            },
            items,
        }
    }

    pub fn run(self, frontend: &mut Frontend, menu: &mut Menu) -> Option<OnPage<T>>
    where
        T: Clone,
    {
        menu.run(frontend, &self.items)
            .or(frontend.input.backs_out().then_some(OnPage::Back))
    }

    /// Places for `count` things, each from `least` to `most` high, in as few columns as will hold them.
    pub fn cells(&self, count: usize, [least, most]: [f32; 2]) -> Vec<Rect> {
        let rows = (((self.body.height() + GAP) / (least + GAP)) as usize).max(1);
        let columns = count.div_ceil(rows).max(1);
        let rows = count.div_ceil(columns).max(1);
        let step = ((self.body.height() + GAP) / rows as f32).min(most + GAP);
        let width = self.body.width().min(160.0 + 400.0 * columns as f32);
        let line = |row: usize| {
            Rect::new(
                self.body.centre().x - width / 2.0,
                self.body.min.y + step * row as f32,
                width,
                step - GAP,
            )
        };
        (0..count)
            .map(|index| line(index % rows).column(index / rows, columns, GAP))
            .collect()
    }
}
