//! A tiny language for playing a stage, and for reading what came of it.
//!
//! A script is a list of words. A number waits that many seconds, and the others take 0.25 s:
//!
//! | Word | What happens |
//! | --- | --- |
//! | `kill`, `hit` | The ship shoots an enemy that dies, or one that does not |
//! | `die`, `graze` | A bullet hits the ship, or passes close to it |
//! | `volley`, `target` | Three slow bullets, or an enemy, appear far away |
//! | `medal`, `power:0.5`, ... | The ship collects that item, in that amount |
//! | `miss` | A medal leaves the field |
//! | `!bomb`, `!hyper`, ... | That button is held |
//! | `fly`, `creep` | The ship moves right, at full speed or focused |
//! | `next` | The next level starts at once. This must be the last word |

use pegnova::math::{TICK_SECONDS, Vec2};
use pegnova::sim::{Button, Game, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// How long a word takes, unless it is a number.
const WORD_SECONDS: f32 = 0.25;

/// Plays a script under `rules`, with plain rules for whatever they leave out.
pub fn run(rules: &Value, script: &str) -> Play {
    let level = stage_json(json!({"rules": rules, "timeline": timeline(script)}));
    let setup = setup_of(&level);

    let mut play = Play::new(&setup);
    for word in script.split(' ') {
        act(&mut play, word, &setup);
    }
    play
}

fn seconds_of(word: &str) -> f32 {
    word.parse().unwrap_or(WORD_SECONDS)
}

/// The stage's part of a script.
fn timeline(script: &str) -> Vec<Value> {
    let mut cues = Vec::new();
    let mut time = 0.0;
    for word in script.split(' ') {
        if let Some(cue) = cue_for(word) {
            cues.push(merged(cue, json!({"time": time})));
        }
        time += seconds_of(word);
    }
    cues
}

/// What a word brings onto the field, if anything.
fn cue_for(word: &str) -> Option<Value> {
    let (name, amount) = word.split_once(':').unwrap_or((word, "1"));
    let straight_down = json!({"direction": {"absolute": 0}, "speed": 720});

    let cue = match name {
        "kill" => json!({"enemy": "dummy", "at": [270, 540]}),
        "hit" => {
            let wait_and_leave = json!({"legs": [{"time": 0.15}, {"time": 0.02, "by": [900, 0]}]});
            json!({"enemy": "rock", "at": [270, 540], "path": wait_and_leave})
        }
        "die" => sniper(270.0, straight_down),
        "graze" => sniper(290.0, straight_down),
        "volley" => {
            let fan = json!({"direction": {"absolute": 180}, "count": 3, "spread": 2, "speed": 10});
            sniper(40.0, fan)
        }
        "target" => json!({"enemy": "rock", "at": [40, 40]}),
        "miss" => json!({"item": "medal", "at": [40, 730]}),
        "medal" | "bomb" | "power" | "gauge" | "life" | "triple" | "rapid" => {
            let amount: f32 = amount.parse().unwrap();
            json!({"item": name, "amount": amount, "at": [270, 620]})
        }
        _ => return None,
    };
    Some(cue)
}

/// An enemy that fires once, from well above the ship, and is gone at once.
fn sniper(x: f32, fire: Value) -> Value {
    json!({
        "enemy": "rock",
        "at": [x, 500],
        "path": {"legs": [{"time": 0.02}, {"time": 0.02, "by": [0, -900]}]},
        "pattern": {"steps": [{"fire": fire}]},
    })
}

/// Plays the player's part of a word.
fn act(play: &mut Play, word: &str, setup: &Setup) {
    if let Some(name) = word.strip_prefix('!') {
        let button: Button = serde_json::from_value(json!(name)).unwrap();
        play.run(WORD_SECONDS, hold(button));
        return;
    }

    match word {
        "kill" | "hit" => {
            play.step(hold(Button::Fire));
            play.wait(WORD_SECONDS - TICK_SECONDS);
        }
        "fly" => {
            play.run(WORD_SECONDS, idle().moving(Vec2::X));
        }
        "creep" => {
            play.run(WORD_SECONDS, hold(Button::Focus).moving(Vec2::X));
        }
        "next" => {
            play.game = Game::new(&Setup {
                carry: Some(play.ledger().carry()),
                ..setup.clone()
            });
        }
        // The player only waits, and takes any continue that is offered.
        _ => {
            play.run(seconds_of(word), hold(Button::Continue));
        }
    }
}

/// Reads one result of a script.
///
/// `#event` is how many there were, and `event.field` is that field of each. Any other name is a
/// field of the game's summary, or of the state listed here.
pub fn observe(play: &Play, what: &str) -> Value {
    if let Some(name) = what.strip_prefix('#') {
        return json!(play.count(name));
    }
    if let Some((name, field)) = what.split_once('.') {
        let events = play.events(name);
        return events.iter().map(|event| event[field].clone()).collect();
    }

    let stage = play.stage();
    let state = json!({
        "chain": play.ledger().chain(),
        "gauge": play.ledger().gauge(),
        "bullets": stage.bullets().len(),
        "x": stage.player().ship.at.x.round(),
        "hp": stage.enemies().first().map(|enemy| enemy.hp),
        "loadout": stage.player().loadout().ids(),
    });
    let fields = merged(json!(play.game.summary()), state);
    fields[what].clone()
}
