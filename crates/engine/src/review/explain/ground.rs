//! Reasons about where the pieces stand: behind, ahead or to the side.

use std::cmp::Reverse;

use halma_rules::Cell;

use super::Choice;
use crate::review::{Fact, Remark};

/// A piece is well ahead of another with this much less ground to go.
const WELL_AHEAD: i32 = 4;
/// A cell is out towards the edge when it is this much further from the middle line.
const WELL_ASIDE: i32 = 2;

impl Choice<'_> {
    pub(super) fn backward(&self) -> Option<Remark> {
        (self.geometry().gain(self.played) < 0 && self.geometry().gain(self.best) > 0)
            .then(|| self.about_best(|best| Fact::Backward { best }))
    }

    pub(super) fn straggler(&self) -> Option<Remark> {
        let (geometry, board) = (self.geometry(), self.before.rules().board());
        let mut pieces: Vec<Cell> = self.after_played.pieces(self.mover).iter().collect();
        pieces.sort_by_key(|&cell| Reverse(geometry.ground(cell)));
        let (&last, others) = pieces.split_first()?;
        let gap = others.iter().map(|&other| board.distance(last, other)).min()?;
        let is_behind = geometry.ground(last) > geometry.ground(others[0]);
        let is_helped = self.best.from() == last && geometry.gain(self.best) > 0;
        (is_behind && gap >= 2 && is_helped).then(|| {
            let (best, cell) = (self.best_written(), self.name(last));
            self.remark(Fact::Straggler { best, cell, gap }, vec![last], self.best_line)
        })
    }

    pub(super) fn less_ground(&self) -> Option<Remark> {
        let more = self.geometry().gain(self.best) - self.geometry().gain(self.played);
        (more > 0).then(|| self.about_best(|best| Fact::LessGround { best, more: more as u32 }))
    }

    pub(super) fn front_runner(&self) -> Option<Remark> {
        let (geometry, rear) = (self.geometry(), self.best.from());
        let lead = geometry.ground(rear) - geometry.ground(self.played.from());
        let pieces = self.before.pieces(self.mover);
        let behind = (pieces - geometry.within(geometry.ground(rear))).len();
        (lead >= WELL_AHEAD && 3 * behind < pieces.len() && geometry.gain(self.best) > 0)
            .then(|| self.about_best(|best| Fact::FrontRunner { best, cell: self.name(rear) }))
    }

    pub(super) fn edge(&self) -> Option<Remark> {
        let (geometry, to) = (self.geometry(), self.played.to());
        let others = [self.played.from(), self.best.to()].map(|cell| geometry.sideways(cell));
        let is_aside =
            geometry.sideways(to) > others[0] && geometry.sideways(to) >= others[1] + WELL_ASIDE;
        (is_aside && geometry.sideways(to) > WELL_ASIDE && !geometry.goal.contains(to)).then(|| {
            let fact = Fact::Edge { best: self.best_written(), cell: self.name(to) };
            self.remark(fact, vec![to], self.best_line)
        })
    }
}
