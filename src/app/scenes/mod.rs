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
mod workshop;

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
    let seed = context.launch.seed.unwrap_or_else(|| context.dice.rand().into());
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
    let index = context.input.presses().find_map(super::input::Source::number_row)?;
    let campaigns = context.library.campaigns();
    let campaign = campaigns.into_iter().find(|it| it.number_row && index < it.levels.len())?.clone();
    Some(Transition::To(play(context, Run::new(campaign, index, Default::default()))))
}

/// The backdrop that all menus share.
fn draw_menu_sky(context: &mut Context) {
    let (screen, time) = (context.canvas.screen(), super::platform::seconds() as f32);
    sky::draw(&mut context.canvas, context.library.pack(), "title", screen, vec2(time * 14.0, 0.0), time);
}

pub struct Director {
    /// The last is on show, and the others wait under it. Each has the revision of the library that it knows.
    scenes: Vec<(Box<dyn Scene>, u64)>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
}

fn open(context: &mut Context, start: Start) -> Box<dyn Scene> {
    match start {
        Start::Title => Box::new(Title::new(context)),
        Start::Level(level, options) => play(context, Run::from_level(&context.library, &level, options)),
        Start::Replay(replay) => Box::new(Viewer::new(context, *replay)),
        Start::Problem(errors) => Box::new(Problem::new(&errors)),
    }
}

impl Director {
    pub fn new(context: &mut Context, start: Start) -> Self {
        Self { scenes: vec![(open(context, start), context.revision)], shade: 1.0 }
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, context: &mut Context) -> bool {
        let file = context.imports.take();
        // Play pauses for a file, and waits under whatever that opens.
        context.input.interrupted |= file.is_some();
        if let Some((scene, known)) = self.scenes.last_mut().filter(|(_, known)| *known != context.revision) {
            *known = context.revision;
            scene.reload(context).into_iter().for_each(|transition| self.go(context, transition));
        }
        let transition = self.scenes.last_mut().and_then(|(scene, _)| scene.frame(context));
        self.shade = (self.shade - context.seconds / FADE_SECONDS).max(0.0);
        if self.shade > 0.0 {
            context.canvas.fill(context.canvas.screen(), NIGHT.fade(self.shade));
        }
        // The import sheet has done its job once a file has opened.
        let place = if context.status.scene == "share" { Transition::Replace } else { Transition::Over };
        let imported = file.and_then(|file| import::take(context, file)).map(place);
        transition.into_iter().chain(imported).for_each(|transition| self.go(context, transition));
        !self.scenes.is_empty()
    }

    fn go(&mut self, context: &mut Context, transition: Transition) {
        let count = self.scenes.len();
        let (kept, added) = match transition {
            Transition::To(scene) => (0, Some(scene)),
            Transition::Over(scene) => (count, Some(scene)),
            Transition::Replace(scene) => (count.saturating_sub(1), Some(scene)),
            Transition::Back if count > 1 => (count - 1, None),
            Transition::Back => (0, Some(open(context, Start::Title))),
            Transition::Quit => (0, None),
        };
        self.scenes.truncate(kept);
        self.scenes.extend(added.map(|scene| (scene, context.revision)));
        self.shade = 1.0;
    }
}
