//! Who sits where, in which opening.

use halma_rules::Game;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::arena::Fixture;

/// The contestant of each seat: one each, or the first against copies of the second.
pub fn lineup(contestants: usize, players: usize) -> Vec<usize> {
    (0..players).map(|seat| seat.min(contestants - 1)).collect()
}

/// For each opening, a set of games in which every engine plays every letter.
pub fn fixtures(
    openings: impl Iterator<Item = Game>,
    mut lineup: Vec<usize>,
    seed: u64,
) -> impl Iterator<Item = Fixture> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    openings.enumerate().flat_map(move |(set, opening)| {
        let players = lineup.len();
        // Rotation alone would give an engine the same neighbours in every game.
        lineup[1..].shuffle(&mut random);
        let (lineup, seed) = (lineup.clone(), random.random_range(1..1 << 31));
        (0..players).map(move |turned| {
            let mut seats = lineup.clone();
            seats.rotate_right(turned);
            Fixture { number: set * players + turned, opening: opening.clone(), seats, seed }
        })
    })
}
