//! After the last level of a campaign: fireworks, a few words, and the total.

use pegnova::content::Library;
use pegnova::language::{grouped, tr};
use pegnova::run::{Progress, Record, Run};
use pegnova::theme::{particles, sounds};

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::Color;
use crate::app::skin::{CYAN, GOLD, GREEN, ORANGE};
use crate::app::ui::{Counter, Dialog, Frontend, Menu};
use crate::app::view::Effects;
use crate::app::view::hud::describe_best;

/// The time from one firework to the next.
const FIREWORK_SECONDS: f32 = 0.22;
const FIREWORK_COLORS: [Color; 4] = [GOLD, CYAN, ORANGE, GREEN];
/// The total takes this many times as long to count up as a score does in play.
const COUNTING_SLOWNESS: f32 = 3.0;

#[derive(Clone, Copy)]
enum Choice {
    Select,
    Title,
}

pub struct Ending {
    run: Run,
    total: u64,
    /// No run through the campaign had come to as much.
    is_best: bool,
    /// The total as it is shown, on its way up.
    counter: Counter,
    effects: Effects,
    menu: Menu,
    age: f32,
}

impl Ending {
    pub fn new(frontend: &Frontend, run: Run, total: u64, is_best: bool) -> Self {
        Self {
            run,
            total,
            is_best,
            counter: Counter(0),
            effects: Effects::new(frontend.pack.clone()),
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
    ) -> Option<Transition> {
        frontend.status.scene = "ending";
        frontend.status.total = self.total;
        self.advance(frontend);

        draw_menu_sky(frontend);
        let chosen = self.run_dialog(frontend, progress);
        let screen = frontend.canvas.screen();
        self.effects.draw(&mut frontend.canvas, screen);

        let route = match chosen {
            Some(Choice::Select) => Route::Select(Some(self.run.campaign().clone())),
            Some(Choice::Title) => Route::Title,
            None if frontend.input.backs_out() => Route::Title,
            None => return number_row(&frontend.input, library),
        };
        Some(Transition::To(route))
    }

    fn advance(&mut self, frontend: &mut Frontend) {
        let seconds = frontend.seconds;
        let fired = self.fireworks_due();
        self.age += seconds;
        if self.fireworks_due() > fired {
            self.let_off_firework(frontend, FIREWORK_COLORS[fired % FIREWORK_COLORS.len()]);
        }

        self.effects.update(seconds);
        self.counter.follow(self.total, seconds / COUNTING_SLOWNESS);
    }

    fn fireworks_due(&self) -> usize {
        (self.age / FIREWORK_SECONDS) as usize
    }

    fn let_off_firework(&mut self, frontend: &mut Frontend, color: Color) {
        let random_share = || -> f32 { frontend.rng.gen_range(0.05, 0.95) };
        let across = random_share();
        let down = random_share();
        let radius = 12.0 + 16.0 * random_share();

        let at = frontend.canvas.screen().at(across, down);
        frontend.audio.play(sounds::FIREWORK);
        self.effects.play(particles::FIREWORK, at, radius, color);
    }

    fn run_dialog(&mut self, frontend: &mut Frontend, progress: &Progress) -> Option<Choice> {
        let campaign = self.run.campaign();
        let levels = &campaign.levels;
        let won = levels.iter().filter(|id| progress.is_won(id)).count();

        let title = if won == levels.len() {
            tr!("{campaign} complete", campaign = campaign.name)
        } else {
            "The last level falls".into()
        };
        let total_name = if self.is_best {
            "Total score · a new best"
        } else {
            "Total score"
        };
        let mut rows = vec![
            (
                "Levels won".into(),
                tr!("{won} of {all}", won, all = levels.len()),
            ),
            (total_name.into(), grouped(self.counter.0)),
        ];
        if let Some(best) = progress.totals(campaign).and_then(Record::highest)
            && !self.is_best
        {
            rows.push(("Record".into(), describe_best(best)));
        }
        let buttons = vec![
            (Choice::Select, "Level select".into()),
            (Choice::Title, "Title".into()),
        ];

        let dialog = Dialog {
            text: &campaign.ending,
            rows,
            width: 500.0,
            ..Dialog::new(&title, GOLD, buttons)
        };
        dialog.run(frontend, &mut self.menu, self.age)
    }
}
