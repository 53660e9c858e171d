//! How far a player has got with a voyage, and the hangar's words for that.

use pegnova::content::bends::Twist;
use pegnova::content::logbook::Total;
use pegnova::content::voyage::VoyageDef;
use pegnova::language::{grouped, tr, tr_count};
use pegnova::run::{Daily, Record};
use pegnova::save::Save;

use super::paragraphs::Paragraph;
use crate::app::skin::{GOLD, GREEN, ORANGE};

pub struct Standing<'a> {
    def: &'a VoyageDef,
    /// What its records are kept under.
    record_id: String,
    save: &'a Save,
    pub open_tier: u32,
    pub has_endless: bool,
}

impl<'a> Standing<'a> {
    pub fn new(def: &'a VoyageDef, record_id: String, save: &'a Save) -> Self {
        let progress = &save.progress;
        Self {
            open_tier: progress.open_tier(&record_id, def.tiers.len() as u32),
            has_endless: def.endless.is_some() && progress.is_won(&record_id),
            def,
            record_id,
            save,
        }
    }

    pub fn of_tier(&self, tier: u32) -> Vec<Paragraph> {
        let twist = (tier as usize)
            .checked_sub(1)
            .and_then(|index| self.def.tiers.get(index));
        let about = match twist {
            Some(twist) if tier > 1 => (
                tr!("{twist} And every twist below.", twist = in_words(twist)),
                ORANGE,
            ),
            Some(twist) => (in_words(twist), ORANGE),
            None => (self.def.idea.clone(), GREEN),
        };

        let record = self.save.progress.tier_record(&self.record_id, tier);
        vec![about, self.best_in(record), self.next_unlock()]
    }

    pub fn of_daily(&self, day: Daily) -> Vec<Paragraph> {
        let twist = self
            .def
            .daily_twist(day.seed())
            .map(in_words)
            .unwrap_or_default();
        let record = self.save.progress.record(&day.record_id(&self.record_id));
        vec![
            (
                tr!("The same for everyone on {day}. {twist}", day, twist),
                ORANGE,
            ),
            self.best_in(record),
        ]
    }

    pub fn of_endless(&self, record_id: &str, tier: u32) -> Vec<Paragraph> {
        let about = self
            .def
            .endless
            .as_ref()
            .map(|twist| twist.description.as_str())
            .unwrap_or_default();
        let record = self.save.progress.tier_record(record_id, tier);
        vec![
            (
                tr!("It goes on until the ship is lost. {about}", about),
                ORANGE,
            ),
            self.best_in(record),
        ]
    }

    /// The best on the voyage as it is, and on any earlier version of it.
    fn best_in(&self, record: Option<&Record>) -> Paragraph {
        let mut parts = Vec::new();
        if let Some(record) = record {
            let revision = self.def.revision.0;
            if let Some(best) = record.highest().filter(|best| best.revision == revision) {
                parts.push(tr!("Best run: {score}", score = grouped(best.score)));
                if record.won {
                    parts.push(tr("won").into());
                }
                if !best.is_clean() {
                    parts.push(tr("slowed").into());
                }
            }

            let earlier = record
                .bests()
                .iter()
                .filter(|best| best.revision < revision);
            parts.extend(
                earlier
                    .map(|best| best.score)
                    .max()
                    .map(|score| tr!("Earlier version: {score}", score = grouped(score))),
            );
        }
        (parts.join(" · "), GOLD)
    }

    fn next_unlock(&self) -> Paragraph {
        let stops = self.save.logbook.total(Total::Stops);
        let Some(unlock) = self.def.unlocks.get(self.def.unlocks_after(stops) as usize) else {
            return (String::new(), GREEN);
        };

        let stops_left = u64::from(unlock.stops.0) - stops;
        let things = unlock.cards.len() + unlock.relics.len();
        (
            tr_count!(
                stops_left,
                "Clear {count} more stop to unlock {things} new things to find.",
                "Clear {count} more stops to unlock {things} new things to find.",
                things
            ),
            GOLD,
        )
    }
}

fn in_words(twist: &Twist) -> String {
    tr!(
        "{name}: {text}",
        name = twist.name,
        text = twist.description
    )
}
