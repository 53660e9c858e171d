//! What the Workshop offers, which is all in `kit.json`: tools, starting points and the lab's proving grounds.

use std::sync::LazyLock;

use serde_json::Value;

use super::Kind;
use super::portable::written;
use super::value::{entries, parse, push};
use crate::content::{Error, Library, Pack, Section, Source};
use crate::run::RunChoices;
use crate::sim::Setup;

pub(super) static KIT: LazyLock<Value> = LazyLock::new(|| parse(include_bytes!("kit.json")));

/// What a tool makes of a press, drag and release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Select,
    /// Adds a leg to the path of what is selected.
    Path,
    /// The thing goes where the button is released.
    Point,
    /// One more place in a list of them.
    Append,
    Line,
    Arc,
    /// A line or an arc, whichever was drawn.
    Curve,
    Ring,
    Grid,
    /// Two ends, `from` and `to`.
    Span,
    Outline,
    /// A place, and a path if there was a drag.
    Wave,
}

/// Something to place.
#[derive(Clone, Copy)]
pub struct Tool {
    pub label: &'static str,
    pub help: &'static str,
    pub sprite: &'static str,
    pub stroke: Stroke,
    pub(super) def: &'static Value,
}

pub fn tools(kind: Kind) -> Vec<Tool> {
    let tool = |def: &'static Value| {
        let text = |key: &str| def[key].as_str().unwrap_or_default();
        let stroke = match text("stroke") {
            "select" => Stroke::Select,
            "path" => Stroke::Path,
            "append" => Stroke::Append,
            "line" => Stroke::Line,
            "arc" => Stroke::Arc,
            "curve" => Stroke::Curve,
            "ring" => Stroke::Ring,
            "grid" => Stroke::Grid,
            "span" => Stroke::Span,
            "outline" => Stroke::Outline,
            "wave" => Stroke::Wave,
            _ => Stroke::Point,
        };
        Tool {
            label: text("label"),
            help: text("help"),
            sprite: text("sprite"),
            stroke,
            def,
        }
    };
    entries(&KIT["tools"][kind.noun()])
        .iter()
        .map(tool)
        .collect()
}

/// A firing range and a board, each played with these powerups.
pub fn preview_setups(library: &Library, powerups: &[String]) -> Result<[Setup; 2], Error> {
    let setup = |id: &str| {
        let source = Source::new(id, KIT["previews"][id].to_string());
        let library = library
            .overlaid(&[source])
            .map_err(|mut errors| errors.remove(0))?;
        RunChoices {
            powerups: Some(powerups.to_vec()),
            ..RunChoices::default()
        }
        .setup(&library, id, 0)
    };
    Ok([setup("range")?, setup("board")?])
}

/// Adds the effects of other powerups to the one at `pointer`.
pub fn combine(file: &mut Value, pointer: &str, others: &[String], pack: &Pack) {
    for other in others
        .iter()
        .filter_map(|id| written(pack, Section::Powerup, id, Kind::Powerup.node()))
    {
        entries(&other["effects"])
            .iter()
            .for_each(|effect| drop(push(file, &format!("{pointer}/effects"), effect.clone())));
    }
}
