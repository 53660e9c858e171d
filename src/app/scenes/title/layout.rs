//! Where the logo, the animation and the menu go, on a screen of any shape.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Rect;
use crate::app::skin::TARGET;

/// A screen is upright unless it is this many times as wide as it is high.
const UPRIGHT_ASPECT: f32 = 1.15;
/// Under these heights, the menu's rows close up.
const CRAMPED_HEIGHT: f32 = 680.0;
const CRAMPED_UPRIGHT_HEIGHT: f32 = 880.0;
/// Under this height, a wide screen has its small buttons under the animation.
const SHORT_HEIGHT: f32 = 460.0;

const WIDEST_MENU: f32 = 440.0;
/// However wide the screen is, the menu starts no further than this left of its middle.
const FURTHEST_FROM_MIDDLE: f32 = 548.0;
const ROW_GAP: f32 = 10.0;

pub struct TitleLayout {
    /// The top left corner of the logo.
    pub logo: Vec2,
    /// The width of the logo, and of the menu.
    pub width: f32,
    pub animation: Rect,
    /// The row of the menu that follows the entries.
    pub last_row: Rect,
    pub small_buttons: Rect,
    /// The top left corner of the menu.
    menu: Vec2,
    row_pitch: f32,
}

impl TitleLayout {
    pub fn new(screen: Rect, entry_count: usize) -> Self {
        let is_upright = screen.width() < screen.height() * UPRIGHT_ASPECT;
        let is_short = !is_upright && screen.height() < SHORT_HEIGHT;
        let row_pitch = row_pitch(screen, is_upright);
        let rows_height = row_pitch * (entry_count + 1) as f32;

        let width = menu_width(screen, is_upright);
        let sizes = Sizes {
            width,
            logo_height: width * if is_short { 0.29 } else { 0.38 },
            menu_height: rows_height + if is_short { 0.0 } else { TARGET },
        };
        let Arrangement {
            logo,
            menu,
            mut animation,
        } = if is_upright {
            Arrangement::stacked(screen, &sizes)
        } else {
            Arrangement::side_by_side(screen, &sizes)
        };

        let rows_bottom = menu.y + rows_height;
        let last_top = rows_bottom - row_pitch;
        let small_buttons = if is_short {
            Rect::new(animation.min.x, last_top, animation.width(), TARGET)
        } else {
            Rect::new(menu.x, rows_bottom, width, TARGET)
        };
        if is_short {
            animation.max.y -= row_pitch;
        }

        Self {
            logo,
            width,
            animation,
            last_row: Rect::new(menu.x, last_top, width, row_height(row_pitch)),
            small_buttons,
            menu,
            row_pitch,
        }
    }

    /// The row of a campaign or a voyage.
    pub fn entry(&self, index: usize) -> Rect {
        let top = self.menu.y + self.row_pitch * index as f32;
        Rect::new(self.menu.x, top, self.width, row_height(self.row_pitch))
    }
}

/// From the top of one row of the menu to the top of the next.
fn row_pitch(screen: Rect, is_upright: bool) -> f32 {
    let cramped = if is_upright {
        CRAMPED_UPRIGHT_HEIGHT
    } else {
        CRAMPED_HEIGHT
    };
    if screen.height() < cramped {
        50.0
    } else {
        64.0
    }
}

fn row_height(row_pitch: f32) -> f32 {
    (row_pitch - ROW_GAP).max(TARGET)
}

fn menu_width(screen: Rect, is_upright: bool) -> f32 {
    let room = if is_upright {
        screen.width() - 40.0
    } else {
        screen.width() * 0.44
    };
    room.min(WIDEST_MENU)
}

/// The room that the logo and the menu need.
struct Sizes {
    width: f32,
    logo_height: f32,
    menu_height: f32,
}

/// The corners of the logo and the menu, and the room that they leave.
struct Arrangement {
    logo: Vec2,
    menu: Vec2,
    animation: Rect,
}

impl Arrangement {
    /// The logo at the top, the menu at the bottom, and the animation between them.
    fn stacked(screen: Rect, sizes: &Sizes) -> Self {
        let left = (screen.width() - sizes.width) / 2.0;
        let logo = vec2(left, screen.height() * 0.05);
        let menu = vec2(left, screen.height() * 0.96 - sizes.menu_height);

        Self {
            logo,
            menu,
            animation: Rect {
                min: vec2(0.0, logo.y + sizes.logo_height - 10.0),
                max: vec2(screen.width(), menu.y - 8.0),
            },
        }
    }

    /// The logo over the menu at the left, and the animation at the right.
    fn side_by_side(screen: Rect, sizes: &Sizes) -> Self {
        let left = (screen.width() * 0.075).max(screen.width() / 2.0 - FURTHEST_FROM_MIDDLE);
        let top = (screen.height() - sizes.logo_height - sizes.menu_height) / 2.0 + 4.0;

        Self {
            logo: vec2(left, top),
            menu: vec2(left, top + sizes.logo_height),
            animation: Rect {
                min: vec2(left + sizes.width + 30.0, 10.0),
                max: screen.max - vec2(left * 0.6, 10.0),
            },
        }
    }
}
