//! The interface kit: colours and type, layout, menus, panels and banners.

mod dialog;
mod dropdown;
mod frontend;
pub mod hud;
mod item;
pub mod layout;
mod menu;
mod page;

mod toasts;
mod widgets;

pub use dialog::{Dialog, banner};
pub use frontend::Frontend;
pub use item::Item;
pub use menu::Menu;
pub use page::{OnPage, Page};
pub use toasts::{Toasts, draw_alert};
pub use widgets::{Look, Memory, Ui};

/// A number with its thousands set apart, such as 12,400.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(",")
}

/// A length of play, such as 2:05.
pub fn minutes(ticks: u32) -> String {
    let seconds = ticks / pegnova::math::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Moves `value` toward `target`, closing most of the gap in `1 / rate` seconds at any frame rate.
pub fn approach(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    target + (value - target) * (-rate * seconds).exp()
}

/// A number that counts up to its target.
#[derive(Clone, Copy, Default)]
pub struct Counter(pub u64);

impl Counter {
    pub fn follow(&mut self, target: u64, seconds: f32) -> u64 {
        let gap = target.saturating_sub(self.0);
        self.0 = self
            .0
            .saturating_add((gap as f32 * (9.0 * seconds).min(1.0)).ceil() as u64)
            .min(target);
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!(
            [0, 999, 1_000, 1_284_600].map(grouped),
            ["0", "999", "1,000", "1,284,600"]
        );
    }

    #[test]
    fn a_counter_passes_through_lower_numbers_and_arrives() {
        let mut counter = Counter(0);
        assert!((1..500).contains(&counter.follow(500, 1.0 / 60.0)));
        assert_eq!(
            (0..120).map(|_| counter.follow(500, 1.0 / 60.0)).last(),
            Some(500)
        );
    }
}
