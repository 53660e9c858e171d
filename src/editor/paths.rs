//! The ways that elements travel: a wave's path of legs, and the route of a part of a board.

use serde_json::{Value, json};

use super::cues::{across_if_flipped, is_flipped};
use super::elements::elements;
use super::schema::Node;
use super::value::{
    as_f32, as_point, entries, field_size, get, has, measure, point, points, push, remove, slot,
    typed,
};
use crate::content::audit::Audit;
use crate::content::path::Path;
use crate::content::stage::StageDef;
use crate::content::{Pack, Section};
use crate::math::{Vec2, clockwise, ticks};
use crate::sim::shooter::{Bearings, trace};

/// How fast a wave flies a path that is clicked out, in units a second.
const PACE: f32 = 150.0;
const SHORTEST_LEG_SECONDS: f32 = 0.1;

/// How the pointer begins of each kind of board element that can have a route.
const TRAVELLERS: [&str; 4] = ["/pegs/", "/ramps/", "/bumpers/", "/figures/"];
/// A route is travelled there and back, at half a wave's pace.
const PERIOD_PER_CROSSING: f32 = 4.0;
const SHORTEST_PERIOD: f32 = 1.0;
const LONGEST_PERIOD: f32 = 600.0;

/// A trace goes on for this long after the last leg, to show the way that the wave leaves.
const TRACE_OVERRUN_SECONDS: f32 = 3.0;
const LONGEST_TRACE_SECONDS: f32 = 20.0;
const TICKS_PER_TRACE_POINT: usize = 6;

/// A cue with its path written in place, even if that is its enemy's or has an id.
pub fn with_own_path(cue: &Value, pack: &Pack) -> Value {
    let mut cue = cue.clone();
    if !cue["path"].is_object()
        && let Some(path) = borrowed_path(&cue, pack)
    {
        cue["path"] = path;
    }
    cue
}

/// A copy of the path that a wave names, or else of its enemy's.
fn borrowed_path(cue: &Value, pack: &Pack) -> Option<Value> {
    match cue["path"].as_str() {
        Some(id) => Node::named("Path").copy_of(pack, Section::Path, id),
        None => enemys_own(cue, Section::Path, pack),
    }
}

/// A copy of the path or the pattern that a wave's enemy has, for when the wave names none.
pub(super) fn enemys_own(cue: &Value, section: Section, pack: &Pack) -> Option<Value> {
    let enemy = pack.enemies.get(cue["enemy"].as_str()?)?;

    let (node, text) = match section {
        Section::Path => (
            "Path",
            serde_json::to_vec(enemy.path.as_ref()?.resolve(&pack.paths)?),
        ),
        Section::Pattern => (
            "Pattern",
            serde_json::to_vec(enemy.pattern.as_ref()?.resolve(&pack.patterns)?),
        ),
        _ => return None,
    };
    Some(Node::named(node).parse_pruned(&text.ok()?))
}

/// The place that the offsets of a board element's route are counted from.
pub fn route_origin(level: &Value, pointer: &str) -> Vec2 {
    let mut still = level.clone();
    remove(&mut still, &format!("{pointer}/motion"));

    elements(&still)
        .iter()
        .find(|element| element.pointer == pointer)
        .and_then(|element| element.places().next())
        .unwrap_or_default()
}

/// A point that one of a wave's legs gives.
pub struct LegPoint {
    pub at: Vec2,
    /// Within the cue.
    pub pointer: String,
    /// The place that its numbers are counted from.
    pub origin: Vec2,
}

/// Where a wave's legs take it.
pub struct Course {
    pub points: Vec<LegPoint>,
    /// This is unknown past a chase, and so are the points of any later legs.
    end: Option<Vec2>,
}

impl Course {
    pub fn of(cue: &Value) -> Self {
        let mut course = Self {
            points: Vec::new(),
            end: as_point(&cue["at"]),
        };
        for (index, leg) in entries(&cue["path"]["legs"]).iter().enumerate() {
            course.follow(index, leg);
        }
        course
    }

