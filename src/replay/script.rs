//! Commands as a list of changes: the input file of `pegnova sim`, and the heart of a replay.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::content::json::{Json, Segment};
use crate::content::units::{Degrees, Point};
use crate::content::{Error, MAX_FILE_BYTES};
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

impl Script {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let json = Json::read(file, bytes, MAX_FILE_BYTES)?;
        let script: Self = json.parse()?;
        script
            .check()
            .map_err(|(path, message)| json.error_at(&path, message))?;
        Ok(script)
    }

    /// Whether a file is a list, as only an input file is.
    pub fn recognises(bytes: &[u8]) -> bool {
        Json::read("", bytes, MAX_FILE_BYTES)
            .is_ok_and(|json| json.parse::<Vec<serde::de::IgnoredAny>>().is_ok())
    }

    pub(super) fn check(&self) -> Result<(), (Vec<Segment>, String)> {
        match self
            .0
            .windows(2)
            .position(|pair| pair[1].tick < pair[0].tick)
        {
            Some(index) => {
                let message = format!(
                    "expected tick {} or later: changes go in order",
                    self.0[index].tick
                );
                Err((vec![(index + 1).into(), "tick".into()], message))
            }
            None => Ok(()),
        }
    }

    /// Notes how the command for `tick` differs from the one before.
    pub(super) fn record(&mut self, tick: u32, before: Command, now: Command) {
        if now == before {
            return;
        }
        fn changed<T: PartialEq>(commands: [Command; 2], part: impl Fn(Command) -> T) -> Option<T> {
            Some(part(commands[1])).filter(|now| *now != part(commands[0]))
        }
        let both = [before, now];
        self.0.push(Change {
            tick,
            hold: changed(both, |command| {
                Button::ALL
                    .into_iter()
                    .filter(|it| command.holds(*it))
                    .collect()
            }),
            movement: changed(both, |command| Point(command.movement())),
            angle: changed(both, |command| command.angle().map(Degrees)),
            cursor: changed(both, |command| command.cursor().map(Point)),
            choose: changed(both, |command| command.choice().map(|choice| choice as u8)),
        });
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
    changes: std::iter::Peekable<std::vec::IntoIter<Change>>,
    command: Command,
}

impl Playback {
    /// The command for `tick`, which must not be earlier than the last one asked for.
    pub fn command(&mut self, tick: u32) -> Command {
        while let Some(change) = self.changes.next_if(|change| change.tick <= tick) {
            let mut command = self.command;
            if let Some(held) = change.hold {
                command = Button::ALL.into_iter().fold(command, |command, it| {
                    command.holding(it, held.contains(&it))
                });
            }
            command = change
                .movement
                .map_or(command, |movement| command.moving(movement.0));
            command = change
                .angle
                .map_or(command, |angle| command.aimed(angle.map(|angle| angle.0)));
            command = change
                .choose
                .map_or(command, |choice| command.choosing(choice));
            self.command = change
                .cursor
                .map_or(command, |cursor| command.pointing(cursor.map(|at| at.0)));
        }
        self.command
    }

    /// Whether every change has been made.
    pub fn is_spent(&self) -> bool {
        self.changes.len() == 0
    }
}
