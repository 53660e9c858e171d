//! The live previews that stand beside the form of a definition.

mod chart;
mod front;
mod live;
mod model;
mod preview;
mod sound;

use pegnova::content::Section;
use pegnova::editor::{Kind, has_showcase};

pub use preview::Preview;

pub fn of(kind: Kind) -> Box<dyn Preview> {
    match kind.section() {
        Section::Level => Box::new(chart::ChartPreview::default()),
        Section::Sound | Section::Track => Box::new(sound::SoundPreview::default()),
        Section::Edition => Box::new(front::TitlePreview),
        Section::Campaign => Box::new(front::StoryPreview::default()),
        _ if has_showcase(kind) => Box::new(live::LivePreview::default()),
        _ => Box::new(model::Model::default()),
    }
}
