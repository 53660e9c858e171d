//! Before a voyage: take up the saved one, or start a new, a daily or a chosen one.

use pegnova::content::Level;
use pegnova::content::ladder::ENDLESS_SUFFIX;
use pegnova::content::logbook::Total;
use pegnova::editor::Catalog;
use pegnova::language::{grouped, joined, tr};
use pegnova::run::{Daily, Dare, Run, RunChoices};
use pegnova::save::{Save, SaveStore, SavedVoyage};

use super::hangar::{Hangar, draw_berth};
use super::keypad::{Keypad, Typed};
use super::paragraphs::{Paragraph, prose};
use super::standing::Standing;
use crate::app::launch::Overrides;
use crate::app::platform;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{GOLD, ORANGE};
use crate::app::ui::{Dialog, Frontend, Item, Menu};

/// A new seed is short enough to read out, and is never a date.
const NEW_SEEDS: u32 = 1_000_000;
/// Any further saved runs show as these end.
const RESUME_LABELS: [&str; 2] = ["Continue", "Other run"];
pub const GONE_ON_ELSEWHERE: &str = "That voyage has gone on in another tab or window.";

/// Which run to start.
#[derive(Clone, Copy)]
enum Start {
    Seed(u64),
    Daily,
    Endless,
    Dare,
    /// The one that the command line or the page's address named.
    AsAsked,
}

#[derive(Clone, Copy)]
enum Choice {
    /// The saved run in this place.
    Resume(usize),
    Start(Start),
    /// Starts, though that ends the saved run.
    Replace(Start),
    TypeSeed,
    OpenCode,
    /// The ship in this berth.
    Ship(usize),
    Tier(u32),
    /// Goes back to the lobby's choices.
    Stay,
    Leave,
}

enum Showing {
    Choices,
    Keypad(Keypad),
    /// That starting this ends the saved run.
    Warning(Start),
}

