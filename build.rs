//! Embeds every JSON file under `assets/` and `levels/`, so that new content needs no Rust.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What the Workshop builds its forms from.
const SCHEMA: &str = "schemas/level.schema.json";

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for folder in ["assets", "levels"] {
        println!("cargo:rerun-if-changed={folder}");
        collect(Path::new(folder), &mut files)?;
    }
    files.sort();

    let mut table = String::from("&[\n");
    for file in files {
        let name = file.to_string_lossy().replace('\\', "/");
        writeln!(table, "({name:?}, {:?}.as_bytes()),", unindented(&file)?)
            .expect("writing to a string");
    }
    table.push(']');
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("built_in.rs"), table)?;
    println!("cargo:rerun-if-changed={SCHEMA}");
    fs::write(
        out.join("level.schema.json"),
        unindented(Path::new(SCHEMA))?.replace('\n', ""),
    )?;

    // The page supplies miniquad's functions, and the linker has to be told to expect that.
    if env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") {
        println!("cargo:rustc-link-arg=--import-undefined");
        // Without this, every call keeps room for a five-byte address.
        println!("cargo:rustc-link-arg=--compress-relocations");
        println!("cargo:rustc-link-arg=--strip-debug");
    }
    Ok(())
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            files.push(path);
        }
    }
    Ok(())
}

/// A smaller file, with every value still on its line for the sake of error messages.
fn unindented(file: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(file)?
        .lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n"))
}
