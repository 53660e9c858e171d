//! Makes the zip that itch.io takes, from a built site and an author's content.

use crate::content::art::Rgba;
use crate::content::{Edition, Error, Source, archive};

/// The file of a site that holds the author's own.
pub const CONTENT_FILE: &str = "content.zip";
const ICON_FILE: &str = "icon.png";
const PAGE: &str = "index.html";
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
        let start = page.find(opening).map(|at| at + opening.len());
        let span = start.and_then(|start| Some(start..start + page[start..].find(closing)?));
        let span =
            span.ok_or_else(|| Error::new(PAGE, "this site is from another version of Pegnova"))?;
        page.replace_range(span, &text);
    }
    Ok(page)
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(letter)),
        plain => plain.into(),
    };
    text.chars().map(escape).collect()
}
