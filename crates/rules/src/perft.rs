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
        2 => sum_over_moves(kernel, position, |next| next.count_moves(kernel) as u64),
        _ => sum_over_moves(kernel, position, |next| perft_with(kernel, next, depth - 1)),
    }
}

#[inline(always)]
fn sum_over_moves(kernel: Kernel, position: &Position, count: impl Fn(&Position) -> u64) -> u64 {
    let after = |legal| {
        let mut next = *position;
        next.play_unchecked(legal);
        count(&next)
    };
    let moves = position.legal_moves_with(kernel);
    if moves.must_pass() {
        return after(Move::PASS);
    }
    let mut total = 0;
    for (from, destinations) in moves.by_piece() {
        for to in destinations {
            total += after(Move::new(from, to));
        }
    }
    total
}
