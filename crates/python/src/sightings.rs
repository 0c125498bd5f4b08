//! Noticing repetition in a few bytes a position, where a `Game` takes hundreds.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::{fast, quality};
use halma_rules::Position;

/// The 64 bits that stand for a position, if it counts for repetition.
#[inline]
pub fn key(position: &Position) -> Option<u64> {
    (position.outcome().is_none() && position.counts_for_repetition()).then(|| {
        let mut hasher = quality::FixedState::default().build_hasher();
        position.rules().players().for_each(|player| position.pieces(player).hash(&mut hasher));
        position.turn().hash(&mut hasher);
        hasher.finish()
    })
}

/// A position's key is here once it has been seen, and the key's twin once it has been seen twice.
#[derive(Clone, Default)]
pub struct Sightings(HashSet<u64, fast::FixedState>);

impl Sightings {
    /// Notes a position, unless this is the third time. Says whether it is.
    #[inline]
    pub fn is_third(&mut self, position: &Position) -> bool {
        key(position).is_some_and(|key| !self.0.insert(key) && !self.0.insert(!key))
    }

    /// Forgets one sighting.
    pub fn forget(&mut self, position: &Position) {
        let _ = key(position).is_some_and(|key| self.0.remove(&!key) || self.0.remove(&key));
    }
}
