//! The buttons beside the field during play, and what they keep a pointer from.

use pegnova::math::{Vec2, vec2};

use super::Request;
use crate::app::gfx::{Rect, Style, Transform};
use crate::app::skin::{CORNER, CYAN, INK, NIGHT};
use crate::app::ui::Frontend;
use crate::app::ui::hud::Places;
use crate::app::ui::{Item, Menu};
use crate::app::view::hud::ThumbButton;
use pegnova::input::{Action, Device, Spot};

const FAST_FORWARD_ITEM: usize = 2;

pub struct Buttons {
    menu: Menu,
    /// Each area that is not the field, with what it is.
    spots: Vec<(Rect, Spot)>,
}

/// Which of the buttons can be used.
pub struct Offer {
    pub back: bool,
    pub live: bool,
    pub fast_forward: bool,
    pub thumbs: Vec<ThumbButton>,
}

impl Buttons {
    pub fn new() -> Self {
        Self {
            menu: Menu::pointer_only(),
            spots: Vec::new(),
        }
    }

    pub fn spot(&self, at: Vec2, field: Transform) -> Spot {
        self.spots
            .iter()
            .find(|(area, _)| area.contains(at))
            .map_or(Spot::LevelView(field.undo(at)), |(_, spot)| *spot)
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
        let mut items = vec![
            Item {
                enabled: offer.back,
                ..Item::new(Some(Request::Back), places.buttons[0], "Back")
            },
            Item {
                enabled: offer.live,
                ..Item::new(Some(Request::Pause), places.buttons[1], "Pause")
            },
        ];
        if offer.fast_forward {
            let named =
                places.fast_forward.width() > 150.0 && frontend.input.device != Device::Touch;
            let label = if named {
                format!("Fast ({})", frontend.input.name(Action::FastForward))
            } else {
                "Fast".into()
            };
            items.push(Item {
                enabled: offer.live,
                silent: true,
                ..Item::new(None, places.fast_forward, label)
            });
        }
        self.spots = items
            .iter()
            .map(|item| item.area)
            .chain(places.map)
            .map(|area| (area, Spot::Covered))
            .collect();

        for (index, &(action, label, sprite, ready)) in offer.thumbs.iter().enumerate() {
            let area = places.thumb_row.column(index, 3, 6.0);
            self.spots.push((area.inset(-3.0), Spot::Button(action)));
            items.push(Item {
                enabled: offer.live,
                bare: true,
                silent: true,
                ..Item::new(None, area, label)
            });
            // They may lie over the field, so they let it show through.
            frontend.canvas.rounded(area, CORNER, NIGHT.fade(0.45));
            frontend
                .canvas
                .faded(if ready { 1.0 } else { 0.35 }, |canvas| {
                    canvas.glow(area.at(0.5, 0.38), 30.0, CYAN.light(0.35));
                    canvas.sprite(sprite, area.at(0.5, 0.38), 12.0);
                    canvas.text(
                        label,
                        area.at(0.5, 1.0) - vec2(0.0, 12.0),
                        Style::new(12.0, INK).centred().shadowed(),
                    );
                });
        }
        self.menu.run(frontend, &items).flatten()
    }
}