pub struct Lobby {
    /// The voyage's id, and that of the form of it which the lobby was opened for.
    level: String,
    asked_level: String,
    choices: RunChoices,
    /// Until one is picked, it is the highest that is open.
    tier: Option<u32>,
    dare: Option<Dare>,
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
        run: &Run,
        frontend: &Frontend,
        store: &mut SaveStore,
        overrides: &Overrides,
    ) -> Self {
        let mut lobby = Self {
            level: run.level().trim_end_matches(ENDLESS_SUFFIX).into(),
            asked_level: run.level().into(),
            choices: run.choices().clone(),
            tier: None,
            dare: None,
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
            showing: Showing::Warning(Start::AsAsked),
            ..self
        }
    }

    #[must_use]
    pub fn with_dare(self, dare: Dare) -> Self {
        Self {
            dare: Some(dare),
            choices: RunChoices::default(),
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
            &mut Showing::Warning(start) => self.warn(frontend, start)?,
            Showing::Keypad(keypad) => match keypad.run(frontend)? {
                Typed::Seed(seed) => Choice::Start(Start::Seed(seed)),
                Typed::Nothing => Choice::Stay,
            },
        };
        self.act_on(choice, frontend, catalog, store)
    }

    /// Another tab may have played on since the lobby opened, so the store has the last word.
    fn act_on(
        &mut self,
        choice: Choice,
        frontend: &mut Frontend,
        catalog: &Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        match choice {
            Choice::Ship(index) => {
                let run = Run::alone(&self.level, RunChoices::default());
                store.save.settings.ship = run.ships(catalog.library()).get(index).cloned();
            }
            Choice::Tier(tier) => self.tier = Some(tier),
            Choice::OpenCode => return Some(Transition::Over(Route::Paste)),
            Choice::TypeSeed => self.show(Showing::Keypad(Keypad::default())),
            Choice::Stay => self.show(Showing::Choices),
            Choice::Start(start) => {
                self.look_at_saved(store);
                if self.saved.is_empty() {
                    return self.route(start, catalog, &store.save).map(Transition::To);
                }
                self.show(Showing::Warning(start));
            }
            Choice::Replace(start) => {
                if store.abandon_voyage(self.saved.first()?).is_ok() {
                    return self.route(start, catalog, &store.save).map(Transition::To);
                }
                frontend.toasts.show(GONE_ON_ELSEWHERE.into());
                self.look_at_saved(store);
                self.show(Showing::Choices);
            }
            Choice::Resume(index) => {
                let replay = &self.saved[index].replay;
                let run = Run::alone(&replay.setup.content.id, self.choices.clone());
                return Some(Transition::To(Route::Resume {
                    run,
                    id: replay.run_id(),
                }));
            }
            Choice::Leave => return Some(Transition::To(Route::Title)),
        }
        None
    }

    fn show(&mut self, showing: Showing) {
        self.showing = showing;
        self.menu = Menu::default();
        self.age = 0.0;
    }

    fn offer(&mut self, frontend: &mut Frontend, catalog: &Catalog, save: &Save) -> Option<Choice> {
        let Ok(Level::Voyage(def)) = catalog.library().level(&self.level) else {
            return Some(Choice::Leave);
        };
        let standing = Standing::new(def, catalog.record_id(&self.level), save);
        let tier = *self.tier.get_or_insert(standing.open_tier);

        let buttons = self.buttons(&standing, tier);
        let hangar = Hangar::new(frontend.canvas.screen(), buttons.len());
        let mut items = Vec::new();
        for (index, (choice, label)) in buttons.iter().enumerate() {
            items.push(Item::new(
                *choice,
                hangar.button_area(index, buttons.len()),
                label,
            ));
        }

        let ships = &catalog.library().pack().ships;
        let chosen = save.settings.ship_among(&def.ships);
        let focus = self.menu.focus.and_then(|index| buttons.get(index));
        let mut news = Vec::new();
        if let Some(ship) = chosen.map(|id| &ships[id]) {
            news.push(prose(&tr!(
                "{name}: {description} {on_board}",
                name = ship.name,
                description = ship.description,
                on_board = ship.on_board
            )));
        }
        news.extend(self.news(&standing, tier, focus.map(|(choice, _)| *choice), catalog));

        let time = frontend.comfort.drift(self.age);
        hangar.draw(&mut frontend.canvas, &def.name, &news);
        for (index, id) in def.ships.iter().enumerate() {
            let berth = hangar.berth(index, def.ships.len());
            let selected = chosen == Some(id);
            draw_berth(&mut frontend.canvas, &ships[id], berth, selected, time);
            items.push(Item {
                bare: true,
                selected,
                ..Item::new(Choice::Ship(index), berth, &ships[id].name)
            });
        }

        frontend.announcer.heading([def.name.as_str(), &def.idea]);
        let lines: Vec<&str> = news.iter().map(|(text, _)| text.as_str()).collect();
        frontend.status.message = Some(joined(lines, "\n"));
        let chosen = self.menu.run(frontend, &items);
        chosen.or(frontend.input.backs_out().then_some(Choice::Leave))
    }

    /// The ladder and the endless form show only once a win has opened them.
    fn buttons(&self, standing: &Standing, tier: u32) -> Vec<(Choice, String)> {
        let mut buttons = Vec::new();
        if self.dare.is_some() {
            buttons.push((Choice::Start(Start::Dare), "Accept".into()));
        }
        for (index, label) in RESUME_LABELS.into_iter().take(self.saved.len()).enumerate() {
            buttons.push((Choice::Resume(index), label.into()));
        }

        buttons.push((
            Choice::Start(Start::Seed(self.new_seed)),
            "New voyage".into(),
        ));
        if standing.open_tier > 0 {
            let next = (tier + 1) % (standing.open_tier + 1);
            buttons.push((Choice::Tier(next), tr!("Tier {tier}", tier)));
        }
        buttons.push((Choice::Start(Start::Daily), "Daily".into()));
        if standing.has_endless {
            buttons.push((Choice::Start(Start::Endless), "Endless".into()));
        }
        buttons.extend([
            (Choice::TypeSeed, "Type a seed".into()),
            (Choice::OpenCode, "Open a code".into()),
            (Choice::Leave, "Back".into()),
        ]);
        buttons
    }

    /// What there is to know about the button that has the focus.
    fn news(
        &self,
        standing: &Standing,
        tier: u32,
        focus: Option<Choice>,
        catalog: &Catalog,
    ) -> Vec<Paragraph> {
        match (focus, &self.dare) {
            (Some(Choice::Start(Start::Dare)), Some(dare)) => {
                let text = tr!(
                    "A challenge: beat {score} on seed {seed} at tier {tier}, in their ship.",
                    score = grouped(dare.score),
                    seed = dare.seed,
                    tier = dare.tier
                );
                vec![(text, GOLD)]
            }
            (Some(Choice::Resume(index)), _) => {
                let summary = &self.saved[index].replay.end;
                let stop = summary.stops.unwrap_or(1);
                vec![(
                    tr!(
                        "Saved at stop {stop}, with {score} points.",
                        stop,
                        score = grouped(summary.score)
                    ),
                    GOLD,
                )]
            }
            (Some(Choice::Start(Start::Daily)), _) => standing.of_daily(today()),
            (Some(Choice::Start(Start::Endless)), _) => {
                standing.of_endless(&catalog.record_id(&self.endless_level()), tier)
            }
            _ => standing.of_tier(tier),
        }
    }

    fn endless_level(&self) -> String {
        format!("{}{ENDLESS_SUFFIX}", self.level)
    }

    /// The run that a start leads to, and its seed.
    fn route(&self, start: Start, catalog: &Catalog, save: &Save) -> Option<Route> {
        let Ok(Level::Voyage(def)) = catalog.library().level(&self.level) else {
            return None;
        };
        let mut choices = RunChoices {
            ship: save.settings.ship_among(&def.ships).cloned(),
            tier: self.tier.unwrap_or(0),
            unlocked: Some(def.unlocks_after(save.logbook.total(Total::Stops))),
            to_beat: None,
            ..self.choices.clone()
        };

        let (run, seed) = match start {
            Start::Seed(seed) => (Run::alone(&self.level, choices), seed),
            Start::Endless => (Run::alone(&self.endless_level(), choices), self.new_seed),
            Start::Daily => {
                choices.tier = 0;
                (Run::alone(&self.level, choices), today().seed())
            }
            Start::Dare => self.dare.as_ref().map(|dare| (dare.run(), dare.seed))?,
            Start::AsAsked => (
                Run::alone(&self.asked_level, self.choices.clone()),
                self.new_seed,
            ),
        };
        Some(Route::PlaySeed { run, seed })
    }

    fn warn(&mut self, frontend: &mut Frontend, start: Start) -> Option<Choice> {
        let buttons = vec![
            (Choice::Stay, "Keep it".into()),
            (Choice::Replace(start), "Start anew".into()),
        ];
        let dialog = Dialog {
            text: "A new voyage ends the one that is saved.",
            ..Dialog::new("Abandon it?", ORANGE, buttons)
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        chosen.or(frontend.input.backs_out().then_some(Choice::Stay))
    }
}

fn today() -> Daily {
    Daily::at(platform::unix_seconds())
}
