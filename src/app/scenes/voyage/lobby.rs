//! Before a voyage: take up the saved one, or start a new, a daily or a chosen one.

use pegnova::content::Level;
use pegnova::replay::Recording;
use pegnova::run::{Daily, Run};

use super::keypad::{Keypad, Typed};
use crate::app::Context;
use crate::app::scenes::title::Title;
use crate::app::scenes::{Play, Scene, Transition, draw_menu_sky, play_seed, to};
use crate::app::ui::skin::{CYAN, ORANGE};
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

/// Goes straight into a voyage, unless that would end a different one that is saved.
pub fn open(context: &mut Context, run: Run) -> Box<dyn Scene> {
    let (mut lobby, asked) = (Lobby::new(context, run), context.launch.seed);
    let wanted = |saved: &mut Recording| {
        saved.setup().content.id == lobby.run.level()
            && asked.is_none_or(|seed| seed == saved.setup().seed)
    };
    match lobby.saved.take_if(wanted) {
        Some(saved) => Box::new(Play::new(context, lobby.run, saved)),
        None if lobby.saved.is_none() => play_seed(context, lobby.run, lobby.new_seed),
        None => Box::new(Lobby {
            showing: Showing::Warning(lobby.new_seed),
            ..lobby
        }),
    }
}

impl Lobby {
    pub fn new(context: &mut Context, run: Run) -> Self {
        let saved = if context.launch.bot.is_some() {
            Ok(None)
        } else {
            context.store.voyage()
        };
        let saved = saved.unwrap_or_else(|error| {
            context.toasts.warn(format!(
                "The saved voyage cannot be opened, and will be set aside: {error}"
            ));
            None
        });
        let new_seed = context
            .launch
            .seed
            .unwrap_or_else(|| (context.rng.rand() % NEW_SEEDS).into());
        Self {
            run,
            saved,
            new_seed,
            showing: Showing::Choices,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    fn offer(&mut self, context: &mut Context) -> Option<Choice> {
        let (id, today) = (
            self.run.level(),
            Daily::at(macroquad::miniquad::date::now() as u64),
        );
        let best = |id: &str| {
            let record = context.store.save.progress.record(id);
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
        let level = context.library.level(id).ok().cloned();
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
        .run(context, &mut self.menu, self.age);
        chosen.or(context.input.backs_out().then_some(Choice::Back))
    }

    fn warn(&mut self, context: &mut Context, seed: u64) -> Option<Choice> {
        let buttons = vec![
            (Choice::Stay, "Keep it".into()),
            (Choice::Replace(seed), "Start anew".into()),
        ];
        let dialog = Dialog {
            text: "A new voyage ends the one that is saved.",
            ..Dialog::new("Abandon it?", ORANGE, buttons)
        };
        dialog
            .run(context, &mut self.menu, self.age)
            .or(context.input.backs_out().then_some(Choice::Stay))
    }

    fn show(&mut self, showing: Showing) -> Option<Transition> {
        (self.showing, self.menu, self.age) = (showing, Menu::default(), 0.0);
        None
    }
}

impl Scene for Lobby {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.status.scene = "voyage";
        self.age += context.seconds;
        draw_menu_sky(context);
        let choice = match &mut self.showing {
            Showing::Choices => self.offer(context)?,
            &mut Showing::Warning(seed) => self.warn(context, seed)?,
            Showing::Keypad(keypad) => match keypad.run(context)? {
                Typed::Seed(seed) => Choice::Start(seed),
                Typed::Nothing => Choice::Stay,
            },
        };
        match choice {
            Choice::Resume => {
                let saved = self.saved.take()?;
                to(Play::new(context, self.run.clone(), saved))
            }
            Choice::Start(seed) if self.saved.is_some() => self.show(Showing::Warning(seed)),
            Choice::Start(seed) | Choice::Replace(seed) => {
                Some(Transition::To(play_seed(context, self.run.clone(), seed)))
            }
            Choice::Type => self.show(Showing::Keypad(Keypad::default())),
            Choice::Stay => self.show(Showing::Choices),
            Choice::Back => to(Title::new(context)),
        }
    }
}
