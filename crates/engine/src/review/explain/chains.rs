//! Reasons about chains: those missed, prepared, spoiled and given away.

use halma_rules::{Cell, Move, Player, Position};

use super::Choice;
use crate::review::{Fact, Remark};
use crate::sides::rivals;

/// A chain is better than another move if it gains this much more ground.
const CLEAR_GAIN: i32 = 2;

/// A move in a line.
struct Later {
    position: Position,
    played: Move,
    gain: i32,
    /// How many moves the line has before it.
    index: usize,
}

impl Choice<'_> {
    /// The move that gains the most ground for the player to move, and how much.
    fn furthest(&self, position: &Position) -> Option<(Move, i32)> {
        let (geometry, legal) = (&self.geometries[position.turn().index()], position.legal_moves());
        legal.iter().map(|played| (played, geometry.gain(played))).max_by_key(|&(_, gain)| gain)
    }

    pub(super) fn chain(&self) -> Option<Remark> {
        let (geometry, path) = (self.geometry(), self.before.path(self.best));
        let (longer, shorter) = (jumps(&self.before, self.best), jumps(&self.before, self.played));
        let gains_more = geometry.gain(self.best) > geometry.gain(self.played).max(0);
        if !gains_more || longer < 2 || longer <= shorter {
            return None;
        }
        let (from, stop) = (self.played.from(), self.played.to());
        Some(self.about_best(|best| match shorter > 0 && from == path[0] && path.contains(&stop) {
            true => Fact::StoppedEarly { stop: self.name(stop), end: self.name(self.best.to()) },
            false => Fact::LongerChain { best, jumps: longer, played_jumps: shorter },
        }))
    }

    /// What the next player can do now, and could not have done after the best move.
    pub(super) fn reply(&self) -> Option<Remark> {
        let (now, otherwise, rival) =
            (&self.after_played, &self.after_best, self.after_played.turn());
        let ((reply, gain), (_, other_gain)) = (self.furthest(now)?, self.furthest(otherwise)?);
        let is_same_rival =
            rivals(now, self.mover).any(|p| p == rival) && rival == otherwise.turn();
        if !is_same_rival || gain < other_gain + CLEAR_GAIN || jumps(now, reply) < 2 {
            return None;
        }
        let (cells, chain, rivals) =
            (now.path(reply), now.action(reply), rivals(now, self.mover).count());
        let earlier = self.before.with_turn(rival).ok()?;
        let fact = if earlier.legal_moves().contains(reply) {
            // The same move may have taken another path before.
            earlier.resolve(&chain).ok()?;
            Fact::MissedBlock { best: self.best_written(), chain, rivals }
        } else if cells.windows(2).any(|hop| is_midway(now, hop, self.played.to())) {
            Fact::BuiltLadder { chain, cell: self.name(self.played.to()), rivals }
        } else if cells.contains(&self.played.from()) {
            Fact::OpenedWay { chain, cell: self.name(self.played.from()), rivals }
        } else {
            return None;
        };
        Some(self.remark(fact, cells, &[self.played, reply]))
    }

    pub(super) fn missed_ladder(&self) -> Option<Remark> {
        let again = |after: &Position| after.with_turn(self.mover).ok();
        let (prepared, unprepared) = (again(&self.after_best)?, again(&self.after_played)?);
        let ((next, gain), (_, other_gain)) =
            (self.furthest(&prepared)?, self.furthest(&unprepared)?);
        let is_new = !self.before.legal_moves().contains(next) && next.from() != self.best.to();
        (is_new && gain >= other_gain + CLEAR_GAIN && jumps(&prepared, next) >= 2).then(|| {
            let (best, chain) = (self.best_written(), prepared.action(next));
            self.remark(
                Fact::MissedLadder { best, chain },
                prepared.path(next),
                &self.best_then(next),
            )
        })
    }

    pub(super) fn broke_ladder(&self) -> Option<Remark> {
        let again = |after: &Position| after.with_turn(self.mover).ok();
        let (kept, spoiled) = (again(&self.after_best)?, again(&self.after_played)?);
        let ((next, gain), (_, other_gain)) = (self.furthest(&kept)?, self.furthest(&spoiled)?);
        let (chain, is_clear) = (kept.action(next), gain >= other_gain + CLEAR_GAIN);
        let was_ready = self.before.resolve(&chain).is_ok() && next.from() != self.played.from();
        (was_ready && is_clear && jumps(&kept, next) >= 2).then(|| {
            self.remark(Fact::BrokeLadder { chain }, kept.path(next), &self.best_then(next))
        })
    }

    /// The best line, with `next` for the mover's second move if the replies allow it.
    fn best_then(&self, next: Move) -> Vec<Move> {
        let round = self.before.players_racing().count().min(self.best_line.len());
        let line = self.legal_part(&[&self.best_line[..round], &[next]].concat());
        if line.len() > round { line } else { self.best_line.to_vec() }
    }

    /// The move of one of `whose` that gains most in `line`, after its first.
    fn longest_in(&self, line: &[Move], whose: impl Fn(Player) -> bool) -> Option<Later> {
        let steps = line.iter().enumerate().scan(self.before, |now, (index, &played)| {
            let position = std::mem::replace(now, now.after_unchecked(played));
            let gain = self.geometries[position.turn().index()].gain(played);
            Some(Later { position, played, gain, index })
        });
        steps.skip(1).filter(|it| whose(it.position.turn())).min_by_key(|it| -it.gain)
    }

    /// A chain in `line` that is clearly better than any of the same players' in `other`, as far
    /// as both lines go.
    fn only_in(
        &self,
        line: &[Move],
        other: &[Move],
        whose: impl Fn(Player) -> bool,
    ) -> Option<Later> {
        let found = self.longest_in(&line[..line.len().min(other.len())], &whose)?;
        let is_clear = found.gain >= self.longest_in(other, &whose)?.gain + CLEAR_GAIN;
        (is_clear && jumps(&found.position, found.played) >= 2).then_some(found)
    }

    pub(super) fn later_chain(&self) -> Option<Remark> {
        let is_rival = |player| rivals(&self.before, self.mover).any(|rival| rival == player);
        let Later { position, played, index, .. } =
            self.only_in(self.played_line, self.best_line, is_rival)?;
        let moves = index.div_ceil(self.before.players_racing().count());
        let fact = Fact::LaterChain { chain: position.action(played), moves };
        Some(self.remark(fact, position.path(played), &self.played_line[..=index]))
    }

    pub(super) fn later_ladder(&self) -> Option<Remark> {
        let Later { position, played, index, .. } =
            self.only_in(self.best_line, self.played_line, |player| player == self.mover)?;
        let moves = index.div_ceil(self.before.players_racing().count());
        let (best, chain) = (self.best_written(), position.action(played));
        let fact = Fact::LaterLadder { best, chain, moves };
        Some(self.remark(fact, position.path(played), &self.best_line[..=index]))
    }
}

/// How many jumps a legal move needs: none for a step.
fn jumps(position: &Position, legal: Move) -> usize {
    match position.path(legal)[..] {
        [] => 0,
        [from, to] if position.rules().board().distance(from, to) == 1 => 0,
        ref path => path.len() - 1,
    }
}

/// Whether a jump between the two cells of `hop` goes over `cell`.
fn is_midway(position: &Position, hop: &[Cell], cell: Cell) -> bool {
    let [from, to, over] = [hop[0], hop[1], cell].map(|cell| position.rules().board().coord(cell));
    from.file() + to.file() == 2 * over.file() && from.rank() + to.rank() == 2 * over.rank()
}
