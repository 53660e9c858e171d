//! Before a stage: the choice of difficulty and rules, and of a boss phase to practise.

use pegnova::content::Level;
use pegnova::content::Library;
use pegnova::math::vec2;
use pegnova::run::{Run, RunChoices};
use pegnova::save::Save;
use pegnova::sim::{Difficulty, Drill};

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::{Rect, Style};
use crate::app::ui::Frontend;

use crate::app::skin::{self, CAPTION, INK, MUTED, NIGHT, TARGET};
use crate::app::ui::{Item, Menu};

const GAP: f32 = 6.0;

#[derive(Clone)]
enum Choice {
    Start(Option<Drill>),
    Difficulty(Difficulty),
    Preset(String),
    Back,
}

/// A caption, and each of its choices with a label and whether it is in force.
type Row = (&'static str, Vec<(Choice, String, bool)>);

pub struct Briefing {
    run: Run,
    menu: Menu,
}

impl Briefing {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            menu: Menu::focused_on(0),
        }
    }

    fn rows(&self, library: &Library, save: &Save, preset: &str) -> Vec<Row> {
        let Save {
            settings, progress, ..
        } = save;
        let difficulty = |it: Difficulty| {
            let (first, rest) = it.name().split_at(1);
            (
                Choice::Difficulty(it),
                first.to_uppercase() + rest,
                it == settings.difficulty,
            )
        };
        let presets = &library.pack().presets;
        let rules = |id: &String| {
            (
                Choice::Preset(id.clone()),
                presets[id].name.clone(),
                id == preset,
            )
        };
        let reached = progress
            .record(self.run.level())
            .map_or(0, |record| record.phases_reached);
        let practice = |phase| {
            (
                Choice::Start(Some(Drill::Practice { phase })),
                format!("Phase {}", phase + 1),
                false,
            )
        };
        let mut rows = vec![
            ("Difficulty", Difficulty::ALL.map(difficulty).into()),
            (
                "Rules",
                self.run.campaign().presets.iter().map(rules).collect(),
            ),
            (
                "Practise boss",
                (0..reached).map(practice).collect::<Vec<_>>(),
            ),
        ];
        rows.retain(|(_, choices)| !choices.is_empty());
        rows
    }
}

impl Briefing {
    /// The run may no longer be there.
    pub fn reload(&self) -> Transition {
        Transition::To(Route::Select(Some(self.run.campaign().clone())))
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        library: &Library,
        save: &mut Save,
    ) -> Option<Transition> {
        frontend.status.scene = "briefing";
        frontend.status.level = Some(self.run.level().into());
        draw_menu_sky(frontend);
        let campaign = self.run.campaign().clone();
        let chosen = save
            .settings
            .preset
            .as_ref()
            .filter(|id| campaign.presets.contains(id));
        let preset = chosen.unwrap_or(&campaign.presets[0]).clone();
        let rows = self.rows(library, save, &preset);

        let canvas = &mut frontend.canvas;
        let settings = &mut save.settings;
        let screen = canvas.screen();
        // On a short screen, captions go beside their rows instead of above them.
        let short = screen.height() < 540.0;
        let (padding, caption_height, head) = if short {
            (12.0, 0.0, 50.0)
        } else {
            (22.0, 30.0, 66.0)
        };
        let height =
            2.0 * padding + head + (TARGET + GAP + caption_height) * rows.len() as f32 + head - 4.0
                + TARGET;
        let area = Rect::around(
            screen.centre(),
            vec2((screen.width() - 12.0).min(620.0), height),
        );
        let inner = area.inset(padding.min(area.width() / 30.0));
        canvas.fill(screen, NIGHT.fade(0.3));
        skin::panel(canvas, area);
        let (left, mut top) = (inner.min.x, area.min.y + padding);
        canvas.text(
            &format!(
                "{} · STAGE {}",
                campaign.name.to_uppercase(),
                self.run.index() + 1
            ),
            vec2(left, top + 6.0),
            CAPTION,
        );
        let name = library.level(self.run.level()).map_or("", Level::name);
        canvas.text(
            name,
            vec2(left, top + head * 0.6),
            Style::new(head * 0.52, INK).fitted(inner.width()),
        );
        top += head;

        let actions = Rect::new(left, area.max.y - padding - TARGET, inner.width(), TARGET);
        let mut items = vec![
            Item::new(Choice::Start(None), actions.column(1, 2, GAP), "Launch"),
            Item::new(Choice::Back, actions.column(0, 2, GAP), "Back"),
        ];
        for (caption, choices) in rows {
            canvas.text(
                &caption.to_uppercase(),
                vec2(left, top + if short { TARGET / 2.0 } else { 16.0 }),
                CAPTION,
            );
            let indent = if short { 140.0 } else { 0.0 };
            let (row, count) = (
                Rect::new(
                    left + indent,
                    top + caption_height,
                    inner.width() - indent,
                    TARGET,
                ),
                choices.len(),
            );
            top = row.max.y + GAP;
            if matches!(choices[0].0, Choice::Preset(_)) {
                let style = Style::new(
                    if area.width() < 500.0 { 13.0 } else { 15.0 },
                    MUTED.mix(INK, 0.4),
                );
                let lines = canvas.wrap(
                    &library.pack().presets[&preset].description,
                    row.width(),
                    style,
                );
                canvas.lines(
                    &lines[..lines.len().min(if short { 2 } else { 3 })],
                    vec2(row.min.x, top),
                    style,
                );
                top += head - 8.0;
            }
            let place = |(index, (choice, label, selected))| Item {
                selected,
                ..Item::new(choice, row.column(index, count, GAP), label)
            };
            items.extend(choices.into_iter().enumerate().map(place));
        }

        match self
            .menu
            .run(frontend, &items)
            .or(frontend.input.backs_out().then_some(Choice::Back))
        {
            Some(Choice::Start(drill)) => {
                let choices = RunChoices {
                    preset: Some(preset),
                    drill,
                    difficulty: settings.difficulty,
                    powerups: None,
                };
                return Some(Transition::To(Route::Play(Run::new(
                    campaign,
                    self.run.index(),
                    choices,
                ))));
            }
            Some(Choice::Back) => return Some(Transition::To(Route::Select(Some(campaign)))),
            Some(Choice::Difficulty(difficulty)) => settings.difficulty = difficulty,
            Some(Choice::Preset(id)) => settings.preset = Some(id),
            None => {}
        }
        number_row(&frontend.input, library)
    }
}
