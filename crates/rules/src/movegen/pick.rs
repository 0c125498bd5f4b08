//! Checking one move, or taking one by its number, without listing the others.
//!
//! In a new position most branches are guessed wrongly, so the usual cases here have none.

use std::hint::select_unpredictable;

use super::{Kernel, MOST_PIECES, Move, Moves};
use crate::{Cell, CellSet, Position};

/// So many pieces of each class are listed whether or not they are there.
const USUAL_IN_CLASS: usize = 5;

impl Position {
    /// Whether `candidate` is one of the [`legal_moves`](Self::legal_moves). It looks at that
    /// piece's moves only.
    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        let (rules, mover, Move { from, to }) = (self.rules(), self.turn(), candidate);
        if candidate.is_pass() {
            self.legal_moves().must_pass()
        } else if self.outcome().is_some() || !self.pieces(mover).contains(from) {
            false
        } else if rules.side(mover).masks.steps[from.index()].contains(to) {
            !self.occupied().contains(to)
        } else {
            rules.moves(mover, from.into(), self.occupied()).contains(candidate)
        }
    }

    /// One of the [`legal_moves`](Self::legal_moves), several times as fast as by listing them,
    /// as for random play. `pick` is told how many there are, and gives a number below that.
    ///
    /// There is none if the game is over, or if the number is too large.
    #[inline]
    pub fn pick_move(&self, pick: impl FnOnce(usize) -> usize) -> Option<Move> {
        if self.outcome().is_some() {
            return None;
        }
        let kernel = Kernel::best();
        kernel.enable(
            #[inline(always)]
            || self.legal_moves_with(kernel).pick(pick),
        )
    }
}

impl Moves {
    #[inline(always)]
    fn pick(&self, pick: impl FnOnce(usize) -> usize) -> Option<Move> {
        // Each piece, with its place in its class.
        let (mut pieces, mut listed) = ([(Cell(0), 0u8); MOST_PIECES + USUAL_IN_CLASS], 0);
        for (class, mut word) in self.pieces.0.into_iter().enumerate() {
            let (slots, count) = (&mut pieces[listed..], word.count_ones() as usize);
            let mut list = |place: usize| {
                let cell = Cell(64 * class as u8 + word.trailing_zeros() as u8 % 64);
                slots[place] = (cell, place as u8);
                word &= word.wrapping_sub(1);
            };
            (0..USUAL_IN_CLASS).for_each(&mut list);
            (USUAL_IN_CLASS..count).for_each(list);
            listed += count;
        }

        let (mut firsts, mut total) = ([u16::MAX; 32], 0);
        for (first, &(from, place)) in firsts.iter_mut().zip(&pieces[..listed]) {
            *first = total as u16;
            total += self.destinations_at(from, place.into()).len();
        }
        let number = pick(total.max(1));
        if number >= total {
            return (number == 0).then_some(Move::PASS);
        }
        let piece = firsts.iter().map(|&first| u16::from(first <= number as u16)).sum::<u16>() - 1;
        let ((from, place), first) = (pieces[usize::from(piece)], firsts[usize::from(piece)]);
        let to = nth(self.destinations_at(from, place.into()), number as u32 - u32::from(first));
        Some(Move::new(from, to))
    }
}

/// The cell at this place in a set, which has more cells than that.
#[inline(always)]
fn nth(cells: CellSet, mut place: u32) -> Cell {
    let (mut class, mut word) = (0, cells.0[0]);
    for &next in &cells.0[1..] {
        let count = word.count_ones();
        let is_later = place >= count;
        place -= count * u32::from(is_later);
        class += u8::from(is_later);
        word = select_unpredictable(is_later, next, word);
    }
    let mut skip = |skipped| word &= word - u64::from(skipped < place);
    (0..3).for_each(&mut skip);
    (3..place).for_each(skip);
    Cell(64 * class + word.trailing_zeros() as u8)
}
