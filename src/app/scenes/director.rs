//! Keeps the stack of scenes, runs the one on top, and fades between them.

use super::{Scene, Transition, import, open};
use crate::app::ui::skin::NIGHT;
use crate::app::{Context, Start};

const FADE_SECONDS: f32 = 0.22;

pub struct Director {
    /// The last is on show, and the others wait under it. Each has the revision of the library that it knows.
    scenes: Vec<(Box<dyn Scene>, u64)>,
    /// How much of the scene is still hidden by the fade.
    shade: f32,
}

impl Director {
    pub fn new(context: &mut Context, start: Start) -> Self {
        Self {
            scenes: vec![(open(context, start), context.revision)],
            shade: 1.0,
        }
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self, context: &mut Context) -> bool {
        let file = context.imports.take();
        // Play pauses for a file, and waits under whatever that opens.
        context.input.interrupted |= file.is_some();
        if let Some((scene, known)) = self
            .scenes
            .last_mut()
            .filter(|(_, known)| *known != context.revision)
        {
            *known = context.revision;
            scene
                .reload(context)
                .into_iter()
                .for_each(|transition| self.go(context, transition));
        }
        let transition = self
            .scenes
            .last_mut()
            .and_then(|(scene, _)| scene.frame(context));
        self.shade = (self.shade - context.seconds / FADE_SECONDS).max(0.0);
        if self.shade > 0.0 {
            context
                .canvas
                .fill(context.canvas.screen(), NIGHT.fade(self.shade));
        }
        // The import sheet has done its job once a file has opened.
        let place = if context.status.scene == "share" {
            Transition::Replace
        } else {
            Transition::Over
        };
        let imported = file.and_then(|file| import::take(context, file)).map(place);
        transition
            .into_iter()
            .chain(imported)
            .for_each(|transition| self.go(context, transition));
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
        self.scenes
            .extend(added.map(|scene| (scene, context.revision)));
        self.shade = 1.0;
    }
}
