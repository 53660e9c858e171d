//! A game that has been verified: its true result, and the ways to race, watch and share it.

use pegnova::language::{grouped, tr};
use pegnova::play::Contest;
use pegnova::replay::{Replay, Rival};
use pegnova::sim::{Game, Outcome};

use super::draw_menu_sky;
use super::route::{Route, Transition};
use crate::app::platform::{self, Purpose};
use crate::app::skin::VIOLET;
use crate::app::ui::sheet::{self, Sheet, copy, export_replay};
use crate::app::ui::{Dialog, Frontend, Menu, minutes};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Race,
    Watch,
    Share,
    Back,
}

pub struct RivalScene {
    rival: Rival,
    title: String,
    /// A voyage or a duel has no ghost.
    can_race: bool,
    menu: Menu,
    age: f32,
}

impl RivalScene {
    pub fn new(rival: Rival) -> Self {
        let setup = &rival.replay.setup;
        let game = Game::new(setup);
        let is_voyage = game.voyage().is_some();
        let title = if is_voyage {
            "Voyage"
        } else {
            game.level().name()
        };

        Self {
            title: title.into(),
            can_race: !is_voyage && setup.drill.is_none(),
            rival,
            menu: Menu::default(),
            age: 0.0,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        let replay = &self.rival.replay;
        frontend.status.scene = "rival";
        frontend.status.level = Some(replay.setup.content.id.clone());
        frontend.status.score = replay.score_gained();
        self.age += frontend.seconds;
        draw_menu_sky(frontend);

        let mut buttons = vec![
            (Choice::Watch, "Watch".into()),
            (Choice::Share, "Share".into()),
            (Choice::Back, "Back".into()),
        ];
        if self.can_race {
            buttons.insert(0, (Choice::Race, "Race its ghost".into()));
        }
        let dialog = Dialog {
            text: "Played again here, and found true.",
            rows: figures(replay),
            ..Dialog::new(&self.title, VIOLET, buttons)
        };

        let chosen = dialog.run(frontend, &mut self.menu, self.age);
        let chosen = chosen.or(frontend.input.backs_out().then_some(Choice::Back))?;
        let replay = Box::new(replay.clone());
        Some(match chosen {
            Choice::Race => Transition::To(Route::Contest(Contest::Race(replay))),
            Choice::Watch => Transition::Over(Route::Viewer(replay)),
            Choice::Share => Transition::Over(Route::ShareGame(Box::new(self.rival.clone()))),
            Choice::Back => Transition::Back,
        })
    }
}

fn figures(replay: &Replay) -> Vec<(String, String)> {
    let end = &replay.end;
    let mut rows = Vec::new();

    if let Some(scores) = &end.scores {
        for (number, score) in (1..).zip(scores) {
            rows.push((tr!("Player {number}", number), grouped(*score)));
        }
    } else {
        let score_name = match end.outcome {
            Outcome::Won => "Won, with",
            Outcome::Lost => "Lost, with",
            Outcome::Running => "Left off, with",
        };
        rows.push((score_name.into(), grouped(replay.score_gained())));
    }

    let time_name = if replay.slowed {
        "Time, slowed"
    } else {
        "Time"
    };
    rows.push((time_name.into(), minutes(end.tick)));
    rows
}

/// Gives out a game: as a code and a link if it is short enough, and always as a file.
pub struct ShareGame {
    sheet: Sheet,
    replay: Replay,
    link: Option<String>,
}

impl ShareGame {
    pub fn new(frontend: &mut Frontend, rival: Rival) -> Self {
        let code = rival.code();
        if let Some(code) = &code {
            frontend.text_box.open(code, Purpose::Copy);
        }
        let link = code.as_deref().and_then(platform::link_to_rival);

        let score = grouped(rival.replay.score_gained());
        let message = if code.is_some() {
            tr!(
                "Can a friend beat {score}? They paste this code under Workshop, Import.",
                score
            )
        } else {
            "This run is too long for a code. Send the file, for a friend to drop on the game."
                .into()
        };
        let sheet = Sheet {
            title: "Challenge a friend",
            message,
            is_problem: false,
            file_label: "Save file",
            code_label: code.is_some().then_some("Copy code"),
            link_label: link.is_some().then_some("Copy link"),
            menu: Menu::focused_on(sheet::CODE_BUTTON),
        };

        Self {
            sheet,
            replay: rival.replay,
            link,
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        draw_menu_sky(frontend);

        let notice = match self.sheet.run(frontend)? {
            sheet::Choice::Close => return Some(Transition::Back),
            sheet::Choice::File => export_replay(&self.replay),
            sheet::Choice::Code => copy(&frontend.text_box.text),
            sheet::Choice::Link => {
                // It is shown too, as the clipboard may be closed to the game.
                let link = self.link.as_ref()?;
                frontend.text_box.open(link, Purpose::Copy);
                copy(link)
            }
        };
        frontend.toasts.show(notice);
        None
    }
}
