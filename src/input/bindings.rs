//! Which key, mouse button or gamepad button does what.

use std::collections::BTreeMap;

use super::{Key, MouseButton};
use crate::content::rules::Trigger;
use crate::save::Settings;

use super::control::{Control, D_PAD};

/// Something that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// Sideways on a large board, where the arrows aim.
    PanLeft,
    PanRight,
    Fire,
    Autofire,
    Focus,
    Bomb,
    Hyper,
    Teleport,
    FastForward,
    Pause,
    Quit,
    Retry,
    Confirm,
    Back,
    NextItem,
}

/// The keys that can be bound. Escape and the number row keep their jobs.
#[rustfmt::skip]
const FREE_KEYS: &[Key] = {
    use Key::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Up, Down, Left, Right,
        Space, Enter, Tab, Backspace, LeftShift, RightShift, Comma, Minus, Period, Semicolon, Equal, LeftBracket,
        RightBracket, Backslash, GraveAccent, Insert, Delete, Home, End, PageUp, PageDown,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpAdd, KpSubtract, KpEnter,
    ]
};

/// An action that can be rebound.
pub struct Rebindable {
    pub action: Action,
    /// Its name in a save.
    id: &'static str,
    pub label: &'static str,
    keys: &'static [Key],
    button: Option<u8>,
}

const fn rebindable(
    action: Action,
    id: &'static str,
    label: &'static str,
    keys: &'static [Key],
    button: Option<u8>,
) -> Rebindable {
    Rebindable {
        action,
        id,
        label,
        keys,
        button,
    }
}

#[rustfmt::skip]
const REBINDABLES: [Rebindable; 14] = [
    rebindable(Action::Up, "up", "Up", &[Key::Up, Key::W], None),
    rebindable(Action::Down, "down", "Down", &[Key::Down, Key::S], None),
    rebindable(Action::Left, "left", "Left", &[Key::Left, Key::A], None),
    rebindable(Action::Right, "right", "Right", &[Key::Right, Key::D], None),
    rebindable(Action::Fire, "fire", "Fire, charge", &[Key::Z, Key::Space], Some(0)),
    rebindable(Action::Autofire, "autofire", "Autofire", &[Key::V], Some(7)),
    rebindable(Action::Focus, "focus", "Focus", &[Key::LeftShift, Key::RightShift], Some(6)),
    rebindable(Action::Bomb, "bomb", "Bomb, laser", &[Key::X], Some(1)),
    rebindable(Action::Hyper, "hyper", "Hyper", &[Key::C], Some(2)),
    rebindable(Action::FastForward, "fast_forward", "Fast-forward", &[Key::F], Some(7)),
    rebindable(Action::Pause, "pause", "Pause", &[Key::P], Some(9)),
    rebindable(Action::Retry, "retry", "Retry", &[Key::R], Some(8)),
    rebindable(Action::Teleport, "teleport", "Lindslay Mode", &[Key::L], None),
    rebindable(Action::Quit, "quit", "Title screen", &[Key::Q], None),
];

/// What cannot be rebound, so that the menus always work.
fn fixed_actions(control: Control) -> &'static [Action] {
    match control {
        Control::Key(Key::Z | Key::Space | Key::Enter | Key::KpEnter) | Control::Pad(0) => {
            &[Action::Confirm]
        }
        Control::Key(Key::Escape) => &[Action::Pause, Action::Back],
        Control::Key(Key::Backspace) | Control::Pad(1) => &[Action::Back],
        Control::Key(Key::Tab) => &[Action::NextItem],
        Control::Mouse(MouseButton::Left) => &[Action::Fire],
        Control::Mouse(MouseButton::Right) => &[Action::Bomb],
        Control::Mouse(MouseButton::Middle) => &[Action::Hyper],
        Control::Pad(button @ D_PAD..=15) => &[
            [Action::Up],
            [Action::Down],
            [Action::Left],
            [Action::Right],
        ][usize::from(button - D_PAD)],
        _ => &[],
    }
}

impl From<Trigger> for Action {
    fn from(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Fire => Self::Fire,
            Trigger::Autofire => Self::Autofire,
            Trigger::Focus => Self::Focus,
            Trigger::Bomb => Self::Bomb,
            Trigger::Hyper => Self::Hyper,
            Trigger::Teleport => Self::Teleport,
        }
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

    fn free_controls(self) -> Vec<Control> {
        match self {
            Self::Keys => FREE_KEYS.iter().copied().map(Control::Key).collect(),
            Self::Buttons => (0..D_PAD).map(Control::Pad).collect(),
        }
    }

