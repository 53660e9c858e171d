//! Other keyboards, gamepads and wheels, and slow screens.

use pegnova::input::{
    Action, BindingSet, Control, Input, Key, LOOSE_AXES, Modifiers, Pad, PadFamily,
};
use pegnova::math::{Vec2, vec2};
use pegnova::play::Governor;
use pegnova::save::{Quality, Settings};

const CTRL: Modifiers = Modifiers {
    ctrl: true,
    shift: false,
    alt: false,
    logo: false,
};

fn fresh() -> Input {
    Input::new(&Settings::default())
}

fn tap(input: &mut Input, key: Key, letter: char) {
    input.key_down(key, Modifiers::default(), false);
    input.key_gave(letter);
    input.key_up(key);
}

#[test]
fn a_shortcut_goes_by_its_letter_on_any_keyboard() {
    // AZERTY, QWERTZ and Dvorak each have their Z somewhere else.
    for place in [Key::Z, Key::W, Key::Y, Key::Slash] {
        let mut input = fresh();
        input.key_down(place, CTRL, false);
        input.key_gave('\u{1a}');

        assert_eq!(input.shortcuts().collect::<Vec<_>>(), [Key::Z], "{place:?}");
    }
}

#[test]
fn one_key_is_enough_to_label_the_rest_and_movement_keeps_its_place() {
    let mut input = fresh();
    tap(&mut input, Key::W, 'z');

    assert!(input.pressed(Action::Up));
    assert_eq!(input.panning_keys(), "ZQSD");
    assert_eq!(
        [input.name(Action::Fire), input.name(Action::Quit)],
        ["W", "A"]
    );

    tap(&mut input, Key::Z, 'z');
    assert_eq!(input.panning_keys(), "WASD");
}

#[test]
fn a_keyboard_for_another_script_keeps_the_us_letters() {
    let mut input = fresh();
    tap(&mut input, Key::Z, 'я');

    assert!(input.typed_as(Key::Z));
    assert_eq!(input.name(Action::Fire), "Z");
}

#[test]
fn letting_go_of_command_lets_go_of_the_keys_under_it() {
    let mut input = fresh();
    input.key_down(Key::Left, Modifiers::default(), false);
    input.key_down(Key::LeftSuper, CTRL, false);
    assert!(input.held(Action::Left));

    input.key_up(Key::LeftSuper);
    assert!(!input.held(Action::Left));
}

#[test]
fn a_trackpad_goes_as_far_as_a_wheel_over_the_same_distance() {
    let mut input = fresh();
    for _ in 0..40 {
        input.wheel_turned(0.0625);
    }
    assert_eq!([input.wheel, input.wheel_steps], [2.5, 2.0]);
}

/// Gives a second of a device with no standard mapping, and returns the left stick.
fn hold_axes(input: &mut Input, settings: &Settings, values: &[f32]) -> Vec2 {
    let mut axes = [0.0; LOOSE_AXES];
    axes[..values.len()].copy_from_slice(values);
    let pad = Pad {
        loose_axes: Some(axes),
        ..Pad::default()
    };

    input.forget_frame();
    for _ in 0..10 {
        input.take_pad(Some(pad), settings, 0.1);
    }
    input.sticks[0]
}

#[test]
fn an_axis_that_rests_at_its_end_does_nothing() {
    let settings = Settings::default();
    let mut input = fresh();

    assert_eq!(
        hold_axes(&mut input, &settings, &[0.0, -1.0, -1.0, 1.0]),
        Vec2::ZERO
    );
    assert_eq!(input.presses().count(), 0);
    assert_eq!(input.sticks[1], Vec2::ZERO);
    assert_eq!(
        hold_axes(&mut input, &settings, &[1.0, -1.0, -1.0, 1.0]),
        Vec2::X
    );
}

#[test]
fn a_stick_that_was_first_seen_pushed_works_once_it_is_let_go() {
    let settings = Settings::default();
    let mut input = fresh();

    let sticks = [-1.0, 0.0, -1.0].map(|x| hold_axes(&mut input, &settings, &[x]));
    assert_eq!(sticks, [Vec2::ZERO, Vec2::ZERO, Vec2::NEG_X]);
}

