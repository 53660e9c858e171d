//! A definition drawn large and still, with points that can be dragged.

use pegnova::content::enemy::Boss;
use pegnova::content::{Pack, Section};
use pegnova::editor::{Anchor, Trial, anchors, house_rules};
use pegnova::math::{Vec2, down, vec2};
use pegnova::theme::sprites;

use super::preview::Preview;
use crate::app::gfx::{Canvas, Color, Rect, Style, Transform};
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::scenes::workshop::options::swatch_of;
use crate::app::skin::{self, CYAN, GOLD, INK, MUTED, NIGHT, RED, STEEL};
use crate::app::ui::{Swatch, Ui};
use crate::app::view::draw_enemy_at_rest;

/// How much is shown around the furthest part, as a share of its distance.
const MARGIN: f32 = 1.35;
/// The radii that a sprite is also shown at, as it will be in play.
const ACTUAL_RADII: [f32; 3] = [10.0, 18.0, 30.0];
/// A gun is drawn on a ship of this radius, whose nose is this far ahead of its centre.
const SHIP_RADIUS: f32 = 20.0;
/// The parts of a boss that are not there in the phase on show are this faint.
const ABSENT_OPACITY: f32 = 0.2;

/// Whether things of this section have a model.
pub fn has_model(section: Section) -> bool {
    [
        Section::Enemy,
        Section::Boss,
        Section::WeaponSet,
        Section::Formation,
        Section::ShipModel,
        Section::Relic,
    ]
    .contains(&section)
}

struct Drag {
    anchor: Anchor,
    /// How far the model reached as the drag began. The view holds still until it ends.
    reach: f32,
    interruptions: u64,
}

#[derive(Default)]
pub struct Model {
    drag: Option<Drag>,
}

impl Preview for Model {
    fn help(&self) -> &'static str {
        "The corners of shapes can be dragged. To use a picture of your own, drop its file here."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, trial: &mut Trial, area: Rect) {
        let section = open.draft().kind.section();
        let own_reach = reach_of(&open.review.pack, section, &open.id);
        let furthest = anchors(open.draft())
            .iter()
            .map(|anchor| anchor.at.length() + 0.4 * own_reach)
            .fold(own_reach, f32::max);
        let reach = self.drag.as_ref().map_or(furthest, |drag| drag.reach);
        let transform = Transform {
            scale: area.size().min_element() / (2.0 * MARGIN * reach),
            offset: area.centre(),
        };

        self.follow_pointer(ui, open, area, transform, reach);
        open.review_if_edited(&mut ui.frontend.canvas);

        let pack = &open.review.pack;
        let canvas = &mut ui.frontend.canvas;
        skin::panel(canvas, area);
        canvas.glow(
            area.centre(),
            0.6 * area.size().min_element(),
            CYAN.light(0.16),
        );
        canvas.within(area, transform, |canvas| {
            draw_axes(canvas, MARGIN * reach);
            draw_thing(canvas, pack, section, &open.id, trial.phase);
        });
        draw_notes(canvas, pack, section, &open.id, area);

        for anchor in anchors(open.draft()) {
            let at = transform.apply(anchor.at);
            ui.frontend.canvas.ring(at, 3.6, 7.2, NIGHT);
            ui.frontend.canvas.ring(at, 2.6, 5.2, GOLD);
            let target = Rect::around(at, Vec2::splat(ui.target(16.0)));
            ui.frontend.status.add_button(
                &format!("{} handle", anchor.pointer),
                None,
                target,
                true,
            );
        }
    }
}

impl Model {
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        open: &mut OpenDraft,
        area: Rect,
        transform: Transform,
        reach: f32,
    ) {
        let mouse = ui.mouse;
        if mouse.pressed
            && mouse.holds(area)
            && let Some(origin) = mouse.origin
        {
            let distance = |anchor: &Anchor| transform.apply(anchor.at).distance(origin);
            let nearest = anchors(open.draft())
                .into_iter()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let grabbed = nearest.filter(|anchor| distance(anchor) < ui.target(28.0) / 2.0);
            self.drag = grabbed.map(|anchor| Drag {
                anchor,
                reach,
                interruptions: open.history.interruptions(),
            });
        }

        let Some(drag) = &self.drag else {
            return;
        };
        if let (Some(origin), Some(at)) = (mouse.origin, mouse.at)
            && drag.interruptions == open.history.interruptions()
            && (at != origin || open.history.is_dragging())
        {
            let to = drag.anchor.at + (at - origin) / transform.scale;
            open.history
                .drag(|file| drag.anchor.drag(file, (2.0 * to).round() / 2.0));
        }
        if mouse.released || mouse.origin.is_none() {
            open.history.finish_drag();
            self.drag = None;
        }
    }
}

