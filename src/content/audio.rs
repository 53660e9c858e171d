//! Instruments, sounds and music: synthesised from notes, or played from a file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::audit::{Audit, Audited};
use super::media::MediaKind;
use super::section::Section as PackSection;
use super::units::{Amount, Factor, Fraction, Pan, Period, Seconds, Semitones};
use super::unknown;

const LONGEST_SOUND_SECONDS: f32 = 4.0;
const SEMITONES_PER_OCTAVE: f32 = 12.0;

const MOST_WORDS_IN_BAR: usize = 32;
const MOST_NOTES_IN_CHORD: usize = 6;
/// The word of a line that holds the notes before it.
const HOLD: &str = "-";
const REST: &str = ".";

/// A sine wave, coloured by a second one and mixed with noise.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    /// How long a note takes to swell; never less than 2 ms, so that nothing clicks.
    pub attack: Seconds,
    /// How long it takes to lose most of what it will.
    #[default(Period(0.3))]
    pub decay: Period,
    /// The level that it holds after that.
    pub sustain: Fraction,
    /// How long it takes to fade once it has ended.
    #[default(Period(0.08))]
    pub release: Period,
    /// The pitch of the colouring wave, as a multiple of the note's. Whole numbers stay in harmony.
    #[default(Factor(1.0))]
    pub ratio: Factor,
    /// How strongly that colours the note. It fades with the note.
    pub brightness: Factor,
    /// How far a second copy is out of tune, in semitones, which thickens the sound.
    pub chorus: Fraction,
    /// How far from its pitch the note starts.
    pub bend: Semitones,
    /// How long it takes to come most of the way to its pitch.
    #[default(Period(0.05))]
    pub bend_time: Period,
    /// The share of the sound that is noise.
    pub noise: Fraction,
    /// The centre of that noise, in hertz.
    #[default(Amount(2_000.0))]
    pub noise_pitch: Amount,
}

impl Audited for Instrument {
    fn audit(&self, audit: &mut Audit) {
        audit.at_most("release", self.release.0, 2.0);
    }
}

/// A sound effect. It is written in C, and played in the key of the music.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sound {
    /// A WAV, Ogg or MP3 file, in place of any notes. It keeps its pitch.
    #[schemars(extend("x-file" = "recording"))]
    pub file: Option<String>,
    /// Its peak, as a share of the room that all effects have.
    #[default(Fraction(0.3))]
    pub level: Fraction,
    /// It does not play again for this long.
    #[default(Period(0.04))]
    pub gap: Period,
    /// Its notes.
    pub notes: Vec<Note>,
}

/// One note of a sound.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Note {
    /// The id of the instrument.
    #[schemars(extend("x-ids" = "instrument"))]
    pub instrument: String,
    /// Its pitch above middle C.
    pub pitch: Semitones,
    /// When it starts.
    pub time: Seconds,
    /// How long it is held.
    #[default(Period(0.2))]
    pub length: Period,
    /// How loud it is beside the other notes.
    #[default(Fraction(1.0))]
    pub level: Fraction,
}

impl Audited for Sound {
    fn audit(&self, audit: &mut Audit) {
        let least_notes = usize::from(self.file.is_none());
        audit.count_in("notes", self.notes.len(), least_notes..=24, "notes");
        audit.file("file", MediaKind::Recording, self.file.as_ref());
        audit.visit("notes", &self.notes);
    }
}

impl Audited for Note {
    fn audit(&self, audit: &mut Audit) {
        audit.link("instrument", PackSection::Instrument, &self.instrument);
        if self.time.0 + self.length.0 > LONGEST_SOUND_SECONDS {
            let message = format!("a sound must end within {LONGEST_SOUND_SECONDS} s");
            audit.fail_at("length", message);
        }
    }
}

/// A piece of music: in bars of four beats, or from a `file`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// Its title.
    pub name: String,
    /// A WAV, Ogg or MP3 file, in place of any parts.
    #[schemars(extend("x-file" = "recording"))]
    pub file: Option<String>,
    /// The second that the file goes back to, each time round.
    pub loop_start: Seconds,
    /// The second that it goes back from. Left out, that is its end.
    pub loop_end: Option<Period>,
    /// Beats a minute.
    #[default(Amount(110.0))]
    pub tempo: Amount,
    /// Its keynote, from C.
    pub key: Semitones,
    /// The notes of its scale, in semitones from the keynote.
    #[default([0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0].map(Semitones).into())]
    pub scale: Vec<Semitones>,
    /// Its loudness.
    #[default(Factor(1.0))]
    pub level: Factor,
    /// It plays only where a stage or a boss names it, and is never picked at random.
    pub reserved: bool,
    /// Its players, by name.
    pub parts: BTreeMap<String, Part>,
    /// Its sections, by name.
    pub sections: BTreeMap<String, Section>,
    /// The names of the sections, as they are played.
    pub order: Vec<String>,
}

