//! Finding the facts that set a move apart from a better one. Each is read off the board, so it
//! is true whatever the engine thinks.

use std::cmp::Reverse;

use halma_rules::{Cell, Move, Player, Position, Shape};

use super::{Remark, RemarkKind, way_home};
use crate::SolveOptions;
use crate::course::Course;

const MOST_REMARKS: usize = 2;
/// A chain is better than another move if it gains this much more ground.
const CLEAR_GAIN: i32 = 2;
const PROOF_NODES: u64 = 10_000;

/// Why `best` was better than `played`, which wasted `waste` moves. There is at least one reason.
pub(super) fn explain(position: &Position, played: Move, best: Move, waste: f64) -> Vec<Remark> {
    let choice = Choice::new(position, played, best);
    let decisive = [Choice::missed_win, Choice::deadline, Choice::slower_finish];
    if let Some(remark) = decisive.iter().find_map(|find| find(&choice)) {
        return vec![remark];
    }
    let telling = [Choice::chain, Choice::reply, Choice::backward, Choice::straggler];
    let remarks: Vec<_> =
        telling.iter().filter_map(|find| find(&choice)).take(MOST_REMARKS).collect();
    match remarks.is_empty() {
        true => vec![choice.missed_ladder().unwrap_or_else(|| choice.estimate(waste))],
        false => remarks,
    }
}

/// A position, two moves in it, and where they lead.
struct Choice {
    before: Position,
    mover: Player,
    courses: Vec<Course>,
    played: Move,
    best: Move,
    after_played: Position,
    after_best: Position,
}

impl Choice {
    fn new(before: &Position, played: Move, best: Move) -> Choice {
        let after = |legal| before.after_unchecked(legal);
        let (mover, courses) = (before.turn(), Course::all(before.rules()));
        let (after_played, after_best) = (after(played), after(best));
        Choice { before: *before, mover, courses, played, best, after_played, after_best }
    }

    fn course(&self) -> &Course {
        &self.courses[self.mover.index()]
    }

