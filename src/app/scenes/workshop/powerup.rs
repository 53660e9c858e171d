//! The powerup lab: a powerup's form, a stack of powerups to hold, and both games showing the result.

use pegnova::content::{Error, Library};
use pegnova::editor::{self, preview_setups};
use pegnova::math::vec2;
use pegnova::replay::Recording;

use super::editor::Editor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::powerup_preview::PowerupPreview;
use crate::app::gfx::Rect;
use crate::app::skin::{self, CAPTION};
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Look, Ui};

pub struct PowerupEditor {
    form: FormView,
    /// How many copies of the draft are held, and the other powerups, once for each copy.
    own_copies: usize,
    others: Vec<String>,
    first_tile: usize,
    previews: Vec<PowerupPreview>,
    /// The review and the loadout that the grounds show.
    shown: Option<(u64, Vec<String>)>,
}

impl Default for PowerupEditor {
    fn default() -> Self {
        Self {
            form: FormView::opened(),
            own_copies: 1,
            others: Vec::new(),
            first_tile: 0,
            previews: Vec::new(),
            shown: None,
        }
    }
}

impl PowerupEditor {
    fn loadout(&self, id: &str) -> Vec<String> {
        std::iter::repeat_n(id.to_owned(), self.own_copies)
            .chain(self.others.iter().cloned())
            .collect()
    }

    fn stack(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        skin::panel(&mut ui.frontend.canvas, area);
        let (head, tiles) = area.inset(7.0).split_top(24.0, 4.0);
        ui.frontend
            .canvas
            .text("STACK", head.at(0.0, 0.5) + vec2(4.0, 0.0), CAPTION);
        let (buttons, look) = (
            head.split_right(200.0, 0.0).1,
            Look::enabled(!self.others.is_empty()),
        );
        if ui.button(
            "Combine",
            buttons.column(0, 2, 4.0),
            look,
            "Add the effects of the stacked powerups to yours.",
        ) {
            let (others, body) = (std::mem::take(&mut self.others), open.draft().body());
            open.history
                .edit(|file| editor::combine(file, &body, &others, &open.review.pack));
        }
        if ui.button(
            "Clear",
            buttons.column(1, 2, 4.0),
            look,
            "Hold only your own powerup.",
        ) {
            self.others.clear();
        }
        let mut powerups: Vec<_> = open.review.pack.powerups.iter().collect();
        powerups.sort_by_key(|(id, _)| **id != open.id);
        let columns = ((tiles.width() - 10.0) / 32.0) as usize;
        let step =
            ((tiles.width() - 10.0) / columns.min(powerups.len()) as f32).min(tiles.height() + 3.0);
        ui.scroll(
            tiles,
            &mut self.first_tile,
            powerups.len().div_ceil(columns),
            1,
        );
        for (index, (id, powerup)) in powerups
            .into_iter()
            .skip(self.first_tile * columns)
            .take(columns)
            .enumerate()
        {
            let tile = Rect::new(
                tiles.min.x + step * index as f32,
                tiles.min.y,
                step - 3.0,
                tiles.height(),
            );
            let held = self.loadout(&open.id).iter().filter(|it| *it == id).count();
            ui.explain(
                tile,
                &format!(
                    "{}: click to hold one more, up to {}. {}",
                    powerup.name, powerup.max_stack.0, powerup.description
                ),
            );
            if ui.face(
                &powerup.name,
                Some(&held.to_string()),
                tile,
                Look::lit(held > 0),
            ) {
                match (*id == open.id, held < powerup.max_stack.0 as usize) {
                    (true, more) => self.own_copies = if more { held + 1 } else { 0 },
                    (false, true) => self.others.push(id.clone()),
                    (false, false) => self.others.retain(|it| it != id),
                }
            }
            let radius = (tile.size().min_element() * 0.4).min(16.0);
            ui.frontend
                .canvas
                .faded(if held > 0 { 1.0 } else { 0.55 }, |canvas| {
                    powerup_tile(canvas, &powerup.icon, held as u32, tile.centre(), radius);
                });
        }
    }
}

impl Editor for PowerupEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        ui.help = "Add effects on the right, or click powerups to stack them. Test lets you fly the range yourself.".into();
        let (rest, panel) = area.split_right((area.width() * 0.28).clamp(262.0, 340.0), 6.0);
        skin::panel(&mut ui.frontend.canvas, panel);
        self.form
            .run(ui, open, &[open.draft().body()], panel.inset(7.0));
        let (fields, stack) = rest.split_bottom(84.0, 6.0);
        self.stack(ui, open, stack);
        let wanted = (open.reviews, self.loadout(&open.id));
        if self.shown.as_ref() != Some(&wanted) {
            // While the draft is faulty, its last good version goes on being shown.
            if let Ok(setups) = open
                .review
                .library
                .clone()
                .and_then(|library| preview_setups(&library, &wanted.1))
            {
                self.previews = setups
                    .map(|setup| PowerupPreview::new(setup, &open.review.pack))
                    .into();
            }
            self.shown = Some(wanted);
        }
        let mut readings = Vec::new();
        for (index, preview) in self.previews.iter_mut().enumerate() {
            readings.push(preview.run(ui.frontend, fields.column(index, 2, 6.0)));
        }
        ui.frontend.status.message = Some(readings.join("\n"));
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Recording, Error> {
        preview_setups(library, &self.loadout(id)).map(|[range, _]| Recording::new(range))
    }
}
