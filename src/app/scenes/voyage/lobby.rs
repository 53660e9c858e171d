//! Before a voyage: take up the saved one, or start a new, a daily or a chosen one.

use pegnova::content::Level;
use pegnova::content::ship::ShipModel;
use pegnova::editor::Catalog;
use pegnova::run::{Daily, Progress, Run};
use pegnova::save::{Save, SaveStore, SavedVoyage};

use super::keypad::{Keypad, Typed};
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{CYAN, ORANGE};
use crate::app::ui::{Dialog, Frontend, Menu, grouped};

/// A new seed is short enough to read out, and is never a date.
const NEW_SEEDS: u32 = 1_000_000;
/// Any further saved runs show as these end.
const RESUME_LABELS: [&str; 2] = ["Continue", "Other run"];
pub const GONE_ON_ELSEWHERE: &str = "That voyage has gone on in another tab or window.";

#[derive(Clone, Copy)]
enum Choice {
    /// The saved run in this place.
    Resume(usize),
    Start {
        seed: u64,
    },
    /// Starts, though that ends the saved run.
    Replace {
        seed: u64,
    },
    TypeSeed,
    NextShip,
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
    /// The voyages that were left unfinished. A new one takes the place of the first.
    saved: Vec<SavedVoyage>,
    /// A bot neither takes up a person's voyage nor ends it.
    is_for_bot: bool,
    /// The one that "New voyage" plays.
    new_seed: u64,
    showing: Showing,
    menu: Menu,
    /// How many seconds that has been on show.
    age: f32,
}

impl Lobby {
    pub fn new(
        run: Run,
        frontend: &Frontend,
        store: &mut SaveStore,
        overrides: &Overrides,
    ) -> Self {
        let mut lobby = Self {
            run,
            saved: Vec::new(),
            is_for_bot: overrides.bot.is_some(),
            new_seed: Self::pick_seed(frontend, overrides),
            showing: Showing::Choices,
            menu: Menu::default(),
            age: 0.0,
        };
        lobby.look_at_saved(store);
        lobby
    }

    /// Opens on the question of whether to abandon the saved run for a new one.
    #[must_use]
    pub fn warning(self) -> Self {
        Self {
            showing: Showing::Warning {
                seed: self.new_seed,
            },
            ..self
        }
    }

    fn look_at_saved(&mut self, store: &mut SaveStore) {
        if !self.is_for_bot {
            self.saved = store.voyages();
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
        catalog: &Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "voyage";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let choice = match &mut self.showing {
            Showing::Choices => self.offer(frontend, catalog, &store.save)?,
            &mut Showing::Warning { seed } => self.warn(frontend, seed)?,
            Showing::Keypad(keypad) => match keypad.run(frontend)? {
                Typed::Seed(seed) => Choice::Start { seed },
                Typed::Nothing => Choice::Stay,
            },
        };
        self.act_on(choice, frontend, catalog, store)
            .map(Transition::To)
    }

    /// Another tab may have played on since the lobby opened, so the store has the last word.
    fn act_on(
        &mut self,
        choice: Choice,
        frontend: &mut Frontend,
        catalog: &Catalog,
        store: &mut SaveStore,
    ) -> Option<Route> {
        let ships = self.run.ships(catalog.library());
        let ship = store.save.settings.ship_among(ships);
        let mut run = self.run.clone();
        run.choose_ship(ship.cloned());

        match choice {
            Choice::NextShip => {
                let mut later = ships.iter().skip_while(|id| Some(*id) != ship).skip(1);
                store.save.settings.ship = later.next().or(ships.first()).cloned();
            }
            Choice::TypeSeed => self.show(Showing::Keypad(Keypad::default())),
            Choice::Stay => self.show(Showing::Choices),
            Choice::Start { seed } => {
                self.look_at_saved(store);
                if self.saved.is_empty() {
                    return Some(Route::PlaySeed { run, seed });
                }
                self.show(Showing::Warning { seed });
            }
            Choice::Replace { seed } => {
                if store.abandon_voyage(self.saved.first()?).is_ok() {
                    return Some(Route::PlaySeed { run, seed });
                }
                frontend.toasts.show(GONE_ON_ELSEWHERE.into());
                self.look_at_saved(store);
                self.show(Showing::Choices);
            }
            Choice::Resume(index) => {
                let id = self.saved[index].replay.run_id();
                return Some(Route::Resume { run, id });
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

    fn offer(&mut self, frontend: &mut Frontend, catalog: &Catalog, save: &Save) -> Option<Choice> {
        let today = Daily::at(platform::unix_seconds());
        let level = catalog.library().level(self.run.level()).ok();
        let title = level.map_or("", Level::name);

        let library = catalog.library();
        let ship = save
            .settings
            .ship_among(self.run.ships(library))
            .map(|id| &*library.pack().ships[id]);
        let mut text = level.map_or("", Level::idea).to_owned();
        if let Some(ship) = ship {
            text += &format!("\n{}: {} {}", ship.name, ship.description, ship.on_board);
        }

        let dialog = Dialog {
            text: &text,
            rows: self.score_rows(&catalog.record_id(self.run.level()), &save.progress, today),
            width: 480.0,
            ..Dialog::new(title, CYAN, self.buttons(today, ship))
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        chosen.or(frontend.input.backs_out().then_some(Choice::Leave))
    }

    /// The name and figure of each score to show.
    fn score_rows(&self, id: &str, progress: &Progress, today: Daily) -> Vec<(String, String)> {
        let daily_id = today.record_id(id);
        let mut rows = vec![
            ("Best run".into(), best_score(progress, id)),
            (format!("Daily, {today}"), best_score(progress, &daily_id)),
        ];

        for saved in self.saved.iter().take(RESUME_LABELS.len()) {
            let summary = &saved.replay.end;
            let stop = summary.stops.unwrap_or(1);
            rows.push((format!("Saved at stop {stop}"), grouped(summary.score)));
        }
        rows
    }

    fn buttons(&self, today: Daily, ship: Option<&ShipModel>) -> Vec<(Choice, String)> {
        let start = |seed| Choice::Start { seed };

        let mut buttons = Vec::new();
        for (index, label) in RESUME_LABELS.into_iter().take(self.saved.len()).enumerate() {
            buttons.push((Choice::Resume(index), label.into()));
        }
        buttons.extend([
            (start(self.new_seed), "New voyage".into()),
            (start(today.seed()), "Daily".into()),
            (Choice::TypeSeed, "Type a seed".into()),
        ]);
        if let Some(ship) = ship {
            buttons.push((Choice::NextShip, format!("Ship: {}", ship.name)));
        }
        buttons.push((Choice::Leave, "Back".into()));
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
        let mark = if best.is_clean() { "" } else { " · slowed" };
        grouped(best.score) + suffix + mark
    } else {
        "None yet".into()
    }
}
