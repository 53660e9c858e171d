//! The screens. Each draws a frame and may return the next; the director fades between them.

mod briefing;
mod ending;
mod help;
mod import;
mod options;
mod play;
mod problem;
mod replays;
mod select;
mod showpiece;
mod title;
mod voyage;

use pegnova::content::Level;
use pegnova::math::vec2;
use pegnova::replay::Recording;
use pegnova::run::Run;

use super::ui::theme::NIGHT;
use super::view::sky;
use super::{Context, Start};
use play::{Play, Viewer};
use problem::Problem;
use title::Title;

const FADE_SECONDS: f32 = 0.22;

trait Scene {
    /// Takes input, moves on by a frame, and draws.
    fn frame(&mut self, context: &mut Context) -> Option<Transition>;
}

enum Transition {
    To(Box<dyn Scene>),
    /// Opens a scene over this one, which waits for `Back`.
    Over(Box<dyn Scene>),
    Back,
    Quit,
}

fn over(scene: impl Scene + 'static) -> Option<Transition> {
    Some(Transition::Over(Box::new(scene)))
}

fn to(scene: impl Scene + 'static) -> Option<Transition> {
    Some(Transition::To(Box::new(scene)))
}

/// The run's level, or the reason that it cannot be played.
fn play(context: &mut Context, run: Run) -> Box<dyn Scene> {
    if matches!(context.launch.library.level(run.level()), Ok(Level::Voyage(_))) {
        return voyage::open(context, run);
    }
    let seed = context.launch.seed.unwrap_or_else(|| context.dice.rand().into());
    play_seed(context, run, seed)
}

fn play_seed(context: &mut Context, run: Run, seed: u64) -> Box<dyn Scene> {
    match run.setup(&context.launch.library, seed) {
        Ok(setup) => Box::new(Play::new(context, run, Recording::new(setup))),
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
    /// The last is on show, and the others wait under it.
    scenes: Vec<Box<dyn Scene>>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
}

fn open(context: &mut Context, start: Start) -> Box<dyn Scene> {
    match start {
        Start::Title => Box::new(Title::new(context)),
        Start::Level(level, options) => {
            play(context, Run::from_level(&context.launch.library, &level, options))
        }
        Start::Replay(replay) => Box::new(Viewer::new(context, *replay)),
        Start::Problem(errors) => Box::new(Problem::new(&errors)),
    }
}

impl Director {
    pub fn new(context: &mut Context, start: Start) -> Self {
        Self { scenes: vec![open(context, start)], shade: 1.0 }
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, context: &mut Context) -> bool {
        let file = context.imports.take();
        // Play pauses for a file, and waits under whatever that opens.
        context.input.interrupted |= file.is_some();
        let transition = self.scenes.last_mut().and_then(|scene| scene.frame(context));
        self.shade = (self.shade - context.seconds / FADE_SECONDS).max(0.0);
        if self.shade > 0.0 {
            context.canvas.fill(context.canvas.screen(), NIGHT.fade(self.shade));
        }
        let imported = file
            .and_then(|file| import::take(context, file))
            .map(|start| Transition::Over(open(context, start)));
        for transition in transition.into_iter().chain(imported) {
            match transition {
                Transition::To(scene) => self.scenes = vec![scene],
                Transition::Over(scene) => self.scenes.push(scene),
                Transition::Back if self.scenes.len() > 1 => drop(self.scenes.pop()),
                Transition::Back => self.scenes = vec![open(context, Start::Title)],
                Transition::Quit => return false,
            }
            self.shade = 1.0;
        }
        true
    }
}