/// How far the thing itself reaches from its centre.
fn reach_of(pack: &Pack, section: Section, id: &str) -> f32 {
    let reach = match section {
        Section::Sprite => pack
            .sprites
            .get(id)
            .map(|it| it.radius.0 * if it.image.is_some() { it.scale.0 } else { 1.2 }),
        Section::Enemy => pack.enemies.get(id).map(|enemy| 1.4 * enemy.radius.0),
        Section::Boss => pack
            .bosses
            .get(id)
            .and_then(|boss| Some(1.6 * boss.body.resolve(&pack.enemies)?.radius.0)),
        _ => None,
    };
    reach.unwrap_or(2.0 * SHIP_RADIUS)
}

fn draw_axes(canvas: &mut Canvas, reach: f32) {
    for axis in [Vec2::X, Vec2::Y] {
        canvas.line(-axis * reach, axis * reach, canvas.pixel(), INK.light(0.1));
    }
}

fn draw_thing(canvas: &mut Canvas, pack: &Pack, section: Section, id: &str, phase: usize) {
    let body_line = 1.5 * canvas.interface_unit();
    match section {
        Section::Sprite if let Some(sprite) = pack.sprites.get(id) => {
            canvas.sprite(id, Vec2::ZERO, sprite.radius.0);
            canvas.ring(Vec2::ZERO, sprite.radius.0, body_line, STEEL.fade(0.25));
        }
        Section::Enemy if let Some(enemy) = pack.enemies.get(id) => {
            draw_enemy_at_rest(canvas, enemy, Vec2::ZERO, 1.0, Color::WHITE);
            canvas.ring(Vec2::ZERO, enemy.radius.0, body_line, RED.fade(0.5));
        }
        Section::Boss if let Some(boss) = pack.bosses.get(id) => {
            draw_boss(canvas, pack, boss, phase)
        }
        Section::WeaponSet if let Some(weapon) = pack.weapons.get(id) => {
            let own_ship =
                house_rules(pack).and_then(|rules| pack.ships.get(rules.ship.model.as_ref()?));
            canvas.sprite(
                own_ship.map_or(sprites::SHIP, |ship| &ship.sprite),
                vec2(0.0, SHIP_RADIUS),
                SHIP_RADIUS,
            );
            for barrel in &weapon.barrels {
                let way = down(barrel.angle.0) * vec2(1.0, -1.0);
                canvas.streak(
                    barrel.offset.0 + way * 16.0,
                    way * 16.0,
                    weapon.radius.0 / 2.0,
                    Color::from(weapon.color).light(1.0),
                );
            }
        }
        Section::Formation if let Some(formation) = pack.formations.get(id) => {
            for place in &formation.places {
                canvas.sprite(sprites::SKIRMISH_STOP, place.0, 14.0);
            }
        }
        _ => {
            if let Some(Swatch::Sprite(sprite)) = swatch_of(pack, section, id) {
                canvas.sprite(&sprite, Vec2::ZERO, SHIP_RADIUS);
            }
        }
    }
}

fn draw_boss(canvas: &mut Canvas, pack: &Pack, boss: &Boss, phase: usize) {
    let draw_parts = |canvas: &mut Canvas, on_top: bool| {
        for part in boss.parts.iter().filter(|part| part.on_top == on_top) {
            let Some(enemy) = part.enemy.resolve(&pack.enemies) else {
                continue;
            };

            let last_phase = part.until_phase.map_or(usize::MAX, |last| last.0 as usize);
            let is_there = (part.from_phase.0 as usize..=last_phase).contains(&phase);
            let tint = Color::WHITE.fade(if is_there { 1.0 } else { ABSENT_OPACITY });
            draw_enemy_at_rest(canvas, enemy, part.offset.0, 1.0, tint);
            if part.mirror {
                draw_enemy_at_rest(canvas, enemy, part.offset.0 * vec2(-1.0, 1.0), 1.0, tint);
            }
        }
    };

    draw_parts(canvas, false);
    if let Some(body) = boss.body.resolve(&pack.enemies) {
        draw_enemy_at_rest(canvas, body, Vec2::ZERO, 1.0, Color::WHITE);
    }
    draw_parts(canvas, true);
}

/// At the foot: a sprite at the sizes of play, or a relic's words.
fn draw_notes(canvas: &mut Canvas, pack: &Pack, section: Section, id: &str, area: Rect) {
    if section == Section::Sprite && pack.sprites.contains_key(id) {
        let mut at = area.at(0.0, 1.0) + vec2(10.0, -46.0);
        for radius in ACTUAL_RADII {
            at.x += 1.5 * radius;
            canvas.sprite(id, at, radius);
            at.x += 1.5 * radius;
        }
    }

    if section == Section::Relic
        && let Some(relic) = pack.relics.get(id)
    {
        let style = Style::new(15.0, MUTED.mix(INK, 0.6)).centred();
        let words = format!("{}\n{}", relic.description, relic.drawback);
        let lines = canvas.wrap(words.trim(), area.width() - 24.0, style);
        let height = canvas.line_height(style) * lines.len() as f32;
        canvas.lines(&lines, area.at(0.5, 1.0) - vec2(0.0, height + 14.0), style);
    }
}