    fn piece(&self) -> &'static str {
        if self.before.rules().board().shape() == Shape::Star { "peg" } else { "stone" }
    }

    fn name(&self, cell: Cell) -> String {
        self.before.rules().board().coord(cell).to_string()
    }

    fn best_written(&self) -> String {
        self.before.action(self.best).to_string()
    }

    fn about_best(&self, kind: RemarkKind, text: String) -> Remark {
        Remark { kind, text, cells: self.before.path(self.best) }
    }

    /// The move that gains the most ground for the player to move, and how much.
    fn furthest(&self, position: &Position) -> Option<(Move, i32)> {
        let (course, legal) = (&self.courses[position.turn().index()], position.legal_moves());
        legal.iter().map(|played| (played, course.gain(played))).max_by_key(|&(_, gain)| gain)
    }

    fn missed_win(&self) -> Option<Remark> {
        let wins = |after: &Position| after.outcome().and_then(|o| o.winner()) == Some(self.mover);
        (wins(&self.after_best) && !wins(&self.after_played)).then(|| {
            let text = format!("{} would have won at once.", self.best_written());
            self.about_best(RemarkKind::MissedWin, text)
        })
    }

    fn deadline(&self) -> Option<Remark> {
        let (course, deadline) = (self.course(), self.before.rules().deadline()?);
        let turns_left = deadline.saturating_sub(self.before.round()) as usize;
        // A player who is out has no pieces to count, so count them here.
        let at_home = |moved: Move| {
            (self.before.pieces(self.mover) ^ moved.from().into() ^ moved.to().into()) & course.home
        };
        let late = at_home(self.played);
        (late.len() > turns_left && at_home(self.best).len() <= turns_left).then(|| {
            let pieces = count(late.len(), self.piece());
            let text = match turns_left {
                0 => format!("This leaves {pieces} at home at the deadline."),
                _ => format!(
                    "This leaves {pieces} at home, with only {} before the deadline.",
                    count(turns_left, "move")
                ),
            };
            Remark { kind: RemarkKind::Deadline, text, cells: late.iter().take(1).collect() }
        })
    }

    fn slower_finish(&self) -> Option<Remark> {
        let options = SolveOptions::new().nodes(PROOF_NODES);
        let length = |after| way_home(after, self.mover, &options).map(|way| 1 + way.len());
        let (quick, slow) = (length(&self.after_best)?, length(&self.after_played)?);
        (slow > quick).then(|| {
            let (more, best) = (count(slow - quick, "move"), self.best_written());
            let text = format!(
                "This finish takes {more} more: home in {slow}, but in {quick} with {best}."
            );
            self.about_best(RemarkKind::SlowerFinish, text)
        })
    }

    fn chain(&self) -> Option<Remark> {
        let (course, path) = (self.course(), self.before.path(self.best));
        let (longer, shorter) = (jumps(&self.before, self.best), jumps(&self.before, self.played));
        let gains_more = course.gain(self.best) > course.gain(self.played).max(0);
        if !gains_more || longer < 2 || longer <= shorter {
            return None;
        }
        let best = self.best_written();
        Some(if shorter > 0 && self.played.from() == path[0] && path.contains(&self.played.to()) {
            let (stop, end) = (self.name(self.played.to()), self.name(self.best.to()));
            let text = format!("The chain could have gone on from {stop} to {end}.");
            self.about_best(RemarkKind::StoppedEarly, text)
        } else {
            let chain = if shorter > 0 { "A longer chain" } else { "A chain" };
            let text =
                format!("{chain} was there: {best} makes {longer} jumps and gains more ground.");
            self.about_best(RemarkKind::LongerChain, text)
        })
    }

    fn backward(&self) -> Option<Remark> {
        let (course, best) = (self.course(), self.best_written());
        (course.gain(self.played) < 0 && course.gain(self.best) > 0).then(|| {
            let text = format!("This goes backwards, while {best} gains ground.");
            self.about_best(RemarkKind::Backward, text)
        })
    }

    /// What the next player can do now, and could not have done after the best move.
    fn reply(&self) -> Option<Remark> {
        let (now, otherwise, rival) =
            (&self.after_played, &self.after_best, self.after_played.turn());
        let ((reply, gain), (_, other_gain)) = (self.furthest(now)?, self.furthest(otherwise)?);
        let is_same_rival = rival != self.mover && rival == otherwise.turn();
        if !is_same_rival || gain < other_gain + CLEAR_GAIN || jumps(now, reply) < 2 {
            return None;
        }
        let (cells, chain, piece) = (now.path(reply), now.action(reply), self.piece());
        let who = if now.players_in().count() == 2 { "the opponent" } else { "the next player" };
        let earlier = self.before.with_turn(rival).ok()?;
        let (kind, text) = if earlier.legal_moves().contains(reply) {
            // The same move may have taken another path before.
            earlier.resolve(&chain).ok()?;
            let best = self.best_written();
            (RemarkKind::MissedBlock, format!("{best} would have stopped {who}'s chain {chain}."))
        } else if cells.windows(2).any(|hop| is_midway(now, hop, self.played.to())) {
            let rung = self.name(self.played.to());
            let text = format!("This built {who} a ladder: {chain} jumps the {piece} on {rung}.");
            (RemarkKind::BuiltLadder, text)
        } else if cells.contains(&self.played.from()) {
            let gap = self.name(self.played.from());
            (RemarkKind::OpenedWay, format!("Leaving {gap} opened the way for {who}'s {chain}."))
        } else {
            return None;
        };
        Some(Remark { kind, text, cells })
    }

    fn straggler(&self) -> Option<Remark> {
        let (course, board) = (self.course(), self.before.rules().board());
        let mut pieces: Vec<Cell> = self.after_played.pieces(self.mover).iter().collect();
        pieces.sort_by_key(|&cell| Reverse(course.ground(cell)));
        let (&last, others) = pieces.split_first()?;
        let gap = others.iter().map(|&other| board.distance(last, other)).min()?;
        let is_behind = course.ground(last) > course.ground(others[0]);
        let is_helped = self.best.from() == last && course.gain(self.best) > 0;
        (is_behind && gap >= 2 && is_helped).then(|| {
            let (piece, cell, best) = (self.piece(), self.name(last), self.best_written());
            let text = format!(
                "This left a straggler: the last {piece}, on {cell}, is {gap} steps from the \
                 nearest of its own. {best} brings it on."
            );
            Remark { kind: RemarkKind::Straggler, text, cells: vec![last] }
        })
    }

    fn missed_ladder(&self) -> Option<Remark> {
        let again = |after: &Position| after.with_turn(self.mover).ok();
        let (prepared, unprepared) = (again(&self.after_best)?, again(&self.after_played)?);
        let ((next, gain), (_, other_gain)) =
            (self.furthest(&prepared)?, self.furthest(&unprepared)?);
        let is_new = !self.before.legal_moves().contains(next) && next.from() != self.best.to();
        (is_new && gain >= other_gain + CLEAR_GAIN && jumps(&prepared, next) >= 2).then(|| {
            let (best, chain) = (self.best_written(), prepared.action(next));
            let text = format!("{best} would have prepared the chain {chain}.");
            Remark { kind: RemarkKind::MissedLadder, text, cells: prepared.path(next) }
        })
    }

    fn estimate(&self, waste: f64) -> Remark {
        let best = self.best_written();
        let text = match waste {
            0.05.. => format!("The engine rates {best} about {waste:.1} moves better."),
            _ => format!("The engine prefers {best}."),
        };
        self.about_best(RemarkKind::Estimate, text)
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

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests;
