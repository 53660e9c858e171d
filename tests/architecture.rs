//! Imports point one way, and nothing in the library can make it differ between platforms.

use std::fs;
use std::path::Path;

/// The code of every file under `folder`, without its comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    if folder.is_dir() {
        return fs::read_dir(folder)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(folder).unwrap();
    let code: Vec<&str> = text
        .lines()
        .map(|line| line.split("//").next().unwrap())
        .collect();
    vec![(folder.display().to_string(), code.join("\n"))]
}

/// Whether `code` has a path through the module `name`, alone or within braces.
fn mentions(code: &str, name: &str) -> bool {
    let imports = code
        .split(';')
        .filter_map(|statement| statement.split_once("use "))
        .map(|(_, path)| path);
    let in_import = imports
        .flat_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .any(|word| word == name);
    in_import || code.contains(&format!("::{name}::")) || code.contains(&format!(" {name}::"))
}

#[test]
fn the_check_sees_every_way_of_importing() {
    for code in [
        "use crate::{math, sim};",
        "use super::super::sim::Game;",
        "let a = crate::sim::Rng::new(1);",
    ] {
        assert!(mentions(code, "sim"), "{code}");
    }
    assert!(!mentions("use simba::Simd; let sim = 1;", "sim"));
}

#[test]
fn imports_point_one_way_and_the_library_has_no_window() {
    let above_sim = ["run", "replay", "bot", "save", "audio", "editor"];
    let rules: [(&str, &[&str]); 12] = [
        (
            "math.rs",
            &["content", "sim", "run", "replay", "bot", "save", "audio"],
        ),
        ("content", &["sim", "run", "replay", "bot", "save"]),
        ("sim", &above_sim),
        ("run", &["save", "audio"]),
        ("audio", &["run", "save"]),
        ("sim/pegs", &["shooter"]),
        ("sim/shooter", &["pegs"]),
        ("sim/rules", &["pegs", "shooter"]),
        ("sim/weapons", &["pegs", "shooter"]),
        ("sim/field", &["pegs", "shooter"]),
        ("replay", &["run", "bot", "save", "audio"]),
        ("bot", &["run"]),
    ];
    for (folder, banned) in rules.into_iter().chain([
        ("save", &["editor"][..]),
        ("editor", &["save", "audio"]),
        ("lib.rs", &[]),
    ]) {
        for (file, code) in sources(&Path::new("src").join(folder)) {
            for name in banned
                .iter()
                .chain(&["app", "cli", "macroquad", "miniquad", "quad_rand"])
            {
                assert!(!mentions(&code, name), "{file} imports {name}");
            }
        }
    }
}

#[test]
fn the_library_uses_no_clock_file_global_hash_order_or_platform_maths() {
    let maths = [
        "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "hypot", "exp", "ln",
        "powf", "powi", "to_angle",
    ];
    let others = [
        "std::time",
        "std::fs",
        "std::env",
        "HashMap",
        "HashSet",
        "static mut",
        "thread_local",
        "from_angle",
    ];
    let banned: Vec<String> = maths
        .iter()
        .map(|name| format!(".{name}("))
        .chain(others.map(String::from))
        .collect();
    for (file, code) in [
        "math.rs", "content", "sim", "run", "replay", "bot", "save", "audio", "editor",
    ]
    .iter()
    .flat_map(|it| sources(&Path::new("src").join(it)))
    {
        for word in &banned {
            assert!(!code.contains(word), "{file} uses {word}");
        }
    }
}

#[test]
fn views_only_read_the_simulation() {
    for (file, code) in sources(Path::new("src/app/view")) {
        for state in ["Game", "Board", "Stage", "Recording"] {
            assert!(
                !code.contains(&format!("&mut {state},"))
                    && !code.contains(&format!("&mut {state})")),
                "{file}"
            );
        }
    }
}