/// One player in a track.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// The id of the instrument.
    #[schemars(extend("x-ids" = "instrument"))]
    pub instrument: String,
    /// How far it plays above the keynote nearest middle C.
    pub transpose: Semitones,
    /// Its degrees count from the root of the bar's chord, and not from the keynote.
    pub follows: bool,
    /// Its loudness.
    #[default(Fraction(0.5))]
    pub level: Fraction,
    /// Where it stands, from left to right.
    pub pan: Pan,
    /// How much of it echoes.
    pub echo: Fraction,
}

/// A run of bars.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    /// For each bar, the degree of the scale that its chord is built on, from 0.
    pub chords: Vec<i8>,
    /// What each part plays. A line with fewer bars than the section repeats.
    pub lines: BTreeMap<String, Line>,
}

/// Bars parted by `|`, each shared equally by its words: a degree, several joined by `+`, `-` to hold, `.` to rest.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Line {
    text: String,
    pub bars: Vec<Vec<LineNote>>,
}

/// A note of a line. Its start and length are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineNote {
    pub degree: i8,
    pub start: f32,
    pub length: f32,
}

impl TryFrom<String> for Line {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut bars = Vec::new();
        for bar in text.split('|') {
            let words: Vec<&str> = bar.split_whitespace().collect();
            if !(1..=MOST_WORDS_IN_BAR).contains(&words.len()) {
                let number = bars.len() + 1;
                let count = words.len();
                return Err(format!(
                    "bar {number} has {count} words, expected 1 to {MOST_WORDS_IN_BAR}"
                ));
            }
            bars.push(notes_of_bar(&words)?);
        }
        Ok(Self { text, bars })
    }
}

fn notes_of_bar(words: &[&str]) -> Result<Vec<LineNote>, String> {
    let word_length = 1.0 / words.len() as f32;

    let mut notes = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        if word == HOLD || word == REST {
            continue;
        }
        let later_words = &words[index + 1..];
        let holds = later_words.iter().take_while(|word| **word == HOLD).count();

        for degree in word.splitn(MOST_NOTES_IN_CHORD, '+') {
            let Ok(degree) = degree.parse() else {
                return Err(format!(
                    "found `{word}`, expected a degree such as 4 or 0+2+4, `-` or `.`"
                ));
            };
            notes.push(LineNote {
                degree,
                start: index as f32 * word_length,
                length: (holds + 1) as f32 * word_length,
            });
        }
    }
    Ok(notes)
}

impl From<Line> for String {
    fn from(line: Line) -> Self {
        line.text
    }
}

impl Track {
    /// How far above the keynote a degree of the scale is.
    pub fn semitones(&self, degree: i32) -> f32 {
        let notes = self.scale.len() as i32;
        let Semitones(within_octave) = self.scale[degree.rem_euclid(notes) as usize];
        let octaves = degree.div_euclid(notes) as f32;
        within_octave + SEMITONES_PER_OCTAVE * octaves
    }

    fn audit_section(&self, section: &Section, audit: &mut Audit) {
        audit.count_in("chords", section.chords.len(), 1..=64, "bars");
        if let Some(message) = first_unknown("part", section.lines.keys(), &self.parts) {
            audit.fail_at("lines", message);
        }
    }
}

impl Audited for Track {
    fn audit(&self, audit: &mut Audit) {
        audit.in_range("tempo", self.tempo.0, 40.0..=240.0);
        audit.in_range("key", self.key.0, -6.0..=6.0);
        audit.count_in("scale", self.scale.len(), 1..=12, "notes");
        let least_sections = usize::from(self.file.is_none());
        audit.count_in("order", self.order.len(), least_sections..=64, "sections");
        audit.file("file", MediaKind::Recording, self.file.as_ref());
        let goes_back = self.loop_end.is_none_or(|end| end.0 > self.loop_start.0);
        audit.require("loop_end", goes_back, "expected a time after `loop_start`");
        audit.count_at_most("parts", self.parts.len(), 16, "parts");
        if let Some(message) = first_unknown("section", self.order.iter(), &self.sections) {
            audit.fail_at("order", message);
        }

        audit.visit("parts", &self.parts);
        audit.within("sections", |audit| {
            for (name, section) in &self.sections {
                audit.within(name.as_str(), |audit| self.audit_section(section, audit));
            }
        });
    }
}

impl Audited for Part {
    fn audit(&self, audit: &mut Audit) {
        audit.link("instrument", PackSection::Instrument, &self.instrument);
    }
}

/// The message for the first of `names` that is not `defined`.
fn first_unknown<'a, T>(
    what: &str,
    mut names: impl Iterator<Item = &'a String>,
    defined: &BTreeMap<String, T>,
) -> Option<String> {
    let name = names.find(|name| !defined.contains_key(*name))?;
    Some(unknown(what, name, defined.keys().map(String::as_str)))
}
