//! Turns a stroke of the pointer into a new element.

use std::f32::consts::TAU;

use serde_json::{Value, json};

use super::handles::leg;
use super::kit::{Stroke, Tool};
use super::property::label;
use super::value::{as_f32, as_point, entries, get, measure, number, point, push, remove, slot};
use crate::content::enemy::Boss;
use crate::content::{Pack, Section};
use crate::math::{Vec2, degrees_from_down, vec2};
use crate::theme::sprites;

/// A shorter drag than this is a click, which gives a shape of a usual size.
const LEAST_DRAG: f32 = 20.0;
/// A stroke that strays further than this from a straight line is a curve.
const LEAST_BEND: f32 = 12.0;

impl Tool {
    /// Where its icon shows its sprite, and how large, for an icon of radius 1.
    pub fn icon(&self) -> Vec<(Vec2, f32)> {
        let places: Vec<Vec2> = entries(&self.def["cluster"])
            .iter()
            .filter_map(as_point)
            .collect();
        let places = if places.is_empty() {
            vec![Vec2::ZERO]
        } else {
            places
        };
        places
            .into_iter()
            .map(|at| (at, as_f32(&self.def["scale"]).unwrap_or(1.0)))
            .collect()
    }

    /// What it can place, out of the enemies, items or bosses: the id, name and sprite of each.
    pub fn picks(&self, pack: &Pack) -> Vec<(String, String, String)> {
        let section = Section::ALL
            .iter()
            .find(|section| self.def["picks"] == section.noun());
        let describe = |id: &str| {
            let name = pack
                .powerups
                .get(id)
                .map_or_else(|| label(id), |powerup| powerup.name.clone());
            (
                id.into(),
                name,
                sprite_of(pack, self.def["picks"].as_str().unwrap_or_default(), id),
            )
        };
        section
            .into_iter()
            .flat_map(|section| pack.ids(*section))
            .map(describe)
            .collect()
    }

    /// Adds what a stroke through `points` makes, and returns its pointer. A cue is timed at `seconds`.
    pub fn place(
        &self,
        level: &mut Value,
        points: &[Vec2],
        pick: &str,
        seconds: f32,
    ) -> Option<String> {
        let (list, mut entry) = (self.def["list"].as_str()?, self.shape(points)?);
        for (key, value) in self.def["entry"].as_object().into_iter().flatten() {
            entry[key] = value.clone();
        }
        match list {
            "/checkpoints" if get(level, list).is_object() => {
                drop(push(level, "/checkpoints/at", entry["at"][0].take()))
            }
            "/checkpoints" => *slot(level, list) = entry,
            "/timeline" => return Some(self.add_cue(level, entry, pick, seconds)),
            _ => {
                let gates = entries(&level["gates"]);
                match (list, gates.last()) {
                    ("/gates", Some(_)) => entry["id"] = format!("gate-{}", gates.len() + 1).into(),
                    ("/buttons", Some(gate)) => entry["opens"] = gate["id"].clone(),
                    _ => {}
                }
                return Some(push(level, list, entry));
            }
        }
        Some(list.into())
    }

    fn add_cue(&self, level: &mut Value, mut entry: Value, pick: &str, seconds: f32) -> String {
        let mut cue = json!({ "time": number(seconds) });
        if let Some(key) = self.def["picks"].as_str() {
            cue[key] = pick.into();
        }
        if level["arena"] == true {
            remove(&mut entry, "/velocity");
        }
        match self.def["under"].as_str() {
            Some(key) => cue[key] = entry,
            None => {
                let placed = entry["prompt"].is_null();
                let keys = entry
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter(|(key, _)| placed || *key != "at");
                keys.for_each(|(key, value)| cue[key] = value.clone());
            }
        }
        // A stage has one boss, so a new one takes the place of the old.
        let boss = entries(&level["timeline"])
            .iter()
            .position(|old| !old["boss"].is_null() && !cue["boss"].is_null());
        let Some(pointer) = boss.map(|index| format!("/timeline/{index}")) else {
            return push(level, "/timeline", cue);
        };
        *slot(level, &pointer) = cue;
        pointer
    }

