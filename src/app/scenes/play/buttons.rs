//! The buttons beside the field during play, and what they keep a pointer from.

use pegnova::input::{Action, Device, Input, Spot};
use pegnova::language::tr;
use pegnova::math::{Vec2, vec2};

use super::requests::{Exit, Request};
use crate::app::gfx::{Canvas, Rect, Style, Transform};
use crate::app::skin::{CORNER, CYAN, INK, NIGHT};
use crate::app::ui::hud::Places;
use crate::app::ui::{Frontend, Item, Menu};
use crate::app::view::hud::ThumbButton;

/// The place of fast forward among the items, after Back and Pause.
const FAST_FORWARD_ITEM: usize = 2;
/// Wider than this, the fast forward button names its key.
const ROOMY_WIDTH: f32 = 150.0;

const THUMB_COLUMNS: usize = 3;
const THUMB_GAP: f32 = 6.0;

/// One that is held down, and not chosen, makes no request.
type Button = Item<Option<Request>>;

/// Which of the buttons can be used.
pub struct Offer {
    pub back: bool,
    /// The level is going on, so all the others work.
    pub live: bool,
    pub fast_forward: bool,
    pub thumbs: Vec<ThumbButton>,
}

pub struct Buttons {
    menu: Menu,
    /// Each area that is not the field, with what it is.
    spots: Vec<(Rect, Spot)>,
}

impl Buttons {
    pub fn new() -> Self {
        Self {
            menu: Menu::pointer_only(),
            spots: Vec::new(),
        }
    }

    /// What is under a pointer. `transform` is the way from the field to the interface.
    pub fn spot(&self, at: Vec2, transform: Transform) -> Spot {
        match self.spots.iter().find(|(area, _)| area.contains(at)) {
            Some(&(_, spot)) => spot,
            None => Spot::Field(transform.undo(at)),
        }
    }

    pub fn fast_forward_held(&self) -> bool {
        self.menu.holds(FAST_FORWARD_ITEM)
    }

    /// Draws them, and returns what they asked for.
    pub fn run(
        &mut self,
        frontend: &mut Frontend,
        places: &Places,
        offer: &Offer,
    ) -> Option<Request> {
        let mut items = hud_buttons(&frontend.input, places, offer);
        let covered = items.iter().map(|item| item.area).chain(places.map);
        self.spots = covered.map(|area| (area, Spot::Covered)).collect();

        for (index, thumb) in offer.thumbs.iter().enumerate() {
            let &ThumbButton { action, label, .. } = thumb;
            let area = places.thumb_row.column(index, THUMB_COLUMNS, THUMB_GAP);
            draw_thumb_button(&mut frontend.canvas, thumb, area);

            // A thumb that lands between two buttons presses one of them.
            let reach = area.inset(-THUMB_GAP / 2.0);
            self.spots.push((reach, Spot::Button(action)));
            items.push(Item {
                enabled: offer.live,
                bare: true,
                silent: true,
                ..Item::new(None, area, label)
            });
        }

        self.menu.run(frontend, &items).flatten()
    }
}

/// Back, Pause, and fast forward where it is on offer.
fn hud_buttons(input: &Input, places: &Places, offer: &Offer) -> Vec<Button> {
    let [back, pause] = places.buttons;
    let mut items = vec![
        Item {
            enabled: offer.back,
            ..Item::new(Some(Request::Leave(Exit::Title)), back, "Back")
        },
        Item {
            enabled: offer.live,
            ..Item::new(Some(Request::Pause), pause, "Pause")
        },
    ];

    if offer.fast_forward {
        let area = places.fast_forward;
        let label = if area.width() > ROOMY_WIDTH && input.device != Device::Touch {
            tr!("Fast ({key})", key = input.name(Action::FastForward))
        } else {
            "Fast".into()
        };
        items.push(Item {
            enabled: offer.live,
            silent: true,
            ..Item::new(None, area, label)
        });
    }
    items
}

fn draw_thumb_button(canvas: &mut Canvas, thumb: &ThumbButton, area: Rect) {
    let &ThumbButton {
        label,
        sprite,
        is_ready,
        ..
    } = thumb;

    // It may lie over the field, so it lets that show through.
    canvas.rounded(area, CORNER, NIGHT.fade(0.45));

    let opacity = if is_ready { 1.0 } else { 0.35 };
    canvas.faded(opacity, |canvas| {
        let icon = area.at(0.5, 0.38);
        canvas.glow(icon, 30.0, CYAN.light(0.35));
        canvas.sprite(sprite, icon, 12.0);

        let style = Style::new(12.0, INK).centred().shadowed();
        canvas.text(label, area.at(0.5, 1.0) - vec2(0.0, 12.0), style);
    });
}
