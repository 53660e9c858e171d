//! The screens. Each draws a frame and may return the next.

mod briefing;
mod director;
mod ending;
mod help;
mod import;
mod options;
mod play;
mod problem;
mod replays;
mod select;
mod title;
mod title_animation;
mod voyage;
mod workshop;

use pegnova::content::Level;
use pegnova::math::vec2;
use pegnova::replay::Recording;
use pegnova::run::Run;

pub use director::Director;

use super::view::sky;
use super::{Context, Start};
use play::{Play, Viewer};
use problem::Problem;
use title::Title;

trait Scene {
    /// Takes input, moves on by a frame, and draws.
    fn frame(&mut self, context: &mut Context) -> Option<Transition>;

    /// Catches up with a library that has changed since its last frame.
    fn reload(&mut self, _: &mut Context) -> Option<Transition> {
        None
    }
}

enum Transition {
    To(Box<dyn Scene>),
    /// Opens a scene over this one, which waits for `Back`.
    Over(Box<dyn Scene>),
    /// Takes the place of this scene, and leaves those under it.
    Replace(Box<dyn Scene>),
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
    if matches!(context.library.level(run.level()), Ok(Level::Voyage(_))) {
        return voyage::open(context, run);
    }
    let seed = context
        .launch
        .seed
        .unwrap_or_else(|| context.rng.rand().into());
    play_seed(context, run, seed)
}

fn play_seed(context: &mut Context, run: Run, seed: u64) -> Box<dyn Scene> {
    match run.setup(&context.library, seed) {
        Ok(setup) => Box::new(Play::new(context, run, Recording::new(setup))),
        Err(error) => Box::new(Problem::new(&[error])),
    }
}

/// The number row jumps into the campaign that has it, locks or no locks.
fn number_row(context: &mut Context) -> Option<Transition> {
    let index = context
        .input
        .presses()
        .find_map(super::input::Control::number_row)?;
    let campaigns = context.library.campaigns();
    let campaign = campaigns
        .into_iter()
        .find(|it| it.number_row && index < it.levels.len())?
        .clone();
    Some(Transition::To(play(
        context,
        Run::new(campaign, index, Default::default()),
    )))
}

/// The backdrop that all menus share.
fn draw_menu_sky(context: &mut Context) {
    let (screen, time) = (context.canvas.screen(), super::platform::seconds() as f32);
    sky::draw(
        &mut context.canvas,
        context.library.pack(),
        "title",
        screen,
        vec2(time * 14.0, 0.0),
        time,
    );
}

fn open(context: &mut Context, start: Start) -> Box<dyn Scene> {
    match start {
        Start::Title => Box::new(Title::new(context)),
        Start::Level(level, choices) => {
            play(context, Run::from_level(&context.library, &level, choices))
        }
        Start::Replay(replay) => Box::new(Viewer::new(context, *replay)),
        Start::Problem(errors) => Box::new(Problem::new(&errors)),
    }
}
