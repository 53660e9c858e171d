//! Which key, mouse button or gamepad button does what.

use std::collections::BTreeMap;

use macroquad::miniquad::{KeyCode, MouseButton};
use pegnova::content::rules::Trigger;
use pegnova::save::Settings;

use super::source::{D_PAD, Source};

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
const FREE_KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Up, Down, Left, Right,
        Space, Enter, Tab, Backspace, LeftShift, RightShift, Comma, Minus, Period, Semicolon, Equal, LeftBracket,
        RightBracket, Backslash, GraveAccent, Insert, Delete, Home, End, PageUp, PageDown,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpAdd, KpSubtract, KpEnter,
    ]
};

/// An action that can be rebound.
pub struct Control {
    pub action: Action,
    /// Its name in a save.
    id: &'static str,
    pub label: &'static str,
    keys: &'static [KeyCode],
    button: Option<u8>,
}

const fn control(
    action: Action,
    id: &'static str,
    label: &'static str,
    keys: &'static [KeyCode],
    button: Option<u8>,
) -> Control {
    Control {
        action,
        id,
        label,
        keys,
        button,
    }
}

#[rustfmt::skip]
const CONTROLS: [Control; 14] = [
    control(Action::Up, "up", "Up", &[KeyCode::Up, KeyCode::W], None),
    control(Action::Down, "down", "Down", &[KeyCode::Down, KeyCode::S], None),
    control(Action::Left, "left", "Left", &[KeyCode::Left, KeyCode::A], None),
    control(Action::Right, "right", "Right", &[KeyCode::Right, KeyCode::D], None),
    control(Action::Fire, "fire", "Fire, charge", &[KeyCode::Z, KeyCode::Space], Some(0)),
    control(Action::Autofire, "autofire", "Autofire", &[KeyCode::V], Some(7)),
    control(Action::Focus, "focus", "Focus", &[KeyCode::LeftShift, KeyCode::RightShift], Some(6)),
    control(Action::Bomb, "bomb", "Bomb, laser", &[KeyCode::X], Some(1)),
    control(Action::Hyper, "hyper", "Hyper", &[KeyCode::C], Some(2)),
    control(Action::FastForward, "fast_forward", "Fast-forward", &[KeyCode::F], Some(7)),
    control(Action::Pause, "pause", "Pause", &[KeyCode::P], Some(9)),
    control(Action::Retry, "retry", "Retry", &[KeyCode::R], Some(8)),
    control(Action::Teleport, "teleport", "Lindslay Mode", &[KeyCode::L], None),
    control(Action::Quit, "quit", "Title screen", &[KeyCode::Q], None),
];

