//! The screens. Each draws a frame and may return the next; the director fades between them.

mod briefing;
mod ending;
mod play;
mod problem;
mod select;
mod showpiece;
mod title;

use pegnova::content::Error;
use pegnova::math::vec2;
use pegnova::run::Run;

use super::ui::theme::NIGHT;
use super::view::sky;
use super::{Context, Start};
use play::Play;
use problem::Problem;
use title::Title;

const FADE_SECONDS: f32 = 0.22;

trait Scene {
    /// Takes input, moves on by a frame, and draws.
    fn frame(&mut self, context: &mut Context) -> Option<Transition>;
}

enum Transition {
    To(Box<dyn Scene>),
    Quit,
}

fn to(scene: impl Scene + 'static) -> Option<Transition> {
    Some(Transition::To(Box::new(scene)))
}

/// The run's level, or the reason that it cannot be played.
fn play(context: &mut Context, run: Run) -> Box<dyn Scene> {
    match Play::of_run(context, run) {
        Ok(play) => Box::new(play),
        Err(error) => Box::new(Problem::new(&[error])),
    }
}

/// The number row jumps into the campaign that has it, locks or no locks.
fn number_row(context: &mut Context) -> Option<Transition> {
    let index = context.input.presses().find_map(super::input::Source::number_row)?;
    let campaigns = context.launch.library.campaigns();
    let campaign = campaigns.into_iter().find(|it| it.number_row && index < it.levels.len())?.clone();
    Some(Transition::To(play(context, Run::new(campaign, index, Default::default()))))
}

/// The backdrop that all menus share.
fn draw_menu_sky(context: &mut Context) {
    let (screen, time) = (context.canvas.screen(), super::platform::seconds() as f32);
    sky::draw(
        &mut context.canvas,
        context.launch.library.pack(),
        "title",
        screen,
        vec2(time * 14.0, 0.0),
        time,
    );
}

pub struct Director {
    scene: Box<dyn Scene>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
}

impl Director {
    pub fn new(context: &mut Context, start: Start) -> Self {
        let problem = |errors: &[Error]| Box::new(Problem::new(errors));
        let scene: Box<dyn Scene> = match start {
            Start::Title => Box::new(Title::new(context)),
            Start::Level(level, options) => {
                play(context, Run::from_level(&context.launch.library, &level, options))
            }
            Start::Replay(replay) => Box::new(Play::of_replay(context, *replay)),
            Start::Problem(errors) => problem(&errors),
        };
        Self { scene, shade: 1.0 }
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, context: &mut Context) -> bool {
        let transition = self.scene.frame(context);
        self.shade = (self.shade - context.seconds / FADE_SECONDS).max(0.0);
        if self.shade > 0.0 {
            context.canvas.fill(context.canvas.screen(), NIGHT.fade(self.shade));
        }
        match transition {
            Some(Transition::To(scene)) => (self.scene, self.shade) = (scene, 1.0),
            Some(Transition::Quit) => return false,
            None => {}
        }
        true
    }
}
