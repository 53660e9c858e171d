//! Turning keys, the mouse, fingers and sticks into commands.

use pegnova::input::{Change, CommandBuilder, Input, Key, Modifiers, MouseButton, Pad, Spot};
use pegnova::math::{Vec2, vec2};
use pegnova::save::Settings;
use pegnova::sim::{Button, Command, Game};
use serde_json::json;

use crate::common::*;

/// Past this, the screen is covered by the interface. Before it, it is the field, unit for unit.
const FIELD_WIDTH: f32 = 800.0;

struct Tester {
    input: Input,
    settings: Settings,
    builder: CommandBuilder,
    game: Game,
}

impl Tester {
    fn new(game: Game, settings: Settings) -> Self {
        Self {
            input: Input::new(&settings),
            settings,
            builder: CommandBuilder::default(),
            game,
        }
    }

    fn on_board() -> Self {
        Self::new(board(json!({})).game, Settings::default())
    }

    fn in_stage() -> Self {
        Self::new(stage(json!({})).game, Settings::default())
    }

    fn press(&mut self, key: Key) {
        self.input.key_down(key, Modifiers::default(), false);
    }

    /// Ends a frame of this many ticks, and returns their commands.
    fn frame(&mut self, ticks: usize) -> Vec<Command> {
        let spot = |at: Vec2| {
            if at.x < FIELD_WIDTH {
                Spot::Field(at)
            } else {
                Spot::Covered
            }
        };
        self.builder
            .read(&self.input, &self.settings, &self.game, spot, 1.0);
        self.input.forget_frame();

        let mut commands = Vec::new();
        for _ in 0..ticks {
            let command = self.builder.command(&self.game);
            self.game.step(command);
            commands.push(command);
        }
        commands
    }

    fn balls_in_play(&self) -> usize {
        self.game.board().unwrap().balls().len()
    }
}

fn held(commands: &[Command], button: Button) -> Vec<bool> {
    commands
        .iter()
        .map(|command| command.holds(button))
        .collect()
}

#[test]
fn a_tap_within_one_frame_still_counts() {
    let mut tester = Tester::on_board();
    tester.press(Key::Z);
    tester.input.key_up(Key::Z);

    assert_eq!(tester.frame(0), []);
    assert_eq!(held(&tester.frame(3), Button::Fire), [true, false, false]);
    assert_eq!(tester.balls_in_play(), 1);
}

#[test]
fn a_click_fires_on_the_field_and_not_on_the_interface() {
    for (x, balls) in [(300.0, 1), (FIELD_WIDTH + 50.0, 0)] {
        let mut tester = Tester::on_board();
        for change in [Change::Down, Change::Up] {
            tester
                .input
                .mouse_button(MouseButton::Left, change, vec2(x, 400.0));
        }

        let commands = tester.frame(3);
        assert_eq!(tester.balls_in_play(), balls);
        assert_eq!(commands[0].angle().unwrap() < 0.0, balls == 1);
    }
}

#[test]
fn losing_the_focus_lets_go_without_firing() {
    let mut tester = Tester::on_board();
    tester.press(Key::Space);
    tester.frame(2);

    tester.input.focus_lost();
    assert_eq!(held(&tester.frame(2), Button::Cancel), [true, false]);
    assert_eq!(tester.balls_in_play(), 0);
}

#[test]
fn a_rebound_key_takes_the_place_of_the_usual_one() {
    let mut settings = Settings::default();
    settings.keys.insert("bomb".into(), "B".into());

    for (key, bombs) in [(Key::B, true), (Key::X, false)] {
        let mut tester = Tester::new(stage(json!({})).game, settings.clone());
        tester.press(key);
        assert_eq!(held(&tester.frame(1), Button::Bomb), [bombs]);
    }
}

