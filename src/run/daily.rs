//! The daily voyage. Its seed is the UTC date written as one number, such as 20261225.

use std::fmt;

/// A day, as the seed of its voyage names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daily(u64);

fn days_in(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [
        31,
        28 + u64::from(leap),
        31,
        30,
        31,
        30,
        31,
        31,
        30,
        31,
        30,
        31,
    ][month as usize - 1]
}

impl Daily {
    /// The day that it is, this many seconds after the start of 1970.
    pub fn at(unix_seconds: u64) -> Self {
        let (mut days, mut year, mut month) = (unix_seconds / 86_400, 1970, 1);
        while days >= days_in(year, month) && year < 9_999 {
            days -= days_in(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        Self(year * 10_000 + month * 100 + days % 31 + 1)
    }

    /// The day that a seed names, if it names one.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
        let real = (1970..=9_999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        real.then_some(Self(seed))
    }

    pub fn seed(self) -> u64 {
        self.0
    }

    /// What its record of a voyage is kept under.
    pub fn record_id(self, voyage: &str) -> String {
        format!("{voyage} {self}")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}-{:02}-{:02}",
            self.0 / 10_000,
            self.0 / 100 % 100,
            self.0 % 100
        )
    }
}
