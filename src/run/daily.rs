//! The day of a daily voyage or board. Its seed is the UTC date written as one number, such as 20261225.

use std::fmt;

use crate::replay::{Recording, RunId};

const SECONDS_PER_DAY: u64 = 86_400;
const FIRST_YEAR: u64 = 1970;
const LAST_YEAR: u64 = 9999;

/// A day, as the seed of its voyage names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daily {
    year: u64,
    /// From 1, as is the day.
    month: u64,
    day: u64,
}

fn is_leap(year: u64) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

fn days_in(year: u64, month: u64) -> u64 {
    match month {
        2 if is_leap(year) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Daily {
    /// The day that it is, this many seconds after the start of 1970.
    pub fn at(unix_seconds: u64) -> Self {
        let mut days_left = unix_seconds / SECONDS_PER_DAY;
        let mut year = FIRST_YEAR;
        let mut month = 1;

        while days_left >= days_in(year, month) && year < LAST_YEAR {
            days_left -= days_in(year, month);
            month += 1;
            if month > 12 {
                month = 1;
                year += 1;
            }
        }

        // A clock that is set beyond the last year goes round and round its January.
        let day = days_left % 31 + 1;
        Self { year, month, day }
    }

    /// The day that a seed names, if it names one.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = seed / 10_000;
        let month = seed / 100 % 100;
        let day = seed % 100;

        let is_real = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        is_real.then_some(Self { year, month, day })
    }

    /// The day whose daily an attempt is: a voyage on that day's seed, begun on that day.
    pub fn of_attempt(attempt: &Recording) -> Option<Self> {
        let terms = attempt.game().voyage()?.def().terms;
        if terms.tier.0 > 0 || terms.endless {
            return None;
        }
        let day = Self::of_seed(attempt.setup().seed)?;

        let began = attempt.marks.run.and_then(RunId::unix_seconds);
        began
            .is_none_or(|began| Self::at(began) == day)
            .then_some(day)
    }

    /// How many days after the start of 1970 it is.
    pub fn number(self) -> u64 {
        let years = FIRST_YEAR..self.year;
        let in_years: u64 = years.map(|year| 365 + u64::from(is_leap(year))).sum();
        let in_months: u64 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        in_years + in_months + self.day - 1
    }

    pub fn seed(self) -> u64 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// What its record of a voyage is kept under.
    pub fn record_id(self, voyage: &str) -> String {
        format!("{voyage} {self}")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
