//! What one thread has learnt about moves, whatever position they were played in.

use halma_rules::Move;

const MOST_HISTORY: i32 = 1024;
/// Worth is stored with this added, so that zero is a move never seen.
const UNSEEN: i32 = 8192;

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    worth: i16,
    history: i16,
}

/// A record for each side's every move.
#[derive(Clone, Debug)]
pub(crate) struct Memory(Box<[Record; 2 << 16]>);

impl Memory {
    pub fn new() -> Memory {
        Memory(vec![Record::default(); 2 << 16].try_into().expect("the lengths are the same"))
    }

    #[inline]
    fn index(side: usize, played: Move) -> usize {
        (side & 1) << 16 | usize::from(played.to_bits())
    }

    /// What the move has lately been worth over a pass. One never seen might be worth anything.
    #[inline]
    pub(super) fn worth(&self, side: usize, played: Move) -> i32 {
        i32::from(self.0[Memory::index(side, played)].worth) + UNSEEN
    }

    /// Hopes rise at once and fall slowly, since a move that looks poor is not valued again.
    #[inline]
    pub(super) fn note_worth(&mut self, side: usize, played: Move, worth: i32) {
        let (usual, worth) = (self.worth(side, played), worth.clamp(-UNSEEN, UNSEEN - 1));
        let next = if usual == UNSEEN {
            worth
        } else {
            usual + (worth - usual) / if worth > usual { 2 } else { 4 }
        };
        self.0[Memory::index(side, played)].worth = (next - UNSEEN) as i16;
    }

    /// From -100 for a move that always fails to 100 for one that always cuts the search off.
    #[inline]
    pub(super) fn history(&self, side: usize, played: Move) -> i32 {
        i32::from(self.0[Memory::index(side, played)].history) * 100 / MOST_HISTORY
    }

    #[inline]
    pub(super) fn note_result(&mut self, side: usize, played: Move, depth: i32, cut_off: bool) {
        let history = &mut self.0[Memory::index(side, played)].history;
        let (old, weight) = (i32::from(*history), (16 * depth).min(MOST_HISTORY / 4));
        let target = if cut_off { MOST_HISTORY } else { -MOST_HISTORY };
        *history = (old + (target - old) * weight / MOST_HISTORY) as i16;
    }
}
