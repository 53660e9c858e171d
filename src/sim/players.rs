//! Everyone who is playing a level.

use std::ops::{Index, IndexMut};

use super::player::{Outfit, Player};
use super::{PlayerId, Setup};
use crate::math::Vec2;

/// There is always at least one.
#[derive(Clone)]
pub struct Players(Vec<Player>);

impl Players {
    pub(super) fn solo(setup: &Setup, outfit: Outfit) -> Self {
        Self(vec![Player::new(PlayerId::FIRST, setup, outfit)])
    }

    /// Two players who start alike.
    pub(super) fn pair(setup: &Setup, outfit: Outfit) -> Self {
        let ids = [PlayerId::FIRST, PlayerId::SECOND];
        Self(ids.map(|id| Player::new(id, setup, outfit.clone())).into())
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len()).map(PlayerId)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Player> {
        self.0.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.0.iter_mut()
    }

    /// The player whose ship is nearest to a point.
    pub fn nearest(&self, to: Vec2) -> &Player {
        let distance = |player: &Player| player.ship.at.distance_squared(to);
        self.iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("there is always a player")
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.0[id.0]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.0[id.0]
    }
}
