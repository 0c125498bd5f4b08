//! Jumps found cell by cell: for long jumps, which masks cannot express, and for paths.

use super::Chains;
use crate::{Board, Cell, CellSet, Player, Rules};

/// Where a jump from `from` in `direction` lands, by geometry alone.
#[inline]
pub(crate) fn landing(
    board: &Board,
    occupied: &CellSet,
    from: Cell,
    direction: usize,
    long: bool,
) -> Option<Cell> {
    let mut cell = board.neighbour(from, direction)?;
    let mut distance = 1;
    while !occupied.contains(cell) {
        cell = board.neighbour(cell, direction).filter(|_| long)?;
        distance += 1;
    }
    (0..distance).try_fold(cell, |cell, _| {
        board.neighbour(cell, direction).filter(|&next| !occupied.contains(next))
    })
}

/// A long jump covers an even distance too, so its chains also stay within one class.
pub(super) fn long_chains(
    rules: &Rules,
    player: Player,
    own: CellSet,
    occupied: CellSet,
    chains: &mut Chains,
) {
    let (board, area) = (rules.board(), &rules.side(player).area);
    let mut places = [0; 4];
    for origin in own {
        let (class, others) = (origin.class(), occupied - origin.into());
        let (mut seen, mut waiting) = (origin.bit(), origin.bit());
        while waiting != 0 {
            let from = Cell(class as u8 * 64 + waiting.trailing_zeros() as u8);
            waiting &= waiting - 1;
            for direction in 0..board.directions().len() {
                if let Some(to) = landing(board, &others, from, direction, true)
                    && area.allows(from, to)
                {
                    waiting |= to.bit() & !seen;
                    seen |= to.bit();
                }
            }
        }
        if let Some(row) = chains.get_mut(places[class]) {
            row.0[class] = (seen ^ origin.bit()) & area.may_end.0[class];
        }
        places[class] += 1;
    }
}
