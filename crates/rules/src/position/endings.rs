//! The tests that end a game or put players out.

use super::Position;
use crate::{CellSet, Move, Outcome, Player, Reason};

impl Position {
    /// Whether a move brings a piece back home with no turn left in which to get it out again.
    #[doc(hidden)]
    pub fn goes_home_too_late(&self, legal: Move) -> bool {
        let home = self.rules.home(self.turn);
        self.rules.deadline().is_some_and(|deadline| self.round() >= deadline)
            && home.contains(legal.to())
            && !home.contains(legal.from())
    }

    /// A quick look that spares most moves the full tests.
    #[inline]
    pub(super) fn may_have_ended(&self, mover: Player) -> bool {
        self.rules.goal_filled()
            || self.round() > self.rules.deadline().unwrap_or(u32::MAX).min(self.rules.limit())
            || (self.pieces(mover) ^ self.rules.side(mover).area.goal).is_empty()
    }

    /// Tests arrival, starting with the player who has just moved, then deadline, then limit.
    pub(super) fn test_endings(&mut self, mover: Player) {
        let (later, earlier) = (self.players_in(), self.players_in());
        let mut from_mover = later.filter(|&p| p >= mover).chain(earlier.filter(|&p| p < mover));
        if let Some(winner) = from_mover.find(|&player| self.has_arrived(player)) {
            return self.end(Some(winner), Reason::Arrived);
        }
        if self.rules.deadline().is_some_and(|deadline| self.round() > deadline) {
            let late =
                self.players_in().filter(|&p| !(self.pieces(p) & self.rules.home(p)).is_empty());
            let late = late.fold(0, |bits, player| bits | 1 << player.0);
            if late != 0 {
                return self.put_out_all(late, Reason::Deadline);
            }
        }
        if self.round() > self.rules.limit() {
            self.end(None, Reason::Limit);
        }
    }

    fn has_arrived(&self, player: Player) -> bool {
        let (goal, own) = (self.rules.goal(player), self.pieces(player));
        let filling = if self.rules.goal_filled() { self.occupied } else { own };
        (goal - filling).is_empty() && !(goal & own).is_empty()
    }

    pub(crate) fn end(&mut self, winner: Option<Player>, reason: Reason) {
        self.outcome = Some(Outcome { winner, reason });
    }

    pub(crate) fn put_out(&mut self, player: Player, reason: Reason) {
        self.put_out_all(1 << player.0, reason);
    }

    fn put_out_all(&mut self, leaving: u8, reason: Reason) {
        self.playing &= !leaving;
        if self.playing.count_ones() < 2 {
            return self.end(self.players_in().next(), reason);
        }
        for player in self.rules.players().filter(|player| leaving & (1 << player.0) != 0) {
            self.occupied = self.occupied - self.pieces(player);
            self.pieces[player.index()] = CellSet::EMPTY;
        }
        if !self.is_in(self.turn) {
            self.advance_turn();
        }
        // Taking pieces off fills no goal, so it does not matter whom arrival starts with.
        self.test_endings(self.turn);
    }
}
