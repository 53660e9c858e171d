//! How to play, and the credits.

use pegnova::math::vec2;
use pegnova::theme::sprites;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, INK, MUTED};
use crate::app::ui::Frontend;
use crate::app::ui::{Menu, OnPage, Page};
use pegnova::input::{Action, Device, Input};

const TABS: [(&str, &str); 5] = [
    ("Classic", "On a board, the ship is the launcher."),
    ("Strike", "In a stage, the ship flies."),
    (
        "Nebula",
        "Boards where the ship's powerups act on the ball.",
    ),
    (
        "Voyage",
        "One run through both games. It saves itself as you go.",
    ),
    ("Credits", concat!("Pegnova ", env!("CARGO_PKG_VERSION"))),
];

#[derive(Default)]
pub struct Help {
    tab: usize,
    menu: Menu,
}

/// A sprite, a heading and a line or two.
type Card = (&'static str, &'static str, String);

fn cards(tab: usize, input: &Input) -> Vec<Card> {
    let [fire, bomb, hyper] =
        [Action::Fire, Action::Bomb, Action::Hyper].map(|action| input.name(action));
    let teleport = input.name(Action::Teleport);
    let aim = input.pick(
        &format!(
            "Point and click, or use the {} and {fire}. The dots show the true path.",
            input.steering_keys()
        ),
        &format!("Aim with the left stick, or finely with the d-pad. {fire} fires."),
        "Drag to aim, and lift to fire. The dots show the true path.",
    );
    let fly = input.pick(
        &format!(
            "Use the {}. {} slows you down. Only the cockpit can be hit.",
            input.steering_keys(),
            input.name(Action::Focus)
        ),
        &format!(
            "Use the left stick. {} slows you down. Only the cockpit can be hit.",
            input.name(Action::Focus)
        ),
        "Drag anywhere, and the ship follows. Only the cockpit can be hit.",
    );
    match tab {
        0 => vec![
            (sprites::SHIP, "Aim and fire", aim),
            (
                sprites::PEG,
                "Pegs",
                "One hit lights a peg. In Classic, clear them all with five balls.".into(),
            ),
            (
                sprites::BRICK,
                "Bricks",
                "Meet a curve at a shallow angle, and the ball rides it.".into(),
            ),
            (
                sprites::TWO_HIT_PEG,
                "Armour",
                "Steel needs more hits. It cracks when one is left.".into(),
            ),
            (
                sprites::BUMPER,
                "Bumpers and buckets",
                "A bumper kicks the ball. A bucket ends the turn, and adds its value.".into(),
            ),
            match input.device {
                Device::Keyboard => (
                    sprites::CROSSHAIR,
                    "Lindslay Mode",
                    format!(
                        "In flight, {teleport} moves the ball to the cursor. That game sets no record."
                    ),
                ),
                _ => (
                    sprites::BOMB,
                    "Laser",
                    format!("Where a board has one, {bomb} fires a cross of beams from the ball."),
                ),
            },
        ],
        1 => vec![
            (sprites::SHIP, "Fly", fly),
            (
                sprites::ORB_BULLET,
                "Enemy fire",
                "Pink and violet hurt. Passing close to them scores.".into(),
            ),
            (
                sprites::POWER_ITEM,
                "Power and powerups",
                format!(
                    "Power adds barrels, and green tiles stack. To charge, hold {fire} and let go."
                ),
            ),
            (
                sprites::BOMB,
                "Bombs",
                format!("Press {bomb} to clear the bullets, even just after a hit."),
            ),
            (
                sprites::GAUGE_ITEM,
                "Hyper",
                format!("Crystals fill the gauge. When it is full, press {hyper}."),
            ),
            (
                sprites::MEDAL,
                "Medals and chains",
                "Quick kills raise the multiplier, and medals grow as you collect them.".into(),
            ),
        ],
        2 => vec![
            (
                sprites::STAR_PEG,
                "Stars",
                "Light every amber star with ten balls. Blue pegs raise the multiplier.".into(),
            ),
            (
                sprites::POWER_PEG,
                "Power pegs",
                "Each lends its powerup to your next three shots.".into(),
            ),
            (
                sprites::CATCHER,
                "Free balls",
                "Land in the saucer, or score big in one shot, to get a ball back.".into(),
            ),
            (
                sprites::FIREBALL,
                "Hyper",
                format!(
                    "Stars fill the gauge. Press {hyper} for a fireball that burns through pegs."
                ),
            ),
            (
                sprites::BOMB,
                "Laser",
                format!(
                    "In flight, {bomb} fires a cross of beams. You have few: keep one for a stray star."
                ),
            ),
            (
                sprites::AWARD,
                "Awards",
                "One for clearing the stars, one for beating par, and one for every peg.".into(),
            ),
        ],
        3 => vec![
            (
                sprites::SHIP,
                "Lives",
                "Being shot down costs one, and so does running out of balls.".into(),
            ),
            (
                sprites::SKIRMISH_STOP,
                "Stops",
                "Hold out in a skirmish, or light a board's stars. A win offers a powerup.".into(),
            ),
            (
                sprites::BALL,
                "Spare balls",
                "Medals from a skirmish buy balls for the next board.".into(),
            ),
            (
                sprites::BOMB,
                "Bombs",
                "Some buckets pay them. On a board they are your lasers.".into(),
            ),
            (
                sprites::POWER_ITEM,
                "Power",
                "Each whole point of it is a bigger gun.".into(),
            ),
            (
                sprites::GAUGE_ITEM,
                "Gauge",
                "At 100 the hyper is ready, in either game.".into(),
            ),
        ],
        _ => vec![
            (
                sprites::SHIP,
                "Pegnova",
                "Code, levels, art, sound and music by the Pegnova project. MIT or Apache-2.0."
                    .into(),
            ),
            (
                sprites::STAR_PEG,
                "Type",
                "Oxanium, by the Oxanium Project Authors, under the SIL Open Font Licence.".into(),
            ),
            (
                sprites::BUMPER,
                "Made with",
                "Rust, macroquad, rapier, serde, quad-rand and fontdue.".into(),
            ),
            (
                sprites::BALL,
                "On the desktop",
                "cpal, gilrs, rfd and clap.".into(),
            ),
        ],
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, (sprite, heading, text): &Card) {
    skin::panel(canvas, area);
    canvas.sprite(
        sprite,
        area.at(0.0, 0.5) + vec2(32.0, 0.0),
        if [sprites::BRICK, sprites::FIREBALL].contains(sprite) {
            9.0
        } else {
            15.0
        },
    );
    let style = Style::new(
        if area.width() > 420.0 { 15.0 } else { 13.0 },
        MUTED.mix(INK, 0.4),
    );
    let lines = canvas.wrap(text, area.width() - 74.0, style);
    let top = area.at(0.0, 0.5)
        + vec2(
            64.0,
            -(22.0 + canvas.line_height(style) * lines.len() as f32) / 2.0,
        );
    canvas.text(
        heading,
        top + vec2(0.0, 10.0),
        Style::new(17.0, INK).fitted(area.width() - 70.0),
    );
    canvas.lines(&lines, top + vec2(0.0, 22.0), style);
}

impl Help {
    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "help";
        draw_menu_sky(frontend);
        let page = Page::<()>::new(
            &mut frontend.canvas,
            &TABS.map(|(name, _)| name),
            self.tab,
            TABS[self.tab].1,
        );
        let cards = cards(self.tab, &frontend.input);
        for (area, card) in page
            .cells(cards.len(), [68.0, 86.0])
            .into_iter()
            .zip(&cards)
        {
            draw_card(&mut frontend.canvas, area, card);
        }
        self.menu.focus.get_or_insert(1);
        match page.run(frontend, &mut self.menu)? {
            OnPage::Tab(tab) => self.tab = tab,
            _ => return Some(Transition::Back),
        }
        None
    }
}
