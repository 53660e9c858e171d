//! The three powerups on offer, each with what it would do to a shot and to a ball.

use pegnova::content::powerup::Powerup;
use pegnova::math::{Vec2, smooth, vec2};
use pegnova::sim::voyage::Voyage;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CAPTION, CYAN, GREEN, INK, MUTED};
use crate::app::ui::hud::powerup_tile;
use crate::app::ui::{Item, OnPage};

const GAP: f32 = 10.0;

pub fn draw(canvas: &mut Canvas, voyage: &Voyage, body: Rect, age: f32) -> Vec<Item<OnPage<u8>>> {
    let (ids, across) = (voyage.cards(), body.width() > body.height());
    let (way, count) = (if across { Vec2::X } else { Vec2::Y }, ids.len() as f32);
    let most = if across {
        vec2(330.0, 400.0)
    } else {
        vec2(480.0, 210.0)
    };
    let size =
        ((body.size() + GAP * way) / (Vec2::ONE + way * (count - 1.0)) - GAP * way).min(most);
    let mut items = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        let (powerup, dealt) = (
            &voyage.setup().content.pack.powerups[id],
            smooth(age * 4.0 - 0.4 * index as f32),
        );
        let centre = body.centre() + way * (size + GAP) * (index as f32 - (count - 1.0) / 2.0);
        let area = Rect::around(centre + vec2(0.0, 16.0 * (1.0 - dealt)), size);
        let held = voyage
            .journey()
            .powerups
            .iter()
            .filter(|held| *held == id)
            .count() as u32;
        canvas.faded(dealt, |canvas| draw_card(canvas, area, powerup, held));
        items.push(Item {
            bare: true,
            silent: true,
            ..Item::new(OnPage::Own(index as u8), area, &powerup.name)
        });
    }
    items
}

fn draw_card(canvas: &mut Canvas, area: Rect, powerup: &Powerup, held: u32) {
    skin::panel(canvas, area);
    let (tall, inner) = (
        area.height() > 330.0,
        area.inset(if area.height() > 330.0 { 20.0 } else { 10.0 }),
    );
    let copy = if held == 0 {
        "New".into()
    } else {
        format!("Copy {} of {}", held + 1, powerup.max_stack.0)
    };
    let (name, note) = (
        Style::new(if tall { 28.0 } else { 20.0 }, INK),
        Style::new(13.0, GREEN),
    );
    let head = if tall {
        let at = inner.at(0.5, 0.0) + vec2(0.0, 50.0);
        canvas.glow(at, 120.0, GREEN.light(0.35));
        powerup_tile(canvas, &powerup.icon, 1, at, 42.0);
        canvas.text(
            &powerup.name,
            at + vec2(0.0, 72.0),
            name.centred().fitted(inner.width()),
        );
        canvas.text(&copy, at + vec2(0.0, 98.0), note.centred());
        176.0
    } else {
        powerup_tile(canvas, &powerup.icon, 1, inner.min + 19.0, 18.0);
        canvas.text(
            &powerup.name,
            inner.min + vec2(48.0, 11.0),
            name.fitted(inner.width() - 48.0),
        );
        canvas.text(&copy, inner.min + vec2(48.0, 31.0), note);
        46.0
    };
    let rest = Rect {
        min: inner.min + vec2(0.0, head),
        ..inner
    };
    let roomy = rest.height() > 124.0;
    let style = Style::new(
        if tall {
            16.0
        } else if roomy {
            15.0
        } else {
            13.0
        },
        MUTED.mix(INK, 0.6),
    );
    let uses = [
        ("SHOT", sprites::SHOT, CYAN, &powerup.description),
        ("BALL", sprites::BALL, Color::WHITE, &powerup.on_ball),
    ];
    for (index, (caption, sprite, tint, text)) in uses.into_iter().enumerate() {
        let corner = rest.at(0.0, index as f32 / 2.0);
        let (picture, radius) = (
            corner + vec2(18.0, if roomy { 26.0 } else { 17.0 }),
            if tall { 8.0 } else { 6.0 },
        );
        canvas.sprite_with(sprite, picture, radius, Vec2::X, tint);
        powerup
            .mark
            .iter()
            .for_each(|mark| canvas.sprite(mark, picture, radius * 0.8));
        let top = corner + vec2(48.0, if roomy { 18.0 } else { 0.0 });
        if roomy {
            canvas.text(caption, corner + vec2(48.0, 7.0), CAPTION);
        }
        canvas.lines(&canvas.wrap(text, rest.width() - 48.0, style), top, style);
    }
}
