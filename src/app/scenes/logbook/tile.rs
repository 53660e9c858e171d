//! One thing in the logbook that is the player's, or is still to be had.

use pegnova::content::board::BoardDef;
use pegnova::content::enemy::Enemy;
use pegnova::content::logbook::Subject;
use pegnova::content::voyage::VoyageDef;
use pegnova::content::{Level, Library, Pack};
use pegnova::language::{grouped, joined, tr};
use pegnova::math::{Vec2, vec2};
use pegnova::run::{self, Logbook, Progress};
use pegnova::save::Save;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{CORNER, CYAN, EDGE, INK, MUTED, NIGHT, PANEL};
use crate::app::view::constellation;
use crate::app::view::draw_portrait;

const UNKNOWN: &str = "???";
/// A tile this wide has its name on it.
const NAMED_WIDTH: f32 = 96.0;
const NAME_HEIGHT: f32 = 22.0;

enum Picture<'a> {
    /// An icon on a badge, and the share of it that has been done.
    Badge {
        icon: &'a str,
        share: f32,
    },
    Constellation(&'a BoardDef),
    Enemy(&'a Enemy),
    Sprite(&'a str),
}

pub struct Tile<'a> {
    pub name: String,
    pub text: String,
    pub is_owned: bool,
    picture: Picture<'a>,
}

pub fn badges<'a>(library: &'a Library, save: &Save) -> Vec<Tile<'a>> {
    let mut tiles = Vec::new();
    for (id, achievement) in run::achievements(library) {
        let is_owned = save.logbook.has_earned(id);
        let count = save
            .logbook
            .measure(&achievement.counts, &save.progress, library.pack());

        let mut text = achievement.hint.clone();
        if !is_owned && achievement.target > 1 {
            text = tr!("{text} So far: {count}.", text, count = grouped(count));
        }

        tiles.push(Tile {
            name: achievement.name.clone(),
            text,
            is_owned,
            picture: Picture::Badge {
                icon: &achievement.icon,
                share: count as f32 / achievement.target as f32,
            },
        });
    }
    tiles
}

/// One for each board of a campaign that has figures.
pub fn constellations<'a>(library: &'a Library, progress: &Progress) -> Vec<Tile<'a>> {
    let mut tiles = Vec::new();
    for campaign in library.campaigns() {
        for (index, id) in campaign.levels.iter().enumerate() {
            let Ok(level @ Level::Board(def)) = library.level(id) else {
                continue;
            };
            if def.figures.is_empty() {
                continue;
            }

            let is_owned = progress.is_won(id);
            let place = tr!("{name} {number}", name = campaign.name, number = index + 1);
            tiles.push(Tile {
                name: level.name().into(),
                text: if is_owned {
                    tr!("Lit by your win on {place}.", place)
                } else {
                    tr!("Win {place} to light it.", place)
                },
                is_owned,
                picture: Picture::Constellation(def),
            });
        }
    }
    tiles
}

/// The powerups, the fusions and relics of the voyages, and then whatever the codex has an entry for.
pub fn codex_pages<'a>(library: &'a Library, logbook: &Logbook) -> Vec<Tile<'a>> {
    let pack = library.pack();
    let page = |subject: &Subject, name: &str, text: &str| {
        let is_owned = logbook.has_met(subject);
        Some(Tile {
            name: if is_owned { name } else { UNKNOWN }.into(),
            text: if is_owned { text } else { "Not yet met." }.into(),
            is_owned,
            picture: picture_of(subject, pack)?,
        })
    };

    let mut tiles = Vec::new();
    for (id, powerup) in pack.powerups.iter() {
        let subject = Subject::Powerup(id.clone());
        tiles.extend(page(&subject, &powerup.name, &powerup.description));
    }
    for voyage in voyages_of(library) {
        for id in &voyage.fusions {
            let fusion = &pack.fusions[id];
            let [first, second] = fusion.from.each_ref().map(|id| &pack.powerups[id].name);
            let text = tr!(
                "{first} and {second}. {description}",
                first,
                second,
                description = fusion.into.description
            );
            tiles.extend(page(&Subject::Fusion(id.clone()), &fusion.into.name, &text));
        }
        for id in voyage.open_relics() {
            let relic = &pack.relics[id];
            let text = joined([&relic.description, &relic.drawback], " ");
            tiles.extend(page(&Subject::Relic(id.clone()), &relic.name, &text));
        }
    }
    for entry in run::codex(library) {
        tiles.extend(page(&entry.of, &entry.name, &entry.text));
    }
    tiles
}

