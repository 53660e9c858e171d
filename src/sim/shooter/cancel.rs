//! Cancelling enemy bullets, and what that pays.

use std::mem;

use super::Stage;
use crate::content::enemy::Drop;
use crate::content::rules::Cancel;
use crate::math::Vec2;
use crate::sim::{Event, PlayerId};

impl Stage {
    /// Clears every bullet and beam. Any items that they leave fly to a ship.
    pub(super) fn cancel_bullets(&mut self, cancel: &Cancel, by: PlayerId) {
        self.beams.clear();
        let cancelled = mem::take(&mut self.bullets);
        if cancelled.is_empty() {
            return;
        }

        let places: Vec<Vec2> = cancelled.iter().map(|bullet| bullet.at).collect();
        if let Some(item) = &cancel.item {
            let drop = Drop::of(item);
            for &at in &places {
                self.send_to_ship(&drop, at, by);
            }
        }

        self.events.push(Event::Cancel {
            places,
            effect: cancel.effect.clone(),
            sound: cancel.sound.clone(),
        });
    }

    /// Clears the bullets whose places are `doomed`, and returns how many there were.
    pub(super) fn cancel_where(&mut self, doomed: impl Fn(Vec2) -> bool) -> usize {
        let mut places = Vec::new();
        // Backward, because the last bullet takes the place of one that goes.
        for index in (0..self.bullets.len()).rev() {
            let at = self.bullets.get(index).at;
            if doomed(at) {
                places.push(at);
                self.bullets.swap_remove(index);
            }
        }

        let count = places.len();
        if count > 0 {
            self.events.push(Event::Cancel {
                places,
                effect: None,
                sound: None,
            });
        }
        count
    }

    /// Pays for this many cancelled bullets, if the rules do.
    pub(super) fn score_cancel(&mut self, at: Vec2, bullets: usize, by: PlayerId) {
        let earned = self
            .rules
            .scoring
            .cancel_points
            .saturating_mul(bullets as u64);
        if earned == 0 {
            return;
        }

        let points = self.players[by].ledger.award(earned, &mut self.events);
        self.events.push(Event::CancelScore {
            at,
            bullets,
            points,
        });
    }
}
