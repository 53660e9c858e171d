//! A set of buttons, worked by pointer or keyboard.

use pegnova::math::{Vec2, vec2};

use super::approach;
use super::theme::{CORNER, CYAN, EDGE, INK, MUTED, PANEL};
use crate::app::Context;
use crate::app::gfx::{Color, Rect, Style};
use crate::app::input::{Action, Input, Source};

/// One button, which stands for `choice`.
pub struct Item<T> {
    pub choice: T,
    pub area: Rect,
    pub label: String,
    /// Smaller text at the right. With it, even an empty one, the label goes to the left.
    pub hint: Option<String>,
    pub enabled: bool,
    /// It is the option in force.
    pub selected: bool,
    /// The caller draws the face.
    pub bare: bool,
}

impl<T> Item<T> {
    pub fn new(choice: T, area: Rect, label: impl Into<String>) -> Self {
        Self { choice, area, label: label.into(), hint: None, enabled: true, selected: false, bare: false }
    }
}

/// What a menu remembers between frames.
#[derive(Default)]
pub struct Menu {
    /// The item that Enter would choose.
    pub focus: Option<usize>,
    /// Keys are left to the game, and an item is lit only under the pointer.
    pointer_only: bool,
    pressed: Option<usize>,
    glow: Vec<f32>,
}

impl Menu {
    pub fn focused_on(index: usize) -> Self {
        Self { focus: Some(index), ..Self::default() }
    }

    pub fn pointer_only() -> Self {
        Self { pointer_only: true, ..Self::default() }
    }

    /// The item that the pointer is holding down.
    pub fn held(&self) -> Option<usize> {
        self.pressed
    }

    /// Works and draws the buttons, and returns what was chosen.
    pub fn run<T: Clone>(&mut self, context: &mut Context, items: &[Item<T>]) -> Option<T> {
        let clicked = self.point(&context.input, items);
        let chosen = clicked.or_else(|| self.press_keys(&context.input, items));
        self.glow.resize(items.len(), 0.0);
        for (index, item) in items.iter().enumerate() {
            self.glow[index] =
                approach(self.glow[index], f32::from(self.focus == Some(index)), 16.0, context.seconds);
            draw(context, item, self.glow[index], self.pressed == Some(index));
            context.status.add_button(&item.label, item.area, item.enabled);
        }
        chosen.map(|index| items[index].choice.clone())
    }

    fn point<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        let under = |pointer: Option<Vec2>| {
            items.iter().position(|it| it.enabled && pointer.is_some_and(|at| it.area.contains(at)))
        };
        if self.pointer_only {
            self.focus = under(input.pointer);
        } else if input.pointer_moved {
            self.focus = under(input.pointer).or(self.focus);
        }
        let mut clicked = None;
        for &(_, down, pointer) in input.edges.iter().filter(|(source, ..)| *source == Source::CLICK) {
            let before = std::mem::replace(&mut self.pressed, under(pointer).filter(|_| down));
            clicked = clicked.or(before.filter(|_| !down && before == under(pointer)));
        }
        self.pressed = self.pressed.filter(|_| input.pointer_held());
        clicked
    }

    fn press_keys<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        if self.pointer_only {
            return None;
        }
        let enabled = || (0..items.len()).filter(|index| items[*index].enabled);
        let mut focus =
            self.focus.filter(|focus| items.get(*focus).is_some_and(|it| it.enabled)).or(enabled().next())?;
        for source in input.typed() {
            let ways = [
                (Action::Left, Vec2::NEG_X),
                (Action::Right, Vec2::X),
                (Action::Up, Vec2::NEG_Y),
                (Action::Down, Vec2::Y),
            ];
            if let Some((_, way)) = ways.into_iter().find(|(action, _)| source.does(*action)) {
                // The nearest that way; failing that, round to the far side.
                let cost = |index: &usize| {
                    let offset = items[*index].area.centre() - items[focus].area.centre();
                    let ahead = offset.dot(way);
                    (ahead + 2.5 * offset.perp_dot(way).abs() + if ahead > 0.0 { 0.0 } else { 1e6 }) as i32
                };
                let in_line = |index: &usize| {
                    (items[*index].area.centre() - items[focus].area.centre()).dot(way).abs() > 4.0
                };
                focus = enabled().filter(in_line).min_by_key(cost).unwrap_or(focus);
            } else if source.does(Action::NextItem) {
                focus = enabled().find(|index| *index > focus).or(enabled().next())?;
            }
        }
        self.focus = Some(focus);
        input.pressed(Action::Confirm).then_some(focus)
    }
}

fn draw<T>(context: &mut Context, item: &Item<T>, glow: f32, pressed: bool) {
    let (canvas, area) = (&mut context.canvas, item.area.inset(if pressed { 1.5 } else { 0.0 }));
    let lit = glow.max(if item.selected { 0.55 } else { 0.0 });
    if !item.bare {
        canvas.rounded(area, CORNER, PANEL.fade(0.86).mix(Color::hex(0x12_42_66).fade(0.94), lit));
    }
    if pressed {
        canvas.rounded(area, CORNER, CYAN.light(0.18));
    }
    canvas.rounded_outline(area, CORNER, 1.4, EDGE.mix(CYAN, lit * 0.6));
    canvas.rounded_outline(area.inset(-2.0), CORNER + 2.0, 2.0, CYAN.fade(0.25 * glow));
    canvas.rounded_outline(area, CORNER, 2.0, CYAN.fade(glow));
    if item.bare {
        return;
    }
    let ink = if item.selected {
        CYAN.mix(INK, 0.3)
    } else if item.enabled {
        INK
    } else {
        MUTED.fade(0.5)
    };
    let label = Style::new((item.area.height() * 0.42).clamp(16.0, 23.0), ink);
    let Some(hint) = &item.hint else {
        canvas.text(&item.label, area.centre(), label.centred().fitted(area.width() - 10.0));
        return;
    };
    let used = canvas.text(
        &item.label,
        area.at(0.0, 0.5) + vec2(22.0 + 4.0 * glow, 0.0),
        label.fitted(area.width() - 40.0),
    );
    let style =
        Style::new(15.0, MUTED.mix(CYAN.mix(INK, 0.4), glow)).right().fitted(area.width() - used - 58.0);
    canvas.text(hint, area.at(1.0, 0.5) - vec2(20.0, 0.0), style);
}
