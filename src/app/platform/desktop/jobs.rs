//! Work that a page has the browser do in its own time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc;
use std::{env, thread};

use pegnova::content::Source;
use pegnova::content::media::MediaFile;
use pegnova::media;

use super::files::{paths_within, read_file};
use crate::app::media::Decoding;

/// Decodes a media file on a thread of its own.
pub fn start_decoding(file: &Arc<MediaFile>) -> Decoding {
    let (sender, receiver) = mpsc::channel();
    let file = file.clone();

    // Nobody may be waiting for it any more.
    thread::spawn(move || sender.send(media::decode(&file)).is_ok());
    Box::new(move || receiver.try_recv().ok())
}

/// Embeds each of these files of `assets/languages/`, under its name.
macro_rules! language_files {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../../../assets/languages/", $name)))),*]
    };
}

const LANGUAGE_FILES: &[(&str, &[u8])] = language_files!(
    "de.po",
    "es.po",
    "ja.po",
    "ja.otf",
    "pt-BR.po",
    "zh-Hans.po",
    "zh-Hans.otf"
);

/// Some of the game's own files. A page has to wait for them.
pub struct FileRequest(Result<Vec<Source>, String>);

impl FileRequest {
    /// All that an exported game is made from.
    pub fn of_site() -> Self {
        let missing =
            "there is no pegnova-site folder beside this program; the desktop download has one";
        let site = beside_program("pegnova-site").ok_or(missing.into());
        Self(site.and_then(|site| read_site(&site)))
    }

    /// These, from `assets/languages/`.
    pub fn of_language(names: &[String]) -> Self {
        let embedded = |name: &String| {
            let file = LANGUAGE_FILES.iter().find(|(own, _)| own == name);
            let (_, bytes) = file.ok_or_else(|| name.clone())?;
            Ok(Source::new(name, *bytes))
        };
        Self(names.iter().map(embedded).collect())
    }

    pub fn result(&self) -> Option<Result<Vec<Source>, String>> {
        Some(self.0.clone())
    }
}

/// A folder that came with the program, if it did.
pub fn beside_program(name: &str) -> Option<PathBuf> {
    let folder = env::current_exe().ok()?.with_file_name(name);
    folder.is_dir().then_some(folder)
}

/// Every file of a built site, each under its path within that.
pub fn read_site(site: &Path) -> Result<Vec<Source>, String> {
    if !site.join("index.html").is_file() {
        return Err(format!(
            "{}: expected a built site, with an index.html",
            site.display()
        ));
    }

    let read = |path: String| match read_file(&site.join(&path)) {
        Ok(file) => Ok(Source::new(path, file.bytes)),
        Err(error) => Err(error.to_string()),
    };
    paths_within(site).into_iter().map(read).collect()
}
