//! Trying one definition out: a small level that shows it, and the points of it that can be dragged.

use serde_json::{Value, json};

use super::kit::KIT;
use super::value::{as_point, entries, get, parse, point, slot};
use super::{Draft, Kind};
use crate::content::rules::Rules;
use crate::content::{Error, Library, Pack, Section, Source};
use crate::math::Vec2;
use crate::run::RunChoices;
use crate::sim::{Difficulty, Drill, Setup};

/// No file can have this id.
const LEVEL_ID: &str = "*showcase";

/// How a definition is being tried.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Trial {
    /// It sets the rank that patterns read.
    pub difficulty: Difficulty,
    /// For a boss, the phase that it starts in.
    pub phase: usize,
    pub seed: u64,
}

/// Whether things of this kind have a level to be shown in.
pub fn has_showcase(kind: Kind) -> bool {
    KIT["showcases"][kind.noun()].is_object()
}

/// The first of an author's own rules that name a ship. Their ship and gun fly in the showcases.
pub fn house_rules(pack: &Pack) -> Option<&Rules> {
    let stock = &Library::stock().pack().presets;
    let mut own = pack
        .presets
        .iter()
        .filter(|(id, _)| !stock.contains_key(id));
    own.find(|(_, rules)| rules.ship.model.is_some())
        .map(|(_, rules)| &**rules)
}

/// The level that shows the definition with this id.
pub fn showcase(
    library: &Library,
    section: Section,
    id: &str,
    trial: Trial,
) -> Result<Setup, Error> {
    let template = KIT["showcases"][section.noun()].to_string();
    let changes = parse(
        template
            .replace("\"$id\"", &Value::from(id).to_string())
            .as_bytes(),
    );

    let like = changes["like"].as_str().unwrap_or_default();
    let mut level = match Draft::copy_of_level(Library::stock(), like) {
        Some(built_in) => built_in.value,
        None => KIT["previews"][like].clone(),
    };
    if let Some(rules) = house_rules(library.pack())
        && section != Section::Relic
    {
        let weapons = &rules.items.power.weapon_sets;
        let outfit = json!({"ship": {"model": rules.ship.model}, "items": {"power": {"weapon_sets": weapons}}});
        json_patch::merge(&mut level["rules"], &outfit);
    }
    json_patch::merge(&mut level, &changes["with"]);
    if library
        .pack()
        .enemies
        .get(id)
        .is_some_and(|enemy| enemy.ground)
        && section == Section::Enemy
    {
        json_patch::merge(&mut level, &changes["on_ground"]);
    }

    let source = Source::new(LEVEL_ID, level.to_string());
    let library = library
        .overlaid(&[source])
        .map_err(|mut errors| errors.remove(0))?;
    let choices = RunChoices {
        difficulty: trial.difficulty,
        drill: (section == Section::Boss).then_some(Drill::Practice { phase: trial.phase }),
        ..RunChoices::default()
    };
    choices.setup(&library, LEVEL_ID, trial.seed)
}

/// A point of a definition that can be dragged, such as where a part is fixed to a boss.
#[derive(Clone, Debug)]
pub struct Anchor {
    pub pointer: String,
    /// From the centre of the thing.
    pub at: Vec2,
    /// What its numbers are counted from.
    origin: Vec2,
}

impl Anchor {
    pub fn drag(&self, file: &mut Value, to: Vec2) {
        *slot(file, &self.pointer) = point(to - self.origin);
    }
}

pub fn anchors(draft: &Draft) -> Vec<Anchor> {
    let mut found = Vec::new();
    let pointers_in = |list: &str| {
        let count = entries(get(&draft.value, list)).len();
        (0..count)
            .map(|index| format!("{list}/{index}"))
            .collect::<Vec<_>>()
    };
    let offset_at = |pointer: &str| as_point(get(&draft.value, pointer)).unwrap_or_default();
    let mut add = |pointer: String, origin: Vec2| {
        found.push(Anchor {
            at: origin + offset_at(&pointer),
            pointer,
            origin,
        });
    };

    let body = draft.body();
    let offsets_under = |key: &str| {
        pointers_in(&format!("{body}/{key}"))
            .into_iter()
            .map(|it| it + "/offset")
    };
    let plain: Vec<String> = match draft.kind.section() {
        Section::Boss => offsets_under("parts").collect(),
        Section::Enemy => offsets_under("fittings").collect(),
        Section::WeaponSet => offsets_under("barrels").collect(),
        Section::Formation => pointers_in(&format!("{body}/places")),
        _ => Vec::new(),
    };
    for pointer in plain {
        add(pointer, Vec2::ZERO);
    }

    let is_drawn =
        draft.kind.section() == Section::Sprite && get(&draft.value, &body)["image"].is_null();
    if !is_drawn {
        return found;
    }
    for layer in pointers_in(&format!("{body}/layers")) {
        let centre = format!("{layer}/at");
        let corners = [
            pointers_in(&format!("{layer}/polygon")),
            pointers_in(&format!("{layer}/line")),
        ]
        .concat();
        if corners.is_empty() {
            add(centre.clone(), Vec2::ZERO);
        }
        for corner in corners {
            add(corner, offset_at(&centre));
        }
    }
    found
}
