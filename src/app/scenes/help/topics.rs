//! What the help says, in the names of the player's own controls.

use pegnova::input::{Action, Device, Input};
use pegnova::language::{in_context, tr};
use pegnova::theme::sprites;

/// One tab of the help.
pub struct Topic {
    pub name: &'static str,
    /// A few words under the tabs.
    pub line: &'static str,
    pub cards: fn(&Input) -> Vec<Card>,
}

pub const TOPICS: [Topic; 6] = [
    Topic {
        name: "Classic",
        line: "On a board, the ship is the launcher.",
        cards: classic,
    },
    Topic {
        name: "Strike",
        line: "In a stage, the ship flies.",
        cards: strike,
    },
    Topic {
        name: "Nebula",
        line: "Boards where the ship's powerups act on the ball.",
        cards: nebula,
    },
    Topic {
        name: "Voyage",
        line: "One run through both games. It saves itself as you go.",
        cards: |_| voyage(),
    },
    Topic {
        name: "More",
        line: "All of these are in Level select.",
        cards: |_| more(),
    },
    Topic {
        name: "Credits",
        line: concat!("Pegnova ", env!("CARGO_PKG_VERSION")),
        cards: |_| credits(),
    },
];

/// A sprite, a heading and a line or two.
pub struct Card {
    pub sprite: &'static str,
    pub heading: &'static str,
    pub text: String,
}

impl Card {
    fn new(sprite: &'static str, heading: &'static str, text: impl Into<String>) -> Self {
        Self {
            sprite,
            heading,
            text: text.into(),
        }
    }
}

fn classic(input: &Input) -> Vec<Card> {
    vec![
        Card::new(sprites::SHIP, "Aim and fire", how_to_aim(input)),
        Card::new(
            sprites::PEG,
            "Pegs",
            "One hit lights a peg. In Classic, clear them all with five balls.",
        ),
        Card::new(
            sprites::BRICK,
            "Bricks",
            "Meet a curve at a shallow angle, and the ball rides it.",
        ),
        Card::new(
            sprites::TWO_HIT_PEG,
            "Armour",
            "Steel needs more hits. It cracks when one is left.",
        ),
        Card::new(
            sprites::BUMPER,
            "Bumpers and buckets",
            "A bumper kicks the ball. A bucket ends the turn, and adds its value.",
        ),
        trick_in_flight(input),
    ]
}

fn how_to_aim(input: &Input) -> String {
    let keys = input.steering_keys();
    let fire = input.name(Action::Fire);
    input.pick(
        &tr!(
            "Point and click, or use the {keys} and {fire}. The dots show the true path.",
            keys,
            fire
        ),
        &tr!(
            "Aim with the left stick, or finely with the d-pad. {fire} fires.",
            fire
        ),
        "Drag to aim, and lift to fire. The dots show the true path.",
    )
}

/// Teleporting needs a cursor, so other devices are told of the laser.
fn trick_in_flight(input: &Input) -> Card {
    if input.device == Device::Keyboard {
        let teleport = input.name(Action::Teleport);
        let text = tr!(
            "In flight, {teleport} moves the ball to the cursor. That game sets no record.",
            teleport
        );
        return Card::new(sprites::CROSSHAIR, "Lindslay Mode", text);
    }

    let bomb = input.name(Action::Bomb);
    let text = tr!(
        "Where a board has one, {bomb} fires a cross of beams from the ball.",
        bomb
    );
    Card::new(sprites::BOMB, "Laser", text)
}

fn strike(input: &Input) -> Vec<Card> {
    let fire = input.name(Action::Fire);
    let bomb = input.name(Action::Bomb);
    let hyper = input.name(Action::Hyper);

    vec![
        Card::new(sprites::SHIP, "Fly", how_to_fly(input)),
        Card::new(
            sprites::ORB_BULLET,
            "Enemy fire",
            "Pink and violet hurt. Passing close to them scores.",
        ),
        Card::new(
            sprites::POWER_ITEM,
            "Power and powerups",
            tr!(
                "Power adds barrels, and green tiles stack. To charge, hold {fire} and let go.",
                fire
            ),
        ),
        Card::new(
            sprites::BOMB,
            "Bombs",
            tr!(
                "Press {bomb} to clear the bullets, even just after a hit.",
                bomb
            ),
        ),
        Card::new(
            sprites::GAUGE_ITEM,
            "Hyper",
            tr!(
                "Crystals fill the gauge. When it is full, press {hyper}.",
                hyper
            ),
        ),
        Card::new(
            sprites::MEDAL,
            "Medals and chains",
            "Quick kills raise the multiplier, and medals grow as you collect them.",
        ),
    ]
}