    pub fn accepts(self, control: Control) -> bool {
        self.free_controls().contains(&control)
    }

    fn chosen(self, settings: &Settings, rebindable: &Rebindable) -> Option<Control> {
        let name = if self == Self::Keys {
            &settings.keys
        } else {
            &settings.buttons
        }
        .get(rebindable.id)?;
        self.free_controls()
            .into_iter()
            .find(|control| control.id() == *name)
    }

    pub fn choices_mut(self, settings: &mut Settings) -> &mut BTreeMap<String, String> {
        if self == Self::Keys {
            &mut settings.keys
        } else {
            &mut settings.buttons
        }
    }

    /// What the player chose for it, or else those of its defaults that they have given no other job.
    pub fn controls(self, settings: &Settings, rebindable: &Rebindable) -> Vec<Control> {
        let mut defaults: Vec<Control> = match self {
            Self::Keys => rebindable.keys.iter().copied().map(Control::Key).collect(),
            Self::Buttons => rebindable.button.map(Control::Pad).into_iter().collect(),
        };
        defaults.retain(|control| {
            self.rebindables()
                .all(|other| self.chosen(settings, other) != Some(*control))
        });
        self.chosen(settings, rebindable)
            .map_or(defaults, |control| vec![control])
    }

    /// Gives `source` to `control`. Whatever that leaves with nothing gets what `control` had.
    pub fn rebind(self, settings: &mut Settings, rebindable: &Rebindable, control: Control) {
        let freed = self
            .controls(settings, rebindable)
            .first()
            .copied()
            .unwrap_or(control);
        let stranded: Vec<_> = self
            .rebindables()
            .filter(|other| self.controls(settings, other) == [control])
            .collect();
        // Two actions can share a button, and then both must be written down to keep it.
        let sharing: Vec<_> = self
            .rebindables()
            .filter(|other| self.controls(settings, other) == [freed])
            .collect();
        let changes = stranded
            .into_iter()
            .chain(sharing)
            .map(|other| (other, freed))
            .chain([(rebindable, control)]);
        self.choices_mut(settings)
            .extend(changes.map(|(rebindable, control)| (rebindable.id.into(), control.id())));
    }
}

/// Every source with what it does, under the player's settings.
#[derive(Default)]
pub struct Bindings(Vec<(Control, Action)>);

impl Bindings {
    pub fn new(settings: &Settings) -> Self {
        let mut bound = Vec::new();
        for set in [BindingSet::Keys, BindingSet::Buttons] {
            for rebindable in set.rebindables() {
                bound.extend(
                    set.controls(settings, rebindable)
                        .into_iter()
                        .map(|control| (control, rebindable.action)),
                );
            }
        }
        for (key, steers, pans) in [
            (Key::A, Action::Left, Action::PanLeft),
            (Key::D, Action::Right, Action::PanRight),
        ] {
            // They pan only as the second key for their way, or nothing would be left to aim with.
            if bound.iter().filter(|(_, action)| *action == steers).nth(1)
                == Some(&(Control::Key(key), steers))
            {
                bound.push((Control::Key(key), pans));
            }
        }
        Self(bound)
    }

    pub fn does(&self, control: Control, action: Action) -> bool {
        fixed_actions(control).contains(&action) || self.0.contains(&(control, action))
    }

    /// The first key, or the first gamepad button, for an action.
    pub fn first(&self, action: Action, on_pad: bool) -> Option<Control> {
        let mut controls = self
            .0
            .iter()
            .filter(|(_, bound)| *bound == action)
            .map(|(control, _)| *control);
        controls.find(|control| matches!(control, Control::Pad(_)) == on_pad)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_only_key_swaps_the_two() {
        let mut settings = Settings::default();
        BindingSet::Keys.rebind(&mut settings, &REBINDABLES[7], Control::Key(Key::C));
        let bindings = Bindings::new(&settings);
        let first = |action| bindings.first(action, false).unwrap().name();
        assert_eq!([first(Action::Bomb), first(Action::Hyper)], ["C", "X"]);
        assert!(!bindings.does(Control::Key(Key::C), Action::Hyper));
    }

    #[test]
    fn no_run_of_rebinding_leaves_an_action_without_a_control() {
        let (mut settings, mut rng) = (Settings::default(), crate::sim::Rng::new(1));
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
                assert!(
                    rebindables
                        .iter()
                        .all(|it| !set.controls(&settings, it).is_empty()),
                    "{settings:?}"
                );
            }
        }
    }
}