#[test]
fn keys_and_the_stick_fly_the_ship_and_a_shortcut_does_not() {
    let mut tester = Tester::in_stage();
    tester.press(Key::Up);
    tester.input.key_down(
        Key::D,
        Modifiers {
            ctrl: true,
            ..Modifiers::default()
        },
        false,
    );
    assert_eq!(tester.frame(1)[0].movement(), vec2(0.0, -1.0));

    tester.input.key_up(Key::Up);
    let pad = Pad {
        sticks: [vec2(-1.0, 0.0), Vec2::ZERO],
        ..Pad::default()
    };
    tester.input.take_pad(Some(pad), &tester.settings, 0.01);
    assert_eq!(tester.frame(1)[0].movement(), vec2(-1.0, 0.0));
}

#[test]
fn the_ship_follows_a_drag_a_little_further_than_the_finger() {
    let mut tester = Tester::in_stage();
    let start = tester.game.player().ship.at;

    tester
        .input
        .finger_changed(1, Change::Down, vec2(100.0, 100.0));
    tester.frame(1);
    tester.input.finger_moved(1, vec2(150.0, 100.0));
    tester.frame(60);

    let moved = tester.game.player().ship.at - start;
    assert_near(moved.x, 65.0, 0.1);
    assert_eq!(moved.y, 0.0);
}

impl Tester {
    /// Moves the cursor, and gives the ship's place two seconds later.
    fn lead_ship_to(&mut self, cursor: Vec2) -> Vec2 {
        self.input.mouse_moved(cursor);
        self.frame(240);
        self.game.stage().unwrap().player().ship.at.round()
    }
}

#[test]
fn the_ship_follows_the_mouse_once_that_is_moved_in_earnest() {
    let start = vec2(270.0, 620.0);
    let mut tester = Tester::in_stage();

    assert_eq!(tester.lead_ship_to(vec2(100.0, 300.0)), start);
    assert_eq!(tester.lead_ship_to(vec2(105.0, 300.0)), start);
    assert_eq!(tester.lead_ship_to(vec2(150.0, 340.0)), vec2(150.0, 340.0));
}

#[test]
fn a_key_or_the_option_takes_the_ship_from_the_mouse() {
    for by_option in [false, true] {
        let mut tester = Tester::in_stage();
        tester.lead_ship_to(vec2(100.0, 300.0));
        tester.lead_ship_to(vec2(200.0, 300.0));

        if by_option {
            tester.settings.mouse_flies = false;
        } else {
            tester.press(Key::Down);
        }
        assert_eq!(tester.lead_ship_to(vec2(400.0, 300.0)).x, 200.0);
    }
}

#[test]
fn with_the_option_one_press_holds_focus_and_the_next_lets_go() {
    let mut tester = Tester::in_stage();
    tester.settings.toggles_holds = true;

    for is_focused in [true, false] {
        tester.press(Key::LeftShift);
        tester.input.key_up(Key::LeftShift);
        assert_eq!(held(&tester.frame(3), Button::Focus), [is_focused; 3]);
    }
}

#[test]
fn a_finger_that_comes_down_on_the_ship_lifts_it_into_sight() {
    let mut tester = Tester::in_stage();
    let start = tester.game.player().ship.at;

    tester.input.finger_changed(1, Change::Down, start);
    for _ in 0..30 {
        tester.frame(2);
    }
    assert_eq!(
        (tester.game.player().ship.at - start).round(),
        vec2(0.0, -44.0)
    );
}

#[test]
fn a_gun_that_fires_by_itself_waits_while_an_ally_is_ahead() {
    let settings = Settings {
        always_fire: true,
        ..Settings::default()
    };

    for (ally_x, fires) in [(270, false), (60, true)] {
        let mut play = stage(json!({
            "enemies": {"dummy": {"ally": true}},
            "timeline": [{"time": 0, "enemy": "dummy", "at": [ally_x, 300]}],
        }));
        play.wait(0.5);

        let mut tester = Tester::new(play.game, settings.clone());
        assert_eq!(held(&tester.frame(1), Button::Autofire), [fires]);
    }
}
