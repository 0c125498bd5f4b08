//! How promising a position looks to a beam. Lower is better.

use halma_rules::{Cell, CellSet};

use super::race::Race;
use super::terrain::Terrain;

/// The cost of one piece being one row further from the goal. Other weights are on this scale.
const ROW: i32 = 64;

/// More rows than any way round the fixed pieces.
const OUT_OF_REACH: i32 = 200;

pub(super) struct Rating {
    costs: [i32; Cell::COUNT],
    distances: [i32; Cell::COUNT],
    /// For each row that the best next move would gain.
    best_gain: i32,
    /// For each row that the best move of each other piece would gain: this keeps ladders whole.
    other_gains: i32,
}

impl Rating {
    /// No one set of weights suits every race, so each beam draws its own from ranges that do well.
    pub fn new(race: &Race, terrain: &Terrain, random: &mut fastrand::Rng) -> Rating {
        let (straying, lagging) = (random.i32(1..=4), random.i32(2..=12));
        let distances = terrain.distances.map(|distance| distance.unwrap_or(OUT_OF_REACH));
        let mut costs = distances.map(|distance| ROW * distance);
        for cell in race.board().all() - race.target {
            let (side, distance) = (terrain.places[cell.index()].side, distances[cell.index()]);
            costs[cell.index()] +=
                ROW / 2 + straying * side.pow(2) + lagging * distance.pow(2) / 16;
        }
        Rating {
            costs,
            distances,
            best_gain: random.i32(48..=64),
            other_gains: random.i32(20..=40),
        }
    }

    #[inline]
    pub fn cell(&self, cell: Cell) -> i32 {
        self.costs[cell.index()]
    }

    /// The cost of the pieces that are needed, which are the nearest, and the highest among them.
    #[inline]
    pub fn pieces(&self, race: &Race, mut pieces: CellSet) -> (i32, i32) {
        for _ in 0..race.spare {
            let furthest = pieces.iter().max_by_key(|&cell| self.cell(cell));
            pieces = pieces - furthest.into_iter().collect();
        }
        let costs = pieces.iter().map(|cell| self.cell(cell));
        costs.fold((0, 0), |(sum, highest), cost| (sum + cost, highest.max(cost)))
    }

    /// What to take off for the moves that are ready to be played.
    #[inline]
    pub fn prospects(&self, race: &Race, pieces: CellSet) -> i32 {
        let distance = |cell: Cell| self.distances[cell.index()];
        let (mut best, mut sum) = (0, 0);
        for (from, ends) in race.moves(pieces, pieces).by_piece() {
            let gain = distance(from) - ends.iter().map(distance).fold(distance(from), i32::min);
            (best, sum) = (best.max(gain), sum + gain);
        }
        self.best_gain * best + self.other_gains * (sum - best)
    }
}
