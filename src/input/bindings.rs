//! Which key, mouse button or gamepad button does what.

use std::collections::BTreeMap;

use super::{Action, Control, Key, LOOSE_AXES, MouseButton, pad_buttons};
use crate::math::Vec2;
use crate::save::Settings;

/// The keys that can be bound. Escape and the number row keep their jobs.
#[rustfmt::skip]
const FREE_KEYS: &[Key] = {
    use Key::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Up, Down, Left, Right,
        Space, Enter, Tab, Backspace, LeftShift, RightShift,
        Comma, Minus, Period, Semicolon, Equal, LeftBracket, RightBracket, Backslash, GraveAccent,
        Apostrophe, Slash,
        Insert, Delete, Home, End, PageUp, PageDown,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpAdd, KpSubtract, KpEnter,
    ]
};

/// An action that can be rebound.
pub struct Rebindable {
    pub action: Action,
    /// Its name in a save.
    id: &'static str,
    pub label: &'static str,
    /// Its keys, until the player chooses one.
    keys: &'static [Key],
    /// Its gamepad button, likewise. Without one, it cannot be given one.
    button: Option<u8>,
}

impl Rebindable {
    const fn new(action: Action, id: &'static str, label: &'static str) -> Self {
        Self {
            action,
            id,
            label,
            keys: &[],
            button: None,
        }
    }

    const fn keys(mut self, keys: &'static [Key]) -> Self {
        self.keys = keys;
        self
    }

    const fn button(mut self, button: u8) -> Self {
        self.button = Some(button);
        self
    }
}

/// In the order that the Options screen lists them.
const REBINDABLES: &[Rebindable] = &[
    Rebindable::new(Action::Up, "up", "Up")
        .keys(&[Key::Up, Key::W])
        .button(pad_buttons::UP),
    Rebindable::new(Action::Down, "down", "Down")
        .keys(&[Key::Down, Key::S])
        .button(pad_buttons::DOWN),
    Rebindable::new(Action::Left, "left", "Left")
        .keys(&[Key::Left, Key::A])
        .button(pad_buttons::LEFT),
    Rebindable::new(Action::Right, "right", "Right")
        .keys(&[Key::Right, Key::D])
        .button(pad_buttons::RIGHT),
    Rebindable::new(Action::Fire, "fire", "Fire, charge")
        .keys(&[Key::Z, Key::Space])
        .button(pad_buttons::A),
    Rebindable::new(Action::Autofire, "autofire", "Autofire")
        .keys(&[Key::V])
        .button(pad_buttons::RT),
    Rebindable::new(Action::Focus, "focus", "Focus")
        .keys(&[Key::LeftShift, Key::RightShift])
        .button(pad_buttons::LT),
    Rebindable::new(Action::Bomb, "bomb", "Bomb, laser")
        .keys(&[Key::X])
        .button(pad_buttons::B),
    Rebindable::new(Action::Hyper, "hyper", "Hyper")
        .keys(&[Key::C])
        .button(pad_buttons::X),
    Rebindable::new(Action::FastForward, "fast_forward", "Fast-forward")
        .keys(&[Key::F])
        .button(pad_buttons::RT),
    Rebindable::new(Action::Pause, "pause", "Pause")
        .keys(&[Key::P])
        .button(pad_buttons::START),
    Rebindable::new(Action::Retry, "retry", "Retry")
        .keys(&[Key::R])
        .button(pad_buttons::SELECT),
    Rebindable::new(Action::Teleport, "teleport", "Lindslay Mode").keys(&[Key::L]),
    Rebindable::new(Action::Quit, "quit", "Title screen").keys(&[Key::Q]),
];

