//! Embeds the content, so that new content needs no Rust, and turns the theme into constants.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::Value;
use serde_json::value::RawValue;

const CONTENT_FOLDERS: [&str; 2] = ["assets", "levels"];
/// Elsewhere, a file that is not a level is a pack.
const RULES_FOLDER: &str = "assets/rules";
/// What the Workshop builds its forms from.
const SCHEMA: &str = "schemas/level.schema.json";
const THEME: &str = "src/theme.json";
const WINDOWS_ICON: &str = "assets/icon.ico";

fn main() -> Result<(), Box<dyn Error>> {
    for input in CONTENT_FOLDERS.into_iter().chain([SCHEMA, THEME]) {
        println!("cargo:rerun-if-changed={input}");
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let schema = unindented(Path::new(SCHEMA))?.replace('\n', "");
    fs::write(out.join("built_in.rs"), content_table()?)?;
    fs::write(out.join("level.schema.json"), schema)?;
    fs::write(out.join("theme.rs"), theme_modules()?)?;

    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // The page supplies miniquad's functions, and the linker has to be told to expect that.
        println!("cargo:rustc-link-arg=--import-undefined");
        // Without this, every call keeps room for a five-byte address.
        println!("cargo:rustc-link-arg=--compress-relocations");
        println!("cargo:rustc-link-arg=--strip-debug");
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .compile()?;
    }
    Ok(())
}

/// Every content file, as a Rust slice of `built_in::File`.
fn content_table() -> Result<String, Box<dyn Error>> {
    let mut files = Vec::new();
    for folder in CONTENT_FOLDERS {
        collect_json(Path::new(folder), &mut files)?;
    }
    files.sort();

    let mut table = String::from("&[\n");
    for file in files {
        let name = file.to_string_lossy().replace('\\', "/");
        let text = unindented(&file)?;
        let id = file.file_stem().unwrap_or_default().to_string_lossy();

        let holds = contents(&file, &text).map_err(|error| format!("{name}: {error}"))?;

        writeln!(
            table,
            "File {{ name: {name:?}, text: {text:?}, id: {id:?}, holds: {holds} }},"
        )?;
    }
    table.push(']');
    Ok(table)
}

/// What a file holds, as a `built_in::Holds`.
fn contents(file: &Path, text: &str) -> serde_json::Result<String> {
    let json: Value = serde_json::from_str(text)?;
    let mode = match json["mode"].as_str() {
        Some("pegs") => "Board",
        Some("shooter") => "Stage",
        Some(_) => "Voyage",
        None if file.starts_with(RULES_FOLDER) => return Ok("Holds::Rules".into()),
        None => return sections(text),
    };

    let name = json["name"].as_str().unwrap_or_default();
    let is_endless = json["endless"].is_object();
    Ok(format!(
        "Holds::Level {{ mode: Mode::{mode}, name: {name:?}, has_endless_form: {is_endless} }}"
    ))
}

/// Where each definition of a pack is in its text.
fn sections(text: &str) -> serde_json::Result<String> {
    type Object<'a> = BTreeMap<String, &'a RawValue>;

    let mut sections = Vec::new();
    for (key, section) in serde_json::from_str::<Object>(text)? {
        if !section.get().starts_with('{') {
            continue;
        }

        let mut places = Vec::new();
        for (id, definition) in serde_json::from_str::<Object>(section.get())? {
            // A raw value borrows from the text, so its address says where in the text it is.
            let start = definition.get().as_ptr().addr() - text.as_ptr().addr();
            places.push((id, start..start + definition.get().len()));
        }
        sections.push(format!("({key:?}, &{places:?})"));
    }
    Ok(format!("Holds::Pack(&[{}])", sections.join(", ")))
}

/// A module for each section of the theme, with a constant for each role and a list of them all.
fn theme_modules() -> Result<String, Box<dyn Error>> {
    let text = fs::read_to_string(THEME)?;
    let sections: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(&text).map_err(|error| format!("{THEME}: {error}"))?;

    let mut code = String::new();
    for (section, roles) in sections {
        writeln!(code, "pub mod {section} {{")?;
        for (role, id) in &roles {
            writeln!(code, "pub const {}: &str = {id:?};", role.to_uppercase())?;
        }
        let all: Vec<_> = roles.into_iter().collect();
        writeln!(code, "pub const ALL: &[(&str, &str)] = &{all:?};")?;
        writeln!(code, "}}")?;
    }
    Ok(code)
}

/// Adds the path of every JSON file under `folder`, at any depth.
fn collect_json(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect_json(&path, files)?;
        } else if path.extension() == Some("json".as_ref()) {
            files.push(path);
        }
    }
    Ok(())
}

/// A smaller file, with every value still on its line for the sake of error messages.
fn unindented(file: &Path) -> io::Result<String> {
    let text = fs::read_to_string(file)?;
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    Ok(lines.join("\n"))
}
