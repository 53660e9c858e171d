//! Numbers with a unit and a range. A value outside its range is refused as it is read.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::math::{self, Vec2, vec2};

/// Accepts a number from `min` to `max`.
struct Bounds {
    /// What a message calls the number.
    what: &'static str,
    min: f64,
    max: f64,
    /// Only whole numbers will do.
    whole: bool,
}

impl Visitor<'_> for Bounds {
    type Value = f64;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} from {} to {}", self.what, self.min, self.max)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f64, E> {
        let Self {
            what,
            min,
            max,
            whole,
        } = self;
        let has_stray_fraction = whole && value.fract() != 0.0;
        if !(min..=max).contains(&value) || has_stray_fraction {
            let message = format!("found {value}, expected {what} from {min} to {max}");
            return Err(E::custom(message));
        }
        // Adding zero turns -0 into 0, so that both spellings play alike.
        Ok(value + 0.0)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<f64, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<f64, E> {
        self.visit_f64(value as f64)
    }
}

macro_rules! units {
    ($($name:ident($kind:ty): $json:literal, $min:literal ..= $max:literal, $what:literal;)*) => {$(
        #[doc = concat!("Holds ", $what, " from ", $min, " to ", $max, ".")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
        pub struct $name(pub $kind);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                let bounds = Bounds {
                    what: $what,
                    min: $min as f64,
                    max: $max as f64,
                    whole: $json == "integer",
                };
                reader.deserialize_f64(bounds).map(|value| Self(value as $kind))
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $json, "minimum": $min, "maximum": $max })
            }
        }
    )*};
}

units! {
    Seconds(f32): "number", 0..=14_400, "a time in seconds";
    Period(f32): "number", 0.02..=14_400, "a time in seconds";
    Length(f32): "number", 0.1..=5_000, "a length";
    Coordinate(f32): "number", -20_000..=20_000, "a coordinate";
    Speed(f32): "number", 0..=5_000, "a speed in units a second";
    Velocity(f32): "number", -1_500..=1_500, "a speed in units a second, either way";
    Acceleration(f32): "number", -20_000..=20_000, "an acceleration in units a second squared";
    Degrees(f32): "number", -3_600..=3_600, "an angle in degrees";
    Fraction(f32): "number", 0..=1, "a fraction";
    Factor(f32): "number", 0..=100, "a factor";
    Amount(f32): "number", 0..=1_000_000_000, "an amount";
    Pan(f32): "number", -1..=1, "a place between left and right";
    Semitones(f32): "number", -60..=60, "a number of semitones";
    Count(u32): "integer", 0..=5_000, "a whole number";
    Change(i32): "integer", -100..=100, "a whole number, either way";
    Times(u32): "integer", 1..=5_000, "a whole number";
}

impl Seconds {
    pub fn ticks(self) -> u32 {
        math::ticks(self.0)
    }
}

impl Period {
    pub fn ticks(self) -> u32 {
        math::ticks(self.0)
    }
}

/// A position or offset in field units, written `[x, y]`, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Point(pub Vec2);

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self(vec2(x, y))
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let numbers = Vec::<Coordinate>::deserialize(reader)?;
        let [Coordinate(x), Coordinate(y)] = numbers[..] else {
            let expected = "two numbers, [x, y]";
            return Err(D::Error::invalid_length(numbers.len(), &expected));
        };
        Ok(Self::new(x, y))
    }
}

impl JsonSchema for Point {
    fn schema_name() -> Cow<'static, str> {
        "Point".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        <[Coordinate; 2]>::json_schema(generator)
    }
}
