//! Before a stage: the choice of ship, difficulty and rules, or of a part of it to practise.

mod layout;

use pegnova::content::{Level, Library};
use pegnova::language::{capitals, tr};
use pegnova::math::vec2;
use pegnova::run::{Progress, Run, RunChoices};
use pegnova::save::{Save, Settings};
use pegnova::sim::{Difficulty, Drill};

use self::layout::{BriefingLayout, GAP};
use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, INK, MUTED, NIGHT};
use crate::app::ui::{Frontend, Item, Menu};

const SECTIONS_IN_A_ROW: usize = 3;
/// In a panel narrower than this, descriptions are in smaller text.
const NARROW_PANEL: f32 = 500.0;

#[derive(Clone)]
enum Choice {
    Start(Option<Drill>),
    Difficulty(Difficulty),
    Preset(String),
    Ship(String),
    ShowPractice,
    Back,
}

/// A caption, and the buttons to choose between.
struct Row<'a> {
    caption: &'static str,
    buttons: Vec<Button>,
    /// What the choice in force means.
    description: Option<&'a str>,
}

struct Button {
    choice: Choice,
    label: String,
    /// It is the choice in force.
    selected: bool,
}

pub struct Briefing {
    run: Run,
    /// It offers what can be practised, in place of the usual choices.
    shows_practice: bool,
    menu: Menu,
}

impl Briefing {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            shows_practice: false,
            menu: Menu::focused_on(0),
        }
    }

    /// The run may no longer be there.
    pub fn reload(&self) -> Transition {
        self.back_to_select()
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

        let items = self.draw(&mut frontend.canvas, library, save);
        let chosen = self.menu.run(frontend, &items);

        self.draw_ships(&mut frontend.canvas, library, &items);

        let settings = &mut save.settings;
        match chosen.or(frontend.input.backs_out().then_some(Choice::Back)) {
            Some(Choice::Start(drill)) => return Some(self.launch(library, settings, drill)),
            Some(Choice::Back) if self.shows_practice => self.show_practice(false),
            Some(Choice::Back) => return Some(self.back_to_select()),
            Some(Choice::ShowPractice) => self.show_practice(true),
            Some(Choice::Difficulty(difficulty)) => settings.difficulty = difficulty,
            Some(Choice::Preset(id)) => settings.preset = Some(id),
            Some(Choice::Ship(id)) => settings.ship = Some(id),
            None => {}
        }
        number_row(&frontend.input, library)
    }

    fn show_practice(&mut self, shown: bool) {
        self.shows_practice = shown;
        self.menu = Menu::focused_on(0);
    }

    /// Puts each ship's picture on its button.
    fn draw_ships(&self, canvas: &mut Canvas, library: &Library, items: &[Item<Choice>]) {
        for item in items {
            if let Choice::Ship(id) = &item.choice {
                let inset = (0.12 * item.area.width()).min(26.0);
                let at = item.area.at(0.0, 0.5) + vec2(inset + 2.0, 2.0);
                canvas.sprite(&library.pack().ships[id].sprite, at, inset.min(22.0) * 0.6);
            }
        }
    }

    fn back_to_select(&self) -> Transition {
        Transition::To(Route::Select(Some(self.run.campaign().clone())))
    }

    fn launch(&self, library: &Library, settings: &Settings, drill: Option<Drill>) -> Transition {
        let choices = RunChoices {
            preset: Some(self.preset(settings).into()),
            drill,
            difficulty: settings.difficulty,
            ship: settings.ship_among(self.run.ships(library)).cloned(),
            ..RunChoices::default()
        };
        let run = Run::new(self.run.campaign().clone(), self.run.index(), choices);
        Transition::To(Route::story_then_play(run))
    }

    /// The id of the rules that were last chosen if the campaign has them, or else of its first.
    fn preset(&self, settings: &Settings) -> &str {
        let presets = &self.run.campaign().presets;
        presets
            .iter()
            .find(|id| settings.preset.as_ref() == Some(*id))
            .unwrap_or(&presets[0])
    }

    /// Draws all but the buttons, which it returns.
    fn draw(&self, canvas: &mut Canvas, library: &Library, save: &Save) -> Vec<Item<Choice>> {
        let practice = self.practice_rows(library, &save.progress);
        let can_practise = !practice.is_empty();
        let mut rows = if self.shows_practice {
            practice
        } else {
            vec![
                self.ship_row(library, &save.settings),
                difficulty_row(save.settings.difficulty),
                self.rules_row(library, &save.settings),
            ]
        };
        rows.retain(|row| !row.buttons.is_empty());

        let screen = canvas.screen();
        let descriptions = rows.iter().filter(|row| row.description.is_some()).count();
        let layout = BriefingLayout::new(screen, rows.len(), descriptions);
        canvas.fill(screen, NIGHT.fade(0.3));
        skin::panel(canvas, layout.panel);
        self.draw_heading(canvas, library, &layout);

        let mut items = self.foot_items(layout.foot, can_practise);
        let mut top = layout.corner.y + layout.spacing.heading_height;
        for row in rows {
            items.extend(row.items(layout.buttons(top)));
            top = row.draw(canvas, &layout, top);
        }
        items
    }

    /// The first has the focus to begin with.
    fn foot_items(&self, foot: Rect, can_practise: bool) -> Vec<Item<Choice>> {
        if self.shows_practice {
            return vec![Item::new(Choice::Back, foot, "Back")];
        }

        let columns = if can_practise { 3 } else { 2 };
        let mut items = vec![
            Item::new(
                Choice::Start(None),
                foot.column(columns - 1, columns, GAP),
                "Launch",
            ),
            Item::new(Choice::Back, foot.column(0, columns, GAP), "Back"),
        ];
        if can_practise {
            items.push(Item::new(
                Choice::ShowPractice,
                foot.column(1, columns, GAP),
                "Practice",
            ));
        }
        items
    }

    fn ship_row<'a>(&self, library: &'a Library, settings: &Settings) -> Row<'a> {
        let ships = &library.pack().ships;
        let offered = self.run.ships(library);
        let in_force = settings.ship_among(offered);
        let button = |id: &String| Button {
            choice: Choice::Ship(id.clone()),
            label: ships[id].name.clone(),
            selected: Some(id) == in_force,
        };

        Row {
            caption: "Ship",
            buttons: offered.iter().map(button).collect(),
            description: in_force.map(|id| ships[id].description.as_str()),
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, library: &Library, layout: &BriefingLayout) {
        let campaign = &self.run.campaign().name;
        let caption = capitals(&tr!(
            "{campaign} · Stage {number}",
            campaign,
            number = self.run.index() + 1
        ));
        canvas.text(&caption, layout.corner + vec2(0.0, 6.0), CAPTION);

        let height = layout.spacing.heading_height;
        let name = library.level(self.run.level()).map_or("", Level::name);
        let style = Style::new(height * 0.52, INK).fitted(layout.width);
        canvas.text(name, layout.corner + vec2(0.0, height * 0.6), style);
    }

    fn rules_row<'a>(&self, library: &'a Library, settings: &Settings) -> Row<'a> {
        let presets = &library.pack().presets;
        let in_force = self.preset(settings);
        let button = |id: &String| Button {
            choice: Choice::Preset(id.clone()),
            label: presets[id].name.clone(),
            selected: id == in_force,
        };

        Row {
            caption: "Rules",
            buttons: self.run.campaign().presets.iter().map(button).collect(),
            description: Some(&presets[in_force].description),
        }
    }

    /// A button for each section, and each phase of the boss, that the player has reached.
    fn practice_rows(&self, library: &Library, progress: &Progress) -> Vec<Row<'static>> {
        let (Some(record), Ok(Level::Stage(stage))) = (
            progress.record(self.run.level()),
            library.level(self.run.level()),
        ) else {
            return Vec::new();
        };
        let button = |drill, label| Button {
            choice: Choice::Start(Some(drill)),
            label,
            selected: false,
        };

        let mut rows: Vec<Row> = Vec::new();
        for (section, (_, def)) in stage
            .sections()
            .into_iter()
            .take(record.sections_reached)
            .enumerate()
        {
            if section.is_multiple_of(SECTIONS_IN_A_ROW) {
                let caption = if section == 0 { "Practise from" } else { "" };
                rows.push(Row {
                    caption,
                    buttons: Vec::new(),
                    description: None,
                });
            }
            rows[section / SECTIONS_IN_A_ROW]
                .buttons
                .push(button(Drill::Section { section }, def.name.clone()));
        }

        if record.phases_reached > 0 {
            let phases = (0..record.phases_reached).map(|phase| {
                button(
                    Drill::Practice { phase },
                    tr!("Phase {number}", number = phase + 1),
                )
            });
            rows.push(Row {
                caption: "Practise boss",
                buttons: phases.collect(),
                description: None,
            });
        }
        rows
    }
}