    fn shape(&self, points: &[Vec2]) -> Option<Value> {
        let (first, last) = (*points.first()?, *points.last()?);
        let dragged = first.distance(last) >= LEAST_DRAG;
        let (from, to) = if dragged {
            (first, last)
        } else {
            (first - vec2(80.0, 0.0), first + vec2(80.0, 0.0))
        };
        let bend = |at: &Vec2| (to - from).normalize().perp_dot(*at - from).abs();
        let bulge = points
            .iter()
            .copied()
            .max_by(|a, b| bend(a).total_cmp(&bend(b)))
            .filter(|at| bend(at) > LEAST_BEND);
        let spacing = self.def["spacing"].as_f64().map(|spacing| spacing as f32);
        let counted = |mut shape: Value, length: f32, ends: f32| {
            if let Some(spacing) = spacing {
                let ends = if self.def["entry"]["bricks"] == true {
                    0.0
                } else {
                    ends
                };
                shape["count"] = number(((length / spacing).round() + ends).clamp(1.0, 500.0));
            }
            shape
        };
        let ends = json!({"from": point(from), "to": point(to)});
        Some(match (self.stroke, bulge) {
            (Stroke::Select | Stroke::Path, _) => return None,
            (Stroke::Append, _) => json!({"at": [point(last)]}),
            (Stroke::Wave, _) if dragged => {
                let mut leg = leg(to - from);
                bulge
                    .into_iter()
                    .for_each(|bulge| leg["via"] = point(2.0 * bulge - from.midpoint(to) - from));
                json!({"at": point(from), "path": {"legs": [leg]}})
            }
            (Stroke::Point | Stroke::Wave, _) => json!({ "at": point(last) }),
            (Stroke::Span, _) => ends,
            (Stroke::Line, _) | (Stroke::Curve, None) => {
                counted(json!({ "line": ends }), from.distance(to), 1.0)
            }
            (Stroke::Arc | Stroke::Curve, _) => {
                let sag = (to - from).perp() * 0.22 * (to.x - from.x).signum();
                let (arc, length) = arc_through(from, bulge.unwrap_or(from.midpoint(to) + sag), to);
                counted(json!({ "arc": arc }), length, 1.0)
            }
            (Stroke::Ring, _) => {
                let radius = if dragged {
                    first.distance(last).round()
                } else {
                    70.0
                };
                counted(
                    json!({"ring": {"center": point(first), "radius": measure(radius)}}),
                    TAU * radius,
                    0.0,
                )
            }
            (Stroke::Grid, _) => {
                let (step, corner) = (spacing?, from.min(to));
                let cells = (((to - from).abs() / step).floor() + 1.0).min(Vec2::splat(60.0));
                let (columns, rows) = (number(cells.x), number(cells.y));
                json!({"grid": {"from": point(corner), "step": point(Vec2::splat(step)), "columns": columns, "rows": rows, "staggered": cells.x > 1.0}})
            }
            (Stroke::Outline, _) => {
                let mut corners = points.to_vec();
                corners.dedup_by(|next, kept| next.distance(*kept) < LEAST_DRAG);
                match corners.len() {
                    ..3 => {
                        json!({"ring": {"center": point(first), "radius": measure(first.distance(last).max(60.0))}})
                    }
                    count => {
                        json!({"outline": corners.into_iter().step_by(count.div_ceil(96)).map(point).collect::<Value>()})
                    }
                }
            }
        })
    }
}

/// The arc from one point through a second to a third, which are not in line, and its length.
fn arc_through(from: Vec2, via: Vec2, to: Vec2) -> (Value, f32) {
    let (a, b) = (via - from, to - from);
    let centre =
        from + (b * a.length_squared() - a * b.length_squared()).perp() / (2.0 * b.perp_dot(a));
    let (radius, start) = (
        centre.distance(from).clamp(20.0, 5_000.0),
        degrees_from_down(from - centre),
    );
    let onward = |at: Vec2| (degrees_from_down(at - centre) - start).rem_euclid(360.0);
    let sweep = if onward(via) < onward(to) {
        onward(to)
    } else {
        onward(to) - 360.0
    };
    let arc = json!({"center": point(centre), "radius": measure(radius), "from": measure(start), "to": measure(start + sweep)});
    (arc, sweep.abs().to_radians() * radius)
}

/// The sprite that stands for what a cue brings on, given the cue's key and the id there.
pub fn sprite_of(pack: &Pack, key: &str, id: &str) -> String {
    let body = |boss: &Boss| Some(boss.body.resolve(&pack.enemies)?.sprite.clone());
    let sprite = match (key, id) {
        ("enemy", _) => pack.enemies.get(id).map(|enemy| enemy.sprite.clone()),
        ("boss", _) => pack.bosses.get(id).and_then(|boss| body(boss)),
        ("item", "medal") => Some(sprites::MEDAL.into()),
        ("item", "bomb") => Some(sprites::BOMB.into()),
        ("item", "power") => Some(sprites::POWER_ITEM.into()),
        ("item", "gauge") => Some(sprites::GAUGE_ITEM.into()),
        ("item", "life") => Some(sprites::LIFE_ITEM.into()),

        ("item", _) => pack.powerups.get(id).map(|powerup| powerup.icon.clone()),
        ("peg", _) => Some(sprites::PEG.into()),
        ("wall", _) => Some(sprites::WALL.into()),
        _ => None,
    };
    sprite.unwrap_or_else(|| sprites::GUIDE_DOT.into())
}
