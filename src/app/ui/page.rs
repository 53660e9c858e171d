//! The frame that menu screens share: Back, a row of tabs, and room under them.

use pegnova::math::vec2;

use super::{Frontend, Item, Menu};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{INK, MUTED, NIGHT, TARGET};

const GAP: f32 = 6.0;
/// Tabs that would be narrower than this beside Back go under it.
const NARROWEST_TAB: f32 = 80.0;
const WIDEST_TAB: f32 = 170.0;
/// A row with less than this for each button is tight.
const ROOMY_BUTTON: f32 = 84.0;
const TIGHT_GAP: f32 = 3.0;
const TIGHT_TEXT: f32 = 12.0;
const TIGHT_PADDING: f32 = 16.0;

/// The measures that depend on how large the screen is.
struct Sizes {
    margin: f32,
    back_width: f32,
    /// The room for the line of words under the tabs.
    line_height: f32,
    text_size: f32,
}

const ROOMY: Sizes = Sizes {
    margin: 32.0,
    back_width: 110.0,
    line_height: 52.0,
    text_size: 18.0,
};

const CRAMPED: Sizes = Sizes {
    margin: 8.0,
    back_width: 64.0,
    line_height: 28.0,
    text_size: 13.0,
};

/// What can be chosen on a page.
#[derive(Clone, Copy)]
pub enum OnPage<T> {
    Back,
    Tab(usize),
    /// One of the screen's own choices.
    Own(T),
}

pub struct Page<T> {
    /// What is left for the screen's own use.
    pub body: Rect,
    /// Back and the tabs, to which the screen adds its own.
    pub items: Vec<Item<OnPage<T>>>,
}

impl<T> Page<T> {
    /// `line` is a few words under the tabs.
    pub fn new(canvas: &mut Canvas, tabs: &[&str], current: usize, line: &str) -> Self {
        let screen = canvas.screen();
        canvas.fill(screen, NIGHT.fade(0.35));

        let is_roomy = screen.width() > 700.0 && screen.height() > 500.0;
        let sizes = if is_roomy { ROOMY } else { CRAMPED };
        let page = screen.inset(sizes.margin);

        let back = Rect::new(page.min.x, page.min.y, sizes.back_width, TARGET);
        let mut items = vec![Item::new(OnPage::Back, back, "Back")];

        let row = tab_row(page, back, tabs.len());
        let areas = share_row(canvas, row, tabs);
        for (index, (name, area)) in tabs.iter().zip(areas).enumerate() {
            let mut tab = Item::new(OnPage::Tab(index), area, *name);
            tab.selected = index == current;
            items.push(tab);
        }

        let line_at = vec2(page.centre().x, row.max.y + sizes.line_height / 2.0);
        let style = Style::new(sizes.text_size, MUTED.mix(INK, 0.5))
            .centred()
            .fitted(page.width())
            .shadowed();
        canvas.text(line, line_at, style);

        let body = Rect {
            min: vec2(page.min.x, row.max.y + sizes.line_height),
            max: page.max,
        };
        Self { body, items }
    }

    /// Works and draws the items, and returns what was chosen. Backing out chooses Back.
    pub fn run(self, frontend: &mut Frontend, menu: &mut Menu) -> Option<OnPage<T>>
    where
        T: Clone,
    {
        let chosen = menu.run(frontend, &self.items);
        if chosen.is_none() && frontend.input.backs_out() {
            return Some(OnPage::Back);
        }
        chosen
    }

    /// Places for `count` things, each from `least` to `most` high, in as few columns as will hold
    /// them.
    pub fn cells(&self, count: usize, [least, most]: [f32; 2]) -> Vec<Rect> {
        // Each cell is counted with the gap under it, which the last has no need of.
        let room = self.body.height() + GAP;
        let most_rows = ((room / (least + GAP)) as usize).max(1);
        let columns = count.div_ceil(most_rows).max(1);
        let rows = count.div_ceil(columns).max(1);

        let pitch = (room / rows as f32).min(most + GAP);
        let width = self.body.width().min(160.0 + 400.0 * columns as f32);
        let left = self.body.centre().x - width / 2.0;

        let cell = |index: usize| {
            let top = self.body.min.y + pitch * (index % rows) as f32;
            let line = Rect::new(left, top, width, pitch - GAP);
            line.column(index / rows, columns, GAP)
        };
        (0..count).map(cell).collect()
    }
}

/// Where the tabs go: in the middle of the top line if they fit beside Back, or else under it.
fn tab_row(page: Rect, back: Rect, tab_count: usize) -> Rect {
    let count = tab_count as f32;
    let width = (page.width() - back.width() - GAP).min(WIDEST_TAB * count);
    if width / count < NARROWEST_TAB {
        return Rect::new(page.min.x, back.max.y + GAP, page.width(), TARGET);
    }

    let left = (page.centre().x - width / 2.0).max(back.max.x + GAP);
    Rect::new(left, page.min.y, width, TARGET)
}

/// Divides a row among buttons: equally if it is roomy, and otherwise by the width of their labels.
pub fn share_row(canvas: &Canvas, row: Rect, labels: &[&str]) -> Vec<Rect> {
    let count = labels.len();
    let equal = || {
        (0..count)
            .map(|index| row.column(index, count, GAP))
            .collect()
    };
    if row.width() / count as f32 >= ROOMY_BUTTON {
        return equal();
    }

    // Each is a target that a finger can hit, and what is left goes to the labels that need it.
    let spare = row.width() + TIGHT_GAP - (TARGET + TIGHT_GAP) * count as f32;
    let style = Style::new(TIGHT_TEXT, INK);
    let need = |label: &&str| (canvas.text_width(label, style) + TIGHT_PADDING - TARGET).max(1.0);
    let all_needs: f32 = labels.iter().map(need).sum();
    if spare < 0.0 {
        return equal();
    }

    let mut areas = Vec::new();
    let mut left = row.min.x;
    for label in labels {
        let width = TARGET + spare * need(label) / all_needs;
        areas.push(Rect::new(left, row.min.y, width, row.height()));
        left += width + TIGHT_GAP;
    }
    areas
}
