//! Pegs that come and go between shots: those that work in shifts, and those that grow back.

use super::Board;
use crate::sim::Event;

impl Board {
    /// How many shots have been launched, by anyone.
    pub fn shots_played(&self) -> u32 {
        self.players.iter().map(|player| player.tally.shots).sum()
    }

    /// Whether a peg is off the board for now, and will be back.
    pub fn is_away(&self, peg: usize) -> bool {
        let will_return = self.pegs[peg].hits_left > 0 || self.pegs[peg].regrowth_shot.is_some();
        will_return && !self.physics.is_standing(peg)
    }

    /// Sets the board for the next shot.
    pub(super) fn change_pegs(&mut self) {
        let shots = self.shots_played();

        for peg in 0..self.pegs.len() {
            if self.pegs[peg]
                .regrowth_shot
                .take_if(|due| *due <= shots)
                .is_some()
            {
                self.pegs[peg].hits_left = self.peg_def(peg).hits.0;
                self.lit.retain(|&lit| lit != peg);
            }
            if self.pegs[peg].hits_left == 0 {
                continue;
            }

            let shift = self.peg_def(peg).shift;
            let is_due = shift.is_none_or(|shift| shift.is_on_after(shots));
            match (is_due, self.physics.is_standing(peg)) {
                (true, false) => self.bring_back(peg),
                (false, true) => self.physics.remove_solid(peg),
                _ => {}
            }
        }
    }

    fn bring_back(&mut self, peg: usize) {
        self.physics.restore_solid(peg, &self.solids[peg]);
        let at = self.solids[peg].centre(self.tick);
        self.events.push(Event::PegReturned { peg, at });
    }
}
