//! The title screen.

use pegnova::content::Level;
use pegnova::editor::Catalog;
use pegnova::math::{Vec2, vec2};
use pegnova::run::Progress;
use pegnova::run::Run;

use super::draw_menu_sky;
use super::route::{Route, Transition, number_row};
use super::title_animation::TitleAnimation;
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::platform;
use crate::app::skin::{CAPTION, CYAN, ORANGE, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::{Item, Menu};

#[derive(Clone)]
enum Choice {
    Play(Run),
    Voyage(Run),
    Select,
    Workshop,
    Help,
    Options,
    Replays,
    Quit,
}

pub struct Title {
    menu: Menu,
    animation: TitleAnimation,
}

impl Title {
    pub fn new(frontend: &mut Frontend) -> Self {
        frontend.canvas.learn_sprites(&frontend.pack);
        Self {
            menu: Menu::default(),
            animation: TitleAnimation::new(frontend.pack.clone()),
        }
    }
}

/// Each choice with its label and hint. A campaign takes up at its first level not yet won.
fn choices(catalog: &Catalog, progress: &Progress) -> Vec<(Choice, String, String)> {
    let library = catalog.library();
    let mut choices = Vec::new();
    for (place, campaign) in library.campaigns().into_iter().enumerate() {
        let index = progress.next_to_win(campaign).unwrap_or(0);

        let label = if place == 0 {
            "Play".into()
        } else {
            campaign.name.clone()
        };
        let Ok(level) = library.level(&campaign.levels[index]) else {
            continue;
        };
        let what = match level {
            _ if place == 0 => &campaign.name,
            Level::Stage(_) => "Shooter",
            _ => "Board",
        };
        let hint = format!("{what} {} · {}", index + 1, level.name());
        choices.push((
            Choice::Play(Run::new(campaign.clone(), index, Default::default())),
            label,
            hint,
        ));
    }
    let voyage = |id| {
        Some((
            Run::from_level(library, id, Default::default()),
            library.level(id).ok()?.name().to_owned(),
        ))
    };
    let voyages = catalog.base().voyages().filter_map(voyage);
    choices.extend(
        voyages.map(|(run, name)| (Choice::Voyage(run), name, "Both games · daily seed".into())),
    );
    choices
}

/// The small buttons, side by side in `row`.
fn extras(row: Rect) -> impl Iterator<Item = Item<Choice>> {
    let all = [
        (Choice::Help, "Help"),
        (Choice::Options, "Options"),
        (Choice::Replays, "Replays"),
        (Choice::Quit, "Quit"),
    ];
    let count = all.len() - usize::from(!platform::CAN_QUIT);
    all.into_iter()
        .take(count)
        .enumerate()
        .map(move |(index, (choice, label))| {
            Item::new(choice, row.column(index, count, 6.0), label)
        })
}

impl Title {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &Catalog,
        progress: &Progress,
    ) -> Option<Transition> {
        frontend.status.scene = "title";
        draw_menu_sky(frontend);
        let library = catalog.library();
        let (screen, choices) = (frontend.canvas.screen(), choices(catalog, progress));
        let upright = screen.width() < screen.height() * 1.15;
        let step = if screen.height() < 680.0 || upright && screen.height() < 880.0 {
            50.0
        } else {
            64.0
        };
        let width = if upright {
            (screen.width() - 40.0).min(440.0)
        } else {
            (screen.width() * 0.44).min(440.0)
        };
        // On a short screen, the small buttons go under the picture.
        let short = screen.height() < 460.0 && !upright;
        let (logo_height, list_height) = (
            width * if short { 0.29 } else { 0.38 },
            step * (choices.len() + 1) as f32,
        );
        let menu_height = list_height + if short { 0.0 } else { TARGET };

        let (logo, menu, picture) = if upright {
            let (left, top) = ((screen.width() - width) / 2.0, screen.height() * 0.05);
            let menu = vec2(left, screen.height() * 0.96 - menu_height);
            (
                vec2(left, top),
                menu,
                Rect {
                    min: vec2(0.0, top + logo_height - 10.0),
                    max: vec2(screen.width(), menu.y - 8.0),
                },
            )
        } else {
            let left = (screen.width() * 0.075).max(screen.width() / 2.0 - 548.0);
            let top = (screen.height() - logo_height - menu_height) / 2.0 + 4.0;
            let picture = Rect {
                min: vec2(left + width + 30.0, 10.0),
                max: screen.max - vec2(left * 0.6, 10.0),
            };
            (vec2(left, top), vec2(left, top + logo_height), picture)
        };
        let above_row = Rect {
            max: picture.max - vec2(0.0, if short { step } else { 0.0 }),
            ..picture
        };
        self.animation
            .frame(&mut frontend.canvas, above_row, frontend.seconds);
        let own = library
            .edition()
            .map(|(_, edition)| [edition.title.as_str(), &edition.tagline]);
        draw_logo(&mut frontend.canvas, logo, width, own);

        let place = |(index, (choice, label, hint))| {
            let area = Rect::new(
                menu.x,
                menu.y + step * index as f32,
                width,
                (step - 10.0).max(44.0),
            );
            Item {
                hint: Some(hint),
                ..Item::new(choice, area, label)
            }
        };
        let row = if short {
            Rect::new(
                picture.min.x,
                menu.y + list_height - step,
                picture.width(),
                TARGET,
            )
        } else {
            Rect::new(menu.x, menu.y + list_height, width, TARGET)
        };
        let last = Rect::new(
            menu.x,
            menu.y + list_height - step,
            width,
            (step - 10.0).max(44.0),
        );
        let pair = [
            (Choice::Select, "Level select", 0),
            (Choice::Workshop, "Workshop", 1),
        ];
        let pair = pair
            .map(|(choice, label, column)| Item::new(choice, last.column(column, 2, 6.0), label));
        let items: Vec<_> = choices
            .into_iter()
            .enumerate()
            .map(place)
            .chain(pair)
            .chain(extras(row))
            .collect();
        match self.menu.run(frontend, &items) {
            Some(Choice::Play(run)) => Some(Transition::To(Route::Briefing(run))),
            Some(Choice::Voyage(run)) => Some(Transition::To(Route::Lobby(run))),
            Some(Choice::Select) => Some(Transition::To(Route::Select(None))),
            Some(Choice::Workshop) => Some(Transition::Over(Route::Workshop)),
            Some(Choice::Help) => Some(Transition::Over(Route::Help)),
            Some(Choice::Options) => Some(Transition::Over(Route::Options)),
            Some(Choice::Replays) => Some(Transition::Over(Route::Replays)),
            Some(Choice::Quit) => Some(Transition::Quit),
            None => number_row(&frontend.input, library),
        }
    }
}

