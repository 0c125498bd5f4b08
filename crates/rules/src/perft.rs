//! Counting move sequences, to test and time the generator.

use crate::{Kernel, Move, Position};

/// How many sequences of `depth` moves there are. Nothing is cached and repetition is ignored.
pub fn perft(position: &Position, depth: u32) -> u64 {
    perft_with(Kernel::best(), position, depth)
}

/// [`perft`] on a chosen kernel.
pub fn perft_with(kernel: Kernel, position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves(kernel) as u64,
        _ => kernel.enable(
            #[inline(always)]
            || sum_over_moves(kernel, position, depth),
        ),
    }
}

#[inline(always)]
fn sum_over_moves(kernel: Kernel, position: &Position, depth: u32) -> u64 {
    let moves = position.legal_moves_with(kernel);
    if moves.must_pass() {
        return count_after(kernel, position, Move::PASS, depth - 1);
    }
    let mut total = 0;
    for (from, destinations) in moves.by_piece() {
        for to in destinations {
            total += count_after(kernel, position, Move::new(from, to), depth - 1);
        }
    }
    total
}

#[inline(always)]
fn count_after(kernel: Kernel, position: &Position, legal: Move, depth: u32) -> u64 {
    let next = position.after_unchecked(legal);
    if depth == 1 { next.count_moves(kernel) as u64 } else { perft_with(kernel, &next, depth) }
}
