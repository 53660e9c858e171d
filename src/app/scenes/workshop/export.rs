//! Makes the open project into a zip for itch.io, and tells its author what to do with it.

use pegnova::content::Source;
use pegnova::editor::{Project, Projects, export_game};
use pegnova::save::file_stem;
use pegnova::theme::sounds;

use crate::app::icon::{icon_png, icon_sprite};
use crate::app::media::MediaCache;
use crate::app::platform::{self, FileRequest};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::Transition;
use crate::app::skin::{CYAN, GREEN, RED};
use crate::app::ui::{Dialog, Frontend, Menu};

const STEPS: &str = "1. On itch.io, choose Upload new project, and set its kind to HTML.\n\
    2. Upload this zip, and tick “This file will be played in the browser”.\n\
    3. Set the viewport to 1280 × 720, and tick Mobile friendly and Fullscreen button.\n\
    4. Save, try the page, and set it to Public.";

enum State {
    Gathering(FileRequest),
    Done { name: String, zip: Vec<u8> },
    Failed(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Close,
    SaveAgain,
}

pub struct Export {
    state: State,
    menu: Menu,
    age: f32,
}

impl Export {
    pub fn new() -> Self {
        Self {
            state: State::Gathering(FileRequest::of_site()),
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend, projects: &Projects) -> Option<Transition> {
        frontend.status.scene = "export";
        self.age += frontend.seconds;
        draw_menu_sky(frontend);
        if let Some(project) = projects.project() {
            self.advance(frontend, project);
        }

        let mut buttons = vec![(Choice::Close, "Close".into())];
        let (title, color, text) = match &self.state {
            State::Gathering(_) => ("Exporting…", CYAN, "Gathering the game and its files."),
            State::Failed(reason) => ("It cannot be exported", RED, reason.as_str()),
            State::Done { .. } => {
                buttons.push((Choice::SaveAgain, "Save it again".into()));
                ("Your game is ready", GREEN, STEPS)
            }
        };
        frontend.status.message = Some(text.into());

        let dialog = Dialog {
            text,
            width: 700.0,
            ..Dialog::new(title, color, buttons)
        };
        match dialog.run(frontend, &mut self.menu, self.age) {
            Some(Choice::SaveAgain) => self.save(frontend),
            Some(Choice::Close) => return Some(Transition::Back),
            None => {}
        }
        frontend.input.backs_out().then_some(Transition::Back)
    }

    fn advance(&mut self, frontend: &mut Frontend, project: &Project) {
        let State::Gathering(request) = &self.state else {
            return;
        };
        let Some(media) = verdict_on_media(&frontend.media, project) else {
            return;
        };
        let icon = icon_sprite(project.library().pack());
        let picture = icon
            .image
            .as_ref()
            .and_then(|name| frontend.media.picture(name));
        let Some(site) = request.result() else {
            return;
        };

        let zip = media
            .and(site)
            .and_then(|site| make_zip(project, site, icon_png(icon, picture.as_deref())));
        self.state = match zip {
            Ok(zip) => State::Done {
                name: format!("{}.zip", file_stem(&project.title())),
                zip,
            },
            Err(reason) => State::Failed(reason),
        };
        self.save(frontend);
    }

    fn save(&self, frontend: &mut Frontend) {
        if let State::Done { name, zip } = &self.state {
            frontend.audio.play(sounds::MENU_CHOOSE);
            frontend.toasts.show(platform::export_file(name, zip));
        }
    }
}

/// Has the files decoded one after another, so that none goes out broken. `None` until all have been.
fn verdict_on_media(media: &MediaCache, project: &Project) -> Option<Result<(), String>> {
    for file in project.media_in_use() {
        if let Err(reason) = media.verdict(&file.path)? {
            return Some(Err(format!("{}: {reason}", file.name())));
        }
    }
    Some(Ok(()))
}

fn make_zip(project: &Project, site: Vec<Source>, icon: Vec<u8>) -> Result<Vec<u8>, String> {
    let edition = project
        .library()
        .pack()
        .edition()
        .ok_or("This project has no game in it.")?;
    export_game(edition, &project.sources_in_use(), icon, site).map_err(|error| error.to_string())
}
