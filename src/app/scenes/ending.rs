//! After the last level of a campaign: fireworks, a few words, and the total.

use std::sync::Arc;

use pegnova::run::Run;

use super::select::Select;
use super::title::Title;
use super::{Scene, Transition, draw_menu_sky, number_row, to};
use crate::app::Context;

use crate::app::ui::skin::{CYAN, GOLD, GREEN, ORANGE};
use crate::app::ui::{Counter, Dialog, Menu, grouped};
use crate::app::view::Effects;

const FIREWORK_SECONDS: f32 = 0.22;

pub struct Ending {
    run: Run,
    total: u64,
    counter: Counter,
    effects: Effects,
    menu: Menu,
    age: f32,
}

impl Ending {
    pub fn new(context: &Context, run: Run, total: u64) -> Self {
        let effects = Effects::new(Arc::new(context.library.pack().clone()));
        Self {
            run,
            total,
            counter: Counter(0),
            effects,
            menu: Menu::default(),
            age: 0.0,
        }
    }
}

impl Scene for Ending {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        (context.status.scene, context.status.total) = ("ending", self.total);
        let (screen, before) = (
            context.canvas.screen(),
            (self.age / FIREWORK_SECONDS) as usize,
        );
        self.age += context.seconds;
        if (self.age / FIREWORK_SECONDS) as usize > before {
            let [x, y, size] = [(); 3].map(|()| context.rng.gen_range(0.05, 0.95));
            context.audio.play("pop");
            self.effects.play(
                "firework",
                screen.at(x, y),
                12.0 + 16.0 * size,
                [GOLD, CYAN, ORANGE, GREEN][before % 4],
            );
        }
        self.effects.update(context.seconds);
        draw_menu_sky(context);

        let campaign = self.run.campaign().clone();
        let won = campaign
            .levels
            .iter()
            .filter(|level| context.store.save.progress.is_won(level))
            .count();
        let title = if won == campaign.levels.len() {
            format!("{} complete", campaign.name)
        } else {
            "The last level falls".into()
        };
        let rows = vec![
            (
                "Levels won".into(),
                format!("{won} of {}", campaign.levels.len()),
            ),
            (
                "Total score".into(),
                grouped(self.counter.follow(self.total, context.seconds / 3.0)),
            ),
        ];
        let dialog = Dialog::new(
            &title,
            GOLD,
            vec![(true, "Level select".into()), (false, "Title".into())],
        );
        let chosen = Dialog {
            text: &campaign.ending,
            rows,
            width: 500.0,
            ..dialog
        }
        .run(context, &mut self.menu, self.age);
        self.effects.draw(&mut context.canvas, screen);
        match chosen.or(context.input.backs_out().then_some(false)) {
            Some(true) => to(Select::new(Some(campaign))),
            Some(false) => to(Title::new(context)),
            None => number_row(context),
        }
    }
}
