//! Before a voyage: take up the saved one, or start a new, a daily or a chosen one.

use pegnova::content::Level;
use pegnova::content::Library;
use pegnova::replay::Recording;
use pegnova::run::Progress;
use pegnova::run::{Daily, Run};

use super::keypad::{Keypad, Typed};
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{CYAN, ORANGE};
use crate::app::ui::Frontend;
use crate::app::ui::{Dialog, Menu, grouped};

/// A new seed is short enough to read out, and is never a date.
const NEW_SEEDS: u32 = 1_000_000;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Start(u64),
    /// Starts, though that ends the saved run.
    Replace(u64),
    Type,
    Stay,
    Back,
}

enum Showing {
    Choices,
    Keypad(Keypad),
    Warning(u64),
}

pub struct Lobby {
    run: Run,
    saved: Option<Recording>,
    new_seed: u64,
    showing: Showing,
    menu: Menu,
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
            showing: Showing::Warning(new_seed),
            ..Self::new(run, Some(saved), new_seed)
        }
    }

    /// The seed of a new voyage.
    pub fn pick_seed(frontend: &Frontend, overrides: &Overrides) -> u64 {
        overrides
            .seed
            .unwrap_or_else(|| (frontend.rng.rand() % NEW_SEEDS).into())
    }

    fn offer(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
    ) -> Option<Choice> {
        let (id, today) = (self.run.level(), Daily::at(platform::unix_seconds()));
        let best = |id: &str| {
            let record = progress.record(id);
            let won = if record.is_some_and(|record| record.won) {
                " · won"
            } else {
                ""
            };
            record
                .and_then(|record| record.highest())
                .map_or("None yet".into(), |best| grouped(best.score) + won)
        };
        let mut rows = vec![
            ("Best run".into(), best(id)),
            (format!("Daily, {today}"), best(&today.record_id(id))),
        ];
        let mut buttons = Vec::new();
        if let Some(end) = self.saved.as_ref().map(|saved| saved.game().summary()) {
            rows.push((
                format!("Saved at stop {}", end.stops.unwrap_or(1)),
                grouped(end.score),
            ));
            buttons.push((Choice::Resume, "Continue"));
        }
        buttons.extend([
            (Choice::Start(self.new_seed), "New voyage"),
            (Choice::Start(today.seed()), "Daily"),
            (Choice::Type, "Type a seed"),
            (Choice::Back, "Back"),
        ]);
        let level = library.level(id).ok().cloned();
        let (title, text) = level
            .as_ref()
            .map_or(("", ""), |level| (Level::name(level), level.idea()));
        let buttons = buttons
            .into_iter()
            .map(|(choice, label)| (choice, label.into()))
            .collect();
        let chosen = Dialog {
            text,
            rows,
            width: 480.0,
            ..Dialog::new(title, CYAN, buttons)
        }
        .run(frontend, &mut self.menu, self.age);
        chosen.or(frontend.input.backs_out().then_some(Choice::Back))
    }

    fn warn(&mut self, frontend: &mut Frontend, seed: u64) -> Option<Choice> {
        let buttons = vec![
            (Choice::Stay, "Keep it".into()),
            (Choice::Replace(seed), "Start anew".into()),
        ];
        let dialog = Dialog {
            text: "A new voyage ends the one that is saved.",
            ..Dialog::new("Abandon it?", ORANGE, buttons)
        };
        dialog
            .run(frontend, &mut self.menu, self.age)
            .or(frontend.input.backs_out().then_some(Choice::Stay))
    }

    fn show(&mut self, showing: Showing) -> Option<Transition> {
        (self.showing, self.menu, self.age) = (showing, Menu::default(), 0.0);
        None
    }
}

impl Lobby {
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
            &mut Showing::Warning(seed) => self.warn(frontend, seed)?,
            Showing::Keypad(keypad) => match keypad.run(frontend)? {
                Typed::Seed(seed) => Choice::Start(seed),
                Typed::Nothing => Choice::Stay,
            },
        };
        match choice {
            Choice::Resume => {
                let saved = self.saved.take()?;
                Some(Transition::To(Route::Resume {
                    run: self.run.clone(),
                    recording: Box::new(saved),
                }))
            }
            Choice::Start(seed) if self.saved.is_some() => self.show(Showing::Warning(seed)),
            Choice::Start(seed) | Choice::Replace(seed) => Some(Transition::To(Route::PlaySeed {
                run: self.run.clone(),
                seed,
            })),
            Choice::Type => self.show(Showing::Keypad(Keypad::default())),
            Choice::Stay => self.show(Showing::Choices),
            Choice::Back => Some(Transition::To(Route::Title)),
        }
    }
}
