//! Commands as a list of changes: the input file of `pegnova sim`, and the heart of a replay.

use std::iter::Peekable;
use std::vec;

use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::content::Error;
use crate::content::json::{Fault, Json, Limits};
use crate::content::units::{Degrees, Point};
use crate::sim::{Button, Command};

/// A list of changes to the input. Each value holds until it is changed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Script(Vec<Change>);

/// What changes at one tick.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Change {
    /// The tick, at 120 a second, from 0 for the first tick of control.
    tick: u32,
    /// All the buttons that are held.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hold: Option<Vec<Button>>,
    /// The direction to fly in; each axis runs from -1 to 1.
    #[serde(default, rename = "move", skip_serializing_if = "Option::is_none")]
    movement: Option<Point>,
    /// The aim in degrees from straight ahead, positive to the right; `null` leaves aiming to the cursor.
    #[serde(
        default,
        deserialize_with = "written",
        skip_serializing_if = "Option::is_none"
    )]
    angle: Option<Option<Degrees>>,
    /// The cursor's place on the field; `null` takes it away.
    #[serde(
        default,
        deserialize_with = "written",
        skip_serializing_if = "Option::is_none"
    )]
    cursor: Option<Option<Point>>,
    /// On a voyage, the card or lane to take whenever one is offered, counted from 0; `null` takes none.
    #[serde(
        default,
        deserialize_with = "written",
        skip_serializing_if = "Option::is_none"
    )]
    choose: Option<Option<u8>>,
}

/// Tells `null`, which clears a value, from a key that is left out.
fn written<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(reader).map(Some)
}

impl Change {
    fn between(tick: u32, before: Command, now: Command) -> Self {
        let movement = changed(before.movement(), now.movement());
        let angle = changed(before.angle(), now.angle());
        let cursor = changed(before.cursor(), now.cursor());
        let choice = changed(before.choice(), now.choice());

        Self {
            tick,
            hold: changed(held_buttons(before), held_buttons(now)),
            movement: movement.map(Point),
            angle: angle.map(|angle| angle.map(Degrees)),
            cursor: cursor.map(|cursor| cursor.map(Point)),
            choose: choice.map(|choice| choice.map(|index| index as u8)),
        }
    }

    fn applied_to(&self, mut command: Command) -> Command {
        if let Some(held) = &self.hold {
            for button in Button::ALL {
                command = command.holding(button, held.contains(&button));
            }
        }
        if let Some(Point(movement)) = self.movement {
            command = command.moving(movement);
        }
        if let Some(angle) = self.angle {
            command = command.aimed(angle.map(|Degrees(angle)| angle));
        }
        if let Some(choice) = self.choose {
            command = command.choosing(choice);
        }
        if let Some(cursor) = self.cursor {
            command = command.pointing(cursor.map(|Point(at)| at));
        }
        command
    }
}

/// The new value, if it differs.
fn changed<T: PartialEq>(before: T, now: T) -> Option<T> {
    (now != before).then_some(now)
}

fn held_buttons(command: Command) -> Vec<Button> {
    Button::ALL
        .into_iter()
        .filter(|button| command.holds(*button))
        .collect()
}

impl Script {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let json = Json::read(file, bytes, Limits::INPUT)?;
        let script: Self = json.parse()?;
        script.check().map_err(|fault| json.locate(fault))?;
        Ok(script)
    }

    /// Whether a file is a list, as only an input file is.
    pub fn recognises(bytes: &[u8]) -> bool {
        Json::read("", bytes, Limits::INPUT)
            .is_ok_and(|json| json.parse::<Vec<IgnoredAny>>().is_ok())
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let mut latest = 0;
        for (index, change) in self.0.iter().enumerate() {
            if change.tick < latest {
                let message = format!("expected tick {latest} or later: changes go in order");
                return Err(Fault::new([index.into(), "tick".into()], message));
            }
            latest = change.tick;
        }
        Ok(())
    }

    /// Notes how the command for `tick` differs from the one before.
    pub(super) fn record(&mut self, tick: u32, before: Command, now: Command) {
        if now != before {
            self.0.push(Change::between(tick, before, now));
        }
    }

    /// Forgets what changed at `tick` and after.
    pub(super) fn cut_at(&mut self, tick: u32) {
        self.0.retain(|change| change.tick < tick);
    }

    pub fn play(&self) -> Playback {
        Playback {
            changes: self.0.clone().into_iter().peekable(),
            command: Command::default(),
        }
    }
}

/// Turns a script back into a command for each tick.
#[derive(Clone, Debug)]
pub struct Playback {
    /// The changes still to be made.
    changes: Peekable<vec::IntoIter<Change>>,
    command: Command,
}

impl Playback {
    /// The command for `tick`, which must not be earlier than the last one asked for.
    pub fn command(&mut self, tick: u32) -> Command {
        while let Some(change) = self.changes.next_if(|change| change.tick <= tick) {
            self.command = change.applied_to(self.command);
        }
        self.command
    }

    /// Whether every change has been made.
    pub fn is_spent(&self) -> bool {
        self.changes.len() == 0
    }
}
