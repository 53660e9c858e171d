//! The title screen.

mod animation;
mod layout;

use std::sync::Arc;

use pegnova::content::campaign::{Campaign, StoryCard};
use pegnova::content::{Library, Mode};
use pegnova::editor::Catalog;
use pegnova::language::tr;
use pegnova::run::{Run, RunChoices};
use pegnova::save::Save;

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::ui::{Frontend, Item, Menu};
use crate::app::view::logo::{Logo, draw_emblem};
use animation::TitleAnimation;
use layout::TitleLayout;

/// Between buttons that stand side by side.
const GAP: f32 = 6.0;
const CREDITS_PER_CARD: usize = 8;

#[derive(Clone)]
enum Choice {
    Play(Run),
    /// Its choices were made when it began.
    Resume(Run),
    Voyage(Run),
    Select,
    Workshop,
    /// Leaves a project that is being played.
    BackToProject,
    Credits(Vec<StoryCard>),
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
            Self::BackToProject => Transition::To(Route::Project),
            Self::Credits(cards) => Transition::Over(Route::Story {
                cards,
                onward: None,
            }),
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
    is_playing_project: bool,
}

impl Title {
    pub fn new(frontend: &Frontend, is_playing_project: bool) -> Self {
        Self {
            is_playing_project,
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
        let edition = library.pack().edition();
        if let Some(edition) = edition
            && let Some(icon) = &edition.icon
        {
            let time = frontend.comfort.drift(platform::seconds() as f32);
            draw_emblem(canvas, edition, icon, layout.animation, time);
        } else {
            self.animation.frame(
                canvas,
                layout.animation,
                frontend.comfort.drift(frontend.seconds),
            );
        }
        Logo::of(edition).draw(canvas, layout.logo, layout.width);

        let last_row = self.last_row(catalog);
        match self.menu.run(frontend, &items(entries, last_row, &layout)) {
            Some(choice) => Some(choice.transition()),
            None => number_row(&frontend.input, library),
        }
    }

    /// An author's game has no Workshop, unless a player made drafts there while it had one.
    fn last_row(&self, catalog: &Catalog) -> Vec<(Choice, &'static str)> {
        let edition = catalog.base().pack().edition();
        let mut buttons = vec![(Choice::Select, "Level select")];

        if let Some(edition) = edition
            && !edition.credits.is_empty()
        {
            let card = |lines: &[String]| StoryCard {
                title: "Credits".into(),
                text: lines
                    .iter()
                    .map(|line| tr(line))
                    .collect::<Vec<_>>()
                    .join("\n"),
                ..StoryCard::default()
            };
            let cards = edition.credits.chunks(CREDITS_PER_CARD).map(card).collect();
            buttons.push((Choice::Credits(cards), "Credits"));
        }
        if self.is_playing_project {
            buttons.push((Choice::BackToProject, "Workshop"));
        } else if edition.is_none() || !catalog.drafts.entries().is_empty() {
            buttons.push((Choice::Workshop, "Workshop"));
        }
        buttons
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
    let level = library.listing(&campaign.levels[index])?;

    let is_first = place == 0;
    let label = if is_first { "Play" } else { &campaign.name };
    let kind = match level.mode {
        _ if is_first => &campaign.name,
        Mode::Stage => "Shooter",
        _ => "Board",
    };

    let choice = match saved {
        Some(run) => Choice::Resume(run),
        None => Choice::Play(Run::new(campaign.clone(), index, RunChoices::default())),
    };

    Some(Entry {
        choice,
        label: label.into(),
        hint: tr!(
            "{kind} {number} · {name}",
            kind,
            number = index + 1,
            name = level.name
        ),
    })
}

fn voyage_entry(library: &Library, id: &str) -> Option<Entry> {
    let level = library.listing(id)?;
    Some(Entry {
        choice: Choice::Voyage(Run::from_level(library, id, RunChoices::default())),
        label: level.name.clone(),
        hint: "Both games · daily seed".into(),
    })
}

/// Every button of the menu.
fn items(
    entries: Vec<Entry>,
    last_row: Vec<(Choice, &str)>,
    layout: &TitleLayout,
) -> Vec<Item<Choice>> {
    let mut items = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        items.push(Item {
            hint: Some(entry.hint),
            ..Item::new(entry.choice, layout.entry(index), entry.label)
        });
    }

    items.extend(side_by_side(last_row, layout.last_row));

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