#[test]
fn any_axis_can_be_bound_to_steer_or_to_fire() {
    let mut settings = Settings::default();
    let mut input = fresh();
    let rest = [0.0, 0.0, -1.0, 0.0];
    let pedal = [0.0, 0.0, 1.0, 0.0];
    let lever = [0.0, 0.0, -1.0, -1.0];

    for (action, push) in [(Action::Fire, pedal), (Action::Up, lever)] {
        hold_axes(&mut input, &settings, &rest);
        hold_axes(&mut input, &settings, &push);

        let set = BindingSet::Buttons;
        let control = input
            .presses()
            .find(|control| set.accepts(*control))
            .unwrap();
        let rebindable = set
            .rebindables()
            .find(|other| other.action == action)
            .unwrap();
        set.rebind(&mut settings, rebindable, control);
    }
    input.rebind(&settings);

    assert_eq!(hold_axes(&mut input, &settings, &lever), Vec2::NEG_Y);
    assert!(!input.held(Action::Fire));
    hold_axes(&mut input, &settings, &pedal);
    assert!(input.held(Action::Fire));
    assert_eq!(input.name(Action::Fire), "Axis 3+");
}

#[test]
fn a_hat_is_the_d_pad() {
    let settings = Settings::default();
    let mut input = fresh();

    let held = [1.29, -1.0, -0.71, 0.14, 0.71, 1.29].map(|hat| {
        assert_eq!(
            hold_axes(&mut input, &settings, &[0.0, 0.0, hat]),
            Vec2::ZERO
        );
        let ways = [Action::Up, Action::Down, Action::Left, Action::Right];
        ways.into_iter()
            .filter(|way| input.held(*way))
            .filter_map(Action::way)
            .sum::<Vec2>()
    });
    assert_eq!(
        held,
        [
            Vec2::ZERO,
            Vec2::NEG_Y,
            vec2(1.0, -1.0),
            Vec2::Y,
            Vec2::NEG_X,
            Vec2::ZERO
        ]
    );
}

#[test]
fn the_dead_zone_is_the_players_to_set() {
    let moves = [0.2, 0.4].map(|dead_zone| {
        let mut settings = Settings::default();
        settings.dead_zone.0 = dead_zone;
        hold_axes(&mut fresh(), &settings, &[0.3]) != Vec2::ZERO
    });
    assert_eq!(moves, [true, false]);
}

#[test]
fn a_button_is_named_as_its_pad_has_it() {
    let devices = [
        "045e-0b12-Controller",
        "Wireless Controller (Vendor: 054c)",
        "057e-2009-Pro Controller",
    ];
    let labels = devices.map(|name| {
        let pad = Pad {
            family: PadFamily::of(name),
            ..Pad::default()
        };
        let mut input = fresh();
        input.take_pad(Some(pad), &Settings::default(), 0.1);
        input.label(Control::Pad(0))
    });
    assert_eq!(labels, ["Pad A", "Pad ✕", "Pad B"]);
}

/// The quality after half a minute, where a frame takes this long at each from the highest down.
fn settled_quality([high, medium, low]: [f32; 3]) -> Quality {
    let mut governor = Governor::default();
    for frame in 0..1_800 {
        let usual_seconds = match governor.quality() {
            Quality::High => high,
            Quality::Medium => medium,
            Quality::Low => low,
        };
        let is_hiccup = frame % 20 == 0;
        governor.note_frame(if is_hiccup { 0.1 } else { usual_seconds });
    }
    governor.quality()
}

#[test]
fn the_quality_drops_only_as_far_as_helps() {
    assert_eq!(settled_quality([0.017, 0.017, 0.017]), Quality::High);
    assert_eq!(settled_quality([0.033, 0.017, 0.017]), Quality::Medium);
    assert_eq!(settled_quality([0.05, 0.05, 0.033]), Quality::Low);
    assert_eq!(settled_quality([0.033, 0.033, 0.033]), Quality::High);
}
