//! The interface kit: layout, menus, dialogs, banners, the HUD and the editors' widgets.

mod announcer;
mod banner;
mod comfort;
mod dialog;
mod dropdown;
mod focus;
mod frontend;
pub mod hud;
mod item;
mod languages;
pub mod layout;
mod menu;
mod numbers;
mod page;
pub mod sheet;
mod swatch;
mod toasts;
mod widgets;

pub use banner::banner;
pub use comfort::Comfort;
pub use dialog::Dialog;
pub use dropdown::MenuOption;
pub use frontend::Frontend;
pub use item::Item;
pub use languages::Languages;
pub use menu::Menu;
pub use numbers::{Counter, approach, minutes};
pub use page::{OnPage, Page, share_row};
pub use swatch::Swatch;
pub use toasts::{Toasts, draw_alert, draw_unsaved_mark};
pub use widgets::{Look, Memory, Tab, Ui};