/// `own` is the title and tagline of an author's game.
fn draw_logo(canvas: &mut Canvas, corner: Vec2, width: f32, own: Option<[&str; 2]>) {
    let [title, tagline] = own
        .unwrap_or(["Pegnova", "One ship. Two ways to clear the sky."])
        .map(str::to_uppercase);
    let (first, last) = title.split_at(own.map_or(3, |_| {
        title.rfind(' ').map_or(title.len(), |space| space + 1)
    }));
    let sized = |size: f32, top: Color| Style::new(size, top).tracked(0.05);
    let size =
        (100.0 * width / canvas.text_width(&title, sized(100.0, Color::WHITE))).min(width / 4.6);
    let mut pen = corner + vec2(0.0, size * 0.45);
    for (word, top, bottom) in [
        (first, Color::hex(0xf2_fb_ff), CYAN),
        (last, Color::hex(0xff_ee_c4), ORANGE),
    ] {
        let style = sized(size, top).fading_to(bottom.mix(top, 0.15));
        let span = canvas.text_width(word, style);
        canvas.streak(
            pen + vec2(span / 2.0, 0.0),
            vec2(span * 0.95, 0.0),
            size * 1.1,
            bottom.light(0.5),
        );
        // Overprinting thickens the one weight that the font comes in.
        for (index, offset) in [
            vec2(0.0, 1.0),
            vec2(-1.0, 0.0),
            vec2(1.0, 0.0),
            vec2(0.0, -1.0),
        ]
        .into_iter()
        .enumerate()
        {
            canvas.text(
                word,
                pen + offset * size * 0.014,
                if index == 0 { style.shadowed() } else { style },
            );
        }
        pen.x += span;
    }
    let style = CAPTION
        .tracked(if width < 400.0 { 0.03 } else { 0.17 })
        .fitted(width)
        .shadowed();
    canvas.text(
        &tagline,
        corner + vec2(3.0, (size * 1.12).max(size * 0.8 + 16.0)),
        style,
    );
}