/// What cannot be rebound, so that the menus always work.
fn fixed_actions(control: Control) -> &'static [Action] {
    match control {
        Control::Key(Key::Z | Key::Space | Key::Enter | Key::KpEnter) => &[Action::Confirm],
        Control::Key(Key::Escape) => &[Action::Pause, Action::Back],
        Control::Key(Key::Backspace) => &[Action::Back],
        Control::Key(Key::Tab) => &[Action::NextItem],

        Control::Mouse(MouseButton::Left) => &[Action::Fire],
        Control::Mouse(MouseButton::Right) => &[Action::Bomb],
        Control::Mouse(MouseButton::Middle) => &[Action::Hyper],

        Control::Pad(pad_buttons::A) => &[Action::Confirm],
        Control::Pad(pad_buttons::B) => &[Action::Back],
        Control::Pad(pad_buttons::UP) => &[Action::Up],
        Control::Pad(pad_buttons::DOWN) => &[Action::Down],
        Control::Pad(pad_buttons::LEFT) => &[Action::Left],
        Control::Pad(pad_buttons::RIGHT) => &[Action::Right],

        _ => &[],
    }
}

/// The two devices whose controls can be rebound.
#[derive(Clone, Copy, PartialEq)]
pub enum BindingSet {
    Keys,
    Buttons,
}

impl BindingSet {
    pub fn rebindables(self) -> impl Iterator<Item = &'static Rebindable> {
        REBINDABLES
            .iter()
            .filter(move |rebindable| self == Self::Keys || rebindable.button.is_some())
    }

    /// The controls that can be bound. The d-pad keeps its job beside any other.
    fn free_controls(self) -> Vec<Control> {
        match self {
            Self::Keys => FREE_KEYS.iter().copied().map(Control::Key).collect(),
            Self::Buttons => {
                let buttons = (0..pad_buttons::COUNT).map(Control::Pad);
                let axes = (0..2 * LOOSE_AXES as u8).map(Control::Axis);
                buttons.chain(axes).collect()
            }
        }
    }

    pub fn accepts(self, control: Control) -> bool {
        self.free_controls().contains(&control)
    }

    /// The id of each action that the player has rebound, with the id of its control.
    fn choices(self, settings: &Settings) -> &BTreeMap<String, String> {
        match self {
            Self::Keys => &settings.keys,
            Self::Buttons => &settings.buttons,
        }
    }

    pub fn choices_mut(self, settings: &mut Settings) -> &mut BTreeMap<String, String> {
        match self {
            Self::Keys => &mut settings.keys,
            Self::Buttons => &mut settings.buttons,
        }
    }

    fn chosen(self, settings: &Settings, rebindable: &Rebindable) -> Option<Control> {
        let id = self.choices(settings).get(rebindable.id)?;
        self.free_controls()
            .into_iter()
            .find(|control| control.id() == *id)
    }

    fn defaults(self, rebindable: &Rebindable) -> Vec<Control> {
        match self {
            Self::Keys => rebindable.keys.iter().copied().map(Control::Key).collect(),
            Self::Buttons => Vec::from_iter(rebindable.button.map(Control::Pad)),
        }
    }

    /// What the player chose for it, or else those of its defaults that they have given no other
    /// job.
    pub fn controls(self, settings: &Settings, rebindable: &Rebindable) -> Vec<Control> {
        if let Some(control) = self.chosen(settings, rebindable) {
            return vec![control];
        }

        let is_taken = |control: Control| {
            self.rebindables()
                .any(|other| self.chosen(settings, other) == Some(control))
        };
        let mut defaults = self.defaults(rebindable);
        defaults.retain(|control| !is_taken(*control));
        defaults
    }

    /// Gives `control` to an action. Any other that is left with nothing gets what that one had.
    pub fn rebind(self, settings: &mut Settings, rebindable: &Rebindable, control: Control) {
        let old_controls = self.controls(settings, rebindable);
        let freed = old_controls.first().copied().unwrap_or(control);

        let stranded = self.relying_on(settings, control);
        // Two actions can share a button, and then both must be written down to keep it.
        let sharing = self.relying_on(settings, freed);

        let choices = self.choices_mut(settings);
        for other in stranded.into_iter().chain(sharing) {
            choices.insert(other.id.into(), freed.id());
        }
        choices.insert(rebindable.id.into(), control.id());
    }

    /// The actions that have this control and no other.
    fn relying_on(self, settings: &Settings, control: Control) -> Vec<&'static Rebindable> {
        self.rebindables()
            .filter(|rebindable| self.controls(settings, rebindable) == [control])
            .collect()
    }
}

