//! The title screen.

mod animation;
mod layout;
mod logo;

use std::sync::Arc;

use pegnova::content::campaign::Campaign;
use pegnova::content::{Level, Library};
use pegnova::editor::Catalog;
use pegnova::run::{Run, RunChoices};
use pegnova::save::Save;

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::ui::{Frontend, Item, Menu};
use animation::TitleAnimation;
use layout::TitleLayout;
use logo::Logo;

/// Between buttons that stand side by side.
const GAP: f32 = 6.0;

#[derive(Clone)]
enum Choice {
    Play(Run),
    /// Its choices were made when it began.
    Resume(Run),
    Voyage(Run),
    Select,
    Workshop,
    Help,
    Options,
    Replays,
    Quit,
}

impl Choice {
    fn transition(self) -> Transition {
        match self {
            Self::Play(run) => Transition::To(Route::Briefing(run)),
            Self::Resume(run) => Transition::To(Route::Play(run)),
            Self::Voyage(run) => Transition::To(Route::Lobby(run)),
            Self::Select => Transition::To(Route::Select(None)),
            Self::Workshop => Transition::Over(Route::Workshop),
            Self::Help => Transition::Over(Route::Help),
            Self::Options => Transition::Over(Route::Options),
            Self::Replays => Transition::Over(Route::Replays),
            Self::Quit => Transition::Quit,
        }
    }
}

/// A campaign or a voyage, which has a whole row of the menu.
struct Entry {
    choice: Choice,
    label: String,
    hint: String,
}

pub struct Title {
    menu: Menu,
    animation: TitleAnimation,
}

impl Title {
    pub fn new(frontend: &Frontend) -> Self {
        Self {
            menu: Menu::default(),
            animation: TitleAnimation::new(frontend.pack.clone()),
        }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        save: &Save,
    ) -> Option<Transition> {
        frontend.status.scene = "title";
        let library = catalog.library();
        let entries = entries(catalog, save);
        let layout = TitleLayout::new(frontend.canvas.screen(), entries.len());

        draw_menu_sky(frontend);
        let canvas = &mut frontend.canvas;
        self.animation.frame(
            canvas,
            layout.animation,
            frontend.comfort.drift(frontend.seconds),
        );
        Logo::of(library).draw(canvas, layout.logo, layout.width);

        match self.menu.run(frontend, &items(entries, &layout)) {
            Some(choice) => Some(choice.transition()),
            None => number_row(&frontend.input, library),
        }
    }
}

fn entries(catalog: &Catalog, save: &Save) -> Vec<Entry> {
    let library = catalog.library();
    let campaigns = library
        .campaigns()
        .into_iter()
        .filter(|campaign| !campaign.off_title)
        .enumerate();
    let voyages = catalog.base().voyages();

    campaigns
        .filter_map(|(place, campaign)| campaign_entry(library, save, campaign, place))
        .chain(voyages.filter_map(|id| voyage_entry(library, id)))
        .collect()
}

/// A campaign takes up where its latest run stands, or else at its first level not yet won. The one
/// in first place is called "Play".
fn campaign_entry(
    library: &Library,
    save: &Save,
    campaign: &Arc<Campaign>,
    place: usize,
) -> Option<Entry> {
    let saved = save.runs.of(campaign).next();
    let index = match &saved {
        Some(run) => run.index(),
        None => save.progress.next_to_win(campaign).unwrap_or(0),
    };
    let level = library.level(&campaign.levels[index]).ok()?;

    let is_first = place == 0;
    let label = if is_first { "Play" } else { &campaign.name };
    let kind = match level {
        _ if is_first => &campaign.name,
        Level::Stage(_) => "Shooter",
        _ => "Board",
    };

    let choice = match saved {
        Some(run) => Choice::Resume(run),
        None => Choice::Play(Run::new(campaign.clone(), index, RunChoices::default())),
    };

    Some(Entry {
        choice,
        label: label.into(),
        hint: format!("{kind} {} · {}", index + 1, level.name()),
    })
}

fn voyage_entry(library: &Library, id: &str) -> Option<Entry> {
    let level = library.level(id).ok()?;
    Some(Entry {
        choice: Choice::Voyage(Run::from_level(library, id, RunChoices::default())),
        label: level.name().into(),
        hint: "Both games · daily seed".into(),
    })
}

/// Every button of the menu.
fn items(entries: Vec<Entry>, layout: &TitleLayout) -> Vec<Item<Choice>> {
    let mut items = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        items.push(Item {
            hint: Some(entry.hint),
            ..Item::new(entry.choice, layout.entry(index), entry.label)
        });
    }

    let pair = vec![
        (Choice::Select, "Level select"),
        (Choice::Workshop, "Workshop"),
    ];
    items.extend(side_by_side(pair, layout.last_row));

    let mut small_buttons = vec![
        (Choice::Help, "Help"),
        (Choice::Options, "Options"),
        (Choice::Replays, "Replays"),
    ];
    if platform::CAN_QUIT {
        small_buttons.push((Choice::Quit, "Quit"));
    }
    items.extend(side_by_side(small_buttons, layout.small_buttons));
    items
}

fn side_by_side(buttons: Vec<(Choice, &str)>, row: Rect) -> Vec<Item<Choice>> {
    let count = buttons.len();
    buttons
        .into_iter()
        .enumerate()
        .map(|(index, (choice, label))| Item::new(choice, row.column(index, count, GAP), label))
        .collect()
}
