//! Makes the zip that itch.io takes, from a built site and an author's content.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::{Map, json};
use sha2::{Digest, Sha256};

use crate::content::art::Rgba;
use crate::content::{Edition, Error, Source, archive};
use crate::editor::value::parse;

/// The file of a site that holds the author's own.
pub const CONTENT_FILE: &str = "content.zip";
const ICON_FILE: &str = "icon.png";
const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.json";
const WORKER: &str = "sw.js";
/// What a site has of Pegnova's own look, or of another author's game.
const LEFT_OUT: [&str; 3] = [CONTENT_FILE, ICON_FILE, "icon.svg"];

/// `content` is every file of the game, and `icon` a PNG.
pub fn export_game(
    edition: &Edition,
    content: &[Source],
    icon: Vec<u8>,
    mut site: Vec<Source>,
) -> Result<Vec<u8>, Error> {
    for needed in [PAGE, "pegnova.wasm"] {
        if !site.iter().any(|file| file.name == needed) {
            return Err(Error::new(
                "",
                format!("the site has no {needed}; `make web` builds one in dist/web"),
            ));
        }
    }
    archive::check_room(content.iter().map(|file| file.bytes.len()))
        .map_err(|message| Error::new("", message))?;

    site.retain(|file| !LEFT_OUT.contains(&file.name.as_str()));
    for page in site.iter_mut().filter(|file| file.name == PAGE) {
        page.bytes = retitled(&String::from_utf8_lossy(&page.bytes), edition)?.into_bytes();
    }
    site.push(Source::new(ICON_FILE, icon));
    site.push(Source::new(CONTENT_FILE, archive::pack(content)));
    for manifest in site.iter_mut().filter(|file| file.name == MANIFEST) {
        manifest.bytes = renamed_app(&manifest.bytes, edition);
    }
    stamp(&mut site)?;
    Ok(archive::pack(&site))
}

fn retitled(page: &str, edition: &Edition) -> Result<String, Error> {
    let title = escaped(&edition.title);
    let heading = match edition.colors {
        Some([Rgba([red, green, blue, _]), _]) => {
            format!(r#"<span style="color: rgb({red} {green} {blue})">{title}</span>"#)
        }
        None => title.clone(),
    };

    let changes = [
        ("data-content=\"", "\"", CONTENT_FILE.to_owned()),
        ("rel=\"icon\" href=\"", "\"", ICON_FILE.to_owned()),
        ("role=\"application\" aria-label=\"", "\"", title.clone()),
        (
            "name=\"description\" content=\"",
            "\"",
            escaped(&edition.tagline),
        ),
        ("<title>", "</title>", title),
        ("<h1>", "</h1>", heading),
    ];

    let mut page = page.to_owned();
    for (opening, closing, text) in changes {
        replace_between(&mut page, opening, closing, &text)?;
    }
    Ok(page)
}

/// What the game is called once it has been installed.
fn renamed_app(manifest: &[u8], edition: &Edition) -> Vec<u8> {
    let mut manifest = parse(manifest);
    let names =
        json!({"name": edition.title, "short_name": edition.title, "description": edition.tagline});
    json_patch::merge(&mut manifest, &names);
    manifest.to_string().into_bytes()
}

/// Tells the service worker of the files as they now are, as `scripts/stamp-site.mjs` first did.
fn stamp(site: &mut [Source]) -> Result<(), Error> {
    let is_stamped = |file: &Source| [PAGE, WORKER].contains(&file.name.as_str());
    let mut whole = Sha256::new();
    let mut files = Map::new();
    for file in site.iter() {
        let hash = Sha256::digest(&file.bytes);
        let integrity = if is_stamped(file) {
            String::new()
        } else {
            format!("sha256-{}", BASE64.encode(hash))
        };
        whole.update(hash);
        files.insert(file.name.clone(), integrity.into());
    }

    let version: String = whole.finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let listing = format!("{};", json!({"version": version, "files": files}));
    for file in site.iter_mut().filter(|file| is_stamped(file)) {
        let mut text = String::from_utf8_lossy(&file.bytes).into_owned();
        if file.name == PAGE {
            replace_between(&mut text, "data-version=\"", "\"", &version)?;
        } else {
            replace_between(&mut text, "const SITE = ", "\n", &listing)?;
        }
        file.bytes = text.into_bytes();
    }
    Ok(())
}

fn replace_between(
    text: &mut String,
    opening: &str,
    closing: &str,
    new: &str,
) -> Result<(), Error> {
    let start = text.find(opening).map(|at| at + opening.len());
    let span = start.and_then(|start| Some(start..start + text[start..].find(closing)?));
    let span =
        span.ok_or_else(|| Error::new("", "this site is from another version of Pegnova"))?;
    text.replace_range(span, new);
    Ok(())
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(letter)),
        plain => plain.into(),
    };
    text.chars().map(escape).collect()
}
