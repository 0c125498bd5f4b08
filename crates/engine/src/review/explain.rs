//! Finding the facts that set a move apart from a better one. Each is read off the board or off a
//! line of legal moves, so it is true whatever the engine thinks.

mod chains;
mod endings;
mod ground;

use halma_rules::{Action, Cell, Coord, Move, Player, Position};

use super::{Fact, Remark};
use crate::geometry::Geometry;

const MOST_REMARKS: usize = 2;

type Finder<'a> = fn(&Choice<'a>) -> Option<Remark>;

/// Why the `best` line was better than the `played` one, which wasted `waste` moves. There is at
/// least one reason.
pub(super) fn explain<'a>(
    position: &Position,
    played: &'a [Move],
    best: &'a [Move],
    waste: f64,
) -> Vec<Remark> {
    let decisive: &[Finder<'a>] = &[
        Choice::missed_win,
        Choice::deadline,
        Choice::walled_in,
        Choice::missed_wall,
        Choice::slower_finish,
    ];
    let telling: &[Finder<'a>] =
        &[Choice::chain, Choice::reply, Choice::backward, Choice::straggler, Choice::broke_ladder];
    let slight: &[Finder<'a>] = &[
        Choice::missed_ladder,
        Choice::later_chain,
        Choice::later_ladder,
        Choice::less_ground,
        Choice::front_runner,
        Choice::edge,
    ];
    let choice = Choice::new(position, played, best);
    let found = |(finders, most): (&[Finder<'a>], usize)| -> Vec<Remark> {
        finders.iter().filter_map(|find| find(&choice)).take(most).collect()
    };
    let mut kinds = [(decisive, 1), (telling, MOST_REMARKS), (slight, 1)].into_iter().map(found);
    kinds.find(|remarks| !remarks.is_empty()).unwrap_or_else(|| vec![choice.estimate(waste)])
}

/// A position, two moves in it, and where they lead.
struct Choice<'a> {
    before: Position,
    mover: Player,
    geometries: Vec<Geometry>,
    played: Move,
    best: Move,
    played_line: &'a [Move],
    best_line: &'a [Move],
    after_played: Position,
    after_best: Position,
}

impl<'a> Choice<'a> {
    fn new(before: &Position, played_line: &'a [Move], best_line: &'a [Move]) -> Choice<'a> {
        let (played, best) = (played_line[0], best_line[0]);
        Choice {
            before: *before,
            mover: before.turn(),
            geometries: Geometry::all(before.rules()),
            played,
            best,
            played_line,
            best_line,
            after_played: before.after_unchecked(played),
            after_best: before.after_unchecked(best),
        }
    }

    fn geometry(&self) -> &Geometry {
        &self.geometries[self.mover.index()]
    }

    fn name(&self, cell: Cell) -> Coord {
        self.before.rules().board().coord(cell)
    }

    fn best_written(&self) -> Action {
        self.before.action(self.best)
    }

    fn legal_part(&self, line: &[Move]) -> Vec<Move> {
        let mut position = self.before;
        line.iter().copied().take_while(|&played| position.play(played).is_ok()).collect()
    }

    fn remark(&self, fact: Fact, cells: Vec<Cell>, line: &[Move]) -> Remark {
        let shape = self.before.rules().board().shape();
        Remark { fact, shape, cells, line: self.legal_part(line) }
    }

    fn about_best(&self, fact: impl FnOnce(Action) -> Fact) -> Remark {
        self.remark(fact(self.best_written()), self.before.path(self.best), self.best_line)
    }

    fn estimate(&self, waste: f64) -> Remark {
        self.about_best(|best| Fact::Estimate { best, tenths: (waste * 10.0).round() as u32 })
    }
}

#[cfg(test)]
mod tests;
