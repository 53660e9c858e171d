//! Awards achievements as they come due, in any scene, and tells of those and of a longer streak.

use pegnova::content::Library;
use pegnova::language::{tr, tr_count};
use pegnova::run::Daily;
use pegnova::save::SaveStore;
use pegnova::theme::sounds;

use crate::app::platform;
use crate::app::ui::Frontend;

const CHECK_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Herald {
    since_check: f32,
    /// The daily streak at the last check.
    streak: Option<u64>,
}

impl Herald {
    pub fn frame(&mut self, frontend: &mut Frontend, library: &Library, store: &mut SaveStore) {
        self.since_check += frontend.seconds;
        if self.since_check < CHECK_SECONDS {
            return;
        }
        self.since_check = 0.0;

        let streak = store
            .save
            .progress
            .streak(Daily::at(platform::unix_seconds()));
        if self.streak.is_some_and(|before| streak > before) {
            frontend.toasts.show(tr!(
                "Daily streak: {streak}. A new board comes at midnight UTC.",
                streak
            ));
        }
        self.streak = Some(streak);

        let save = &mut store.save;
        let news = match save.logbook.award(&save.progress, library).as_slice() {
            [] => return,
            [only] => tr!("Achievement: {name}", name = only.name),
            several => tr_count!(
                several.len(),
                "{count} achievement is in your logbook",
                "{count} achievements are in your logbook"
            ),
        };

        store.sync();
        frontend.toasts.show(news);
        frontend.audio.play(sounds::ACHIEVEMENT);
    }
}