    fn follow(&mut self, index: usize, leg: &Value) {
        let Some(start) = self.end else {
            return;
        };
        let mut add_point = |within_leg: &str, origin: Vec2| {
            let at = origin + as_point(get(leg, within_leg))?;
            self.points.push(LegPoint {
                at,
                pointer: format!("/path/legs/{index}{within_leg}"),
                origin,
            });
            Some(at)
        };

        add_point("/via", start);
        let centre = add_point("/circle/around", start);
        let relative_end = add_point("/by", start);
        let absolute_end = add_point("/to", Vec2::ZERO);

        self.end = if let Some(end) = relative_end.or(absolute_end) {
            Some(end)
        } else if let Some(centre) = centre {
            let degrees = as_f32(&leg["circle"]["degrees"]).unwrap_or(0.0);
            Some(centre + clockwise(degrees).rotate(start - centre))
        } else if has(leg, "chase") {
            None
        } else {
            Some(start)
        };
    }
}

/// A straight leg at the usual pace.
pub fn straight_leg(by: Vec2) -> Value {
    let seconds = (by.length() / PACE).max(SHORTEST_LEG_SECONDS);
    json!({"time": measure(seconds), "by": point(by)})
}

/// Adds a place to the path of each element that can have one, and returns whether any can.
pub fn extend_path(level: &mut Value, selection: &[String], to: Vec2) -> bool {
    let travellers: Vec<&String> = selection
        .iter()
        .filter(|pointer| can_have_route(level, pointer))
        .collect();
    // They travel together, and it is the first that arrives at `to`.
    if let Some(first) = travellers.first() {
        let offset = to - route_origin(level, first);
        for pointer in &travellers {
            extend_route(slot(level, &format!("{pointer}/motion/path")), offset);
        }
    }

    let waves: Vec<&String> = selection
        .iter()
        .filter(|pointer| get(level, pointer)["enemy"].is_string())
        .collect();
    for pointer in &waves {
        let to = across_if_flipped(level, pointer, to);
        add_leg(slot(level, pointer), to);
    }

    !travellers.is_empty() || !waves.is_empty()
}

fn can_have_route(level: &Value, pointer: &str) -> bool {
    let travels = TRAVELLERS.iter().any(|list| pointer.starts_with(list));
    travels && get(level, pointer).is_object()
}

fn extend_route(route: &mut Value, offset: Vec2) {
    if !route.is_object() {
        *route = json!({"through": [[0, 0]]});
    }
    push(route, "/through", point(offset));

    let length: f32 = points(&route["through"])
        .windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .sum();
    let period = PERIOD_PER_CROSSING * length / PACE;
    route["period"] = measure(period.clamp(SHORTEST_PERIOD, LONGEST_PERIOD));
}

/// A path that is borrowed, or has no known end, is begun afresh.
fn add_leg(cue: &mut Value, to: Vec2) {
    if !cue["path"].is_object() || Course::of(cue).end.is_none() {
        cue["path"] = json!({});
    }
    let end = Course::of(cue).end.unwrap_or_default();
    push(cue, "/path/legs", straight_leg(to - end));
}

/// The way that a wave's leader flies, as the game would fly it.
pub fn trace_path(level: &Value, pointer: &str, pack: &Pack) -> Vec<Vec2> {
    let cue = with_own_path(get(level, pointer), pack);
    let path = typed::<Path>(&cue["path"]).filter(|path| Audit::of(path).fault.is_none());
    let Some(path) = path else {
        return Vec::new();
    };
    let Some(at) = as_point(&cue["at"]) else {
        return Vec::new();
    };

    let size = field_size(level);
    let bearings = Bearings {
        ship: StageDef::usual_start(size),
        field_width: size.x,
        flipped: is_flipped(&cue),
    };
    let start = across_if_flipped(level, pointer, at);
    let path_seconds: f32 = path.legs.iter().map(|leg| leg.time.0).sum();
    let seconds = (path_seconds + TRACE_OVERRUN_SECONDS).min(LONGEST_TRACE_SECONDS);

    let places = trace(path.into(), start, &bearings, ticks(seconds));
    places.into_iter().step_by(TICKS_PER_TRACE_POINT).collect()
}
