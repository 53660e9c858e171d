//! Shows how far a long preparation for play has got, with a way out.

use pegnova::content::Error;
use pegnova::editor::Rehearsal;
use pegnova::math::vec2;
use pegnova::play::{Attempt, Contest};
use pegnova::replay::{Resumption, Verification};
use pegnova::run::Run;
use pegnova::save::VoyageSlot;

use super::draw_menu_sky;
use super::route::{AfterVerifying, Route, Transition};
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{self, CYAN, INK, TARGET};
use crate::app::slice::work_for;
use crate::app::ui::{Frontend, Item, Menu};

/// How much of each frame goes on the work.
const WORK_SECONDS: f32 = 0.03;
const WIDTH: f32 = 300.0;

/// A game that has to be played up to where the player takes over.
pub enum Preparation {
    Voyage {
        run: Box<Run>,
        resumption: Box<Resumption>,
        slot: VoyageSlot,
    },
    Test(Box<Rehearsal>),
    Rival(Box<Verification>, AfterVerifying),
}

impl Preparation {
    /// Does this frame's share, and returns whether it is done.
    pub fn work(&mut self) -> bool {
        let has_more = work_for(WORK_SECONDS, || match self {
            Self::Voyage { resumption, .. } => resumption.step(),
            Self::Test(rehearsal) => rehearsal.step(),
            Self::Rival(verification, _) => verification.step(),
        });
        !has_more
    }

    /// The way into the game.
    pub fn finish(self, frontend: &mut Frontend) -> Route {
        match self {
            Self::Rival(verification, purpose) => route_after(*verification, purpose),
            Self::Test(rehearsal) => Route::Test(Box::new(rehearsal.finish())),
            Self::Voyage {
                run,
                resumption,
                slot,
            } => {
                let resumed = resumption.finish();
                if resumed.has_restarted {
                    frontend
                        .toasts
                        .show("This stop no longer plays as it did, so it starts again.".into());
                }
                Route::Attempt(Box::new(Attempt::resumed(*run, resumed.recording, slot)))
            }
        }
    }

    fn share_done(&self) -> f32 {
        match self {
            Self::Voyage { resumption, .. } => resumption.share_done(),
            Self::Test(rehearsal) => rehearsal.share_done(),
            Self::Rival(verification, _) => verification.progress(),
        }
    }
}

fn route_after(verification: Verification, purpose: AfterVerifying) -> Route {
    let rival = match verification.finish() {
        Ok(rival) => Box::new(rival),
        Err(reason) => return Route::Problem(vec![Error::new("this game", reason)]),
    };

    match purpose {
        AfterVerifying::Show => Route::Rival(rival),
        AfterVerifying::Race => Route::Contest(Contest::Race(Box::new(rival.replay))),
        AfterVerifying::Share => Route::ShareGame(rival),
    }
}

pub struct Preparing {
    /// It is handed on once it is done.
    preparation: Option<Preparation>,
    menu: Menu,
}

impl Preparing {
    pub fn new(preparation: Preparation) -> Self {
        Self {
            preparation: Some(preparation),
            menu: Menu::default(),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "preparing";
        draw_menu_sky(frontend);

        if let Some(done) = self.preparation.take_if(Preparation::work) {
            return Some(Transition::Replace(done.finish(frontend)));
        }

        let canvas = &mut frontend.canvas;
        let centre = canvas.screen().centre();
        let meter = Rect::around(centre, vec2(WIDTH, 6.0));
        let style = Style::new(22.0, INK).centred().shadowed();
        canvas.text("Catching up…", centre - vec2(0.0, 30.0), style);
        skin::meter(canvas, meter, self.preparation.as_ref()?.share_done(), CYAN);

        let button = Rect::around(centre + vec2(0.0, 50.0), vec2(WIDTH / 2.0, TARGET));
        let chosen = self.menu.run(frontend, &[Item::new((), button, "Cancel")]);
        let is_cancelled = chosen.is_some() || frontend.input.backs_out();
        is_cancelled.then_some(Transition::Back)
    }
}
