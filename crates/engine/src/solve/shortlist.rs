//! Keeping the best of a stream of moves in bounded memory.

use halma_rules::Move;

/// A move from a position in a beam. The order is by cost, with ties broken by hash.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub cost: i32,
    /// Of the position that the move leads to.
    pub hash: u32,
    pub parent: u32,
    pub played: Move,
}

/// The cheapest of the candidates that are offered, one for each position.
pub(super) struct Shortlist {
    candidates: Vec<Candidate>,
    size: usize,
    highest_cost: i32,
}

impl Shortlist {
    pub fn new(size: usize) -> Shortlist {
        Shortlist { candidates: Vec::new(), size, highest_cost: i32::MAX }
    }

    /// Whether a candidate of this cost has a chance.
    #[inline]
    pub fn wants(&self, cost: i32) -> bool {
        cost <= self.highest_cost
    }

    #[inline]
    pub fn offer(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * self.size {
            self.trim();
        }
    }

    pub fn finish(mut self) -> Vec<Candidate> {
        self.trim();
        self.candidates
    }

    fn trim(&mut self) {
        self.candidates.sort_unstable();
        self.candidates.dedup_by_key(|candidate| (candidate.cost, candidate.hash));
        self.candidates.truncate(self.size);
        if let Some(last) = self.candidates.get(self.size - 1) {
            self.highest_cost = last.cost;
        }
    }
}