fn difficulty_row(in_force: Difficulty) -> Row<'static> {
    let button = |difficulty: Difficulty| {
        let label = match difficulty {
            Difficulty::Easy => "Easy",
            Difficulty::Normal => "Normal",
            Difficulty::Hard => "Hard",
        };
        Button {
            choice: Choice::Difficulty(difficulty),
            label: label.into(),
            selected: difficulty == in_force,
        }
    };

    Row {
        caption: "Difficulty",
        buttons: Difficulty::ALL.map(button).into(),
        description: None,
    }
}

impl Row<'_> {
    /// Its buttons, side by side in `area`.
    fn items(&self, area: Rect) -> impl Iterator<Item = Item<Choice>> {
        self.buttons.iter().enumerate().map(move |(index, button)| {
            let area = area.column(index, self.buttons.len(), GAP);
            Item {
                selected: button.selected,
                ..Item::new(button.choice.clone(), area, &button.label)
            }
        })
    }

    /// Draws its words, and returns the top of the next row.
    fn draw(&self, canvas: &mut Canvas, layout: &BriefingLayout, top: f32) -> f32 {
        let spacing = layout.spacing;
        let caption_at = vec2(layout.corner.x, top + spacing.caption_depth);
        canvas.text(&capitals(self.caption), caption_at, CAPTION);

        let buttons = layout.buttons(top);
        let below = buttons.max.y + GAP;
        let Some(description) = self.description else {
            return below;
        };

        let is_narrow = layout.panel.width() < NARROW_PANEL;
        let style = Style::new(if is_narrow { 13.0 } else { 14.0 }, MUTED.mix(INK, 0.4));
        let lines = canvas.wrap_within(
            description,
            buttons.width(),
            spacing.description_lines,
            style,
        );
        canvas.lines(&lines, vec2(buttons.min.x, below), style);
        below + spacing.description_room()
    }
}
