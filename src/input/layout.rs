//! What each key types on the player's own keyboard.
//!
//! A key goes by its place. Shortcuts and labels go by what it types, which few systems tell ahead.
//! So that is also learned from each press, and the rest guessed from the usual layouts.

use super::Key;

/// The three rows of letters, each with the scan code of its first key. The others count on from it.
#[rustfmt::skip]
const ROWS: [(u8, &[Key]); 3] = {
    use Key::*;
    [
        (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe]),
        (44, &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

/// What those rows type on QWERTY, QWERTZ, AZERTY, Dvorak and Colemak, the likeliest first.
const USUAL_LAYOUTS: [&str; 5] = [
    "qwertyuiop[]asdfghjkl;'zxcvbnm,./",
    "qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
];
const US_LAYOUT: &str = USUAL_LAYOUTS[0];
/// Keyboards for the scripts beyond this have the US letters printed on them too.
const LAST_LATIN_LETTER: char = '\u{24f}';

/// The keys whose letters differ between layouts, each with its scan code.
pub fn letter_keys() -> impl Iterator<Item = (u8, Key)> {
    ROWS.into_iter()
        .flat_map(|(first, keys)| (first..).zip(keys.iter().copied()))
}

/// What a key types in one of the usual layouts.
fn letter_in(layout: &str, key: Key) -> Option<char> {
    let place = letter_keys().position(|(_, other)| other == key)?;
    layout.chars().nth(place)
}

pub struct Layout {
    /// What has been seen or told.
    known: Vec<(Key, char)>,
    /// The usual layout that agrees best with that.
    likeliest: &'static str,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            known: Vec::new(),
            likeliest: US_LAYOUT,
        }
    }
}

impl Layout {
    /// Takes in that a key types this letter.
    pub fn learn(&mut self, key: Key, letter: char) {
        let is_printed = letter > ' ' && letter <= LAST_LATIN_LETTER;
        if !is_printed || letter_in(US_LAYOUT, key).is_none() {
            return;
        }
        let letter = letter.to_lowercase().next().unwrap_or(letter);

        // Either of these shows that the player has changed to another layout.
        let contradicts = |&(other, typed): &(Key, char)| (other == key) != (typed == letter);
        if self.known.iter().any(contradicts) {
            self.known.clear();
        }
        if self.known.contains(&(key, letter)) {
            return;
        }
        self.known.push((key, letter));

        let disagreements = |layout: &&str| {
            let differs = |(key, letter): &&(Key, char)| letter_in(layout, *key) != Some(*letter);
            self.known.iter().filter(differs).count()
        };
        self.likeliest = USUAL_LAYOUTS
            .into_iter()
            .min_by_key(disagreements)
            .unwrap_or(US_LAYOUT);
    }

    /// What a key types, if it is one of the [`letter_keys`].
    pub fn letter(&self, key: Key) -> Option<char> {
        match self.known.iter().find(|(other, _)| *other == key) {
            Some(&(_, letter)) => Some(letter),
            None => letter_in(self.likeliest, key),
        }
    }

    /// The key of a US keyboard that types what this one does.
    pub fn meaning(&self, key: Key) -> Key {
        let Some(letter) = self.letter(key) else {
            return key;
        };
        let mut keys = letter_keys().map(|(_, key)| key);
        keys.find(|key| letter_in(US_LAYOUT, *key) == Some(letter))
            .unwrap_or(Key::Other)
    }

    /// The key that has this [`meaning`](Self::meaning).
    pub fn place_of(&self, meaning: Key) -> Key {
        let mut keys = letter_keys().map(|(_, key)| key);
        keys.find(|key| self.meaning(*key) == meaning)
            .unwrap_or(meaning)
    }
}