#[derive(PartialEq)]
struct Binding {
    control: Control,
    action: Action,
}

/// Every control with what it does, under the player's settings.
#[derive(Default)]
pub struct Bindings {
    bound: Vec<Binding>,
    /// The axes that steer, each with its way. They act as a stick, and not as a button.
    steering_axes: Vec<(Control, Vec2)>,
}

impl Bindings {
    pub fn new(settings: &Settings) -> Self {
        let mut bindings = Self::default();
        for set in [BindingSet::Keys, BindingSet::Buttons] {
            for rebindable in set.rebindables() {
                for control in set.controls(settings, rebindable) {
                    bindings.bind(control, rebindable.action);
                }
            }
        }

        bindings.bind_panning(Key::A, Action::Left, Action::PanLeft);
        bindings.bind_panning(Key::D, Action::Right, Action::PanRight);
        bindings
    }

    fn bind(&mut self, control: Control, action: Action) {
        match (control, action.way()) {
            (Control::Axis(_), Some(way)) => self.steering_axes.push((control, way)),
            _ => self.bound.push(Binding { control, action }),
        }
    }

    /// The way that an axis steers, or nothing.
    pub fn steering_of(&self, axis: Control) -> Vec2 {
        let found = self
            .steering_axes
            .iter()
            .find(|(control, _)| *control == axis);
        found.map_or(Vec2::ZERO, |(_, way)| *way)
    }

    /// Whether the player's settings give a control any job.
    pub fn uses(&self, control: Control) -> bool {
        self.steering_of(control) != Vec2::ZERO
            || self.bound.iter().any(|binding| binding.control == control)
    }

    /// A key pans only as the second key for its way, or nothing would be left to aim with.
    fn bind_panning(&mut self, key: Key, steering: Action, panning: Action) {
        let second_key = self.controls_for(steering).nth(1);
        if second_key == Some(Control::Key(key)) {
            self.bind(Control::Key(key), panning);
        }
    }

    fn controls_for(&self, action: Action) -> impl Iterator<Item = Control> {
        self.bound
            .iter()
            .filter(move |binding| binding.action == action)
            .map(|binding| binding.control)
    }

    pub fn does(&self, control: Control, action: Action) -> bool {
        fixed_actions(control).contains(&action)
            || self.bound.contains(&Binding { control, action })
    }

    /// The first key, or the first gamepad button, for an action.
    pub fn first(&self, action: Action, set: BindingSet) -> Option<Control> {
        self.controls_for(action).find(|control| match set {
            BindingSet::Keys => matches!(control, Control::Key(_)),
            BindingSet::Buttons => matches!(control, Control::Pad(_) | Control::Axis(_)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Rng;

    #[test]
    fn taking_another_actions_only_key_swaps_the_two() {
        let mut settings = Settings::default();
        let keys = BindingSet::Keys;
        let bomb = keys
            .rebindables()
            .find(|rebindable| rebindable.action == Action::Bomb)
            .unwrap();

        keys.rebind(&mut settings, bomb, Control::Key(Key::C));

        let bindings = Bindings::new(&settings);
        let first = |action| bindings.first(action, keys).unwrap().id();
        assert_eq!(first(Action::Bomb), "C");
        assert_eq!(first(Action::Hyper), "X");
        assert!(!bindings.does(Control::Key(Key::C), Action::Hyper));
    }

    #[test]
    fn no_run_of_rebinding_leaves_an_action_without_a_control() {
        let mut settings = Settings::default();
        let mut rng = Rng::new(1);
        for round in 0..200 {
            if round % 10 == 0 {
                settings = Settings::default();
            }
            for set in [BindingSet::Keys, BindingSet::Buttons] {
                let rebindables: Vec<_> = set.rebindables().collect();
                let controls = set.free_controls();
                let rebindable = rebindables[rng.bits() as usize % rebindables.len()];
                let control = controls[rng.bits() as usize % controls.len()];

                set.rebind(&mut settings, rebindable, control);

                assert_eq!(set.controls(&settings, rebindable), [control]);
                for other in rebindables {
                    assert!(!set.controls(&settings, other).is_empty(), "{settings:?}");
                }
            }
        }
    }
}
