//! What every editor shares: the toolbar, undo, test play, and the line of help or of what is
//! wrong.

use pegnova::content::{Error, Section};
use pegnova::editor::{
    self, Binned, Catalog, Draft, DraftSlot, Kind, Piece, Project, Projects, Rehearsal,
};
use pegnova::math::vec2;

use super::definition::DefinitionEditor;
use super::editor::Editor;
use super::inbox::Arrival;
use super::intake::add_to_project;
use super::level::LevelEditor;
use super::open_draft::{Home, OpenDraft};
use super::powerup::PowerupEditor;
use super::rules::RulesEditor;
use super::toolbar::{self, Request};
use super::workspace::Workspace;
use crate::app::gfx::{Rect, Style};
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{INK, MUTED, NIGHT, PANEL, RED, WIDGET_CORNER};
use crate::app::ui::{Dialog, Frontend, Memory, Menu, Ui};

/// How much of the status line a problem may take from the help.
const PROBLEM_SHARE: f32 = 0.7;
/// A dialog this many seconds old has finished opening.
const FULLY_OPEN: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Keep,
    Discard,
}

struct Layout {
    toolbar: Rect,
    editor: Rect,
    status_line: Rect,
}

impl Layout {
    fn new(screen: Rect, toolbar_height: f32) -> Self {
        let (toolbar, rest) = screen.inset(6.0).split_top(toolbar_height, 6.0);
        let (editor, status_line) = rest.split_bottom(18.0, 4.0);

        Self {
            toolbar,
            editor,
            status_line,
        }
    }
}

pub struct EditorScene {
    open: OpenDraft,
    editor: Box<dyn Editor>,
    memory: Memory,
    /// What the author is being warned of, before the draft is discarded.
    discard_warning: Option<String>,
    /// The buttons of whichever dialog is on show.
    menu: Menu,
}

impl EditorScene {
    pub fn new(frontend: &mut Frontend, catalog: &Catalog, slot: DraftSlot, draft: Draft) -> Self {
        let library = catalog.library().clone();
        Self::of(OpenDraft::new(
            &mut frontend.canvas,
            library,
            slot.id.clone(),
            Home::Drafts(slot),
            draft,
        ))
    }

    /// `None` if the project has nothing at this path.
    pub fn of_piece(frontend: &mut Frontend, project: &Project, path: &str) -> Option<Self> {
        let Piece { id, draft, .. } = project.piece(path)?.clone();
        let home = Home::Project(path.into());
        Some(Self::of(OpenDraft::new(
            &mut frontend.canvas,
            project.library().clone(),
            id,
            home,
            draft,
        )))
    }

    fn of(open: OpenDraft) -> Self {
        let editor: Box<dyn Editor> = match open.draft().kind {
            kind @ (Kind::Board | Kind::Stage) => Box::new(LevelEditor::new(kind)),
            Kind::Rules => Box::new(RulesEditor::new(&open.library)),
            Kind::Powerup => Box::new(PowerupEditor::default()),
            Kind::Voyage | Kind::Definition(_) => Box::new(DefinitionEditor::new(open.draft())),
        };

        Self {
            open,
            editor,
            memory: Memory::default(),
            discard_warning: None,
            menu: Menu::default(),
        }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        workspace: &mut Workspace,
    ) -> Option<Transition> {
        frontend.status.scene = "editor";
        frontend.status.level = Some(self.open.id.clone());
        self.open.sync(frontend, workspace);

        let mut request = self.run_editor(frontend, workspace);
        if self.discard_warning.is_some() {
            request = self.confirm_discard(frontend, workspace);
        }

        self.open.sync(frontend, workspace);
        self.rename(frontend, workspace.projects);
        self.grant(frontend, workspace, request?)
    }

