//! A number of moves that is never more than it takes to fill a set of cells.
//!
//! Every piece outside the target must move. Besides, no jump changes the parity of a piece's file
//! and rank, so where a parity class has more pieces than the target has cells, the surplus must
//! step. That step is one more move, unless the piece stands beside the target and steps right in.

use halma_rules::{Board, Cell, CellSet, Move};

/// Counters, a byte each: for each of the four classes its pieces that are not beside the target,
/// then the pieces outside the target.
#[derive(Clone, Copy)]
pub(super) struct Tally(u64);

const OUTSIDE: usize = 4;

pub(super) struct Bound {
    target: CellSet,
    weights: [u64; Cell::COUNT],
    /// How high each counter may be at no cost.
    allowed: [u8; 8],
}

impl Bound {
    /// `spare` pieces may end anywhere.
    pub fn new(board: &Board, target: CellSet, spare: usize) -> Bound {
        let near: CellSet = target.iter().flat_map(|cell| board.neighbours(cell)).collect();
        let mut weights = [0; Cell::COUNT];
        let mut allowed = [spare as u8; 8];
        for cell in board.all() {
            let coord = board.coord(cell);
            let class = (coord.file() % 2 + 2 * (coord.rank() % 2)) as usize;
            let inside = target.contains(cell);
            let mut counters = [0; 8];
            counters[class] = u8::from(inside || !near.contains(cell));
            counters[OUTSIDE] = u8::from(!inside);
            weights[cell.index()] = u64::from_le_bytes(counters);
            allowed[class] += u8::from(inside);
        }
        if spare > 0 {
            // The piece that would have to step may be one that need not move at all.
            allowed[..OUTSIDE].fill(u8::MAX);
        }
        Bound { target, weights, allowed }
    }

    pub fn target(&self) -> CellSet {
        self.target
    }

    #[inline]
    pub fn tally(&self, pieces: CellSet) -> Tally {
        Tally(pieces.iter().map(|cell| self.weights[cell.index()]).sum())
    }

    #[inline]
    pub fn after(&self, tally: Tally, played: Move) -> Tally {
        Tally(tally.0 + self.weights[played.to().index()] - self.weights[played.from().index()])
    }

    /// How many of the target's cells are empty.
    #[inline]
    pub fn holes(&self, tally: Tally) -> usize {
        (tally.0.to_le_bytes()[OUTSIDE] - self.allowed[OUTSIDE]).into()
    }

    #[inline]
    pub fn moves(&self, tally: Tally) -> usize {
        let counters = tally.0.to_le_bytes().into_iter().zip(self.allowed);
        counters.map(|(count, allowed)| count.saturating_sub(allowed)).sum::<u8>().into()
    }
}
