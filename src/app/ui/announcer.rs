//! Tells a screen reader what has changed on the screen.

use std::mem;

use crate::app::platform;
use crate::app::status::Status;
use pegnova::language::{joined, tr};

/// What one frame has to say, from the general to the particular.
#[derive(Default)]
struct Lines {
    heading: String,
    /// What has the focus.
    focus: String,
    notice: String,
}

#[derive(Default)]
pub struct Announcer {
    now: Lines,
    before: Lines,
}

/// Joins the parts that are not empty as sentences.
fn sentences<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let sentence = |part| tr(part).trim_end_matches(['.', '。']).to_owned();
    joined(parts.into_iter().map(sentence), ". ")
}

impl Announcer {
    /// Names the screen, or the dialog over it.
    pub fn heading<'a>(&mut self, parts: impl IntoIterator<Item = &'a str>) {
        self.now.heading = sentences(parts);
    }

    pub fn focus<'a>(&mut self, parts: impl IntoIterator<Item = &'a str>) {
        self.now.focus = sentences(parts);
    }

    /// Says whatever differs from the frame before.
    pub fn finish_frame(&mut self, status: &Status) {
        let mut now = mem::take(&mut self.now);
        now.notice = status.notice.clone().unwrap_or_default();
        if now.heading.is_empty() {
            now.heading = status.scene.into();
        }

        let before = &self.before;
        let is_new_screen = now.heading != before.heading;
        let news = [
            (&now.heading, is_new_screen),
            (&now.focus, is_new_screen || now.focus != before.focus),
            (&now.notice, now.notice != before.notice),
        ];
        let text = sentences(
            news.into_iter()
                .filter(|(_, is_new)| *is_new)
                .map(|(line, _)| line.as_str()),
        );

        if !text.is_empty() {
            platform::announce(&text);
        }
        self.before = now;
    }
}
