//! The screens around the levels, as players will see them: the title, and the cards of a story.

use pegnova::content::campaign::Campaign;
use pegnova::content::{Edition, Pack};
use pegnova::editor::Trial;
use pegnova::math::{Vec2, vec2};
use pegnova::theme::backdrops;

use super::preview::{GAP, Preview, stepper};
use crate::app::gfx::{Canvas, Rect, Style, Transform};
use crate::app::platform;
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::skin::{EDGE, INK, MUTED};
use crate::app::ui::Ui;
use crate::app::view::logo::{Logo, draw_emblem};
use crate::app::view::{sky, story};

/// With no backdrop of its own, a screen has that of the menus.
fn draw_sky(canvas: &mut Canvas, pack: &Pack, own: Option<&str>, area: Rect) {
    let of_menus = pack
        .edition()
        .and_then(|edition| edition.backdrop.as_deref());
    let id = own.or(of_menus).unwrap_or(backdrops::MENU);
    canvas.within(area, Transform::IDENTITY, |canvas| {
        sky::draw(canvas, pack, id, area, Vec2::ZERO, 0.0)
    });
    canvas.rounded_outline(area, 2.0, 1.5, EDGE);
}

pub struct TitlePreview;

impl Preview for TitlePreview {
    fn help(&self) -> &'static str {
        "This is the game's title screen. To see all of it, go back and choose Play."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, _: &mut Trial, area: Rect) {
        let pack = &open.review.pack;
        let time = ui.frontend.comfort.drift(platform::seconds() as f32);
        let canvas = &mut ui.frontend.canvas;

        // A fault in any level keeps the game out of the pack, so it is read from the draft.
        let Some(edition) = &open.draft().body_as::<Edition>() else {
            return;
        };
        draw_sky(canvas, pack, edition.backdrop.as_deref(), area);

        let width = (0.8 * area.width()).min(440.0);
        Logo::of(Some(edition)).draw(canvas, area.at(0.5, 0.05) - vec2(width / 2.0, 0.0), width);
        if let Some(icon) = &edition.icon
            && pack.sprites.contains_key(icon)
        {
            draw_emblem(
                canvas,
                edition,
                icon,
                Rect {
                    min: area.at(0.0, 0.3),
                    max: area.at(1.0, 0.88),
                },
                time,
            );
        }
        let style = Style::new(14.0, MUTED.mix(INK, 0.5))
            .centred()
            .shadowed()
            .fitted(area.width() - 20.0);
        canvas.text(&edition.credits.join(" · "), area.at(0.5, 0.93), style);
    }
}

#[derive(Default)]
pub struct StoryPreview {
    shown: usize,
    /// How many cards there were in the last frame.
    count: usize,
    age: f32,
}

impl Preview for StoryPreview {
    fn help(&self) -> &'static str {
        "Order the levels with their arrows. Each card of the story comes before the level that it names."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, _: &mut Trial, area: Rect) {
        let pack = &open.review.pack;
        let mut cards = open.draft().body_as::<Campaign>().unwrap_or_default().story;
        for card in &mut cards {
            card.picture.take_if(|id| !pack.sprites.contains_key(id));
        }
        self.age += ui.frontend.seconds;
        if cards.is_empty() {
            draw_sky(&mut ui.frontend.canvas, pack, None, area);
            let style = Style::new(16.0, MUTED)
                .centred()
                .shadowed()
                .fitted(area.width());
            ui.frontend.canvas.text(
                "Add a card under Story, and it will show here.",
                area.centre(),
                style,
            );
            return;
        }

        // A card that has just been added comes on show.
        if cards.len() == self.count + 1 && self.count > 0 {
            self.shown = self.count;
        }
        self.count = cards.len();
        self.shown = self.shown.min(self.count - 1);

        let card = &cards[self.shown];
        let level = card
            .before
            .as_ref()
            .and_then(|id| open.library.level(id).ok());
        let place = level.map_or("after the last level".into(), |level| {
            format!("before {}", level.name())
        });
        let (row, screen) = area.split_top(ui.target(28.0), GAP);
        stepper(ui, "Card", &place, &mut self.shown, self.count, row);

        draw_sky(
            &mut ui.frontend.canvas,
            pack,
            card.backdrop.as_deref(),
            screen,
        );
        story::draw_card(&mut ui.frontend.canvas, card, screen.inset(12.0), self.age);
    }
}