/// What cannot be rebound, so that the menus always work.
fn fixed_actions(source: Source) -> &'static [Action] {
    match source {
        Source::Key(KeyCode::Z | KeyCode::Space | KeyCode::Enter | KeyCode::KpEnter)
        | Source::Pad(0) => &[Action::Confirm],
        Source::Key(KeyCode::Escape) => &[Action::Pause, Action::Back],
        Source::Key(KeyCode::Backspace) | Source::Pad(1) => &[Action::Back],
        Source::Key(KeyCode::Tab) => &[Action::NextItem],
        Source::Mouse(MouseButton::Left) => &[Action::Fire],
        Source::Mouse(MouseButton::Right) => &[Action::Bomb],
        Source::Mouse(MouseButton::Middle) => &[Action::Hyper],
        Source::Pad(button @ D_PAD..=15) => &[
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
pub enum Layout {
    Keys,
    Buttons,
}

impl Layout {
    pub fn controls(self) -> impl Iterator<Item = &'static Control> {
        CONTROLS
            .iter()
            .filter(move |control| self == Self::Keys || control.button.is_some())
    }

    fn free_sources(self) -> Vec<Source> {
        match self {
            Self::Keys => FREE_KEYS.iter().copied().map(Source::Key).collect(),
            Self::Buttons => (0..D_PAD).map(Source::Pad).collect(),
        }
    }

    pub fn accepts(self, source: Source) -> bool {
        self.free_sources().contains(&source)
    }

    fn chosen(self, settings: &Settings, control: &Control) -> Option<Source> {
        let name = if self == Self::Keys {
            &settings.keys
        } else {
            &settings.buttons
        }
        .get(control.id)?;
        self.free_sources()
            .into_iter()
            .find(|source| source.id() == *name)
    }

    pub fn choices_mut(self, settings: &mut Settings) -> &mut BTreeMap<String, String> {
        if self == Self::Keys {
            &mut settings.keys
        } else {
            &mut settings.buttons
        }
    }

    /// What the player chose for it, or else those of its defaults that they have given no other job.
    pub fn sources(self, settings: &Settings, control: &Control) -> Vec<Source> {
        let mut defaults: Vec<Source> = match self {
            Self::Keys => control.keys.iter().copied().map(Source::Key).collect(),
            Self::Buttons => control.button.map(Source::Pad).into_iter().collect(),
        };
        defaults.retain(|source| {
            self.controls()
                .all(|other| self.chosen(settings, other) != Some(*source))
        });
        self.chosen(settings, control)
            .map_or(defaults, |source| vec![source])
    }

    /// Gives `source` to `control`. Whatever that leaves with nothing gets what `control` had.
    pub fn rebind(self, settings: &mut Settings, control: &Control, source: Source) {
        let freed = self
            .sources(settings, control)
            .first()
            .copied()
            .unwrap_or(source);
        let stranded: Vec<_> = self
            .controls()
            .filter(|other| self.sources(settings, other) == [source])
            .collect();
        // Two actions can share a button, and then both must be written down to keep it.
        let sharing: Vec<_> = self
            .controls()
            .filter(|other| self.sources(settings, other) == [freed])
            .collect();
        let changes = stranded
            .into_iter()
            .chain(sharing)
            .map(|other| (other, freed))
            .chain([(control, source)]);
        self.choices_mut(settings)
            .extend(changes.map(|(control, source)| (control.id.into(), source.id())));
    }
}

/// Every source with what it does, under the player's settings.
#[derive(Default)]
pub struct Bindings(Vec<(Source, Action)>);

impl Bindings {
    pub fn new(settings: &Settings) -> Self {
        let mut bound = Vec::new();
        for layout in [Layout::Keys, Layout::Buttons] {
            for control in layout.controls() {
                bound.extend(
                    layout
                        .sources(settings, control)
                        .into_iter()
                        .map(|source| (source, control.action)),
                );
            }
        }
        for (key, steers, pans) in [
            (KeyCode::A, Action::Left, Action::PanLeft),
            (KeyCode::D, Action::Right, Action::PanRight),
        ] {
            // They pan only as the second key for their way, or nothing would be left to aim with.
            if bound.iter().filter(|(_, action)| *action == steers).nth(1)
                == Some(&(Source::Key(key), steers))
            {
                bound.push((Source::Key(key), pans));
            }
        }
        Self(bound)
    }

    pub fn does(&self, source: Source, action: Action) -> bool {
        fixed_actions(source).contains(&action) || self.0.contains(&(source, action))
    }

    /// The first key, or the first gamepad button, for an action.
    pub fn first(&self, action: Action, on_pad: bool) -> Option<Source> {
        let mut sources = self
            .0
            .iter()
            .filter(|(_, bound)| *bound == action)
            .map(|(source, _)| *source);
        sources.find(|source| matches!(source, Source::Pad(_)) == on_pad)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_only_key_swaps_the_two() {
        let mut settings = Settings::default();
        Layout::Keys.rebind(&mut settings, &CONTROLS[7], Source::Key(KeyCode::C));
        let bindings = Bindings::new(&settings);
        let first = |action| bindings.first(action, false).unwrap().name();
        assert_eq!([first(Action::Bomb), first(Action::Hyper)], ["C", "X"]);
        assert!(!bindings.does(Source::Key(KeyCode::C), Action::Hyper));
    }

    #[test]
    fn no_run_of_rebinding_leaves_an_action_without_a_control() {
        let (mut settings, mut rng) = (Settings::default(), pegnova::sim::Rng::new(1));
        for round in 0..200 {
            if round % 10 == 0 {
                settings = Settings::default();
            }
            for layout in [Layout::Keys, Layout::Buttons] {
                let (controls, sources): (Vec<_>, _) =
                    (layout.controls().collect(), layout.free_sources());
                let control = controls[rng.bits() as usize % controls.len()];
                let source = sources[rng.bits() as usize % sources.len()];
                layout.rebind(&mut settings, control, source);
                assert_eq!(layout.sources(&settings, control), [source]);
                assert!(
                    controls
                        .iter()
                        .all(|it| !layout.sources(&settings, it).is_empty()),
                    "{settings:?}"
                );
            }
        }
    }
}