fn how_to_fly(input: &Input) -> String {
    let keys = input.steering_keys();
    let focus = input.name(Action::Focus);
    input.pick(
        &tr!(
            "Use the {keys}, or the mouse. {focus} slows you down. Only the cockpit can be hit.",
            keys,
            focus
        ),
        &tr!(
            "Use the left stick. {focus} slows you down. Only the cockpit can be hit.",
            focus
        ),
        "Drag anywhere, and the ship follows. Only the cockpit can be hit.",
    )
}

fn nebula(input: &Input) -> Vec<Card> {
    let bomb = input.name(Action::Bomb);
    let hyper = input.name(Action::Hyper);

    vec![
        Card::new(
            sprites::STAR_PEG,
            "Stars",
            "Light every amber star with ten balls. Blue pegs raise the multiplier.",
        ),
        Card::new(
            sprites::POWER_PEG,
            "Power pegs",
            "Each lends its powerup to your next three shots.",
        ),
        Card::new(
            sprites::CATCHER,
            "Free balls",
            "Land in the saucer, or score big in one shot, to get a ball back.",
        ),
        Card::new(
            sprites::FIREBALL,
            "Hyper",
            tr!(
                "Stars fill the gauge. Press {hyper} for a fireball that burns through pegs.",
                hyper
            ),
        ),
        Card::new(
            sprites::BOMB,
            "Laser",
            tr!(
                "In flight, {bomb} fires a cross of beams. You have few: keep one for a stray star.",
                bomb
            ),
        ),
        Card::new(
            sprites::AWARD,
            "Awards",
            "One for clearing the stars, one for beating par, and one for every peg.",
        ),
    ]
}

fn more() -> Vec<Card> {
    vec![
        Card::new(
            sprites::GOLD_TROPHY,
            "Challenges",
            "Short levels with one idea each. Any win is bronze; do better for silver and gold.",
        ),
        Card::new(
            sprites::AWARD,
            "Daily board",
            "One board and two powerups, the same for everyone. Win each day for a streak.",
        ),
        Card::new(
            sprites::BALL,
            "Duel",
            "Take turns with a friend or a bot. A shot that lights no star loses points.",
        ),
        Card::new(
            sprites::SHIP,
            "Rivals",
            "Share a result as a code. Whoever opens it plays against your ghost.",
        ),
        Card::new(
            sprites::BADGE,
            "Logbook",
            "Your achievements, your sky, your totals, and all that you have met.",
        ),
    ]
}

fn voyage() -> Vec<Card> {
    vec![
        Card::new(
            sprites::SHIP,
            "Lives",
            "Being shot down costs one, and so does running out of balls.",
        ),
        Card::new(
            sprites::SKIRMISH_STOP,
            "Stops",
            "Hold out in a skirmish, or light a board's stars. Each offers a powerup.",
        ),
        Card::new(
            sprites::POWERUP_TILE,
            "Slots and fusions",
            "Slots are few. The right two powerups fuse into one, and share a slot.",
        ),
        Card::new(
            sprites::RELIC,
            "Relics",
            "Elites and bosses leave them. Many carry what you do into the other game.",
        ),
        Card::new(
            sprites::CREDIT,
            in_context!("money", "Credits"),
            "Medals and the outer buckets pay them, and traders take them.",
        ),
        Card::new(
            sprites::BALL,
            "Supplies",
            "Medals buy balls too. Buckets pay bombs, gauge, and power for a bigger gun.",
        ),
    ]
}

fn credits() -> Vec<Card> {
    vec![
        Card::new(
            sprites::SHIP,
            "Pegnova",
            "Code, levels, art, sound and music by the Pegnova project. MIT or Apache-2.0.",
        ),
        Card::new(
            sprites::STAR_PEG,
            "Type",
            "Oxanium, by its authors, and Noto Sans CJK, by Adobe, under the SIL Open Font License.",
        ),
        Card::new(
            sprites::BUMPER,
            "Made with",
            "Rust, macroquad, rapier, serde, quad-rand and fontdue.",
        ),
        Card::new(
            sprites::BALL,
            "On the desktop",
            tr("cpal, gilrs, rfd and clap."),
        ),
    ]
}
