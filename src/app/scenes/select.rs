//! Level select: a tab for each campaign, and a card with a picture for each level.

use pegnova::content::Library;
use pegnova::editor::Catalog;
use pegnova::run::Progress;
use pegnova::theme::sprites;
use std::collections::HashMap;
use std::sync::Arc;

use pegnova::content::Level;
use pegnova::content::campaign::Campaign;
use pegnova::math::{Vec2, vec2};
use pegnova::run::{Run, RunChoices};

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use crate::app::gfx::{Rect, Style};
use crate::app::ui::Frontend;

use crate::app::skin::{CORNER, CYAN, INK, MUTED, NIGHT, PANEL, TARGET};
use crate::app::ui::{Item, Menu, OnPage, Page};
use crate::app::view::draw_awards;
use crate::app::view::hud::describe_best;
use crate::app::view::thumbnail::Thumbnail;

const GAP: f32 = 10.0;
const WIDEST_CARD: f32 = 330.0;
/// How many of the author's levels make a page.
const MINE_A_PAGE: usize = 10;

#[derive(Clone, Copy)]
enum Choice {
    Level(usize),
    Group(usize),
    Import,
}

/// One level's place on the page.
struct Card<'a> {
    id: &'a str,
    index: usize,
    open: bool,
    area: Rect,
}

pub struct Select {
    /// The campaign on show; the first until one is chosen.
    campaign: Option<Arc<Campaign>>,
    /// The group on show; that of the next level to win until one is chosen.
    group: Option<usize>,
    menu: Menu,
    thumbnails: HashMap<String, Thumbnail>,
}

impl Select {
    pub fn new(campaign: Option<Arc<Campaign>>) -> Self {
        Self {
            campaign,
            group: None,
            menu: Menu::default(),
            thumbnails: HashMap::new(),
        }
    }

    fn draw_card(
        &self,
        frontend: &mut Frontend,
        library: &Library,
        progress: &Progress,
        card: Card,
    ) {
        let Card {
            id,
            index,
            open,
            area,
        } = card;
        let canvas = &mut frontend.canvas;
        let tall = area.height() > 170.0;
        canvas.rounded(area, CORNER, PANEL.fade(0.94));
        let picture = Rect {
            min: area.min + 6.0,
            max: area.max - vec2(6.0, if tall { 54.0 } else { 25.0 }),
        };
        if let Some(thumbnail) = self.thumbnails.get(id) {
            thumbnail.draw(canvas, library.pack(), picture);
        }
        if !open {
            canvas.fill(picture, NIGHT.fade(0.55));
            canvas.sprite(
                sprites::LOCK,
                picture.centre(),
                (picture.height() * 0.16).min(20.0),
            );
        } else if matches!(library.level(id), Ok(Level::Board(def)) if def.par.is_some()) {
            let earned = progress
                .record(id)
                .map(|it| [it.won, it.beat_par, it.swept]);
            draw_awards(
                canvas,
                picture.at(1.0, 0.0) + vec2(-32.0, 13.0),
                8.5,
                earned.unwrap_or_default(),
            );
        } else if progress.is_won(id) {
            canvas.sprite(
                sprites::MEDAL,
                picture.at(1.0, 0.0) + vec2(-15.0, 15.0),
                10.0,
            );
        }

        let Ok(level) = library.level(id) else { return };
        let mut pen = vec2(
            area.min.x + if tall { 14.0 } else { 8.0 },
            picture.max.y + if tall { 18.0 } else { 12.0 },
        );
        let size = if tall { 18.0 } else { 13.0 };
        let best = progress.record(id).and_then(|record| record.highest());
        if tall {
            let note = best.map_or(
                if open { "Not yet won" } else { "Locked" }.into(),
                describe_best,
            );
            canvas.text(
                &note,
                pen + vec2(0.0, 21.0),
                Style::new(13.0, MUTED).fitted(area.width() - 28.0),
            );
        }
        pen.x += canvas.text(
            &(index + 1).to_string(),
            pen,
            Style::new(size, if open { CYAN } else { MUTED }),
        ) + size * 0.45;
        canvas.text(
            level.name(),
            pen,
            Style::new(size, if open { INK } else { MUTED }).fitted(area.max.x - pen.x - 6.0),
        );
    }
}

/// The playable drafts, newest first, as a campaign with a group for each page.
fn my_levels(catalog: &Catalog) -> Campaign {
    let library = catalog.library();
    let ids = catalog.drafts.readable().map(|(id, _)| id.clone());
    let mut levels: Vec<String> = ids.filter(|id| library.level(id).is_ok()).collect();
    levels.reverse();
    let pages = levels.len().div_ceil(MINE_A_PAGE);
    let groups = (1..=pages)
        .filter(|_| pages > 1)
        .map(|page| page.to_string())
        .collect();
    let tagline = "What you have made in the Workshop, and what friends have sent you.".into();
    Campaign {
        name: "My levels".into(),
        tagline,
        levels,
        groups,
        ..Campaign::default()
    }
}

