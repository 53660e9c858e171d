//! Imports point one way, and nothing in the library can make it differ between platforms.

#[path = "common/imports.rs"]
mod imports;

use std::collections::BTreeSet;

use imports::{Imports, sources};
use pegnova::content::Library;
use pegnova::theme;

/// The top-level modules, lowest first. Each may import only from the rows above its own.
const LAYERS: [&[&str]; 10] = [
    &["language", "math", "theme"],
    &["content", "rect"],
    &["sim", "media"],
    &["replay"],
    &["run", "bot", "audio"],
    &["save"],
    &["input"],
    &["editor"],
    &["play"],
    &["app", "cli", "lib", "main"],
];

fn layer_of(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("give `{module}` a place in LAYERS"))
}

/// The code of each file of the library, without its comments.
fn library_code() -> Vec<(String, String)> {
    let is_in_program = |file: &str| {
        ["app/", "cli/", "main.rs"]
            .iter()
            .any(|it| file.starts_with(it))
    };

    let mut files = sources();
    files.retain(|(file, _)| !is_in_program(file));
    for (_, text) in &mut files {
        let code: Vec<&str> = text
            .lines()
            .filter_map(|line| line.split("//").next())
            .collect();
        *text = code.join("\n");
    }
    files
}

#[test]
fn imports_point_down_the_layers() {
    for (from, to) in Imports::of(&sources()).edges {
        let (Some(importer), Some(imported)) = (from.first(), to.first()) else {
            continue;
        };
        let is_in_program = layer_of(importer) == LAYERS.len() - 1;
        assert!(
            importer == imported || is_in_program || layer_of(imported) < layer_of(importer),
            "{} imports {}",
            from.join("::"),
            to.join("::")
        );
    }
}

#[test]
fn the_two_games_do_not_import_each_other() {
    let siblings = Imports::of(&sources()).between_siblings();
    let edge = |from: &str, to: &str| (from.to_owned(), to.to_owned());

    assert!(siblings.contains(&edge("sim::voyage", "sim::pegs")));
    assert!(!siblings.contains(&edge("sim::pegs", "sim::shooter")));
    assert!(!siblings.contains(&edge("sim::shooter", "sim::pegs")));
}

#[test]
fn sibling_modules_make_no_circle() {
    // The format itself goes round: a level can carry a pack, and a pack can hold pieces of levels.
    let allowed = ["content::board", "content::stage", "content::voyage"]
        .map(|level| (level, "content::pack"));

    let circles = Imports::of(&sources()).in_circles(&allowed);
    assert!(
        circles.is_empty(),
        "these imports make circles:\n{}",
        circles.join("\n")
    );
}

#[test]
fn a_circle_is_seen_through_re_exports_and_inline_paths() {
    let files = |last: &str| {
        [
            ("game/mod.rs", "mod a; mod b; mod c; pub use b::B;"),
            ("game/a.rs", "use super::{B, Parent};"),
            ("game/b.rs", "fn b() { crate::game::c::run(); }"),
            ("game/c/mod.rs", "mod inner;"),
            ("game/c/inner.rs", last),
        ]
        .map(|(file, text)| (file.to_owned(), text.to_owned()))
    };

    assert_eq!(
        Imports::of(&files("use crate::game::Parent;")).in_circles(&[]),
        [""; 0]
    );
    assert_eq!(
        Imports::of(&files("use super::super::a::A;")).in_circles(&[]),
        [
            "game::a -> game::b",
            "game::b -> game::c",
            "game::c -> game::a"
        ]
    );
}

#[test]
fn only_the_router_knows_the_scenes() {
    let shared = ["route", "title_animation"].map(|name| format!("app::scenes::{name}"));

    for (from, to) in Imports::of(&sources()).between_siblings() {
        let is_scene = from.matches("::").count() == 2 && from.starts_with("app::scenes::");
        // Play shows a voyage's cards and map in place, between its stops.
        let is_part_of_play = from == "app::scenes::play" && to == "app::scenes::voyage";
        let is_router = ["app::scenes::router", "app::scenes::scene"].contains(&from.as_str());
        if is_scene && !is_router && !is_part_of_play {
            assert!(
                shared.contains(&to),
                "{from} imports {to}; return a route instead"
            );
        }
    }
}

#[test]
fn the_library_uses_no_window_clock_file_global_hash_order_or_platform_maths() {
    let maths = [
        "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "hypot", "exp", "ln",
        "powf", "powi", "to_angle",
    ];
    let others = [
        "macroquad",
        "miniquad",
        "quad_rand",
        "std::time",
        "std::fs",
        "std::env",
        "HashMap",
        "HashSet",
        "static mut",
        "thread_local",
        "from_angle",
    ];
    let calls = maths.map(|name| format!(".{name}("));

    for (file, code) in library_code() {
        for banned in calls.iter().map(String::as_str).chain(others) {
            // The language in force is the one global. `tests/languages/` sees that no game depends on it.
            let is_allowed = file == "language/wording.rs" && banned == "thread_local";
            assert!(is_allowed || !code.contains(banned), "{file} uses {banned}");
        }
    }
}

#[test]
fn views_only_read_the_simulation() {
    let views = sources()
        .into_iter()
        .filter(|(file, _)| file.starts_with("app/view/"));
    for (file, code) in views {
        for state in ["Game", "Board", "Stage", "Player", "Recording"] {
            for after in [',', ')'] {
                assert!(!code.contains(&format!("&mut {state}{after}")), "{file}");
            }
        }
    }
}

#[test]
fn every_id_in_the_theme_is_built_in() {
    let library = Library::built_in();
    let pack = library.pack();

    for (role, id) in theme::sprites::ALL {
        assert!(pack.sprites.contains_key(id), "sprite {role}");
    }
    for (role, id) in theme::particles::ALL {
        assert!(pack.effects.contains_key(id), "particles {role}");
    }
    for (role, id) in theme::backdrops::ALL {
        assert!(pack.backdrops.contains_key(id), "backdrop {role}");
    }
    for (role, id) in theme::sounds::ALL.iter().chain(theme::event_sounds::ALL) {
        assert!(pack.sounds.contains_key(id), "sound {role}");
    }
}

#[test]
fn views_and_sounds_take_their_ids_from_the_theme() {
    let library = Library::built_in();
    let pack = library.pack();
    let ids: BTreeSet<&String> = pack
        .sprites
        .keys()
        .chain(pack.effects.keys())
        .chain(pack.sounds.keys())
        .collect();
    // These are also words that the player reads.
    let words = ["ball", "bomb", "credit", "peg", "relic", "shot", "star"];

    for (file, code) in sources() {
        if !file.starts_with("app/view/") && !file.starts_with("audio/") {
            continue;
        }
        for id in ids.iter().filter(|id| !words.contains(&id.as_str())) {
            assert!(
                !code.contains(&format!("\"{id}\"")),
                "{file} names `{id}`; use the theme"
            );
        }
    }
}
