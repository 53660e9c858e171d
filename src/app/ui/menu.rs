//! A set of buttons and sliders, worked by pointer, finger, keyboard or gamepad.

use pegnova::math::Vec2;
use pegnova::theme::sounds;

use super::Frontend;
use super::{Item, approach};
use pegnova::input::{Action, Change, Control, Edge, Input};

/// How far a key moves a slider.
const SLIDER_STEP: f32 = 0.1;

/// What a menu remembers between frames.
#[derive(Default)]
pub struct Menu {
    /// The item that Enter would choose.
    pub focus: Option<usize>,
    /// Where the slider that was last chosen has been moved to.
    pub level: f32,
    /// Keys are left to the game, and an item is lit only under the pointer.
    pointer_only: bool,
    /// The items being held down, and by what.
    pressed: Vec<(usize, Control)>,
    glow: Vec<f32>,
}

impl Menu {
    pub fn focused_on(index: usize) -> Self {
        Self {
            focus: Some(index),
            ..Self::default()
        }
    }

    pub fn pointer_only() -> Self {
        Self {
            pointer_only: true,
            ..Self::default()
        }
    }

    /// Whether a pointer is holding an item down.
    pub fn holds(&self, index: usize) -> bool {
        self.pressed.iter().any(|(pressed, _)| *pressed == index)
    }

    /// Works and draws the items, and returns what was chosen.
    pub fn run<T: Clone>(&mut self, frontend: &mut Frontend, items: &[Item<T>]) -> Option<T> {
        let before = self.focus;
        let clicked = self.point(&frontend.input, items);
        let chosen = clicked.or_else(|| self.press_keys(&frontend.input, items));
        self.glow.resize(items.len(), 0.0);
        for (index, item) in items.iter().enumerate() {
            self.glow[index] = approach(
                self.glow[index],
                f32::from(self.focus == Some(index)),
                16.0,
                frontend.seconds,
            );
            item.draw(&mut frontend.canvas, self.glow[index], self.holds(index));
            frontend
                .status
                .add_button(&item.label, item.hint.as_deref(), item.area, item.enabled);
        }
        match chosen.map(|index| &items[index]) {
            Some(item) if item.silent => {}
            Some(item) => frontend.audio.play(if item.level.is_some() {
                sounds::MENU_MOVE
            } else {
                sounds::MENU_CHOOSE
            }),
            None if before.is_some() && self.focus.is_some() && self.focus != before => {
                frontend.audio.play(sounds::MENU_MOVE)
            }
            None => {}
        }
        chosen.map(|index| items[index].choice.clone())
    }

    fn point<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        let under = |at: Option<Vec2>| {
            items
                .iter()
                .position(|it| it.enabled && at.is_some_and(|at| it.area.contains(at)))
        };
        if self.pointer_only {
            self.focus = under(input.pointer);
        } else if input.pointer_moved {
            self.focus = under(input.pointer).or(self.focus);
        }
        let (mut clicked, mut touched) = (None, Vec::new());
        for &Edge {
            control,
            change,
            at,
        } in input.edges.iter().filter(|edge| edge.control.is_pointer())
        {
            let held = self
                .pressed
                .extract_if(.., |(_, by)| *by == control)
                .last()
                .map(|(index, _)| index);
            match (change, under(at)) {
                (Change::Down, Some(index)) => {
                    self.pressed.push((index, control));
                    self.focus = Some(index);
                }
                (Change::Up, over) => {
                    clicked = clicked
                        .or(held.filter(|index| over == held && items[*index].level.is_none()));
                    touched.extend(held.zip(at));
                }
                _ => {}
            }
        }
        self.pressed
            .retain(|(_, control)| input.held_at(*control).is_some());
        touched.extend(
            self.pressed
                .iter()
                .filter_map(|(index, control)| Some((*index, input.held_at(*control)?))),
        );
        clicked.or(touched.into_iter().find_map(|(index, at)| {
            self.slide(index, items.get(index)?, items[index].level_at(at))
        }))
    }

    /// Chooses a slider, if `level` moves it.
    fn slide<T>(&mut self, index: usize, item: &Item<T>, level: f32) -> Option<usize> {
        let level = (level.clamp(0.0, 1.0) * item.steps).round() / item.steps;
        let moved = (item.level? - level).abs() * item.steps > 0.5;
        moved.then(|| self.level = level).map(|()| index)
    }

    fn press_keys<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        if self.pointer_only {
            return None;
        }
        let enabled = || (0..items.len()).filter(|index| items[*index].enabled);
        let mut focus = self
            .focus
            .filter(|focus| items.get(*focus).is_some_and(|it| it.enabled))
            .or(enabled().next())?;
        for control in input.typed() {
            if let Some(way) = control.way() {
                if let Some(level) = items[focus].level.filter(|_| way.x != 0.0) {
                    self.focus = Some(focus);
                    return self.slide(
                        focus,
                        &items[focus],
                        level + way.x * SLIDER_STEP.max(1.0 / items[focus].steps),
                    );
                }
                // The nearest that way; failing that, round to the far side.
                let offset =
                    |index: &usize| items[*index].area.centre() - items[focus].area.centre();
                let cost = |index: &usize| {
                    let ahead = offset(index).dot(way);
                    // Items that are abreast of each other count as in line, whatever their sizes.
                    let reach = (items[*index].area.size() + items[focus].area.size())
                        .perp_dot(way)
                        .abs()
                        / 2.0;
                    let aside = offset(index).perp_dot(way).abs();
                    (ahead
                        + 0.05 * aside
                        + 2.5 * (aside - reach + 40.0).max(0.0)
                        + if ahead > 0.0 { 0.0 } else { 1e6 }) as i32
                };
                let beyond = |index: &usize| {
                    offset(index).dot(way).abs() > items[focus].area.size().dot(way).abs() / 2.0
                };
                focus = enabled().filter(beyond).min_by_key(cost).unwrap_or(focus);
            } else if input.does(control, Action::NextItem) {
                focus = enabled()
                    .find(|index| *index > focus)
                    .or(enabled().next())?;
            }
        }
        self.focus = Some(focus);
        (input.pressed(Action::Confirm) && items[focus].level.is_none()).then_some(focus)
    }
}
