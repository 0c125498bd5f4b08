//! Reasons that decide the game: wins, walls, the deadline and the last moves home.

use halma_rules::{Move, Position};

use super::Choice;
use crate::SolveOptions;
use crate::review::judge::wall_around_rival;
use crate::review::wall::wall_around;
use crate::review::{Fact, Remark, way_home};
use crate::sides::has_taken_place;

const PROOF_NODES: u64 = 10_000;

impl Choice<'_> {
    pub(super) fn missed_win(&self) -> Option<Remark> {
        let wins = |after: &Position| has_taken_place(&self.before, after);
        (wins(&self.after_best) && !wins(&self.after_played))
            .then(|| self.about_best(|best| Fact::MissedWin { best }))
    }

    pub(super) fn deadline(&self) -> Option<Remark> {
        let (geometry, deadline) = (self.geometry(), self.before.rules().deadline()?);
        let moves_left = deadline.saturating_sub(self.before.round()) as usize;
        // A player who is out has no pieces to count, so count them here.
        let at_home = |moved: Move| {
            (self.before.pieces(self.mover) ^ moved.from().into() ^ moved.to().into())
                & geometry.home
        };
        let late = at_home(self.played);
        (late.len() > moves_left && at_home(self.best).len() <= moves_left).then(|| {
            self.remark(
                Fact::Deadline { pieces: late.len(), moves_left },
                late.iter().take(1).collect(),
                self.played_line,
            )
        })
    }

    pub(super) fn slower_finish(&self) -> Option<Remark> {
        let options = SolveOptions::new().nodes(PROOF_NODES);
        let length = |after| way_home(after, self.mover, &options).map(|way| 1 + way.len());
        let (quick, slow) = (length(&self.after_best)?, length(&self.after_played)?);
        (slow > quick).then(|| self.about_best(|best| Fact::SlowerFinish { best, slow, quick }))
    }

    pub(super) fn walled_in(&self) -> Option<Remark> {
        let wall = wall_around(&self.after_played, self.mover)?;
        let deadline = self.before.rules().deadline()?;
        wall_around(&self.after_best, self.mover).is_none().then(|| {
            let (cell, line) = (self.name(wall.cell), [vec![self.played], wall.moves].concat());
            self.remark(Fact::WalledIn { cell, deadline }, vec![wall.cell], &line)
        })
    }

    pub(super) fn missed_wall(&self) -> Option<Remark> {
        let wall = wall_around_rival(&self.before, &self.after_best)?;
        let (best, deadline) = (self.best_written(), self.before.rules().deadline()?);
        wall_around_rival(&self.before, &self.after_played).is_none().then(|| {
            let (cell, line) = (self.name(wall.cell), [vec![self.best], wall.moves].concat());
            self.remark(Fact::MissedWall { best, cell, deadline }, vec![wall.cell], &line)
        })
    }
}
