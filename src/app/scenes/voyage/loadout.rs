//! All that a ship holds, and all that is ranged against it, to be read at leisure.

use pegnova::content::bends::Twist;
use pegnova::language::{tr, tr_count};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{HeldRelic, Voyage};
use pegnova::sim::weapons::Deed;

use super::paragraphs::prose;
use super::plaque::Plaque;
use super::spread::Spread;
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::Transition;
use crate::app::skin::CYAN;
use crate::app::ui::{Frontend, Item, Menu, OnPage, Page};

const TABS: [&str; 3] = ["Powerups", "Relics", "Twists"];
const LARGEST_PLAQUE: Vec2 = vec2(480.0, 170.0);

#[derive(Clone, Copy)]
enum Choice {
    Read,
    More,
}

pub struct LoadoutScene {
    voyage: Voyage,
    tab: usize,
    /// How often More has been pressed on this tab.
    turns: usize,
    menu: Menu,
}

/// What a powerup has done in the stops that have ended, such as "40 leaps".
pub fn work_of_part(voyage: &Voyage, id: &str) -> String {
    let effects = &voyage.setup().content.pack.held_powerup(id).effects;
    let count = voyage.journey().work.get(id).copied().unwrap_or(0);
    Deed::of(effects).counted(count)
}

pub fn work_of_relic(voyage: &Voyage, relic: &HeldRelic) -> String {
    match (
        &voyage.setup().content.pack.relics[&relic.id].when,
        relic.acts,
    ) {
        (None, _) => "Always on".into(),
        (Some(_), acts) => tr_count!(acts, "Acted once", "Acted {count} times"),
    }
}

impl LoadoutScene {
    pub fn new(voyage: Voyage) -> Self {
        Self {
            voyage,
            tab: 0,
            turns: 0,
            menu: Menu::default(),
        }
    }

    pub fn frame(&mut self, frontend: &mut Frontend) -> Option<Transition> {
        frontend.status.scene = "loadout";
        draw_menu_sky(frontend);

        let (line, plaques) = match self.tab {
            0 => self.powerups(),
            1 => self.relics(),
            _ => self.twists(),
        };
        let canvas = &mut frontend.canvas;
        let mut page = Page::new(canvas, &TABS, self.tab, &line);

        let spread = Spread::new(canvas, &plaques, page.body, LARGEST_PLAQUE, self.turns);
        if let Some(area) = spread.more {
            page.items
                .push(Item::new(OnPage::Own(Choice::More), area, "More"));
        }
        for (plaque, cell) in plaques[spread.shown].iter().zip(spread.cells) {
            plaque.draw(canvas, cell);
            page.items
                .push(plaque.button(OnPage::Own(Choice::Read), cell));
        }

        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => {
                self.tab = tab;
                self.turns = 0;
            }
            OnPage::Own(Choice::More) => self.turns += 1,
            OnPage::Own(Choice::Read) => {}
        }
        None
    }

    fn powerups(&self) -> (String, Vec<Plaque>) {
        let build = self.voyage.build();
        let mut plaques = Vec::new();
        for id in build.parts() {
            let mut plaque = Plaque::of_part(id, &build, &self.voyage.setup().content.pack);
            plaque
                .paragraphs
                .push((work_of_part(&self.voyage, id), CYAN));
            plaques.push(plaque);
        }

        let line = match build.slots {
            Some(slots) => tr!(
                "{used} of {slots} slots in use",
                used = plaques.len(),
                slots
            ),
            None => tr!("{number} held", number = plaques.len()),
        };
        (line, plaques)
    }

    fn relics(&self) -> (String, Vec<Plaque>) {
        let mut plaques = Vec::new();
        for relic in self.voyage.relics() {
            let mut plaque = Plaque::of_relic(&relic.id, &self.voyage.setup().content.pack);
            plaque
                .paragraphs
                .push((work_of_relic(&self.voyage, relic), CYAN));
            plaques.push(plaque);
        }
        (
            tr!(
                "{number} aboard. Elites, bosses and traders have more.",
                number = plaques.len()
            ),
            plaques,
        )
    }

    fn twists(&self) -> (String, Vec<Plaque>) {
        let def = self.voyage.def();
        let column = &self.voyage.map()[self.voyage.journey().place().0];
        let hazard = &def.sectors[column.sector].hazard;
        let lap = def.endless.iter().take(column.lap as usize);

        let plaque_of = |twist: &Twist| Plaque {
            title: twist.name.clone(),
            paragraphs: vec![prose(&twist.description)],
            ..Plaque::default()
        };
        let twists = hazard
            .iter()
            .chain(lap)
            .chain(def.twists(self.voyage.setup().seed));
        (
            tr!("Tier {tier}", tier = def.terms.tier.0),
            twists.map(plaque_of).collect(),
        )
    }
}
