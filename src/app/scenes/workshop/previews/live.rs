//! A definition at work in a small game, with a ship that follows the pointer.

use pegnova::content::Section;
use pegnova::editor::{Trial, capitalised, showcase};
use pegnova::sim::Difficulty;

use super::model::{Model, has_model};
use super::preview::{GAP, Preview, stepper};
use crate::app::game_preview::{GamePreview, Hand};
use crate::app::gfx::{Rect, Style, Transform};
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::skin::INK;
use crate::app::ui::{Look, Ui};

/// The most of the room that the model takes from the game.
const MODEL_SHARE: f32 = 0.5;
/// This much of a boss's entrance is left out, so that each edit shows at once.
const BOSS_ENTRANCE_SECONDS: f32 = 2.3;

#[derive(Default)]
pub struct LivePreview {
    game: Option<GamePreview>,
    /// The review and the trial that the game was started for.
    subject: Option<(u64, Trial)>,
    /// Left unset, the ship fires only where it is the ship's own doing that is on show.
    fires: Option<bool>,
    model: Model,
}

impl Preview for LivePreview {
    fn help(&self) -> &'static str {
        "Press on the field to lead the ship, and drag any gold points. Test lets you play it."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, trial: &mut Trial, area: Rect) {
        let section = open.draft().kind.section();
        let mut area = self.run_buttons(ui, section, trial, area);
        if let Some(boss) = open.review.pack.bosses.get(&open.id)
            && section == Section::Boss
        {
            let (row, rest) = area.split_top(ui.target(28.0), GAP);
            trial.phase = trial.phase.min(boss.phases.len() - 1);
            stepper(
                ui,
                "Phase",
                &boss.phases[trial.phase].name,
                &mut trial.phase,
                boss.phases.len(),
                row,
            );
            area = rest;
        }

        if has_model(section) {
            let (model, rest) = if area.width() > area.height() {
                area.split_left(MODEL_SHARE * area.width(), GAP)
            } else {
                area.split_top(0.8 * MODEL_SHARE * area.height(), GAP)
            };
            self.model.run(ui, open, trial, model);
            area = rest;
        }

        self.restart_if_stale(open, *trial);
        self.run_game(ui, open, area);
    }
}

impl LivePreview {
    fn fires(&self, section: Section) -> bool {
        let is_ships_own = [
            Section::ShipModel,
            Section::WeaponSet,
            Section::Rules,
            Section::Effect,
            Section::Relic,
        ];
        self.fires.unwrap_or(is_ships_own.contains(&section))
    }

    /// Returns the room that is left.
    fn run_buttons(
        &mut self,
        ui: &mut Ui,
        section: Section,
        trial: &mut Trial,
        area: Rect,
    ) -> Rect {
        let (bar, rest) = area.split_top(ui.target(28.0), GAP);
        let (bar, _) = bar.split_left(bar.width().min(520.0), 0.0);
        let count = Difficulty::ALL.len() + 2;

        for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let hint = format!("Show it at rank {}.", difficulty.rank());
            let look = Look::lit(trial.difficulty == difficulty);
            if ui.button(
                &capitalised(difficulty.name()),
                bar.column(index, count, 4.0),
                look,
                &hint,
            ) {
                trial.difficulty = difficulty;
            }
        }

        let fires = self.fires(section);
        if ui.button(
            "Shoot",
            bar.column(count - 2, count, 4.0),
            Look::lit(fires),
            "Have the ship fire.",
        ) {
            self.fires = Some(!fires);
        }
        if ui.button(
            "Restart",
            bar.column(count - 1, count, 4.0),
            Look::Plain,
            "Start again, on another seed.",
        ) {
            trial.seed += 1;
        }
        rest
    }

    fn restart_if_stale(&mut self, open: &OpenDraft, trial: Trial) {
        let subject = Some((open.reviews, trial));
        if self.subject == subject || open.history.is_dragging() {
            return;
        }
        self.subject = subject;

        if let Ok(library) = &open.review.library
            && let Ok(setup) = showcase(library, open.draft().kind.section(), &open.id, trial)
        {
            let hand = self.game.take().and_then(|game| game.hand);
            let game = self.game.insert(GamePreview::new(setup, &open.review.pack));
            game.hand = hand;
            if open.draft().kind.section() == Section::Boss {
                game.skip(BOSS_ENTRANCE_SECONDS);
            }
        }
    }

    fn run_game(&mut self, ui: &mut Ui, open: &OpenDraft, area: Rect) {
        let section = open.draft().kind.section();
        let fires = self.fires(section);
        let Some(preview) = &mut self.game else {
            return;
        };

        let size = preview.game().level().size();
        let field = area.fit(size);
        let led_to = if ui.mouse.holds(field) {
            ui.mouse.at
        } else {
            None
        };
        let led_to = led_to.map(|at| Transform::showing(Rect::of_size(size), field).undo(at));
        if section != Section::Relic {
            let target = led_to.or(preview.hand.and_then(|hand| hand.target));
            preview.hand = Some(Hand { target, fires });
        }

        preview.play(ui.frontend.seconds);
        preview.draw_field(&mut ui.frontend.canvas, field);
        ui.frontend.status.set_field(field);
        ui.frontend.status.describe(&open.id, preview.game());

        let reading = match section {
            Section::Relic => format!("Times that it has acted: {}", preview.relic_acts),
            Section::ShipModel | Section::WeaponSet => preview.reading(),
            Section::Enemy | Section::Boss | Section::Pattern => {
                format!("Bullets: {}", ui.frontend.status.bullets)
            }
            _ => return,
        };
        let style = Style::new(14.0, INK).shadowed();
        ui.frontend.canvas.text(&reading, field.min + 12.0, style);
    }
}
