//! What every kind of search is given, and what it gives back.

use halma_rules::{Game, Move};

use crate::budget::{Budget, Meter};
use crate::course::Course;
use crate::table::Table;
use crate::tuning::Tuning;

/// One position to search.
pub(crate) struct Job<'a> {
    pub game: &'a Game,
    /// The moves to choose from. There is at least one.
    pub moves: Vec<Move>,
    pub courses: &'a [Course],
    pub table: &'a Table,
    /// Keeps the table's entries for different rules apart.
    pub salt: u64,
    pub budget: &'a Budget,
    pub seed: u64,
    /// How many lines to report, if there are so many moves.
    pub lines: usize,
    /// The mover is at its last pieces or has stalled, where a careless move starts a shuffle.
    pub careful: bool,
    pub tuning: Tuning,
}

/// A line and its value for the player to move.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub moves: Vec<Move>,
    pub value: i32,
}

/// Takes a depth and the best lines at that depth. The last report is the search's result.
pub(crate) type Report<'a> = &'a mut dyn FnMut(u32, &[Found], &Meter<'_>);

/// Keeps only the moves that pass the test, if any does. Says whether any did.
pub(crate) fn prefer(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) -> bool {
    let any = moves.iter().any(|&played| test(played));
    moves.retain(|&played| !any || test(played));
    any
}
