//! After the last level of a campaign: fireworks, a few words, and the total.

use pegnova::content::Library;
use pegnova::run::Progress;
use pegnova::theme::particles;
use pegnova::theme::sounds;

use pegnova::run::Run;

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::ui::Frontend;

use crate::app::skin::{CYAN, GOLD, GREEN, ORANGE};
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
    pub fn new(frontend: &Frontend, run: Run, total: u64) -> Self {
        let effects = Effects::new(frontend.pack.clone());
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

impl Ending {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
    ) -> Option<Transition> {
        (frontend.status.scene, frontend.status.total) = ("ending", self.total);
        let (screen, before) = (
            frontend.canvas.screen(),
            (self.age / FIREWORK_SECONDS) as usize,
        );
        self.age += frontend.seconds;
        if (self.age / FIREWORK_SECONDS) as usize > before {
            let [x, y, size] = [(); 3].map(|()| frontend.rng.gen_range(0.05, 0.95));
            frontend.audio.play(sounds::FIREWORK);
            self.effects.play(
                particles::FIREWORK,
                screen.at(x, y),
                12.0 + 16.0 * size,
                [GOLD, CYAN, ORANGE, GREEN][before % 4],
            );
        }
        self.effects.update(frontend.seconds);
        draw_menu_sky(frontend);

        let campaign = self.run.campaign().clone();
        let won = campaign
            .levels
            .iter()
            .filter(|level| progress.is_won(level))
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
                grouped(self.counter.follow(self.total, frontend.seconds / 3.0)),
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
        .run(frontend, &mut self.menu, self.age);
        self.effects.draw(&mut frontend.canvas, screen);
        match chosen.or(frontend.input.backs_out().then_some(false)) {
            Some(true) => Some(Transition::To(Route::Select(Some(campaign)))),
            Some(false) => Some(Transition::To(Route::Title)),
            None => number_row(&frontend.input, library),
        }
    }
}