fn voyages_of(library: &Library) -> impl Iterator<Item = &VoyageDef> {
    library.voyages().filter_map(|id| match library.level(id) {
        Ok(Level::Voyage(def)) => Some(&**def),
        _ => None,
    })
}

fn picture_of<'a>(subject: &Subject, pack: &'a Pack) -> Option<Picture<'a>> {
    match subject {
        Subject::Powerup(id) | Subject::Fusion(id) => {
            Some(Picture::Sprite(&pack.powerup(id)?.icon))
        }
        Subject::Relic(id) => Some(Picture::Sprite(&pack.relics.get(id)?.icon)),
        Subject::Enemy(id) => Some(Picture::Enemy(pack.enemies.get(id)?)),
        Subject::Boss(id) => Some(Picture::Enemy(
            pack.bosses.get(id)?.body.resolve(&pack.enemies)?,
        )),
        _ => None,
    }
}

impl Tile<'_> {
    /// The smallest that tiles of its kind are drawn.
    pub fn least_side(&self, is_roomy: bool) -> f32 {
        match (&self.picture, is_roomy) {
            (Picture::Constellation(_), true) => 132.0,
            (Picture::Constellation(_), false) => 100.0,
            (_, true) => 108.0,
            (_, false) => 60.0,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let is_in_sky = matches!(self.picture, Picture::Constellation(_));
        if !is_in_sky {
            canvas.rounded(area, CORNER, PANEL.fade(0.8));
        }

        let mut frame = area;
        if area.width() >= NAMED_WIDTH {
            frame.max.y -= NAME_HEIGHT;
            let color = if self.is_owned { INK } else { MUTED };
            let style = Style::new(13.0, color).centred().fitted(area.width() - 8.0);
            canvas.text(
                &self.name,
                frame.at(0.5, 1.0) + vec2(0.0, 8.0),
                style.shadowed(),
            );
        }

        let at = frame.centre();
        let radius = 0.42 * frame.size().min_element();
        let tint = if self.is_owned {
            Color::WHITE
        } else {
            NIGHT.mix(MUTED, 0.3)
        };
        match self.picture {
            Picture::Badge { icon, share } => self.draw_badge(canvas, at, radius, icon, share),
            Picture::Constellation(def) => {
                constellation::draw_in_sky(canvas, def, frame, seconds, self.is_owned);
            }
            Picture::Enemy(enemy) => draw_portrait(canvas, enemy, at, 0.68 * radius, tint),
            Picture::Sprite(id) => canvas.sprite_with(id, at, 0.6 * radius, Vec2::X, tint),
        }
    }

    fn draw_badge(&self, canvas: &mut Canvas, at: Vec2, radius: f32, icon: &str, share: f32) {
        if self.is_owned {
            canvas.sprite(sprites::BADGE, at, radius);
            canvas.sprite(icon, at, 0.42 * radius);
            return;
        }

        canvas.sprite(sprites::BLANK_BADGE, at, radius);
        canvas.sprite_with(icon, at, 0.42 * radius, Vec2::X, MUTED.fade(0.55));
        if share > 0.0 {
            let start = at + radius * vec2(-0.8, 1.0);
            let length = vec2(1.6 * radius, 0.0);
            canvas.line(start, start + length, 3.0, EDGE);
            canvas.line(start, start + length * share.min(1.0), 3.0, CYAN);
        }
    }
}
