//! Where keys and gamepads move the focus of a menu.

use pegnova::math::Vec2;

use super::Item;
use crate::app::gfx::Rect;

/// The cost of each unit that an item lies to one side, where a unit ahead costs 1.
const ASIDE_COST: f32 = 0.05;
/// The further cost of each such unit, once the item is out of line.
const OUT_OF_LINE_COST: f32 = 2.5;
/// Items that overlap by this much, seen along the way, are in line whatever their sizes.
const IN_LINE_OVERLAP: f32 = 40.0;
/// Puts all that lies behind after all that lies ahead.
const BEHIND_COST: f32 = 1e6;

/// The item that has the focus, or the first that can take it if that one cannot.
pub fn current<T>(items: &[Item<T>], focus: Option<usize>) -> Option<usize> {
    if let Some(index) = focus
        && items.get(index).is_some_and(|item| item.enabled)
    {
        return Some(index);
    }
    enabled(items).next()
}

/// The next item in the list, going round to the first after the last.
pub fn next<T>(items: &[Item<T>], focus: usize) -> Option<usize> {
    let later = enabled(items).find(|&index| index > focus);
    later.or_else(|| enabled(items).next())
}

/// The nearest item that way; failing that, round to the far side.
pub fn toward<T>(items: &[Item<T>], focus: usize, way: Vec2) -> usize {
    let from = items[focus].area;
    enabled(items)
        .filter(|&index| is_ahead_or_behind(from, items[index].area, way))
        .min_by_key(|&index| move_cost(from, items[index].area, way))
        .unwrap_or(focus)
}

fn enabled<T>(items: &[Item<T>]) -> impl Iterator<Item = usize> {
    (0..items.len()).filter(|&index| items[index].enabled)
}

/// Whether the middle of `to` lies past either end of `from`, along `way`.
fn is_ahead_or_behind(from: Rect, to: Rect, way: Vec2) -> bool {
    let offset = to.centre() - from.centre();
    let half_length = from.size().dot(way).abs() / 2.0;
    offset.dot(way).abs() > half_length
}

fn move_cost(from: Rect, to: Rect, way: Vec2) -> i32 {
    let offset = to.centre() - from.centre();
    let ahead = offset.dot(way);
    let aside = offset.perp_dot(way).abs();

    let aside_when_touching = (to.size() + from.size()).perp_dot(way).abs() / 2.0;
    let out_of_line = (aside - aside_when_touching + IN_LINE_OVERLAP).max(0.0);
    let behind_cost = if ahead > 0.0 { 0.0 } else { BEHIND_COST };

    let cost = ahead + ASIDE_COST * aside + OUT_OF_LINE_COST * out_of_line + behind_cost;
    cost as i32
}