/// The places of `count` cards in `area`, in whichever number of columns makes them largest.
fn grid(area: Rect, count: usize) -> Vec<Rect> {
    let size_with = |columns: usize| {
        let cell = (area.size() + GAP) / vec2(columns as f32, count.div_ceil(columns) as f32) - GAP;
        let width = cell.x.min(WIDEST_CARD).min(cell.y * 1.7);
        vec2(width, cell.y.min(width * 0.9 + 50.0))
    };
    let worth = |size: Vec2| (size.x.min((size.y - 25.0) * 1.3) * 10.0) as i32;
    let columns = (1..=count)
        .rev()
        .max_by_key(|columns| worth(size_with(*columns)))
        .unwrap_or(1);
    let (step, rows) = (size_with(columns) + GAP, count.div_ceil(columns));
    let corner = area.centre() - (step * vec2(columns as f32, rows as f32) - GAP) / 2.0;
    let place =
        |index: usize| corner + step * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count)
        .map(place)
        .map(|min| Rect {
            min,
            max: min + step - GAP,
        })
        .collect()
}

impl Select {
    pub fn reload(&mut self) {
        *self = Self::new(self.campaign.take());
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        progress: &Progress,
    ) -> Option<Transition> {
        frontend.status.scene = "select";
        draw_menu_sky(frontend);
        let library = catalog.library();

        let mut campaigns: Vec<_> = library.campaigns().into_iter().cloned().collect();
        campaigns.push(Arc::new(my_levels(catalog)));
        let wanted = self.campaign.as_deref();
        let fits = |it: &Arc<Campaign>| {
            wanted.is_some_and(|wanted| {
                wanted.name == it.name
                    || wanted.name.is_empty() && it.levels.contains(&wanted.levels[0])
            })
        };
        let tab = campaigns.iter().position(fits).unwrap_or(0);
        let (campaign, mine) = (&campaigns[tab], tab + 1 == campaigns.len());
        let next = progress
            .next_to_win(campaign)
            .filter(|_| !mine)
            .unwrap_or(0);
        let size = if mine {
            MINE_A_PAGE
        } else {
            campaign.group_size()
        };
        let group = *self.group.get_or_insert(next / size);
        let shown = group * size..campaign.levels.len().min((group + 1) * size);
        // One new picture a frame keeps the screen responsive.
        if let Some(id) = campaign.levels[shown.clone()]
            .iter()
            .find(|id| !self.thumbnails.contains_key(*id))
        {
            self.thumbnails.extend(
                Thumbnail::of(&mut frontend.canvas, library, id).map(|it| (id.clone(), it)),
            );
        }

        let names: Vec<&str> = campaigns.iter().map(|it| it.name.as_str()).collect();
        let mut page = Page::new(&mut frontend.canvas, &names, tab, &campaign.tagline);
        for (index, name) in campaign.groups.iter().enumerate() {
            let row = Rect::around(
                page.body.at(0.5, 0.0) + vec2(0.0, TARGET / 2.0),
                vec2(page.body.width().min(720.0), TARGET),
            );
            let item = Item::new(
                OnPage::Own(Choice::Group(index)),
                row.column(index, campaign.groups.len(), 6.0),
                name,
            );
            page.items.push(Item {
                selected: index == group,
                ..item
            });
        }
        page.body.min.y += if campaign.groups.is_empty() {
            0.0
        } else {
            TARGET + GAP
        };
        self.menu
            .focus
            .get_or_insert(page.items.len() + next % size);
        if mine {
            let foot;
            (page.body, foot) = page.body.split_bottom(TARGET, GAP);
            page.items.push(Item::new(
                OnPage::Own(Choice::Import),
                Rect::around(foot.centre(), vec2(240.0, TARGET)),
                "Import a code",
            ));
        }
        for (index, area) in shown.clone().zip(grid(page.body, shown.len())) {
            let enabled = mine || progress.is_unlocked(campaign, index);
            self.draw_card(
                frontend,
                library,
                progress,
                Card {
                    id: &campaign.levels[index],
                    index,
                    open: enabled,
                    area,
                },
            );
            page.items.push(Item {
                enabled,
                bare: true,
                ..Item::new(
                    OnPage::Own(Choice::Level(index)),
                    area,
                    &campaign.levels[index],
                )
            });
        }

        match page.run(frontend, &mut self.menu) {
            Some(OnPage::Back) => Some(Transition::To(Route::Title)),
            Some(OnPage::Own(Choice::Group(index))) => {
                self.group = Some(index);
                None
            }
            Some(OnPage::Own(Choice::Import)) => Some(Transition::Over(Route::Paste)),
            Some(OnPage::Own(Choice::Level(index))) if mine => {
                let run = Run::from_level(library, &campaign.levels[index], RunChoices::default());
                Some(Transition::To(Route::Briefing(run)))
            }
            Some(OnPage::Own(Choice::Level(index))) => Some(Transition::To(Route::Briefing(
                Run::new(campaign.clone(), index, RunChoices::default()),
            ))),
            Some(OnPage::Tab(index)) => {
                (self.campaign, self.group) = (Some(campaigns[index].clone()), None);
                None
            }
            None => number_row(&frontend.input, library),
        }
    }
}