    /// Takes in a file that was dropped. One that the draft has a place for goes there.
    pub fn take_file(
        &mut self,
        frontend: &mut Frontend,
        projects: &mut Projects,
        arrival: &Arrival,
    ) -> Result<(), Error> {
        let source = &arrival.source;
        if let Some(pointer) = self.open.draft().place_for_file(&source.name)
            && let Some(name) = projects.edit(|project| project.add_media(source))
        {
            let name = name?;
            self.open
                .history
                .edit(|file| editor::put_file(file, &pointer, &name));
            return Ok(());
        }

        let added = add_to_project(frontend, projects, arrival)?;
        if let Some((kind, id)) = added
            && kind.section() == Section::Sprite
            && self.open.draft().kind == Kind::Board
        {
            let scenery = self
                .open
                .history
                .edit(|level| editor::add_scenery(level, &id));
            self.open.history.select(vec![scenery]);
        }

        // What was added may have joined a list in this very piece.
        if let Home::Project(path) = &self.open.home
            && let Some(piece) = projects.project().and_then(|project| project.piece(path))
            && piece.kind().is_pack()
        {
            self.open
                .history
                .edit(|file| file.clone_from(&piece.draft.value));
        }
        Ok(())
    }

    fn run_editor(&mut self, frontend: &mut Frontend, workspace: &Workspace) -> Option<Request> {
        let screen = frontend.canvas.screen();
        frontend.canvas.fill(screen, NIGHT.mix(PANEL, 0.5));

        let mut ui = Ui::new(frontend, &mut self.memory, self.discard_warning.is_some());
        let layout = Layout::new(screen, ui.target(32.0));
        self.editor.frame(&mut ui, &mut self.open, layout.editor);
        let request = toolbar::run(&mut ui, &self.open, layout.toolbar);

        let problem = problem(&self.open, workspace);
        let asks_where = run_status_line(&mut ui, problem, layout.status_line);
        ui.finish();
        request.or(asks_where.then_some(Request::ShowProblem))
    }

    /// The piece is opened afresh, since its uses elsewhere have changed and undo could not follow.
    fn rename(&mut self, frontend: &mut Frontend, projects: &mut Projects) {
        let (Some(name), Home::Project(path)) = (self.open.new_name.take(), &self.open.home) else {
            return;
        };

        match projects.edit(|project| project.rename(path, &name)) {
            Some(Ok(path)) => {
                if let Some(renamed) = projects
                    .project()
                    .and_then(|it| Self::of_piece(frontend, it, &path))
                {
                    let reviews = self.open.reviews + 1;
                    self.open = renamed.open;
                    self.open.reviews = reviews;
                }
                if Project::is_built_in(self.open.draft().kind.section(), &self.open.id) {
                    frontend
                        .toasts
                        .show("In this game, it now takes the place of the built-in one.".into());
                }
            }
            Some(Err(reason)) => frontend.toasts.show(reason),
            None => {}
        }
    }

    fn confirm_discard(
        &mut self,
        frontend: &mut Frontend,
        workspace: &mut Workspace,
    ) -> Option<Request> {
        frontend.status.cover_buttons();
        let warning = self.discard_warning.as_deref()?;
        frontend.status.message = Some(warning.into());

        let title = match self.open.home {
            Home::Drafts(_) => "Discard this draft?".into(),
            Home::Project(_) => format!("Discard this {}?", self.open.draft().kind.noun()),
        };
        let buttons = vec![
            (Answer::Keep, "Keep it".into()),
            (Answer::Discard, "Discard it".into()),
        ];
        let dialog = Dialog {
            text: warning,
            ..Dialog::new(&title, RED, buttons)
        };
        let answer = dialog.run(frontend, &mut self.menu, FULLY_OPEN);
        if answer.is_some() || frontend.input.backs_out() {
            self.discard_warning = None;
        }
        if answer != Some(Answer::Discard) {
            return None;
        }

        self.discard(frontend, workspace);
        Some(Request::Back)
    }

    fn discard(&self, frontend: &mut Frontend, workspace: &mut Workspace) {
        let slot = match &self.open.home {
            Home::Drafts(slot) => slot,
            Home::Project(path) => {
                workspace.projects.edit(|project| project.discard(path));
                return;
            }
        };

        let name = self.open.draft().name().into();
        match slot.discard(workspace.store) {
            Some(files) if files.is_empty() => {}
            Some(files) => workspace.catalog.bin.push(Binned { name, files }),
            None => frontend
                .toasts
                .show("This draft has been changed elsewhere, so that version is kept.".into()),
        }
    }

