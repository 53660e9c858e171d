//! Before a voyage: take up the saved one, or start a new, a daily or a chosen one.

use pegnova::content::{Level, Library};
use pegnova::replay::Recording;
use pegnova::run::{Daily, Progress, Run};

use super::keypad::{Keypad, Typed};
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{CYAN, ORANGE};
use crate::app::ui::{Dialog, Frontend, Menu, grouped};

/// A new seed is short enough to read out, and is never a date.
const NEW_SEEDS: u32 = 1_000_000;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Start {
        seed: u64,
    },
    /// Starts, though that ends the saved run.
    Replace {
        seed: u64,
    },
    TypeSeed,
    /// Goes back to the lobby's choices.
    Stay,
    Leave,
}

enum Showing {
    Choices,
    Keypad(Keypad),
    /// That starting on this seed ends the saved run.
    Warning {
        seed: u64,
    },
}

pub struct Lobby {
    run: Run,
    /// The voyage that was left unfinished.
    saved: Option<Recording>,
    new_seed: u64,
    showing: Showing,
    menu: Menu,
    /// How many seconds that has been on show.
    age: f32,
}

impl Lobby {
    /// `new_seed` is the one that "New voyage" plays.
    pub fn new(run: Run, saved: Option<Recording>, new_seed: u64) -> Self {
        Self {
            run,
            saved,
            new_seed,
            showing: Showing::Choices,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    /// Opens on the question of whether to abandon the saved run for `new_seed`.
    pub fn warning(run: Run, saved: Recording, new_seed: u64) -> Self {
        Self {
            showing: Showing::Warning { seed: new_seed },
            ..Self::new(run, Some(saved), new_seed)
        }
    }

    /// The seed of a new voyage.
    pub fn pick_seed(frontend: &Frontend, overrides: &Overrides) -> u64 {
        match overrides.seed {
            Some(seed) => seed,
            None => u64::from(frontend.rng.rand() % NEW_SEEDS),
        }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
    ) -> Option<Transition> {
        frontend.status.scene = "voyage";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let choice = match &mut self.showing {
            Showing::Choices => self.offer(frontend, library, progress)?,
            &mut Showing::Warning { seed } => self.warn(frontend, seed)?,
            Showing::Keypad(keypad) => match keypad.run(frontend)? {
                Typed::Seed(seed) => Choice::Start { seed },
                Typed::Nothing => Choice::Stay,
            },
        };
        self.act_on(choice).map(Transition::To)
    }

    fn act_on(&mut self, choice: Choice) -> Option<Route> {
        match choice {
            Choice::TypeSeed => self.show(Showing::Keypad(Keypad::default())),
            Choice::Stay => self.show(Showing::Choices),
            Choice::Start { seed } if self.saved.is_some() => self.show(Showing::Warning { seed }),
            Choice::Start { seed } | Choice::Replace { seed } => {
                let run = self.run.clone();
                return Some(Route::PlaySeed { run, seed });
            }
            Choice::Resume => {
                let recording = Box::new(self.saved.take()?);
                let run = self.run.clone();
                return Some(Route::Resume { run, recording });
            }
            Choice::Leave => return Some(Route::Title),
        }
        None
    }

    fn show(&mut self, showing: Showing) {
        self.showing = showing;
        self.menu = Menu::default();
        self.age = 0.0;
    }

    fn offer(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
    ) -> Option<Choice> {
        let today = Daily::at(platform::unix_seconds());
        let level = library.level(self.run.level()).ok();
        let title = level.map_or("", Level::name);
        let dialog = Dialog {
            text: level.map_or("", Level::idea),
            rows: self.score_rows(progress, today),
            width: 480.0,
            ..Dialog::new(title, CYAN, self.buttons(today))
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        chosen.or(frontend.input.backs_out().then_some(Choice::Leave))
    }

    /// The name and figure of each score to show.
    fn score_rows(&self, progress: &Progress, today: Daily) -> Vec<(String, String)> {
        let id = self.run.level();
        let daily_id = today.record_id(id);
        let mut rows = vec![
            ("Best run".into(), best_score(progress, id)),
            (format!("Daily, {today}"), best_score(progress, &daily_id)),
        ];

        if let Some(saved) = &self.saved {
            let summary = saved.game().summary();
            let stop = summary.stops.unwrap_or(1);
            rows.push((format!("Saved at stop {stop}"), grouped(summary.score)));
        }
        rows
    }

    fn buttons(&self, today: Daily) -> Vec<(Choice, String)> {
        let start = |seed| Choice::Start { seed };

        let mut buttons = Vec::new();
        if self.saved.is_some() {
            buttons.push((Choice::Resume, "Continue".into()));
        }
        buttons.extend([
            (start(self.new_seed), "New voyage".into()),
            (start(today.seed()), "Daily".into()),
            (Choice::TypeSeed, "Type a seed".into()),
            (Choice::Leave, "Back".into()),
        ]);
        buttons
    }

    fn warn(&mut self, frontend: &mut Frontend, seed: u64) -> Option<Choice> {
        let buttons = vec![
            (Choice::Stay, "Keep it".into()),
            (Choice::Replace { seed }, "Start anew".into()),
        ];
        let dialog = Dialog {
            text: "A new voyage ends the one that is saved.",
            ..Dialog::new("Abandon it?", ORANGE, buttons)
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        chosen.or(frontend.input.backs_out().then_some(Choice::Stay))
    }
}

/// The best score in a record, in words.
fn best_score(progress: &Progress, record_id: &str) -> String {
    if let Some(record) = progress.record(record_id)
        && let Some(best) = record.highest()
    {
        let suffix = if record.won { " · won" } else { "" };
        grouped(best.score) + suffix
    } else {
        "None yet".into()
    }
}
