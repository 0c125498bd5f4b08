//! Noticing repetition in a few bytes a position, where a `Game` takes hundreds.

use std::collections::{HashSet, TryReserveError};
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::{fast, quality};
use halma_rules::Position;

/// A position's key is here once it has been seen, and the key's twin once it has been seen twice.
#[derive(Clone, Default)]
pub struct Sightings(HashSet<u64, fast::FixedState>);

impl Sightings {
    pub fn with_room(positions: usize) -> Result<Sightings, TryReserveError> {
        let mut sightings = Sightings::default();
        sightings.0.try_reserve(positions).map(|()| sightings)
    }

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

    /// Notes a position by its key, unless this is the third time. Says whether it is.
    #[inline]
    pub fn is_third(&mut self, key: Option<u64>) -> bool {
        key.is_some_and(|key| !self.0.insert(key) && !self.0.insert(!key))
    }

    /// Forgets one sighting.
    pub fn forget(&mut self, key: Option<u64>) {
        let _ = key.is_some_and(|key| self.0.remove(&!key) || self.0.remove(&key));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