    fn grant(
        &mut self,
        frontend: &mut Frontend,
        workspace: &mut Workspace,
        request: Request,
    ) -> Option<Transition> {
        self.open.history.finish_drag();
        self.open.sync(frontend, workspace);

        match request {
            Request::Undo => self.open.history.undo(),
            Request::Redo => self.open.history.redo(),
            Request::Discard => {
                self.discard_warning = Some(self.warning(workspace));
                self.menu = Menu::default();
            }
            Request::Back => {
                workspace.catalog.refresh(workspace.store);
                return Some(Transition::Back);
            }
            Request::Share => {
                return Some(Transition::Over(match &self.open.home {
                    Home::Drafts(_) => Route::Share(self.open.draft().clone()),
                    Home::Project(path) => Route::SharePiece(path.clone()),
                }));
            }
            Request::ShowProblem => return self.show_problem(workspace),
            Request::Test => match self.test_game() {
                Ok(rehearsal) => {
                    return Some(Transition::Over(Route::Rehearse(Box::new(rehearsal))));
                }
                Err(error) => frontend
                    .toasts
                    .show(format!("Not playable yet: {}", workspace.explain(&error))),
            },
        }
        None
    }

    /// Where the fault is in another piece, that opens.
    fn show_problem(&mut self, workspace: &Workspace) -> Option<Transition> {
        if let (Some(project), Err(error)) =
            (workspace.projects.project(), &self.open.review.library)
            && let Some(cause) = project.cause_of(error)
        {
            return Some(Transition::Replace(Route::Piece(cause.path().into())));
        }

        let pointer = self.open.review.trouble()?.clone();
        self.editor.reveal(&mut self.open, &pointer);
        None
    }

    fn warning(&self, workspace: &mut Workspace) -> String {
        match (&self.open.home, workspace.projects.project()) {
            (Home::Project(path), Some(project)) => project.warning_before_discard(path),
            _ => {
                workspace.catalog.drafts.refresh(workspace.store);
                discard_warning(&workspace.catalog.drafts.users_of(&self.open.id))
            }
        }
    }

    fn test_game(&self) -> Result<Rehearsal, Error> {
        let library = self.open.review.library.as_ref().map_err(Error::clone)?;
        self.editor.test_game(library, &self.open.id)
    }
}

/// What is wrong with a draft, or else what is likely to be a mistake.
fn problem(open: &OpenDraft, workspace: &Workspace) -> Option<String> {
    match &open.review.library {
        Err(error) => Some(workspace.explain(error)),
        Ok(_) if open.review.out_of_reach.is_empty() => None,
        Ok(_) => Some("A boss or an item is off the field, where the ship cannot reach it".into()),
    }
}

/// Help at the left, and any problem at the right. Returns whether that was clicked.
fn run_status_line(ui: &mut Ui, problem: Option<String>, area: Rect) -> bool {
    let mut room = area.width();
    let mut clicked = false;

    if let Some(problem) = &problem {
        let share = if ui.is_compact { 1.0 } else { PROBLEM_SHARE };
        let style = Style::new(13.0, RED.mix(INK, 0.35))
            .right()
            .fitted(room * share - 12.0);
        let width = ui
            .frontend
            .canvas
            .text_width(problem, style)
            .min(room * share - 12.0)
            + 12.0;
        let (_, button) = area.split_right(width, 0.0);
        room -= width + 12.0;

        let light = if ui.mouse.is_over(button) { 0.3 } else { 0.14 };
        ui.frontend
            .canvas
            .rounded(button, WIDGET_CORNER, RED.fade(light));
        ui.frontend
            .canvas
            .text(problem, area.at(1.0, 0.5) - vec2(6.0, 0.0), style);
        ui.explain(button, "Click to go to it.");
        // It is too thin to count among the targets of a small screen, though a tap on it works.
        if !ui.is_touch {
            ui.frontend.status.add_button("Problem", None, button, true);
        }
        clicked = ui.mouse.clicks(button.inset(-4.0));
    }

    let style = Style::new(13.0, MUTED.mix(INK, 0.4)).fitted(room.max(0.0));
    if room > 0.0 {
        ui.frontend
            .canvas
            .text(&ui.help.replace('`', ""), area.at(0.0, 0.5), style);
    }
    ui.frontend.status.problem = problem;
    clicked
}

/// `users` are the names of the drafts that refer to the one being discarded.
fn discard_warning(users: &[String]) -> String {
    let way_back = "Until you close the game, the Workshop can bring it back.";
    if users.is_empty() {
        return way_back.into();
    }

    let users = users.join(", ");
    format!("It is used by {users}, which will not play without it. {way_back}")
}
